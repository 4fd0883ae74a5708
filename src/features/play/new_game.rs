//! New game: an opponent and Start. The other terms are folded away, and all are remembered.

use egui::{RichText, Ui, vec2};

use super::ladder::show_ladder;
use super::player_cards::other_opponents;
use super::terms_form::{show_terms, summary};
use crate::app::{App, Terms};
use crate::features::links::PlayRequest;
use crate::player::{Seat, close_game, ladder};
use crate::ui::dialog::scroll_within;
use crate::ui::list::enter_pressed;
use crate::ui::scene::{Action, Dialog, Scene};
use crate::ui::theme::bold;
use crate::ui::widgets::{MAIN_HEIGHT, caption, primary_of_width, show_menu, small, target};
use crate::words::{Message, Phrase, message};

pub(super) struct NewGame {
    terms: Terms,
    coach: bool,
    /// Whether the other terms are shown in place of the opponents.
    is_unfolded: bool,
}

impl From<&App> for NewGame {
    fn from(app: &App) -> NewGame {
        NewGame { terms: app.shared().next_terms(), coach: app.settings().coach, is_unfolded: false }
    }
}

impl Dialog for NewGame {
    fn title(&self) -> Message {
        message!("new-game")
    }

    fn width(&self) -> f32 {
        700.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        scroll_within(ui, height - MAIN_HEIGHT - target(ui) - 14.0, |ui| match self.is_unfolded {
            true => show_terms(ui, scene, &mut self.terms, &mut self.coach),
            false => self.opponents(ui, scene),
        });
        let text = match self.is_unfolded {
            true => message!("new-back", opponent = self.name()),
            false => message!("new-change", terms = summary(&self.terms, self.coach)),
        };
        let fold = egui::Button::new(small(text)).truncate();
        self.is_unfolded ^= ui.add_sized([ui.available_width(), target(ui)], fold).clicked();
        let is_entered = enter_pressed(ui) && ui.memory(|memory| memory.focused().is_none());
        if primary_of_width(ui, scene.theme, message!("new-start"), ui.available_width()).clicked()
            || is_entered
        {
            scene.send(Action::CloseDialog);
            scene.send(PlayRequest::Start { terms: self.terms.clone(), coach: self.coach });
        }
    }
}

impl NewGame {
    fn name(&self) -> Message {
        if self.terms.is_between_friends() { message!("new-friend") } else { self.terms.opponent().phrase() }
    }

    fn choose(&mut self, opponent: Seat) {
        self.terms = self.terms.with_opponent(opponent);
    }

    fn opponents(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (shared, opponent) = (scene.app.shared(), self.terms.opponent().clone());
        show_ladder(ui, scene, &opponent).into_iter().for_each(|seat| self.choose(seat));

        let character = match &opponent {
            Seat::Computer(spec) => spec.character_name(),
            Seat::Human => "human",
            Seat::Outside(_) => "outside",
        };
        let has_rating = opponent != Seat::Human && (shared.shows_ratings() || self.terms.rated);
        let top = ui.cursor().top();
        let step = ladder().position(|rung| Seat::Computer(rung) == opponent);
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.label(
                RichText::new(if has_rating { opponent.with_rating() } else { self.name() }).font(bold(19.0)),
            );
            step.map(|step| caption(ui, message!("new-step", number = step + 1, count = ladder().count())))
        });
        ui.add_space(-6.0);
        ui.label(small(message!("seat-character", seat = character)));
        // Two lines are kept for it, so that the buttons stay where they are.
        ui.add_space((top + if scene.is_upright { 84.0 } else { 60.0 } - ui.cursor().top()).max(0.0));

        ui.horizontal_wrapped(|ui| {
            let friend =
                egui::Button::new(small(message!("new-friend"))).selected(self.terms.is_between_friends());
            if ui.add(friend).clicked() {
                self.choose(Seat::Human);
            }
            show_menu(&ui.button(small(message!("new-others"))), |ui| {
                let close = Seat::Computer(close_game(shared.ratings().next_opponent_rating()));
                if ui.button(message!("new-close", opponent = &close)).clicked() {
                    self.choose(close);
                    self.terms.close_game = true;
                }
                for seat in other_opponents(scene.app) {
                    if ui.button(seat.with_rating()).clicked() {
                        self.choose(seat);
                    }
                }
            });
        });
    }
}
