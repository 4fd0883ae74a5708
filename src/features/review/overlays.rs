//! What a review draws over the board. It is about the last move or about the next, and never about both.

use crate::app::{BoardView, GHOSTS};
use crate::board::{Color, Square, Squares};
use crate::game::Game;
use crate::review::{Judgement, KnownConcepts, Survey};
use crate::settings::Settings;

pub(super) fn add_fault(view: &mut BoardView, fault: &Judgement, known: KnownConcepts) {
    view.explain(fault);
    (view.ring, view.lit) = (Some(fault.best.square), fault.squares());
    // The squares of a reason that is not told would be a riddle.
    if !fault.concept().is_some_and(|concept| known.contains(concept)) {
        view.lit = Squares::NONE;
    }
}

/// Shows either every move's score or one move's line, so that no disc of a line carries another move's score.
pub(super) fn add_survey(view: &mut BoardView, survey: &Survey, pointed: Option<Square>, settings: Settings) {
    let best = survey.ratings().first().filter(|_| !settings.scores);
    let followed = pointed.and_then(|square| survey.rating(square)).or(best).filter(|_| settings.best_line);
    if let Some(rating) = followed {
        view.show_line(rating.choice.line.iter().copied().take(GHOSTS));
    }
    if settings.scores {
        view.show_scores(survey, followed.map(|rating| rating.choice.square));
    }
}

pub(super) fn add_counts(view: &mut BoardView, game: &Game, settings: Settings) {
    if settings.stable_discs {
        view.stable = view.position.stable_discs(Color::Black) | view.position.stable_discs(Color::White);
    }
    if settings.move_numbers {
        let numbered = |node| Some((game.square(node)?, game.move_number(node)));
        view.move_numbers = game.ancestry(game.cursor()).filter_map(numbered).collect();
    }
}
