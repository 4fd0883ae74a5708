//! What each key means.

use winit::event::KeyEvent;
use winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};

use super::action::{Action, Dialog};
use crate::app::{App, Attempt, Command, Go, Opening, ReviewCommand, Settings, Tab};

/// A key that concerns the board's cursor, or any other action.
pub(super) enum Meaning {
    Column(u8),
    Row(u8),
    Nudge(i8, i8),
    Enter,
    Escape,
    Erase,
    Do(Action),
}

/// The table in the help dialog.
pub(super) const SUMMARY: [(&str, &str); 14] = [
    ("f, 5, Enter", "Play f5"),
    ("Shift+arrows", "Move a cursor; Enter plays"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Left, Right, wheel", "One move back or on"),
    ("Home, End", "The start, the end"),
    ("Up, Down", "Another variation"),
    ("V, T, S", "Valid moves, hint, swap"),
    ("R, L", "Review, Lab, and back"),
    ("[, ], M", "Last or next mistake, retry"),
    ("Space, Esc", "Move now, cancel"),
    ("Ctrl+N, O, S", "New game, open, save"),
    ("Ctrl+C, V", "Copy or paste a game"),
    ("Tab, Enter", "Reach and press a button"),
    ("? or F1, F11", "This page, full screen"),
];

/// In a layout without Latin letters, the letter that the key has on an English keyboard.
pub(super) fn latin_key(event: &KeyEvent) -> Key {
    match (&event.logical_key, event.physical_key) {
        (Key::Character(text), PhysicalKey::Code(code)) if !text.is_ascii() => {
            format!("{code:?}").strip_prefix("Key").map(|letter| Key::Character(letter.into()))
        }
        _ => None,
    }
    .unwrap_or_else(|| event.logical_key.clone())
}

pub(super) fn meaning(key: &Key, modifiers: ModifiersState, app: &App) -> Option<Meaning> {
    let command = |command: Command| Meaning::Do(command.into());
    let go = |go: Go| command(Command::Go(go));
    let toggle_tab = |tab: Tab| command(Command::Show(if app.tab() == tab { Tab::Play } else { tab }));
    // Windows reports AltGr, which some layouts need for brackets, as Ctrl with Alt.
    let shortcut = if cfg!(target_os = "macos") {
        modifiers.super_key()
    } else {
        modifiers.control_key() && !modifiers.alt_key()
    };
    let shift = modifiers.shift_key();
    Some(match key {
        Key::Character(text) if shortcut => match text.to_lowercase().as_str() {
            "z" if !shift => go(Go::Undo),
            "z" | "y" => go(Go::Redo),
            "n" => command(Command::NewGame(app.seats().clone(), Opening::Standard)),
            "o" => Meaning::Do(Action::Open),
            "s" => Meaning::Do(Action::Save),
            "c" => Meaning::Do(Action::Copy),
            "v" => Meaning::Do(Action::Paste),
            "q" => Meaning::Do(Action::Quit),
            "," => Meaning::Do(Action::Show(Dialog::Settings)),
            _ => return None,
        },
        Key::Character(text) => match *text.to_lowercase().as_bytes() {
            [letter @ b'a'..=b'h'] => Meaning::Column(letter - b'a'),
            [digit @ b'1'..=b'8'] => Meaning::Row(digit - b'1'),
            [b'v'] => command(Command::Configure(Settings {
                valid_moves: !app.settings().valid_moves,
                ..app.settings()
            })),
            [b't'] if app.retry().is_some() => command(Command::Review(ReviewCommand::Reveal)),
            [b't'] => command(Command::Hint),
            [b's'] => command(Command::Swap),
            [b'r'] => toggle_tab(Tab::Review),
            [b'l'] => toggle_tab(Tab::Lab),
            [b'm'] => command(Command::Review(ReviewCommand::Retry(Some(app.discussed())))),
            [b'['] => go(Go::PreviousMistake),
            [b']'] => go(Go::NextMistake),
            [b'?'] => Meaning::Do(Action::Show(Dialog::Help)),
            _ => return None,
        },
        Key::Named(named) => match named {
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
            NamedKey::Space => command(Command::MoveNow),
            NamedKey::Enter => match app.current_attempt() {
                Some(Attempt::Right(_)) => command(Command::Review(ReviewCommand::NextRetry)),
                Some(Attempt::Wrong(_)) => command(Command::Review(ReviewCommand::TryAgain)),
                _ => Meaning::Enter,
            },
            NamedKey::Escape => Meaning::Escape,
            NamedKey::Backspace => Meaning::Erase,
            NamedKey::F1 => Meaning::Do(Action::Show(Dialog::Help)),
            NamedKey::F11 => Meaning::Do(Action::ToggleFullScreen),
            _ => return None,
        },
        _ => return None,
    })
}
