//! Joining two states of one game, which two windows or an old save can bring about.

use crate::game::{Game, NodeId, Part};

/// `newer`, with every line and note of `stored` that it lacks and has not erased. `None` if they cannot be one game.
///
/// A kept game has its cursor at the end of the game proper. That is where `newer` has it, unless it is only
/// an earlier state of the same line.
pub(super) fn merge(stored: &Game, newer: &Game) -> Option<Game> {
    let mut merged = Some(newer.clone()).filter(|newer| newer.start() == stored.start())?;
    let is_grafted = |node: NodeId| node.index() >= newer.nodes().len();
    let mut twins = vec![Some(NodeId::ROOT)];
    for node in stored.nodes() {
        if let Some((parent, step)) = stored.parent(node).zip(stored.step(node)) {
            let is_there = |parent| merged.children(parent).any(|child| merged.step(child) == Some(step));
            let is_wanted =
                |&parent: &NodeId| is_there(parent) || !newer.has_erased(stored, Part::Line(node));
            let Some(twin_parent) = twins[parent.index()].filter(is_wanted) else {
                twins.push(None);
                continue;
            };
            let twin = merged.add(twin_parent, step).ok()?;
            if stored.chosen_child(parent) == Some(node) && merged.children(twin_parent).all(is_grafted) {
                merged.choose(twin);
            }
            twins.push(Some(twin));
        }
        copy_notes(stored, node, &mut merged, twins[node.index()]?);
    }
    if let Some(stored_end) = twins[stored.cursor().index()]
        && merged.ancestry(stored_end).any(|node| node == merged.cursor())
    {
        merged.go_to(stored_end);
    }
    if let (None, Some((node, result))) = (merged.stated(), stored.stated())
        && let Some(twin) = twins[node.index()]
    {
        merged.state_result(twin, result);
    }
    // Such as when a file is opened again whose names were corrected here.
    if stored.has_erased(newer, Part::Info) && !newer.has_erased(stored, Part::Info) {
        *merged.info_mut() = stored.info().clone();
    }
    merged.erased_mut().extend(stored.erased());
    let (conditions, kept) = (merged.conditions_mut(), stored.conditions());
    conditions.help.extend(&kept.help);
    // A side is claimed in the store, and an outcome is final.
    conditions.claimed_side = kept.claimed_side;
    if kept.stake.as_ref().is_some_and(|stake| stake.outcome.is_some()) {
        conditions.stake = kept.stake.clone();
    }
    merged.set_identity(stored.identity()?.clone());
    Some(merged)
}

fn copy_notes(from: &Game, node: NodeId, to: &mut Game, twin: NodeId) {
    for paragraph in from.comments().get(&node).into_iter().flat_map(|comment| comment.lines()) {
        let is_missing = to.comments().get(&twin).is_none_or(|comment| !comment.contains(paragraph));
        if is_missing && !to.has_erased(from, Part::Paragraph(node, paragraph)) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{GameInfo, Origin};

    #[test]
    fn what_was_removed_on_purpose_stays_out_and_another_windows_work_stays_in() {
        let text = b"(;GM[2]PB[An];B[f5]C[old](;W[d6])(;W[f6];B[e6]))";
        let mut original = crate::format::read(text).unwrap().game(0).unwrap();
        crate::store::identify(&mut original, None, Origin::Pasted, &Default::default());
        let node = |index| original.node(index).unwrap();
        let mut edited = original.without(node(3));
        edited.rewrite_comment(node(1), "new");
        edited.rewrite_info(GameInfo { event: "Club".to_owned(), ..GameInfo::default() });
        let mut elsewhere = original.clone();
        elsewhere.play("c3".parse().unwrap()).unwrap();
        elsewhere.add_comment(node(1), "theirs");

        let merged = merge(&elsewhere, &edited).unwrap();
        assert_eq!((merged.transcript().as_str(), merged.nodes().len()), ("f5d6c3", 4));
        assert_eq!(merged.comments()[&node(1)], "new\ntheirs");
        assert_eq!(merge(&merged, &original).unwrap().info().event, "Club");
    }
}
