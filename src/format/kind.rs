use std::path::Path;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own: one game with everything in it.
    Save,
    /// The moves alone, one game a line.
    Transcript,
    /// The format of GGS and NBoard.
    Ggf,
    /// The Smart Game Format, with variations and comments.
    Sgf,
    /// Othello PGN, with variations and comments.
    Pgn,
}

impl Format {
    pub(crate) const ALL: [Format; 5] =
        [Format::Save, Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn];

    /// The format that a file name's extension stands for, in any letter case.
    pub fn for_path(path: &Path) -> Option<Format> {
        Format::ALL.into_iter().find(|format| {
            path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension()))
        })
    }

    /// `reversi`, `txt`, `ggf`, `sgf` or `pgn`.
    pub fn extension(self) -> &'static str {
        match self {
            Format::Save => "reversi",
            Format::Transcript => "txt",
            Format::Ggf => "ggf",
            Format::Sgf => "sgf",
            Format::Pgn => "pgn",
        }
    }
}

/// Whether a file's name ends in this extension, in any letter case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension))
}
