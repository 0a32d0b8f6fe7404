//! The layout for desktops and projectors: the view's picture, with columns of panels to its right.

use emath::Rect;

use super::{
    REST,
    Share::{Fixed, Parts},
    lanes_in, listed, rows, split, table,
};
use crate::{
    stage::{PanelName, Stage},
    ui::{
        panel::{Panel, Placement},
        panels::{board, caption, code, footer, gallery, header, offers, queue, slide, summary, talk_bar, visits},
        style::{radius, size, space},
        views::layout_of,
    },
};

const GAP: f32 = space::LARGE;
/// The minimum width of a column of panels beside the main picture.
pub const LEAST_COLUMN: f32 = 390.0;
/// The default width of a column of panels, used when the main picture can fill whatever width is left.
pub const USUAL_COLUMN: f32 = LEAST_COLUMN + size::SMALL_CONTROL;
/// The fraction of the width that a single side column takes when it has as much to show as the main picture.
pub const SIDE_SHARE: f32 = 0.39;
/// The ratio of width to height below which a screen counts as narrow.
const NARROW: f32 = 1.5;
/// The weight of a picture, when a column's height is divided among its panels.
const PICTURE_SHARE: f32 = 900.0;
/// The weight of real code, which has more lines than the pseudocode.
const LISTING_SHARE: f32 = 520.0;

/// The panels of one side column, from top to bottom. An empty column is left out.
pub type Column = Vec<&'static Panel>;

/// The space that is available to the main picture and the columns of panels beside it.
#[derive(Clone, Copy)]
pub struct Room {
    /// The width without the gaps between the columns.
    pub width: f32,
    pub height: f32,
    /// The number of side columns.
    pub columns: usize,
}

/// Returns the places of the panels, and the area that notices and errors may lie over.
pub(super) fn layout(stage: &Stage, screen: Rect) -> (Vec<Placement>, Rect) {
    let on_script = stage.beat().is_some();
    let height_if = |is_shown: bool, height: f32| Fixed(if is_shown { height } else { 0.0 });
    let has_footer = !on_script || (stage.panels().has(PanelName::Timeline) && stage.slide().is_none());
    let footer_height = if on_script { size::LARGE_CONTROL } else { size::TALL_ROW };
    let inner = if on_script {
        room_on_script(screen)
    } else {
        screen.shrink(space::WIDE).with_min_y(screen.top() + space::LARGE)
    };
    let [header, _, body, caption, offers, footer] = rows(
        inner,
        [
            height_if(!on_script, size::ROW),
            height_if(!on_script, GAP),
            REST,
            height_if(stage.has_caption(), caption::height(stage, screen)),
            Fixed((size::ROW + GAP) * stage.offering()),
            height_if(has_footer, footer_height),
        ],
        0.0,
    );
    let mut placements = vec![header::PANEL.at(header)];
    placements.extend(match stage.lane_count() {
        _ if stage.slide().is_some() => vec![slide::PANEL.at(body)],
        1 => one_lane(stage, body, screen.aspect_ratio() < NARROW),
        lanes => lanes_in(stage, table(body, lanes, 1, GAP)),
    });
    placements.extend([
        caption::PANEL.at(caption),
        offers::PANEL.at(offers.with_max_y(offers.bottom() - GAP)),
        footer::PANEL.at(footer),
    ]);
    placements.retain(|placement| placement.rect.height() > 0.0);
    (placements, body)
}

/// Fills the screen with one panel, for an export.
pub(super) fn solo(stage: &Stage, screen: Rect, name: PanelName) -> (Vec<Placement>, Rect) {
    let panel = match name {
        PanelName::Board => &board::PANEL,
        PanelName::Gallery => &gallery::PANEL,
        _ => layout_of(stage.view_on_show()).picture(),
    };
    // The panel's rounded corners fall outside the picture.
    (vec![panel.at(screen.expand(radius::SMALL))], screen)
}

/// Returns the part of the screen that panels and the caption may use during a talk, clear of the talk's control bar.
pub fn room_on_script(screen: Rect) -> Rect {
    screen.shrink(space::WIDE).with_max_y(screen.bottom() - talk_bar::HEIGHT)
}

fn one_lane(stage: &Stage, body: Rect, is_narrow: bool) -> Vec<Placement> {
    let view = layout_of(stage.view_on_show());
    let mut columns = view.side_columns(stage, is_narrow);
    columns.retain(|column| !column.is_empty());
    let mut widths = vec![REST; columns.len()];
    if stage.panels().has(PanelName::Maze) {
        let room =
            Room { width: body.width() - GAP * columns.len() as f32, height: body.height(), columns: columns.len() };
        widths = columns.iter().map(|column| Fixed(view.column_width(stage, column, room))).collect();
        widths.insert(0, REST);
        columns.insert(0, vec![view.picture()]);
        if has_gallery_under_picture(stage, is_narrow)
            && !columns.iter().flatten().any(|&panel| *panel == gallery::PANEL)
        {
            columns[0].push(&gallery::PANEL);
        }
    }
    let mut placements = Vec::new();
    for (column, across) in columns.iter().zip(split(body.x_range(), &widths, GAP)) {
        let share = |panel: &Panel| match panel {
            _ if panel.is_picture() => PICTURE_SHARE,
            _ if *panel == code::PANEL && stage.listing().is_some() => LISTING_SHARE,
            _ => panel.height_share,
        };
        let heights: Vec<_> = column.iter().map(|panel| Parts(share(panel))).collect();
        let places = split(body.y_range(), &heights, GAP).map(|down| Rect::from_x_y_ranges(across, down));
        placements.extend(column.iter().zip(places).map(|(panel, rect)| panel.at(rect)));
    }
    placements
}

/// Returns the column of panels that show a search's progress: the current board, the queue, the pseudocode and the
/// summary, each if it is turned on. While a maze cell is inspected, the list of visits to it is shown instead.
pub fn search_panels(stage: &Stage) -> Column {
    match (stage.watch().focus().inspection(), stage.beat()) {
        (Some(_), Some(_)) => vec![&visits::PANEL],
        (Some(_), None) => vec![&board::PANEL, &visits::PANEL],
        (None, _) => listed(
            stage,
            &[
                (PanelName::Board, &board::PANEL),
                (PanelName::Queue, &queue::PANEL),
                (PanelName::Code, &code::PANEL),
                (PanelName::Summary, &summary::PANEL),
            ],
        ),
    }
}

/// Returns whether a beat has so many panels, on so narrow a screen, that the gallery goes under the picture.
fn has_gallery_under_picture(stage: &Stage, is_narrow: bool) -> bool {
    let has_both = stage.panels().has(PanelName::Maze) && stage.panels().has(PanelName::Gallery);
    let is_beside_layer = stage.shows_layers() && stage.watch().focus().layer().is_some();
    is_narrow && stage.beat().is_some() && has_both && !is_beside_layer && search_panels(stage).len() > 1
}

/// Returns the side columns: `middle`, and then the gallery of winning boards if it is turned on. Where two columns
/// would be too cramped, returns one.
pub fn beside_gallery(stage: &Stage, mut middle: Column, is_narrow: bool) -> Vec<Column> {
    let mut gallery = listed(stage, &[(PanelName::Gallery, &gallery::PANEL)]);
    if has_gallery_under_picture(stage, is_narrow) {
        return vec![middle];
    } else if stage.listing().is_some() && middle.contains(&&code::PANEL) && !gallery.is_empty() {
        // Real code needs the room that the board had.
        gallery.splice(..0, middle.extract_if(.., |panel| **panel == board::PANEL));
    }
    // Three columns on a narrow screen are too small for a back row, so one panel goes above the gallery instead.
    let is_short_code = middle == [&code::PANEL] && stage.listing().is_none();
    let stacks = (is_narrow && (stage.beat().is_some() || middle == [&board::PANEL])) || is_short_code;
    if stacks && stage.panels().has(PanelName::Maze) && !gallery.is_empty() {
        vec![[middle, gallery].concat()]
    } else {
        vec![middle, gallery]
    }
}
