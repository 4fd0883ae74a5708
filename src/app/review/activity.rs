//! What input does to a review, which jobs it wants, and what it draws.

use super::retry::Retry;
use super::{Attempt, Mode, Review, overlays};
use crate::app::activity::{Activity, Context, Handover, Input, Presence, Shared};
use crate::app::board_view::BoardView;
use crate::app::navigation::Go;
use crate::app::open_game::OpenGame;
use crate::app::task::{Query, Reply, Task};
use crate::board::Square;
use crate::game::GameId;
use crate::review::Goal;
use crate::words::{Message, message, sentences};

/// The store is asked for the game proper, and for this many moves of the whole tree.
const MOST_RECALLED: usize = 2000;

impl Activity for Review {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if self.steer(input, &cx.shared.verdicts) {
            return;
        }
        let is_searching =
            self.study().is_some_and(|study| study.goal.is_some_and(|goal| goal != Goal::Usual));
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
            (Input::Cancel, Mode::Retrying(Retry { is_tour: true, .. })) => {
                self.go_along_main(self.open.main)
            }
            (Input::Cancel, Mode::Browsing) if is_searching => self.aim_at(None),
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
        let is_studied =
            self.shows_details(shared.settings) && self.retry().is_none() && game.result().is_none();
        let goal = self.study().map_or(Some(Goal::Usual), |study| study.goal).filter(|_| is_studied);
        let survey = goal.map(|goal| Task::Survey { position, goal, table });
        let has_opinion = self.study().is_some_and(|study| study.opinion.is_some());
        let consulted = self.consulted().filter(|_| is_studied && !has_opinion);
        let opinion = consulted.map(|name| Task::Opinion(shared.question(name, game)));
        // The move that is shown comes first, and then the game from its last move back.
        let tried = self.retry().and_then(Retry::tried).map(|square| (position, square));
        let nodes = [cursor].into_iter().chain(game.ancestry(self.open.main)).chain(game.ancestry(cursor));
        let unjudged = (tried.into_iter().chain(nodes.filter_map(|node| game.chosen_placement(node))))
            .filter(|&placement| shared.verdicts.get(placement).is_none())
            .map(|(position, played)| Task::Judge { position, played, table });
        recall.into_iter().chain(survey).chain(opinion).chain(unjudged).collect()
    }

    fn receive(&mut self, task: Task, reply: Reply, cx: &mut Context) {
        match (task, reply) {
            (Task::Survey { position, .. }, Reply::Scores(finding)) => self.study_at(position).learn(finding),
            (Task::Survey { position, .. }, Reply::Finished) => self.study_at(position).goal = None,
            (Task::Opinion(asked), Reply::Opinion(opinion)) => {
                self.study_at(asked.game.position()).opinion = Some(opinion)
            }
            (Task::Opinion(_), Reply::Failed(_)) => self.consulted = None,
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
        let line = match (self.attempt(&shared.verdicts), self.retry().and_then(Retry::tried)) {
            (Some(Attempt::Watching(mistake, shown)), _) => mistake.played.line[..shown].to_vec(),
            (Some(_), Some(tried)) => vec![tried],
            _ => return Some(BoardView::of_game(&self.open, true)),
        };
        let position =
            line.iter().fold(self.open.game.position(), |position, &square| position.advance(square));
        let last_move = line.last().copied().or(self.open.last_move());
        Some(BoardView { last_move, ..BoardView::of_position(position) })
    }

    fn overlay(&self, view: &mut BoardView, pointed: Option<Square>, shared: &Shared) {
        if let Some(attempt) = self.attempt(&shared.verdicts) {
            return overlays::add_attempt(view, attempt);
        }
        let has_details = self.shows_details(shared.settings);
        match (self.fault(&shared.verdicts), self.study()) {
            (Some(fault), _) if !(has_details && self.prefers_scores()) => overlays::add_fault(view, fault),
            (_, Some(study)) if has_details && !self.awaits_tick() => {
                overlays::add_survey(view, &study.survey, pointed, shared.settings)
            }
            _ => {}
        }
        if has_details {
            overlays::add_counts(view, &self.open.game, shared.settings);
        }
    }

    fn announcement(&self, shared: &Shared) -> Option<Message> {
        let game = &self.open.game;
        let judgement = shared.verdicts.of(game, game.cursor()).filter(|_| self.retry().is_none());
        let verdict = judgement.into_iter().flat_map(|judgement| {
            let mark = judgement.mark.map(|mark| message!("sentence", text = mark));
            match self.shows_details(shared.settings) {
                true => [mark, Some(judgement.verdict()), judgement.explanation()],
                false => [None, Some(judgement.verdict_in_words()), judgement.explanation()],
            }
        });
        sentences(self.open.describe_last_move().into_iter().chain(verdict.flatten()))
    }

    fn awaits_tick(&self) -> bool {
        matches!(&self.mode, Mode::Demonstrating { remaining, .. } if !remaining.is_empty())
            || self.retry().is_some_and(Retry::is_playing_out)
    }
}
