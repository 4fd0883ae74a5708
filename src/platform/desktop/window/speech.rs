//! Has announcements spoken by screen readers that know no live regions, such as Orca before version 45.
//!
//! While no control has the keyboard, what is announced becomes a label that takes the focus, which every reader speaks.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};

/// Roughly how long a reader takes over one letter.
const TIME_A_LETTER: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Speech {
    /// What each live region holds, and when a reader will have said it.
    regions: HashMap<NodeId, (String, Instant)>,
    text: String,
    /// Each text gets a label of its own, so that the focus moves.
    count: u64,
}

impl Speech {
    /// A key stops a reader, and the player then wants to hear only what it brings.
    pub fn interrupt(&mut self, now: Instant) {
        self.regions.values_mut().for_each(|(_, said_at)| *said_at = now);
    }

    pub fn add_to(&mut self, update: &mut TreeUpdate, now: Instant) {
        let Some(root) = update.tree.as_ref().map(|tree| tree.root) else { return };
        let (mut earlier, has_keyboard) = (std::mem::take(&mut self.regions), update.focus == root);
        let (mut unsaid, mut has_news) = (Vec::new(), false);
        for (id, node) in update.nodes.iter_mut().filter(|(_, node)| node.live() == Some(Live::Polite)) {
            let text = node.label().unwrap_or_default().to_owned();
            let known = earlier.remove(id).filter(|(known, _)| *known == text);
            has_news |= known.is_none() && !text.is_empty();
            let said_at =
                known.map_or(now + TIME_A_LETTER * text.chars().count() as u32, |(_, said_at)| said_at);
            // A change of focus cuts speech short, so what is still being said is said again with the news.
            unsaid.extend((said_at > now && !unsaid.contains(&text)).then(|| text.clone()));
            self.regions.insert(*id, (text, said_at));
            if has_keyboard {
                node.set_live(Live::Off);
            }
        }
        if has_news {
            (self.text, self.count) = (unsaid.join(" "), self.count + 1);
        } else if !has_keyboard {
            self.text.clear();
        }
        let Some((_, window)) = update.nodes.iter_mut().find(|(id, _)| *id == root) else { return };
        window.set_label("Reversi");
        if has_keyboard && !self.text.is_empty() {
            let (id, mut label) =
                (egui::Id::unique(("speech", self.count)).accesskit_id(), Node::new(Role::Label));
            label.set_value(self.text.as_str());
            window.push_child(id);
            update.nodes.push((id, label));
            update.focus = id;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::widgets::announce;

    #[test]
    fn each_announcement_takes_the_focus_once_and_one_that_was_cut_short_is_said_again() {
        let (egui, mut speech, start) = (egui::Context::default(), Speech::default(), Instant::now());
        egui.enable_accesskit();
        let mut frame = |text: &str, seconds: f32| {
            let mut output = egui.run_ui(egui::RawInput::default(), |ui| {
                announce(ui, "reason", ui.max_rect(), "It loses a corner.");
                announce(ui, "game", ui.max_rect(), text)
            });
            output.textures_delta.clear();
            let mut update = output.platform_output.accesskit_update.take().unwrap();
            speech.add_to(&mut update, start + Duration::from_secs_f32(seconds));
            let (id, node) = update.nodes.iter().find(|(id, _)| *id == update.focus).unwrap();
            (*id, node.value().unwrap().to_owned())
        };
        let said = [frame("f5.", 0.0), frame("f5.", 0.2), frame("d6.", 0.6), frame("c3.", 9.0)];
        let texts = said
            .each_ref()
            .map(|(_, text)| (text.contains("corner"), ["f5", "d6", "c3"].map(|it| text.contains(it))));
        assert_eq!(texts.map(|(has_reason, _)| has_reason), [true, true, true, false]);
        assert_eq!(texts.map(|(_, moves)| moves.map(u8::from)), [[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]);
        assert!(said[0].0 == said[1].0 && said[1].0 != said[2].0 && said[2].0 != said[3].0);
    }
}
