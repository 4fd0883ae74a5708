//! The language of the window and of `review`. The other commands are English.

use serde::Deserialize;

use super::output::{Failure, Outcome};
use crate::platform::store::{SETTINGS, data_folder};
use crate::platform::system::read_limited;
use crate::words::Language;

#[derive(Deserialize)]
struct Setting {
    language: Language,
}

pub(super) fn use_the_users_language() -> Outcome {
    Language::forced().map_err(|cause| Failure::new(format_args!("REVERSI_LANG: {cause}")))?;
    // It is for the window to report settings that cannot be read.
    let settings = read_limited(&data_folder().join(SETTINGS), 1 << 20).unwrap_or_default();
    Language::wanted(toml::from_slice(&settings).ok().map(|it: Setting| it.language)).make_current();
    Ok(())
}
