//! The card about the move under discussion: in words alone, or with what it cost.

use egui::{RichText, ScrollArea, Ui};

use crate::app::ReviewCommand;
use crate::board::Color;
use crate::review::{Concept, Judgement, Mark, own_words};
use crate::window::scene::Scene;
use crate::window::theme::{Theme, bold};
use crate::window::widgets::{caption, card, disc, on_card};
use crate::words::{Message, Phrase, message};

pub(super) fn heading(ui: &mut Ui, theme: Theme, side: Color, text: String, mark: Option<Mark>) {
    ui.horizontal(|ui| {
        disc(ui, 7.0, side, theme);
        ui.add(egui::Label::new(RichText::new(text).font(bold(17.0))).wrap());
        if let Some(mark) = mark {
            let name = message!("mark-title", mark = mark.name());
            ui.label(RichText::new(name).font(bold(17.0)).color(theme.mark(mark)));
        }
    });
}

pub(super) fn body(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(14.0));
}

/// A concept's name, and what it means.
pub(super) fn idea(ui: &mut Ui, theme: Theme, concept: Concept) {
    card(theme).fill(theme.panel).stroke((1.0, theme.hovered)).show(ui, |ui| {
        on_card(ui, theme);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(concept.phrase()).font(bold(15.0)));
        caption(ui, concept.idea());
    });
}

fn discussed<'a>(scene: &Scene<'a>) -> Option<&'a Judgement> {
    scene.verdicts().of(&scene.open().game, scene.app.activities().review.discussed())
}

pub(super) fn in_words(ui: &mut Ui, scene: &mut Scene) {
    card(scene.theme).show(ui, |ui| {
        on_card(ui, scene.theme);
        text(ui, scene, false);
        buttons(ui, scene);
    });
    if let Some(concept) = discussed(scene).and_then(Judgement::concept) {
        idea(ui, scene.theme, concept);
    }
    super::legend::show(ui, scene);
}

/// A card of fixed height, so that nothing below it moves while the player steps through the game.
pub(super) fn with_numbers(ui: &mut Ui, scene: &mut Scene, height: f32) {
    let review = &scene.app.activities().review;
    card(scene.theme).inner_margin(10).show(ui, |ui| {
        on_card(ui, scene.theme);
        ui.set_height(height - 20.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        let has_buttons = discussed(scene).is_some_and(Judgement::is_fault) || review.is_in_variation();
        ScrollArea::vertical()
            .id_salt(review.discussed())
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .max_height(height - 20.0 - if has_buttons { 30.0 } else { 0.0 })
            .show(ui, |ui| text(ui, scene, true));
        buttons(ui, scene);
    });
}

fn buttons(ui: &mut Ui, scene: &mut Scene) {
    let (review, is_fault) =
        (&scene.app.activities().review, discussed(scene).is_some_and(Judgement::is_fault));
    let (node, in_variation) = (review.discussed(), review.is_in_variation());
    if !is_fault && !in_variation {
        return;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = egui::vec2(7.0, 3.0);
        ui.spacing_mut().item_spacing.x = 4.0;
        let is_at_cursor = node == scene.open().game.cursor();
        let mut offer = |name: Message, tip: Message, command| {
            scene.on(ui.button(RichText::new(name).size(14.0)).on_hover_text(tip), command)
        };
        if in_variation {
            offer(message!("back-to-game"), message!("back-to-game-tip"), ReviewCommand::BackToGame);
        }
        if in_variation && is_at_cursor {
            offer(message!("adopt-line"), message!("adopt-line-tip"), ReviewCommand::AdoptLine);
        } else if is_fault {
            offer(message!("play-out"), message!("play-out-tip"), ReviewCommand::ShowRefutation);
            offer(message!("show-best"), message!("show-best-tip"), ReviewCommand::ShowBest);
            if !in_variation {
                offer(message!("retry"), message!("retry-tip"), ReviewCommand::Retry(Some(node)));
            }
        }
    });
}

fn text(ui: &mut Ui, scene: &Scene, has_numbers: bool) {
    let (game, node, judgement) =
        (&scene.open().game, scene.app.activities().review.discussed(), discussed(scene));
    match (game.placement(node), game.result_at(node)) {
        (Some((before, square)), _) if has_numbers => {
            let mark = judgement.and_then(|judgement| judgement.mark);
            let name = format!("{}. {square}{}", game.move_number(node), mark.map_or("", Mark::symbol));
            heading(ui, scene.theme, before.side_to_move(), name, mark);
        }
        (Some((before, square)), _) => {
            let side = before.side_to_move();
            heading(ui, scene.theme, side, message!("guide-move", side, square).into(), None);
        }
        (None, Some(result)) => drop(ui.label(RichText::new(result.phrase()).font(bold(17.0)))),
        (None, None) => {
            ui.label(RichText::new(message!("review-start")).font(bold(17.0)));
            body(ui, message!("review-start-advice"));
        }
    }
    if let Some(comment) = game.comments().get(&node).map(|it| own_words(it)).filter(|it| !it.is_empty()) {
        ui.label(
            RichText::new(comment.chars().take(2000).collect::<String>())
                .size(14.0)
                .color(scene.theme.accent),
        );
    }
    match judgement {
        Some(judgement) => verdict(ui, judgement, has_numbers),
        None if game.chosen_placement(node).is_some() => body(ui, message!("analysing")),
        None if game.placement(node).is_some() => body(ui, message!("review-given")),
        None => {}
    }
    if let Some(side) = game.passer(node) {
        caption(ui, message!("passes", side));
    }
    if let Some(result) = game.result().filter(|_| game.square(game.cursor()).is_some()) {
        caption(ui, message!("sentence", text = result));
    }
}

fn verdict(ui: &mut Ui, judgement: &Judgement, has_numbers: bool) {
    let verdict = if has_numbers { judgement.verdict_for_side() } else { judgement.verdict_in_words() };
    match judgement.explanation() {
        Some(explanation) => {
            caption(ui, verdict);
            body(ui, explanation);
        }
        None => body(ui, verdict),
    }
    if let Some(concept) = judgement.concept().filter(|_| has_numbers) {
        caption(ui, message!("concept-named", concept)).on_hover_text(concept.idea());
    }
    if let Some(company) = judgement.company() {
        caption(ui, company.phrase());
    }
}
