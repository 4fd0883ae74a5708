//! A browser lends no font files, but it will draw a letter with them.

use wasm_bindgen::prelude::*;

use crate::platform::system::fonts::{DrawnLetter, Stroke};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Returns how far the letter advances, and then the coverage of each pixel.
    #[wasm_bindgen(js_name = drawLetter)]
    fn draw(letter: &str, font: &str, side: usize, baseline: f32) -> Vec<f32>;
}

/// `size` is the font's em in pixels.
pub(crate) fn draw_letter(letter: &str, size: f32, stroke: Stroke) -> Option<DrawnLetter> {
    let (side, baseline) = ((1.5 * size).ceil() as usize, (1.1 * size).round());
    let drawn = draw(letter, &format!("{} {size}px sans-serif", stroke.weight()), side, baseline);
    let (&advance, coverage) = drawn.split_first()?;
    Some(DrawnLetter {
        advance,
        side,
        baseline,
        coverage: coverage.iter().map(|&share| share as u8).collect(),
    })
}
