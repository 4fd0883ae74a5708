//! What the player's commands and input do to a review and its game.

use super::notes::Notes;
use super::retry;
use super::retry::{Occasion, Retry};
use super::state::{Pen, Review, ReviewedGame, known_concepts};
use crate::app::{Context, FeatureCommand, Go, Input, Notice, OpenGame, Page};
use crate::board::{Color, Square};
use crate::features::common::demonstration::{Demonstration, Shown};
use crate::game::{Drawing, NodeId};
use crate::review::{Judgement, KnownConcepts, Verdicts};
use crate::words::message;

/// No more discs of a line than this are put in the tree. Beyond them the engine's line is little more than a guess.
const PLIES_AHEAD: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReviewCommand {
    /// Tells the game from this side's point of view.
    Follow(Color),
    /// Shows this moment of the story, or else its first.
    Tour(Option<NodeId>),
    /// Whether the analysis board is about the last move's fault, and not about the next move.
    ShowReason(bool),
    /// Plays out the last move and what follows it.
    Look,
    /// Plays out the mistake that is being looked at, or the better move.
    Watch(Shown),
    BackToGame,
    /// Makes the variation at the cursor the game.
    AdoptLine,
    /// Goes back to this mistake, or else to the player's first.
    Retry(Option<NodeId>),
    TryAgain,
    NextRetry,
    /// Begins or stops a deeper review of the whole game.
    Deepen(bool),
    /// Whether clicks on the board draw on it.
    Draw(bool),
    /// Draws an arrow or a letter, or rubs it out.
    Mark([Square; 2]),
    ClearDrawing,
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

impl FeatureCommand for ReviewCommand {}

/// Review's state together with its game, to change them.
pub(super) struct Editor<'a> {
    review: &'a mut Review,
    open: &'a mut OpenGame,
    verdicts: &'a Verdicts,
    known: KnownConcepts,
    notice: Option<Notice>,
}

impl Review {
    pub(super) fn command(&mut self, command: ReviewCommand, cx: &mut Context) {
        self.edit(cx, |editor| editor.apply(command));
    }

    /// Does nothing while the game is still being fetched.
    pub(super) fn edit(&mut self, cx: &mut Context, change: impl FnOnce(&mut Editor)) {
        let known = known_concepts(cx.shared);
        let Some(open) = cx.shared.games.of_mut(Page::REVIEW) else { return };
        let mut editor = Editor { review: self, open, verdicts: &cx.shared.verdicts, known, notice: None };
        change(&mut editor);
        editor.review.edits = editor.open.edits;
        editor.notice.into_iter().for_each(|notice| cx.notify(notice));
    }
}

impl Editor<'_> {
    fn reviewed(&self) -> ReviewedGame<'_> {
        ReviewedGame { review: self.review, open: self.open, verdicts: self.verdicts, known: self.known }
    }

    fn apply(&mut self, command: ReviewCommand) {
        match command {
            ReviewCommand::Look => self.begin_retry(self.open.game.cursor(), Occasion::Look),
            ReviewCommand::Watch(which) => self
                .review
                .retry
                .iter_mut()
                .for_each(|retry| retry.watch(which, &self.open.game, self.verdicts)),
            ReviewCommand::BackToGame => self.back_to_game(),
            ReviewCommand::AdoptLine => self.adopt_line(),
            ReviewCommand::Follow(side) => self.review.followed = Some(side),
            ReviewCommand::Tour(node) => {
                let moments = self.reviewed().moments();
                if let Some(moment) = node.filter(|node| moments.contains(node)).or(moments.first().copied())
                {
                    self.begin_retry(moment, Occasion::Tour);
                }
            }
            ReviewCommand::ShowReason(shows) => {
                self.review.explained = shows.then_some(self.open.game.cursor())
            }
            ReviewCommand::Retry(node) => self.retry(node),
            ReviewCommand::TryAgain => self.review.retry.iter_mut().for_each(Retry::try_again),
            ReviewCommand::NextRetry => self.retry_neighbour(true),
            ReviewCommand::Deepen(is_on) => self.review.is_deepening = is_on,
            ReviewCommand::Draw(is_on) => {
                (self.review.pen, self.review.retry) = (if is_on { Pen::Ready } else { Pen::Away }, None)
            }
            ReviewCommand::Mark(_) if self.review.retry.is_some() => {}
            ReviewCommand::Mark(stroke) => self.redraw(|drawing| drawing.toggle(stroke)),
            ReviewCommand::ClearDrawing => self.redraw(|drawing| *drawing = Drawing::default()),
            ReviewCommand::Consult(name) => (self.review.consulted, self.review.opinion) = (name, None),
            ReviewCommand::PlayLine(played, ahead) => self.play_line(played, ahead),
            ReviewCommand::Write(notes) => notes.write_to(self.open),
            ReviewCommand::Promote => self.promote(),
            ReviewCommand::DeleteVariation => self.delete_variation(),
            ReviewCommand::Undelete => self.undelete(),
        }
    }

    pub fn input(&mut self, input: Input) {
        match (input, self.review.pen) {
            (Input::Click(square), Pen::Ready) => return self.review.pen = Pen::From(square),
            (Input::Click(to), Pen::From(from)) => {
                self.review.pen = Pen::Ready;
                return self.redraw(|drawing| drawing.toggle([from, to]));
            }
            (Input::Cancel, Pen::Ready | Pen::From(_)) => return self.review.pen = Pen::Away,
            _ => {}
        }
        let (game, mut outcome) = (&mut self.open.game, Ok(()));
        match (input, &mut self.review.retry) {
            (Input::Click(square), Some(retry)) => outcome = retry.click(square, game, self.verdicts),
            (Input::Click(square), None) if game.result().is_none() => outcome = game.play(square),
            (Input::Tick, Some(retry)) => retry.demonstration().into_iter().for_each(Demonstration::tick),
            (Input::Go(go @ (Go::Back | Go::Forward)), Some(retry)) => match retry.demonstration() {
                Some(demonstration) => demonstration.step(if go == Go::Back { -1 } else { 1 }),
                None => self.go(go),
            },
            (
                Input::Go(go @ (Go::PreviousMistake | Go::NextMistake)),
                Some(Retry { occasion: Occasion::Tour | Occasion::Retries, .. }),
            ) => self.retry_neighbour(go == Go::NextMistake),
            (Input::Go(go), _) => {
                self.end_look();
                self.go(go);
            }
            (Input::Hint, Some(retry)) => retry.watch(Shown::Better, game, self.verdicts),
            (Input::MoveNow, Some(retry)) => {
                if let Some(which) = retry.demonstration().map(|it| it.which) {
                    retry.watch(which, game, self.verdicts);
                }
            }
            (Input::Swap, _) => self.open.seats.swap(),
            (Input::Cancel, Some(Retry { occasion: Occasion::Tour, .. })) => {
                self.go_along_main(self.open.main)
            }
            (Input::Cancel, Some(_)) => {
                self.end_look();
                self.review.retry = None;
            }
            (
                Input::Click(_)
                | Input::Tick
                | Input::Hint
                | Input::MoveNow
                | Input::PlayFromHere
                | Input::Cancel,
                _,
            ) => {}
        }
        if let Err(refusal) = outcome {
            self.notice = Some(refusal.into());
        }
    }

    /// Returns to the move that was being played out, if the player had asked for that.
    fn end_look(&mut self) {
        if let Some(look) = self.review.retry.take_if(|retry| retry.occasion == Occasion::Look) {
            self.open.game.go_to(look.mistake);
        }
    }

    fn redraw(&mut self, change: impl FnOnce(&mut Drawing)) {
        let (node, game) = (self.open.game.cursor(), &mut self.open.game);
        let mut drawing = game.drawing(node);
        change(&mut drawing);
        game.redraw(node, &drawing);
        self.open.edits += 1;
    }

    fn adopt_line(&mut self) {
        self.open.adopt_line();
        self.review.retry = None;
    }

    fn play_line(&mut self, played: Vec<Square>, ahead: Vec<Square>) {
        self.review.retry = None;
        let game = &mut self.open.game;
        let _ = played.into_iter().try_for_each(|square| game.play(square));
        let here = game.cursor();
        let _ = ahead.into_iter().take(PLIES_AHEAD).try_for_each(|square| game.play(square));
        game.go_to(here);
    }

    fn promote(&mut self) {
        let Some(first) = self.reviewed().variation() else { return };
        if self.open.game.parent(first).is_some_and(|parent| self.open.is_on_main_line(parent)) {
            return self.adopt_line();
        }
        self.open.replace_tree(self.open.game.with_first(first));
        self.review.retry = None;
    }

    fn delete_variation(&mut self) {
        let (Some(first), before) = (self.reviewed().variation(), self.open.clone()) else { return };
        self.open.replace_tree(before.game.without(first));
        self.review.retry = None;
        if self.open.is_on_main_line(self.open.game.cursor()) {
            self.go_along_main(self.open.game.cursor());
        }
        self.review.deleted = Some((before, self.open.revision()));
    }

    fn undelete(&mut self) {
        if let Some((mut before, _)) =
            self.review.deleted.take().filter(|(_, after)| *after == self.open.revision())
        {
            // The game has to know of the deletion, or the store would take it for a state from before that.
            before.game.erased_mut().extend(self.open.game.erased());
            (*self.open, self.review.retry) = (OpenGame { edits: self.open.edits + 1, ..before }, None);
        }
    }

    fn go(&mut self, go: Go) {
        let Some(target) = self.reviewed().target(go) else { return };
        // A review that comes back to the game follows the game again, and not the variation that it left.
        let returns = self.open.is_on_main_line(target);
        if returns && !matches!(go, Go::Back | Go::Undo) {
            self.open.game.go_to(self.open.main);
        }
        self.open.game.go_to(target);
        self.review.retry = None;
    }

    fn back_to_game(&mut self) {
        let fork =
            self.open.game.ancestry(self.open.game.cursor()).find(|&node| self.open.is_on_main_line(node));
        self.go_along_main(fork.unwrap_or(NodeId::ROOT));
    }

    /// Goes to a node of the game proper, so that stepping forward follows the game from there.
    fn go_along_main(&mut self, node: NodeId) {
        self.review.retry = None;
        self.open.game.go_to(self.open.main);
        self.open.game.go_to(node);
    }

    fn retry(&mut self, node: Option<NodeId>) {
        let is_fault = |&node: &NodeId| {
            self.open.is_on_main_line(node)
                && self.verdicts.of(&self.open.game, node).is_some_and(Judgement::is_fault)
        };
        match node.filter(is_fault).or(retry::targets(self.open, self.verdicts).first().copied()) {
            Some(mistake) => self.begin_retry(mistake, Occasion::Retries),
            None if self.reviewed().story().is_none() => {
                self.notice = Some(Notice::info(message!("retry-none-yet")))
            }
            None => self.notice = Some(Notice::info(message!("retry-none"))),
        }
    }

    fn begin_retry(&mut self, mistake: NodeId, occasion: Occasion) {
        let Some(judgement) = self.verdicts.of(&self.open.game, mistake) else { return };
        self.go_along_main(self.open.game.parent(mistake).unwrap_or(NodeId::ROOT));
        (self.review.retry, self.review.pen) = (Some(Retry::new(mistake, judgement, occasion)), Pen::Away);
    }

    fn retry_neighbour(&mut self, next: bool) {
        let Some(&Retry { mistake: current, occasion, .. }) = self.review.retry.as_ref() else { return };
        let targets = self.reviewed().retry_targets();
        let neighbour = match targets.iter().position(|&node| node == current) {
            Some(place) => {
                place.checked_add_signed(if next { 1 } else { -1 }).and_then(|place| targets.get(place))
            }
            None if next => targets.iter().find(|&&node| node > current),
            None => targets.iter().rfind(|&&node| node < current),
        };
        match (neighbour, occasion) {
            (Some(&mistake), _) => self.begin_retry(mistake, occasion),
            (None, _) if !next => {}
            (None, Occasion::Look) => self.end_look(),
            (None, Occasion::Tour) => {
                self.go_along_main(self.open.main);
                self.review.has_toured = true;
            }
            (None, Occasion::Retries) => {
                self.go_along_main(current);
                self.notice = Some(Notice::info(message!("retry-last")));
            }
        }
    }
}
