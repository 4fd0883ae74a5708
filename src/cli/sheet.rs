use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use rayon::prelude::*;

use super::output::{Failure, Outcome, progress_bar};
use crate::format::has_extension;
use crate::platform::system::write_atomically;
use crate::print::{Problem, PuzzleChoice, puzzle_sheet};
use crate::review::{Concept, Reviewer};
use crate::tutor::PositionFile;
use crate::words::message;

const USUAL_COUNT: usize = 12;
/// A file of thousands of games would take hours to search, and fill a book.
const MOST_UNASKED: usize = 120;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The page to write: .html
    #[arg(value_parser = html_file)]
    out: PathBuf,
    /// A file of positions, in place of the puzzles that come with the program
    #[arg(conflicts_with_all = ["theme", "rating"])]
    file: Option<PathBuf>,
    /// Only puzzles of one theme, such as parity
    #[arg(long, value_name = "NAME", value_parser = super::puzzles::theme)]
    theme: Option<Concept>,
    /// Only puzzles of these ratings, such as 100-800, 1500- or -600
    #[arg(long, value_name = "A-B", value_parser = ratings, allow_hyphen_values = true)]
    rating: Option<RangeInclusive<u32>>,
    /// How many puzzles [default: 12, or all of the file's]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroUsize>,
    /// The same seed draws the same puzzles [default: new ones each time, or the file's in their order]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(super) fn is_html(path: &std::path::Path) -> bool {
    has_extension(path, "html") || has_extension(path, "htm")
}

fn html_file(name: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(name)).filter(|path| is_html(path)).ok_or("the page's name must end in .html")
}

fn ratings(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let end = |part: &str, open| if part.trim().is_empty() { Some(open) } else { part.trim().parse().ok() };
    let ends = text.split_once(['-', '–', '—']).and_then(|(low, high)| end(low, 0).zip(end(high, u32::MAX)));
    match ends.ok_or("expected two ratings with a dash between them, such as 100-800")? {
        (low, high) if low > high => Err("the lower rating comes first"),
        (low, high) => Ok(low..=high),
    }
}

pub(super) fn run(args: Args) -> Outcome {
    super::language::use_the_users_language()?;
    let count = args.count.map(NonZeroUsize::get);
    let Some(file) = &args.file else {
        let (ratings, seed) = (args.rating.unwrap_or(0..=u32::MAX), args.seed.unwrap_or_else(rand::random));
        let choice = PuzzleChoice {
            theme: args.theme,
            ratings,
            is_gentle: false,
            count: count.unwrap_or(USUAL_COUNT),
            seed,
        };
        let problems = choice.draw();
        match problems.len() {
            0 => return Err(Failure::new(message!("sheet-none"))),
            count if count < choice.count => note!("{}", message!("sheet-fewer", count)),
            _ => {}
        }
        return Ok(write_atomically(&args.out, puzzle_sheet(choice.theme, &problems).as_bytes())?);
    };
    let (name, document) = super::input::read(file)?;
    if same_file::is_same_file(file, &args.out).unwrap_or(false) {
        return Err(Failure::new("the page would replace the file of positions. Give it another name"));
    }
    let title = name.file_stem().unwrap_or_default().display().to_string();
    let PositionFile { name: text, mut positions, loss } =
        PositionFile::new(title, &document).map_err(Failure::new)?;
    if count.is_none() && positions.len() > MOST_UNASKED {
        let found = positions.len();
        return Err(Failure::new(format_args!(
            "{}: has {found} positions. Say how many with --count N",
            name.display()
        )));
    }
    if let Some(seed) = args.seed {
        rand::seq::SliceRandom::shuffle(&mut positions[..], &mut crate::random::seeded(seed, 0));
    }
    positions.truncate(count.unwrap_or(MOST_UNASKED));
    let bar = progress_bar(positions.len() as u64, "positions");
    let solve = |&(position, given): &_| {
        let mut reviewer = Reviewer::new(true)?;
        Ok(Problem::of_position(position, given, &mut reviewer, &|| false))
    };
    let problems =
        positions.par_iter().map(solve).inspect(|_| bar.inc(1)).collect::<Result<Vec<_>, Failure>>()?;
    bar.finish_and_clear();
    write_atomically(&args.out, puzzle_sheet(Some(message!("verbatim", text)), &problems).as_bytes())?;
    loss.map_or(Ok(()), |loss| Err(Failure::new(loss)))
}
