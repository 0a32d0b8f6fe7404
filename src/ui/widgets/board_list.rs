//! A scrolling list of small boards with a label under each. Only the rows in view are drawn.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::{
    stage::{Action, Anchor, Scroll},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::{Colour, Font, Style},
        style::{line, size, space, text},
    },
};

/// The minimum size at which a 3×3 board in the list is drawn with a label, in layout units.
const MIN_LABELLED_SIDE: f32 = 56.0;
/// The maximum size at which a 3×3 board in the list is drawn, in layout units.
const MAX_SIDE: f32 = 260.0;
/// The gap between boards, as a fraction of a board's side.
const GAP: f32 = 0.24;
/// The distance that the ring around a selected board extends beyond the board, in layout units.
const RING: f32 = space::TINY + line::THIN;
const SCROLLBAR: f32 = size::TRACK + space::MEDIUM;
const ROWS_PER_NOTCH: f32 = 1.0;

pub struct BoardList {
    room: Rect,
    len: usize,
    columns: usize,
    side: f32,
    pitch: Vec2,
    label_size: f32,
    /// The number of rows that are scrolled off the top at this moment.
    top: f32,
    /// The number of rows that will be scrolled off the top when the scrolling animation ends.
    settled_top: f32,
}

impl BoardList {
    /// Lays out a list of `len` boards in `room`. It is sized for `expected` boards, so that it does not rearrange
    /// itself as it fills. Boards shrink to fit, down to a side of `smallest`, and beyond that the list scrolls.
    pub fn new(ui: &Ui, room: Rect, len: usize, expected: usize, smallest: f32, scroll: Scroll) -> Self {
        let scroll = if ui.stage.host().reduces_motion() { scroll.settled() } else { scroll };
        let arranged = |columns: usize, side: f32| {
            let label_size = if side < MIN_LABELLED_SIDE {
                0.0
            } else {
                (side * 0.16).clamp(ui.least_text(text::TINY + 1.0), text::HEADING)
            };
            let pitch = vec2(side * (1.0 + GAP), side * (1.0 + GAP * 0.6) + (label_size * 1.5).max(side * GAP * 0.4));
            Self { room, len, columns, side, pitch, label_size, top: 0.0, settled_top: 0.0 }
        };
        let widest = |columns: usize, width: f32| width / (columns as f32 * (1.0 + GAP) - GAP);
        let needed = expected.max(len).max(1);
        let largest_that_fit = |columns: usize| {
            let sides =
                std::iter::successors(Some(widest(columns, room.width()).min(MAX_SIDE)), |side| Some(side * 0.98));
            let mut lists = sides.take_while(|&side| side >= smallest.max(1.0)).map(|side| arranged(columns, side));
            lists.find(|list| needed.div_ceil(columns) as f32 <= list.rows_in_view())
        };
        let options = (1..=needed).take_while(|&columns| widest(columns, room.width()) >= smallest.max(1.0));
        let mut list =
            options.filter_map(largest_that_fit).max_by(|a, b| a.side.total_cmp(&b.side)).unwrap_or_else(|| {
                let width = room.width() - SCROLLBAR;
                let columns = (((width / smallest.max(1.0) + GAP) / (1.0 + GAP)) as usize).max(1);
                arranged(columns, widest(columns, width))
            });
        list.settled_top = list.rows_above(scroll.to);
        list.top = emath::lerp(list.rows_above(scroll.from)..=list.settled_top, scroll.eased());
        list
    }

    fn rows_in_view(&self) -> f32 {
        self.room.height() / self.pitch.y
    }

    fn most_rows_above(&self) -> f32 {
        (self.len.div_ceil(self.columns) as f32 - self.rows_in_view()).max(0.0)
    }

    fn rows_above(&self, anchor: Anchor) -> f32 {
        let whole_rows = self.rows_in_view().floor().max(1.0);
        let rows = match anchor {
            Anchor::Top(boards) => boards / self.columns as f32,
            Anchor::Middle(index) => (index / self.columns) as f32 - ((whole_rows - 1.0) / 2.0).floor(),
            Anchor::Bottom(index) => (index / self.columns) as f32 - (whole_rows - 1.0),
        };
        rows.clamp(0.0, self.most_rows_above())
    }

    /// Returns the index and the rectangle of each board that is in view.
    pub fn visible(&self) -> impl Iterator<Item = (usize, Rect)> + Clone {
        let (first, end) =
            (self.top as usize * self.columns, (self.top + self.rows_in_view()).ceil() as usize * self.columns);
        let spare = self.room.width() - (self.pitch.x * self.columns as f32 - self.side * GAP);
        let left = self.room.left() + if self.most_rows_above() > 0.0 { 0.0 } else { spare / 2.0 };
        (first..end.min(self.len)).map(move |index| {
            let place = vec2((index % self.columns) as f32, (index / self.columns) as f32 - self.top) * self.pitch;
            (index, Rect::from_min_size(pos2(left, self.room.top()) + place, Vec2::splat(self.side)))
        })
    }

    /// Returns the list's clip rectangle: its own area, plus a margin for the ring around a selected board.
    pub fn clip(&self) -> Rect {
        self.room.expand2(vec2(space::MEDIUM, space::SMALL))
    }

    /// Returns whether the label `text` would stand well clear of its neighbours.
    pub fn has_room_for(&self, ui: &mut Ui, text: &str, font: Font) -> bool {
        let style = ui.quiet_style(font, self.label_size.max(text::TINY));
        ui.measure(text, style).x + space::LARGE <= self.pitch.x
    }

    pub fn label(&self, ui: &mut Ui, board: Rect, text: &str, font: Font, colour: Colour) {
        let style = Style::new(font, self.label_size, colour).within(self.pitch.x - space::TINY);
        // A label that would be cut even at the least size of text is left out.
        let least = ui.style.text.least;
        if self.label_size > 0.0 && !(least > 0.0 && ui.is_cut(text, Style { size: least, ..style })) {
            ui.fitted(board.center_bottom() + vec2(0.0, RING), Align2::CENTER_TOP, text, style);
        }
    }

    /// Makes the board that is drawn in the rectangle `board` clickable, and draws a ring around it if it is selected
    /// or hovered.
    pub fn choosable(&self, ui: &mut Ui, name: &str, board: Rect, is_selected: bool, action: Action) {
        let reach = board.expand(RING).intersect(self.clip());
        if is_selected || ui.is_hovered(reach) {
            let colour = if is_selected { ui.palette.text } else { ui.palette.faint };
            ui.stroke(board.expand(RING), self.side * 0.05 + RING, line::THICK, colour);
        }
        if reach.height() >= ui.target(0.0) {
            ui.offer(Hotspot::button(name, reach, action).with_role(Role::Toggle(is_selected)));
        }
    }

    /// Draws the scrollbar and makes the list scrollable, if it overflows. The callback `action` is given the old and
    /// new scroll offsets. Call this before [`Self::choosable`], so that the boards' buttons lie on top.
    pub fn scrolls(&self, ui: &mut Ui, name: &str, action: fn(Anchor, Anchor) -> Action) {
        let (most, top, settled_top, columns) =
            (self.most_rows_above(), self.top, self.settled_top, self.columns as f32);
        if most <= 0.0 {
            return;
        }
        let anchor = move |rows: f32| Anchor::Top(rows.clamp(0.0, most) * columns);
        let row_height = self.pitch.y;
        ui.offer(Hotspot::backdrop(name, self.room, move |gesture| match gesture.motion {
            Motion::Wheel(notches) => Some(action(anchor(top), anchor(settled_top - notches * ROWS_PER_NOTCH))),
            Motion::Drag => Some(anchor(top - (gesture.at.y - gesture.from.y) / row_height)).map(|to| action(to, to)),
            _ => None,
        }));

        let track = self.room.with_min_x(self.room.right() - size::TRACK).translate(vec2(space::SMALL, 0.0));
        let length = (track.height() * self.rows_in_view() / (most + self.rows_in_view()))
            .max(size::CONTROL)
            .min(track.height() / 1.05);
        let travel = track.height() - length;
        let thumb = Rect::from_min_size(track.min + vec2(0.0, travel * top / most), vec2(track.width(), length));
        // On the last page, Enter wraps round to the first.
        let next_page = if settled_top >= most { 0.0 } else { settled_top + self.rows_in_view().floor().max(1.0) };
        let next_page = action(anchor(top), anchor(next_page));
        let palette = ui.palette;
        ui.fill(track, size::TRACK, palette.raised);
        ui.fill(thumb, size::TRACK, palette.quiet);
        ui.offer(Hotspot::area(
            Role::ScrollBar,
            &format!("Scroll the {name}"),
            track.expand2(vec2(space::SMALL, 0.0)),
            next_page,
            move |gesture| {
                let grip =
                    if thumb.y_range().contains(gesture.from.y) { gesture.from.y - thumb.top() } else { length / 2.0 };
                let to = anchor((gesture.at.y - grip - track.top()) / travel * most);
                matches!(gesture.motion, Motion::Press | Motion::Drag).then(|| action(to, to))
            },
        ));
    }
}
