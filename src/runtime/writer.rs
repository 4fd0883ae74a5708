//! The thread that writes the data folder's files. It never touches the database, so it never waits for it.

use std::io;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use super::home::{Home, Write};
use super::librarian::Request;
use super::mail::{Mail, Mailer, guarded};
use crate::app::Notice;
use crate::words::{Phrase, message};

/// Each message is a batch of writes. Even an empty one has the folder checked, and the store looked at.
pub(super) fn spawn(
    mut home: Home,
    librarian: mpsc::Sender<Request>,
    mailer: Mailer,
) -> io::Result<(mpsc::Sender<Vec<Write>>, JoinHandle<()>)> {
    let (sender, queue) = mpsc::channel::<Vec<Write>>();
    let thread = thread::Builder::new().name("Writer".to_owned()).spawn(move || {
        while let Ok(first) = queue.recv() {
            let batches: Vec<_> = [first].into_iter().chain(queue.try_iter()).collect();
            let concerns_store = |batch: &Vec<Write>| {
                batch.is_empty() || batch.iter().any(|write| matches!(write, Write::Keep(_)))
            };
            let (count, refreshes) =
                (batches.len(), home.has_unkept_games() || batches.iter().any(concerns_store));
            batches.into_iter().flatten().for_each(|write| home.queue(write));
            let failure = match guarded(|| home.flush()) {
                Ok(outcome) => outcome.err().map(|text| message!("sentence", text)),
                Err(panic) => Some(panic.phrase()),
            };
            home.problems.drain(..).for_each(|problem| mailer.notify(Notice::error(problem)));
            if refreshes {
                let _ = librarian.send(Request::Refresh);
            }
            mailer.send(Mail::Written { count, failure });
        }
    })?;
    Ok((sender, thread))
}
