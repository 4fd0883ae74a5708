//! What a review draws over the board. It is about the last move or about the next, and never about both.

use super::retry::Attempt;
use crate::app::board_view::{BoardView, GHOSTS};
use crate::app::settings::Settings;
use crate::board::{Color, Square};
use crate::game::Game;
use crate::review::{Judgement, Rating, Survey};

/// A retry shows nothing that would give the answer away.
pub(super) fn add_attempt(view: &mut BoardView, attempt: Attempt) {
    match attempt {
        Attempt::Watching(mistake, shown) => {
            view.blamed = (shown > 0).then_some(mistake.played.square);
            if mistake.reasons.first().is_some_and(|reason| shown >= reason.plies) {
                view.lit = mistake.squares_without_answer();
            }
        }
        Attempt::Wrong(tried) => view.explain(tried),
        Attempt::Revealed(original) => {
            view.ring = Some(original.best.square);
            view.show_line(original.best.line.iter().copied().take(GHOSTS));
        }
        Attempt::Open | Attempt::Checking(_) | Attempt::Right(_) => {}
    }
}

pub(super) fn add_fault(view: &mut BoardView, fault: &Judgement) {
    view.explain(fault);
    (view.ring, view.lit) = (Some(fault.best.square), fault.squares());
}

/// Every move's score or else one move's line, so that no disc of a line carries another move's score.
pub(super) fn add_survey(view: &mut BoardView, survey: &Survey, pointed: Option<Square>, settings: Settings) {
    let best = survey.ratings().first().filter(|_| !settings.scores);
    let followed = pointed.and_then(|square| survey.rating(square)).or(best).filter(|_| settings.best_line);
    if let Some(rating) = followed {
        view.show_line(rating.choice.line.iter().copied().take(GHOSTS));
    }
    if settings.scores {
        let is_shown = |rating: &&Rating| followed.is_none_or(|followed| followed == *rating);
        view.scores =
            survey.ratings().iter().filter(is_shown).map(|it| (it.choice.square, it.score())).collect();
        view.best_score = survey.ratings().first().map(|best| best.choice.score);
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
