//! Quiet sounds. They are played on one thread, so that an audio server can never hold up the window.
//!
//! That thread lasts as long as the window does. On Windows, cpal keeps a COM object from the first thread that
//! calls it, and crashes if it is called again after that thread has ended.

#[cfg(any(windows, target_os = "macos"))]
mod native;
#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

#[cfg(any(windows, target_os = "macos"))]
use native::Output;
#[cfg(not(any(windows, target_os = "macos")))]
use pulse::Output;

use crate::ui::sound::{Sound, samples};

/// No more sounds than this are played at once, or wait for a server that does not answer.
const MOST_AT_ONCE: usize = 3;
/// A sound's stream is kept this long after its end, for a device that is slow to wake.
const TAIL: Duration = Duration::from_secs(1);

pub(crate) struct Speaker {
    /// Each sound with its volume.
    queue: SyncSender<(Sound, u8)>,
}

impl Speaker {
    /// Without a thread or an audio device the game is silent, which is no error.
    pub fn start() -> Speaker {
        let (queue, sounds) = mpsc::sync_channel(MOST_AT_ONCE);
        let _ = std::thread::Builder::new().name("Sound".to_owned()).spawn(move || {
            let mut output = Output::default();
            play_all(&sounds, |sound, volume| output.start(|rate| samples(sound, volume, rate)).ok());
        });
        Speaker { queue }
    }

    /// `volume` is from 0 to 100.
    pub fn play(&self, sound: Sound, volume: u8) {
        if volume > 0 {
            let _ = self.queue.try_send((sound, volume));
        }
    }
}

/// `start` gives a stream that plays until it is dropped, and the length of its sound. A stream is dropped when its
/// time is up and is never waited for, since one whose device has been unplugged never ends.
fn play_all<Stream>(
    sounds: &Receiver<(Sound, u8)>,
    mut start: impl FnMut(Sound, u8) -> Option<(Stream, Duration)>,
) {
    let mut playing: VecDeque<(Stream, Instant)> = VecDeque::new();
    loop {
        let next = match playing.iter().map(|&(_, end)| end).min() {
            Some(end) => sounds.recv_timeout(end.saturating_duration_since(Instant::now())),
            None => sounds.recv().map_err(RecvTimeoutError::from),
        };
        playing.retain(|&(_, end)| end > Instant::now());
        match next {
            Ok((sound, volume)) => {
                playing.drain(..(playing.len() + 1).saturating_sub(MOST_AT_ONCE));
                playing.extend(
                    start(sound, volume).map(|(stream, length)| (stream, Instant::now() + length + TAIL)),
                );
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn sounds_that_never_end_or_that_fail_do_not_silence_the_next() {
        let (queue, sounds) = mpsc::channel();
        (1..=10).for_each(|volume| queue.send((Sound::Pass, volume)).unwrap());
        drop(queue);
        let (stream, mut started) = (Rc::new(()), Vec::new());
        play_all(&sounds, |_, volume| {
            assert!(Rc::strong_count(&stream) <= MOST_AT_ONCE);
            started.push(volume);
            (volume != 5).then(|| (Rc::clone(&stream), Duration::from_hours(1)))
        });
        assert_eq!(started, Vec::from_iter(1..=10));
    }
}
