//! Which game Review shows, which jobs it wants, and what it puts on the board.

use super::commands::ReviewCommand;
use super::jobs::{CorrectMove, JudgeDeeply};
use super::overlays;
use super::retry::{Attempt, Retry};
use super::state::{Bookmark, Pen, Review, ReviewedGame, known_concepts};
use crate::app::{
    Arrival, BoardView, Command, Context, Feature, Gesture, Input, Job, JobResult, Jobs, OpenGame, Page,
    ResumeState, Shared,
};
use crate::board::{Square, Squares};
use crate::features::common::analyse_header::shows_details;
use crate::features::common::jobs::{AskEngine, FetchGame, JudgeMove, ReadVerdicts, ReviseMove};
use crate::features::common::live_scores::want_scores;
use crate::features::links::{PlayRequest, ReviewRequest};
use crate::game::GameId;
use crate::library::is_worth_keeping;
use crate::review::{Judgement, KnownConcepts, Verdicts};
use crate::words::{Message, message, sentences};

/// The store is asked for the verdicts of the game proper, and of this many moves of the whole tree.
const MOST_STORED_VERDICTS: usize = 2000;

/// The key under which the resume state holds the game and the move that are being reviewed.
const RESUME_KEY: &str = "review";

impl Review {
    pub(super) fn request(&mut self, request: ReviewRequest, cx: &mut Context) {
        let in_play = cx.shared.games.in_play();
        match request {
            ReviewRequest::Open(open) if in_play.is_committed() && open.id() == in_play.id() => {
                cx.send(Command::Return(Page::PLAY))
            }
            ReviewRequest::Open(open) => {
                self.open(*open, cx.shared);
                if !cx.shared.navigation.is_visible(Page::REVIEW) {
                    cx.send(Command::Return(Page::REVIEW));
                }
            }
            ReviewRequest::Go(go) => {
                cx.send(Command::Show(Page::REVIEW));
                cx.send(Input::Go(go));
            }
        }
    }

    /// Begins to review a game at its cursor.
    fn open(&mut self, open: OpenGame, shared: &mut Shared) {
        if shared.games.of(Page::REVIEW).and_then(OpenGame::id) != open.id() {
            shared.verdicts = Verdicts::default();
        }
        shared.games.open(Page::REVIEW, open);
        shared.games.of_mut(Page::REVIEW).into_iter().for_each(OpenGame::note_analysis);
        let Review { consulted, .. } = std::mem::take(self);
        let seen_in_play = shared.games.is_in_play(Page::REVIEW).then(|| shared.games.in_play().revision());
        *self = Review { consulted, seen_in_play, ..Review::default() };
    }

    fn open_at_bookmark(&mut self, mut open: OpenGame, bookmark: Bookmark, shared: &mut Shared) {
        open.game.node(bookmark.node).into_iter().for_each(|node| open.game.go_to(node));
        self.open(open, shared);
    }

    fn on_bookmarked_game(&mut self, _: FetchGame, reply: JobResult<FetchGame>, cx: &mut Context) {
        match (self.awaited.take(), reply) {
            (Some(bookmark), Ok(save)) => {
                let open = OpenGame::from_store(save, |notice| cx.notify(notice));
                self.open_at_bookmark(open, bookmark, cx.shared);
            }
            _ if cx.shared.page() == Page::REVIEW => cx.send(Command::Return(Page::PLAY)),
            _ => {}
        }
    }

    fn on_stored_verdicts(&mut self, _: ReadVerdicts, reply: JobResult<ReadVerdicts>, cx: &mut Context) {
        self.has_read_verdicts = true;
        reply.into_iter().flatten().for_each(|judgement| cx.shared.verdicts.insert(judgement));
    }

    fn on_opinion(&mut self, job: AskEngine, reply: JobResult<AskEngine>, _: &mut Context) {
        match reply {
            Ok((opinion, _)) => self.opinion = Some((job.game.position(), opinion)),
            Err(_) => self.consulted = None,
        }
    }
}

fn on_verdict<J: Job<Reply = Judgement>>(_: &mut Review, _: J, reply: JobResult<J>, cx: &mut Context) {
    if let Ok(judgement) = reply {
        cx.save_verdict(&judgement, cx.shared.settings.table);
        cx.shared.verdicts.insert(judgement);
    }
}

impl Feature for Review {
    /// Review follows the game in play until it is given a game of its own.
    fn enter(&mut self, arrival: Arrival, cx: &mut Context) -> bool {
        let has_own_game = self.awaited.is_some()
            || (self.seen_in_play.is_none() && cx.shared.games.of(Page::REVIEW).is_some());
        let comes_with_game = arrival == Arrival::WithGame && cx.shared.navigation.game_page() == Page::PLAY;
        if has_own_game && !comes_with_game {
            return true;
        }
        let has_gone_on = self.seen_in_play != Some(cx.shared.games.in_play().revision());
        if !cx.allow_analysis() {
            return false;
        }
        if comes_with_game || has_gone_on || !cx.shared.games.is_in_play(Page::REVIEW) {
            let in_play = cx.shared.games.of_mut(Page::PLAY).expect("Play has a game").clone();
            self.open(in_play, cx.shared);
        }
        true
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::PlayFromHere {
            cx.send(PlayRequest::PlayOn(Box::new(cx.shared.game().clone())));
        }
        self.edit(cx, |editor| editor.input(input));
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) {
        if let Gesture::Stroke(stroke) = gesture {
            cx.send(ReviewCommand::Mark(stroke));
        }
    }

    fn leave(&mut self) {
        self.pen = Pen::Away;
    }

    fn main_action(&self, shared: &Shared) -> Option<Command> {
        let reviewed = self.with_game(shared);
        match reviewed.attempt() {
            None if self.pen != Pen::Away => Some(ReviewCommand::Draw(false).into()),
            Some(attempt) if attempt.is_done() => Some(ReviewCommand::NextRetry.into()),
            Some(Attempt::Wrong(_) | Attempt::Watching { .. }) => Some(ReviewCommand::TryAgain.into()),
            None if !shows_details(shared) && shared.game().game.cursor() == shared.game().main => reviewed
                .next_game(shared)
                .map(|(_, request)| request.into())
                .or(Some(ReviewCommand::Tour(None).into())),
            Some(Attempt::Open | Attempt::Checking(_) | Attempt::Right(_)) | None => None,
        }
    }

    fn has_lists(&self, shared: &Shared) -> bool {
        shows_details(shared) && self.retry.is_none()
    }

    fn after_command(&mut self, cx: &mut Context) {
        let Shared { games, navigation, verdicts, dealt_starts, .. } = &mut *cx.shared;
        if let Some(starts) = dealt_starts
            .as_ref()
            .filter(|_| navigation.current() == Page::REVIEW && !self.has_looked_for_deal)
        {
            self.has_looked_for_deal =
                games.of_mut(Page::REVIEW).map(|open| starts.mark(&mut open.game)).is_some();
        }
        let Some(open) = games.of(Page::REVIEW) else { return };
        if games.is_in_play(Page::REVIEW)
            && (navigation.is_visible(Page::REVIEW) || self.seen_in_play.is_none())
        {
            self.seen_in_play = Some(open.revision());
        }
        // Notes from the store may have given the game's nodes other numbers.
        let was_edited = std::mem::replace(&mut self.edits, open.edits) != open.edits;
        if was_edited || navigation.current() != Page::REVIEW {
            self.retry = None;
        }
        verdicts.follow(&open.game, open.main);
        let reviewed = ReviewedGame { review: self, open, verdicts, known: KnownConcepts::ALL };
        let is_deep_enough = reviewed.shallow_moves().next().is_none();
        self.is_deepening &= !is_deep_enough;
    }

    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        if let Some(bookmark) = self.awaited {
            return jobs.want(FetchGame(GameId(bookmark.game)), Review::on_bookmarked_game);
        } else if shared.page() != Page::REVIEW {
            return;
        }
        let (reviewed, table) = (self.with_game(shared), shared.settings.table);
        let OpenGame { game, main, .. } = reviewed.open;
        let (cursor, position) = (game.cursor(), game.position());
        if !self.has_read_verdicts {
            let nodes = game.nodes().take(MOST_STORED_VERDICTS).chain(game.ancestry(*main));
            let moves = nodes.filter_map(|node| game.placement(node)).collect();
            jobs.want(ReadVerdicts { moves, table }, Review::on_stored_verdicts);
        }
        if shows_details(shared) && reviewed.retry().is_none() && game.result().is_none() {
            want_scores::<Review>(jobs, position, shared);
            if let Some(name) = reviewed.consulted().filter(|_| reviewed.opinion().is_none()) {
                jobs.want(AskEngine::new(name, game, "opinion", shared), Review::on_opinion);
            }
        }
        // The move that is shown comes first, and then the game from its last move back.
        let tried = reviewed.retry().and_then(Retry::tried).map(|square| (position, square));
        let nodes = [cursor].into_iter().chain(game.ancestry(*main)).chain(game.ancestry(cursor));
        let moves = tried.into_iter().chain(nodes.filter_map(|node| game.chosen_placement(node)));
        for placement @ (position, played) in moves {
            let Some(judgement) = shared.verdicts.unrevised(placement) else {
                jobs.want(JudgeMove { position, played, table }, on_verdict);
                continue;
            };
            if let Some(correction) =
                shared.analysis.surveys.get(&position).and_then(|it| it.correction(judgement))
            {
                jobs.want(CorrectMove { correction, table }, on_verdict);
            }
        }
        if let Some(hindsight) = shared.verdicts.due().cloned() {
            jobs.want(ReviseMove { hindsight, table }, on_verdict);
        }
        for (position, played) in reviewed.shallow_moves().take_while(|_| self.is_deepening) {
            jobs.want(JudgeDeeply { position, played, table }, on_verdict);
        }
    }

    fn board(&self, shared: &Shared) -> Option<BoardView> {
        let reviewed @ ReviewedGame { open, .. } = self.with_game(shared);
        Some(match (reviewed.attempt(), reviewed.retry().and_then(Retry::tried)) {
            (Some(Attempt::Watching { judgement, demonstration, is_answered }), _) => {
                demonstration.view(judgement, is_answered)
            }
            (Some(_), Some(tried)) => BoardView {
                last_move: Some(tried),
                ..BoardView::of_position(open.game.position().advance(tried))
            },
            (Some(_), None) => BoardView::of_game(open, true),
            (None, _) => BoardView {
                drawing: open.game.drawing(open.game.cursor()),
                lit: if let Pen::From(square) = self.pen { square.into() } else { Squares::NONE },
                ..BoardView::of_game(open, self.pen == Pen::Away)
            },
        })
    }

    fn overlay(&self, view: &mut BoardView, pointed: Option<Square>, shared: &Shared) {
        let (reviewed, has_details) = (self.with_game(shared), shows_details(shared));
        match reviewed.attempt() {
            Some(Attempt::Wrong(tried)) => return view.explain(tried),
            Some(_) => return,
            None if self.pen != Pen::Away => return,
            None => {}
        }
        let survey =
            shared.analysis.surveys.get(&view.position).filter(|_| has_details && view.result.is_none());
        match (reviewed.fault(), survey) {
            (Some(fault), _) if !has_details || reviewed.prefers_reason() => {
                overlays::add_fault(view, fault, reviewed.known)
            }
            (_, Some(survey)) => {
                overlays::add_survey(view, survey, pointed, shared.settings);
                view.next_move = reviewed.next_move().filter(|_| view.ghosts.is_empty());
            }
            _ => {}
        }
        if has_details {
            overlays::add_counts(view, &reviewed.open.game, shared.settings);
        }
    }

    fn announcement(&self, shared: &Shared) -> Option<Message> {
        let open @ OpenGame { game, .. } = shared.game();
        if self.retry.is_some() {
            return self.board(shared)?.describe_last_move();
        }
        let judgement = shared.verdicts.of(game, game.cursor());
        let verdict = judgement.into_iter().flat_map(|judgement| {
            let mark = judgement.mark.map(|mark| message!("sentence", text = mark));
            match shows_details(shared) {
                true => [mark, judgement.explanation(known_concepts(shared)), Some(judgement.verdict())],
                false => {
                    [None, judgement.explanation(known_concepts(shared)), Some(judgement.verdict_in_words())]
                }
            }
        });
        sentences(open.describe_last_move().into_iter().chain(verdict.flatten()))
    }

    fn awaits_tick(&self) -> bool {
        self.retry.as_ref().is_some_and(Retry::awaits_tick)
    }

    fn is_loading(&self, _: &Shared) -> bool {
        self.awaited.is_some()
    }

    fn write_resume_state(&self, resume_state: &mut ResumeState, shared: &Shared) {
        let is_reviewing = self.seen_in_play.is_none() || shared.page() == Page::REVIEW;
        let open = shared.games.of(Page::REVIEW).filter(|open| is_reviewing && is_worth_keeping(&open.game));
        let here = open
            .and_then(|open| Some(Bookmark { game: open.id()?.0, node: open.game.cursor().index() as u32 }));
        resume_state.set(RESUME_KEY, self.awaited.or(here));
    }

    fn read_resume_state(&mut self, resume_state: &ResumeState, cx: &mut Context) {
        let (bookmark, in_play) = (resume_state.get::<Bookmark>(RESUME_KEY), cx.shared.games.in_play());
        match bookmark {
            Some(bookmark) if in_play.id() != Some(GameId(bookmark.game)) => self.awaited = Some(bookmark),
            Some(bookmark) if !in_play.is_committed() => {
                self.open_at_bookmark(in_play.clone(), bookmark, cx.shared)
            }
            Some(_) | None => {}
        }
    }
}
