//! What each programme is called.

use super::course::course;
use super::programme::Programme;
use super::progress::Streak;
use crate::words::{Message, Phrase, message};

impl Phrase for Programme {
    fn phrase(&self) -> Message {
        match *self {
            Programme::Lesson(index) => {
                course().get(index).map_or(message!("learn-lessons"), |it| it.title.clone())
            }
            Programme::Daily => message!("programme-daily"),
            Programme::Linked(_) => message!("programme-linked"),
            Programme::Mistakes => message!("programme-mistakes"),
            Programme::Lines => message!("programme-lines"),
            Programme::Puzzles => message!("programme-puzzles"),
            Programme::Theme(theme) => message!("programme-theme", theme),
            Programme::Counting => message!("programme-counting"),
            Programme::File => message!("programme-file"),
        }
    }
}

impl Phrase for Streak {
    fn phrase(&self) -> Message {
        match self.in_a_row {
            count @ 2.. => message!("streak-in-a-row", count),
            _ => message!("streak-in-all", count = self.in_all),
        }
    }
}
