//! Plays through PulseAudio's protocol, which PipeWire speaks too. It needs no library of the system's.

use std::error::Error;
use std::io::{Cursor, Read};
use std::sync::Mutex;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError};

const RATE: u32 = 48_000;
/// A twentieth of a second. Left to itself, the server may be two seconds late.
const BUFFER_BYTES: u32 = RATE * 4 / 20;

/// A connection keeps a thread for as long as its server lasts, so all sounds share one.
static CONNECTION: Mutex<Option<Client>> = Mutex::new(None);

/// Returns when the sound has ended. `samples` is given the rate.
pub(super) fn play(samples: impl FnOnce(u32) -> Vec<f32>) -> Result<(), Box<dyn Error>> {
    let client = match &mut *CONNECTION.lock()? {
        Some(client) => client.clone(),
        none => none.insert(Client::from_env(c"Reversi")?).clone(),
    };
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let mut bytes = Cursor::new(samples(RATE).into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>());
    let source = (move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0)).as_playback_source();
    let played = pollster::block_on(async {
        client.create_playback_stream(parameters, source).await?.play_all().await
    });
    if matches!(played, Err(ClientError::Disconnected)) {
        *CONNECTION.lock()? = None;
    }
    Ok(played?)
}
