use serde_json::json;

use super::output::{Failure, Outcome};
use crate::format::one_line;
use crate::library::Collection;
use crate::platform::store::{Store, data_folder};
use crate::words::message;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Take this collection out of the store first. Its files, and your own games, stay
    #[arg(long, value_name = "NAME")]
    remove: Option<String>,
    /// Print one JSON object for each collection
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let mut store = Store::open(&data_folder())?;
    let mut collections = store.checked_catalogue()?.collections;
    if let Some(name) = args.remove {
        let Some(index) = collections.iter().position(|collection| collection.name == name) else {
            return Err(Failure::new(format_args!(
                "there is no collection {name:?}: `reversi collections` lists them"
            )));
        };
        store.remove_collection(collections.remove(index).id)?;
        note!("{}", message!("collection-removed", name));
    } else if collections.is_empty() && !args.json {
        note!(
            "{}",
            message!("collections-none")
                .then(Some(message!("collections-wthor", address = crate::library::WTHOR_ADDRESS)))
        );
    }
    for Collection { name, games, is_damaged, .. } in &collections {
        match args.json {
            true => say!("{}", json!({ "name": name, "games": games, "damaged": is_damaged }))?,
            false => say!("{games:>9}  {}", one_line(name))?,
        }
    }
    collections.iter().find(|it| it.is_damaged).map_or(Ok(()), |damaged| Err(Failure::new(damaged.damage())))
}
