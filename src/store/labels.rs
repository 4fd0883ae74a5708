//! What a game is given before it is kept: an identity, and for one played here its players and date.

use std::hash::Hasher;

use jiff::ZonedDateTime;

use crate::board::{ByColor, Color, Position};
use crate::game::{Game, GameId, Identity, Origin, Step};

/// These go into files, and so are the same in every language.
const HUMAN_NAME: &str = "Human";
const COMPUTER_NAME: &str = "Computer (";
const BETWEEN_NAMES: &str = " / ";

/// Anything but an untouched board.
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

/// It must not change between releases. The cursor is no part of it.
pub(super) fn content_id(game: &Game, players: Option<&ByColor<String>>) -> GameId {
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

/// Whether a name is empty or one that [`name_players`] gives.
pub(crate) fn is_automatic_name(name: &str) -> bool {
    name.is_empty()
        || name.split(BETWEEN_NAMES).all(|part| part == HUMAN_NAME || part.starts_with(COMPUTER_NAME))
}

/// The players, as on the command line, that such a name is made of.
pub(crate) fn players_in_name(name: &str) -> Option<Vec<&str>> {
    let players = name.split(BETWEEN_NAMES).map(|part| match part {
        HUMAN_NAME => Some("human"),
        _ => part.strip_prefix(COMPUTER_NAME)?.strip_suffix(')'),
    });
    players.collect()
}

/// In a game played here, names each side after all who moved for it, or else after its player.
pub(crate) fn name_players(game: &mut Game, players: &ByColor<String>) {
    if !was_played_here(game) {
        return;
    }
    for side in Color::BOTH {
        if is_automatic_name(&game.info().names[side]) {
            let name = |player: &str| match player {
                "human" => HUMAN_NAME.to_owned(),
                computer => format!("{COMPUTER_NAME}{computer})"),
            };
            let names: Vec<_> = movers(game, side, &players[side]).into_iter().map(name).collect();
            game.info_mut().names[side] = names.join(BETWEEN_NAMES);
        }
    }
}

fn was_played_here(game: &Game) -> bool {
    game.identity().is_some_and(|identity| identity.origin == Origin::Played)
}

/// Whether the user had a hand in it.
pub(super) fn is_mine(game: &Game, players: &ByColor<String>) -> bool {
    let is_persons = |side| movers(game, side, &players[side]).contains(&"human");
    game.conditions().claimed_side.is_some()
        || (was_played_here(game) && Color::BOTH.into_iter().any(is_persons))
}

/// The side whose result is the user's: they made all of its moves, and none of the other's.
pub(crate) fn own_side(game: &Game, players: &ByColor<String>) -> Option<Color> {
    if !was_played_here(game) {
        return game.conditions().claimed_side;
    }
    let movers = ByColor::from_fn(|side| movers(game, side, &players[side]));
    Color::BOTH.into_iter().find(|&side| movers[side] == ["human"] && !movers[!side].contains(&"human"))
}

fn movers<'a>(game: &'a Game, side: Color, seated: &'a str) -> Vec<&'a str> {
    let own =
        game.line().filter(|&node| game.placement(node).is_some_and(|(at, _)| at.side_to_move() == side));
    let mut movers = Vec::new();
    for mover in own.filter_map(|node| Some(&*game.turn(node)?.controllers.as_ref()?[side])) {
        if !movers.contains(&mover) {
            movers.push(mover);
        }
    }
    if movers.is_empty() { vec![seated] } else { movers }
}
