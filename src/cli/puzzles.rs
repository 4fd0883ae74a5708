use serde_json::json;

use super::output::Outcome;
use crate::review::Concept;
use crate::tutor::{Puzzle, puzzles};
use crate::words::line;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only those of one theme, such as parity
    #[arg(long, value_name = "NAME", value_parser = theme)]
    theme: Option<Concept>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

pub(super) fn theme(name: &str) -> Result<Concept, String> {
    let all = || Concept::ALL.map(Concept::name).join(", ");
    Concept::named(&name.to_ascii_lowercase()).ok_or_else(|| format!("the themes are {}", all()))
}

pub(super) fn list(args: Args) -> Outcome {
    for puzzle in puzzles().iter().filter(|puzzle| args.theme.is_none_or(|theme| theme == puzzle.theme)) {
        let (Puzzle { position, rating, answers, .. }, theme) = (puzzle, puzzle.theme.name());
        if args.json {
            let object = json!({
                "position": position.to_string(),
                "theme": theme,
                "rating": rating,
                "answers": answers.map(|square| square.to_string()).collect::<Vec<_>>(),
                "line": puzzle.transcript(),
                "exact": puzzle.is_exact(),
            });
            say!("{object}")?;
        } else {
            let kind = if puzzle.is_exact() { "exact" } else { "" };
            say!("{position}  {theme:<15} {rating:>4} {kind:<5} {}", line(*answers))?;
        }
    }
    Ok(())
}
