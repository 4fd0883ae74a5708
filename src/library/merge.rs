//! Joining two states of one game, which two windows, a file that is opened again or a backup can bring about.

use crate::game::{Game, GameInfo, NodeId, Part};

/// All that either state has, but for what the other has removed since. `None` if they cannot be one game.
///
/// Where both have changed one name, or chosen another line, `newer` decides. A kept game has its cursor at the
/// end of the game proper. That is where `newer` has it, unless it is only an earlier state of the same line.
pub(crate) fn merge(stored: &Game, newer: &Game) -> Option<Game> {
    if newer.start() != stored.start() {
        return None;
    }
    let info = merged_info(stored, newer);
    let (stored, newer) = (&without_erased(stored, newer), &without_erased(newer, stored));
    let mut merged = newer.clone();
    let is_grafted = |node: NodeId| node.index() >= newer.nodes().len();
    let mut twins = vec![NodeId::ROOT];
    for node in stored.nodes() {
        if let Some((parent, step)) = stored.parent(node).zip(stored.step(node)) {
            let twin_parent = twins[parent.index()];
            let twin = merged.add(twin_parent, step).ok()?;
            if stored.chosen_child(parent) == Some(node) && merged.children(twin_parent).all(is_grafted) {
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
    *merged.info_mut() = info;
    merged.erased_mut().extend(stored.erased());
    let (conditions, kept) = (merged.conditions_mut(), stored.conditions());
    conditions.help.extend(&kept.help);
    if stored.has_erased(newer, Part::GivenMoves) && !newer.has_erased(stored, Part::GivenMoves) {
        conditions.given_moves = kept.given_moves;
    }
    // A side is claimed in the store, and an outcome is final.
    conditions.claimed_side = kept.claimed_side;
    if kept.stake.as_ref().is_some_and(|stake| stake.outcome.is_some()) {
        conditions.stake = kept.stake.clone();
    }
    merged.set_identity(stored.identity()?.clone());
    Some(merged)
}

/// Each field is the newer state's, unless that has a text which the stored one has replaced.
fn merged_info(stored: &Game, newer: &Game) -> GameInfo {
    if stored.has_erased(newer, Part::Info) {
        return stored.info().clone();
    }
    let (kept, new) = (stored.info().fields(), newer.info().fields());
    GameInfo::from_fields(std::array::from_fn(|index| {
        let is_outdated = stored.has_erased(newer, Part::Field(index, new[index]))
            && !newer.has_erased(stored, Part::Field(index, kept[index]));
        if is_outdated { kept[index] } else { new[index] }
    }))
}

/// `game` without the moves and paragraphs that `other` has removed. A removed move stays if the game proper, or
/// a line that `other` never saw, runs through it.
fn without_erased(game: &Game, other: &Game) -> Game {
    let mut pruned = game.clone();
    if other.erased().is_subset(game.erased()) {
        return pruned;
    }
    for (&node, comment) in game.comments() {
        let kept: Vec<_> =
            comment.lines().filter(|it| !other.has_erased(game, Part::Paragraph(node, it))).collect();
        if kept.len() < comment.lines().count() {
            pruned.set_comment(node, &kept.join("\n"));
        }
    }
    let mut is_kept = vec![false; game.nodes().len()];
    for node in
        game.nodes().filter(|&node| node == game.cursor() || !other.has_erased(game, Part::Line(node)))
    {
        for on_the_way in game.ancestry(node) {
            if std::mem::replace(&mut is_kept[on_the_way.index()], true) {
                break;
            }
        }
    }
    pruned.retaining(|node| is_kept[node.index()])
}

fn copy_notes(from: &Game, node: NodeId, to: &mut Game, twin: NodeId) {
    if let Some(theirs) = from.comments().get(&node) {
        let comment = match to.comments().get(&twin) {
            None => theirs.clone(),
            Some(ours) => {
                let missing = theirs.lines().filter(|&paragraph| !ours.lines().any(|it| it == paragraph));
                [ours.as_str()].into_iter().chain(missing).collect::<Vec<_>>().join("\n")
            }
        };
        to.set_comment(twin, &comment);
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
    use rand::prelude::*;

    use super::*;
    use crate::game::Origin;

    /// f5, then d6 and c3 as the game proper, and f6 and e6 as a variation.
    fn original() -> Game {
        let text = b"(;GM[2]PB[An]PW[Bo];B[f5]C[old](;W[d6];B[c3])(;W[f6];B[e6]))";
        let mut game = crate::format::read(text).unwrap().game(0).unwrap();
        crate::library::identify(&mut game, None, Origin::Pasted, &Default::default());
        game
    }

    fn node(game: &Game, square: &str) -> NodeId {
        game.nodes().find(|&node| game.square(node) == square.parse().ok()).unwrap()
    }

    fn with_field(game: &Game, index: usize, text: &str) -> Game {
        let (mut edited, mut fields) = (game.clone(), game.info().fields());
        fields[index] = text;
        edited.rewrite_info(GameInfo::from_fields(fields));
        edited
    }

    /// The result in either order, which must be the same.
    fn both_ways<T: PartialEq + std::fmt::Debug>(a: &Game, b: &Game, view: impl Fn(Game) -> T) -> T {
        let [one, other] = [merge(a, b), merge(b, a)].map(|merged| view(merged.unwrap()));
        assert_eq!(one, other);
        one
    }

    #[test]
    fn a_file_that_is_opened_again_takes_back_no_edit() {
        let mut edited = with_field(&original(), 2, "Club").without(node(&original(), "f6"));
        edited.rewrite_comment(node(&edited, "f5"), "new");
        edited.rewrite_given_moves(2);
        let dated = with_field(&original(), 3, "2024-03-20");
        let view = |game: Game| {
            let comments: Vec<_> = game.comments().values().cloned().collect();
            (game.info().fields().join("|"), comments, game.nodes().len(), game.conditions().given_moves)
        };
        assert_eq!(
            both_ways(&edited, &dated, view),
            ("An|Bo|Club|2024-03-20".to_owned(), vec!["new".to_owned()], 4, 2)
        );
    }

    #[test]
    fn what_another_window_adds_stays_even_in_a_deleted_line() {
        let mut edited = original().without(node(&original(), "f6"));
        edited.rewrite_comment(node(&edited, "f5"), "older");
        let mut elsewhere = original();
        elsewhere.add(node(&elsewhere, "e6"), crate::game::Step::Place("f4".parse().unwrap())).unwrap();
        elsewhere.rewrite_comment(node(&elsewhere, "f5"), "old\nold too\ner");
        assert_eq!(both_ways(&edited, &elsewhere, |game| game.nodes().len()), 7);
        assert_eq!(
            merge(&elsewhere, &edited).unwrap().comments()[&node(&edited, "f5")],
            "older\nold too\ner"
        );
    }

    #[test]
    fn the_latest_of_a_series_of_edits_wins_over_every_earlier_state() {
        let mut rng = StdRng::seed_from_u64(1);
        let view = |game: Game| (game.info().clone(), game.comments().clone(), game.nodes().len());
        for _ in 0..40 {
            let mut states = vec![original()];
            for _ in 0..12 {
                let mut game = states[states.len() - 1].clone();
                let text = *["", "An", "old", "a\nb", "b"].choose(&mut rng).unwrap();
                let (f5, f6) = (node(&game, "f5"), "f6".parse().unwrap());
                let variation = game.children(f5).find(|&it| game.square(it) == Some(f6));
                match (rng.random_range(0..3), variation) {
                    (0, _) => game = with_field(&game, rng.random_range(0..4), text),
                    (1, _) => game.rewrite_comment(f5, text),
                    (_, Some(first)) => game = game.without(first),
                    (_, None) => drop(game.add(f5, crate::game::Step::Place(f6))),
                }
                for earlier in &states {
                    assert_eq!(view(merge(earlier, &game).unwrap()), view(game.clone()));
                    let reversed = merge(&game, earlier).unwrap();
                    assert_eq!((reversed.info(), reversed.nodes().len()), (game.info(), game.nodes().len()));
                }
                states.push(game);
            }
        }
    }
}
