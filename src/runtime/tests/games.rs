//! Ratings, the list of games and the user's own starts, through the real store and folder.

use super::*;
use crate::app::{Column, Entry, Order, Results, Terms};
use crate::game::Outcome;

impl Runtime {
    fn rated_games(&self) -> usize {
        self.app.shared().ratings().games()
    }

    fn listed(&self) -> (&[Entry], &Results) {
        let Found::Stored { games, results, .. } = &self.app.activities().games.found else {
            panic!("no list")
        };
        (games, results)
    }

    fn resign(&mut self) {
        self.command(crate::app::PlayCommand::Resign);
        self.command(Command::Answer(true));
    }
}

#[test]
fn neither_closing_nor_another_start_nor_deleting_dodges_a_loss() {
    let folder = TempDir::new().unwrap();
    start(folder.path()).click("f5");
    let mut runtime = start(folder.path());
    runtime.wait_for_list(1);
    assert!(runtime.app.activities().play.is_at_stake() && runtime.rated_games() == 0);
    drop(runtime);

    let launch = Launch { seats: ByColor { black: None, white: Some(Seat::Human) }, ..Launch::default() };
    let mut runtime = Runtime::start(launch, folder.path(), WindowState::default(), || {}).unwrap();
    runtime.wait_for_notice("counts as a loss");
    runtime.wait_until(Runtime::is_written);
    runtime.wait_for_list(1);
    runtime.command(GamesCommand::Delete(runtime.listed().0[0].game.identity.id));
    runtime.wait_for_list(0);
    drop(runtime);

    let mut runtime = start(folder.path());
    runtime.wait_until(|runtime| runtime.rated_games() == 1);
    assert!(runtime.app.shared().ratings().rating() < 200);
}

#[test]
fn games_are_claimed_tallied_sorted_found_deleted_and_brought_back() {
    let folder = TempDir::new().unwrap();
    let mut runtime = start(folder.path());
    runtime.click("f5");
    runtime.resign();
    runtime.paste(format!("[Black \"Ann\"]\n[White \"Zed\"]\n[Date \"2001.02.03\"]\n{WIPE_OUT}"));
    runtime.wait_until(|runtime| runtime.transcript() == WIPE_OUT);
    runtime.wait_for_list(2);
    let pasted = runtime.listed().0[1].game.identity.id;
    runtime.command(GamesCommand::Claim(pasted, Some(Color::Black)));
    runtime.wait_until(|runtime| runtime.listed().0[1].game.mine);

    let opponents =
        |runtime: &Runtime| runtime.listed().0.iter().map(|it| it.opponent().to_owned()).collect::<Vec<_>>();
    let as_black = runtime.listed().1.by_colour.black;
    assert_eq!(
        (Outcome::ALL.map(|outcome| as_black.of(outcome)), opponents(&runtime)),
        ([1, 0, 1], vec!["Gobbler".into(), "Zed".into()])
    );
    for (column, is_reversed, first) in
        [(Column::Result, false, "Zed"), (Column::Opponent, false, "Gobbler"), (Column::Date, true, "Zed")]
    {
        runtime.command(GamesCommand::Sort(Order { column, is_reversed }));
        assert_eq!(opponents(&runtime)[0], first);
    }

    // It is the game on the board, which closing would keep again.
    runtime.command(GamesCommand::Delete(pasted));
    runtime.wait_for_list(1);
    assert_eq!((runtime.secure_games(), runtime.transcript()), (Ok(()), String::new()));
    runtime.command(GamesCommand::Restore);
    runtime.wait_for_list(2);
    assert_eq!(runtime.listed().0[0].outcome(), Some(Outcome::Win));
    runtime.command(GamesCommand::Search("gobb".to_owned()));
    runtime.wait_until(|runtime| opponents(runtime) == ["Gobbler"]);
}

#[test]
fn a_users_own_list_stands_in_for_ours_and_the_terms_outlast_a_restart() {
    let folder = TempDir::new().unwrap();
    let (home, list) = (folder.path().join("home"), folder.path().join("mine.txt"));
    let mut runtime = start(&home);
    fs::write(&list, format!("f5d6c4d3c2b3b4b5\n{WIPE_OUT}\n")).unwrap();
    runtime.take_in_starts(list.clone());
    runtime.wait_for_notice("game 2 is not 1 to 40 moves");
    assert!(!runtime.app.settings().own_starts);

    fs::write(&list, "My starts\r\n\r\nF5 D6 C4 D3 C2 B3 B4 B5\r\nf5f4g3g6f3g4e3e2\r\n").unwrap();
    runtime.take_in_starts(list.clone());
    runtime.wait_for_notice("your list of 2 starts");
    let terms = Terms::practice(ByColor::from_fn(|_| Seat::Human), Opening::RandomBalanced);
    runtime.command(Command::Start { terms: terms.clone(), coach: false });
    drop(runtime);
    fs::remove_file(list).unwrap();

    let (mut runtime, mut dealt) = (start(&home), std::collections::BTreeSet::new());
    assert_eq!(runtime.app.shared().terms, terms);
    for _ in 0..12 {
        runtime.command(Command::Rematch);
        runtime.wait_until(|runtime| !runtime.awaits_game());
        dealt.insert(runtime.transcript());
    }
    assert_eq!(Vec::from_iter(dealt), ["f5d6c4d3c2b3b4b5", "f5f4g3g6f3g4e3e2"]);
}
