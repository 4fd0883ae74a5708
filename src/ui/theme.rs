//! Colours, fonts and spacing.

use std::sync::Arc;

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Vec2, vec2,
};

use crate::board::ByColor;
use crate::game::Outcome;
use crate::review::Mark;
use crate::settings::{BoardTheme, ColorScheme, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Theme {
    is_light: bool,
    pub window: Color32,
    pub panel: Color32,
    /// Cards and buttons on a panel.
    pub raised: Color32,
    pub hovered: Color32,
    /// Outlines, where the theme has any.
    pub edge: Stroke,
    pub text: Color32,
    pub faint: Color32,
    pub accent: Color32,
    /// Behind the main button, and nothing else.
    pub main: Color32,
    /// The colour of stars and of a win.
    pub gold: Color32,
    pub material: BoardTheme,
    pub frame: Color32,
    pub felt: Color32,
    pub grid: Color32,
    pub discs: ByColor<Color32>,
    pub dot_opacity: f32,
    pub last_move: Color32,
    pub hint: Color32,
    pub lit: Color32,
    pub stable: Color32,
    pub warm: Color32,
    pub cold: Color32,
    marks: [Color32; 3],
}

pub(crate) const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const STANDARD: Theme = Theme {
    is_light: false,
    window: hex(0x14171a),
    panel: hex(0x1e2227),
    raised: hex(0x2a3037),
    hovered: hex(0x39414a),
    edge: Stroke::NONE,
    text: hex(0xe8eaed),
    faint: hex(0xa3abb5),
    accent: hex(0x5fd39b),
    main: hex(0x1b7f50),
    gold: hex(0xffc83d),
    material: BoardTheme::Felt,
    frame: hex(0x252a30),
    felt: hex(0x2a7f58),
    grid: hex(0x17503a),
    discs: ByColor { black: hex(0x15171a), white: hex(0xf4f1ea) },
    dot_opacity: 0.5,
    last_move: hex(0xd9590f),
    hint: hex(0xa8e4ff),
    lit: hex(0xffd166),
    stable: hex(0x3d9be9),
    warm: hex(0xe0a01e),
    cold: hex(0x1f3f9e),
    marks: [hex(0x7cc4f5), hex(0xf5b942), hex(0xff7a70)],
};

const LIGHT: Theme = Theme {
    is_light: true,
    window: hex(0xe6e9ec),
    panel: hex(0xfcfcfd),
    raised: hex(0xeceff2),
    hovered: hex(0xd6dce2),
    text: hex(0x1b2026),
    faint: hex(0x535d68),
    accent: hex(0x0e7046),
    gold: hex(0xb87900),
    marks: [hex(0x1565a8), hex(0x8f5a00), hex(0xbb2d24)],
    ..STANDARD
};

const HIGH_CONTRAST: Theme = Theme {
    window: Color32::BLACK,
    panel: Color32::BLACK,
    raised: hex(0x101010),
    hovered: hex(0x3a3a3a),
    edge: Stroke { width: 1.0, color: hex(0xd0d0d0) },
    text: Color32::WHITE,
    faint: hex(0xe6e6e6),
    accent: hex(0xffe600),
    main: hex(0x0040c8),
    frame: hex(0x1c1c1c),
    felt: hex(0x0a8750),
    grid: Color32::BLACK,
    discs: ByColor { black: Color32::BLACK, white: Color32::WHITE },
    dot_opacity: 1.0,
    hint: hex(0xc4f4ff),
    lit: hex(0xffe600),
    marks: [hex(0x9fdcff), hex(0xffd24d), hex(0xff9d94)],
    ..STANDARD
};

const BOLD: &str = "bold";
const LANGUAGES: &str = "languages";

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// The font that has the letters of every language's own name, whichever fonts the system has.
pub(crate) fn language_names(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(LANGUAGES.into()))
}

/// Gives a new context our fonts, and leaves the theme and the zoom to us.
pub(crate) fn set_up_egui(context: &egui::Context) {
    context.set_fonts(fonts());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

/// Noto Sans, with egui's own fonts behind it for the signs that it lacks.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, family, bytes) in [
        ("regular", FontFamily::Proportional, notosans::REGULAR_TTF),
        (BOLD, FontFamily::Name(BOLD.into()), notosans::BOLD_TTF),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    let japanese = FontData::from_static(include_bytes!("../../assets/language-names.otf"));
    fonts.font_data.insert(LANGUAGES.to_owned(), Arc::new(japanese));
    fonts.families.insert(language_names(1.0).family, ["regular", LANGUAGES].map(str::to_owned).into());
    fonts
}

impl Theme {
    /// The board's frame is dark in every theme, so what is written on it has these colours too.
    pub const STANDARD: Theme = STANDARD;

    pub fn new(settings: Settings, desktop_is_light: bool) -> Theme {
        let theme = match settings.interface {
            _ if settings.high_contrast => return HIGH_CONTRAST,
            ColorScheme::System if desktop_is_light => LIGHT,
            ColorScheme::System | ColorScheme::Dark => STANDARD,
            ColorScheme::Light => LIGHT,
        };
        let theme = Theme { material: settings.board, ..theme };
        match settings.board {
            BoardTheme::Felt => theme,
            BoardTheme::Slate => {
                Theme { frame: hex(0x202b3a), felt: hex(0x4979a8), grid: hex(0x28486b), ..theme }
            }
            BoardTheme::Wood => {
                Theme { frame: hex(0x3b2818), felt: hex(0x9f6e3e), grid: hex(0x5e3d1d), ..theme }
            }
        }
    }

    pub fn outcome(self, outcome: Outcome) -> Color32 {
        match outcome {
            Outcome::Win => self.accent,
            Outcome::Draw => self.faint,
            Outcome::Loss => self.error(),
        }
    }

    pub fn mark(self, mark: Mark) -> Color32 {
        self.marks[mark as usize]
    }

    pub fn error(self) -> Color32 {
        self.mark(Mark::Blunder)
    }

    pub fn style(self, is_for_touch: bool) -> egui::Style {
        // Nothing fades or blinks, so that an idle window draws nothing.
        let visuals = if self.is_light { egui::Visuals::light() } else { egui::Visuals::dark() };
        let mut style = egui::Style { visuals, animation_time: 0.0, ..Default::default() };
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.interaction.selectable_labels = false;
        let sizes = [(TextStyle::Body, 15.0), (TextStyle::Button, 15.0), (TextStyle::Small, 13.0)];
        style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
        style.text_styles.insert(TextStyle::Heading, bold(20.0));

        let spacing = &mut style.spacing;
        (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
            (vec2(8.0, 8.0), vec2(11.0, 5.0), Vec2::splat(if is_for_touch { 44.0 } else { 30.0 }));
        (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing) = (18.0, 11.0, 8.0);
        spacing.scroll =
            egui::style::ScrollStyle { dormant_handle_opacity: 0.4, ..egui::style::ScrollStyle::floating() };
        // The spring would pull a list back from a row that the program has just scrolled to.
        spacing.scroll.kinetic.rubber_band = false;

        let visuals = &mut style.visuals;
        (visuals.text_cursor.blink, visuals.faint_bg_color) = (false, self.raised);
        (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) =
            (self.panel, self.panel, self.window);
        visuals.window_stroke = if self.edge.is_empty() { Stroke::new(1.0, self.hovered) } else { self.edge };
        (visuals.window_corner_radius, visuals.menu_corner_radius) =
            (CornerRadius::same(12), CornerRadius::same(8));
        (visuals.weak_text_color, visuals.slider_trailing_fill) = (Some(self.faint), true);
        (visuals.selection.bg_fill, visuals.selection.stroke) =
            (self.hovered.lerp_to_gamma(self.accent, 0.16), Stroke::new(1.0, self.text));
        let outline = if self.edge.is_empty() {
            Stroke::new(1.0, self.hovered.lerp_to_gamma(self.faint, 0.3))
        } else {
            self.edge
        };
        let widgets = &mut visuals.widgets;
        for (widget, fill, edge) in [
            (&mut widgets.noninteractive, self.panel, Stroke::new(1.0, self.hovered)),
            (&mut widgets.inactive, Color32::TRANSPARENT, outline),
            (&mut widgets.hovered, self.hovered, outline),
            (&mut widgets.open, self.hovered, outline),
            // Also the look of keyboard focus.
            (&mut widgets.active, self.hovered, Stroke::new(2.0, self.accent)),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (self.hovered, fill, edge);
            (widget.fg_stroke, widget.corner_radius, widget.expansion) =
                (Stroke::new(1.5, self.text), CornerRadius::same(8), 0.0);
        }
        style
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b]
            .map(egui::Rgba::from)
            .map(|color| 0.2126 * color.r() + 0.7152 * color.g() + 0.0722 * color.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn discs_and_text_stand_out_in_every_theme() {
        let boards = [BoardTheme::Felt, BoardTheme::Slate, BoardTheme::Wood];
        let themes = boards.map(|board| {
            [false, true].map(|light| Theme::new(Settings { board, ..Settings::default() }, light))
        });
        let usual = themes.as_flattened().iter().map(|&theme| (theme, 3.6, 4.5));
        for (theme, discs, text) in usual.chain([(HIGH_CONTRAST, 4.5, 7.0)]) {
            assert!(
                contrast(theme.discs.black, theme.felt).min(contrast(theme.discs.white, theme.felt)) >= discs
            );
            assert!(contrast(Color32::WHITE, theme.main).min(contrast(STANDARD.faint, theme.frame)) >= text);
            for color in [theme.text, theme.faint, theme.accent].into_iter().chain(theme.marks) {
                assert!(contrast(color, theme.raised) >= text, "{color:?}");
            }
        }
    }
}
