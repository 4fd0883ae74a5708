//! What the shell asks of an activity, and what an activity can ask of the shell.

use std::time::Duration;

use jiff::ZonedDateTime;
use rand::prelude::*;

use super::archive::FilterForm;
use super::board_view::BoardView;
use super::career::Career;
use super::confirmation::Confirmation;
use super::effect::Effect;
use super::navigation::Go;
use super::notice::{Notice, Notices};
use super::open_game::OpenGame;
use super::outside::OutsideEngines;
use super::page::Page;
use super::play::Terms;
use super::settings::Settings;
use super::task::{Question, Reply, Task};
use crate::board::{ByColor, Square};
use crate::game::{Game, GameId, Identity, Origin};
use crate::player::{RatingHistory, Seat};
use crate::review::{Concept, Judgement, Verdicts};
use crate::tutor::{Day, Progress};
use crate::words::Message;

/// One thing that a player can be doing. It has a state of its own, knows no other activity, and answers three
/// questions: what input does, which jobs it wants, and what to draw.
pub(super) trait Activity {
    fn input(&mut self, input: Input, cx: &mut Context);

    /// Called when the player goes elsewhere.
    fn leave(&mut self) {}

    /// The activity whose board this one looks at, if it has none of its own.
    fn beneath(&self) -> Option<Page> {
        None
    }

    /// Input that it does not claim goes to the activity beneath.
    fn claims(&self, _: Input) -> bool {
        true
    }

    /// The work that it could use now, most urgent first.
    fn jobs(&self, _: Presence, _: &Shared) -> Vec<Task> {
        Vec::new()
    }

    /// Only replies to jobs that it still wants arrive. The shell has reported a failure already.
    fn receive(&mut self, _: Task, _: Reply, _: &mut Context) {}

    fn game(&self) -> Option<&OpenGame> {
        None
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        None
    }

    /// Adds to the board while this activity is in front. `pointed` is under the pointer or the keyboard's cursor.
    fn overlay(&self, _: &mut BoardView, _pointed: Option<Square>, _: &Shared) {}

    /// What a screen reader says whenever it changes.
    fn announcement(&self, _: &Shared) -> Option<Message> {
        None
    }

    /// Whether an [`Input::Tick`] is due once the board has rested.
    fn awaits_tick(&self) -> bool {
        false
    }
}

/// What the keys and the board mean anywhere. Each activity makes of it what it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Click(Square),
    Go(Go),
    Hint,
    Swap,
    /// The computer moves now, or goes on after a pause.
    MoveNow,
    PlayFromHere,
    /// Backs out of the innermost thing that is going on.
    Cancel,
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Front,
    Beneath,
    Hidden,
}

/// How an activity sends the player on.
pub(super) enum Handover {
    /// To the page that the errand began on.
    Back,
    Show(Page),
    /// The game is opened there.
    Open(OpenGame),
    /// It goes on from its cursor.
    Play(OpenGame),
    Review(OpenGame),
    /// To the review of the board that is shown, which then takes the input.
    ToReview(Input),
}

/// The moment of a command.
#[derive(Clone, Debug, Default)]
pub(crate) struct Now {
    /// Since the program started. Unlike the wall clock, it never jumps.
    pub elapsed: Duration,
    pub wall: ZonedDateTime,
}

/// What belongs to no one activity.
pub(crate) struct Shared {
    pub settings: Settings,
    pub engines: OutsideEngines,
    pub verdicts: Verdicts,
    pub filter: FilterForm,
    /// The last answers to New game.
    pub terms: Terms,
    pub progress: Progress,
    /// What the user's latest games lose most discs to, once they have been reviewed.
    pub habits: Vec<Concept>,
    /// That of the last command.
    pub today: Day,
    pub(super) career: Career,
    pub(super) confirmation: Option<Confirmation>,
    pub(super) store_has_games: bool,
    /// Counts the times that the store's games may have changed.
    pub(super) store_revision: u64,
    /// Apart from the players' seed, which two windows may share.
    pub(super) chance: StdRng,
}

impl Shared {
    pub(super) fn new(settings: Settings, entropy: u64) -> Shared {
        let chance = StdRng::seed_from_u64(entropy);
        Shared {
            settings,
            engines: OutsideEngines::default(),
            verdicts: Verdicts::default(),
            filter: FilterForm::default(),
            terms: Terms::default(),
            progress: Progress::default(),
            habits: Vec::new(),
            today: Day::default(),
            career: Career::default(),
            confirmation: None,
            store_has_games: false,
            store_revision: 0,
            chance,
        }
    }

    pub fn ratings(&self) -> &RatingHistory {
        &self.career.ratings
    }

    pub(super) fn new_identity(&mut self, now: &Now) -> Identity {
        Identity { id: GameId(self.chance.random()), added: now.wall.timestamp(), origin: Origin::Played }
    }

    /// For the move that is due at a game's cursor.
    pub(super) fn question(&self, name: &str, game: &Game) -> Box<Question> {
        Box::new(Question {
            name: name.to_owned(),
            engine: self.engines.named(name).cloned(),
            game: game.so_far(),
        })
    }

    /// Makes a game one that is played here, from now.
    pub(super) fn begin(&mut self, mut game: Game, seats: ByColor<Seat>, now: &Now) -> OpenGame {
        game.set_identity(self.new_identity(now));
        game.info_mut().date = now.wall.date().to_string();
        OpenGame::new(game, seats)
    }
}

/// What an activity may change besides itself.
pub(super) struct Context<'a> {
    pub shared: &'a mut Shared,
    pub now: &'a Now,
    pub notices: &'a mut Notices,
    pub effects: Vec<Effect>,
    pub handover: Option<Handover>,
}

impl Context<'_> {
    pub fn notify(&mut self, notice: Notice) {
        self.notices.add(notice);
    }

    pub fn configure(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.shared.settings, settings) != settings {
            self.effects.push(Effect::SaveSettings);
        }
    }

    pub fn hand_over(&mut self, handover: Handover) {
        self.handover = Some(handover);
    }

    /// Keeps a new judgement, for every activity and for later runs.
    pub fn keep_verdict(&mut self, judgement: Box<Judgement>, table: bool) {
        self.shared.verdicts.insert((*judgement).clone());
        self.effects.push(Effect::KeepVerdict { judgement, table });
    }
}
