//! The Collections page: the imported games with their filter and totals, and importing more.

use egui::{Align, Layout as Flow, ProgressBar, RichText, ScrollArea, Sense, Ui, vec2};

use super::jobs::ImportProgress;
use super::state::{Collections, CollectionsCommand};
use crate::app::{Command, Page};
use crate::board::Color;
use crate::features::common::filter_fields::show_filter_fields;
use crate::features::common::records::{describe_record, score_text};
use crate::features::links::{CollectionsRequest, MOST_TOURNAMENT_GAMES, ReviewAll};
use crate::game::GameDate;
use crate::library::{CollectionId, Matches, SortKey, Sorting, WTHOR_ADDRESS};
use crate::ui::board::thumbnail::paint_thumbnail;
use crate::ui::icons::Icon;
use crate::ui::list::{Cell, Selection, allocate_line, sorting_title};
use crate::ui::scene::Scene;
use crate::ui::system::{FileChoice, FileKind};
use crate::ui::theme::bold;
use crate::ui::widgets::{
    caption, chip, field_margin, icon_button, primary, small, target, title_row, wide_card,
};
use crate::words::{Grouped, Phrase, message};

const SHARES: [f32; 5] = [0.23, 0.11, 0.23, 0.28, 0.15];
const NARROW_SHARES: [f32; 5] = [0.38, 0.24, 0.38, 0.0, 0.0];
const TEXT_WIDTH: f32 = 640.0;

#[derive(Default)]
pub(super) struct CollectionsView {
    selection: Selection,
    shows_import: bool,
    /// The collection that one more press removes.
    removing: Option<CollectionId>,
}

impl CollectionsView {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let collections = scene.app.feature::<Collections>();
        let matches = collections.matches();
        let is_empty = matches.is_some_and(|matches| matches.catalogue.collections.is_empty());
        ui.visuals_mut().extreme_bg_color = scene.theme.panel;
        ui.horizontal(|ui| {
            scene.on(
                icon_button(ui, Icon::Back, message!("habits-back"), 34.0, true),
                Command::Show(Page::GAMES),
            );
            title_row(ui, RichText::new(message!("collections")).heading(), |ui| {
                if !is_empty {
                    self.shows_import ^=
                        chip(ui, small(message!("collections-manage")), self.shows_import).clicked();
                }
            });
        });
        if let Some(progress) = collections.import() {
            self.shows_import = false;
            importing(ui, scene, progress);
        }
        remarks(ui, scene);
        if let Some(damaged) = matches.and_then(|matches| matches.catalogue.damaged()) {
            ui.colored_label(scene.theme.error(), message!("collection-trouble", damage = damaged.damage()));
        }
        match (&collections.found, matches) {
            (Some(Err(error)), _) => drop(ui.label(message!("store-unusable", error))),
            (_, Some(matches)) if collections.import().is_none() && (is_empty || self.shows_import) => {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.manage(ui, scene, matches));
            }
            (_, Some(matches)) => self.list(ui, scene, matches),
            _ => {}
        }
    }

    fn manage(&mut self, ui: &mut Ui, scene: &mut Scene, matches: &Matches) {
        ui.set_max_width(ui.available_width().min(TEXT_WIDTH));
        if matches.catalogue.collections.is_empty() {
            ui.label(RichText::new(message!("collections-none")).font(bold(17.0)));
        }
        ui.label(message!("collections-help"));
        ui.label(message!("collections-wthor", address = WTHOR_ADDRESS));
        if ui.button(small(message!("collections-copy-address"))).clicked() {
            ui.ctx().copy_text(WTHOR_ADDRESS.to_owned());
        }
        ui.add_space(8.0);
        let (label, mut name) =
            (caption(ui, message!("collections-name")), scene.app.feature::<Collections>().name.clone());
        let edit = egui::TextEdit::singleline(&mut name).desired_width(280.0).margin(field_margin(ui));
        if ui.add(edit).labelled_by(label.id).changed() {
            scene.send(CollectionsCommand::Name(name));
        }
        let import = |path| CollectionsRequest::Import(vec![path]);
        ui.horizontal_wrapped(|ui| {
            scene.on(
                primary(ui, scene.theme, message!("import-file")),
                FileChoice::to_read(message!("import-file-title"), import),
            );
            scene.on(
                ui.button(message!("import-folder")),
                FileChoice::new(message!("import-folder-title"), FileKind::Folder, import),
            );
        });
        ui.add_space(8.0);
        for collection in &matches.catalogue.collections {
            ui.separator();
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 30.0),
                Flow::right_to_left(Align::Center),
                |ui| {
                    if self.removing == Some(collection.id) {
                        self.removing.take_if(|_| ui.button(small(message!("cancel"))).clicked());
                        let remove =
                            ui.button(small(message!("collection-remove-now")).color(scene.theme.error()));
                        scene.on(remove, CollectionsCommand::Remove(collection.id));
                    } else if ui
                        .button(small(message!("collection-remove")))
                        .on_hover_text(message!("collection-remove-tip"))
                        .clicked()
                    {
                        self.removing = Some(collection.id);
                    }
                    caption(
                        ui,
                        message!(
                            "games-count",
                            count = collection.games,
                            all = Grouped(collection.games as u64)
                        ),
                    );
                    let name = egui::Label::new(crate::format::one_line(&collection.name)).truncate();
                    ui.with_layout(Flow::left_to_right(Align::Center), |ui| ui.add(name));
                },
            );
        }
        self.removing.take_if(|id| matches.catalogue.collections.iter().all(|it| it.id != *id));
    }

    fn list(&mut self, ui: &mut Ui, scene: &mut Scene, matches: &Matches) {
        let filter = scene.app.feature::<Collections>().filter(scene.app.shared());
        let player = show_filter_fields(
            ui,
            scene,
            &matches.catalogue,
            &filter,
            scene.has_keyboard && !scene.is_upright,
        );
        totals(ui, scene, matches);
        let (collections, theme) = (scene.app.feature::<Collections>(), scene.theme);
        let (rect, _) = allocate_line(ui, target(ui), Sense::hover());
        let shares = if scene.is_upright { NARROW_SHARES } else { SHARES };
        let [black, white] = Color::BOTH.map(|side| (SortKey::Player(side), side.phrase()));
        let result = (SortKey::Result, message!("column-result"));
        let columns = [
            black,
            result,
            white,
            (SortKey::Event, message!("column-event")),
            (SortKey::Date, message!("column-date")),
        ];
        let mut left = rect.left() + 8.0;
        for ((key, name), share) in columns.into_iter().zip(shares).filter(|&(_, share)| share > 0.0) {
            let area =
                egui::Rect::from_x_y_ranges(left - 6.0..=left + share * rect.width() - 10.0, rect.y_range());
            let reversed = (collections.sorting.key == key).then_some(collections.sorting.is_reversed);
            let sorting = Sorting { key, is_reversed: reversed == Some(false) };
            scene.on(sorting_title(ui, theme, area, name, reversed), CollectionsCommand::Sort(sorting));
            left += share * rect.width();
        }
        ui.painter().hline(
            rect.x_range(),
            rect.bottom() + 3.0,
            ui.visuals().widgets.noninteractive.bg_stroke,
        );

        let cells = |line: usize| {
            let heading = matches.catalogue.heading(matches.games[line]);
            let (score, date) = (score_text(heading.result), GameDate::for_list(heading.date));
            let texts = [heading.names.black, &score, heading.names.white, heading.event, &date];
            texts.into_iter().zip(shares).map(|(text, share)| Cell::new(text, share)).collect()
        };
        if player.changed() {
            self.selection = Selection::default();
        }
        // Another list starts at its top.
        let (id, height) = ((matches.games.len(), matches.games.first()), ui.available_height());
        let chosen = ui.push_id(id, |ui| {
            self.selection.list(ui, height, matches.games.len(), player.has_focus(), cells)
        });
        chosen.inner.into_iter().for_each(|line| scene.send(CollectionsCommand::Choose(line)));
    }
}

fn totals(ui: &mut Ui, scene: &mut Scene, matches: &Matches) {
    let filter = scene.app.shared().filter.for_list();
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 30.0), Flow::right_to_left(Align::Center), |ui| {
        let position = scene.app.feature::<Collections>().position;
        let shown = position.unwrap_or(scene.open().game.position());
        let switch = chip(ui, small(message!("filter-position")), position.is_some()).on_hover_ui(|ui| {
            ui.label(message!("filter-position-tip"));
            let (_, rect) = ui.allocate_space(vec2(160.0, 160.0));
            paint_thumbnail(
                ui.painter(),
                rect,
                shown,
                crate::board::Squares::NONE,
                scene.theme.lit,
                scene.theme,
            );
        });
        scene.on(switch, CollectionsCommand::Reaching(position.is_none().then_some(shown)));
        if (2..=MOST_TOURNAMENT_GAMES).contains(&matches.games.len())
            && ui.button(small(message!("review-all"))).clicked()
        {
            scene.send(ReviewAll::Imported(matches.catalogue.clone(), matches.games.clone()));
        }
        let who = match filter.player.as_str() {
            "" => Color::Black.phrase(),
            text => message!("verbatim", text = crate::format::one_line(text)),
        };
        let text = egui::Label::new(small(describe_record(matches.totals, who))).truncate();
        ui.with_layout(Flow::left_to_right(Align::Center), |ui| ui.add(text));
    });
}

fn importing(ui: &mut Ui, scene: &mut Scene, ImportProgress { percent, added }: ImportProgress) {
    wide_card(ui, scene.theme, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 30.0),
            Flow::right_to_left(Align::Center),
            |ui| {
                let cancel = ui.button(message!("cancel")).on_hover_text(message!("key-escape"));
                scene.on(cancel, CollectionsCommand::StopImport);
                let text = message!("importing", all = Grouped(added as u64));
                ui.with_layout(Flow::left_to_right(Align::Center), |ui| ui.label(text));
            },
        );
        ui.add(ProgressBar::new(percent as f32 / 100.0).desired_height(8.0).fill(scene.theme.accent));
    });
}

fn remarks(ui: &mut Ui, scene: &mut Scene) {
    let remarks = &scene.app.feature::<Collections>().remarks;
    if remarks.is_empty() {
        return;
    }
    wide_card(ui, scene.theme, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 26.0),
            Flow::right_to_left(Align::Center),
            |ui| {
                scene.on(ui.button(small(message!("dismiss"))), CollectionsCommand::DismissRemarks);
                ui.with_layout(Flow::left_to_right(Align::Center), |ui| ui.label(message!("import-remarks")));
            },
        );
        ScrollArea::vertical().id_salt("remarks").max_height(76.0).auto_shrink([false, true]).show(
            ui,
            |ui| {
                remarks
                    .iter()
                    .for_each(|remark| drop(caption(ui, crate::format::one_line(&remark.to_string()))));
            },
        );
    });
}
