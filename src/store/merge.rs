//! Joining two states of one game, which two windows or an old save can bring about.

use crate::game::{Game, NodeId};

/// `newer`, with every line and note of `stored` that it lacks. `None` if they cannot be one game.
///
/// A kept game has its cursor at the end of the game proper. That is where `newer` has it, unless it is only
/// an earlier state of the same line.
pub(super) fn merge(stored: &Game, newer: &Game) -> Option<Game> {
    let mut merged = Some(newer.clone()).filter(|newer| newer.start() == stored.start())?;
    let is_grafted = |node: NodeId| node.index() >= newer.nodes().len();
    let mut twins = vec![NodeId::ROOT];
    for node in stored.nodes() {
        if let Some((parent, step)) = stored.parent(node).zip(stored.step(node)) {
            let twin = merged.add(twins[parent.index()], step).ok()?;
            if stored.chosen_child(parent) == Some(node)
                && merged.children(twins[parent.index()]).all(is_grafted)
            {
                merged.choose(twin);
            }
            twins.push(twin);
        }
        copy_notes(stored, node, &mut merged, twins[node.index()]);
    }
    let stored_end = twins[stored.cursor().index()];
    if merged.ancestry(stored_end).any(|node| node == merged.cursor()) {
        merged.go_to(stored_end);
    }
    if let (None, Some((node, result))) = (merged.stated(), stored.stated()) {
        merged.state_result(twins[node.index()], result);
    }
    merged.conditions_mut().help.extend(&stored.conditions().help);
    merged.set_identity(stored.identity()?.clone());
    Some(merged)
}

fn copy_notes(from: &Game, node: NodeId, to: &mut Game, twin: NodeId) {
    for paragraph in from.comments().get(&node).into_iter().flat_map(|comment| comment.lines()) {
        if to.comments().get(&twin).is_none_or(|comment| !comment.contains(paragraph)) {
            to.add_comment(twin, paragraph);
        }
    }
    if let Some(turn) = from.turn(node) {
        to.record_turn(twin, turn.clone());
    }
    if to.tags(twin).is_empty() {
        from.tags(node).iter().for_each(|tag| to.add_tag(twin, tag.clone()));
    }
}
