//! What a format cannot hold of a game.

use std::collections::BTreeSet;
use std::fmt;

use super::kind::Format;
use super::tags::repeats_event;
use super::text::one_line;
use super::{ggf, pgn, sgf};
use crate::game::{Game, GameInfo, NodeId, Tag};
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Loss {
    Variations,
    Comments,
    /// The players, the event and the date.
    Names,
    /// A result that the board does not show.
    Result,
    /// Brackets, semicolons and line breaks in names.
    SignsInNames,
    LineBreaksInNames,
    /// The time control, or the times of moves.
    Clocks,
    /// Tags of another format.
    Tags,
}

impl Loss {
    const ALL: [Loss; 8] = [
        Loss::Variations,
        Loss::Comments,
        Loss::Names,
        Loss::Result,
        Loss::SignsInNames,
        Loss::LineBreaksInNames,
        Loss::Clocks,
        Loss::Tags,
    ];

    fn befalls(self, game: &Game, format: Format) -> bool {
        let alters =
            |clean: fn(&str) -> String| game.info().fields().into_iter().any(|text| clean(text) != text);
        match (self, format) {
            (_, Format::Save) => false,
            (Loss::Variations, Format::Transcript | Format::Ggf) => game.has_variations(),
            (Loss::Comments, Format::Transcript | Format::Ggf) => !game.comments().is_empty(),
            (Loss::Names, Format::Transcript) => *game.info() != GameInfo::default(),
            (Loss::Result, Format::Transcript) => game.recorded_result().is_some_and(|result| {
                !game.final_position().is_over() || Some(result) != game.result_at(game.end())
            }),
            (Loss::SignsInNames, Format::Ggf) => alters(ggf::clean),
            (Loss::LineBreaksInNames, Format::Pgn) => alters(one_line),
            (Loss::Clocks, Format::Transcript | Format::Sgf | Format::Pgn) => loses_clocks(game, format),
            (Loss::Tags, _) => loses_tags(game, format),
            _ => false,
        }
    }
}

/// SGF holds a main time and PGN an increment too, if both sides have the same.
fn loses_clocks(game: &Game, format: Format) -> bool {
    let conditions = game.conditions();
    let is_held = conditions.shared_time_control().is_some_and(|control| {
        control.grace.is_zero()
            && (format == Format::Pgn || (format == Format::Sgf && control.increment.is_zero()))
    });
    let has_times = game.nodes().any(|node| game.turn(node).is_some_and(|turn| turn.time.is_some()));
    has_times || (conditions.time_controls != Default::default() && !is_held)
}

fn loses_tags(game: &Game, format: Format) -> bool {
    let is_held = |node: NodeId, tag: &Tag| match format {
        _ if repeats_event(tag, &game.info().event) => true,
        Format::Save => true,
        Format::Transcript => false,
        Format::Ggf => ggf::holds_tag(node, tag),
        Format::Sgf => sgf::holds_tag(tag),
        Format::Pgn => pgn::holds_tag(node, tag),
    };
    game.all_tags().any(|(node, tag)| !is_held(node, tag))
}

/// What was left out of a file. It prints as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Losses {
    pub format: Format,
    pub kinds: BTreeSet<Loss>,
}

impl Losses {
    pub fn none(format: Format) -> Losses {
        Losses { format, kinds: BTreeSet::new() }
    }

    /// Returns what the format would lose of the game, or `None` if it holds all of it.
    pub fn of(game: &Game, format: Format) -> Option<Losses> {
        let mut losses = Losses::none(format);
        losses.add(game);
        (!losses.kinds.is_empty()).then_some(losses)
    }

    pub fn add(&mut self, game: &Game) {
        for loss in Loss::ALL {
            if !self.kinds.contains(&loss) && loss.befalls(game, self.format) {
                self.kinds.insert(loss);
            }
        }
    }

    /// Whether SGF would have held all of it, as a save always does.
    pub fn sgf_would_do(&self) -> bool {
        !self.kinds.contains(&Loss::Clocks) && !self.kinds.contains(&Loss::Tags)
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().in_english())
    }
}
