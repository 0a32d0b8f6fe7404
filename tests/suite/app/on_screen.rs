//! Tests the real window on a virtual display, by sending it real keys and clicks and checking its pixels.

use std::{fs, path::PathBuf};

use maze_tac_toe::{file_system::Recovery, stage::BeatAction, talk};

use crate::support::{
    FINISH, SAMPLE,
    driver::Driver,
    eventually, finish,
    headless::Headless,
    image::{HAY, Image, LETTER_M, WIN, WIN_FILL, WRONG},
    kept_files, run_in,
    screen::{SIZE, SIZE_ARGS, Screen},
    staged,
};

/// Runs the `export` command with `args` at the window's size, and returns the path of the PNG that it wrote.
fn exported(screen: &Screen, args: &[&str]) -> PathBuf {
    let name = format!("{}.png", args.concat());
    assert_eq!(run_in(screen.folder.path(), &[&["export", "--force", "-o", &name], args, &SIZE_ARGS].concat()).err, "");
    screen.folder.path().join(name)
}

/// Returns a headless app of the same size as the real window, which tests ask where the controls and cells are.
fn reference_app() -> Headless {
    let mut app = Headless::new(staged("sample", [FINISH]));
    app.resize(SIZE);
    app
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver: run tests/run"]
fn the_search_is_paused_stepped_scrubbed_finished_and_replayed() {
    let (mut screen, reference) = (Screen::new(), reference_app());
    let (maze, gallery, timeline) =
        (reference.hotspot("The maze"), reference.hotspot("......OOM"), reference.hotspot("Timeline"));
    let [first, fourth, middle, end] = ["1", "4", "177", "end"].map(|at| exported(&screen, &["sample", "--at", at]));

    let has_timeline = |image: &Image| !image.points(WIN, timeline).is_empty();
    screen.start(&["sample", "--pace", "steady"]).until("the search's first win, unprompted", has_timeline);
    screen
        .keys("space Home")
        .until_it_shows(&first)
        .until("Bessie on the start", |image| image.has_bessie_at(reference.cell(5, 2), maze));
    assert_eq!(screen.image().count(WIN_FILL), 0);
    screen.keys("Right Right Right Left").click(reference.hotspot("One state on").center()).until_it_shows(&fourth);
    assert!(screen.image().has_bessie_at(reference.cell(2, 2), maze));

    screen
        .drag(timeline.lerp_inside([0.1, 0.5]), timeline.center())
        .until("the middle of the search", |image| image.count(WIN_FILL) > 0);
    screen.keys("Left Right").until_it_shows(&middle);
    let halfway = screen.image().count(WIN_FILL);
    screen.click(reference.hotspot("Finish").center()).until_it_shows(&end);
    assert!(screen.image().count(WIN_FILL) > halfway && !screen.image().points(WIN_FILL, gallery).is_empty());

    screen
        .click(gallery.center())
        .until("Bessie at the end of the route", |image| image.has_bessie_at(reference.cell(6, 6), maze));
    screen.keys("Escape").until_it_shows(&end).keys("ctrl+q");
    assert_eq!((screen.exit_status(), &*screen.output()), (Some(0), ""));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver: run tests/run"]
fn a_first_start_is_introduced_and_then_told_the_story() {
    let mut screen = Screen::new();
    let [start, stepped] = [["--pace", "guided", "--at", "start"], ["--pace", "steady", "--at", "2"]]
        .map(|place| exported(&screen, &[&["sample", "--algorithm", "bfs"][..], &place].concat()));
    screen.start(&[]).until("the introduction's win", |image| image.count(WIN_FILL) > 0);
    screen.keys("Return Return").until("the story's start", |image| image.count(WIN_FILL) == 0);
    screen.until("the story's first win, unprompted", |image| image.count(WIN_FILL) > 0);
    assert!(fs::read_to_string(screen.folder.path().join("maze-tac-toe/settings.ron")).unwrap().contains("true"));
    screen.keys("space r Home").until_it_shows(&start).keys("Right").until_it_shows(&stepped);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver: run tests/run"]
fn the_talk_is_given_both_ways_with_every_clicker() {
    let (mut screen, beats) = (Screen::new(), talk::built_in().finish().beats);
    assert_eq!(run_in(screen.folder.path(), &[&["present", "--export", "deck"][..], &SIZE_ARGS].concat()).err, "");
    let deck: Vec<_> =
        (1..=beats.len()).map(|beat| screen.folder.path().join(format!("deck/beat-{beat:02}.png"))).collect();
    let moves = |beat: usize| {
        matches!(&beats[beat].action, BeatAction::PlayFrom(_))
            || matches!(&beats[beat].action, BeatAction::Walk { states, .. } if states.len() > 1)
    };

    screen.start(&["present", "--windowed"]).until_it_shows(&deck[0]);
    for (next, back) in [("Next", "Prior"), ("Right", "Left"), ("Down", "Up"), ("Return", "BackSpace")] {
        for (beat, picture) in deck.iter().enumerate().skip(1) {
            screen.keys(&vec![next; 1 + usize::from(moves(beat))].join(" ")).until_it_shows(picture);
        }
        for picture in deck.iter().rev().skip(1) {
            screen.keys(back).until_it_shows(picture);
        }
    }
    screen.keys("b").until("black", |image| image.count([0; 3]) == image.pixels.len());
    screen.keys("period F5 Escape").until_it_shows(&deck[0]).xdotool("click 1").until_it_shows(&deck[1]);
    screen.keys("1 0 Return").until_it_shows(&deck[9]);
    let notes = screen.output();
    assert!(
        notes.contains("Beat 14 of 27: The answer is 8.")
            && notes.contains("Next: Bessie walks")
            && notes.contains("Time: 0:0"),
        "{notes}"
    );

    for beat in [4, 8, 14, 18] {
        screen.start(&["present", "--windowed", "--beat", &beat.to_string()]).until_it_shows(&deck[beat - 1]);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver: run tests/run"]
fn the_talk_is_given_in_two_windows_and_outlives_its_monitor() {
    let mut screen = Screen::new();
    assert_eq!(run_in(screen.folder.path(), &[&["present", "--export", "deck"][..], &SIZE_ARGS].concat()).err, "");
    let deck = screen.folder.path().join("deck");
    let beat = |number: usize| deck.join(format!("beat-{number:02}.png"));
    // There is no window manager, so these xdotool commands raise a window to make it the visible one.
    const RAISE_AUDIENCE: &str =
        "search --sync --onlyvisible --name ^Maze.Tac.Toe windowraise %1 windowfocus --sync %1";
    const RAISE_PRESENTER: &str = "search --sync --onlyvisible --name ^Presenter windowraise %1 windowfocus --sync %1";
    // Only the presenter's window shows the answer, which is drawn in the green that stands for a win.
    let has_answer = |image: &Image| image.count(WIN) > 20;

    screen
        .start(&["present", "--windowed", "--presenter"])
        .xdotool(RAISE_PRESENTER)
        .until("the presenter's view", has_answer);
    screen.keys("Next").xdotool(RAISE_AUDIENCE).until_it_shows(&beat(2));
    screen.keys("5 Return").until_it_shows(&beat(5));
    screen.xdotool(RAISE_PRESENTER).keys("9 Return").xdotool(RAISE_AUDIENCE).until_it_shows(&beat(9));
    screen.keys("s").until("the presenter's view, in the room's window", has_answer).keys("s").until_it_shows(&beat(9));

    screen.xrandr("--fb 1024x768 --output screen --off").keys("Next");
    assert!(eventually(|| screen.output().contains("Beat 10 of")), "{}", screen.output());
    screen.xrandr("--output screen --auto").xdotool(RAISE_AUDIENCE).until_it_shows(&beat(10));
    screen
        .xdotool(RAISE_PRESENTER)
        .until("the presenter's view", has_answer)
        .keys("n")
        .xdotool(RAISE_AUDIENCE)
        .keys("Prior")
        .until_it_shows(&beat(9));
    screen.keys("ctrl+q");
    assert_eq!(screen.exit_status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver: run tests/run"]
fn edits_outlive_a_killed_process() {
    let mut screen = Screen::new();
    let edits = screen.folder.path().join("maze-tac-toe/edits");
    screen.start(&["sample"]).keys("e").click(reference_app().cell(4, 4));
    assert!(eventually(|| edits.is_dir() && !kept_files(&edits).is_empty()));
    assert!(Recovery::open(edits.clone()).1.is_empty(), "they are the running window's own");
    screen.kill();
    Headless::keeping_edits_in(&edits, staged("no-win", []))
        .comes_to_say("overlay", "never saved")
        .keys("Enter")
        .shows("gallery", "10");
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver: run tests/run"]
fn a_maze_is_copied_pasted_saved_and_reloaded_while_the_window_sleeps() {
    let mut screen = Screen::new();
    let saved = screen.folder.path().join("barn.txt");
    // No file dialog service is running, so saving asks for a typed path, in a form that dims the maze behind it.
    let is_maze_dimmed = |image: &Image| image.count(HAY) == 0;
    screen
        .start(&["sample", "--at", "1"])
        .keys("ctrl+c ctrl+n")
        .until("a new level", |image| image.points(LETTER_M, reference_app().hotspot("The maze")).is_empty());
    screen
        .keys("ctrl+v")
        .until("the pasted maze", |image| !image.points(LETTER_M, reference_app().hotspot("The maze")).is_empty());
    screen.keys("ctrl+s").until("a form", is_maze_dimmed).xdotool("type barn.txt").keys("Return");
    assert!(eventually(|| fs::read_to_string(&saved).is_ok_and(|text| text == SAMPLE)));

    let at_end = exported(&screen, &["barn.txt", "--at", "end"]);
    screen.keys("w Left End Escape").until_it_shows(&at_end);
    fs::write(&saved, SAMPLE.replace("O22", "022")).unwrap();
    screen.until("the error", |image| image.count(WRONG) > 0);
    fs::write(&saved, SAMPLE).unwrap();
    screen.until("the error to go", |image| image.count(WRONG) == 0);
    screen.keys("Escape").until_it_shows(&at_end).keys("F12");
    let shot = screen.folder.path().join("maze-tac-toe-1.png");
    assert!(eventually(|| shot.exists()));
    // A notice says where the screenshot is, and stays until it is dismissed.
    let picture = Image::from_png(&shot);
    screen.until("the notice", |image| !image.matches(&picture)).keys("Escape").until_it_shows(&shot);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver: run tests/run"]
fn a_tiny_window_does_not_crash() {
    let mut screen = Screen::new();
    let first = exported(&screen, &["sample", "--at", "1"]);
    screen.start(&["--at", "1"]);
    for size in ["1 1", "30 700", "1024 768"] {
        screen.xdotool(&format!("search --name Maze.Tac.Toe windowsize --sync %1 {size}")).keys("v v");
    }
    screen.until_it_shows(&first);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver: run tests/run"]
fn what_is_missing_is_named_and_the_terminal_gets_the_answer() {
    let screen = Screen::new();
    let folder = screen.folder.path().to_str().unwrap();
    fs::write(screen.folder.path().join("libxkbcommon-x11.so.0"), "").unwrap();
    let lacks = [
        ("LD_LIBRARY_PATH", folder, "apt install libxkbcommon-x11-0"),
        ("WGPU_BACKEND", "dx12", "mesa-vulkan-drivers"),
        ("DISPLAY", "no display", "cannot connect"),
    ];
    for (variable, value, advice) in lacks {
        let failed = finish(screen.command(&[]).env(variable, value), b"");
        assert!(
            failed.status == 1 && failed.err.contains(advice) && !failed.err.contains("panic"),
            "{variable}: {}",
            failed.err
        );
        assert!(failed.out.ends_with("O O M\n\n8\n") || failed.out.ends_with("M O M\n\n8\n"), "{}", failed.out);
    }
    let failed = finish(&mut screen.command(&["present", "--monitor", "2"]), b"");
    assert!(failed.status == 1 && failed.err.contains("no monitor 2"), "{}", failed.err);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver: run tests/run"]
fn the_window_has_bessie_as_its_icon() {
    const MUZZLE_AND_HORN: [u32; 2] = [0xFFFF_B3C1, 0xFFF5_D08A];
    let mut screen = Screen::new();
    screen.start(&["sample"]);
    let said = screen.xprop("-name,The sample - Maze Tac Toe,-notype,32c, $0+,_NET_WM_ICON");
    let numbers: Vec<u32> = said.split([' ', ',']).filter_map(|word| word.trim().parse().ok()).collect();
    assert!(numbers.starts_with(&[128, 128]), "{said}");
    assert!(MUZZLE_AND_HORN.iter().all(|colour| numbers.contains(colour)));
}

#[test]
#[ignore = "needs Xvfb and a Vulkan driver: run tests/run"]
fn a_frame_report_ends_in_edit_where_nothing_is_recorded() {
    let mut screen = Screen::new();
    assert_eq!(screen.start(&["stampede", "--mode", "edit", "--frame-report", "5"]).exit_status(), Some(0));
}
