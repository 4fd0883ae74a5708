//! The command line: one file for each subcommand.

#[macro_use]
mod output;
mod backup;
mod collections;
#[cfg(windows)]
mod console;
mod convert;
mod explore;
mod filter;
mod game_file;
mod games;
mod import;
mod input;
mod interrupt;
mod language;
mod picture;
mod play;
mod puzzles;
mod repair;
mod review;
mod review_text;
mod serve;
mod sheet;
mod show;
mod solve;
mod tools;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use output::Failure;

use crate::board::Position;
use crate::board::kernel::Cpu;
use crate::platform::desktop::protocol::{gtp, nboard};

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
  reversi repair scoresheet.txt        Find the slip in a record
  reversi sheet juniors.html           Make puzzles to print
  reversi convert game.ggf game.sgf    Change a file's format
  reversi games --out all.sgf          Export all your games
  reversi backup reversi-backup.zip    Keep all your data, or move it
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
    /// For a record with a slip of the pen, list the likeliest legal games. It writes nothing
    Repair(repair::Args),
    /// Write puzzles to a page for printing, with the answers last
    Sheet(sheet::Args),
    /// Show the book's scores, the likely moves and the imported games' results at the end of each game of a file
    Explore(explore::Args),
    /// Read files and folders of games into the store, as collections
    Import(import::Args),
    /// List the imported collections, or remove one
    Collections(collections::Args),
    /// List the games that you have played, opened or imported, or write them all to one file
    Games(games::Args),
    /// Write your games, ratings, progress, repertoire and settings to one file
    Backup(backup::BackupArgs),
    /// Join a backup with what is here. It removes nothing
    Restore(backup::RestoreArgs),
    /// List the puzzles that come with the program
    Puzzles(puzzles::Args),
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
    #[command(flatten)]
    Tool(tools::Tool),
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let arguments = tools::list_apart(Cli::command(), EXAMPLES).get_matches();
    let cli = Cli::from_arg_matches(&arguments).unwrap_or_else(|error| error.exit());
    let outcome = match cli.command {
        None => play::run(cli.play),
        Some(Command::Show(args)) => show::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Repair(args)) => repair::run(args),
        Some(Command::Sheet(args)) => sheet::run(args),
        Some(Command::Explore(args)) => explore::run(args),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::Collections(args)) => collections::run(args),
        Some(Command::Games(args)) => games::run(args),
        Some(Command::Backup(args)) => backup::back_up(args),
        Some(Command::Restore(args)) => backup::restore(args),
        Some(Command::Puzzles(args)) => puzzles::list(args),
        Some(Command::Tool(tool)) => tool.run(),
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
