//! Describes what is on the screen, so that the page can mirror it as elements that a screen reader understands.

use std::collections::HashMap;

use egui::accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeUpdate};
use serde::Serialize;

/// `assets/web/mirror.js` has the same fields.
#[derive(Serialize)]
pub(super) struct Control {
    id: String,
    /// An ARIA role, or nothing for plain text.
    role: &'static str,
    text: String,
    /// Left, top, width and height, in CSS pixels.
    area: [i32; 4],
    chosen: Option<bool>,
    disabled: bool,
    focused: bool,
}

/// Lists the nodes that say something, in reading order. `zoom` is the size of a point in CSS pixels.
pub(super) fn controls(tree: &TreeUpdate, zoom: f32) -> Vec<Control> {
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let (mut found, mut to_visit) = (Vec::new(), Vec::from_iter(tree.tree.as_ref().map(|tree| tree.root)));
    while let Some(id) = to_visit.pop() {
        let Some(node) = nodes.get(&id).filter(|node| !node.is_hidden()) else { continue };
        to_visit.extend(node.children().iter().rev());
        let labels = node.labelled_by().iter().filter_map(|label| nodes.get(label)?.value());
        let text =
            Vec::from_iter(labels.chain(node.label()).chain(node.value()).filter(|text| !text.is_empty()))
                .join(": ");
        // A live region has to be there before it has something to say.
        if (text.is_empty() && role_of(node) != "status") || node.role() == Role::TextRun {
            continue;
        }
        let bounds = node.bounds().unwrap_or_default();
        found.push(Control {
            id: id.0.to_string(),
            role: role_of(node),
            text,
            area: [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
                .map(|points| (points * f64::from(zoom)).round() as i32),
            chosen: node.toggled().map(|toggled| toggled == Toggled::True),
            disabled: node.is_disabled(),
            focused: tree.focus == id,
        });
    }
    found
}

fn role_of(node: &Node) -> &'static str {
    match node.role() {
        _ if node.live().is_some_and(|live| live != Live::Off) => "status",
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        Role::Label => "",
        _ if node.supports_action(Action::Click) => "button",
        _ => "",
    }
}
