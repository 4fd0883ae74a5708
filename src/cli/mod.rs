//! The command line: one file for each subcommand.

#[macro_use]
mod output;
mod anchor;
mod book;
mod collections;
#[cfg(windows)]
mod console;
mod convert;
mod explore;
mod filter;
mod game_file;
mod games;
mod guide;
mod imitate;
mod import;
mod input;
mod interrupt;
mod language;
mod matches;
mod picture;
mod play;
mod puzzles;
mod review;
mod selfplay;
mod serve;
mod show;
mod solve;
mod starts;
mod train;
mod tune;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::board::Position;
use crate::board::kernel::Cpu;
use crate::protocol::{gtp, nboard};
use interrupt::catch_interrupt;
use output::{Failure, Outcome, progress_bar};

const EXAMPLES: &str = "\
Players:
  human, beginner, easy, medium, hard, expert, master, random, priority, lookahead
  rival,rating=N errs as people do, at any strength from 100 to 2600
  Options follow with commas: depth=N exact=N time=S clock=S table=on|off|MiB
  order=on|off vary=on|off book=on|off weights=FILE classic=N/N/...
  An outside engine is gtp:COMMAND or nboard:DEPTH:COMMAND

Examples:
  reversi                              Resume the last game
  reversi --black hard --white human   Play White against hard
  reversi games.pgn                    Open a file in the window
  echo f5d6c3d3c4 | reversi review -   Judge every move
  reversi convert game.ggf game.sgf    Change a file's format
  reversi games --out all.sgf          Export all your games
  reversi import wthor/                Import a folder of games
  echo f5d6c3 | reversi explore -      See what is played next
  reversi solve problems.obf           Solve endgames exactly
  reversi match hard medium --games 200
  reversi gtp --player master,time=1   Be an engine for Quarry

REVERSI_HOME overrides the folder for settings and games.
REVERSI_LANG=en|fr|ja overrides the language of the window and of review.";

/// Reversi (Othello): play, and see where the game turned
#[derive(Parser)]
#[command(name = "reversi", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Print the games in a file
    Show(show::Args),
    /// Write the games of a file in another format
    Convert(convert::Args),
    /// Solve each position of a file exactly
    Solve(solve::Args),
    /// Judge every move of a game
    Review(review::Args),
    /// Show the book's scores, the likely moves and the imported games' results at the end of each game of a file
    Explore(explore::Args),
    /// Read files and folders of games into the store, as collections
    Import(import::Args),
    /// List the imported collections, or remove one
    Collections(collections::Args),
    /// List the games that you have played, opened or imported, or write them all to one file
    Games(games::Args),
    /// List the puzzles that come with the program
    Puzzles(puzzles::Args),
    /// Play pairs of games between two players, from balanced openings
    Match(matches::Args),
    /// Search for better parameters of the classic evaluation
    Tune(tune::Args),
    /// Play training games for the learned evaluation
    Selfplay(selfplay::Args),
    /// Fit the learned evaluation to training games
    Train(train::Args),
    /// Correct the scale of the learned evaluation against deep searches
    Anchor(anchor::Args),
    /// Make, deepen or describe the opening book
    Book(book::Args),
    /// Fit the model of human moves to games, or test it on them
    Imitate(imitate::Args),
    /// Print openings of eight moves that a deep search finds even
    Starts(starts::Args),
    /// Make puzzles from games between rivals
    Compose(puzzles::ComposeArgs),
    /// Fit the solver's order of moves to training games
    Guide(guide::Args),
    /// Run as an engine over the Go Text Protocol
    Gtp(serve::Args),
    /// Run as an engine over the NBoard protocol
    Nboard(serve::Args),
    /// Count the leaves of the game tree. A pass is a ply, and a finished game is a leaf
    Perft {
        /// The number of plies. Each one more takes about nine times as long
        #[arg(value_parser = clap::value_parser!(u32).range(0..=20))]
        depth: u32,
    },
    /// Print the licences of the embedded fonts
    Licences,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    Manual { folder: std::path::PathBuf },
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => play::run(cli.play),
        Some(Command::Show(args)) => show::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Explore(args)) => explore::run(args),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::Collections(args)) => collections::run(args),
        Some(Command::Games(args)) => games::run(args),
        Some(Command::Match(args)) => matches::run(args),
        Some(Command::Tune(args)) => tune::run(args),
        Some(Command::Selfplay(args)) => selfplay::run(args),
        Some(Command::Train(args)) => train::run(args),
        Some(Command::Book(args)) => book::run(args),
        Some(Command::Imitate(args)) => imitate::run(args),
        Some(Command::Starts(args)) => starts::run(args),
        Some(Command::Puzzles(args)) => puzzles::list(args),
        Some(Command::Compose(args)) => puzzles::compose(args),
        Some(Command::Anchor(args)) => anchor::run(args),
        Some(Command::Guide(args)) => guide::run(args),
        Some(Command::Gtp(args)) => serve::run(args, gtp::serve),
        Some(Command::Nboard(args)) => serve::run(args, nboard::serve),
        Some(Command::Perft { depth }) => say!("{}", Cpu::chosen().perft(Position::START, depth)),
        Some(Command::Licences) => say!("{}", include_str!("../../assets/font-licences.txt").trim_end()),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "reversi", &mut script);
            say!("{}", String::from_utf8_lossy(&script).trim_end())
        }
        Some(Command::Manual { folder }) => clap_mangen::generate_to(Cli::command(), &folder)
            .map_err(|cause| Failure::new(format_args!("{}: cannot be written: {cause}", folder.display()))),
    };
    match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Message(message)) => {
            note!("reversi: {message}");
            ExitCode::FAILURE
        }
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("expected a number from 0 to 1")
}

fn positive(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&number| number > 0.0 && number <= 1e6)
        .ok_or("expected a number above 0, up to a million")
}
