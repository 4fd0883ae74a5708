//! The options that choose among stored games.

use crate::board::Color;
use crate::library::{Filter, Years};

#[derive(clap::Args)]
pub(super) struct FilterArgs {
    /// Only the games of a player whose name holds these words
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    /// Only those in which that player had this colour
    #[arg(long, alias = "color", value_name = "black|white", value_parser = colour, requires = "player")]
    colour: Option<Color>,
    /// Only the games of an event whose name holds these words
    #[arg(long, value_name = "TEXT")]
    event: Option<String>,
    /// Only the games of these years, such as 2015-2020, 2015- or 2015
    #[arg(long, value_name = "A-B", value_parser = years, allow_hyphen_values = true)]
    years: Option<Years>,
    /// Leave out the games of programs, and games from dealt openings
    #[arg(long)]
    people: bool,
}

fn colour(text: &str) -> Result<Color, &'static str> {
    Color::BOTH
        .into_iter()
        .find(|side| text.eq_ignore_ascii_case(&side.to_string()))
        .ok_or("expected black or white")
}

fn years(text: &str) -> Result<Years, String> {
    Ok(text.parse()?)
}

impl FilterArgs {
    pub fn filter(self) -> Filter {
        let (player, event) = (self.player.unwrap_or_default(), self.event.unwrap_or_default());
        Filter {
            player,
            colour: self.colour,
            event,
            years: self.years,
            people_only: self.people,
            collection: None,
        }
    }
}
