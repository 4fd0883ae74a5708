//! What `review` prints, as text and as JSON.

use serde_json::json;

use super::output::Outcome;
use crate::board::{ByColor, Color};
use crate::format::{one_line, round_of};
use crate::game::{Game, NodeId};
use crate::library::round_order;
use crate::openings;
use crate::review::{Concept, Judgement, KnownConcepts, Mark, Report, Summary};
use crate::words::{Phrase, line, message};

pub(super) fn side_json(game: &Game, report: &Report, side: Color) -> serde_json::Value {
    let story = report.story(game, game.end(), side, KnownConcepts::ALL);
    let departure = report.departure().filter(|(_, judgement)| judgement.side() == side);
    let left_book = departure
        .map(|(node, judgement)| json!({ "move": game.move_number(node), "loss": judgement.loss().discs() }));
    json!({
        "side": side.to_string().to_lowercase(),
        "accuracy": report.summary(side).accuracy,
        "lost_in_ending": (100.0 * report.summary(side).discs_lost_in_ending).round() / 100.0,
        "headline": story.headline(false).in_english(),
        "moments": story.moments.iter().map(|&(node, _)| game.move_number(node)).collect::<Vec<_>>(),
        "left_book": left_book,
    })
}

pub(super) fn to_json(judgement: &Judgement, is_given: bool) -> serde_json::Value {
    let line = |squares: &[_]| line(squares.iter().copied()).replace(' ', "");
    json!({
        "move": judgement.played.square.to_string(),
        "side": judgement.side().to_string().to_lowercase(),
        "best": judgement.best.square.to_string(),
        "loss": judgement.loss().discs(),
        "exact": judgement.is_exact(),
        "doubt": judgement.doubt(),
        "mark": judgement.mark.map(Mark::name),
        "reason": judgement.explanation(KnownConcepts::ALL).map(|reason| reason.in_english()),
        "detail": judgement.detail().map(|detail| detail.in_english()),
        "reply": judgement.reply().map(|square| square.to_string()),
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

pub(super) fn describe(game: &Game, node: NodeId, judgement: &Judgement) -> String {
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
    let company = judgement.company().map(|company| company.phrase());
    let details = [judgement.explanation(KnownConcepts::ALL), judgement.detail(), company];
    text.extend(details.into_iter().flatten().map(|detail| format!("\n{:22}{detail}", "")));
    text
}

/// Prints the summary of a review. It follows the list of moves, unless `is_alone` is set.
pub(super) fn summarise(game: &Game, report: &Report, is_alone: bool) -> Outcome {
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
        let story = report.story(game, game.end(), side, KnownConcepts::ALL);
        say!("  {}", story.headline(false))?;
        listed(story.moments).map_or(Ok(()), |moves| say!("  {}", message!("review-moments", moves)))?;
    }
    match listed(report.turning_points()) {
        Some(moves) => say!("{}", message!("review-turning-points", moves)),
        None => say!("{}", message!("review-no-turning-points")),
    }
}

/// One game of a file, for the list that ends the review of them all.
pub(super) struct Reviewed {
    pub number: usize,
    pub game: Game,
    pub summaries: ByColor<Summary>,
}

pub(super) fn list_in_round_order(mut games: Vec<Reviewed>) -> Outcome {
    games.sort_by_cached_key(|it| round_order(&it.game));
    say!("\n{}", message!("review-all-heading"))?;
    games.iter().try_for_each(|Reviewed { number, game, summaries }| {
        let [black, white] = Color::BOTH.map(|side| {
            let name = Some(one_line(&game.info().names[side])).filter(|name| !name.is_empty());
            let Summary { accuracy, discs_lost_in_ending: lost, .. } = summaries[side];
            format!("{:<22} {accuracy:>3} {lost:>4.0}", name.unwrap_or_else(|| side.phrase().to_string()))
        });
        say!("{number:>4} {:>5}  {black}   {white}", one_line(round_of(game)))
    })
}
