//! What the player's commands do to the game in play. Each asks first if it would cost a rated game.

use std::time::Duration;

use super::clock::{Stopwatch, has_clock, time_at};
use super::jobs::{ComputerMove, FindHint};
use super::record::{note_win, record_step, settle_stake};
use super::state::{GameFlow, HeldMove, HintState, Play, resigning_side, step_target};
use crate::app::{
    Command, Context, Cost, FeatureCommand, Go, Notice, OpenGame, Opening, Page, Shared, Terms,
};
use crate::board::{ByColor, Color, Square};
use crate::features::links::{PlayRequest, ReviewRequest};
use crate::game::{Ending, GameResult, Help, PlayError, Step};
use crate::player::Seat;
use crate::review::KnownConcepts;
use crate::settings::Settings;
use crate::words::message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayCommand {
    Pause,
    /// Declines the coach's offer to take a move back.
    KeepMove,
    Resign,
    Seat(Color, Seat),
}

impl FeatureCommand for PlayCommand {}

impl Play {
    pub(super) fn command(&mut self, command: PlayCommand, cx: &mut Context) {
        match command {
            PlayCommand::Pause => self.flow = GameFlow::Paused,
            PlayCommand::KeepMove if self.flow == GameFlow::Coaching => self.flow = GameFlow::Running,
            PlayCommand::KeepMove => {}
            PlayCommand::Resign => {
                if let Some(side) = resigning_side(cx.shared.games.in_play())
                    && cx.confirm(Cost::Resignation)
                {
                    self.resign(side, cx);
                }
            }
            PlayCommand::Seat(side, seat) => self.change_seats(|seats| seats[side] = seat, cx),
        }
    }

    pub(super) fn request(&mut self, request: PlayRequest, cx: &mut Context) {
        let in_play = cx.shared.games.in_play();
        match request {
            PlayRequest::Start { terms, coach } => self.start(terms, coach, cx),
            PlayRequest::Practise(seats, opening) => {
                self.start(Terms::practice(seats, opening), cx.shared.settings.coach, cx)
            }
            PlayRequest::Rematch => {
                self.start(cx.shared.terms.for_rematch(in_play), cx.shared.settings.coach, cx)
            }
            PlayRequest::Open(open) | PlayRequest::PlayOn(open)
                if in_play.is_committed() && open.id() == in_play.id() =>
            {
                cx.send(Command::Return(Page::PLAY))
            }
            PlayRequest::Open(open) if in_play.is_committed() => cx.send(ReviewRequest::Open(open)),
            PlayRequest::Open(open) => {
                self.put_in_play(*open, cx);
                show_game_in_play(cx);
            }
            PlayRequest::PlayOn(open) => {
                if self.give_up_rated_game(cx) {
                    self.put_in_play(*open, cx);
                    self.play_from_here(cx);
                    cx.send(Command::Return(Page::PLAY));
                }
            }
            PlayRequest::Clear => self.clear(cx),
            PlayRequest::Abandon if in_play.is_committed() => {
                cx.notify(Notice::error(message!("rated-game-left")));
                self.clear(cx);
            }
            PlayRequest::Abandon => {}
        }
    }

    fn start(&mut self, terms: Terms, coach: bool, cx: &mut Context) {
        if !self.give_up_rated_game(cx) {
            return;
        }
        // A beginner who has once looked at the numbers still gets the guided review of their next game.
        let details = cx.shared.settings.details && cx.shared.known_concepts() == KnownConcepts::ALL;
        cx.configure(Settings { coach, details, ..cx.shared.settings });
        self.put_in_play(cx.shared.new_game(&terms, cx.now), cx);
        if terms.opening == Opening::RandomBalanced {
            self.flow = GameFlow::Dealing;
        }
        cx.remember_terms(terms);
        show_game_in_play(cx);
    }

    fn clear(&mut self, cx: &mut Context) {
        let terms = cx.shared.terms.clone();
        self.put_in_play(cx.shared.new_game(&terms, cx.now), cx);
    }

    fn put_in_play(&mut self, open: OpenGame, cx: &mut Context) {
        cx.shared.games.put_in_play(open);
        self.follow_new_game(cx.shared);
    }

    /// Starts afresh if another game is in play. That game waits if it was left in the middle of a line.
    pub(super) fn follow_new_game(&mut self, shared: &Shared) {
        let (game_number, open @ OpenGame { game, main, .. }) =
            (shared.games.number_in_play(), shared.games.in_play());
        if self.game_number != game_number {
            // The players of a practice game may not be at the board when it comes back.
            let clock_waits = has_clock(open) && open.is_under_way() && !open.is_at_stake();
            let flow =
                if game.cursor() == *main && !clock_waits { GameFlow::Running } else { GameFlow::Paused };
            let stopwatch = Stopwatch::stopped(game, *main, game.conditions().thinking_time);
            *self = Play { game_number, flow, stopwatch, ..Play::default() };
        }
    }

    /// Resigns a rated game that is under way, to make room for another. Returns whether there is room now.
    fn give_up_rated_game(&mut self, cx: &mut Context) -> bool {
        let open = cx.shared.games.in_play();
        let Some(side) = open.sole_human().filter(|_| open.is_committed()) else { return true };
        if !cx.confirm(Cost::Forfeit) {
            return false;
        }
        self.resign(side, cx);
        let Shared { games, ratings, .. } = &mut *cx.shared;
        settle_stake(games.in_play_mut());
        ratings.record_game(&games.in_play().game);
        cx.save_game(cx.shared.games.in_play().for_store());
        true
    }

    /// A rated game is resigned where it has got to, wherever the player is looking.
    fn resign(&mut self, side: Color, cx: &mut Context) {
        let open = cx.shared.games.in_play_mut();
        if open.is_at_stake() {
            open.game.go_to(open.main);
        }
        self.take_step(Step::Resign(side), None, cx);
    }

    /// The side to move at the cursor loses.
    pub(super) fn lose_on_time(&mut self, cx: &mut Context) {
        let open = cx.shared.games.in_play();
        let (from, side) = (open.game.cursor(), open.game.position().side_to_move());
        self.stopwatch = Stopwatch::stopped(&open.game, from, time_at(open, from, side).unwrap_or_default());
        self.take_step(Step::Resign(side), None, cx);
        let game = &mut cx.shared.games.in_play_mut().game;
        game.state_result(game.cursor(), GameResult::won_by(!side, Ending::Time));
    }

    pub(super) fn click(&mut self, square: Square, cx: &mut Context) {
        let open = cx.shared.games.in_play();
        let (position, looks_back) = (open.game.position(), open.game.cursor() != open.main);
        let is_for_computer = !open.is_human(position.side_to_move());
        let help = looks_back.then_some(Help::Undo).or(is_for_computer.then_some(Help::Swap));
        let help = help.filter(|_| position.legal_moves().contains(square));
        if self.accepts_moves(open) && help.is_none_or(|help| cx.allow_help(help)) {
            self.take_step(Step::Place(square), None, cx);
        }
    }

    /// Makes anyone's move or resignation. A person's time comes from the stopwatch.
    pub(super) fn take_step(&mut self, step: Step, computer_time: Option<Duration>, cx: &mut Context) {
        let (open, by_person) = (cx.shared.games.in_play(), computer_time.is_none());
        let time = computer_time.unwrap_or(self.stopwatch.spent_at(&open.game, open.game.cursor()));
        let is_coached = by_person && cx.shared.settings.coach && !open.is_at_stake();
        let recorded = record_step(step, time, by_person, cx);
        note_win(cx);
        match recorded {
            Ok(()) if is_coached && matches!(step, Step::Place(_)) => {
                cx.shared.games.in_play_mut().note_help(Help::Coach);
                self.arrive(GameFlow::Coaching);
            }
            Ok(()) => self.arrive(GameFlow::Running),
            Err(refusal) => {
                if refusal == PlayError::TooLarge {
                    self.flow = GameFlow::Paused;
                }
                cx.notify(refusal.into());
            }
        }
    }

    /// Forgets what was about the last position, since the cursor has moved.
    pub(super) fn arrive(&mut self, flow: GameFlow) {
        (self.flow, self.hint, self.held_move, self.is_hurried) = (flow, None, None, false);
    }

    pub(super) fn play_held_move(&mut self, cx: &mut Context) {
        if let Some(HeldMove { square, thinking_time, .. }) = self.held_move.take() {
            self.take_step(Step::Place(square), Some(thinking_time), cx);
        }
    }

    /// The game goes on from the cursor, whose line becomes the game proper.
    pub(super) fn play_from_here(&mut self, cx: &mut Context) {
        let open = cx.shared.games.in_play_mut();
        if !open.is_on_main_line(open.game.cursor()) {
            open.move_main(open.game.end(), Help::Undo);
        }
        self.flow = GameFlow::Running;
    }

    /// Between friends the names change sides too.
    pub(super) fn swap(&mut self, cx: &mut Context) {
        let open = cx.shared.games.in_play_mut();
        if open.has_computer() {
            return self.change_seats(ByColor::swap, cx);
        }
        let mut info = open.game.info().clone();
        info.names.swap();
        let named = Color::BOTH.into_iter().find(|&side| !info.names[side].is_empty());
        let Some(side) = named.filter(|_| open.was_played_here()) else {
            return cx.notify(Notice::info(message!("swap-unnamed")));
        };
        open.game.rewrite_info(info);
        open.edits += 1;
        let player = open.player_name(side);
        cx.notify(Notice::info(message!("swap-done", player, side)));
    }

    pub(super) fn change_seats(&mut self, change: impl FnOnce(&mut ByColor<Seat>), cx: &mut Context) {
        let open = cx.shared.games.in_play();
        let mut seats = open.seats.clone();
        change(&mut seats);
        let is_change = seats != open.seats;
        if is_change && open.is_committed() && !cx.allow_help(Help::Swap) {
            return;
        }
        let open = cx.shared.games.in_play_mut();
        open.seats = seats;
        if is_change && open.is_under_way() {
            open.note_help(Help::Swap);
        }
        // In the middle of a line the player is still looking back, and a computer would branch off unasked.
        if self.flow == GameFlow::Paused && open.game.cursor() == open.game.end() {
            self.flow = GameFlow::Running;
        }
    }

    pub(super) fn go(&mut self, go: Go, cx: &mut Context) {
        let Some(target) = step_target(cx.shared.games.in_play(), go) else { return };
        if go == Go::Undo && !cx.allow_help(Help::Undo) {
            return;
        }
        let open = cx.shared.games.in_play_mut();
        if go == Go::Undo {
            open.note_help(Help::Undo);
        }
        open.game.go_to(target);
        // Undo comes to rest where a person decides. Between two computers there is no such place.
        let has_person = Color::BOTH.into_iter().any(|side| open.is_human(side));
        let resumes = (matches!(go, Go::Undo | Go::Redo) && has_person) || target == open.main;
        self.arrive(if resumes { GameFlow::Running } else { GameFlow::Paused });
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        let can_help = cx.shared.games.in_play().game.result().is_none() && self.flow != GameFlow::Dealing;
        if can_help && cx.allow_help(Help::Hint) {
            self.hint.get_or_insert(HintState::Wanted);
            cx.shared.games.in_play_mut().note_help(Help::Hint);
        }
    }

    pub(super) fn move_now(&mut self, cx: &mut Context) {
        if self.hint == Some(HintState::Wanted) {
            cx.stop::<FindHint>();
        }
        if self.held_move.is_some() {
            self.play_held_move(cx);
        } else if self.computer_to_move(cx.shared).is_none() && self.flow != GameFlow::Dealing {
            self.flow = GameFlow::Running;
        } else if self.flow != GameFlow::Dealing && !cx.shared.games.in_play().is_at_stake() {
            // A rated opponent is never cut short, because it would then play below its rating.
            self.is_hurried = true;
            cx.stop::<ComputerMove>();
        }
    }

    pub(super) fn cancel(&mut self, shared: &Shared) {
        if self.hint.is_some() {
            self.hint = None;
        } else if self.coach_holds(shared) {
            self.flow = GameFlow::Running;
        } else if self.seat_to_move(shared).is_some_and(|seat| *seat != Seat::Human) {
            self.flow = GameFlow::Paused;
        }
    }
}

/// Goes to Play. The Lab stays open if it was over Play, unless the new game is a rated one.
fn show_game_in_play(cx: &mut Context) {
    let may_stay = cx.shared.navigation.game_page() == Page::PLAY && !cx.shared.games.in_play().is_at_stake();
    cx.send(if may_stay { Command::Back } else { Command::Return(Page::PLAY) });
}
