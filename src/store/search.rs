use crate::game::GameInfo;

/// What a player has typed to find games: every word must be there, in any letter case.
pub(crate) struct Search(Vec<String>);

impl Search {
    pub fn new(query: &str) -> Search {
        Search(query.to_lowercase().split_whitespace().map(str::to_owned).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the players, the event and the date hold the words between them.
    pub fn finds(&self, info: &GameInfo) -> bool {
        self.finds_in(&[&info.names.black, &info.names.white, &info.event, &info.date])
    }

    pub fn finds_in(&self, texts: &[&str]) -> bool {
        self.is_empty() || {
            let text = texts.join("\n").to_lowercase();
            self.0.iter().all(|word| text.contains(word))
        }
    }
}
