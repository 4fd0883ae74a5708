//! CSV and TSV: a game in each row, with its moves in one column and its names in others.

mod layout;
mod rows;

pub(super) use layout::Layout;
pub(super) use rows::Table;
