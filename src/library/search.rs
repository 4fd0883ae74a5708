//! Finding games by what a player types.

use unicode_normalization::UnicodeNormalization;

use crate::game::{GameDate, GameInfo};

/// Letters that are typed as others on a keyboard which lacks them, and that Unicode does not take apart.
const STAND_INS: [(char, &str); 9] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ð', "d"),
    ('ı', "i"),
    ('’', "'"),
];

/// A name in lower case, without accents, and with full-width letters made narrow. WTHOR writes no accents.
pub(crate) fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    let plain: String = text.nfkd().flat_map(char::to_lowercase).filter(|it| !is_accent(it)).nfc().collect();
    STAND_INS.iter().fold(plain, |text, (letter, stand_in)| text.replace(*letter, stand_in))
}

/// Every word must be there, in any letter case, and with or without its accents.
pub(crate) struct Search(Vec<String>);

impl Search {
    pub fn new(query: &str) -> Search {
        Search(folded(query).split_whitespace().map(str::to_owned).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the players, the event and the date hold the words between them.
    pub fn finds(&self, info: &GameInfo) -> bool {
        let [black, white, event, date] = info.fields();
        self.finds_in(&[black, white, event, date, &GameDate::for_list(date)])
    }

    pub fn finds_in(&self, texts: &[&str]) -> bool {
        self.is_empty() || {
            let text = folded(&texts.join("\n"));
            self.0.iter().all(|word| text.contains(word))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_case_and_width_make_no_difference_but_other_letters_do() {
        let finds = |query, name| Search::new(query).finds_in(&[name]);
        for (one, other) in [
            ("Stéphane", "STEPHANE"),
            ("Ste\u{301}phane", "stéphane"),
            ("Søren Weiß", "soren weiss"),
            ("Ｔａｍｅｎｏｒｉ", "Tamenori"),
            ("ｶﾞﾄｳ", "ガトウ"),
        ] {
            assert!(finds(one, other) && finds(other, one), "{one}");
        }
        assert!(!finds("カトウ", "ガトウ") && !finds("Stefan", "Stéphane"));
    }
}
