//! Tests what a screen reader finds in Bevy's accessibility tree, and the actions that it can request.

use accesskit::{Action, Node, NodeId, Role, Toggled, TreeId};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    input_focus::InputFocus,
    prelude::Entity,
};

use crate::support::{driver::Driver, headless::Headless, staged};

fn find(app: &mut Headless, role: Role, name: &str) -> Option<(Entity, Node)> {
    let world = app.app.world_mut();
    let is_it = |node: &Node| node.role() == role && node.label().or(node.value()) == Some(name);
    let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
    nodes.iter(world).find(|(_, node)| is_it(node)).map(|(entity, node)| (entity, node.0.clone()))
}

/// Requests `action` on the accessibility node `target`, as a screen reader would, and runs one frame.
fn request_action(app: &mut Headless, action: Action, target: Entity) {
    let target_node = NodeId(target.to_bits());
    let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
    app.app.world_mut().write_message(ActionRequest(request));
    app.app.update();
}

#[test]
fn a_screen_reader_gets_the_controls_and_the_words_and_can_press_and_focus() {
    let mut app = Headless::new(staged("sample", []));
    assert!(find(&mut app, Role::Button, "Finish").is_none(), "no one has asked yet");
    app.app.world().resource::<AccessibilityRequested>().set(true);
    app.keys("Tab");
    let (watch, node) = find(&mut app, Role::Button, "Watch").unwrap();
    assert_eq!((node.toggled(), app.app.world().resource::<InputFocus>().get()), (Some(Toggled::True), Some(watch)));

    let (finish, node) = find(&mut app, Role::Button, "Finish").unwrap();
    assert_eq!(node.bounds().unwrap().x0 as f32, app.hotspot("Finish").left());
    request_action(&mut app, Action::Click, finish);
    assert_eq!(find(&mut app, Role::Slider, "Timeline").unwrap().1.value(), Some("State 353"));
    assert!(find(&mut app, Role::Label, "The search is over: 8 winning boards in 353 states.").is_some());
    request_action(&mut app, Action::Focus, finish);
    assert_eq!(app.app.world().resource::<InputFocus>().get(), Some(finish));

    assert!(find(app.keys("e"), Role::Button, "Undo").unwrap().1.is_disabled());
    assert_eq!(find(app.keys("F2"), Role::TextInput, "Name").unwrap().1.value(), Some("The sample"));
    assert!(find(&mut app, Role::Button, "Undo").is_none(), "the form covers it");
}
