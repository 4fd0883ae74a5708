//! Plays through PulseAudio's protocol, which PipeWire speaks too. It needs no library of the system's.

use std::io::{self, Cursor, Read};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError, PlaybackStream};

const RATE: u32 = 48_000;
/// A twentieth of a second. Left to itself, the server may be two seconds late.
const BUFFER_BYTES: u32 = RATE * 4 / 20;
/// A server insists on a cookie of this length, even when it lets the client in as the same user. PipeWire writes
/// no file with one.
const COOKIE_BYTES: usize = 256;

#[derive(Default)]
pub(super) struct Output {
    /// A connection keeps a thread for as long as its server lasts, so all sounds share one.
    client: Option<Client>,
}

impl Output {
    /// Returns the stream, and the length of the sound. `samples` is given the rate.
    pub fn start(
        &mut self,
        samples: impl Fn(u32) -> Vec<f32>,
    ) -> Result<(PlaybackStream, Duration), ClientError> {
        let samples = samples(RATE);
        let stream = match self.client.as_ref().map(|client| play(client, &samples)) {
            // The server is there, and has no device just now.
            Some(Err(error @ ClientError::ServerError(_))) => Err(error),
            Some(Ok(stream)) => Ok(stream),
            // There is no connection yet, or the server has been restarted.
            None | Some(Err(_)) => play(self.client.insert(connect()?), &samples),
        };
        Ok((stream?, Duration::from_secs_f64(samples.len() as f64 / f64::from(RATE))))
    }
}

fn connect() -> Result<Client, ClientError> {
    let socket =
        UnixStream::connect(pulseaudio::socket_path_from_env().ok_or(ClientError::ServerUnavailable)?)?;
    let mut cookie =
        pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
    cookie.resize(COOKIE_BYTES, 0);
    Client::new_unix(c"Reversi", socket, Some(cookie))
}

fn play(client: &Client, samples: &[f32]) -> Result<PlaybackStream, ClientError> {
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    // The server plays only once its buffer is full, so silence follows the sound.
    let sound: Vec<_> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let mut bytes = Cursor::new(sound).chain(io::repeat(0));
    let source = (move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0)).as_playback_source();
    pollster::block_on(client.create_playback_stream(parameters, source))
}
