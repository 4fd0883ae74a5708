use std::path::{Path, PathBuf};

use super::game_file::{GameFile, game_file};
use super::input::{InputArgs, refuse};
use super::output::{Failure, Outcome, progress_bar};
use super::picture::{PictureArgs, is_svg};
use crate::format::Format;
use crate::picture::Kind;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The file to write: .reversi, .txt, .ggf, .sgf or .pgn; .png or .svg for a numbered diagram, or .gif for the game played through
    #[arg(value_parser = target)]
    out: Target,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Clone)]
enum Target {
    Games(GameFile),
    Picture(Kind, PathBuf),
}

fn target(name: &str) -> Result<Target, String> {
    match Kind::for_path(Path::new(name)).or(is_svg(Path::new(name)).then_some(Kind::Diagram)) {
        Some(kind) => Ok(Target::Picture(kind, name.into())),
        None => game_file(name)
            .map(Target::Games)
            .map_err(|known| format!("{known}, or .png, .svg or .gif for a picture")),
    }
}

pub(super) fn run(Args { input, out, picture }: Args) -> Outcome {
    let out = match out {
        Target::Picture(kind, path) => return picture.draw(&input.open()?, kind, &path),
        Target::Games(out) if picture == PictureArgs::default() => out,
        Target::Games(_) => {
            return Err(Failure::new("--position, --until and --mono are for a picture: .png, .svg or .gif"));
        }
    };
    let input = input.open()?;
    let selected = input.selected.len();
    out.refuse_lossy_overwrite(&input, selected, None)?;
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
    out.refuse_lossy_overwrite(&input, selected, writer.losses())?;
    writer.finish()?;
    input.conclude(refused)
}
