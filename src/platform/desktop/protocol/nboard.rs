//! The engine's side of the NBoard protocol, version 2.

use std::io::{self, Read, Write};
use std::time::Instant;

use super::inbox::{Inbox, Urgency};
use super::nboard_game::NboardGame;
use crate::board::{Color, Move, Position, Squares};
use crate::format::{ggf, one_line};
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
    let mut session = Session { player, seed, output, game: Some(NboardGame::default()), depth: None };
    while let Some(line) = inbox.next_line() {
        session.obey(&line, &inbox)?;
    }
    Ok(())
}

struct Session<W> {
    player: Player,
    seed: u64,
    output: W,
    /// This is `None` after a game that could not be read, because a move for the game before would be worse than
    /// none.
    game: Option<NboardGame>,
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
    fn obey(&mut self, line: &str, inbox: &Inbox) -> io::Result<()> {
        let (command, rest) = first_word(line);
        match (command, first_word(rest), &mut self.game) {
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
            ("move", (text, _), Some(game)) => match ggf::parse_timed_move(text) {
                Some((action, time)) => {
                    game.play(action, time).or_else(|cause| self.status(&format!("illegal move: {cause}")))
                }
                None => self.status("cannot read that move"),
            },
            ("go", _, Some(game)) => {
                let (position, clock) = (game.position(), game.clock());
                self.go(position, clock, &inbox.stop_signal())
            }
            ("hint", (count, _), Some(game)) => {
                let position = game.position();
                self.hint(position, count.parse().unwrap_or(1), &inbox.stop_signal())
            }
            ("analyze", _, Some(game)) => {
                let (history, end) = (game.history().to_vec(), game.position());
                self.analyse_game(&history, end, inbox)
            }
            ("move" | "go" | "hint" | "analyze", _, None) => {
                self.status("there is no position: send `set game`")
            }
            _ => Ok(()),
        }
    }

    /// The protocol has no error reply, but NBoard shows a status line to its user.
    fn status(&mut self, text: &str) -> io::Result<()> {
        send(&mut self.output, format!("status {text}").trim_end())
    }

    fn set_game(&mut self, game: &str) -> io::Result<()> {
        let old = self.game.take();
        match ggf::timed_plies(game) {
            Ok((game, plies)) => {
                if old.is_none_or(|old| game.position().empties() > old.position().empties()) {
                    self.seed = self.seed.wrapping_add(1);
                    self.player.reseed(self.seed);
                }
                self.game = Some(NboardGame::replay(&game, &plies));
                Ok(())
            }
            Err(fault) => self.status(&format!("cannot set the game: {fault}")),
        }
    }

    fn go(&mut self, position: Position, clock: Option<Clock>, stop: &dyn Fn() -> bool) -> io::Result<()> {
        let started = Instant::now();
        let decision = self.player.decide(
            position,
            Request { depth: self.depth, clock, rate: Squares::NONE, is_puzzle: false },
            stop,
        );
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
            .analyse(
                position,
                Request { depth: self.depth, clock: None, rate, is_puzzle: false },
                stop,
                &mut report,
            )
            .stats
            .nodes;
        sent?;
        send(&mut self.output, &format!("nodestats {nodes} {:.3}", started.elapsed().as_secs_f64()))?;
        self.status("")
    }

    /// Scores every position for Black, from the last to the first. Where the best move was played, the score
    /// of the position after it is carried back, since that has seen further.
    fn analyse_game(&mut self, history: &[(Position, Move)], end: Position, inbox: &Inbox) -> io::Result<()> {
        self.status("Analysing")?;
        let played = history.iter().map(|&(position, action)| (position, Some(action)));
        let positions: Vec<_> = played.chain([(end, None)]).collect();
        let mut score = 0.0;
        for (ply, &(position, played)) in positions.iter().enumerate().rev() {
            if played.is_none() || position.legal_moves().len() > 1 {
                let (best, found) = self.score_for_black(position.settled(), &inbox.stop_signal());
                if played.is_none() || best != played {
                    score = found;
                }
            }
            if inbox.is_interrupted() {
                break;
            }
            send(&mut self.output, &format!("analysis {ply} {score:.2}"))?;
        }
        self.status("")
    }

    /// The best move, unless the game is over, and the score in discs.
    fn score_for_black(&mut self, position: Position, stop: &dyn Fn() -> bool) -> (Option<Move>, f64) {
        if position.is_over() {
            return (None, position.final_margin(Color::Black).into());
        }
        let request = Request { depth: self.depth, ..Request::default() };
        let analysis = self.player.analyse(position, request, stop, &mut |_| {});
        // Adding zero turns a negative zero into one without a sign.
        let score = analysis.score.discs() * f64::from(position.side_to_move().sign()) + 0.0;
        (analysis.best().map(|best| best.action), score)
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
