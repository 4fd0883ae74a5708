//! The card beside the board: a title and a sentence, with the rest behind More.

use egui::{RichText, Sense, Stroke, Ui, vec2};

use crate::board::Color;
use crate::review::Concept;
use crate::ui::board::legend::show_legend;
use crate::ui::icons::Icon;
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{announce, caption, card, chip, disc, small, target};
use crate::words::{Message, Phrase, message, sentences};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    /// The card has the disc of this side, if any.
    Plain(Option<Color>),
    Right,
    Wrong,
    Coach,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub tone: Tone,
    pub title: Message,
    pub paragraphs: Vec<Message>,
    pub more: Vec<Message>,
    /// The idea that is explained under More.
    pub concept: Option<Concept>,
}

impl Card {
    pub fn new(tone: Tone, title: Message, paragraphs: impl IntoIterator<Item = Option<Message>>) -> Card {
        Card {
            tone,
            title,
            paragraphs: paragraphs.into_iter().flatten().collect(),
            more: Vec::new(),
            concept: None,
        }
    }

    pub fn with_more(
        self,
        concept: Option<Concept>,
        more: impl IntoIterator<Item = Option<Message>>,
    ) -> Card {
        Card { concept, more: more.into_iter().flatten().collect(), ..self }
    }

    /// Draws it, and has screen readers say it whenever it changes.
    pub fn show(&self, ui: &mut Ui, scene: &Scene) {
        let rect = self.show_silently(ui, scene);
        let text = sentences(self.paragraphs.iter().cloned()).map(String::from).unwrap_or_default();
        announce(ui, "card", rect, &message!("retry-spoken", title = &self.title, text).to_string());
    }

    /// Draws it on a page that makes its own announcements.
    pub fn show_silently(&self, ui: &mut Ui, scene: &Scene) -> egui::Rect {
        let theme = scene.theme;
        let (icon, color) = match self.tone {
            Tone::Plain(_) => (None, theme.raised),
            Tone::Right => (Some(Icon::Tick), theme.accent),
            Tone::Wrong => (Some(Icon::Close), theme.error()),
            Tone::Coach => (Some(Icon::Coach), theme.gold),
        };
        // Below an upright board there is no room for a frame.
        let frame =
            if scene.is_upright { egui::Frame::NONE } else { card(theme).stroke(Stroke::new(1.5, color)) };
        let size = if ui.available_width() < 350.0 { 14.5 } else { 16.0 };
        let shown = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = if scene.is_upright { 1.0 } else { 6.0 };
            let has_more = !self.more.is_empty() || self.concept.is_some();
            let (id, height) = (
                egui::Id::unique((self.title.to_string(), "more")),
                if has_more { target(ui) } else { 26.0 },
            );
            let mut is_open = has_more && ui.data(|data| data.get_temp(id)).unwrap_or(false);
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), height),
                egui::Layout::right_to_left(egui::Align::Center),
                |ui| {
                    if has_more && chip(ui, small(message!("more")).color(theme.accent), is_open).clicked() {
                        is_open = !is_open;
                        ui.data_mut(|data| data.insert_temp(id, is_open));
                    }
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        if let Some(icon) = icon {
                            icon.paint(ui.painter(), ui.cursor().left_center() + vec2(10.0, 0.0), color);
                            ui.allocate_exact_size(vec2(20.0, 16.0), Sense::hover());
                        } else if let Tone::Plain(Some(side)) = self.tone {
                            disc(ui, 7.0, side, theme);
                        }
                        ui.add(
                            egui::Label::new(RichText::new(self.title.clone()).font(bold(size + 2.5))).wrap(),
                        );
                    });
                },
            );
            self.paragraphs
                .iter()
                .for_each(|paragraph| drop(ui.label(RichText::new(paragraph.clone()).size(size))));
            if is_open {
                self.show_more(ui, scene);
            }
        });
        shown.response.rect
    }

    fn show_more(&self, ui: &mut Ui, scene: &Scene) {
        ui.separator();
        if let Some(concept) = self.concept {
            ui.label(RichText::new(concept.phrase()).font(bold(14.0)));
            ui.label(small(concept.idea()));
        }
        self.more.iter().for_each(|text| drop(caption(ui, text.clone())));
        show_legend(ui, scene);
    }
}
