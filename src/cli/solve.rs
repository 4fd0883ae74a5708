use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};
use serde_json::json;

use super::input::{InputArgs, refuse};
use super::output::{Failure, Outcome};
use crate::board::{Move, Position};
use crate::eval::Evaluation;
use crate::player::parse_table;
use crate::search::{Analysis, Engine, Limits, Monitor, TableSize};
use crate::words;

const DEFAULT_TABLE: TableSize = TableSize::mib(128);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);
/// Where there is no terminal to redraw a line in, one is added: first after this, and then ever less often.
const FIRST_LOG_LINE: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The transposition table and every other cache. On is 128 MiB
    #[arg(long, default_value = "on", value_name = "on|off|MiB", value_parser = |text: &str| parse_table(text).map(|table| table.size_or(DEFAULT_TABLE)))]
    table: TableSize,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

/// Shows the passes of a long solve as they finish.
struct Progress {
    spinner: ProgressBar,
    started: Instant,
    /// The time after which the next line of progress is printed.
    due: Duration,
    number: usize,
    empties: u32,
    so_far: String,
}

impl Progress {
    fn new(number: usize, empties: u32) -> Progress {
        let spinner = ProgressBar::new_spinner();
        let due = if spinner.is_hidden() { FIRST_LOG_LINE } else { PROGRESS_INTERVAL };
        Progress { spinner, started: Instant::now(), due, number, empties, so_far: String::new() }
    }
}

impl Monitor for Progress {
    fn must_stop(&mut self, nodes: u64) -> bool {
        let elapsed = self.started.elapsed();
        if elapsed > self.due {
            let (number, seconds) = (self.number, elapsed.as_secs());
            let text = format!("position {number}: {seconds} s, {} nodes{}", HumanCount(nodes), self.so_far);
            if self.spinner.is_hidden() {
                note!("{text}");
                self.due = elapsed + elapsed.min(LONGEST_SILENCE);
            } else {
                self.spinner.set_message(text);
                self.spinner.tick();
                self.due = elapsed + PROGRESS_INTERVAL;
            }
        }
        false
    }

    fn go_deeper(&mut self, analysis: &Analysis) -> bool {
        let doubt = analysis.stage.doubt(self.empties, analysis.score);
        let so_far = analysis.best().map(|best| format!(", {} {} ±{doubt}", best.action, best.score));
        self.so_far = so_far.unwrap_or_default();
        true
    }
}

pub(super) fn run(args: Args) -> Outcome {
    let input = args.input.open()?;
    let (mut engine, evaluation) = (Engine::new(args.table)?, Evaluation::learned());
    let (mut refused, mut wrong, mut total_nodes, mut total_seconds) = (0, 0, 0, 0.0);
    for index in input.selected.clone() {
        let position = match input.game(index) {
            // A position is solved for the side that it names, even if that side must pass.
            Ok(game) if game.moves().next().is_none() => game.start(),
            Ok(game) => game.final_position(),
            Err(error) => {
                refused += 1;
                refuse(&error, args.json)?;
                continue;
            }
        };
        let mut progress = Progress::new(index + 1, position.empties());
        engine.forget();
        let analysis = engine.search(position, &evaluation, &Limits::SOLVE, &mut progress);
        let seconds = progress.started.elapsed().as_secs_f64();
        progress.spinner.finish_and_clear();
        report(index + 1, position, &analysis, seconds, args.json)?;
        if let Some(difference) =
            disagreement(&analysis, &input.document.answers(index), position.legal_moves().len())
        {
            wrong += 1;
            note!("{}: position {}: {difference}", input.name.display(), index + 1);
        }
        (total_nodes, total_seconds) = (total_nodes + analysis.stats.nodes, total_seconds + seconds);
    }
    if !args.json && input.selected.len() > 1 {
        say!(
            "Total: {} nodes in {total_seconds:.2} s, {:.1} M a second",
            HumanCount(total_nodes),
            total_nodes as f64 / total_seconds.max(1e-9) / 1e6
        )?;
    }
    if wrong > 0 {
        return Err(Failure::new(format_args!(
            "{}: {wrong} of its expected scores differ from the solution",
            input.name.display()
        )));
    }
    input.conclude(refused)
}

fn report(number: usize, position: Position, analysis: &Analysis, seconds: f64, json: bool) -> Outcome {
    let (score, nodes) = (analysis.score.whole_discs(), analysis.stats.nodes);
    let action = analysis.best().map(|best| best.action.to_string());
    let line = words::line(analysis.best().into_iter().flat_map(|best| best.line()));
    if json {
        say!(
            "{}",
            json!({ "score": score, "move": action, "nodes": nodes, "seconds": seconds, "line": line.replace(' ', "") })
        )
    } else {
        let (empties, action, nodes) =
            (position.empties(), action.unwrap_or("over".to_owned()), HumanCount(nodes).to_string());
        say!(
            "{number:>3}  {empties:>2} empty  {action:<4} {score:>+3}  {nodes:>14} nodes {seconds:>8.3} s  {line}"
        )
    }
}

/// How the solution contradicts the scores in the file, which may list only some of the moves.
fn disagreement(analysis: &Analysis, answers: &[(Move, i32)], legal_moves: usize) -> Option<String> {
    let (score, expected) = (analysis.score.whole_discs(), answers.iter().map(|&(_, score)| score).max()?);
    if score != expected {
        return Some(format!("the file expects {expected:+}, but the score is {score:+}"));
    }
    let best = analysis.best()?.action;
    match answers.iter().find(|&&(action, _)| action == best) {
        Some(&(_, listed)) if listed != score => {
            Some(format!("the file expects {listed:+} for {best}, but it scores {score:+}"))
        }
        None if answers.len() >= legal_moves.max(2) => {
            Some(format!("the file does not list the best move, {best}"))
        }
        _ => None,
    }
}
