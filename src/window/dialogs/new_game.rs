//! New game. It opens with the last answers, whichever game is on the board.

use egui::{Align, Layout as Flow, RichText, Ui, vec2};

use super::opponents::{self, Opponent};
use crate::app::{App, ClockTerms, Command, Experience, Opening, Settings, Terms, stake_between};
use crate::board::{ByColor, Color};
use crate::player::Seat;
use crate::window::action::Action;
use crate::window::list::enter_pressed;
use crate::window::scene::Scene;
use crate::window::widgets::{caption, chip, choices, labelled_row, primary};
use crate::words::{Phrase, message};

const CLOCKS: [ClockTerms; 3] = [
    ClockTerms { minutes: 3, increment: 2 },
    ClockTerms { minutes: 5, increment: 0 },
    ClockTerms { minutes: 15, increment: 0 },
];
const LONGEST_NAME: usize = 40;
const FOOT_HEIGHT: f32 = 46.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Rated,
    Practice,
    Coached,
}

pub(in crate::window) struct NewGame {
    opponent: Opponent,
    /// `None` watches the opponent play itself.
    own_side: Option<Color>,
    names: [String; 2],
    opening: Opening,
    clock: Option<ClockTerms>,
    is_own_clock: bool,
    kind: Kind,
}

impl NewGame {
    pub fn as_last_time(app: &App) -> NewGame {
        let Terms { seats, close_game, names, opening, rated, clock } = app.shared().terms.clone();
        let own_side = Color::BOTH.into_iter().find(|&side| seats[side] == Seat::Human);
        let seat = seats[!own_side.unwrap_or(Color::Black)].clone();
        NewGame {
            opponent: if close_game { Opponent::Close } else { Opponent::Seat(seat) },
            own_side,
            names,
            opening,
            clock,
            is_own_clock: clock.is_some_and(|clock| !CLOCKS.contains(&clock)),
            kind: match (app.settings().coach, rated) {
                (true, _) => Kind::Coached,
                (false, true) => Kind::Rated,
                (false, false) => Kind::Practice,
            },
        }
    }

    fn terms(&self, rating: u32) -> Terms {
        let seat = |side| if self.own_side == Some(side) { Seat::Human } else { self.opponent.seat(rating) };
        Terms {
            seats: ByColor::from_fn(seat),
            close_game: self.opponent == Opponent::Close,
            names: self.names.clone(),
            opening: self.opening,
            rated: self.kind == Kind::Rated,
            clock: self.clock,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        super::scrolling(ui, height - FOOT_HEIGHT, |ui| {
            let pointed = opponents::cards(ui, scene, &mut self.opponent);
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 30.0),
                Flow::right_to_left(Align::Center),
                |ui| {
                    opponents::others(ui, scene, &mut self.opponent);
                    ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
                        let character = pointed.as_ref().unwrap_or(&self.opponent).character();
                        ui.add(egui::Label::new(RichText::new(character).size(14.0)).truncate());
                    });
                },
            );
            if scene.app.shared().ratings().games() == 0 {
                self.experience(ui, scene);
            }
            self.sides(ui);
            let random = if scene.app.settings().own_starts {
                message!("new-own-start")
            } else {
                message!("new-random")
            };
            let openings = [(message!("new-usual"), Opening::Standard), (random, Opening::RandomBalanced)];
            labelled_row(ui, message!("new-from"), |ui| choices(ui, &mut self.opening, openings));
            self.clock(ui);
            self.kind(ui, scene);
        });
        ui.separator();
        ui.horizontal(|ui| self.foot(ui, scene));
    }

    fn experience(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let mut experience = scene.app.settings().experience;
        let all = [
            (message!("experience-new"), Experience::New),
            (message!("experience-casual"), Experience::Casual),
            (message!("experience-club"), Experience::Club),
        ];
        labelled_row(ui, message!("new-experience"), |ui| choices(ui, &mut experience, all));
        if experience != scene.app.settings().experience {
            self.opponent = Opponent::Seat(Seat::Computer(experience.first_opponent()));
            scene.send(Command::Configure(Settings { experience, ..scene.app.settings() }));
        }
    }

    fn sides(&mut self, ui: &mut Ui) {
        if self.opponent == Opponent::Seat(Seat::Human) {
            return labelled_row(ui, message!("new-names"), |ui| {
                for (name, side) in self.names.iter_mut().zip(Color::BOTH) {
                    let hint = message!("new-name", side);
                    let edit =
                        egui::TextEdit::singleline(name).hint_text(hint.clone()).char_limit(LONGEST_NAME);
                    let field = ui.add(edit.desired_width(180.0).margin(vec2(8.0, 5.0)));
                    field.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, &hint));
                }
            });
        }
        let sides = [
            (message!("new-black"), Some(Color::Black)),
            (Color::White.phrase(), Some(Color::White)),
            (message!("new-watch"), None),
        ];
        labelled_row(ui, message!("new-side"), |ui| choices(ui, &mut self.own_side, sides));
    }

    fn clock(&mut self, ui: &mut Ui) {
        labelled_row(ui, message!("new-clock"), |ui| {
            let name = |ClockTerms { minutes, increment }| {
                message!("clock-terms", minutes = u32::from(minutes), increment = u32::from(increment))
            };
            let presets = CLOCKS.map(|clock| (name(clock), Some(clock)));
            for (name, clock) in [(message!("clock-none"), None)].into_iter().chain(presets) {
                if chip(ui, name, self.clock == clock && !self.is_own_clock).clicked() {
                    (self.clock, self.is_own_clock) = (clock, false);
                }
            }
            if chip(ui, message!("clock-own"), self.is_own_clock).clicked() {
                self.is_own_clock = true;
                self.clock.get_or_insert(ClockTerms { minutes: 10, increment: 5 });
            }
        });
        if let Some(ClockTerms { minutes, increment }) = self.clock.as_mut().filter(|_| self.is_own_clock) {
            labelled_row(ui, message!("clock-each"), |ui| {
                ui.spacing_mut().slider_width = 90.0;
                ui.add(egui::Slider::new(minutes, 1..=90).logarithmic(true).text(message!("clock-minutes")));
                ui.add_space(6.0);
                ui.add(egui::Slider::new(increment, 0..=60).text(message!("clock-increment")));
            });
        }
    }

    fn kind(&mut self, ui: &mut Ui, scene: &Scene) {
        let can_be_rated = stake_between(&self.terms(scene.app.shared().ratings().rating()).seats).is_some();
        let shown = if self.kind == Kind::Rated && !can_be_rated { Kind::Practice } else { self.kind };
        labelled_row(ui, message!("new-kind"), |ui| {
            for (kind, name, tip) in [
                (Kind::Rated, message!("kind-rated"), message!("kind-rated-tip")),
                (Kind::Practice, message!("kind-practice"), message!("kind-practice-tip")),
                (Kind::Coached, message!("kind-coached"), message!("setting-coach-help")),
            ] {
                let button = ui
                    .add_enabled_ui(kind != Kind::Rated || can_be_rated, |ui| chip(ui, name, kind == shown));
                if button.inner.on_hover_text(tip).clicked() {
                    self.kind = kind;
                }
            }
        });
    }

    fn foot(&self, ui: &mut Ui, scene: &mut Scene) {
        let rating = scene.app.shared().ratings().rating();
        let start = primary(ui, scene.theme, message!("new-start")).clicked()
            || (enter_pressed(ui) && ui.memory(|memory| memory.focused().is_none()));
        let set_up = ui.button(message!("set-up")).clicked();
        ui.add_space(6.0);
        ui.vertical(|ui| caption(ui, message!("new-scale", rating)));
        if start || set_up {
            let terms = self.terms(rating);
            scene.send(Action::CloseDialog);
            scene.send(match start {
                true => Command::Start { terms, coach: self.kind == Kind::Coached },
                false => Command::BeginSetUp(terms.seats),
            });
        }
    }
}
