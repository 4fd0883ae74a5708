use std::num::NonZeroUsize;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serde_json::json;

use super::{Failure, Outcome, catch_interrupt, positive, progress_bar};
use crate::lab::matches::{Contestant, Event, Match};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A player with its options, or an outside engine: gtp:COMMAND or nboard:DEPTH:COMMAND
    a: Contestant,
    /// Its opponent
    b: Contestant,
    /// How many games: an even number, as each opening is played with both colours
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = even)]
    games: u32,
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
    let contest = Match {
        contestants: [args.a, args.b],
        pairs: args.games / 2,
        seed: args.seed,
        deadline: Duration::from_secs_f64(args.deadline),
        threads: args
            .threads
            .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from),
        interrupted: catch_interrupt()?,
    };
    let bar = progress_bar(args.games.into(), "games");
    let tally = contest.run(&|event| match event {
        Event::Pair(tally) => {
            bar.set_position(tally.games().into());
            bar.set_message(format!("{:.1}%", 100.0 * tally.score()));
        }
        Event::Forfeit { game, loser, reason } => {
            bar.suspend(|| note!("game {game}: {loser} forfeits: {reason}"))
        }
    });
    bar.finish_and_clear();
    let tally = tally.map_err(Failure::new)?;
    if tally.games() > 0 {
        let ([low, elo, high], [a, b]) =
            (tally.elo(), contest.contestants.each_ref().map(|contestant| &contestant.name));
        let (games, wins, draws, losses, score) =
            (tally.games(), tally.wins, tally.draws, tally.losses, tally.score());
        if args.json {
            say!(
                "{}",
                json!({ "games": games, "wins": wins, "draws": draws, "losses": losses, "score": score, "elo": elo, "elo_low": low, "elo_high": high })
            )?;
        } else {
            say!("{a} against {b}: {wins} won, {draws} drawn, {losses} lost of {games}")?;
            say!("Score {:.1}%, Elo {elo:+.0} (95% interval {low:+.0} to {high:+.0})", 100.0 * score)?;
        }
    }
    if contest.interrupted.load(Ordering::Relaxed) {
        Err(Failure::new(format_args!("interrupted after {} games", tally.games())))
    } else {
        Ok(())
    }
}
