use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::filter::FilterArgs;
use super::output::{Failure, Outcome, for_terminal};
use super::show::Shown;
use crate::board::{Color, Position};
use crate::format::{self, one_line};
use crate::game::{Game, Origin};
use crate::library::{Filter, Listed, Matches, StoreError};
use crate::platform::store::{Store, data_folder, export, export_format};
use crate::words::{Phrase, message};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only the games that you played in
    #[arg(long)]
    mine: bool,
    /// Leave out the imported collections
    #[arg(long)]
    no_collections: bool,
    #[command(flatten)]
    filter: FilterArgs,
    /// Only the games that reach the position after these moves, by any order of moves and in any orientation
    #[arg(long, value_name = "LINE", value_parser = position_after, allow_hyphen_values = true)]
    moves: Option<Position>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    /// Write the games to one file instead: .sgf, which keeps variations and comments, .pgn, .ggf or .txt
    #[arg(long, value_name = "FILE", value_parser = export_file, conflicts_with = "json")]
    out: Option<PathBuf>,
}

fn export_file(name: &str) -> Result<PathBuf, String> {
    Ok(export_format(name.as_ref()).map(|_| name.into())?)
}

fn position_after(line: &str) -> Result<Position, String> {
    if line.trim().is_empty() {
        return Ok(Position::START);
    }
    let document = format::read(line.as_bytes()).map_err(|cause| cause.to_string())?;
    match (document.game_count(), document.unread()) {
        (1, []) => Ok(document.game(0).map_err(|cause| cause.to_string())?.final_position()),
        _ => Err("expected one line of moves, such as f5d6c3".to_owned()),
    }
}

pub(super) fn run(args: Args) -> Outcome {
    let mut store = Store::open(&data_folder())?;
    // What is in the store can be listed even if nothing can be added to it.
    let is_complete = match store.take_in_recent().and_then(|recent| Ok((recent, store.take_in_inbox()?))) {
        Ok((recent, inbox)) => recent.iter().chain(&inbox).inspect(|error| note!("{error}")).count() == 0,
        Err(error) => {
            note!("{error}");
            false
        }
    };
    let (filter, mut own) = (args.filter.filter(), store.list()?);
    let game_of = |listed: &Listed| store.game(listed.identity.id).map(|save| save.game);
    // One that cannot be read stays, to be reported.
    let reaches =
        |listed: &Listed, position| game_of(listed).map_or(true, |game| Filter::reaches(&game, position));
    own.retain(|listed| {
        (listed.mine || !args.mine)
            && filter.passes(&listed.info.names, &listed.info.event, &listed.info.date)
            && (!filter.people_only || game_of(listed).map_or(true, |game| filter.admits_players_of(&game)))
            && args.moves.is_none_or(|position| reaches(listed, position))
    });
    let mut found = Matches::default();
    if !args.mine && !args.no_collections {
        found = store.find(&found.catalogue, &filter, args.moves)?;
    }
    if !found.games.is_empty() {
        found.without(own.iter().filter_map(|listed| game_of(listed).ok()));
    }

    let collected = store.collected(&found.catalogue, &found.games);
    let left_out = match &args.out {
        Some(path) => {
            let games = collected.chain(own.iter().rev().map(game_of));
            let exported = export(games, own.len() + found.games.len(), path)?;
            note!("{}", message!("saved", name = path.as_path()).then(Some(exported.phrase())));
            exported.left_out
        }
        None => {
            if own.is_empty() && found.games.is_empty() && !args.json {
                note!("{}", message!("games-none-found"));
            }
            let own = own.iter().map(|listed| match args.json {
                true => Ok(to_json(listed, &game_of(listed)?)),
                false => Ok(describe(listed)),
            });
            let collected = collected.zip(&found.games).map(|(game, &at)| {
                let game = game?;
                let listed = found.catalogue.listed(at, &game);
                Ok(if args.json { to_json(&listed, &game) } else { describe(&listed) })
            });
            print(own.chain(collected), args.json)?
        }
    };
    if let Some(damaged) = found.catalogue.damaged() {
        return Err(Failure::new(damaged.damage()));
    }
    if is_complete && left_out == 0 { Ok(()) } else { Err(Failure::new(message!("games-incomplete"))) }
}

#[derive(serde::Serialize)]
struct Described<'a> {
    #[serde(flatten)]
    shown: Shown<'a>,
    id: String,
    added: String,
    origin: &'static str,
    source: Option<&'a str>,
    mine: bool,
}

/// Returns how many could not be read.
fn print(lines: impl Iterator<Item = Result<String, StoreError>>, json: bool) -> Result<usize, Failure> {
    let (mut output, mut unreadable, mut last_error) =
        (BufWriter::with_capacity(1 << 16, io::stdout()), 0, None);
    for line in lines {
        if let Err(error) = &line {
            unreadable += 1;
            // A damaged volume gives the same error for thousands of games.
            if last_error.replace(error.clone()).as_ref() != Some(error) {
                note!("{error}");
            }
        }
        let line = match line {
            Ok(line) => line,
            Err(error) if json => serde_json::json!({ "error": error.to_string() }).to_string(),
            Err(_) => continue,
        };
        writeln!(output, "{}", for_terminal(&line)).map_err(Failure::from_output)?;
    }
    output.flush().map_err(Failure::from_output)?;
    Ok(unreadable)
}

fn to_json(listed: &Listed, game: &Game) -> String {
    let (origin, source) = match &listed.identity.origin {
        Origin::Played => ("played", None),
        Origin::Pasted => ("pasted", None),
        Origin::File(name) => ("file", Some(name.as_str())),
        Origin::Collection(name) => ("collection", Some(name.as_str())),
    };
    let (id, added) = (format!("{:016x}", listed.identity.id.0), listed.identity.added.to_string());
    let described = Described { shown: Shown::new(game), id, added, origin, source, mine: listed.mine };
    serde_json::to_string(&described).expect("texts and numbers are JSON")
}

fn describe(game: &Listed) -> String {
    let [black, white] = Color::BOTH.map(|side| match &game.info.names[side] {
        name if name.is_empty() => side.phrase().to_string(),
        name => name.clone(),
    });
    let line = message!(
        "games-line",
        day = game.day(),
        black,
        white,
        state = game.state(),
        origin = &game.identity.origin
    );
    one_line(&line.to_string())
}
