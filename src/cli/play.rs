use std::path::PathBuf;
use std::str::FromStr;

use super::output::{Failure, Outcome};
use crate::player::{RemoteSpec, Seat};

/// Who plays a side. This and Settings are the only places where a player's name becomes a command to run.
#[derive(Clone)]
enum Participant {
    Seat(Seat),
    Outside(RemoteSpec),
}

impl FromStr for Participant {
    type Err = String;

    fn from_str(text: &str) -> Result<Participant, String> {
        match RemoteSpec::parse(text) {
            Some(spec) => Ok(Participant::Outside(spec?)),
            None => text.parse().map(Participant::Seat).map_err(|cause| cause.to_string()),
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Args {
    /// A game file to open in the window
    file: Option<PathBuf>,
    /// Who plays Black. Naming a player without a file starts a new game
    #[arg(long, value_name = "PLAYER")]
    black: Option<Participant>,
    /// Who plays White
    #[arg(long, value_name = "PLAYER")]
    white: Option<Participant>,
    /// Makes the computer's choices between nearly equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[cfg(feature = "window")]
pub(super) fn run(args: Args) -> Outcome {
    use crate::board::Color;
    use crate::platform::runtime::Launch;
    use crate::player::Player;

    #[cfg(windows)]
    let has_terminal = !super::console::close_if_ours();
    #[cfg(not(windows))]
    let has_terminal = true;

    let open = || -> Outcome {
        super::language::use_the_users_language()?;
        // Bad arguments fail here, where a script can see it, and not as a message in the window.
        let file = args.file.as_deref().map(super::input::read).transpose()?;
        // A record with a slip of the pen opens, with its repairs.
        let must_be_legal =
            |document: &crate::format::Document| document.game_count() == 1 && document.slips(0).is_none();
        if let Some((name, document)) = file.as_ref().filter(|(_, document)| must_be_legal(document)) {
            document.game(0).map_err(|cause| crate::platform::system::FileError::new(name, cause))?;
        }
        let mut launch = Launch {
            file,
            unique_seed: rand::random(),
            seed: args.seed.unwrap_or_else(rand::random),
            ..Launch::default()
        };
        for (side, participant) in Color::BOTH.into_iter().zip([args.black, args.white]) {
            if let Some(Participant::Seat(Seat::Computer(spec))) = &participant {
                Player::new(spec, 0)?;
            }
            match participant {
                Some(Participant::Seat(seat)) => launch.seats[side] = Some(seat),
                Some(Participant::Outside(spec)) => launch.engines[side] = Some(spec),
                None => {}
            }
        }
        crate::platform::desktop::window::run(launch).map_err(Failure::new)
    };
    open().inspect_err(|failure| {
        if let (Failure::Message(message), false) = (failure, has_terminal) {
            crate::platform::desktop::window::alert(message);
        }
    })
}

#[cfg(not(feature = "window"))]
pub(super) fn run(_: Args) -> Outcome {
    Err(Failure::new(
        "this build has no window: build it with the default features, or see --help for the subcommands",
    ))
}
