use std::io::{self, Stdin, Stdout};

use super::output::{Failure, Outcome};
use crate::player::{Player, PlayerSpec};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A player with its options, such as hard or master,clock=60
    #[arg(long, default_value = "master")]
    player: PlayerSpec,
    /// Makes the choices between nearly equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(super) fn run(args: Args, serve: fn(Player, u64, Stdin, Stdout) -> io::Result<()>) -> Outcome {
    let seed = args.seed.unwrap_or_else(rand::random);
    serve(Player::new(&args.player, seed)?, seed, io::stdin(), io::stdout()).map_err(Failure::from_output)
}
