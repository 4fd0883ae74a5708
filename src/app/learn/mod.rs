//! The front page of Learn: today's plan, and all lessons, puzzles and drills. What it shows is in the progress.

use super::activity::{Activity, Context, Handover, Input, Shared};
use super::career::Experience;
use crate::tutor::{Assignment, FIRST_STEPS, course, plan};

pub(crate) struct Learn;

impl Activity for Learn {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Cancel {
            cx.hand_over(Handover::Back);
        }
    }
}

impl Shared {
    pub fn plan(&self) -> Vec<Assignment> {
        plan(&self.progress, &self.habits, self.knows_rules(), self.today)
    }

    pub fn knows_rules(&self) -> bool {
        self.settings.experience != Experience::New
            || self.ratings().games() >= 3
            || self.progress.lesson(&course()[FIRST_STEPS]).is_done
    }
}
