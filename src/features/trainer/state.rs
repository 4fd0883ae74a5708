//! The list of the user's lines, and the round in which they are practised.

use std::path::PathBuf;
use std::sync::Arc;

use rand::prelude::*;

use super::cards::{left_out, weakness};
use super::jobs::{LinesRead, ReadLines, SuggestLines};
use super::opponent::{Dossier, StudyOpponent};
use super::rehearsal::{Phase, Rehearsal};
use crate::app::{Command, Context, FeatureCommand, JobResult, Notice, Page, Shared};
use crate::board::{Color, Position, Square, Symmetry};
use crate::features::links::TrainerRequest;
use crate::format::one_line;
use crate::game::Game;
use crate::openings::{OwnLine, game_of};
use crate::tutor::{LINES_AT_ONCE, MOST_LINES};
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TrainerCommand {
    /// Adds the lines of a file.
    Import(PathBuf),
    List(Color),
    Select(OwnLine),
    /// Puts these moves on the board of the list.
    Show(Vec<Square>),
    RemoveSelected,
    RemoveAll,
    PutBack,
    /// The listed lines that are due, or else all of them.
    Practise,

    TryAgain,
    /// Goes to the next line, or back to the list.
    Next,
    /// Spars from where the line has ended.
    PlayOn,
}

pub(crate) struct Trainer {
    /// Whose lines are listed.
    pub side: Color,
    pub selected: Option<OwnLine>,
    /// The selected line, to step through.
    pub(super) shown: Game,
    removed: Vec<OwnLine>,
    /// The moves that lines are to be suggested from.
    pub(super) suggestion: Option<Vec<Square>>,
    /// The opponent who was last studied, and what was found.
    pub(super) studied: Option<(StudyOpponent, Arc<Dossier>)>,
    pub rehearsal: Option<Rehearsal>,
    round: Round,
}

/// The lines that are practised in one go.
#[derive(Default)]
struct Round {
    /// The lines that have not been asked for yet.
    fresh: Vec<OwnLine>,
    /// The lines that went wrong. They are asked again until they go right.
    missed: Vec<OwnLine>,
    size: usize,
}

impl Default for Trainer {
    fn default() -> Trainer {
        Trainer {
            side: Color::Black,
            selected: None,
            shown: Game::default(),
            removed: Vec::new(),
            suggestion: None,
            studied: None,
            rehearsal: None,
            round: Round::default(),
        }
    }
}

impl FeatureCommand for TrainerCommand {}

impl Trainer {
    pub(super) fn request(&mut self, request: TrainerRequest, cx: &mut Context) {
        if !matches!(request, TrainerRequest::Keep(_)) {
            if !cx.allow_analysis() {
                return;
            }
            cx.send(Command::Show(Page::TRAINER));
        }
        match request {
            TrainerRequest::Keep(line) => {
                self.list(line.side());
                let notice = self.keep(vec![line.clone()], weakness(&line), cx);
                cx.notify(notice);
            }
            TrainerRequest::Suggest(side, stem) => {
                self.list(side);
                self.suggestion = Some(stem);
            }
            TrainerRequest::Spar(side, moves) => {
                // Black opens as it likes, so only White meets the other orientations. One opponent's games all
                // begin with f5.
                let turns =
                    Symmetry::all().filter(|&turn| Position::START.transformed(turn) == Position::START);
                let is_anyone = cx.shared.filter.player.trim().is_empty();
                let turn = turns.choose(&mut cx.shared.random).filter(|_| side == Color::White && is_anyone);
                let game =
                    game_of(moves.into_iter().map(|square| turn.map_or(square, |turn| turn.square(square))));
                (self.side, self.round) = (side, Round::default());
                self.rehearsal = Some(Rehearsal::sparring(side, game));
            }
            TrainerRequest::PractiseDue => {
                let due = cx.shared.progress.due_lines(cx.shared.today);
                self.begin(due.into_iter().take(LINES_AT_ONCE).cloned().collect());
            }
        }
    }

    fn on_file(&mut self, _: ReadLines, reply: JobResult<ReadLines>, cx: &mut Context) {
        match reply {
            Ok(Ok(LinesRead { file, loss })) => {
                self.list(file.side);
                let remarks = left_out(&file);
                let Notice { message, is_error } = self.keep(file.lines, remarks, cx);
                cx.notify(Notice { is_error: is_error || loss.is_some(), message: message.then(loss) });
            }
            Ok(Err(refusal)) => cx.notify(refusal),
            Err(_) => {}
        }
    }

    pub(super) fn on_suggestion(
        &mut self,
        job: SuggestLines,
        reply: JobResult<SuggestLines>,
        cx: &mut Context,
    ) {
        self.suggestion = None;
        match reply {
            Ok(lines) if lines.is_empty() => cx.notify(Notice::info(message!("lines-no-suggestion"))),
            Ok(lines) => {
                self.list(job.side);
                let name = one_line(cx.shared.filter.player.trim());
                let against = (job.dossier.opponent.games > 0).then(|| message!("opponent-lines", name));
                let notice = self.keep(lines, against, cx);
                cx.notify(notice);
            }
            Err(_) => {}
        }
    }

    pub(super) fn apply(&mut self, command: TrainerCommand, cx: &mut Context) {
        let listed =
            |cx: &Context| cx.shared.progress.lines(self.side).iter().map(|it| it.line.clone()).collect();
        match command {
            TrainerCommand::Import(path) => cx.start(ReadLines { path, side: self.side }, Trainer::on_file),
            TrainerCommand::List(side) => self.list(side),
            TrainerCommand::Select(line) => (self.shown, self.selected) = (line.game(), Some(line)),
            TrainerCommand::Show(moves) => (self.shown, self.selected) = (game_of(moves), None),
            TrainerCommand::RemoveSelected => self.remove(self.selected.iter().cloned().collect(), cx),
            TrainerCommand::RemoveAll => self.remove(listed(cx), cx),
            TrainerCommand::PutBack => {
                let lines = std::mem::take(&mut self.removed);
                let notice = self.keep(lines, None, cx);
                cx.notify(notice);
            }
            TrainerCommand::Practise => match self.due(cx.shared) {
                due if due.is_empty() => self.begin(listed(cx)),
                due => self.begin(due),
            },
            TrainerCommand::TryAgain => self.rehearsal.iter_mut().for_each(Rehearsal::try_again),
            TrainerCommand::Next if self.is_done() => self.ask_next(),
            TrainerCommand::PlayOn if self.is_done() => {
                self.rehearsal = self.rehearsal.take().map(|done| Rehearsal::sparring(done.side, done.game))
            }
            TrainerCommand::Next | TrainerCommand::PlayOn => {}
        }
    }

    pub(super) fn list(&mut self, side: Color) {
        if side != self.side {
            self.removed.clear();
        }
        (self.side, self.selected, self.shown, self.rehearsal) = (side, None, Game::default(), None);
    }

    fn keep(&mut self, lines: Vec<OwnLine>, remark: Option<Message>, cx: &mut Context) -> Notice {
        let side = self.side;
        match cx.shared.progress.keep_lines(side, lines) {
            Some(count) => Notice::info(message!("lines-kept", count, side).then(remark)),
            None => Notice::error(message!("lines-too-many", most = MOST_LINES)),
        }
    }

    fn remove(&mut self, lines: Vec<OwnLine>, cx: &mut Context) {
        cx.shared.progress.remove_lines(&lines);
        self.list(self.side);
        self.removed.extend(lines);
    }

    /// What is known of the opponent whom the filter names, once their games have been read.
    pub(super) fn dossier(&self, shared: &Shared) -> Option<&Arc<Dossier>> {
        let (job, dossier) = self.studied.as_ref()?;
        (job.filter == StudyOpponent::against(self.side, shared)?.filter).then_some(dossier)
    }

    /// How many lines can be put back.
    pub fn removed(&self) -> usize {
        self.removed.len()
    }

    /// The listed lines that are due today.
    pub fn due(&self, shared: &Shared) -> Vec<OwnLine> {
        let due = shared.progress.due_lines(shared.today).into_iter();
        due.filter(|line| line.side() == self.side).cloned().collect()
    }

    fn begin(&mut self, lines: Vec<OwnLine>) {
        self.round = Round { size: lines.len(), fresh: lines, missed: Vec::new() };
        self.ask_next();
    }

    fn ask_next(&mut self) {
        let Round { fresh, missed, .. } = &self.round;
        let lines = if fresh.is_empty() { missed } else { fresh };
        self.rehearsal = lines.first().map(OwnLine::side).map(|side| {
            self.side = side;
            Rehearsal::of_lines(side, lines.iter().filter(|line| line.side() == side).cloned().collect())
        });
    }

    fn is_done(&self) -> bool {
        self.rehearsal.as_ref().is_some_and(|it| it.phase == Phase::Done)
    }

    /// How many lines of the round are known, and how many it has.
    pub fn standing(&self) -> (usize, usize) {
        let Round { fresh, missed, size } = &self.round;
        (size - fresh.len() - missed.len(), *size)
    }

    /// Changes the rehearsal, and records its line if that ends it.
    pub(super) fn rehearse(&mut self, cx: &mut Context, change: impl FnOnce(&mut Rehearsal, &mut Context)) {
        let Some(rehearsal) = self.rehearsal.as_mut().filter(|it| it.phase != Phase::Done) else { return };
        change(rehearsal, cx);
        let Some(line) = rehearsal.completed() else { return };
        if self.round.fresh.contains(line) {
            cx.shared.progress.recall_line(line, rehearsal.is_flawless, cx.shared.today);
        }
        self.round.fresh.retain(|other| other != line);
        self.round.missed.retain(|other| other != line);
        self.round.missed.extend((!rehearsal.is_flawless).then(|| line.clone()));
    }

    /// The moves on the board of the list.
    pub fn shown_moves(&self) -> Vec<Square> {
        self.shown.so_far().moves().collect()
    }

    /// What Enter and the main button do, with the button's name.
    pub fn main_button(&self, shared: &Shared) -> Option<(Message, Command)> {
        let (known, all) = self.standing();
        match self.rehearsal.as_ref().map(|it| &it.phase) {
            Some(Phase::Stopped(_)) => Some((message!("retry-again"), TrainerCommand::TryAgain.into())),
            Some(Phase::Done) if known < all => Some((message!("retry-next"), TrainerCommand::Next.into())),
            Some(Phase::Done) => Some((message!("retry-done"), TrainerCommand::Next.into())),
            Some(_) => None,
            None => Some(match (shared.progress.lines(self.side).len(), self.due(shared).len()) {
                (0, _) => {
                    (message!("lines-suggest-set"), TrainerRequest::Suggest(self.side, Vec::new()).into())
                }
                (_, 0) => (message!("lines-practise-all"), TrainerCommand::Practise.into()),
                (_, count) => (message!("lines-practise-due", count), TrainerCommand::Practise.into()),
            }),
        }
    }

    /// The line that sparring has made, unless the user has it.
    pub fn new_line(&self, shared: &Shared) -> Option<OwnLine> {
        let Rehearsal { side, game, .. } = self.rehearsal.as_ref().filter(|_| self.is_done())?;
        let line = OwnLine::new(*side, game.start(), &game.moves().collect::<Vec<_>>());
        line.filter(|line| !shared.progress.has_line(line))
    }

    pub fn can_reveal(&self, shared: &Shared) -> bool {
        let is_hidden = |it: &&Rehearsal| it.revealed.is_none() || it.phase != Phase::Asking;
        self.rehearsal
            .as_ref()
            .filter(is_hidden)
            .and_then(|it| it.answer(shared.progress.preparation()))
            .is_some()
    }
}
