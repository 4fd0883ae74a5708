use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::input::{InputArgs, refuse};
use super::output::{Failure, Outcome, for_terminal};
use crate::board::{Color, Position};
use crate::format::one_line;
use crate::game::{Game, GameDate};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let input = args.input.open().inspect_err(|error| {
        if args.json {
            // The error is reported either way.
            let _ = say!("{}", json!({ "error": error.to_string() }));
        }
    })?;
    // A write for each of a hundred thousand games would take longer than reading them.
    let (mut output, mut refused) = (BufWriter::with_capacity(1 << 16, io::stdout()), 0);
    for index in input.selected.clone() {
        let text = match input.game(index) {
            Ok(game) if args.json => serde_json::to_string(&Shown::new(&game))?,
            Ok(game) => describe(&game, index + 1, input.selected.len() == 1),
            Err(error) => {
                refused += 1;
                output.flush().map_err(Failure::from_output)?;
                refuse(&error, args.json)?;
                continue;
            }
        };
        writeln!(output, "{}", for_terminal(&text)).map_err(Failure::from_output)?;
    }
    output.flush().map_err(Failure::from_output)?;
    input.conclude(refused)
}

#[derive(serde::Serialize)]
pub(super) struct Shown<'a> {
    start: String,
    moves: String,
    black: usize,
    white: usize,
    black_name: &'a str,
    white_name: &'a str,
    event: &'a str,
    /// The date as its source wrote it.
    date: &'a str,
    /// As much of the date as is known, in the spelling of ISO 8601.
    day: Option<String>,
    result: Option<String>,
}

impl Shown<'_> {
    pub fn new(game: &Game) -> Shown<'_> {
        let (counts, info) = (game.final_position().counts(), game.info());
        Shown {
            start: game.start().to_string(),
            moves: game.transcript(),
            black: counts.black,
            white: counts.white,
            black_name: &info.names.black,
            white_name: &info.names.white,
            event: &info.event,
            date: &info.date,
            day: GameDate::of(&info.date).map(|date| date.to_string()),
            result: game.recorded_result().map(|result| result.to_string()),
        }
    }
}

fn describe(game: &Game, number: usize, with_board: bool) -> String {
    let (info, end) = (game.info(), game.final_position());
    let names = Color::BOTH.map(|side| {
        if info.names[side].is_empty() { side.to_string() } else { format!("{} ({side})", info.names[side]) }
    });
    let heading: Vec<_> = [&names.join(" against "), &info.event, &info.date]
        .into_iter()
        .filter(|text| !text.is_empty())
        .map(|text| one_line(text))
        .collect();
    let mut lines = vec![format!("Game {number}: {}", heading.join(", "))];
    lines.extend((game.start() != Position::START).then(|| format!("  Start: {}", game.start())));
    lines.extend(game.moves().next().map(|_| format!("  Moves: {}", game.transcript())));
    let on_the_board = game.result_at(game.end());
    let state = on_the_board.map_or(format!("{} to move", end.side_to_move()), |result| result.to_string());
    lines.push(format!("  Black {}, White {}. {state}.", end.counts().black, end.counts().white));
    lines.extend(
        game.stated_result()
            .filter(|&stated| Some(stated) != on_the_board)
            .map(|stated| format!("  The record says: {stated}.")),
    );
    lines.extend(with_board.then(|| end.diagram()));
    lines.join("\n")
}
