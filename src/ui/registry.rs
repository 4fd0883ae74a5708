//! Where each feature says what it adds to the application.

use std::marker::PhantomData;
use std::path::Path;

use egui::Ui;

use super::keys::Shortcut;
use super::rail::RailButton;
use super::scene::{Action, Scene};
use crate::app::{App, Command, Context, Feature, FeatureCommand, Features, JobCodecs, Page};

/// Draws a part of a page.
pub(crate) type Draw = fn(&mut Ui, &mut Scene);

type DrawWithState = dyn FnMut(&mut Ui, &mut Scene);

pub(super) struct PageView {
    pub page: Page,
    /// The row above the body, or above an upright board.
    pub header: Draw,
    pub body: Box<DrawWithState>,
    /// The row of buttons below the board's panel, if there is one at present.
    pub footer: fn(&Scene) -> Option<Draw>,
}

/// The half of the [`Registry`] that the user interface keeps.
#[derive(Default)]
pub(crate) struct Views {
    pub(super) pages: Vec<PageView>,
    pub(super) rail: Vec<RailButton>,
    pub(super) shortcuts: Vec<ShortcutHandler>,
    pub(super) drop_handlers: Vec<DropHandler>,
}

/// Says what a key does at present, if it is one of the feature's.
pub(crate) type ShortcutHandler = fn(Shortcut, &App) -> Option<Action>;

/// Says what a file that is dropped on the window does at present.
type DropHandler = fn(&Path, &App) -> Option<Command>;

/// Of two features that answer the same key or dropped file, the one that was added first wins.
#[derive(Default)]
pub(crate) struct Registry {
    pub features: Features,
    pub views: Views,
    /// Each job that uses the engine or the store is added here, so that a browser can send it to a worker.
    pub jobs: JobCodecs,
}

/// Adds the parts of one feature.
pub(crate) struct Parts<'a, F> {
    registry: &'a mut Registry,
    page: Option<Page>,
    feature: PhantomData<F>,
}

impl Registry {
    /// `view` draws the page, and may keep state of its own from frame to frame, such as an open tab.
    pub fn add_page<F: Feature + Default>(
        &mut self,
        page: Page,
        view: impl FnMut(&mut Ui, &mut Scene) + 'static,
    ) -> Parts<'_, F> {
        self.features.add::<F>(Some(page));
        self.views.pages.push(PageView { page, header: |_, _| {}, body: Box::new(view), footer: |_| None });
        Parts { registry: self, page: Some(page), feature: PhantomData }
    }

    pub fn add_without_page<F: Feature + Default>(&mut self) -> Parts<'_, F> {
        self.features.add::<F>(None);
        Parts { registry: self, page: None, feature: PhantomData }
    }
}

/// Makes a view of a method whose `self` is the view's own state.
pub(crate) fn with_state<S: Default>(
    show: fn(&mut S, &mut Ui, &mut Scene),
) -> impl FnMut(&mut Ui, &mut Scene) {
    let mut state = S::default();
    move |ui, scene| show(&mut state, ui, scene)
}

impl<F: Feature> Parts<'_, F> {
    /// The commands of the feature's own view. They are dropped if its page has gone out of sight.
    pub fn commands<C: FeatureCommand>(self, method: fn(&mut F, C, &mut Context)) -> Self {
        self.registry.features.route(self.page, method);
        self
    }

    /// The commands that may come from anywhere, at any time.
    pub fn requests<C: FeatureCommand>(self, method: fn(&mut F, C, &mut Context)) -> Self {
        self.registry.features.route(None, method);
        self
    }

    pub fn header(self, header: Draw) -> Self {
        let views = self.registry.views.pages.iter_mut();
        views.filter(|view| Some(view.page) == self.page).for_each(|view| view.header = header);
        self
    }

    pub fn footer(self, footer: fn(&Scene) -> Option<Draw>) -> Self {
        let views = self.registry.views.pages.iter_mut();
        views.filter(|view| Some(view.page) == self.page).for_each(|view| view.footer = footer);
        self
    }

    pub fn rail_button(self, button: RailButton) -> Self {
        self.registry.views.rail.push(button);
        self
    }

    pub fn shortcuts(self, handler: ShortcutHandler) -> Self {
        self.registry.views.shortcuts.push(handler);
        self
    }

    pub fn dropped_files(self, handler: DropHandler) -> Self {
        self.registry.views.drop_handlers.push(handler);
        self
    }
}
