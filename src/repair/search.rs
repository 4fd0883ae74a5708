//! The search for legal games near a record, and their ranking.

use std::collections::{HashMap, HashSet};

use bincode::{Decode, Encode};

use super::change::Change;
use crate::board::{Color, Position, Square, Symmetry};
use crate::format::{Transcription, legal_prefix};
use crate::human::{self, Chances};

const MOST_REPAIRS: usize = 5;
const MOST_CHANGES: usize = 3;
/// So many of the changed records that are still illegal are changed again.
const BEAM: usize = 120;
/// So many legal games are ranked by the whole model, after a first ranking by a glance.
const FINALISTS: usize = 20;
/// A second slip in one record is this much less likely than none.
const ANOTHER_SLIP: f32 = 0.01;
/// How much likelier a game is if it is played to its end, if it has the record's result, and if it explains the
/// record's gap.
const FINISHED: f32 = 300.0;
const SAME_RESULT: f32 = 100.0;
const GAP_CLOSED: f32 = 10_000.0;
/// Beginners make moves that the model of tournament players would never expect.
const LEAST_CHANCE: f32 = 0.004;
/// A legal record that stops this near the end may have lost a move on the way.
const NEARLY_FULL: u32 = 2;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Repair {
    pub start: Position,
    pub squares: Vec<Square>,
    pub changes: Vec<Change>,
    /// The logarithm of how likely the slips are.
    slips: f32,
}

/// The likeliest legal games, best first. A legal record comes first as it is. Nothing is found once `stop` says so.
pub(crate) fn repairs(written: &Transcription, stop: &dyn Fn() -> bool) -> Vec<Repair> {
    let as_written =
        Repair { start: written.start(), squares: written.squares.clone(), changes: Vec::new(), slips: 0.0 };
    let (legal, end) = as_written.legal_part();
    if legal == written.squares.len() && written.gap.is_none() {
        let is_short = !end.is_over() && end.empties() <= NEARLY_FULL;
        let mut finished: Vec<_> = if is_short { as_written.neighbours(None) } else { Vec::new() };
        finished.retain(|it| it.is_legal() && it.legal_part().1.is_over() && it.changes[0].place() < legal);
        return [as_written].into_iter().chain(ranked(finished, written)).take(MOST_REPAIRS).collect();
    }
    let mut open = vec![as_written.clone()];
    if written.set_up.is_none() && legal < 2 {
        // The first move, which tells the usual start from the mirrored one, may be the slip.
        open.push(Repair { start: as_written.start.transformed(Symmetry::MIRROR_COLUMNS), ..as_written });
    }
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..MOST_CHANGES {
        let mut all: Vec<_> =
            open.iter().take_while(|_| !stop()).flat_map(|it| it.neighbours(written.gap)).collect();
        all.sort_by(|a, b| b.slips.total_cmp(&a.slips));
        all.retain(|it| seen.insert(it.squares.clone()));
        let (legal, mut illegal): (Vec<_>, Vec<_>) = all.into_iter().partition(Repair::is_legal);
        found.extend(legal);
        // A long record that is legal only as an unfinished game may well have another slip.
        let is_convincing =
            |it: &Repair| it.legal_part().1.is_over() || it.legal_part().1.empties() > NEARLY_FULL;
        if found.iter().any(is_convincing) {
            break;
        }
        illegal.sort_by_cached_key(|it| std::cmp::Reverse(it.legal_part().0));
        open = illegal.into_iter().take(BEAM).chain(found.iter().take(FINALISTS).cloned()).collect();
    }
    if stop() { Vec::new() } else { ranked(found, written) }
}

impl Repair {
    fn legal_part(&self) -> (usize, Position) {
        legal_prefix(self.start, self.squares.iter().copied())
    }

    fn is_legal(&self) -> bool {
        !self.squares.is_empty() && self.legal_part().0 == self.squares.len()
    }

    /// Each move with the position in which it is made, as far as they are legal.
    fn placements(&self) -> impl Iterator<Item = (Position, Square)> {
        self.squares.iter().scan(self.start.settled(), |position, &square| {
            let after = position.play(square).ok()?.settled();
            Some((std::mem::replace(position, after), square))
        })
    }

    /// The records with one more change that can be played further than this one, or to their end.
    fn neighbours(&self, gap: Option<usize>) -> Vec<Repair> {
        let (squares, (legal, end)) = (&self.squares, self.legal_part());
        let (mut changes, unplayed) = (Vec::new(), squares.len() - legal);
        let positions = self.placements().map(|(position, _)| position).chain([end.settled()]);
        for (at, position) in positions.enumerate() {
            let moves = position.legal_moves();
            changes.extend(moves.map(|square| Change::Insert { at, square }));
            let Some(&written) = squares.get(at) else { continue };
            changes.extend((moves - written.into()).map(|meant| Change::Replace { at, written, meant }));
            changes.push(Change::Remove { at, square: written });
            for (later, &square) in squares.iter().enumerate().skip(at + 1) {
                if moves.contains(square) {
                    changes.push(Change::Swap { places: [at, later], squares: [written, square] });
                    changes.extend(gap.map(|_| Change::Renumber { from: later, to: at, square }));
                }
                changes.extend(gap.map(|_| Change::Renumber { from: at, to: later, square: written }));
            }
        }
        let neighbour = |change: Change| {
            let changed = change.applied_to(squares);
            let left = changed.len() - legal_prefix(self.start, changed.iter().copied()).0;
            let closes =
                gap.is_some_and(|gap| change.closes(gap) && !self.changes.iter().any(|it| it.closes(gap)));
            let chance = ANOTHER_SLIP * change.chance(squares) * if closes { GAP_CLOSED } else { 1.0 };
            (left < unplayed.max(1)).then(|| Repair {
                start: self.start,
                squares: changed,
                changes: [&self.changes[..], &[change]].concat(),
                slips: self.slips + chance.ln(),
            })
        };
        changes.into_iter().filter_map(neighbour).collect()
    }
}

fn ranked(mut found: Vec<Repair>, written: &Transcription) -> Vec<Repair> {
    for (model, kept) in
        [(human::first_impressions as fn(Position) -> Chances, FINALISTS), (human::chances, MOST_REPAIRS)]
    {
        let mut known = HashMap::new();
        let mut likelihood = |repair: &Repair| {
            let chance =
                |(position, square)| known.entry(position).or_insert_with(|| model(position)).of(square);
            let moves: f32 = repair.placements().map(chance).map(|it| (it + LEAST_CHANCE).ln()).sum();
            let end = repair.legal_part().1;
            let margin = end.is_over().then(|| f64::from(end.final_margin(Color::Black)));
            let is_as_stated =
                margin.is_some() && margin == written.result.and_then(|it| it.margin_for_black());
            let ending = if is_as_stated { SAME_RESULT * FINISHED } else { margin.map_or(1.0, |_| FINISHED) };
            moves + repair.slips + ending.ln()
        };
        let mut scored: Vec<_> = found.into_iter().map(|repair| (likelihood(&repair), repair)).collect();
        scored.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        found = scored.into_iter().take(kept).map(|(_, repair)| repair).collect();
    }
    found
}
