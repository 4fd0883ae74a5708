//! Rewrites the volumes of version 1 of the store, which had no checksums and a simpler fingerprint.

use bincode::Decode;
use rusqlite::{Connection, OptionalExtension};

use super::volume::{self, Body, Draft, GAMES_SHEET, LIST_SHEET, decoded};
use crate::library::StoreFault;
use crate::library::collections::fingerprint::Fingerprint;
use crate::library::collections::key::Trail;
use crate::library::collections::list::result_of;

#[derive(Decode)]
struct OldList {
    texts: Vec<String>,
    rows: Vec<OldRow>,
}

#[derive(Decode)]
struct OldRow {
    /// It stays the game's number.
    fingerprint: u64,
    texts: [u16; 4],
    _year: u16,
    result: Option<i8>,
    margin: Option<u8>,
}

/// A damaged volume is left as it is, and gets a checksum that nothing matches.
pub(in crate::platform::store) fn upgrade_volumes(database: &Connection) -> Result<(), StoreFault> {
    let mut select = database.prepare(
        "SELECT id, collection FROM volumes WHERE id IN (SELECT volume FROM sheets WHERE checksum IS NULL)",
    )?;
    let old: Vec<(i64, i64)> = select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for (id, collection) in old {
        let sheet = |sheet: usize| {
            let query = "SELECT content FROM sheets WHERE volume = ? AND sheet = ?";
            let found =
                database.query_row(query, [id, sheet as i64], |row| Ok(row.get::<_, Vec<u8>>(0).ok()));
            found.optional().map(|content| content.flatten().unwrap_or_default())
        };
        match rewritten(id, &sheet(LIST_SHEET)?, &sheet(GAMES_SHEET)?) {
            Some(draft) => {
                volume::delete(database, id)?;
                draft.write_as(database, id, collection)?;
            }
            None => drop(database.execute("UPDATE sheets SET checksum = -1 WHERE volume = ?", [id])?),
        }
    }
    Ok(())
}

/// Rewrites a volume with new keys. Returns `None` unless the list and the games agree, and every game is legal. The
/// keys are worked out anew.
fn rewritten(volume: i64, list: &[u8], games: &[u8]) -> Option<Draft> {
    let (OldList { texts, rows }, bodies): (_, Vec<Body>) = (decoded(list)?, decoded(games)?);
    // No text was ever written twice, so zeroed ones show as repeats.
    let is_plausible = texts.iter().filter(|text| text.is_empty()).count() <= 1;
    let mut draft = Some(Draft::default()).filter(|_| is_plausible && rows.len() == bodies.len())?;
    let source = volume.to_string();
    for (row, body) in rows.iter().zip(bodies).filter(|(row, _)| row.fingerprint != 0) {
        let [black, white, event, date] =
            row.texts.map(|index| texts.get(usize::from(index)).map(String::as_str));
        let game = body.game([black?, white?, event?, date?], result_of(row.result, row.margin))?;
        let trail = Trail::of(&game);
        let fingerprint = Fingerprint::of(&game, &trail, &source);
        draft.add(&game, trail, row.fingerprint, fingerprint).then_some(())?;
    }
    (draft.len() == rows.len()).then_some(draft)
}
