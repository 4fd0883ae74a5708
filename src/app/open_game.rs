//! A game that an activity has on its board.

use super::notice::Notice;
use crate::board::{ByColor, Color, Square};
use crate::format::one_line;
use crate::format::save::Save;
use crate::game::{Game, GameId, Help, NodeId, Origin};
use crate::player::{Level, PlayerSpec, Seat};
use crate::store::{is_automatic_name, is_worth_keeping, name_players, own_side};
use crate::words::{Message, Phrase, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenGame {
    pub game: Game,
    /// The end of the game proper. Other lines are its variations.
    pub main: NodeId,
    pub seats: ByColor<Seat>,
    /// Counts the changes other than new moves, such as to a comment.
    pub(super) edits: u32,
}

/// Differs whenever there is something new to keep. Browsing leaves it as it is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Revision {
    id: Option<GameId>,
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
    /// The game proper is the current line, but for analysis that goes on from the last move that was played.
    pub(super) fn new(game: Game, seats: ByColor<Seat>) -> OpenGame {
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
    pub(super) fn seated(game: Game, players: &ByColor<String>, mut report: impl FnMut(Notice)) -> OpenGame {
        let seats = ByColor::from_fn(|side| {
            players[side].parse().unwrap_or_else(|_| {
                report(Notice::error(message!("seat-unknown", side, player = one_line(&players[side]))));
                Seat::Human
            })
        });
        OpenGame::new(game, seats)
    }

    /// The store keeps a game with its cursor at the end of the game proper.
    pub(super) fn from_store(save: Save, report: impl FnMut(Notice)) -> OpenGame {
        OpenGame { main: save.game.cursor(), ..OpenGame::seated(save.game, &save.players, report) }
    }

    pub fn for_store(&self) -> Save {
        let mut at_end = self.clone();
        at_end.game.go_to(self.main);
        at_end.to_save()
    }

    pub fn to_save(&self) -> Save {
        let (mut game, players) = (self.game.clone(), self.players());
        name_players(&mut game, &players);
        Save { game, players }
    }

    /// The seats as a save records them.
    pub(super) fn players(&self) -> ByColor<String> {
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

    /// Only help that can still change the outcome of a game played here counts.
    pub(super) fn note_help(&mut self, help: Help) {
        if self.was_played_here() && self.game.result_at(self.main).is_none() {
            self.game.conditions_mut().help.insert(help);
        }
    }

    /// Makes another line the game proper. That changes the outcome, so the help counts even after the end.
    pub(super) fn move_main(&mut self, end: NodeId, help: Help) {
        if std::mem::replace(&mut self.main, end) != end && self.was_played_here() {
            self.game.conditions_mut().help.insert(help);
        }
    }

    /// A look at the usual start helps nobody.
    pub(super) fn note_analysis(&mut self) {
        if is_worth_keeping(&self.game) {
            self.note_help(Help::Analysis);
        }
    }

    /// Whether a player has chosen a move yet.
    pub(super) fn is_under_way(&self) -> bool {
        self.game.move_number(self.main) > self.game.conditions().given_moves
    }

    pub fn is_human(&self, side: Color) -> bool {
        self.seats[side] == Seat::Human
    }

    pub(super) fn has_computer(&self) -> bool {
        Color::BOTH.into_iter().any(|side| !self.is_human(side))
    }

    /// The human of a game against the computer.
    pub(super) fn sole_human(&self) -> Option<Color> {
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
        } else if !is_automatic_name(name) {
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

    /// The disc placed last, which a resignation leaves as it was.
    pub(super) fn last_move(&self) -> Option<Square> {
        self.game.ancestry(self.game.cursor()).take(2).find_map(|node| self.game.square(node))
    }

    pub(super) fn describe_last_move(&self) -> Option<Message> {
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

impl Seat {
    pub(crate) fn with_rating(&self) -> Message {
        self.rating().map_or(self.phrase(), |rating| message!("seat-with-rating", seat = self, rating))
    }
}

impl Phrase for Seat {
    fn phrase(&self) -> Message {
        if let Seat::Outside(name) = self {
            return message!("verbatim", text = one_line(name).chars().take(60).collect::<String>());
        }
        if let Seat::Computer(spec @ PlayerSpec { level: Level::Rival, .. }) = self {
            return message!("seat", seat = spec.character_name());
        }
        if matches!(self, Seat::Computer(PlayerSpec { classic: Some(_), .. })) {
            return message!("seat-own-weights");
        }
        match self.to_string().split_once(',') {
            Some((seat, options)) => {
                message!("seat-with-options", seat, options = options.replace(',', ", "))
            }
            None => message!("seat", seat = self.to_string()),
        }
    }
}
