//! What the shell asks of a feature.

use std::any::{Any, TypeId};
use std::rc::Rc;
use std::time::Duration;

use super::board_view::BoardView;
use super::command::{Command, FeatureCommand};
use super::context::{Context, Jobs};
use super::input::{Gesture, Input};
use super::navigation::{Page, ResumeState};
use super::shared::Shared;
use crate::board::Square;
use crate::words::Message;

/// How the player comes to a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// They want to see the game on the board there.
    WithGame,
    /// They want the page as they left it.
    AsLeft,
}

/// The state of one feature. All methods are optional, and those about the board need a page.
pub(crate) trait Feature: Any {
    /// Called before the page is shown, even if it is in front already. It is not shown if this returns false.
    fn enter(&mut self, _: Arrival, _: &mut Context) -> bool {
        true
    }

    fn leave(&mut self) {}

    /// Whether the rail leads back to this page, and not to its place's first, when the player left the place here.
    fn reopens_from_rail(&self, _: &Shared) -> bool {
        false
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Cancel {
            cx.send(Command::Back);
        }
    }

    fn gesture(&mut self, _: Gesture, _: &mut Context) {}

    /// Whether a [page over a game](crate::app::PageKind::OverGame) takes an input that would go to the game's page.
    fn takes_input(&self, _: Input) -> bool {
        false
    }

    /// What Enter does when it places no disc.
    fn main_action(&self, _: &Shared) -> Option<Command> {
        None
    }

    /// Called for every feature before each command.
    fn before_command(&mut self, _: &mut Context) {}

    /// Called for every feature after each command.
    fn after_command(&mut self, _: &mut Context) {}

    /// Lists the jobs that it wants now. A job that is no longer listed is stopped, and its reply is dropped.
    fn jobs(&self, _: &mut Jobs, _: &Shared) {}

    fn board(&self, _: &Shared) -> Option<BoardView> {
        None
    }

    /// Adds signs to the board. `pointed` is the square under the pointer or the keyboard's cursor.
    fn overlay(&self, _: &mut BoardView, _pointed: Option<Square>, _: &Shared) {}

    /// Whether its page has lists beside the board, which need more room than a card does.
    fn has_lists(&self, _: &Shared) -> bool {
        false
    }

    /// What a screen reader says whenever it changes.
    fn announcement(&self, _: &Shared) -> Option<Message> {
        None
    }

    /// Whether it wants an [`Input::Tick`] once the discs have stopped turning.
    fn awaits_tick(&self) -> bool {
        false
    }

    /// When it wants a command, even if nothing happens. The time is counted like [`Now::elapsed`](crate::app::Now).
    fn wake_at(&self, _: &Shared) -> Option<Duration> {
        None
    }

    /// Whether it is about to put another game on the board, so that keys should wait for that game.
    fn is_loading(&self, _: &Shared) -> bool {
        false
    }

    /// Notes what a restart should return to.
    fn write_resume_state(&self, _: &mut ResumeState, _: &Shared) {}

    fn read_resume_state(&mut self, _: &ResumeState, _: &mut Context) {}
}

type Handler = Rc<dyn Fn(&mut dyn Any, &dyn Any, &mut Context)>;

struct CommandRoute {
    command: TypeId,
    feature: TypeId,
    /// The page that must be visible, or else the command is dropped.
    needs_page: Option<Page>,
    handler: Handler,
}

/// All features, and which commands go to each. The first page shows the game in play, and the first page of each
/// place is the one that the rail leads to.
#[derive(Default)]
pub(crate) struct Features {
    all: Vec<(Option<Page>, Box<dyn Feature>)>,
    routes: Vec<CommandRoute>,
}

impl Features {
    pub fn add<F: Feature + Default>(&mut self, page: Option<Page>) {
        self.all.push((page, Box::new(F::default())));
    }

    pub fn route<F: Feature, C: FeatureCommand>(
        &mut self,
        needs_page: Option<Page>,
        method: fn(&mut F, C, &mut Context),
    ) {
        let handler: Handler = Rc::new(move |feature, command, cx| {
            let (feature, command) =
                feature.downcast_mut().zip(command.downcast_ref::<C>()).expect("a route keeps its types");
            method(feature, command.clone(), cx);
        });
        self.routes.push(CommandRoute {
            command: TypeId::of::<C>(),
            feature: TypeId::of::<F>(),
            needs_page,
            handler,
        });
    }

    pub(super) fn dispatch(&mut self, command: &dyn Any, cx: &mut Context) {
        let route = self.routes.iter().find(|route| route.command == command.type_id());
        let route = route.expect("every type of command is registered");
        if route.needs_page.is_none_or(|page| cx.shared.navigation.is_visible(page)) {
            let (handler, feature) = (Rc::clone(&route.handler), route.feature);
            handler(self.of_type(feature), command, cx);
        }
    }

    pub(super) fn get<F: Feature>(&self) -> &F {
        self.iter()
            .find_map(|feature| (feature as &dyn Any).downcast_ref())
            .expect("the feature is registered")
    }

    pub(super) fn of_type(&mut self, wanted: TypeId) -> &mut dyn Any {
        let mut all = self.iter_mut().map(|feature| feature as &mut dyn Any);
        all.find(|feature| (**feature).type_id() == wanted).expect("the feature is registered")
    }

    fn index_of(&self, page: Page) -> usize {
        self.all.iter().position(|(own, _)| *own == Some(page)).expect("every page is registered")
    }

    pub(super) fn of_page(&self, page: Page) -> &dyn Feature {
        &*self.all[self.index_of(page)].1
    }

    pub(super) fn of_page_mut(&mut self, page: Page) -> &mut dyn Feature {
        let index = self.index_of(page);
        &mut *self.all[index].1
    }

    pub(super) fn pages(&self) -> impl Iterator<Item = Page> {
        self.all.iter().filter_map(|(page, _)| *page)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &dyn Feature> {
        self.all.iter().map(|(_, feature)| &**feature)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut dyn Feature> {
        self.all.iter_mut().map(|(_, feature)| &mut **feature)
    }
}
