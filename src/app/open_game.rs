//! A game that a page has on its board.

use super::notice::Notice;
use crate::board::{ByColor, Color, Square};
use crate::format::one_line;
use crate::format::save::Save;
use crate::game::{Controller, Game, GameId, Help, NodeId, Origin, Turn};
use crate::library::{
    Players, add_automatic_names, is_worth_keeping, merge, own_side, remove_automatic_names,
};
use crate::player::{RatedGame, Seat};
use crate::words::{Message, Phrase, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenGame {
    pub game: Game,
    /// The end of the game proper. Other lines are its variations.
    pub main: NodeId,
    pub seats: ByColor<Seat>,
    /// Counts the changes other than new moves, such as to a comment.
    pub(crate) edits: u32,
}

/// Differs whenever there is something new to keep. Browsing leaves it as it is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Revision {
    pub(crate) id: Option<GameId>,
    nodes: usize,
    main: NodeId,
    seats: ByColor<Seat>,
    kinds_of_help: usize,
    edits: u32,
}

/// What a side's player is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayerName {
    You,
    Named(String),
    Side(Color),
    Computer(Seat),
}

impl OpenGame {
    /// The current line becomes the game proper, without any analysis that goes on from its last played move.
    pub fn new(game: Game, seats: ByColor<Seat>) -> OpenGame {
        let last_played =
            game.line().filter(|&node| game.turn(node).is_some_and(|turn| turn.controllers.is_some())).last();
        OpenGame {
            main: last_played.map_or(game.end(), |node| node.max(game.cursor())),
            game,
            seats,
            edits: 0,
        }
    }

    /// Seats the players that a save names. One that cannot play here is reported, and a person takes over.
    pub fn seated(mut game: Game, players: &ByColor<String>, mut report: impl FnMut(Notice)) -> OpenGame {
        remove_automatic_names(&mut game, players);
        let seats = ByColor::from_fn(|side| {
            players[side].parse().unwrap_or_else(|_| {
                report(Notice::error(message!("seat-unknown", side, player = one_line(&players[side]))));
                Seat::Human
            })
        });
        OpenGame::new(game, seats)
    }

    /// The store keeps a game with its cursor at the end of the game proper.
    pub fn from_store(save: Save, report: impl FnMut(Notice)) -> OpenGame {
        OpenGame { main: save.game.cursor(), ..OpenGame::seated(save.game, &save.players, report) }
    }

    /// Gives a game from elsewhere the notes and variations that it had when it was last open.
    pub(super) fn add_notes_of(&mut self, stored: &Game) {
        let Some(mut game) = merge(stored, &self.for_store().game).filter(|_| !self.was_played_here()) else {
            return;
        };
        for node in [self.game.end(), self.game.cursor()] {
            game.go_to(game.twin_of(&self.game, node));
        }
        if game != self.game {
            self.replace_tree(game);
        }
    }

    /// Puts another state of the same game in its place. Its nodes may have other numbers.
    pub fn replace_tree(&mut self, game: Game) {
        self.main = game.twin_of(&self.game, self.main);
        self.game = game;
        self.edits += 1;
    }

    pub fn for_store(&self) -> Save {
        let mut at_end = self.clone();
        at_end.game.go_to(self.main);
        at_end.to_save()
    }

    pub fn to_save(&self) -> Save {
        let (mut game, players) = (self.game.clone(), self.players());
        add_automatic_names(&mut game, &players);
        Save { game, players }
    }

    /// The seats as a save records them.
    pub fn players(&self) -> ByColor<String> {
        ByColor::from_fn(|side| self.seats[side].to_string())
    }

    pub fn id(&self) -> Option<GameId> {
        self.game.identity().map(|identity| identity.id)
    }

    pub fn revision(&self) -> Revision {
        Revision {
            id: self.id(),
            nodes: self.game.nodes().len(),
            main: self.main,
            seats: self.seats.clone(),
            kinds_of_help: self.game.conditions().help.len(),
            edits: self.edits,
        }
    }

    pub fn was_played_here(&self) -> bool {
        self.game.identity().is_some_and(|identity| identity.origin == Origin::Played)
    }

    /// Whether it is a rated game that is not decided yet.
    pub fn is_at_stake(&self) -> bool {
        self.game.conditions().rated().is_some_and(|stake| stake.outcome.is_none())
    }

    /// Whether leaving would lose a rated game. Until the user has moved, leaving costs nothing.
    pub fn is_committed(&self) -> bool {
        self.is_at_stake() && RatedGame::of(&self.game).is_some()
    }

    /// Who holds each side now.
    pub fn controllers(&self) -> ByColor<Controller> {
        ByColor::from_fn(|side| self.seats[side].to_string().as_str().into())
    }

    /// Only help that can still change the outcome of a game played here counts.
    pub fn note_help(&mut self, help: Help) {
        if self.was_played_here() && self.game.result_at(self.main).is_none() {
            self.game.conditions_mut().help.insert(help);
        }
    }

    /// Makes another line the game proper. That changes the outcome, so the help counts even after the end.
    pub fn move_main(&mut self, end: NodeId, help: Help) {
        if std::mem::replace(&mut self.main, end) != end && self.was_played_here() {
            self.game.conditions_mut().help.insert(help);
        }
    }

    /// Makes the current line the game proper. Its moves that nobody has played were entered by a person, so a game
    /// in which no computer has moved becomes one between people.
    pub fn adopt_line(&mut self) {
        self.move_main(self.game.end(), Help::Analysis);
        if !self.was_played_here() {
            return;
        }
        let is_entered =
            |&node: &NodeId| self.game.chosen_placement(node).is_some() && self.game.turn(node).is_none();
        for node in self.game.line().filter(is_entered).collect::<Vec<_>>() {
            self.game.record_turn(
                node,
                Turn { time: None, controllers: Some(ByColor::from_fn(|_| Controller::Person)) },
            );
        }
        if !Players::of(&self.game, &ByColor::from_fn(|_| Seat::Human.to_string())).has_computer() {
            self.seats = ByColor::from_fn(|_| Seat::Human);
            self.game.conditions_mut().stake.take_if(|stake| stake.outcome.is_none());
        }
    }

    /// Notes that the engine's view has been shown. A look at the usual start is no help.
    pub fn note_analysis(&mut self) {
        if is_worth_keeping(&self.game) {
            self.note_help(Help::Analysis);
        }
    }

    /// Whether a player has chosen a move yet.
    pub fn is_under_way(&self) -> bool {
        self.game.move_number(self.main) > self.game.conditions().given_moves
    }

    pub fn is_human(&self, side: Color) -> bool {
        self.seats[side] == Seat::Human
    }

    pub fn has_computer(&self) -> bool {
        Color::BOTH.into_iter().any(|side| !self.is_human(side))
    }

    /// The human of a game against the computer.
    pub fn sole_human(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&side| self.is_human(side) && !self.is_human(!side))
    }

    /// The side whose result is the user's, whoever has the seats now.
    pub fn own_side(&self) -> Option<Color> {
        own_side(&self.game, &self.players())
    }

    pub fn player_name(&self, side: Color) -> PlayerName {
        let name = &self.game.info().names[side];
        if !self.is_human(side) {
            PlayerName::Computer(self.seats[side].clone())
        } else if !name.is_empty() {
            PlayerName::Named(one_line(name).chars().take(60).collect())
        } else if self.has_computer() {
            PlayerName::You
        } else {
            PlayerName::Side(side)
        }
    }

    /// The game proper, from the start.
    pub fn main_line(&self) -> Vec<NodeId> {
        let mut line: Vec<_> = self.game.ancestry(self.main).collect();
        line.reverse();
        line
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.game.ancestry(self.main).any(|main| main == node)
    }

    /// The disc that was placed last, even if a resignation has followed it.
    pub fn last_move(&self) -> Option<Square> {
        self.game.ancestry(self.game.cursor()).take(2).find_map(|node| self.game.square(node))
    }

    pub fn describe_last_move(&self) -> Option<Message> {
        let (before, square) = self.game.placement(self.game.cursor())?;
        Some(message!(
            "spoken-move",
            side = before.side_to_move(),
            square,
            flips = before.flips(square).len()
        ))
    }
}

impl Phrase for PlayerName {
    fn phrase(&self) -> Message {
        match self {
            PlayerName::You => message!("player-you"),
            PlayerName::Named(text) => message!("verbatim", text),
            PlayerName::Side(side) => side.phrase(),
            PlayerName::Computer(seat) => seat.phrase(),
        }
    }
}
