//! The engine's side of the Go Text Protocol, as Quarry and match runners use it for Othello.

use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use super::inbox::{Inbox, Urgency};
use crate::board::{ByColor, Color, Move};
use crate::format::parse_move;
use crate::game::Game;
use crate::player::{Clock, Player, Request};

const COMMANDS: [&str; 19] = [
    "boardsize",
    "clear_board",
    "final_score",
    "genmove",
    "known_command",
    "komi",
    "list_commands",
    "list_games",
    "name",
    "play",
    "protocol_version",
    "quit",
    "reg_genmove",
    "set_game",
    "showboard",
    "time_left",
    "time_settings",
    "undo",
    "version",
];
const SYNTAX_ERROR: &str = "syntax error";

/// Answers commands until `quit` or the end of the input.
pub(crate) fn serve(
    player: Player,
    seed: u64,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let inbox = Inbox::spawn(input, |line| {
        if split(&clean(line)).1.first() == Some(&"quit") { Urgency::Ends } else { Urgency::Waits }
    })?;
    let mut session = Session {
        player,
        seed,
        game: Game::default(),
        played: Vec::new(),
        time: None,
        clocks: ByColor::default(),
    };
    while let Some(line) = inbox.next_line() {
        let line = clean(&line);
        let (id, words) = split(&line);
        if id.is_empty() && words.is_empty() {
            continue;
        }
        let reply = match session.answer(&words, &inbox.stop_signal()) {
            Ok(text) => format!("={id} {text}\n\n"),
            Err(text) => format!("?{id} {text}\n\n"),
        };
        output.write_all(reply.as_bytes())?;
        output.flush()?;
    }
    Ok(())
}

/// A line without its comment and control codes.
fn clean(line: &str) -> String {
    line.chars()
        .take_while(|&letter| letter != '#')
        .filter(|&letter| letter == '\t' || !letter.is_control())
        .collect()
}

/// The command's number, if it has one, and its words.
fn split(line: &str) -> (&str, Vec<&str>) {
    let mut words = line.split_whitespace().peekable();
    (
        words.next_if(|word| word.bytes().all(|digit| digit.is_ascii_digit())).unwrap_or_default(),
        words.collect(),
    )
}

/// Main time, then periods in which a number of moves must be made.
#[derive(Clone, Copy)]
struct TimeSettings {
    main: Duration,
    period: Clock,
}

struct Session {
    player: Player,
    seed: u64,
    game: Game,
    /// What `undo` takes back. The game has no step for a pass, but a controller that sent one undoes it.
    played: Vec<Move>,
    time: Option<TimeSettings>,
    clocks: ByColor<Option<Clock>>,
}

type Reply = Result<String, &'static str>;

impl Session {
    fn answer(&mut self, words: &[&str], stop: &dyn Fn() -> bool) -> Reply {
        let done = || Ok(String::new());
        match *words {
            ["protocol_version"] => Ok("2".to_owned()),
            ["name"] => Ok("Reversi".to_owned()),
            ["version"] => Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["list_commands"] => Ok(COMMANDS.join("\n")),
            ["known_command", name] => Ok(COMMANDS.contains(&name).to_string()),
            ["list_games"] => Ok("Othello".to_owned()),
            ["set_game", name]
                if ["othello", "reversi"].iter().any(|ours| name.eq_ignore_ascii_case(ours)) =>
            {
                done()
            }
            ["set_game", _, ..] => Err("unsupported game"),
            ["boardsize", size] if number(size)? != 8.0 => Err("unacceptable size"),
            ["boardsize", _] | ["clear_board"] => {
                self.seed = self.seed.wrapping_add(1);
                self.player.new_game(self.seed);
                self.game = Game::default();
                self.played.clear();
                self.reset_clocks();
                done()
            }
            ["komi", komi] => number(komi).and(done()),
            ["quit", ..] => done(),
            ["play", side, vertex] => {
                self.play(color(side)?, parse_move(vertex).ok_or(SYNTAX_ERROR)?).and(done())
            }
            [command @ ("genmove" | "reg_genmove"), side] => {
                self.generate(color(side)?, command == "genmove", stop)
            }
            ["undo"] => {
                if self.played.pop().ok_or("cannot undo")? != Move::Pass {
                    self.game.undo();
                }
                done()
            }
            ["showboard"] => Ok(format!("\n{}", self.game.position().diagram())),
            ["final_score"] => {
                let result = self.game.result().ok_or("cannot score")?;
                Ok(result
                    .winner
                    .zip(result.margin)
                    .map_or("0".to_owned(), |(winner, margin)| format!("{}+{margin}", winner.initial())))
            }
            ["time_settings", main, period, moves] => {
                let (main, period) = (seconds(main)?, clock(period, moves)?);
                // A period without moves is the protocol's way to say that there is no limit.
                let unlimited = period.moves.is_none() && (main.is_zero() || !period.remaining.is_zero());
                self.time = (!unlimited).then_some(TimeSettings { main, period });
                self.reset_clocks();
                done()
            }
            ["time_left", side, time, moves] => {
                self.clocks[color(side)?] = Some(clock(time, moves)?);
                done()
            }
            [name, ..] if COMMANDS.contains(&name) => Err(SYNTAX_ERROR),
            _ => Err("unknown command"),
        }
    }

    fn play(&mut self, side: Color, action: Move) -> Reply {
        let legal = match action {
            Move::Pass => self.may_pass(side),
            Move::Place(square) => {
                side == self.game.position().side_to_move() && self.game.play(square).is_ok()
            }
        };
        if !legal {
            return Err("illegal move");
        }
        self.played.push(action);
        Ok(vertex(action))
    }

    /// The game makes forced passes by itself, so a written one only has to be plausible.
    fn may_pass(&self, side: Color) -> bool {
        self.game.position().is_over() || self.game.passer(self.game.cursor()) == Some(side)
    }

    fn generate(&mut self, side: Color, play: bool, stop: &dyn Fn() -> bool) -> Reply {
        let position = self.game.position();
        if self.may_pass(side) {
            return if play { self.play(side, Move::Pass) } else { Ok(vertex(Move::Pass)) };
        } else if side != position.side_to_move() {
            return Err("wrong color");
        }
        let started = Instant::now();
        let request = Request { clock: self.clock(side), ..Request::default() };
        let square = self
            .player
            .decide(position, request, stop)
            .and_then(|(action, _)| action.square())
            .ok_or("no move")?;
        if !play {
            return Ok(vertex(square.into()));
        }
        // Not every controller sends `time_left`, so the clock is kept here as well.
        self.clocks[side] = request.clock.map(|clock| Clock {
            remaining: clock.remaining.saturating_sub(started.elapsed()),
            moves: clock.moves.map(|moves| moves - 1),
        });
        self.play(side, square.into())
    }

    /// The side's clock, moved on to a new period if the last has been used up.
    fn clock(&self, side: Color) -> Option<Clock> {
        let period = self.time.map(|time| time.period).filter(|period| period.moves.is_some());
        match (self.clocks[side]?, period) {
            (Clock { moves: Some(0), .. }, period) => period,
            (Clock { moves: None, remaining }, Some(period)) if remaining < period.remaining => Some(period),
            (clock, _) => Some(clock),
        }
    }

    fn reset_clocks(&mut self) {
        self.clocks = ByColor::from_fn(|_| self.time.map(|time| Clock { remaining: time.main, moves: None }));
    }
}

fn vertex(action: Move) -> String {
    action.square().map_or("pass".to_owned(), |square| square.to_string().to_uppercase())
}

fn color(word: &str) -> Result<Color, &'static str> {
    let names = |side: &Color| {
        word.eq_ignore_ascii_case(&side.to_string()) || word.eq_ignore_ascii_case(&side.initial().to_string())
    };
    Color::BOTH.into_iter().find(names).ok_or(SYNTAX_ERROR)
}

fn number(word: &str) -> Result<f64, &'static str> {
    word.parse().ok().filter(|number: &f64| number.is_finite()).ok_or(SYNTAX_ERROR)
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    Ok(Duration::from_secs_f64(number(word)?.clamp(0.0, 1e9)))
}

fn clock(time: &str, moves: &str) -> Result<Clock, &'static str> {
    Ok(Clock { remaining: seconds(time)?, moves: Some(number(moves)? as u32).filter(|&moves| moves > 0) })
}
