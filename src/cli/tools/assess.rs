use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use crate::board::{Position, Squares};
use crate::cli::input::read;
use crate::cli::output::{Failure, Outcome, progress_bar};
use crate::eval::Evaluation;
use crate::game::Game;
use crate::platform::system::FileError;
use crate::player::{Player, PlayerSpec};
use crate::random::seeded;
use crate::review::Reviewer;
use crate::search::{Engine, Limits, Stage, TableSize};
use crate::tools::assess::{CHECKED_EMPTIES, Coverage, Problem, ReviewRecord, assess_search};
use crate::tools::slips::{RepairRecord, Slip};

const TABLE: TableSize = TableSize::mib(64);

#[derive(clap::Subcommand)]
pub(in crate::cli) enum Subject {
    /// For each pass of master's search: how far its score is off, what its move loses, and how often its doubt holds
    Search {
        #[command(flatten)]
        games: Games,
        /// The positions to take. Those that the file gives no scores for are solved first
        #[arg(long, default_value = "1-60", value_name = "A-B", value_parser = range)]
        empties: RangeInclusive<u32>,
        /// Give up each search after this many nodes
        #[arg(long, default_value_t = 4_000_000, value_name = "N")]
        nodes: u64,
        /// Score every move, and not only the best
        #[arg(long)]
        all_moves: bool,
    },
    /// How long reviews take on one thread, whether they agree with themselves, and how far their losses are off
    Review(Games),
    /// How often the true game is found after slips of the pen are put into whole games
    Repairs(Games),
}

#[derive(clap::Args)]
pub(in crate::cli) struct Games {
    /// Files of games, or of positions with the scores of their moves, such as OBF
    #[arg(required_unless_present = "played_by")]
    files: Vec<PathBuf>,
    /// Take 100 games of this player against itself instead, such as rival,rating=200 for beginners' games
    #[arg(long, value_name = "PLAYER", conflicts_with = "files")]
    played_by: Option<PlayerSpec>,
    /// Take only every Nth game, beginning with the first
    #[arg(long, default_value = "1", value_name = "N")]
    every: NonZeroUsize,
}

fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let range = low.parse().ok().zip(high.parse().ok()).map(|(low, high)| low..=high);
    range
        .filter(|range| !range.is_empty())
        .ok_or("expected a number of empty squares, or a range such as 24-32")
}

impl Games {
    /// Reads each game, with the problem that its file sets at the game's start.
    fn read(&self) -> Result<Vec<(Game, Problem)>, Failure> {
        let (mut games, every) = (Vec::new(), self.every.get());
        let mut add =
            |game: Game, answers| games.push((game.clone(), Problem { position: game.start(), answers }));
        for file in &self.files {
            let (name, document) = read(file)?;
            for index in (0..document.game_count()).step_by(every) {
                add(
                    document.game(index).map_err(|cause| FileError::new(&name, cause))?,
                    document.answers(index),
                );
            }
        }
        for (spec, seed) in
            self.played_by.iter().flat_map(|spec| (0..100).step_by(every).map(move |it| (spec, it)))
        {
            let (mut player, mut game) = (Player::new(spec, seed).map_err(Failure::new)?, Game::default());
            while let Some(square) = player.choose(game.position()).and_then(|action| action.square()) {
                game.play(square).map_err(Failure::new)?;
            }
            add(game, Vec::new());
        }
        Ok(games)
    }
}

pub(super) fn run(subject: Subject) -> Outcome {
    match subject {
        Subject::Search { games, empties, nodes, all_moves } => {
            search(games.read()?, empties, nodes, all_moves)
        }
        Subject::Review(games) => review(games.read()?),
        Subject::Repairs(games) => repairs(games.read()?),
    }
}

fn search(games: Vec<(Game, Problem)>, empties: RangeInclusive<u32>, nodes: u64, all_moves: bool) -> Outcome {
    let (mut engine, mut passes, bar) =
        (Engine::new(TABLE)?, BTreeMap::new(), progress_bar(games.len() as u64, "games"));
    let limits = Limits { rate: if all_moves { Squares::ALL } else { Squares::NONE }, ..Limits::SOLVE };
    let is_wanted =
        |position: &Position| empties.contains(&position.empties()) && position.legal_moves().len() > 1;
    for (game, given) in bar.wrap_iter(games.into_iter()) {
        let problems: Vec<_> = match given.answers.is_empty() {
            true => (game.line().map(|node| game.position_at(node)).filter(is_wanted))
                .map(|position| Problem::solved(position, &mut engine))
                .collect(),
            false => Vec::from_iter(is_wanted(&given.position).then_some(given)),
        };
        for problem in &problems {
            assess_search(&mut engine, (&Evaluation::learned(), &limits, nodes), problem, &mut passes);
        }
    }
    bar.finish_and_clear();
    if passes.is_empty() {
        return Err(Failure::new("no position has that many empty squares and a choice of moves"));
    }
    say!("{:<18} positions      nodes  error   loss  best  doubt held: best move, others", "pass")?;
    for (stage, pass) in passes {
        let name =
            if let Stage::End(certainty) = stage { format!("end, {certainty:?}") } else { stage.to_string() };
        let (count, nodes) = (f64::from(pass.problems), pass.nodes / u64::from(pass.problems));
        let [error, loss, best] =
            [pass.error, pass.loss, 100.0 * f64::from(pass.best_moves)].map(|it| it / count);
        let held = [pass.best_doubt, pass.others_doubt].into_iter().filter(|it| it.scores > 0).map(held);
        let held = held.collect::<Vec<_>>().join(", ");
        say!("{name:<18} {count:>9} {nodes:>10} {error:>6.2} {loss:>6.2} {best:>4.0}%  {held}")?;
    }
    Ok(())
}

fn held(Coverage { scores, within, total_doubt }: Coverage) -> String {
    let [doubt, share] = [total_doubt, 100 * within].map(|total| f64::from(total) / f64::from(scores));
    format!("±{doubt:.1} in {share:.0}% of {scores}")
}

fn review(games: Vec<(Game, Problem)>) -> Outcome {
    let (mut reviewer, mut solver, mut record) =
        (Reviewer::new(true)?, Engine::new(TABLE)?, ReviewRecord::default());
    let bar = progress_bar(games.len() as u64, "games");
    bar.wrap_iter(games.iter()).for_each(|(game, _)| record.add(game, &mut reviewer, &mut solver));
    bar.finish_and_clear();
    let ReviewRecord { times, gaps, loss_errors, concepts } = record;
    let times: Vec<_> = times.iter().map(Duration::as_secs_f64).collect();
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len().max(1) as f64;
    let most = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
    say!("{} games took {:.1} s on average, and {:.1} s at most.", times.len(), mean(&times), most(&times))?;
    say!(
        "A score differs from the next position's by {:.2} discs on average, and {:.1} at most.",
        mean(&gaps),
        most(&gaps)
    )?;
    let (low, high) = CHECKED_EMPTIES.into_inner();
    say!(
        "{} losses at {low} to {high} empty squares are off by {:.2} discs on average.",
        loss_errors.len(),
        mean(&loss_errors)
    )?;
    let mut counts = HashMap::new();
    concepts.iter().for_each(|concept| *counts.entry(concept.unwrap_or("no concept")).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(name, count)| (-count, name));
    let counts: Vec<_> = counts.iter().map(|(name, count)| format!("{name} {count}")).collect();
    say!("{} mistakes, blunders and other losses of 6 discs: {}.", concepts.len(), counts.join(", "))
}

fn repairs(games: Vec<(Game, Problem)>) -> Outcome {
    let is_whole = |game: &&Game| game.start() == Position::START && game.position_at(game.end()).is_over();
    let whole: Vec<Vec<_>> =
        games.iter().map(|(game, _)| game).filter(is_whole).map(|game| game.moves().collect()).collect();
    if whole.is_empty() {
        return Err(Failure::new("no game goes from the usual start to its end"));
    }
    say!("{:<20} records  true game first  offered", "slips")?;
    let single = [Slip::Neighbour, Slip::AnySquare, Slip::LeftOut, Slip::Swapped].map(|slip| vec![slip]);
    for slips in single.into_iter().chain([vec![Slip::Neighbour, Slip::LeftOut]]) {
        let (mut record, mut random) = (RepairRecord::default(), seeded(1, 0));
        whole.iter().for_each(|truth| record.add(truth, &slips, &mut random));
        let RepairRecord { records, true_game_first, true_game_offered } = record;
        let name = slips.iter().map(|slip| format!("{slip:?}")).collect::<Vec<_>>().join(", ");
        say!("{name:<20} {records:>7} {true_game_first:>16} {true_game_offered:>8}")?;
    }
    Ok(())
}
