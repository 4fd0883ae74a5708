use std::path::PathBuf;

use super::{Failure, Outcome};
use crate::player::Seat;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A game file to open in the window
    file: Option<PathBuf>,
    /// Who plays Black. Naming a player without a file starts a new game
    #[arg(long, value_name = "PLAYER")]
    black: Option<Seat>,
    /// Who plays White
    #[arg(long, value_name = "PLAYER")]
    white: Option<Seat>,
    /// Makes the computer's choices between nearly equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[cfg(feature = "window")]
pub(super) fn run(args: Args) -> Outcome {
    use crate::board::ByColor;
    use crate::player::Player;
    use crate::runtime::Launch;

    #[cfg(windows)]
    let has_terminal = !super::console::close_if_ours();
    #[cfg(not(windows))]
    let has_terminal = true;

    let open = || -> Outcome {
        // Bad arguments fail here, where a script can see it, and not as a message in the window.
        let file = args.file.as_deref().map(super::input::read).transpose()?;
        if let Some((name, document)) = file.as_ref().filter(|(_, document)| document.game_count() == 1) {
            document.game(0).map_err(|cause| crate::storage::FileError::new(name, cause))?;
        }
        for seat in [&args.black, &args.white] {
            if let Some(Seat::Computer(spec)) = seat {
                Player::new(spec, 0)?;
            }
        }
        let seats = ByColor { black: args.black, white: args.white };
        crate::window::run(Launch { file, seats, seed: args.seed.unwrap_or_else(rand::random) })
            .map_err(Failure::new)
    };
    open().inspect_err(|failure| {
        if let (Failure::Message(message), false) = (failure, has_terminal) {
            crate::window::alert(message);
        }
    })
}

#[cfg(not(feature = "window"))]
pub(super) fn run(_: Args) -> Outcome {
    Err(Failure::new(
        "this build has no window: build it with the default features, or see --help for the subcommands",
    ))
}
