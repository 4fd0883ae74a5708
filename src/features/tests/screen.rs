//! Drives the real front end through egui's accessibility tree, and checks every screen that it draws.

use std::collections::BTreeSet;

use egui::{Rect, Role, Shape, Ui};
use egui_kittest::kittest::{NodeT, Queryable};
use winit::event::TouchPhase;
use winit::keyboard::{Key, ModifiersState};

use super::harness::Harness;
use crate::app::Command;
use crate::board::Square;
use crate::platform::desktop::window::font_loader::font;
use crate::platform::system::fonts;
use crate::ui::controls::Form;
use crate::ui::frontend::Frontend;
use crate::ui::layout::{Layout, Needs};
use crate::ui::scene::Dialog;
use crate::ui::system::SystemRequest;
use crate::ui::theme::{Theme, set_up_egui};
use crate::words::{Language, Message, message};

struct Window {
    harness: Harness,
    frontend: Frontend,
    size: glam::Vec2,
}

impl Window {
    fn layout(&self) -> Layout {
        Layout::new(self.size, 1.0, Needs::of(&self.harness.app))
    }
}

pub(super) struct Screen {
    kit: egui_kittest::Harness<'static, Option<Window>>,
    /// What has been found wrong so far. Dropping the screen fails the test if there is anything.
    faults: BTreeSet<String>,
}

/// One line of text as it is drawn.
struct TextLine {
    text: String,
    ink: Rect,
    clip: Rect,
}

impl Screen {
    pub fn new(harness: Harness, language: Language, size: glam::Vec2) -> Screen {
        language.make_current();
        let draw = |ui: &mut Ui, window: &mut Option<Window>| {
            if let Some((layout, Window { harness, frontend, .. })) =
                window.as_mut().map(|it| (it.layout(), it))
            {
                let frame = frontend.begin_frame(&harness.app, layout);
                let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(ui.ctx().content_rect()));
                ui.reset_style();
                frontend.show(ui, &harness.app, &frame);
            }
        };
        let builder = egui_kittest::Harness::builder().with_size(size.to_array()).allow_missing_glyphs();
        // The check for names is ours, so that one run lists every fault.
        let mut kit = builder
            .with_accessibility_check(false)
            .with_context_setup(set_up_egui)
            .build_ui_state(draw, None);
        if let Some(letter) = language.foreign_letter() {
            for weight in [fonts::Stroke::Regular, fonts::Stroke::Bold] {
                match fonts::system_face(letter, weight) {
                    Some(face) => kit.ctx.add_font(font(face, weight)),
                    None => eprintln!("no font here has {letter}, so {language:?} is measured in boxes"),
                }
            }
        }
        let frontend = Frontend::new(crate::features::registry().views, kit.ctx.clone(), &harness.app);
        *kit.state_mut() = Some(Window { harness, frontend, size });
        let mut screen = Screen { kit, faults: BTreeSet::new() };
        screen.look();
        screen
    }

    fn window(&mut self) -> &mut Window {
        self.kit.state_mut().as_mut().unwrap()
    }

    pub fn harness(&mut self) -> &mut Harness {
        &mut self.window().harness
    }

    pub fn requests(&mut self) -> Vec<SystemRequest> {
        std::mem::take(&mut self.window().frontend.requests)
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.harness().send(command);
        self.look();
    }

    pub fn show_dialog(&mut self, dialog: impl Dialog) {
        self.window().frontend.dialog = Some(Box::new(dialog));
        self.look();
    }

    fn controls(&self, name: &str) -> Vec<egui_kittest::Node<'_>> {
        let fits = |node: &egui_kittest::Node| {
            let node = node.accesskit_node();
            node.role() != Role::Label && node.label().is_some_and(|label| label.contains(name))
        };
        let mut found: Vec<_> = self.kit.query_all_by(|_| true).filter(fits).collect();
        found.sort_by_key(|node| node.accesskit_node().label().is_some_and(|label| label.starts_with(name)));
        found.sort_by_key(|node| node.accesskit_node().label().is_some_and(|label| label == name));
        found
    }

    pub fn has(&self, name: Message) -> bool {
        !self.controls(&name.to_string()).is_empty()
    }

    /// Presses the last control that has this name, or else the last whose name holds it.
    pub fn press(&mut self, name: Message) {
        self.controls(&name.to_string())
            .last()
            .unwrap_or_else(|| panic!("there is no control called {name}"))
            .click_accesskit();
        self.look();
    }

    pub fn key(&mut self, modifiers: ModifiersState, key: Key) {
        let (layout, Window { harness, frontend, .. }) = (self.window().layout(), self.window());
        frontend.controls.modifiers = modifiers;
        frontend.press(&key, layout, harness);
        self.look();
    }

    /// A finger comes down on one square and lifts from another.
    pub fn touch(&mut self, squares: [Square; 2]) {
        let (layout, Window { harness, frontend, .. }) = (self.window().layout(), self.window());
        for (phase, square) in [TouchPhase::Started, TouchPhase::Ended].into_iter().zip(squares) {
            let point = layout.cell_rect(square).center();
            frontend.touch(phase, Some(glam::Vec2::new(point.x, point.y)), layout, harness);
        }
    }

    /// Presses an item of the page's menu.
    pub fn choose(&mut self, name: Message) {
        self.controls(&message!("menu").to_string()).first().expect("there is no menu").click_accesskit();
        self.look();
        self.press(name);
        egui::Popup::close_all(&self.kit.ctx);
        self.look();
    }

    /// The text reaches egui with the next frame, as it does in the window.
    pub fn type_text(&mut self, text: &str) {
        self.kit.input_mut().events.push(egui::Event::Text(text.to_owned()));
    }

    /// Lets every job finish and the layout come to rest, and then checks the screen.
    pub fn look(&mut self) {
        for _ in 0..5 {
            self.kit.step();
            let Window { harness, frontend, .. } = self.window();
            frontend.end_frame(harness);
            harness.settle();
            frontend.follow(&harness.app);
        }
        let place = format!("{:?} {}", Language::current(), self.harness().app.page().name);
        let faults: Vec<_> = [self.text_faults(), self.control_faults(), self.extra_main_buttons()].concat();
        self.faults.extend(faults.into_iter().map(|fault| format!("{place}: {fault}")));
    }

    fn control_faults(&self) -> Vec<String> {
        let roles = [
            Role::Button,
            Role::CheckBox,
            Role::RadioButton,
            Role::ComboBox,
            Role::Link,
            Role::Slider,
            Role::SpinButton,
            Role::TextInput,
            Role::MultilineTextInput,
        ];
        let is_upright = self.kit.state().as_ref().is_some_and(|window| window.layout().is_upright);
        let fault = |node: egui_kittest::Node| {
            let (role, name, size) = (
                node.accesskit_node().role(),
                node.accesskit_node().label().unwrap_or_default(),
                node.rect().size(),
            );
            let is_square =
                name.get(..2).is_some_and(|start| start.parse::<Square>().is_ok()) && size.x < size.y + 0.5;
            if name.trim().is_empty() {
                Some(format!("a {role:?} at {:?} has no name", node.rect()))
            } else {
                (is_upright && !is_square && size.min_elem() < 43.5)
                    .then(|| format!("{name:?} is too small to touch: {size:?}"))
            }
        };
        self.kit.query_all_by(move |node| roles.contains(&node.role())).filter_map(fault).collect()
    }

    /// A page has one filled button at most, and a dialog over it one more.
    fn extra_main_buttons(&self) -> Vec<String> {
        let is_main = |shape: &Shape| matches!(shape, Shape::Rect(rect) if rect.fill == Theme::STANDARD.main);
        let has_dialog = self
            .kit
            .state()
            .as_ref()
            .is_some_and(|it| matches!(it.frontend.form(&it.harness.app), Some(Form::Dialog(_))));
        let count = self.kit.output().shapes.iter().filter(|clipped| is_main(&clipped.shape)).count();
        Vec::from_iter((count > 1 + usize::from(has_dialog)).then(|| format!("{count} buttons are filled")))
    }

    pub fn text_faults(&self) -> Vec<String> {
        let mut lines = Vec::new();
        self.kit
            .output()
            .shapes
            .iter()
            .for_each(|clipped| collect_lines(&clipped.shape, clipped.clip_rect, &mut lines));
        let scroll_bars: Vec<_> = self.kit.query_all_by_role(Role::ScrollBar).map(|bar| bar.rect()).collect();
        let mut faults = Vec::new();
        for (index, TextLine { text, ink, clip }) in lines.iter().enumerate() {
            let can_scroll = scroll_bars.iter().any(|bar| bar.expand(8.0).intersects(*clip));
            let room = clip.intersect(self.kit.ctx.content_rect()).expand(0.5);
            if ink.left() < room.left()
                || ink.right() > room.right()
                || !(can_scroll || room.contains_rect(*ink))
            {
                faults.push(format!("{text:?} is clipped: {ink:?} in {room:?}"));
            }
            let seen = ink.intersect(*clip).shrink(1.0);
            for other in lines[..index]
                .iter()
                .filter(|other| other.ink.intersect(other.clip).intersect(seen).is_positive())
            {
                faults.push(format!("{text:?} overlaps {:?}", other.text));
            }
        }
        faults
    }

    pub fn take_faults(&mut self) -> BTreeSet<String> {
        std::mem::take(&mut self.faults)
    }
}

/// Adds the lines of a shape, and removes the earlier ones that it covers, as a dialog or a menu does.
fn collect_lines(shape: &Shape, clip: Rect, lines: &mut Vec<TextLine>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect_lines(shape, clip, lines)),
        Shape::Rect(cover) if cover.fill.a() > 128 => {
            lines.retain(|line| !cover.rect.intersect(clip).intersect(line.ink).is_positive())
        }
        Shape::Text(text) => {
            for row in text.galley.rows.iter().filter(|row| row.visuals.mesh_bounds.is_positive()) {
                let ink = row.visuals.mesh_bounds.translate(text.pos.to_vec2() + row.pos.to_vec2());
                lines.push(TextLine { text: row.text(), ink, clip });
            }
        }
        _ => {}
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        assert!(self.faults.is_empty() || std::thread::panicking(), "{:#?}", self.faults);
    }
}
