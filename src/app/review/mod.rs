//! Reviewing a game: the guided tour, playing out lines, and retrying mistakes.

mod activity;
mod notes;
mod overlays;
mod retry;
mod study;

use std::collections::VecDeque;

pub(crate) use notes::Notes;
pub(crate) use retry::Attempt;
use retry::Retry;
pub(crate) use study::Study;

use super::activity::{Context, Input, Shared};
use super::navigation::Go;
use super::notice::Notice;
use super::open_game::{OpenGame, Revision};
use super::page::Bookmark;
use super::settings::Settings;
use crate::board::{Color, Position, Square};
use crate::game::{GameId, Help, NodeId};
use crate::review::{Goal, Judgement, Report, Story, Verdicts};
use crate::store::is_worth_keeping;
use crate::words::message;

/// The discs of a line that are played out. Beyond these the engine's line is little more than a guess.
const DEMONSTRATED_PLIES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReviewCommand {
    /// Tells the game from this side's point of view.
    Follow(Color),
    /// Shows this moment of the story, or else its first.
    Tour(Option<NodeId>),
    /// Whether the board is about the next move, where it could be about the last one's fault.
    ShowScores(bool),
    /// Plays out what follows the move under discussion.
    ShowRefutation,
    /// Plays out the best move in its place.
    ShowBest,
    BackToGame,
    /// Makes the variation at the cursor the game.
    AdoptLine,
    /// Goes back to this mistake, or else to the player's first.
    Retry(Option<NodeId>),
    TryAgain,
    NextRetry,
    GoDeeper,
    Solve,
    StopSearch,
    /// Has this outside engine, or none, say what it would play in each position.
    Consult(Option<String>),
    /// Plays the first squares from the cursor, with the others lying ahead.
    PlayLine(Vec<Square>, Vec<Square>),
    Write(Box<Notes>),
    /// Moves the variation at the cursor up one level.
    Promote,
    DeleteVariation,
    Undelete,
}

enum Mode {
    Browsing,
    /// A line is being played out, or has been, to explain a move.
    Demonstrating {
        about: NodeId,
        remaining: VecDeque<Square>,
    },
    Retrying(Retry),
}

pub(crate) struct Review {
    open: OpenGame,
    mode: Mode,
    study: Study,
    /// The outside engine that gives a second opinion.
    consulted: Option<String>,
    /// The side whose story is told, if the player has chosen.
    followed: Option<Color>,
    /// The fault at which the player has asked for the next move's scores.
    scored: Option<NodeId>,
    /// The game before a variation was deleted, and its state just after.
    deleted: Option<(OpenGame, Revision)>,
    /// Whether the store has been asked for this game's verdicts.
    has_recalled: bool,
    /// Where the last run was, while that game is fetched from the store.
    awaited: Option<Bookmark>,
}

impl Review {
    pub(super) fn new(open: OpenGame) -> Review {
        let (mode, study) = (Mode::Browsing, Study::new(open.game.position()));
        Review {
            open,
            mode,
            study,
            consulted: None,
            followed: None,
            scored: None,
            deleted: None,
            has_recalled: false,
            awaited: None,
        }
    }

    /// Begins at the game's cursor.
    pub(super) fn take(&mut self, mut open: OpenGame, shared: &mut Shared) {
        if open.id() != self.open.id() {
            shared.verdicts = Verdicts::default();
        }
        open.note_analysis();
        let earlier = std::mem::replace(self, Review::new(open));
        self.consulted = earlier.consulted;
        if earlier.study.position == self.study.position {
            self.study = earlier.study;
        }
    }

    pub(super) fn bookmark(&self) -> Option<Bookmark> {
        let here =
            || Some(Bookmark { game: self.open.id()?.0, node: self.open.game.cursor().index() as u32 });
        self.awaited.or_else(|| here().filter(|_| is_worth_keeping(&self.open.game)))
    }

    pub(super) fn is_fetching(&self) -> bool {
        self.awaited.is_some()
    }

    pub(super) fn return_to(&mut self, bookmark: Bookmark) {
        if self.open.id() != Some(GameId(bookmark.game)) {
            self.awaited = Some(bookmark);
        } else if let Some(node) = self.open.game.node(bookmark.node) {
            self.open.game.go_to(node);
        }
    }

    pub(super) fn apply(&mut self, command: ReviewCommand, cx: &mut Context) {
        let verdicts = &cx.shared.verdicts;
        match command {
            ReviewCommand::ShowRefutation => self.demonstrate(false, verdicts),
            ReviewCommand::ShowBest => self.demonstrate(true, verdicts),
            ReviewCommand::BackToGame => self.back_to_game(),
            ReviewCommand::AdoptLine => self.adopt_line(),
            ReviewCommand::Follow(side) => self.followed = Some(side),
            ReviewCommand::Tour(node) => {
                let moments = self.moments(verdicts);
                if let Some(moment) = node.filter(|node| moments.contains(node)).or(moments.first().copied())
                {
                    self.begin_retry(moment, true, verdicts);
                }
            }
            ReviewCommand::ShowScores(shows) => self.scored = shows.then_some(self.open.game.cursor()),
            ReviewCommand::Retry(node) => {
                let is_fault = |&node: &NodeId| {
                    self.open.is_on_main_line(node)
                        && verdicts.of(&self.open.game, node).is_some_and(Judgement::is_fault)
                };
                match node.filter(is_fault).or(retry::targets(&self.open, verdicts).first().copied()) {
                    Some(mistake) => self.begin_retry(mistake, false, verdicts),
                    None if self.story(verdicts).is_none() => {
                        cx.notify(Notice::info(message!("retry-none-yet")))
                    }
                    None => cx.notify(Notice::info(message!("retry-none"))),
                }
            }
            ReviewCommand::TryAgain => {
                if let Mode::Retrying(retry) = &mut self.mode {
                    retry.try_again();
                }
            }
            ReviewCommand::NextRetry => self.retry_neighbour(true, cx),
            ReviewCommand::GoDeeper => self.aim_at(Some(
                self.study().and_then(|it| it.survey.stage()).map_or(Goal::Usual, Goal::Beyond),
            )),
            ReviewCommand::Solve => self.aim_at(Some(Goal::Solve)),
            ReviewCommand::StopSearch => self.aim_at(None),
            ReviewCommand::Consult(name) => (self.consulted, self.study.opinion) = (name, None),
            ReviewCommand::PlayLine(played, ahead) => self.play_line(played, ahead),
            ReviewCommand::Write(notes) => notes.write_to(&mut self.open),
            ReviewCommand::Promote => self.promote(),
            ReviewCommand::DeleteVariation => self.delete_variation(),
            ReviewCommand::Undelete => {
                if let Some((before, _)) =
                    self.deleted.take().filter(|(_, after)| *after == self.open.revision())
                {
                    (self.open, self.mode) =
                        (OpenGame { edits: self.open.edits + 1, ..before }, Mode::Browsing);
                }
            }
        }
    }

    fn aim_at(&mut self, goal: Option<Goal>) {
        self.study_at(self.open.game.position()).aim_at(goal);
    }

    fn study_at(&mut self, position: Position) -> &mut Study {
        if self.study.position != position {
            self.study = Study::new(position);
        }
        &mut self.study
    }

    fn adopt_line(&mut self) {
        self.open.move_main(self.open.game.end(), Help::Analysis);
        self.mode = Mode::Browsing;
    }

    fn play_line(&mut self, played: Vec<Square>, ahead: Vec<Square>) {
        self.mode = Mode::Browsing;
        let game = &mut self.open.game;
        let _ = played.into_iter().try_for_each(|square| game.play(square));
        let here = game.cursor();
        let _ = ahead.into_iter().take(DEMONSTRATED_PLIES).try_for_each(|square| game.play(square));
        game.go_to(here);
    }

    fn promote(&mut self) {
        let Some(first) = self.variation() else { return };
        if self.open.game.parent(first).is_some_and(|parent| self.open.is_on_main_line(parent)) {
            return self.adopt_line();
        }
        let promoted = self.open.game.with_first(first);
        notes::replace(&mut self.open, promoted);
        self.mode = Mode::Browsing;
    }

    fn delete_variation(&mut self) {
        let (Some(first), before) = (self.variation(), self.open.clone()) else { return };
        notes::replace(&mut self.open, before.game.without(first));
        self.mode = Mode::Browsing;
        if self.open.is_on_main_line(self.open.game.cursor()) {
            self.go_along_main(self.open.game.cursor());
        }
        self.deleted = Some((before, self.open.revision()));
    }

    fn go(&mut self, go: Go, verdicts: &Verdicts) {
        let Some(target) = self.target(go, verdicts) else { return };
        // A review that comes back to the game follows the game again, and not the variation that it left.
        let returns = self.open.is_on_main_line(target);
        if returns && !matches!(go, Go::Back | Go::Undo) {
            self.open.game.go_to(self.open.main);
        }
        self.open.game.go_to(target);
        match &mut self.mode {
            Mode::Demonstrating { remaining, .. } if !returns => remaining.clear(),
            mode => *mode = Mode::Browsing,
        }
    }

    /// Where a step would lead, unless it would go nowhere.
    pub fn target(&self, go: Go, verdicts: &Verdicts) -> Option<NodeId> {
        let (game, mistakes) = (&self.open.game, || retry::mistakes(&self.open, verdicts).into_iter());
        let here = game.move_number(game.cursor());
        match go {
            Go::PreviousMistake => mistakes().rfind(|&node| game.move_number(node) < here),
            Go::NextMistake => mistakes().find(|&node| game.move_number(node) > here),
            _ => go.target(game),
        }
    }

    fn back_to_game(&mut self) {
        let fork = self.open.game.ancestry(self.discussed()).find(|&node| self.open.is_on_main_line(node));
        self.go_along_main(fork.unwrap_or(NodeId::ROOT));
    }

    /// Goes to a node of the game proper, with redo following the game from there.
    fn go_along_main(&mut self, node: NodeId) {
        self.mode = Mode::Browsing;
        self.open.game.go_to(self.open.main);
        self.open.game.go_to(node);
    }

    fn demonstrate(&mut self, best: bool, verdicts: &Verdicts) {
        let (game, about) = (&self.open.game, self.discussed());
        let Some((judgement, parent)) = verdicts.of(game, about).zip(game.parent(about)) else { return };
        let (from, line) =
            if best { (parent, &judgement.best.line[..]) } else { (about, &judgement.played.line[1..]) };
        let remaining = line.iter().copied().take(DEMONSTRATED_PLIES).collect();
        self.mode = Mode::Demonstrating { about, remaining };
        self.open.game.go_to(from);
    }

    fn begin_retry(&mut self, mistake: NodeId, is_tour: bool, verdicts: &Verdicts) {
        self.go_along_main(self.open.game.parent(mistake).unwrap_or(NodeId::ROOT));
        let watched = verdicts.of(&self.open.game, mistake).filter(|_| is_tour);
        self.mode = Mode::Retrying(watched.map_or(Retry::new(mistake), |it| Retry::watching(mistake, it)));
    }

    fn retry_neighbour(&mut self, next: bool, cx: &mut Context) {
        let (Some(current), is_tour) = (self.retried(), self.is_touring()) else { return };
        let mut targets = self.retry_targets(&cx.shared.verdicts).into_iter();
        match if next { targets.find(|&node| node > current) } else { targets.rfind(|&node| node < current) }
        {
            Some(mistake) => self.begin_retry(mistake, is_tour, &cx.shared.verdicts),
            None if next && is_tour => self.go_along_main(self.open.main),
            None if next => {
                self.go_along_main(current);
                cx.notify(Notice::info(message!("retry-last")));
            }
            None => {}
        }
    }

    /// While a moment is watched, the arrows step through its line and Space plays it again.
    fn steer(&mut self, input: Input, verdicts: &Verdicts) -> bool {
        let (Some(Attempt::Watching(mistake, shown)), Mode::Retrying(retry)) =
            (self.attempt(verdicts), &mut self.mode)
        else {
            return false;
        };
        match input {
            Input::Tick => retry.tick(),
            Input::Go(Go::Back) => retry.pause_at(shown.saturating_sub(1), mistake),
            Input::Go(Go::Forward) => retry.pause_at(shown + 1, mistake),
            Input::MoveNow => *retry = Retry::watching(retry.mistake, mistake),
            _ => return false,
        }
        true
    }

    /// A position that was set up has nothing but its numbers to show.
    pub fn shows_details(&self, settings: Settings) -> bool {
        settings.details || (self.open.main == NodeId::ROOT && self.open.game.start() != Position::START)
    }

    /// How many moves of the game proper have been judged, and how many are to be.
    pub fn progress(&self, verdicts: &Verdicts) -> (usize, usize) {
        let game = &self.open.game;
        let moves = || game.ancestry(self.open.main).filter_map(|node| game.chosen_placement(node));
        (moves().filter(|&placement| verdicts.get(placement).is_some()).count(), moves().count())
    }

    /// The side that the person at the window played, if that is known.
    pub fn reader(&self) -> Option<Color> {
        self.open.sole_human()
    }

    /// `None` until every move has been judged. Unless it is the reader's, it is the loser's, who has most to ask.
    pub fn story<'a>(&self, verdicts: &'a Verdicts) -> Option<Story<'a>> {
        let (game, (done, total)) = (&self.open.game, self.progress(verdicts));
        let loser =
            game.result_at(self.open.main).or(game.stated_result()).and_then(|result| Some(!result.winner?));
        let side = self.followed.or(self.reader()).or(loser).unwrap_or(Color::Black);
        (done == total)
            .then(|| Report::new(game, self.open.main_line(), verdicts).story(game, self.open.main, side))
    }

    fn moments(&self, verdicts: &Verdicts) -> Vec<NodeId> {
        self.story(verdicts).into_iter().flat_map(|story| story.moments).map(|(node, _)| node).collect()
    }

    pub fn consulted(&self) -> Option<&str> {
        self.consulted.as_deref()
    }

    pub fn is_touring(&self) -> bool {
        self.retry().is_some_and(|retry| retry.is_tour)
    }

    pub fn is_in_variation(&self) -> bool {
        !self.open.is_on_main_line(self.open.game.cursor()) || self.discussed() != self.open.game.cursor()
    }

    pub fn variation(&self) -> Option<NodeId> {
        notes::variation(&self.open)
    }

    pub fn can_undelete(&self) -> bool {
        self.deleted.as_ref().is_some_and(|(_, after)| *after == self.open.revision())
    }

    /// The fault of the last move, if it has one.
    pub fn fault<'a>(&self, verdicts: &'a Verdicts) -> Option<&'a Judgement> {
        let cursor = self.open.game.cursor();
        verdicts
            .of(&self.open.game, cursor)
            .filter(|judgement| judgement.is_fault() && self.discussed() == cursor)
    }

    /// Whether the board has the next move's scores although there is a fault to show.
    pub fn prefers_scores(&self) -> bool {
        self.scored == Some(self.open.game.cursor())
    }

    pub fn open(&self) -> &OpenGame {
        &self.open
    }

    /// The move under discussion: the last one, or the one whose lines are being played out.
    pub fn discussed(&self) -> NodeId {
        if let Mode::Demonstrating { about, .. } = self.mode { about } else { self.open.game.cursor() }
    }

    /// The scores of the moves at the cursor, as far as they have got.
    pub fn study(&self) -> Option<&Study> {
        let game = &self.open.game;
        Some(&self.study).filter(|study| study.position == game.position() && game.result().is_none())
    }

    fn retry(&self) -> Option<&Retry> {
        if let Mode::Retrying(retry) = &self.mode { Some(retry) } else { None }
    }

    /// The mistake that is being retried.
    pub fn retried(&self) -> Option<NodeId> {
        self.retry().map(|retry| retry.mistake)
    }

    pub fn attempt<'a>(&self, verdicts: &'a Verdicts) -> Option<Attempt<'a>> {
        self.retry()?.attempt(&self.open.game, verdicts)
    }

    pub fn retry_targets(&self, verdicts: &Verdicts) -> Vec<NodeId> {
        if self.is_touring() { self.moments(verdicts) } else { retry::targets(&self.open, verdicts) }
    }
}
