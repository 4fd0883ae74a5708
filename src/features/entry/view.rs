//! The page on which a game is entered: its moves, and what to do about a slip.

use egui::{Align2, FontId, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::details_dialog::DetailsDialog;
use super::state::{Entry, EntryCommand};
use super::typing_dialog::TypingDialog;
use crate::app::{Go, Input};
use crate::board::{Color, Position};
use crate::features::common::card::{Card, Tone};
use crate::format::legal_prefix;
use crate::ui::icons::Icon;
use crate::ui::offers::{Offer, Offers};
use crate::ui::scene::{Action, Scene};
use crate::ui::theme::bold;
use crate::ui::widgets::{icon_button, menu_button, scrolling, target, title_row};
use crate::words::{Message, Phrase, message, sentences};

const CELL_WIDTH: f32 = 54.0;

pub(super) fn header(ui: &mut Ui, scene: &mut Scene) {
    let entry = scene.app.feature::<Entry>();
    let title = match entry.details.round.trim() {
        _ if entry.corrected.is_some() => message!("entry-correct"),
        "" => message!("entry"),
        round => message!("round-number", round),
    };
    let (sheet, count) = (&entry.sheet, entry.sheet.squares().len());
    scene.on(icon_button(ui, Icon::Close, message!("entry-leave"), 34.0, true), Input::Cancel);
    title_row(ui, RichText::new(title).font(bold(17.0)), |ui| {
        menu_button(ui, |ui| {
            let offers = [
                Offer::new(message!("entry-type"), Action::open::<TypingDialog>()),
                Offer::new(message!("entry-details"), Action::open::<DetailsDialog>()),
                Offer::new(message!("entry-insert"), EntryCommand::Insert).enabled(sheet.cursor < count),
                Offer::new(message!("entry-cut"), EntryCommand::CutAtSlip).enabled(!sheet.is_legal()),
                Offer::new(message!("entry-clear"), EntryCommand::Clear).enabled(count > 0),
            ];
            offers.into_iter().for_each(|offer| offer.show_in_menu(ui, scene));
        });
        scene.on(
            icon_button(ui, Icon::Forward, message!("go-forward"), 34.0, sheet.cursor < count),
            Input::Go(Go::Forward),
        );
        scene.on(
            icon_button(ui, Icon::Back, message!("go-back"), 34.0, sheet.cursor > 0),
            Input::Go(Go::Back),
        );
    });
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let entry = scene.app.feature::<Entry>();
    offers(entry).show_below(ui, scene, |ui, scene| {
        card(entry).show(ui, scene);
        for (index, repair) in entry.repairs().into_iter().flatten().enumerate() {
            let end = legal_prefix(repair.start, repair.squares.iter().copied()).1;
            let ending = end.is_over().then(|| message!("entry-would-end", score = final_score(end)));
            let said = sentences(repair.changes.iter().map(Phrase::phrase).chain(ending));
            let text = said.map(String::from).unwrap_or_default();
            scene.on(
                ui.add(egui::RadioButton::new(index == entry.selected, text)),
                EntryCommand::Select(index),
            );
        }
        if scene.is_upright {
            moves(ui, scene, entry);
        }
    });
    if !scene.is_upright {
        scrolling(ui, "moves", |ui| moves(ui, scene, entry));
    }
}

/// The result as a scoresheet has it, with the empty squares going to the winner.
fn final_score(end: Position) -> Message {
    let black = 32 + end.final_margin(Color::Black) / 2;
    message!("games-score", black = black as u32, white = (64 - black) as u32)
}

fn offers(entry: &Entry) -> Offers {
    let sheet = &entry.sheet;
    let erase = sheet
        .erasable()
        .map(|last| Offer::new(message!("entry-erase", square = sheet.squares()[last]), EntryCommand::Erase));
    let main = match entry.repairs() {
        _ if sheet.squares().is_empty() => Offer::new(message!("entry-type"), Action::open::<TypingDialog>()),
        _ if entry.can_save() => Offer::new(message!("entry-finish"), Action::open::<DetailsDialog>()),
        Some([]) => Offer::new(message!("entry-cut"), EntryCommand::CutAtSlip),
        found => Offer::new(message!("entry-accept"), EntryCommand::AcceptRepair).enabled(found.is_some()),
    };
    let all = entry
        .review_all()
        .filter(|_| sheet.squares().is_empty())
        .map(|it| Offer::new(message!("review-all"), it));
    Offers::new(Some(main), [erase, all])
}

fn card(entry: &Entry) -> Card {
    let (sheet, count) = (&entry.sheet, entry.sheet.squares().len());
    let (number, position) = (sheet.cursor + 1, sheet.position());
    if !sheet.is_legal() && !entry.inserts {
        let (legal, number) = (sheet.legal_moves(), sheet.legal_moves() + 1);
        let title = match sheet.squares().get(legal).filter(|_| sheet.written.gap != Some(legal)) {
            Some(&square) => message!("entry-illegal", number, square),
            None => message!("entry-gap", number),
        };
        let advice = match entry.repairs() {
            None => message!("entry-searching"),
            Some([]) => message!("entry-no-repair"),
            Some(_) if count < 50 => message!("entry-go-on-or-choose"),
            Some(_) => message!("entry-choose"),
        };
        return Card::new(Tone::Plain(None), title, [Some(advice)]);
    }
    let side = position.side_to_move();
    if position.is_over() {
        return Card::new(
            Tone::Plain(None),
            message!("entry-complete", score = final_score(position)),
            [Some(
                message!("entry-compare").then((position.empties() > 0).then(|| message!("entry-empties"))),
            )],
        );
    }
    let advice = match sheet.squares().get(sheet.cursor) {
        _ if entry.inserts => Some(message!("entry-inserting")),
        Some(&square) => Some(message!("entry-replace", square)),
        None => (count == 0).then(|| message!("entry-help")),
    };
    Card::new(Tone::Plain(Some(side)), message!("entry-next", number, side), [advice])
}

/// Every move with its number. A click goes to just before it, where it can be corrected.
fn moves(ui: &mut Ui, scene: &mut Scene, entry: &Entry) {
    let (sheet, theme, legal) = (&entry.sheet, scene.theme, entry.sheet.legal_moves());
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    ui.horizontal_wrapped(|ui| {
        for (index, square) in sheet.squares().iter().enumerate() {
            // Tab would take sixty presses to cross them, and the arrow buttons do the same.
            let (rect, response) = ui.allocate_exact_size(vec2(CELL_WIDTH, target(ui)), Sense::CLICK);
            let is_past_gap = sheet.written.gap.is_some_and(|gap| index >= gap);
            let text = if is_past_gap { square.to_string() } else { format!("{}. {square}", index + 1) };
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, index == sheet.cursor, &text));
            if index == sheet.cursor {
                ui.painter().rect_stroke(
                    rect.shrink(1.0),
                    5,
                    egui::Stroke::new(1.5, theme.text),
                    egui::StrokeKind::Inside,
                );
            }
            let (font, color) = match index.cmp(&legal) {
                std::cmp::Ordering::Less => (FontId::proportional(14.0), theme.text),
                std::cmp::Ordering::Equal => (bold(14.0), theme.error()),
                std::cmp::Ordering::Greater => (FontId::proportional(14.0), theme.faint),
            };
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, &text, font, color);
            scene.on(response, EntryCommand::GoTo(index));
        }
    });
}
