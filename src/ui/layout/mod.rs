//! Where each part of the picture goes. Lengths are in layout units: pixels, at 1920×1080.

use emath::{Rangef, Rect, Vec2, vec2};

use crate::{
    stage::{Mode, Panel, Stage},
    ui::panels::messages,
};

/// Every layout holds in this much room, and the scale is chosen so that there is no less.
const LEAST_ROOM: Vec2 = vec2(1500.0, 860.0);
const LEAST_TALK_ROOM: Vec2 = vec2(1200.0, 800.0);
const USUAL_HEIGHT: f32 = 1080.0;
/// A talk has no controls to make room for, and a back row to reach.
const TALK_ZOOM: f32 = 1.25;
const SOLO_SIDE: f32 = 800.0;
pub const MARGIN: f32 = 24.0;
const GAP: f32 = 20.0;
const LEAST_COLUMN: f32 = 390.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Header,
    Maze,
    Layers,
    /// One of several, counted from 0.
    Lane(usize),
    Board,
    Queue,
    Code,
    Summary,
    Visits,
    Brushes,
    Walk,
    Gallery,
    Caption,
    Footer,
}

impl Part {
    /// Its share of a column that it stands in with others.
    fn height(self) -> f32 {
        match self {
            Self::Queue => 165.0,
            Self::Code => 255.0,
            Self::Board => 340.0,
            Self::Summary | Self::Walk => 440.0,
            _ => 560.0,
        }
    }
}

/// Pixels in a layout unit.
pub fn scale(stage: &Stage, pixels: Vec2, solo: bool) -> f32 {
    if solo {
        return pixels.min_elem() / SOLO_SIDE;
    }
    let zoom = stage.view().text_scale() * if stage.beat().is_some() { TALK_ZOOM } else { 1.0 };
    let usual = (pixels.x / LEAST_ROOM.x).min(pixels.y / USUAL_HEIGHT);
    let least = if stage.beat().is_some() && stage.view().overlay().is_none() { LEAST_TALK_ROOM } else { LEAST_ROOM };
    (usual * zoom).min((pixels / least).min_elem())
}

pub struct Layout {
    pub parts: Vec<(Part, Rect)>,
    /// What the panels cover together.
    pub body: Rect,
}

/// Cuts a range into pieces with gaps between them, in proportion to some weights.
pub fn split(range: Rangef, weights: &[f32], gap: f32) -> Vec<Rangef> {
    let unit = (range.span() - gap * (weights.len() as f32 - 1.0)).max(0.0) / weights.iter().sum::<f32>();
    let piece = |start: &mut f32, weight: &f32| {
        let piece = Rangef::new(*start, *start + weight * unit);
        *start = piece.max + gap;
        Some(piece)
    };
    weights.iter().scan(range.min, piece).collect()
}

impl Layout {
    pub fn new(stage: &Stage, screen: Rect, solo: Option<Panel>) -> Self {
        let main = if stage.shows_layers() { Part::Layers } else { Part::Maze };
        if let Some(panel) = solo {
            let part = match panel {
                Panel::Board => Part::Board,
                Panel::Gallery => Part::Gallery,
                _ => main,
            };
            // The panel's corners fall outside the picture.
            return Self { parts: vec![(part, screen.expand(6.0))], body: screen };
        }

        let (panels, on_script) = (stage.panels(), stage.beat().is_some());
        let mut body = screen.shrink(MARGIN);
        let mut parts = Vec::new();
        if !on_script {
            parts.push((Part::Header, Rect::from_x_y_ranges(body.x_range(), 16.0..=72.0)));
            body.min.y = 88.0;
        }
        // Tab comes to the panels in the order of the parts, so these go last.
        let mut below = Vec::new();
        let mut cut_bottom = |part, height: f32| {
            below.insert(0, (part, body.with_min_y(body.bottom() - height)));
            body.max.y -= height;
        };
        if !on_script || panels.has(Panel::Timeline) {
            cut_bottom(Part::Footer, if on_script { 64.0 } else { 84.0 });
        }
        cut_bottom(Part::Caption, messages::caption_height(stage, screen));

        if let lanes @ 2.. = stage.lanes().len() {
            let columns = split(body.x_range(), &vec![1.0; lanes], GAP).into_iter().enumerate();
            parts.extend(
                columns.map(|(lane, across)| (Part::Lane(lane), Rect::from_x_y_ranges(across, body.y_range()))),
            );
            parts.extend(below);
            return Self { parts, body };
        }
        let is_narrow = screen.aspect_ratio() < 1.5;
        let mut columns = side_columns(stage, is_narrow);
        let mut widths = vec![1.0; columns.len()];
        if panels.has(Panel::Maze) {
            let room = body.width() - GAP * columns.len() as f32;
            let side = |column: &Vec<Part>| match (main, &column[..]) {
                (Part::Layers, [Part::Maze]) => room * 0.38,
                (Part::Layers, _) => LEAST_COLUMN * 1.1,
                _ => {
                    let shape = stage.maze().columns() as f32 / stage.maze().rows() as f32;
                    let wanted = ((body.height() - 36.0) * shape).max(620.0);
                    let least = if columns.len() == 1 { room * 0.39 } else { LEAST_COLUMN };
                    ((room - wanted) / columns.len() as f32).max(least)
                }
            };
            widths = columns.iter().map(side).collect();
            widths.insert(0, room - widths.iter().sum::<f32>());
            columns.insert(0, vec![main]);
        }
        for (column, across) in columns.iter().zip(split(body.x_range(), &widths, GAP)) {
            let heights: Vec<_> = column.iter().map(|part| part.height()).collect();
            parts.extend(
                column
                    .iter()
                    .zip(split(body.y_range(), &heights, GAP))
                    .map(|(&part, down)| (part, Rect::from_x_y_ranges(across, down))),
            );
        }
        parts.extend(below);
        Self { parts, body }
    }
}

/// The columns beside the maze, each from top to bottom.
fn side_columns(stage: &Stage, is_narrow: bool) -> Vec<Vec<Part>> {
    let (panels, on_script) = (stage.panels(), stage.beat().is_some());
    let those = |wanted: &[(Panel, Part)]| {
        wanted.iter().filter(|(panel, _)| panels.has(*panel)).map(|&(_, part)| part).collect::<Vec<_>>()
    };
    let mut middle = match stage.mode() {
        Mode::Edit if !on_script => vec![Part::Brushes],
        Mode::Play => vec![Part::Board, Part::Walk],
        _ if stage.shows_layers() && stage.watch().focus().layer().is_some() => vec![Part::Maze],
        _ if stage.watch().focus().inspection().is_some() && on_script => vec![Part::Visits],
        _ if stage.watch().focus().inspection().is_some() => vec![Part::Board, Part::Visits],
        _ => those(&[
            (Panel::Board, Part::Board),
            (Panel::Queue, Part::Queue),
            (Panel::Code, Part::Code),
            (Panel::Summary, Part::Summary),
        ]),
    };
    let mut gallery = those(&[(Panel::Gallery, Part::Gallery)]);
    if middle == [Part::Maze] {
        gallery.clear();
    }
    // Three columns on a narrow screen are too small for a back row, so the secondary panels give way.
    let stacks = (is_narrow && (on_script || middle == [Part::Board])) || middle == [Part::Code];
    if stacks && panels.has(Panel::Maze) && !gallery.is_empty() {
        middle = middle.last().copied().into_iter().chain(gallery.drain(..)).collect();
    }
    [middle, gallery].into_iter().filter(|column| !column.is_empty()).collect()
}
