//! The timeline of a story, which has a named stretch for each chapter.

use emath::{Align2, Rect, pos2, vec2};

use crate::{
    stage::{Moment, StoryAction, Transport},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::Font,
        style::{line, size, space, text},
    },
};

/// The length that a story is taken to have while the rest of it waits for the search to be recorded, in seconds.
const LIKELY_SECONDS: f32 = 80.0;
/// The gap between two chapters' stretches of the track, in layout units.
const CHAPTER_GAP: f32 = 6.0;
/// How far the track lies below the middle of its strip, which leaves room for the names, in layout units.
const DROP: f32 = 14.0;

/// Draws the timeline of the story that `moment` is of, in `strip`.
pub fn draw(ui: &mut Ui, strip: Rect, moment: Moment) {
    let (story, palette, current) = (moment.story, ui.palette, moment.beat().chapter);
    let length = if story.is_whole { story.seconds() } else { LIKELY_SECONDS.max(story.seconds() * 1.1) };
    let track = Rect::from_center_size(strip.center() + vec2(0.0, DROP), vec2(strip.width(), size::TRACK));
    let x_of = |seconds: f32| track.left() + track.width() * seconds / length;
    let head = x_of(moment.seconds);

    // While the answer is hidden, even the names and the lengths of the chapters ahead would give something away.
    let is_known = |start: f32| !ui.results.are_hidden() || start < moment.beat().seconds.end;
    let chapters: Vec<_> = story.chapters().take_while(|(_, seconds)| is_known(seconds.start)).collect();
    let rest = track.with_min_x(x_of(story.seconds()));
    ui.fill(Rect::from_center_size(rest.center(), vec2(rest.width(), line::THIN)), 0.0, palette.chosen);
    let mut names = Vec::new();
    for (index, (chapter, seconds)) in chapters.iter().enumerate() {
        let is_last = index + 1 == chapters.len();
        let right = if is_last { x_of(story.seconds()) } else { x_of(seconds.end) - CHAPTER_GAP };
        let stretch = Rect::from_x_y_ranges(x_of(seconds.start)..=right, track.y_range());
        ui.fill(stretch, size::TRACK, palette.chosen);
        ui.fill(stretch.with_max_x(head.min(right)), size::TRACK, palette.waiting);
        let is_current = seconds.start < moment.beat().seconds.end && moment.beat().seconds.start < seconds.end;
        names.push((is_current, chapter.title(), stretch.left()));
    }
    ui.disc(pos2(head, track.center().y), space::MEDIUM, palette.text);

    // The current chapter is named first, and each other one where that leaves room.
    names.sort_by_key(|&(is_current, ..)| !is_current);
    let mut taken: Vec<Rect> = Vec::new();
    for (is_current, name, left) in names {
        let style = if is_current {
            ui.text_style(Font::Strong, text::SMALL)
        } else {
            ui.quiet_style(Font::Strong, text::SMALL)
        };
        let size = ui.measure(name, style);
        let rect =
            Align2::LEFT_BOTTOM.anchor_size(pos2(left.min(track.right() - size.x), track.top() - space::MEDIUM), size);
        if taken.iter().all(|other| !other.expand2(vec2(space::MEDIUM, 0.0)).intersects(rect)) {
            taken.push(ui.text(rect.left_bottom(), Align2::LEFT_BOTTOM, name, style));
        }
    }
    let value = format!("{}, second {:.0}", current.title(), moment.seconds.floor());
    let area = strip.expand2(vec2(space::LARGE, 0.0));
    ui.offer(Hotspot::area(Role::Slider(value), "Timeline", area, Transport::Toggle, move |gesture| {
        let seconds = (gesture.at.x - track.left()) / track.width() * length;
        matches!(gesture.motion, Motion::Press | Motion::Drag).then_some(StoryAction::Seek(seconds).into())
    }));
}
