//! Writes the open games whenever they have changed, so that no feature has to ask for that.

use super::effect::Effect;
use super::open_game::{OpenGame, Revision};
use super::open_games::OpenGames;
use crate::game::NodeId;
use crate::library::is_worth_keeping;

/// What was last handed to the platform.
#[derive(Default)]
pub(super) struct Autosave {
    games: Vec<Revision>,
    in_play: Option<StateInPlay>,
}

#[derive(PartialEq)]
struct StateInPlay {
    revision: Revision,
    cursor: [NodeId; 2],
    /// The whole seconds that a clock has run on this move.
    seconds: u64,
}

impl Autosave {
    pub fn save_changes(&mut self, games: &OpenGames, effects: &mut Vec<Effect>) {
        // A game without an identity is a scratch board.
        for (open, id) in games.all().filter_map(|open| Some((open, open.id()?))) {
            if !open.was_played_here() && self.games.iter().all(|saved| saved.id != Some(id)) {
                effects.push(Effect::FetchStoredGame(id));
            }
            if is_worth_keeping(&open.game) && !self.games.contains(&open.revision()) {
                effects.push(Effect::SaveGame(Box::new(open.for_store())));
            }
        }
        self.games = games.all().map(OpenGame::revision).collect();

        let (open, cursor) = (games.in_play(), games.cursor_in_play());
        let seconds = open.game.conditions().thinking_time.as_secs();
        let state = Some(StateInPlay { revision: open.revision(), cursor, seconds });
        if self.in_play != state {
            self.in_play = state;
            let mut open = open.clone();
            cursor.into_iter().for_each(|node| open.game.go_to(node));
            effects.push(Effect::Autosave(Box::new(open.to_save())));
        }
    }
}
