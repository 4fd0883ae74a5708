//! What a feature can do to the rest of the application.

use std::any::{Any, TypeId};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use super::command::Command;
use super::effect::Effect;
use super::job::{AnyJob, AnyReply, Job, JobError, JobResult};
use super::notice::{Notice, Notices};
use super::shared::{Now, Shared};
use super::terms::Terms;
use crate::board::Position;
use crate::format::save::Save;
use crate::game::{GameId, Help};
use crate::library::is_worth_keeping;
use crate::review::{Judgement, Rating};
use crate::settings::Settings;

/// What a command would cost the player. Such a command waits for a yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    Resignation,
    /// The rated game in play is lost.
    Forfeit,
    /// The rated game in play becomes practice.
    Practice(Help),
}

/// A feature's method that takes the reply to a job. The shell has told the player of a failure already.
type Receiver<F, J> = fn(&mut F, J, JobResult<J>, &mut Context);

type Deliver = dyn Fn(&mut dyn Any, &dyn AnyJob, Result<AnyReply, JobError>, &mut Context);

/// A job, with the way back to the feature that wants it.
pub(super) struct JobOrder {
    pub job: Box<dyn AnyJob>,
    pub feature: TypeId,
    pub deliver: Rc<Deliver>,
}

impl JobOrder {
    fn new<F: 'static, J: Job>(job: J, receiver: Receiver<F, J>) -> JobOrder {
        let deliver = move |feature: &mut dyn Any,
                            job: &dyn AnyJob,
                            reply: Result<AnyReply, JobError>,
                            cx: &mut Context| {
            let own = |reply: AnyReply| reply.downcast().ok().and_then(Arc::into_inner);
            let reply = reply.map(|reply| own(reply).expect("a reply has its job's type, and one owner"));
            let (feature, job) =
                feature.downcast_mut().zip(job.downcast::<J>()).expect("an order keeps its types");
            receiver(feature, job.clone(), reply, cx);
        };
        JobOrder { job: Box::new(job), feature: TypeId::of::<F>(), deliver: Rc::new(deliver) }
    }
}

/// The jobs that features want now, the most urgent first.
#[derive(Default)]
pub(crate) struct Jobs(pub(super) Vec<JobOrder>);

impl Jobs {
    pub fn want<F: 'static, J: Job>(&mut self, job: J, receiver: Receiver<F, J>) {
        self.0.push(JobOrder::new(job, receiver));
    }
}

/// What features have asked for during one update.
#[derive(Default)]
pub(super) struct Requests {
    pub effects: Vec<Effect>,
    pub commands: VecDeque<Command>,
    pub jobs_to_start: Vec<JobOrder>,
    pub jobs_to_stop: Vec<TypeId>,
    /// The cost that the player has just agreed to.
    pub agreed: Option<Cost>,
    /// The cost that the present command has to wait for.
    pub question: Option<Cost>,
}

pub(crate) struct Context<'a> {
    pub shared: &'a mut Shared,
    pub now: &'a Now,
    pub(super) notices: &'a mut Notices,
    pub(super) requests: Requests,
}

impl Context<'_> {
    pub fn notify(&mut self, notice: Notice) {
        self.notices.add(notice);
    }

    /// Has the shell carry out a command after the present one.
    pub fn send(&mut self, command: impl Into<Command>) {
        self.requests.commands.push_back(command.into());
    }

    /// Runs a job once, to its end, wherever the player goes meanwhile. This is for jobs that change something.
    pub fn start<F: 'static, J: Job>(&mut self, job: J, receiver: Receiver<F, J>) {
        self.requests.jobs_to_start.push(JobOrder::new(job, receiver));
    }

    /// Asks the running jobs of one type to end early, with what they have found so far.
    pub fn stop<J: Job>(&mut self) {
        self.requests.jobs_to_stop.push(TypeId::of::<J>());
    }

    /// Whether the player has agreed to a cost. If not they are asked, and the caller must return without changing
    /// anything. After a yes the same command comes again.
    #[must_use]
    pub fn confirm(&mut self, cost: Cost) -> bool {
        let is_agreed = self.requests.agreed == Some(cost);
        self.requests.question = (!is_agreed).then_some(cost);
        is_agreed
    }

    /// Whether help may be given. In a rated game the player must first agree to make it practice.
    #[must_use]
    pub fn allow_help(&mut self, help: Help) -> bool {
        if self.shared.games.in_play().is_at_stake() {
            if !self.confirm(Cost::Practice(help)) {
                return false;
            }
            self.shared.games.in_play_mut().note_help(help);
        }
        true
    }

    /// Whether the engine's view of the opening or of the game in play may be shown. Before the first move it may.
    #[must_use]
    pub fn allow_analysis(&mut self) -> bool {
        !is_worth_keeping(&self.shared.games.in_play().game) || self.allow_help(Help::Analysis)
    }

    pub fn configure(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.shared.settings, settings) != settings {
            self.requests.effects.push(Effect::SaveSettings(settings));
        }
    }

    pub fn remember_terms(&mut self, terms: Terms) {
        if std::mem::replace(&mut self.shared.terms, terms.clone()) != terms {
            self.requests.effects.push(Effect::SaveTerms(Box::new(terms)));
        }
    }

    /// Writes a game to the store. The shell does this by itself for the games that stay open.
    pub fn save_game(&mut self, save: Save) {
        self.requests.effects.push(Effect::SaveGame(Box::new(save)));
    }

    pub fn save_verdict(&mut self, judgement: &Judgement, table: bool) {
        self.requests.effects.push(Effect::SaveVerdict { judgement: Box::new(judgement.clone()), table });
    }

    pub fn save_scores(&mut self, position: Position, ratings: Vec<Rating>) {
        self.requests.effects.extend((!ratings.is_empty()).then_some(Effect::SaveScores(position, ratings)));
    }

    /// Closes a game on every page but that of the game in play.
    pub fn close_game(&mut self, id: GameId) {
        let Shared { games, navigation, .. } = &mut *self.shared;
        games.close_copies(id);
        if games.of(navigation.game_page()).is_none() {
            navigation.move_home(games.play_page());
        }
    }
}
