//! All activities, which of them is in front, and how games get from one to another.

use super::activity::{Activity, Context, Handover, Input, Presence, Shared};
use super::collections::Collections;
use super::command::Command;
use super::confirmation::{Confirmation, Cost};
use super::effect::Effect;
use super::exercise::{Exercise, Item};
use super::explorer::Explorer;
use super::games::{Games, GamesCommand};
use super::habits::HabitsPage;
use super::lab::{Lab, TreePage};
use super::learn::Learn;
use super::notice::Notice;
use super::open_game::OpenGame;
use super::page::{Page, Place, Whereabouts};
use super::play::{Play, Terms};
use super::review::Review;
use super::set_up::SetUp;
use super::task::Task;
use super::trainer::Trainer;
use super::tree_walk::TreeWalk;
use crate::board::Position;
use crate::lab::trial::Trial;
use crate::tutor::Programme;
use crate::words::message;

pub(crate) struct Activities {
    pub play: Play,
    pub set_up: SetUp,
    learn: Learn,
    pub exercise: Exercise,
    pub trainer: Trainer,
    pub games: Games,
    pub habits: HabitsPage,
    pub collections: Collections,
    pub review: Review,
    pub explorer: Explorer,
    pub lab: Lab,
    pub tree: TreePage,
    page: Page,
    /// The last page that was no errand.
    home: Page,
    /// Whether Review has a game that the player gave it. Otherwise it follows the game in play.
    review_has_own_game: bool,
}

impl Activities {
    pub(super) fn new(open: OpenGame, seed: u64) -> Activities {
        Activities {
            set_up: SetUp::new(Position::START, open.seats.clone()),
            learn: Learn,
            exercise: Exercise::default(),
            trainer: Trainer::default(),
            games: Games::default(),
            habits: HabitsPage::default(),
            collections: Collections::default(),
            review: Review::new(open.clone()),
            explorer: Explorer::new(&open),
            lab: Lab::default(),
            tree: TreePage::default(),
            play: Play::new(open, seed),
            page: Page::Play,
            home: Page::Play,
            review_has_own_game: false,
        }
    }

    pub(super) fn get(&self, page: Page) -> &dyn Activity {
        match page {
            Page::Play => &self.play,
            Page::SetUp => &self.set_up,
            Page::Learn => &self.learn,
            Page::Exercise => &self.exercise,
            Page::Trainer => &self.trainer,
            Page::Games => &self.games,
            Page::Habits => &self.habits,
            Page::Collections => &self.collections,
            Page::Review => &self.review,
            Page::Openings => &self.explorer,
            Page::Lab => &self.lab,
            Page::Tree => &self.tree,
        }
    }

    pub(super) fn get_mut(&mut self, page: Page) -> &mut dyn Activity {
        match page {
            Page::Play => &mut self.play,
            Page::SetUp => &mut self.set_up,
            Page::Learn => &mut self.learn,
            Page::Exercise => &mut self.exercise,
            Page::Trainer => &mut self.trainer,
            Page::Games => &mut self.games,
            Page::Habits => &mut self.habits,
            Page::Collections => &mut self.collections,
            Page::Review => &mut self.review,
            Page::Openings => &mut self.explorer,
            Page::Lab => &mut self.lab,
            Page::Tree => &mut self.tree,
        }
    }

    pub fn page(&self) -> Page {
        self.page
    }

    /// The page whose board is shown.
    pub fn board_page(&self) -> Page {
        self.get(self.page).beneath().unwrap_or(self.page)
    }

    /// The page whose game is shown, or on an errand the one whose game was.
    fn game_page(&self) -> Page {
        self.get(self.home).beneath().unwrap_or(self.home)
    }

    pub fn game(&self) -> &OpenGame {
        self.get(self.game_page()).game().unwrap_or(self.play.open())
    }

    /// Whether Review and the Lab would take the game in play with them.
    pub(super) fn is_about_game_in_play(&self) -> bool {
        self.game_page() == Page::Play
    }

    pub(super) fn review_has_own_game(&self) -> bool {
        self.review_has_own_game
    }

    /// Each game that is open, once.
    pub(super) fn open_games(&self) -> Vec<&OpenGame> {
        let is_apart = self.review_has_own_game && !self.review.is_fetching();
        [self.play.open()].into_iter().chain(is_apart.then_some(self.review.open())).collect()
    }

    pub(super) fn presence(&self, page: Page) -> Presence {
        if page == self.page {
            Presence::Front
        } else if page == self.board_page()
            || matches!((page, self.page), (Page::Habits, Page::Games | Page::Learn))
        {
            Presence::Beneath
        } else {
            Presence::Hidden
        }
    }

    pub(super) fn input(&mut self, input: Input, cx: &mut Context) {
        let page = if self.get(self.page).claims(input) { self.page } else { self.board_page() };
        self.get_mut(page).input(input, cx);
    }

    pub(super) fn jobs(&self, shared: &Shared) -> Vec<(Page, Task)> {
        let of =
            |page| self.get(page).jobs(self.presence(page), shared).into_iter().map(move |task| (page, task));
        Page::ALL.into_iter().flat_map(of).collect()
    }

    pub(super) fn turn_to(&mut self, page: Page) {
        let left = std::mem::replace(&mut self.page, page);
        if left != page {
            self.get_mut(left).leave();
        }
        if page.place() == Place::Learn {
            self.exercise.is_open = page == Page::Exercise;
            self.trainer.is_open = page == Page::Trainer;
        }
        if !page.is_errand() {
            self.home = page;
        }
    }

    pub(super) fn show(&mut self, page: Page, shared: &mut Shared) {
        match (page, self.game_page()) {
            (Page::Review, Page::Play) => self.give_to_review(self.play.open().clone(), shared),
            // Its tree is not kept between runs.
            (Page::Tree, _) => return self.show(Page::Lab, shared),
            (Page::Review, Page::Openings) => self.update_review(shared),
            (Page::Openings, Page::Play) => {
                self.play.note_analysis();
                self.explorer.follow(self.play.open());
            }
            (Page::Openings, Page::Review) => self.explorer.follow(self.review.open()),
            (Page::Lab, studied) => self.lab.studied = studied,
            // Another program may have added some.
            (Page::Games | Page::Collections, _) => shared.store_revision += 1,
            (Page::Exercise, _) if self.exercise.programme.is_none() => return self.turn_to(Page::Learn),
            _ => {}
        }
        self.turn_to(page);
    }

    pub(super) fn visit(&mut self, place: Place, shared: &mut Shared) {
        match place {
            Place::Play => self.show(Page::Play, shared),
            Place::Learn if self.page.place() != place && self.exercise.is_open => {
                self.turn_to(Page::Exercise)
            }
            // Its lines would be help in a rated game.
            Place::Learn
                if self.page.place() != place && self.trainer.is_open && !self.play.is_at_stake() =>
            {
                self.turn_to(Page::Trainer)
            }
            Place::Learn => self.show(Page::Learn, shared),
            Place::Games => self.show(Page::Games, shared),
            Place::Analyse if self.page.place() == place => {}
            Place::Analyse if self.home == Page::Openings => self.turn_to(Page::Openings),
            Place::Analyse => {
                self.update_review(shared);
                self.turn_to(Page::Review);
            }
        }
    }

    /// If Review follows the game in play, and that has gone on.
    fn update_review(&mut self, shared: &mut Shared) {
        if !self.review_has_own_game && self.review.open().revision() != self.play.open().revision() {
            self.give_to_review(self.play.open().clone(), shared);
        }
    }

    /// To the game in play, with the Lab still open if it was studying that.
    fn return_to_play(&mut self) {
        let may_study = self.game_page() == Page::Play && !self.play.is_at_stake();
        self.turn_to(if may_study { self.home } else { Page::Play });
    }

    pub(super) fn start(&mut self, terms: Terms, cx: &mut Context) {
        self.play.start(&terms, cx);
        self.exercise.is_open &= !matches!(self.exercise.item, Item::Finished(_));
        self.return_to_play();
        if cx.shared.terms != terms {
            cx.shared.terms = terms;
            cx.effects.push(Effect::SaveTerms);
        }
    }

    pub(super) fn draw_tree(&mut self, cx: &mut Context) {
        let trial =
            Trial { depth: self.tree.0.as_ref().map_or(2, |walk| walk.trial.depth), ..self.lab.chosen };
        match TreeWalk::new(self.game().game.position(), trial, self.lab.weights) {
            Some(walk) => {
                self.tree = TreePage(Some(walk));
                self.turn_to(Page::Tree);
            }
            None => cx.notify(Notice::info(message!("tree-too-late"))),
        }
    }

    pub(super) fn tree_walk(&mut self) -> Option<&mut TreeWalk> {
        match (self.page, &mut self.exercise.item) {
            (Page::Tree, _) => self.tree.0.as_mut(),
            (Page::Exercise, Item::Watch(_, walk)) => Some(walk),
            _ => None,
        }
    }

    pub(super) fn study(&mut self, programme: Programme, shared: &mut Shared) {
        if programme == Programme::Lines {
            self.trainer.practise_due(shared);
            return self.turn_to(Page::Trainer);
        }
        self.exercise.begin(programme, shared);
        self.turn_to(Page::Exercise);
    }

    pub(super) fn play_on(&mut self, open: OpenGame) {
        self.play.take(open);
        self.play.play_from_here();
        self.turn_to(Page::Play);
    }

    /// What is done to a stored game is also done to it on a board, or that would be kept over it.
    pub(super) fn manage_games(&mut self, command: GamesCommand, cx: &mut Context) {
        match command {
            GamesCommand::Delete(id) if self.play.open().id() == Some(id) && self.play.is_committed() => {
                return cx.notify(Notice::info(message!("games-still-rated")));
            }
            GamesCommand::Delete(id) => {
                if self.play.open().id() == Some(id) {
                    self.play.clear(cx);
                }
                if self.review.open().id() == Some(id) {
                    (self.review, self.review_has_own_game) = (Review::new(self.play.open().clone()), false);
                    self.home = Page::Play;
                }
            }
            GamesCommand::Claim(id, side) if self.play.open().id() == Some(id) => self.play.claim(side),
            _ => {}
        }
        self.games.apply(command, cx);
    }

    pub(super) fn follow(&mut self, handover: Handover, cx: &mut Context) {
        match handover {
            Handover::Back => self.turn_to(self.home),
            Handover::Show(page) => self.show(page, cx.shared),
            // Nothing takes the place of a rated game unasked.
            Handover::Open(open) | Handover::Play(open) | Handover::Review(open)
                if self.play.is_committed() && open.id() == self.play.open().id() =>
            {
                self.turn_to(Page::Play)
            }
            Handover::Open(open) if self.game_page() == Page::Openings => {
                self.explorer.take(&open);
                self.turn_to(self.home);
            }
            Handover::Open(open) if self.play.is_committed() => self.follow(Handover::Review(open), cx),
            Handover::Play(open) if self.play.is_committed() => {
                let command = Command::PlayOn(Box::new(open));
                cx.shared.confirmation = Some(Confirmation { cost: Cost::Forfeit, command });
            }
            Handover::Open(open) if self.game_page() == Page::Review => {
                self.give_to_review(open, cx.shared);
                self.turn_to(self.home);
            }
            Handover::Open(open) => {
                self.play.take(open);
                self.return_to_play();
            }
            Handover::Play(open) => self.play_on(open),
            Handover::Review(open) => {
                self.give_to_review(open, cx.shared);
                self.turn_to(Page::Review);
            }
            Handover::ToReview(input) => {
                self.show(Page::Review, cx.shared);
                self.input(input, cx);
            }
        }
    }

    /// A game is never open twice: if it is the one in play, Review follows that.
    fn give_to_review(&mut self, open: OpenGame, shared: &mut Shared) {
        self.review_has_own_game = open.id() != self.play.open().id();
        if self.review_has_own_game {
            return self.review.take(open, shared);
        }
        let mut in_play = self.play.open().clone();
        if open.game.cursor() != open.main {
            in_play.game.go_to(in_play.game.twin_of(&open.game, open.game.cursor()));
        }
        self.review.take(in_play, shared);
    }

    /// Lets the game in play know what analysis has done to it.
    pub(super) fn reconcile(&mut self) {
        let (in_play, reviewed) = (self.play.open(), self.review.open());
        if reviewed.id() == in_play.id() && !self.review.is_fetching() {
            self.review_has_own_game = false;
            if self.presence(Page::Review) != Presence::Hidden && reviewed.revision() != in_play.revision() {
                self.play.catch_up_with(self.review.open());
            }
        }
        if self.presence(Page::Play) == Presence::Beneath {
            self.play.note_analysis();
        }
    }

    pub fn whereabouts(&self) -> Whereabouts {
        let is_reviewing = self.review_has_own_game || self.page == Page::Review;
        let review = self.review.bookmark().filter(|_| is_reviewing);
        Whereabouts { page: self.page, review, programme: self.exercise.bookmark() }
    }

    pub(super) fn return_to(
        &mut self,
        Whereabouts { page, review, programme }: Whereabouts,
        shared: &mut Shared,
    ) {
        if let Some(programme) = programme {
            self.study(programme, shared);
        }
        self.show(if page == Page::SetUp { Page::Play } else { page }, shared);
        if let Some(bookmark) = review {
            self.review.return_to(bookmark);
            self.review_has_own_game = self.review.is_fetching();
        }
    }
}
