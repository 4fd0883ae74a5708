//! The games of the tournament, which are reviewed one after another while its page is open.

use super::jobs::ReadGames;
use crate::app::{
    Arrival, Command, Context, Feature, FeatureCommand, Input, Job, JobResult, Jobs, Notice, OpenGame, Page,
    Shared,
};
use crate::board::{ByColor, Color, Position, Square};
use crate::features::common::jobs::{JudgeMove, ReadVerdicts, ReviseMove};
use crate::features::links::{ReviewAll, ReviewRequest};
use crate::game::Game;
use crate::review::{Concept, Judgement, Report, Summary, Verdicts};
use crate::words::message;

/// Opens the review of the game in this row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenRound(pub usize);

impl FeatureCommand for OpenRound {}

pub(crate) struct Round {
    pub open: OpenGame,
    pub verdicts: Verdicts,
    has_read_verdicts: bool,
    /// How each side played, once every move has been judged.
    pub summaries: Option<ByColor<Summary>>,
}

/// The idea that one player has lost discs to in the most games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weakness {
    /// The name of the player who is in every game. It is `None` for the user.
    pub player: Option<String>,
    pub concept: Concept,
    pub games: usize,
}

#[derive(Default)]
pub(crate) struct Tournament {
    /// The games that are still to be read.
    wanted: Option<ReadGames>,
    pub rounds: Vec<Round>,
}

impl Round {
    fn is_due(&self) -> bool {
        self.summaries.is_none() || !self.has_read_verdicts
    }

    fn placements(&self) -> impl Iterator<Item = (Position, Square)> {
        self.open.game.ancestry(self.open.main).filter_map(|node| self.open.game.chosen_placement(node))
    }

    fn report(&self) -> Report<'_> {
        Report::new(&self.open.game, self.open.main_line(), &self.verdicts)
    }

    fn add(&mut self, judgements: impl IntoIterator<Item = Judgement>) {
        judgements.into_iter().for_each(|judgement| self.verdicts.insert(judgement));
        self.verdicts.follow(&self.open.game, self.open.main);
        let is_done =
            self.verdicts.due().is_none() && self.placements().all(|it| self.verdicts.get(it).is_some());
        self.summaries = is_done.then(|| ByColor::from_fn(|side| self.report().summary(side)));
    }
}

impl Tournament {
    pub(super) fn begin(&mut self, games: ReviewAll, cx: &mut Context) {
        (self.wanted, self.rounds) = (Some(ReadGames::new(games, &cx.now.wall)), Vec::new());
        cx.send(Command::Show(Page::TOURNAMENT));
    }

    pub(super) fn open_round(&mut self, OpenRound(row): OpenRound, cx: &mut Context) {
        if let Some(round) = self.rounds.get_mut(row) {
            // The review may find out more, which is then read from the store.
            round.has_read_verdicts = false;
            cx.send(ReviewRequest::Open(Box::new(round.open.clone())));
        }
    }

    pub fn reviewed(&self) -> usize {
        self.rounds.iter().filter(|round| round.summaries.is_some()).count()
    }

    /// Whether every game has been reviewed.
    pub fn is_done(&self) -> bool {
        self.wanted.is_none() && self.reviewed() == self.rounds.len()
    }

    /// The games with their verdicts, for a page to print.
    pub fn annotated(&self) -> Vec<(Game, Verdicts)> {
        self.rounds.iter().map(|round| (round.open.for_store().game, round.verdicts.clone())).collect()
    }

    /// The weakness of the user, or else of a player who is in every game, if one shows in more than one game.
    pub fn weakness(&self) -> Option<Weakness> {
        let side_of = |round: &Round, name: &str| {
            Color::BOTH.into_iter().find(|&side| round.open.game.info().names[side].trim() == name)
        };
        let names = Color::BOTH.map(|side| Some(self.rounds.first()?.open.game.info().names[side].trim()));
        let in_all = names
            .into_iter()
            .flatten()
            .find(|name| !name.is_empty() && self.rounds.iter().all(|round| side_of(round, name).is_some()));
        let player = in_all.filter(|_| self.rounds.iter().all(|round| round.open.own_side().is_none()));
        let losses = |concept: Concept| {
            let lost_in = |round: &Round| {
                let side = player.map_or(round.open.own_side(), |name| side_of(round, name));
                let faults = round
                    .report()
                    .moves
                    .into_iter()
                    .filter(|(_, it)| Some(it.side()) == side && it.concept() == Some(concept));
                faults.map(|(_, it)| it.loss().whole_discs()).reduce(|sum, lost| sum + lost)
            };
            let lost: Vec<_> = self.rounds.iter().filter_map(lost_in).collect();
            (lost.len(), lost.iter().sum::<i32>())
        };
        let (concept, (games, _)) = Concept::ALL
            .map(|concept| (concept, losses(concept)))
            .into_iter()
            .max_by_key(|&(_, losses)| losses)?;
        (games > 1).then(|| Weakness { player: player.map(str::to_owned), concept, games })
    }

    fn current(&mut self) -> Option<&mut Round> {
        self.rounds.iter_mut().find(|round| round.is_due())
    }

    fn on_games(&mut self, _: ReadGames, reply: JobResult<ReadGames>, cx: &mut Context) {
        self.wanted = None;
        let Ok(read) = reply else { return };
        if read.unreadable > 0 {
            cx.notify(Notice::error(message!("tournament-unreadable", count = read.unreadable)));
        }
        let games = read.in_round_order(&cx.shared.dealt_starts.clone().unwrap_or_default());
        let round = |save| Round {
            open: OpenGame::from_store(save, drop),
            verdicts: Verdicts::default(),
            has_read_verdicts: false,
            summaries: None,
        };
        self.rounds = games.into_iter().map(round).collect();
        // Its scores would be help in a rated game that is under way.
        self.rounds.retain(|round| !round.open.is_at_stake());
    }

    fn on_stored_verdicts(&mut self, _: ReadVerdicts, reply: JobResult<ReadVerdicts>, _: &mut Context) {
        if let Some(round) = self.current() {
            round.has_read_verdicts = true;
            round.add(reply.unwrap_or_default());
        }
    }

    fn on_verdict<J: Job<Reply = Judgement>>(&mut self, _: J, reply: JobResult<J>, cx: &mut Context) {
        if let Some((round, judgement)) = self.current().zip(reply.ok()) {
            cx.save_verdict(&judgement, cx.shared.settings.table);
            round.add([judgement]);
        }
    }
}

impl Feature for Tournament {
    /// The list is not kept between runs.
    fn enter(&mut self, _: Arrival, _: &mut Context) -> bool {
        self.wanted.is_some() || !self.rounds.is_empty()
    }

    /// The rail leads back here from the review of one of its games.
    fn reopens_from_rail(&self, shared: &Shared) -> bool {
        shared.page() == Page::REVIEW && self.rounds.iter().any(|round| round.open.id() == shared.game().id())
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Cancel {
            cx.send(Command::Show(Page::GAMES));
        }
    }

    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        if shared.page() != Page::TOURNAMENT || shared.dealt_starts.is_none() {
            return;
        } else if let Some(games) = self.wanted.clone() {
            return jobs.want(games, Tournament::on_games);
        }
        let (Some(round), table) = (self.rounds.iter().find(|round| round.is_due()), shared.settings.table)
        else {
            return;
        };
        if !round.has_read_verdicts {
            return jobs.want(
                ReadVerdicts { moves: round.placements().collect(), table },
                Tournament::on_stored_verdicts,
            );
        }
        for (position, played) in round.placements().filter(|&it| round.verdicts.get(it).is_none()) {
            jobs.want(JudgeMove { position, played, table }, Tournament::on_verdict);
        }
        if let Some(hindsight) = round.verdicts.due().cloned() {
            jobs.want(ReviseMove { hindsight, table }, Tournament::on_verdict);
        }
    }
}
