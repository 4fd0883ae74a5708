//! The buttons of an exercise.

use super::exercise::{Exercise, ExerciseCommand, Item, Subject};
use super::solving::{Clue, Stage};
use crate::app::{Command, Go, Input, Page, Shared, Terms};
use crate::board::ByColor;
use crate::features::links::{PlayRequest, Study};
use crate::format::Link;
use crate::platform::system::IS_BROWSER;
use crate::player::Seat;
use crate::tutor::{FIRST_STEPS, Programme, StepKind};
use crate::ui::offers::{Offer, Offers};
use crate::ui::system::SystemRequest;
use crate::words::{Message, message};

impl Exercise {
    /// What Enter and the main button do, with the button's name.
    pub fn main_button(&self, shared: &Shared) -> Option<(Message, Command)> {
        let next = || (message!("exercise-next"), ExerciseCommand::Next.into());
        match &self.item {
            Item::Find(_, solving) => match solving.stage {
                Stage::Solved => Some(next()),
                Stage::Corrected(_) | Stage::Refuted(_) => {
                    Some((message!("retry-again"), ExerciseCommand::TryAgain.into()))
                }
                Stage::Asking | Stage::Checking(_) | Stage::Replying => None,
            },
            Item::Count(counting) if counting.is_answered => Some(next()),
            Item::Count(_) => Some((message!("counting-answer"), ExerciseCommand::Answer.into())),
            Item::Watch(_, walk) if walk.is_finished() => Some(next()),
            Item::Watch(..) => Some((message!("tree-step"), Input::Go(Go::Forward).into())),
            Item::Finished(_) => self.sequels(shared).into_iter().next(),
            Item::Loading => None,
        }
    }

    /// What can follow a programme that is finished, the likeliest first.
    fn sequels(&self, shared: &Shared) -> Vec<(Message, Command)> {
        let against_the_ladder = || Terms {
            seats: ByColor { black: Seat::Human, white: Seat::Computer(shared.next_rung()) },
            ..Terms::default()
        };
        let terms = Some(shared.next_terms())
            .filter(|terms| !terms.is_between_friends())
            .unwrap_or_else(against_the_ladder);
        let progress = &shared.progress;
        let play = (
            message!("exercise-first-game", opponent = terms.opponent()),
            PlayRequest::Start { terms, coach: shared.settings.coach }.into(),
        );
        let in_play = shared.games.in_play();
        let play = if in_play.is_under_way() && in_play.game.result_at(in_play.main).is_none() {
            (message!("back-to-the-game"), Command::Return(Page::PLAY))
        } else {
            play
        };
        let go_on = |programme| (message!("exercise-go-on", programme), Study(programme).into());
        let lesson = progress.next_lesson(true).map(Programme::Lesson).map(go_on);
        let all = match self.programme {
            Some(Programme::Lesson(FIRST_STEPS)) => [Some(play), lesson],
            _ if self.has_finished_the_day(shared) => [Some(play), None],
            Some(Programme::Lesson(_)) if !progress.day(shared.today).has_round() => {
                [Some(go_on(Programme::Puzzles)), lesson]
            }
            Some(Programme::Lesson(_)) => [lesson, Some(play)],
            Some(round @ (Programme::Puzzles | Programme::Theme(_))) => [
                lesson.filter(|_| !progress.is_day_done(shared.today)),
                Some((message!("exercise-another-round"), Study(round).into())),
            ],
            Some(Programme::Mistakes) => {
                [progress.due_mistakes(shared.today).next().map(|_| go_on(Programme::Mistakes)), None]
            }
            _ => [None, None],
        };
        all.into_iter().flatten().chain([(message!("exercise-home"), Command::Show(Page::LEARN))]).collect()
    }

    pub(super) fn offers(&self, shared: &Shared) -> Offers {
        let offer = |(name, command): (Message, Command)| Offer::new(name, command);
        let reveal = Offer::new(message!("exercise-reveal"), ExerciseCommand::Reveal);
        let replay = Offer::new(message!("exercise-replay"), Input::MoveNow);
        let skip = match self.programme {
            Some(Programme::Lesson(FIRST_STEPS)) => {
                Offer::new(message!("exercise-skip-all"), ExerciseCommand::Finish)
            }
            _ => Offer::new(message!("retry-skip"), ExerciseCommand::Next),
        };
        let others = match &self.item {
            Item::Find(subject, solving) => match solving.stage {
                Stage::Solved => vec![
                    (!matches!(subject, Subject::Step(_)))
                        .then(|| Offer::new(message!("exercise-explore"), ExerciseCommand::Explore)),
                    solving.has_line_to_replay().then_some(replay),
                    (IS_BROWSER && matches!(subject, Subject::Puzzle(_))).then(|| {
                        Offer::new(message!("share"), SystemRequest::Share(Link::to_puzzle(solving.start)))
                    }),
                ],
                Stage::Corrected(_) | Stage::Refuted(_) => {
                    vec![Some(reveal), solving.has_line_to_replay().then_some(replay)]
                }
                // One that has been used stays, or a second click would land on the next.
                Stage::Asking | Stage::Checking(_) | Stage::Replying => vec![
                    self.has_hint()
                        .then(|| Offer::new(message!("hint"), Input::Hint).enabled(self.has_unused_hint())),
                    (!matches!(subject, Subject::Step(step) if step.kind == StepKind::Any))
                        .then(|| reveal.enabled(solving.clue != Clue::Answer)),
                    Some(skip),
                ],
            },
            Item::Count(counting) => vec![counting.is_answered.then_some(replay)],
            // The tree has a button of its own to step with.
            Item::Watch(_, walk) if !walk.is_finished() => return Offers::new(None, [Some(skip)]),
            Item::Finished(_) => self.sequels(shared).into_iter().skip(1).map(offer).map(Some).collect(),
            Item::Watch(..) | Item::Loading => Vec::new(),
        };
        Offers::new(self.main_button(shared).map(offer), others)
    }
}
