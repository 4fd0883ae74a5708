//! Judging a whole game at once, on several threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::game::Game;
use crate::review::{Reviewer, Verdicts};

/// Judges every move of the current line, with a thread for each reviewer. No judgement depends on which one made it.
/// `progress` is told of each move's first judgement.
pub(crate) fn judge_game(game: &Game, reviewers: &mut [Reviewer], progress: &(dyn Fn() + Sync)) -> Verdicts {
    let moves: Vec<_> = game.ancestry(game.end()).filter_map(|node| game.placement(node)).collect();
    let (next, mut verdicts) = (AtomicUsize::new(0), Verdicts::default());
    let judge = |reviewer: &mut Reviewer| {
        let taken = std::iter::from_fn(|| moves.get(next.fetch_add(1, Ordering::Relaxed)));
        let judged = taken.filter_map(|&(position, square)| reviewer.judge(position, square, &|| false));
        judged.inspect(|_| progress()).collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let threads: Vec<_> = reviewers.iter_mut().map(|reviewer| scope.spawn(|| judge(reviewer))).collect();
        let judged = threads.into_iter().flat_map(|thread| thread.join().expect("no search panics"));
        judged.for_each(|judgement| verdicts.insert(judgement));
    });
    verdicts.follow(game, game.end());
    while let Some(revised) = verdicts.due().and_then(|due| reviewers.first_mut()?.revise(due, &|| false)) {
        verdicts.insert(revised);
        verdicts.follow(game, game.end());
    }
    verdicts
}
