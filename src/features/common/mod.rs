//! Jobs and parts of views that several features use.

pub(crate) mod analyse_header;
pub(crate) mod card;
pub(crate) mod demonstration;
pub(crate) mod file_actions;
pub(crate) mod filter_fields;
pub(crate) mod imported_game;
pub(crate) mod jobs;
pub(crate) mod live_scores;
pub(crate) mod move_list;
pub(crate) mod move_rows;
pub(crate) mod opening_lines;
pub(crate) mod picture_dialog;
pub(crate) mod pips;
pub(crate) mod records;
pub(crate) mod tree_view;
pub(crate) mod tree_walk;
pub(crate) mod turn;

use crate::app::Requires;
use crate::ui::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    registry
        .jobs
        .add::<jobs::JudgeMove>(Requires::Engine)
        .add::<jobs::CheckMove>(Requires::Engine)
        .add::<jobs::ReviseMove>(Requires::Engine)
        .add::<jobs::FetchGame>(Requires::Store)
        .add::<jobs::ReadVerdicts>(Requires::StoreAndEngine)
        .add::<live_scores::ScoreMoves>(Requires::Engine)
        .add::<live_scores::ReadScores>(Requires::StoreAndEngine)
        .add::<imported_game::FetchImportedGame>(Requires::Store);
}
