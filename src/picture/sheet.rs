//! What is on one picture, and where: the board, and below it the players and the state of the game.

use super::canvas::{Canvas, Rgb, can_write, text_width};
use super::signs::{Signs, arrow_outline};
use crate::board::{ByColor, Color, Position, Square};
use crate::game::GameResult;
use crate::words::{Message, Phrase, message};

/// Width and height, in pixels.
pub(crate) const SIZE: [u16; 2] = [640, 704];
pub(super) const CELL: f32 = 72.0;
pub(super) const FRAME: f32 = 32.0;

pub(super) const DISCS: ByColor<Rgb> = ByColor { black: [0x15, 0x17, 0x1a], white: [0xf4, 0xf1, 0xea] };
pub(super) const LAST_MOVE: Rgb = [0xd9, 0x59, 0x0f];
const SIGN: Rgb = [0xff, 0xc8, 0x3d];
const FAINT: Rgb = [0xa3, 0xab, 0xb5];

const NAME_SIZE: f32 = 26.0;
const NAME_ROOM: f32 = 226.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub frame: Rgb,
    pub felt: Rgb,
    pub grid: Rgb,
    /// Whether h8 is at the top left.
    pub is_turned: bool,
}

pub(super) struct Sheet<'a> {
    pub look: Look,
    pub names: &'a ByColor<String>,
    /// The one whose discs are counted.
    pub position: Position,
    /// The one whose discs are drawn.
    pub discs: Position,
    /// Discs that are drawn with the numbers 1, 2 and so on.
    pub numbered: Vec<(Square, Color)>,
    pub last_move: Option<Square>,
    pub result: Option<GameResult>,
    pub signs: &'a Signs,
}

impl Look {
    pub const FELT: Look = Look {
        frame: [0x25, 0x2a, 0x30],
        felt: [0x2a, 0x7f, 0x58],
        grid: [0x17, 0x50, 0x3a],
        is_turned: false,
    };

    /// Colours that meet at a smoothed edge.
    pub(super) fn blended_pairs(self) -> Vec<(Rgb, Rgb)> {
        let ByColor { black, white } = DISCS;
        let on_frame = [black, white, FAINT].map(|ink| (self.frame, ink));
        let on_felt = [black, white, self.grid].map(|ink| (self.felt, ink));
        [&on_frame[..], &on_felt, &[(black, white), (black, LAST_MOVE), (white, LAST_MOVE)]].concat()
    }

    /// The middle of a column or a row, in pixels.
    fn middle(self, line: u8) -> f32 {
        FRAME + CELL * (f32::from(if self.is_turned { 7 - line } else { line }) + 0.5)
    }

    fn centre(self, square: Square) -> [f32; 2] {
        [square.column(), square.row()].map(|line| self.middle(line))
    }
}

impl Sheet<'_> {
    pub fn draw(&self) -> Vec<Rgb> {
        let (mut canvas, look) = (Canvas::new(SIZE, self.look.frame), self.look);
        self.board(&mut canvas);
        let plain = Square::all().filter_map(|square| Some((square, self.discs.disc_at(square)?)));
        for (square, side) in plain.chain(self.numbered.iter().copied()) {
            canvas.circle(look.centre(square), 0.43 * CELL, DISCS[side]);
        }
        for (number, &(square, side)) in (1..).zip(&self.numbered) {
            canvas.text(look.centre(square), 0.56 * CELL, DISCS[!side], &u32::to_string(&number));
        }
        if let Some((square, _)) = self.marked_last_move() {
            canvas.circle(look.centre(square), 0.1 * CELL, LAST_MOVE);
        }
        self.signs(&mut canvas);
        self.caption(&mut canvas);
        canvas.into_pixels()
    }

    /// The last move with its side, unless a label stands on it.
    pub fn marked_last_move(&self) -> Option<(Square, Color)> {
        let square =
            self.last_move.filter(|&last| self.signs.labels.iter().all(|&(square, _)| square != last))?;
        Some((square, self.discs.disc_at(square)?))
    }

    pub fn shown_disc(&self, square: Square) -> Option<Color> {
        let mut later = self.numbered.iter().chain(&self.signs.line);
        later.find(|&&(at, _)| at == square).map(|&(_, side)| side).or(self.discs.disc_at(square))
    }

    /// The result, or whose turn it is.
    pub fn state(&self) -> Message {
        self.result.map_or_else(
            || message!("to-move", side = self.position.side_to_move()),
            |result| result.phrase(),
        )
    }

    fn signs(&self, canvas: &mut Canvas) {
        let centre = |square| self.look.centre(square);
        for [x, y] in self.signs.framed.map(centre) {
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
            canvas.polygon(
                &corners.map(|[right, down]| [x + 0.46 * CELL * right, y + 0.46 * CELL * down]),
                None,
                (SIGN, 4.0),
            );
        }
        if let Some(square) = self.signs.ring {
            canvas.circle(centre(square), 0.36 * CELL, DISCS.white);
            canvas.circle(centre(square), 0.3 * CELL, self.look.felt);
        }
        for (number, &(square, side)) in (1..).zip(&self.signs.line) {
            canvas.circle(centre(square), 0.27 * CELL, DISCS[side]);
            canvas.text(centre(square), 0.42 * CELL, DISCS[!side], &u32::to_string(&number));
        }
        for &[from, to] in &self.signs.arrows {
            canvas.polygon(&arrow_outline(centre(from), centre(to), CELL), Some(SIGN), (DISCS.black, 1.5));
        }
        for (square, label) in &self.signs.labels {
            let size = CELL * if label.chars().count() > 2 { 0.4 } else { 0.6 };
            canvas.text(
                centre(*square),
                size,
                DISCS[self.shown_disc(*square).map_or(Color::White, |side| !side)],
                label,
            );
        }
    }

    fn board(&self, canvas: &mut Canvas) {
        let (look, side) = (self.look, 8.0 * CELL);
        canvas.rectangle([FRAME; 2], [side; 2], look.felt);
        for at in (0..=8).map(|line| FRAME + CELL * line as f32 - 1.0) {
            canvas.rectangle([at, FRAME - 1.0], [2.0, side + 2.0], look.grid);
            canvas.rectangle([FRAME - 1.0, at], [side + 2.0, 2.0], look.grid);
        }
        for line in 0..8 {
            let [letter, digit] = [b'a', b'1'].map(|first| char::from(first + line).to_string());
            canvas.text([look.middle(line), FRAME / 2.0 - 2.0], 22.0, FAINT, &letter);
            canvas.text([FRAME / 2.0, look.middle(line)], 22.0, FAINT, &digit);
        }
    }

    fn caption(&self, canvas: &mut Canvas) {
        let (width, y) = (f32::from(SIZE[0]), FRAME + 8.0 * CELL + 36.0);
        for side in Color::BOTH {
            let inwards = |by: f32| if side == Color::Black { FRAME + by } else { width - FRAME - by };
            canvas.circle([inwards(22.0), y], 22.0, FAINT);
            canvas.circle([inwards(22.0), y], 20.5, DISCS[side]);
            canvas.text([inwards(22.0), y], 28.0, DISCS[!side], &self.position.discs(side).len().to_string());
            let name = self.name(side);
            canvas.text(
                [inwards(54.0 + text_width(&name, NAME_SIZE) / 2.0), y],
                NAME_SIZE,
                DISCS.white,
                &name,
            );
        }
        canvas.text([width / 2.0, y + 38.0], 22.0, FAINT, &self.state().to_string());
    }

    /// A player's name, cut to fit. The side stands in for a name that would be a row of boxes.
    pub(super) fn name(&self, side: Color) -> String {
        let name: String = self.names[side].trim().chars().take(100).collect();
        let name = name.as_str();
        if name.is_empty() || !can_write(name) {
            return side.phrase().to_string();
        }
        let fits = |text: &String| text_width(text, NAME_SIZE) <= NAME_ROOM;
        let cuts = name.char_indices().map(|(end, _)| format!("{}…", name[..end].trim_end()));
        Some(name.to_owned()).filter(fits).or_else(|| cuts.take_while(fits).last()).unwrap_or_default()
    }
}
