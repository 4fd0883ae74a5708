use super::comments::own_words;
use super::judgement::Company;
use super::*;
use crate::board::{Color, Position, Square, oracle};
use crate::eval::Score;
use crate::game::Game;
use crate::platform::desktop::parallel_review::judge_game;
use crate::player::Player;

mod facts;

fn verdicts_of(game: &Game) -> Verdicts {
    judge_game(game, &mut [Reviewer::hasty()], &|| {})
}

fn game_between(names: [&str; 2], seed: u64) -> Game {
    let mut players = names.map(|name| Player::new(&name.parse().unwrap(), seed).unwrap());
    let mut game = Game::of(oracle::random_moves(seed).into_iter().take(4));
    while let Some(action) =
        players[usize::from(game.position().side_to_move() == Color::White)].choose(game.position())
    {
        game.play(action.square().unwrap()).unwrap();
    }
    game
}

#[test]
fn a_judgement_does_not_depend_on_what_was_judged_before() {
    let game = game_between(["easy", "beginner"], 1);
    let moves: Vec<_> = game.line().filter_map(|node| game.placement(node)).collect();
    let mut reviewer = Reviewer::hasty();
    let mut judge = |&(position, square): &(Position, Square)| reviewer.judge(position, square, &|| false);
    let (forwards, mut backwards): (Vec<_>, Vec<_>) =
        (moves.iter().map(&mut judge).collect(), moves.iter().rev().map(&mut judge).collect());
    backwards.reverse();
    assert_eq!(forwards, backwards);
}

#[test]
fn every_score_agrees_with_the_next_position_on_any_number_of_threads_and_after_any_other_game() {
    let mut revised = 0;
    for (names, seed) in [(["easy", "beginner"], 1), (["medium", "medium"], 2), (["random", "random"], 3)] {
        let game = game_between(names, seed);
        let verdicts = verdicts_of(&game);
        let moves: Vec<_> = game.line().filter_map(|node| verdicts.of(&game, node)).collect();
        for [one, next] in moves.array_windows() {
            let gap = one.for_black(one.played.score) - next.for_black(next.best.score);
            assert!(gap.discs().abs() < 2.0 && one.loss() >= Score::ZERO, "{one:?} {next:?}");
        }
        revised += moves.iter().filter(|judgement| judgement.basis == Basis::Hindsight).count();

        let mut shared = judge_game(&game, &mut [Reviewer::hasty(), Reviewer::hasty()], &|| {});
        let beginning = game.line().nth(30).unwrap();
        shared.follow(&game, beginning);
        assert_eq!(shared.of(&game, beginning).unwrap().basis, Basis::Usual);
        shared.follow(&game, game.end());
        assert!(game.line().filter_map(|node| shared.of(&game, node)).eq(moves));
    }
    assert!(revised >= 10, "{revised}");
}

#[test]
fn no_move_is_marked_for_less_than_the_doubt_and_none_that_forces_a_wipe_out() {
    use crate::search::tests::forced_ends::{can_wipe_out, wipe_outs};
    for moves in wipe_outs().take(4) {
        let game = Game::of(moves.into_iter().map(|(_, square)| square));
        let verdicts = verdicts_of(&game);
        for judgement in game.line().filter_map(|node| verdicts.of(&game, node)) {
            assert!(judgement.mark.is_none() || judgement.loss().discs() >= judgement.doubt().into());
            if can_wipe_out(judgement.position.advance(judgement.played.square), judgement.side(), 4) {
                assert_eq!((judgement.played.score, judgement.mark), (Score::from_discs(64), None));
            }
        }
    }
}

#[test]
fn the_summary_counts_the_marks_and_the_export_carries_them() {
    let game = game_between(["beginner", "easy"], 2);
    let verdicts = verdicts_of(&game);
    let review = Report::new(&game, game.line(), &verdicts);
    let marked: usize = Color::BOTH.into_iter().flat_map(|side| review.summary(side).marks).sum();
    let points = review.turning_points();
    let least = points.iter().map(|(_, judgement)| judgement.damage()).fold(1.0, f64::min);
    assert!(
        points.len() == 3
            && review.moves.iter().filter(|(_, judgement)| judgement.damage() > least).count() < 3
    );

    let annotated = verdicts.annotate(&game);
    assert_eq!(annotated.comments().len(), marked);
    assert!(annotated.comments()[&points[0].0].starts_with(points[0].1.mark.unwrap().symbol()));
    assert_eq!(verdicts.annotate(&annotated), annotated);
}

#[test]
fn the_four_first_moves_are_equally_good() {
    let judge = |square| Reviewer::hasty().judge(Position::START, square, &|| false).unwrap().loss();
    assert_eq!(Position::START.legal_moves().map(judge).collect::<Vec<_>>(), [Score::ZERO; 4]);
}

#[test]
fn a_saved_review_holds_each_verdict_once_beside_the_players_own_words() {
    use crate::format::{self, Format};
    let mut game = game_between(["beginner", "easy"], 2);
    let verdicts = verdicts_of(&game);
    let node = Report::new(&game, game.line(), &verdicts).turning_points()[0].0;
    game.add_comment(node, "Too quick.");
    for format in [Format::Sgf, Format::Pgn] {
        let reopen = |game: &Game| {
            format::read(&format::write(format, &[verdicts.annotate(game)]).unwrap().bytes)
                .unwrap()
                .game(0)
                .unwrap()
        };
        let reopened = reopen(&reopen(&game));
        assert_eq!(reopened.comments()[&node].matches("Best").count(), 2);
        assert_eq!(
            reopened.comments().values().map(|comment| own_words(comment)).collect::<String>(),
            "Too quick."
        );
    }
}

#[test]
fn a_beginner_who_loses_the_corners_is_told_so_and_shown_them() {
    let (mut routs, mut shown, mut told) = (0, 0, 0);
    for seed in 0..8 {
        let game = game_between(["random", "medium"], seed);
        let verdicts = verdicts_of(&game);
        let report = Report::new(&game, game.line(), &verdicts);
        let story = report.story(&game, game.end(), Color::Black, KnownConcepts::ALL);
        assert!(report.summary(Color::Black).accuracy + 10 < report.summary(Color::White).accuracy);
        assert!(story.moments.len() == 3 && story.moments.iter().all(|(_, it)| it.side() == Color::Black));
        if (game.position().discs(Color::White) & crate::board::Squares::CORNERS).len() == 4 {
            routs += 1;
            let shows_a_corner =
                story.moments.iter().any(|(_, moment)| moment.gives_corner() || moment.offers_corner());
            shown += u32::from(shows_a_corner);
            told += u32::from(story.headline(true).to_string().starts_with("You lost by giving corners"));
        }
    }
    // The headline blames the corners only where the lead went with them.
    assert!(
        routs >= 3 && 3 * shown >= 2 * routs && (1..routs).contains(&told),
        "{shown} and {told} of {routs}"
    );
}

#[test]
fn given_moves_are_not_judged_but_their_alternatives_are() {
    let mut game = Game::of(oracle::random_moves(3).into_iter().take(12));
    let verdicts = verdicts_of(&game);
    game.conditions_mut().given_moves = 8;
    assert_eq!(Report::new(&game, game.line(), &verdicts).moves.len(), 4);
    game.go_to(crate::game::NodeId::ROOT);
    game.play(Position::START.legal_moves().find(|&other| Some(other) != game.moves().next()).unwrap())
        .unwrap();
    assert!(!game.is_given(game.cursor()));
}

fn solved_survey(position: Position) -> Survey {
    let (mut survey, moves) = (Survey::default(), position.legal_moves());
    let half: crate::board::Squares = moves.step_by(2).collect();
    for moves in [half, moves - half].into_iter().filter(|moves| !moves.is_empty()) {
        Reviewer::hasty()
            .survey(position, moves, &|| false, &mut |found| found.iter().for_each(|it| _ = survey.add(it)));
    }
    survey
}

#[test]
fn separate_surveys_solve_every_move_as_minimax_does() {
    for position in (0..12).map(|seed| oracle::random_position(seed, 9).settled()) {
        let solved = solved_survey(position);
        assert_eq!(solved.solved(), position.legal_moves());
        for Rating { choice, .. } in solved.ratings() {
            assert_eq!(
                choice.score.whole_discs(),
                -oracle::solve(position.play(choice.square).unwrap().board())
            );
        }
    }
}

#[test]
fn a_proof_corrects_a_verdict_and_the_scores_before_it_for_good() {
    let game = Game::of(oracle::random_moves(3).into_iter().take(43));
    let (mut verdicts, mut reviewer) = (verdicts_of(&game), Reviewer::hasty());
    let (node, placement) = (game.end(), game.placement(game.end()).unwrap());
    let (estimate, survey) = (verdicts.get(placement).unwrap().clone(), solved_survey(placement.0));
    assert!(!estimate.is_exact());
    verdicts.insert(reviewer.correct(&survey.correction(&estimate).unwrap(), &|| false).unwrap());
    verdicts.insert(estimate);
    verdicts.follow(&game, node);
    while let Some(due) = verdicts.due().cloned() {
        verdicts.insert(reviewer.revise(&due, &|| false).unwrap());
        verdicts.follow(&game, node);
    }
    let (proven, before) =
        (verdicts.of(&game, node).unwrap(), verdicts.of(&game, game.parent(node).unwrap()).unwrap());
    assert!(proven.is_exact() && survey.correction(proven).is_none());
    assert_eq!(proven.played.score, survey.rating(placement.1).unwrap().choice.score);
    assert!(
        (before.for_black(before.played.score) - proven.for_black(proven.best.score)).discs().abs() < 0.5
    );
}

#[test]
fn a_mistake_is_common_and_a_good_move_rare_only_if_solving_the_likely_moves_agrees() {
    let (mut common, mut rare, mut reviewer) = (0, 0, Reviewer::hasty());
    for position in (0..2500).map(|seed| oracle::random_position(seed, 6).settled()) {
        let score = |square| -oracle::solve(position.play(square).unwrap().board());
        let Some(best) = position.legal_moves().map(score).max() else { continue };
        let chances = crate::human::chances(position);
        let worse: f32 =
            chances.iter().filter(|&(square, _)| score(square) < best).map(|(_, chance)| chance).sum();
        for played in position.legal_moves() {
            match reviewer.judge(position, played, &|| false).unwrap().company() {
                Some(Company::CommonError) => common += u32::from(score(played) < best && worse > 0.59),
                Some(Company::RareFind) => rare += u32::from(score(played) == best && worse > 0.84),
                None => continue,
            }
            assert!(worse > 0.59, "{position} {played}");
        }
    }
    assert!(common > 0 && rare > 0, "{common} {rare}");
}

#[test]
fn the_book_scores_its_moves_and_the_report_says_who_left_it() {
    let book = crate::openings::Book::shipped();
    let mut game = Game::of(oracle::squares("f5d6c3d3c4f4c5b3c2e6"));
    let leaves = |it: &crate::openings::BookMove| !book.contains(game.position().advance(it.square));
    let worst = book.moves(game.position()).into_iter().rfind(leaves).unwrap();
    game.play(worst.square).unwrap();
    game.play(game.position().legal_moves().next().unwrap()).unwrap();
    let verdicts = verdicts_of(&game);
    let report = Report::new(&game, game.line(), &verdicts);
    assert!(report.moves[..10].iter().all(|(_, it)| it.best.score == book.moves(it.position)[0].score));

    let (node, left) = report.departure().unwrap();
    assert_eq!(game.move_number(node), 11);
    assert!(left.loss() > Score::from_discs(3) && left.played.line.len() > 1, "{left:?}");
    assert!(left.departure(11).to_string().starts_with("Black left the opening book with 11."));
}
