//! Where the game stands.

use crate::app::board_view::Counts;
use crate::app::open_game::OpenGame;
use crate::board::{Color, Square};
use crate::game::{Ending, GameResult};
use crate::review::{Judgement, Praise, openings};
use crate::words::{Message, Phrase, message};

/// An opening is named for this many moves.
const OPENING_MOVES: u32 = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Status<'a> {
    pub headline: Headline,
    pub detail: Option<Detail<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Headline {
    YourMove,
    ToMove(Color),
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
    Passes(Color),
    LookingForHint,
    Hint(Square, Praise),
    Blunder(&'a Judgement),
    /// The game's file gives a result, though the board has none.
    RecordEnds(GameResult),
    End {
        counts: Counts,
        resigned: Option<Color>,
        contradicted_by: Option<GameResult>,
    },
}

impl Status<'_> {
    pub(super) fn at_the_end(open: &OpenGame, result: GameResult) -> Status<'static> {
        let headline = match result.winner {
            None => Headline::Draw,
            winner if winner == open.sole_human() => Headline::YouWin,
            Some(winner) => Headline::Wins(winner),
        };
        let detail = Detail::End {
            counts: Counts(open.game.position()),
            resigned: result.winner.filter(|_| result.ending == Ending::Resignation).map(|winner| !winner),
            contradicted_by: open.game.stated_result().filter(|stated| stated.winner != result.winner),
        };
        Status { headline, detail: Some(detail) }
    }

    /// As whole sentences, and without the opening's name, which would be said again at every move.
    pub(super) fn spoken(self) -> impl Iterator<Item = Message> {
        let headline = match self.headline {
            Headline::Thinking | Headline::YouWin => self.headline.phrase(),
            text => message!("sentence", text),
        };
        let detail = self.detail.filter(|detail| !matches!(detail, Detail::Opening(_)));
        [headline].into_iter().chain(detail.map(|detail| detail.phrase()))
    }
}

impl Detail<'_> {
    /// What there is to say of an unfinished game itself.
    pub(super) fn of_game(open: &OpenGame) -> Option<Detail<'static>> {
        let (game, cursor) = (&open.game, open.game.cursor());
        let pass = game
            .passer(cursor)
            .map(|side| if open.sole_human() == Some(side) { Detail::YouPass } else { Detail::Passes(side) });
        let stated = game.stated_result().filter(|_| cursor == game.end()).map(Detail::RecordEnds);
        let opening = openings::name(game, cursor).filter(|_| game.move_number(cursor) <= OPENING_MOVES);
        pass.or(stated).or(opening.map(Detail::Opening))
    }
}

impl Phrase for Headline {
    fn phrase(&self) -> Message {
        match *self {
            Headline::YourMove => message!("status-your-move"),
            Headline::ToMove(side) => message!("to-move", side),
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
            Detail::Opening(name) => message!("opening", name),
            Detail::YouPass => message!("status-you-pass"),
            Detail::Passes(side) => message!("passes", side),
            Detail::LookingForHint => message!("status-looking-for-hint"),
            Detail::Hint(square, ref praise) => message!("status-hint", square, praise),
            Detail::Blunder(blunder) => {
                blunder.reasons_without_answer().unwrap_or(message!("status-better-move"))
            }
            Detail::RecordEnds(result) => message!("status-record-ends", result),
            Detail::End { counts, resigned, contradicted_by } => {
                let counts = message!("sentence", text = counts)
                    .then(contradicted_by.map(|result| message!("status-record-says", result)));
                match resigned {
                    Some(side) => message!("status-resigned", side).then(Some(counts)),
                    None => counts,
                }
            }
        }
    }
}
