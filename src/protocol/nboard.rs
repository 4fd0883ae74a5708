//! The engine's side of the NBoard protocol, version 2.

use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use super::inbox::{Inbox, Urgency};
use crate::board::{Move, Position, Squares};
use crate::format::ggf::{self, Clocks};
use crate::format::one_line;
use crate::player::{Clock, Player, Request};
use crate::search::{Analysis, Stage};

/// Answers commands until `quit` or the end of the input. Lines that it does not know are ignored.
pub(crate) fn serve(
    player: Player,
    seed: u64,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let inbox = Inbox::spawn(input, |line| match line.split_whitespace().next() {
        Some("ping") => Urgency::Interrupts,
        Some("quit") => Urgency::Ends,
        _ => Urgency::Waits,
    })?;
    let mut session = Session {
        player,
        seed,
        output,
        position: Some(Position::START),
        clocks: Clocks::default(),
        depth: None,
    };
    while let Some(line) = inbox.next_line() {
        session.obey(&line, &inbox.stop_signal())?;
    }
    Ok(())
}

struct Session<W> {
    player: Player,
    seed: u64,
    output: W,
    /// `None` after a game that could not be read: a move for the one before would be worse than none.
    position: Option<Position>,
    clocks: Clocks,
    depth: Option<u32>,
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn send(output: &mut impl Write, line: &str) -> io::Result<()> {
    output.write_all((one_line(line) + "\n").as_bytes())?;
    output.flush()
}

impl<W: Write> Session<W> {
    fn obey(&mut self, line: &str, stop: &dyn Fn() -> bool) -> io::Result<()> {
        let (command, rest) = first_word(line);
        match (command, first_word(rest), self.position) {
            ("nboard", ..) => {
                send(&mut self.output, &format!("set myname Reversi-{}", self.player.spec().level.name()))
            }
            ("set", ("game", game), _) => self.set_game(game),
            ("set", ("depth", depth), _) => {
                self.depth = depth.parse().ok().map(|depth: u32| depth.clamp(1, 64)).or(self.depth);
                Ok(())
            }
            ("ping", (number, _), _) => send(&mut self.output, format!("pong {number}").trim_end()),
            ("learn", ..) => send(&mut self.output, "learned"),
            ("move", (action, _), Some(position)) => self.play(position, action),
            ("go", _, Some(position)) => self.go(position, stop),
            ("hint", (count, _), Some(position)) => self.hint(position, count.parse().unwrap_or(1), stop),
            ("move" | "go" | "hint", _, None) => self.status("there is no position: send `set game`"),
            _ => Ok(()),
        }
    }

    /// The protocol has no error reply, but NBoard shows a status line to its user.
    fn status(&mut self, text: &str) -> io::Result<()> {
        send(&mut self.output, format!("status {text}").trim_end())
    }

    fn set_game(&mut self, game: &str) -> io::Result<()> {
        match ggf::final_state(game) {
            Ok((position, clocks)) => {
                if self.position.is_none_or(|old| position.empties() > old.empties()) {
                    self.seed = self.seed.wrapping_add(1);
                    self.player.reseed(self.seed);
                }
                (self.position, self.clocks) = (Some(position), clocks);
                Ok(())
            }
            Err(fault) => {
                self.position = None;
                self.status(&format!("cannot set the game: {fault}"))
            }
        }
    }

    fn play(&mut self, position: Position, text: &str) -> io::Result<()> {
        let Some((action, seconds)) = ggf::parse_timed_move(text) else {
            return self.status("cannot read that move");
        };
        let before = if action == Move::Pass { position } else { position.settled() };
        match before.play(action) {
            Ok(next) => {
                self.position = Some(next);
                self.clocks[before.side_to_move()].iter_mut().for_each(|left| *left -= seconds);
                Ok(())
            }
            Err(cause) => self.status(&format!("illegal move: {cause}")),
        }
    }

    fn go(&mut self, position: Position, stop: &dyn Fn() -> bool) -> io::Result<()> {
        let started = Instant::now();
        let clock = self.clocks[position.side_to_move()]
            .map(|left| Clock { remaining: Duration::from_secs_f64(left.max(0.0)), moves: None });
        let decision =
            self.player.decide(position, Request { depth: self.depth, clock, rate: Squares::NONE }, stop);
        let (action, analysis) = decision.unwrap_or((Move::Pass, None));
        let Some(analysis) = analysis else {
            return send(&mut self.output, &format!("=== {}", name(action)));
        };
        let seconds = started.elapsed().as_secs_f64();
        send(&mut self.output, &format!("nodestats {} {seconds:.3}", analysis.stats.nodes))?;
        send(&mut self.output, &format!("=== {}/{:.2}/{seconds:.3}", name(action), analysis.score.discs()))
    }

    fn hint(&mut self, position: Position, count: usize, stop: &dyn Fn() -> bool) -> io::Result<()> {
        self.status("Thinking")?;
        let (started, mut sent) = (Instant::now(), Ok(()));
        let mut report = |analysis: &Analysis| {
            let depth = match analysis.stage {
                Stage::Depth(depth) => depth.to_string(),
                Stage::EXACT => "100%".to_owned(),
                Stage::End(certainty) => format!("{}@{}%", position.empties(), certainty.percent()),
            };
            for rated in analysis.moves.iter().take(count) {
                let line: String = [rated.action]
                    .into_iter()
                    .chain(rated.replies.iter().map(|&square| square.into()))
                    .scan(position, with_pass)
                    .collect();
                if sent.is_ok() {
                    sent = send(
                        &mut self.output,
                        &format!("search {line} {:.2} 0 {depth}", rated.score.discs()),
                    );
                }
            }
        };
        let rate = if count > 1 { Squares::ALL } else { Squares::NONE };
        let nodes = self
            .player
            .analyse(position, Request { depth: self.depth, clock: None, rate }, stop, &mut report)
            .stats
            .nodes;
        sent?;
        send(&mut self.output, &format!("nodestats {nodes} {:.3}", started.elapsed().as_secs_f64()))?;
        self.status("")
    }
}

/// Plays a move of a line and names it, after the pass that the line implies before it.
fn with_pass(position: &mut Position, action: Move) -> Option<String> {
    let implied = action != Move::Pass && position.must_pass();
    *position = if implied { position.passed() } else { *position }.play(action).ok()?;
    Some(if implied { format!("PA{}", name(action)) } else { name(action) })
}

fn name(action: Move) -> String {
    action.square().map_or("PA".to_owned(), |square| square.to_string().to_uppercase())
}
