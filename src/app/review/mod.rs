//! Reviewing a game: what to judge next, playing out lines, and retrying mistakes.

mod overlays;
mod retry;

use std::collections::VecDeque;

pub(crate) use retry::Attempt;
use retry::Retry;

use super::activity::{Activity, Context, Handover, Input, Presence, Shared};
use super::board_view::BoardView;
use super::navigation::Go;
use super::notice::Notice;
use super::open_game::OpenGame;
use super::page::Bookmark;
use super::task::{Query, Reply, Task};
use crate::board::{Position, Square};
use crate::game::{GameId, Help, NodeId};
use crate::review::Verdicts;
use crate::search::Analysis;
use crate::store::is_worth_keeping;
use crate::words::{Message, message, sentences};

/// The discs of a line that are played out. Beyond these the engine's line is little more than a guess.
const DEMONSTRATED_PLIES: usize = 8;
/// The store is asked for the game proper, and for this many moves of the whole tree.
const MOST_RECALLED: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewCommand {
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

/// The scores of all moves in a position.
struct Survey {
    position: Position,
    analysis: Box<Analysis>,
    is_finished: bool,
}

pub(crate) struct Review {
    open: OpenGame,
    mode: Mode,
    survey: Option<Survey>,
    /// Whether the store has been asked for this game's verdicts.
    has_recalled: bool,
    /// Where the last run was, while that game is fetched from the store.
    awaited: Option<Bookmark>,
}

impl Review {
    pub(super) fn new(open: OpenGame) -> Review {
        Review { open, mode: Mode::Browsing, survey: None, has_recalled: false, awaited: None }
    }

    /// Begins at the game's cursor.
    pub(super) fn take(&mut self, mut open: OpenGame, shared: &mut Shared) {
        if open.id() != self.open.id() {
            shared.verdicts = Verdicts::default();
        }
        open.note_analysis();
        *self = Review { survey: self.survey.take(), ..Review::new(open) };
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
            ReviewCommand::AdoptLine => {
                self.open.move_main(self.open.game.end(), Help::Analysis);
                self.mode = Mode::Browsing;
            }
            ReviewCommand::Retry(node) => {
                let asked = node.filter(|node| retry::mistakes(&self.open, verdicts).contains(node));
                match asked.or(self.retry_targets(verdicts).first().copied()) {
                    Some(mistake) => self.begin_retry(mistake),
                    None => cx.notify(Notice::info(message!("retry-none"))),
                }
            }
            ReviewCommand::TryAgain => {
                if let Mode::Retrying(retry) = &mut self.mode {
                    *retry = Retry::new(retry.mistake);
                }
            }
            ReviewCommand::NextRetry => self.retry_neighbour(true, cx),
        }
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

    fn begin_retry(&mut self, mistake: NodeId) {
        self.go_along_main(self.open.game.parent(mistake).unwrap_or(NodeId::ROOT));
        self.mode = Mode::Retrying(Retry::new(mistake));
    }

    fn retry_neighbour(&mut self, next: bool, cx: &mut Context) {
        let Some(current) = self.retried() else { return };
        let mut targets = self.retry_targets(&cx.shared.verdicts).into_iter();
        match if next { targets.find(|&node| node > current) } else { targets.rfind(|&node| node < current) }
        {
            Some(mistake) => self.begin_retry(mistake),
            None if next => {
                self.go_along_main(current);
                cx.notify(Notice::info(message!("retry-last")));
            }
            None => {}
        }
    }

    pub fn open(&self) -> &OpenGame {
        &self.open
    }

    /// The move under discussion: the last one, or the one whose lines are being played out.
    pub fn discussed(&self) -> NodeId {
        if let Mode::Demonstrating { about, .. } = self.mode { about } else { self.open.game.cursor() }
    }

    /// The scores of the moves at the cursor, as far as they have got.
    pub fn survey(&self) -> Option<&Analysis> {
        let (game, survey) = (&self.open.game, self.survey.as_ref()?);
        (survey.position == game.position() && game.result().is_none()).then_some(&survey.analysis)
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
        retry::targets(&self.open, verdicts)
    }
}

impl Activity for Review {
    fn input(&mut self, input: Input, cx: &mut Context) {
        let (game, verdicts) = (&mut self.open.game, &cx.shared.verdicts);
        let mut outcome = Ok(());
        match (input, &mut self.mode) {
            (Input::Click(square), Mode::Retrying(retry)) => outcome = retry.click(square, game, verdicts),
            (Input::Click(square), mode) if game.result().is_none() => {
                *mode = Mode::Browsing;
                outcome = game.play(square);
            }
            (Input::Tick, Mode::Demonstrating { remaining, .. }) => {
                outcome = remaining.pop_front().map_or(Ok(()), |square| game.play(square))
            }
            (Input::Go(go @ (Go::PreviousMistake | Go::NextMistake)), Mode::Retrying(_)) => {
                self.retry_neighbour(go == Go::NextMistake, cx)
            }
            (Input::Go(go), _) => self.go(go, verdicts),
            (Input::Hint, Mode::Retrying(retry)) => retry.reveal(),
            (Input::Swap, _) => self.open.seats.swap(),
            (Input::PlayFromHere, _) => cx.hand_over(Handover::Play(self.open.clone())),
            (Input::Cancel, Mode::Demonstrating { .. }) => self.back_to_game(),
            (Input::Cancel, mode) => *mode = Mode::Browsing,
            (Input::Click(_) | Input::Tick | Input::Hint | Input::MoveNow, _) => {}
        }
        if let Err(refusal) = outcome {
            cx.notify(refusal.into());
        }
    }

    fn leave(&mut self) {
        self.mode = Mode::Browsing;
    }

    fn jobs(&self, presence: Presence, shared: &Shared) -> Vec<Task> {
        if let Some(bookmark) = self.awaited {
            return vec![Task::Store(Query::Game(GameId(bookmark.game)))];
        } else if presence != Presence::Front {
            return Vec::new();
        }
        let (game, table) = (&self.open.game, shared.settings.table);
        let (cursor, position) = (game.cursor(), game.position());

        let recall = (!self.has_recalled).then(|| {
            let nodes = game.nodes().take(MOST_RECALLED).chain(game.ancestry(self.open.main));
            Task::Store(Query::Verdicts {
                moves: nodes.filter_map(|node| game.placement(node)).collect(),
                table,
            })
        });
        let is_surveyed =
            self.survey.as_ref().is_some_and(|survey| survey.position == position && survey.is_finished);
        let survey = (!is_surveyed && self.retry().is_none() && game.result().is_none())
            .then_some(Task::Survey { position, table });
        // The move that is shown comes first, and then the game from its last move back.
        let tried = self.retry().and_then(Retry::tried).map(|square| (position, square));
        let nodes = [cursor].into_iter().chain(game.ancestry(self.open.main)).chain(game.ancestry(cursor));
        let unjudged = (tried.into_iter().chain(nodes.filter_map(|node| game.placement(node))))
            .filter(|&placement| shared.verdicts.get(placement).is_none())
            .map(|(position, played)| Task::Judge { position, played, table });
        recall.into_iter().chain(survey).chain(unjudged).collect()
    }

    fn receive(&mut self, task: Task, reply: Reply, cx: &mut Context) {
        match (task, reply) {
            (Task::Survey { position, .. }, Reply::Scores(analysis)) => {
                self.survey = Some(Survey { position, analysis, is_finished: false })
            }
            (_, Reply::Finished) => self.survey.iter_mut().for_each(|survey| survey.is_finished = true),
            (Task::Judge { table, .. }, Reply::Judged(judgement)) => cx.keep_verdict(judgement, table),
            (_, Reply::Verdicts(judgements)) => {
                self.has_recalled = true;
                judgements.into_iter().for_each(|judgement| cx.shared.verdicts.insert(judgement));
            }
            (_, Reply::Game(save)) => {
                let (open, bookmark) =
                    (OpenGame::from_store(*save, |notice| cx.notify(notice)), self.awaited);
                self.take(open, cx.shared);
                bookmark.into_iter().for_each(|bookmark| self.return_to(bookmark));
            }
            (Task::Store(_), Reply::Failed(_)) => (self.awaited, self.has_recalled) = (None, true),
            _ => {}
        }
    }

    fn game(&self) -> Option<&OpenGame> {
        Some(&self.open)
    }

    fn board(&self, shared: &Shared) -> Option<BoardView> {
        Some(match self.retry().and_then(Retry::tried).filter(|_| self.attempt(&shared.verdicts).is_some()) {
            Some(square) => {
                let position = self.open.game.position().advance(square);
                BoardView { last_move: Some(square), ..BoardView::of_position(position) }
            }
            None => BoardView::of_game(&self.open, true),
        })
    }

    fn overlay(&self, view: &mut BoardView, pointed: Option<Square>, shared: &Shared) {
        if let Some(attempt) = self.attempt(&shared.verdicts) {
            return overlays::add_attempt(view, attempt);
        }
        let game = &self.open.game;
        let survey = self.survey().filter(|_| !self.awaits_tick());
        let judgement = shared.verdicts.of(game, game.cursor()).filter(|_| self.discussed() == game.cursor());
        overlays::add_analysis(view, survey, judgement, pointed);
        overlays::apply_settings(view, game, shared.settings);
    }

    fn announcement(&self, shared: &Shared) -> Option<Message> {
        let game = &self.open.game;
        let judgement = shared.verdicts.of(game, game.cursor()).filter(|_| self.retry().is_none());
        let verdict = judgement.into_iter().flat_map(|judgement| {
            let mark = judgement.mark.map(|mark| message!("sentence", text = mark));
            [mark, Some(judgement.verdict()), judgement.explanation()]
        });
        sentences(self.open.describe_last_move().into_iter().chain(verdict.flatten()))
    }

    fn awaits_tick(&self) -> bool {
        matches!(&self.mode, Mode::Demonstrating { remaining, .. } if !remaining.is_empty())
    }
}
