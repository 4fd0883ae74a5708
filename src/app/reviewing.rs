//! The Review tab: what to judge next, playing out lines, and retrying mistakes.

use std::collections::VecDeque;

use super::{App, Notice, Tab};
use crate::board::{Position, Square};
use crate::eval::Score;
use crate::game::NodeId;
use crate::review::Judgement;
use crate::search::Analysis;

/// The discs of a line that are played out. Beyond these the engine's line is little more than a guess.
const DEMONSTRATED_PLIES: usize = 8;

/// A retry accepts a move that gives away less than both of these.
const ACCEPTED_DAMAGE: f64 = 0.05;
const ACCEPTED_LOSS: Score = Score::from_discs(3);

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
    Reveal,
    NextRetry,
}

/// A line being played out, to explain a move.
pub(super) struct Demonstration {
    pub about: NodeId,
    pub remaining: VecDeque<Square>,
}

/// A second chance at one mistake. The cursor is just before it, and attempts stay out of the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Retry {
    pub mistake: NodeId,
    tried: Option<Square>,
    revealed: bool,
}

pub(crate) enum Attempt<'a> {
    Open,
    Checking(Square),
    Right(&'a Judgement),
    Wrong(&'a Judgement),
    Revealed(&'a Judgement),
}

impl App {
    pub(super) fn show(&mut self, tab: Tab) {
        self.editor = None;
        if tab == Tab::Review {
            self.enter_review();
        } else if std::mem::replace(&mut self.tab, tab) == Tab::Review {
            (self.retry, self.demonstration) = (None, None);
            // Play returns to the game as it was left. The Lab studies the position that is shown.
            if tab == Tab::Play {
                self.game.go_to(self.main);
            }
            self.paused = self.game.cursor() != self.game.end() || self.game.cursor() != self.main;
        }
    }

    pub(super) fn enter_review(&mut self) {
        if self.tab != Tab::Review {
            (self.tab, self.coached, self.main) = (Tab::Review, None, self.game.end());
        }
    }

    /// The moves that need a judgement, most urgent first: the one shown, then the game from its last move back.
    pub(super) fn to_judge(&self) -> impl Iterator<Item = (Position, Square)> + '_ {
        let attempt = self.retry.as_ref().and_then(|retry| Some((self.game.position(), retry.tried?)));
        let shown = [self.game.cursor()]
            .into_iter()
            .chain(self.game.ancestry(self.main))
            .chain(self.game.ancestry(self.game.cursor()));
        let nodes = self.coached.into_iter().chain(shown.filter(|_| self.tab == Tab::Review));
        attempt.into_iter().chain(nodes.filter_map(|node| self.game.placement(node)))
    }

    /// The move under discussion: the last one, or the one whose lines are being played out.
    pub fn discussed(&self) -> NodeId {
        self.demonstration.as_ref().map_or(self.game.cursor(), |demonstration| demonstration.about)
    }

    /// The scores of the moves at the cursor, as far as they have got.
    pub fn survey(&self) -> Option<&Analysis> {
        let (position, analysis, _) = self.survey.as_ref()?;
        (*position == self.game.position() && self.game.result().is_none()).then_some(analysis)
    }

    /// Whether a [`Command::Tick`](super::Command::Tick) is due once the board has rested.
    pub fn is_demonstrating(&self) -> bool {
        self.demonstration.as_ref().is_some_and(|demonstration| !demonstration.remaining.is_empty())
    }

    pub(super) fn review(&mut self, command: ReviewCommand) {
        if self.tab != Tab::Review || self.editor.is_some() {
            return;
        }
        match command {
            ReviewCommand::ShowRefutation | ReviewCommand::ShowBest => {
                self.demonstrate(command == ReviewCommand::ShowBest)
            }
            ReviewCommand::BackToGame => {
                let fork = self.game.ancestry(self.discussed()).find(|&node| self.is_on_main_line(node));
                self.go_along_main(fork.unwrap_or(NodeId::ROOT));
            }
            ReviewCommand::AdoptLine => {
                (self.main, self.demonstration, self.retry) = (self.game.end(), None, None)
            }
            ReviewCommand::Retry(mistake) => match mistake
                .filter(|node| self.mistakes().any(|marked| marked == *node))
                .or(self.retry_targets().first().copied())
            {
                Some(mistake) => self.begin_retry(mistake),
                None => self.notice = Some(Notice::info("No mistakes have been found to retry.")),
            },
            ReviewCommand::TryAgain => {
                self.retry.iter_mut().for_each(|retry| (retry.tried, retry.revealed) = (None, false))
            }
            ReviewCommand::Reveal => {
                self.retry.iter_mut().for_each(|retry| (retry.tried, retry.revealed) = (None, true))
            }
            ReviewCommand::NextRetry => self.retry_neighbour(true),
        }
    }

    /// Goes to a node of the game proper, with redo following the game from there.
    fn go_along_main(&mut self, node: NodeId) {
        (self.demonstration, self.retry) = (None, None);
        self.game.go_to(self.main);
        self.game.go_to(node);
    }

    fn demonstrate(&mut self, best: bool) {
        let about = self.discussed();
        let Some((judgement, parent)) = self.verdicts.of(&self.game, about).zip(self.game.parent(about))
        else {
            return;
        };
        let (from, line) =
            if best { (parent, &judgement.best.line[..]) } else { (about, &judgement.played.line[1..]) };
        self.demonstration =
            Some(Demonstration { about, remaining: line.iter().copied().take(DEMONSTRATED_PLIES).collect() });
        self.retry = None;
        self.game.go_to(from);
    }

    pub(super) fn tick(&mut self) {
        if let Some(square) =
            self.demonstration.as_mut().and_then(|demonstration| demonstration.remaining.pop_front())
        {
            self.play(square);
        }
    }

    /// The human's mistakes and blunders, or both sides' if there was no sole human. With none, the inaccuracies.
    pub fn retry_targets(&self) -> Vec<NodeId> {
        let judged = self.mistakes().filter_map(|node| Some((node, self.verdicts.of(&self.game, node)?)));
        let own: Vec<_> = judged
            .filter(|(_, judgement)| self.sole_human().is_none_or(|human| judgement.side() == human))
            .collect();
        let any_serious = own.iter().any(|(_, judgement)| judgement.is_serious());
        own.into_iter()
            .filter(|(_, judgement)| judgement.is_serious() || !any_serious)
            .map(|(node, _)| node)
            .collect()
    }

    fn begin_retry(&mut self, mistake: NodeId) {
        self.go_along_main(self.game.parent(mistake).unwrap_or(NodeId::ROOT));
        self.retry = Some(Retry { mistake, tried: None, revealed: false });
    }

    pub(super) fn retry_neighbour(&mut self, next: bool) {
        let Some(current) = self.retry.as_ref().map(|retry| retry.mistake) else { return };
        let mut targets = self.retry_targets().into_iter();
        match if next { targets.find(|&node| node > current) } else { targets.rfind(|&node| node < current) }
        {
            Some(mistake) => self.begin_retry(mistake),
            None if next => {
                self.go_along_main(current);
                self.notice = Some(Notice::info("That was the last mistake."));
            }
            None => {}
        }
    }

    /// A click during a retry: an attempt, or after a wrong one the way back to the position.
    pub(super) fn attempt(&mut self, square: Square) {
        let tried = match (self.current_attempt(), self.game.position().play(square)) {
            (Some(Attempt::Wrong(_)), _) => None,
            (Some(Attempt::Open | Attempt::Revealed(_)), Ok(_)) => Some(square),
            (Some(Attempt::Open), Err(cause)) => {
                return self.notice = Some(Notice::info(format_args!("{cause}.")));
            }
            _ => return,
        };
        self.retry.iter_mut().for_each(|retry| (retry.tried, retry.revealed) = (tried, false));
    }

    pub fn current_attempt(&self) -> Option<Attempt<'_>> {
        let retry = self.retry.as_ref()?;
        let original = self.verdicts.of(&self.game, retry.mistake)?;
        let Some(square) = retry.tried else {
            return Some(if retry.revealed { Attempt::Revealed(original) } else { Attempt::Open });
        };
        Some(match self.verdicts.get((self.game.position(), square)) {
            None => Attempt::Checking(square),
            Some(judgement) if square == original.best.square => Attempt::Right(judgement),
            Some(judgement) if judgement.damage() < ACCEPTED_DAMAGE && judgement.loss() < ACCEPTED_LOSS => {
                Attempt::Right(judgement)
            }
            Some(judgement) => Attempt::Wrong(judgement),
        })
    }
}
