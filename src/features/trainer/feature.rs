//! How the trainer takes input and replies, and what it puts on the board.

use std::sync::Arc;

use super::jobs::{LikelyMoves, SuggestLines};
use super::opponent::StudyOpponent;
use super::rehearsal::{Phase, Refusal, Rehearsal};
use super::state::{Trainer, TrainerCommand};
use crate::app::{
    Arrival, BoardView, Command, Context, Feature, Go, Input, JobResult, Jobs, Notice, Page, Shared,
};
use crate::features::common::jobs::CheckMove;
use crate::review::Budget;
use crate::words::{Message, message};

impl Feature for Trainer {
    /// The user's lines would be help in a rated game.
    fn enter(&mut self, _: Arrival, cx: &mut Context) -> bool {
        cx.allow_analysis()
    }

    fn reopens_from_rail(&self, shared: &Shared) -> bool {
        !shared.games.in_play().is_at_stake()
    }

    fn main_action(&self, shared: &Shared) -> Option<Command> {
        self.main_button(shared).map(|(_, command)| command)
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match (input, self.rehearsal.is_some()) {
            (Input::Cancel, true) => self.list(self.side),
            (Input::Cancel, false) => cx.send(Command::Show(Page::LEARN)),
            (Input::Go(Go::PreviousVariation | Go::NextVariation), false) => {
                let lines = cx.shared.progress.lines(self.side);
                let place = lines.iter().position(|it| Some(&it.line) == self.selected.as_ref());
                let step = if input == Input::Go(Go::NextVariation) { 1 } else { -1 };
                if let Some(next) = lines.get(place.map_or(0, |place| place.saturating_add_signed(step))) {
                    self.apply(TrainerCommand::Select(next.line.clone()), cx);
                }
            }
            (Input::Go(go), false) => {
                go.target(&self.shown).into_iter().for_each(|node| self.shown.go_to(node))
            }
            (Input::Click(_), false) => cx.notify(Notice::info(message!("lines-no-moves"))),
            (Input::Go(Go::Back | Go::Undo), true) => self.apply(TrainerCommand::TryAgain, cx),
            (Input::Click(square), true) => {
                self.rehearse(cx, |it, cx| match it.click(square, cx.shared.progress.preparation()) {
                    Err(Refusal::Illegal(cause)) => cx.notify(cause.into()),
                    Err(Refusal::OtherLine) => {
                        cx.notify(Notice::info(message!("rehearsal-other-line", square)))
                    }
                    Ok(()) => {}
                })
            }
            (Input::Hint, true) => self.rehearse(cx, |it, cx| it.reveal(cx.shared.progress.preparation())),
            (Input::Tick | Input::MoveNow, true) => self.rehearse(cx, |it, _| it.tick()),
            (Input::Go(_), true)
            | (Input::Hint | Input::Tick | Input::MoveNow, false)
            | (Input::Swap | Input::PlayFromHere, _) => {}
        }
    }

    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        let study = StudyOpponent::against(self.side, shared);
        if let Some(study) =
            study.clone().filter(|study| self.studied.as_ref().is_none_or(|(done, _)| done != study))
            && (shared.page() == Page::TRAINER || self.suggestion.is_some())
        {
            jobs.want(study, |trainer: &mut Trainer, job, reply, _| {
                trainer.studied = Some((job, reply.unwrap_or_default()))
            });
        }
        // Suggestions and replies wait until the opponent's games have been read.
        let Some(dossier) = self.dossier(shared).cloned().or(study.is_none().then(Arc::default)) else {
            return;
        };
        if let Some(stem) = self.suggestion.clone() {
            let known = shared.progress.preparation().clone();
            jobs.want(SuggestLines { side: self.side, stem, known, dossier }, Trainer::on_suggestion);
        }
        let Some(rehearsal) = self.rehearsal.as_ref().filter(|_| shared.page() == Page::TRAINER) else {
            return;
        };
        let (position, table) = (rehearsal.game.position(), shared.settings.table);
        match rehearsal.phase {
            Phase::Replying(None) => jobs.want(LikelyMoves(position), Trainer::on_likely_moves),
            Phase::Checking(played) => jobs
                .want(CheckMove { position, played, budget: Budget::USUAL, table }, Trainer::on_move_checked),
            Phase::Asking | Phase::Replying(Some(_)) | Phase::Stopped(_) | Phase::Done => {}
        }
    }

    fn board(&self, shared: &Shared) -> Option<BoardView> {
        let game = &self.shown;
        let numbered = game
            .ancestry(game.cursor())
            .filter_map(|node| Some((game.square(node)?, game.move_number(node))));
        let mut slips = self.dossier(shared).into_iter().flat_map(|dossier| &dossier.slips);
        let ring = slips.find(|slip| slip.made.line == self.shown_moves()).and_then(|slip| slip.answer);
        let listed = || BoardView {
            move_numbers: numbered.collect(),
            ring,
            ..BoardView::of_position(game.position())
        };
        Some(BoardView {
            own_side: Some(self.side),
            ..self.rehearsal.as_ref().map_or_else(listed, Rehearsal::view)
        })
    }

    fn has_lists(&self, _: &Shared) -> bool {
        self.rehearsal.is_none()
    }

    fn announcement(&self, _: &Shared) -> Option<Message> {
        self.rehearsal.as_ref()?.view().describe_last_move()
    }

    fn awaits_tick(&self) -> bool {
        self.rehearsal.as_ref().is_some_and(|it| matches!(it.phase, Phase::Replying(Some(_))))
    }
}

impl Trainer {
    fn on_likely_moves(
        &mut self,
        LikelyMoves(position): LikelyMoves,
        reply: JobResult<LikelyMoves>,
        cx: &mut Context,
    ) {
        let Ok(chances) = reply else { return };
        let theirs =
            self.dossier(cx.shared).map(|dossier| dossier.opponent.replies(position)).unwrap_or_default();
        self.rehearse(cx, |it, cx| {
            it.draw_reply(&chances, theirs, cx.shared.progress.preparation(), &mut cx.shared.random)
        });
    }

    fn on_move_checked(&mut self, _: CheckMove, reply: JobResult<CheckMove>, cx: &mut Context) {
        self.rehearse(cx, |it, cx| match reply {
            Ok(judged) => it.receive(Box::new(judged), cx.shared.progress.preparation()),
            Err(_) => it.try_again(),
        });
    }
}
