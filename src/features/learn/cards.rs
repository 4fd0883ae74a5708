//! What is said beside the board of an exercise.

use super::counting::Counting;
use super::exercise::{Exercise, Item, Subject};
use super::solving::{Clue, Demand, Solving, Stage};
use crate::app::{Counts, Shared};
use crate::board::{Position, Squares};
use crate::features::common::card::{Card, Tone};
use crate::review::{Concept, Judgement, KnownConcepts, Merit};
use crate::tutor::{FIRST_STEPS, Programme, Sum};
use crate::words::message;

impl Exercise {
    pub fn card(&self, shared: &Shared) -> Option<Card> {
        Some(match &self.item {
            Item::Loading => return None,
            Item::Find(subject, solving) => self.finding(*subject, solving, self.known_concepts(shared)),
            Item::Count(counting) => counting_card(counting),
            Item::Watch(step, walk) => {
                let text = if walk.is_finished() { &step.conclusion } else { &step.text };
                Card::new(Tone::Plain(None), message!("tree-title"), [Some(text.clone())])
            }
            Item::Finished(_) => self.finished(shared),
        })
    }

    fn finding(&self, subject: Subject, solving: &Solving, known: KnownConcepts) -> Card {
        let theme = if let Subject::Puzzle(puzzle) = subject { Some(puzzle.theme) } else { None };
        match &solving.stage {
            Stage::Asking | Stage::Checking(_) | Stage::Replying => {
                question(subject, solving, theme.filter(|_| self.lesson().is_some()))
                    .with_more(theme.filter(|_| self.has_hint() && !self.has_unused_hint()), [])
            }
            Stage::Corrected(answer) => {
                Card::new(Tone::Wrong, message!("exercise-wrong"), [Some(answer.clone())])
            }
            Stage::Refuted(judged) => refutation(subject, solving, judged, known),
            Stage::Solved => explanation(subject, solving, self.view().position, known),
        }
    }

    fn finished(&self, shared: &Shared) -> Card {
        let (right, all) = (self.results.iter().filter(|&&is_right| is_right).count(), self.results.len());
        let score = message!("finished-score", right, all);
        let (title, text) = match self.programme {
            _ if self.has_finished_the_day(shared) => (
                message!("finished-day"),
                score.then(Some(message!("sentence", text = shared.progress.streak(shared.today)))),
            ),
            Some(Programme::Lesson(FIRST_STEPS)) => {
                (message!("finished-rules"), message!("finished-rules-text"))
            }
            Some(Programme::Lesson(_)) => (message!("finished-lesson"), score),
            Some(Programme::Daily) => (message!("finished-daily"), message!("finished-daily-text")),
            Some(Programme::Linked(_)) => (message!("programme-linked"), score),
            Some(Programme::Mistakes) if shared.progress.mistake_count() == 0 => {
                (message!("finished-no-mistakes"), message!("learn-mistakes-none"))
            }
            Some(Programme::Mistakes) => (message!("finished-mistakes"), message!("finished-mistakes-text")),
            Some(Programme::File) => {
                let all = self.file.iter().flat_map(|file| &file.positions);
                let solved =
                    all.clone().filter(|(position, _)| shared.progress.has_solved(*position)).count();
                (message!("finished-file"), message!("finished-file-text", solved, all = all.count()))
            }
            _ => {
                let rating = message!("puzzle-rating", rating = shared.progress.shown_puzzle_rating());
                return Card::new(Tone::Right, message!("finished-round"), [Some(score)])
                    .with_more(None, [Some(rating), Some(message!("learn-rating-help"))]);
            }
        };
        Card::new(Tone::Right, title, [Some(text)])
    }
}

/// `taught` is the idea of the lesson that a puzzle ends.
fn question(subject: Subject, solving: &Solving, taught: Option<Concept>) -> Card {
    let side = solving.side();
    let title = match (&solving.stage, solving.demand, subject) {
        (&Stage::Checking(square), ..) => message!("retry-checking", square),
        (Stage::Replying, ..) => message!("exercise-good"),
        _ if !solving.is_at_start() => message!("exercise-keep-going"),
        (_, _, Subject::Step(_)) => message!("exercise-you-play", side),
        (_, Demand::Win, _) => message!("exercise-win", side),
        (_, Demand::Draw, _) => message!("exercise-draw", side),
        _ => message!("to-move", side),
    };
    let text = match (subject, solving.demand) {
        (Subject::Step(step), _) if solving.is_at_start() => step.text.clone(),
        (Subject::Mistake(_), _) => message!("exercise-mistake"),
        (_, Demand::Win) => message!("exercise-win-text", side, opponent = !side),
        (_, Demand::Draw) => message!("exercise-draw-text", side, opponent = !side),
        _ => message!("exercise-best-text", side).then(taught.map(|theme| message!("exercise-theme", theme))),
    };
    let answer = solving.revealed().filter(|_| matches!(solving.stage, Stage::Asking));
    let clue = match subject {
        Subject::Puzzle(puzzle) if solving.clue == Clue::Idea && solving.is_at_start() => {
            // Between two moves, ruling one out would be the answer.
            let beware = (puzzle.position.legal_moves().len() > 2)
                .then(|| message!("exercise-beware", square = puzzle.tempting));
            Some(message!("exercise-theme", theme = puzzle.theme).then(beware))
        }
        _ => answer.map(|square| message!("exercise-revealed", square)),
    };
    Card::new(Tone::Plain(Some(side)), title, [clue.or(Some(text))])
}

/// The card for a wrong move. Where it can give no reason, a lesson repeats its task.
fn refutation(subject: Subject, solving: &Solving, judged: &Judgement, known: KnownConcepts) -> Card {
    let (square, margin) = (judged.played.square, judged.played.score.whole_discs());
    let outcome = solving.is_played_out().then(|| match margin {
        0 => message!("exercise-only-draws", square),
        _ => message!("exercise-loses", square, discs = margin.unsigned_abs()),
    });
    let concept = judged.concept().filter(|&concept| known.contains(concept));
    // An ending is played out with best play, and a reason that rests on another reply would not fit the board.
    let is_shown = !solving.is_played_out() || judged.main_line().starts_with(judged.shown_line());
    let reason = concept.filter(|_| is_shown).and_then(|_| judged.explanation_without_answer(known));
    let task = if let Subject::Step(step) = subject { Some(step.text.clone()) } else { None };
    let plain = task.unwrap_or(message!("exercise-better-exists", square));
    let (text, more) = if outcome.is_some() { (outcome, reason) } else { (reason, None) };
    Card::new(Tone::Wrong, message!("exercise-wrong"), [text.or(Some(plain))]).with_more(concept, [more])
}

/// One sentence says why the answer is right: by its own merit if that is the puzzle's idea, and else by what is wrong
/// with the tempting move.
fn explanation(subject: Subject, solving: &Solving, shown: Position, known: KnownConcepts) -> Card {
    let title =
        if solving.is_flawless { message!("exercise-right") } else { message!("exercise-right-at-last") };
    let theme = match subject {
        Subject::Step(step) => return Card::new(Tone::Right, title, [Some(step.conclusion.clone())]),
        Subject::Puzzle(puzzle) => Some(puzzle.theme),
        Subject::Mistake(_) | Subject::File => solving.avoided.as_ref().and_then(|avoided| avoided.concept()),
    };
    let square = solving.found[0];
    let is_theme = |concept: Concept| {
        theme.is_none_or(|theme| theme == concept || (theme.is_about_corners() && concept.is_about_corners()))
    };
    let merit = solving.merit().filter(|merit| is_theme(merit.concept()) && known.contains(merit.concept()));
    let told = |merit: Merit| message!("exercise-merit", square, merit = merit.against(!solving.side()));
    let (merit, any_merit) = (merit.map(told), solving.merit().map(told));
    // Otherwise the answer would seem to break the first rule that a beginner learns.
    let is_beside_corner =
        !(Squares::from(square).grown() & Squares::CORNERS & solving.start.empty_squares()).is_empty();
    let is_safe = (solving.start.advance(square).legal_moves() & Squares::CORNERS).is_empty();
    let exception = (is_beside_corner && is_safe && !Squares::CORNERS.contains(square))
        .then(|| message!("exercise-safe-beside-corner", square));
    let avoided = solving
        .avoided
        .as_ref()
        .filter(|avoided| avoided.concept().is_some_and(|concept| known.contains(concept)));
    let avoided = avoided.map(|avoided| {
        let blame = match subject {
            Subject::Mistake(_) => message!("exercise-you-played", square = avoided.played.square),
            _ => message!("praise-avoids", square = avoided.played.square),
        };
        blame.then(avoided.explanation(known))
    });
    let (text, more) = match merit {
        _ if solving.is_played_out() => {
            (message!("exercise-ended", counts = Counts(shown), square), merit.or(avoided))
        }
        Some(merit) => (merit, avoided),
        None => match exception.or(any_merit.filter(|_| avoided.is_none())) {
            Some(text) => (text, avoided),
            None => {
                let unexplained = || {
                    solving.avoided.as_ref().and_then(|it| {
                        Some(
                            message!("retry-was-worse", played = it.played.square)
                                .then(Some(it.explanation(known)?)),
                        )
                    })
                };
                (avoided.or_else(unexplained).unwrap_or(message!("exercise-shown", square)), None)
            }
        },
    };
    Card::new(Tone::Right, title, [Some(text)])
        .with_more(theme.filter(|&theme| known.contains(theme)), [more])
}

fn counting_card(counting: &Counting) -> Card {
    let (position, side) = (counting.ending.position, counting.ending.position.side_to_move());
    let Some(is_right) = counting.outcome() else {
        let text =
            message!("counting-question", side, count = position.empties(), now = position.discs(side).len());
        return Card::new(Tone::Plain(Some(side)), message!("to-move", side), [Some(text)]);
    };
    let sums =
        counting.ending.sums().map(|Sum { mover, square, before, flips, after }| match mover == side {
            true => Some(message!("counting-gain", mover, square, before, flips, after)),
            false => Some(message!("counting-loss", mover, square, before, flips, after)),
        });
    let lines = sums.chain([Some(message!("counting-truth", side, discs = counting.ending.final_discs()))]);
    match is_right {
        true => Card::new(Tone::Right, message!("exercise-right"), lines),
        false => Card::new(Tone::Wrong, message!("counting-wrong", guess = counting.guess), lines),
    }
}
