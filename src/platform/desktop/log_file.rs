//! `reversi.log` in the data folder, which a user can send with a report of a fault. It has the version, the
//! graphics driver, every error that was shown, and every panic.

use std::fs::File;
use std::path::Path;
use std::{fs, io};

use jiff::Timestamp;

use crate::format::one_line;

const LOG: &str = "reversi.log";

/// A log that has grown beyond this is begun again at the next start.
const MOST_BYTES: u64 = 256 << 10;

/// The program runs without a log if that cannot be written.
pub(crate) fn start_log(folder: &Path) {
    let path = folder.join(LOG);
    let is_full = fs::metadata(&path).is_ok_and(|log| log.len() > MOST_BYTES);
    let open = |()| File::options().create(true).write(true).truncate(is_full).append(!is_full).open(&path);
    let Ok(file) = fs::create_dir_all(folder).and_then(open) else { return };
    env_logger::Builder::new()
        .filter_module(env!("CARGO_CRATE_NAME"), log::LevelFilter::Info)
        .format(|line, record| {
            io::Write::write_fmt(
                line,
                format_args!(
                    "{:.0} {} {}\n",
                    Timestamp::now(),
                    record.level(),
                    one_line(&record.args().to_string())
                ),
            )
        })
        .target(env_logger::Target::Pipe(Box::new(file)))
        .init();
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log::error!("{panic}");
        usual_hook(panic);
    }));
    log::info!(
        "Reversi {} on {} {}",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        std::env::consts::ARCH
    );
}
