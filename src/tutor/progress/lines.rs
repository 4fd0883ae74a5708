//! The user's opening lines, and when each comes back.

use super::Progress;
use super::kept_line::{KeptLine, LineState};
use crate::board::{Color, Position};
use crate::openings::{OwnLine, Preparation};
use crate::tutor::day::Day;
use crate::tutor::puzzle::read_squares;

/// The user may have this many lines for each colour.
pub(crate) const MOST_LINES: usize = 1000;

fn item_of(line: &OwnLine) -> String {
    format!("{} {}", line.side(), crate::words::line(line.moves()))
}

fn line_of(item: &str) -> Option<OwnLine> {
    let (side, moves) = item.split_once(' ')?;
    let side = Color::BOTH.into_iter().find(|it| it.to_string() == side)?;
    OwnLine::new(side, Position::START, &read_squares(moves)?)
}

impl Progress {
    /// A side's lines, in the order of their moves.
    pub fn lines(&self, side: Color) -> &[KeptLine] {
        &self.kept_lines[side]
    }

    pub fn preparation(&self) -> &Preparation {
        &self.preparation
    }

    pub fn has_line(&self, line: &OwnLine) -> bool {
        self.lines(line.side()).iter().any(|kept| kept.line.covers(line))
    }

    /// A line takes the place of its own beginnings. Returns how many are new, or `None`, with nothing changed,
    /// if there would be too many.
    pub fn keep_lines(&mut self, side: Color, mut lines: Vec<OwnLine>) -> Option<usize> {
        lines.extend(self.lines(side).iter().map(|kept| kept.line.clone()));
        // A line that goes on from another comes right after it.
        lines.sort_by(|a, b| b.moves().cmp(a.moves()));
        lines.dedup_by(|shorter, longer| longer.covers(shorter));
        if lines.len() > MOST_LINES {
            return None;
        }
        let replaced =
            self.lines(side).iter().map(|kept| kept.line.clone()).filter(|old| !lines.contains(old));
        let replaced: Vec<_> = replaced.collect();
        lines.retain(|line| !self.lines.get(&item_of(line)).is_kept);
        self.mark_lines(&replaced, false);
        self.mark_lines(&lines, true);
        Some(lines.len())
    }

    pub fn remove_lines(&mut self, lines: &[OwnLine]) {
        self.mark_lines(lines, false);
    }

    fn mark_lines(&mut self, lines: &[OwnLine], is_kept: bool) {
        for item in lines.iter().map(item_of) {
            let state = LineState { is_kept, ..self.lines.get(&item) };
            self.unsaved.extend(self.lines.set(item, state));
        }
        self.list_lines();
    }

    pub(super) fn list_lines(&mut self) {
        self.kept_lines = Default::default();
        // From the last, so that a line is met before its beginnings. Two windows can leave both.
        for (item, state) in self.lines.items.iter().rev().filter(|(_, state)| state.is_kept) {
            let Some(line) = line_of(item) else { continue };
            let kept = &mut self.kept_lines[line.side()];
            if kept.last().is_none_or(|longer| !longer.line.covers(&line)) {
                kept.push(KeptLine { line, recall: state.recall });
            }
        }
        Color::BOTH.into_iter().for_each(|side| self.kept_lines[side].reverse());
        self.preparation =
            Preparation::of(Color::BOTH.iter().flat_map(|&side| self.lines(side)).map(|it| &it.line));
    }

    /// The lines that are due. Those that have been practised before come ahead of the new ones.
    pub fn due_lines(&self, today: Day) -> Vec<&OwnLine> {
        let all = Color::BOTH.into_iter().flat_map(|side| self.lines(side));
        let mut due: Vec<_> = all.filter(|kept| kept.recall.due <= today).collect();
        due.sort_by_key(|kept| (kept.recall.times == 0, kept.recall.due));
        due.into_iter().map(|kept| &kept.line).collect()
    }

    /// Knowing a line before it is due proves little, and does not put it off.
    pub fn recall_line(&mut self, line: &OwnLine, is_known: bool, today: Day) {
        let state = self.lines.get(&item_of(line));
        let is_due = state.recall.due <= today;
        if is_due || !is_known {
            let recall = state.recall.after(is_known, today);
            self.unsaved.extend(self.lines.set(item_of(line), LineState { recall, ..state }));
            self.list_lines();
        }
        self.change_day(today, |day| day.lines = day.lines.saturating_add(is_due.into()));
    }
}
