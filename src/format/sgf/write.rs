use super::read::{INTERPRETED, says_anti};
use crate::board::{Color, Position};
use crate::format::dates;
use crate::format::tags::{name_in, repeats_event};
use crate::game::{Dialect, Ending, Game, GameResult, NodeId, Tag};

/// The name under which a tag is written, if it can be.
fn tag_name(tag: &Tag) -> Option<&str> {
    name_in(Dialect::Sgf, tag).filter(|&name| {
        let is_word = !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_uppercase());
        is_word && !INTERPRETED.contains(&name) && !says_anti(name, &tag.value)
    })
}

pub(in crate::format) fn holds_tag(tag: &Tag) -> bool {
    tag_name(tag).is_some()
}

fn bracketed(value: &str) -> String {
    let value =
        value.replace("\r\n", "\n").replace(|letter: char| letter.is_control() && letter != '\n', " ");
    format!("[{}]", value.replace('\\', r"\\").replace(']', r"\]"))
}

fn write_property(name: &str, value: &str, text: &mut String) {
    if !value.is_empty() {
        text.extend([name, &bracketed(value)]);
    }
}

fn result_text(result: GameResult) -> String {
    let Some(winner) = result.winner else { return "0".to_owned() };
    let how = match result.ending {
        Ending::Resignation => "R".to_owned(),
        Ending::Time => "T".to_owned(),
        Ending::Score => result.margin.map(|margin| margin.to_string()).unwrap_or_default(),
    };
    format!("{}+{how}", winner.initial())
}

/// Squares as a letter and a digit, and no passes: the one form that both Edax and Quarry read. The current
/// line becomes the main line.
pub(in crate::format) fn write(game: &Game) -> String {
    let (info, start) = (game.info(), game.start());
    let only_a_place = game.tags(NodeId::ROOT).iter().any(|tag| repeats_event(tag, &info.event));
    let seconds = game.conditions().shared_time_control().map(|control| control.main.as_secs().to_string());
    let (date, original_date) = dates::for_writing(&info.date, Dialect::Sgf);
    let mut text = format!("(;GM[2]FF[4]CA[UTF-8]AP[Reversi:{}]SZ[8]\n", env!("CARGO_PKG_VERSION"));
    for (name, value) in [
        ("PB", info.names.black.as_str()),
        ("PW", &info.names.white),
        ("EV", if only_a_place { "" } else { &info.event }),
        ("DT", &date.unwrap_or_default()),
        original_date.unwrap_or_default(),
        ("TM", &seconds.unwrap_or_default()),
        ("RE", &game.recorded_result().map(result_text).unwrap_or_default()),
    ] {
        write_property(name, value, &mut text);
    }
    if start != Position::START {
        let cleared = start.empty_squares() - Position::START.empty_squares();
        for (name, squares) in
            [("AB", start.discs(Color::Black)), ("AW", start.discs(Color::White)), ("AE", cleared)]
        {
            text.extend((!squares.is_empty()).then_some(name));
            text.extend(squares.map(|square| format!("[{square}]")));
        }
        text += &format!("PL[{}]", start.side_to_move().initial());
    }
    write_subtree(game, NodeId::ROOT, &mut text);
    text + ")"
}

/// Recurses once for each disc of a line, so at most 64 deep.
fn write_subtree(game: &Game, node: NodeId, text: &mut String) {
    if let Some((before, square)) = game.placement(node) {
        *text += &format!(";{}[{square}]", before.side_to_move().initial());
    }
    let mut previous = None;
    for (name, tag) in game.tags(node).iter().filter_map(|tag| Some((tag_name(tag)?, tag))) {
        // A result that could not be read gives way to one that is known.
        if name == "RE" && game.recorded_result().is_some() {
            continue;
        }
        // A property with several values has its name once.
        text.extend(Some(name).filter(|_| previous.replace(name) != Some(name)));
        *text += &bracketed(&tag.value);
    }
    write_property("C", game.comments().get(&node).map_or("", String::as_str), text);
    if game.move_number(node).is_multiple_of(10) {
        text.push('\n');
    }
    // SGF has no node for a resignation: that goes into the result.
    let mut children: Vec<_> = game.children(node).filter(|&child| game.square(child).is_some()).collect();
    children.sort_by_key(|&child| Some(child) != game.chosen_child(node));
    let resigned = children.first().is_some_and(|&first| Some(first) != game.chosen_child(node));
    if resigned {
        // An empty node ends the main line here, or a variation would pass for the rest of it.
        *text += "(;)";
    }
    let forks = resigned || children.len() > 1;
    for child in children {
        text.extend(forks.then_some('('));
        write_subtree(game, child, text);
        text.extend(forks.then_some(')'));
    }
}
