//! Matches: each opening is played twice with the colours swapped, and separate games run in parallel.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rand::prelude::*;

use super::openings;
use super::sprt::Sprt;
use super::tally::Tally;
use crate::board::{Color, Square};
use crate::game::Game;
use crate::platform::desktop::protocol::Remote;
use crate::player::{Forfeit, Player, PlayerSpec, RemoteSpec, Request};
use crate::random::seeded;

#[derive(Clone, Debug)]
pub(crate) struct Contestant {
    /// The player's name as the user wrote it.
    pub name: String,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Ours(PlayerSpec),
    Outside(RemoteSpec),
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Contestant, String> {
        let kind = match RemoteSpec::parse(text) {
            Some(spec) => Kind::Outside(spec?),
            None => Kind::Ours(text.parse().map_err(|cause| {
                format!("{cause}. An outside engine is gtp:COMMAND or nboard:DEPTH:COMMAND")
            })?),
        };
        Ok(Contestant { name: text.to_owned(), kind })
    }
}

pub(crate) struct Match<'a> {
    pub contestants: [Contestant; 2],
    pub pairs: u32,
    /// Ends the match before its last pair, once it has a verdict.
    pub sprt: Option<Sprt>,
    pub seed: u64,
    /// How long an outside engine may take over one answer.
    pub deadline: Duration,
    pub threads: usize,
    /// Once set, the match ends with the pairs that are complete.
    pub interrupted: &'a AtomicBool,
}

/// What a match reports while it runs.
pub(crate) enum Event<'a> {
    Pair(Tally),
    Forfeit { game: u32, loser: &'a str, reason: Forfeit },
}

/// Counts the pairs in the order of their openings, so that a test stops at the same one on any number of cores.
#[derive(Default)]
struct Scoresheet {
    tally: Tally,
    waiting: BTreeMap<u32, [i32; 2]>,
    decided: bool,
}

impl Scoresheet {
    fn record(&mut self, pair: u32, margins: [i32; 2], sprt: Option<Sprt>) {
        self.waiting.insert(pair, margins);
        while !self.decided
            && let Some(margins) = self.waiting.remove(&(self.tally.games() / 2))
        {
            self.tally.add_pair(margins);
            self.decided = sprt.is_some_and(|sprt| sprt.verdict(self.tally).is_some());
        }
    }

    /// An interrupted match has gaps, and the pairs after them count too.
    fn close(mut self) -> Tally {
        if !self.decided {
            self.waiting.into_values().for_each(|margins| self.tally.add_pair(margins));
        }
        self.tally
    }
}

/// One contestant on one thread.
enum Runner<'a> {
    Ours(Box<Player>),
    /// An outside engine. It is not running before its first game, nor after a forfeit.
    Outside(&'a RemoteSpec, Option<Remote>),
}

impl Match<'_> {
    /// Fails if a contestant cannot be started at all.
    pub fn run(&self, report: &(dyn Fn(Event) + Sync)) -> Result<Tally, String> {
        let pairs = Mutex::new((0..self.pairs).zip(openings::balanced(self.seed)));
        let sheet = Mutex::new(Scoresheet::default());
        let work = || -> Result<(), String> {
            let mut runners = [self.runner(0)?, self.runner(1)?];
            while let Some((pair, opening)) = pairs.lock().ok().and_then(|mut pairs| pairs.next()) {
                let mut margins = [0; 2];
                for (index, first_plays) in Color::BOTH.into_iter().enumerate() {
                    let game = 2 * pair + index as u32 + 1;
                    margins[index] = match self.play(&mut runners, opening.clone(), first_plays, game) {
                        Ok(margin) => margin,
                        Err((_, Forfeit::Interrupted)) => return Ok(()),
                        Err((loser, reason @ Forfeit::NotStarted(_))) => {
                            return Err(format!("{}: {reason}", self.contestants[loser].name));
                        }
                        Err((loser, reason)) => {
                            if let Runner::Outside(_, remote) = &mut runners[loser] {
                                *remote = None;
                            }
                            report(Event::Forfeit { game, loser: &self.contestants[loser].name, reason });
                            [-64, 64][loser]
                        }
                    };
                }
                let Ok(mut sheet) = sheet.lock() else { break };
                sheet.record(pair, margins, self.sprt);
                if sheet.tally.games() > 0 {
                    report(Event::Pair(sheet.tally));
                }
                if sheet.decided {
                    break;
                }
            }
            Ok(())
        };
        thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.threads.min(self.pairs as usize)).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        sheet.into_inner().map(Scoresheet::close).map_err(|cause| cause.to_string())
    }

    fn runner(&self, index: usize) -> Result<Runner<'_>, String> {
        match &self.contestants[index].kind {
            Kind::Ours(spec) => Player::new(spec, 0)
                .map(|player| Runner::Ours(Box::new(player)))
                .map_err(|cause| cause.to_string()),
            Kind::Outside(spec) => Ok(Runner::Outside(spec, None)),
        }
    }

    /// The first contestant's margin, or which one forfeits and why.
    fn play<'a>(
        &'a self,
        runners: &mut [Runner<'a>; 2],
        mut game: Game,
        first_plays: Color,
        number: u32,
    ) -> Result<i32, (usize, Forfeit)> {
        let mut rng = seeded(self.seed, number.into());
        for (index, runner) in runners.iter_mut().enumerate() {
            self.prepare(runner, rng.random()).map_err(|reason| (index, reason))?;
        }
        while game.result().is_none() {
            let mover = usize::from(game.position().side_to_move() != first_plays);
            let square = self.choose(&mut runners[mover], &game).map_err(|reason| (mover, reason))?;
            game.play(square).map_err(|_| (mover, Forfeit::IllegalMove(square.to_string())))?;
        }
        Ok(game.position().final_margin(first_plays))
    }

    fn prepare(&self, runner: &mut Runner, seed: u64) -> Result<(), Forfeit> {
        let interrupted = || self.interrupted.load(Ordering::Relaxed);
        match runner {
            Runner::Ours(player) => player.new_game(seed),
            Runner::Outside(_, Some(remote)) => remote.new_game(&interrupted)?,
            Runner::Outside(spec, idle) => *idle = Some(Remote::start(spec, self.deadline, &interrupted)?),
        }
        Ok(())
    }

    fn choose(&self, runner: &mut Runner, game: &Game) -> Result<Square, Forfeit> {
        let interrupted = || self.interrupted.load(Ordering::Relaxed);
        match runner {
            Runner::Ours(player) => {
                let square = player
                    .decide(game.position(), Request::default(), &interrupted)
                    .and_then(|(action, _)| action.square());
                square.filter(|_| !interrupted()).ok_or(Forfeit::Interrupted)
            }
            Runner::Outside(_, remote) => {
                Ok(remote.as_mut().ok_or(Forfeit::Exited(String::new()))?.choose(game, &interrupted)?.square)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::sprt::Verdict;

    fn tested(contestants: [&str; 2], threads: usize) -> (Option<Verdict>, Tally) {
        let sprt = Sprt { low: 0.0, high: 50.0 };
        let contest = Match {
            contestants: contestants.map(|name| name.parse().unwrap()),
            pairs: 1000,
            sprt: Some(sprt),
            seed: 1,
            deadline: Duration::MAX,
            threads,
            interrupted: &AtomicBool::new(false),
        };
        let tally = contest.run(&|_| {}).unwrap();
        (sprt.verdict(tally), tally)
    }

    #[test]
    fn a_sequential_test_stops_early_and_at_the_same_game_on_any_number_of_threads() {
        let (verdict, tally) = tested(["priority", "random"], 1);
        assert_eq!(verdict, Some(Verdict::Passed));
        assert!(tally.games() < 200, "{tally:?}");
        assert_eq!(tested(["priority", "random"], 4), (verdict, tally));
        assert_eq!(tested(["random", "priority"], 2).0, Some(Verdict::Failed));
    }
}
