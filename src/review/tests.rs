use super::*;
use crate::board::{Color, Position, Square, oracle};
use crate::eval::Score;
use crate::game::Game;
use crate::player::Player;
use crate::search::Stage;

mod facts;

fn verdicts_of(game: &Game) -> Verdicts {
    let (mut verdicts, mut reviewer) = (Verdicts::default(), Reviewer::hasty());
    for (position, square) in game.line().filter_map(|node| game.placement(node)) {
        verdicts.insert(reviewer.judge(position, square, &|| false).unwrap());
    }
    verdicts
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
    let (mut routs, mut told) = (0, 0);
    for seed in 0..8 {
        let game = game_between(["random", "medium"], seed);
        let verdicts = verdicts_of(&game);
        let report = Report::new(&game, game.line(), &verdicts);
        let story = report.story(&game, game.end(), Color::Black);
        assert!(report.summary(Color::Black).accuracy + 10 < report.summary(Color::White).accuracy);
        assert!(story.moments.len() == 3 && story.moments.iter().all(|(_, it)| it.side() == Color::Black));
        if (game.position().discs(Color::White) & crate::board::Squares::CORNERS).len() == 4 {
            routs += 1;
            let shows_a_corner =
                story.moments.iter().any(|(_, moment)| moment.gives_corner() || moment.offers_corner());
            told += u32::from(
                shows_a_corner && story.headline(true).to_string().starts_with("You lost by giving corners"),
            );
        }
    }
    assert!(routs >= 3 && 3 * told >= 2 * routs, "{told} of {routs}");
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

#[test]
fn a_survey_goes_deeper_when_asked_and_solves_every_move_as_minimax_does() {
    let position =
        oracle::random_game(5).into_iter().find(|position| position.empties() == 9).unwrap().settled();
    let survey = |position, goal| {
        let mut survey = Survey::default();
        Reviewer::hasty().survey(position, goal, &|| false, &mut |finding| {
            if let Finding::Ratings(ratings) = finding {
                survey.add(ratings);
            }
        });
        survey
    };
    let solved = survey(position, Goal::Solve);
    assert_eq!((solved.ratings().len(), solved.stage()), (position.legal_moves().len(), Some(Stage::EXACT)));
    for Rating { choice, .. } in solved.ratings() {
        assert_eq!(choice.score.whole_discs(), -oracle::solve(position.play(choice.square).unwrap().board()));
    }
    assert_eq!(survey(Position::START, Goal::Beyond(Stage::Depth(5))).stage(), Some(Stage::Depth(7)));
}

#[test]
fn a_mistake_is_common_and_a_good_move_rare_only_if_solving_the_likely_moves_agrees() {
    let (mut common, mut rare, mut reviewer) = (0, 0, Reviewer::hasty());
    for position in (0..400).map(|seed| oracle::random_position(seed, 6).settled()) {
        let score = |square| -oracle::solve(position.play(square).unwrap().board());
        let Some(best) = position.legal_moves().map(score).max() else { continue };
        let chances = crate::human::chances(position);
        let worse: f32 =
            chances.iter().filter(|&(square, _)| score(square) < best).map(|(_, chance)| chance).sum();
        for played in position.legal_moves() {
            match reviewer.judge(position, played, &|| false).unwrap().company() {
                Some(Company::CommonError) => common += u32::from(score(played) < best && worse > 0.59),
                Some(Company::RareFind) => rare += u32::from(score(played) == best && worse > 0.74),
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
