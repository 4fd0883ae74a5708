//! Playing: moves, seats, hints, the coach, and starting or opening games.

use std::sync::Arc;

use super::{App, Effect, Lane, Library, Notice, Opening, Tab};
use crate::board::{ByColor, Color, Position, Square};
use crate::game::{Game, PlayError};
use crate::lab::openings;
use crate::player::{PlayerSpec, Seat};
use crate::review::{Judgement, Mark};

pub(super) struct Hint {
    pub position: Position,
    /// `None` while it is being looked for.
    pub square: Option<Square>,
}

impl App {
    /// The computer player that should be thinking now.
    pub(super) fn computer_to_move(&self) -> Option<&PlayerSpec> {
        let coach_holds = self.coached.is_some_and(|node| self.verdicts.of(&self.game, node).is_none())
            || self.coach_offer().is_some();
        let waits = self.paused
            || coach_holds
            || self.tab == Tab::Review
            || self.editor.is_some()
            || self.game.result().is_some();
        match &self.seats[self.game.position().side_to_move()] {
            Seat::Computer(spec) if !waits => Some(spec),
            _ => None,
        }
    }

    /// Whether a click on the board makes a move. While the computer is paused, a player may move for it.
    pub(super) fn accepts_moves(&self) -> bool {
        self.game.result().is_none()
            && (self.tab == Tab::Review || self.paused || self.is_human(self.game.position().side_to_move()))
    }

    pub(super) fn is_human(&self, side: Color) -> bool {
        self.seats[side] == Seat::Human
    }

    /// The human of a game against the computer.
    pub(super) fn sole_human(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&side| self.is_human(side) && !self.is_human(!side))
    }

    /// The blunder that the coach offers to take back.
    pub fn coach_offer(&self) -> Option<&Judgement> {
        self.verdicts.of(&self.game, self.coached?).filter(|judgement| judgement.mark == Some(Mark::Blunder))
    }

    /// A person's move.
    pub(super) fn place(&mut self, square: Square) {
        if self.accepts_moves() {
            let before = self.game.cursor();
            self.demonstration = None;
            self.play(square);
            if self.tab != Tab::Review && self.game.cursor() != before {
                self.coached = Some(self.game.cursor());
            }
        }
    }

    /// Anyone's move. Outside a review, the line that it is on becomes the game.
    pub(super) fn play(&mut self, square: Square) {
        let played = self.game.play(square);
        self.after_step(played);
    }

    fn after_step(&mut self, step: Result<(), PlayError>) {
        match step {
            Ok(()) if self.tab == Tab::Review => {}
            Ok(()) => (self.main, self.paused) = (self.game.end(), false),
            Err(PlayError::TooLarge) => {
                (self.notice, self.paused) = (Some(Notice::error(PlayError::TooLarge)), true)
            }
            Err(cause) => self.notice = Some(Notice::info(format_args!("{cause}."))),
        }
    }

    /// Who would resign: the human against a computer, or else the human to move.
    pub fn resigner(&self) -> Option<Color> {
        let side = self.sole_human().unwrap_or(self.game.position().side_to_move());
        (self.is_human(side)
            && self.game.result().is_none()
            && self.tab != Tab::Review
            && self.editor.is_none())
        .then_some(side)
    }

    pub(super) fn resign(&mut self) {
        if let Some(side) = self.resigner() {
            let resigned = self.game.resign(side);
            self.hint = None;
            self.after_step(resigned);
        }
    }

    pub(super) fn play_from_here(&mut self) {
        (self.paused, self.main, self.demonstration, self.retry) = (false, self.game.end(), None, None);
        if self.tab == Tab::Review {
            self.tab = Tab::Play;
        }
    }

    pub(super) fn move_now(&mut self) {
        if self.hint.as_ref().is_some_and(|hint| hint.square.is_none()) {
            self.effects.push(Effect::Stop(Lane::Advice));
        }
        if self.computer_to_move().is_some() {
            self.effects.push(Effect::Hurry);
        } else if self.tab != Tab::Review && self.editor.is_none() {
            (self.paused, self.coached) = (false, None);
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.hint.is_none() && self.game.result().is_none() && self.editor.is_none() {
            self.hint = Some(Hint { position: self.game.position(), square: None });
        }
    }

    pub(super) fn change_seats(&mut self, change: impl FnOnce(&mut ByColor<Seat>)) {
        change(&mut self.seats);
        // In the middle of a line the player is still looking back, and a computer would branch off unasked.
        self.paused &= self.game.cursor() != self.game.end();
    }

    pub(super) fn new_game(&mut self, seats: ByColor<Seat>, opening: Opening) {
        let game = match opening {
            Opening::Standard => None,
            Opening::RandomBalanced => openings::balanced(self.seed.wrapping_add(self.serial)).next(),
        };
        self.replace_game(game.unwrap_or_default(), seats);
        if self.tab == Tab::Review {
            self.tab = Tab::Play;
        }
    }

    pub(super) fn open(&mut self, library: Arc<Library>) {
        if library.document.game_count() == 1 {
            self.load(&library, 0);
        } else {
            self.library = Some(library);
            self.effects.push(Effect::ListGames);
        }
    }

    pub(super) fn open_listed(&mut self, index: usize) {
        if let Some(library) = self.library.clone() {
            self.load(&library, index);
        }
    }

    /// A game from elsewhere was played by two people, and waits for either.
    fn load(&mut self, library: &Library, index: usize) {
        let game: Game = match library.document.game(index) {
            Ok(game) => game,
            Err(cause) => {
                return self.notice = Some(Notice::error(format_args!("{}: {cause}", library.name)));
            }
        };
        let seats = ByColor::from_fn(|side| {
            if let Some(named) = &library.seats[side] {
                return named.clone();
            }
            let saved = library.document.players().map_or(Ok(Seat::Human), |players| players[side].parse());
            saved.unwrap_or_else(|cause| {
                self.notice =
                    Some(Notice::error(format_args!("{side} is now played by you, because {cause}.")));
                Seat::Human
            })
        });
        self.replace_game(game, seats);
    }
}
