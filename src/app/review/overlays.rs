//! What a review draws over the board.

use super::retry::Attempt;
use crate::app::board_view::{BoardView, GHOSTS};
use crate::app::settings::Settings;
use crate::board::{Color, Square};
use crate::game::Game;
use crate::review::Judgement;
use crate::search::Analysis;

/// A retry shows nothing that would give the answer away.
pub(super) fn add_attempt(view: &mut BoardView, attempt: Attempt) {
    match attempt {
        Attempt::Wrong(tried) => view.explain(tried),
        Attempt::Revealed(original) => {
            view.ring = Some(original.best.square);
            view.show_line(original.best.line.iter().copied().take(GHOSTS));
        }
        Attempt::Open | Attempt::Checking(_) | Attempt::Right(_) => {}
    }
}

/// `judgement` is that of the last move. The line of a move that is pointed at takes the place of any other.
pub(super) fn add_analysis(
    view: &mut BoardView,
    survey: Option<&Analysis>,
    judgement: Option<&Judgement>,
    pointed: Option<Square>,
) {
    if let Some(survey) = survey {
        let rated = pointed.and_then(|square| survey.rating(square)).or(survey.best());
        view.show_line(rated.into_iter().flat_map(|rated| rated.line()).take(GHOSTS));
        view.scores =
            survey.moves.iter().filter_map(|rated| Some((rated.action.square()?, rated.score))).collect();
        view.scores_are_exact = survey.is_exact();
    }
    if let Some(marked) = judgement.filter(|judgement| judgement.mark.is_some()) {
        view.ring = Some(marked.best.square);
        if pointed.is_none_or(|square| !view.playable.contains(square)) {
            view.explain(marked);
        }
    }
}

pub(super) fn apply_settings(view: &mut BoardView, game: &Game, settings: Settings) {
    if !settings.scores {
        view.scores.clear();
    }
    if !settings.best_line {
        view.ghosts.clear();
    }
    if settings.stable_discs {
        view.stable = view.position.stable_discs(Color::Black) | view.position.stable_discs(Color::White);
    }
    if settings.move_numbers {
        let numbered = |node| Some((game.square(node)?, game.move_number(node)));
        view.move_numbers = game.ancestry(game.cursor()).filter_map(numbered).collect();
    }
}
