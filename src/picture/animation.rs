//! A GIF of frames that differ in a few discs.

use std::collections::HashMap;

use super::canvas::{Rgb, blend};
use super::sheet::{Look, SIZE};

/// How long each move is shown, in hundredths of a second. The end is held before it starts again.
const MOVE_TIME: u16 = 80;
const END_TIME: u16 = 400;

/// The number of anti-aliasing steps for each pair of colours. The whole palette must fit in a byte.
const SHADES: u8 = 24;

/// The index of a pixel that stays as it was.
const UNCHANGED: u8 = u8::MAX;

/// One palette serves every frame, so nothing flickers, and each frame holds only what has changed.
pub(super) fn gif(
    frames: impl ExactSizeIterator<Item = Vec<Rgb>>,
    look: Look,
) -> Result<Vec<u8>, gif::EncodingError> {
    let shades =
        |(from, to)| (0..=SHADES).map(move |step| blend(from, to, f32::from(step) / f32::from(SHADES)));
    let palette: Vec<_> = look.blended_pairs().into_iter().flat_map(shades).collect();
    let mut table = [[0; 3]; 256];
    table[..palette.len()].copy_from_slice(&palette);

    let ([width, height], count) = (SIZE, frames.len());
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, table.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let (mut indices, mut previous) = (HashMap::new(), Vec::new());
    for (number, pixels) in (1..).zip(frames) {
        let index = |(at, &color): (usize, &Rgb)| match previous.get(at) {
            Some(&before) if before == color => UNCHANGED,
            _ => *indices.entry(color).or_insert_with(|| nearest(&palette, color)),
        };
        encoder.write_frame(&gif::Frame {
            width,
            height,
            buffer: pixels.iter().enumerate().map(index).collect(),
            delay: if number == count { END_TIME } else { MOVE_TIME },
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..Default::default()
        })?;
        previous = pixels;
    }
    encoder.into_inner()
}

fn nearest(palette: &[Rgb], color: Rgb) -> u8 {
    let distance =
        |other: &Rgb| (0..3).map(|it| u32::from(other[it].abs_diff(color[it])).pow(2)).sum::<u32>();
    (0..UNCHANGED).zip(palette).min_by_key(|(_, other)| distance(other)).map_or(0, |(index, _)| index)
}
