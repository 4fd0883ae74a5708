//! A diagram for print: lines and discs on white paper.

use std::fmt::{self, Write};

use super::sheet::Sheet;
use super::signs::arrow_outline;
use crate::board::{Color, Square};
use crate::format::one_line;
use crate::words::Phrase;

const CELL: f32 = 40.0;
/// The room for the coordinates, and that for the caption below the board.
const MARGIN: f32 = 20.0;
const CAPTION: f32 = 46.0;
const LONGEST_NAME: usize = 18;

/// How a diagram is printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Print {
    /// Whether it uses no ink but black.
    pub is_mono: bool,
    /// Whether the players and the state of the game stand below the board.
    pub has_caption: bool,
}

/// Anyone's text, as it may stand in SVG or HTML.
pub(crate) fn escaped(text: &str) -> String {
    let text = one_line(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    html_escape::encode_quoted_attribute(&text).into_owned()
}

fn ink(side: Color) -> &'static str {
    if side == Color::Black { "#000" } else { "#fff" }
}

fn text(out: &mut String, [x, y]: [f32; 2], size: f32, fill: &str, text: &str) -> fmt::Result {
    // Not every program that reads SVG centres text vertically, so the baseline is placed by hand.
    let (y, text) = (y + 0.36 * size, escaped(text));
    writeln!(out, r#"<text x="{x}" y="{y:.1}" font-size="{size}" fill="{fill}">{text}</text>"#)
}

fn disc(out: &mut String, [x, y]: [f32; 2], radius: f32, side: Color) -> fmt::Result {
    writeln!(
        out,
        r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}" stroke="#000" stroke-width="1.3"/>"##,
        ink(side)
    )
}

impl Sheet<'_> {
    pub fn svg(&self, print: Print) -> String {
        let mut out = String::new();
        self.write_svg(&mut out, print).expect("a string takes any text");
        out
    }

    fn middle(&self, line: u8) -> f32 {
        MARGIN + CELL * (f32::from(if self.look.is_turned { 7 - line } else { line }) + 0.5)
    }

    fn point(&self, square: Square) -> [f32; 2] {
        [square.column(), square.row()].map(|line| self.middle(line))
    }

    fn write_svg(&self, out: &mut String, Print { is_mono, has_caption }: Print) -> fmt::Result {
        let (side, width) = (8.0 * CELL, MARGIN + 8.0 * CELL + 4.0);
        let height = width + if has_caption { CAPTION } else { 0.0 };
        let (felt, accent) = if is_mono { ("#fff", "#000") } else { ("#9fd0ae", "#c2410c") };
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" font-family="sans-serif" text-anchor="middle" role="img">"#
        )?;
        writeln!(out, "<title>{}</title>", escaped(&self.state().to_string()))?;
        writeln!(out, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##)?;
        writeln!(
            out,
            r##"<rect x="{MARGIN}" y="{MARGIN}" width="{side}" height="{side}" fill="{felt}" stroke="#000" stroke-width="2"/>"##
        )?;
        for line in 0..8 {
            let at = MARGIN + CELL * f32::from(line);
            writeln!(
                out,
                r##"<path d="M{at} {MARGIN}v{side}M{MARGIN} {at}h{side}" stroke="#000" stroke-width="0.7"/>"##
            )?;
            text(out, [self.middle(line), 8.0], 14.0, "#000", &char::from(b'a' + line).to_string())?;
            text(out, [9.0, self.middle(line)], 14.0, "#000", &char::from(b'1' + line).to_string())?;
        }
        for square in Square::all() {
            self.discs.disc_at(square).map_or(Ok(()), |side| disc(out, self.point(square), 17.0, side))?;
        }
        for (discs, radius, size) in [(&self.numbered, 17.0, 19.0), (&self.signs.line, 11.0, 14.0)] {
            for (number, &(square, side)) in (1..).zip(discs) {
                disc(out, self.point(square), radius, side)?;
                text(out, self.point(square), size, ink(!side), &u32::to_string(&number))?;
            }
        }
        self.write_signs(out, accent)?;
        if has_caption {
            self.write_caption(out, width)?;
        }
        writeln!(out, "</svg>")
    }

    fn write_signs(&self, out: &mut String, accent: &str) -> fmt::Result {
        let outline = format!(r#"fill="none" stroke="{accent}" stroke-width="2.5""#);
        for [x, y] in self.signs.framed.map(|square| self.point(square)) {
            writeln!(out, r#"<rect x="{}" y="{}" width="37" height="37" {outline}/>"#, x - 18.5, y - 18.5)?;
        }
        if let Some([x, y]) = self.signs.ring.map(|square| self.point(square)) {
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="14" {outline} stroke-dasharray="5 3"/>"#)?;
        }
        if let Some((square, side)) = self.marked_last_move() {
            let [x, y] = self.point(square);
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="3.5" fill="{}"/>"#, ink(!side))?;
        }
        for &[from, to] in &self.signs.arrows {
            let points =
                arrow_outline(self.point(from), self.point(to), CELL).map(|[x, y]| format!("{x:.1},{y:.1}"));
            writeln!(
                out,
                r##"<polygon points="{}" fill="{accent}" stroke="#fff" stroke-width="1.2"/>"##,
                points.join(" ")
            )?;
        }
        for (square, label) in &self.signs.labels {
            let size = if label.chars().count() > 2 { 13.0 } else { 21.0 };
            text(
                out,
                self.point(*square),
                size,
                ink(self.shown_disc(*square).map_or(Color::Black, |side| !side)),
                label,
            )?;
        }
        Ok(())
    }

    fn write_caption(&self, out: &mut String, width: f32) -> fmt::Result {
        for (side, x) in [(Color::Black, MARGIN + 2.0 * CELL), (Color::White, MARGIN + 6.0 * CELL)] {
            let name = Some(one_line(self.names[side].trim()))
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| side.phrase().to_string());
            let cut: String = name
                .chars()
                .take(LONGEST_NAME)
                .chain((name.chars().count() > LONGEST_NAME).then_some('…'))
                .collect();
            disc(out, [x - 68.0, width + 12.0], 10.5, side)?;
            text(
                out,
                [x - 68.0, width + 12.0],
                12.0,
                ink(!side),
                &self.position.discs(side).len().to_string(),
            )?;
            // Wide letters are set smaller, so that the names do not run into each other.
            let room = cut.chars().map(|letter| if letter < '\u{2e80}' { 0.6 } else { 1.0 }).sum::<f32>();
            writeln!(out, r#"<g text-anchor="start">"#)?;
            text(out, [x - 53.0, width + 12.0], (130.0 / room).min(13.0).round(), "#000", &cut)?;
            writeln!(out, "</g>")?;
        }
        text(out, [MARGIN + 4.0 * CELL, width + 35.0], 13.0, "#000", &self.state().to_string())
    }
}
