//! The card at the end of a game.

use egui::{Align2, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::app::{Command, Finale, Page};
use crate::board::Color;
use crate::game::{Ending, Outcome};
use crate::window::icons::Icon;
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::window::widgets::{card, on_card, primary};
use crate::words::{Message, Phrase, message};

/// `detail` says how the game ended, where the discs alone do not.
pub(super) fn show(ui: &mut Ui, scene: &mut Scene, finale: Finale, detail: Option<Message>) {
    let (theme, is_counting) = (scene.theme, scene.counted.is_some());
    let is_won =
        finale.outcome.map_or(finale.winner.is_some(), |outcome| outcome == Outcome::Win) && !is_counting;
    let frame = match is_won {
        true => card(theme)
            .fill(theme.raised.lerp_to_gamma(theme.accent, 0.14))
            .stroke(Stroke::new(2.0, theme.accent)),
        false => card(theme).stroke(Stroke::new(2.0, theme.hovered)),
    };
    frame.inner_margin(10).show(ui, |ui| {
        on_card(ui, theme);
        if is_won {
            ui.visuals_mut().widgets.inactive.weak_bg_fill = theme.panel;
        }
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        ui.horizontal(|ui| {
            if is_won {
                let (rect, _) = ui.allocate_exact_size(vec2(26.0, 26.0), Sense::hover());
                Icon::Cup.paint(ui.painter(), rect.center(), theme.accent);
            }
            let headline = if is_counting { message!("status-counting") } else { finale.headline() };
            ui.add(egui::Label::new(RichText::new(headline).font(bold(23.0))).truncate());
        });
        if scene.board.result.is_some_and(|result| result.ending == Ending::Score) {
            bar(ui, scene);
        }
        if is_counting {
            // The buttons keep their place, so that a click meant to skip the count presses none by surprise.
            ui.set_invisible();
        }
        let beaten = finale.newly_beaten.as_ref().map(|opponent| message!("finale-beaten", opponent));
        for line in [detail, finale.rating.map(|news| news.phrase()), beaten].into_iter().flatten() {
            ui.label(RichText::new(line).size(14.0));
        }
        if let Some(side) = scene.app.own_side() {
            super::trainer::departure(ui, scene, side);
        }
        buttons(ui, scene, finale);
    });
}

/// Black's discs from the left, and White's from the right.
fn bar(ui: &mut Ui, scene: &Scene) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    let (painter, theme) = (ui.painter(), scene.theme);
    let all: usize = Color::BOTH.map(|side| scene.board.position.discs(side).len()).iter().sum();
    for side in Color::BOTH {
        let width = rect.width() * scene.discs(side) as f32 / all.max(1) as f32;
        let (part, align, inset): (Rect, _, f32) = match side {
            Color::Black => (rect.with_max_x(rect.left() + width), Align2::LEFT_CENTER, 6.0),
            Color::White => (rect.with_min_x(rect.right() - width), Align2::RIGHT_CENTER, -6.0),
        };
        painter.rect_filled(part, 0, theme.discs[side]);
        if width > 24.0 {
            let at = align.pos_in_rect(&part) + vec2(inset, 0.0);
            painter.text(at, align, scene.discs(side), bold(14.0), theme.discs[!side]);
        }
    }
    painter.rect_stroke(rect, 2, Stroke::new(1.0, theme.faint), StrokeKind::Outside);
}

fn buttons(ui: &mut Ui, scene: &mut Scene, finale: Finale) {
    let (theme, is_won) = (scene.theme, finale.outcome == Some(Outcome::Win));
    let button = |ui: &mut Ui, is_main, text: Message| {
        if is_main { primary(ui, theme, text) } else { ui.button(text) }
    };
    let next = |ui: &mut Ui, scene: &mut Scene| {
        if let Some((opponent, terms)) = finale.next.clone() {
            let (text, tip) = (message!("finale-next", opponent = &opponent), opponent.with_rating());
            scene.on(
                button(ui, is_won, text).on_hover_text(tip),
                Command::Start { terms, coach: scene.app.settings().coach },
            );
        }
    };
    if is_won {
        next(ui, scene);
    }
    ui.horizontal(|ui| {
        let review = button(ui, !is_won || finale.next.is_none(), message!("page-review"));
        scene.on(review.on_hover_text(message!("finale-review-tip")), Command::Show(Page::Review));
        scene.on(ui.button(message!("rematch")).on_hover_text(message!("rematch-tip")), Command::Rematch);
    });
    if !is_won {
        next(ui, scene);
    }
}
