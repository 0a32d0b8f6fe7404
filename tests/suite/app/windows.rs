//! Several windows on one stage, in the app with no display.

use crate::support::{driver::Driver, headless::Headless, staged};

#[test]
fn two_windows_of_different_sizes_are_painted_from_one_stage() {
    let mut app = Headless::new(staged("sample", []));
    let (main, extra) = (app.window, app.open_window([1024, 768]));
    let finish = [main, extra].map(|window| app.turn_to(window).hotspot("Finish"));
    assert!(finish[1].bottom() < 768.0 && finish[0].top() > 768.0);

    // A click in one is placed by that one's layout, and shows in both.
    app.turn_to(extra).click("Finish").says("tooltip", "Finish  ·  End");
    for (window, size) in [(extra, [1024, 768]), (main, [1920, 1080])] {
        assert_eq!(app.turn_to(window).shows("gallery", "8 | of 8").canvas().picture.size, size);
    }
    assert_eq!(app.text("tooltip"), "", "the pointer is in the other window");

    assert!(!app.turn_to(extra).close_window().turn_to(main).keys("Home").shows("gallery", "0 | of 8").has_quit());
    assert!(app.close_window().has_quit());
}
