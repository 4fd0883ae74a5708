//! Importing, and exploring what has been imported.

use super::*;
use crate::app::{Page, Place};
use crate::board::oracle::{after, square};
use crate::features::collections::state::{Collections, CollectionsCommand};
use crate::features::explorer::jobs::Exploration;
use crate::features::explorer::state::{ChooseGame, Explorer};
use crate::features::links::CollectionsRequest;
use crate::features::trainer::state::TrainerCommand;
use crate::features::trainer::view::export;
use crate::library::FilterForm;

const CLUB: &str =
    "black,white,date,moves\nAnn,Bob,2020,f5d6c3d3c4f4\nBob,Ann,2021,c4e3f6e6f5g6\nCy,Ann,2022,f5f6e6\n";

impl Runtime {
    fn wait_for_explored(&mut self, moves: &str, games: usize) -> Exploration {
        let is_it = |found: &Exploration| {
            found.position == after(moves) && found.matches.as_ref().is_ok_and(|it| it.games.len() == games)
        };
        self.wait_until(|runtime| runtime.app.feature::<Explorer>().found.as_ref().is_some_and(is_it));
        self.app.feature::<Explorer>().found.clone().unwrap()
    }
}

#[test]
fn the_explorer_follows_the_board_obeys_the_filter_and_opens_a_game_at_its_position() {
    let (home, club) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::write(club.path().join("games.csv"), CLUB).unwrap();
    let mut runtime = between_friends(home.path(), "f5d6c3");
    runtime.command(Command::Show(Page::OPENINGS));
    assert!(runtime.wait_for_explored("f5d6c3", 0).candidates.iter().all(|it| it.book.is_some()));

    runtime.command(FileRequest::Open(club.path().to_owned()));
    runtime.wait_for_notice("3 games were added.");
    runtime.command(Command::Visit(Place::ANALYSE));
    runtime.click("d3c4");
    let moves = runtime.wait_for_explored("f5d6c3d3c4", 2).matches.unwrap().moves;
    assert_eq!(moves.keys().copied().collect::<Vec<_>>(), [square("b3"), square("f4")]);
    assert_eq!(runtime.app.shared().games.in_play().game.transcript(), "f5d6c3");

    let filter = FilterForm { player: "ann".to_owned(), colour: Some(Color::White), ..FilterForm::default() };
    runtime.command(Command::Filter(Box::new(filter)));
    runtime.wait_for_explored("f5d6c3d3c4", 1);
    runtime.command(ChooseGame(0));
    runtime.wait_until(|runtime| runtime.app.page() == Page::REVIEW);
    assert_eq!(
        (runtime.transcript().as_str(), runtime.app.board().position),
        ("c4e3f6e6f5g6", after("c4e3f6e6f5"))
    );
}

#[test]
fn an_import_that_waits_for_another_can_be_cancelled_and_made_again() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("games.csv");
    fs::write(&path, CLUB).unwrap();
    let other = fs::File::create(home.path().join("import.lock")).unwrap();
    other.lock().unwrap();

    let mut runtime = start(home.path());
    runtime.command(CollectionsRequest::Import(vec![path.clone()]));
    assert!(
        runtime.app.page() == Page::COLLECTIONS && runtime.app.feature::<Collections>().import().is_some()
    );
    runtime.command(Input::Cancel);
    runtime.wait_for_notice("The import was stopped.");
    runtime.command(CollectionsCommand::Name("Bob".to_owned()));
    runtime.command(CollectionsRequest::Import(vec![path]));
    runtime.wait_until(|runtime| runtime.app.feature::<Collections>().import().is_some());
    drop(other);
    runtime.wait_for_notice("3 games were added. 2 are yours");
    runtime.wait_for_list(2);
}

#[test]
fn lines_are_imported_with_what_was_left_out_and_an_export_keeps_its_colour() {
    let (home, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (list, exported) = (home.path().join("lines.txt"), home.path().join("white.sgf"));
    fs::write(&list, "f5d6c3d3c4f4\nc4e3f4c5\nf5d6a1d3c4f4\n").unwrap();
    let mut runtime = start(home.path());
    runtime.command(Command::Show(Page::TRAINER));
    runtime.command(TrainerCommand::List(Color::White));
    runtime.command(TrainerCommand::Import(list));
    runtime.wait_for_notice("1 could not be read");
    runtime.command((export(Color::White, runtime.app.shared()).command)(exported.clone()));
    runtime.wait_until(|_| exported.exists());

    let mut second = start(other.path());
    second.command(Command::Show(Page::TRAINER));
    second.command(TrainerCommand::Import(exported));
    second.wait_for_notice("2 lines for White are new");
    let lines = |runtime: &Runtime| runtime.app.shared().progress.lines(Color::White).to_vec();
    assert_eq!(lines(&second), lines(&runtime));
}
