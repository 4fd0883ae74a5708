//! What leads through a mistake: watching it, trying again, and comparing it with the better move.

use egui::{RichText, Ui};

use super::commands::ReviewCommand;
use super::retry::Attempt;
use super::state::ReviewedGame;
use crate::app::{Go, Input};
use crate::features::common::analyse_header::shows_details;
use crate::features::common::card::{Card, Tone};
use crate::features::common::demonstration::Shown;
use crate::review::{Judgement, Merit};
use crate::ui::icons::Icon;
use crate::ui::offers::{Offer, Offers};
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{caption, icon_button, tabs};
use crate::words::{Message, Phrase, message};

fn original<'a>(review: ReviewedGame<'a>) -> Option<&'a Judgement> {
    review.verdicts.of(&review.open.game, review.retried()?)
}

/// The way out, and the switch between the two moves.
pub(super) fn header(ui: &mut Ui, scene: &mut Scene, attempt: Attempt) {
    let review = ReviewedGame::of(scene.app);
    scene.on(icon_button(ui, Icon::Close, message!("retry-stop"), 34.0, true), Input::Cancel);
    let Some(original) = original(review).filter(|it| it.is_fault()) else {
        return drop(ui.label(RichText::new(message!("guide-find")).font(bold(17.0))));
    };
    let played = if review.reader() == Some(original.side()) {
        message!("switch-yours")
    } else {
        message!("switch-played")
    };
    let current =
        if let Attempt::Watching { demonstration, .. } = attempt { Some(demonstration.which) } else { None };
    let both = vec![(played, Shown::Played), (message!("switch-better"), Shown::Better)];
    tabs(ui, ui.available_width(), current, both)
        .into_iter()
        .for_each(|which| scene.send(ReviewCommand::Watch(which)));
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, attempt: Attempt) {
    let review = ReviewedGame::of(scene.app);
    let Some(original) = original(review) else { return };
    let targets = review.retry_targets();
    let place = targets.iter().position(|&node| Some(node) == review.retried());
    let card = card(attempt, original, review, shows_details(scene.app.shared()));
    offers(attempt, place.is_none_or(|place| place + 1 == targets.len())).show_below(
        ui,
        scene,
        |ui, scene| {
            if let Some(place) = place.filter(|_| targets.len() > 1 && !scene.is_upright) {
                caption(ui, message!("exercise-place", number = place + 1, count = targets.len()));
            }
            card.show(ui, scene);
            if !scene.is_upright
                && matches!(attempt, Attempt::Watching { demonstration, .. } if demonstration.length > 1)
            {
                caption(ui, message!("retry-imagined"));
            }
        },
    );
}

fn offers(attempt: Attempt, is_last: bool) -> Offers {
    let main = match attempt {
        _ if attempt.is_done() && is_last => {
            Some(Offer::new(message!("retry-done"), ReviewCommand::NextRetry))
        }
        _ if attempt.is_done() => Some(Offer::new(message!("retry-next"), ReviewCommand::NextRetry)),
        Attempt::Watching { .. } => Some(Offer::new(message!("retry-find-better"), ReviewCommand::TryAgain)),
        Attempt::Wrong(_) => Some(Offer::new(message!("retry-again"), ReviewCommand::TryAgain)),
        Attempt::Open | Attempt::Checking(_) | Attempt::Right(_) => None,
    };
    let mut others = Vec::new();
    match attempt {
        Attempt::Watching { demonstration: shown, .. } if shown.length > 1 => others.extend([
            Offer::new(message!("go-back"), Input::Go(Go::Back))
                .with_icon(Icon::Back)
                .enabled(shown.shown > 0),
            Offer::new(message!("go-forward"), Input::Go(Go::Forward))
                .with_icon(Icon::Forward)
                .enabled(shown.shown < shown.length),
        ]),
        Attempt::Open | Attempt::Checking(_) | Attempt::Wrong(_) => {
            others.push(Offer::new(message!("retry-reveal"), Input::Hint))
        }
        Attempt::Watching { .. } | Attempt::Right(_) => {}
    }
    others.extend((!attempt.is_done()).then(|| Offer::new(message!("retry-skip"), ReviewCommand::NextRetry)));
    Offers { main, others }
}

/// `original` is the judgement of the move that was played in the game.
fn card(attempt: Attempt, original: &Judgement, review: ReviewedGame, has_numbers: bool) -> Card {
    let (played, best, known, plain) =
        (original.played.square, original.best.square, review.known, Tone::Plain(Some(original.side())));
    let idea = |judgement: &Judgement| judgement.concept().filter(|&concept| known.contains(concept));
    let explained = |tone, title: Message, text: Option<Message>| {
        let cost = message!("retry-cost", played, loss = original.loss().whole_discs().unsigned_abs());
        let numbers = has_numbers.then(|| cost.then(original.detail()));
        Card::new(tone, title, [text])
            .with_more(idea(original), [original.company().map(|it| it.phrase()), numbers])
    };
    // The reason calls the mistake "it", so it is named first wherever the title is about another move.
    let trouble = || message!("retry-was-worse", played).then(original.explanation(known));
    let merit = Merit::of(original.position, &original.best.line)
        .filter(|it| it.telling() >= 1.0 && known.contains(it.concept()));
    let comparison = || {
        Some(merit.map_or_else(trouble, |merit| {
            message!("exercise-merit", square = best, merit = merit.against(!original.side()))
        }))
    };
    match attempt {
        Attempt::Watching { .. } if !original.is_fault() => {
            let praise =
                original.praise(known).map(|it| it.phrase()).or(original.company().map(|it| it.phrase()));
            Card::new(
                Tone::Right,
                message!("guide-well-played", square = played),
                [praise.or(Some(message!("guide-took-chance")))],
            )
        }
        Attempt::Watching { is_answered: false, .. } => {
            Card::new(plain, message!("retry-watch", played), [original.explanation_without_answer(known)])
                .with_more(idea(original), [])
        }
        Attempt::Watching { demonstration, .. } if demonstration.which == Shown::Played => {
            explained(plain, message!("retry-watch", played), original.explanation(known))
        }
        Attempt::Watching { .. } => explained(plain, message!("retry-answer", best), comparison()),
        Attempt::Open => Card::new(
            plain,
            message!("retry-find", side = original.side()),
            [Some(message!("retry-played", played))],
        ),
        Attempt::Checking(square) => Card::new(plain, message!("retry-checking", square), []),
        Attempt::Right(tried) if tried.played.square == best => {
            explained(Tone::Right, message!("retry-best"), comparison())
        }
        Attempt::Right(_) => explained(Tone::Right, message!("retry-as-good", best), Some(trouble())),
        Attempt::Wrong(tried) if tried.played.square == played => {
            Card::new(Tone::Wrong, message!("retry-same", played), [tried.explanation_without_answer(known)])
        }
        Attempt::Wrong(tried) if tried.is_fault() => {
            let reason = tried.explanation_without_answer(known);
            Card::new(Tone::Wrong, message!("retry-wrong", square = tried.played.square), [reason])
                .with_more(idea(tried), [])
        }
        Attempt::Wrong(tried) => {
            Card::new(Tone::Wrong, message!("retry-close", square = tried.played.square), [])
        }
    }
}
