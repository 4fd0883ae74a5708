//! A browser. The page draws and holds the application, one worker has the store, and others search. They share no
//! memory, and each is an instance of this same program. The scripts in `assets/web` connect them to the browser.

mod controls;
mod dispatcher;
mod folders;
mod format_dialog;
mod host;
mod input;
mod messages;
mod page;
mod probe;
mod requests;
mod session;
mod sqlite_files;
mod worker;
