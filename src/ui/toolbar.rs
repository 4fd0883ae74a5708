//! The row of quiet icons at the foot of a page with a board.

use egui::{Align2, FontId, Stroke, Ui, vec2};

use super::icons::Icon;
use super::registry::Draw;
use super::scene::{Action, Scene};
use super::widgets::{blank_button, fitted, show_menu, text_width};
use crate::words::{Message, message};

pub(crate) const TOOLBAR_HEIGHT: f32 = 44.0;
const LABEL_SIZE: f32 = 11.5;

pub(crate) struct Tool {
    pub icon: Icon,
    /// The word below the icon, if it needs one.
    pub label: Option<Message>,
    /// Its tooltip, and what a screen reader says.
    pub name: Message,
    pub action: Action,
    pub is_enabled: bool,
    /// Whether it is on, if it is a switch.
    pub is_on: Option<bool>,
}

impl Tool {
    pub fn new(icon: Icon, name: Message, action: impl Into<Action>, is_enabled: bool) -> Tool {
        Tool { icon, label: None, name, action: action.into(), is_enabled, is_on: None }
    }

    pub fn labelled(self, label: Message) -> Tool {
        Tool { label: Some(label), ..self }
    }
}

/// The tools share the width. With a `menu`, its button comes last.
pub(crate) fn show_toolbar(ui: &mut Ui, scene: &mut Scene, mut tools: Vec<Tool>, menu: Option<Draw>) {
    let count = tools.len();
    tools.extend(menu.map(|_| {
        Tool::new(Icon::More, message!("menu"), Action::CloseDialog, true).labelled(message!("menu"))
    }));
    let (font, least) = (
        FontId::proportional(LABEL_SIZE),
        (ui.available_width() / tools.len() as f32).min(ui.spacing().interact_size.x),
    );
    let excess = |tool: &Tool| {
        tool.label
            .as_ref()
            .map_or(0.0, |label| text_width(ui.painter(), &label.to_string(), font.clone()) + 4.0 - least)
            .max(0.0)
            + 8.0
    };
    let excesses: Vec<_> = tools.iter().map(excess).collect();
    let scale = (ui.available_width() - least * tools.len() as f32) / excesses.iter().sum::<f32>();
    ui.spacing_mut().item_spacing.x = 0.0;
    for (index, (tool, excess)) in tools.into_iter().zip(excesses).enumerate() {
        let (response, color) = blank_button(
            ui,
            tool.name,
            vec2((least + scale * excess).floor(), TOOLBAR_HEIGHT),
            tool.is_enabled,
        );
        let (painter, rect) = (ui.painter(), response.rect);
        let centre = rect.center() - vec2(0.0, if tool.label.is_some() { 7.0 } else { 0.0 });
        tool.icon.paint(painter, centre, color);
        if let Some(is_on) = tool.is_on {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_on.into()));
            if !is_on {
                painter.line_segment(
                    [centre + vec2(-9.0, 9.0), centre + vec2(9.0, -9.0)],
                    Stroke::new(1.8, color),
                );
            }
        }
        if let Some(label) = tool.label.map(String::from) {
            let (font, color) =
                (fitted(painter, &label, font.clone(), rect.width() - 3.0), color.gamma_multiply(0.8));
            painter.text(rect.center() + vec2(0.0, 13.0), Align2::CENTER_CENTER, label, font, color);
        }
        match menu.filter(|_| index == count) {
            Some(menu) => show_menu(&response, |ui| menu(ui, scene)),
            None => scene.on(response, tool.action),
        }
    }
}
