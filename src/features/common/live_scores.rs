//! The searches that keep scoring a position's moves for as long as a page shows it.

use bincode::{Decode, Encode};

use crate::app::{Context, Job, JobResult, Jobs, Lane, Shared, Worker};
use crate::board::{Position, Squares};
use crate::review::Rating;
use crate::search::Stage;

/// Each search has a lane, and with it a thread and a table of its own.
const LANES: [&str; 6] = ["scores-1", "scores-2", "scores-3", "scores-4", "scores-5", "scores-6"];
/// A shallower score is found again faster than the disk gives it back.
const WORTH_KEEPING: Stage = Stage::Depth(12);

/// Scores some of a position's moves until they are solved. It reports each stage as it is finished.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct ScoreMoves {
    pub position: Position,
    pub moves: Squares,
    /// An index of [`LANES`].
    lane: usize,
    table: bool,
}

impl Job for ScoreMoves {
    type Reply = Vec<Rating>;

    fn lane(&self) -> Lane {
        Lane::Worker(LANES[self.lane])
    }

    fn run(self, Worker { engines, stop, report, .. }: Worker<Self>) -> JobResult<Self> {
        engines.reviewer(self.table)?.survey(self.position, self.moves, stop, &mut |ratings| report(ratings));
        Ok(Vec::new())
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct ReadScores(Position);

impl Job for ReadScores {
    type Reply = Vec<Rating>;

    fn lane(&self) -> Lane {
        Lane::Store
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        // Scores that cannot be read are only searched for again.
        Ok(worker.platform.scores(self.0).unwrap_or_default())
    }
}

/// Wants the jobs that fill the position's survey in [`Shared::analysis`], for the feature `F`.
pub(crate) fn want_scores<F: 'static>(jobs: &mut Jobs, position: Position, shared: &Shared) {
    let (analysis, table) = (&shared.analysis, shared.settings.table);
    let Some(survey) = analysis.surveys.get(&position) else {
        return jobs.want(ReadScores(position), on_stored_scores::<F>);
    };
    let count = if analysis.is_paused || analysis.is_hidden { 0 } else { analysis.searches.min(LANES.len()) };
    for lane in 0..count {
        let moves: Squares = position.legal_moves().skip(lane).step_by(count).collect();
        if !(moves - survey.solved()).is_empty() {
            jobs.want(ScoreMoves { position, moves, lane, table }, on_scores::<F>);
        }
    }
}

fn on_stored_scores<F>(
    _: &mut F,
    ReadScores(position): ReadScores,
    reply: JobResult<ReadScores>,
    cx: &mut Context,
) {
    let survey = cx.shared.analysis.surveys.entry(position).or_default();
    for rating in reply.iter().flatten() {
        survey.add(rating);
    }
}

fn on_scores<F>(_: &mut F, job: ScoreMoves, reply: JobResult<ScoreMoves>, cx: &mut Context) {
    let survey = cx.shared.analysis.surveys.entry(job.position).or_default();
    let news = reply
        .into_iter()
        .flatten()
        .filter(|rating| survey.add(rating) && rating.stage >= WORTH_KEEPING)
        .collect();
    cx.save_scores(job.position, news);
}
