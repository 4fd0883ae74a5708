//! The controller's side of GTP and NBoard: asking an outside engine for moves.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::child::{Child, Forfeit};
use crate::board::{ByColor, Square};
use crate::format::ggf;
use crate::game::{Game, TimeControl};

/// An NBoard engine is limited by its depth, but paces itself by the clock too. This one is the usual.
const NBOARD_CLOCK: TimeControl = TimeControl {
    main: Duration::from_secs(900),
    increment: Duration::ZERO,
    grace: Duration::from_secs(120),
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RemoteSpec {
    Gtp { command: String },
    NBoard { depth: u32, command: String },
}

impl RemoteSpec {
    /// `None` if the text names no outside engine at all.
    pub fn parse(text: &str) -> Option<Result<RemoteSpec, &'static str>> {
        let command = |text: &str| Some(text.trim().to_owned()).filter(|command| !command.is_empty());
        let spec = match text.split_once(':')? {
            ("gtp", rest) => command(rest).map(|command| RemoteSpec::Gtp { command }),
            ("nboard", rest) => rest.split_once(':').and_then(|(depth, rest)| {
                Some(RemoteSpec::NBoard { depth: depth.parse().ok()?, command: command(rest)? })
            }),
            _ => return None,
        };
        Some(spec.ok_or("an outside engine is written gtp:COMMAND or nboard:DEPTH:COMMAND"))
    }
}

pub(crate) struct Remote<'a> {
    spec: &'a RemoteSpec,
    child: Child<'a>,
    /// How many moves of the game a GTP engine knows.
    told: usize,
}

impl<'a> Remote<'a> {
    pub fn start(
        spec: &'a RemoteSpec,
        deadline: Duration,
        interrupted: &'a AtomicBool,
    ) -> Result<Remote<'a>, Forfeit> {
        let (RemoteSpec::Gtp { command } | RemoteSpec::NBoard { command, .. }) = spec;
        let mut remote = Remote { spec, child: Child::spawn(command, deadline, interrupted)?, told: 0 };
        match spec {
            // Engines that know only Othello do not know this command.
            RemoteSpec::Gtp { .. } => drop(remote.ask("set_game Othello")?),
            RemoteSpec::NBoard { depth, .. } => remote.child.send(&format!("nboard 2\nset depth {depth}")),
        }
        Ok(remote)
    }

    pub fn new_game(&mut self) -> Result<(), Forfeit> {
        self.told = 0;
        match self.spec {
            RemoteSpec::Gtp { .. } => self.order("boardsize 8").and_then(|_| self.order("clear_board")),
            RemoteSpec::NBoard { .. } => {
                self.child.send("ping 1");
                self.child.receive(|line| line == "pong 1")
            }
        }
        .map(drop)
    }

    /// A legal move at the end of a game from the standard start.
    pub fn choose(&mut self, game: &Game) -> Result<Square, Forfeit> {
        let reply = match self.spec {
            RemoteSpec::Gtp { .. } => {
                // Passes are left out: every engine accepts that, and gtp-rhino nothing else.
                for (before, square) in game.line().filter_map(|node| game.placement(node)).skip(self.told) {
                    self.order(&format!("play {} {square}", before.side_to_move()).to_lowercase())?;
                }
                self.told = game.moves().count() + 1;
                self.order(&format!("genmove {}", game.position().side_to_move()).to_lowercase())?
            }
            RemoteSpec::NBoard { .. } => {
                let mut game = game.clone();
                game.conditions_mut().time_controls = ByColor::from_fn(|_| Some(NBOARD_CLOCK));
                self.child.send(&format!("set game {}\ngo", ggf::write(&game)));
                self.child.receive(|line| line.starts_with("==="))?[3..].to_owned()
            }
        };
        let word = reply.trim().split([' ', '/']).next().unwrap_or_default();
        match word.parse() {
            Ok(square) if game.position().legal_moves().contains(square) => Ok(square),
            _ if word.eq_ignore_ascii_case("resign") => Err(Forfeit::Resigned),
            _ => Err(Forfeit::IllegalMove(word.chars().take(20).collect())),
        }
    }

    /// A GTP command's reply, with its `=` or `?`.
    fn ask(&mut self, command: &str) -> Result<String, Forfeit> {
        self.child.send(command);
        let reply = self.child.receive(|line| line.starts_with(['=', '?']))?;
        self.child.receive(str::is_empty)?;
        Ok(reply)
    }

    /// The text of a GTP command that must succeed.
    fn order(&mut self, command: &str) -> Result<String, Forfeit> {
        let reply = self.ask(command)?;
        reply.strip_prefix('=').map(str::to_owned).ok_or_else(|| Forfeit::Refused {
            command: command.to_owned(),
            reply: reply.chars().take(80).collect(),
        })
    }
}
