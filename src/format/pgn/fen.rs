//! Edax's FEN: row 8 first, `p` for Black, `P` for White, digits for empty squares, then `b` or `w`.

use crate::board::{ByColor, Position, Square};
use crate::format::error::{Fault, OtherGame};

pub(super) fn parse(fen: &str) -> Result<Position, Fault> {
    let mut fields = fen.split_whitespace();
    let mut cells = String::new();
    for letter in fields.next().unwrap_or_default().rsplit('/').flat_map(str::chars).take(200) {
        match letter {
            'p' => cells.push('X'),
            'P' => cells.push('O'),
            '1'..='8' => cells += &"-".repeat(letter as usize - '0' as usize),
            _ if "kqrbn".contains(letter.to_ascii_lowercase()) => {
                return Err(Fault::OtherGame(OtherGame::Chess));
            }
            _ => cells.push(letter),
        }
    }
    Ok(format!("{cells} {}", fields.next().unwrap_or_default()).parse()?)
}

pub(super) fn write(position: Position) -> String {
    let rows = (0..8).rev().map(|row| {
        let discs = Square::all().filter(|square| square.row() == row).map(|square| position.disc_at(square));
        let cells: String =
            discs.map(|disc| disc.map_or('-', |color| ByColor { black: 'p', white: 'P' }[color])).collect();
        (1..=8).rev().fold(cells, |cells, run| cells.replace(&"-".repeat(run), &run.to_string()))
    });
    format!(
        "{} {} - - 0 1",
        rows.collect::<Vec<_>>().join("/"),
        position.side_to_move().initial().to_ascii_lowercase()
    )
}
