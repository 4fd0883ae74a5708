//! Fits the model of human moves to a collection of games.

mod descent;
mod measure;

use std::collections::{BTreeMap, HashMap};

use descent::{Choice, Descent};
pub(crate) use measure::{BANDS, measure};
use rand::prelude::*;

use crate::board::kernel::Portable;
use crate::board::{Position, Square, Symmetry};
use crate::game::{Game, GameDate};
use crate::human::network::Network;
use crate::human::reading::{self, Reader};
use crate::human::repertoire::{Repertoire, move_key};
use crate::human::{Model, glance, glances};
use crate::random::seeded;

/// With the networks, this many moves of the repertoire just fit in 500 KB.
const REPERTOIRE_MOVES: usize = 32_000;
const REPERTOIRE_PLIES: usize = 30;
/// Openings go out of fashion: a game counts half as much for every so many years of its age.
const HALF_LIFE_YEARS: f32 = 8.0;

/// The first moves repeat in game after game, and the repertoire knows them. Few of them are learnt from.
const RECITED_PLIES: usize = 10;
const RECITED_SHARE: f64 = 0.15;

/// The second network is fitted to the latest years only, since play has improved and chances are to be honest today.
const RECENT_YEARS: usize = 8;
const CHOICE_EPOCHS: usize = 6;

pub(crate) struct Record {
    start: Position,
    moves: Vec<Square>,
    /// 0 if the game has no date.
    year: u16,
}

impl Record {
    pub fn of(game: &Game) -> Record {
        let year = GameDate::of(&game.info().date).map_or(0, |date| date.year);
        Record { start: game.start(), moves: game.moves().collect(), year }
    }

    fn turns(&self) -> impl Iterator<Item = (Position, Square)> + '_ {
        self.moves.iter().scan(self.start.settled(), |position, &square| {
            Some((std::mem::replace(position, position.advance(square)), square))
        })
    }
}

fn is_choice((position, _): &(Position, Square)) -> bool {
    position.legal_moves().len() > 1
}

pub(crate) struct Fit<'a> {
    pub games: &'a [Record],
    pub seed: u64,
    /// Told what is going on, how much of it is done, and how much there is.
    pub report: &'a dyn Fn(&'static str, usize, usize),
}

impl Fit<'_> {
    /// The positions to learn from, turned as the model sees them, each with the index of the move played.
    fn lessons<'a>(games: impl Iterator<Item = &'a Record>, rng: &mut impl Rng) -> Vec<(Position, u8, u16)> {
        let mut lessons = Vec::new();
        for game in games {
            for (ply, (position, played)) in game.turns().enumerate().filter(|(_, turn)| is_choice(turn)) {
                if ply >= RECITED_PLIES || rng.random_bool(RECITED_SHARE) {
                    let turned = position.canonical();
                    let turn = Symmetry::all().find(|&turn| position.transformed(turn) == turned);
                    let played = turn.map_or(played, |turn| turn.square(played));
                    let index = turned.legal_moves().take_while(|&square| square != played).count();
                    lessons.push((turned, index as u8, game.year));
                }
            }
        }
        lessons
    }

    /// The first network, from all the games.
    pub fn glance(&self, epochs: usize) -> Network {
        let mut rng = seeded(self.seed, 0);
        let mut lessons = Fit::lessons(self.games.iter(), &mut rng);
        let total = epochs * lessons.len();
        let (mut descent, mut choice) =
            (Descent::new(glance::INPUTS, total, 0.003, &mut rng), Choice::default());
        for epoch in 0..epochs {
            lessons.shuffle(&mut rng);
            for (done, &(position, played, _)) in (epoch * lessons.len()..).zip(&lessons) {
                choice.inputs.clear();
                choice.ends.clear();
                choice.played = played.into();
                for square in position.legal_moves() {
                    glance::describe(Portable, position.board(), square, &mut choice.inputs);
                    choice.ends.push(choice.inputs.len());
                }
                descent.learn(&choice);
                if done % 10_000 == 0 {
                    (self.report)("glancing", done, total);
                }
            }
        }
        descent.network
    }

    /// The rest of the model, from at most this many positions. Only this part depends on the engine.
    pub fn complete(&self, glance: Network, positions: usize) -> Model {
        let mut rng = seeded(self.seed, 1);
        let mut by_year = BTreeMap::<u16, Vec<&Record>>::new();
        self.games.iter().for_each(|game| by_year.entry(game.year).or_default().push(game));
        let recent = || by_year.iter().rev().take(RECENT_YEARS);
        // A year is read with a repertoire that lacks it, as any new game will be.
        let repertoires: HashMap<_, _> =
            recent().map(|(&year, _)| (year, self.repertoire(Some(year)))).collect();
        let mut lessons = Fit::lessons(recent().flat_map(|(_, games)| games).copied(), &mut rng);
        lessons.shuffle(&mut rng);
        lessons.truncate(positions);

        let mut reader = Reader::new();
        let read = |(done, &(position, played, year)): (usize, &(Position, u8, u16))| {
            (self.report)("reading", done, lessons.len());
            let moves = reader.describe(position, &glances(&glance, position), &repertoires[&year]);
            let ends = moves.iter().scan(0, |end, inputs| {
                *end += inputs.len();
                Some(*end)
            });
            Choice { ends: ends.collect(), inputs: moves.concat(), played: played.into() }
        };
        let mut choices: Vec<_> = lessons.iter().enumerate().map(read).collect();
        let mut descent = Descent::new(reading::INPUTS, CHOICE_EPOCHS * choices.len(), 0.002, &mut rng);
        for epoch in 0..CHOICE_EPOCHS {
            (self.report)("choosing", epoch, CHOICE_EPOCHS);
            choices.shuffle(&mut rng);
            for choice in &choices {
                descent.learn(choice);
            }
        }
        Model { glance, choice: descent.network, repertoire: self.repertoire(None) }
    }

    /// The moves of most weight among those that were played more than once.
    fn repertoire(&self, without_year: Option<u16>) -> Repertoire {
        let latest = self.games.iter().map(|game| game.year).max().unwrap_or(0);
        let mut played = HashMap::<u64, (u32, f32)>::new();
        for game in self.games.iter().filter(|game| Some(game.year) != without_year) {
            let weight = (-f32::from(latest - game.year) / HALF_LIFE_YEARS).exp2();
            for (position, square) in game.turns().take(REPERTOIRE_PLIES) {
                let (times, sum) = played.entry(move_key(position, square)).or_default();
                (*times, *sum) = (*times + 1, *sum + weight);
            }
        }
        let mut known: Vec<_> = played
            .into_iter()
            .filter(|&(_, (times, _))| times > 1)
            .map(|(key, (_, sum))| (key, sum))
            .collect();
        known.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        Repertoire::new(known.into_iter().take(REPERTOIRE_MOVES))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Both sides take the most discs, after a few random moves.
    fn greedy_game(seed: u64) -> Record {
        let (mut rng, mut game) = (seeded(seed, 0), Game::default());
        while game.result().is_none() {
            let (position, is_random) = (game.position(), game.moves().count() < RECITED_PLIES);
            let appeal = |&square: &Square| {
                (if is_random { 0 } else { position.flips(square).len() }, rng.random::<u8>())
            };
            game.play(position.legal_moves().max_by_key(appeal).unwrap()).unwrap();
        }
        Record::of(&game)
    }

    #[test]
    fn a_fit_learns_a_way_of_playing_and_survives_its_file() {
        let games: Vec<_> = (0..1000).map(greedy_game).collect();
        let fit = Fit { games: &games[2..], seed: 1, report: &|_, _, _| {} };
        let glance = Model::from_bytes(&fit.complete(fit.glance(1), 0).to_bytes()).unwrap().glance;
        let turns: Vec<_> = games[..2].iter().flat_map(Record::turns).filter(is_choice).collect();
        let takes_the_most = |&&(position, _): &&(Position, Square)| {
            let flips = || position.legal_moves().map(|square| position.flips(square).len());
            let favourite =
                flips().zip(glances(&glance, position)).max_by(|a, b| a.1.output.total_cmp(&b.1.output));
            favourite.map(|(flips, _)| flips) == flips().max()
        };
        assert!(turns.iter().filter(takes_the_most).count() * 10 > turns.len() * 8);
    }
}
