//! The controller's side of GTP and NBoard: asking an outside engine for moves.

use std::time::Duration;

use super::child::Child;
use crate::board::{ByColor, Position, Square};
use crate::eval::Score;
use crate::format::ggf;
use crate::game::{Game, TimeControl};
use crate::player::{Forfeit, Opinion, RemoteSpec};

/// An NBoard engine is limited by its depth, but paces itself by the clock too. This one is the usual.
const NBOARD_CLOCK: TimeControl = TimeControl {
    main: Duration::from_secs(900),
    increment: Duration::ZERO,
    grace: Duration::from_secs(120),
};

pub(crate) struct Remote {
    speaks_gtp: bool,
    child: Child,
    /// The moves on a GTP engine's board.
    told: Vec<Square>,
}

impl Remote {
    /// The engine is ready for a new game. `stop` cuts any wait short, after which it cannot be used again.
    pub fn start(spec: &RemoteSpec, deadline: Duration, stop: &dyn Fn() -> bool) -> Result<Remote, Forfeit> {
        let (child, speaks_gtp) =
            (Child::spawn(spec.command(), deadline)?, matches!(spec, RemoteSpec::Gtp { .. }));
        let mut remote = Remote { speaks_gtp, child, told: Vec::new() };
        match spec {
            // Engines that know only Othello do not know this command.
            RemoteSpec::Gtp { .. } => drop(remote.ask("set_game Othello", stop)?),
            RemoteSpec::NBoard { depth, .. } => remote.child.send(&format!("nboard 2\nset depth {depth}")),
        }
        remote.new_game(stop).map(|()| remote)
    }

    pub fn new_game(&mut self, stop: &dyn Fn() -> bool) -> Result<(), Forfeit> {
        self.told.clear();
        if self.speaks_gtp {
            self.order("boardsize 8", stop)?;
            self.order("clear_board", stop).map(drop)
        } else {
            self.child.send("ping 1");
            self.child.receive(|line| line == "pong 1", stop).map(drop)
        }
    }

    /// A legal move at the end of a game, which need not go on from the last one that was asked about.
    pub fn choose(&mut self, game: &Game, stop: &dyn Fn() -> bool) -> Result<Opinion, Forfeit> {
        let reply =
            if self.speaks_gtp { self.ask_by_gtp(game, stop)? } else { self.ask_by_nboard(game, stop)? };
        let mut words = reply.trim().split([' ', '/']);
        let word = words.next().unwrap_or_default();
        let discs =
            words.next().and_then(|text| text.parse::<f64>().ok()).filter(|discs| discs.abs() <= 64.0);
        match word.parse() {
            Ok(square) if game.position().legal_moves().contains(square) => {
                self.told.extend(self.speaks_gtp.then_some(square));
                Ok(Opinion { square, score: discs.map(|discs| Score::new((100.0 * discs).round() as i32)) })
            }
            _ if word.eq_ignore_ascii_case("resign") => Err(Forfeit::Resigned),
            _ => Err(Forfeit::IllegalMove(word.chars().take(20).collect())),
        }
    }

    fn ask_by_gtp(&mut self, game: &Game, stop: &dyn Fn() -> bool) -> Result<String, Forfeit> {
        if game.start() != Position::START {
            return Err(Forfeit::SetUp);
        } else if !game.moves().collect::<Vec<_>>().starts_with(&self.told) {
            self.new_game(stop)?;
        }
        // Passes are left out: every engine accepts that, and gtp-rhino nothing else.
        for (before, square) in game.line().filter_map(|node| game.placement(node)).skip(self.told.len()) {
            self.order(&format!("play {} {square}", before.side_to_move()).to_lowercase(), stop)?;
            self.told.push(square);
        }
        self.order(&format!("genmove {}", game.position().side_to_move()).to_lowercase(), stop)
    }

    fn ask_by_nboard(&mut self, game: &Game, stop: &dyn Fn() -> bool) -> Result<String, Forfeit> {
        let mut game = game.clone();
        game.conditions_mut().time_controls = ByColor::from_fn(|_| Some(NBOARD_CLOCK));
        self.child.send(&format!("set game {}\ngo", ggf::write(&game)));
        Ok(self.child.receive(|line| line.starts_with("==="), stop)?[3..].to_owned())
    }

    /// A GTP command's reply, with its `=` or `?`.
    fn ask(&mut self, command: &str, stop: &dyn Fn() -> bool) -> Result<String, Forfeit> {
        self.child.send(command);
        let reply = self.child.receive(|line| line.starts_with(['=', '?']), stop)?;
        self.child.receive(str::is_empty, stop)?;
        Ok(reply)
    }

    /// The text of a GTP command that must succeed.
    fn order(&mut self, command: &str, stop: &dyn Fn() -> bool) -> Result<String, Forfeit> {
        let reply = self.ask(command, stop)?;
        reply.strip_prefix('=').map(str::to_owned).ok_or_else(|| Forfeit::Refused {
            command: command.to_owned(),
            reply: reply.chars().take(80).collect(),
        })
    }
}
