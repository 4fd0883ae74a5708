//! Keys that come too early wait here, so that however fast they are typed, each reaches what it was meant for.

use std::collections::VecDeque;
use std::time::Duration;

use super::controls::Form;
use crate::platform::system::Instant;

/// How long keys wait for a file or the store. After that they go to what is on the screen.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub(crate) struct KeyQueue<Event> {
    held: VecDeque<Event>,
    /// The form that was last drawn, and for how many more frames it is not ready for keys.
    drawn: Option<Form>,
    frames_to_go: u8,
    /// Since when something has been awaited that will change the screen.
    busy_since: Option<Instant>,
}

impl<Event> KeyQueue<Event> {
    pub fn new() -> Self {
        KeyQueue { held: VecDeque::new(), drawn: None, frames_to_go: 0, busy_since: None }
    }

    pub fn push(&mut self, event: Event) {
        self.held.push_back(event);
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// The next key, unless it has to wait. egui measures a new form for a frame before it takes input, and
    /// leaves the focus with an old one until a frame has been drawn without it.
    pub fn pop(&mut self, form: Option<Form>, is_busy: bool) -> Option<Event> {
        self.busy_since = is_busy.then(|| self.busy_since.unwrap_or_else(Instant::now));
        let waits = self.busy_since.is_some_and(|since| since.elapsed() < LONGEST_WAIT)
            || self.frames_to_go > 0
            || form != self.drawn;
        if waits { None } else { self.held.pop_front() }
    }

    /// egui acts on Enter only in the next frame.
    pub fn wait_a_frame(&mut self) {
        self.frames_to_go = 1;
    }

    pub fn count_frame(&mut self, form: Option<Form>) {
        let is_new = form.is_some() && form != self.drawn;
        self.frames_to_go = if is_new { 1 } else { self.frames_to_go.saturating_sub(1) };
        self.drawn = form;
    }
}
