//! Writes the moves alone, so that they read back as the same games.

use super::record::legal_prefix;
use super::runs::CONVINCING;
use crate::board::Position;
use crate::game::Game;

/// A game's line, to follow one that ended in `previous_end`. A set-up game is written as Edax does: the
/// board, a semicolon, the moves.
pub(super) fn write(game: &Game, previous_end: Option<Position>) -> String {
    let length = game.moves().count();
    if game.start() != Position::START || length == 0 || (length < CONVINCING && previous_end.is_some()) {
        format!("{};{}", game.start(), game.transcript())
    } else if previous_end.is_some_and(|end| legal_prefix(end, game.moves()).0 == length) {
        // Without a gap this line could be read as more of the game before it.
        format!("\n{}", game.transcript())
    } else {
        game.transcript()
    }
}

/// One game's current line, as it is pasted into a message.
pub(crate) fn transcript_of(game: &Game) -> String {
    write(game, None)
}
