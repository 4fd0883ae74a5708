//! How results, changes of rating and the filter of imported games are put into words and bars.

use egui::{Align2, FontId, Painter, Rect, Stroke, StrokeKind};

use crate::board::Color;
use crate::game::GameResult;
use crate::library::{Catalogue, Filter, Record};
use crate::ui::theme::Theme;
use crate::words::{Grouped, Message, Phrase, message};

/// Paints Black's wins in black from the left, the draws in grey, and White's wins in white.
pub(crate) fn paint_results_bar(painter: &Painter, rect: Rect, record: Record, side: Color, theme: Theme) {
    let Record { wins, draws, losses, .. } = record;
    let (black, white) = if side == Color::Black { (wins, losses) } else { (losses, wins) };
    let (discs, mut left) = (theme.discs, rect.left());
    let grey = discs.black.lerp_to_gamma(discs.white, 0.5);
    for (count, fill, ink) in
        [(black, discs.black, discs.white), (draws, grey, discs.black), (white, discs.white, discs.black)]
    {
        let share = count as f32 / (wins + draws + losses).max(1) as f32;
        let part = Rect::from_x_y_ranges(left..=left + share * rect.width(), rect.y_range());
        painter.rect_filled(part, 0, fill);
        if part.width() >= 28.0 {
            let text = message!("percent", percent = (100.0 * share).round() as u32);
            painter.text(part.center(), Align2::CENTER_CENTER, text, FontId::proportional(10.5), ink);
        }
        left = part.right();
    }
    painter.rect_stroke(rect, 0, Stroke::new(1.0, theme.faint.gamma_multiply(0.6)), StrokeKind::Outside);
}

/// `who` names the player whose record it is.
pub(crate) fn describe_record(record: Record, who: Message) -> Message {
    let [all, wins, draws, losses] =
        [record.games, record.wins, record.draws, record.losses].map(|count| Grouped(count.into()));
    message!("record", games = message!("games-count", count = record.games, all), who, wins, draws, losses)
}

/// Writes Black's discs and White's, with the empty squares going to the winner.
pub(crate) fn score_text(result: Option<GameResult>) -> String {
    let Some(result) = result else { return String::new() };
    match (
        result.margin_for_black().filter(|margin| margin.abs() <= 64.0 && margin % 2.0 == 0.0),
        result.winner,
    ) {
        (Some(margin), _) => {
            let black = (32.0 + margin / 2.0) as u32;
            message!("games-score", black, white = 64 - black)
        }
        (None, Some(winner)) => winner.phrase(),
        (None, None) => message!("result-draw"),
    }
    .into()
}

/// Returns `None` for a filter that lets every game through.
pub(crate) fn describe_filter(filter: &Filter, catalogue: &Catalogue) -> Option<Message> {
    let text =
        |text: &str| (!text.is_empty()).then(|| message!("verbatim", text = crate::format::one_line(text)));
    let player = text(&filter.player).map(|player| {
        filter.colour.map_or(player.clone(), |side| message!("filter-player-as", player, side))
    });
    let collection = catalogue.collections.iter().find(|it| Some(it.id) == filter.collection);
    let years = filter.years.and_then(|years| text(&years.to_string()));
    let parts = [player, text(&filter.event), years, collection.and_then(|it| text(&it.name))];
    parts.into_iter().flatten().reduce(|first, second| message!("and", first, second))
}

pub(crate) fn rating_change(before: u32, after: u32) -> Message {
    let points = before.abs_diff(after);
    if after < before { message!("points-lost", points) } else { message!("points-gained", points) }
}
