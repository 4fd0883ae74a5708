//! The system's fonts, for the letters that the embedded ones lack. Nothing is read until one is asked for.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use ab_glyph::{Font, FontRef, VariableFont};
use fontdb::{Database, FaceInfo, ID, Style, Weight};

/// Japanese comes before Chinese, which shares many of its letters but draws some otherwise.
const PREFERRED: [&str; 13] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "Hiragino Sans",
    "Yu Gothic UI",
    "Meiryo",
    "IPAexGothic",
    "IPAPGothic",
    "VL PGothic",
    "PingFang SC",
    "Microsoft YaHei",
    "Apple SD Gothic Neo",
    "Malgun Gothic",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stroke {
    Regular,
    Bold,
}

/// The axis along which a variable font gets bolder. Its default may be the thinnest, as in Noto Sans JP.
pub(crate) const WEIGHT_AXIS: &[u8; 4] = b"wght";

impl Stroke {
    pub fn weight(self) -> u16 {
        if self == Stroke::Bold { Weight::BOLD.0 } else { Weight::NORMAL.0 }
    }
}

/// A letter that the platform has drawn, on a square of pixels.
pub(crate) struct DrawnLetter {
    pub advance: f32,
    pub side: usize,
    /// How far below the square's top the letter stands.
    pub baseline: f32,
    /// How much of each pixel it covers, row by row.
    pub coverage: Vec<u8>,
}

/// A font in a file, which stays in memory.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub id: ID,
    pub file: &'static [u8],
    pub index: u32,
}

impl Face {
    /// The font's outlines, at the weight of this stroke if it is a variable font.
    pub fn outlines(self, stroke: Stroke) -> Option<FontRef<'static>> {
        let mut font = FontRef::try_from_slice_and_index(self.file, self.index).ok()?;
        font.set_variation(WEIGHT_AXIS, stroke.weight().into());
        Some(font)
    }
}

struct Library {
    database: Database,
    loaded: HashMap<ID, Option<Face>>,
    answers: HashMap<(char, Stroke), Option<Face>>,
}

static SYSTEM: LazyLock<Mutex<Library>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    Mutex::new(Library::new(database))
});

/// The first call reads many files.
pub(crate) fn system_face(letter: char, stroke: Stroke) -> Option<Face> {
    SYSTEM.lock().unwrap_or_else(PoisonError::into_inner).face(letter, stroke)
}

impl Library {
    fn new(database: Database) -> Library {
        Library { database, loaded: HashMap::new(), answers: HashMap::new() }
    }

    fn face(&mut self, letter: char, stroke: Stroke) -> Option<Face> {
        let Library { database, loaded, answers } = self;
        *answers.entry((letter, stroke)).or_insert_with(|| {
            let mut faces: Vec<_> = database.faces().collect();
            faces.sort_by_cached_key(|face| rank(face, stroke));
            let id = faces.into_iter().map(|face| face.id).find(|&id| draws(database, id, letter))?;
            let load = |file: &[u8], index| Face { id, file: file.to_vec().leak(), index };
            *loaded.entry(id).or_insert_with(|| database.with_face_data(id, load))
        })
    }
}

/// The least is the best.
fn rank(face: &FaceInfo, stroke: Stroke) -> impl Ord + use<> {
    let preference = PREFERRED.iter().position(|name| face.families.iter().any(|(family, _)| family == name));
    (
        preference.unwrap_or(PREFERRED.len()),
        face.style != Style::Normal,
        face.weight.0.abs_diff(stroke.weight()),
        !face.post_script_name.contains("Sans"),
        face.monospaced,
    )
}

/// A font of bitmaps, as emoji often are, has no outline to draw.
fn draws(database: &Database, id: ID, letter: char) -> bool {
    let has_outline = |file: &[u8], index| {
        FontRef::try_from_slice_and_index(file, index).is_ok_and(|font| {
            let glyph = font.glyph_id(letter);
            glyph.0 != 0 && (letter.is_whitespace() || font.outline(glyph).is_some())
        })
    };
    database.with_face_data(id, has_outline).unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_gets_the_face_of_its_weight_that_has_it_or_none() {
        let mut database = Database::new();
        for file in [notosans::BOLD_ITALIC_TTF, notosans::BOLD_TTF, notosans::REGULAR_TTF, b"no font"] {
            database.load_font_data(file.to_vec());
        }
        let mut library = Library::new(database);
        assert!(library.face('ж', Stroke::Regular).unwrap().file == notosans::REGULAR_TTF);
        assert!(library.face('ж', Stroke::Bold).unwrap().file == notosans::BOLD_TTF);
        assert!(library.face('あ', Stroke::Regular).is_none());
    }

    /// The fixture has one letter, a bar that is a tenth as wide as the weight, which is 100 unless it is set.
    #[test]
    fn a_variable_font_is_drawn_at_the_weight_of_the_stroke() {
        let mut database = Database::new();
        database.load_font_data(include_bytes!("../../../tests/fixtures/variable-bar.ttf").to_vec());
        let mut library = Library::new(database);
        let widths = [Stroke::Regular, Stroke::Bold].map(|stroke| {
            let font = library.face('あ', stroke).unwrap().outlines(stroke).unwrap();
            font.outline(font.glyph_id('あ')).unwrap().bounds.width().round()
        });
        assert_eq!(widths, [40.0, 70.0]);
    }
}
