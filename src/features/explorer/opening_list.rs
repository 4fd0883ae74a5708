//! The named openings, to browse and to search.

use egui::Ui;

use crate::app::App;
use crate::board::Square;
use crate::features::links::ExplorerRequest;
use crate::library::Search;
use crate::openings::{Named, all_named, called};
use crate::ui::list::{Cell, Selection, enter_pressed, field};
use crate::ui::scene::{Action, Dialog, Scene};
use crate::ui::widgets::caption;
use crate::words::{Message, line, message};

#[derive(Default)]
pub(super) struct OpeningList {
    query: String,
    selection: Selection,
}

/// With nothing typed, each opening is followed by its variations. Otherwise the very name comes first.
fn matching(query: &str) -> Vec<&'static Named> {
    let search = Search::new(query);
    let moves = |named: &Named| named.moves.iter().map(Square::to_string).collect::<String>();
    let names = |named: &Named| [named.name.to_lowercase(), called(named.name).to_string().to_lowercase()];
    let is_found = |named: &&Named| search.finds_in(&[&names(named).join(" "), &moves(named)]);
    let mut found: Vec<_> = all_named().iter().filter(is_found).collect();
    if search.is_empty() {
        found.sort_by_cached_key(|named| moves(named));
    } else {
        let typed = query.trim().to_lowercase();
        found.sort_by_cached_key(|named| {
            names(named).map(|name| (name != typed, !name.starts_with(&typed))).into_iter().min()
        });
    }
    found
}

impl From<&App> for OpeningList {
    fn from(_: &App) -> OpeningList {
        OpeningList::default()
    }
}

impl Dialog for OpeningList {
    fn title(&self) -> Message {
        message!("openings-title")
    }

    fn width(&self) -> f32 {
        620.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        let typed =
            field(ui, egui::Id::unique("opening"), &mut self.query, message!("openings-search"), true);
        if typed.changed() {
            self.selection = Selection::default();
        }
        let found = matching(&self.query);
        caption(ui, message!("openings-count", count = found.len()));
        let cells = |index: usize| {
            vec![
                Cell::new(called(found[index].name).to_string(), 0.36),
                Cell::new(line(&found[index].moves), 0.64),
            ]
        };
        let chosen = ui
            .push_id(&self.query, |ui| {
                self.selection.list(ui, height.min(460.0) - 90.0, found.len(), true, cells)
            })
            .inner;
        if let Some(named) = chosen.or(enter_pressed(ui).then_some(0)).and_then(|index| found.get(index)) {
            scene.send(ExplorerRequest::ShowLine(named.moves.clone()));
            scene.send(Action::CloseDialog);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_opening_is_found_by_its_name_before_its_namesakes_and_by_its_moves() {
        assert_eq!(matching(" rose")[0].name, "Rose");
        assert!(matching("ROSE").iter().any(|named| named.name == "Rose-Bill"));
        assert_eq!(matching("f5d6c3d3c4")[0].name, "Tiger");
        assert_eq!(matching("").len(), all_named().len());
    }
}
