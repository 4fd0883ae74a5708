//! Carries out what the front end asks of the browser: files, the clipboard, sharing and sound.

use std::path::PathBuf;

use super::format_dialog::{FormatDialog, download_path};
use super::host;
use crate::app::{Command, Notice};
use crate::platform::runtime::Runtime;
use crate::ui::frontend::Frontend;
use crate::ui::sound::samples;
use crate::ui::system::{FileChoice, FileKind, SystemRequest};
use crate::words::message;

const SAMPLE_RATE: u32 = 44_100;

#[derive(Default)]
pub(super) struct Requests {
    /// The text that the player is pasting at this moment. Without it, the browser has to be asked.
    pub pasted: Option<String>,
    /// What is waiting for the browser's answer.
    paste: Option<fn(String) -> Command>,
    choice: Option<FileChoice>,
}

impl Requests {
    /// Returns whether anything may look different.
    pub fn carry_out(&mut self, frontend: &mut Frontend, runtime: &mut Runtime) -> bool {
        let mut has_changed = false;
        while !frontend.requests.is_empty() {
            let request = frontend.requests.remove(0);
            has_changed |= !matches!(request, SystemRequest::Play(..));
            self.carry_out_one(request, frontend, runtime);
        }
        has_changed
    }

    fn carry_out_one(&mut self, request: SystemRequest, frontend: &mut Frontend, runtime: &mut Runtime) {
        match request {
            SystemRequest::ChooseFile(choice) | SystemRequest::BrowseFiles(choice) => match &choice.kind {
                FileKind::ToWrite { extensions, .. } if extensions.len() > 1 => {
                    frontend.dialog = Some(Box::new(FormatDialog(choice)))
                }
                FileKind::ToWrite { .. } => {
                    frontend.requests.push(SystemRequest::UseFile(choice.clone(), download_path(&choice)))
                }
                FileKind::ToRead | FileKind::Folder => {
                    host::choose_files(choice.kind == FileKind::Folder);
                    self.choice = Some(choice);
                }
            },
            SystemRequest::UseFile(choice, path) => {
                frontend.close_dialog(runtime);
                frontend.perform((choice.command)(path).into(), runtime);
            }
            SystemRequest::CopyText(text) => host::copy_text(&text, true),
            SystemRequest::CopyImage(image) => host::copy_image(image.width(), image.as_raw()),
            SystemRequest::Share(fragment) => host::share(&fragment),
            SystemRequest::Paste(command) => {
                self.paste = Some(command);
                match self.pasted.take() {
                    Some(text) => self.on_clipboard(text, frontend, runtime),
                    None => host::read_clipboard(),
                }
            }
            SystemRequest::ToggleFullScreen => host::toggle_full_screen(),
            SystemRequest::Play(_, 0) => {}
            SystemRequest::Play(sound, volume) => {
                host::play(&samples(sound, volume, SAMPLE_RATE), SAMPLE_RATE)
            }
            // Only the player can close a tab.
            SystemRequest::Quit | SystemRequest::QuitAnyway => {}
        }
    }

    pub fn on_clipboard(&mut self, text: String, frontend: &mut Frontend, runtime: &mut Runtime) {
        match self.paste.take() {
            Some(_) if text.is_empty() => runtime.notify(Notice::error(message!("clipboard-no-text"))),
            Some(command) => frontend.perform(command(text).into(), runtime),
            None => {}
        }
    }

    pub fn on_file_chosen(&mut self, path: PathBuf, frontend: &mut Frontend) {
        frontend.requests.extend(self.choice.take().map(|choice| SystemRequest::UseFile(choice, path)));
    }
}
