//! The ideas that players think in. Every reason is an instance of one.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::words::{Message, Phrase, message};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, Encode, Decode,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Concept {
    Corner,
    XSquare,
    CSquare,
    Mobility,
    QuietMove,
    Wall,
    Tempo,
    Access,
    Diagonal,
    Parity,
    Wedge,
    UnbalancedEdge,
    StonerTrap,
    Swindle,
    StableDiscs,
    Counting,
    /// Losing every disc. It has no lesson and no puzzles.
    WipeOut,
}

impl Concept {
    /// The concepts that have a lesson and puzzles.
    pub const ALL: [Concept; 16] = {
        use Concept::*;
        [
            Corner,
            XSquare,
            CSquare,
            Mobility,
            QuietMove,
            Wall,
            Tempo,
            Access,
            Diagonal,
            Parity,
            Wedge,
            UnbalancedEdge,
            StonerTrap,
            Swindle,
            StableDiscs,
            Counting,
        ]
    };

    pub fn named(name: &str) -> Option<Concept> {
        Concept::ALL.into_iter().find(|concept| concept.name() == name)
    }

    /// What JSON and the files of words call it. Scripts depend on these.
    pub fn name(self) -> &'static str {
        match self {
            Concept::Corner => "corner",
            Concept::XSquare => "x-square",
            Concept::CSquare => "c-square",
            Concept::Mobility => "mobility",
            Concept::QuietMove => "quiet-move",
            Concept::Wall => "wall",
            Concept::Tempo => "tempo",
            Concept::Access => "access",
            Concept::Diagonal => "diagonal",
            Concept::Parity => "parity",
            Concept::Wedge => "wedge",
            Concept::UnbalancedEdge => "unbalanced-edge",
            Concept::StonerTrap => "stoner-trap",
            Concept::Swindle => "swindle",
            Concept::StableDiscs => "stable-discs",
            Concept::Counting => "counting",
            Concept::WipeOut => "wipe-out",
        }
    }

    /// The idea in general, for someone who has never met it.
    pub fn idea(self) -> Message {
        message!("concept-idea", concept = self.name())
    }

    pub fn is_about_corners(self) -> bool {
        matches!(self, Concept::Corner | Concept::XSquare | Concept::CSquare)
    }

    /// Ranges from 1 for what a beginner learns first to 3 for what only a strong player looks for.
    pub fn difficulty(self) -> u8 {
        use Concept::*;
        match self {
            Corner | XSquare | CSquare | WipeOut => 1,
            Mobility | QuietMove | Wall | Wedge | StableDiscs => 2,
            Tempo | Access | Diagonal | Parity | UnbalancedEdge | StonerTrap | Swindle | Counting => 3,
        }
    }
}

impl Phrase for Concept {
    fn phrase(&self) -> Message {
        message!("concept", concept = self.name())
    }
}

/// The concepts that a player has met, and so can be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct KnownConcepts(u32);

impl KnownConcepts {
    pub const ALL: KnownConcepts = KnownConcepts(u32::MAX);

    /// These and the easiest concepts, which need no lesson.
    pub fn with(concepts: impl Iterator<Item = Concept>) -> KnownConcepts {
        KnownConcepts(concepts.fold(0, |known, concept| known | 1 << concept as u32))
    }

    pub fn contains(self, concept: Concept) -> bool {
        concept.difficulty() == 1 || self.0 & 1 << concept as u32 != 0
    }
}
