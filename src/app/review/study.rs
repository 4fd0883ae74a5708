//! The engine's view of the position at the cursor, which the player can have searched further.

use crate::board::Position;
use crate::protocol::Opinion;
use crate::review::{Finding, Goal, Progress, Survey};
use crate::search::Stage;

pub(crate) struct Study {
    pub(super) position: Position,
    pub survey: Survey,
    /// What is being searched for, until that is done or stopped.
    pub goal: Option<Goal>,
    pub progress: Progress,
    /// What an outside engine would play.
    pub opinion: Option<Opinion>,
}

impl Study {
    pub(super) fn new(position: Position) -> Study {
        Study {
            position,
            survey: Survey::default(),
            goal: Some(Goal::Usual),
            progress: Progress::default(),
            opinion: None,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.survey.stage() == Some(Stage::EXACT)
    }

    pub(super) fn aim_at(&mut self, goal: Option<Goal>) {
        (self.goal, self.progress) = (goal.filter(|_| !self.is_solved()), Progress::default());
    }

    pub(super) fn learn(&mut self, finding: Finding) {
        match finding {
            Finding::Ratings(ratings) => self.survey.add(ratings),
            Finding::Progress(progress) => self.progress = progress,
        }
    }
}
