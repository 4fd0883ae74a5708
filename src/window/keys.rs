//! What each key means.

use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use super::action::{Action, Copied, DialogKind, Purpose};
use crate::app::{App, Attempt, Command, Go, Input, Page, Place, ReviewCommand, Settings};

const COMMAND_KEY: ModifiersState =
    if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };

pub(super) enum Meaning {
    // These concern the board's cursor.
    Column(u8),
    Row(u8),
    Nudge(i8, i8),
    Enter,
    Escape,
    Erase,
    /// Unless the key is being typed into a field.
    Do(Action),
    /// A field has no use for the key.
    Anywhere(Action),
}

/// In a layout without Latin letters, what the key is on an English keyboard, if that means anything here.
pub(super) fn latin_key(logical: &Key, physical: PhysicalKey) -> Key {
    let english = match (logical, physical) {
        (Key::Character(text), PhysicalKey::Code(code)) if !text.is_ascii() => match code {
            KeyCode::BracketLeft => Some("[".to_owned()),
            KeyCode::BracketRight => Some("]".to_owned()),
            KeyCode::Comma => Some(",".to_owned()),
            _ => format!("{code:?}").strip_prefix("Key").map(str::to_owned),
        },
        _ => None,
    };
    english.map_or_else(|| logical.clone(), |text| Key::Character(text.into()))
}

pub(super) fn meaning(key: &Key, modifiers: ModifiersState, app: &App) -> Option<Meaning> {
    let (shift, held) = (modifiers.shift_key(), modifiers - ModifiersState::SHIFT);
    // Some layouts need AltGr or Option for a bracket. Windows reports that as Ctrl with Alt, and macOS as Alt.
    let types_signs = (cfg!(windows) && held == ModifiersState::CONTROL | ModifiersState::ALT)
        || (cfg!(target_os = "macos") && held == ModifiersState::ALT);
    match key {
        Key::Character(text) if held == COMMAND_KEY => shortcut(&text.to_lowercase(), shift, app),
        Key::Character(text)
            if held.is_empty() || (types_signs && !text.starts_with(char::is_alphanumeric)) =>
        {
            character(&text.to_lowercase(), app)
        }
        Key::Named(named) if held.is_empty() || held == COMMAND_KEY => named_key(*named, shift, app),
        _ => None,
    }
}

fn go(go: Go) -> Meaning {
    Meaning::Do(Input::Go(go).into())
}

fn shortcut(text: &str, shift: bool, app: &App) -> Option<Meaning> {
    Some(match text {
        "z" if !shift => go(Go::Undo),
        "z" | "y" => go(Go::Redo),
        "c" => Meaning::Do(Action::Copy(Copied::Line)),
        "v" => Meaning::Do(Action::Paste),
        "n" => Meaning::Anywhere(Command::Rematch.into()),
        "o" => Meaning::Anywhere(Action::Choose(Purpose::Open)),
        "s" => Meaning::Anywhere(Action::Choose(Purpose::Save)),
        "g" if app.page() == Page::Games => Meaning::Anywhere(Input::Cancel.into()),
        "g" => Meaning::Anywhere(Command::Visit(Place::Games).into()),
        "l" => Meaning::Anywhere(Command::Visit(Place::Learn).into()),
        "p" if app.page().has_board() => Meaning::Do(Action::Show(DialogKind::Picture)),
        "q" => Meaning::Anywhere(Action::Quit),
        "," => Meaning::Anywhere(Action::Show(DialogKind::Settings)),
        _ => return None,
    })
}

fn character(text: &str, app: &App) -> Option<Meaning> {
    let there_and_back = |page| Command::Show(if app.page() == page { Page::Play } else { page });
    let command = match *text.as_bytes() {
        [letter @ b'a'..=b'h'] => return Some(Meaning::Column(letter - b'a')),
        [digit @ b'1'..=b'8'] => return Some(Meaning::Row(digit - b'1')),
        [b'?'] => return Some(Meaning::Do(Action::Show(DialogKind::Help))),
        [b'v'] => Command::Configure(Settings { valid_moves: !app.settings().valid_moves, ..app.settings() }),
        [b't'] => Input::Hint.into(),
        [b's'] => Input::Swap.into(),
        [b'r'] => there_and_back(Page::Review),
        [b'o'] => there_and_back(Page::Openings),
        [b'/'] if app.page() == Page::Openings => {
            return Some(Meaning::Do(Action::Show(DialogKind::Openings)));
        }
        [b'l'] => there_and_back(Page::Lab),
        [b'i'] if app.page() == Page::Review => {
            Command::Configure(Settings { details: !app.settings().details, ..app.settings() })
        }
        [b'n'] if app.page() == Page::Review => return Some(Meaning::Do(Action::Show(DialogKind::Notes))),
        [b'm'] if app.page().place() != Place::Learn => {
            ReviewCommand::Retry(Some(app.activities().review.discussed())).into()
        }
        [b'['] => Input::Go(Go::PreviousMistake).into(),
        [b']'] => Input::Go(Go::NextMistake).into(),
        _ => return None,
    };
    Some(Meaning::Do(command.into()))
}

fn named_key(key: NamedKey, shift: bool, app: &App) -> Option<Meaning> {
    Some(match key {
        NamedKey::ArrowLeft if shift => Meaning::Nudge(-1, 0),
        NamedKey::ArrowRight if shift => Meaning::Nudge(1, 0),
        NamedKey::ArrowUp if shift => Meaning::Nudge(0, -1),
        NamedKey::ArrowDown if shift => Meaning::Nudge(0, 1),
        NamedKey::ArrowLeft => go(Go::Back),
        NamedKey::ArrowRight => go(Go::Forward),
        NamedKey::ArrowUp => go(Go::PreviousVariation),
        NamedKey::ArrowDown => go(Go::NextVariation),
        NamedKey::Home => go(Go::Start),
        NamedKey::End => go(Go::End),
        NamedKey::Space => Meaning::Do(Input::MoveNow.into()),
        NamedKey::Enter => match app.activities().review.attempt(&app.shared().verdicts) {
            Some(Attempt::Right(_)) => Meaning::Do(ReviewCommand::NextRetry.into()),
            Some(Attempt::Wrong(_) | Attempt::Watching(..)) => Meaning::Do(ReviewCommand::TryAgain.into()),
            _ => Meaning::Enter,
        },
        NamedKey::Escape => Meaning::Escape,
        NamedKey::Backspace => Meaning::Erase,
        NamedKey::F1 => Meaning::Anywhere(Action::Show(DialogKind::Help)),
        NamedKey::F11 => Meaning::Anywhere(Action::ToggleFullScreen),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Now;

    fn pressed(text: &str, code: KeyCode, modifiers: ModifiersState) -> Option<Meaning> {
        let key = latin_key(&Key::Character(text.into()), PhysicalKey::Code(code));
        meaning(&key, modifiers, &App::new(Settings::default(), 1, 1, &Now::default()))
    }

    fn input(meaning: Option<Meaning>) -> Option<Input> {
        if let Some(Meaning::Do(Action::App(Command::Input(input)))) = meaning { Some(input) } else { None }
    }

    #[test]
    fn keys_with_alt_or_super_are_the_desktops() {
        assert_eq!(input(pressed("s", KeyCode::KeyS, ModifiersState::empty())), Some(Input::Swap));
        let other = if cfg!(target_os = "macos") { ModifiersState::CONTROL } else { ModifiersState::SUPER };
        for modifiers in [ModifiersState::ALT, other, ModifiersState::ALT | ModifiersState::CONTROL] {
            for (text, code) in [("s", KeyCode::KeyS), ("f", KeyCode::KeyF), ("1", KeyCode::Digit1)] {
                assert!(pressed(text, code, modifiers).is_none(), "{text} with {modifiers:?}");
            }
        }
    }

    #[test]
    fn a_russian_layout_has_every_key() {
        let plain = |text, code| input(pressed(text, code, ModifiersState::empty()));
        assert_eq!(plain("ы", KeyCode::KeyS), Some(Input::Swap));
        assert_eq!(plain("х", KeyCode::BracketLeft), Some(Input::Go(Go::PreviousMistake)));
        assert_eq!(plain("ъ", KeyCode::BracketRight), Some(Input::Go(Go::NextMistake)));
        assert!(matches!(
            pressed("б", KeyCode::Comma, COMMAND_KEY),
            Some(Meaning::Anywhere(Action::Show(DialogKind::Settings)))
        ));
    }
}
