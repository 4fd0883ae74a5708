//! The card about the last move: in words alone, or with what it cost.

use egui::Ui;

use super::commands::ReviewCommand;
use super::state::ReviewedGame;
use crate::app::{Go, Input};
use crate::features::common::card::{Card, Tone};
use crate::review::{Judgement, Mark, remarks};
use crate::ui::offers::{Offer, Offers};
use crate::ui::scene::Scene;
use crate::words::{Phrase, message};

const LONGEST_COMMENT: usize = 2000;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, has_numbers: bool) {
    let review = ReviewedGame::of(scene.app);
    offers(review, has_numbers).show_below(ui, scene, |ui, scene| {
        card(review, has_numbers).show_silently(ui, scene);
    });
}

fn offers(review: ReviewedGame, has_numbers: bool) -> Offers {
    let (is_fault, in_variation) = (review.fault().is_some(), review.is_in_variation());
    let is_own_fault =
        review.fault().is_some_and(|it| review.reader().is_none_or(|side| side == it.side()) || has_numbers);
    let look = is_fault.then(|| Offer::new(message!("play-out"), ReviewCommand::Look));
    let scores = match review.prefers_reason() {
        true => Offer::new(message!("overlay-scores"), ReviewCommand::ShowReason(false)),
        false => Offer::new(message!("overlay-reason"), ReviewCommand::ShowReason(true)),
    };
    let others = [
        (is_own_fault && !in_variation)
            .then(|| Offer::new(message!("retry"), ReviewCommand::Retry(Some(review.open.game.cursor())))),
        (is_fault && has_numbers).then_some(scores),
        in_variation.then(|| Offer::new(message!("back-to-game"), ReviewCommand::BackToGame)),
        in_variation.then(|| Offer::new(message!("adopt-line"), ReviewCommand::AdoptLine)),
        (!has_numbers && !in_variation)
            .then(|| Offer::new(message!("guide-back"), Input::Go(Go::To(review.open.main)))),
    ];
    if has_numbers { Offers::new(None, [look].into_iter().chain(others)) } else { Offers::new(look, others) }
}

fn card(review: ReviewedGame, has_numbers: bool) -> Card {
    let (game, node) = (&review.open.game, review.open.game.cursor());
    let comment = Some(remarks(game, node)).filter(|it| !it.is_empty());
    let comment =
        comment.map(|text| message!("quoted", text = text.chars().take(LONGEST_COMMENT).collect::<String>()));
    let Some((before, square)) = game.placement(node) else {
        return match game.result() {
            Some(result) => Card::new(Tone::Plain(None), result.phrase(), [comment]),
            None => Card::new(
                Tone::Plain(None),
                message!("review-start"),
                [comment.or(Some(message!("review-start-advice")))],
            ),
        };
    };
    let (side, judgement) = (before.side_to_move(), review.verdicts.of(game, node));
    let mark = judgement.and_then(|judgement| judgement.mark);
    let title = match has_numbers {
        true => {
            let name = message!(
                "verbatim",
                text = format!("{}. {square}{}", game.move_number(node), mark.map_or("", Mark::symbol))
            );
            mark.into_iter().fold(name, |first, mark| {
                message!("dotted", first, second = message!("mark-title", mark = mark.name()))
            })
        }
        false => message!("guide-move", side, square),
    };
    let verdict = match judgement {
        Some(judgement) if has_numbers => judgement.verdict_for_side(),
        Some(judgement) => judgement.verdict_in_words(),
        None if game.chosen_placement(node).is_some() => message!("analysing"),
        None => message!("review-given"),
    };
    let reason = judgement.and_then(|judgement| judgement.explanation(review.known));
    let end = game.result().map(|text| message!("sentence", text));
    // The reason calls the move "it", so it comes before the better move is named.
    let text = reason
        .map_or(verdict.clone(), |reason| reason.then(Some(verdict)))
        .then(game.passer(node).map(|side| message!("passes", side)))
        .then(end);
    let concept = judgement.and_then(Judgement::concept).filter(|&concept| review.known.contains(concept));
    let more = [
        judgement.and_then(Judgement::company).map(|it| it.phrase()),
        judgement.and_then(Judgement::detail).filter(|_| has_numbers),
    ];
    Card::new(Tone::Plain(Some(side)), title, [Some(text), comment]).with_more(concept, more)
}
