//! The Play page. It shows no engine numbers.

use egui::{Rect, Ui, UiBuilder};

use super::clock::has_clock;
use super::commands::PlayCommand;
use super::game_over_card::show_game_over;
use super::new_game::NewGame;
use super::player_cards::{CARD_HEIGHT, show_player_card};
use super::state::{Play, resigning_side, step_target};
use super::status::{Detail, Status};
use crate::app::{Command, Go, Input, Page};
use crate::board::Color;
use crate::features::common::card::{Card, Tone};
use crate::features::common::file_actions::file_offers;
use crate::features::common::move_list::MoveList;
use crate::features::links::Study;
use crate::settings::Settings;
use crate::tutor::{FIRST_STEPS, Programme};
use crate::ui::icons::Icon;
use crate::ui::offers::{Offer, Offers};
use crate::ui::registry::Draw;
use crate::ui::scene::{Action, Scene};
use crate::ui::toolbar::{Tool, show_toolbar};
use crate::words::{Phrase, message};

/// Kept for the message whatever it says, so that the list below does not jump.
const MESSAGE_HEIGHT: f32 = 108.0;

#[derive(Default)]
pub(super) struct PlayView {
    moves: MoveList,
}

/// The side whose card is below the board.
fn near_side(scene: &Scene) -> Color {
    scene.open().sole_human().unwrap_or(Color::Black)
}

pub(super) fn header(ui: &mut Ui, scene: &mut Scene) {
    show_player_card(ui, scene, !near_side(scene));
}

/// Whether the message needs all the room below an upright board.
fn fills_the_page(scene: &Scene) -> bool {
    scene.is_upright
        && (scene.board.result.is_some()
            || scene.app.feature::<Play>().coach_offer(scene.app.shared()).is_some())
}

pub(super) fn footer(scene: &Scene) -> Option<Draw> {
    (!fills_the_page(scene)).then_some(toolbar)
}

impl PlayView {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (play, shared) = (scene.app.feature::<Play>(), scene.app.shared());
        let (status, mut room) = (play.status(shared), ui.available_rect_before_wrap());
        let offers = offers(scene, &status);
        let (is_upright, is_filled) = (scene.is_upright, fills_the_page(scene));
        let mut own_card = |area: Rect| {
            show_player_card(
                &mut ui.new_child(UiBuilder::new().id_salt("own").max_rect(area)),
                scene,
                near_side(scene),
            )
        };
        if !is_upright {
            own_card(room.with_min_y(room.bottom() - CARD_HEIGHT));
            room.max.y -= CARD_HEIGHT + 8.0;
        } else if !is_filled && room.height() > CARD_HEIGHT + if offers.main.is_some() { 130.0 } else { 64.0 }
        {
            own_card(room.with_max_y(room.top() + CARD_HEIGHT));
            room.min.y += CARD_HEIGHT + 2.0;
        }
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("message").max_rect(room));
        if let Some(game_over) = play.game_over(shared).filter(|_| play.coach_offer(shared).is_none()) {
            return show_game_over(
                ui,
                scene,
                game_over,
                status.detail.and_then(|detail| detail.how_it_ended()),
            );
        }
        let is_coach =
            matches!(status.detail, Some(Detail::Blunder(_) | Detail::Praised(..) | Detail::CoachWatches));
        let tone = if is_coach { Tone::Coach } else { Tone::Plain(None) };
        // The board tells of a pass already.
        let detail = status
            .detail
            .filter(|detail| scene.board.pass.is_none() || detail.banner(scene.open()).is_none());
        // There may be no room for the user's own card, which has their colour.
        let newcomer =
            scene.board.own_side.filter(|_| is_upright && matches!(detail, Some(Detail::Welcome(_))));
        let title = newcomer.map_or(status.headline.phrase(), |side| message!("status-your-move-as", side));
        let card = Card::new(
            newcomer.map_or(tone, |side| Tone::Plain(Some(side))),
            title,
            [detail.map(|detail| detail.phrase())],
        );
        offers.show_below(ui, scene, |ui, scene| {
            card.show_silently(ui, scene);
        });
        ui.add_space((room.top() + MESSAGE_HEIGHT - ui.cursor().top()).max(0.0));
        if ui.available_height() >= 2.0 * CARD_HEIGHT {
            self.moves.show(ui, scene, None);
        }
    }
}

/// The buttons that fit the moment.
fn offers(scene: &Scene, status: &Status) -> Offers {
    let (shared, open) = (scene.app.shared(), scene.open());
    let (play, game) = (scene.app.feature::<Play>(), &open.game);
    let main = match status.detail {
        Some(Detail::Blunder(_)) => {
            let take_back = Offer::new(message!("coach-take-back"), Input::Go(Go::Undo));
            return Offers::new(
                Some(take_back),
                [Some(Offer::new(message!("coach-play-on"), PlayCommand::KeepMove))],
            );
        }
        _ if game.stated_result().is_some() && game.cursor() == open.main => {
            Offer::new(message!("review-the-game"), Command::Show(Page::REVIEW))
        }
        _ if play.is_paused(open) && open.is_at_stake() && game.cursor() != open.main => {
            Offer::new(message!("back-to-the-game"), Input::Go(Go::End))
        }
        _ if play.is_paused(open) => Offer::new(message!("play-from-here"), Input::PlayFromHere),
        Some(Detail::Welcome(_)) if shared.progress.is_read && !shared.knows_rules() => {
            Offer::new(message!("learn-to-play"), Study(Programme::Lesson(FIRST_STEPS)))
        }
        _ => return Offers::default(),
    };
    Offers::new(Some(main), [])
}

fn toolbar(ui: &mut Ui, scene: &mut Scene) {
    let (settings, step) = (scene.app.settings(), |icon, name, go| {
        Tool::new(icon, name, Input::Go(go), step_target(scene.open(), go).is_some())
    });
    let dots = Command::Configure(Settings { valid_moves: !settings.valid_moves, ..settings });
    let tools = vec![
        step(Icon::Undo, message!("undo-tip"), Go::Undo).labelled(message!("undo")),
        step(Icon::Redo, message!("redo-tip"), Go::Redo).labelled(message!("redo")),
        Tool::new(Icon::Bulb, message!("hint-tip"), Input::Hint, scene.board.result.is_none())
            .labelled(message!("hint")),
        Tool {
            is_on: Some(settings.valid_moves),
            ..Tool::new(Icon::Dots, message!("dots-tip"), dots, true).labelled(message!("dots"))
        },
        Tool::new(Icon::Swap, message!("swap-tip"), Input::Swap, true).labelled(message!("swap")),
        Tool::new(Icon::Plus, message!("new-game"), Action::open::<NewGame>(), true)
            .labelled(message!("new-game-button")),
    ];
    show_toolbar(ui, scene, tools, Some(menu));
}

fn menu(ui: &mut Ui, scene: &mut Scene) {
    let (open, mut settings) = (scene.open(), scene.app.settings());
    let can_pause = scene.board.result.is_none()
        && (resigning_side(open).is_none() || (has_clock(open) && !open.is_at_stake()));
    if ui.checkbox(&mut settings.coach, message!("setting-coach")).changed() {
        scene.send(Command::Configure(settings));
    }
    if can_pause {
        scene.on(ui.button(message!("pause")), PlayCommand::Pause);
    }
    Offer::new(message!("resign"), PlayCommand::Resign)
        .enabled(resigning_side(open).is_some())
        .show_in_menu(ui, scene);
    ui.separator();
    file_offers(ui, scene);
}
