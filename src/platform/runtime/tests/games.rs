//! Ratings, the list of games and the user's own starts, through the real store and folder.

use super::*;
use crate::app::{Page, Place, Terms};
use crate::features::games::entries::{Column, Entry, Order, Results};
use crate::features::games::state::{Found, Games, GamesCommand};
use crate::features::habits::state::{HabitsPage, Standing};
use crate::features::play::commands::PlayCommand;
use crate::features::play::state::Play;
use crate::features::review::commands::ReviewCommand;
use crate::features::review::notes::Notes;
use crate::features::settings::user_data::DataCommand;
use crate::game::{NodeId, Outcome};
use crate::library::{ImportWatcher, Imported};
use crate::platform::system::FileError;

impl Runtime {
    fn rated_games(&self) -> usize {
        self.app.shared().ratings().games()
    }

    fn listed(&self) -> (&[Entry], &Results) {
        let Found::Stored { games, results, .. } = &self.app.feature::<Games>().found else {
            panic!("no list")
        };
        (games, results)
    }

    fn resign(&mut self) {
        self.command(PlayCommand::Resign);
        self.command(Command::Answer(true));
    }
}

#[test]
fn neither_closing_nor_another_start_nor_deleting_dodges_a_loss() {
    let folder = TempDir::new().unwrap();
    let mut runtime = start(folder.path());
    runtime.command(PlayRequest::Start { terms: Terms { rated: true, ..Terms::default() }, coach: false });
    runtime.click("f5");
    drop(runtime);
    let mut runtime = start(folder.path());
    runtime.wait_for_list(1);
    assert!(runtime.app.shared().games.in_play().is_at_stake() && runtime.rated_games() == 0);
    drop(runtime);

    let launch = Launch { seats: ByColor { black: None, white: Some(Seat::Human) }, ..Launch::default() };
    let mut runtime = super::launch(launch, folder.path());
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
    runtime.command(FileRequest::Paste(format!(
        "[Black \"Ann\"]\n[White \"Zed\"]\n[Date \"2001.02.03\"]\n{WIPE_OUT}"
    )));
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
    assert_eq!((runtime.save_games_now(), runtime.transcript()), (Ok(()), String::new()));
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
    runtime.command(DataCommand::UseStarts(list.clone()));
    runtime.wait_for_notice("game 2 is not 1 to 40 moves");
    assert!(!runtime.app.settings().own_starts);

    fs::write(&list, "My starts\r\n\r\nF5 D6 C4 D3 C2 B3 B4 B5\r\nf5f4g3g6f3g4e3e2\r\n").unwrap();
    runtime.command(DataCommand::UseStarts(list.clone()));
    runtime.wait_for_notice("your list of 2 starts");
    let terms = Terms::practice(ByColor::from_fn(|_| Seat::Human), Opening::RandomBalanced);
    runtime.command(PlayRequest::Start { terms: terms.clone(), coach: false });
    drop(runtime);
    fs::remove_file(list).unwrap();

    let (mut runtime, mut dealt) = (start(&home), std::collections::BTreeSet::new());
    assert_eq!(runtime.app.shared().terms, terms);
    for _ in 0..12 {
        runtime.command(PlayRequest::Rematch);
        runtime.wait_until(|runtime| !runtime.app.is_loading());
        dealt.insert(runtime.transcript());
    }
    assert_eq!(Vec::from_iter(dealt), ["f5d6c4d3c2b3b4b5", "f5f4g3g6f3g4e3e2"]);
}

#[test]
fn a_game_entered_in_analyse_is_between_its_named_players_and_either_side_can_be_claimed() {
    let folder = TempDir::new().unwrap();
    let mut runtime = start(folder.path());
    runtime.command(Command::Visit(Place::ANALYSE));
    runtime.click(WIPE_OUT);
    let mut notes = Notes::of(&runtime.app.shared().game().game, NodeId::ROOT);
    notes.info.names = ByColor { black: "Ann".into(), white: "Bo".into() };
    runtime.command(ReviewCommand::Write(Box::new(notes)));
    runtime.command(ReviewCommand::AdoptLine);
    runtime.command(Command::Visit(Place::PLAY));
    let game_over = runtime.app.feature::<Play>().game_over(runtime.app.shared()).unwrap();
    assert_eq!((game_over.headline().to_string().as_str(), game_over.outcome), ("Ann wins", None));

    runtime.wait_for_list(1);
    runtime.wait_until(|runtime| runtime.listed().0[0].game.is_finished);
    let entry = runtime.listed().0[0].clone();
    assert_eq!(
        (entry.outcome(), entry.game.players.against_computer(), entry.names.white.as_str()),
        (None, None, "Bo")
    );
    for (side, outcome) in [(Color::White, Outcome::Loss), (Color::Black, Outcome::Win)] {
        runtime.command(GamesCommand::Claim(entry.game.identity.id, Some(side)));
        runtime.wait_until(|runtime| runtime.listed().0[0].outcome() == Some(outcome));
    }
    assert_eq!(runtime.rated_games(), 0);
}

#[test]
fn habits_sees_the_games_that_another_program_imports() {
    struct Unwatched;
    impl ImportWatcher for Unwatched {
        fn progress(&mut self, _: f64, _: Imported) -> bool {
            true
        }

        fn remark(&mut self, remark: FileError) {
            panic!("{remark}");
        }
    }

    let folder = TempDir::new().unwrap();
    let mut runtime = start(folder.path());
    let has_no_games = |runtime: &Runtime| {
        matches!(runtime.app.feature::<HabitsPage>().standing(runtime.app.shared()), Standing::NoGames)
    };
    runtime.command(Command::Show(Page::HABITS));
    runtime.wait_until(has_no_games);
    let path = folder.path().join("club.csv");
    fs::write(&path, format!("black,white,moves\nAnn,Bob,{WIPE_OUT}\n")).unwrap();
    Store::open(folder.path())
        .unwrap()
        .import(&[path], Some("Bob"), &Default::default(), &mut Unwatched)
        .unwrap();
    // The window does this whenever it gets the focus.
    runtime.check_folder();
    runtime.wait_until(|runtime| !has_no_games(runtime));
}
