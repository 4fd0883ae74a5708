//! The browser's keys and letters, as the front end and egui know them.

use egui::{Color32, ColorImage, GlyphBitmap, GlyphRasterizer, RasterizedGlyph};
use winit::keyboard::{Key, ModifiersState, NamedKey};

use crate::platform::system::draw_letter;
use crate::platform::system::fonts::{DrawnLetter, Stroke};
use crate::ui::theme::bold;

/// What may have to wait its turn in the queue of keys.
pub(super) enum Typed {
    /// A key by its DOM name, such as `a` or `ArrowLeft`.
    Key(String, ModifiersState),
    /// Text from a phone's keyboard or an input method.
    Text(String),
    /// The player has pasted this with the browser's own command.
    Paste(String),
}

pub(super) fn key_named(name: &str) -> Key {
    use NamedKey::*;
    let named = [ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Home, End, Enter, Escape, Backspace, Tab, F1];
    let named = named.into_iter().find(|key| format!("{key:?}") == name).or((name == " ").then_some(Space));
    named.map_or_else(|| Key::Character(name.into()), Key::Named)
}

pub(super) fn egui_modifiers(modifiers: ModifiersState) -> egui::Modifiers {
    let ctrl = modifiers.control_key();
    egui::Modifiers {
        alt: modifiers.alt_key(),
        ctrl,
        shift: modifiers.shift_key(),
        mac_cmd: false,
        command: ctrl,
    }
}

/// What egui gets for a key that the front end has not taken.
pub(super) fn egui_events(name: &str, modifiers: ModifiersState) -> Vec<egui::Event> {
    let modifiers = egui_modifiers(modifiers);
    match name {
        "c" if modifiers.ctrl => return vec![egui::Event::Copy],
        "x" if modifiers.ctrl => return vec![egui::Event::Cut],
        _ => {}
    }
    let stroke = |key| {
        [true, false].map(|pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        })
    };
    let text = (name.chars().count() == 1 && !modifiers.ctrl).then(|| egui::Event::Text(name.to_owned()));
    egui::Key::from_name(name).into_iter().flat_map(stroke).chain(text).collect()
}

/// Has the browser draw the letters that our fonts lack.
pub(super) fn browser_letters() -> GlyphRasterizer {
    GlyphRasterizer::new("browser", |request| {
        let stroke = if *request.family == bold(1.0).family { Stroke::Bold } else { Stroke::Regular };
        let DrawnLetter { advance, side, baseline, coverage } =
            draw_letter(request.cluster, request.font_size_px, stroke)?;
        let image = ColorImage::new([side; 2], coverage.into_iter().map(Color32::from_white_alpha).collect());
        let bitmap = GlyphBitmap { image, offset_px: egui::vec2(0.0, -baseline), is_color: false };
        Some(RasterizedGlyph { bitmap, advance_px: advance })
    })
}
