use serde_json::json;

use super::input::InputArgs;
use super::output::Outcome;
use crate::platform::system::FileError;
use crate::repair::{Repair, repairs};
use crate::words::{Phrase, line, message};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Print one JSON object for each legal game
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    super::language::use_the_users_language()?;
    let input = args.input.open()?;
    // Of many games, the first that is not legal is meant.
    let mut faulty = input.selected.clone().filter(|&index| input.document.game(index).is_err());
    let index = faulty.next().unwrap_or(input.selected.start);
    if input.selected.len() > 1 {
        note!("{}", message!("repair-which-game", number = index + 1, others = faulty.count()));
    }
    let Some(written) = input.document.transcription(index) else {
        let game = input.game(index)?;
        return match args.json {
            true => say!("{}", json!({ "moves": game.transcript(), "changes": [] })),
            false => say!("{}", message!("repair-needless")),
        };
    };
    let found = repairs(&written, &|| false);
    if found.is_empty() {
        input.game(index).err().into_iter().for_each(|error| note!("{error}"));
        return Err(FileError::of(&input.name, message!("repair-none")).into());
    }
    for (number, Repair { squares, changes, .. }) in (1..).zip(found) {
        let (moves, changes) = (line(squares).replace(' ', ""), changes.iter().map(Phrase::phrase));
        if args.json {
            let changes: Vec<_> = changes.map(|change| change.in_english()).collect();
            say!("{}", json!({ "moves": moves, "changes": changes }))?;
        } else {
            let told = crate::words::sentences(changes).unwrap_or(message!("repair-needless"));
            say!("{number}. {told}\n   {moves}")?;
        }
    }
    Ok(())
}
