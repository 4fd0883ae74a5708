//! What an import reports.

use bincode::{Decode, Encode};

use crate::platform::system::FileError;
use crate::words::{Message, Phrase, message};

/// What an import has done. Only the games that have been written count as added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, Encode, Decode)]
pub(crate) struct Imported {
    pub added: usize,
    pub duplicates: usize,
    /// Games, lines that look like games, and files that cannot be read.
    pub refused: usize,
    /// The games of the player whose name was given, new or not.
    pub mine: usize,
    /// Files in a folder that hold no games.
    pub skipped: usize,
    pub stopped: bool,
}

pub(crate) trait ImportWatcher {
    /// Reports the share of the bytes that has been read, and returns whether to go on.
    fn progress(&mut self, share: f64, so_far: Imported) -> bool;

    /// Something has been refused or skipped, or was read with a doubt.
    fn remark(&mut self, remark: FileError);
}

impl Phrase for Imported {
    fn phrase(&self) -> Message {
        let number = |count: usize| crate::words::Grouped(count as u64);
        let Imported { added, duplicates, refused, mine, skipped, stopped } = *self;
        message!("import-added", count = added, all = number(added))
            .then(
                (duplicates > 0)
                    .then(|| message!("import-duplicates", count = duplicates, all = number(duplicates))),
            )
            .then((refused > 0).then(|| message!("import-refused", all = number(refused))))
            .then((skipped > 0).then(|| message!("import-skipped", count = skipped)))
            .then((mine > 0).then(|| message!("import-mine", count = mine, all = number(mine))))
            .then(stopped.then(|| message!("import-stopped")))
    }
}
