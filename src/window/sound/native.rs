//! Plays through WASAPI or Core Audio, both of which mix in floating point.

use std::error::Error;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// For what is still in the device's buffer.
const TAIL: Duration = Duration::from_millis(200);

/// Returns when the sound has ended. `samples` is given the rate.
pub(super) fn play(samples: impl FnOnce(u32) -> Vec<f32>) -> Result<(), Box<dyn Error>> {
    let Some(device) = cpal::default_host().default_output_device() else { return Ok(()) };
    let config = device.default_output_config()?.config();
    let (channels, mut samples) = (usize::from(config.channels), samples(config.sample_rate).into_iter());
    let length = Duration::from_secs_f64(samples.len() as f64 / f64::from(config.sample_rate));
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        buffer.chunks_mut(channels).for_each(|frame| frame.fill(samples.next().unwrap_or(0.0)))
    };
    let stream = device.build_output_stream(config, fill, drop, None)?;
    stream.play()?;
    std::thread::sleep(length + TAIL);
    Ok(())
}
