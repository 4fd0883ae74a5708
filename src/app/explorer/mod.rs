//! The opening explorer. It begins with the line that was on the board, and what is tried here changes no game.

use super::activity::{Activity, Context, Handover, Input, Presence, Shared};
use super::archive::{self, ArchiveTask, Exploration};
use super::board_view::{BoardView, GHOSTS};
use super::navigation::Go;
use super::open_game::{OpenGame, Revision};
use super::task::{Reply, Task};
use crate::board::Square;
use crate::game::{Game, NodeId};
use crate::openings::{Book, game_of};
use crate::review::PlainScore;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ExplorerCommand {
    /// Shows the position after these moves from the usual start.
    SetLine(Vec<Square>),
    /// Opens a game of the list in Review.
    Choose(usize),
}

pub(crate) struct Explorer {
    open: OpenGame,
    /// The game and the move that it last took its line from.
    followed: Option<(Revision, NodeId)>,
    /// It stays on the screen until a newer one has come.
    pub found: Option<Exploration>,
    answered: Option<Task>,
    choice: Option<ArchiveTask>,
}

impl Explorer {
    pub(super) fn new(open: &OpenGame) -> Explorer {
        let open = OpenGame::new(Game::default(), open.seats.clone());
        Explorer { open, followed: None, found: None, answered: None, choice: None }
    }

    /// Takes the line of another board, unless that is as it was last time.
    pub(super) fn follow(&mut self, other: &OpenGame) {
        let source = (other.revision(), other.game.cursor());
        if self.followed.replace(source.clone()) != Some(source) {
            self.take(other);
        }
    }

    /// At a game's end there is nothing to explore, so it goes back to where that left the book.
    pub(super) fn take(&mut self, other: &OpenGame) {
        let mut game = Game::new(other.game.start());
        let _ = other.game.moves().try_for_each(|square| game.play(square));
        let in_book =
            game.ancestry(game.cursor()).find(|&node| Book::shipped().contains(game.position_at(node)));
        let same_move = game.node(other.game.move_number(other.game.cursor()));
        let start = in_book.filter(|_| other.game.result().is_some()).or(same_move);
        game.go_to(start.unwrap_or(NodeId::ROOT));
        self.open = OpenGame::new(game, other.seats.clone());
    }

    pub(super) fn apply(&mut self, command: ExplorerCommand) {
        match command {
            ExplorerCommand::SetLine(moves) => {
                self.open = OpenGame::new(game_of(moves), self.open.seats.clone());
            }
            ExplorerCommand::Choose(line) => {
                let found = self.found.as_ref().and_then(|found| found.matches.as_ref().ok());
                self.choice =
                    found.and_then(|it| Some(ArchiveTask::Fetch(it.catalogue.clone(), *it.games.get(line)?)));
            }
        }
    }

    pub fn open(&self) -> &OpenGame {
        &self.open
    }

    /// The moves up to the position that is shown.
    pub fn line(&self) -> Vec<Square> {
        self.open.game.so_far().moves().collect()
    }

    pub fn can_go(&self, go: Go) -> bool {
        go.target(&self.open.game).is_some()
    }

    pub(super) fn is_fetching(&self) -> bool {
        self.choice.is_some()
    }
}

impl Activity for Explorer {
    fn input(&mut self, input: Input, cx: &mut Context) {
        let game = &mut self.open.game;
        match input {
            Input::Click(square) if game.result().is_none() => {
                game.play(square).unwrap_or_else(|refusal| cx.notify(refusal.into()))
            }
            Input::Go(go) => go.target(game).into_iter().for_each(|node| game.go_to(node)),
            Input::PlayFromHere if game.result().is_none() => {
                let mut game = game.so_far();
                game.conditions_mut().given_moves = game.move_number(game.cursor());
                let open = cx.shared.begin(game, self.open.seats.clone(), cx.now);
                cx.hand_over(Handover::Play(open));
            }
            _ => {}
        }
        // What is saved or copied from here is the line that is being looked at.
        self.open.main = self.open.game.end();
    }

    fn leave(&mut self) {
        self.choice = None;
    }

    fn jobs(&self, presence: Presence, shared: &Shared) -> Vec<Task> {
        let (filter, revision) = (shared.filter.filter(), shared.store_revision);
        let explore = ArchiveTask::Explore { position: self.open.game.position(), filter, revision };
        let task = Task::Archive(self.choice.clone().unwrap_or(explore));
        Vec::from_iter((presence == Presence::Front && self.answered.as_ref() != Some(&task)).then_some(task))
    }

    fn receive(&mut self, task: Task, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Explored(found) => (self.found, self.answered) = (Some(*found), Some(task)),
            Reply::Game(save) => archive::review(*save, Some(self.open.game.position()), cx),
            _ => self.choice = None,
        }
    }

    fn game(&self) -> Option<&OpenGame> {
        Some(&self.open)
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        Some(BoardView::of_game(&self.open, true))
    }

    /// The book's scores, or else its line for the move under the pointer.
    fn overlay(&self, view: &mut BoardView, pointed: Option<Square>, _: &Shared) {
        let moves = Book::shipped().moves(view.position);
        let followed = moves.iter().find(|it| Some(it.square) == pointed);
        if let Some(&first) = followed {
            view.show_line(Book::shipped().line(view.position, first).0.into_iter().take(GHOSTS));
        }
        let shown = moves.iter().filter(|it| followed.is_none_or(|followed| followed == *it));
        view.scores = shown.map(|it| (it.square, PlainScore { score: it.score, exact: false })).collect();
        view.best_score = moves.first().map(|best| best.score);
    }

    fn announcement(&self, _: &Shared) -> Option<Message> {
        self.open.describe_last_move()
    }
}
