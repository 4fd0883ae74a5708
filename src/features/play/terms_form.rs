//! The terms of a new game other than the opponent, and the line that sums them up.

use egui::Ui;

use crate::app::{ClockTerms, Command, Opening, Terms, stake_between};
use crate::board::{ByColor, Color};
use crate::features::links::SetUpRequest;
use crate::player::Seat;
use crate::settings::{Experience, Settings};
use crate::ui::scene::{Action, Scene};
use crate::ui::widgets::{caption, chip, choices, field_margin, labelled_row};
use crate::words::{Message, Phrase, message};

const CLOCKS: [ClockTerms; 3] = [
    ClockTerms { minutes: 3, increment: 2 },
    ClockTerms { minutes: 5, increment: 0 },
    ClockTerms { minutes: 15, increment: 0 },
];
const LONGEST_NAME: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Practice,
    Coached,
    Rated,
}

impl Kind {
    fn of(terms: &Terms, coach: bool) -> Kind {
        match terms.rated && stake_between(&terms.seats).is_some() {
            _ if coach => Kind::Coached,
            true => Kind::Rated,
            false => Kind::Practice,
        }
    }

    fn name(self) -> Message {
        match self {
            Kind::Practice => message!("kind-practice"),
            Kind::Coached => message!("kind-coached"),
            Kind::Rated => message!("kind-rated"),
        }
    }
}

fn clock_name(ClockTerms { minutes, increment }: ClockTerms) -> Message {
    message!("clock-terms", minutes = u32::from(minutes), increment = u32::from(increment))
}

pub(super) fn summary(terms: &Terms, coach: bool) -> Message {
    let side = terms.own_side().map_or(message!("new-watch"), |side| side.phrase());
    let parts = [
        (!terms.is_between_friends()).then_some(side),
        (terms.opening == Opening::RandomBalanced).then(|| message!("new-random")),
        Some(terms.clock.map_or(message!("clock-none"), clock_name)),
    ];
    parts
        .into_iter()
        .flatten()
        .fold(Kind::of(terms, coach).name(), |first, second| message!("dotted", first, second))
}

pub(super) fn show_terms(ui: &mut Ui, scene: &mut Scene, terms: &mut Terms, coach: &mut bool) {
    kind(ui, scene, terms, coach);
    sides(ui, terms);
    clock(ui, &mut terms.clock);
    let random =
        if scene.app.settings().own_starts { message!("new-own-start") } else { message!("new-random") };
    labelled_row(ui, message!("new-from"), |ui| {
        choices(
            ui,
            &mut terms.opening,
            [(message!("new-usual"), Opening::Standard), (random, Opening::RandomBalanced)],
        );
        if ui.button(message!("set-up")).clicked() {
            scene.send(Action::CloseDialog);
            scene.send(SetUpRequest(terms.seats.clone()));
        }
    });
    if scene.app.shared().ratings().games() == 0 && !terms.is_between_friends() {
        experience(ui, scene, terms);
    }
}

fn kind(ui: &mut Ui, scene: &Scene, terms: &mut Terms, coach: &mut bool) {
    let (old, can_be_rated) = (Kind::of(terms, *coach), stake_between(&terms.seats).is_some());
    let (mut kind, all) =
        (old, [Kind::Practice, Kind::Coached].into_iter().chain(can_be_rated.then_some(Kind::Rated)));
    labelled_row(ui, message!("new-kind"), |ui| choices(ui, &mut kind, all.map(|kind| (kind.name(), kind))));
    if kind != old {
        (terms.rated, *coach) = (kind == Kind::Rated, kind == Kind::Coached);
    }
    let about = match kind {
        Kind::Practice => message!("kind-practice-tip"),
        Kind::Coached => message!("setting-coach-help"),
        Kind::Rated => message!("kind-rated-tip")
            .then(Some(message!("new-scale", rating = scene.app.shared().ratings().shown()))),
    };
    caption(ui, about);
}

fn sides(ui: &mut Ui, terms: &mut Terms) {
    if terms.is_between_friends() {
        return labelled_row(ui, message!("new-names"), |ui| {
            for (name, side) in terms.names.iter_mut().zip(Color::BOTH) {
                let hint = message!("new-name", side);
                let edit = egui::TextEdit::singleline(name).hint_text(hint.clone()).char_limit(LONGEST_NAME);
                let field = ui.add(edit.desired_width(150.0).margin(field_margin(ui)));
                field.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, &hint));
            }
        });
    }
    let (mut own, opponent) = (terms.own_side(), terms.opponent().clone());
    let sides = [
        (message!("new-black"), Some(Color::Black)),
        (Color::White.phrase(), Some(Color::White)),
        (message!("new-watch"), None),
    ];
    labelled_row(ui, message!("new-side"), |ui| choices(ui, &mut own, sides));
    if own != terms.own_side() {
        terms.seats = ByColor::from_fn(|side| if own == Some(side) { Seat::Human } else { opponent.clone() });
    }
}

fn clock(ui: &mut Ui, clock: &mut Option<ClockTerms>) {
    let id = ui.make_persistent_id("own clock");
    let mut is_own = clock
        .is_some_and(|clock| !CLOCKS.contains(&clock) || ui.data(|data| data.get_temp(id)) == Some(true));
    labelled_row(ui, message!("new-clock"), |ui| {
        let presets = CLOCKS.map(|clock| (clock_name(clock), Some(clock)));
        for (name, preset) in [(message!("clock-none"), None)].into_iter().chain(presets) {
            if chip(ui, name, *clock == preset && !is_own).clicked() {
                (*clock, is_own) = (preset, false);
            }
        }
        if chip(ui, message!("clock-own"), is_own).clicked() {
            is_own = true;
            clock.get_or_insert(ClockTerms { minutes: 10, increment: 5 });
        }
    });
    ui.data_mut(|data| data.insert_temp(id, is_own));
    if let Some(ClockTerms { minutes, increment }) = clock.as_mut().filter(|_| is_own) {
        ui.spacing_mut().slider_width = 110.0;
        let units = [
            message!("clock-minutes", count = u32::from(*minutes)),
            message!("clock-increment", count = u32::from(*increment)),
        ];
        let sliders =
            [egui::Slider::new(minutes, 1..=90).logarithmic(true), egui::Slider::new(increment, 0..=60)];
        sliders.into_iter().zip(units).for_each(|(slider, unit)| drop(ui.add(slider.text(unit))));
    }
}

fn experience(ui: &mut Ui, scene: &mut Scene, terms: &mut Terms) {
    let mut experience = scene.app.settings().experience;
    let all = [
        (message!("experience-new"), Experience::New),
        (message!("experience-casual"), Experience::Casual),
        (message!("experience-club"), Experience::Club),
    ];
    labelled_row(ui, message!("new-experience"), |ui| choices(ui, &mut experience, all));
    if experience != scene.app.settings().experience {
        *terms = terms.with_opponent(Seat::Computer(experience.first_opponent()));
        scene.send(Command::Configure(Settings { experience, ..scene.app.settings() }));
    }
}
