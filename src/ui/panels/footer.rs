//! The footer: the playback buttons, the timeline and the speed, or else the commands of Play and Edit.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{chapters, tools};
use crate::{
    puzzle::Step,
    stage::{Action, Mode, StoryAction, Target, Timeline, Transport, words},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, columns, square_in},
        panel::Panel,
        style::{line, size, space, text},
        widgets::Look,
    },
};

const SPEED_WIDTH: f32 = 150.0;
const GUIDED_WIDTH: f32 = 120.0;
/// The size of a timeline tick that playback has passed. A tick marks where a win is found or a letter is placed.
const TICK: Vec2 = vec2(line::THICK, space::LARGE);
/// The minimum distance between two ticks on the timeline, in layout units. Closer ticks are drawn as one.
const TICK_PITCH: f32 = TICK.x + line::THIN;

/// The panel that shows the playback buttons, the timeline and the speed, or else the buttons of Play mode or Edit
/// mode.
pub static PANEL: Panel = Panel::card("footer", draw);

fn draw(ui: &mut Ui, panel: Rect) {
    let (mut strip, shown) = (panel.shrink2(vec2(space::LARGE, 0.0)), ui.stage.timeline());
    if ui.interactive {
        match ui.stage.mode() {
            _ if ui.stage.has_timeline() => {}
            Mode::Play | Mode::Watch => return tools::play_commands(ui, panel.shrink(space::LARGE)),
            Mode::Edit => return tools::edit_commands(ui, panel.shrink(space::LARGE)),
        }
        let count = if ui.stage.moment().is_some() { 2.0 } else { 6.0 };
        let [buttons, rest] = columns(strip, [Fixed(size::CONTROL * count + size::LARGE_CONTROL), REST], 0.0);
        let [rest, speeds] = columns(rest, [REST, Fixed(SPEED_WIDTH + size::CONTROL * 2.0)], space::LARGE);
        transport(ui, buttons, &shown, ui.stage.moment().is_none());
        speed(ui, speeds, &shown);
        strip = close_replay(ui, rest);
        if ui.stage.has_story() && ui.stage.moment().is_none() {
            let button = Align2::RIGHT_CENTER.align_size_within_rect(vec2(GUIDED_WIDTH, size::CONTROL), strip);
            guided_button(ui, button);
            strip.max.x = button.left() - space::LARGE;
        }
    }
    if ui.stage.moment().is_none() {
        strip = counter(ui, strip, &shown);
    }
    timeline(ui, strip.shrink2(vec2(space::WIDE, 0.0)), &shown, space::SMALL, space::SMALL);
}

/// Draws a "Close the replay" button at the left of `strip` if the replay of a route has temporarily replaced the
/// search on screen. Returns the rest of the strip.
pub fn close_replay(ui: &mut Ui, strip: Rect) -> Rect {
    if ui.stage.watch().replay().is_none() || !ui.stage.view_on_show().shows_search() {
        return strip;
    }
    let [button, rest] = columns(strip, [Fixed(ui.target(size::CONTROL)), REST], space::SMALL);
    ui.icon_button(Hotspot::button("Close the replay", button, Action::Dismiss), Icon::Close, Look::Raised);
    rest
}

/// Draws the playback buttons: play or pause between a step back and a step on. With `has_jumps`, the buttons that jump
/// to the ends and to the wins follow them. The first three stay where they are either way.
pub fn transport(ui: &mut Ui, strip: Rect, shown: &Timeline, has_jumps: bool) {
    let (unit, mark) = (shown.unit.name, if shown.unit.marks_wins { "win" } else { "move" });
    let jump = if has_jumps { REST } else { Fixed(0.0) };
    let [back, middle, on, start, previous, next, finish] =
        columns(strip, [REST, Fixed(size::LARGE_CONTROL), REST, jump, jump, jump, jump], 0.0);
    let buttons = [
        (back, &*format!("One {unit} back"), Icon::Chevron(Step::West), Transport::StateBack),
        (on, &format!("One {unit} on"), Icon::Chevron(Step::East), Transport::StateForward),
        (start, "Start", Icon::Start, Transport::Seek(Target::Start)),
        (previous, &format!("Previous {mark}"), Icon::PreviousWin, Transport::PreviousWin),
        (next, &format!("Next {mark}"), Icon::NextWin, Transport::NextWin),
        (finish, "Finish", Icon::Finish, Transport::Seek(Target::End)),
    ];
    for (place, name, icon, transport) in buttons.into_iter().filter(|(place, ..)| place.is_positive()) {
        ui.icon_button(Hotspot::button(name, place, transport), icon, Look::Flat);
    }
    toggle(ui, middle, shown);
}

/// Draws the button that takes up the story, or that leaves it if it is being told.
pub fn guided_button(ui: &mut Ui, rect: Rect) {
    ui.text_button(Hotspot::button("Guided", rect, StoryAction::TogglePace), Look::Option(ui.stage.moment().is_some()));
}

/// Draws the round button that plays or pauses.
pub fn toggle(ui: &mut Ui, toggle: Rect, shown: &Timeline) {
    let palette = ui.palette;
    let (name, icon) = if shown.is_playing {
        ("Pause".to_owned(), Icon::Pause)
    } else if ui.stage.moment().is_some() && ui.stage.host().reduces_motion() && !shown.is_done {
        ("Next caption".to_owned(), Icon::Finish)
    } else {
        (format!("Play the {}", if ui.stage.moment().is_some() { "story" } else { shown.unit.whole }), Icon::Play)
    };
    ui.button_base(Hotspot::button(&name, square_in(toggle), Transport::Toggle).with_id("toggle"), Look::Flat);
    ui.disc(toggle.center(), size::ROW / 2.0, palette.text);
    ui.icon(toggle.center(), size::SMALL_CONTROL, icon, palette.panel);
}

/// Draws the playback speed between its Slower and Faster buttons.
pub fn speed(ui: &mut Ui, strip: Rect, shown: &Timeline) {
    let side = Fixed(ui.target(size::CONTROL));
    let [slower, label, faster] = columns(strip, [side, REST, side], 0.0);
    ui.icon_button(Hotspot::button("Slower", slower, Transport::Slower), Icon::Minus, Look::Flat);
    ui.icon_button(Hotspot::button("Faster", faster, Transport::Faster), Icon::Plus, Look::Flat);
    if ui.stage.moment().is_some() {
        let size = vec2(GUIDED_WIDTH.min(label.width()), ui.target(size::CONTROL));
        return guided_button(ui, Rect::from_center_size(label.center(), size));
    }
    let style = ui.quiet_style(Font::Regular, text::BODY);
    ui.label(label, Align2::CENTER_CENTER, &shown.speed, style);
}

/// Draws the text that says how far playback has got at the right of `strip`, and returns the rest of the strip.
fn counter(ui: &mut Ui, strip: Rect, shown: &Timeline) -> Rect {
    let style = ui.text_style(Font::Regular, text::BODY).tabular();
    let [now, longest] = [shown.now, shown.length.max(2)].map(|at| shown.in_words(at));
    ui.text(strip.right_center(), Align2::RIGHT_CENTER, &now, style);
    strip.with_max_x(strip.right() - ui.measure(&longest, style).x)
}

/// Draws the playback timeline. Its bar is offset `drop` below the middle of `strip` to leave space for tick marks, and
/// its clickable area is `strip` less a margin of `inset` at the top and the bottom.
pub fn timeline(ui: &mut Ui, strip: Rect, shown: &Timeline, drop: f32, inset: f32) {
    if let Some(moment) = ui.stage.moment().filter(|_| ui.stage.beat().is_none()) {
        return chapters::draw(ui, strip, moment);
    }
    let palette = ui.palette;
    let (now, target_at) = (shown.now, shown.targets());
    let track = Rect::from_center_size(strip.center() + vec2(0.0, drop), vec2(strip.width(), size::TRACK));
    let x_of = |place: usize| track.left() + track.width() * shown.part(place);
    let head = if shown.is_done { track.right() } else { x_of(now) };

    // What is not recorded yet is only a thin line.
    ui.fill(Rect::from_center_size(track.center(), vec2(track.width(), line::THIN)), 0.0, palette.chosen);
    let recorded = shown.recorded.map_or(track.right(), x_of);
    ui.fill(track.with_max_x(recorded), size::TRACK, palette.chosen);
    ui.fill(track.with_max_x(head), size::TRACK, palette.waiting);
    let found = if shown.unit.marks_wins { palette.win } else { palette.text };
    let mut marks = &shown.marks[..];
    while let [win, later @ ..] = marks {
        let x = x_of(*win);
        // Ticks that lie ahead are shorter as well as fainter.
        let (height, colour) =
            if *win <= now { (TICK.y, found) } else { (TICK.y / 2.0, found.mix(palette.panel, 0.5)) };
        let tick = Align2::CENTER_BOTTOM.anchor_size(pos2(x, track.top() - space::SMALL), vec2(TICK.x, height));
        ui.fill(tick, TICK.x, colour);
        // There may be thousands of marks, so those with no room for a tick are skipped together.
        marks = &later[later.partition_point(|&next| x_of(next) - x < TICK_PITCH)..];
    }
    ui.disc(pos2(head, track.center().y), space::MEDIUM, palette.text);

    ui.offer(Hotspot::area(
        Role::Slider(format!("{} {}", words::capitalised(shown.unit.name), words::grouped(now))),
        "Timeline",
        strip.expand2(vec2(space::LARGE, -inset)),
        Transport::Toggle,
        move |gesture| {
            let target = target_at((gesture.at.x - track.left()) / track.width());
            matches!(gesture.motion, Motion::Press | Motion::Drag).then_some(Action::from(Transport::Seek(target)))
        },
    ));
}
