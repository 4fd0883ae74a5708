//! The moves in free text that no game took, and which of them deserve a report.

use super::listing::Listing;
use crate::board::Position;
use crate::format::record::legal_prefix;
use crate::format::runs::{CONVINCING, LONGEST_RUN, Run};
use crate::format::unread::{Place, Unread};

#[derive(Default)]
pub(super) struct Leftovers {
    /// The squares mentioned in prose since the last run that was read, each mention with its line.
    mentions: Vec<(usize, Run)>,
    /// The lines that look like a game or like the rest of one.
    suspects: Vec<Suspect>,
}

pub(super) struct Suspect {
    pub line: usize,
    pub run: Run,
    place: Place,
}

impl Leftovers {
    pub fn count(&self) -> usize {
        self.suspects.len()
    }

    pub fn add_aside(&mut self, line: usize, run: Run) {
        self.suspects.push(Suspect { line, run, place: Place::Aside });
    }

    /// `end` is where the game before it has got to.
    pub fn add_mention(&mut self, line: usize, run: Run, end: Option<Position>) {
        if self.mentions.len() == LONGEST_RUN {
            self.weigh_mentions(end);
        }
        self.mentions.push((line, run));
    }

    /// Takes back the last mention, which has turned out to begin a game.
    pub fn retract_mention(&mut self) {
        self.mentions.pop();
    }

    /// Looks for a game among the mentions, or for the rest of the one that stops at `end`.
    pub fn weigh_mentions(&mut self, end: Option<Position>) {
        let mut first = 0;
        while let Some((line, mention)) = self.mentions.get(first) {
            let joined =
                Run::of(self.mentions[first..].iter().flat_map(|(_, run)| &run.moves).copied().collect());
            let continued = end.map_or(0, |end| legal_prefix(end, joined.squares()).0);
            let started = joined.legal_from_the_start();
            let legal = started.max(continued);
            let place =
                if legal >= CONVINCING && legal > mention.len() { Place::Scattered } else { Place::Prose };
            let is_suspect = continued > 0 || started >= 2 || mention.len() >= CONVINCING;
            let mut taken = 0;
            let used = self.mentions[first..].iter().take_while(|(_, run)| {
                taken += run.len();
                taken - run.len() < legal
            });
            let used = used.count().max(1);
            if is_suspect {
                // Whatever follows scattered moves may be more of them, with a slip.
                let run = if place == Place::Scattered || used > 1 { joined } else { mention.clone() };
                self.suspects.push(Suspect { line: *line, run, place });
            }
            first += used;
        }
        self.mentions.clear();
    }

    /// The reports, by line. An aside that only repeats how a game next to it begins gets none.
    pub fn reports(mut self, games: &[Listing]) -> impl Iterator<Item = Unread> {
        self.suspects.sort_by_key(|suspect| suspect.line);
        let is_news = |Suspect { line, run, place }: &Suspect| {
            let next = games.partition_point(|game| game.line <= *line);
            let mut neighbours = games[next.saturating_sub(1)..].iter().take(2);
            *place != Place::Aside || !neighbours.any(|game| game.squares().take(run.len()).eq(run.squares()))
        };
        let news = self.suspects.into_iter().filter(is_news);
        news.map(|suspect| Unread::squares(suspect.line, suspect.run.squares(), suspect.place))
    }

    /// Takes the lines that begin as a game does, for a text that has no other game. Where some are long, the short
    /// ones stay remarks.
    pub fn take_games(&mut self) -> Vec<Suspect> {
        let legal = |suspect: &Suspect| suspect.run.legal_from_the_start();
        let least = self.suspects.iter().map(legal).max().unwrap_or(0).clamp(2, CONVINCING);
        let mut games: Vec<_> = self.suspects.extract_if(.., |suspect| legal(suspect) >= least).collect();
        games.sort_by_key(|game| game.line);
        games.dedup_by(|game, before| game.line == before.line && game.run.moves == before.run.moves);
        games
    }
}
