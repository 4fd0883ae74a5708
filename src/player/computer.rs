use std::time::Duration;

use bincode::{Decode, Encode};
use rand::prelude::*;

use super::clock::{Budget, Clock};
use super::level::Strength;
use super::{Level, PlayerSpec, book, rival, study};
use crate::board::{Move, Position, Square, Squares};
use crate::eval::Evaluation;
use crate::platform::system::Instant;
use crate::search::{Analysis, Engine, Limits, Monitor, TableSize, Techniques};

/// What the levels that choose by a rule use when they are asked for scores, or given `exact`.
const ADVISER: Strength = Strength { learned: false, depth: 2, exact: 0, table: TableSize::OFF };

/// With `depth` alone, a level solves from this many more empty squares at the most, which takes about as long.
const EXACT_BEYOND_DEPTH: u32 = 8;

/// Why a player cannot start: its weights cannot be read, or its table does not fit in memory.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Encode, Decode)]
#[error("{0}")]
pub struct PlayerError(String);

/// A computer player. It thinks on the calling thread.
///
/// ```
/// use reversi::{Game, Move, Player};
///
/// let mut player = Player::new(&"medium".parse()?, 7)?;
/// let mut game = Game::default();
/// while let Some(Move::Place(square)) = player.choose(game.position()) {
///     game.play(square)?;
/// }
/// assert!(game.result().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Player {
    spec: PlayerSpec,
    strength: Strength,
    evaluation: Evaluation,
    engine: Engine,
    seed: u64,
    /// The time used in this game, with the number of empty squares at each move.
    spent: Vec<(u32, Duration)>,
}

/// What a caller adds to a player's own options for one search.
#[derive(Clone, Copy, Default)]
pub(crate) struct Request {
    /// The depth that a protocol has set.
    pub depth: Option<u32>,
    /// The clock that a protocol has reported.
    pub clock: Option<Clock>,
    /// Moves to score besides the best.
    pub rate: Squares,
    /// A rival then chooses as a person does who has been told that there is something to find.
    pub is_puzzle: bool,
}

impl Player {
    /// The seed decides between nearly equal moves.
    pub fn new(spec: &PlayerSpec, seed: u64) -> Result<Player, PlayerError> {
        let strength = spec.level.strength().unwrap_or(ADVISER);
        let evaluation = match (spec.classic.as_deref(), &spec.weights) {
            (Some(&classic), _) => Evaluation::Classic(classic),
            (None, Some(path)) => Evaluation::load(path).map_err(|cause| PlayerError(cause.to_string()))?,
            (None, None) if strength.learned => Evaluation::learned(),
            (None, None) => Evaluation::classic(),
        };
        let table =
            spec.table.map_or(strength.table, |table| table.size_or(strength.table.max(TableSize::mib(4))));
        let engine = Engine::new(table).map_err(|cause| PlayerError(cause.to_string()))?;
        Ok(Player { spec: spec.clone(), strength, evaluation, engine, seed, spent: Vec::new() })
    }

    /// Resets the clock and forgets all searches, so that a game depends on its seed alone.
    pub fn new_game(&mut self, seed: u64) {
        self.seed = seed;
        self.spent.clear();
        self.engine.forget();
    }

    /// The player's move, or `None` if the game is over.
    pub fn choose(&mut self, position: Position) -> Option<Move> {
        self.decide(position, Request::default(), &|| false).map(|(action, _)| action)
    }

    /// Makes other choices from now on, but keeps the clock and the table.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    pub(crate) fn spec(&self) -> &PlayerSpec {
        &self.spec
    }

    /// The move, and the search behind it if there was one. Once `stop` says so, the best so far is taken.
    pub(crate) fn decide(
        &mut self,
        position: Position,
        request: Request,
        stop: &dyn Fn() -> bool,
    ) -> Option<(Move, Option<Analysis>)> {
        let legal = position.legal_moves();
        let mut rng = StdRng::seed_from_u64(self.seed ^ position.board().key());
        let by_rule = self.spec.exact.is_none_or(|exact| position.empties() > exact);
        if self.spec.book
            && let Some(analysis) = book::choose(position, self.spec.vary.then_some(&mut rng))
        {
            return Some((analysis.best()?.action, Some(analysis)));
        }
        let square = match self.spec.level {
            _ if position.must_pass() => return Some((Move::Pass, None)),
            Level::Random if by_rule => legal.choose(&mut rng),
            Level::Priority if by_rule => study::priority(position),
            Level::Lookahead if by_rule => study::lookahead(position),
            Level::Beginner if by_rule => study::beginner(position, &mut rng),
            Level::Rival => {
                rival::choose(position, self.spec.character(), request.is_puzzle, &mut rng, |limits| {
                    let (started, streak) = (Instant::now(), Streak::default());
                    let budget = request.clock.map(|clock| Budget::from_clock(clock, position.empties()));
                    let mut watch = Watch { started, budget, stop, report: &mut |_| {}, streak };
                    self.engine.search(position, &self.evaluation, limits, &mut watch)
                })
            }
            _ => {
                let started = Instant::now();
                // Time spent after this point was in moves that have been taken back, or in another game.
                self.spent.retain(|&(empties, _)| empties > position.empties());
                let (mut limits, mut budget) = self.plan(position, request);
                limits.variety = self.spec.vary.then_some(self.seed);
                if legal.len() == 1 {
                    budget = budget.map(Budget::for_only_move);
                }
                let mut watch =
                    Watch { started, budget, stop, report: &mut |_| {}, streak: Streak::default() };
                let analysis = self.engine.search(position, &self.evaluation, &limits, &mut watch);
                self.spent.push((position.empties(), started.elapsed()));
                return Some((analysis.best()?.action, Some(analysis)));
            }
        };
        square.map(|square| (Move::Place(square), None))
    }

    /// Searches without playing: no randomness, and nothing is taken from the clock.
    pub(crate) fn analyse(
        &mut self,
        position: Position,
        request: Request,
        stop: &dyn Fn() -> bool,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if self.spec.book
            && let Some(analysis) = book::analyse(position, request.rate)
        {
            report(&analysis);
            return analysis;
        }
        let (limits, budget) = self.plan(position, request);
        self.engine.search(
            position,
            &self.evaluation,
            &limits,
            &mut Watch { started: Instant::now(), budget, stop, report, streak: Streak::default() },
        )
    }

    fn plan(&self, position: Position, request: Request) -> (Limits, Option<Budget>) {
        let (spec, strength) = (&self.spec, self.strength);
        let timed = spec.time.is_some() || spec.clock.is_some();
        // A protocol's depth and clock set the pace of `master`. A weaker level stays as weak as it was chosen.
        let open_ended = spec.level == Level::Master && !timed;
        let depth = spec.depth.or(request.depth.filter(|_| open_ended));
        let (depth_limit, exact) = match depth {
            Some(depth) => (depth, strength.exact.min(depth + EXACT_BEYOND_DEPTH)),
            None if timed => (64, 64),
            None => (strength.depth, strength.exact),
        };
        let techniques = Techniques { ordering: spec.order, ..Techniques::ALL };
        let limits = Limits {
            exact: spec.exact.unwrap_or(exact),
            rate: request.rate,
            techniques,
            ..Limits::depth(depth_limit)
        };

        let level_limit = (!timed && depth.is_none() && !(open_ended && request.clock.is_some()))
            .then_some(Level::TIME_LIMIT);
        let spent = self.spent.iter().map(|&(_, time)| time).sum();
        let own_clock = spec.clock.map(|total| Clock { remaining: total.saturating_sub(spent), moves: None });
        let clocks = own_clock
            .into_iter()
            .chain(request.clock)
            .map(|clock| Budget::from_clock(clock, position.empties()));
        (
            limits,
            spec.time.or(level_limit).map(Budget::for_move).into_iter().chain(clocks).reduce(Budget::tighter),
        )
    }
}

struct Watch<'a> {
    started: Instant,
    budget: Option<Budget>,
    stop: &'a dyn Fn() -> bool,
    report: &'a mut dyn FnMut(&Analysis),
    streak: Streak,
}

/// The best move so far, and how many further passes have agreed with it.
#[derive(Default)]
struct Streak {
    best: Option<Square>,
    passes: u32,
}

impl Monitor for Watch<'_> {
    fn must_stop(&mut self, _: u64) -> bool {
        (self.stop)() || self.budget.is_some_and(|budget| self.started.elapsed() >= budget.hard)
    }

    fn go_deeper(&mut self, analysis: &Analysis) -> bool {
        (self.report)(analysis);
        let best = analysis.best_square();
        let passes = if best == self.streak.best { self.streak.passes + 1 } else { 0 };
        self.streak = Streak { best, passes };
        !(self.stop)() && self.budget.is_none_or(|budget| self.started.elapsed() < budget.last_start(passes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle;

    fn player(spec: &str, seed: u64) -> Player {
        Player::new(&spec.parse().unwrap(), seed).unwrap()
    }

    #[test]
    fn every_level_moves_passes_and_stops_by_the_rules() {
        for level in Level::ALL {
            let mut player = Player::new(&level.into(), 1).unwrap();
            for position in (0..60).map(|seed| oracle::scattered(seed, 7)) {
                match player.choose(position) {
                    Some(action) => assert!(position.play(action).is_ok(), "{level:?} {position}"),
                    None => assert!(position.is_over()),
                }
            }
        }
    }

    #[test]
    fn options_lift_the_limits_that_they_replace() {
        let plan = |spec: &str, request| {
            let (limits, budget) = player(spec, 0).plan(Position::START, request);
            (limits.depth, limits.exact, budget.map(|budget| budget.hard.as_secs_f64().round() as u32))
        };
        let none = Request::default();
        assert_eq!(plan("hard", none), (10, 18, Some(2)));
        assert_eq!(plan("hard,depth=11", none), (11, 18, None));
        assert_eq!(plan("hard,time=5", none), (64, 64, Some(5)));
        assert_eq!(plan("master,depth=4,exact=12", none), (4, 12, None));
        assert_eq!(plan("master", Request { depth: Some(6), ..none }), (6, 14, None));
        assert_eq!(plan("master,time=1", Request { depth: Some(6), ..none }), (64, 64, Some(1)));
        assert_eq!(plan("easy", Request { depth: Some(6), ..none }), (1, 4, Some(2)));
        let clock = |seconds| Request {
            clock: Some(Clock { remaining: Duration::from_secs(seconds), moves: None }),
            ..none
        };
        assert!(plan("master", clock(900)).2 > Some(2));
        assert_eq!(plan("master,time=5", clock(1)).2, Some(0));
    }

    #[test]
    fn weights_that_are_written_out_decide_the_move() {
        let corner = |weight: i32, position| {
            let spec = format!("easy,classic=0/0/0/{weight}/0/0/0/0/0/0/0/0/0");
            Squares::CORNERS.contains(player(&spec, 0).choose(position).unwrap().square().unwrap())
        };
        let has_choice =
            |at: &Position| (at.legal_moves() & Squares::CORNERS).len() == 1 && at.legal_moves().len() > 3;
        let position = (0..).map(|seed| oracle::random_position(seed, 25)).find(has_choice).unwrap();
        assert_eq!([corner(900, position), corner(-900, position)], [true, false]);
    }

    #[test]
    fn exact_makes_a_study_opponent_solve() {
        for position in (0..20).map(|seed| oracle::random_position(seed, 6)) {
            let next = position.play(player("priority,exact=6", 0).choose(position).unwrap()).unwrap();
            assert_eq!(-oracle::solve(next.board()), oracle::solve(position.board()));
        }
    }

    #[test]
    fn seeds_vary_the_game_unless_that_is_switched_off() {
        let first_moves = |spec: &str| {
            (0..20)
                .filter_map(|seed| player(spec, seed).choose(Position::START)?.square())
                .collect::<Squares>()
        };
        assert_eq!(first_moves("medium").len(), 4);
        assert_eq!(first_moves("medium,vary=off").len(), 1);
    }
}
