//! What is said beside the board of an exercise.

use super::solving::Demand;
use super::{Clue, Counting, Exercise, Item, Solving, Stage, Subject};
use crate::app::activity::Shared;
use crate::app::board_view::Counts;
use crate::board::Position;
use crate::review::{Concept, Judgement, Praise};
use crate::tutor::{FIRST_STEPS, Programme, course};
use crate::words::{Message, Phrase, line, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Asking,
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub tone: Tone,
    pub title: Message,
    pub paragraphs: Vec<Message>,
    /// The idea that is to be explained below it.
    pub concept: Option<Concept>,
}

impl Card {
    pub(in crate::app) fn new(
        tone: Tone,
        title: Message,
        paragraphs: impl IntoIterator<Item = Option<Message>>,
    ) -> Card {
        Card { tone, title, paragraphs: paragraphs.into_iter().flatten().collect(), concept: None }
    }
}

impl Exercise {
    pub fn card(&self, shared: &Shared) -> Option<Card> {
        Some(match &self.item {
            Item::Awaited => return None,
            Item::Find(subject, solving) => self.finding(*subject, solving),
            Item::Count(counting) => counting_card(counting),
            Item::Watch(step, walk) => {
                let text = if walk.is_finished() { &step.conclusion } else { &step.text };
                Card::new(Tone::Asking, message!("tree-title"), [Some(text.clone())])
            }
            Item::Finished(_) => self.finished(shared),
        })
    }

    fn finding(&self, subject: Subject, solving: &Solving) -> Card {
        let theme = if let Subject::Puzzle(puzzle) = subject { Some(puzzle.theme) } else { None };
        match &solving.stage {
            Stage::Asking | Stage::Checking(_) | Stage::Replying => {
                Card { concept: theme.filter(|_| !self.hides_theme()), ..question(subject, solving) }
            }
            Stage::Corrected(answer) => {
                Card::new(Tone::Wrong, message!("exercise-wrong"), [Some(answer.clone())])
            }
            Stage::Refuted(judged) => {
                let is_fit =
                    |&concept: &Concept| !matches!(subject, Subject::Step(_)) || self.has_taught(concept);
                refutation(subject, solving, judged, judged.concept().filter(is_fit))
            }
            Stage::Solved => {
                let concept = theme.or_else(|| solving.avoided.as_ref()?.concept());
                let concept = concept.filter(|&concept| !self.has_taught(concept));
                Card { concept, ..explanation(subject, solving, self.view().position) }
            }
        }
    }

    /// Whether the course has come to this idea by the present lesson.
    fn has_taught(&self, concept: Concept) -> bool {
        let Some(Programme::Lesson(index)) = self.programme else { return false };
        course().iter().take(index + 1).any(|lesson| lesson.theme == Some(concept))
    }

    fn finished(&self, shared: &Shared) -> Card {
        let (title, text) = match self.programme {
            Some(Programme::Lesson(FIRST_STEPS)) => {
                (message!("finished-rules"), message!("finished-rules-text"))
            }
            Some(Programme::Lesson(_)) => {
                let done = course().iter().filter(|lesson| shared.progress.lesson(lesson).is_done).count();
                (message!("finished-lesson"), message!("finished-lesson-text", done, all = course().len()))
            }
            Some(Programme::Daily) => (message!("finished-daily"), message!("finished-daily-text")),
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
            _ => (
                message!("finished-workout"),
                message!("puzzle-rating", rating = shared.progress.puzzle_rating()),
            ),
        };
        let is_all = shared.plan().iter().all(|assignment| assignment.is_done);
        Card::new(Tone::Right, title, [Some(text), is_all.then(|| message!("learn-all-done"))])
    }
}

fn question(subject: Subject, solving: &Solving) -> Card {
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
        _ => message!("exercise-best-text", side),
    };
    let answer = solving.revealed().filter(|_| matches!(solving.stage, Stage::Asking));
    let clue = match subject {
        // Between two moves, ruling one out would be the answer.
        Subject::Puzzle(puzzle) if solving.clue == Clue::Idea && solving.is_at_start() => {
            (puzzle.position.legal_moves().len() > 2)
                .then(|| message!("exercise-beware", square = puzzle.tempting))
        }
        _ => answer.map(|square| message!("exercise-revealed", square)),
    };
    Card::new(Tone::Asking, title, [Some(text), clue])
}

/// Without a `concept` it gives no reason, and a lesson repeats its task.
fn refutation(subject: Subject, solving: &Solving, judged: &Judgement, concept: Option<Concept>) -> Card {
    let (square, margin) = (judged.played.square, judged.played.score.whole_discs());
    let outcome = solving.is_played_out().then(|| match margin {
        0 => message!("exercise-only-draws", square),
        _ => message!("exercise-loses", square, discs = margin.unsigned_abs()),
    });
    let reason = concept.and_then(|_| judged.reasons_without_answer());
    let plain = (outcome.is_none() && reason.is_none()).then(|| message!("exercise-better-exists", square));
    let task =
        if let Subject::Step(step) = subject { plain.as_ref().map(|_| step.text.clone()) } else { None };
    Card { concept, ..Card::new(Tone::Wrong, message!("exercise-wrong"), [outcome, reason, plain, task]) }
}

fn explanation(subject: Subject, solving: &Solving, shown: Position) -> Card {
    let title =
        if solving.is_flawless { message!("exercise-right") } else { message!("exercise-right-at-last") };
    if let Subject::Step(step) = subject {
        return Card::new(Tone::Right, title, [Some(step.conclusion.clone())]);
    }
    let square = solving.found[0];
    let merit = solving.merit().map(|merit| Praise::Merit { merit, opponent: !solving.side() }.phrase());
    let opening = match solving.is_played_out() {
        true => message!("exercise-ended", counts = Counts(shown), square),
        false if solving.is_flawless => message!("exercise-found", square),
        false => message!("exercise-shown", square),
    };
    let avoided = solving.avoided.as_ref().map(|avoided| {
        let square = avoided.played.square;
        let blame = match subject {
            Subject::Mistake(_) => message!("exercise-you-played", square),
            _ => message!("exercise-tempting", square),
        };
        blame.then(avoided.explanation())
    });
    Card::new(Tone::Right, title, [Some(opening.then(merit)), avoided])
}

fn counting_card(counting: &Counting) -> Card {
    let (position, discs) = (counting.ending.position, counting.ending.final_discs());
    let side = position.side_to_move();
    let Some(is_right) = counting.outcome() else {
        let text = message!("counting-question", side, count = position.empties());
        return Card::new(Tone::Asking, message!("to-move", side), [Some(text)]);
    };
    let truth =
        message!("counting-truth", line = line(&counting.ending.line), side, discs, other = 64 - discs);
    match is_right {
        true => Card::new(Tone::Right, message!("exercise-right"), [Some(truth)]),
        false => Card::new(Tone::Wrong, message!("counting-wrong", guess = counting.guess), [Some(truth)]),
    }
}

impl Phrase for Programme {
    fn phrase(&self) -> Message {
        match *self {
            Programme::Lesson(index) => {
                course().get(index).map_or(message!("learn-lessons"), |it| it.title.clone())
            }
            Programme::Daily => message!("programme-daily"),
            Programme::Mistakes => message!("programme-mistakes"),
            Programme::Lines => message!("programme-lines"),
            Programme::Workout => message!("programme-workout"),
            Programme::Puzzles => message!("programme-puzzles"),
            Programme::Theme(theme) => message!("programme-theme", theme),
            Programme::Counting => message!("programme-counting"),
            Programme::File => message!("programme-file"),
        }
    }
}
