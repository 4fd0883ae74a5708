//! Makes puzzles from games between rivals, and rates each by the rivals that solve it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::RangeInclusive;

use rand::prelude::*;

use crate::board::{Position, Square, Squares};
use crate::eval::Evaluation;
use crate::human;
use crate::player::{Player, PlayerSpec, Request};
use crate::random::seeded;
use crate::review::{Budget, Concept, Merit, Reviewer};
use crate::search::{Analysis, Engine, Limits, OutOfMemory, TableSize, Unwatched};
use crate::tutor::{Aim, Puzzle};

/// The empty squares of an exact puzzle, and of any other.
const ENDINGS: RangeInclusive<u32> = 3..=14;
const MIDGAMES: RangeInclusive<u32> = 17..=48;

/// A longer ending needs an idea, as nobody could count it out.
const COUNTABLE_EMPTIES: u32 = 9;

/// A quick search weeds out most positions: its depth, and the discs by which one move has to stand out.
const SIEVE: (u32, f64) = (3, 3.5);

/// At both of these depths every answer is this many discs better than any other move.
const DEPTHS: [u32; 2] = [6, 11];
const CLEAR_LEAD: f64 = 5.0;

/// When puzzles are rechecked, one is kept if at this depth its answers still lead by this many discs.
const STILL_CLEAR: (u32, f64) = (12, 3.0);

/// A move that loses no more than this beside the best is an answer too.
const AS_GOOD: f64 = 1.5;
const MOST_ANSWERS: usize = 2;

/// The mover's lead. In a game that is long decided there is nothing to find.
const OPEN_GAME: RangeInclusive<f64> = -12.0..=34.0;

/// What the reasons against the likeliest wrong moves count for in the choice of a theme.
const WRONG_MOVE_VOTES: [f64; 3] = [1.3, 0.8, 0.6];

/// Rivals try each puzzle so many times, at every this many points of the scale.
const TRIES: u32 = 4;
const RATING_STEP: u32 = 200;
const RIVALS: u32 = 13;

/// The rivals of the ladder who play the games.
const PLAYERS: std::ops::Range<usize> = 2..11;

pub(crate) struct Composer {
    engine: Engine,
    reviewer: Reviewer,
    rivals: Vec<Player>,
    /// How many endings and how many other puzzles are wanted of each theme.
    quota: usize,
    made: HashMap<(Concept, bool), usize>,
    seen: HashSet<Position>,
}

/// What a search says of a position.
struct Solution {
    aim: Aim,
    answers: Squares,
    line: Vec<Square>,
}

impl Composer {
    pub fn new(quota: usize) -> Result<Composer, OutOfMemory> {
        let rival = |step| {
            Player::new(&PlayerSpec::rival(step * RATING_STEP, None), 0).expect("a rival's small table fits")
        };
        Ok(Composer {
            engine: Engine::new(TableSize::mib(4))?,
            reviewer: Reviewer::new(true)?,
            rivals: (1..=RIVALS).map(rival).collect(),
            quota,
            made: HashMap::new(),
            seen: HashSet::new(),
        })
    }

    /// Makes the puzzles of one game. That is an ending and one other at the most, as a game's positions are much
    /// alike.
    pub fn compose(&mut self, seed: u64, game: u64) -> Vec<Puzzle> {
        let mut rng = seeded(seed, game);
        self.engine.forget();
        self.rivals.iter_mut().for_each(|rival| rival.new_game(rng.random()));
        let rival = &mut self.rivals[rng.random_range(PLAYERS)];
        let (mut position, mut turns) = (Position::START, Vec::new());
        while let Some(square) = rival.choose(position).and_then(|action| action.square()) {
            position = position.advance(square);
            turns.push((position, square));
        }
        turns.shuffle(&mut rng);
        let mut first_in = |empties: RangeInclusive<u32>| {
            let mut fit = turns.iter().filter(|(position, _)| empties.contains(&position.empties()));
            fit.find_map(|&(position, last_move)| self.puzzle(position, last_move))
        };
        [first_in(ENDINGS), first_in(MIDGAMES)].into_iter().flatten().collect()
    }

    fn puzzle(&mut self, position: Position, last_move: Square) -> Option<Puzzle> {
        let is_exact = ENDINGS.contains(&position.empties());
        let fewest_moves = if position.empties() < 6 { 2 } else { 3 };
        if position.legal_moves().len() < fewest_moves || self.seen.contains(&position.canonical()) {
            return None;
        }
        let solution = if is_exact { self.proven(position)? } else { self.clear(position, last_move)? };
        let theme = self.wanted_theme(position, last_move, &solution)?;
        *self.made.entry((theme, is_exact)).or_default() += 1;
        self.seen.insert(position.canonical());
        let Solution { aim, answers, line } = solution;
        let tempting = tempting(position, answers);
        let puzzle = Puzzle { position, last_move, theme, rating: 0, aim, answers, tempting, line };
        Some(Puzzle { rating: self.rating(&puzzle), ..puzzle })
    }

    /// A puzzle that was made with other weights, rated afresh, unless these find it unclear.
    pub fn recheck(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        self.engine.forget();
        self.rivals.iter_mut().for_each(|rival| rival.new_game(0));
        if !puzzle.is_exact() {
            let (depth, lead) = STILL_CLEAR;
            let analysis =
                self.search(puzzle.position, Limits { rate: Squares::ALL, ..Limits::depth(depth) });
            let score = |square| analysis.rating(square).map(|rated| rated.score);
            let wrong = puzzle.position.legal_moves() - puzzle.answers;
            let (worst_answer, best_other) =
                (puzzle.answers.filter_map(score).min()?, wrong.filter_map(score).max()?);
            if (worst_answer - best_other).discs() < lead {
                return None;
            }
        }
        Some(Puzzle { rating: self.rating(puzzle), ..puzzle.clone() })
    }

    fn search(&mut self, position: Position, limits: Limits) -> Analysis {
        self.engine.search(position, &Evaluation::learned(), &limits, &mut Unwatched)
    }

    fn proven(&mut self, position: Position) -> Option<Solution> {
        let analysis = self.search(position, Limits { rate: Squares::ALL, ..Limits::SOLVE });
        let outcome = analysis.score.hundredths().signum();
        let keeping = analysis.moves.iter().filter(|rated| rated.score.hundredths().signum() == outcome);
        let answers: Squares = keeping.filter_map(|rated| rated.action.square()).collect();
        if outcome < 0 || answers.len() > MOST_ANSWERS.min(position.legal_moves().len() / 2) {
            return None;
        }
        let (mut end, mut line) = (position, Vec::new());
        while let Some(square) = self.search(end, Limits::SOLVE).best_square() {
            line.push(square);
            end = end.advance(square);
        }
        Some(Solution { aim: if outcome > 0 { Aim::Win } else { Aim::Draw }, answers, line })
    }

    fn clear(&mut self, position: Position, last_move: Square) -> Option<Solution> {
        self.clear_at(position, SIEVE)?;
        let shallow = self.clear_at(position, (DEPTHS[0], CLEAR_LEAD))?;
        // The deep search is most of the work, and is spared if the theme has its fill.
        self.wanted_theme(position, last_move, &shallow)?;
        self.clear_at(position, (DEPTHS[1], CLEAR_LEAD)).filter(|deep| deep.answers == shallow.answers)
    }

    fn clear_at(&mut self, position: Position, (depth, lead): (u32, f64)) -> Option<Solution> {
        let analysis = self.search(position, Limits { rate: Squares::ALL, ..Limits::depth(depth) });
        let best = analysis.score.discs();
        let count = analysis.moves.iter().take_while(|rated| best - rated.score.discs() <= AS_GOOD).count();
        let (right, wrong) = analysis.moves.split_at(count);
        let is_clear = right.last()?.score.discs() - wrong.first()?.score.discs() >= lead;
        let are_few = count <= MOST_ANSWERS.min(wrong.len());
        (is_clear && are_few && OPEN_GAME.contains(&best)).then(|| Solution {
            aim: Aim::Best,
            answers: right.iter().filter_map(|rated| rated.action.square()).collect(),
            line: right[0].line().collect(),
        })
    }

    /// The puzzle with the theme that the review now gives it, if it gives one.
    pub fn with_fresh_theme(&mut self, puzzle: &Puzzle) -> Puzzle {
        let solution = Solution { aim: puzzle.aim, answers: puzzle.answers, line: puzzle.line.clone() };
        let theme = self.theme(puzzle.position, puzzle.last_move, &solution).unwrap_or(puzzle.theme);
        Puzzle { theme, ..puzzle.clone() }
    }

    fn wanted_theme(
        &mut self,
        position: Position,
        last_move: Square,
        solution: &Solution,
    ) -> Option<Concept> {
        let theme = self.theme(position, last_move, solution)?;
        let made = self.made.get(&(theme, solution.aim != Aim::Best));
        made.is_none_or(|&made| made < self.quota).then_some(theme)
    }

    /// The idea that tells the answer from the wrong moves. The answer's own merit has a vote, and so has the reason
    /// against each of the likeliest wrong moves.
    fn theme(&mut self, position: Position, last_move: Square, solution: &Solution) -> Option<Concept> {
        let (merit, is_exact) = (Merit::of(position, &solution.line), solution.aim != Aim::Best);
        let own = match merit {
            Some(tactic @ Merit::Tactic(_)) => return Some(tactic.concept()),
            // In an ending a corner is often only one of the squares that are left.
            Some(Merit::Corner) if !is_exact => {
                return Some(way_to_corner(position, &solution.line[..1], last_move.into()));
            }
            Some(Merit::WinsCorner(corner)) if !is_exact => {
                let length = solution.line.iter().position(|&square| square == corner)? + 1;
                return Some(way_to_corner(
                    position,
                    &solution.line[..length],
                    position.discs(!position.side_to_move()),
                ));
            }
            merit => merit.map(|merit| (merit.concept(), 1.2 * merit.telling())),
        };
        let (mut votes, mut asked) = (BTreeMap::from_iter(own), solution.answers);
        for weight in WRONG_MOVE_VOTES.into_iter().take((position.legal_moves() - asked).len()) {
            let wrong = tempting(position, asked);
            asked = asked | wrong.into();
            let judged = self.reviewer.judge_within(Budget::QUICK, position, wrong, &|| false);
            if let Some(concept) = judged.and_then(|it| it.concept()).filter(|it| Concept::ALL.contains(it)) {
                *votes.entry(concept).or_default() += weight;
            }
        }
        let theme = votes.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(theme, _)| theme);
        theme.or((position.empties() <= COUNTABLE_EMPTIES).then_some(Concept::Counting))
    }

    /// Each failure at a step of the scale adds its share of that step, which puts the rating where failing
    /// gives way to solving.
    fn rating(&mut self, puzzle: &Puzzle) -> u32 {
        let tries = (0..self.rivals.len()).flat_map(|rival| (0..TRIES).map(move |nth| (rival, nth)));
        let failures = tries.filter(|&(rival, nth)| !self.solves(rival, nth, puzzle)).count() as u32;
        RATING_STEP / 2 + RATING_STEP * failures / TRIES
    }

    fn solves(&mut self, rival: usize, nth: u32, puzzle: &Puzzle) -> bool {
        self.rivals[rival].reseed(u64::from(nth) + u64::from(TRIES) * rival as u64);
        let (mut position, side) = (puzzle.position, puzzle.position.side_to_move());
        let request = Request { is_puzzle: true, ..Request::default() };
        while !position.is_over() {
            let chosen = match position.side_to_move() == side {
                true => {
                    self.rivals[rival].decide(position, request, &|| false).and_then(|(it, _)| it.square())
                }
                false => self.search(position, Limits::SOLVE).best_square(),
            };
            let Some(square) =
                chosen.filter(|&it| position != puzzle.position || puzzle.answers.contains(it))
            else {
                return false;
            };
            if !puzzle.is_exact() {
                return true;
            }
            position = position.advance(square);
        }
        position.final_margin(side) >= i32::from(puzzle.aim == Aim::Win)
    }
}

/// The wrong move that looks best to someone between a novice and a tournament player.
fn tempting(position: Position, answers: Squares) -> Square {
    let chances = human::first_impressions(position);
    let appeal = |&square: &Square| chances.of(square).ln() + 0.5 * position.flips(square).len() as f32;
    let wrong = position.legal_moves() - answers;
    wrong.max_by(|a, b| appeal(a).total_cmp(&appeal(b))).expect("a puzzle has a wrong move")
}

/// A line that ends in a corner teaches about the disc beside it, if that is one of the `blamed`.
fn way_to_corner(position: Position, line: &[Square], blamed: Squares) -> Concept {
    let Some((&corner, before)) = line.split_last() else { return Concept::Corner };
    let flips = before.iter().fold(position, |position, &square| position.advance(square)).flips(corner);
    match flips & blamed & Squares::from(corner).grown() {
        bridge if !(bridge & Squares::X_SQUARES).is_empty() => Concept::XSquare,
        bridge if !bridge.is_empty() => Concept::CSquare,
        _ => Concept::Corner,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle;

    #[test]
    fn new_puzzles_have_the_right_answers_and_keep_to_their_quota() {
        let mut composer = Composer::new(1).unwrap();
        let made: Vec<_> = (0..6).flat_map(|game| composer.compose(1, game)).collect();
        let kinds: HashSet<_> = made.iter().map(|puzzle| (puzzle.theme, puzzle.is_exact())).collect();
        assert!(kinds.len() == made.len() && made.iter().any(Puzzle::is_exact), "{made:?}");
        assert!(made.iter().any(|puzzle| !puzzle.is_exact()));
        for puzzle in &made {
            assert!(puzzle.answers.contains(puzzle.line[0]) && !puzzle.answers.contains(puzzle.tempting));
        }
        let mut proven = 0;
        for position in (0..40).map(|seed| oracle::random_position(seed, 7)) {
            let Some(solution) = composer.proven(position) else { continue };
            let outcome = |square| -oracle::solve(position.play(square).unwrap().board()).signum();
            let best = oracle::solve(position.board()).signum();
            assert_eq!(solution.answers, position.legal_moves().filter(|&it| outcome(it) == best).collect());
            proven += 1;
        }
        assert!(proven > 2);
    }

    #[test]
    fn a_recheck_rates_a_sound_puzzle_afresh_and_drops_one_with_the_wrong_answer() {
        let mut composer = Composer::new(0).unwrap();
        let sound = crate::tutor::puzzles().iter().find(|puzzle| !puzzle.is_exact()).unwrap();
        let kept = composer.recheck(&Puzzle { rating: 0, ..sound.clone() }).unwrap();
        assert!(kept.rating.abs_diff(sound.rating) <= 2 * RATING_STEP && kept.answers == sound.answers);
        assert!(composer.recheck(&Puzzle { answers: sound.tempting.into(), ..sound.clone() }).is_none());
    }
}
