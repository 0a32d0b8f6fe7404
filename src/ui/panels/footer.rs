//! Playback: the transport buttons, the timeline and the speed. In Play and Edit, their commands.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::tools;
use crate::{
    puzzle::Step,
    stage::{Action, Mode, Target, Timeline, Transport, Unit, View, words},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::{Font, Icon},
        layout::{REST, Share::Fixed, columns, square_in},
        style::{line, size, space, text},
        widgets::Look,
    },
};

const SPEED_WIDTH: f32 = 150.0;
/// A win's mark on the timeline, once it is found. Marks that are closer than the pitch merge into one.
const MARK: Vec2 = vec2(line::THICK, space::LARGE);
const MARK_PITCH: f32 = MARK.x + line::THIN;

pub fn draw(ui: &mut Ui, panel: Rect) {
    let (mut strip, shown) = (panel.shrink2(vec2(space::LARGE, 0.0)), ui.stage.timeline());
    if ui.interactive {
        match ui.stage.mode() {
            _ if ui.stage.has_timeline() => {}
            Mode::Play | Mode::Watch => return tools::play_commands(ui, panel.shrink(space::LARGE)),
            Mode::Edit => return tools::edit_commands(ui, panel.shrink(space::LARGE)),
        }
        let [buttons, rest] = columns(strip, [Fixed(size::CONTROL * 6.0 + size::LARGE_CONTROL), REST], 0.0);
        let [rest, speeds] = columns(rest, [REST, Fixed(SPEED_WIDTH + size::CONTROL * 2.0)], space::LARGE);
        transport(ui, buttons, &shown);
        speed(ui, speeds, &shown);
        strip = close_replay(ui, rest);
    }
    strip = counter(ui, strip, &shown);
    timeline(ui, strip.shrink2(vec2(space::WIDE, 0.0)), &shown);
}

/// At the left end of a strip, while a replay stands in for something else. Gives the rest of the strip.
pub fn close_replay(ui: &mut Ui, strip: Rect) -> Rect {
    if ui.stage.watch().focus().replay().is_none() || ui.stage.view_on_show() == View::Route {
        return strip;
    }
    let [button, rest] = columns(strip, [Fixed(ui.target(size::CONTROL)), REST], space::SMALL);
    ui.icon_button(Hotspot::button("Close the replay", button, Action::Dismiss), Icon::Close, Look::Raised);
    rest
}

pub fn transport(ui: &mut Ui, strip: Rect, shown: &Timeline) {
    let (unit, mark) = (shown.unit.name(), if shown.unit == Unit::Step { "move" } else { "win" });
    let [start, previous, back, middle, on, next, finish] =
        columns(strip, [REST, REST, REST, Fixed(size::LARGE_CONTROL), REST, REST, REST], 0.0);
    let buttons = [
        (start, "Start", Icon::Start, Transport::Seek(Target::Start)),
        (previous, &format!("Previous {mark}"), Icon::PreviousWin, Transport::PreviousWin),
        (back, &format!("One {unit} back"), Icon::Chevron(Step::West), Transport::StateBack),
        (on, &format!("One {unit} on"), Icon::Chevron(Step::East), Transport::StateForward),
        (next, &format!("Next {mark}"), Icon::NextWin, Transport::NextWin),
        (finish, "Finish", Icon::Finish, Transport::Seek(Target::End)),
    ];
    for (place, name, icon, transport) in buttons {
        ui.icon_button(Hotspot::button(name, place, transport), icon, Look::Flat);
    }
    toggle(ui, middle, shown);
}

pub fn toggle(ui: &mut Ui, toggle: Rect, shown: &Timeline) {
    let palette = ui.palette;
    let (name, icon) = match shown.unit {
        _ if shown.is_playing => ("Pause", Icon::Pause),
        Unit::State => ("Play the search", Icon::Play),
        Unit::Step => ("Play the route", Icon::Play),
        Unit::Pattern => ("Play the count", Icon::Play),
    };
    ui.button_base(Hotspot::button(name, square_in(toggle), Transport::Toggle).known_as("toggle"), Look::Flat);
    ui.disc(toggle.center(), size::ROW / 2.0, palette.text);
    ui.icon(toggle.center(), size::SMALL_CONTROL, icon, palette.panel);
}

pub fn speed(ui: &mut Ui, strip: Rect, shown: &Timeline) {
    let side = Fixed(ui.target(size::CONTROL));
    let [slower, label, faster] = columns(strip, [side, REST, side], 0.0);
    ui.icon_button(Hotspot::button("Slower", slower, Transport::Slower), Icon::Minus, Look::Flat);
    ui.icon_button(Hotspot::button("Faster", faster, Transport::Faster), Icon::Plus, Look::Flat);
    let style = ui.quiet_style(Font::Regular, text::BODY);
    ui.label(label, Align2::CENTER_CENTER, &shown.speed, style);
}

/// Takes its end of a strip, and gives the rest.
fn counter(ui: &mut Ui, strip: Rect, shown: &Timeline) -> Rect {
    let style = ui.text_style(Font::Regular, text::BODY).tabular();
    let [now, longest] = [shown.now, shown.length.max(2)].map(|at| shown.in_words(at));
    ui.text(strip.right_center(), Align2::RIGHT_CENTER, &now, style);
    strip.with_max_x(strip.right() - ui.measure(&longest, style).x)
}

pub fn timeline(ui: &mut Ui, strip: Rect, shown: &Timeline) {
    let palette = ui.palette;
    // It makes room for the marks above it, unless a button beside it would then look out of line.
    let drop = if ui.is_compact() && ui.interactive { 0.0 } else { space::SMALL };
    let (now, target_at) = (shown.now, shown.targets());
    let track = Rect::from_center_size(strip.center() + vec2(0.0, drop), vec2(strip.width(), size::TRACK));
    let x_of = |place: usize| track.left() + track.width() * shown.part(place);
    let head = if shown.is_done { track.right() } else { x_of(now) };

    // What is not recorded yet is only a thin line.
    ui.fill(Rect::from_center_size(track.center(), vec2(track.width(), line::THIN)), 0.0, palette.chosen);
    let recorded = shown.recorded.map_or(track.right(), x_of);
    ui.fill(track.with_max_x(recorded), size::TRACK, palette.chosen);
    ui.fill(track.with_max_x(head), size::TRACK, palette.waiting);
    let mut last_mark = f32::MIN;
    let found = if shown.unit == Unit::Step { palette.text } else { palette.win };
    for &win in &shown.marks {
        let (x, is_found) = (x_of(win), win <= now);
        if x - last_mark >= MARK_PITCH {
            last_mark = x;
            // Those ahead are shorter as well as fainter.
            let (height, colour) =
                if is_found { (MARK.y, found) } else { (MARK.y / 2.0, found.mix(palette.panel, 0.5)) };
            ui.fill(
                Align2::CENTER_BOTTOM.anchor_size(pos2(x, track.top() - space::SMALL), vec2(MARK.x, height)),
                MARK.x,
                colour,
            );
        }
    }
    ui.disc(pos2(head, track.center().y), space::MEDIUM, palette.text);

    ui.offer(Hotspot::area(
        Role::Slider(format!("{} {}", words::capitalised(shown.unit.name()), words::grouped(now))),
        "Timeline",
        strip.expand2(vec2(space::LARGE, if ui.is_compact() { 0.0 } else { -space::SMALL })),
        Transport::Toggle,
        move |gesture| {
            let target = target_at((gesture.at.x - track.left()) / track.width());
            matches!(gesture.motion, Motion::Press | Motion::Drag).then_some(Action::from(Transport::Seek(target)))
        },
    ));
}
