//! Where the game stands.

use crate::app::board_view::Counts;
use crate::app::open_game::{OpenGame, PlayerName};
use crate::board::{Color, Square};
use crate::game::{Ending, GameResult};
use crate::openings;
use crate::review::{Judgement, Praise};
use crate::words::{Message, Phrase, message, sentences};

/// An opening is named for this many moves.
const OPENING_MOVES: u32 = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Status<'a> {
    pub headline: Headline,
    pub detail: Option<Detail<'a>>,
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
pub(crate) enum Detail<'a> {
    Welcome,
    Opening(&'static str),
    YouPass,
    /// The computer has just moved for the second time in a row.
    YouPassed,
    Passes(Color),
    LookingForHint,
    Hint(Square, Praise),
    Blunder(&'a Judgement),
    /// The game's file gives a result, though the board has none.
    RecordEnds(GameResult),
    End {
        counts: Counts,
        result: GameResult,
        contradicted_by: Option<GameResult>,
    },
}

impl Status<'_> {
    pub(super) fn at_the_end(open: &OpenGame, result: GameResult) -> Status<'static> {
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

    /// As whole sentences, and without the opening's name, which would be said again at every move.
    pub(super) fn spoken(self) -> impl Iterator<Item = Message> {
        let headline = match self.headline {
            Headline::Thinking | Headline::YouWin => self.headline.phrase(),
            ref text => message!("sentence", text),
        };
        let detail = self.detail.filter(|detail| !matches!(detail, Detail::Opening(_)));
        [headline].into_iter().chain(detail.map(|detail| detail.phrase()))
    }
}

impl Detail<'_> {
    /// What there is to say of an unfinished game itself.
    pub(super) fn of_game(open: &OpenGame) -> Option<Detail<'static>> {
        let (game, cursor) = (&open.game, open.game.cursor());
        let stated = game.stated_result().filter(|_| cursor == game.end()).map(Detail::RecordEnds);
        let opening = openings::name(game, cursor).filter(|_| game.move_number(cursor) <= OPENING_MOVES);
        Detail::of_pass(open).or(stated).or(opening.map(Detail::Opening))
    }

    /// A pass is told until the next move that a person makes, as the computer's follows by itself.
    pub(super) fn of_pass(open: &OpenGame) -> Option<Detail<'static>> {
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
        let Detail::End { result, contradicted_by, .. } = *self else { return None };
        let cause = result.winner.map(|winner| !winner).and_then(|side| match result.ending {
            Ending::Resignation => Some(message!("status-resigned", side)),
            Ending::Time => Some(message!("status-out-of-time", side)),
            Ending::Score => None,
        });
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

impl Phrase for Detail<'_> {
    fn phrase(&self) -> Message {
        match *self {
            Detail::Welcome => message!("status-welcome"),
            Detail::Opening(name) => message!("opening", name = openings::called(name)),
            Detail::YouPass => message!("status-you-pass"),
            Detail::YouPassed => message!("status-you-passed"),
            Detail::Passes(side) => message!("passes", side),
            Detail::LookingForHint => message!("status-looking-for-hint"),
            Detail::Hint(square, ref praise) => message!("status-hint", square, praise),
            Detail::Blunder(blunder) => {
                blunder.reasons_without_answer().unwrap_or(message!("status-better-move"))
            }
            Detail::RecordEnds(result) => message!("status-record-ends", result),
            Detail::End { counts, .. } => message!("sentence", text = counts).then(self.how_it_ended()),
        }
    }
}
