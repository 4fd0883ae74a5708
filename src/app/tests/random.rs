//! Thousands of random commands, with the engine's replies arriving late and out of order.

use super::*;
use crate::lab::trial::Trial;

fn random_command(app: &App, rng: &mut StdRng) -> Command {
    let node = app.game.nodes().choose(rng).unwrap();
    let side = *Color::BOTH.choose(rng).unwrap();
    let seat =
        |rng: &mut StdRng| ["human", "human", "easy", "master"].choose(rng).unwrap().parse::<Seat>().unwrap();
    let anywhere = Square::all().choose(rng).unwrap();
    let tab = *[Tab::Play, Tab::Play, Tab::Review, Tab::Lab].choose(rng).unwrap();
    let steps = [
        Go::Undo,
        Go::Redo,
        Go::Back,
        Go::Forward,
        Go::Start,
        Go::End,
        Go::End,
        Go::NextVariation,
        Go::PreviousVariation,
        Go::NextMistake,
        Go::PreviousMistake,
        Go::To(node),
    ];
    let reviews = {
        use ReviewCommand::*;
        [
            ShowRefutation,
            ShowBest,
            BackToGame,
            AdoptLine,
            Retry(None),
            Retry(Some(node)),
            TryAgain,
            Reveal,
            NextRetry,
        ]
    };
    let edits = [
        Edit::Begin(app.seats.clone()),
        Edit::Brush(Some(side)),
        Edit::SideToMove(side),
        Edit::Clear,
        Edit::Reset,
        Edit::Finish(tab),
        Edit::Finish(tab),
        Edit::Finish(tab),
    ];
    let simple = [
        Command::Pause,
        Command::PlayFromHere,
        Command::MoveNow,
        Command::Cancel,
        Command::Hint,
        Command::KeepMove,
        Command::Swap,
        Command::Tick,
        Command::Dismiss,
    ];
    match rng.random_range(0..200) {
        0 => Command::NewGame(
            ByColor::from_fn(|_| seat(rng)),
            *[Opening::Standard, Opening::RandomBalanced].choose(rng).unwrap(),
        ),
        1 => open(
            &Game::of(oracle::random_moves(rng.random()).into_iter().take(rng.random_range(40..70)))
                .transcript(),
        ),
        2 => open(&oracle::scattered(rng.random(), 8).to_string()),
        3 => Command::Resign,
        4..8 => Command::Seat(side, seat(rng)),
        8..12 => Command::Configure(Settings {
            coach: rng.random(),
            table: rng.random(),
            stable_discs: true,
            move_numbers: true,
            ..app.settings
        }),
        12..16 => Command::Edit(edits.choose(rng).unwrap().clone()),
        16..20 => {
            Command::Lab(*[LabCommand::Run, LabCommand::CompareAll, LabCommand::Cancel].choose(rng).unwrap())
        }
        20..30 => Command::Show(tab),
        30..45 => Command::Review(*reviews.choose(rng).unwrap()),
        45..75 => Command::Go(*steps.choose(rng).unwrap()),
        75..105 => simple.choose(rng).unwrap().clone(),
        105..115 => Command::Click(anywhere),
        _ => Command::Click(app.game.position().legal_moves().choose(rng).unwrap_or(anywhere)),
    }
}

fn check(harness: &mut Harness, command: Command, answered: Option<&Task>) {
    let (before, serial, seats) = (harness.app.game.clone(), harness.app.serial, harness.app.seats.clone());
    let was_thinking = harness.app.computer_to_move().is_some();
    let effects = harness.send(command.clone());
    let (app, game) = (&harness.app, &harness.app.game);

    // No line is lost: the tree only grows, or it is handed over whole.
    if app.serial == serial {
        assert!(
            before
                .nodes()
                .all(|node| (game.parent(node), game.step(node)) == (before.parent(node), before.step(node)))
        );
    } else if before.nodes().len() > 1 {
        assert!(effects.iter().any(|effect| matches!(effect, Effect::Archive(old, _) if **old == before)));
    }
    // No stale move is played: a reply moves only for the computer whose turn it is, in the position that it was for.
    if matches!(command, Command::Reply(..)) && *game != before {
        let Some(Task::Move { position, player, .. }) = answered else {
            panic!("{answered:?} changed the game")
        };
        assert!(was_thinking && *position == before.position());
        assert!(
            matches!(&seats[position.side_to_move()], Seat::Computer(spec) if spec.level == player.level)
        );
    }
    // No illegal state, and no change that goes unsaved.
    assert!(!game.position().must_pass() && game.line().any(|node| node == game.cursor()));
    assert!(
        game.placement(game.cursor())
            .is_none_or(|(position, square)| oracle::flips(position.board(), square) != 0)
    );
    assert!(
        (game.cursor(), game.nodes().len(), &app.seats) == (before.cursor(), before.nodes().len(), &seats)
            || effects.contains(&Effect::Autosave)
    );
    assert!(
        app.retry
            .as_ref()
            .is_none_or(|retry| app.tab == Tab::Review && game.parent(retry.mistake) == Some(game.cursor()))
    );
    // The game never waits for a move that nobody is working on.
    let is_working = |(_, task): &(JobId, Task)| matches!(task, Task::Move { position, .. } if *position == game.position());
    assert!(app.computer_to_move().is_none() || harness.jobs.iter().any(is_working));

    let view = app.board_view(Square::from_index(19));
    assert!(
        (view.playable - oracle::moves(view.position.board())).is_empty()
            && view.ghosts.iter().all(|&(square, _)| view.position.disc_at(square).is_none())
    );
    assert!(
        app.title().starts_with("Reversi - Black")
            && !app.status().headline.is_empty()
            && !app.announcement().contains("..")
    );
    let listed = move_list(game, app.main, 3)
        .into_iter()
        .flat_map(|row| row.items)
        .filter(|(_, item)| matches!(item, ListItem::Step(_)));
    assert_eq!(listed.count(), game.nodes().len() - 1);
}

#[test]
fn no_order_of_commands_and_replies_breaks_the_game() {
    let (mut finished, mut retries) = (0, 0);
    for seed in 0..12 {
        let (mut rng, mut harness) = (StdRng::seed_from_u64(seed), Harness::new("human", "easy"));
        harness.send(Command::Lab(LabCommand::Choose(Trial { depth: 2, ..harness.app.lab.chosen })));
        for _ in 0..2500 {
            if !harness.jobs.is_empty() && rng.random_bool(0.45) {
                let (id, task) = harness.jobs.remove(if rng.random() {
                    harness.jobs.len() - 1
                } else {
                    rng.random_range(0..harness.jobs.len())
                });
                let replies = if rng.random_bool(0.02) {
                    vec![Reply::Failed("out of memory".to_owned())]
                } else {
                    harness.replies(&task)
                };
                replies
                    .into_iter()
                    .for_each(|reply| check(&mut harness, Command::Reply(id, reply), Some(&task)));
            } else {
                let command = random_command(&harness.app, &mut rng);
                check(&mut harness, command, None);
            }
            finished += u32::from(harness.app.game.position().is_over());
            retries += u32::from(harness.app.retry.is_some());
        }
    }
    assert!(finished > 100 && retries > 20, "{finished} {retries}");
}
