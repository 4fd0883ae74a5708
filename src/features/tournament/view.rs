//! The list of a tournament's games, with how well each side played.

use egui::{ProgressBar, RichText, Ui};

use super::state::{OpenRound, Round, Tournament, Weakness};
use crate::app::Input;
use crate::board::Color;
use crate::features::common::file_actions::page_choice;
use crate::features::common::records::score_text;
use crate::features::links::Study;
use crate::format::{one_line, round_of};
use crate::print::annotated_games;
use crate::tutor::Programme;
use crate::ui::icons::Icon;
use crate::ui::list::{self, Cell, Selection};
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{caption, icon_button, menu_button, primary, title_row};
use crate::words::{Phrase, message};

/// The round, then the name, the accuracy and the ending for Black, the result, and the same three for White.
const SHARES: [f32; 8] = [0.08, 0.19, 0.11, 0.1, 0.12, 0.19, 0.11, 0.1];
/// A narrow list has one line for each side, without the result.
const NARROW_SHARES: [f32; 4] = [0.17, 0.37, 0.25, 0.21];
const WIDE_FROM: f32 = 680.0;
const WIDEST: f32 = 980.0;

#[derive(Default)]
pub(super) struct TournamentView {
    selection: Selection,
}

impl TournamentView {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let tournament = scene.app.feature::<Tournament>();
        ui.set_max_width(ui.available_width().min(WIDEST));
        header(ui, scene, tournament);
        if !tournament.is_done() {
            let (done, total) = (tournament.reviewed(), tournament.rounds.len());
            caption(ui, message!("habits-reviewing", done, total));
            ui.add(
                ProgressBar::new(done as f32 / total.max(1) as f32)
                    .desired_height(8.0)
                    .fill(scene.theme.accent),
            );
        } else if let Some(Weakness { player, concept, games }) = tournament.weakness() {
            let (fault, count) = (message!("fault", concept = concept.name()), tournament.rounds.len());
            let text = match player {
                Some(name) => message!("tournament-weakness-of", name = one_line(&name), fault, games, count),
                None => message!("tournament-weakness", fault, games, count),
            };
            ui.label(RichText::new(text).font(bold(16.0)));
            scene.on(
                primary(ui, scene.theme, message!("tournament-practise", concept)),
                Study(Programme::Theme(concept)),
            );
        }
        caption(ui, message!("tournament-key").then(Some(message!("tournament-choose"))));
        let (round, accuracy, ending) =
            (message!("column-round"), message!("column-accuracy"), message!("column-ending"));
        let is_wide = ui.available_width() >= WIDE_FROM;
        let (names, shares) = match is_wide {
            true => (
                vec![
                    round,
                    Color::Black.phrase(),
                    accuracy.clone(),
                    ending.clone(),
                    message!("column-result"),
                    Color::White.phrase(),
                    accuracy,
                    ending,
                ],
                &SHARES[..],
            ),
            false => (vec![round, message!("column-player"), accuracy, ending], &NARROW_SHARES[..]),
        };
        let cells = |texts: Vec<String>| {
            texts.into_iter().zip(shares).map(|(text, &share)| Cell::new(text, share)).collect()
        };
        list::heading(ui, cells(names.into_iter().map(String::from).collect()));
        let lines_a_game = if is_wide { 1 } else { 2 };
        let texts = |line: usize| {
            let (index, round) = (line / lines_a_game, &tournament.rounds[line / lines_a_game]);
            let number = Some(round_of(&round.open.game).to_owned())
                .filter(|it| !it.is_empty())
                .unwrap_or(format!("#{}", index + 1));
            let [black, white] = Color::BOTH.map(|side| side_texts(round, side));
            let result = round.open.game.result_at(round.open.main).or(round.open.game.stated_result());
            cells(match (is_wide, line % 2) {
                (true, _) => [&[number][..], &black, &[score_text(result)], &white].concat(),
                (false, 0) => [&[number][..], &black].concat(),
                (false, _) => [&[String::new()][..], &white].concat(),
            })
        };
        let chosen = self.selection.list(
            ui,
            ui.available_height(),
            lines_a_game * tournament.rounds.len(),
            false,
            texts,
        );
        chosen.into_iter().for_each(|line| scene.send(OpenRound(line / lines_a_game)));
    }
}

fn header(ui: &mut Ui, scene: &mut Scene, tournament: &Tournament) {
    let mut events = tournament.rounds.iter().map(|round| &round.open.game.info().event);
    let event = events.next().filter(|first| !first.is_empty() && events.all(|other| other == *first));
    ui.horizontal(|ui| {
        scene.on(icon_button(ui, Icon::Back, message!("habits-back"), 34.0, true), Input::Cancel);
        let title = event.map_or_else(|| message!("tournament").to_string(), |event| one_line(event));
        title_row(ui, RichText::new(title).heading(), |ui| {
            menu_button(ui, |ui| {
                if ui.add_enabled(tournament.is_done(), egui::Button::new(message!("print-game"))).clicked() {
                    let games = tournament.annotated();
                    scene.send(page_choice("tournament.html", move || annotated_games(&games)));
                }
            })
        });
    });
}

/// A side's name, its accuracy, and the discs that it lost in the ending.
fn side_texts(round: &Round, side: Color) -> [String; 3] {
    let name = round.open.player_name(side).phrase().to_string();
    match round.summaries.as_ref().map(|summaries| summaries[side]) {
        Some(summary) => [name, summary.accuracy.to_string(), format!("{:.0}", summary.discs_lost_in_ending)],
        None => [name, "…".to_owned(), "…".to_owned()],
    }
}
