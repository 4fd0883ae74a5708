//! The outside engines of one thread.

use std::time::{Duration, Instant};

use crate::board::{ByColor, Color};
use crate::game::Game;
use crate::platform::desktop::protocol::Remote;
use crate::platform::runtime::services::RunningEngines;
use crate::player::{Forfeit, Opinion, OutsideEngine};

/// The engine that is running for each side.
#[derive(Default)]
pub(super) struct Remotes(ByColor<Option<(OutsideEngine, Remote)>>);

impl RunningEngines for Remotes {
    /// An engine that fails or is stopped is ended, and started anew when it is next needed.
    fn ask(
        &mut self,
        engine: &OutsideEngine,
        game: &Game,
        stop: &dyn Fn() -> bool,
    ) -> Result<(Opinion, Duration), Forfeit> {
        let side = game.position().side_to_move();
        let holder = Color::BOTH
            .into_iter()
            .find(|&it| self.0[it].as_ref().is_some_and(|(running, _)| running == engine));
        let mut remote = match holder.and_then(|holder| self.0[holder].take()) {
            Some((_, remote)) => remote,
            None => Remote::start(&engine.spec, Duration::from_secs(engine.seconds.into()), stop)?,
        };
        let started = Instant::now();
        let opinion = remote.choose(game, stop)?;
        self.0[side] = Some((engine.clone(), remote));
        Ok((opinion, started.elapsed()))
    }
}
