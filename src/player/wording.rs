//! What the computer players are called on the screen.

use super::level::Level;
use super::spec::{PlayerSpec, Seat};
use crate::format::one_line;
use crate::words::{Message, Phrase, message};

impl Seat {
    pub fn with_rating(&self) -> Message {
        self.rating().map_or(self.phrase(), |rating| message!("seat-with-rating", seat = self, rating))
    }
}

impl Phrase for Seat {
    fn phrase(&self) -> Message {
        if let Seat::Outside(name) = self {
            return message!("verbatim", text = one_line(name).chars().take(60).collect::<String>());
        }
        if let Seat::Computer(spec @ PlayerSpec { level: Level::Rival, .. }) = self {
            return message!("seat", seat = spec.character_name());
        }
        if matches!(self, Seat::Computer(PlayerSpec { classic: Some(_), .. })) {
            return message!("seat-own-weights");
        }
        match self.to_string().split_once(',') {
            Some((seat, options)) => {
                message!("seat-with-options", seat, options = options.replace(',', ", "))
            }
            None => message!("seat", seat = self.to_string()),
        }
    }
}
