//! The card that says what a move cost and why, and the one that leads through a retry.

use egui::{RichText, ScrollArea, Ui};

use crate::app::{Attempt, Input, ReviewCommand};
use crate::board::Color;
use crate::review::{Judgement, Mark, PlainScore, short_line};
use crate::window::scene::Scene;
use crate::window::theme::{Theme, bold};
use crate::window::widgets::{announce, caption, card, disc, on_card, primary};
use crate::words::{Message, Phrase, message};

fn heading(ui: &mut Ui, theme: Theme, side: Color, text: String, mark: Option<Mark>) {
    ui.horizontal(|ui| {
        disc(ui, 7.0, side, theme);
        ui.add(egui::Label::new(RichText::new(text).font(bold(17.0))).wrap());
        if let Some(mark) = mark {
            let name = message!("mark-title", mark = mark.name());
            ui.label(RichText::new(name).font(bold(17.0)).color(theme.mark(mark)));
        }
    });
}

fn body(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(14.0));
}

fn refutation(judgement: &Judgement) -> Message {
    message!("refutation", line = short_line(&judgement.played.line))
}

/// A card of fixed height, so that nothing below it moves while the player steps through the game.
pub(super) fn show(ui: &mut Ui, scene: &mut Scene, height: f32) {
    let (open, theme, node) = (scene.open(), scene.theme, scene.app.activities().review.discussed());
    let (judgement, cursor) = (scene.verdicts().of(&open.game, node), open.game.cursor());
    card(theme).inner_margin(10).show(ui, |ui| {
        on_card(ui, theme);
        ui.set_height(height - 20.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        let is_marked = judgement.is_some_and(|judgement| judgement.mark.is_some());
        let in_variation = !open.is_on_main_line(cursor) || node != cursor;
        let text_height = height - 20.0 - if is_marked || in_variation { 30.0 } else { 0.0 };
        ScrollArea::vertical()
            .id_salt(node)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .max_height(text_height)
            .show(ui, |ui| text(ui, scene, judgement));

        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding = egui::vec2(7.0, 3.0);
            ui.spacing_mut().item_spacing.x = 4.0;
            let mut offer = |name: Message, tip: Message, command| {
                scene.on(ui.button(RichText::new(name).size(14.0)).on_hover_text(tip), command)
            };
            if in_variation {
                offer(message!("back-to-game"), message!("back-to-game-tip"), ReviewCommand::BackToGame);
            }
            if in_variation && node == cursor {
                offer(message!("adopt-line"), message!("adopt-line-tip"), ReviewCommand::AdoptLine);
            } else if is_marked {
                offer(message!("play-out"), message!("play-out-tip"), ReviewCommand::ShowRefutation);
                offer(message!("show-best"), message!("show-best-tip"), ReviewCommand::ShowBest);
                if !in_variation {
                    offer(message!("retry"), message!("retry-tip"), ReviewCommand::Retry(Some(node)));
                }
            }
        });
    });
}

fn text(ui: &mut Ui, scene: &Scene, judgement: Option<&Judgement>) {
    let (review, game) = (&scene.app.activities().review, &scene.open().game);
    let node = review.discussed();
    match (game.placement(node), game.result_at(node)) {
        (Some((before, square)), _) => {
            let mark = judgement.and_then(|judgement| judgement.mark);
            let name = format!("{}. {square}{}", game.move_number(node), mark.map_or("", Mark::symbol));
            heading(ui, scene.theme, before.side_to_move(), name, mark);
        }
        (None, Some(result)) => drop(ui.label(RichText::new(result.phrase()).font(bold(17.0)))),
        (None, None) => {
            ui.label(RichText::new(message!("review-start")).font(bold(17.0)));
            body(ui, message!("review-start-advice"));
        }
    }
    match judgement {
        Some(judgement) if judgement.mark.is_some() => {
            body(ui, judgement.explanation().unwrap_or_else(|| refutation(judgement)));
            caption(ui, judgement.verdict());
        }
        Some(judgement) => body(ui, judgement.verdict()),
        None if game.placement(node).is_some() => body(ui, message!("analysing")),
        None => {}
    }
    if let Some(side) = game.passer(node) {
        caption(ui, message!("passes", side));
    }
    if let Some(result) = game.result().filter(|_| game.square(game.cursor()).is_some()) {
        caption(ui, message!("sentence", text = result));
    } else if let Some(survey) = review.survey() {
        let score = PlainScore { score: survey.score, exact: survey.is_exact() };
        caption(ui, message!("survey", side = game.position().side_to_move(), score, stage = survey.stage));
    }
    if let Some(comment) = game.comments().get(&node) {
        caption(ui, comment.chars().take(2000).collect::<String>());
    }
}

pub(super) fn retry(ui: &mut Ui, scene: &mut Scene, attempt: Attempt) {
    let (review, theme, game) = (&scene.app.activities().review, scene.theme, &scene.open().game);
    let Some(mistake) = review.retried() else { return };
    let Some(original) = scene.verdicts().of(game, mistake) else { return };
    let (title, text) = retry_words(attempt, original, game.move_number(mistake));
    let text = text.map(String::from).unwrap_or_default();
    card(theme).show(ui, |ui| {
        on_card(ui, theme);
        let targets = review.retry_targets(scene.verdicts());
        caption(
            ui,
            match targets.iter().position(|&node| node == mistake) {
                Some(index) => message!("retry-number", number = index + 1, count = targets.len()),
                None => message!("retry"),
            },
        );
        heading(ui, theme, original.side(), title.to_string(), None);
        body(ui, &text);
        announce(ui, "retry", ui.min_rect(), &message!("retry-spoken", title, text).to_string());
        ui.horizontal_wrapped(|ui| {
            if matches!(attempt, Attempt::Wrong(_)) {
                let again = primary(ui, theme, message!("retry-again")).on_hover_text(message!("key-enter"));
                scene.on(again, ReviewCommand::TryAgain);
            }
            if matches!(attempt, Attempt::Right(_) | Attempt::Revealed(_)) {
                scene.on(
                    primary(ui, theme, message!("retry-next")).on_hover_text("]"),
                    ReviewCommand::NextRetry,
                );
            } else {
                scene.on(ui.button(message!("retry-reveal")).on_hover_text("T"), Input::Hint);
                scene.on(ui.button(message!("retry-skip")).on_hover_text("]"), ReviewCommand::NextRetry);
            }
            scene.on(ui.button(message!("retry-stop")).on_hover_text(message!("key-escape")), Input::Cancel);
        });
    });
}

/// The title and the text. `original` is the judgement of the mistake, which was move `number`.
fn retry_words(attempt: Attempt, original: &Judgement, number: u32) -> (Message, Option<Message>) {
    let (played, loss) = (original.played.square, original.loss().whole_discs().unsigned_abs());
    let improvement = || Some(message!("retry-cost", played, loss).then(original.explanation()));
    match attempt {
        Attempt::Open => {
            (message!("retry-find", side = original.side()), Some(message!("retry-played", number, played)))
        }
        Attempt::Checking(square) => (message!("retry-checking", square), None),
        Attempt::Right(tried) if tried.played == tried.best => (message!("retry-best"), improvement()),
        Attempt::Right(tried) => (message!("retry-as-good", best = tried.best.square), improvement()),
        Attempt::Wrong(tried) => {
            let square = tried.played.square;
            let title = if tried.mark.is_some() {
                message!("retry-wrong", square)
            } else {
                message!("retry-close", square)
            };
            (title, tried.reasons_without_answer().or_else(|| Some(refutation(tried))))
        }
        Attempt::Revealed(_) => (message!("retry-answer", best = original.best.square), improvement()),
    }
}
