//! Puts runs of moves together into games.
//!
//! Nothing in the text says whether a line is a game of its own or the rest of the one before, so the rules
//! decide where each run belongs.

use super::labels::Labels;
use super::leftovers::Leftovers;
use super::listing::Listing;
use crate::board::{Move, Position};
use crate::format::error::{Fault, FileFault};
use crate::format::index::Index;
use crate::format::limits::MAX_GAMES;
use crate::format::record::{legal_prefix, start_for};
use crate::format::runs::{CONVINCING, LONGEST_RUN, Run};

/// The game being put together.
struct Draft {
    listing: Listing,
    /// Where it has got to, unless it has gone wrong.
    position: Option<Position>,
    discs: usize,
    runs: usize,
    /// Each of its runs would also be a game by itself.
    separable: bool,
}

/// How many of a run's squares there are, and how many are legal in each way of reading it.
#[derive(Clone, Copy)]
struct Fit {
    length: usize,
    /// How many of the moves are legal if they continue the game before, and the position after them.
    continued: (usize, Option<Position>),
    /// How many are legal if they start a game of their own, and the position after them.
    started: (usize, Position),
}

pub(super) struct Assembler<'a> {
    index: Index<Listing>,
    draft: Option<Draft>,
    labels: Labels<'a>,
    leftovers: Leftovers,
    /// Whether some earlier game stood on one line, which suggests that all do.
    one_a_line: bool,
    /// Whether an empty line, and whether a labelled one, has come since the last moves.
    after_gap: bool,
    after_label: bool,
    /// A few moves at the end of a line of prose: a mention, or the start of a wrapped game.
    mention: Vec<Move>,
}

impl<'a> Assembler<'a> {
    pub fn new(text: &'a str) -> Assembler<'a> {
        Assembler {
            index: Index::default(),
            draft: None,
            labels: Labels::new(text),
            leftovers: Leftovers::default(),
            one_a_line: false,
            after_gap: false,
            after_label: false,
            mention: Vec::new(),
        }
    }

    /// Where the latest game has got to.
    pub fn position(&self) -> Option<Position> {
        self.draft.as_ref()?.position
    }

    pub fn check_size(&self) -> Result<(), FileFault> {
        if self.leftovers.count() > MAX_GAMES {
            Err(FileFault::TooManyGames)
        } else {
            self.index.check_size()
        }
    }

    pub fn add_gap(&mut self) {
        self.after_gap = true;
    }

    pub fn add_aside(&mut self, run: Run, line: usize) {
        self.leftovers.add_aside(line, run);
    }

    /// Takes a line such as `Black: Ann`, and says whether it was one.
    pub fn add_label(&mut self, line: &str) -> bool {
        let is_label =
            self.labels.take(line, self.draft.as_mut().map(|draft| &mut draft.listing), self.after_gap);
        self.after_label |= is_label;
        is_label
    }

    /// Begins a game on a board, or with the moves of a diagram.
    pub fn add_listing(&mut self, listing: Listing) {
        let start = listing.start.or_else(|| listing.squares().next().map(|first| start_for(Some(first))));
        let discs = listing.moves.len();
        let played = start.map(|start| legal_prefix(start, listing.squares()));
        let position = played.filter(|&(count, _)| count == discs).map(|(_, end)| end);
        self.begin(Draft { listing, position, discs, runs: 0, separable: false });
    }

    /// Adds a run that is known to be a whole game.
    pub fn add_game(&mut self, run: Run, line: usize) {
        let fit = self.fit(&run);
        self.begin_at(line);
        self.extend(run, fit, true);
    }

    pub fn add_run(&mut self, run: Run, line: usize) {
        let mut run = self.joined_to_mention(run);
        let mut fit = self.fit(&run);
        let starts_well = fit.started.0 >= fit.length.clamp(2, CONVINCING);
        if let Some(label) = run.label.take().filter(|_| !starts_well) {
            // It is no label before a game, so it is a slip in one.
            let is_own_game =
                fit.length >= 2 * CONVINCING && (self.draft.is_none() || self.after_gap || self.one_a_line);
            if is_own_game || (self.draft.is_none() && fit.length >= CONVINCING && !run.in_prose()) {
                self.begin_at(line);
            }
            run = Run { moves: Vec::new(), misspelt: Some(label), ..run };
            fit = self.fit(&run);
        }
        if self.is_mention(&run, fit) {
            self.mention = if run.prose_after { Vec::new() } else { run.moves.clone() };
            if fit.length > 0 {
                self.leftovers.add_mention(line, run, self.position());
            }
            return;
        }
        let is_new = self.begins_a_game(&run, fit);
        if is_new {
            self.begin_at(line);
        } else {
            // The game goes on without what was mentioned meanwhile, so that was no part of it.
            self.leftovers.weigh_mentions(None);
        }
        self.extend(run, fit, is_new);
    }

    fn fit(&self, run: &Run) -> Fit {
        let continued = self.position().map(|end| legal_prefix(end, run.squares()));
        Fit {
            length: run.len(),
            continued: (continued.map_or(0, |(count, _)| count), continued.map(|(_, end)| end)),
            started: legal_prefix(start_for(run.squares().next()), run.squares()),
        }
    }

    /// The run with the mention before it in front, if only that makes it legal.
    fn joined_to_mention(&mut self, run: Run) -> Run {
        let mention = std::mem::take(&mut self.mention);
        let is_legal = |run: &Run| {
            let fit = self.fit(run);
            fit.started.0.max(fit.continued.0) == fit.length
        };
        if mention.is_empty() || run.label.is_some() || is_legal(&run) {
            return run;
        }
        let joined = Run { misspelt: run.misspelt.clone(), ..Run::of([&mention[..], &run.moves].concat()) };
        if !is_legal(&joined) {
            return run;
        }
        self.leftovers.retract_mention();
        joined
    }

    fn is_mention(
        &self,
        run: &Run,
        Fit { length, continued: (continued, _), started: (started, _) }: Fit,
    ) -> bool {
        let ends_wrapped_game =
            !run.prose_before && continued == length && !self.after_gap && !self.after_label;
        let is_brief =
            length < CONVINCING || (length < 2 * CONVINCING && continued == 0 && started < CONVINCING);
        (run.in_prose() && run.number.is_none() && is_brief && !ends_wrapped_game)
            || (length == 0 && (self.draft.is_none() || self.after_gap))
    }

    fn begins_a_game(
        &self,
        run: &Run,
        Fit { length, continued: (continued, _), started: (started, _) }: Fit,
    ) -> bool {
        self.draft.as_ref().is_none_or(|draft| match run.number {
            _ if length == 0 => false,
            _ if self.labels.is_waiting() && started == length => true,
            Some(1) => draft.discs > 0,
            _ if continued == length => {
                self.after_gap && run.number.is_none() && started == length && length >= CONVINCING
            }
            _ if started > continued && started >= CONVINCING => true,
            None if length >= CONVINCING && run.squares().next() == draft.listing.squares().next() => true,
            // A short line after a fault, or with a later move number, is more of the same game.
            Some(_) => false,
            None if started == length && draft.position.is_some() => {
                draft.runs <= 1
                    && (draft.discs >= CONVINCING || length > 1 || self.after_gap || draft.discs == length)
            }
            None => {
                length >= CONVINCING
                    && continued < CONVINCING
                    && (self.after_gap || draft.discs + length > 64 || (self.one_a_line && draft.runs == 1))
            }
        })
    }

    /// Adds a run to the latest game, which it begins if `is_new`.
    fn extend(&mut self, run: Run, fit: Fit, is_new: bool) {
        (self.after_gap, self.after_label) = (false, false);
        let Some(draft) = &mut self.draft else { return };
        let (legal, end) = if is_new { (fit.started.0, Some(fit.started.1)) } else { fit.continued };
        draft.position = end.filter(|_| legal == fit.length && run.misspelt.is_none());
        draft.separable &= fit.started.0 == fit.length && fit.length >= CONVINCING && run.number.is_none();
        (draft.discs, draft.runs) = (draft.discs + fit.length, draft.runs + 1);
        if draft.listing.moves.len() < LONGEST_RUN {
            draft.listing.moves.extend(run.moves);
        }
        if let Some(text) = run.misspelt {
            draft.listing.refuse_move(&text);
        }
    }

    fn begin_at(&mut self, line: usize) {
        self.begin(Draft {
            listing: Listing::at_line(line),
            position: None,
            discs: 0,
            runs: 0,
            separable: true,
        });
    }

    fn begin(&mut self, mut draft: Draft) {
        self.finish_game();
        self.labels.give_waiting(&mut draft.listing);
        (self.draft, self.after_gap) = (Some(draft), false);
        self.mention.clear();
    }

    fn finish_game(&mut self) {
        self.leftovers.weigh_mentions(self.position());
        let Some(mut draft) = self.draft.take() else { return };
        if draft.separable && draft.runs > 1 {
            draft.listing.refuse(Fault::Ambiguous);
        }
        self.one_a_line = draft.runs == 1;
        self.index.games.push(draft.listing);
    }

    pub fn finish(mut self) -> Result<Index<Listing>, FileFault> {
        if self.draft.is_none() {
            // With no other game, one in a link, a comment or a sentence is what was meant.
            self.leftovers.weigh_mentions(None);
            let games = self.leftovers.take_games();
            if games.len() > 1 {
                // Nothing says which of them the names belong to.
                self.labels.give_waiting(&mut Listing::at_line(0));
            }
            games.into_iter().for_each(|game| self.add_game(game.run, game.line));
        }
        if let Some(draft) = &mut self.draft {
            self.labels.give_waiting(&mut draft.listing);
        }
        self.finish_game();
        let reports = self.leftovers.reports(&self.index.games).collect::<Vec<_>>();
        self.index.report(reports)?;
        self.index.check_size()?;
        Ok(self.index)
    }
}
