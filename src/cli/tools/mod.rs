//! The commands of the makers' tools.

mod anchor;
mod assess;
mod book;
mod compose;
mod guide;
mod imitate;
mod matches;
mod numbers;
mod selfplay;
mod starts;
mod train;
mod tune;

use crate::cli::output::Outcome;

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// Play pairs of games between two players, from balanced openings
    Match(matches::Args),
    /// Hold the search or the review against the solver
    #[command(subcommand)]
    Assess(assess::Subject),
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
    Compose(compose::Args),
    /// Fit the solver's order of moves to training games
    Guide(guide::Args),
}

impl Tool {
    pub fn run(self) -> Outcome {
        match self {
            Tool::Match(args) => matches::run(args),
            Tool::Assess(subject) => assess::run(subject),
            Tool::Tune(args) => tune::run(args),
            Tool::Selfplay(args) => selfplay::run(args),
            Tool::Train(args) => train::run(args),
            Tool::Book(args) => book::run(args),
            Tool::Imitate(args) => imitate::run(args),
            Tool::Starts(args) => starts::run(args),
            Tool::Compose(args) => compose::run(args),
            Tool::Anchor(args) => anchor::run(args),
            Tool::Guide(args) => guide::run(args),
        }
    }
}

/// Moves the tools from the list of commands in `--help` to a list of their own, which `rest_of_help` follows.
pub(super) fn list_apart(mut program: clap::Command, rest_of_help: &str) -> clap::Command {
    let mut help = "Tools that make and measure the engine:\n".to_owned();
    for tool in <Tool as clap::Subcommand>::augment_subcommands(clap::Command::default()).get_subcommands() {
        help += &format!("  {:<9} {}\n", tool.get_name(), tool.get_about().cloned().unwrap_or_default());
        program = program.mut_subcommand(tool.get_name(), |command| command.hide(true));
    }
    program.after_help(format!("{help}\n{rest_of_help}"))
}
