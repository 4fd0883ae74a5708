//! The opening trainer: the list of the user's lines, and practising them.

mod rehearsal;
mod wording;

use rand::prelude::*;

pub(crate) use rehearsal::{Phase, Rehearsal};

use super::activity::{Activity, Context, Handover, Input, Presence, Shared};
use super::board_view::BoardView;
use super::navigation::Go;
use super::notice::Notice;
use super::page::Page;
use super::task::{Reply, Task};
use crate::board::{Color, Position, Square, Symmetry};
use crate::game::Game;
use crate::openings::{FileLines, OwnLine, game_of};
use crate::tutor::{LINES_AT_ONCE, MOST_LINES};
use crate::words::{Message, message};
use rehearsal::Refusal;

/// Moves are from f5.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TrainerCommand {
    Keep(OwnLine),
    /// Adds lines that begin with these moves.
    Suggest(Color, Vec<Square>),
    /// With what the file had that could not be read.
    Import(FileLines, Option<Message>),
    Spar(Color, Vec<Square>),

    List(Color),
    Select(OwnLine),
    RemoveSelected,
    RemoveAll,
    PutBack,
    /// The listed lines that are due, or else all of them.
    Practise,

    TryAgain,
    /// To the next line, or back to the list.
    Next,
    /// Spars from where the line has ended.
    PlayOn,
}

pub(crate) struct Trainer {
    /// Whose lines are listed.
    pub side: Color,
    pub selected: Option<OwnLine>,
    /// The selected line, to step through.
    shown: Game,
    removed: Vec<OwnLine>,
    suggestion: Option<Task>,
    pub rehearsal: Option<Rehearsal>,
    round: Round,
    /// Whether Learn was left on this page.
    pub(super) is_open: bool,
}

/// The lines that are practised in one go.
#[derive(Default)]
struct Round {
    /// Those that are still to be asked for the first time.
    fresh: Vec<OwnLine>,
    /// Those that went wrong. They are asked again until they go right.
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
            rehearsal: None,
            round: Round::default(),
            is_open: false,
        }
    }
}

impl TrainerCommand {
    /// Whether it brings the trainer to the front.
    pub(super) fn opens_trainer(&self) -> bool {
        matches!(self, TrainerCommand::Suggest(..) | TrainerCommand::Import(..) | TrainerCommand::Spar(..))
    }
}

impl Trainer {
    pub(super) fn apply(&mut self, command: TrainerCommand, cx: &mut Context) {
        let listed =
            |cx: &Context| cx.shared.progress.lines(self.side).iter().map(|it| it.line.clone()).collect();
        match command {
            TrainerCommand::Keep(line) => {
                self.list(line.side());
                let notice = self.keep(vec![line.clone()], wording::weakness(&line), cx);
                cx.notify(notice);
            }
            TrainerCommand::Suggest(side, stem) => {
                self.list(side);
                let known = Box::new(cx.shared.progress.preparation().clone());
                self.suggestion = Some(Task::Suggest { side, stem, known });
            }
            TrainerCommand::Import(file, loss) => {
                self.list(file.side);
                let remarks = wording::left_out(&file);
                let Notice { message, is_error } = self.keep(file.lines, remarks, cx);
                cx.notify(Notice { is_error: is_error || loss.is_some(), message: message.then(loss) });
            }
            TrainerCommand::Spar(side, moves) => {
                // Black opens as it likes, so only White meets the other orientations.
                let turns =
                    Symmetry::all().filter(|&turn| Position::START.transformed(turn) == Position::START);
                let turn = turns.choose(&mut cx.shared.chance).filter(|_| side == Color::White);
                let game =
                    game_of(moves.into_iter().map(|square| turn.map_or(square, |turn| turn.square(square))));
                (self.side, self.round) = (side, Round::default());
                self.rehearsal = Some(Rehearsal::sparring(side, game));
            }
            TrainerCommand::List(side) => self.list(side),
            TrainerCommand::Select(line) => (self.shown, self.selected) = (line.game(), Some(line)),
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

    fn list(&mut self, side: Color) {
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

    /// How many lines can be put back.
    pub fn removed(&self) -> usize {
        self.removed.len()
    }

    /// Of the listed lines.
    pub fn due(&self, shared: &Shared) -> Vec<OwnLine> {
        let due = shared.progress.due_lines(shared.today).into_iter();
        due.filter(|line| line.side() == self.side).cloned().collect()
    }

    /// Today's share of the lines of both colours.
    pub(super) fn practise_due(&mut self, shared: &Shared) {
        self.begin(
            shared.progress.due_lines(shared.today).into_iter().take(LINES_AT_ONCE).cloned().collect(),
        );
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
    fn rehearse(&mut self, cx: &mut Context, change: impl FnOnce(&mut Rehearsal, &mut Context)) {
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
    pub fn main_action(&self, shared: &Shared) -> Option<(Message, TrainerCommand)> {
        let (known, all) = self.standing();
        match self.rehearsal.as_ref().map(|it| &it.phase) {
            Some(Phase::Stopped(_)) => Some((message!("retry-again"), TrainerCommand::TryAgain)),
            Some(Phase::Done) if known < all => Some((message!("retry-next"), TrainerCommand::Next)),
            Some(Phase::Done) => Some((message!("retry-done"), TrainerCommand::Next)),
            Some(_) => None,
            None => Some(match (shared.progress.lines(self.side).len(), self.due(shared).len()) {
                (0, _) => (message!("lines-suggest-set"), TrainerCommand::Suggest(self.side, Vec::new())),
                (_, 0) => (message!("lines-practise-all"), TrainerCommand::Practise),
                (_, count) => (message!("lines-practise-due", count), TrainerCommand::Practise),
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

impl Activity for Trainer {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match (input, self.rehearsal.is_some()) {
            (Input::Cancel, true) => self.list(self.side),
            (Input::Cancel, false) => cx.hand_over(Handover::Show(Page::Learn)),
            (Input::Go(Go::PreviousVariation | Go::NextVariation), false) => {
                let lines = cx.shared.progress.lines(self.side);
                let place = lines.iter().position(|it| Some(&it.line) == self.selected.as_ref());
                let step = if input == Input::Go(Go::NextVariation) { 1 } else { -1 };
                if let Some(next) = lines.get(place.map_or(0, |place| place.saturating_add_signed(step))) {
                    self.apply(TrainerCommand::Select(next.line.clone()), cx);
                }
            }
            (Input::Go(go), false) => {
                go.target(&self.shown).into_iter().for_each(|node| self.shown.go_to(node))
            }
            (Input::Click(_), false) => cx.notify(Notice::info(message!("lines-no-moves"))),
            (Input::Go(Go::Back | Go::Undo), true) => self.apply(TrainerCommand::TryAgain, cx),
            (Input::Click(square), true) => {
                self.rehearse(cx, |it, cx| match it.click(square, cx.shared.progress.preparation()) {
                    Err(Refusal::Illegal(cause)) => cx.notify(cause.into()),
                    Err(Refusal::OtherLine) => {
                        cx.notify(Notice::info(message!("rehearsal-other-line", square)))
                    }
                    Ok(()) => {}
                })
            }
            (Input::Hint, true) => self.rehearse(cx, |it, cx| it.reveal(cx.shared.progress.preparation())),
            (Input::Tick | Input::MoveNow, true) => self.rehearse(cx, |it, _| it.tick()),
            _ => {}
        }
    }

    fn jobs(&self, presence: Presence, shared: &Shared) -> Vec<Task> {
        let rehearsal = self.rehearsal.as_ref().filter(|_| presence == Presence::Front);
        rehearsal
            .and_then(|it| it.job(shared.settings.table))
            .into_iter()
            .chain(self.suggestion.clone())
            .collect()
    }

    fn receive(&mut self, task: Task, reply: Reply, cx: &mut Context) {
        if let Task::Suggest { side, .. } = task {
            self.suggestion = None;
            match reply {
                Reply::Suggested(lines) if lines.is_empty() => {
                    cx.notify(Notice::info(message!("lines-no-suggestion")))
                }
                Reply::Suggested(lines) => {
                    self.list(side);
                    let notice = self.keep(lines, None, cx);
                    cx.notify(notice);
                }
                _ => {}
            }
            return;
        }
        self.rehearse(cx, |it, cx| match reply {
            Reply::Chances(chances) => {
                it.draw_reply(&chances, cx.shared.progress.preparation(), &mut cx.shared.chance)
            }
            Reply::Judged(judged) => it.receive(judged, cx.shared.progress.preparation()),
            _ => it.try_again(),
        });
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        let game = &self.shown;
        let numbered = game
            .ancestry(game.cursor())
            .filter_map(|node| Some((game.square(node)?, game.move_number(node))));
        let listed =
            || BoardView { move_numbers: numbered.collect(), ..BoardView::of_position(game.position()) };
        Some(self.rehearsal.as_ref().map_or_else(listed, Rehearsal::view))
    }

    fn awaits_tick(&self) -> bool {
        self.rehearsal.as_ref().is_some_and(|it| matches!(it.phase, Phase::Replying(Some(_))))
    }
}
