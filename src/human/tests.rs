use super::*;
use crate::board::oracle::{self, after, square};

#[test]
fn the_shipped_model_is_small() {
    assert!(include_bytes!("../../assets/human.weights").len() <= 500_000);
    assert_eq!(Model::shipped().to_bytes().len(), include_bytes!("../../assets/human.weights").len());
}

#[test]
fn every_legal_move_has_a_chance_and_they_sum_to_one_in_any_orientation() {
    let scattered = (0..20).map(|seed| oracle::scattered(seed, 3 * seed as usize + 1));
    for (position, turn) in oracle::random_game(5)
        .into_iter()
        .chain(scattered)
        .zip(Symmetry::all().collect::<Vec<_>>().into_iter().cycle())
    {
        for model in [chances, first_impressions] {
            let (plain, turned) = (model(position), model(position.transformed(turn)));
            let legal = oracle::moves(position.board());
            assert_eq!(plain.iter().count(), legal.len());
            assert!(legal.is_empty() || (legal.map(|at| plain.of(at)).sum::<f32>() - 1.0).abs() < 1e-5);
            assert!(plain.iter().all(|(at, chance)| chance == turned.of(turn.square(at))), "{position}");
            assert!(plain.iter().is_sorted_by(|a, b| a.1 >= b.1));
        }
    }
}

#[test]
fn it_knows_what_every_tournament_player_knows() {
    assert!(chances(Position::START).iter().all(|(_, chance)| (chance - 0.25).abs() < 1e-6));
    // The parallel opening is rare, and nobody gives up a corner at move five.
    assert!(chances(after("f5")).of(square("f4")) < 0.1);
    assert!(chances(after("f5d6c3d3")).of(square("c4")) > 0.9);
    assert!(first_impressions(after("f5f6e6f4")).of(square("g7")) < 0.02);
}
