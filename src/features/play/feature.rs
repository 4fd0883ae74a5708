//! How Play takes input and replies, runs its clocks, and fills the board.

use std::time::Duration;

use super::clock::{Stopwatch, has_clock, time_at};
use super::jobs::{ComputerMove, DealStart, FindHint};
use super::record::{record_dealt_moves, settle_stake};
use super::state::{GameFlow, HeldMove, HintState, Play};
use super::status::Detail;
use crate::app::{BoardView, Context, Feature, Go, Input, JobResult, Jobs, OpenGame, Page, Shared};
use crate::board::{Color, Square};
use crate::features::common::jobs::{AskEngine, JudgeMove};
use crate::features::links::ReviewRequest;
use crate::game::Help;
use crate::player::{Level, PlayerSpec, Seat};
use crate::words::{Message, message, sentences};

impl Feature for Play {
    fn leave(&mut self) {
        self.hint = None;
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let open = cx.shared.games.in_play();
        let looks_back = open.game.cursor() != open.main;
        match input {
            Input::Click(square) => self.click(square, cx),
            Input::Go(go @ (Go::PreviousMistake | Go::NextMistake)) => cx.send(ReviewRequest::Go(go)),
            Input::Go(go) => self.go(go, cx),
            Input::Hint => self.ask_for_hint(cx),
            Input::Swap => self.swap(cx),
            Input::MoveNow | Input::PlayFromHere if looks_back && !cx.allow_help(Help::Undo) => {}
            Input::MoveNow => self.move_now(cx),
            Input::PlayFromHere => self.play_from_here(cx),
            Input::Cancel => self.cancel(cx.shared),
            Input::Tick => self.play_held_move(cx),
        }
    }

    fn before_command(&mut self, cx: &mut Context) {
        if self.stopwatch.read(cx.now.elapsed, cx.shared.games.in_play()) {
            let game = &mut cx.shared.games.in_play_mut().game;
            game.go_to(self.stopwatch.node(game));
            self.lose_on_time(cx);
        }
    }

    fn after_command(&mut self, cx: &mut Context) {
        self.follow_new_game(cx.shared);
        settle_stake(cx.shared.games.in_play_mut());
        let is_visible = cx.shared.navigation.is_visible(Page::PLAY);
        let (seat, position) = (self.seat_to_move(cx.shared), cx.shared.games.in_play().game.position());
        self.held_move.take_if(|held| !is_visible || held.position != position || seat != Some(&held.seat));
        if is_visible { self.set_stopwatch(cx) } else { self.stopwatch.run_from(None) }
    }

    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        if !shared.navigation.is_visible(Page::PLAY) {
            return;
        }
        let (open, table) = (shared.games.in_play(), shared.settings.table);
        let (position, side) = (open.game.position(), open.game.position().side_to_move());
        let with_setting = |spec: PlayerSpec| if table { spec } else { spec.without_table() };
        let seed = shared.player_seed.wrapping_add(2 * self.game_number + u64::from(side == Color::White));
        if self.flow == GameFlow::Dealing {
            jobs.want(DealStart { seed, is_from_own_list: shared.settings.own_starts }, Play::on_start);
        }
        match self.seat_to_move(shared).filter(|_| self.held_move.is_none()) {
            Some(Seat::Computer(spec)) => {
                let (player, clock) = (with_setting(spec.clone()), time_at(open, open.game.cursor(), side));
                jobs.want(ComputerMove { position, player, seed, clock }, |play: &mut Play, _, reply, cx| {
                    play.on_move(reply, cx)
                });
            }
            Some(Seat::Outside(name)) => jobs.want(
                AskEngine::new(name, &open.game, "opponent", shared),
                |play: &mut Play, _, reply, cx| {
                    play.on_move(reply.map(|(opinion, time)| (opinion.square, time)), cx)
                },
            ),
            Some(Seat::Human) | None => {}
        }
        if self.hint == Some(HintState::Wanted) {
            let (player, known) = (with_setting(Level::Master.into()), shared.known_concepts());
            jobs.want(FindHint { position, player, table, known }, Play::on_hint);
        }
        if let Some((position, played)) = self.unchecked_move(shared) {
            jobs.want(JudgeMove { position, played, table }, Play::on_judgement);
        }
    }

    fn board(&self, shared: &Shared) -> Option<BoardView> {
        let open = shared.games.in_play();
        let ring = if let Some(HintState::Found(square, _)) = self.hint { Some(square) } else { None };
        let (pass, is_paused) =
            (Detail::of_pass(open).and_then(|pass| pass.banner(open)), self.is_paused(open));
        let mover = open.game.position().side_to_move();
        let is_short_of_time = open.is_human(mover)
            && self.clock(mover, shared).is_some_and(|face| face.is_running && face.is_low());
        let winner = open.game.result().and_then(|result| result.winner).filter(|_| open.was_played_here());
        let celebrates =
            winner.filter(|&side| open.own_side().map_or(!open.has_computer(), |own| own == side));
        Some(BoardView {
            ring,
            pass,
            is_paused,
            is_short_of_time,
            celebrates,
            ..BoardView::of_game(open, self.accepts_moves(open))
        })
    }

    fn overlay(&self, view: &mut BoardView, _: Option<Square>, shared: &Shared) {
        if let Some(blunder) = self.coach_offer(shared) {
            view.explain(blunder);
        }
    }

    fn announcement(&self, shared: &Shared) -> Option<Message> {
        let is_short = self.board(shared).is_some_and(|view| view.is_short_of_time);
        let (last_move, warning) =
            (shared.games.in_play().describe_last_move(), is_short.then(|| message!("spoken-low-time")));
        sentences(last_move.into_iter().chain(self.status(shared).spoken()).chain(warning))
    }

    fn awaits_tick(&self) -> bool {
        self.held_move.is_some()
    }

    fn wake_at(&self, shared: &Shared) -> Option<Duration> {
        self.stopwatch.next_second(shared.games.in_play())
    }

    fn is_loading(&self, shared: &Shared) -> bool {
        self.flow == GameFlow::Dealing && shared.navigation.is_visible(Page::PLAY)
    }
}

impl Play {
    fn on_start(&mut self, _: DealStart, reply: JobResult<DealStart>, cx: &mut Context) {
        self.arrive(if reply.is_ok() { GameFlow::Running } else { GameFlow::Paused });
        record_dealt_moves(cx.shared.games.in_play_mut(), reply.unwrap_or_default());
    }

    fn on_move(&mut self, reply: JobResult<ComputerMove>, cx: &mut Context) {
        let Ok((square, thinking_time)) = reply else { return self.flow = GameFlow::Paused };
        let open = cx.shared.games.in_play();
        let (position, side) = (open.game.position(), open.game.position().side_to_move());
        if time_at(open, open.game.cursor(), side).is_some_and(|left| thinking_time > left) {
            return self.lose_on_time(cx);
        }
        self.held_move = Some(HeldMove { position, seat: open.seats[side].clone(), square, thinking_time });
        if self.is_hurried {
            self.play_held_move(cx);
        }
    }

    fn on_hint(&mut self, _: FindHint, reply: JobResult<FindHint>, _: &mut Context) {
        self.hint = reply.ok().map(|(square, praise)| HintState::Found(square, praise));
    }

    fn on_judgement(&mut self, job: JudgeMove, reply: JobResult<JudgeMove>, cx: &mut Context) {
        let Ok(judgement) = reply else { return self.flow = GameFlow::Running };
        cx.save_verdict(&judgement, job.table);
        cx.shared.verdicts.insert(judgement);
    }

    /// Starts or stops the stopwatch. Looking back through a rated game does not stop the user's clock.
    fn set_stopwatch(&mut self, cx: &mut Context) {
        let open @ OpenGame { game, .. } = cx.shared.games.in_play();
        let node = match self.flow {
            _ if open.is_at_stake() => open.main,
            GameFlow::Paused => self.stopwatch.node(game),
            GameFlow::Running | GameFlow::Dealing | GameFlow::Coaching => game.cursor(),
        };
        self.stopwatch = Stopwatch::stopped(game, node, self.stopwatch.spent_at(game, node));
        let is_persons = open.is_human(self.stopwatch.timed_side(game));
        let goes_on = match self.flow {
            GameFlow::Running | GameFlow::Coaching => !self.coach_holds(cx.shared),
            GameFlow::Paused => open.is_at_stake() && is_persons,
            GameFlow::Dealing => false,
        };
        // The board may stand ready for days, so a clock starts with the first move.
        let has_begun = open.is_under_way() || !has_clock(open);
        self.stopwatch
            .run_from((goes_on && has_begun && game.result_at(node).is_none()).then_some(cx.now.elapsed));
        if has_clock(open) {
            let spent = if is_persons { self.stopwatch.spent_at(game, open.main) } else { Duration::ZERO };
            cx.shared.games.in_play_mut().game.conditions_mut().thinking_time = spent;
        }
    }
}
