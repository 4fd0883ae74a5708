//! An opened file, with what it takes to search its games.

use crate::board::ByColor;
use crate::format::Document;
use crate::player::Seat;

#[derive(Debug)]
pub(crate) struct Library {
    /// For messages.
    pub name: String,
    pub document: Document,
    /// The players that the command line names, for whichever of its games is chosen.
    pub seats: ByColor<Option<Seat>>,
    /// For each game, its players, event and date in lower case.
    haystacks: Vec<String>,
}

impl Library {
    pub fn new(name: String, document: Document) -> Library {
        let haystack = |index| {
            let (info, _) = document.heading(index)?;
            Some(
                format!("{}\n{}\n{}\n{}", info.names.black, info.names.white, info.event, info.date)
                    .to_lowercase(),
            )
        };
        Library {
            name,
            seats: ByColor::default(),
            haystacks: (0..document.game_count()).map(|index| haystack(index).unwrap_or_default()).collect(),
            document,
        }
    }

    pub fn played_by(self, seats: ByColor<Option<Seat>>) -> Library {
        Library { seats, ..self }
    }

    /// The games whose players, event or date hold every word of the query.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = query.to_lowercase();
        let words: Vec<_> = query.split_whitespace().collect();
        (0..self.haystacks.len())
            .filter(|&index| words.iter().all(|word| self.haystacks[index].contains(word)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_must_match_a_player_the_event_or_the_year() {
        let game = |black, event, year| {
            format!("[Event \"{event}\"]\n[Date \"{year}\"]\n[Black \"{black}\"]\n1. f5 *\n")
        };
        let text = [game("Éasy", "Spring", 2024), game("Hard", "Spring", 2025), game("Éasy", "Autumn", 2025)]
            .concat();
        let library = Library::new(String::new(), crate::format::read(text.as_bytes()).unwrap());
        assert_eq!(library.search(""), [0, 1, 2]);
        assert_eq!(library.search("éASY"), [0, 2]);
        assert_eq!(library.search("2025 spring"), [1]);
        assert_eq!(library.search("winter"), [0; 0]);
    }
}
