//! Tests of how the app copes with real keyboards, trackpads, graphics cards and file dialogs, which are simulated.

use std::{ops::Range, sync::Arc};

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
    app::{
        Painter,
        desktop::{LongestSide, first_that_works},
    },
    stage::{CameraKind, DocumentAction, Edit, LevelCard, Origin, Stage},
    ui::{
        canvas::{Batch, Brush, Colour, GridCell, Picture, Quad},
        input::InputEvent,
    },
};
use winit::keyboard::ModifiersState;

use crate::support::{FINISH, cell, driver::Driver, headless::Headless, read_beats, staged};

/// Presses the physical key `place` with the modifiers `held`, on a keyboard layout where that types `text`.
fn type_text<'a>(app: &'a mut Headless, held: ModifiersState, place: KeyCode, text: &str) -> &'a mut Headless {
    app.hold(held).key_goes(Pressed, place, Key::Character(text.into()))
}

/// Returns an app that is presenting a talk of two steps, and is on the first.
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
            type_text(&mut app, held, place, text).stage().watch().focus().selected().is_some(),
            counts,
            "{place:?} {text}"
        );
    }
    for (held, text) in [(alt, "#"), (ModifiersState::SHIFT, "№")] {
        let mut app = Headless::new(staged("sample", []));
        assert!(
            type_text(app.keys("e Right Right"), held, KeyCode::Digit3, text).stage().document().is_edited(),
            "{text}"
        );
    }
}

#[test]
fn a_clicker_blanks_and_a_number_jumps_on_any_layout() {
    for text in ["ю", ":"] {
        assert!(
            type_text(&mut talking(), ModifiersState::empty(), KeyCode::Period, text).labels().is_empty(),
            "{text}"
        );
    }
    type_text(&mut talking(), ModifiersState::empty(), KeyCode::Digit2, "é").keys("Enter").shows("caption", "Two");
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
fn a_trackpads_small_scrolls_add_up_to_a_page_and_its_pinch_zooms() {
    let sample = staged("sample", []).document().level().as_ref().clone();
    let cards = (0..30).map(|number| LevelCard::new(Origin::File(format!("{number}.txt").into()), Ok(sample.clone())));
    let mut app = Headless::new(staged("sample", [DocumentAction::SetFolder(cards.collect()).into()]));
    let middle = app.hotspot("The maze").center();
    app.point(middle).send(InputEvent::Pinch(1.5)).send(InputEvent::Pinch(1.5));
    assert!((app.stage().display().camera(CameraKind::Maze).zoom - 2.25).abs() < 0.01);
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
fn a_gpu_reset_keeps_the_edits_and_says_so_until_it_happens_too_often() {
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

/// The colours that successive cells take in the one-pixel-thick test grids.
const STRIP_COLOURS: [[u8; 4]; 3] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]];
const STRIP_BACKGROUND: [u8; 4] = [0, 0, 0, 255];
const CELLS_PER_STRIP: u32 = 100;
/// Every cell size at which a cell's edge can fall inside a pixel, in 256ths of a pixel. Larger sizes are whole pixels.
const PITCHES: Range<u32> = 256..10 * 256;

/// Returns a picture with a grid for each cell size in [`PITCHES`], one pixel thick, that runs along `axis` (0 for x, 1
/// for y). The shader is given each size with a floating-point error of `error` units in the last place.
fn strips(axis: usize, error: i32) -> Picture {
    let oriented = |along: f32, across: f32| if axis == 0 { [along, across] } else { [across, along] };
    let quads = PITCHES.zip(0_u16..).map(|(pitch, strip)| {
        let (corner, length) = (oriented(0.0, strip.into()), (pitch * CELLS_PER_STRIP / 256) as f32);
        let bounds = emath::Rect::from_min_size(corner.into(), oriented(length, 1.0).into());
        let [x, y] = oriented(f32::from_bits((pitch as f32 / 256.0).to_bits().wrapping_add_signed(error)), 1.0);
        Quad {
            bounds: [bounds.center().x, bounds.center().y, bounds.width() / 2.0, bounds.height() / 2.0],
            form: [x, y, 0.0, 0.0],
            colour: [0.0, 0.0, 0.0, 1.0],
            origin: corner.map(|pixel| pixel as i32),
            extra: [0, 1, 0, 0],
        }
    });
    let cells = STRIP_COLOURS.iter().cycle().map(|&colour| GridCell::filled(Colour(colour)));
    Picture {
        size: oriented((PITCHES.end * CELLS_PER_STRIP / 256) as f32, PITCHES.len() as f32).map(|side| side as u32),
        quads: quads.collect(),
        batches: vec![Batch { brush: Brush::Grid, clip: emath::Rect::EVERYTHING, quads: 0..PITCHES.len() as u32 }],
        cells: cells.take(CELLS_PER_STRIP as usize).collect(),
        ..Picture::default()
    }
}

/// Vulkan lets a quotient be out by two and a half units in its last place. Mesa's software driver does better, so
/// this test puts that error into the divisor.
#[test]
#[ignore = "needs a Vulkan driver: run tests/run"]
fn the_shader_finds_each_pixels_cell_even_if_its_division_is_inexact() {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = bevy::tasks::block_on(instance.request_adapter(&default())).unwrap();
    let mut painter = Painter::on(&adapter).unwrap();
    assert_eq!(painter.check_shader(), Ok(()));
    for (axis, error) in [(0, 0), (0, -3), (0, 3), (1, 0), (1, -3), (1, 3)] {
        let mut picture = strips(axis, error);
        painter.prepare(&mut picture, std::iter::empty());
        let shot = painter.capture(&picture).unwrap();
        let pixels = shot.rgba.as_chunks::<4>().0;
        for (pitch, strip) in PITCHES.zip(0..) {
            for pixel in 0..pitch * CELLS_PER_STRIP / 256 {
                let (x, y) = if axis == 0 { (pixel, strip) } else { (strip, pixel) };
                let (drawn, centre) = (pixels[(y * shot.size[0] + x) as usize], pixel * 256 + 128);
                // Too long a pitch also moves the cell's box off a pixel whose centre is exactly on its edge. That
                // pixel may then be empty, but must not have the colour of the cell before.
                let may_be_empty = error > 0 && centre % pitch == 0;
                assert!(
                    drawn == STRIP_COLOURS[(centre / pitch % 3) as usize]
                        || (may_be_empty && drawn == STRIP_BACKGROUND),
                    "pixel {pixel} is {drawn:?} at a pitch of {pitch}/256, on axis {axis}, with an error of {error}"
                );
            }
        }
    }
}

/// The real window's file dialogs, with stand-ins for the desktop portal and for zenity.
#[cfg(target_os = "linux")]
mod file_dialogs {
    use std::{
        collections::HashMap,
        fs,
        io::{BufRead, BufReader},
        os::unix::fs::PermissionsExt,
        path::PathBuf,
        process::{Child, Command, Stdio},
    };

    use zbus::{
        message::Header,
        zvariant::{OwnedObjectPath, OwnedValue, Value},
    };

    use crate::support::{SAMPLE, eventually, image::HAY, screen::Screen};

    /// A D-Bus daemon with no services, at the address that a [`Screen`] gives the app. Dropping it stops it.
    struct Bus {
        daemon: Child,
        address: String,
    }

    impl Bus {
        fn new(screen: &Screen) -> Self {
            let command = screen.command(&[]);
            let (_, address) = command.get_envs().find(|(name, _)| *name == "DBUS_SESSION_BUS_ADDRESS").unwrap();
            let (address, config) = (address.unwrap().display().to_string(), screen.folder.path().join("bus.conf"));
            let policy = r#"<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>"#;
            let text = format!(r#"<listen>{address}</listen><policy context="default">{policy}</policy>"#);
            fs::write(&config, format!("<busconfig>{text}</busconfig>")).unwrap();
            let mut daemon = Command::new("dbus-daemon");
            daemon.arg("--print-address").arg(format!("--config-file={}", config.display()));
            let mut daemon = daemon.stdout(Stdio::piped()).spawn().expect("dbus-daemon is installed");
            // The daemon prints its address once it is listening.
            BufReader::new(daemon.stdout.take().unwrap()).lines().next().unwrap().unwrap();
            Self { daemon, address }
        }
    }

    impl Drop for Bus {
        fn drop(&mut self) {
            let _ = self.daemon.kill();
            let _ = self.daemon.wait();
        }
    }

    /// A portal whose first dialog is cancelled at once, and whose later dialogs choose `file`.
    struct Portal {
        file: PathBuf,
        has_cancelled: bool,
    }

    #[zbus::interface(name = "org.freedesktop.portal.FileChooser")]
    impl Portal {
        #[zbus(property, name = "version")]
        fn version(&self) -> u32 {
            3
        }

        async fn open_file(
            &mut self,
            #[zbus(connection)] bus: &zbus::Connection,
            #[zbus(header)] header: Header<'_>,
            _parent: &str,
            _title: &str,
            options: HashMap<String, OwnedValue>,
        ) -> OwnedObjectPath {
            let sender = header.sender().unwrap().trim_start_matches(':').replace('.', "_");
            let token: &str = options["handle_token"].downcast_ref().unwrap();
            let request = format!("/org/freedesktop/portal/desktop/request/{sender}/{token}");
            let status: u32 = if std::mem::replace(&mut self.has_cancelled, true) { 0 } else { 1 };
            let results = HashMap::from([("uris", Value::from(vec![format!("file://{}", self.file.display())]))]);
            bus.emit_signal(
                header.sender().cloned(),
                &*request,
                "org.freedesktop.portal.Request",
                "Response",
                &(status, results),
            )
            .await
            .unwrap();
            request.try_into().unwrap()
        }
    }

    /// Puts a shell script called zenity in the app's working folder, which is where its empty `PATH` points.
    fn install_zenity(screen: &Screen, script: &str) {
        let path = screen.folder.path().join("zenity");
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Presses Ctrl+O until a dialog has opened barn.txt. That never happens if the form for a typed path has opened,
    /// because a form takes every key.
    fn assert_a_dialog_opens_the_barn(screen: &mut Screen) {
        fs::write(screen.folder.path().join("barn.txt"), SAMPLE).unwrap();
        screen.start(&["sample", "--at", "1"]);
        let has_opened =
            eventually(|| screen.keys("ctrl+o").xprop("-name,barn.txt - Maze Tac Toe,WM_NAME").contains("barn"));
        assert!(has_opened, "{}", screen.output());
    }

    #[test]
    #[ignore = "needs Xvfb, xdotool, dbus-daemon and a Vulkan driver: run tests/run"]
    fn a_quick_cancel_in_the_portal_does_not_ask_for_a_typed_path() {
        let mut screen = Screen::new();
        let bus = Bus::new(&screen);
        let portal = Portal { file: screen.folder.path().join("barn.txt"), has_cancelled: false };
        let _service = zbus::blocking::connection::Builder::address(&*bus.address)
            .and_then(|builder| builder.serve_at("/org/freedesktop/portal/desktop", portal))
            .and_then(|builder| builder.name("org.freedesktop.portal.Desktop")?.build())
            .unwrap();
        assert_a_dialog_opens_the_barn(&mut screen);
    }

    #[test]
    #[ignore = "needs Xvfb, xdotool and a Vulkan driver: run tests/run"]
    fn a_quick_cancel_in_zenity_does_not_ask_for_a_typed_path() {
        let mut screen = Screen::new();
        install_zenity(
            &screen,
            "[ $1 = --version ] && exit 0\n[ -e cancelled ] && echo barn.txt && exit 0\n: >cancelled\nexit 1",
        );
        assert_a_dialog_opens_the_barn(&mut screen);
    }

    #[test]
    #[ignore = "needs Xvfb, xdotool, dbus-daemon and a Vulkan driver: run tests/run"]
    fn a_bus_with_no_portal_and_a_zenity_that_fails_slowly_ask_for_a_typed_path() {
        let mut screen = Screen::new();
        let _bus = Bus::new(&screen);
        install_zenity(&screen, "/bin/sleep 1\nexit 127");
        screen.start(&["sample", "--at", "1"]).until("the maze", |image| image.count(HAY) > 0);
        screen.keys("ctrl+o").until("a form, which dims the maze", |image| image.count(HAY) == 0);
    }
}

#[test]
fn the_input_methods_box_is_placed_in_the_systems_own_units() {
    let place_at = |scale_factor: u32| {
        let mut app = Headless::new(staged("sample", []));
        let window = app.window;
        let resolution = &mut app.app.world_mut().get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor_override(Some(1.0));
        resolution.set_scale_factor(scale_factor as f32);
        resolution.set_physical_resolution(1920 * scale_factor, 1080 * scale_factor);
        app.keys("e F2").app.world().get::<Window>(window).unwrap().ime_position
    };
    assert!(place_at(1).min_element() > 100.0);
    assert!(place_at(2).distance(place_at(1)) < 1.0);
}

#[test]
fn the_key_that_a_mac_calls_delete_erases() {
    for key in ["Delete", "Backspace"] {
        Headless::new(staged("sample", [])).keys("e Right Right").keys(key).says("header", "not saved");
    }
}

#[test]
fn an_adapter_that_fails_or_panics_is_passed_over() {
    let trial = |&name: &&'static str| {
        (name.to_owned(), move || match name {
            "fails" => Err("no device\n  today".to_owned()),
            "panics" => panic!("a broken driver"),
            _ => Ok(()),
        })
    };
    assert_eq!(first_that_works(&["fails", "panics", "works", "later"], trial), Ok(&"works"));
    let failure = first_that_works(&["fails", "panics"], trial).unwrap_err();
    assert!(failure.contains("\nfails: no device today\npanics: its driver has failed\n"), "{failure}");
}
