use super::fen;
use super::syntax::is_name_letter;
use super::values::{
    GLYPH, is_glyph, objection, parse_ending, parse_time_control, score, termination, time_control,
};
use crate::board::Position;
use crate::format::dates;
use crate::format::result::{parse_result, parse_score};
use crate::format::tags::{name_in, repeats_event};
use crate::format::text::one_line;
use crate::game::{Dialect, Ending, Game, GameResult, NodeId, Tag};

const LINE_WIDTH: usize = 79;

/// The name under which a tag of the whole game is written, if it can be.
fn game_tag_name(tag: &Tag) -> Option<&str> {
    name_in(Dialect::Pgn, tag).filter(|&name| {
        let lower = name.to_ascii_lowercase();
        let is_word = !name.is_empty() && name.chars().all(is_name_letter);
        let is_ours = ["event", "date", "black", "white", "fen"].contains(&lower.as_str());
        is_word && !is_ours && objection(&lower, &tag.value).is_none()
    })
}

fn is_glyph_tag(tag: &Tag) -> bool {
    tag.dialect == Dialect::Pgn && tag.name == GLYPH && is_glyph(&tag.value)
}

pub(in crate::format) fn holds_tag(node: NodeId, tag: &Tag) -> bool {
    if node == NodeId::ROOT { game_tag_name(tag).is_some() } else { is_glyph_tag(tag) }
}

/// The current line is the main line. Passes are written as `--`, so that each number has a move of each side.
pub(in crate::format) fn write(game: &Game) -> String {
    let mut writer = MoveWriter { game, text: String::new(), width: LINE_WIDTH, numbered: false };
    let tags = game_tags(game);
    for (name, value) in &tags {
        let value = one_line(value).replace('\\', r"\\").replace(['"', '”'], "\\\"");
        writer.text.extend(["[", name, " \"", &value, "\"]\n"]);
    }
    writer.comment(NodeId::ROOT);
    writer.lines_from(NodeId::ROOT, 0, true);
    let stated = tags.iter().find(|(name, value)| *name == "Result" && parse_score(value).is_some());
    let closing =
        stated.map(|(_, value)| value).filter(|value| value.is_ascii() && !value.contains([' ', '.']));
    writer.word(closing.unwrap_or(&score(game.recorded_result())));
    writer.text + "\n"
}

/// The seven usual tags, then the others. One that we interpret keeps its spelling while that is still true.
fn game_tags(game: &Game) -> Vec<(&str, String)> {
    let (info, result) = (game.info(), game.recorded_result());
    let ending = result.map(|result| result.ending);
    let control = game.conditions().shared_time_control();
    let only_a_site = game.tags(NodeId::ROOT).iter().any(|tag| repeats_event(tag, &info.event));
    let or = |unknown: &str, text: &str| if text.is_empty() { unknown } else { text }.to_owned();
    let (date, original_date) = dates::for_writing(&info.date, Dialect::Pgn);
    let mut tags = vec![
        ("Event", or("?", if only_a_site { "" } else { &info.event })),
        ("Site", "?".to_owned()),
        ("Date", date.unwrap_or("????.??.??".to_owned())),
        ("Round", "?".to_owned()),
        ("Black", or("?", &info.names.black)),
        ("White", or("?", &info.names.white)),
        ("Result", score(result)),
    ];
    tags.extend(original_date.map(|(name, text)| (name, text.to_owned())));
    tags.extend(ending.and_then(termination).map(|how| ("Termination", how.to_owned())));
    tags.extend(control.map(|control| ("TimeControl", time_control(control))));
    tags.extend((game.start() != Position::START).then(|| ("FEN", fen::write(game.start()))));

    let ours = tags.len();
    let outcome = |result: GameResult| GameResult { ending: Ending::Score, ..result };
    for (name, tag) in game.tags(NodeId::ROOT).iter().filter_map(|tag| Some((game_tag_name(tag)?, tag))) {
        let still_true = match name.to_ascii_lowercase().as_str() {
            "result" => parse_result(&tag.value).map(outcome) == result.map(outcome),
            "termination" => ending.is_none_or(|ending| ending == parse_ending(&tag.value)),
            "timecontrol" => parse_time_control(&tag.value) == control,
            "originaldate" => original_date.is_none(),
            _ => true,
        };
        match tags[..ours].iter().position(|(written, _)| written.eq_ignore_ascii_case(name)) {
            _ if !still_true => {}
            Some(index) => tags[index].1 = tag.value.clone(),
            None => tags.push((name, tag.value.clone())),
        }
    }
    tags
}

struct MoveWriter<'a> {
    game: &'a Game,
    text: String,
    /// The width of the last line so far.
    width: usize,
    /// Whether the last thing written was a move, so that the reply to it needs no number.
    numbered: bool,
}

impl MoveWriter<'_> {
    fn word(&mut self, word: &str) {
        if self.width + 1 + word.len() > LINE_WIDTH {
            self.text.push('\n');
            self.width = 0;
        } else {
            self.text.push(' ');
            self.width += 1;
        }
        self.text += word;
        self.width = word.rsplit_once('\n').map_or(self.width + word.len(), |(_, last)| last.len());
    }

    /// Writes a ply that follows so many others.
    fn ply(&mut self, name: &str, plies: usize) {
        match (plies / 2 + 1, plies.is_multiple_of(2)) {
            (number, true) => self.word(&format!("{number}. {name}")),
            _ if self.numbered => self.word(name),
            (number, false) => self.word(&format!("{number}... {name}")),
        }
        self.numbered = true;
    }

    /// Writes the move to a node, with its glyphs and its comment.
    fn placement(&mut self, node: NodeId, plies: usize) {
        let Some(square) = self.game.square(node) else { return };
        let mut name = square.to_string();
        for tag in self.game.tags(node).iter().filter(|tag| is_glyph_tag(tag)) {
            let stands_apart = tag.value.starts_with('$') || name.len() > 2;
            name.extend([if stands_apart { " " } else { "" }, &tag.value]);
        }
        self.ply(&name, plies);
        self.comment(node);
    }

    fn comment(&mut self, node: NodeId) {
        let Some(comment) = self.game.comments().get(&node) else { return };
        let lines: Vec<_> = comment.lines().map(one_line).collect();
        // Braces have no escape, and a line that begins like a tag would begin a game.
        if comment.contains('}') || lines.iter().skip(1).any(|line| line.trim_start().starts_with('[')) {
            for line in lines {
                self.word(&format!("; {line}"));
                self.width = LINE_WIDTH;
            }
        } else {
            self.word(&format!("{{{}}}", lines.join("\n")));
        }
        self.numbered = false;
    }

    /// Writes the pass that a node forces, if it does, and returns the new number of plies.
    fn forced_pass(&mut self, node: NodeId, plies: usize) -> usize {
        if self.game.passer(node).is_none() {
            return plies;
        }
        self.ply("--", plies);
        plies + 1
    }

    /// Writes all that follows a node. It recurses once for each disc of a line, so at most 64 deep.
    fn lines_from(&mut self, node: NodeId, plies: usize, is_main_line: bool) {
        let game = self.game;
        let plies = self.forced_pass(node, plies);
        let mut moves: Vec<_> = game.children(node).filter(|&child| game.square(child).is_some()).collect();
        moves.sort_by_key(|&child| Some(child) != game.chosen_child(node));
        let Some((&first, others)) = moves.split_first() else { return };
        if is_main_line && Some(first) != game.chosen_child(node) {
            return self.lines_after_resignation(node, plies);
        }
        self.placement(first, plies);
        for &other in others {
            self.bracket("(");
            self.placement(other, plies);
            self.lines_from(other, plies + 1, false);
            self.bracket(")");
        }
        self.lines_from(first, plies + 1, is_main_line);
    }

    /// A variation replaces the ply before it. So to go on where the game was resigned, it repeats that ply.
    fn lines_after_resignation(&mut self, node: NodeId, plies: usize) {
        self.bracket("(");
        match (self.game.passer(node), self.game.square(node)) {
            (Some(_), _) => self.lines_from(node, plies - 1, false),
            (None, Some(square)) => {
                self.ply(&square.to_string(), plies - 1);
                self.lines_from(node, plies, false);
            }
            (None, None) => self.lines_from(node, plies, false),
        }
        self.bracket(")");
    }

    fn bracket(&mut self, bracket: &str) {
        self.word(bracket);
        self.numbered = false;
    }
}
