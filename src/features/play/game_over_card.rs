//! The card at the end of a game.

use egui::{Align2, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use super::game_over::GameOver;
use super::new_game::NewGame;
use crate::app::{Command, Go, Input, Page, Terms};
use crate::board::Color;
use crate::features::common::opening_lines::show_departure;
use crate::features::links::PlayRequest;
use crate::format::Link;
use crate::game::{Ending, Outcome};
use crate::platform::system::IS_BROWSER;
use crate::ui::icons::{Icon, paint_star};
use crate::ui::offers::{Offer, Offers};
use crate::ui::scene::{Action, Scene};
use crate::ui::system::SystemRequest;
use crate::ui::theme::{Theme, bold};
use crate::words::{Message, Phrase, message};

/// It takes the place of the moves. `detail` says how the game ended, where the discs alone do not.
pub(super) fn show_game_over(ui: &mut Ui, scene: &mut Scene, game_over: GameOver, detail: Option<Message>) {
    let (theme, is_counting) = (scene.theme, scene.counted.is_some());
    let is_won = scene.board.celebrates.is_some() && !is_counting;
    let offers = if is_counting { Offers::default() } else { offers(scene, &game_over) };
    offers.show_below(ui, scene, |ui, scene| {
        let is_tall = ui.available_height() > 270.0;
        ui.spacing_mut().item_spacing.y = if is_tall { 10.0 } else { 3.0 };
        ui.vertical_centered(|ui| {
            if is_tall {
                trophy(ui, theme, is_won);
            }
            let headline = if is_counting { message!("status-counting") } else { game_over.headline() };
            let headline = RichText::new(headline).font(bold(if is_tall && is_won { 34.0 } else { 24.0 }));
            ui.add(egui::Label::new(headline.color(if is_won { theme.gold } else { theme.text })).truncate());
            if scene.board.result.is_some_and(|result| result.ending == Ending::Score) {
                bar(ui, scene);
            }
            if is_counting {
                return;
            }
            let beaten = game_over.newly_beaten.as_ref().map(|opponent| message!("finale-beaten", opponent));
            let lines = [beaten, detail, game_over.rating.map(|news| news.phrase())];
            lines.into_iter().flatten().for_each(|line| drop(ui.label(RichText::new(line).size(14.5))));
            scene.board.own_side.into_iter().for_each(|side| show_departure(ui, scene, side));
        });
    });
}

/// A cup among stars. Its room is kept during the count, so that nothing jumps.
fn trophy(ui: &mut Ui, theme: Theme, is_won: bool) {
    let centre =
        ui.allocate_exact_size(vec2(ui.available_width(), 92.0), Sense::hover()).0.center() + vec2(0.0, 6.0);
    if !is_won {
        return Icon::Flag.paint_scaled(ui.painter(), centre, theme.faint, 2.6);
    }
    Icon::Cup.paint_scaled(ui.painter(), centre, theme.gold, 3.4);
    for (x, y, radius) in [
        (-70.0, 8.0, 9.0),
        (-58.0, -28.0, 5.5),
        (66.0, -22.0, 10.0),
        (60.0, 22.0, 5.5),
        (-98.0, -14.0, 4.0),
        (98.0, 6.0, 4.0),
    ] {
        paint_star(ui.painter(), centre + vec2(x, y), radius, theme.gold, true);
    }
}

/// Draws Black's discs from the left, and White's from the right.
fn bar(ui: &mut Ui, scene: &Scene) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    let (painter, theme) = (ui.painter(), scene.theme);
    let all: usize = Color::BOTH.map(|side| scene.board.position.discs(side).len()).iter().sum();
    let mut counts = Vec::new();
    for side in Color::BOTH {
        let width = rect.width() * scene.discs(side) as f32 / all.max(1) as f32;
        let (part, align, inset): (Rect, _, f32) = match side {
            Color::Black => (rect.with_max_x(rect.left() + width), Align2::LEFT_CENTER, 6.0),
            Color::White => (rect.with_min_x(rect.right() - width), Align2::RIGHT_CENTER, -6.0),
        };
        painter.rect_filled(part, 0, theme.discs[side]);
        counts.push((side, align.pos_in_rect(&part) + vec2(inset, 0.0), align, width > 24.0));
    }
    // A small count stands on the other side's colour.
    for (side, at, align, fits) in counts {
        let at = if fits {
            at
        } else {
            at + (rect.center() - at).normalized() * rect.width() * scene.discs(side) as f32
                / all.max(1) as f32
        };
        painter.text(at, align, scene.discs(side), bold(14.0), theme.discs[if fits { !side } else { side }]);
    }
    painter.rect_stroke(rect, 2, Stroke::new(1.0, theme.faint), StrokeKind::Outside);
}

fn offers(scene: &Scene, game_over: &GameOver) -> Offers {
    let (shared, coach) = (scene.app.shared(), scene.app.settings().coach);
    let is_lost = game_over.outcome == Some(Outcome::Loss);
    let review = if is_lost { message!("finale-why") } else { message!("page-review") };
    let (review, rematch) = (
        Offer::new(review, Command::Show(Page::REVIEW)),
        Offer::new(message!("rematch"), PlayRequest::Rematch),
    );
    // Below an upright board this card takes the place of the toolbar.
    let tools = [
        Offer::new(message!("new-game"), Action::open::<NewGame>()),
        Offer::new(message!("undo"), Input::Go(Go::Undo)),
    ];
    let mut offers = match game_over.next.clone() {
        Some((opponent, terms)) => {
            let rated = PlayRequest::Start { terms: Terms { rated: true, ..terms.clone() }, coach: false };
            let rated = (!shared.shows_ratings()).then(|| Offer::new(message!("finale-rated"), rated));
            let next = Offer::new(message!("finale-next", opponent), PlayRequest::Start { terms, coach });
            Offers::new(Some(next), [Some(review), rated.or(Some(rematch))])
        }
        None if is_lost && !coach && scene.open().was_played_here() => {
            let terms = shared.terms.for_rematch(scene.open());
            let coached = Offer::new(message!("finale-coach"), PlayRequest::Start { terms, coach: true });
            Offers::new(Some(review), [Some(coached), Some(rematch)])
        }
        None => Offers::new(Some(review), [Some(rematch)]),
    };
    offers.others.extend(tools.into_iter().filter(|_| scene.is_upright));
    offers.others.extend(
        IS_BROWSER
            .then(|| Offer::new(message!("share"), SystemRequest::Share(Link::to_game(&scene.open().game)))),
    );
    offers
}
