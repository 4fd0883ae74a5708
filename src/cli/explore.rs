use serde_json::json;

use super::filter::FilterArgs;
use super::input::{InputArgs, refuse};
use super::output::{Failure, Outcome};
use crate::game::Game;
use crate::library::{Filter, Matches, Record, StoreError};
use crate::openings::{self, Candidate, Naming, candidates};
use crate::platform::store::{Store, data_folder};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    filter: FilterArgs,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Explored {
    name: Option<&'static str>,
    moves: Vec<ExploredMove>,
}

#[derive(serde::Serialize)]
struct ExploredMove {
    #[serde(rename = "move")]
    square: String,
    likely: f32,
    book: Option<f64>,
    #[serde(flatten)]
    record: Record,
    name: Option<&'static str>,
}

struct Explorer {
    /// This is `None` if there is no store, or once reading it has failed.
    store: Option<Store>,
    failure: Option<StoreError>,
    filter: Filter,
    latest: Matches,
}

pub(super) fn run(args: Args) -> Outcome {
    let input = args.input.open().inspect_err(|error| {
        if args.json {
            // The error is reported either way.
            let _ = say!("{}", json!({ "error": error.to_string() }));
        }
    })?;
    let opened = Store::open_existing(&data_folder());
    let (failure, store) = (opened.as_ref().err().cloned(), opened.ok().flatten());
    let mut explorer = Explorer { store, failure, filter: args.filter.filter(), latest: Matches::default() };
    let mut refused = 0;
    for index in input.selected.clone() {
        match input.game(index) {
            Ok(game) if args.json => say!("{}", serde_json::to_string(&explorer.explore(&game))?)?,
            Ok(game) => describe(explorer.explore(&game), &game, index + 1)?,
            Err(error) => {
                refused += 1;
                refuse(&error, args.json)?;
            }
        }
    }
    match (explorer.failure, explorer.latest.catalogue.damaged()) {
        (Some(error), _) => Err(Failure::new(format_args!("the imported games were not counted: {error}"))),
        (None, Some(damaged)) => Err(Failure::new(damaged.damage())),
        (None, None) => input.conclude(refused),
    }
}

impl Explorer {
    fn explore(&mut self, game: &Game) -> Explored {
        let position = game.final_position();
        match self
            .store
            .as_ref()
            .map(|store| store.find(&self.latest.catalogue, &self.filter, Some(position)))
        {
            Some(Ok(matches)) => self.latest = matches,
            Some(Err(error)) => {
                (self.store, self.failure, self.latest) = (None, Some(error), Matches::default())
            }
            None => {}
        }
        let explored = |Candidate { square, naming, book, likely }| ExploredMove {
            square: square.to_string(),
            likely,
            book: book.map(|score| score.discs()),
            record: self.latest.moves.get(&square).copied().unwrap_or_default(),
            name: if let Some(Naming::Is(name)) = naming { Some(name) } else { None },
        };
        let moves = candidates(position).into_iter().map(explored).collect();
        Explored { name: openings::name(game, game.end()), moves }
    }
}

fn describe(Explored { name, moves }: Explored, game: &Game, number: usize) -> Outcome {
    let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
    if moves.is_empty() {
        return say!("Game {number}{name}: neither side can move.");
    }
    let side = game.final_position().side_to_move();
    say!("Game {number}{name}: {side} to move. Scores and results are {side}'s.")?;
    say!("  move  likely   book    games     won   drawn    lost")?;
    moves.into_iter().try_for_each(|ExploredMove { square, likely, book, record, name }| {
        let (book, name) =
            (book.map_or(String::new(), |discs| format!("{discs:+.1}")), name.unwrap_or_default());
        let Record { games, wins, draws, losses } = record;
        let likely = 100.0 * likely;
        let line = format!(
            "  {square}   {likely:>6.1}% {book:>6} {games:>8} {wins:>7} {draws:>7} {losses:>7}  {name}"
        );
        say!("{}", line.trim_end())
    })
}
