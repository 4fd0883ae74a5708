use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use serde_json::json;

use super::game_file::{GameFile, game_file};
use super::input::InputArgs;
use super::{Failure, Outcome, progress_bar};
use crate::board::{Color, Position, Square};
use crate::format::{Losses, one_line};
use crate::game::{Game, NodeId};
use crate::openings;
use crate::review::{Concept, Judgement, Mark, Report, Reviewer, Verdicts, short_line};
use crate::words::{Phrase, line, message};

/// Each has a table of its own.
const MOST_THREADS: usize = 8;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Print one JSON object for each disc placed
    #[arg(long)]
    json: bool,
    /// Print only how each side played: its accuracy, how it won or lost, and the moves to learn from
    #[arg(long)]
    summary: bool,
    /// The first N moves were dealt, as the 8 of XOT are, and are not judged [default: what the file says]
    #[arg(long, value_name = "N")]
    given: Option<u32>,
    /// Also write the game to a file. As .sgf, .pgn or .reversi it has the marks and reasons as comments
    #[arg(long, value_name = "FILE", value_parser = game_file)]
    out: Option<GameFile>,
}

pub(super) fn run(args: Args) -> Outcome {
    super::language::speak_the_users()?;
    let input = args.input.open()?;
    if input.selected.len() > 1 {
        note!("{}", message!("review-first-game", file = &*input.name, count = input.selected.len()));
    }
    let mut game = input.game(input.selected.start)?;
    if let Some(given) = args.given {
        game.conditions_mut().given_moves = given;
    }
    if let Some(file) = &args.out {
        file.protect(&input, 1, Losses::of(&game, file.format).as_ref())?;
    }
    // A reader that has seen enough, such as `head`, must not cost the file.
    let printed = |outcome| match outcome {
        Err(Failure::ClosedPipe) if args.out.is_some() => Ok(()),
        outcome => outcome,
    };
    let moves: Vec<_> = game.line().filter_map(|node| Some((node, game.placement(node)?))).collect();
    let (mut verdicts, bar) = (Verdicts::default(), progress_bar(moves.len() as u64, "moves"));
    judge_all(&moves, |node, judgement| {
        let judgement = if game.is_given(node) { judgement.into_given() } else { judgement };
        bar.inc(1);
        printed(bar.suspend(|| match (args.summary, args.json) {
            (true, _) => Ok(()),
            (false, true) => say!("{}", to_json(&judgement, game.is_given(node))),
            (false, false) => say!("{}", describe(&game, node, &judgement)),
        }))?;
        verdicts.insert(judgement);
        Ok(())
    })?;
    bar.finish_and_clear();
    let report = Report::new(&game, game.line(), &verdicts);
    printed(match (args.summary, args.json) {
        (true, true) => {
            Color::BOTH.into_iter().try_for_each(|side| say!("{}", side_json(&game, &report, side)))
        }
        (false, true) => Ok(()),
        (is_alone, false) => summarise(&game, &report, is_alone),
    })?;
    let Some(file) = &args.out else { return Ok(()) };
    let mut writer = file.create(&input, 1)?;
    writer.add(&verdicts.annotate(&game))?;
    writer.finish()
}

/// Judges on every core, and hands the judgements over in order. None depends on which thread made it.
fn judge_all(
    moves: &[(NodeId, (Position, Square))],
    mut take: impl FnMut(NodeId, Judgement) -> Outcome,
) -> Outcome {
    let threads = rayon::current_num_threads().min(MOST_THREADS).min(moves.len());
    let reviewers = (0..threads).map(|_| Reviewer::new(true)).collect::<Result<Vec<_>, _>>()?;
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, judged) = mpsc::channel();
        for (mut reviewer, sender) in reviewers.into_iter().zip(std::iter::repeat(sender)) {
            scope.spawn(move || {
                while let Some(&(node, (position, square))) = moves.get(next.fetch_add(1, Ordering::Relaxed))
                    && sender.send((node, reviewer.judge(position, square, &|| false))).is_ok()
                {
                }
            });
        }
        let mut early = BTreeMap::new();
        for &(node, _) in moves {
            while let Some((other, judgement)) =
                (!early.contains_key(&node)).then(|| judged.recv().ok()).flatten()
            {
                early.insert(other, judgement);
            }
            early.remove(&node).flatten().map_or(Ok(()), |judgement| take(node, judgement))?;
        }
        Ok(())
    })
}

fn side_json(game: &Game, report: &Report, side: Color) -> serde_json::Value {
    let story = report.story(game, game.end(), side);
    let departure = report.departure().filter(|(_, judgement)| judgement.side() == side);
    let left_book = departure
        .map(|(node, judgement)| json!({ "move": game.move_number(node), "loss": judgement.loss().discs() }));
    json!({
        "side": side.to_string().to_lowercase(),
        "accuracy": report.summary(side).accuracy,
        "headline": story.headline(false).in_english(),
        "moments": story.moments.iter().map(|&(node, _)| game.move_number(node)).collect::<Vec<_>>(),
        "left_book": left_book,
    })
}

fn to_json(judgement: &Judgement, is_given: bool) -> serde_json::Value {
    let line = |squares: &[_]| line(squares.iter().copied()).replace(' ', "");
    json!({
        "move": judgement.played.square.to_string(),
        "side": judgement.side().to_string().to_lowercase(),
        "best": judgement.best.square.to_string(),
        "loss": judgement.loss().discs(),
        "exact": judgement.is_exact(),
        "mark": judgement.mark.map(Mark::name),
        "reason": judgement.explanation().map(|reason| reason.in_english()),
        "score": judgement.played.score.discs(),
        "line": line(&judgement.played.line),
        "best_line": line(&judgement.best.line),
        "concept": judgement.concept().map(Concept::name),
        "squares": judgement.squares().map(|square| square.to_string()).collect::<Vec<_>>(),
        "would_err": judgement.evidence.would_err.map(|percent| f64::from(percent) / 100.0),
        "given": is_given,
        "book": judgement.is_from_book_position() && !judgement.leaves_book(),
    })
}

fn describe(game: &Game, node: NodeId, judgement: &Judgement) -> String {
    let (played, mark) = (&judgement.played, judgement.mark.map_or("", Mark::symbol));
    let name_width = Color::BOTH.map(|side| side.phrase().to_string().chars().count()).into_iter().max();
    let mut text = format!(
        "{:>2}. {:width$} {}{mark:<2} {:>5}  {}",
        game.move_number(node),
        judgement.side().phrase(),
        played.square,
        judgement.score_text(played.score),
        if game.is_given(node) { message!("review-given") } else { judgement.verdict() },
        width = name_width.unwrap_or_default()
    );
    let lines =
        message!("review-lines", played = short_line(&played.line), best = short_line(&judgement.best.line));
    let company = judgement.company().map(|company| company.phrase());
    let details = [judgement.explanation(), company, judgement.is_fault().then_some(lines)];
    text.extend(details.into_iter().flatten().map(|detail| format!("\n{:22}{detail}", "")));
    text
}

/// Unless it `is_alone`, it follows the moves.
fn summarise(game: &Game, report: &Report, is_alone: bool) -> Outcome {
    if report.moves.is_empty() {
        return say!("{}", message!("review-no-moves"));
    } else if !is_alone {
        say!("\n{}", message!("review-scores"))?;
    }
    let listed = |moves: Vec<(NodeId, &Judgement)>| {
        let name = |(node, judgement): (NodeId, &Judgement)| {
            format!(
                "{}. {}{}",
                game.move_number(node),
                judgement.played.square,
                judgement.mark.map_or("", Mark::symbol)
            )
        };
        Some(moves.into_iter().map(name).collect::<Vec<_>>().join("  ")).filter(|names| !names.is_empty())
    };
    openings::name(game, game.end())
        .map(openings::called)
        .map_or(Ok(()), |name| say!("{}", message!("opening", name)))?;
    if let Some((node, judgement)) = report.departure() {
        say!("{}", judgement.departure(game.move_number(node)))?;
    }
    game.recorded_result().map_or(Ok(()), |result| say!("{}", message!("review-result", result)))?;
    for side in Color::BOTH {
        let (name, summary) = (one_line(&game.info().names[side]), report.summary(side));
        match name.is_empty() {
            true => say!("{}", message!("review-side", side, summary))?,
            false => say!("{}", message!("review-named-side", side, name, summary))?,
        }
        let story = report.story(game, game.end(), side);
        say!("  {}", story.headline(false))?;
        listed(story.moments).map_or(Ok(()), |moves| say!("  {}", message!("review-moments", moves)))?;
    }
    match listed(report.turning_points()) {
        Some(moves) => say!("{}", message!("review-turning-points", moves)),
        None => say!("{}", message!("review-no-turning-points")),
    }
}
