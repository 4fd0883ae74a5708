//! What `assets/web/page.js` calls. After any call it asks [`Page::settle`] what is due next.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use glam::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;
use winit::event::TouchPhase;
use winit::keyboard::ModifiersState;

use super::dispatcher::Dispatcher;
use super::folders::{DATA, UPLOADS};
use super::host;
use super::input::Typed;
use super::session::Session;
use crate::app::{Command, Event, Notice};
use crate::features::links::FileRequest;
use crate::platform::runtime::preferences::WindowState;
use crate::platform::runtime::{Background, Launch, Runtime};
use crate::platform::store::SETTINGS;
use crate::platform::system::{FileCause, FileError, Instant, IoFault, disk, exists};
use crate::settings::Settings;
use crate::ui::frontend::Host;
use crate::ui::painter::Painter;
use crate::ui::registry::Registry;
use crate::words::{Language, Phrase, message};

/// The page and the store's worker each hold a copy of the files that are chosen.
const MOST_UPLOAD_BYTES: usize = 256 << 20;
/// A wheel scrolls through one move in this many CSS pixels.
const PIXELS_A_MOVE: f32 = 100.0;

/// Whether an event is waiting for the runtime.
static IS_WOKEN: AtomicBool = AtomicBool::new(false);

#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Gone,
}

#[wasm_bindgen]
pub struct Page {
    session: Session,
    dispatcher: Rc<RefCell<Dispatcher>>,
    has_asked_to_persist: bool,
}

fn keep_file(path: &Path, bytes: Option<&[u8]>) -> io::Result<()> {
    if !path.starts_with(DATA) {
        return Ok(());
    }
    host::keep_file(&path.to_string_lossy(), bytes.map(Vec::from))
        .map_err(|_| io::Error::other(message!("web-storage-full").to_string()))
}

#[allow(clippy::arc_with_non_send_sync, reason = "egui's painter asks for an Arc")]
fn painter(gl: WebGl2RenderingContext) -> Result<Painter, String> {
    Painter::new(&Arc::new(glow::Context::from_webgl2_context(gl)))
}

#[wasm_bindgen]
impl Page {
    /// Puts a file from local storage into the data folder, before the start.
    #[wasm_bindgen(js_name = loadFile)]
    pub fn load_file(path: &str, bytes: Vec<u8>) {
        let _ = disk::replace(Path::new(path), Some(bytes));
    }

    pub fn start(gl: WebGl2RenderingContext, seed: u64, prefers_less_motion: bool) -> Result<Page, String> {
        host::report_panics();
        disk::keep_changes_with(keep_file);
        let (painter, folder) = (painter(gl)?, Path::new(DATA));
        let (Registry { features, views, jobs }, mut dispatcher) = (crate::features::registry(), None);
        let background = |data, events| {
            let shared = dispatcher.insert(Rc::new(RefCell::new(Dispatcher::new(jobs, data, events))));
            Ok(Box::new(shared.clone()) as Box<dyn Background>)
        };
        let launch = Launch { seed, unique_seed: seed, ..Launch::default() };
        let wake = || IS_WOKEN.store(true, Ordering::Relaxed);
        let mut runtime =
            Runtime::start(features, launch, folder, WindowState::read(folder), wake, background)
                .map_err(|cause| cause.to_string())?;
        runtime.set_language(Language::wanted(runtime.app().settings().language));
        if prefers_less_motion && !exists(&folder.join(SETTINGS)) {
            runtime
                .command(Command::Configure(Settings { reduced_motion: true, ..runtime.app().settings() }));
        }
        let dispatcher = dispatcher.expect("the runtime has started it");
        Ok(Page { session: Session::new(runtime, views, painter), dispatcher, has_asked_to_persist: false })
    }

    /// Does what is due. Returns in how many milliseconds to call it again, and in how many a frame is wanted.
    pub fn settle(&mut self) -> Vec<f64> {
        let mut due = self.session.after_events();
        while IS_WOKEN.swap(false, Ordering::Relaxed) {
            due = self.session.after_events();
        }
        let shared = self.session.runtime.app().shared();
        if shared.store_has_games
            && !std::mem::replace(&mut self.has_asked_to_persist, true)
            && host::ask_to_persist()
        {
            self.notify(Notice::info(message!("web-keeps")));
        }
        let wait = |until: Instant| 1000.0 * until.saturating_duration_since(Instant::now()).as_secs_f64();
        [due, self.session.next_frame].map(|at| at.map_or(f64::INFINITY, wait)).into()
    }

    /// Draws a frame, and returns what else the page has to show, as JSON.
    pub fn draw(&mut self) -> String {
        serde_json::to_string(&self.session.draw()).expect("it has only plain values")
    }

    /// The size is in device pixels.
    pub fn resize(&mut self, width: f32, height: f32, pixel_ratio: f32) {
        (self.session.size, self.session.pixel_ratio) =
            (Vec2::new(width, height).max(Vec2::ONE), pixel_ratio);
        self.session.invalidate();
    }

    #[wasm_bindgen(js_name = paintWith)]
    pub fn paint_with(&mut self, gl: WebGl2RenderingContext) -> Result<(), String> {
        painter(gl).map(|painter| self.session.paint_with(painter))
    }

    #[wasm_bindgen(js_name = setSurroundings)]
    pub fn set_surroundings(&mut self, is_hidden: bool, is_light: bool) {
        self.session.runtime.command(Event::Hidden(is_hidden));
        self.session.frontend.desktop_is_light = is_light;
        self.session.invalidate();
    }

    /// The place is in CSS pixels.
    pub fn pointer(&mut self, phase: PointerPhase, x: f32, y: f32, is_touch: bool, is_second_button: bool) {
        use PointerPhase::*;
        let (pos, layout) = (self.session.in_points(Vec2::new(x, y)), self.session.layout());
        let Session { frontend, runtime, events, pixel_ratio, .. } = &mut self.session;
        let pixel = Some(Vec2::new(x, y) * *pixel_ratio).filter(|_| phase != Gone);
        if is_touch {
            let (ours, phase) = match phase {
                Down => (TouchPhase::Started, egui::TouchPhase::Start),
                Move => (TouchPhase::Moved, egui::TouchPhase::Move),
                Up => (TouchPhase::Ended, egui::TouchPhase::End),
                Gone => (TouchPhase::Cancelled, egui::TouchPhase::Cancel),
            };
            frontend.touch(ours, pixel, layout, runtime);
            events.push(egui::Event::Touch {
                device_id: egui::TouchDeviceId(0),
                id: egui::TouchId(0),
                phase,
                pos,
                force: None,
            });
        } else {
            frontend.move_pointer(pixel, layout, runtime);
            match phase {
                Down | Up if is_second_button => frontend.second_button(phase == Down, layout, runtime),
                Down => frontend.click(layout, runtime),
                Up => frontend.release(),
                Move | Gone => {}
            }
        }
        let button =
            if is_second_button { egui::PointerButton::Secondary } else { egui::PointerButton::Primary };
        let press = egui::Event::PointerButton {
            pos,
            button,
            pressed: phase == Down,
            modifiers: egui::Modifiers::NONE,
        };
        events.extend((phase != Gone).then_some(egui::Event::PointerMoved(pos)));
        events.extend(matches!(phase, Down | Up).then_some(press));
        events.extend((phase == Gone || (phase == Up && is_touch)).then_some(egui::Event::PointerGone));
        self.session.invalidate();
    }

    /// The distance is in CSS pixels.
    pub fn scroll(&mut self, x: f32, y: f32) {
        let (delta, layout) = (self.session.in_points(-Vec2::new(x, y)).to_vec2(), self.session.layout());
        if !self.session.frontend.scroll(-y / PIXELS_A_MOVE, layout, &mut self.session.runtime) {
            let (unit, phase, modifiers) =
                (egui::MouseWheelUnit::Point, egui::TouchPhase::Move, egui::Modifiers::NONE);
            self.session.events.push(egui::Event::MouseWheel {
                unit,
                delta,
                phase,
                modifiers,
                source: egui::MouseWheelSource::Unknown,
            });
        }
        self.session.invalidate();
    }

    pub fn key(&mut self, name: String, ctrl: bool, shift: bool) {
        let mut modifiers = ModifiersState::empty();
        modifiers.set(ModifiersState::CONTROL, ctrl);
        modifiers.set(ModifiersState::SHIFT, shift);
        self.session.keys.push(Typed::Key(name, modifiers));
    }

    pub fn text(&mut self, text: String) {
        self.session.keys.push(Typed::Text(text));
    }

    pub fn paste(&mut self, text: String) {
        self.session.keys.push(Typed::Paste(text));
    }

    /// A screen reader has pressed the mirror of a control.
    pub fn activate(&mut self, id: u64, is_field: bool) {
        let action = if is_field { Action::Focus } else { Action::Click };
        let request =
            ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id), data: None };
        self.session.events.push(egui::Event::AccessKitActionRequest(request));
        self.session.invalidate();
    }

    /// The text is `None` if the browser has refused to give it.
    #[wasm_bindgen(js_name = onClipboard)]
    pub fn on_clipboard(&mut self, text: Option<String>) {
        let Session { requests, frontend, runtime, .. } = &mut self.session;
        match text {
            Some(text) => requests.on_clipboard(text, frontend, runtime),
            None => runtime.notify(Notice::error(message!("web-no-clipboard"))),
        }
        self.session.invalidate();
    }

    #[wasm_bindgen(js_name = onCopied)]
    pub fn on_copied(&mut self, is_done: bool, is_link: bool) {
        let done = if is_link { message!("link-copied") } else { message!("copied") };
        self.notify(if is_done { Notice::info(done) } else { Notice::error(message!("web-no-clipboard")) });
    }

    /// The browser's Back button closes what is open, or else leads towards Play.
    pub fn back(&mut self) {
        self.session.back();
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, address: String) {
        let Session { frontend, runtime, .. } = &mut self.session;
        frontend.close_dialog(runtime);
        frontend.perform(FileRequest::Paste(address).into(), runtime);
        self.session.invalidate();
    }

    /// Makes room for files of this total size, or refuses them.
    #[wasm_bindgen(js_name = beginUpload)]
    pub fn begin_upload(&mut self, name: &str, bytes: f64) -> bool {
        if bytes > MOST_UPLOAD_BYTES as f64 {
            let cause = FileCause::Unreadable(IoFault::TooLarge { limit: MOST_UPLOAD_BYTES });
            self.notify(Notice::error(message!(
                "sentence",
                text = FileError::with_cause(Path::new(name), cause).phrase()
            )));
            return false;
        }
        disk::walk(Path::new(UPLOADS)).flatten().for_each(|path| drop(disk::remove_file(path)));
        true
    }

    /// The bytes are `None` if the browser could not read the file.
    pub fn upload(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        let _ = disk::replace(&upload_path(name), bytes);
    }

    /// Uses an uploaded file or folder, which has been chosen or else dropped on the page.
    #[wasm_bindgen(js_name = useUpload)]
    pub fn use_upload(&mut self, name: &str, is_dropped: bool) {
        let Session { requests, frontend, runtime, .. } = &mut self.session;
        if is_dropped {
            frontend.drop_file(&upload_path(name), runtime)
        } else {
            requests.on_file_chosen(upload_path(name), frontend)
        }
        self.session.invalidate();
    }

    #[wasm_bindgen(js_name = onAssets)]
    pub fn on_assets(&mut self) {
        self.dispatcher.borrow_mut().send_waiting();
        self.session.invalidate();
    }

    /// Takes a worker's message.
    pub fn receive(&mut self, message: &[u8]) {
        self.dispatcher.borrow_mut().receive(message);
    }
}

impl Page {
    fn notify(&mut self, notice: Notice) {
        self.session.runtime.notify(notice);
        self.session.invalidate();
    }
}

fn upload_path(name: &str) -> PathBuf {
    Path::new(UPLOADS).join(name.trim_start_matches('/'))
}
