use std::num::NonZeroUsize;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serde_json::json;

use super::numbers::positive;
use crate::cli::interrupt::catch_interrupt;
use crate::cli::output::{Failure, Outcome, progress_bar};
use crate::tools::matches::{Contestant, Event, Match};
use crate::tools::sprt::{Sprt, Verdict};
use crate::tools::tally::Tally;

const GAMES: u32 = 100;
const MOST_GAMES_OF_A_TEST: u32 = 100_000;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// A player with its options, or an outside engine: gtp:COMMAND or nboard:DEPTH:COMMAND
    a: Contestant,
    /// Its opponent
    b: Contestant,
    /// How many games: an even number, as each opening is played with both colours [default: 100, or at
    /// most 100000 with --sprt]
    #[arg(long, value_name = "N", value_parser = even)]
    games: Option<u32>,
    /// Stop once it is clear whether A leads by LOW or by HIGH Elo: a sequential test, wrong 5% of the time
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// The same seed gives the same match, unless a player's strength depends on time
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// The seconds that an outside engine has for one answer before it forfeits the game
    #[arg(long, default_value_t = 20.0, value_name = "SECONDS", value_parser = positive)]
    deadline: f64,
    /// How many games run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
}

fn even(text: &str) -> Result<u32, &'static str> {
    text.parse()
        .ok()
        .filter(|&games: &u32| (2..=10_000_000).contains(&games) && games.is_multiple_of(2))
        .ok_or("expected an even number from 2 to 10000000")
}

pub(super) fn run(args: Args) -> Outcome {
    let games = args.games.unwrap_or(if args.sprt.is_some() { MOST_GAMES_OF_A_TEST } else { GAMES });
    let contest = Match {
        contestants: [args.a, args.b],
        pairs: games / 2,
        sprt: args.sprt,
        seed: args.seed,
        deadline: Duration::from_secs_f64(args.deadline),
        threads: args
            .threads
            .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from),
        interrupted: catch_interrupt()?,
    };
    let bar = progress_bar(games.into(), "games");
    let tally = contest.run(&|event| match event {
        Event::Pair(tally) => {
            bar.set_position(tally.games().into());
            let ratio = args.sprt.map(|sprt| format!(", LLR {:+.2}", sprt.log_likelihood_ratio(tally)));
            bar.set_message(format!("{:.1}%{}", 100.0 * tally.score(), ratio.unwrap_or_default()));
        }
        Event::Forfeit { game, loser, reason } => {
            bar.suspend(|| note!("game {game}: {loser} forfeits: {reason}"))
        }
    });
    bar.finish_and_clear();
    let tally = tally.map_err(Failure::new)?;
    if tally.games() > 0 {
        if args.json { print_json(&contest, tally) } else { print_text(&contest, tally) }?;
    }
    if contest.interrupted.load(Ordering::Relaxed) {
        Err(Failure::new(format_args!("interrupted after {} games", tally.games())))
    } else {
        Ok(())
    }
}

fn print_json(contest: &Match, tally: Tally) -> Outcome {
    let [low, elo, high] = tally.elo();
    let mut result = json!({
        "games": tally.games(),
        "wins": tally.wins,
        "draws": tally.draws,
        "losses": tally.losses,
        "score": tally.score(),
        "elo": elo,
        "elo_low": low,
        "elo_high": high,
    });
    if let Some(sprt) = contest.sprt {
        result["llr"] = json!(sprt.log_likelihood_ratio(tally));
        result["passed"] = json!(sprt.verdict(tally).map(|verdict| verdict == Verdict::Passed));
    }
    say!("{result}")
}

fn print_text(contest: &Match, tally: Tally) -> Outcome {
    let [a, b] = contest.contestants.each_ref().map(|contestant| &contestant.name);
    let Tally { wins, draws, losses, .. } = tally;
    let [low, elo, high] = tally.elo();
    say!("{a} against {b}: {wins} won, {draws} drawn, {losses} lost of {}", tally.games())?;
    say!("Score {:.1}%, Elo {elo:+.0} (95% interval {low:+.0} to {high:+.0})", 100.0 * tally.score())?;
    let Some(sprt @ Sprt { low, high }) = contest.sprt else { return Ok(()) };
    let verdict = match sprt.verdict(tally) {
        Some(Verdict::Passed) => format!("passed: {high:+} Elo rather than {low:+}"),
        Some(Verdict::Failed) => format!("failed: {low:+} Elo rather than {high:+}"),
        None => format!("undecided between {low:+} and {high:+} Elo"),
    };
    let ratio = sprt.log_likelihood_ratio(tally);
    say!("SPRT {verdict} (log-likelihood ratio {ratio:+.2}, decided at {:.2} either way)", Sprt::bound())
}
