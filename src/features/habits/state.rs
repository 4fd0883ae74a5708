//! Reviews the user's latest games, on one core, while Habits, Games or Learn is open.

use std::collections::HashSet;

use bincode::{Decode, Encode};

use crate::app::{
    Context, Feature, FeatureCommand, Job, JobResult, Jobs, Lane, OpenGame, Page, Shared, Worker,
};
use crate::features::common::jobs::JudgeMove;
use crate::features::links::ReviewRequest;
use crate::game::{NodeId, Origin};
use crate::library::{OwnGame, StoreError};
use crate::review::{Concept, Habits, Judgement, KnownConcepts, Verdicts};
use crate::tutor::Mistake;

/// Older games say little about how someone plays now.
const LATEST_GAMES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HabitsCommand {
    /// Opens the review of the costliest move of this kind.
    ShowExample(Concept),
}

impl FeatureCommand for HabitsCommand {}

pub(crate) enum Standing<'a> {
    Unavailable(&'a StoreError),
    /// The number of games that are done, and the number of all. No figures are shown yet, as they would look final.
    Reviewing(usize, usize),
    NoGames,
    Ready(Habits),
}

#[derive(Default)]
pub(crate) struct HabitsPage {
    /// The user's latest games, newest first.
    games: Vec<OwnGame>,
    verdicts: Verdicts,
    /// The job that has read those games.
    answered: Option<ReadOwnGames>,
    failure: Option<StoreError>,
}

impl HabitsPage {
    pub(super) fn apply(&mut self, HabitsCommand::ShowExample(concept): HabitsCommand, cx: &mut Context) {
        if let Some((own, node, _)) = self.costliest(concept) {
            let mut open = OpenGame::from_store(own.save.clone(), |notice| cx.notify(notice));
            open.game.go_to(node);
            cx.send(ReviewRequest::Open(Box::new(open)));
        }
    }

    /// The user's moves of a game, once all of them have been judged.
    fn judged(&self, own: &OwnGame) -> Option<Vec<&Judgement>> {
        own.placements().map(|placement| self.verdicts.get(placement)).collect()
    }

    /// Someone who brings games from elsewhere did not learn the game from the course.
    fn known_concepts(&self, shared: &Shared) -> KnownConcepts {
        let is_brought =
            |own: &OwnGame| own.save.game.identity().is_some_and(|it| it.origin != Origin::Played);
        if self.games.iter().any(is_brought) { KnownConcepts::ALL } else { shared.known_concepts() }
    }

    fn share_findings(&self, shared: &mut Shared) {
        for own in &self.games {
            let Some((moves, identity)) = self.judged(own).zip(own.save.game.identity()) else { continue };
            Mistake::worst_of(&moves, self.known_concepts(shared))
                .iter()
                .for_each(|mistake| shared.progress.add_mistake(mistake, identity.added));
        }
        if let Standing::Ready(habits) = self.standing(shared) {
            shared.habits = habits.concepts.iter().map(|&(concept, _)| concept).collect();
        }
    }

    pub fn standing(&self, shared: &Shared) -> Standing<'_> {
        let done: Vec<_> = self.games.iter().rev().filter_map(|own| self.judged(own)).collect();
        match &self.failure {
            Some(cause) => Standing::Unavailable(cause),
            None if self.answered.is_none() || done.len() < self.games.len() => {
                Standing::Reviewing(done.len(), self.games.len())
            }
            None if done.is_empty() => Standing::NoGames,
            None => {
                let days: HashSet<_> = self.games.iter().map(|own| &own.save.game.info().date).collect();
                Standing::Ready(Habits::of(&done, days.len(), self.known_concepts(shared)))
            }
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

    fn on_games(&mut self, job: ReadOwnGames, reply: JobResult<ReadOwnGames>, cx: &mut Context) {
        match reply {
            Ok(Ok((games, judgements))) => {
                let starts = cx.shared.dealt_starts.as_ref();
                let without_deal = |OwnGame { mut save, .. }| {
                    starts.into_iter().for_each(|starts| starts.mark(&mut save.game));
                    OwnGame::of(save)
                };
                let games = games.into_iter().filter_map(without_deal).collect();
                (self.games, self.answered, self.failure) = (games, Some(job), None);
                judgements.into_iter().for_each(|judgement| self.verdicts.insert(judgement));
            }
            Ok(Err(cause)) => (self.answered, self.failure) = (Some(job), Some(cause)),
            Err(_) => {}
        }
        self.share_findings(cx.shared);
    }

    fn on_judgement(&mut self, job: JudgeMove, reply: JobResult<JudgeMove>, cx: &mut Context) {
        let Ok(judgement) = reply else { return };
        cx.save_verdict(&judgement, job.table);
        self.verdicts.insert(judgement);
        self.share_findings(cx.shared);
    }
}

impl Feature for HabitsPage {
    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        if ![Page::HABITS, Page::GAMES, Page::LEARN].contains(&shared.page()) || shared.dealt_starts.is_none()
        {
            return;
        }
        let table = shared.settings.table;
        let reading = ReadOwnGames { table, store_revision: shared.store_revision };
        let mut moves = self.games.iter().flat_map(OwnGame::placements);
        if self.answered.as_ref() != Some(&reading) {
            jobs.want(reading, HabitsPage::on_games);
        } else if let Some((position, played)) =
            moves.find(|&placement| self.verdicts.get(placement).is_none())
        {
            jobs.want(JudgeMove { position, played, table }, HabitsPage::on_judgement);
        }
    }
}

/// Reads the user's latest games, and the stored judgements of their own moves.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct ReadOwnGames {
    table: bool,
    store_revision: u64,
}

impl Job for ReadOwnGames {
    type Reply = Result<(Vec<OwnGame>, Vec<Judgement>), StoreError>;

    fn lane(&self) -> Lane {
        Lane::Store
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        Ok(worker.platform.own_games(LATEST_GAMES).and_then(|games| {
            let moves: Vec<_> = games.iter().flat_map(OwnGame::placements).collect();
            Ok((games, worker.platform.verdicts(&moves, self.table)?))
        }))
    }
}
