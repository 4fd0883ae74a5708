//! Why a move is worse than the best one. A reason is a fact about the board that holds in the line after
//! the played move and not in the line after the best.

use std::cmp::Ordering;

use super::choice::Choice;
use crate::board::{Color, Position, Square, Squares};
use crate::eval::Score;
use crate::search::Stage;

/// How many discs into a line a reason may look. Further on, a player could not be expected to see it.
const HORIZON: usize = 6;
/// How far the best line must stay clear of the same trouble.
const CLEAR_FOR: usize = 10;
const LARGEST_REGION: usize = 6;
const TELLING_STABLE_DISCS: i32 = 4;
const TELLING_FRONTIER_DISCS: usize = 3;
/// A side with more moves than this is not short of them, however many it could have had.
const FEW_MOVES: usize = 5;
/// With this many empty squares an X-square is a lasting weakness, even if the line ends before the corner falls.
const EARLY_EMPTIES: u32 = 30;

/// `plies` counts the discs of the played line up to the event, the played move included. A pair of numbers
/// is for the played move and then for the best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    GivesCorner {
        corner: Square,
        plies: usize,
    },
    /// The best line takes this corner with its `plies`-th disc.
    MissesCorner {
        corner: Square,
        plies: usize,
    },
    /// The move is diagonally next to this empty corner.
    XSquare {
        corner: Square,
    },
    ForcesPass {
        plies: usize,
    },
    Wedge {
        square: Square,
        plies: usize,
    },
    StableDiscs {
        discs: Squares,
        plies: usize,
    },
    LastInRegion {
        region: Squares,
        plies: usize,
    },
    /// The mover's moves so many discs into each line. With `safe`, those beside an empty corner are not counted.
    FewMoves {
        moves: [Squares; 2],
        safe: bool,
        plies: usize,
    },
    /// The opponent's moves straight away.
    ManyReplies {
        moves: [Squares; 2],
        safe: bool,
    },
    /// The refutation is on the square of the best move.
    LosesKeySquare {
        square: Square,
    },
    /// The refutation is a move that the opponent had neither before nor after the best move.
    OpensSquare {
        square: Square,
    },
    /// The mover's discs that touch an empty square.
    Frontier {
        discs: [Squares; 2],
    },
    /// How the proven margins compare with zero.
    Outcome {
        signs: [Ordering; 2],
    },
}

impl Reason {
    /// How many discs of the played line it takes to see it, if it lies in that line.
    pub fn plies(&self) -> Option<usize> {
        match *self {
            Reason::GivesCorner { plies, .. }
            | Reason::ForcesPass { plies }
            | Reason::Wedge { plies, .. }
            | Reason::FewMoves { plies, .. }
            | Reason::StableDiscs { plies, .. }
            | Reason::LastInRegion { plies, .. } => Some(plies),
            Reason::LosesKeySquare { .. } | Reason::OpensSquare { .. } => Some(2),
            Reason::XSquare { .. } | Reason::ManyReplies { .. } | Reason::Frontier { .. } => Some(1),
            Reason::MissesCorner { .. } | Reason::Outcome { .. } => None,
        }
    }

    /// The squares to light up.
    pub fn squares(&self) -> Squares {
        match *self {
            Reason::GivesCorner { corner: square, .. }
            | Reason::MissesCorner { corner: square, .. }
            | Reason::XSquare { corner: square }
            | Reason::LosesKeySquare { square }
            | Reason::OpensSquare { square }
            | Reason::Wedge { square, .. } => square.into(),
            Reason::StableDiscs { discs: squares, .. } | Reason::LastInRegion { region: squares, .. } => {
                squares
            }
            Reason::FewMoves { moves: [played, _], .. } => played,
            Reason::ManyReplies { moves: [played, best], .. }
            | Reason::Frontier { discs: [played, best] } => played - best,
            Reason::ForcesPass { .. } | Reason::Outcome { .. } => Squares::NONE,
        }
    }
}

/// One disc of a line.
#[derive(Clone, Copy)]
struct Ply {
    side: Color,
    square: Square,
    /// Before any pass that follows.
    after: Position,
}

pub(super) struct Comparison {
    /// Before the move.
    position: Position,
    /// The scores of the played move and the best, if they are proven.
    proven: Option<[Score; 2]>,
    mover: Color,
    played: Vec<Ply>,
    best: Vec<Ply>,
}

fn replay(start: Position, line: &[Square]) -> Vec<Ply> {
    let plies = line.iter().scan(start, |position, &square| {
        let side = position.settled().side_to_move();
        *position = position.settled().play(square).ok()?;
        Some(Ply { side, square, after: *position })
    });
    plies.collect()
}

/// How many discs into the line, and at most `limit`, something first happens.
fn first(line: &[Ply], limit: usize, happens: impl Fn(&Ply) -> bool) -> Option<(Ply, usize)> {
    line.iter().copied().zip(1..=limit).find(|(ply, _)| happens(ply))
}

/// The moves that do not stand beside an empty corner.
fn safe_moves(position: Position) -> Squares {
    position.legal_moves() - ((position.empty_squares() & Squares::CORNERS).grown() - Squares::CORNERS)
}

impl Comparison {
    pub fn new(position: Position, played: &Choice, best: &Choice, stage: Stage) -> Comparison {
        Comparison {
            position,
            proven: (stage == Stage::EXACT).then_some([played.score, best.score]),
            mover: position.side_to_move(),
            played: replay(position, &played.line),
            best: replay(position, &best.line),
        }
    }

    /// The most telling fact about the board, if there is one, and then what it did to a proven outcome.
    pub fn reasons(&self) -> Vec<Reason> {
        let on_the_board = (self.corner(2))
            .or_else(|| self.missed_corner(1))
            .or_else(|| self.forced_pass())
            .or_else(|| self.corner(HORIZON))
            .or_else(|| self.x_square())
            .or_else(|| self.wedge())
            .or_else(|| self.key_square())
            .or_else(|| self.mobility(2, false))
            .or_else(|| self.region())
            .or_else(|| self.missed_corner(HORIZON))
            .or_else(|| self.stable_discs())
            .or_else(|| self.mobility(2, true))
            .or_else(|| self.opened_square())
            .or_else(|| self.mobility(4, false))
            .or_else(|| self.mobility(4, true))
            .or_else(|| self.frontier())
            .or_else(|| self.squeeze());
        on_the_board.into_iter().chain(self.outcome()).collect()
    }

    /// Whether the best line is long enough to be compared at this distance.
    fn best_reaches(&self, plies: usize) -> bool {
        self.best.len() >= plies || self.best.last().is_some_and(|ply| ply.after.is_over())
    }

    /// Whether the mover is worse off for corners, so that an exchange of corners is not called a loss.
    fn trails_in_corners(&self) -> bool {
        let lead = |line: &[Ply]| -> i32 {
            line.iter()
                .take(CLEAR_FOR)
                .filter(|ply| Squares::CORNERS.contains(ply.square))
                .map(|ply| ply.side.sign() * self.mover.sign())
                .sum()
        };
        lead(&self.played) < lead(&self.best)
    }

    fn corner(&self, horizon: usize) -> Option<Reason> {
        let lost_anyway = |corner| {
            first(&self.best, CLEAR_FOR, |ply| ply.square == corner && ply.side != self.mover).is_some()
                || self.best[0].after.legal_moves().contains(corner)
        };
        let (ply, plies) = first(&self.played, horizon, |ply| {
            ply.side != self.mover && Squares::CORNERS.contains(ply.square) && !lost_anyway(ply.square)
        })?;
        (self.best_reaches(plies) && self.trails_in_corners())
            .then_some(Reason::GivesCorner { corner: ply.square, plies })
    }

    fn missed_corner(&self, horizon: usize) -> Option<Reason> {
        let won_anyway = |corner| {
            first(&self.played, CLEAR_FOR, |ply| ply.square == corner && ply.side == self.mover).is_some()
        };
        let (ply, plies) = first(&self.best, horizon, |ply| {
            ply.side == self.mover && Squares::CORNERS.contains(ply.square) && !won_anyway(ply.square)
        })?;
        (self.played.len() >= plies && self.trails_in_corners())
            .then_some(Reason::MissesCorner { corner: ply.square, plies })
    }

    fn x_square(&self) -> Option<Reason> {
        let (position, square) = (self.position, self.played[0].square);
        let corner = (Squares::from(square).grown() & Squares::CORNERS & position.empty_squares()).next()?;
        let taker = |line: &[Ply]| line.iter().find(|ply| ply.square == corner).map(|ply| ply.side);
        let falls =
            taker(&self.played).map_or(position.empties() >= EARLY_EMPTIES, |side| side != self.mover);
        let stays = self.played.get(1)?.after.disc_at(square) == Some(self.mover);
        let avoided = !Squares::X_SQUARES.contains(self.best[0].square)
            && taker(&self.best) != Some(!self.mover)
            && first(&self.best, CLEAR_FOR, |ply| ply.square == square && ply.side == self.mover).is_none();
        (Squares::X_SQUARES.contains(square) && falls && stays && avoided)
            .then_some(Reason::XSquare { corner })
    }

    fn forced_pass(&self) -> Option<Reason> {
        let passes = |ply: &Ply| ply.side != self.mover && ply.after.must_pass();
        let (_, plies) = first(&self.played, HORIZON, passes)?;
        (self.best_reaches(plies) && first(&self.best, CLEAR_FOR, passes).is_none())
            .then_some(Reason::ForcesPass { plies })
    }

    fn wedge(&self) -> Option<Reason> {
        let wedges = |ply: &Ply| {
            let (columns, rows) = if matches!(ply.square.row(), 0 | 7) { (1, 0) } else { (0, 1) };
            let mover_at = |sign: i8| {
                ply.square
                    .offset(sign * columns, sign * rows)
                    .is_some_and(|beside| ply.after.disc_at(beside) == Some(self.mover))
            };
            ply.side != self.mover && Squares::EDGES.contains(ply.square) && mover_at(1) && mover_at(-1)
        };
        let (ply, plies) = first(&self.played, 4, wedges)?;
        (self.best_reaches(plies) && first(&self.best, CLEAR_FOR, wedges).is_none())
            .then_some(Reason::Wedge { square: ply.square, plies })
    }

    fn stable_discs(&self) -> Option<Reason> {
        let stable_already = self.position.stable_discs(!self.mover);
        self.played.iter().zip(&self.best).zip(1..=HORIZON).skip(1).step_by(2).find_map(
            |((played, best), plies)| {
                let count = |ply: &Ply, side| ply.after.stable_discs(side).len() as i32;
                let gift = count(played, !self.mover) - count(best, !self.mover);
                // It must be more than the best line concedes a little later, and not be repaid in kind.
                let later = self.best[..self.best.len().min(plies + 2)].last()?;
                let lasting = count(played, !self.mover) - count(later, !self.mover);
                let net = gift - (count(played, self.mover) - count(best, self.mover));
                (gift.min(net) >= TELLING_STABLE_DISCS && lasting > 0).then(|| Reason::StableDiscs {
                    discs: played.after.stable_discs(!self.mover) - stable_already,
                    plies,
                })
            },
        )
    }

    fn region(&self) -> Option<Reason> {
        let region = self.position.empty_squares().region_of(self.played[0].square);
        let closes = |line, limit| first(line, limit, |ply| (ply.after.empty_squares() & region).is_empty());
        let ((played, plies), (best, _)) = (closes(&self.played, HORIZON)?, closes(&self.best, usize::MAX)?);
        let telling = self.proven.is_some() && (2..=LARGEST_REGION).contains(&region.len());
        (telling && played.side != self.mover && best.side == self.mover)
            .then_some(Reason::LastInRegion { region, plies })
    }

    /// Moves are compared for both sides, so that giving up a few to take away more is not called a loss.
    fn mobility(&self, plies: usize, safe: bool) -> Option<Reason> {
        let moves_after = |index: usize, side: Color| {
            let moves = |line: &[Ply]| {
                let position = line.get(index).filter(|ply| ply.side != side)?.after;
                Some(if safe { safe_moves(position) } else { position.legal_moves() })
            };
            Some([moves(&self.played)?, moves(&self.best)?])
        };
        let (replies, own) = (moves_after(plies - 2, !self.mover)?, moves_after(plies - 1, self.mover)?);
        let ([many, few], [left, kept]) = (replies.map(Squares::len), own.map(Squares::len));
        let far_fewer = |few: usize, many: usize| few + 2 <= many && 3 * few <= 2 * many;
        if left + few >= kept + many {
            None
        } else if left <= FEW_MOVES && far_fewer(left, kept) && (kept - left) + few >= many {
            Some(Reason::FewMoves { moves: own, safe, plies })
        } else {
            (plies == 2 && far_fewer(few, many)).then_some(Reason::ManyReplies { moves: replies, safe })
        }
    }

    /// As far ahead as a reason may look, counts differ by chance, so only half the moves or fewer tell.
    fn squeeze(&self) -> Option<Reason> {
        [false, true].into_iter().filter_map(|safe| self.mobility(HORIZON, safe)).find(|reason| {
            matches!(reason, Reason::FewMoves { moves: [left, kept], .. } if 2 * left.len() <= kept.len())
        })
    }

    fn reply(&self) -> Option<Square> {
        self.played.get(1).filter(|ply| ply.side != self.mover).map(|ply| ply.square)
    }

    fn key_square(&self) -> Option<Reason> {
        self.reply()
            .filter(|&square| square == self.best[0].square)
            .map(|square| Reason::LosesKeySquare { square })
    }

    fn opened_square(&self) -> Option<Reason> {
        let open_anyway = self.position.passed().legal_moves() | self.best[0].after.legal_moves();
        self.reply()
            .filter(|&square| !open_anyway.contains(square))
            .map(|square| Reason::OpensSquare { square })
    }

    fn frontier(&self) -> Option<Reason> {
        let discs = [&self.played, &self.best]
            .map(|line| line[0].after.discs(self.mover) & line[0].after.empty_squares().grown());
        // Late in the game nearly every disc that matters is settled, and walls no longer count.
        (self.proven.is_none() && discs[0].len() >= discs[1].len() + TELLING_FRONTIER_DISCS)
            .then_some(Reason::Frontier { discs })
    }

    fn outcome(&self) -> Option<Reason> {
        let signs = self.proven?.map(|score| score.cmp(&Score::ZERO));
        (signs[0] != signs[1]).then_some(Reason::Outcome { signs })
    }
}
