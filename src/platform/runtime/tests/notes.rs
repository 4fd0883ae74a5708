//! Notes on a game from a file, which is opened again or in two windows.

use super::*;
use crate::app::Page;
use crate::features::review::commands::ReviewCommand;
use crate::features::review::notes::Notes;

const FILE: &str = "(;GM[2]PB[Ann]PW[Bo];B[f5];W[d6]C[old])";

fn open(folder: &Path) -> Runtime {
    let (path, mut runtime) = (folder.join("notes.sgf"), start(folder));
    fs::write(&path, FILE).unwrap();
    runtime.new_game("");
    runtime.command(FileRequest::Open(path));
    runtime.wait_until(|runtime| !runtime.app.is_loading());
    runtime.command(Command::Show(Page::REVIEW));
    runtime
}

impl Runtime {
    fn notes(&self) -> Notes {
        let game = &self.app.shared().game().game;
        Notes::of(game, game.end())
    }

    fn edit(&mut self, change: impl FnOnce(&mut Notes)) {
        let mut notes = self.notes();
        change(&mut notes);
        self.command(ReviewCommand::Write(Box::new(notes)));
        self.wait_until(Runtime::is_written);
    }
}

/// The comment, the event and the date of the only game.
fn stored_notes(folder: &Path) -> [String; 3] {
    let store = Store::open(folder).unwrap();
    let [listed] = &store.list().unwrap()[..] else { panic!("not one game") };
    let game = store.game(listed.identity.id).unwrap().game;
    let Notes { comment, info, .. } = Notes::of(&game, game.end());
    [comment, info.event, info.date]
}

#[test]
fn a_file_that_is_opened_again_shows_the_edits_and_loses_none() {
    let folder = TempDir::new().unwrap();
    open(folder.path()).edit(|notes| (notes.comment, notes.info.event) = ("new".into(), "Cup".into()));
    let mut runtime = open(folder.path());
    runtime.wait_until(|runtime| runtime.notes().comment == "new" && runtime.notes().info.event == "Cup");
    runtime.edit(|notes| notes.info.date = "2024-03-20".into());
    drop(runtime);
    assert_eq!(stored_notes(folder.path()), ["new", "Cup", "2024-03-20"]);
}

#[test]
fn two_windows_that_edit_different_fields_keep_each_others() {
    let folder = TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| open(folder.path()));
    first.edit(|notes| (notes.comment, notes.info.event) = ("new".into(), "Cup".into()));
    second.edit(|notes| notes.info.date = "2024-03-20".into());
    drop((first, second));
    assert_eq!(stored_notes(folder.path()), ["new", "Cup", "2024-03-20"]);
}
