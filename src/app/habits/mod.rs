//! What the user's latest games have in common. They are reviewed, on one core, while Games or Learn is open.

use super::activity::{Activity, Context, Handover, Input, Presence, Shared};
use super::effect::Effect;
use super::open_game::OpenGame;
use super::task::{Query, Reply, Task};
use crate::game::NodeId;
use crate::review::{Concept, Habits, Judgement, Verdicts};
use crate::store::{OwnGame, StoreError};
use crate::tutor::Mistake;

/// Older games say little about how someone plays now.
const LATEST_GAMES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HabitsCommand {
    /// Opens the review of the costliest move of this kind.
    ShowExample(Concept),
}

pub(crate) enum Standing<'a> {
    Unavailable(&'a StoreError),
    /// So many games are done, of so many. Figures that are still growing would pass for the final ones.
    Reviewing(usize, usize),
    NoGames,
    Ready(Habits),
}

#[derive(Default)]
pub(crate) struct HabitsPage {
    /// The newest first.
    games: Vec<OwnGame>,
    verdicts: Verdicts,
    /// The query that those answer.
    answered: Option<Task>,
    failure: Option<StoreError>,
}

impl HabitsPage {
    pub(super) fn apply(&mut self, HabitsCommand::ShowExample(concept): HabitsCommand, cx: &mut Context) {
        if let Some((own, node, _)) = self.costliest(concept) {
            let mut open = OpenGame::from_store(own.save.clone(), |notice| cx.notify(notice));
            open.game.go_to(node);
            cx.hand_over(Handover::Review(open));
        }
    }

    /// The user's moves of a game, once all of them have been judged.
    fn judged(&self, own: &OwnGame) -> Option<Vec<&Judgement>> {
        own.placements().map(|placement| self.verdicts.get(placement)).collect()
    }

    fn tell_learn(&self, shared: &mut Shared) {
        for own in &self.games {
            let Some((moves, identity)) = self.judged(own).zip(own.save.game.identity()) else { continue };
            Mistake::worst_of(&moves)
                .iter()
                .for_each(|mistake| shared.progress.add_mistake(mistake, identity.added));
        }
        if let Standing::Ready(habits) = self.standing() {
            shared.habits = habits.concepts.iter().map(|&(concept, _)| concept).collect();
        }
    }

    pub fn standing(&self) -> Standing<'_> {
        let done: Vec<_> = self.games.iter().rev().filter_map(|own| self.judged(own)).collect();
        match &self.failure {
            Some(cause) => Standing::Unavailable(cause),
            None if self.answered.is_none() || done.len() < self.games.len() => {
                Standing::Reviewing(done.len(), self.games.len())
            }
            None if done.is_empty() => Standing::NoGames,
            None => Standing::Ready(Habits::of(&done)),
        }
    }

    pub fn example(&self, concept: Concept) -> Option<&Judgement> {
        self.costliest(concept).map(|(_, _, judgement)| judgement)
    }

    fn costliest(&self, concept: Concept) -> Option<(&OwnGame, NodeId, &Judgement)> {
        let moves = self.games.iter().flat_map(|own| own.moves.iter().map(move |&node| (own, node)));
        let judged =
            moves.filter_map(|(own, node)| Some((own, node, self.verdicts.of(&own.save.game, node)?)));
        judged.filter(|(.., it)| it.concept() == Some(concept)).max_by_key(|(.., it)| it.loss())
    }
}

impl Activity for HabitsPage {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Cancel {
            cx.hand_over(Handover::Back);
        }
    }

    fn jobs(&self, presence: Presence, shared: &Shared) -> Vec<Task> {
        let (table, revision) = (shared.settings.table, shared.store_revision);
        let query = Task::Store(Query::OwnGames { most: LATEST_GAMES, table, revision });
        if presence == Presence::Hidden {
            return Vec::new();
        } else if self.answered.as_ref() != Some(&query) {
            return vec![query];
        }
        let mut moves = self.games.iter().flat_map(OwnGame::placements);
        let unjudged = moves.find(|&placement| self.verdicts.get(placement).is_none());
        unjudged.map(|(position, played)| Task::Judge { position, played, table }).into_iter().collect()
    }

    fn receive(&mut self, task: Task, reply: Reply, cx: &mut Context) {
        match (task, reply) {
            (Task::Judge { table, .. }, Reply::Judged(judgement)) => {
                self.verdicts.insert((*judgement).clone());
                cx.effects.push(Effect::KeepVerdict { judgement, table });
            }
            (task, Reply::OwnGames(games, judgements)) => {
                (self.games, self.answered, self.failure) = (games, Some(task), None);
                judgements.into_iter().for_each(|judgement| self.verdicts.insert(judgement));
            }
            (task, Reply::NoList(cause)) => (self.answered, self.failure) = (Some(task), Some(cause)),
            _ => {}
        }
        self.tell_learn(cx.shared);
    }
}
