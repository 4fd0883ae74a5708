use super::*;
use crate::board::{Squares, oracle};
use crate::game::{Drawing, Game};
use crate::picture::{Kind, Look, Picture, Print};
use crate::platform::desktop::parallel_review::judge_game;
use crate::review::{Concept, Reviewer};

const HOSTILE: &str = "</text></title><script>\"Zoë\" & 'co'\u{1}";

fn game_with_hostile_text() -> Game {
    let mut game = Game::of(oracle::random_moves(2));
    *game.info_mut() = crate::game::GameInfo::from_fields([HOSTILE; 4]);
    crate::format::set_round(&mut game, HOSTILE);
    let node = game.line().nth(5).unwrap();
    game.set_comment(node, HOSTILE);
    game.redraw(node, &Drawing::split("[draw a1-c3 A:h8]").0);
    game
}

#[test]
fn a_diagram_is_well_formed_and_has_each_disc_its_drawing_and_no_colour_if_asked() {
    let game = game_with_hostile_text();
    let svg = Picture::new(Kind::Position, &game, Some(5), Look::FELT)
        .svg(Print { is_mono: true, has_caption: true });
    let tree = roxmltree::Document::parse(&svg).unwrap();
    let with = |name, value| tree.descendants().filter(move |node| node.attribute(name) == Some(value));
    let position = game.position_at(game.line().nth(5).unwrap());
    let discs =
        ["#000", "#fff"].map(|fill| with("r", "17").filter(|it| it.attribute("fill") == Some(fill)).count());
    assert_eq!(discs, crate::board::Color::BOTH.map(|side| position.discs(side).len()));
    assert!(
        tree.descendants().any(|node| node.has_tag_name("polygon"))
            && tree.descendants().any(|node| node.text() == Some("A"))
    );
    assert!(
        tree.descendants().any(|node| node.text().is_some_and(|text| text.starts_with("</text></title>")))
    );
    let inks =
        tree.descendants().flat_map(|node| [node.attribute("fill"), node.attribute("stroke")]).flatten();
    assert!({ inks }.all(|ink| ["#000", "#fff", "none"].contains(&ink)));
}

#[test]
fn an_annotated_game_has_its_mistakes_and_notes_and_keeps_text_as_text() {
    let game = game_with_hostile_text();
    let verdicts = judge_game(&game, &mut [Reviewer::hasty()], &|| {});
    let html = annotated_games(&[(game, verdicts)]);
    let body = &html[html.find("<body>").unwrap()..html.find("</html>").unwrap()];
    let tree = roxmltree::Document::parse(body).unwrap();
    let count = |name| tree.descendants().filter(|node| node.has_tag_name(name)).count();
    assert!(count("svg") >= 4 && count("polygon") >= 1 && !html.contains("<script"));
    assert!(tree.descendants().any(|it| it.attribute("class") == Some("quote") && it.text().unwrap().contains("\"Zoë\" & 'co'")));
}

#[test]
fn a_sheet_has_the_chosen_puzzles_and_their_answers_last() {
    let choice = PuzzleChoice {
        theme: Some(Concept::Parity),
        ratings: 500..=1500,
        is_gentle: false,
        count: 8,
        seed: 1,
    };
    assert!(choice.fitting().all(|it| it.theme == Concept::Parity && (500..=1500).contains(&it.rating)));
    assert!(
        choice.draw() == choice.draw() && choice.draw() != PuzzleChoice { seed: 2, ..choice.clone() }.draw()
    );
    let html = puzzle_sheet(choice.theme, &choice.draw());
    let (questions, answers) = html.split_once("class=\"answers\"").unwrap();
    assert_eq!(
        [
            questions.matches("<svg").count(),
            answers.matches("<li>").count(),
            questions.matches("<b>").count()
        ],
        [8, 8, 0]
    );
}

#[test]
fn the_answer_to_a_position_from_a_file_is_that_of_minimax() {
    for position in (0..10).map(|seed| oracle::random_position(seed, 8).settled()).filter(|it| !it.is_over())
    {
        let problem = Problem::of_position(position, Squares::NONE, &mut Reviewer::hasty(), &|| false);
        let html = puzzle_sheet(None::<Concept>, &[problem]);
        let answer = oracle::square(&html.split_once("<b>").unwrap().1[..2]);
        assert_eq!(-oracle::solve(position.play(answer).unwrap().board()), oracle::solve(position.board()));
    }
}
