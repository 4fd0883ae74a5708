//! A reviewed game for a newsletter: its numbered diagram, how it went, and a diagram for each move worth a remark.

use super::page::{element, page, text};
use crate::board::Color;
use crate::format::round_of;
use crate::game::{Game, GameDate, NodeId};
use crate::openings;
use crate::picture::{Kind, Look, Picture, Print, Signs};
use crate::review::{Judgement, KnownConcepts, Mark, Report, Verdicts, remarks};
use crate::words::{Message, Phrase, message};

/// Each game begins a sheet of paper. Its current line is the one that is told.
pub(crate) fn annotated_games(games: &[(Game, Verdicts)]) -> String {
    let articles: String = games.iter().map(|(game, verdicts)| article(game, verdicts)).collect();
    let title = match games {
        [(game, _)] => players(game).to_string(),
        _ => games.first().map(|(game, _)| game.info().event.clone()).unwrap_or_default(),
    };
    let overview = if games.len() > 1 { table(&title, games) } else { String::new() };
    page(&title, &(overview + &articles))
}

/// The first sheet of a tournament, with a row for each game.
fn table(title: &str, games: &[(Game, Verdicts)]) -> String {
    let row = |tag, cells: Vec<String>| {
        element("tr", &String::from_iter(cells.into_iter().map(|cell| text(tag, cell))))
    };
    let for_side = |side: Color| [side.phrase(), message!("column-accuracy"), message!("column-ending")];
    let names = [message!("column-round")].into_iter().chain(Color::BOTH.into_iter().flat_map(for_side));
    let mut rows = row("th", names.chain([message!("column-result")]).map(String::from).collect());
    for (game, verdicts) in games {
        let report = Report::new(game, game.line(), verdicts);
        let for_side = |side| {
            let summary = report.summary(side);
            [
                name(game, side).into(),
                summary.accuracy.to_string(),
                format!("{:.0}", summary.discs_lost_in_ending),
            ]
        };
        let result = game.recorded_result().map(|result| result.phrase().into()).unwrap_or_default();
        let cells = [round_of(game).to_owned()].into_iter().chain(Color::BOTH.into_iter().flat_map(for_side));
        rows += &row("td", cells.chain([result]).collect());
    }
    element(
        "section class=\"overview\"",
        &(text("h1", title)
            + &element("table", &rows)
            + &text("p class=\"key\"", message!("tournament-key"))),
    )
}

fn name(game: &Game, side: Color) -> Message {
    match game.info().names[side].trim() {
        "" => side.phrase(),
        text => message!("verbatim", text),
    }
}

fn players(game: &Game) -> Message {
    message!("games-pair", black = name(game, Color::Black), white = name(game, Color::White))
}

fn article(game: &Game, verdicts: &Verdicts) -> String {
    let (info, report) = (game.info(), Report::new(game, game.line(), verdicts));
    let round =
        Some(round_of(game)).filter(|round| !round.is_empty()).map(|round| message!("round-number", round));
    let opening = openings::name(game, game.end()).map(openings::called);
    let [round, opening] = [round, opening].map(|it| it.map(String::from).unwrap_or_default());
    let facts = [info.event.clone(), round, GameDate::for_list(&info.date), opening];
    let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();

    let (mut told, mut moments) =
        (game.recorded_result().map(|it| text("h3", it.phrase())).unwrap_or_default(), Vec::new());
    let winner = game.recorded_result().and_then(|result| result.winner);
    for side in Color::BOTH {
        let story = report.story(game, game.end(), side, KnownConcepts::ALL);
        if side == winner.map_or(Color::Black, |winner| !winner) {
            told += &text("p", story.headline(false));
        }
        moments.extend(story.moments.iter().filter(|(_, it)| it.mark.is_some()).map(|&(node, _)| node));
    }
    for side in Color::BOTH.into_iter().filter(|_| !report.moves.is_empty()) {
        told += &text(
            "p",
            message!("print-accuracy", name = name(game, side), accuracy = report.summary(side).accuracy),
        );
    }
    told += &quotation(game, NodeId::ROOT);
    let moves = game.line().filter_map(|node| Some(text("span", numbered(game, node, verdicts)?)));
    told += &element("p class=\"moves\"", &moves.collect::<String>());
    told += &text("p class=\"key\"", message!("print-marks"));

    let whole = Picture::new(Kind::Diagram, game, None, Look::FELT).with_signs(Signs::default());
    let mut html = text("h1", players(game)) + &text("p", facts.join(" · "));
    html += &element(
        "div class=\"beside first\"",
        &(whole.svg(Print { has_caption: true, ..Print::default() }) + &element("div", &told)),
    );
    let has_notes =
        |node| !game.drawing(node).is_empty() || (node != NodeId::ROOT && !remarks(game, node).is_empty());
    let shown: Vec<_> = game.line().filter(|&node| moments.contains(&node) || has_notes(node)).collect();
    if !shown.is_empty() {
        html += &text("h2", message!("print-moments"));
        html += &text("p class=\"key\"", message!("print-key"));
    }
    html.extend(shown.into_iter().map(|node| moment(game, node, verdicts)));
    element("article", &html)
}

/// A move as in `23. g2??`.
fn numbered(game: &Game, node: NodeId, verdicts: &Verdicts) -> Option<String> {
    let mark = verdicts.of(game, node).and_then(|judgement| judgement.mark).map_or("", Mark::symbol);
    Some(format!("{}. {}{mark}", game.move_number(node), game.square(node)?))
}

fn quotation(game: &Game, node: NodeId) -> String {
    remarks(game, node)
        .lines()
        .filter(|it| !it.trim().is_empty())
        .map(|it| text("p class=\"quote\"", it))
        .collect()
}

fn moment(game: &Game, node: NodeId, verdicts: &Verdicts) -> String {
    let (judgement, mut signs) = (verdicts.of(game, node), Signs::from(game.drawing(node)));
    if let Some(fault) = judgement.filter(|it| it.is_fault()) {
        let arrow = fault.arrow().filter(|arrow| fault.reply() == Some(arrow.to));
        signs.arrows.extend(arrow.map(|arrow| [arrow.from, arrow.to]));
        (signs.ring, signs.framed) = (Some(fault.best.square), fault.squares());
    }
    let picture = Picture::new(Kind::Position, game, Some(game.move_number(node) as usize), Look::FELT);
    let heading = game.placement(node).zip(numbered(game, node, verdicts)).map(|((position, _), text)| {
        message!("dotted", first = message!("verbatim", text), second = name(game, position.side_to_move()))
    });
    let said = [
        judgement.map(Judgement::verdict_for_side),
        judgement.and_then(|it| it.explanation(KnownConcepts::ALL)),
        judgement.and_then(Judgement::detail),
    ];
    let mut told = text("h3", heading.unwrap_or(message!("review-start")));
    told.extend(said.into_iter().flatten().map(|it| text("p", it)));
    told += &quotation(game, node);
    element(
        "div class=\"beside\"",
        &(picture.with_signs(signs).svg(Print::default()) + &element("div", &told)),
    )
}
