//! The game that is being entered, the repairs that are offered for it, and saving it.

use bincode::{Decode, Encode};

use super::scoresheet::Scoresheet;
use crate::app::{
    BoardView, Command, Context, Feature, FeatureCommand, Go, Input, Job, JobError, JobResult, Jobs, Lane,
    Notice, OpenGame, Page, ResumeState, Shared, Worker,
};
use crate::board::{ByColor, Color, Position, Squares};
use crate::features::common::jobs::ADVICE_LANE;
use crate::features::links::{EntryRequest, ReviewAll, ReviewRequest};
use crate::format::{Transcription, round_of, set_round};
use crate::game::{Game, GameId, GameInfo, Origin};
use crate::library::identify;
use crate::player::Seat;
use crate::repair::{Repair, repairs};
use crate::words::{Message, line, message};

/// The key under which the resume state holds the moves of a game that has not been saved yet.
const RESUME_KEY: &str = "entry";
/// The key for its names, its round and the user's side.
const DETAILS_KEY: &str = "entry-details";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EntryCommand {
    /// Puts typed moves in place of those that are there.
    Take(Box<Transcription>),
    /// Keeps typed text that cannot be read yet, for when the dialog opens again.
    KeepDraft(Draft),
    GoTo(usize),
    /// Has the next move on the board go in between, and not replace one.
    Insert,
    Erase,
    CutAtSlip,
    Clear,
    /// Shows the offered repair of this index on the board.
    Select(usize),
    AcceptRepair,
    Describe(Box<Details>),
    /// Saves the game, and then begins the next one or reviews this one.
    SaveAndGoOn,
    SaveAndReview,
}

impl FeatureCommand for EntryCommand {}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Details {
    pub info: GameInfo,
    pub round: String,
    pub own_side: Option<Color>,
}

/// What has been typed in each of the dialog's two forms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub moves: String,
    pub grid: String,
    pub is_grid: bool,
}

#[derive(Default)]
pub(crate) struct Entry {
    pub draft: Option<Draft>,
    pub sheet: Scoresheet,
    pub details: Details,
    pub inserts: bool,
    /// The game whose moves are being corrected, if it is not a new one.
    pub corrected: Option<OpenGame>,
    /// The last record that was looked at for repairs, and what was found.
    found: Option<(Transcription, Vec<Repair>)>,
    pub selected: usize,
    /// The games that have been saved from here, the latest first.
    saved: Vec<GameId>,
    /// The unsaved game that a repair or a correction has taken the place of for a while.
    set_aside: Option<(Scoresheet, Details)>,
}

impl Entry {
    pub(super) fn request(&mut self, request: EntryRequest, cx: &mut Context) {
        if self.corrected.is_none() && !self.sheet.squares().is_empty() {
            self.set_aside.get_or_insert((self.sheet.clone(), self.details.clone()));
        }
        match request {
            EntryRequest::Repair(written) => {
                self.details =
                    Details { info: written.info.clone(), round: written.round.clone(), own_side: None };
                (self.sheet, self.corrected) = (Scoresheet::of(*written), None);
            }
            EntryRequest::Correct(open) => {
                let (game, line) = (&open.game, open.main_line());
                let squares: Vec<_> = line.iter().filter_map(|&node| game.square(node)).collect();
                let cursor = squares.len().min(game.move_number(game.cursor()) as usize);
                self.sheet = Scoresheet {
                    written: Transcription {
                        set_up: Some(game.start()),
                        squares,
                        ..Transcription::default()
                    },
                    cursor,
                };
                self.details = Details {
                    info: game.info().clone(),
                    round: round_of(game).to_owned(),
                    own_side: open.own_side(),
                };
                self.corrected = Some(*open);
            }
        }
        cx.send(Command::Show(Page::ENTRY));
    }

    /// The repairs for a record that is not legal, once they have been searched for.
    pub fn repairs(&self) -> Option<&[Repair]> {
        let (written, repairs) = self.found.as_ref().filter(|_| !self.sheet.is_legal())?;
        (*written == self.sheet.written).then_some(repairs)
    }

    /// The request to review all the games that have been saved from here, once there are several.
    pub fn review_all(&self) -> Option<ReviewAll> {
        (self.saved.len() > 1).then(|| ReviewAll::Stored(self.saved.clone()))
    }

    pub(super) fn apply(&mut self, command: EntryCommand, cx: &mut Context) {
        self.inserts = command == EntryCommand::Insert && !self.inserts;
        match command {
            EntryCommand::Take(written) => (self.sheet, self.draft) = (Scoresheet::of(*written), None),
            EntryCommand::KeepDraft(draft) => self.draft = Some(draft),
            EntryCommand::GoTo(cursor) => self.sheet.cursor = cursor.min(self.sheet.squares().len()),
            EntryCommand::Insert => {}
            EntryCommand::Erase => self.sheet.erase(),
            EntryCommand::CutAtSlip => self.sheet.cut_at_slip(),
            EntryCommand::Clear => self.begin_next(self.details.clone()),
            EntryCommand::Select(index) => {
                if let Some(place) =
                    self.repairs().and_then(|all| Some(all.get(index)?.changes.first()?.place()))
                {
                    (self.selected, self.sheet.cursor) = (index, place);
                }
            }
            EntryCommand::AcceptRepair => {
                if let Some(Repair { start, squares, .. }) =
                    self.repairs().and_then(|all| all.get(self.selected)).cloned()
                {
                    self.sheet = Scoresheet::of(Transcription {
                        set_up: Some(start),
                        squares,
                        gap: None,
                        ..self.sheet.written.clone()
                    });
                }
            }
            EntryCommand::Describe(details) => self.details = *details,
            EntryCommand::SaveAndGoOn | EntryCommand::SaveAndReview if !self.can_save() => {}
            EntryCommand::SaveAndGoOn => {
                self.save(cx);
                cx.notify(Notice::info(message!("entry-saved")));
            }
            EntryCommand::SaveAndReview => {
                let open = self.save(cx);
                cx.send(ReviewRequest::Open(Box::new(open)));
            }
        }
    }

    pub fn can_save(&self) -> bool {
        self.sheet.is_legal() && !self.sheet.squares().is_empty()
    }

    fn begin_next(&mut self, details: Details) {
        (self.sheet, self.details) = self.set_aside.take().unwrap_or((Scoresheet::default(), details));
        (self.corrected, self.draft) = (None, None);
    }

    fn save(&mut self, cx: &mut Context) -> OpenGame {
        let Details { info, round, own_side } = self.details.clone();
        let info = GameInfo::from_fields(info.fields().map(str::trim));
        let mut open = match self.corrected.take() {
            Some(stale) => {
                let known = stale.id().and_then(|id| cx.shared.games.with_id(id)).cloned();
                let mut open = with_line(known.unwrap_or(stale), &self.sheet.game());
                open.game.rewrite_info(info);
                open
            }
            None => {
                let mut game = self.sheet.game();
                self.sheet
                    .written
                    .result
                    .into_iter()
                    .for_each(|result| game.state_result(game.cursor(), result));
                *game.info_mut() = info;
                identify(&mut game, None, Origin::Pasted, &cx.now.wall);
                game.conditions_mut().claimed_side = own_side;
                OpenGame::new(game, ByColor::from_fn(|_| Seat::Human))
            }
        };
        set_round(&mut open.game, &round);
        if let Some(shown) = open.id().and_then(|id| cx.shared.games.with_id(id)) {
            *shown = OpenGame { edits: shown.edits + 1, ..open.clone() };
        }
        cx.save_game(open.for_store());
        self.saved.retain(|&id| Some(id) != open.id());
        self.saved.splice(..0, open.id());
        self.begin_next(self.details.of_next_round());
        open
    }
}

/// The game with other moves as the game proper. The old ones stay as a variation if the user has added to them.
fn with_line(mut open: OpenGame, corrected: &Game) -> OpenGame {
    let old = open.main_line();
    open.game.go_to(crate::game::NodeId::ROOT);
    let _ = corrected.moves().try_for_each(|square| open.game.play(square));
    open.main = open.game.cursor();
    let dropped: Vec<_> = old.into_iter().filter(|&node| !open.is_on_main_line(node)).collect();
    let has_additions = |&node: &_| {
        open.game.comments().contains_key(&node)
            || open.game.children(node).any(|child| !dropped.contains(&child))
    };
    if let Some(&first) = dropped.first().filter(|_| !dropped.iter().any(has_additions)) {
        open.replace_tree(open.game.without(first));
    }
    open
}

impl Details {
    /// What stays the same in the user's next game: the event, the date and their name. Colours alternate as a rule.
    fn of_next_round(&self) -> Details {
        let (mut info, own_side) = (self.info.clone(), self.own_side.map(|side| !side));
        info.names = ByColor::from_fn(|side| {
            if Some(side) == own_side { self.info.names[!side].clone() } else { String::new() }
        });
        let round = self
            .round
            .trim()
            .parse::<u16>()
            .map(|round| (u32::from(round) + 1).to_string())
            .unwrap_or_default();
        Details { info, round, own_side }
    }
}

impl Feature for Entry {
    fn reopens_from_rail(&self, _: &Shared) -> bool {
        !self.sheet.squares().is_empty()
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let (sheet, count) = (&self.sheet, self.sheet.squares().len());
        match input {
            // A move that cannot be played is written all the same, since the slip may be an earlier one.
            Input::Click(square) if sheet.written.start().empty_squares().contains(square) => {
                let is_double_click =
                    sheet.cursor.checked_sub(1).is_some_and(|last| sheet.squares()[last] == square);
                if !is_double_click {
                    self.sheet.write(square, std::mem::take(&mut self.inserts));
                }
            }
            Input::Go(Go::Undo) if sheet.cursor == count => self.apply(EntryCommand::Erase, cx),
            Input::Go(Go::Back | Go::Undo) => {
                self.apply(EntryCommand::GoTo(sheet.cursor.saturating_sub(1)), cx)
            }
            Input::Go(Go::Forward | Go::Redo) => self.apply(EntryCommand::GoTo(sheet.cursor + 1), cx),
            Input::Go(Go::Start) => self.apply(EntryCommand::GoTo(0), cx),
            Input::Go(Go::End) => self.apply(EntryCommand::GoTo(count), cx),
            Input::Cancel if self.corrected.is_some() => {
                self.begin_next(Details::default());
                cx.send(Command::Back);
            }
            Input::Cancel => cx.send(Command::Show(Page::GAMES)),
            Input::Click(_)
            | Input::Go(_)
            | Input::Hint
            | Input::Swap
            | Input::MoveNow
            | Input::PlayFromHere
            | Input::Tick => {}
        }
    }

    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        if shared.page() == Page::ENTRY && !self.sheet.is_legal() && self.repairs().is_none() {
            jobs.want(
                FindRepairs(self.sheet.written.clone()),
                |entry: &mut Entry, FindRepairs(written), reply, _| {
                    (entry.found, entry.selected) = (reply.ok().map(|repairs| (written, repairs)), 0)
                },
            );
        }
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        let (sheet, position) = (&self.sheet, self.sheet.position());
        let is_in_step = sheet.shown().len() == sheet.cursor;
        let repair = self.repairs().and_then(|all| all.get(self.selected));
        let is_at_repair = |repair: &&Repair| {
            is_in_step && repair.changes.first().is_some_and(|it| it.place() == sheet.cursor)
        };
        Some(BoardView {
            last_move: sheet.shown().last().copied(),
            playable: if is_in_step { position.legal_moves() } else { Squares::NONE },
            next_move: sheet
                .squares()
                .get(sheet.cursor)
                .copied()
                .filter(|_| is_in_step && sheet.written.gap != Some(sheet.cursor)),
            ring: repair.filter(is_at_repair).and_then(|repair| repair.squares.get(sheet.cursor).copied()),
            ..BoardView::of_position(position)
        })
    }

    fn has_lists(&self, _: &Shared) -> bool {
        true
    }

    fn announcement(&self, shared: &Shared) -> Option<Message> {
        self.board(shared)?.describe_last_move()
    }

    fn write_resume_state(&self, resume_state: &mut ResumeState, _: &Shared) {
        let is_new = self.corrected.is_none() && self.sheet.written.start() == Position::START;
        resume_state
            .set(RESUME_KEY, Some(line(self.sheet.squares())).filter(|moves| is_new && !moves.is_empty()));
        let Details { info, round, own_side } = &self.details;
        let own_side = own_side.map(|side| side.to_string()).unwrap_or_default();
        let is_worth_keeping = is_new && self.details != Details::default();
        resume_state.set(DETAILS_KEY, is_worth_keeping.then_some((info.fields(), round, own_side)));
    }

    fn read_resume_state(&mut self, resume_state: &ResumeState, _: &mut Context) {
        let moves: String = resume_state.get(RESUME_KEY).unwrap_or_default();
        moves.split(' ').flat_map(str::parse).for_each(|square| self.sheet.write(square, false));
        if let Some((fields, round, own_side)) =
            resume_state.get::<([String; 4], String, String)>(DETAILS_KEY)
        {
            let info = GameInfo::from_fields(fields.each_ref().map(String::as_str));
            let own_side = Color::BOTH.into_iter().find(|side| side.to_string() == own_side);
            self.details = Details { info, round, own_side };
        }
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct FindRepairs(Transcription);

impl Job for FindRepairs {
    type Reply = Vec<Repair>;

    fn lane(&self) -> Lane {
        ADVICE_LANE
    }

    fn run(self, Worker { stop, .. }: Worker<Self>) -> JobResult<Self> {
        Some(repairs(&self.0, stop)).filter(|_| !stop()).ok_or(JobError::Stopped)
    }
}
