//! Joining a backup with the data folder. Nothing is removed, and a second time nothing is added.

use std::collections::HashSet;
use std::io::{self, BufReader, Read};
use std::path::Path;

use rusqlite::Connection;
use toml::{Table, Value};
use zip::ZipArchive;

use super::backup::SMALL_FILES;
use super::columns::for_each_game;
use super::database::{DATABASE, Store, connect_read_only, copy_to_temporary_folder};
use super::folder::{AUTOSAVE, ENGINES, OWN_STARTS, SETTINGS, write_creating_folder};
use super::games::keep_restored;
use super::inbox::{INBOX, read_save};
use super::rescue::copy_table;
use crate::format::MAX_FILE_BYTES;
use crate::library::{StoreError, StoreFault, is_worth_keeping};
use crate::platform::system::disk::{File, TempDir};
use crate::platform::system::{FileError, disk, exists, read_limited};
use crate::settings::Settings;
use crate::words::{Grouped, Message, Phrase, message};

const SQLITE_MAGIC: &[u8; 16] = b"SQLite format 3\0";
/// No store unpacks to more than this many times its packed size, or else than a game file may be.
const MOST_EXPANSION: u64 = 100;

/// What a restore has added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Restored {
    pub games: usize,
    pub collected_games: usize,
    /// Whether the backup's game in play has become the autosave.
    pub has_autosave: bool,
    /// What could not be read of the backup.
    pub loss: Option<Message>,
}

/// `path` is a backup, or a plain copy of the store. Where the two differ on one thing, the data folder's stays.
pub(crate) fn restore(folder: &Path, path: &Path) -> Result<Restored, Message> {
    let about_backup = |cause: Message| FileError::of(path, cause).phrase();
    let unreadable = |error: StoreError| about_backup(backup_fault(error.fault));
    let unpacked = unpack(path).map_err(about_backup)?;
    let mut backup = Store::open(unpacked.path()).map_err(unreadable)?;
    backup.read(check).map_err(unreadable)?;
    let unreadable_saves = backup.take_in_inbox().map_err(unreadable)?.len();

    let mut restored = join_stores(folder, &backup).map_err(|error| error.phrase())?;
    if unreadable_saves > 0 {
        restored.loss = Some(message!("restore-bad-games"));
    }
    for name in SMALL_FILES {
        let Ok(theirs) = read_limited(&unpacked.path().join(name), MAX_FILE_BYTES) else { continue };
        if let Some(joined) = joined_file(&folder.join(name), name, theirs) {
            write_creating_folder(&folder.join(name), &joined).map_err(|error| error.phrase())?;
            restored.has_autosave |= name == AUTOSAVE;
        }
    }
    Ok(restored)
}

fn backup_fault(fault: StoreFault) -> Message {
    match fault {
        StoreFault::Newer { .. } => message!("restore-newer"),
        StoreFault::Full => message!("restore-no-room"),
        StoreFault::Other(cause) => message!("restore-unreadable", cause),
        _ => message!("restore-damaged"),
    }
}

fn check(database: &Connection) -> Result<(), StoreFault> {
    let finding: String = database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if finding == "ok" { Ok(()) } else { Err(StoreFault::Damaged) }
}

/// Makes a data folder of the backup, so that the file itself is never changed.
fn unpack(path: &Path) -> Result<TempDir, Message> {
    let unreadable = |cause: io::Error| message!("file-unreadable", cause);
    if !disk::metadata(path).map_err(unreadable)?.is_file() {
        return Err(message!("restore-not-a-backup"));
    }
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SQLITE_MAGIC.len() as u64).read_to_end(&mut start));
    read.map_err(unreadable)?;
    if start == SQLITE_MAGIC {
        let database = connect_read_only(path).map_err(backup_fault)?;
        // Any other program's database would be given our tables, and pass for an empty store.
        match database.prepare("SELECT save FROM games").map_err(StoreFault::from) {
            Err(StoreFault::Other(_)) => Err(message!("restore-not-a-backup")),
            _ => copy_to_temporary_folder(&database).map_err(backup_fault),
        }
    } else if start.starts_with(b"PK") {
        let folder = unzip(path).map_err(|cause| match cause.kind() {
            io::ErrorKind::StorageFull => message!("restore-no-room"),
            _ => message!("restore-unreadable", cause),
        })?;
        if exists(&folder.path().join(DATABASE)) { Ok(folder) } else { Err(message!("restore-not-a-backup")) }
    } else {
        Err(message!("restore-not-a-backup"))
    }
}

/// Only the files that a backup has are unpacked, under names of our own.
fn unzip(path: &Path) -> io::Result<TempDir> {
    let (folder, file) = (TempDir::new()?, File::open(path)?);
    let mut room = (file.metadata()?.len() * MOST_EXPANSION).max(MAX_FILE_BYTES as u64);
    let mut archive = ZipArchive::new(BufReader::new(file))?;
    disk::create_dir_all(folder.path().join(INBOX))?;
    for index in 0..archive.len() {
        let mut packed = archive.by_index(index)?;
        let target = match &*packed.name()? {
            name if name == DATABASE || SMALL_FILES.contains(&name) => folder.path().join(name),
            name if name.starts_with(&format!("{INBOX}/")) => {
                folder.path().join(INBOX).join(format!("{index:010}.reversi"))
            }
            _ => continue,
        };
        let length = io::copy(&mut packed.by_ref().take(room + 1), &mut File::create(target)?)?;
        room = room.checked_sub(length).ok_or(io::ErrorKind::FileTooLarge)?;
    }
    Ok(folder)
}

fn join_stores(folder: &Path, backup: &Store) -> Result<Restored, StoreError> {
    let mut store = Store::open(folder)?;
    store.take_in_recent()?;
    store.take_in_inbox()?;
    let (progress, rated_games) = (backup.progress()?, backup.rated_games()?);
    let count = |database: &Connection| {
        database.query_row("SELECT count(*) FROM games", [], |row| row.get::<_, u32>(0))
    };
    let (games, are_all_read) = store.write(|database| {
        let (before, mut read) = (count(database)?, 0);
        super::rated::join(database, &rated_games)?;
        for_each_game(&backup.connection, |save| keep_restored(database, save).map(|()| read += 1))?;
        super::progress::join(database, &progress)?;
        copy_table(&backup.connection, database, "verdicts")?;
        copy_table(&backup.connection, database, "scores")?;
        Ok(((count(database)? - before) as usize, read == count(&backup.connection)?))
    })?;
    let (collected_games, damage) = store.join_collections(backup)?;
    Ok(Restored {
        games,
        has_autosave: false,
        collected_games,
        loss: damage.or((!are_all_read).then(|| message!("restore-bad-games"))),
    })
}

/// What a small file of the data folder is to hold, or `None` if it stays as it is.
fn joined_file(path: &Path, name: &str, theirs: Vec<u8>) -> Option<Vec<u8>> {
    if !exists(path) {
        return Some(theirs);
    }
    let ours = read_limited(path, MAX_FILE_BYTES).ok()?;
    let join_tables = |join: fn(&mut Table, Table)| {
        let before: Table = toml::from_slice(&ours).ok()?;
        let mut joined = before.clone();
        join(&mut joined, toml::from_slice(&theirs).ok()?);
        (joined != before).then(|| joined.to_string().into_bytes())
    };
    match name {
        SETTINGS => join_tables(join_settings),
        ENGINES => join_tables(join_engines),
        OWN_STARTS => joined_starts(str::from_utf8(&ours).ok()?, str::from_utf8(&theirs).ok()?),
        AUTOSAVE => read_save(path).is_ok_and(|save| !is_worth_keeping(&save.game)).then_some(theirs),
        _ => None,
    }
}

/// A setting that has been changed here stays. Any other becomes the backup's.
fn join_settings(ours: &mut Table, theirs: Table) {
    let defaults = Table::try_from(Settings::default()).unwrap_or_default();
    for (key, value) in theirs {
        if ours.get(&key).is_none_or(|set| Some(set) == defaults.get(&key)) {
            ours.insert(key, value);
        }
    }
}

/// An engine is known by its command, and gets another name if its own is taken.
fn join_engines(ours: &mut Table, mut theirs: Table) {
    let Value::Array(known) = ours.entry("engine").or_insert(Value::Array(Vec::new())) else { return };
    let Some(Value::Array(engines)) = theirs.remove("engine") else { return };
    for mut engine in engines {
        if known.iter().all(|other| other.get("player") != engine.get("player")) {
            while let Some(Value::String(name)) = engine.get_mut("name")
                && known.iter().any(|other| other.get("name").and_then(Value::as_str) == Some(name))
            {
                name.push_str(" 2");
            }
            known.push(engine);
        }
    }
}

fn joined_starts(ours: &str, theirs: &str) -> Option<Vec<u8>> {
    let known: HashSet<_> = ours.lines().collect();
    let new: Vec<_> = theirs.lines().filter(|line| !line.is_empty() && !known.contains(line)).collect();
    // An empty line keeps a start from being read as the rest of the one before.
    (!new.is_empty()).then(|| format!("{ours}\n{}\n", new.join("\n\n")).into_bytes())
}

impl Phrase for Restored {
    fn phrase(&self) -> Message {
        let (games, collected) = (Grouped(self.games as u64), Grouped(self.collected_games as u64));
        message!("restore-done", games, collected)
            .then(self.loss.as_ref().map(|loss| message!("restore-incomplete", loss)))
    }
}
