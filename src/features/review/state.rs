//! What Review knows besides the game itself, which the shell owns, and all that follows from the two.

use serde::{Deserialize, Serialize};

use super::retry::{Attempt, Occasion, Retry};
use super::{notes, retry};
use crate::app::{App, Go, OpenGame, Page, Revision, Shared};
use crate::board::{Color, Position, Square};
use crate::features::common::analyse_header::shows_details;
use crate::features::links::PlayRequest;
use crate::game::NodeId;
use crate::player::{Opinion, Seat};
use crate::review::{Basis, Judgement, KnownConcepts, Report, Story, Verdicts};

/// A node of a game in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub game: i64,
    pub node: u32,
}

/// What a click on the board does while the player draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pen {
    /// The player is not drawing.
    #[default]
    Away,
    Ready,
    /// An arrow begins on this square, or a second click puts a letter there.
    From(Square),
}

#[derive(Default)]
pub(crate) struct Review {
    pub(super) retry: Option<Retry>,
    /// Whether the guided review has been followed to its end.
    pub(super) has_toured: bool,
    /// Whether the whole game is being reviewed more deeply.
    pub(super) is_deepening: bool,
    pub(super) pen: Pen,
    /// The outside engine that gives a second opinion.
    pub(super) consulted: Option<String>,
    /// What that engine would play in the position that it was last asked about.
    pub(super) opinion: Option<(Position, Opinion)>,
    /// The side whose story is told, if the player has chosen.
    pub(super) followed: Option<Color>,
    /// The fault whose reason the analysis board shows in place of the next move's scores.
    pub(super) explained: Option<NodeId>,
    /// The game before a variation was deleted, and its revision just after.
    pub(super) deleted: Option<(OpenGame, Revision)>,
    /// Whether the store has been asked for this game's verdicts.
    pub(super) has_read_verdicts: bool,
    /// Whether the game's opening has been compared with the user's list of starts.
    pub(super) has_looked_for_deal: bool,
    /// Where the last run was, while that game is fetched from the store.
    pub(super) awaited: Option<Bookmark>,
    /// The revision of the game in play that Review last showed. It is `None` if Review was given a game of its own.
    pub(super) seen_in_play: Option<Revision>,
    /// The game's count of edits that the nodes above are valid for.
    pub(super) edits: u32,
}

impl Review {
    /// Pairs the state with the game on the board, which must be Review's.
    pub fn with_game<'a>(&'a self, shared: &'a Shared) -> ReviewedGame<'a> {
        ReviewedGame {
            review: self,
            open: shared.game(),
            verdicts: &shared.verdicts,
            known: known_concepts(shared),
        }
    }
}

/// Only the guide to a beginner's own game keeps to the ideas that they have met.
pub(super) fn known_concepts(shared: &Shared) -> KnownConcepts {
    let is_guided =
        shared.games.of(Page::REVIEW).is_some_and(|open| open.was_played_here() && open.has_computer());
    if is_guided && !shows_details(shared) { shared.known_concepts() } else { KnownConcepts::ALL }
}

/// Review's state together with its game and the verdicts, to ask questions of.
#[derive(Clone, Copy)]
pub(crate) struct ReviewedGame<'a> {
    pub review: &'a Review,
    pub open: &'a OpenGame,
    pub verdicts: &'a Verdicts,
    pub known: KnownConcepts,
}

impl<'a> ReviewedGame<'a> {
    pub fn of(app: &'a App) -> ReviewedGame<'a> {
        app.feature::<Review>().with_game(app.shared())
    }

    /// Where a step would lead, unless it would go nowhere.
    pub fn target(self, go: Go) -> Option<NodeId> {
        let (game, mistakes) = (&self.open.game, || retry::mistakes(self.open, self.verdicts).into_iter());
        let here = game.move_number(game.cursor());
        match go {
            Go::PreviousMistake => mistakes().rfind(|&node| game.move_number(node) < here),
            Go::NextMistake => mistakes().find(|&node| game.move_number(node) > here),
            _ => go.target(game),
        }
    }

    /// How many moves of the game proper have been judged, and how many are to be.
    pub fn progress(self) -> (usize, usize) {
        let game = &self.open.game;
        let moves = || game.ancestry(self.open.main).filter_map(|node| game.chosen_placement(node));
        let (done, total) = (moves().filter(|&it| self.verdicts.get(it).is_some()).count(), moves().count());
        // It is not finished while a move is still to be revised.
        (done.min(total.saturating_sub(usize::from(self.verdicts.due().is_some()))), total)
    }

    /// The side that the person at the window played, if that is known.
    pub fn reader(self) -> Option<Color> {
        self.open.own_side().or(self.open.sole_human())
    }

    /// The game's story, once every move has been judged. It is told for the user's side, or else for the loser's.
    pub fn story(self) -> Option<Story<'a>> {
        let (game, (done, total)) = (&self.open.game, self.progress());
        let loser =
            game.result_at(self.open.main).or(game.stated_result()).and_then(|result| Some(!result.winner?));
        let side = self.review.followed.or(self.reader()).or(loser).unwrap_or(Color::Black);
        (done == total).then(|| {
            Report::new(game, self.open.main_line(), self.verdicts).story(
                game,
                self.open.main,
                side,
                self.known,
            )
        })
    }

    /// The moves of the guided review. After a win it begins with what the player did well.
    pub fn moments(self) -> Vec<NodeId> {
        let Some(story) = self.story() else { return Vec::new() };
        story.find.filter(|_| story.is_won()).into_iter().chain(story.moments).map(|(node, _)| node).collect()
    }

    /// The next game and its opponent, once the review of a game against the computer has nothing more to show.
    pub fn next_game(self, shared: &Shared) -> Option<(Seat, PlayRequest)> {
        let is_finished = self.review.has_toured || (self.story().is_some() && self.moments().is_empty());
        let was_own = self.open.was_played_here() && self.open.game.result_at(self.open.main).is_some();
        let terms = Some(shared.next_terms())
            .filter(|terms| is_finished && was_own && !terms.is_between_friends())?;
        Some((terms.opponent().clone(), PlayRequest::Start { terms, coach: shared.settings.coach }))
    }

    pub fn consulted(self) -> Option<&'a str> {
        self.review.consulted.as_deref()
    }

    pub fn is_in_variation(self) -> bool {
        !self.open.is_on_main_line(self.open.game.cursor())
    }

    pub fn variation(self) -> Option<NodeId> {
        notes::variation(self.open)
    }

    pub fn can_undelete(self) -> bool {
        self.review.deleted.as_ref().is_some_and(|(_, after)| *after == self.open.revision())
    }

    /// The fault of the last move, if it has one.
    pub fn fault(self) -> Option<&'a Judgement> {
        let cursor = self.open.game.cursor();
        self.verdicts.of(&self.open.game, cursor).filter(|judgement| judgement.is_fault())
    }

    /// Whether the analysis board has been asked to show the last move's fault, and not the next move's scores.
    pub fn prefers_reason(self) -> bool {
        self.review.explained == Some(self.open.game.cursor())
    }

    pub fn opinion(self) -> Option<Opinion> {
        self.review
            .opinion
            .filter(|&(position, _)| position == self.open.game.position())
            .map(|(_, opinion)| opinion)
    }

    /// The move that the current line goes on with.
    pub fn next_move(self) -> Option<Square> {
        self.open.game.square(self.open.game.chosen_child(self.open.game.cursor())?)
    }

    /// The moves of the game proper that a deeper review has yet to judge, the last first.
    pub fn shallow_moves(self) -> impl Iterator<Item = (Position, Square)> {
        let moves = self
            .open
            .game
            .ancestry(self.open.main)
            .filter_map(move |node| self.open.game.chosen_placement(node));
        moves.filter(move |&it| {
            self.verdicts.unrevised(it).is_none_or(|it| it.basis == Basis::Usual && !it.is_exact())
        })
    }

    pub(super) fn retry(self) -> Option<&'a Retry> {
        self.review.retry.as_ref()
    }

    /// The mistake that is being retried.
    pub fn retried(self) -> Option<NodeId> {
        self.retry().map(|retry| retry.mistake)
    }

    pub fn attempt(self) -> Option<Attempt<'a>> {
        self.retry()?.attempt(&self.open.game, self.verdicts)
    }

    pub fn retry_targets(self) -> Vec<NodeId> {
        match self.retry().map(|retry| retry.occasion) {
            Some(Occasion::Tour) => self.moments(),
            Some(Occasion::Look) => Vec::new(),
            Some(Occasion::Retries) | None => retry::targets(self.open, self.verdicts),
        }
    }
}
