//! Every sound is a few struck notes: sine waves that begin quickly and die away.

use std::f32::consts::TAU;

use crate::game::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    /// A disc lands, and so many turn over.
    Move {
        flips: usize,
    },
    Pass,
    Refusal,
    /// A clock is nearly out.
    LowTime,
    End(Outcome),
}

/// Short enough to sound struck, and long enough not to click.
const ATTACK_SECONDS: f32 = 0.002;
/// A note ends after this many times its decay, when it is below a thousandth of its strength.
const DECAYS: f32 = 7.0;

/// Times are in seconds, and the pitch in hertz.
struct Note {
    start: f32,
    pitch: f32,
    decay: f32,
    strength: f32,
}

fn notes(sound: Sound) -> Vec<Note> {
    let note = |start, pitch, decay, strength| Note { start, pitch, decay, strength };
    let tune = |pitches: &[f32], gap: f32| -> Vec<Note> {
        pitches
            .iter()
            .zip(0_u8..)
            .map(|(&pitch, index)| note(gap * f32::from(index), pitch, 0.13, 0.2))
            .collect()
    };
    match sound {
        Sound::Move { flips } => {
            // A knock on wood, whose overtones are not in tune, and a patter as the discs come down.
            let knock =
                [note(0.0, 210.0, 0.02, 0.3), note(0.0, 780.0, 0.012, 0.25), note(0.0, 1930.0, 0.006, 0.12)];
            let patter = (0..flips.min(5)).map(|index| index as f32);
            let patter = patter.map(|index| note(0.3 + 0.04 * index, 1150.0 + 90.0 * index, 0.007, 0.08));
            knock.into_iter().chain(patter).collect()
        }
        Sound::Pass => tune(&[587.3, 440.0], 0.12),
        Sound::LowTime => tune(&[880.0, 880.0, 880.0], 0.16),
        Sound::Refusal => vec![note(0.0, 165.0, 0.03, 0.3), note(0.09, 147.0, 0.03, 0.3)],
        Sound::End(Outcome::Win) => tune(&[523.3, 659.3, 784.0, 1046.5], 0.11),
        Sound::End(Outcome::Draw) => tune(&[523.3, 523.3], 0.18),
        Sound::End(Outcome::Loss) => tune(&[392.0, 349.2, 261.6], 0.18),
    }
}

/// Makes one channel of a sound, at `rate` samples a second. `volume` is from 0 to 100.
pub(crate) fn samples(sound: Sound, volume: u8, rate: u32) -> Vec<f32> {
    // The ear hears ratios, so the low half of the slider needs the finer steps.
    let (gain, rate) = ((f32::from(volume.min(100)) / 100.0).powi(2), rate as f32);
    let mut mix = Vec::new();
    for Note { start, pitch, decay, strength } in notes(sound) {
        let (first, length) = ((start * rate) as usize, (DECAYS * decay * rate) as usize);
        mix.resize(mix.len().max(first + length), 0.0);
        for (index, sample) in mix[first..first + length].iter_mut().enumerate() {
            let time = index as f32 / rate;
            let envelope = (time / ATTACK_SECONDS).min(1.0) * (-time / decay).exp();
            *sample += gain * strength * envelope * (TAU * pitch * time).sin();
        }
    }
    mix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_never_clips_ends_in_silence_and_follows_the_volume() {
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let others = [
            Sound::Move { flips: 1 },
            Sound::Move { flips: 18 },
            Sound::Pass,
            Sound::Refusal,
            Sound::LowTime,
        ];
        for sound in Outcome::ALL.map(Sound::End).into_iter().chain(others) {
            let [loud, half] = [255, 50].map(|volume| samples(sound, volume, 48_000));
            assert!(loud.len() < 72_000 && (0.1..0.7).contains(&peak(&loud)), "{sound:?}");
            assert!(loud[0] == 0.0 && peak(&loud[loud.len() - 20..]) < 0.001, "{sound:?}");
            assert!((peak(&loud) / peak(&half) - 4.0).abs() < 0.01);
        }
    }
}
