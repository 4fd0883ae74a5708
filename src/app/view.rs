//! What to draw and to say, derived from the state and never stored.

use super::{App, Attempt, Tab};
use crate::board::{Color, Position, Square, Squares};
use crate::eval::{Classic, Score};
use crate::game::{Ending, GameResult};
use crate::player::Seat;
use crate::review::{Judgement, openings, why_best};

/// More ghost discs than this are no longer a line that the eye can follow.
const GHOSTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardView {
    pub position: Position,
    pub last_move: Option<Square>,
    /// Where a click places a disc.
    pub playable: Squares,
    /// The valid-move overlay.
    pub dots: Squares,
    /// A hint, or the move that would have been best.
    pub ring: Option<Square>,
    /// The squares that a reason is about.
    pub lit: Squares,
    pub stable: Squares,
    /// A line of play, in order.
    pub ghosts: Vec<(Square, Color)>,
    /// The scores of legal moves, best first, and whether they are exact.
    pub scores: (Vec<(Square, Score)>, bool),
    pub move_numbers: Vec<(Square, u32)>,
    /// What the classic evaluation gives for a disc on each square.
    pub heat: Option<[i32; 64]>,
}

/// Where the game stands, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Status {
    pub headline: String,
    pub detail: String,
}

/// "Easy", or "Hard, depth=3" for a player with options.
pub(crate) fn seat_name(seat: &Seat) -> String {
    let name = seat.to_string().replace(',', ", ");
    name[..1].to_uppercase() + &name[1..]
}

fn ghosts(mut position: Position, line: impl IntoIterator<Item = Square>) -> Vec<(Square, Color)> {
    let place = |square| {
        let side = position.side_to_move();
        position = position.advance(square);
        (square, side)
    };
    line.into_iter().map(place).collect()
}

impl BoardView {
    fn explain(&mut self, judgement: &Judgement) {
        self.lit = judgement.reasons.first().map_or(Squares::NONE, |reason| reason.squares());
        let plies = judgement.reasons.first().and_then(|reason| reason.plies()).unwrap_or(GHOSTS);
        self.ghosts = ghosts(self.position, judgement.played.line.iter().copied().take(plies).skip(1));
    }
}

impl App {
    /// The position on the board, and the disc just placed there.
    fn shown(&self) -> (Position, Option<Square>) {
        let position = self.game.position();
        match (&self.editor, self.current_attempt()) {
            (Some(editor), _) => (editor.position, None),
            (_, Some(Attempt::Checking(square))) => (position.advance(square), Some(square)),
            (_, Some(Attempt::Right(tried) | Attempt::Wrong(tried))) => {
                (position.advance(tried.played.square), Some(tried.played.square))
            }
            _ => (
                position,
                self.game.ancestry(self.game.cursor()).take(2).find_map(|node| self.game.square(node)),
            ),
        }
    }

    pub fn shown_position(&self) -> Position {
        self.shown().0
    }

    /// `pointed` is the square under the pointer or the keyboard's cursor, whose line takes the best one's place.
    pub fn board_view(&self, pointed: Option<Square>) -> BoardView {
        let ((position, last_move), settings) = (self.shown(), self.settings);
        let accepts = self.editor.is_none() && position == self.game.position() && self.accepts_moves();
        let playable = if accepts { position.legal_moves() } else { Squares::NONE };
        let mut view = BoardView {
            position,
            last_move,
            playable,
            dots: if settings.valid_moves { playable } else { Squares::NONE },
            ring: self.hint.as_ref().and_then(|hint| hint.square),
            lit: Squares::NONE,
            stable: Squares::NONE,
            ghosts: Vec::new(),
            scores: (Vec::new(), false),
            move_numbers: Vec::new(),
            heat: None,
        };
        match (self.tab, self.current_attempt()) {
            _ if self.editor.is_some() => {}
            (_, Some(Attempt::Wrong(tried))) => view.explain(tried),
            (_, Some(Attempt::Revealed(original))) => {
                view.ring = Some(original.best.square);
                view.ghosts = ghosts(position, original.best.line.iter().copied().take(GHOSTS));
            }
            (_, Some(_)) => {}
            (Tab::Review, None) => self.add_review_overlays(&mut view, pointed),
            (Tab::Play, None) => self.coach_offer().into_iter().for_each(|blunder| view.explain(blunder)),
            (Tab::Lab, None) => {
                let worth: Vec<_> = Square::all()
                    .map(|square| Classic::tuned().square_worth(position.board(), square))
                    .collect();
                view.heat = worth.try_into().ok();
            }
        }
        view
    }

    fn add_review_overlays(&self, view: &mut BoardView, pointed: Option<Square>) {
        let (game, settings, position) = (&self.game, self.settings, view.position);
        if let Some(survey) = self.survey().filter(|_| !self.is_demonstrating()) {
            let rated = pointed.and_then(|square| survey.rating(square)).or(survey.best());
            view.ghosts = ghosts(position, rated.into_iter().flat_map(|rated| rated.line()).take(GHOSTS));
            if settings.scores {
                view.scores = (
                    survey
                        .moves
                        .iter()
                        .filter_map(|rated| Some((rated.action.square()?, rated.score)))
                        .collect(),
                    survey.is_exact(),
                );
            }
        }
        let marked = self
            .verdicts
            .of(game, game.cursor())
            .filter(|judgement| judgement.mark.is_some() && self.discussed() == game.cursor());
        if let Some(judgement) =
            marked.filter(|_| pointed.is_none_or(|square| !view.playable.contains(square)))
        {
            view.explain(judgement);
        }
        view.ring = marked.map(|judgement| judgement.best.square);
        if !settings.best_line {
            view.ghosts.clear();
        }
        if settings.stable_discs {
            view.stable = position.stable_discs(Color::Black) | position.stable_discs(Color::White);
        }
        if settings.move_numbers {
            view.move_numbers = game
                .ancestry(game.cursor())
                .filter_map(|node| Some((game.square(node)?, game.move_number(node))))
                .collect();
        }
    }

    pub fn title(&self) -> String {
        let position = self.shown_position();
        let result =
            if position == self.game.position() && self.editor.is_none() { self.game.result() } else { None };
        let state = match result.map(|result| result.winner) {
            Some(Some(winner)) => format!("{winner} wins"),
            Some(None) => "Draw".to_owned(),
            None => format!("{} to move", position.side_to_move()),
        };
        format!("Reversi - Black {}, White {} - {state}", position.counts().black, position.counts().white)
    }

    /// What a card calls a side's player.
    pub fn player_name(&self, side: Color) -> String {
        match (&self.seats[side], &self.game.info().names[side]) {
            (Seat::Computer(_), _) => format!("Computer, {}", seat_name(&self.seats[side])),
            (Seat::Human, name) if !name.is_empty() => {
                crate::format::one_line(name).chars().take(60).collect()
            }
            (Seat::Human, _) if self.sole_human().is_some() => "You".to_owned(),
            (Seat::Human, _) => side.to_string(),
        }
    }

    /// Whether the computer is waiting for "Play from here".
    pub fn is_paused(&self) -> bool {
        self.paused
            && self.game.result().is_none()
            && Color::BOTH.into_iter().any(|side| !self.is_human(side))
    }

    /// Only while the game is still in its opening.
    pub fn opening_name(&self) -> Option<&'static str> {
        let cursor = self.game.cursor();
        openings::name(&self.game, cursor).filter(|_| self.game.move_number(cursor) <= 16)
    }

    pub fn status(&self) -> Status {
        let (game, side) = (&self.game, self.game.position().side_to_move());
        if let Some(blunder) = self.coach_offer() {
            let why =
                blunder.reasons_without_answer().unwrap_or_else(|| "There is a much better move.".to_owned());
            return Status {
                headline: format!("Coach: {} is a blunder", blunder.played.square),
                detail: why,
            };
        }
        if let Some(result) = game.result() {
            return self.final_status(result);
        }
        let headline = match () {
            () if self.is_paused() => format!("Paused, {side} to move"),
            () if !self.is_human(side) => "Thinking…".to_owned(),
            () if self.sole_human().is_some() => "Your move".to_owned(),
            () => format!("{side} to move"),
        };
        let pass = game.passer(game.cursor()).map(|passer| match self.sole_human() {
            Some(human) if human == passer => "You have no move, so you pass.".to_owned(),
            _ => format!("{passer} has no move and passes."),
        });
        let hint = self.hint.as_ref().map(|hint| match hint.square {
            Some(square) => {
                format!("Hint: {square}. {}", why_best(hint.position, square).unwrap_or_default())
            }
            None => "Looking for a hint…".to_owned(),
        });
        let stated = game
            .stated_result()
            .filter(|_| game.cursor() == game.end())
            .map(|result| format!("The record ends here: {result}."));
        let welcome = (game.nodes().len() == 1 && self.accepts_moves()).then(|| {
            "Place a disc so that it traps a row of the other colour. Press ? for the rules.".to_owned()
        });
        Status { headline, detail: hint.or(pass).or(stated).or(welcome).unwrap_or_default() }
    }

    fn final_status(&self, result: GameResult) -> Status {
        let headline = match (result.winner, self.sole_human()) {
            (None, _) => "Draw".to_owned(),
            (Some(winner), Some(human)) if winner == human => "You win!".to_owned(),
            (Some(winner), _) => format!("{winner} wins"),
        };
        let counts = self.game.position().counts();
        let resigned = result
            .winner
            .filter(|_| result.ending == Ending::Resignation)
            .map(|winner| format!("{} resigned. ", !winner));
        let stated = self
            .game
            .stated_result()
            .filter(|stated| stated.winner != result.winner)
            .map(|stated| format!(" The record says: {stated}."));
        let detail = format!(
            "{}Black {}, White {}.{}",
            resigned.unwrap_or_default(),
            counts.black,
            counts.white,
            stated.unwrap_or_default()
        );
        Status { headline, detail }
    }

    /// For a screen reader: the last move, and then the status or the review's verdict.
    pub fn announcement(&self) -> String {
        let game = &self.game;
        let mut sentences: Vec<_> = (game.placement(game.cursor()).into_iter())
            .map(|(before, square)| {
                format!(
                    "{} played {square} and flipped {}.",
                    before.side_to_move(),
                    before.flips(square).len()
                )
            })
            .collect();
        let status = self.status();
        match self
            .verdicts
            .of(game, game.cursor())
            .filter(|_| self.tab == Tab::Review && self.retry.is_none())
        {
            Some(judgement) => sentences.extend(
                [
                    judgement.mark.map(|mark| format!("{}.", mark.name())),
                    Some(judgement.verdict()),
                    judgement.explanation(),
                ]
                .into_iter()
                .flatten(),
            ),
            None if self.tab == Tab::Review => {}
            None => sentences
                .extend([format!("{}.", status.headline.trim_end_matches(['…', '!'])), status.detail]),
        }
        sentences.join(" ").trim_end().to_owned()
    }
}
