//! Plays through WASAPI or Core Audio, both of which mix in floating point.

use std::error::Error;
use std::time::Duration;

use cpal::Stream;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// Each sound asks for the default device again, since the user may have chosen another.
#[derive(Default)]
pub(super) struct Output {}

impl Output {
    /// Returns the stream, and the length of the sound. `samples` is given the rate.
    pub fn start(&mut self, samples: impl Fn(u32) -> Vec<f32>) -> Result<(Stream, Duration), Box<dyn Error>> {
        let device = cpal::default_host().default_output_device().ok_or("there is no audio device")?;
        let config = device.default_output_config()?.config();
        let (channels, mut samples) = (usize::from(config.channels), samples(config.sample_rate).into_iter());
        let length = Duration::from_secs_f64(samples.len() as f64 / f64::from(config.sample_rate));
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            buffer.chunks_mut(channels).for_each(|frame| frame.fill(samples.next().unwrap_or(0.0)))
        };
        let stream = device.build_output_stream(config, fill, drop, None)?;
        stream.play()?;
        Ok((stream, length))
    }
}
