//! What real keyboards, trackpads and graphics cards do, as made-up events.

use std::{fs, sync::Arc};

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        keyboard::Key,
    },
    prelude::*,
    render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
    window::{RequestRedraw, WindowOccluded},
};
use maze_tac_toe::{
    app::desktop::LongestSide,
    stage::{DocumentAction, Edit, LevelCard, Origin, Stage, View},
    ui::input::InputEvent,
};
use winit::keyboard::ModifiersState;

use crate::support::{FINISH, cell, driver::Driver, headless::Headless, project, read_beats, staged};

fn types<'a>(app: &'a mut Headless, held: ModifiersState, place: KeyCode, text: &str) -> &'a mut Headless {
    app.hold(held).key_goes(Pressed, place, Key::Character(text.into()))
}

fn talking() -> Headless {
    Headless::new(Stage::giving(Arc::new(read_beats(r#"(caption: "One"), (caption: "Two")"#).unwrap()), 0))
}

#[test]
fn a_bracket_counts_however_a_layout_types_it() {
    let (none, alt) = (ModifiersState::empty(), ModifiersState::ALT);
    for (held, place, text, counts) in [
        (alt, KeyCode::Digit6, "]", true),
        (alt | ModifiersState::CONTROL, KeyCode::Digit9, "]", true),
        (none, KeyCode::BracketRight, "ъ", true),
        (none, KeyCode::BracketRight, "$", true),
        (alt, KeyCode::BracketRight, "]", false),
    ] {
        let mut app = Headless::new(staged("sample", [FINISH]));
        assert_eq!(
            types(&mut app, held, place, text).stage().watch().focus().selected().is_some(),
            counts,
            "{place:?} {text}"
        );
    }
    for (held, text) in [(alt, "#"), (ModifiersState::SHIFT, "№")] {
        let mut app = Headless::new(staged("sample", []));
        assert!(types(app.keys("e Right Right"), held, KeyCode::Digit3, text).stage().document().is_edited(), "{text}");
    }
}

#[test]
fn a_clicker_blanks_and_a_number_jumps_on_any_layout() {
    for text in ["ю", ":"] {
        assert!(types(&mut talking(), ModifiersState::empty(), KeyCode::Period, text).labels().is_empty(), "{text}");
    }
    types(&mut talking(), ModifiersState::empty(), KeyCode::Digit2, "é").keys("Enter").shows("caption", "Two");
}

#[test]
fn the_right_alt_does_not_stick() {
    let mut app = talking();
    app.hold(ModifiersState::ALT).key_goes(Pressed, KeyCode::AltRight, Key::Alt);
    app.key_goes(Pressed, KeyCode::PageDown, Key::PageDown).shows("caption", "One");
    app.hold(ModifiersState::empty()).key_goes(Released, KeyCode::AltRight, Key::Meta);
    app.key_goes(Pressed, KeyCode::PageDown, Key::PageDown).shows("caption", "Two");
}

#[test]
fn a_trackpads_crumbs_turn_a_page_and_its_pinch_zooms() {
    let sample = staged("sample", []).document().level().as_ref().clone();
    let cards = (0..30).map(|number| LevelCard::new(Origin::File(format!("{number}.txt").into()), Ok(sample.clone())));
    let mut app = Headless::new(staged("sample", [DocumentAction::SetFolder(cards.collect()).into()]));
    let middle = app.hotspot("The maze").center();
    app.point(middle).send(InputEvent::Pinch(1.5)).send(InputEvent::Pinch(1.5));
    assert!((app.stage().view().camera(View::Maze).zoom - 2.25).abs() < 0.01);
    app.keys("l Home").says("overlay", "Page 1");
    (0..7)
        .fold(&mut app, |app, _| app.wheel(middle, -0.125))
        .says("overlay", "Page 1")
        .wheel(middle, -0.125)
        .says("overlay", "Page 2");
}

#[test]
fn the_input_method_is_on_in_a_field_and_what_it_composes_is_typed() {
    let mut app = Headless::new(staged("sample", []));
    let (window, is_on) = (app.window, |app: &Headless| app.app.world().get::<Window>(app.window).unwrap().ime_enabled);
    assert!(!is_on(&app) && is_on(app.keys("e F2 End")));
    app.write(Ime::Preedit { window, value: "ushi".into(), cursor: None }).shows("overlay", "The sampleushi");
    app.write(Ime::Commit { window, value: "é".into() }).keys("Enter").shows("header", "The sampleé");
    assert!(!is_on(&app));
}

#[test]
fn a_hidden_window_asks_for_no_frames() {
    let mut app = Headless::new(staged("sample", []));
    let window = app.window;
    let mut asks = |occluded| {
        app.write(WindowOccluded { window, occluded });
        app.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        app.app.update();
        !app.app.world().resource::<Messages<RequestRedraw>>().is_empty()
    };
    assert_eq!([false, true, false].map(&mut asks), [true, false, true]);
}

#[test]
fn a_window_is_held_to_the_largest_texture() {
    let mut app = Headless::new(staged("sample", []));
    app.app.insert_resource(LongestSide(16384));
    assert_eq!(app.resize([17000, 300]).canvas().picture.size, [16384, 300]);
}

#[test]
fn a_gpu_reset_keeps_the_edits_and_says_so_until_it_is_hopeless() {
    let mut app = Headless::new(staged("sample", [Edit::Press(cell(4, 4)).into()]));
    let lose = |app: &mut Headless| {
        let (world, description) = (app.app.world_mut(), String::new());
        let error = RenderError { ty: ErrorType::DeviceLost, description, source: None };
        matches!(
            world.resource::<RenderErrorHandler>().0(&error, world, &mut World::new()),
            RenderErrorPolicy::Recover(_)
        )
    };
    assert!(lose(&mut app));
    assert!(!app.comes_to_say("notice", "The graphics card was reset").shows("gallery", "10").has_quit());
    assert_eq!(([(); 3].map(|()| lose(&mut app)), app.has_quit()), ([true, true, false], true));
}

/// Vulkan lets a quotient be out by two and a half units in its last place.
#[test]
fn an_inexact_division_never_finds_the_wrong_cell() {
    let shader = fs::read_to_string(project("assets/shaders/canvas.wgsl")).unwrap();
    assert!(shader.contains("floor((point + NUDGE) / in.form.xy)"));
    let nudge: f32 = shader.split("NUDGE: f32 = ").nth(1).unwrap().split(';').next().unwrap().parse().unwrap();
    let is_exact = |nudge: f32| {
        (256..10 * 256_u32).all(|pitch| {
            (0..pitch * 100 / 256).all(|pixel| {
                let quotient = (pixel as f32 + 0.5 + nudge) / (pitch as f32 / 256.0);
                [-3, 3].iter().all(|&off| {
                    f32::from_bits(quotient.to_bits().wrapping_add_signed(off)) as u32 == (pixel * 256 + 128) / pitch
                })
            })
        })
    };
    assert!(is_exact(nudge) && !is_exact(0.0));
}
