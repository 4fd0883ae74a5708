//! Results as people and PGN write them.

use crate::board::Color;
use crate::game::{Ending, GameResult};

pub(super) const DRAW: GameResult = GameResult { winner: None, margin: Some(0.0), ending: Ending::Score };

/// `1-0` is a win for Black, unlike in chess. Other numbers are discs, Black's first.
pub(super) fn parse_score(text: &str) -> Option<GameResult> {
    let (black, white) = text.split_once(['-', '–'])?;
    match (black.trim(), white.trim()) {
        ("1", "0") => Some(GameResult::won_by(Color::Black, Ending::Score)),
        ("0", "1") => Some(GameResult::won_by(Color::White, Ending::Score)),
        ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => Some(DRAW),
        (black, white) => {
            let [black, white] = [black, white].map(|discs| discs.parse::<u8>().ok().map(f64::from));
            Some(GameResult::by_margin(black? - white?, Ending::Score))
        }
    }
}

/// A score, SGF's `B+12`, `W+Resign` or `0`, or the winner in words.
pub(super) fn parse_result(text: &str) -> Option<GameResult> {
    let text = text.trim().to_lowercase();
    if matches!(text.as_str(), "0" | "draw" | "drawn" | "tie" | "jigo") {
        return Some(DRAW);
    }
    let (side, how) = text.split_once(['+', ' ']).unwrap_or((&text, ""));
    let winner = match side {
        "b" | "black" => Color::Black,
        "w" | "white" => Color::White,
        _ => return parse_score(&text),
    };
    // Words other than these, as in "Black resigned", may as well name the loser.
    let how = match ["wins", "won"].iter().find_map(|verb| how.strip_prefix(verb)) {
        Some(how) => how.trim().trim_start_matches("by ").trim_start_matches("on "),
        None if how.is_empty() || text.contains('+') => how.trim_start_matches(['+', ' ']),
        None => return None,
    };
    Some(match how.parse::<f64>() {
        Ok(margin) if margin.abs() < 1000.0 => {
            GameResult::by_margin(margin * f64::from(winner.sign()), Ending::Score)
        }
        _ if how.starts_with('r') => GameResult::won_by(winner, Ending::Resignation),
        _ if how.starts_with('t') => GameResult::won_by(winner, Ending::Time),
        _ => GameResult::won_by(winner, Ending::Score),
    })
}
