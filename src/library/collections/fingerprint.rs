//! Tells a copy of a game from another game. Fingerprints are stored, and so must never change.

use std::collections::BTreeSet;
use std::hash::Hasher;

use bincode::{Decode, Encode};

use super::key::{Trail, key};
use crate::board::Color;
use crate::format::common_tag_name;
use crate::game::{Ending, Game, GameDate, NodeId};
use crate::library::search::folded;

/// A label that a game does not have.
const ABSENT: u32 = 0;
/// A new game is compared with at most this many that have the same moves. Beyond that, only an identical one is a
/// copy.
const MOST_COMPARED: usize = 256;

/// Identifies a game in any format, orientation and letter case, however its date is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub(crate) struct Fingerprint {
    /// The moves with their variations and comments, the date and the result.
    play: u64,
    /// What a format or a missing table can lose: Black, White, the event, the round and site, the ratings, and
    /// all other tags.
    labels: [u32; 6],
    /// The file that it was read from.
    source: u32,
}

fn hash(parts: impl IntoIterator<Item: AsRef<[u8]>>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    for part in parts {
        hasher.write(part.as_ref());
        hasher.write_u8(0);
    }
    // FNV mixes its last bytes poorly, and these hashes are added together and cut short.
    let product = u128::from(hasher.finish()) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// Leaves out the spaces and signs that GGF and PGN cannot hold as they are.
fn label_hash(text: &str) -> u32 {
    let mut plain = folded(text);
    plain.retain(|letter| !letter.is_whitespace() && !letter.is_control() && !"[]();,\"”".contains(letter));
    if plain.is_empty() { ABSENT } else { (hash([plain]) as u32).max(ABSENT + 1) }
}

/// The day, and with a time of day or in a doubtful spelling also the digits.
fn date_text(text: &str) -> String {
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    match GameDate::of(text) {
        Some(date) if digits.len() <= 8 && (date.day.is_some() || date.is_plainly(text)) => date.to_string(),
        Some(_) => digits,
        None => folded(text),
    }
}

/// A margin counts only where the board cannot give it, since sites count a finished board in different ways.
fn result_text(game: &Game) -> String {
    let Some(result) = game.recorded_result() else { return String::new() };
    let margin = result.margin.filter(|_| result.ending == Ending::Score && !game.final_position().is_over());
    let sign = result.winner.map_or(0, Color::sign);
    format!("{sign} {} {}", result.ending as u8, margin.unwrap_or(0.0))
}

/// The variations and comments, each tied to its position, in any order.
fn notes_hash(game: &Game) -> u64 {
    if !game.has_variations() && game.comments().is_empty() {
        return 0;
    }
    let place = |node: NodeId| key(game.position_at(node)).to_le_bytes();
    let line: BTreeSet<_> = game.line().collect();
    let variations = game.nodes().filter(|node| !line.contains(node) && game.square(*node).is_some());
    let moves = variations.map(|node| hash([place(game.parent(node).unwrap_or(node)), place(node)]));
    let comments = game.comments().iter().map(|(&node, comment)| {
        let words = comment.split_whitespace().collect::<String>().to_lowercase();
        hash([&place(node), words.as_bytes()])
    });
    moves.chain(comments).fold(0, u64::wrapping_add)
}

/// The labels for the round and site, the ratings, and the other tags.
fn tag_labels(game: &Game) -> [u32; 3] {
    let mut labels = [ABSENT; 3];
    for (_, tag) in game.all_tags() {
        let name = common_tag_name(tag).to_ascii_lowercase();
        let group = match name.as_str() {
            // These only keep the spelling of something that is in the fingerprint already.
            "result" | "termination" | "timecontrol" => continue,
            "round" | "site" | "annotator" => 0,
            "blackelo" | "whiteelo" => 1,
            _ => 2,
        };
        labels[group] = labels[group].wrapping_add(label_hash(&format!("{name}={}", tag.value)));
    }
    labels
}

impl Fingerprint {
    /// `source` is any text that tells one file from another.
    pub fn of(game: &Game, trail: &Trail, source: &str) -> Fingerprint {
        let [black, white, event, date] = game.info().fields();
        let [round, ratings, others] = tag_labels(game);
        Fingerprint {
            play: play_hash(trail, notes_hash(game), date, &result_text(game)),
            labels: [label_hash(black), label_hash(white), label_hash(event), round, ratings, others],
            source: hash([source]) as u32,
        }
    }

    /// The fingerprints of one of the user's own games as the formats export it: whole, without its notes, and as
    /// moves alone.
    pub fn of_exports(game: &Game) -> [Fingerprint; 3] {
        let trail = Trail::of(game);
        let whole = Fingerprint::of(game, &trail, "");
        let mut moves = Game::new(game.start());
        game.moves().try_for_each(|square| moves.play(square)).expect("they have been played");
        let without_notes = play_hash(&trail, 0, &game.info().date, &result_text(game));
        [whole.play, without_notes, play_hash(&trail, 0, "", &result_text(&moves))]
            .map(|play| Fingerprint { play, ..whole })
    }

    /// A number for the game, whichever file it is in.
    pub fn id(&self) -> u64 {
        hash([&self.play.to_le_bytes()[..], &self.labels.map(u32::to_le_bytes).concat()])
    }

    pub fn has_names(&self) -> bool {
        self.labels[0] != ABSENT && self.labels[1] != ABSENT
    }

    /// Whether it is the same game as `other`, and says nothing more of it. A copy may have lost labels on the way
    /// to another file. Within one file, a game that lacks a label is another game.
    pub fn is_copy_of(&self, other: &Fingerprint) -> bool {
        let is_within =
            |(ours, theirs): (u32, u32)| ours == theirs || (ours == ABSENT && self.source != other.source);
        self.play == other.play && self.labels.into_iter().zip(other.labels).all(is_within)
    }
}

fn play_hash(trail: &Trail, notes: u64, date: &str, result: &str) -> u64 {
    let keys = trail.0.map(u32::to_le_bytes);
    hash([keys.as_flattened(), &notes.to_le_bytes(), date_text(date).as_bytes(), result.as_bytes()])
}

/// Games among which copies are looked for.
#[derive(Default)]
pub(crate) struct KnownGames(BTreeSet<Fingerprint>);

impl KnownGames {
    pub fn add(&mut self, game: Fingerprint) {
        self.0.insert(game);
    }

    /// The fingerprints that could be the same game: first any with the same labels, and then others with the same
    /// moves.
    fn like(&self, game: &Fingerprint) -> impl Iterator<Item = &Fingerprint> {
        let identical = self.0.range(Fingerprint { source: 0, ..*game }..).take(1);
        let others = self.0.range(Fingerprint { play: game.play, labels: [ABSENT; 6], source: 0 }..);
        identical.chain(others.take_while(|other| other.play == game.play).take(MOST_COMPARED))
    }

    /// A game of which this one is a copy.
    pub fn original_of(&self, game: &Fingerprint) -> Option<&Fingerprint> {
        self.like(game).find(|other| game.is_copy_of(other))
    }

    /// Whether there is a game of which this one is a copy with fewer labels.
    pub fn has_fuller(&self, game: &Fingerprint) -> bool {
        self.like(game).any(|other| game.is_copy_of(other) && game.labels != other.labels)
    }

    pub fn has_copy_of(&self, game: &Fingerprint) -> bool {
        self.like(game).any(|other| other.is_copy_of(game))
    }

    /// Removes a game that is a copy of this one, and says whether there was any.
    pub fn remove_copy_of(&mut self, game: &Fingerprint) -> bool {
        let copy = self.like(game).find(|other| other.is_copy_of(game)).copied();
        copy.is_some_and(|copy| self.0.remove(&copy))
    }
}

impl FromIterator<Fingerprint> for KnownGames {
    fn from_iter<I: IntoIterator<Item = Fingerprint>>(games: I) -> KnownGames {
        KnownGames(games.into_iter().collect())
    }
}

/// For each of these games, whether it is a copy of an earlier one or of a fuller one.
pub(crate) fn find_copies(games: &[&Fingerprint]) -> Vec<bool> {
    let mut order: Vec<_> = games.iter().map(|game| game.play).zip(0_usize..).collect();
    order.sort_unstable();
    let mut is_copy = vec![false; games.len()];
    for alike in order.chunk_by(|a, b| a.0 == b.0).filter(|alike| alike.len() > 1) {
        let known: KnownGames = alike.iter().map(|&(_, index)| *games[index]).collect();
        let mut seen = BTreeSet::new();
        for &(_, index) in alike {
            is_copy[index] = !seen.insert(games[index].labels) || known.has_fuller(games[index]);
        }
    }
    is_copy
}
