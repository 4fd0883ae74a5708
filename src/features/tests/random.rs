//! Thousands of random commands, with the engine's replies arriving late and out of order.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::harness::{Harness, open, rated_terms};
use crate::app::{
    AnyJob, App, ClockTerms, Command, Event, Go, Input, JobError, Lane, OpenGame, Opening, Page, Place, Terms,
};
use crate::board::{ByColor, Color, Position, Square, oracle};
use crate::features::common::demonstration::Shown;
use crate::features::common::jobs::FetchGame;
use crate::features::common::move_rows::{ListItem, move_rows};
use crate::features::games::state::GamesCommand;
use crate::features::lab::state::LabCommand;
use crate::features::links::{PlayRequest, SetUpRequest, TrainerRequest};
use crate::features::play::commands::PlayCommand;
use crate::features::play::jobs::{ComputerMove, DealStart};
use crate::features::review::commands::ReviewCommand;
use crate::features::set_up::state::SetUpCommand;
use crate::features::trainer::state::TrainerCommand;
use crate::game::Game;
use crate::player::Seat;
use crate::settings::Settings;
use crate::trial::Trial;

fn random_command(app: &App, rng: &mut StdRng) -> Command {
    let game = &app.shared().game().game;
    let node = game.nodes().choose(rng).unwrap();
    let side = *Color::BOTH.choose(rng).unwrap();
    let seat =
        |rng: &mut StdRng| ["human", "human", "easy", "master"].choose(rng).unwrap().parse::<Seat>().unwrap();
    let anywhere = Square::all().choose(rng).unwrap();
    let page = *[
        Page::PLAY,
        Page::PLAY,
        Page::PLAY,
        Page::REVIEW,
        Page::REVIEW,
        Page::LAB,
        Page::GAMES,
        Page::HABITS,
        Page::OPENINGS,
        Page::TRAINER,
        Page::COLLECTIONS,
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
            Look,
            Watch(Shown::Played),
            Watch(Shown::Better),
            BackToGame,
            AdoptLine,
            Retry(None),
            Retry(Some(node)),
            TryAgain,
            NextRetry,
            Tour(None),
            Follow(side),
            Draw(true),
            Draw(false),
            ClearDrawing,
            ShowReason(true),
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
        0 => PlayRequest::Practise(
            ByColor::from_fn(|_| seat(rng)),
            *[Opening::Standard, Opening::RandomBalanced].choose(rng).unwrap(),
        )
        .into(),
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
        12 => SetUpRequest(ByColor::from_fn(|_| seat(rng))).into(),
        13..16 => (*set_ups.choose(rng).unwrap()).into(),
        16..20 => {
            Command::from(*[LabCommand::Run, LabCommand::CompareAll, LabCommand::Cancel].choose(rng).unwrap())
        }
        20 => LabCommand::DrawTree.into(),
        21..27 => Command::Show(page),
        27..30 => {
            Command::Visit(*[Place::PLAY, Place::LEARN, Place::GAMES, Place::ANALYSE].choose(rng).unwrap())
        }
        30..45 => Command::from(reviews.choose(rng).unwrap().clone()),
        45..75 => Input::Go(*steps.choose(rng).unwrap()).into(),
        75..95 => Command::Input(*inputs.choose(rng).unwrap()),
        95..100 => Command::from([PlayCommand::Pause, PlayCommand::KeepMove].choose(rng).unwrap().clone()),
        100 => Command::DismissNotice,
        101 => open("f5d6c3\n\nf5f6e6\n"),
        102..105 => GamesCommand::Choose(rng.random_range(0..3)).into(),
        115..119 => {
            use TrainerCommand::*;
            let moves = &oracle::random_moves(rng.random_range(0..3))[..rng.random_range(3..6)];
            let line = crate::openings::OwnLine::new(side, Position::START, moves).unwrap();
            let requests =
                [TrainerRequest::Spar(side, line.moves().to_vec()), TrainerRequest::Keep(line.clone())];
            let own = [Select(line), RemoveSelected, PutBack, Practise, Practise, TryAgain, Next, PlayOn];
            requests.map(Command::from).into_iter().chain(own.map(Command::from)).choose(rng).unwrap()
        }
        105..115 => Input::Click(anywhere).into(),
        _ => Input::Click(game.position().legal_moves().choose(rng).unwrap_or(anywhere)).into(),
    }
}

impl Harness {
    fn keep_trials_short(&mut self) {
        self.send(PlayRequest::Practise(self.in_play().seats.clone(), Opening::Standard));
        self.send(Command::Show(Page::LAB));
        self.send(LabCommand::Choose(Trial::plain(2)));
        self.send(Command::Show(Page::PLAY));
    }
}

fn has_every_line_of(game: &Game, other: &Game) -> bool {
    game.nodes().len() >= other.nodes().len()
        && other
            .nodes()
            .all(|node| (game.parent(node), game.step(node)) == (other.parent(node), other.step(node)))
}

/// `answered` is the job that the command is a reply to.
fn check(harness: &mut Harness, command: Command, answered: Option<&dyn AnyJob>) {
    let (before, said) = (harness.in_play().clone(), format!("{command:?}"));
    let was_thinking = harness.play().computer_to_move(harness.app.shared()).is_some();
    let was_visible = harness.app.shared().navigation.is_visible(Page::PLAY);
    let mut autosave = harness.send(command);
    if answered.is_some_and(|job| job.downcast::<ComputerMove>().is_some()) && was_visible {
        autosave = harness.send(Input::Tick).or(autosave);
    }
    let (app, shared, in_play, game) =
        (&harness.app, harness.app.shared(), harness.in_play(), harness.game());

    // No line is lost: whatever is on a board, but the explorer's, has been handed to the store.
    for open in
        [in_play, shared.game()].into_iter().filter(|open| open.game.nodes().len() > 1 && open.id().is_some())
    {
        let mut states =
            harness.kept.iter().rev().filter(|save| save.game.identity().map(|it| it.id) == open.id());
        assert!(states.any(|save| has_every_line_of(&save.game, &open.game)));
    }
    // No stale move is played: a reply moves only for the computer whose turn it is, in the position that it was for.
    if let Some(job) = answered.filter(|job| {
        *in_play != before && job.downcast::<DealStart>().is_none() && job.downcast::<FetchGame>().is_none()
    }) {
        let ComputerMove { position, player, .. } =
            job.downcast().unwrap_or_else(|| panic!("{job:?} changed the game"));
        assert!(was_thinking && was_visible && *position == before.game.position());
        assert!(
            matches!(&before.seats[position.side_to_move()], Seat::Computer(spec) if spec.level == player.level)
        );
    }
    // No illegal state, and no change that goes unsaved.
    assert!(!game.position().must_pass() && game.line().any(|node| node == game.cursor()));
    assert!(
        game.placement(game.cursor())
            .is_none_or(|(position, square)| oracle::flips(position.board(), square) != 0)
    );
    let shown = |open: &OpenGame| (open.id(), open.game.nodes().len(), open.seats.clone());
    let has_moved = was_visible && app.page() == Page::PLAY && in_play.game.cursor() != before.game.cursor();
    assert!((shown(in_play) == shown(&before) && !has_moved) || autosave.is_some(), "{said}");
    assert!(autosave.is_none_or(|save| app.page() != Page::PLAY || *save == in_play.to_save()));
    assert!(
        harness
            .review()
            .retried()
            .is_none_or(|mistake| app.page() == Page::REVIEW && game.parent(mistake) == Some(game.cursor()))
    );
    // The game never waits for a move that nobody is working on.
    let mut moves = app.running_jobs().filter_map(|job| job.downcast::<ComputerMove>());
    let is_due =
        shared.navigation.board_page() == Page::PLAY && harness.play().computer_to_move(shared).is_some();
    assert!(!is_due || app.awaits_tick() || moves.any(|job| job.position == game.position()), "{said}");

    let view = app.board_view(Square::from_index(19));
    assert!(
        (view.playable - oracle::moves(view.position.board())).is_empty()
            && view.ghosts.iter().all(|&(square, _)| view.position.disc_at(square).is_none())
    );
    let announcement = app.announcement().map(String::from).unwrap_or_default();
    assert!(harness.title().starts_with("Reversi - Black") && !announcement.contains(".."));
    let listed = move_rows(game, shared.game().main, 3)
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
        harness.keep_trials_short();
        for _ in 0..2500 {
            if !harness.jobs.is_empty() && rng.random_bool(0.45) {
                let (id, job) = harness.jobs.remove(if rng.random() {
                    harness.jobs.len() - 1
                } else {
                    rng.random_range(0..harness.jobs.len())
                });
                let replies = if rng.random_bool(0.02) {
                    vec![Event::JobEnded(id, Err(JobError::Panicked("a test".to_owned())))]
                } else {
                    harness.replies(id, &*job)
                };
                replies.into_iter().for_each(|reply| check(&mut harness, reply.into(), Some(&*job)));
            } else {
                let command = random_command(&harness.app, &mut rng);
                check(&mut harness, command, None);
            }
            finished += u32::from(harness.game().position().is_over());
            retries += u32::from(harness.review().attempt().is_some());
        }
    }
    assert!(finished > 100 && retries > 10, "{finished} {retries}");
}

#[test]
fn no_order_of_commands_loses_or_spoils_a_rated_game_unasked() {
    let (mut rng, mut harness, mut asked) = (StdRng::seed_from_u64(1), Harness::rated(), 0);
    harness.keep_trials_short();
    for _ in 0..4000 {
        let play = harness.in_play();
        let (id, was_committed) = (play.id(), play.is_committed());
        if !play.is_at_stake() {
            let clock = rng.random_bool(0.5).then_some(ClockTerms { minutes: 1, increment: 0 });
            harness.send(PlayRequest::Start { terms: Terms { clock, ..rated_terms() }, coach: false });
            continue;
        }
        let command = random_command(&harness.app, &mut rng);
        asked += u32::from(matches!(command, Command::Answer(_)));
        harness.now.elapsed += Duration::from_millis(rng.random_range(0..4000));
        harness.send(command.clone());
        // Only the opponent answers, as a review of every game would take long.
        while let Some((id, job)) = harness.jobs.pop() {
            if job.in_lane() == Lane::Worker("opponent") {
                harness.replies(id, &*job).into_iter().for_each(|reply| drop(harness.send(reply)));
                harness.show_computers_move();
            }
        }
        let play = harness.in_play();
        let is_counted = harness.app.shared().ratings().before_and_after(id.unwrap()).is_some();
        let goes_on = play.id() == id && play.is_at_stake() && play.game.conditions().help.is_empty();
        assert!(
            !was_committed || goes_on || is_counted || matches!(command, Command::Answer(true)),
            "{command:?}"
        );
        assert!(
            !play.is_committed()
                || harness.app.shared().game().id() != play.id()
                || !matches!(harness.app.page(), Page::REVIEW | Page::LAB)
        );
    }
    assert!(asked > 200 && harness.app.shared().ratings().games() > 10, "{asked}");
}
