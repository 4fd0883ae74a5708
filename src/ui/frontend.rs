//! The whole user interface, without a window. The platform gives it events and frames, and carries out its
//! [requests](SystemRequest).

use std::any::{Any, TypeId};
use std::path::Path;
use std::time::Duration;

use egui::Ui;
use winit::event::TouchPhase;
use winit::keyboard::Key;

use super::board::animation::Animation;
use super::board::cells::{SquareLook, square_looks};
use super::board::feedback::Feedback;
use super::confirmation::ConfirmationDialog;
use super::controls::{Controls, Form, KeyUse, Target};
use super::dialog::show_dialog;
use super::layout::Layout;
use super::notices::Banner;
use super::page::show_page;
use super::registry::Views;
use super::scene::{Action, Dialog, Scene};
use super::system::SystemRequest;
use super::theme::Theme;
use crate::app::{App, BoardView, Command, Gesture, Input, Page};
use crate::board::Square;
use crate::game::GameId;
use crate::platform::system::Instant;
use crate::words::message;

/// Loading that takes longer than this is said to be going on.
const QUICK_LOADING: Duration = Duration::from_millis(200);

/// Whoever owns the application and carries out its effects.
pub(crate) trait Host {
    fn app(&self) -> &App;
    fn command(&mut self, command: Command);
}

pub(crate) struct Frontend {
    views: Views,
    egui: egui::Context,
    pub controls: Controls,
    pub dialog: Option<Box<dyn Dialog>>,
    /// It is shown in place of the application's notice, until the player's next command.
    pub banner: Option<Banner>,
    pub desktop_is_light: bool,
    /// What the platform has yet to carry out.
    pub requests: Vec<SystemRequest>,
    /// What is to be done when the present or the next frame has been drawn.
    after_frame: Vec<Action>,
    animation: Animation,
    feedback: Feedback,
    /// The page and the game that the board last showed.
    shown: (Page, Option<GameId>),
    /// When to say that something is loading, while it is.
    loading_is_slow_at: Option<Instant>,
    /// The theme that egui has, and whether its controls are sized for a finger.
    applied_style: Option<(Theme, bool)>,
    has_been_touched: bool,
    /// The square that a finger came down on, until it lifts.
    touched: Option<Square>,
    /// The square that the mouse was last on with its main button down, and where its second button went down.
    dragged: Option<Square>,
    stroke_start: Option<Square>,
}

/// What one frame shows.
pub(crate) struct FrameContents {
    pub theme: Theme,
    pub layout: Layout,
    /// There are none on a page without a board.
    pub cells: Option<[SquareLook; 64]>,
    board: BoardView,
    time: Instant,
}

impl Frontend {
    pub fn new(views: Views, egui: egui::Context, app: &App) -> Frontend {
        let board = app.board();
        Frontend {
            views,
            egui,
            controls: Controls::default(),
            dialog: None,
            banner: None,
            desktop_is_light: false,
            requests: Vec::new(),
            after_frame: Vec::new(),
            animation: Animation::new(board.position, Instant::now()),
            feedback: Feedback::new(board),
            shown: (app.page(), app.shared().game().id()),
            loading_is_slow_at: None,
            applied_style: None,
            has_been_touched: false,
            touched: None,
            dragged: None,
            stroke_start: None,
        }
    }

    pub fn form(&self, app: &App) -> Option<Form> {
        match &self.dialog {
            _ if app.cost_to_confirm().is_some() => Some(Form::Dialog(TypeId::of::<ConfirmationDialog>())),
            Some(dialog) => Some(Form::Dialog((&**dialog as &dyn Any).type_id())),
            None => (!app.page().has_board()).then_some(Form::Page),
        }
    }

    fn with_target<T>(
        &mut self,
        app: &App,
        layout: Layout,
        work: impl FnOnce(&mut Controls, &Target) -> T,
    ) -> T {
        let target =
            Target { app, egui: &self.egui, layout, form: self.form(app), shortcuts: &self.views.shortcuts };
        work(&mut self.controls, &target)
    }

    fn square_under_pointer(&mut self, app: &App, layout: Layout) -> Option<Square> {
        self.with_target(app, layout, |controls, target| controls.square_under_pointer(target))
    }

    /// Returns whether the key was taken. If not, egui is to get it.
    pub fn press(&mut self, key: &Key, layout: Layout, host: &mut dyn Host) -> bool {
        self.animation.finish(Instant::now());
        match self.with_target(host.app(), layout, |controls, target| controls.press(key, target)) {
            KeyUse::Widgets => return false,
            // A dialog takes in the text that was typed just before this key only when it is next drawn.
            KeyUse::Taken(action) if self.dialog.is_some() => self.after_frame.extend(action),
            KeyUse::Taken(action) => action.into_iter().for_each(|action| self.perform(action, host)),
        }
        true
    }

    /// Whether a key waits for the next frame to take effect, so that later keys should wait too.
    pub fn awaits_frame(&self) -> bool {
        !self.after_frame.is_empty()
    }

    /// Whether the screen is about to change, so that keys should wait.
    pub fn is_loading(&self, app: &App) -> bool {
        app.is_loading() || self.dialog.as_ref().is_some_and(|dialog| dialog.is_loading())
    }

    /// A click at the pointer. egui is to get it too.
    pub fn click(&mut self, layout: Layout, host: &mut dyn Host) {
        self.animation.finish(Instant::now());
        self.controls.pointing.hide_cursor();
        self.dragged = self.square_under_pointer(host.app(), layout);
        if let Some(square) = self.dragged {
            self.command(Input::Click(square).into(), host);
        }
    }

    /// The mouse's main button has come up.
    pub fn release(&mut self) {
        self.dragged = None;
    }

    pub fn move_pointer(&mut self, pixel: Option<glam::Vec2>, layout: Layout, host: &mut dyn Host) {
        self.controls.pointer = pixel;
        let square = self.square_under_pointer(host.app(), layout);
        if let Some(square) = square.filter(|&square| self.dragged.is_some_and(|last| last != square)) {
            self.dragged = Some(square);
            self.command(Command::Gesture(Gesture::Drag(square)), host);
        }
    }

    pub fn second_button(&mut self, is_down: bool, layout: Layout, host: &mut dyn Host) {
        let square = self.square_under_pointer(host.app(), layout);
        if is_down {
            self.stroke_start = square;
        } else if let Some(stroke) = self.stroke_start.take().zip(square) {
            self.command(Command::Gesture(Gesture::Stroke(stroke.into())), host);
        }
    }

    /// A finger plays when it lifts from the square that it came down on, so sliding off cancels the move.
    pub fn touch(
        &mut self,
        phase: TouchPhase,
        pixel: Option<glam::Vec2>,
        layout: Layout,
        host: &mut dyn Host,
    ) {
        (self.controls.pointer, self.has_been_touched) = (pixel, true);
        let square = self.square_under_pointer(host.app(), layout);
        match phase {
            TouchPhase::Started => self.touched = square,
            TouchPhase::Ended if square == self.touched => {
                self.click(layout, host);
                self.release();
            }
            TouchPhase::Moved | TouchPhase::Ended | TouchPhase::Cancelled => {}
        }
        if square != self.touched || matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.controls.pointer = None;
        }
    }

    /// Steps through the game if the pointer is over the board, and returns whether it is.
    pub fn scroll(&mut self, moves: f32, layout: Layout, host: &mut dyn Host) -> bool {
        let is_on_board = self.square_under_pointer(host.app(), layout).is_some();
        if is_on_board {
            self.controls.scroll(moves).for_each(|input| self.command(input.into(), host));
        }
        is_on_board
    }

    pub fn drop_file(&mut self, path: &Path, host: &mut dyn Host) {
        self.close_dialog(host);
        if let Some(command) = self.views.drop_handlers.iter().find_map(|handler| handler(path, host.app())) {
            self.command(command, host);
        }
    }

    pub fn perform(&mut self, action: Action, host: &mut dyn Host) {
        match action {
            Action::App(command) => self.command(command, host),
            Action::Open(_, make) => self.dialog = Some(make(host.app())),
            Action::CloseDialog if host.app().cost_to_confirm().is_some() => {
                self.command(Command::Answer(false), host)
            }
            Action::CloseDialog => self.close_dialog(host),
            Action::System(request) => self.requests.push(request),
        }
    }

    pub fn close_dialog(&mut self, host: &mut dyn Host) {
        if let Some(command) = self.dialog.take().and_then(|dialog| dialog.on_close()) {
            self.command(command, host);
        }
    }

    fn command(&mut self, command: Command, host: &mut dyn Host) {
        // The banner covers any notice, so it is what is being dismissed.
        if self.banner.take().is_some()
            && matches!(command, Command::DismissNotice | Command::Input(Input::Cancel))
        {
            return;
        }
        let click = if let Command::Input(Input::Click(square)) = command {
            Some((square, host.app().board()))
        } else {
            None
        };
        host.command(command);
        let app = host.app();
        self.follow(app);
        // A click on a finished game is only meant to skip the count.
        if let Some((square, before)) = click
            && before.result.is_none()
            && before == app.board()
            && app.cost_to_confirm().is_none()
        {
            self.feedback.refuse(square, Instant::now());
        }
    }

    /// Starts the animation and the sounds of whatever has changed on the board.
    pub fn follow(&mut self, app: &App) {
        let (now, board, shown) = (Instant::now(), app.board(), (app.page(), app.shared().game().id()));
        self.animation.follow(board.position, now, app.settings().reduced_motion);
        if !app.shared().is_on_play_page() {
            self.animation.skip_count();
        }
        self.animation.celebrate(board.celebrates.filter(|_| !app.settings().reduced_motion), now);
        if std::mem::replace(&mut self.shown, shown) != shown {
            self.controls.pointing.hide_cursor();
            self.animation.finish(now);
            self.feedback.jump_to(board);
        } else {
            self.feedback.follow(board);
        }
        self.loading_is_slow_at =
            app.is_loading().then(|| self.loading_is_slow_at.unwrap_or(now + QUICK_LOADING));
    }

    /// When the discs stopped turning, or will.
    pub fn board_rests_at(&self) -> Instant {
        self.animation.ends
    }

    /// Requests the sounds that are due, and returns when the next one is.
    pub fn play_sounds(&mut self, app: &App) -> Option<Instant> {
        let sounds = self.feedback.take_sounds(&self.animation, Instant::now()).into_iter();
        self.requests.extend(sounds.map(|sound| SystemRequest::Play(sound, app.settings().volume)));
        self.feedback.next_sound(&self.animation)
    }

    pub fn begin_frame(&mut self, app: &App, layout: Layout) -> FrameContents {
        let (time, theme) = (Instant::now(), Theme::new(app.settings(), self.desktop_is_light));
        let is_for_touch = layout.is_upright || self.has_been_touched;
        if self.applied_style.replace((theme, is_for_touch)) != Some((theme, is_for_touch)) {
            self.egui.all_styles_mut(|style| *style = theme.style(is_for_touch));
        }
        self.controls.pointing.hovered = self.square_under_pointer(app, layout);
        let (pointing, motion) = (&self.controls.pointing, |square| self.animation.motion(square, time));
        let board = app.board_view(pointing.pointed());
        let cells = app.page().has_board().then(|| square_looks(&board, motion, pointing, theme));
        FrameContents { theme, layout, cells, board, time }
    }

    /// Draws all but the board's discs and felt, and tells egui when the next frame is needed.
    pub fn show(&mut self, ui: &mut Ui, app: &App, frame: &FrameContents) {
        let mut question = app.cost_to_confirm().map(ConfirmationDialog);
        let mut scene = Scene {
            app,
            board: &frame.board,
            theme: frame.theme,
            is_upright: frame.layout.is_upright,
            counted: self.animation.counted(frame.time),
            refused: self.feedback.refused(frame.time).map(|(square, _)| square),
            has_keyboard: question.is_none() && self.dialog.is_none(),
            actions: &mut self.after_frame,
        };
        let is_slow = self.loading_is_slow_at.is_some_and(|at| at <= frame.time);
        let loading = is_slow.then(|| Banner { text: message!("reading"), button: None });
        let banner = self.banner.as_ref().or(loading.as_ref());
        show_page(ui, &mut scene, &mut self.views, &frame.layout, &self.controls.pointing, banner);
        if let Some(dialog) = question.as_mut().map(|it| it as &mut dyn Dialog).or(self.dialog.as_deref_mut())
        {
            show_dialog(ui.ctx(), &mut scene, dialog);
        }

        if self.animation.is_moving(frame.time) {
            ui.ctx().request_repaint();
        }
        let changes = [self.feedback.refused(frame.time).map(|(_, until)| until), self.loading_is_slow_at];
        for wait in changes.into_iter().flatten().filter_map(|at| at.checked_duration_since(frame.time)) {
            ui.ctx().request_repaint_after(wait);
        }
    }

    /// Does what the frame's buttons have asked for, and returns whether there was anything.
    pub fn end_frame(&mut self, host: &mut dyn Host) -> bool {
        let actions = std::mem::take(&mut self.after_frame);
        let has_actions = !actions.is_empty();
        actions.into_iter().for_each(|action| self.perform(action, host));
        has_actions
    }
}
