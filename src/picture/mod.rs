//! Pictures of a game to share. They are drawn by the processor, and need no display.

// A file uses only those listed above it.
mod canvas;
mod signs;

mod sheet;

mod animation;
mod svg;

#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use canvas::Rgb;
use sheet::Sheet;
pub(crate) use sheet::{Look, SIZE};
pub(crate) use signs::Signs;
pub(crate) use svg::{Print, escaped};

use crate::board::{ByColor, Position, Square};
use crate::game::{Game, GameResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The board after the last move.
    Position,
    /// Shows each disc in the colour in which it was played, with its move's number, as books print games.
    Diagram,
    /// A frame for the start, and one for each move.
    Animation,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Position, Kind::Diagram, Kind::Animation];

    /// What a file's name stands for, unless a position is asked for.
    pub fn for_path(path: &Path) -> Option<Kind> {
        let extension = path.extension()?;
        [Kind::Diagram, Kind::Animation]
            .into_iter()
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Kind::Position | Kind::Diagram => "png",
            Kind::Animation => "gif",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    kind: Kind,
    look: Look,
    names: ByColor<String>,
    start: Position,
    moves: Vec<Square>,
    /// The result, if the game ends with the moves that are shown.
    result: Option<GameResult>,
    /// An animation has none.
    signs: Signs,
}

impl Picture {
    /// Makes a picture of the game's current line, or of its first `until` moves.
    pub fn new(kind: Kind, game: &Game, until: Option<usize>, look: Look) -> Picture {
        let moves: Vec<_> = game.moves().take(until.unwrap_or(usize::MAX)).collect();
        let result = game.result_at(game.end()).filter(|_| moves.len() == game.moves().count());
        let last = game.line().nth(moves.len()).filter(|_| kind != Kind::Animation);
        let signs = last.map(|node| game.drawing(node).into()).unwrap_or_default();
        Picture {
            kind,
            look,
            names: game.info().names.clone(),
            start: game.start().settled(),
            moves,
            result,
            signs,
        }
    }

    /// Puts other signs in place of the game's own drawing.
    pub fn with_signs(self, signs: Signs) -> Picture {
        Picture { signs, ..self }
    }

    /// The picture as a diagram for print. An animation gives its last frame.
    pub fn svg(&self, print: Print) -> String {
        self.sheet(self.moves.len()).svg(print)
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The board after this many moves.
    fn sheet(&self, count: usize) -> Sheet<'_> {
        let (mut position, mut numbered) = (self.start, Vec::new());
        for &square in &self.moves[..count] {
            numbered.push((square, position.side_to_move()));
            position = position.advance(square);
        }
        let is_diagram = self.kind == Kind::Diagram;
        Sheet {
            look: self.look,
            signs: &self.signs,
            names: &self.names,
            position,
            discs: if is_diagram { self.start } else { position },
            last_move: numbered.last().map(|&(square, _)| square).filter(|_| !is_diagram),
            numbered: if is_diagram { numbered } else { Vec::new() },
            result: self.result.filter(|_| count == self.moves.len()),
        }
    }

    /// Red, green and blue of each pixel, row by row. An animation gives its last frame.
    pub fn pixels(&self) -> Vec<Rgb> {
        self.sheet(self.moves.len()).draw()
    }

    /// The bytes of its file.
    pub fn encode(&self) -> Vec<u8> {
        match self.kind {
            Kind::Position | Kind::Diagram => png(&self.pixels()).expect("memory takes any PNG"),
            Kind::Animation => {
                let frames = (0..self.moves.len() + 1).map(|count| self.sheet(count).draw());
                animation::gif(frames, self.look).expect("memory takes any GIF")
            }
        }
    }
}

fn png(pixels: &[Rgb]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, SIZE[0].into(), SIZE[1].into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}
