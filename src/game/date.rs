//! Reads the date of a game from the text that its source wrote. The text itself is what a game keeps.

use std::fmt;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use unicode_normalization::UnicodeNormalization;

const YEARS: RangeInclusive<u64> = 1800..=2199;
/// A year of two digits from this one up is of the 1900s. Othello was first sold in 1973.
const EARLIEST_SHORT_YEAR: u64 = 70;

/// How each month's name begins in English, French and German, without accents.
const MONTHS: [&[&str]; 12] = [
    &["january", "janvier", "januar"],
    &["february", "fevrier", "februar"],
    &["march", "mars", "marz"],
    &["april", "avril"],
    &["may", "mai"],
    &["june", "juin", "juni"],
    &["july", "juillet", "juli"],
    &["august", "aout"],
    &["september", "septembre"],
    &["october", "octobre", "oktober"],
    &["november", "novembre"],
    &["december", "decembre", "dezember"],
];

/// Japan's eras: the name, its initial, and the year before the era's first.
const ERAS: [(&str, &str, u64); 3] = [("令和", "r", 2018), ("平成", "h", 1988), ("昭和", "s", 1925)];

/// A date, of which the day or the month may be unknown. Later dates compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameDate {
    pub year: u16,
    pub month: Option<u8>,
    pub day: Option<u8>,
}

/// Why a date's text does not tell its day for sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DateDoubt {
    /// The day and the month could be either way round, as in 03/04/2024. Only the year is taken.
    DayOrMonthFirst([GameDate; 2]),
    /// The year could be first or last, as in 20/03/24. The year is taken to be last.
    YearMayBeFirst {
        taken: GameDate,
        other: GameDate,
    },
    Unreadable,
}

/// A run of digits or of letters.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    /// The sign that follows it, if any.
    next: Option<char>,
}

impl Token<'_> {
    /// The number's value, if it has this many digits.
    fn number(self, digits: RangeInclusive<usize>) -> Option<u64> {
        self.text.parse().ok().filter(|_| digits.contains(&self.text.len()))
    }

    fn full_year(self) -> Option<u64> {
        self.number(4..=4).filter(|year| YEARS.contains(year))
    }

    fn short_year(self) -> Option<u64> {
        self.number(2..=2).map(|year| year + if year < EARLIEST_SHORT_YEAR { 2000 } else { 1900 })
    }

    fn day_or_month(self) -> Option<u64> {
        self.number(1..=2)
    }

    fn month_name(self) -> Option<u64> {
        let is_it = |names: &[&str]| self.text.len() >= 3 && names.iter().any(|it| it.starts_with(self.text));
        (1..).zip(MONTHS).find(|(_, names)| is_it(names)).map(|(month, _)| month)
    }
}

type Reading = (Option<GameDate>, Option<DateDoubt>);

impl GameDate {
    pub fn of(text: &str) -> Option<GameDate> {
        read(text).0
    }

    pub fn doubt_about(text: &str) -> Option<DateDoubt> {
        read(text).1
    }

    /// Writes a date for a list: in the spelling of ISO 8601 if the text can be read, and otherwise the text's
    /// beginning.
    pub fn for_list(text: &str) -> String {
        GameDate::of(text).map_or_else(|| text.chars().take(10).collect(), |date| date.to_string())
    }

    /// Writes the date as PGN does, with question marks for what is not known.
    pub fn with_dots(self) -> String {
        let part = |part: Option<u8>| part.map_or("??".to_owned(), |part| format!("{part:02}"));
        format!("{}.{}.{}", self.year, part(self.month), part(self.day))
    }

    /// Whether a text is this date and no more, in the spelling of ISO 8601 or of PGN.
    pub fn is_plainly(self, text: &str) -> bool {
        text == self.to_string() || text == self.with_dots()
    }

    fn year(year: u64) -> Option<GameDate> {
        YEARS.contains(&year).then_some(GameDate { year: year as u16, month: None, day: None })
    }

    fn month(year: u64, month: u64) -> Option<GameDate> {
        GameDate::day(year, month, 1).map(|first| GameDate { day: None, ..first })
    }

    /// Returns `None` unless the calendar has this day.
    fn day(year: u64, month: u64, day: u64) -> Option<GameDate> {
        Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok()?;
        Some(GameDate { month: Some(month as u8), day: Some(day as u8), ..GameDate::year(year)? })
    }

    fn from_calendar(date: Date) -> Option<GameDate> {
        GameDate::day(date.year() as u64, date.month() as u64, date.day() as u64)
    }

    /// The year, and the month and the day as far as they are given and exist.
    fn as_far_as_known(year: u64, month: Option<u64>, day: Option<u64>) -> Option<GameDate> {
        let whole = month.zip(day).and_then(|(month, day)| GameDate::day(year, month, day));
        whole.or_else(|| GameDate::month(year, month?)).or(GameDate::year(year))
    }
}

/// Writes the date as ISO 8601 and SGF do: `2024-03-20`, `2024-03` or `2024`.
impl fmt::Display for GameDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.year)?;
        self.month.into_iter().chain(self.day).try_for_each(|part| write!(f, "-{part:02}"))
    }
}

fn read(text: &str) -> Reading {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    let plain: String =
        text.nfkd().filter(|letter| !is_accent(letter)).flat_map(char::to_lowercase).collect();
    // The first year of an era is written with a word.
    let plain = plain.replace("元年", "1年");
    let tokens = tokens(&plain);
    let numbers: Vec<_> = tokens.iter().copied().filter(|token| token.number(1..=19).is_some()).collect();
    let sure = in_an_era(&tokens).or_else(|| with_month_name(&tokens));
    match sure.map_or_else(|| in_numbers(&numbers), |date| (Some(date), None)) {
        (None, None) if !tokens.is_empty() => (None, Some(DateDoubt::Unreadable)),
        reading => reading,
    }
}

/// The words and numbers of a text, but for those of a time of day such as `12:30:05`.
fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut follows_colon) = (Vec::new(), false);
    while let Some(start) = text.find(char::is_alphanumeric) {
        let is_number = text[start..].starts_with(|letter: char| letter.is_ascii_digit());
        let rest = text[start..].trim_start_matches(|letter: char| {
            letter.is_alphanumeric() && letter.is_ascii_digit() == is_number
        });
        let token = Token { text: &text[start..text.len() - rest.len()], next: rest.chars().next() };
        let precedes_colon = token.day_or_month().is_some() && token.next == Some(':');
        if !(precedes_colon || (follows_colon && token.day_or_month().is_some())) {
            tokens.push(token);
        }
        (text, follows_colon) = (rest, precedes_colon);
    }
    tokens
}

/// `令和6年3月20日` or `R6.3.20`.
fn in_an_era(tokens: &[Token]) -> Option<GameDate> {
    let (first, rest) = tokens.split_first()?;
    let mut numbers = rest.iter().filter_map(|token| token.day_or_month());
    // A letter and one number are as likely to be a round.
    let has_month = numbers.clone().count() > 1;
    let is_era = |&&(name, initial, _): &&_| first.text == name || (first.text == initial && has_month);
    let &(.., year_before) = ERAS.iter().find(is_era)?;
    GameDate::as_far_as_known(year_before + numbers.next()?, numbers.next(), numbers.next())
}

/// `March 20, 2024`, `20-Mar-24` or `2024 mars 20`. Of several days, the first counts.
fn with_month_name(tokens: &[Token]) -> Option<GameDate> {
    // The last, since French shortens Tuesday to "mar".
    let at = tokens.iter().rposition(|token| token.month_name().is_some())?;
    let (before, after) = (&tokens[..at], &tokens[at + 1..]);
    let mut short: Vec<_> = tokens.iter().filter(|token| token.day_or_month().is_some()).collect();
    let full_year = after.iter().chain(before.iter().rev()).find_map(|token| token.full_year());
    let year = match full_year {
        Some(year) => year,
        None if short.len() > 1 => short.pop()?.short_year()?,
        None => return None,
    };
    GameDate::as_far_as_known(year, tokens[at].month_name(), short.first().and_then(|it| it.day_or_month()))
}

fn in_numbers(numbers: &[Token]) -> Reading {
    let small = |index: usize| numbers.get(index).and_then(|token| token.day_or_month());
    let sure = |date| (date, None);
    match *numbers {
        [first, ..] if first.text.len() > 4 => in_one_number(first),
        [first, ..] if let Some(year) = first.full_year() => {
            sure(GameDate::as_far_as_known(year, small(1), small(2)))
        }
        [first, _, third, ..] if let Some((a, b)) = small(0).zip(small(1)) => {
            // Nobody who writes dots puts the month first.
            let is_day_first = first.next == Some('.');
            let year_first =
                first.short_year().zip(small(2)).and_then(|(year, day)| GameDate::day(year, b, day));
            let year = third.full_year().or(third.short_year()).filter(|_| first.next != Some('年'));
            match (year.map_or((None, None), |year| with_year_last(a, b, year, is_day_first)), year_first) {
                ((Some(taken), None), Some(other)) if third.text.len() == 2 && other != taken => {
                    (Some(taken), Some(DateDoubt::YearMayBeFirst { taken, other }))
                }
                ((None, _), _) => sure(year_first.or_else(|| any_year(numbers))),
                (reading, _) => reading,
            }
        }
        [first, second]
            if first.next != Some(' ')
                && let Some(year) = second.full_year() =>
        {
            sure(GameDate::as_far_as_known(year, small(0), None))
        }
        _ => sure(any_year(numbers)),
    }
}

fn any_year(numbers: &[Token]) -> Option<GameDate> {
    GameDate::year(numbers.iter().find_map(|token| token.full_year())?)
}

/// `a` and `b` are the day and the month, in either order.
fn with_year_last(a: u64, b: u64, year: u64, is_day_first: bool) -> Reading {
    match (GameDate::day(year, b, a), GameDate::day(year, a, b)) {
        (Some(one), Some(other)) if one != other && !is_day_first => {
            (GameDate::year(year), Some(DateDoubt::DayOrMonthFirst([one, other])))
        }
        (one, other) => (one.or(other), None),
    }
}

/// Digits with nothing between them: a date with or without its time, Unix time, or a spreadsheet's count of days.
fn in_one_number(token: Token) -> Reading {
    let part =
        |from: usize, to: usize| token.text.get(from..to).and_then(|digits| digits.parse().ok()).unwrap_or(0);
    let number = part(0, token.text.len());
    let year_first = GameDate::day(part(0, 4), part(4, 6), part(6, 8));
    let unix = |seconds: u64| {
        GameDate::from_calendar(
            TimeZone::UTC.to_datetime(Timestamp::from_second(seconds as i64).ok()?).date(),
        )
    };
    let date = match token.text.len() {
        5 => (Date::constant(1899, 12, 30).checked_add((number as i64).days()).ok())
            .and_then(GameDate::from_calendar),
        6 => GameDate::month(part(0, 4), part(4, 6)),
        8 if year_first.is_none() => return with_year_last(part(0, 2), part(2, 4), part(4, 8), false),
        8 | 12 | 14 => year_first,
        // Unix time has such digits only from 2030 on.
        10 if year_first.is_some() && part(0, 4) >= 1900 => year_first,
        9 | 10 => unix(number),
        13 => unix(number / 1000),
        _ => None,
    };
    (date, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(text: &str) -> String {
        GameDate::of(text).map_or("none".to_owned(), |date| date.to_string())
    }

    #[test]
    fn the_usual_spellings_give_the_same_day() {
        let spellings = "2023-11-25|2023.11.25|2023/11/25 9:05|25/11/2023|11/25/2023 1:30 PM|11/25/23|25-Nov-23|25112023|\
            11252023|20231125|202311251230|20231125T1230|2023112512|1700870400|1700870400000|45255|45255.75|\
            令和5年11月25日|R5.11.25|２０２３年１１月２５日(土)|23年11月25日|2023년 11월 25일|November 25, 2023|\
            25th Nov. 2023|1930 25 November 2023|Sat Nov 25 12:30:00 2023|samedi 25 novembre 2023|25-26 Nov 2023|\
            2023-11-25T05:06:07.000Z|2023.11.25_12:23:23.MDT|2023_11_25_18_30_00|12:30 25.11.2023| 2023-11-25 ";
        for text in spellings.split('|') {
            assert_eq!((day(text).as_str(), GameDate::doubt_about(text)), ("2023-11-25", None), "{text}");
        }
        assert_eq!(
            ["3 août 1999", "令和元年5月1日", "3.4.2024"].map(day),
            ["1999-08-03", "2019-05-01", "2024-04-03"]
        );
    }

    #[test]
    fn only_what_a_text_tells_is_taken() {
        for (text, expected) in [
            ("1981", "1981"),
            ("1981.??.??", "1981"),
            ("2024.03.??", "2024-03"),
            ("03/2024", "2024-03"),
            ("March 2024", "2024-03"),
            ("Spring 2024", "2024"),
            ("Round 3 2024", "2024"),
            ("1980-1981", "1980"),
            ("2023-02-30", "2023-02"),
            ("平成31年", "2019"),
            ("R3", "none"),
            ("March 20", "none"),
            ("99999999999999999999999", "none"),
        ] {
            assert_eq!(day(text), expected, "{text}");
        }
    }

    #[test]
    fn a_date_that_can_be_read_in_two_ways_says_so() {
        let date = |text| GameDate::of(text).unwrap();
        assert_eq!(
            read("03/04/2024"),
            (Some(date("2024")), Some(DateDoubt::DayOrMonthFirst(["2024-04-03", "2024-03-04"].map(date))))
        );
        let (taken, other) = (date("2023-11-25"), date("2025-11-23"));
        assert_eq!(read("25.11.23"), (Some(taken), Some(DateDoubt::YearMayBeFirst { taken, other })));
        assert_eq!([read("04/04/2024").1, read("").1, read("????.??.??").1], [None; 3]);
        assert_eq!(read("soon"), (None, Some(DateDoubt::Unreadable)));
    }

    #[test]
    fn every_day_comes_back_from_the_spellings_that_the_calendar_library_writes() {
        for date in Date::constant(1975, 1, 1).series(17.days()).take(1200) {
            let noon = TimeZone::UTC.to_timestamp(date.at(12, 0, 0, 0)).unwrap();
            for layout in
                ["%Y-%m-%d", "%d.%m.%Y", "%Y%m%d", "%B %-d, %Y", "%-d-%b-%y", "%a, %d %b %Y %T %z", "%s"]
            {
                let text = noon.strftime(layout).to_string();
                assert_eq!(day(&text), date.to_string(), "{text}");
            }
        }
    }
}
