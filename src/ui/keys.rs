//! What each key means. Features add the letters that the board does not use.

use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use super::scene::Action;
use super::system::SystemRequest;
use crate::app::{Command, Go, Input};
use crate::settings::Settings;

pub(crate) const COMMAND_KEY: ModifiersState =
    if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };

/// A key that features may give a meaning. Letters are in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    Plain(char),
    /// The key is pressed with Ctrl, or with Command on macOS.
    Ctrl(char),
    F1,
}

pub(crate) enum Meaning {
    /// Types the letter of a square.
    Column(u8),
    /// Types the digit of a square.
    Row(u8),
    /// Moves the board's cursor by so many columns and rows.
    Nudge(i8, i8),
    Enter,
    Escape,
    Erase,
    /// The key does this unless it is being typed into a field.
    Do(Action),
    /// The key does this even in a field, which has no use for it.
    DoAnywhere(Action),
}

/// Turns a key of a layout without Latin letters into the one that an English keyboard has in its place.
pub(crate) fn latin_key(logical: &Key, physical: PhysicalKey) -> Key {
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

/// `features` says what a shortcut does.
pub(crate) fn meaning(
    key: &Key,
    modifiers: ModifiersState,
    settings: Settings,
    features: impl Fn(Shortcut) -> Option<Action>,
) -> Option<Meaning> {
    let (shift, held) = (modifiers.shift_key(), modifiers - ModifiersState::SHIFT);
    // Some layouts need AltGr or Option for a bracket. Windows reports that as Ctrl with Alt, and macOS as Alt.
    let types_signs = (cfg!(windows) && held == ModifiersState::CONTROL | ModifiersState::ALT)
        || (cfg!(target_os = "macos") && held == ModifiersState::ALT);
    match key {
        Key::Character(text) => match text.to_lowercase().parse().ok()? {
            letter if held == COMMAND_KEY => with_ctrl(letter, shift, features),
            letter if held.is_empty() || (types_signs && !letter.is_alphanumeric()) => {
                plain(letter, settings, features)
            }
            _ => None,
        },
        Key::Named(NamedKey::F1) => features(Shortcut::F1).map(Meaning::DoAnywhere),
        Key::Named(named) if held.is_empty() || held == COMMAND_KEY => named_key(*named, shift),
        _ => None,
    }
}

fn go(go: Go) -> Meaning {
    Meaning::Do(Input::Go(go).into())
}

fn with_ctrl(letter: char, shift: bool, features: impl Fn(Shortcut) -> Option<Action>) -> Option<Meaning> {
    match letter {
        'z' if !shift => Some(go(Go::Undo)),
        'z' | 'y' => Some(go(Go::Redo)),
        'q' => Some(Meaning::DoAnywhere(SystemRequest::Quit.into())),
        'a' | 'c' | 'v' | 'x' => features(Shortcut::Ctrl(letter)).map(Meaning::Do),
        _ => features(Shortcut::Ctrl(letter)).map(Meaning::DoAnywhere),
    }
}

fn plain(letter: char, settings: Settings, features: impl Fn(Shortcut) -> Option<Action>) -> Option<Meaning> {
    Some(match letter {
        'a'..='h' => Meaning::Column(letter as u8 - b'a'),
        '1'..='8' => Meaning::Row(letter as u8 - b'1'),
        'v' => Meaning::Do(
            Command::Configure(Settings { valid_moves: !settings.valid_moves, ..settings }).into(),
        ),
        't' => Meaning::Do(Input::Hint.into()),
        's' => Meaning::Do(Input::Swap.into()),
        '[' => go(Go::PreviousMistake),
        ']' => go(Go::NextMistake),
        _ => Meaning::Do(features(Shortcut::Plain(letter))?),
    })
}

fn named_key(key: NamedKey, shift: bool) -> Option<Meaning> {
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
        NamedKey::Enter => Meaning::Enter,
        NamedKey::Escape => Meaning::Escape,
        NamedKey::Backspace => Meaning::Erase,
        NamedKey::F11 => Meaning::DoAnywhere(SystemRequest::ToggleFullScreen.into()),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn input(text: &str, code: KeyCode, modifiers: ModifiersState) -> Option<Input> {
        let key = latin_key(&Key::Character(text.into()), PhysicalKey::Code(code));
        let meant = meaning(&key, modifiers, Settings::default(), |_| None);
        if let Some(Meaning::Do(Action::App(Command::Input(input)))) = meant { Some(input) } else { None }
    }

    #[test]
    fn keys_with_alt_or_super_are_left_to_the_desktop() {
        assert_eq!(input("s", KeyCode::KeyS, ModifiersState::empty()), Some(Input::Swap));
        let other = if cfg!(target_os = "macos") { ModifiersState::CONTROL } else { ModifiersState::SUPER };
        for modifiers in [ModifiersState::ALT, other, ModifiersState::ALT | ModifiersState::CONTROL] {
            assert_eq!(input("s", KeyCode::KeyS, modifiers), None, "{modifiers:?}");
        }
    }

    #[test]
    fn a_russian_layout_has_every_key() {
        let plain = |text, code| input(text, code, ModifiersState::empty());
        assert_eq!(plain("ы", KeyCode::KeyS), Some(Input::Swap));
        assert_eq!(plain("х", KeyCode::BracketLeft), Some(Input::Go(Go::PreviousMistake)));
        assert_eq!(input("я", KeyCode::KeyZ, COMMAND_KEY), Some(Input::Go(Go::Undo)));
    }
}
