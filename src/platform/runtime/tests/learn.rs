//! Progress in Learn, through the real store.

use super::*;
use crate::app::Page;
use crate::features::learn::exercise::{Exercise, ExerciseCommand, Item};
use crate::features::learn::feature::StudyFile;
use crate::features::links::Study;
use crate::tutor::{Programme, course};

#[test]
fn a_lesson_is_in_the_store_at_once_and_a_restart_returns_to_its_step() {
    let folder = TempDir::new().unwrap();
    let mut runtime = start(folder.path());
    runtime.command(Study(Programme::Lesson(1)));
    let is_asking = |runtime: &Runtime| matches!(runtime.app.feature::<Exercise>().item, Item::Find(..));
    runtime.wait_until(is_asking);
    runtime.command(ExerciseCommand::Next);
    // The window is still open, so this is what a kill would leave.
    let has_step =
        |row: &crate::tutor::ProgressRow| row.item == course()[1].name && row.state.contains("\"step\":1");
    runtime.wait_until(|_| Store::open(folder.path()).unwrap().progress().unwrap().iter().any(has_step));
    drop(runtime);

    let mut runtime = start(folder.path());
    runtime.wait_until(is_asking);
    assert_eq!(
        (runtime.app.page(), runtime.app.board().position),
        (Page::EXERCISE, course()[1].steps[1].position)
    );
}

#[test]
fn a_file_without_positions_is_refused_by_name() {
    let folder = TempDir::new().unwrap();
    let mut runtime = start(folder.path());
    fs::write(folder.path().join("over.txt"), WIPE_OUT).unwrap();
    runtime.command(StudyFile(folder.path().join("over.txt")));
    runtime.wait_for_notice("over.txt has no position");
    runtime.command(StudyFile(folder.path().join("gone.obf")));
    runtime.wait_for_notice("gone.obf");
    assert_eq!(runtime.app.page(), Page::PLAY);
}
