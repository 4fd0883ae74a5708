//! The square that the mouse or the keyboard points at.

use crate::board::Square;

#[derive(Default)]
pub(crate) struct Pointing {
    pub hovered: Option<Square>,
    /// The keyboard's cursor. It is shown from the first key that moves it until the next click.
    pub cursor: Option<Square>,
    /// A column letter that waits for its digit.
    pub typed_column: Option<u8>,
    /// Where the cursor was last, so that it comes back there.
    parked: Option<Square>,
}

impl Pointing {
    pub fn pointed(&self) -> Option<Square> {
        self.cursor.or(self.hovered)
    }

    pub fn type_column(&mut self, column: u8) {
        self.hide_cursor();
        self.typed_column = Some(column);
    }

    /// A digit after a letter completes a square. Alone, it moves the cursor within its column.
    pub fn type_row(&mut self, row: u8) {
        if let Some(column) = self.typed_column.take().or(self.cursor.map(Square::column)) {
            self.cursor = Square::new(column, row);
        }
    }

    /// The cursor starts on d4, and stops at the edges.
    pub fn nudge(&mut self, columns: i8, rows: i8) {
        let from = self.cursor.or(self.parked).or(Square::new(3, 3));
        (self.cursor, self.typed_column) =
            (from.map(|from| from.offset(columns, rows).unwrap_or(from)), None);
    }

    /// Whether there was anything to hide.
    pub fn hide_cursor(&mut self) -> bool {
        self.parked = self.cursor.or(self.parked);
        self.cursor.take().is_some() | self.typed_column.take().is_some()
    }
}
