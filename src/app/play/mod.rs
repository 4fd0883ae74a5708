//! The game in play: moves, seats, hints and the coach, and in files of their own its clocks and stakes.

mod clock;
mod finale;
mod record;
mod stakes;
mod status;
mod terms;

use std::iter::successors;
use std::time::Duration;

pub(crate) use clock::ClockFace;
use clock::Stopwatch;
pub(crate) use finale::{Finale, rating_change};
pub(crate) use stakes::stake_between;
pub(crate) use status::{Detail, Headline, Status};
pub(crate) use terms::{ClockTerms, Opening, Terms};

use super::activity::{Activity, Context, Handover, Input, Presence, Shared};
use super::board_view::BoardView;
use super::career::Experience;
use super::effect::Effect;
use super::navigation::Go;
use super::open_game::OpenGame;
use super::task::{Lane, Reply, Task};
use crate::board::{ByColor, Color, Position, Square};
use crate::game::{Help, NodeId, PlayError, Step};
use crate::player::{Level, PlayerSpec, Seat};
use crate::review::{Judgement, Praise};
use crate::words::{Message, sentences};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayCommand {
    Pause,
    /// Declines the coach's offer.
    KeepMove,
    Resign,
    Seat(Color, Seat),
}

/// Whether the game goes on, or what it waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flow {
    Running,
    /// A random opening is being drawn.
    Dealing,
    /// The coach is to check the person's move at the cursor, and holds the game if it is a blunder.
    Coaching,
    /// The player is looking through the game.
    Paused,
}

#[derive(Clone, Debug, PartialEq)]
enum Hint {
    Wanted,
    Found(Square, Praise),
}

pub(crate) struct Play {
    open: OpenGame,
    flow: Flow,
    /// For the position at the cursor.
    hint: Option<Hint>,
    /// Changes from game to game.
    seed: u64,
    watch: Stopwatch,
}

impl Play {
    pub(super) fn new(open: OpenGame, seed: u64) -> Play {
        let watch = Stopwatch::stopped(open.main, open.game.conditions().thinking_time);
        Play { open, flow: Flow::Running, hint: None, seed, watch }
    }

    /// Puts another game on the board. It waits if it was left in the middle of a line.
    pub(super) fn take(&mut self, open: OpenGame) {
        let flow = if open.game.cursor() == open.main { Flow::Running } else { Flow::Paused };
        *self = Play { flow, ..Play::new(open, self.seed.wrapping_add(2)) };
    }

    pub(super) fn start(&mut self, terms: &Terms, cx: &mut Context) {
        self.take(terms.begin(cx.shared, cx.now));
        if terms.opening == Opening::RandomBalanced {
            self.flow = Flow::Dealing;
        }
    }

    /// Leaves an untouched board, ready for a game on the last terms.
    pub(super) fn clear(&mut self, cx: &mut Context) {
        self.start(&Terms { opening: Opening::Standard, ..cx.shared.terms.clone() }, cx);
    }

    pub(super) fn claim(&mut self, side: Option<Color>) {
        self.open.game.conditions_mut().claimed_side = side;
    }

    /// Takes over what a review has added to this game, and stays where it is unless the game proper has moved.
    pub(super) fn catch_up_with(&mut self, reviewed: &OpenGame) {
        let old = std::mem::replace(&mut self.open, reviewed.clone());
        let [cursor, end, main] =
            [old.game.cursor(), old.game.end(), old.main].map(|node| reviewed.game.twin_of(&old.game, node));
        self.watch.node = reviewed.game.twin_of(&old.game, self.watch.node);
        self.open.game.go_to(if main == reviewed.main { end } else { reviewed.main });
        if main == reviewed.main || (main != cursor && reviewed.is_on_main_line(cursor)) {
            self.open.game.go_to(cursor);
        } else {
            self.arrive(Flow::Running);
        }
    }

    pub(super) fn apply(&mut self, command: PlayCommand, cx: &mut Context) {
        match command {
            PlayCommand::Pause => self.flow = Flow::Paused,
            PlayCommand::KeepMove if self.flow == Flow::Coaching => self.flow = Flow::Running,
            PlayCommand::KeepMove => {}
            PlayCommand::Resign => {
                if let Some(side) = self.resigner() {
                    self.resign(side, cx);
                }
            }
            PlayCommand::Seat(side, seat) => self.change_seats(|seats| seats[side] = seat),
        }
    }

    /// The game goes on from the cursor, whose line becomes the game proper.
    pub(super) fn play_from_here(&mut self) {
        if !self.open.is_on_main_line(self.open.game.cursor()) {
            self.open.move_main(self.open.game.end(), Help::Undo);
        }
        self.flow = Flow::Running;
    }

    /// The cursor has moved.
    fn arrive(&mut self, flow: Flow) {
        (self.flow, self.hint) = (flow, None);
    }

    /// Anyone's move or resignation. `thought` is the computer's time, as its move is held back for a while.
    fn step(&mut self, step: Step, thought: Option<Duration>, cx: &mut Context) {
        let time = thought.unwrap_or(self.watch.spent_at(self.open.game.cursor()));
        let is_coached = thought.is_none() && cx.shared.settings.coach && !self.is_at_stake();
        match record::take_step(&mut self.open, step, time, thought.is_none(), cx) {
            Ok(()) if is_coached && matches!(step, Step::Place(_)) => {
                self.open.note_help(Help::Coach);
                self.arrive(Flow::Coaching);
            }
            Ok(()) => self.arrive(Flow::Running),
            Err(refusal) => {
                if refusal == PlayError::TooLarge {
                    self.flow = Flow::Paused;
                }
                cx.notify(refusal.into());
            }
        }
    }

    fn change_seats(&mut self, change: impl FnOnce(&mut ByColor<Seat>)) {
        let before = self.open.seats.clone();
        change(&mut self.open.seats);
        if self.open.seats != before && self.open.is_under_way() {
            self.open.note_help(Help::Swap);
        }
        // In the middle of a line the player is still looking back, and a computer would branch off unasked.
        if self.flow == Flow::Paused && self.open.game.cursor() == self.open.game.end() {
            self.flow = Flow::Running;
        }
    }

    fn go(&mut self, go: Go) {
        let Some(target) = self.target(go) else { return };
        if go == Go::Undo {
            self.open.note_help(Help::Undo);
        }
        self.open.game.go_to(target);
        // Undo comes to rest where a human decides. Between two computers there is no such place.
        let has_human = Color::BOTH.into_iter().any(|side| self.open.is_human(side));
        let resumes = (matches!(go, Go::Undo | Go::Redo) && has_human) || target == self.open.main;
        self.arrive(if resumes { Flow::Running } else { Flow::Paused });
    }

    /// Where a step would lead, unless it would go nowhere.
    pub fn target(&self, go: Go) -> Option<NodeId> {
        let (game, cursor) = (&self.open.game, self.open.game.cursor());
        let is_decision = |node: &NodeId| {
            self.open.is_human(game.position_at(*node).side_to_move()) && game.result_at(*node).is_none()
        };
        match (go, self.open.sole_human()) {
            // Undoing a resignation is one step, whoever is to move.
            (Go::Undo, Some(_)) if game.square(cursor).is_some() => {
                game.ancestry(cursor).skip(1).find(is_decision)
            }
            (Go::Redo, Some(_)) => {
                let mut ahead = successors(game.chosen_child(cursor), |&node| game.chosen_child(node));
                ahead.find(is_decision).or(Go::End.target(game))
            }
            _ => go.target(game),
        }
    }

    fn move_now(&mut self, cx: &mut Context) {
        if self.hint == Some(Hint::Wanted) {
            cx.effects.push(Effect::Stop(Lane::Advice));
        }
        if self.computer_to_move(cx.shared).is_some() {
            // Cut short, it would play below its rating.
            cx.effects.extend((!self.is_at_stake()).then_some(Effect::Hurry));
        } else if self.flow != Flow::Dealing {
            self.flow = Flow::Running;
        }
    }

    fn cancel(&mut self, shared: &Shared) {
        if self.hint.is_some() {
            self.hint = None;
        } else if self.coach_holds(shared) {
            self.flow = Flow::Running;
        } else if self.seat_to_move(shared).is_some_and(|seat| *seat != Seat::Human) {
            self.flow = Flow::Paused;
        }
    }

    pub fn open(&self) -> &OpenGame {
        &self.open
    }

    /// Whose turn it is, unless the game waits.
    fn seat_to_move(&self, shared: &Shared) -> Option<&Seat> {
        let waits = matches!(self.flow, Flow::Paused | Flow::Dealing) || self.coach_holds(shared);
        let seat = &self.open.seats[self.open.game.position().side_to_move()];
        (!waits && self.open.game.result().is_none()).then_some(seat)
    }

    /// The computer player of ours that should be thinking now.
    pub(super) fn computer_to_move(&self, shared: &Shared) -> Option<&PlayerSpec> {
        if let Seat::Computer(spec) = self.seat_to_move(shared)? { Some(spec) } else { None }
    }

    fn outside_move(&self, shared: &Shared) -> Option<Task> {
        let Seat::Outside(name) = self.seat_to_move(shared)? else { return None };
        Some(Task::OutsideMove(shared.question(name, &self.open.game)))
    }

    /// Whether a click on the board makes a move. While the computer is paused, a player may move for it.
    fn accepts_moves(&self) -> bool {
        let may_move =
            self.flow == Flow::Paused || self.open.is_human(self.open.game.position().side_to_move());
        may_move && self.flow != Flow::Dealing && self.open.game.result().is_none()
    }

    /// Whether the computer or a clock is waiting for "Play from here".
    pub fn is_paused(&self) -> bool {
        self.flow == Flow::Paused
            && self.open.game.result().is_none()
            && (self.open.has_computer() || self.has_clock())
    }

    /// Who would resign: the human against a computer, or else the human to move.
    pub fn resigner(&self) -> Option<Color> {
        let side = self.open.sole_human().unwrap_or(self.open.game.position().side_to_move());
        (self.open.is_human(side) && self.open.game.result().is_none()).then_some(side)
    }

    /// Notes that the engine's view of the game is on the screen.
    pub(super) fn note_analysis(&mut self) {
        self.open.note_analysis();
    }

    pub fn status<'a>(&self, shared: &'a Shared) -> Status<'a> {
        let (open, position) = (&self.open, self.open.game.position());
        let side = position.side_to_move();
        if let Some(blunder) = self.coach_offer(shared) {
            return Status {
                headline: Headline::Coach(blunder.played.square),
                detail: Some(Detail::Blunder(blunder)),
            };
        } else if let Some(result) = open.game.result() {
            return Status::at_the_end(open, result);
        }
        let headline = if self.is_paused() {
            Headline::Paused(side)
        } else if !self.accepts_moves() {
            Headline::Thinking
        } else if open.has_computer() {
            Headline::YourMove
        } else {
            Headline::ToMove(open.player_name(side))
        };
        let hint = self.hint.clone().map(|hint| match hint {
            Hint::Wanted => Detail::LookingForHint,
            Hint::Found(square, praise) => Detail::Hint(square, praise),
        });
        let is_new = shared.ratings().games() < 3 && shared.settings.experience == Experience::New;
        let welcome =
            (is_new && open.game.nodes().len() == 1 && self.accepts_moves()).then_some(Detail::Welcome);
        Status { headline, detail: hint.or_else(|| Detail::of_game(open)).or(welcome) }
    }

    fn coached_move(&self, shared: &Shared) -> Option<(Position, Square)> {
        let game = &self.open.game;
        game.placement(game.cursor()).filter(|_| self.flow == Flow::Coaching && shared.settings.coach)
    }

    fn unchecked_move(&self, shared: &Shared) -> Option<(Position, Square)> {
        self.coached_move(shared).filter(|&placement| shared.verdicts.get(placement).is_none())
    }

    fn coach_holds(&self, shared: &Shared) -> bool {
        self.unchecked_move(shared).is_some() || self.coach_offer(shared).is_some()
    }

    /// The blunder that the coach offers to take back.
    pub fn coach_offer<'a>(&self, shared: &'a Shared) -> Option<&'a Judgement> {
        shared.verdicts.get(self.coached_move(shared)?).filter(|judgement| judgement.calls_for_coach())
    }
}

impl Activity for Play {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Click(square) if self.accepts_moves() => self.step(Step::Place(square), None, cx),
            Input::Go(Go::PreviousMistake | Go::NextMistake) => cx.hand_over(Handover::ToReview(input)),
            Input::Go(go) => self.go(go),
            Input::Hint if self.open.game.result().is_none() && self.flow != Flow::Dealing => {
                self.hint.get_or_insert(Hint::Wanted);
                self.open.note_help(Help::Hint);
            }
            Input::Swap => self.change_seats(ByColor::swap),
            Input::MoveNow => self.move_now(cx),
            Input::PlayFromHere => self.play_from_here(),
            Input::Cancel => self.cancel(cx.shared),
            Input::Click(_) | Input::Hint | Input::Tick => {}
        }
    }

    fn leave(&mut self) {
        self.hint = None;
    }

    fn jobs(&self, presence: Presence, shared: &Shared) -> Vec<Task> {
        if presence == Presence::Hidden {
            return Vec::new();
        }
        let (position, table) = (self.open.game.position(), shared.settings.table);
        let player = |spec: PlayerSpec| if table { spec } else { spec.without_table() };
        let seed = self.seed.wrapping_add(u64::from(position.side_to_move() == Color::White));
        let tasks = [
            (self.flow == Flow::Dealing).then_some(Task::Deal { seed, own_list: shared.settings.own_starts }),
            self.computer_to_move(shared).map(|spec| Task::Move {
                position,
                player: player(spec.clone()),
                seed,
                clock: self.time_at(self.open.game.cursor(), position.side_to_move()),
            }),
            self.outside_move(shared),
            (self.hint == Some(Hint::Wanted))
                .then(|| Task::Hint { position, player: player(Level::Master.into()) }),
            self.unchecked_move(shared).map(|(position, played)| Task::Judge { position, played, table }),
        ];
        tasks.into_iter().flatten().collect()
    }

    fn receive(&mut self, task: Task, reply: Reply, cx: &mut Context) {
        match (task, reply) {
            (_, Reply::Moved(_, thought)) if self.is_too_late(thought) => self.lose_on_time(cx),
            (_, Reply::Moved(square, thought)) => self.step(Step::Place(square), Some(thought), cx),
            (_, Reply::Dealt(squares)) => {
                record::deal(&mut self.open, squares);
                self.arrive(Flow::Running);
            }
            (_, Reply::Hint(square, praise)) => self.hint = Some(Hint::Found(square, praise)),
            (Task::Judge { table, .. }, Reply::Judged(judgement)) => cx.keep_verdict(judgement, table),
            (Task::Hint { .. }, Reply::Failed(_)) => self.hint = None,
            (Task::Judge { .. }, Reply::Failed(_)) => self.flow = Flow::Running,
            (_, Reply::Failed(_)) => self.flow = Flow::Paused,
            _ => {}
        }
    }

    fn game(&self) -> Option<&OpenGame> {
        Some(&self.open)
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        let ring = if let Some(Hint::Found(square, _)) = self.hint { Some(square) } else { None };
        let pass = Detail::of_pass(&self.open).and_then(|pass| pass.banner(&self.open));
        Some(BoardView { ring, pass, ..BoardView::of_game(&self.open, self.accepts_moves()) })
    }

    fn overlay(&self, view: &mut BoardView, _: Option<Square>, shared: &Shared) {
        if let Some(blunder) = self.coach_offer(shared) {
            view.explain(blunder);
        }
    }

    fn announcement(&self, shared: &Shared) -> Option<Message> {
        sentences(self.open.describe_last_move().into_iter().chain(self.status(shared).spoken()))
    }
}
