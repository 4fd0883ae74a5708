//! The card that leads through a mistake: watching it, trying again, and the answer.

use egui::{RichText, Ui};

use super::explanation::{body, heading, idea};
use crate::app::{Attempt, Input, ReviewCommand};
use crate::review::Judgement;
use crate::window::scene::Scene;
use crate::window::widgets::{announce, caption, card, on_card, primary};
use crate::words::{Message, Phrase, message};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, attempt: Attempt) {
    let (review, theme, game) = (&scene.app.activities().review, scene.theme, &scene.open().game);
    let Some(mistake) = review.retried() else { return };
    let Some(original) = scene.verdicts().of(game, mistake) else { return };
    let (title, text) = words(attempt, original, review.shows_details(scene.app.settings()));
    let text = text.map(String::from).unwrap_or_default();
    let targets = review.retry_targets(scene.verdicts());
    card(theme).show(ui, |ui| {
        on_card(ui, theme);
        let index = targets.iter().position(|&node| node == mistake);
        caption(
            ui,
            match index {
                Some(index) if review.is_touring() => {
                    message!("guide-moment", number = index + 1, count = targets.len())
                }
                Some(index) => message!("retry-number", number = index + 1, count = targets.len()),
                None => message!("retry"),
            },
        );
        heading(ui, theme, original.side(), title.to_string(), None);
        body(ui, &text);
        announce(ui, "retry", ui.min_rect(), &message!("retry-spoken", title, text).to_string());
        if let Some(company) =
            original.company().filter(|_| matches!(attempt, Attempt::Right(_) | Attempt::Revealed(_)))
        {
            caption(ui, company.phrase());
        }
        ui.horizontal_wrapped(|ui| {
            buttons(ui, scene, attempt, targets.last().is_none_or(|&last| last <= mistake))
        });
    });
    let taught = match attempt {
        Attempt::Wrong(tried) => tried,
        _ => original,
    };
    if let Some(concept) =
        taught.concept().filter(|_| review.is_touring() || !matches!(attempt, Attempt::Open))
    {
        idea(ui, theme, concept);
    }
    super::legend::show(ui, scene);
}

fn buttons(ui: &mut Ui, scene: &mut Scene, attempt: Attempt, is_last: bool) {
    let theme = scene.theme;
    let mut offer = |ui: &mut Ui, name: Message, key: Message, command: crate::app::Command| {
        scene.on(ui.button(RichText::new(name).size(14.0)).on_hover_text(key), command)
    };
    let key = |text: &str| message!("verbatim", text);
    let main = match attempt {
        Attempt::Watching(..) | Attempt::Wrong(_) => Some((message!("retry-again"), ReviewCommand::TryAgain)),
        Attempt::Right(_) | Attempt::Revealed(_) if is_last => {
            Some((message!("retry-done"), ReviewCommand::NextRetry))
        }
        Attempt::Right(_) | Attempt::Revealed(_) => Some((message!("retry-next"), ReviewCommand::NextRetry)),
        Attempt::Open | Attempt::Checking(_) => None,
    };
    let main =
        main.map(|(name, command)| (primary(ui, theme, name).on_hover_text(message!("key-enter")), command));
    match attempt {
        Attempt::Watching(..) => {
            offer(ui, message!("retry-replay"), message!("key-space"), Input::MoveNow.into())
        }
        Attempt::Open | Attempt::Checking(_) | Attempt::Wrong(_) => {
            offer(ui, message!("retry-reveal"), key("T"), Input::Hint.into())
        }
        Attempt::Right(_) | Attempt::Revealed(_) => {}
    }
    if !matches!(attempt, Attempt::Right(_) | Attempt::Revealed(_)) {
        offer(ui, message!("retry-skip"), key("]"), ReviewCommand::NextRetry.into());
    }
    offer(ui, message!("retry-stop"), message!("key-escape"), Input::Cancel.into());
    main.into_iter().for_each(|(button, command)| scene.on(button, command));
}

/// The title and the text. `original` is the judgement of the mistake itself.
fn words(attempt: Attempt, original: &Judgement, has_numbers: bool) -> (Message, Option<Message>) {
    let (played, loss) = (original.played.square, original.loss().whole_discs().unsigned_abs());
    let cost =
        if has_numbers { message!("retry-cost", played, loss) } else { message!("retry-was-worse", played) };
    let improvement = || Some(cost.clone().then(original.explanation()));
    match attempt {
        Attempt::Watching(..) => (message!("retry-watch", played), original.reasons_without_answer()),
        Attempt::Open => {
            (message!("retry-find", side = original.side()), Some(message!("retry-played", played)))
        }
        Attempt::Checking(square) => (message!("retry-checking", square), None),
        Attempt::Right(tried) if tried.played == tried.best => (message!("retry-best"), improvement()),
        Attempt::Right(tried) => (message!("retry-as-good", best = tried.best.square), improvement()),
        Attempt::Wrong(tried) if tried.is_fault() => {
            (message!("retry-wrong", square = tried.played.square), tried.reasons_without_answer())
        }
        Attempt::Wrong(tried) => (message!("retry-close", square = tried.played.square), None),
        Attempt::Revealed(_) => (message!("retry-answer", best = original.best.square), improvement()),
    }
}
