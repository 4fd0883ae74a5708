//! The cards that an opponent is chosen from.

use egui::{Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::player::{Seat, close_game, ladder};
use crate::window::emblem;
use crate::window::icons::Icon;
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::words::{Message, Phrase, message};

const COLUMNS: usize = 5;
const GAP: f32 = 6.0;
const CARD_HEIGHT: f32 = 50.0;

#[derive(Clone, PartialEq)]
pub(super) enum Opponent {
    Close,
    Seat(Seat),
}

impl Opponent {
    pub fn seat(&self, rating: u32) -> Seat {
        match self {
            Opponent::Close => Seat::Computer(close_game(rating)),
            Opponent::Seat(seat) => seat.clone(),
        }
    }

    fn name(&self) -> Message {
        match self {
            Opponent::Close => message!("new-close"),
            Opponent::Seat(Seat::Human) => message!("new-friend"),
            Opponent::Seat(seat) => seat.phrase(),
        }
    }

    pub fn character(&self) -> Message {
        match self {
            Opponent::Close => message!("new-close-character"),
            Opponent::Seat(Seat::Computer(spec)) => message!("seat-character", seat = spec.character_name()),
            Opponent::Seat(Seat::Human) => message!("seat-character", seat = "human"),
            Opponent::Seat(Seat::Outside(_)) => message!("seat-character", seat = "outside"),
        }
    }
}

/// Returns the card that the pointer is over.
pub(super) fn cards(ui: &mut Ui, scene: &Scene, chosen: &mut Opponent) -> Option<Opponent> {
    let ratings = scene.app.shared().ratings();
    let rungs: Vec<_> = ladder().map(Seat::Computer).collect();
    let is_beaten = |seat: &Seat| ratings.first_win_against(&seat.to_string()).is_some();
    let next = rungs.iter().rposition(is_beaten).and_then(|highest| rungs.get(highest + 1));
    let all = rungs.iter().cloned().map(Opponent::Seat).chain([Opponent::Close, Opponent::Seat(Seat::Human)]);

    let width = (ui.available_width() + GAP) / COLUMNS as f32;
    let rows = all.clone().count().div_ceil(COLUMNS) as f32;
    let (area, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), rows * (CARD_HEIGHT + GAP) - GAP), Sense::hover());
    let mut pointed = None;
    for (index, opponent) in all.enumerate() {
        let place = vec2((index % COLUMNS) as f32 * width, (index / COLUMNS) as f32 * (CARD_HEIGHT + GAP));
        let rect = Rect::from_min_size(area.min + place, vec2(width - GAP, CARD_HEIGHT));
        let (seat, is_chosen) = (opponent.seat(ratings.rating()), opponent == *chosen);
        let is_won = opponent != Opponent::Close && is_beaten(&seat);
        let note = match seat.rating() {
            Some(rating) if next == Some(&seat) => message!("card-next", rating),
            Some(rating) => message!("card-rating", rating),
            None => message!("card-friend"),
        };
        let response = ui.interact(rect, ui.make_persistent_id(index), Sense::click());
        response.widget_info(|| {
            let notes = [Some(note.clone()), is_won.then(|| message!("card-beaten"))].into_iter().flatten();
            let label = notes.fold(opponent.name(), |first, second| message!("and", first, second));
            WidgetInfo::selected(Role::RadioButton, true, is_chosen, label)
        });

        let (painter, theme) = (ui.painter(), scene.theme);
        let edge = match (is_chosen, response.has_focus()) {
            (_, true) => Stroke::new(2.0, theme.text),
            (true, _) => Stroke::new(2.5, theme.accent),
            _ => theme.edge,
        };
        let fill = if response.hovered() || is_chosen { theme.hovered } else { theme.raised };
        painter.rect(rect, 8, fill, edge, StrokeKind::Inside);
        emblem::paint(painter, rect.left_center() + vec2(23.0, 1.0), &seat, theme);
        let at = |down: f32| rect.left_center() + vec2(45.0, down);
        let size = if rect.width() < 140.0 && opponent == Opponent::Close { 11.5 } else { 14.0 };
        painter.text(at(-9.0), Align2::LEFT_CENTER, opponent.name(), bold(size), theme.text);
        let color = if next == Some(&seat) { theme.accent } else { theme.faint };
        painter.text(at(10.0), Align2::LEFT_CENTER, note, FontId::proportional(13.0), color);
        if is_won {
            Icon::Tick.paint(painter, rect.right_center() + vec2(-15.0, 10.0), theme.accent);
        }
        if response.clicked() {
            *chosen = opponent;
        } else if response.hovered() {
            pointed = Some(opponent);
        }
    }
    pointed
}

/// Those without a card.
pub(super) fn others(ui: &mut Ui, scene: &Scene, chosen: &mut Opponent) {
    let has_card = match &*chosen {
        Opponent::Seat(seat) => *seat == Seat::Human || ladder().any(|rung| Seat::Computer(rung) == *seat),
        Opponent::Close => true,
    };
    let title = if has_card { message!("new-others") } else { chosen.name() };
    egui::ComboBox::from_id_salt("others")
        .selected_text(title)
        .width(150.0)
        .height(400.0)
        .truncate()
        .show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for seat in scene.other_opponents() {
                ui.selectable_value(chosen, Opponent::Seat(seat.clone()), seat.with_rating());
            }
        });
}
