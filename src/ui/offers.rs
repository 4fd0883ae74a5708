//! The buttons that answer a card: one main action, and a few quiet ones.

use egui::{Align2, FontId, ScrollArea, StrokeKind, Ui, vec2};

use super::icons::Icon;
use super::scene::{Action, Scene};
use super::theme::bold;
use super::widgets::{MAIN_HEIGHT, blank_button, fitted, menu_button, primary_of_width, target, text_width};
use crate::words::Message;

const GAP: f32 = 6.0;
const ICON_WIDTH: f32 = 44.0;
/// Words are made no smaller than this share of their size. Offers that would still not fit go into a menu.
const TIGHTEST: f32 = 0.84;

#[derive(Clone)]
pub(crate) struct Offer {
    pub name: Message,
    pub action: Action,
    /// It is shown in place of the name.
    icon: Option<Icon>,
    is_enabled: bool,
}

impl Offer {
    pub fn new(name: Message, action: impl Into<Action>) -> Offer {
        Offer { name, action: action.into(), icon: None, is_enabled: true }
    }

    pub fn with_icon(self, icon: Icon) -> Offer {
        Offer { icon: Some(icon), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Offer {
        Offer { is_enabled, ..self }
    }

    pub fn show_in_menu(self, ui: &mut Ui, scene: &mut Scene) {
        scene.on(ui.add_enabled(self.is_enabled, egui::Button::new(self.name)), self.action);
    }
}

#[derive(Default)]
pub(crate) struct Offers {
    pub main: Option<Offer>,
    /// The likeliest comes first.
    pub others: Vec<Offer>,
}

impl Offers {
    pub fn new(main: Option<Offer>, others: impl IntoIterator<Item = Option<Offer>>) -> Offers {
        Offers { main, others: others.into_iter().flatten().collect() }
    }

    /// Below an upright board all share one row. Otherwise the main one has a row of its own.
    fn rows(self, scene: &Scene) -> Vec<Offers> {
        let rows = match scene.is_upright {
            true => vec![self],
            false => vec![
                Offers { main: self.main, others: Vec::new() },
                Offers { main: None, others: self.others },
            ],
        };
        rows.into_iter().filter(|row| row.main.is_some() || !row.others.is_empty()).collect()
    }

    pub fn show(self, ui: &mut Ui, scene: &mut Scene) {
        self.rows(scene).into_iter().for_each(|row| row.show_row(ui, scene));
    }

    /// Shows the offers just below some contents, which scroll if there is no room for both.
    pub fn show_below(self, ui: &mut Ui, scene: &mut Scene, contents: impl FnOnce(&mut Ui, &mut Scene)) {
        ui.spacing_mut().item_spacing.y = if scene.is_upright { 2.0 } else { 8.0 };
        let rows = self.rows(scene);
        let height: f32 = rows.iter().map(|row| row.height(ui) + ui.spacing().item_spacing.y).sum();
        let area = ScrollArea::vertical()
            .max_height((ui.available_height() - height).max(0.0))
            .min_scrolled_height(0.0);
        area.auto_shrink([false, !scene.is_upright]).show(ui, |ui| contents(ui, scene));
        rows.into_iter().for_each(|row| row.show_row(ui, scene));
    }

    fn height(&self, ui: &Ui) -> f32 {
        if self.main.is_some() { MAIN_HEIGHT } else { target(ui).max(34.0) }
    }

    fn show_row(mut self, ui: &mut Ui, scene: &mut Scene) {
        let (height, font, painter) = (self.height(ui), FontId::proportional(14.5), ui.painter().clone());
        let words = |offer: &Offer, font: FontId| {
            (text_width(&painter, &offer.name.to_string(), font) + 20.0).max(56.0)
        };
        // What the words of a row need, and the room that is left for them.
        let measure = |row: &Offers, has_menu: bool| {
            let icons =
                row.others.iter().filter(|offer| offer.icon.is_some()).count() + usize::from(has_menu);
            let gaps = row.others.len() + usize::from(has_menu) + usize::from(row.main.is_some()) - 1;
            let need = row
                .others
                .iter()
                .filter(|offer| offer.icon.is_none())
                .map(|offer| words(offer, font.clone()));
            let need: f32 = need.chain(row.main.iter().map(|main| words(main, bold(16.0)))).sum();
            (need, ui.available_width() - ICON_WIDTH * icons as f32 - GAP * gaps as f32)
        };
        let mut in_menu = Vec::new();
        let (need, room) = loop {
            let (need, room) = measure(&self, !in_menu.is_empty());
            match self.others.pop_if(|_| room < TIGHTEST * need) {
                Some(offer) => in_menu.insert(0, offer),
                None => break (need, room),
            }
        };
        // The main button takes all that is spare.
        let scale = if self.main.is_some() { (room / need).min(1.0) } else { room / need };
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for offer in self.others {
                let width = if offer.icon.is_some() {
                    ICON_WIDTH
                } else {
                    (scale * words(&offer, font.clone())).floor()
                };
                let (response, color) =
                    blank_button(ui, offer.name.clone(), vec2(width, height), offer.is_enabled);
                let (painter, rect, text) = (ui.painter(), response.rect, offer.name.to_string());
                painter.rect_stroke(rect, 8, ui.visuals().widgets.inactive.bg_stroke, StrokeKind::Inside);
                match offer.icon {
                    Some(icon) => icon.paint(painter, rect.center(), color),
                    None => drop(painter.text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        &text,
                        fitted(painter, &text, font.clone(), width - 10.0),
                        color,
                    )),
                }
                scene.on(response, offer.action);
            }
            if !in_menu.is_empty() {
                menu_button(ui, |ui| in_menu.into_iter().for_each(|offer| offer.show_in_menu(ui, scene)));
            }
            if let Some(Offer { name, action, is_enabled, .. }) = self.main {
                let button = ui.add_enabled_ui(is_enabled, |ui| {
                    primary_of_width(ui, scene.theme, name, ui.available_width())
                });
                scene.on(button.inner, action);
            }
        });
    }
}
