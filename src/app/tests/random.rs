//! Thousands of random commands, with the engine's replies arriving late and out of order.

use super::*;

fn random_command(app: &App, rng: &mut StdRng) -> Command {
    let game = &app.activities.game().game;
    let node = game.nodes().choose(rng).unwrap();
    let side = *Color::BOTH.choose(rng).unwrap();
    let seat =
        |rng: &mut StdRng| ["human", "human", "easy", "master"].choose(rng).unwrap().parse::<Seat>().unwrap();
    let anywhere = Square::all().choose(rng).unwrap();
    let page = *[
        Page::Play,
        Page::Play,
        Page::Play,
        Page::Review,
        Page::Review,
        Page::Lab,
        Page::Games,
        Page::Habits,
        Page::Openings,
        Page::Trainer,
        Page::Collections,
    ]
    .choose(rng)
    .unwrap();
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
            NextRetry,
            Tour(None),
            Follow(side),
            Solve,
            StopSearch,
            ShowScores(true),
            Promote,
            DeleteVariation,
            Undelete,
        ]
    };
    let set_ups = {
        use SetUpCommand::*;
        [Brush(Some(side)), SideToMove(side), Clear, Reset, Play, Play, Analyse]
    };
    let inputs = [Input::PlayFromHere, Input::MoveNow, Input::Cancel, Input::Hint, Input::Swap, Input::Tick];
    match rng.random_range(0..200) {
        _ if app.cost_to_confirm().is_some() => Command::Answer(rng.random_bool(0.2)),
        0 => Command::NewGame(
            ByColor::from_fn(|_| seat(rng)),
            *[Opening::Standard, Opening::RandomBalanced].choose(rng).unwrap(),
        ),
        1 => open(
            &Game::of(oracle::random_moves(rng.random()).into_iter().take(rng.random_range(40..70)))
                .transcript(),
        ),
        2 => open(&oracle::scattered(rng.random(), 8).to_string()),
        3 => PlayCommand::Resign.into(),
        4..8 => PlayCommand::Seat(side, seat(rng)).into(),
        8..12 => Command::Configure(Settings {
            coach: rng.random(),
            table: rng.random(),
            details: rng.random(),
            stable_discs: true,
            move_numbers: true,
            ..app.settings()
        }),
        12 => Command::BeginSetUp(ByColor::from_fn(|_| seat(rng))),
        13..16 => Command::SetUp(*set_ups.choose(rng).unwrap()),
        16..20 => {
            Command::Lab(*[LabCommand::Run, LabCommand::CompareAll, LabCommand::Cancel].choose(rng).unwrap())
        }
        20 => Command::DrawTree,
        21..27 => Command::Show(page),
        27..30 => Command::Visit(*Place::ALL.choose(rng).unwrap()),
        30..45 => Command::Review(reviews.choose(rng).unwrap().clone()),
        45..75 => Input::Go(*steps.choose(rng).unwrap()).into(),
        75..95 => Command::Input(*inputs.choose(rng).unwrap()),
        95..100 => Command::Play([PlayCommand::Pause, PlayCommand::KeepMove].choose(rng).unwrap().clone()),
        100 => Command::Dismiss,
        101 => open("f5d6c3\n\nf5f6e6\n"),
        102..105 => GamesCommand::Choose(rng.random_range(0..3)).into(),
        115..119 => {
            use TrainerCommand::*;
            let moves = &oracle::random_moves(rng.random_range(0..3))[..rng.random_range(3..6)];
            let line = crate::openings::OwnLine::new(side, Position::START, moves).unwrap();
            let (spar, keep) = (Spar(side, line.moves().to_vec()), Keep(line.clone()));
            let all = [
                spar,
                keep,
                Select(line),
                RemoveSelected,
                PutBack,
                Practise,
                Practise,
                TryAgain,
                Next,
                PlayOn,
            ];
            all.choose(rng).unwrap().clone().into()
        }
        105..115 => Input::Click(anywhere).into(),
        _ => Input::Click(game.position().legal_moves().choose(rng).unwrap_or(anywhere)).into(),
    }
}

fn has_every_line_of(game: &Game, other: &Game) -> bool {
    game.nodes().len() >= other.nodes().len()
        && other
            .nodes()
            .all(|node| (game.parent(node), game.step(node)) == (other.parent(node), other.step(node)))
}

fn check(harness: &mut Harness, command: Command, answered: Option<&Task>) {
    let before = harness.app.activities.play.open().clone();
    let was_thinking = harness.app.activities.play.computer_to_move(&harness.app.shared).is_some();
    let was_hidden = harness.app.activities.presence(Page::Play) == Presence::Hidden;
    let effects = harness.send(command.clone());
    let (app, all) = (&harness.app, &harness.app.activities);
    let (in_play, game) = (all.play.open(), harness.game());

    // No line is lost: whatever is on a board, but the explorer's, has been handed to the store.
    let is_explored = |open: &OpenGame| std::ptr::eq(open, all.explorer.open());
    for open in
        [in_play, all.game()].into_iter().filter(|open| open.game.nodes().len() > 1 && !is_explored(open))
    {
        let mut states =
            harness.kept.iter().rev().filter(|save| save.game.identity().map(|it| it.id) == open.id());
        assert!(states.any(|save| has_every_line_of(&save.game, &open.game)));
    }
    // No stale move is played: a reply moves only for the computer whose turn it is, in the position that it was for.
    match answered {
        Some(Task::Move { position, player, .. }) if *in_play != before => {
            assert!(was_thinking && !was_hidden && *position == before.game.position());
            let seat = &before.seats[position.side_to_move()];
            assert!(matches!(seat, Seat::Computer(spec) if spec.level == player.level));
        }
        Some(Task::Move { .. } | Task::Deal { .. }) | None => {}
        Some(other) => assert!(*in_play == before, "{other:?} changed the game"),
    }
    // No illegal state, and no change that goes unsaved.
    assert!(!game.position().must_pass() && game.line().any(|node| node == game.cursor()));
    assert!(
        game.placement(game.cursor())
            .is_none_or(|(position, square)| oracle::flips(position.board(), square) != 0)
    );
    let shown =
        |open: &OpenGame| (open.id(), open.game.cursor(), open.game.nodes().len(), open.seats.clone());
    assert!(
        shown(in_play) == shown(&before) || effects.contains(&Effect::Autosave(Box::new(in_play.to_save())))
    );
    assert!(
        (all.review.retried())
            .is_none_or(|mistake| app.page() == Page::Review && game.parent(mistake) == Some(game.cursor()))
    );
    // The game never waits for a move that nobody is working on.
    let is_working =
        |task: &Task| matches!(task, Task::Move { position, .. } if *position == game.position());
    let is_due = all.board_page() == Page::Play && all.play.computer_to_move(&app.shared).is_some();
    assert!(!is_due || app.jobs.running().any(is_working), "{command:?}");

    let view = app.board_view(Square::from_index(19));
    assert!(
        (view.playable - oracle::moves(view.position.board())).is_empty()
            && view.ghosts.iter().all(|&(square, _)| view.position.disc_at(square).is_none())
    );
    let announcement = app.announcement().map(String::from).unwrap_or_default();
    assert!(harness.title().starts_with("Reversi - Black") && !announcement.contains(".."));
    let listed = move_list(game, all.game().main, 3)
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
        harness.app.activities.lab.chosen.depth = 2;
        for _ in 0..2500 {
            if !harness.jobs.is_empty() && rng.random_bool(0.45) {
                let (id, task) = harness.jobs.remove(if rng.random() {
                    harness.jobs.len() - 1
                } else {
                    rng.random_range(0..harness.jobs.len())
                });
                let replies = if rng.random_bool(0.02) {
                    vec![Reply::Failed(JobError::Panicked("a test".to_owned()))]
                } else {
                    harness.replies(&task)
                };
                replies
                    .into_iter()
                    .for_each(|reply| check(&mut harness, Event::Reply(id, reply).into(), Some(&task)));
            } else {
                let command = random_command(&harness.app, &mut rng);
                check(&mut harness, command, None);
            }
            finished += u32::from(harness.game().position().is_over());
            retries += u32::from(harness.attempt().is_some());
        }
    }
    assert!(finished > 100 && retries > 10, "{finished} {retries}");
}

#[test]
fn no_order_of_commands_loses_or_spoils_a_rated_game_unasked() {
    let (mut rng, mut harness, mut asked) = (StdRng::seed_from_u64(1), Harness::rated(), 0);
    harness.app.activities.lab.chosen.depth = 2;
    for _ in 0..4000 {
        let play = &harness.app.activities.play;
        let (id, was_committed) = (play.open().id(), play.is_committed());
        if !play.is_at_stake() {
            let clock = rng.random_bool(0.5).then_some(ClockTerms { minutes: 1, increment: 0 });
            harness.send(Command::Start { terms: Terms { clock, ..Terms::default() }, coach: false });
            continue;
        }
        let command = random_command(&harness.app, &mut rng);
        asked += u32::from(matches!(command, Command::Answer(_)));
        harness.now.elapsed += Duration::from_millis(rng.random_range(0..4000));
        harness.send(command.clone());
        // Only the opponent answers, as a review of every game would take long.
        while let Some((job, task)) = harness.jobs.pop() {
            if task.lane() == Lane::Opponent {
                harness
                    .replies(&task)
                    .into_iter()
                    .for_each(|reply| drop(harness.send(Event::Reply(job, reply))));
            }
        }
        let play = &harness.app.activities.play;
        let is_counted = harness.app.shared.ratings().around(id.unwrap()).is_some();
        let goes_on =
            play.open().id() == id && play.is_at_stake() && play.open().game.conditions().help.is_empty();
        assert!(
            !was_committed || goes_on || is_counted || matches!(command, Command::Answer(true)),
            "{command:?}"
        );
        assert!(
            !play.is_committed()
                || harness.app.activities.game().id() != play.open().id()
                || !matches!(harness.app.page(), Page::Review | Page::Lab)
        );
    }
    assert!(asked > 200 && harness.app.shared.ratings().games() > 10, "{asked}");
}
