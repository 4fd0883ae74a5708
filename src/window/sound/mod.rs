//! Quiet sounds. Each is played on a thread of its own, so that an audio server can never hold up the window.

#[cfg(any(windows, target_os = "macos"))]
mod native;
#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;
mod synth;

use std::sync::Arc;

#[cfg(any(windows, target_os = "macos"))]
use native::play;
#[cfg(not(any(windows, target_os = "macos")))]
use pulse::play;

use crate::game::Outcome;

/// More would be a din, or threads piling up behind a server that does not answer.
const MOST_AT_ONCE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sound {
    /// A disc lands, and so many turn over.
    Move {
        flips: usize,
    },
    Pass,
    Refusal,
    End(Outcome),
}

#[derive(Default)]
pub(super) struct Speaker {
    /// Each sound holds a share of this while it plays.
    playing: Arc<()>,
}

impl Speaker {
    /// `volume` is from 0 to 100.
    pub fn play(&self, sound: Sound, volume: u8) {
        if volume > 0 && Arc::strong_count(&self.playing) <= MOST_AT_ONCE {
            let share = Arc::clone(&self.playing);
            std::thread::spawn(move || {
                // Without an audio device the game is silent, which is no error.
                let _ = play(|rate| synth::samples(sound, volume, rate));
                drop(share);
            });
        }
    }
}
