//! The card that says what a move cost and why, and the one that leads through a retry.

use egui::{RichText, ScrollArea, Ui};

use super::Scene;
use super::widgets::{announce, caption, card, disc, on_card, primary};
use crate::app::{Attempt, Command, ReviewCommand};
use crate::board::Color;
use crate::review::{Judgement, Mark, list};
use crate::window::theme::{Theme, bold};

const SHOWN_PLIES: usize = 8;

pub(super) fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

fn heading(ui: &mut Ui, theme: Theme, side: Color, text: String, mark: Option<Mark>) {
    ui.horizontal(|ui| {
        disc(ui, 7.0, side, theme);
        ui.label(RichText::new(text).font(bold(17.0)));
        mark.into_iter().for_each(|mark| {
            drop(ui.label(RichText::new(capitalised(mark.name())).font(bold(17.0)).color(theme.mark(mark))))
        });
    });
}

fn body(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(14.0));
}

fn refutation(judgement: &Judgement) -> String {
    format!("The line: {}", list(judgement.played.line.iter().copied().take(SHOWN_PLIES)))
}

/// A card of fixed height, so that nothing below it moves while the player steps through the game.
pub(super) fn show(ui: &mut Ui, scene: &mut Scene, height: f32) {
    let (app, theme, game) = (scene.app, scene.theme, scene.app.game());
    let node = app.discussed();
    let judgement = app.verdicts().of(game, node);
    card(theme).inner_margin(10).show(ui, |ui| {
        on_card(ui, theme);
        ui.set_height(height - 20.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        let marked = judgement.filter(|judgement| judgement.mark.is_some());
        let in_variation = !app.is_on_main_line(game.cursor()) || node != game.cursor();
        let text_height = height - 20.0 - if marked.is_some() || in_variation { 30.0 } else { 0.0 };
        ScrollArea::vertical()
            .id_salt(node)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .max_height(text_height)
            .show(ui, |ui| text(ui, scene, judgement));

        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding = egui::vec2(8.0, 3.0);
            let mut offer = |name: &str, help: &str, command| {
                scene.on(
                    ui.button(RichText::new(name).size(14.0)).on_hover_text(help),
                    Command::Review(command),
                )
            };
            if in_variation {
                offer("Back to game", "Leave this variation", ReviewCommand::BackToGame);
            }
            if in_variation && node == game.cursor() {
                offer("Make it the game", "Review this line in place of the game", ReviewCommand::AdoptLine);
            } else if marked.is_some() {
                offer("Play it out", "Watch what follows the move", ReviewCommand::ShowRefutation);
                offer("Best", "Watch the best line", ReviewCommand::ShowBest);
                if !in_variation {
                    offer("Retry", "Find a better move yourself (M)", ReviewCommand::Retry(Some(node)));
                }
            }
        });
    });
}

fn text(ui: &mut Ui, scene: &Scene, judgement: Option<&Judgement>) {
    let (app, game, node) = (scene.app, scene.app.game(), scene.app.discussed());
    match (game.placement(node), game.result_at(node)) {
        (Some((before, square)), _) => {
            let mark = judgement.and_then(|judgement| judgement.mark);
            let name = format!("{}. {square}{}", game.move_number(node), mark.map_or("", Mark::symbol));
            heading(ui, scene.theme, before.side_to_move(), name, mark);
        }
        (None, Some(result)) => drop(ui.label(RichText::new(result.to_string()).font(bold(17.0)))),
        (None, None) => {
            ui.label(RichText::new("The start").font(bold(17.0)));
            body(
                ui,
                "Step through the game, or click the graph. Any move that you try on the board is analysed too.",
            );
        }
    }
    match judgement {
        Some(judgement) if judgement.mark.is_some() => {
            body(ui, judgement.explanation().unwrap_or_else(|| refutation(judgement)));
            caption(ui, judgement.verdict());
        }
        Some(judgement) => body(ui, judgement.verdict()),
        None if game.placement(node).is_some() => body(ui, "Analysing…"),
        None => {}
    }
    if let Some(passer) = game.passer(node) {
        caption(ui, format!("{passer} has no move and passes."));
    }
    if let Some(result) = game.result().filter(|_| game.square(game.cursor()).is_some()) {
        caption(ui, format!("{result}."));
    } else if let Some(survey) = app.survey() {
        let lead = if survey.is_exact() { format!("{:.0}", survey.score) } else { survey.score.to_string() };
        caption(ui, format!("{} to move: {lead}, {}", game.position().side_to_move(), survey.stage));
    }
    if let Some(comment) = game.comments().get(&node) {
        caption(ui, comment.chars().take(2000).collect::<String>());
    }
}

pub(super) fn retry(ui: &mut Ui, scene: &mut Scene, attempt: Attempt) {
    let (app, theme, game) = (scene.app, scene.theme, scene.app.game());
    let Some((mistake, original)) =
        app.retry().and_then(|retry| Some((retry.mistake, app.verdicts().of(game, retry.mistake)?)))
    else {
        return;
    };
    let (side, played) = (original.side(), original.played.square);
    let (title, text) = match attempt {
        Attempt::Open => (
            format!("Find a better move for {side}"),
            format!("In the game, move {} was {played}.", game.move_number(mistake)),
        ),
        Attempt::Checking(square) => (format!("Checking {square}…"), String::new()),
        Attempt::Right(tried) if tried.played.square == tried.best.square => {
            ("Yes, the best move".to_owned(), improvement(original))
        }
        Attempt::Right(tried) => {
            (format!("Yes, about as good as {}", tried.best.square), improvement(original))
        }
        Attempt::Wrong(tried) => {
            let verdict = if tried.mark.is_some() { "is not it" } else { "is close, but there is better" };
            (
                format!("{} {verdict}", tried.played.square),
                tried.reasons_without_answer().unwrap_or_else(|| refutation(tried)),
            )
        }
        Attempt::Revealed(_) => (format!("The best move is {}", original.best.square), improvement(original)),
    };
    card(theme).show(ui, |ui| {
        on_card(ui, theme);
        let targets = app.retry_targets();
        let place = targets.iter().position(|&node| node == mistake);
        caption(
            ui,
            place.map_or("Retry".to_owned(), |place| format!("Retry {} of {}", place + 1, targets.len())),
        );
        heading(ui, theme, side, title.clone(), None);
        body(ui, &text);
        announce(ui, "retry", ui.min_rect(), &format!("{title}. {text}"));
        ui.horizontal_wrapped(|ui| {
            let (review, settled) =
                (Command::Review, matches!(attempt, Attempt::Right(_) | Attempt::Revealed(_)));
            if matches!(attempt, Attempt::Wrong(_)) {
                scene.on(
                    primary(ui, theme, "Try again").on_hover_text("Enter"),
                    review(ReviewCommand::TryAgain),
                );
            }
            if settled {
                scene.on(primary(ui, theme, "Next").on_hover_text("]"), review(ReviewCommand::NextRetry));
            } else {
                scene.on(ui.button("Show the answer").on_hover_text("T"), review(ReviewCommand::Reveal));
                scene.on(ui.button("Skip").on_hover_text("]"), review(ReviewCommand::NextRetry));
            }
            scene.on(ui.button("Stop").on_hover_text("Esc"), Command::Cancel);
        });
    });
}

fn improvement(original: &Judgement) -> String {
    format!(
        "In the game, {} cost {:.0} discs. {}",
        original.played.square,
        original.loss().discs(),
        original.explanation().unwrap_or_default()
    )
}
