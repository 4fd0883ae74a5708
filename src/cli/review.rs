use serde_json::json;

use super::game_file::{GameFile, game_file};
use super::input::InputArgs;
use super::{Failure, Outcome, progress_bar};
use crate::board::Color;
use crate::format::{Losses, one_line};
use crate::game::{Game, NodeId};
use crate::review::{Judgement, Mark, Report, Reviewer, Verdicts, openings, short_line};
use crate::words::{Phrase, line, message};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Print one JSON object for each disc placed
    #[arg(long)]
    json: bool,
    /// Also write the game to a file. As .sgf, .pgn or .reversi it has the marks and reasons as comments
    #[arg(long, value_name = "FILE", value_parser = game_file)]
    out: Option<GameFile>,
}

pub(super) fn run(args: Args) -> Outcome {
    let input = args.input.open()?;
    if input.selected.len() > 1 {
        note!(
            "{} has {} games. This is the first: choose another with --game N.",
            input.name.display(),
            input.selected.len()
        );
    }
    let game = input.game(input.selected.start)?;
    if let Some(file) = &args.out {
        file.protect(&input, 1, Losses::of(&game, file.format).as_ref())?;
    }
    // A reader that has seen enough, such as `head`, must not cost the file.
    let printed = |outcome| match outcome {
        Err(Failure::ClosedPipe) if args.out.is_some() => Ok(()),
        outcome => outcome,
    };
    let (mut reviewer, mut verdicts) = (Reviewer::new(true)?, Verdicts::default());
    let bar = progress_bar(game.moves().count() as u64, "moves");
    for (position, square) in bar.wrap_iter(game.line().filter_map(|node| game.placement(node))) {
        let judgement = reviewer.judge(position, square, &|| false);
        if let Some(judgement) = judgement {
            printed(bar.suspend(|| {
                if args.json {
                    say!("{}", to_json(&judgement))
                } else {
                    say!("{}", describe(&game, &judgement))
                }
            }))?;
            verdicts.insert(judgement);
        }
    }
    bar.finish_and_clear();
    if !args.json {
        printed(summarise(&game, &Report::new(&game, game.line(), &verdicts)))?;
    }
    let Some(file) = &args.out else { return Ok(()) };
    let mut writer = file.create(&input, 1)?;
    writer.add(&verdicts.annotate(&game))?;
    writer.finish()
}

fn to_json(judgement: &Judgement) -> serde_json::Value {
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
    })
}

fn describe(game: &Game, judgement: &Judgement) -> String {
    let number = game.start().empties() - judgement.position.empties() + 1;
    let (played, mark) = (&judgement.played, judgement.mark.map_or("", Mark::symbol));
    let mut text = format!(
        "{number:>2}. {} {}{mark:<2} {:>5}  {}",
        judgement.side().phrase(),
        played.square,
        judgement.score_text(played.score),
        judgement.verdict()
    );
    if judgement.mark.is_some() {
        let lines = message!(
            "review-lines",
            played = short_line(&played.line),
            best = short_line(&judgement.best.line)
        );
        let details = judgement.explanation().into_iter().chain([lines]);
        text.extend(details.map(|detail| format!("\n{:22}{detail}", "")));
    }
    text
}

fn summarise(game: &Game, review: &Report) -> Outcome {
    if review.moves.is_empty() {
        return say!("{}", message!("review-no-moves"));
    }
    say!("\n{}", message!("review-scores"))?;
    openings::name(game, game.end()).map_or(Ok(()), |name| say!("{}", message!("opening", name)))?;
    game.recorded_result().map_or(Ok(()), |result| say!("{}", message!("review-result", result)))?;
    for side in Color::BOTH {
        let (name, summary) = (one_line(&game.info().names[side]), review.summary(side));
        match name.is_empty() {
            true => say!("{}", message!("review-side", side, summary))?,
            false => say!("{}", message!("review-named-side", side, name, summary))?,
        }
    }
    let point = |(node, judgement): (NodeId, &Judgement)| {
        format!(
            "{}. {}{}",
            game.move_number(node),
            judgement.played.square,
            judgement.mark.map_or("", Mark::symbol)
        )
    };
    let points: Vec<_> = review.turning_points().into_iter().map(point).collect();
    match points.is_empty() {
        true => say!("{}", message!("review-no-turning-points")),
        false => say!("{}", message!("review-turning-points", moves = points.join("  "))),
    }
}
