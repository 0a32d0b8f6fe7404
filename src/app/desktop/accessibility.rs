//! Gives the main window's controls and text to Bevy's accessibility tree, once a screen reader asks for it.

use accesskit::{Live, Node, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashMap,
    prelude::*,
    window::RequestRedraw,
};

use crate::{
    app::{CurrentStage, Phase, WindowCanvas, WindowInput, WindowRole},
    ui::{self, ControlId, OutlineItem, Role, input::InputEvent},
};

/// The accessibility nodes of the main window.
#[derive(Resource)]
struct Tree {
    /// The parent of all the other nodes, which holds them in reading order.
    root: Entity,
    /// The entity for each control or piece of text, and the description that it was last given.
    nodes: HashMap<ControlId, (Entity, OutlineItem)>,
}

pub fn plugin(app: &mut App) {
    let root = app.world_mut().spawn(AccessibilityNode(Node::new(accesskit::Role::Group))).id();
    app.insert_resource(Tree { root, nodes: HashMap::new() })
        .init_resource::<AccessibilityRequested>()
        .init_resource::<InputFocus>()
        .add_message::<ActionRequest>()
        .add_systems(
            Update,
            (handle_requests.in_set(Phase::Input), update_tree.in_set(Phase::Follow)).run_if(is_requested),
        )
        .add_systems(Last, ask_for_a_frame.run_if(on_message::<ActionRequest>));
}

fn is_requested(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

/// Asks for another frame, because Bevy collects a screen reader's requests after this frame's input has been read.
fn ask_for_a_frame(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}

/// Turns a screen reader's requests to click or focus a control into input for the main window.
fn handle_requests(
    mut requests: MessageReader<ActionRequest>,
    tree: Res<Tree>,
    mut windows: Query<(Entity, &WindowRole, &mut WindowInput)>,
    mut current: ResMut<CurrentStage>,
) {
    let Some((window, _, mut input)) = windows.iter_mut().find(|(_, role, _)| **role == WindowRole::Main) else {
        return;
    };
    for request in requests.read() {
        let target = tree.nodes.iter().find(|(_, (entity, _))| entity.to_bits() == request.target_node.0);
        let event = match (request.action, target) {
            (accesskit::Action::Click, Some((&id, _))) => InputEvent::Activate(id),
            (accesskit::Action::Focus, Some((&id, _))) => InputEvent::Focus(id),
            _ => continue,
        };
        if let Some(action) = input.handle(event, current.stage()) {
            current.send_from(window, action);
        }
    }
}

/// Adds, changes and removes accessibility nodes, so that they match the main window's latest picture.
fn update_tree(
    current: Res<CurrentStage>,
    windows: Query<(&WindowRole, &WindowCanvas, &WindowInput)>,
    mut tree: ResMut<Tree>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let Some((_, canvas, input)) = windows.iter().find(|(role, ..)| **role == WindowRole::Main) else {
        return;
    };
    let (mut before, mut order, mut focused) = (std::mem::take(&mut tree.nodes), Vec::new(), tree.root);
    for item in ui::outline(current.stage(), canvas, input) {
        let entity = match before.remove(&item.id) {
            Some((entity, previous)) if previous == item => entity,
            Some((entity, _)) => commands.entity(entity).insert(node(&item)).id(),
            None => commands.spawn(node(&item)).id(),
        };
        focused = if item.has_focus { entity } else { focused };
        order.push(entity);
        tree.nodes.insert(item.id, (entity, item));
    }
    before.into_values().for_each(|(entity, _)| commands.entity(entity).despawn());
    commands.entity(tree.root).replace_children(&order);
    if focus.get() != Some(focused) {
        focus.set(focused, FocusCause::Navigated);
    }
}

fn node(item: &OutlineItem) -> AccessibilityNode {
    let (role, value) = match &item.role {
        Role::Button | Role::Toggle(_) => (accesskit::Role::Button, None),
        Role::TextField(text) => (accesskit::Role::TextInput, Some(text)),
        Role::Slider(value) => (accesskit::Role::Slider, Some(value)),
        Role::ScrollBar => (accesskit::Role::ScrollBar, None),
        Role::Picture => (accesskit::Role::Canvas, None),
        Role::Text | Role::Backdrop => (accesskit::Role::Label, Some(&item.name)),
    };
    let mut node = Node::new(role);
    let [x0, y0, x1, y1] = [item.rect.min.x, item.rect.min.y, item.rect.max.x, item.rect.max.y].map(f64::from);
    node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
    if let Some(value) = value {
        node.set_value(value.as_str());
    }
    if let Role::Toggle(is_on) = item.role {
        node.set_toggled(if is_on { Toggled::True } else { Toggled::False });
    }
    if item.is_announced {
        node.set_live(Live::Polite);
    }
    if item.role != Role::Text {
        node.set_label(item.name.as_str());
        node.add_action(accesskit::Action::Focus);
        if item.is_enabled { node.add_action(accesskit::Action::Click) } else { node.set_disabled() }
    }
    AccessibilityNode(node)
}
