use serde_json::json;

use super::Outcome;
use super::input::{InputArgs, refuse};
use crate::board::Square;
use crate::game::Game;
use crate::human;
use crate::review::openings;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Explored {
    name: Option<&'static str>,
    moves: Vec<Candidate>,
}

#[derive(serde::Serialize)]
struct Candidate {
    #[serde(rename = "move")]
    square: String,
    likely: f32,
    /// Discs for the mover. There is no opening book.
    book: Option<f64>,
    #[serde(flatten)]
    record: Record,
}

/// For the mover, in the imported collections. No command imports one, so the store holds none.
#[derive(Default, serde::Serialize)]
struct Record {
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
}

pub(super) fn run(args: Args) -> Outcome {
    let input = args.input.open().inspect_err(|error| {
        if args.json {
            // The error is reported either way.
            let _ = say!("{}", json!({ "error": error.to_string() }));
        }
    })?;
    let mut refused = 0;
    for index in input.selected.clone() {
        match input.game(index) {
            Ok(game) if args.json => say!("{}", serde_json::to_string(&explore(&game))?)?,
            Ok(game) => describe(&game, index + 1)?,
            Err(error) => {
                refused += 1;
                refuse(&error, args.json)?;
            }
        }
    }
    input.conclude(refused)
}

fn explore(game: &Game) -> Explored {
    let candidate = |(square, likely): (Square, f32)| Candidate {
        square: square.to_string(),
        likely,
        book: None,
        record: Record::default(),
    };
    let moves = human::chances(game.final_position()).iter().map(candidate).collect();
    Explored { name: openings::name(game, game.end()), moves }
}

fn describe(game: &Game, number: usize) -> Outcome {
    let Explored { name, moves } = explore(game);
    let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
    if moves.is_empty() {
        return say!("Game {number}{name}: neither side can move.");
    }
    let side = game.final_position().side_to_move();
    say!("Game {number}{name}: {side} to move. Tournament players would choose")?;
    moves.iter().try_for_each(|candidate| say!("  {}  {:>5.1}%", candidate.square, 100.0 * candidate.likely))
}
