//! What version 2 adds to a save: how the game was played, and the tags of other formats.

use std::time::Duration;

use bincode::{Decode, Encode};

use super::codes::{by_color, choice, code, number, pair};
use crate::board::Color;
use crate::game::{
    Conditions, Dialect, Game, GameId, Help, Identity, Origin, Outcome, Stake, Tag, TimeControl, Turn,
};

const HELP: [Help; 5] = [Help::Undo, Help::Hint, Help::Coach, Help::Swap, Help::Analysis];
/// Far above any player, and low enough for the arithmetic of ratings.
const HIGHEST_RATING: u32 = 5000;
const DIALECTS: [Dialect; 3] = [Dialect::Ggf, Dialect::Sgf, Dialect::Pgn];

/// Times are in nanoseconds.
#[derive(Default, Encode, Decode)]
pub(super) struct Details {
    /// The main time, the increment and the grace period.
    time_controls: [Option<[u64; 3]>; 2],
    thinking_time: u64,
    given_moves: u32,
    help: Vec<u8>,
    /// The node, the time taken, and who controlled each side.
    turns: Vec<(u32, Option<u64>, Option<[String; 2]>)>,
    /// The node, the dialect, the name and the value.
    tags: Vec<(u32, u8, String, String)>,
    /// The number, the Unix time in seconds, the kind of origin and its source.
    identity: Option<(i64, i64, u8, String)>,
    erased: Vec<u64>,
    /// The user's side, the opponent, its rating and the outcome.
    stake: Option<(u8, String, u32, Option<u8>)>,
    claimed_side: Option<u8>,
}

/// Reads an optional value, and returns `None` if there is one that cannot be read.
fn if_present<T, U>(stored: Option<T>, read: impl FnOnce(T) -> Option<U>) -> Option<Option<U>> {
    stored.map_or(Some(None), |stored| read(stored).map(Some))
}

fn nanoseconds(time: Duration) -> u64 {
    time.as_nanos().try_into().unwrap_or(u64::MAX)
}

impl Details {
    pub fn of(game: &Game) -> Details {
        let conditions = game.conditions();
        let turns = game.nodes().filter_map(|node| {
            let Turn { time, controllers } = game.turn(node)?;
            let controllers =
                controllers.as_ref().map(|controllers| pair(controllers, |it| it.as_str().to_owned()));
            Some((number(node), time.map(nanoseconds), controllers))
        });
        let tags = game.all_tags().map(|(node, tag)| {
            (number(node), code(&DIALECTS, tag.dialect), tag.name.clone(), tag.value.clone())
        });
        Details {
            time_controls: pair(&conditions.time_controls, |control| {
                control.map(|control| [control.main, control.increment, control.grace].map(nanoseconds))
            }),
            thinking_time: nanoseconds(conditions.thinking_time),
            given_moves: conditions.given_moves,
            help: conditions.help.iter().map(|&help| code(&HELP, help)).collect(),
            turns: turns.collect(),
            tags: tags.collect(),
            identity: game.identity().map(|Identity { id, added, origin }| {
                let (kind, source) = origin.parts();
                (id.0, added.as_second(), kind, source.to_owned())
            }),
            erased: game.erased().iter().copied().collect(),
            stake: conditions.stake.clone().map(|Stake { side, opponent, opponent_rating, outcome }| {
                (
                    code(&Color::BOTH, side),
                    opponent,
                    opponent_rating,
                    outcome.map(|it| code(&Outcome::ALL, it)),
                )
            }),
            claimed_side: conditions.claimed_side.map(|side| code(&Color::BOTH, side)),
        }
    }

    /// Adds the details to their game, and returns `None` if they name a node or a choice that does not exist.
    pub fn add_to(self, game: &mut Game) -> Option<()> {
        let time_control = |times: [u64; 3]| {
            let [main, increment, grace] = times.map(Duration::from_nanos);
            TimeControl { main, increment, grace }
        };
        let stake = |(side, opponent, opponent_rating, outcome)| {
            let outcome = if_present(outcome, |outcome| choice(&Outcome::ALL, outcome))?;
            let stake = Stake { side: choice(&Color::BOTH, side)?, opponent, opponent_rating, outcome };
            Some(stake).filter(|_| opponent_rating <= HIGHEST_RATING)
        };
        *game.conditions_mut() = Conditions {
            stake: if_present(self.stake, stake)?,
            claimed_side: if_present(self.claimed_side, |side| choice(&Color::BOTH, side))?,
            time_controls: by_color(self.time_controls.map(|times| times.map(time_control))),
            thinking_time: Duration::from_nanos(self.thinking_time),
            given_moves: self.given_moves,
            help: self.help.into_iter().map(|help| choice(&HELP, help)).collect::<Option<_>>()?,
        };
        for (node, time, controllers) in self.turns {
            let controllers =
                controllers.map(|controllers| by_color(controllers.map(|it| it.as_str().into())));
            game.record_turn(game.node(node)?, Turn { time: time.map(Duration::from_nanos), controllers });
        }
        for (node, dialect, name, value) in self.tags {
            game.add_tag(game.node(node)?, Tag { dialect: choice(&DIALECTS, dialect)?, name, value });
        }
        if let Some((id, added, kind, source)) = self.identity {
            let (added, origin) =
                (jiff::Timestamp::from_second(added).ok()?, Origin::from_parts(kind, source)?);
            game.set_identity(Identity { id: GameId(id), added, origin });
        }
        game.erased_mut().extend(self.erased);
        Some(())
    }
}
