//! Which games are kept, and the identity under which they are.

use std::hash::Hasher;

use jiff::ZonedDateTime;

use crate::board::{ByColor, Position};
use crate::game::{Game, GameId, Identity, Origin, Step};

/// Every game is kept but an untouched board.
pub(crate) fn is_worth_keeping(game: &Game) -> bool {
    game.nodes().len() > 1 || game.start() != Position::START
}

/// Gives an identity to a game that has none. It follows from the content, so that the same game opened twice
/// is kept once. `players` are those of a save.
pub(crate) fn identify(
    game: &mut Game,
    players: Option<&ByColor<String>>,
    source: Origin,
    when: &ZonedDateTime,
) {
    if game.identity().is_some() {
        return;
    }
    // The first release named no players, and gave its own games no identity.
    let was_played = players.is_some() && *game.info() == Default::default();
    let origin = if was_played { Origin::Played } else { source };
    game.set_identity(Identity { id: content_id(game, players), added: when.timestamp(), origin });
    if was_played {
        game.info_mut().date = when.date().to_string();
    }
}

/// A hash of a game without its cursor. It must not change between releases.
pub(crate) fn content_id(game: &Game, players: Option<&ByColor<String>>) -> GameId {
    let steps = game.nodes().filter_map(|node| {
        let step = match game.step(node)? {
            Step::Place(square) => square.to_string(),
            Step::Resign(loser) => loser.initial().to_string(),
        };
        Some(format!("{}{step}", game.parent(node)?.index()))
    });
    let info = game.info();
    let players = players.into_iter().flat_map(|players| [&players.black, &players.white]);
    let texts = [&info.names.black, &info.names.white, &info.event, &info.date].into_iter().chain(players);
    let mut hasher = fnv::FnvHasher::default();
    for part in [game.start().to_string()].into_iter().chain(steps).chain(texts.cloned()) {
        hasher.write(part.as_bytes());
        hasher.write_u8(0);
    }
    GameId(hasher.finish().cast_signed())
}
