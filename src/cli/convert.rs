use super::game_file::{GameFile, game_file};
use super::input::{InputArgs, refuse};
use super::{Failure, Outcome, progress_bar};
use crate::format::Format;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The file to write: .reversi, .txt, .ggf, .sgf or .pgn
    #[arg(value_parser = game_file)]
    out: GameFile,
}

pub(super) fn run(Args { input, out }: Args) -> Outcome {
    let input = input.open()?;
    let selected = input.selected.len();
    out.protect(&input, selected, None)?;
    // A save takes the one good game among bad ones.
    let is_good = |&index: &usize| input.document.game(index).is_ok();
    let room = if out.format == Format::Save {
        input.selected.clone().filter(is_good).count().max(1)
    } else {
        selected
    };
    let (mut writer, mut refused) = (out.create(&input, room)?, 0);
    let bar = progress_bar(selected as u64, "games");
    for index in bar.wrap_iter(input.selected.clone()) {
        writer.check_interrupt()?;
        match input.game(index) {
            Ok(game) => writer.add(&game)?,
            Err(error) => {
                refused += 1;
                bar.suspend(|| refuse(&error, false))?;
            }
        }
    }
    bar.finish_and_clear();
    // The good games of a partly bad file may fill a new file, but not replace one that may have had them all.
    if let Some(shortfall) = input.shortfall(refused).filter(|_| refused == selected || out.path.exists()) {
        let advice = if refused == selected { "" } else { ". Give a new file's name to convert the others" };
        let (from, to) = (input.name.display(), out.path.display());
        return Err(Failure::new(format_args!("{from}: {shortfall}, so {to} was not written{advice}")));
    }
    out.protect(&input, selected, writer.losses())?;
    writer.finish()?;
    input.conclude(refused)
}
