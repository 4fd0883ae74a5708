use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crate::board::{Position, Square};
use crate::cli::input::read;
use crate::cli::interrupt::catch_interrupt;
use crate::cli::output::{Failure, Outcome};
use crate::openings::Book;
use crate::platform::system::{FileError, read_limited, write_atomically};
use crate::tools::book::{Builder, popular, stay};

const BETWEEN_SAVES: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Files of games, whose popular positions are added
    #[arg(requires = "out")]
    files: Vec<PathBuf>,
    /// The book to make, or to go on with if it exists [default: only describe the book that ships]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// A position is popular if this many games reach it
    #[arg(long, default_value_t = 7, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    played: u32,
    /// Grow along the best lines until the book has this many positions
    #[arg(long, default_value_t = 0, value_name = "N", requires = "out")]
    positions: usize,
    /// The even depth for a position's best moves. Main lines get up to 8 more, and bad moves less
    #[arg(long, default_value_t = 12, value_name = "N", value_parser = even_depth)]
    depth: u32,
    /// Search every move again, as after new weights. Leave it out to resume such a run
    #[arg(long, requires = "out")]
    rescore: bool,
    /// Files of games to see how long they stay in the book. They are left out of it
    #[arg(long, value_name = "FILE", num_args = 1..)]
    test: Vec<PathBuf>,
}

fn even_depth(text: &str) -> Result<u32, &'static str> {
    let depth = text.parse().ok().filter(|depth| (2..=26).contains(depth) && depth % 2 == 0);
    depth.ok_or("expected an even number from 2 to 26")
}

/// The moves of the games that have the usual start.
fn games<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> Result<Vec<Vec<Square>>, FileError> {
    let mut games = Vec::new();
    for file in files {
        let (name, document) = read(file)?;
        for game in document.games() {
            let game = game.map_err(|cause| FileError::new(&name, cause))?;
            games.extend((game.start() == Position::START).then(|| game.moves().collect()));
        }
    }
    Ok(games)
}

pub(super) fn run(args: Args) -> Outcome {
    let tests = games(&args.test)?;
    let made = args.out.as_ref().map(|out| make(&args, out)).transpose()?;
    let book = made.as_ref().unwrap_or_else(|| Book::shipped());
    let moves: usize = book.0.values().map(Vec::len).sum();
    say!("{} positions with {moves} moves, in {} bytes.", book.0.len(), book.to_bytes().len())?;
    if let Some(&first) = book.moves(Position::START).first() {
        let line: String = book.line(Position::START, first).0.iter().map(Square::to_string).collect();
        say!("The best line is {line} ({}).", first.score)?;
    }
    let mut stays: Vec<_> = tests.iter().map(|moves| stay(book, moves)).collect();
    stays.sort_unstable();
    let Some(median) = stays.get(stays.len().saturating_sub(1) / 2) else { return Ok(()) };
    let mean = stays.iter().sum::<usize>() as f64 / stays.len() as f64;
    say!("{} games stay in it for {median} moves at the median, and {mean:.1} on average.", stays.len())
}

fn make(args: &Args, out: &Path) -> Result<Book, Failure> {
    let book = match out.exists() {
        true => {
            Book::from_bytes(&read_limited(out, 64 << 20)?).map_err(|cause| FileError::new(out, cause))?
        }
        false => Book::default(),
    };
    let mut builder = Builder::new(book, args.depth, args.positions)?;
    let is_test = |file| args.test.iter().any(|test| same_file::is_same_file(test, file).unwrap_or(false));
    builder.add(popular(&games(args.files.iter().filter(|&file| !is_test(file)))?, args.played as usize));
    if args.rescore {
        builder.forget_scores();
    }
    let (interrupted, mut saved) = (catch_interrupt()?, None::<Instant>);
    loop {
        let (due, is_interrupted) = (builder.step(), interrupted.load(Ordering::Relaxed));
        if due == 0 || is_interrupted || saved.is_none_or(|saved| saved.elapsed() >= BETWEEN_SAVES) {
            write_atomically(out, &builder.snapshot().to_bytes())?;
            saved = Some(Instant::now());
            note!("{} positions, {due} searches due", builder.book.0.len());
        }
        if due == 0 {
            return Ok(builder.book);
        } else if is_interrupted {
            return Err(
                FileError::new(out, "is saved but not finished: run the command again to go on").into()
            );
        }
    }
}
