use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::show::Shown;
use super::{Failure, Outcome};
use crate::board::Color;
use crate::format::one_line;
use crate::game::Origin;
use crate::store::{Listed, Search, Store, data_folder, export_format};
use crate::words::{Phrase, message};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only the games that you played in
    #[arg(long)]
    mine: bool,
    /// Only the games of a player whose name holds these words
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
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
    let (mut games, search) = (store.list()?, Search::new(args.player.as_deref().unwrap_or_default()));
    let has_player =
        |game: &Listed| Color::BOTH.into_iter().any(|side| search.finds_in(&[&game.info.names[side]]));
    games.retain(|game| (game.mine || !args.mine) && has_player(game));

    let left_out = match &args.out {
        Some(path) => {
            let exported = store.export(&games, path)?;
            note!("{}", message!("saved", name = path.as_path()).then(Some(exported.phrase())));
            exported.left_out
        }
        None => print(&store, &games, args.json)?,
    };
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
fn print(store: &Store, games: &[Listed], json: bool) -> Result<usize, Failure> {
    if games.is_empty() && !json {
        note!("{}", message!("games-none-found"));
    }
    let (mut output, mut unreadable) = (BufWriter::new(io::stdout()), 0);
    for listed in games {
        let line = match json.then(|| store.game(listed.identity.id)) {
            None => describe(listed),
            Some(Ok(save)) => serde_json::to_string(&described(listed, Shown::new(&save.game)))?,
            Some(Err(error)) => {
                unreadable += 1;
                note!("{error}");
                serde_json::json!({ "error": error.to_string() }).to_string()
            }
        };
        writeln!(output, "{line}").map_err(Failure::from_output)?;
    }
    output.flush().map_err(Failure::from_output)?;
    Ok(unreadable)
}

fn described<'a>(listed: &'a Listed, shown: Shown<'a>) -> Described<'a> {
    let (origin, source) = match &listed.identity.origin {
        Origin::Played => ("played", None),
        Origin::Pasted => ("pasted", None),
        Origin::File(name) => ("file", Some(name.as_str())),
        Origin::Collection(name) => ("collection", Some(name.as_str())),
    };
    let (id, added) = (format!("{:016x}", listed.identity.id.0), listed.identity.added.to_string());
    Described { shown, id, added, origin, source, mine: listed.mine }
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
