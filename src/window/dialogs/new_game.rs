use egui::Ui;

use crate::app::{Command, Opening};
use crate::board::{ByColor, Color};
use crate::player::{Level, Seat};
use crate::window::action::Action;
use crate::window::list::enter_pressed;
use crate::window::scene::Scene;
use crate::window::widgets::{caption, chip, primary};
use crate::words::{Message, Phrase, message};

const LEVELS: [Level; 6] =
    [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];

pub(in crate::window) struct NewGame {
    opponent: Seat,
    /// `None` watches the opponent play itself.
    own_side: Option<Color>,
    opening: Opening,
}

impl NewGame {
    /// Starts from the players of the game that is open.
    pub fn like(seats: &ByColor<Seat>) -> NewGame {
        let own_side = Color::BOTH.into_iter().find(|&side| seats[side] == Seat::Human);
        NewGame {
            opponent: seats[!own_side.unwrap_or(Color::Black)].clone(),
            own_side,
            opening: Opening::Standard,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        fn choose<T: PartialEq>(
            ui: &mut Ui,
            current: &mut T,
            choices: impl IntoIterator<Item = (Message, T)>,
        ) {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                for (name, choice) in choices {
                    if chip(ui, name, *current == choice).clicked() {
                        *current = choice;
                    }
                }
            });
        }
        ui.label(message!("new-against"));
        choose(ui, &mut self.opponent, LEVELS.map(Seat::from).map(|seat| (seat.phrase(), seat)));
        let engines =
            scene.app.shared().engines.all().iter().map(|engine| (engine.seat().phrase(), engine.seat()));
        choose(ui, &mut self.opponent, [(message!("new-friend"), Seat::Human)].into_iter().chain(engines));
        caption(ui, message!("seat-character", seat = self.opponent.to_string()));
        ui.add_enabled_ui(self.opponent != Seat::Human, |ui| {
            ui.label(message!("new-side"));
            let sides = [
                (message!("new-black"), Some(Color::Black)),
                (Color::White.phrase(), Some(Color::White)),
                (message!("new-watch"), None),
            ];
            choose(ui, &mut self.own_side, sides);
        });
        ui.label(message!("new-from"));
        let openings =
            [(message!("new-usual"), Opening::Standard), (message!("new-random"), Opening::RandomBalanced)];
        choose(ui, &mut self.opening, openings);
        let mut settings = scene.app.settings();
        if ui.checkbox(&mut settings.coach, message!("new-coach")).changed() {
            scene.send(Command::Configure(settings));
        }

        ui.separator();
        ui.horizontal(|ui| {
            let seats = ByColor::from_fn(|side| {
                if self.own_side == Some(side) { Seat::Human } else { self.opponent.clone() }
            });
            let start = primary(ui, scene.theme, message!("new-start")).clicked()
                || (enter_pressed(ui) && ui.memory(|memory| memory.focused().is_none()));
            let set_up = ui.button(message!("set-up")).clicked();
            if start || set_up {
                scene.send(Action::CloseDialog);
                scene.send(if start {
                    Command::NewGame(seats, self.opening)
                } else {
                    Command::BeginSetUp(seats)
                });
            }
        });
    }
}
