use super::clock::clock_text;
use super::read::{AFTER_PASS, EVALUATION, INTERPRETED, check_type};
use crate::board::{ByColor, Color};
use crate::format::tags::name_in;
use crate::format::text::one_line;
use crate::game::{Dialect, Ending, Game, NodeId, Tag};

/// GGF has no escape, so the signs that would end a value or a game are replaced.
pub(in crate::format) fn clean(text: &str) -> String {
    one_line(text).replace('[', "(").replace(']', ")").replace(';', ",")
}

/// The name under which a tag of the whole game is written, if it can be.
fn game_tag_name(tag: &Tag) -> Option<&str> {
    name_in(Dialect::Ggf, tag).filter(|&name| {
        let is_word = !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_uppercase());
        is_word && !INTERPRETED.contains(&name) && (name != "TY" || check_type(&tag.value).is_ok())
    })
}

pub(in crate::format) fn holds_tag(node: NodeId, tag: &Tag) -> bool {
    let follows_a_move = tag.dialect == Dialect::Ggf && [EVALUATION, AFTER_PASS].contains(&tag.name.as_str());
    follows_a_move || (node == NodeId::ROOT && game_tag_name(tag).is_some())
}

/// The current line on one line of text, to the standard of NBoard's strict reader.
pub(crate) fn write(game: &Game) -> String {
    let mut text = "(;GM[Othello]".to_owned();
    let mut item = |name: &str, value: &str| text.extend([name, "[", &clean(value), "]"]);
    let info = game.info();
    item("PC", &info.event);
    if !info.date.is_empty() {
        item("DT", &info.date);
    }
    item("PB", &info.names.black);
    item("PW", &info.names.white);
    item("RE", &result_text(game));
    let ByColor { black, white } = game.conditions().time_controls;
    if black == white {
        item("TI", &clock_text(black));
    } else {
        item("TB", &clock_text(black));
        item("TW", &clock_text(white));
    }
    let kept = || game.tags(NodeId::ROOT).iter().filter_map(|tag| Some((game_tag_name(tag)?, &tag.value)));
    if !kept().any(|(name, _)| name == "TY") {
        item("TY", "8");
    }
    kept().for_each(|(name, value)| item(name, value));
    item("BO", &format!("8 {}", game.start()).replace('X', "*"));

    game.line().for_each(|node| write_plies(game, node, &mut text));
    text + ";)"
}

/// Writes the move to a node and the pass that it forces, each as `move/evaluation/seconds`.
fn write_plies(game: &Game, node: NodeId, text: &mut String) {
    let detail = |name: &str| {
        let tag = game.tags(node).iter().find(|tag| tag.dialect == Dialect::Ggf && tag.name == name);
        tag.map(|tag| clean(&tag.value))
    };
    let mut ply = |side: Color, name: [u8; 2], details: Option<String>| {
        text.extend([side.initial(), '[']);
        text.extend(name.map(|letter| char::from(letter.to_ascii_uppercase())));
        text.extend(details.iter().flat_map(|details| ["/", details]));
        text.push(']');
    };
    if let Some((before, square)) = game.placement(node) {
        let details = match (detail(EVALUATION), game.turn(node).and_then(|turn| turn.time)) {
            (evaluation, Some(time)) => {
                Some(format!("{}/{}", evaluation.unwrap_or_default(), time.as_millis() as f64 / 1000.0))
            }
            (evaluation, None) => evaluation,
        };
        ply(before.side_to_move(), square.letters(), details);
    }
    if let Some(side) = game.passer(node) {
        ply(side, *b"PA", detail(AFTER_PASS));
    }
}

fn result_text(game: &Game) -> String {
    let Some(result) = game.recorded_result() else { return "?".to_owned() };
    // GGF has no way to name a winner without a margin.
    let counted = game
        .result_at(game.end())
        .filter(|counted| result.ending == Ending::Score && counted.winner == result.winner);
    let margin = result.margin_for_black().or_else(|| counted?.margin_for_black());
    let margin = margin.unwrap_or(f64::from(64 * result.winner.map_or(0, Color::sign)));
    let suffix = match result.ending {
        Ending::Score => "",
        Ending::Resignation => ":r",
        Ending::Time => ":t",
    };
    format!("{margin:+.3}{suffix}")
}
