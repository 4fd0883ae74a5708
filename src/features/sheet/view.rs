//! The page on which a sheet of puzzles is chosen.

use egui::{ComboBox, RichText, Ui};

use super::state::{COUNTS, Form, Level, Sheet, SheetCommand};
use crate::app::Input;
use crate::format::one_line;
use crate::review::Concept;
use crate::ui::icons::Icon;
use crate::ui::offers::{Offer, Offers};
use crate::ui::scene::Scene;
use crate::ui::system::{FileChoice, FileKind};
use crate::ui::widgets::{caption, choices, icon_button, labelled_row, name_control, title_row};
use crate::words::{Phrase, message};

const WIDEST: f32 = 560.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let sheet = scene.app.feature::<Sheet>();
    ui.set_max_width(ui.available_width().min(WIDEST));
    ui.horizontal(|ui| {
        scene.on(icon_button(ui, Icon::Back, message!("exercise-leave"), 34.0, true), Input::Cancel);
        title_row(ui, RichText::new(message!("sheet")).heading(), |_| {});
    });
    let kind = FileKind::ToWrite { suggestion: "puzzles.html", extensions: vec!["html"] };
    let save = Offer::new(
        message!("sheet-save"),
        FileChoice::new(message!("print-title"), kind, SheetCommand::Save),
    );
    let source = match sheet.file {
        Some(_) => Offer::new(message!("sheet-ours"), SheetCommand::Use(None)),
        None => Offer::new(
            message!("sheet-from-file"),
            FileChoice::to_read(message!("file-puzzles-title"), |path| SheetCommand::Use(Some(path))),
        ),
    };
    Offers::new(Some(save.enabled(sheet.available() > 0 && !sheet.is_working)), [Some(source)]).show_below(
        ui,
        scene,
        |ui, scene| {
            let mut form = sheet.form;
            match &sheet.file {
                Some(file) => drop(ui.label(one_line(&file.name))),
                None => theme_and_level(ui, &mut form),
            }
            let counts = COUNTS.map(|count| (message!("verbatim", text = count.to_string()), count));
            labelled_row(ui, message!("sheet-count"), |ui| choices(ui, &mut form.count, counts));
            caption(
                ui,
                match sheet.available() {
                    _ if sheet.is_working => message!("sheet-working"),
                    0 => message!("sheet-none"),
                    count if count < form.count && sheet.file.is_none() => message!("sheet-fewer", count),
                    _ => message!("sheet-about"),
                },
            );
            if form != sheet.form {
                scene.send(SheetCommand::Fill(form));
            }
        },
    );
}

fn theme_and_level(ui: &mut Ui, form: &mut Form) {
    let name = |theme: Option<Concept>| theme.map_or(message!("sheet-any-theme"), |theme| theme.phrase());
    labelled_row(ui, message!("sheet-theme-label"), |ui| {
        let menu = ComboBox::from_id_salt("theme").selected_text(name(form.theme)).width(220.0).height(400.0);
        let shown = menu.show_ui(ui, |ui| {
            for theme in [None].into_iter().chain(Concept::ALL.map(Some)) {
                ui.selectable_value(&mut form.theme, theme, name(theme));
            }
        });
        name_control(&shown.response, message!("sheet-theme-label"));
    });
    let levels = [
        (message!("sheet-beginner"), Level::Beginner),
        (message!("sheet-club"), Level::Club),
        (message!("sheet-strong"), Level::Strong),
    ];
    labelled_row(ui, message!("sheet-level"), |ui| choices(ui, &mut form.level, levels));
}
