//! Lays out everything outside a dialog: the rail, the board's text, the page, its notice and its footer.

use egui::{Align, Layout as Flow, Ui, UiBuilder};

use super::board::pointing::Pointing;
use super::board::text::{show_board_text, show_pass};
use super::layout::Layout;
use super::notices::{Banner, show_notice};
use super::rail::show_rail;
use super::registry::Views;
use super::scene::Scene;
use super::toolbar::TOOLBAR_HEIGHT;

pub(super) fn show_page(
    ui: &mut Ui,
    scene: &mut Scene,
    views: &mut Views,
    layout: &Layout,
    pointing: &Pointing,
    banner: Option<&Banner>,
) {
    let (navigation, theme) = (&scene.app.shared().navigation, scene.theme);
    let (mut room, row) = (layout.page, Flow::left_to_right(Align::Center));
    let footer = views
        .pages
        .iter()
        .find(|view| view.page == navigation.board_page())
        .and_then(|view| (view.footer)(scene));
    show_rail(ui, scene, layout, &views.rail);
    let Some(view) = views.pages.iter_mut().find(|view| view.page == navigation.current()) else { return };
    if navigation.current().has_board() {
        show_board_text(ui, scene, layout, pointing);
        if let Some(panel) = layout.panel {
            ui.painter().rect(panel, 12, theme.panel, theme.edge, egui::StrokeKind::Inside);
        }
        (view.header)(
            &mut ui.new_child(UiBuilder::new().id_salt("header").max_rect(layout.header).layout(row)),
            scene,
        );
        room = layout.body;
        room.min.y += show_pass(ui.painter(), scene, layout);
    }

    // The footer is laid out first, to leave the rest to the body, but is drawn last for the Tab key's sake.
    let footer_room = room.with_min_y(room.bottom() - TOOLBAR_HEIGHT);
    if footer.is_some() {
        room.max.y = footer_room.top() - if layout.is_upright { 2.0 } else { 8.0 };
    }
    room.max.y -= show_notice(ui, scene, room, banner);

    let body = &mut ui.new_child(UiBuilder::new().id_salt(view.page.name).max_rect(room));
    body.set_clip_rect(room.expand(2.0));
    (view.body)(body, scene);
    if let Some(footer) = footer {
        footer(
            &mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(footer_room).layout(row)),
            scene,
        );
    }
}
