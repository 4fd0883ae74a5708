//! What is said beside the trainer's board.

use super::rehearsal::{Course, Phase, Rehearsal};
use crate::app::Shared;
use crate::board::Color;
use crate::features::common::card::{Card, Tone};
use crate::openings::{self, FileLines, OwnLine, TOLERATED_LOSS};
use crate::review::{Judgement, KnownConcepts};
use crate::words::{Message, Phrase, line, message, sentences};

pub(super) fn weakness(line: &OwnLine) -> Option<Message> {
    line.weakness().map(|weakness| weakness.phrase())
}

pub(super) fn left_out(file: &FileLines) -> Option<Message> {
    let unfit = (file.unfit > 0).then(|| message!("lines-unfit", count = file.unfit));
    sentences(unfit.into_iter().chain(file.has_comments.then(|| message!("lines-comments"))))
}

impl Rehearsal {
    pub fn card(&self, shared: &Shared) -> Card {
        let has_line = !self.expected(shared.progress.preparation()).is_empty();
        let name = openings::name(&self.game, self.game.cursor())
            .map(|name| message!("opening", name = openings::called(name)));
        match &self.phase {
            Phase::Asking => {
                let (last, opponent) = (self.game.square(self.game.cursor()), !self.side);
                let task = match (self.revealed, last) {
                    (Some(square), _) => message!("exercise-revealed", square),
                    (None, None) if self.side == Color::Black => message!("rehearsal-open"),
                    _ if has_line => message!("rehearsal-ask"),
                    _ => message!("rehearsal-ask-beyond"),
                };
                let reply = last.map(|square| message!("rehearsal-reply", opponent, square));
                Card::new(
                    Tone::Plain(Some(self.side)),
                    message!("exercise-you-play", side = self.side),
                    [sentences(reply.into_iter().chain([task]))],
                )
                .with_more(None, [name])
            }
            Phase::Replying(_) => Card::new(
                Tone::Plain(Some(self.side)),
                message!("exercise-you-play", side = self.side),
                [name],
            ),
            Phase::Checking(square) => {
                Card::new(Tone::Plain(Some(self.side)), message!("retry-checking", square = *square), [])
            }
            Phase::Stopped(judged) => stopped(judged, has_line),
            Phase::Done => self.done(shared, name),
        }
    }

    fn done(&self, shared: &Shared, name: Option<Message>) -> Card {
        let moves = Some(message!("verbatim", text = line(self.game.moves())));
        let (title, outlook) = match (&self.course, self.completed()) {
            (Course::Lines(_), Some(line)) if self.is_flawless => {
                let kept = shared.progress.lines(self.side).iter().find(|it| it.line == *line);
                let days = kept.and_then(|it| it.wait(shared.today));
                (message!("rehearsal-known"), days.map(|days| message!("rehearsal-back", days)))
            }
            (Course::Lines(_), _) => (message!("rehearsal-ended"), Some(message!("rehearsal-again"))),
            _ if self.is_flawless => (message!("sparring-flawless"), None),
            _ => (message!("sparring-ended"), None),
        };
        Card::new(Tone::Right, title, [outlook.or(name.clone()), self.completed().and_then(weakness)])
            .with_more(None, [name, moves])
    }
}

fn stopped(judged: &Judgement, has_line: bool) -> Card {
    let (square, loss) = (judged.played.square, format!("{:.1}", judged.loss().discs()));
    let title = if has_line { message!("rehearsal-left", square) } else { message!("retry-wrong", square) };
    let verdict = match judged.loss() > TOLERATED_LOSS {
        true => message!("rehearsal-costs", loss),
        false => message!("rehearsal-sound"),
    };
    let reason = judged.concept().and_then(|_| judged.explanation_without_answer(KnownConcepts::ALL));
    Card::new(Tone::Wrong, title, [Some(verdict.then(reason))]).with_more(judged.concept(), [])
}
