//! Lists of named openings, in which even a line of one or two moves is a game and no mention.

use super::lines::Lines;
use crate::format::runs::{Line, Run};

/// How many lines tell whether a text is such a list.
const LIST_SAMPLE: usize = 500;

/// Where the name stands in a list of openings.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NameSide {
    Before,
    After,
}

/// The shape of a line that has a name and one run that begins like a game.
pub(super) fn entry_shape(runs: &[Run]) -> Option<NameSide> {
    let (run, others) = runs.split_first()?;
    // A name may have a square in it, as in "Tiger with d3".
    let is_named =
        run.in_prose() && run.misspelt.is_none() && others.iter().map(Run::len).sum::<usize>() <= 1;
    match (run.prose_before, run.len()) {
        _ if !is_named || run.legal_from_the_start() == 0 => None,
        (false, 1..) => Some(NameSide::After),
        (true, 2..) => Some(NameSide::Before),
        _ => None,
    }
}

/// The shape of at least half the lines that have moves, if they have one.
pub(super) fn list_shape(lines: Lines) -> Option<NameSide> {
    // One line is no list, and most texts that are read are a table's cells.
    lines.clone().nth(1)?;
    let with_moves =
        lines.take(LIST_SAMPLE).map(|line| Line::split(&line.text).runs).filter(|runs| !runs.is_empty());
    let shapes: Vec<_> = with_moves
        .map(|runs| entry_shape(&runs).filter(|_| runs[0].legal_from_the_start() == runs[0].len()))
        .collect();
    [NameSide::After, NameSide::Before].into_iter().find(|&side| {
        let entries = shapes.iter().filter(|&&shape| shape == Some(side)).count();
        entries >= 2 && 2 * entries >= shapes.len()
    })
}
