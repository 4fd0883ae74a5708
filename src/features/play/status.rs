//! Where the game stands.

use super::state::{HintState, Play};
use crate::app::{Counts, OpenGame, PlayerName, Shared};
use crate::board::{Color, Square};
use crate::game::{Ending, GameResult};
use crate::openings;
use crate::player::{PlayerSpec, Seat};
use crate::review::{KnownConcepts, Praise};
use crate::settings::Experience;
use crate::words::{Message, Phrase, message, sentences};

/// An opening is named for this many moves.
const OPENING_MOVES: u32 = 16;
/// An opponent introduces itself for this many moves.
const GREETING_MOVES: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Status {
    pub headline: Headline,
    pub detail: Option<Detail>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Headline {
    YourMove,
    ToMove(PlayerName),
    Thinking,
    Paused(Color),
    /// The coach finds this move a blunder.
    Coach(Square),
    YouWin,
    Wins(Color),
    Draw,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Detail {
    /// The rules in a sentence. It says whether the board has its dots.
    Welcome(bool),
    /// The opponent introduces itself.
    Greeting(PlayerSpec),
    /// The coach likes this move.
    Praised(Square, Praise),
    CoachWatches,
    Opening(&'static str),
    YouPass,
    /// The computer has just moved for the second time in a row.
    YouPassed,
    Passes(Color),
    LookingForHint,
    Hint(Square, Praise),
    /// Why the move is a blunder.
    Blunder(Option<Message>),
    /// The game's file gives a result, though the board has none.
    RecordEnds(GameResult),
    End {
        counts: Counts,
        result: GameResult,
        contradicted_by: Option<GameResult>,
    },
}

impl Play {
    pub fn status(&self, shared: &Shared) -> Status {
        let (open, position) = (shared.games.in_play(), shared.games.in_play().game.position());
        let (side, known) = (position.side_to_move(), shared.known_concepts());
        if let Some(blunder) = self.coach_offer(shared) {
            return Status {
                headline: Headline::Coach(blunder.played.square),
                detail: Some(Detail::Blunder(blunder.explanation_without_answer(known))),
            };
        } else if let Some(result) = open.game.result() {
            return Status::at_the_end(open, result);
        }
        let headline = if self.is_paused(open) {
            Headline::Paused(side)
        } else if !self.accepts_moves(open) {
            Headline::Thinking
        } else if open.has_computer() {
            Headline::YourMove
        } else {
            Headline::ToMove(open.player_name(side))
        };
        let hint = self.hint.clone().map(|hint| match hint {
            HintState::Wanted => Detail::LookingForHint,
            HintState::Found(square, praise) => Detail::Hint(square, praise),
        });
        let moves = open.game.move_number(open.game.cursor());
        let is_first_move = moves == 0 && self.accepts_moves(open) && open.has_computer();
        let is_new = !shared.store_has_games && shared.settings.experience == Experience::New;
        let welcome = (is_first_move && is_new).then_some(Detail::Welcome(shared.settings.valid_moves));
        let greeting = match open.sole_human().map(|user| &open.seats[!user]) {
            Some(Seat::Computer(spec)) if moves < open.game.conditions().given_moves + GREETING_MOVES => {
                Some(Detail::Greeting(spec.clone()))
            }
            _ => None,
        };
        let praise = self.coach_praise(shared).map(|(square, praise)| Detail::Praised(square, praise));
        let coach = (shared.settings.coach && !open.is_at_stake()).then_some(Detail::CoachWatches);
        // A beginner has not been told what an opening's name is.
        let of_game = Detail::of_game(open)
            .filter(|it| known == KnownConcepts::ALL || !matches!(it, Detail::Opening(_)));
        Status {
            headline,
            detail: hint.or(Detail::of_pass(open)).or(praise).or(welcome).or(greeting).or(coach).or(of_game),
        }
    }
}

impl Status {
    pub(super) fn at_the_end(open: &OpenGame, result: GameResult) -> Status {
        let headline = match result.winner {
            None => Headline::Draw,
            winner if winner == open.own_side() => Headline::YouWin,
            Some(winner) => Headline::Wins(winner),
        };
        let detail = Detail::End {
            counts: Counts(open.game.position()),
            result,
            contradicted_by: open.game.stated_result().filter(|stated| stated.winner != result.winner),
        };
        Status { headline, detail: Some(detail) }
    }

    /// What a screen reader says. It leaves out the opening's name, which would be said again at every move.
    pub(super) fn spoken(self) -> impl Iterator<Item = Message> {
        let headline = match self.headline {
            Headline::Thinking | Headline::YouWin => self.headline.phrase(),
            ref text => message!("sentence", text),
        };
        let detail =
            self.detail.filter(|detail| !matches!(detail, Detail::Opening(_) | Detail::CoachWatches));
        [headline].into_iter().chain(detail.map(|detail| detail.phrase()))
    }
}

impl Detail {
    /// What there is to say of an unfinished game itself.
    pub(super) fn of_game(open: &OpenGame) -> Option<Detail> {
        let (game, cursor) = (&open.game, open.game.cursor());
        let stated = game.stated_result().filter(|_| cursor == game.end()).map(Detail::RecordEnds);
        let opening = openings::name(game, cursor).filter(|_| game.move_number(cursor) <= OPENING_MOVES);
        Detail::of_pass(open).or(stated).or(opening.map(Detail::Opening))
    }

    /// A pass is told until the next move that a person makes, as the computer's follows by itself.
    pub(super) fn of_pass(open: &OpenGame) -> Option<Detail> {
        let (game, user) = (&open.game, open.sole_human());
        match (game.passer(game.cursor()), game.parent(game.cursor()).and_then(|node| game.passer(node))) {
            _ if game.result().is_some() => None,
            (Some(side), _) if Some(side) == user => Some(Detail::YouPass),
            (Some(side), _) => Some(Detail::Passes(side)),
            (None, Some(side)) if Some(side) == user => Some(Detail::YouPassed),
            _ => None,
        }
    }

    /// A pass in the few words that fit on the board's frame.
    pub(super) fn banner(&self, open: &OpenGame) -> Option<Message> {
        match *self {
            Detail::YouPass => Some(message!("banner-you-pass")),
            Detail::YouPassed => Some(message!("banner-you-passed")),
            Detail::Passes(side) => Some(message!("banner-passes", player = open.player_name(side))),
            _ => None,
        }
    }

    /// What the discs on the board do not tell of a game's end.
    pub fn how_it_ended(&self) -> Option<Message> {
        let Detail::End { counts: Counts(position), result, contradicted_by } = *self else { return None };
        let is_early = position.is_over() && position.empties() > 0;
        let cause = result.winner.map(|winner| !winner).and_then(|side| match result.ending {
            Ending::Resignation => Some(message!("status-resigned", side)),
            Ending::Time => Some(message!("status-out-of-time", side)),
            Ending::Score => position.discs(side).is_empty().then(|| message!("status-wiped-out", side)),
        });
        let cause = cause.or(is_early.then(|| message!("status-no-moves-left")));
        sentences(
            cause.into_iter().chain(contradicted_by.map(|result| message!("status-record-says", result))),
        )
    }
}

impl Phrase for Headline {
    fn phrase(&self) -> Message {
        match *self {
            Headline::YourMove => message!("status-your-move"),
            Headline::ToMove(ref side) => message!("to-move", side),
            Headline::Thinking => message!("status-thinking"),
            Headline::Paused(side) => message!("status-paused", side),
            Headline::Coach(square) => message!("status-coach", square),
            Headline::YouWin => message!("status-you-win"),
            Headline::Wins(winner) => message!("result-win", winner),
            Headline::Draw => message!("result-draw"),
        }
    }
}

impl Phrase for Detail {
    fn phrase(&self) -> Message {
        match *self {
            Detail::Welcome(true) => message!("status-welcome"),
            Detail::Welcome(false) => message!("status-welcome-without-dots"),
            Detail::Greeting(ref spec) => message!(
                "status-says",
                who = Seat::Computer(spec.clone()),
                words = message!("seat-character", seat = spec.character_name())
            ),
            Detail::Praised(square, ref praise) => message!("coach-praise", square, praise),
            Detail::CoachWatches => message!("coach-watches"),
            Detail::Opening(name) => message!("opening", name = openings::called(name)),
            Detail::YouPass => message!("status-you-pass"),
            Detail::YouPassed => message!("status-you-passed"),
            Detail::Passes(side) => message!("passes", side),
            Detail::LookingForHint => message!("status-looking-for-hint"),
            Detail::Hint(square, ref praise) => message!("status-hint", square).then(Some(praise.phrase())),
            Detail::Blunder(ref reason) => reason.clone().unwrap_or(message!("status-better-move")),
            Detail::RecordEnds(result) => message!("status-record-ends", result),
            Detail::End { counts, .. } => message!("sentence", text = counts).then(self.how_it_ended()),
        }
    }
}
