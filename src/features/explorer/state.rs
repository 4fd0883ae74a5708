//! The line that is being explored. It begins as the line that was on the board, and changing it changes no game.

use super::jobs::{Exploration, Explore};
use crate::app::{
    Arrival, BoardView, Command, Context, Feature, FeatureCommand, GHOSTS, Input, JobResult, Jobs, OpenGame,
    Page, Revision, Shared,
};
use crate::board::{Position, Square};
use crate::features::common::imported_game::FetchImportedGame;
use crate::features::common::live_scores::want_scores;
use crate::features::links::{ExplorerRequest, PlayRequest};
use crate::game::{Game, NodeId};
use crate::library::Matches;
use crate::openings::{Book, game_of};
use crate::review::{PlainScore, Survey};
use crate::words::Message;

/// Opens the game in this row of the list in Review.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ChooseGame(pub usize);

impl FeatureCommand for ChooseGame {}

#[derive(Default)]
pub(crate) struct Explorer {
    /// The game and the move that the line was last taken from.
    source: Option<(Revision, NodeId)>,
    /// It stays on the screen until a newer one has come.
    pub found: Option<Exploration>,
    answered: Option<Explore>,
    choice: Option<FetchImportedGame>,
}

/// Copies a game's line. At a game's end there is nothing to explore, so it goes back to where that left the book.
fn line_of(other: &OpenGame) -> OpenGame {
    let mut game = Game::new(other.game.start());
    let _ = other.game.moves().try_for_each(|square| game.play(square));
    let in_book = game.ancestry(game.cursor()).find(|&node| Book::shipped().contains(game.position_at(node)));
    let same_move = game.node(other.game.move_number(other.game.cursor()));
    let start = in_book.filter(|_| other.game.result().is_some()).or(same_move);
    game.go_to(start.unwrap_or(NodeId::ROOT));
    OpenGame::new(game, other.seats.clone())
}

/// The engine's scores, in a position that the book lacks.
pub(super) fn engine_scores(position: Position, shared: &Shared) -> Option<&Survey> {
    shared.analysis.surveys.get(&position).filter(|_| !Book::shipped().contains(position))
}

impl Explorer {
    pub(super) fn request(&mut self, request: ExplorerRequest, cx: &mut Context) {
        if !self.enter(Arrival::WithGame, cx) {
            return;
        }
        let open = match request {
            ExplorerRequest::Open(other) => line_of(&other),
            ExplorerRequest::ShowLine(moves) => OpenGame::new(game_of(moves), cx.shared.game().seats.clone()),
        };
        cx.shared.games.open(Page::OPENINGS, open);
        cx.send(Command::Return(Page::OPENINGS));
    }

    pub(super) fn choose(&mut self, ChooseGame(row): ChooseGame, cx: &mut Context) {
        let position = Some(cx.shared.game().game.position());
        self.choice = self.matches().and_then(|matches| FetchImportedGame::of_row(matches, row, position));
    }

    pub fn matches(&self) -> Option<&Matches> {
        self.found.as_ref()?.matches.as_ref().ok()
    }

    fn on_exploration(&mut self, job: Explore, reply: JobResult<Explore>, _: &mut Context) {
        if let Ok(found) = reply {
            (self.found, self.answered) = (Some(found), Some(job));
        }
    }

    fn on_game(&mut self, job: FetchImportedGame, reply: JobResult<FetchImportedGame>, cx: &mut Context) {
        self.choice = None;
        reply.into_iter().for_each(|save| job.open_in_review(save, cx));
    }
}

impl Feature for Explorer {
    /// Takes the line of the board that was shown, unless that is as it was last time.
    fn enter(&mut self, arrival: Arrival, cx: &mut Context) -> bool {
        if !cx.allow_analysis() {
            return false;
        }
        let (from, has_line) =
            (cx.shared.navigation.game_page(), cx.shared.games.of(Page::OPENINGS).is_some());
        if from != Page::OPENINGS && (arrival == Arrival::WithGame || !has_line) {
            let other = cx.shared.game_mut();
            other.note_analysis();
            let source = (other.revision(), other.game.cursor());
            if self.source.replace(source.clone()) != Some(source) {
                let line = line_of(other);
                cx.shared.games.open(Page::OPENINGS, line);
            }
        }
        true
    }

    fn reopens_from_rail(&self, shared: &Shared) -> bool {
        shared.navigation.home() == Page::OPENINGS
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let OpenGame { game, seats, .. } = cx.shared.game_mut();
        match input {
            Input::Click(_) | Input::PlayFromHere if game.result().is_some() => {}
            Input::Click(square) => game.play(square).unwrap_or_else(|refusal| cx.notify(refusal.into())),
            Input::Go(go) => go.target(game).into_iter().for_each(|node| game.go_to(node)),
            Input::PlayFromHere => {
                let (mut game, seats) = (game.so_far(), seats.clone());
                game.conditions_mut().given_moves = game.move_number(game.cursor());
                let open = cx.shared.begin(game, seats, cx.now);
                cx.send(PlayRequest::PlayOn(Box::new(open)));
            }
            Input::Hint | Input::Swap | Input::MoveNow | Input::Cancel | Input::Tick => {}
        }
        // What is saved or copied from here is the line that is being looked at.
        let open = cx.shared.game_mut();
        open.main = open.game.end();
    }

    fn leave(&mut self) {
        self.choice = None;
    }

    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        let (filter, store_revision) = (shared.filter.for_statistics(), shared.store_revision);
        let explore = Explore { position: shared.game().game.position(), filter, store_revision };
        if let Some(choice) = &self.choice {
            jobs.want(choice.clone(), Explorer::on_game);
        } else if shared.page() == Page::OPENINGS && self.answered.as_ref() != Some(&explore) {
            jobs.want(explore, Explorer::on_exploration);
        }
        let position = shared.game().game.position();
        if shared.page() == Page::OPENINGS && !Book::shipped().contains(position) {
            want_scores::<Explorer>(jobs, position, shared);
        }
    }

    fn is_loading(&self, _: &Shared) -> bool {
        self.choice.is_some()
    }

    fn board(&self, shared: &Shared) -> Option<BoardView> {
        Some(BoardView::of_game(shared.game(), true))
    }

    /// The book's scores, or else its line for the move under the pointer. Where the book ends they are the engine's.
    fn overlay(&self, view: &mut BoardView, pointed: Option<Square>, shared: &Shared) {
        let game = &shared.game().game;
        view.next_move = game.chosen_child(game.cursor()).and_then(|node| game.square(node));
        if let Some(survey) = engine_scores(view.position, shared) {
            return view.show_scores(survey, None);
        }
        let moves = Book::shipped().moves(view.position);
        let followed = moves.iter().find(|it| Some(it.square) == pointed);
        if let Some(&first) = followed {
            view.show_line(Book::shipped().line(view.position, first).0.into_iter().take(GHOSTS));
        }
        let shown = moves.iter().filter(|it| followed.is_none_or(|followed| followed == *it));
        view.scores = shown.map(|it| (it.square, PlainScore { score: it.score, exact: false })).collect();
        view.best_score = moves.first().map(|best| best.score);
    }

    fn has_lists(&self, _: &Shared) -> bool {
        true
    }

    fn announcement(&self, shared: &Shared) -> Option<Message> {
        shared.game().describe_last_move()
    }
}
