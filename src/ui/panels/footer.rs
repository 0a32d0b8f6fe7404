//! Playback: the transport buttons, the timeline and the speed. In Play and Edit, their commands.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::tools;
use crate::{
    puzzle::Step,
    solver::Position,
    stage::{Action, Mode, Target, Transport, words},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::{Font, Icon},
        widgets::Look,
    },
};

const BUTTON: f32 = 48.0;
/// Marks on the timeline that are closer than this merge into one.
const MARK_PITCH: f32 = 5.0;

pub fn draw(ui: &mut Ui, panel: Rect) {
    let mut strip = panel.shrink2(vec2(16.0, 0.0));
    if ui.interactive {
        match ui.stage.mode() {
            Mode::Watch => {}
            Mode::Play => return tools::play_commands(ui, panel.shrink(16.0)),
            Mode::Edit => return tools::edit_commands(ui, panel.shrink(16.0)),
        }
        strip = transport(ui, strip);
        strip = speed(ui, strip);
    }
    strip = counter(ui, strip);
    timeline(ui, strip.shrink2(vec2(24.0, 0.0)));
}

/// These each take their end of a strip, and give the rest.
fn transport(ui: &mut Ui, strip: Rect) -> Rect {
    let (palette, is_playing) = (ui.palette, ui.stage.watch().playback().playing);
    let centre = |place: f32| strip.left_center() + vec2(BUTTON * (place + 0.5), 0.0);
    let buttons = [
        (0.0, "Start", Icon::Start, Transport::Seek(Target::Position(Position::FIRST))),
        (1.0, "Previous win", Icon::PreviousWin, Transport::PreviousWin),
        (2.0, "One state back", Icon::Chevron(Step::West), Transport::StateBack),
        (4.4, "One state on", Icon::Chevron(Step::East), Transport::StateForward),
        (5.4, "Next win", Icon::NextWin, Transport::NextWin),
        (6.4, "Finish", Icon::Finish, Transport::Seek(Target::End)),
    ];
    for (place, name, icon, transport) in buttons {
        ui.icon_button(name, centre(place), BUTTON, icon, Action::from(transport), Look::Flat);
    }
    let (name, icon) = if is_playing { ("Pause", Icon::Pause) } else { ("Play the search", Icon::Play) };
    ui.button_base(
        Hotspot::button(name, Rect::from_center_size(centre(3.2), Vec2::splat(66.0)), Transport::Toggle)
            .known_as("toggle"),
        Look::Flat,
    );
    ui.disc(centre(3.2), 28.0, palette.text);
    ui.icon(centre(3.2), 40.0, icon, palette.panel);
    strip.with_min_x(strip.left() + BUTTON * 7.4)
}

fn speed(ui: &mut Ui, strip: Rect) -> Rect {
    const WIDTH: f32 = 250.0;
    let room = strip.with_min_x(strip.right() - WIDTH);
    ui.icon_button(
        "Slower",
        room.left_center() + vec2(BUTTON / 2.0, 0.0),
        BUTTON,
        Icon::Minus,
        Action::from(Transport::Slower),
        Look::Flat,
    );
    ui.icon_button(
        "Faster",
        room.right_center() - vec2(BUTTON / 2.0, 0.0),
        BUTTON,
        Icon::Plus,
        Action::from(Transport::Faster),
        Look::Flat,
    );
    let (label, style) =
        (ui.stage.watch().playback().speed.label(), ui.quiet_style(Font::Regular, 22.0).within(WIDTH - BUTTON * 2.0));
    ui.fitted(room.center(), Align2::CENTER_CENTER, &label, style);
    strip.with_max_x(room.left() - 16.0)
}

fn counter(ui: &mut Ui, strip: Rect) -> Rect {
    let (lane, total, style) = (ui.lane, ui.figures.total_states(), ui.text_style(Font::Regular, 22.0).tabular());
    let text = |position: usize| match total {
        Some(total) => format!("{} / {}", words::grouped(position), words::counted(total, "state")),
        None => words::counted(position, "state"),
    };
    let widest = ui.measure(&text(lane.length().max(2)), style).x;
    ui.text(strip.right_center(), Align2::RIGHT_CENTER, &text(lane.cursor.position.get()), style);
    strip.with_max_x(strip.right() - widest)
}

fn timeline(ui: &mut Ui, strip: Rect) {
    let palette = ui.palette;
    let (length, now) = (ui.lane.length(), ui.lane.cursor.position);
    let track = Rect::from_center_size(strip.center() + vec2(0.0, 8.0), vec2(strip.width(), 8.0));
    let x_of = |position: Position| {
        track.left() + track.width() * ((position.get() - 1) as f32 / (length - 1).max(1) as f32).min(1.0)
    };
    let head = if ui.lane.is_done() { track.right() } else { x_of(now) };

    // What is not recorded yet is only a thin line.
    ui.fill(track.shrink2(vec2(0.0, 3.0)), 1.0, palette.chosen);
    let recorded = ui.lane.recorded().map_or(track.right(), x_of);
    ui.fill(track.with_max_x(recorded), 4.0, palette.chosen);
    ui.fill(track.with_max_x(head), 4.0, palette.waiting);
    let mut last_mark = f32::MIN;
    for win in ui.figures.win_positions() {
        let (x, is_found) = (x_of(win), win <= now);
        if x - last_mark >= MARK_PITCH {
            last_mark = x;
            // Those ahead are shorter as well as fainter.
            let (height, colour) =
                if is_found { (16.0, palette.win) } else { (9.0, palette.win.mix(palette.panel, 0.5)) };
            ui.fill(Align2::CENTER_BOTTOM.anchor_size(pos2(x, track.top() - 9.0), vec2(3.0, height)), 1.0, colour);
        }
    }
    ui.disc(pos2(head, track.center().y), 11.0, palette.text);

    ui.offer(Hotspot::area(
        Role::Slider(format!("State {}", words::grouped(now.get()))),
        "Timeline",
        strip.expand2(vec2(16.0, 0.0)),
        Transport::Toggle,
        move |gesture| {
            let part = f64::from((gesture.at.x - track.left()) / track.width());
            let target = if part >= 1.0 {
                Target::End
            } else {
                Target::Position(Position::new((part * (length - 1) as f64).round() as usize + 1))
            };
            matches!(gesture.motion, Motion::Press | Motion::Drag).then_some(Action::from(Transport::Seek(target)))
        },
    ));
}
