//! A mistake, or the better move, played out on the board until its point has happened.

use crate::app::BoardView;
use crate::board::Square;
use crate::review::Judgement;

/// Which of the two moves is played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shown {
    Played,
    Better,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Demonstration {
    pub which: Shown,
    /// How many discs of the line are on the board.
    pub shown: usize,
    pub length: usize,
    is_running: bool,
}

fn line(judgement: &Judgement, which: Shown) -> &[Square] {
    match which {
        Shown::Played if judgement.is_fault() => judgement.shown_line(),
        Shown::Played => &judgement.played.line[..1],
        Shown::Better => judgement.shown_best_line(),
    }
}

impl Demonstration {
    pub fn new(judgement: &Judgement, which: Shown) -> Demonstration {
        Demonstration { which, shown: 0, length: line(judgement, which).len(), is_running: true }
    }

    pub fn awaits_tick(self) -> bool {
        self.is_running && self.shown < self.length
    }

    pub fn tick(&mut self) {
        self.shown += usize::from(self.awaits_tick());
    }

    pub fn step(&mut self, discs: isize) {
        (self.shown, self.is_running) = (self.shown.saturating_add_signed(discs).min(self.length), false);
    }

    /// Unless `is_answered`, nothing on the board gives the better move away.
    pub fn view(self, judgement: &Judgement, is_answered: bool) -> BoardView {
        let line = line(judgement, self.which);
        let played = &line[..self.shown.min(line.len())];
        let position = played.iter().fold(judgement.position, |position, &square| position.advance(square));
        let mut view = BoardView { last_move: played.last().copied(), ..BoardView::of_position(position) };
        let (lit, arrow) = match self.which {
            Shown::Played if is_answered => (judgement.squares(), judgement.arrow()),
            Shown::Played => (judgement.squares_without_answer(), judgement.arrow()),
            Shown::Better => (judgement.best_squares(), judgement.best_arrow()),
        };
        if self.which == Shown::Played && judgement.is_fault() {
            view.blamed = played.first().copied();
        } else {
            view.ring = line.first().copied();
        }
        if !played.is_empty() {
            view.lit = lit;
            // The arrow comes one disc before its move.
            view.arrow =
                arrow.filter(|arrow| line.iter().take(self.shown + 1).any(|&square| square == arrow.to));
        }
        view
    }
}
