//! The trainer's page: the list of the user's lines, or the game of practice.

use egui::{FontId, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2};

use super::opponent_view::{show_opponent, show_slips};
use super::rehearsal::Phase;
use super::state::{Trainer, TrainerCommand};
use crate::app::{Command, Input, Page, Shared};
use crate::board::{ByColor, Color};
use crate::features::common::opening_lines::end_of_line;
use crate::features::links::{ExplorerRequest, FileRequest, TrainerRequest};
use crate::format::save::Save;
use crate::format::{Format, one_line};
use crate::openings::OwnLine;
use crate::player::Seat;
use crate::tutor::KeptLine;
use crate::ui::icons::Icon;
use crate::ui::list::{allocate_line, paint_line, paint_text};
use crate::ui::offers::{Offer, Offers};
use crate::ui::scene::{Action, Scene};
use crate::ui::system::{FileChoice, FileKind};
use crate::ui::theme::bold;
use crate::ui::widgets::{caption, icon_button, menu_button, tabs, title_row};
use crate::words::{Message, Phrase, line, message};

const ROW_HEIGHT: f32 = 44.0;

#[derive(Default)]
pub(super) struct TrainerView {
    /// The line that the list has last scrolled to.
    in_sight: Option<OwnLine>,
    /// Whether the opponent's mistakes are listed, and not the user's lines.
    shows_slips: bool,
}

pub(super) fn header(ui: &mut Ui, scene: &mut Scene) {
    let trainer = scene.app.feature::<Trainer>();
    let back =
        if trainer.rehearsal.is_some() { message!("rehearsal-leave") } else { message!("exercise-leave") };
    scene.on(icon_button(ui, Icon::Back, back, 34.0, true), Input::Cancel);
    let is_against_one = trainer.rehearsal.is_some()
        && trainer.dossier(scene.app.shared()).is_some_and(|dossier| dossier.opponent.games > 0);
    let title = match is_against_one {
        true => message!("opponent-against", name = one_line(scene.app.shared().filter.player.trim())),
        false => message!("programme-lines"),
    };
    title_row(ui, RichText::new(title).font(bold(17.0)), |ui| match trainer.standing() {
        _ if trainer.rehearsal.is_none() => menu(ui, scene),
        (known, all @ 1..) => {
            drop(caption(ui, message!("exercise-place", number = all.min(known + 1), count = all)))
        }
        _ => {}
    });
}

impl TrainerView {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        offers(scene).show_below(ui, scene, |ui, scene| match &scene.app.feature::<Trainer>().rehearsal {
            Some(rehearsal) => rehearsal.card(scene.app.shared()).show(ui, scene),
            None => self.list(ui, scene),
        });
    }

    fn list(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (trainer, progress) = (scene.app.feature::<Trainer>(), &scene.app.shared().progress);
        let sides =
            Color::BOTH.map(|side| (message!("lines-as", side, count = progress.lines(side).len()), side));
        tabs(ui, ui.available_width(), Some(trainer.side), sides.into())
            .into_iter()
            .for_each(|side| scene.send(TrainerCommand::List(side)));
        if let Some(dossier) = show_opponent(ui, scene) {
            let lists = vec![(message!("opponent-my-lines"), false), (message!("opponent-slips"), true)];
            self.shows_slips =
                tabs(ui, ui.available_width(), Some(self.shows_slips), lists).unwrap_or(self.shows_slips);
            if self.shows_slips {
                return show_slips(ui, scene, dossier);
            }
        }
        let lines = progress.lines(trainer.side);
        if lines.is_empty() {
            return drop(ui.label(message!("lines-help", side = trainer.side)));
        } else if let Some(weakness) = trainer.selected.as_ref().and_then(OwnLine::weakness) {
            caption(ui, weakness.phrase());
        }
        let height = (ui.available_height() - 4.0).max(ROW_HEIGHT);
        let mut area = ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(0.0);
        if std::mem::replace(&mut self.in_sight, trainer.selected.clone()) != trainer.selected
            && let Some(place) = lines.iter().position(|it| Some(&it.line) == trainer.selected.as_ref())
        {
            area = area.vertical_scroll_offset(((place as f32 + 0.5) * ROW_HEIGHT - height / 2.0).max(0.0));
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, ROW_HEIGHT, lines.len(), |ui, visible| {
                for kept in &lines[visible] {
                    if row(ui, scene, kept) {
                        self.in_sight = Some(kept.line.clone());
                        scene.send(TrainerCommand::Select(kept.line.clone()));
                    }
                }
            });
        });
    }
}

fn menu(ui: &mut Ui, scene: &mut Scene) {
    let side = scene.app.feature::<Trainer>().side;
    let has_lines = !scene.app.shared().progress.lines(side).is_empty();
    menu_button(ui, |ui| {
        let items: [(Message, Action, bool); 4] = [
            (message!("lines-suggest-more"), TrainerRequest::Suggest(side, Vec::new()).into(), true),
            (
                message!("lines-import"),
                FileChoice::to_read(message!("lines-import-title"), TrainerCommand::Import).into(),
                true,
            ),
            (message!("lines-export"), export(side, scene.app.shared()).into(), has_lines),
            (message!("lines-remove-all", side), TrainerCommand::RemoveAll.into(), has_lines),
        ];
        for (name, action, is_enabled) in items {
            scene.on(ui.add_enabled(is_enabled, egui::Button::new(name)), action);
        }
    });
}

pub(crate) fn export(side: Color, shared: &Shared) -> FileChoice {
    let game = crate::openings::as_game(side, shared.progress.lines(side).iter().map(|it| &it.line));
    let save = Box::new(Save { game, players: ByColor::from_fn(|_| Seat::Human.to_string()) });
    let extensions = [Format::Sgf, Format::Pgn, Format::Save].map(Format::extension).into();
    let kind = FileKind::ToWrite { suggestion: "repertoire.sgf", extensions };
    FileChoice::new(message!("lines-export-title"), kind, move |path| FileRequest::Save(path, save.clone()))
}

/// Draws one line of the list, and returns whether it was clicked.
fn row(ui: &mut Ui, scene: &Scene, kept: &KeptLine) -> bool {
    let (rect, response) = allocate_line(ui, ROW_HEIGHT, Sense::CLICK);
    let is_selected = scene.app.feature::<Trainer>().selected.as_ref() == Some(&kept.line);
    let name = kept.line.name().map_or(message!("explorer-unnamed"), crate::openings::called).to_string();
    let due = match kept.wait(scene.app.shared().today) {
        None => message!("line-new"),
        Some(days) => message!("line-due", days),
    };
    let moves = kept.line.moves();
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_selected, format!("{name}, {}, {due}", line(moves)))
    });
    let marked = paint_line(ui, &response, is_selected);
    let (text, faint) = (marked.unwrap_or(scene.theme.text), marked.unwrap_or(scene.theme.faint));
    let (left, font) = (rect.left() + 6.0, FontId::proportional(12.5));
    let corner = pos2(rect.right() - 6.0, rect.top() + 13.0);
    let due = ui.painter().text(corner, egui::Align2::RIGHT_CENTER, due, font.clone(), faint);
    paint_text(ui, pos2(left, corner.y), due.left() - left, &name, bold(14.0), text);
    let moves = end_of_line(moves, rect.width() / 17.5);
    paint_text(ui, pos2(left, rect.top() + 30.0), rect.width(), &moves, font, faint);
    response.clicked()
}

fn offers(scene: &Scene) -> Offers {
    let (trainer, shared) = (scene.app.feature::<Trainer>(), scene.app.shared());
    let can_play_on =
        trainer.rehearsal.as_ref().is_some_and(|it| it.phase == Phase::Done && it.game.result().is_none());
    let is_list = trainer.rehearsal.is_none();
    let (is_selected, count) = (is_list && trainer.selected.is_some(), trainer.removed());
    let others = [
        (is_list && !is_selected && count > 0)
            .then(|| Offer::new(message!("lines-put-back", count), TrainerCommand::PutBack)),
        is_list
            .then(|| Offer::new(message!("spar"), TrainerRequest::Spar(trainer.side, trainer.shown_moves()))),
        (is_list && !is_selected).then(|| match trainer.dossier(shared).filter(|it| it.opponent.games > 0) {
            Some(_) => Offer::new(
                message!("opponent-suggest"),
                TrainerRequest::Suggest(trainer.side, trainer.shown_moves()),
            ),
            None => Offer::new(message!("lines-find"), Command::Show(Page::OPENINGS)),
        }),
        is_selected
            .then(|| Offer::new(message!("line-explore"), ExplorerRequest::ShowLine(trainer.shown_moves()))),
        is_selected.then(|| Offer::new(message!("collection-remove"), TrainerCommand::RemoveSelected)),
        trainer.can_reveal(shared).then(|| Offer::new(message!("exercise-reveal"), Input::Hint)),
        can_play_on.then(|| Offer::new(message!("rehearsal-play-on"), TrainerCommand::PlayOn)),
        trainer.new_line(shared).map(|line| Offer::new(message!("line-keep"), TrainerRequest::Keep(line))),
    ];
    Offers::new(trainer.main_button(shared).map(|(name, command)| Offer::new(name, command)), others)
}
