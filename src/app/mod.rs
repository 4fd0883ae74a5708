//! The shell of the application: navigation, open games, jobs and notices. It is a state machine, in which commands
//! go in and effects come out. It names no feature, and has no window, thread, file or clock.

mod analysis;
mod autosave;
mod board_view;
mod command;
mod context;
mod effect;
mod feature;
mod input;
mod job;
#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "threads need no codec"))]
mod job_codec;
mod navigation;
mod notice;
mod open_game;
mod open_games;
mod opened_file;
mod platform;
mod ratings;
mod scheduler;
mod shared;
mod shell;
mod terms;

pub(crate) use board_view::{BoardView, Counts, GHOSTS};
pub(crate) use command::{Command, Event, FeatureCommand};
pub(crate) use context::{Context, Cost, Jobs};
pub(crate) use effect::Effect;
pub(crate) use feature::{Arrival, Feature, Features};
pub(crate) use input::{Gesture, Go, Input};
pub(crate) use job::{AnyJob, Engines, Job, JobError, JobId, JobResult, Lane, Worker};
pub(crate) use job_codec::{JobCodecs, Requires};
pub(crate) use navigation::{Page, PageKind, Place, ResumeState};
pub(crate) use notice::Notice;
pub(crate) use open_game::{OpenGame, PlayerName, Revision};
pub(crate) use opened_file::{OpenedFile, Source, file_name};
pub(crate) use platform::Platform;
pub(crate) use shared::{Now, Shared};
pub(crate) use shell::App;
pub(crate) use terms::{ClockTerms, Opening, Terms, stake_between};
