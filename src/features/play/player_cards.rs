//! Who plays a side, with their clock and discs, and whether it is their turn.

use egui::accesskit::Role;
use egui::{Align2, FontId, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::clock::ClockFace;
use super::commands::PlayCommand;
use super::state::Play;
use crate::app::App;
use crate::board::Color;
use crate::features::common::turn::{has_turn, spoken_count};
use crate::platform::system::IS_BROWSER;
use crate::player::{Level, Seat, ShownRating, ladder};
use crate::ui::emblem::paint_emblem;
use crate::ui::icons::Icon;
use crate::ui::list::paint_text;
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{paint_disc, show_menu};
use crate::words::{Message, Phrase, message};

pub(super) const CARD_HEIGHT: f32 = 44.0;
const CLOCK_WIDTH: f32 = 84.0;

/// The name opens the menu that changes the side's player.
pub(super) fn show_player_card(ui: &mut Ui, scene: &mut Scene, side: Color) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), CARD_HEIGHT), Sense::hover());
    let (theme, open) = (scene.theme, scene.open());
    let outline = if has_turn(scene, side) { Stroke::new(2.0, theme.accent) } else { theme.edge };
    ui.painter().rect(rect, 10, theme.raised, outline, StrokeKind::Inside);

    let disc = rect.with_min_x(rect.right() - CARD_HEIGHT);
    ui.interact(disc, ui.make_persistent_id((side, "discs")), Sense::hover())
        .widget_info(|| spoken_count(scene, side));
    paint_disc(ui.painter(), disc.center(), 17.5, side, theme);
    ui.painter().text(
        disc.center(),
        Align2::CENTER_CENTER,
        scene.discs(side),
        bold(18.0),
        theme.discs[!side],
    );
    let mut name = rect.with_max_x(disc.left());
    if let Some(face) = scene.app.feature::<Play>().clock(side, scene.app.shared()) {
        name.max.x -= CLOCK_WIDTH;
        clock(ui, scene, rect.with_min_x(name.right()).with_max_x(disc.left()), side, face);
    }

    let button = ui.interact(name, ui.make_persistent_id((side, "player")), Sense::click());
    button.widget_info(|| {
        WidgetInfo::labeled(
            Role::ComboBox,
            true,
            message!("spoken-seat", side, seat = open.player_name(side)),
        )
    });
    if button.hovered() || button.has_focus() {
        ui.painter().rect(
            name.shrink(3.0),
            8,
            theme.hovered,
            ui.style().interact(&button).bg_stroke,
            StrokeKind::Inside,
        );
    }
    paint_emblem(ui.painter(), name.left_center() + vec2(26.0, 1.0), &open.seats[side], theme);
    let (at, room) = (|down| name.left_center() + vec2(50.0, down), name.width() - 62.0);
    paint_text(ui, at(-8.0), room, &open.player_name(side).phrase().to_string(), bold(15.0), theme.text);
    paint_text(
        ui,
        at(10.0),
        room,
        &description(scene, side).to_string(),
        FontId::proportional(12.5),
        theme.faint,
    );
    Icon::Down.paint(ui.painter(), name.right_center() - vec2(12.0, 0.0), theme.faint);
    show_menu(&button, |ui| {
        for seat in
            [Seat::Human].into_iter().chain(ladder().map(Seat::Computer)).chain(other_opponents(scene.app))
        {
            let name = if scene.app.shared().shows_ratings() { seat.with_rating() } else { seat.phrase() };
            scene.on(ui.selectable_label(seat == open.seats[side], name), PlayCommand::Seat(side, seat));
        }
    });
}

fn description(scene: &Scene, side: Color) -> Message {
    let (open, shared) = (scene.open(), scene.app.shared());
    let conditions = open.game.conditions();
    match open.seats[side].rating().filter(|_| shared.shows_ratings()) {
        Some(rating) => message!("player-rated-computer", rating),
        None if !open.is_human(side) => message!("seats-computer"),
        None if conditions.rated().is_some() && conditions.help.is_empty() => {
            // The new rating would give the result away while the discs are counted.
            let change = open
                .id()
                .and_then(|id| shared.ratings().before_and_after(id))
                .filter(|_| scene.counted.is_some());
            let now = shared.ratings().shown();
            message!("player-rated", rating = change.map_or(now, |(points, _)| ShownRating { points, ..now }))
        }
        None if open.is_human(!side) => message!("player-plays", side),
        None if shared.settings.coach => message!("kind-coached"),
        None => message!("kind-practice"),
    }
}

/// A clock that is low is filled, as well as red.
fn clock(ui: &mut Ui, scene: &Scene, rect: Rect, side: Color, face: ClockFace) {
    let (time, theme) = (format!("{}:{:02}", face.seconds / 60, face.seconds % 60), scene.theme);
    let response = ui.interact(rect, ui.make_persistent_id((side, "clock")), Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Timer, true, message!("spoken-clock", side, time = &time)));
    let (fill, ink) = match face.is_running {
        _ if face.is_low() => (theme.error(), theme.panel),
        true => (theme.window, theme.text),
        false => (theme.raised, theme.faint),
    };
    ui.painter().rect_filled(rect.shrink2(vec2(1.0, 5.0)), 7, fill);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, time, bold(25.0), ink);
}

/// The opponents that are not on the ladder.
pub(super) fn other_opponents(app: &App) -> impl Iterator<Item = Seat> {
    let engines = app.shared().engines.all().iter().filter(|_| !IS_BROWSER).map(|engine| engine.seat());
    engines.chain(Level::off_the_ladder().map(Seat::from))
}
