//! Smooth rectangles, circles and text on an image in memory.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, Point, PxScaleFont, ScaleFont, point};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use crate::platform::system::draw_letter;
use crate::platform::system::fonts::{DrawnLetter, Stroke, system_face};

pub(crate) type Rgb = [u8; 3];

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(notosans::BOLD_TTF).expect("the embedded font is valid"));

/// The height of a digit, as a share of the size of the text.
const DIGIT_HEIGHT: f32 = 0.524;

pub(super) struct Canvas(Pixmap);

pub(super) fn blend(under: Rgb, over: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|it| (f32::from(under[it]) * (1.0 - share) + f32::from(over[it]) * share).round() as u8)
}

/// The embedded font if it has the letter, or else one of the system's.
fn font_for(letter: char) -> Option<FontRef<'static>> {
    if FONT.glyph_id(letter).0 != 0 {
        return Some(FONT.clone());
    }
    system_face(letter, Stroke::Bold)?.outlines(Stroke::Bold)
}

enum Letter {
    Outline(Box<PxScaleFont<FontRef<'static>>>, GlyphId),
    Drawn(DrawnLetter),
}

impl Letter {
    /// Every font is scaled to the same em. Returns `None` if nothing can draw the letter.
    fn of(letter: char, size: f32) -> Option<Letter> {
        let lines_an_em = |font: &FontRef| font.height_unscaled() / font.units_per_em().unwrap_or(1000.0);
        let em = size / lines_an_em(&FONT);
        let Some(font) = font_for(letter) else {
            return draw_letter(&letter.to_string(), em, Stroke::Bold).map(Letter::Drawn);
        };
        let (id, scale) = (font.glyph_id(letter), size * (lines_an_em(&font) / lines_an_em(&FONT)));
        Some(Letter::Outline(font.into_scaled(scale).into(), id))
    }

    fn advance(&self) -> f32 {
        match self {
            Letter::Outline(font, id) => font.h_advance(*id),
            Letter::Drawn(drawn) => drawn.advance,
        }
    }
}

/// A letter that cannot be drawn becomes the font's box.
fn letters(text: &str, size: f32) -> impl Iterator<Item = Letter> {
    text.chars().map(move |letter| {
        Letter::of(letter, size)
            .unwrap_or_else(|| Letter::Outline(FONT.clone().into_scaled(size).into(), GlyphId(0)))
    })
}

pub(super) fn can_write(text: &str) -> bool {
    text.chars().all(|letter| !letter.is_control() && Letter::of(letter, 1.0).is_some())
}

pub(super) fn text_width(text: &str, size: f32) -> f32 {
    letters(text, size).map(|letter| letter.advance()).sum()
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, u8::MAX));
    paint
}

impl Canvas {
    pub fn new([width, height]: [u16; 2], [red, green, blue]: Rgb) -> Canvas {
        let mut pixmap = Pixmap::new(width.into(), height.into()).expect("it has a size");
        pixmap.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        Canvas(pixmap)
    }

    pub fn rectangle(&mut self, [left, top]: [f32; 2], [width, height]: [f32; 2], color: Rgb) {
        let rect = Rect::from_xywh(left, top, width, height).expect("it has a size");
        self.0.fill_rect(rect, &Paint { anti_alias: false, ..paint(color) }, Transform::identity(), None);
    }

    pub fn circle(&mut self, [x, y]: [f32; 2], radius: f32, color: Rgb) {
        let path = PathBuilder::from_circle(x, y, radius).expect("it has a size");
        self.0.fill_path(&path, &paint(color), FillRule::Winding, Transform::identity(), None);
    }

    /// `edge` is the outline's colour and width.
    pub fn polygon(&mut self, corners: &[[f32; 2]], fill: Option<Rgb>, (edge, width): (Rgb, f32)) {
        let mut path = PathBuilder::new();
        path.move_to(corners[0][0], corners[0][1]);
        corners[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
        path.close();
        let Some(path) = path.finish() else { return };
        if let Some(color) = fill {
            self.0.fill_path(&path, &paint(color), FillRule::Winding, Transform::identity(), None);
        }
        let stroke = tiny_skia::Stroke { width, ..Default::default() };
        self.0.stroke_path(&path, &paint(edge), &stroke, Transform::identity(), None);
    }

    /// Draws one line of text, centred on a point.
    pub fn text(&mut self, [x, y]: [f32; 2], size: f32, color: Rgb, text: &str) {
        let width = self.0.width() as usize;
        let (pixels, _) = self.0.data_mut().as_chunks_mut::<4>();
        let mut pen = point(x - text_width(text, size) / 2.0, (y + DIGIT_HEIGHT * size / 2.0).round());
        let mut cover = |corner: Point, across: usize, down: usize, coverage: f32| {
            let index = (corner.y as usize + down) * width + corner.x as usize + across;
            if let Some([pixel @ .., _]) = pixels.get_mut(index) {
                *pixel = blend(*pixel, color, coverage.min(1.0));
            }
        };
        for letter in letters(text, size) {
            match &letter {
                Letter::Outline(font, id) => {
                    if let Some(outline) = font.outline_glyph(id.with_scale_and_position(font.scale, pen)) {
                        let corner = outline.px_bounds().min;
                        outline.draw(|across, down, coverage| {
                            cover(corner, across as usize, down as usize, coverage)
                        });
                    }
                }
                Letter::Drawn(DrawnLetter { side, baseline, coverage, .. }) => {
                    for (index, &share) in coverage.iter().enumerate() {
                        cover(
                            point(pen.x, pen.y - baseline),
                            index % side,
                            index / side,
                            f32::from(share) / 255.0,
                        );
                    }
                }
            }
            pen.x += letter.advance();
        }
    }

    pub fn into_pixels(self) -> Vec<Rgb> {
        self.0.data().as_chunks::<4>().0.iter().map(|&[pixel @ .., _]| pixel).collect()
    }
}
