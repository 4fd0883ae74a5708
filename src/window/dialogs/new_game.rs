use egui::Ui;

use crate::app::{Command, Edit, Opening, seat_name};
use crate::board::{ByColor, Color};
use crate::player::{Level, Seat};
use crate::window::action::Action;
use crate::window::panels::Scene;
use crate::window::panels::widgets::{caption, chip, primary};

const LEVELS: [(Level, &str); 6] = [
    (Level::Beginner, "Loves big flips and overlooks things."),
    (Level::Easy, "Knows the good squares, but does not look ahead."),
    (Level::Medium, "Looks a few moves ahead."),
    (Level::Hard, "The classic program at its best."),
    (Level::Expert, "Self-taught, and plays the ending perfectly."),
    (Level::Master, "Full strength."),
];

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
            choices: impl IntoIterator<Item = (String, T)>,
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
        ui.label("Against");
        choose(ui, &mut self.opponent, LEVELS.map(|(level, _)| (seat_name(&level.into()), level.into())));
        choose(ui, &mut self.opponent, [("A friend".to_owned(), Seat::Human)]);
        let level = LEVELS.into_iter().find(|(level, _)| self.opponent == Seat::from(*level));
        caption(ui, level.map_or("Take turns at this computer.", |(_, character)| character));
        ui.add_enabled_ui(self.opponent != Seat::Human, |ui| {
            ui.label("You play");
            let sides = [
                ("Black, and begin", Some(Color::Black)),
                ("White", Some(Color::White)),
                ("Nobody: just watch", None),
            ];
            choose(ui, &mut self.own_side, sides.map(|(name, side)| (name.to_owned(), side)));
        });
        ui.label("From");
        let openings =
            [("The usual start", Opening::Standard), ("A random balanced opening", Opening::RandomBalanced)];
        choose(ui, &mut self.opening, openings.map(|(name, opening)| (name.to_owned(), opening)));

        ui.separator();
        ui.horizontal(|ui| {
            let seats = ByColor::from_fn(|side| {
                if self.own_side == Some(side) { Seat::Human } else { self.opponent.clone() }
            });
            let start = primary(ui, scene.theme, "Start").clicked()
                || (super::enter_pressed(ui) && ui.memory(|memory| memory.focused().is_none()));
            let set_up = ui.button("Set up a position").clicked();
            if start || set_up {
                scene.send(Action::CloseDialog);
                scene.send(if start {
                    Command::NewGame(seats, self.opening)
                } else {
                    Command::Edit(Edit::Begin(seats))
                });
            }
        });
    }
}
