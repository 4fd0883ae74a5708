//! The files are decoded, and the board is read off their pixels.

use super::sheet::{CELL, DISCS, FRAME, LAST_MOVE};
use super::*;
use crate::board::{Color, oracle};

/// After c1 Black must pass, so White plays twice.
const WITH_A_PASS: &str = "d3c3b3b2f5a3a1c1e3";

fn game(moves: &str) -> Game {
    crate::format::read(moves.as_bytes()).unwrap().game(0).unwrap()
}

fn decode_png(bytes: &[u8]) -> Vec<Rgb> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![[0; 3]; usize::from(SIZE[0]) * usize::from(SIZE[1])];
    reader.next_frame(pixels.as_flattened_mut()).unwrap();
    pixels
}

/// The pixel that is this far right of and below the middle of a square.
fn pixel(pixels: &[Rgb], square: Square, [across, down]: [i32; 2]) -> Rgb {
    let at = |line: u8, offset| ((FRAME + CELL * (f32::from(line) + 0.5)) as i32 + offset) as usize;
    pixels[at(square.row(), down) * usize::from(SIZE[0]) + at(square.column(), across)]
}

fn disc(pixels: &[Rgb], square: Square) -> Option<Color> {
    Color::BOTH.into_iter().find(|&side| pixel(pixels, square, [0, 24]) == DISCS[side])
}

fn shows(pixels: &[Rgb], position: Position) -> bool {
    Square::all().all(|square| disc(pixels, square) == position.disc_at(square))
}

#[test]
fn a_position_has_its_discs_and_its_last_move_either_way_up() {
    let draw = |look| decode_png(&Picture::new(Kind::Position, &game(WITH_A_PASS), Some(3), look).encode());
    let (plain, turned) = (draw(Look::FELT), draw(Look { is_turned: true, ..Look::FELT }));
    assert!(shows(&plain, oracle::after("d3c3b3")) && shows(&turned, oracle::after("e6f6g6")));
    assert_eq!(pixel(&plain, oracle::square("b3"), [0, 0]), LAST_MOVE);
}

#[test]
fn a_diagram_has_each_disc_as_it_was_played_with_a_number_of_its_own() {
    let game = game(WITH_A_PASS);
    let pixels = decode_png(&Picture::new(Kind::Diagram, &game, None, Look::FELT).encode());
    let letter = |square| if disc(&pixels, square) == Some(Color::Black) { 'X' } else { 'O' };
    assert_eq!(game.moves().map(letter).collect::<String>(), "XOXOXOXOO");

    let ink = |square: Square| -> Vec<bool> {
        let offsets = (-16..16).flat_map(|down| (-16..16).map(move |across| [across, down]));
        offsets.map(|offset| pixel(&pixels, square, offset) != pixel(&pixels, square, [0, 24])).collect()
    };
    // A disc of the start has none.
    let numbers: std::collections::HashSet<_> = game.moves().chain([oracle::square("d4")]).map(ink).collect();
    assert!(numbers.len() == 10 && !ink(oracle::square("d4")).contains(&true));
}

#[test]
fn an_animation_has_a_frame_for_every_position() {
    let bytes = Picture::new(Kind::Animation, &game(WITH_A_PASS), None, Look::FELT).encode();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let (mut screen, mut moves) = (vec![[0; 3]; usize::from(SIZE[0]) * usize::from(SIZE[1])], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (shown, &[color @ .., opacity]) in screen.iter_mut().zip(frame.buffer.as_chunks::<4>().0) {
            *shown = if opacity == 0 { *shown } else { color };
        }
        assert!(shows(&screen, oracle::after(&WITH_A_PASS[..2 * moves])), "after {moves}");
        moves += 1;
    }
    assert_eq!(moves, 10);
}

#[test]
fn only_the_end_has_the_result_and_any_name_fits() {
    let mut game = game("f5d6");
    game.resign(Color::Black).unwrap();
    game.info_mut().names = ByColor { black: "Ærø Ж ".repeat(5000), white: "\u{378}".to_owned() };
    let picture = Picture::new(Kind::Animation, &game, None, Look::FELT);
    assert_eq!([1, 2].map(|count| picture.sheet(count).result), [None, game.result()]);
    assert_eq!(Picture::new(Kind::Position, &game, Some(1), Look::FELT).result, None);
    let [black, white] = Color::BOTH.map(|side| picture.sheet(2).name(side));
    assert!(black.starts_with("Ærø Ж Ærø") && black.ends_with('…') && black.len() < 60 && white == "White");
}
