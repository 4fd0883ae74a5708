use bytemuck::Zeroable;
use rand::prelude::*;

use super::head::{DENSE_ONE, OUTPUT_DISCS, OUTPUT_ONE, UNITS, WIDTH};
use super::*;
use crate::board::kernel::{Cpu, Portable, with_kernel};
use crate::board::{Square, Squares, Symmetry, oracle};
use crate::eval::DISC;

/// Rows and heads small enough that no sum saturates. The rows are multiples of four, so squaring drops no bits.
fn random_parts(design: Design) -> (Vec<Row>, [Head; HEADS]) {
    let mut rng = StdRng::seed_from_u64(1);
    let mut rows: Vec<Row> = bytemuck::zeroed_vec(design.rows());
    rng.fill(rows.as_flattened_mut());
    rows.as_flattened_mut().iter_mut().for_each(|value| *value = *value % 2 * 4);
    let mut heads = [Head::zeroed(); HEADS];
    for head in &mut heads {
        head.dense.as_flattened_mut().as_flattened_mut().fill_with(|| rng.random_range(-900..900));
        head.bias.fill_with(|| rng.random_range(-9000..9000));
        head.output.fill_with(|| rng.random_range(-500..500));
    }
    (rows, heads)
}

/// The score as the design describes it: in floating point, and with the mirrored views read from a mirrored board.
fn by_the_book(design: Design, rows: &[Row], heads: &[Head; HEADS], board: Board) -> f32 {
    let boards = [board, Symmetry::MIRROR_COLUMNS.board(board)];
    let mut inputs = [0.0; WIDTH];
    for &board in &boards[..if design == Design::First { 1 } else { 2 }] {
        let numbers = design.numbers(Portable, board);
        for (turn, lane) in (0..4).flat_map(|turn| (0..WIDTH).map(move |lane| (turn, lane))) {
            let places = numbers.iter().zip(design.offsets().windows(2));
            let values =
                places.map(|(numbers, table)| rows[table[0]..table[1]][usize::from(numbers[turn])][lane]);
            let sum = values.map(f32::from).sum::<f32>().max(0.0) / design.row_one();
            inputs[lane] += if design == Design::First { sum } else { sum * sum };
        }
    }
    let head = &heads[head_for(board.empties())];
    let units = (0..UNITS).map(|unit| {
        let products =
            (0..WIDTH).map(|input| inputs[input] * f32::from(head.dense[input / 2][unit][input % 2]));
        let sum = (head.bias[unit] as f32 / design.input_one() + products.sum::<f32>()) / DENSE_ONE;
        head.output[unit] as f32 / OUTPUT_ONE * if unit == 0 { sum } else { sum.max(0.0) }
    });
    units.sum::<f32>() * OUTPUT_DISCS
}

#[test]
fn every_kernel_scores_as_plain_arithmetic_does_in_both_designs() {
    for design in [Design::First, Design::Second] {
        let (rows, heads) = random_parts(design);
        let network = Network::new(design, &rows, heads);
        let mut largest = 0.0_f32;
        for board in (0..200).map(|seed| oracle::scattered(seed, 1 + seed as usize % 59).board()) {
            let estimate =
                |cpu| with_kernel!(cpu, |k| network.view().estimate(k, board, Mobility::of(k, board)));
            let expected = by_the_book(design, &rows, &heads, board);
            assert!(
                (estimate(Cpu::Portable) as f32 / DISC as f32 - expected).abs() < 0.2,
                "{design:?} {board:?}"
            );
            assert!(
                Cpu::available().all(|cpu| estimate(cpu) == estimate(Cpu::Portable)),
                "{design:?} {board:?}"
            );
            largest = largest.max(expected.abs());
        }
        assert!(largest > 10.0, "scores of {largest} would hide a mistake");
    }
}

#[test]
fn the_second_design_scores_all_eight_images_of_a_board_alike_even_where_sums_saturate() {
    let (mut rows, heads) = random_parts(Design::Second);
    rows.as_flattened_mut().iter_mut().for_each(|value| *value *= 8);
    let network = Network::new(Design::Second, &rows, heads);
    let score = |board| network.view().estimate(Portable, board, Mobility::of(Portable, board));
    for board in (0..100).map(|seed| oracle::scattered(seed, 1 + seed as usize % 59).board()) {
        assert!(Symmetry::all().all(|symmetry| score(symmetry.board(board)) == score(board)), "{board:?}");
    }
}

#[test]
fn squares_beside_two_match_counting_the_neighbours() {
    for squares in (0..300).map(|seed| oracle::scattered(seed, seed as usize % 64).empty_squares()) {
        let neighbours = |square: Square| {
            let steps = (-1..=1).flat_map(|column| (-1..=1).map(move |row| (column, row)));
            let around = steps.filter_map(|(column, row)| square.offset(column, row));
            around.filter(|&other| other != square && squares.contains(other)).count()
        };
        let expected: Squares = Square::all().filter(|&square| neighbours(square) >= 2).collect();
        assert_eq!(Squares(second::beside_two(squares.0)), expected);
    }
}

#[test]
fn weights_laid_out_as_release_1_0_wrote_them_load_whole() {
    const FINGERPRINT: u32 = 0x23d6_fa4f;
    let (rows, heads) = random_parts(Design::First);
    let spread = Spread { midgame: [1.0; 6], endgame: [2.0; 6] };
    let parts = [
        &FINGERPRINT.to_le_bytes(),
        bytemuck::bytes_of(&spread),
        bytemuck::cast_slice(&heads),
        bytemuck::cast_slice(&rows),
    ];
    let bytes = Envelope { version: 1, ..FILE }.seal(&parts.concat());
    assert_eq!(bytes.len(), 5_922_920);
    let network = Network::from_bytes(&bytes).unwrap();
    assert!(network.design() == Design::First && network.spread == spread && network.rows() == rows);
    assert!(network.to_bytes() == bytes);
}

#[test]
fn the_embedded_weights_are_fitted_and_written_back_unchanged() {
    assert!(Network::embedded().to_bytes() == include_bytes!("../../../assets/master.weights"));
    assert!(Network::embedded().view().spread().is_some());
}

#[test]
fn damaged_and_mismatched_weights_are_refused() {
    let why = |bytes: &[u8]| Network::from_bytes(bytes).err().unwrap().to_string();
    let mut bytes = Network::blank().to_bytes();
    assert!(why(&bytes[..1000]).contains("truncated"));
    let payload = FILE.open(&bytes).unwrap();
    assert!(why(&FILE.seal(&payload[..payload.len() - 32])).contains("another size"));
    assert!(why(&FILE.seal(&[&[0; 4], &payload[4..]].concat())).contains("other patterns"));
    bytes[5000] ^= 1;
    assert!(why(&bytes).contains("checksum"));
}
