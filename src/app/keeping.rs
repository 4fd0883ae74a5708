//! What has to be written follows from the open games, so no activity can forget to ask for it.

use super::effect::Effect;
use super::open_game::{OpenGame, Revision};
use crate::game::NodeId;
use crate::store::is_worth_keeping;

/// What was last handed over to be written.
#[derive(Default)]
pub(super) struct Kept {
    games: Vec<Revision>,
    /// With the cursor, the end of the current line, and the whole seconds that a clock has run on this move.
    autosave: Option<(Revision, NodeId, NodeId, u64)>,
}

impl Kept {
    pub fn catch_up(&mut self, in_play: &OpenGame, all: &[&OpenGame], effects: &mut Vec<Effect>) {
        for open in all {
            if is_worth_keeping(&open.game) && !self.games.contains(&open.revision()) {
                effects.push(Effect::Keep(Box::new(open.for_store())));
            }
        }
        self.games = all.iter().map(|open| open.revision()).collect();

        let seconds = in_play.game.conditions().thinking_time.as_secs();
        let shown = Some((in_play.revision(), in_play.game.cursor(), in_play.game.end(), seconds));
        if self.autosave != shown {
            self.autosave = shown;
            effects.push(Effect::Autosave(Box::new(in_play.to_save())));
        }
    }
}
