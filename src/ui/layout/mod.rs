//! Where each part of the picture goes. Lengths are in layout units: pixels, at 1920×1080.

mod compact;
mod movement;
mod shape;
mod share;

use emath::Rect;

use crate::{
    stage::{Mode, Panel, Stage, View},
    ui::{
        panels::{caption, talk_bar},
        style::{radius, size, space},
    },
};

pub use {
    movement::Movement,
    shape::{Shape, shape},
    share::{REST, Share, columns, rows, span_of, split, square_in, table},
};

use Share::{Fixed, Parts};

const GAP: f32 = space::LARGE;
const LEAST_COLUMN: f32 = 390.0;
const LEAST_MAZE: f32 = 620.0;
/// The part of the width that the maze leaves to a lone column, and that the layers leave to the maze.
const SIDE_SHARE: f32 = 0.39;
/// The part of what it shares with the maze that the disc takes.
const DISC_SHARE: f32 = 0.47;
/// The same for the fast count's patterns.
const PATTERNS_SHARE: f32 = 0.5;
/// A screen is narrow if its width is less than this many heights.
const NARROW: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Header,
    Maze,
    Layers,
    Disc,
    Route,
    Slide,
    /// These three are the fast count's.
    Region,
    Alike,
    Patterns,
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
    /// The rest are a compact layout's own.
    TitleBar,
    SmallMaze,
    Score,
    QuickBrushes,
    Commands,
    Tabs,
    TalkControls,
}

impl Part {
    fn main(view: View) -> Self {
        match view {
            View::Maze => Self::Maze,
            View::Layers => Self::Layers,
            View::Route => Self::Route,
            View::FastCount => Self::Region,
        }
    }

    /// Its share of a column that it stands in with others.
    fn height(self) -> f32 {
        match self {
            Self::Queue => 165.0,
            Self::Code | Self::Alike => 255.0,
            Self::Board => 340.0,
            Self::Summary | Self::Walk => 440.0,
            _ => 560.0,
        }
    }
}

pub struct Layout {
    pub parts: Vec<(Part, Rect)>,
    /// What the panels cover together.
    pub body: Rect,
}

impl Layout {
    pub fn new(stage: &Stage, screen: Rect, shape: Shape, solo: Option<Panel>) -> Self {
        if shape != Shape::Wide {
            return compact::layout(stage, screen, shape);
        }
        let main = Part::main(stage.view_on_show());
        if let Some(panel) = solo {
            let part = match panel {
                Panel::Board => Part::Board,
                Panel::Gallery => Part::Gallery,
                _ => main,
            };
            // The panel's corners fall outside the picture.
            return Self { parts: vec![(part, screen.expand(radius::SMALL))], body: screen };
        }

        let (panels, on_script) = (stage.panels(), stage.beat().is_some());
        let height_if = |is_shown: bool, height: f32| Fixed(if is_shown { height } else { 0.0 });
        let footer_height = if on_script { size::LARGE_CONTROL } else { size::TALL_ROW };
        let inner = if on_script {
            room_on_script(screen)
        } else {
            screen.shrink(space::WIDE).with_min_y(screen.top() + space::LARGE)
        };
        let [header, _, body, caption, footer] = rows(
            inner,
            [
                height_if(!on_script, size::ROW),
                height_if(!on_script, GAP),
                REST,
                height_if(stage.has_caption(), caption::height(stage, screen)),
                height_if(!on_script || (panels.has(Panel::Timeline) && stage.slide().is_none()), footer_height),
            ],
            0.0,
        );
        let middle = match stage.lanes().len() {
            _ if stage.slide().is_some() => vec![(Part::Slide, body)],
            1 => one_lane(stage, main, body, screen.aspect_ratio() < NARROW),
            lanes => (0..).map(Part::Lane).zip(table(body, lanes, 1, GAP)).collect(),
        };
        // Tab comes to the panels in this order.
        let parts = [(Part::Header, header)]
            .into_iter()
            .chain(middle)
            .chain([(Part::Caption, caption), (Part::Footer, footer)]);
        Self { parts: parts.filter(|(_, rect)| rect.height() > 0.0).collect(), body }
    }
}

/// For a beat's panels and its caption.
pub fn room_on_script(screen: Rect) -> Rect {
    screen.shrink(space::WIDE).with_max_y(screen.bottom() - talk_bar::HEIGHT)
}

fn one_lane(stage: &Stage, main: Part, body: Rect, is_narrow: bool) -> Vec<(Part, Rect)> {
    let mut columns = side_columns(stage, is_narrow);
    let mut widths = vec![REST; columns.len()];
    if stage.panels().has(Panel::Maze) {
        let room = body.width() - GAP * columns.len() as f32;
        let side = |column: &Vec<Part>| match (main, &column[..]) {
            (Part::Layers, [Part::Maze]) => room * SIDE_SHARE,
            (Part::Region, [Part::Alike, ..]) | (Part::Maze, [Part::Disc]) if columns.len() == 1 => room / 2.0,
            (Part::Maze, [Part::Disc]) => ((room - LEAST_COLUMN) * DISC_SHARE).min(body.height()),
            (Part::Maze, _) if stage.shows_disc() => LEAST_COLUMN.max((room - body.height() * 2.0).min(LEAST_MAZE)),
            (Part::Region, [Part::Alike, ..]) => (room - LEAST_COLUMN - size::SMALL_CONTROL) * PATTERNS_SHARE,
            (Part::Layers | Part::Route | Part::Region, _) => LEAST_COLUMN + size::SMALL_CONTROL,
            _ => {
                // In Edit the buttons that change the shape must not move with it.
                let shape = if stage.mode() == Mode::Edit {
                    1.0
                } else {
                    stage.maze().columns() as f32 / stage.maze().rows() as f32
                };
                let wanted = ((body.height() - size::SMALL_CONTROL) * shape).max(LEAST_MAZE);
                let least = if columns.len() == 1 { room * SIDE_SHARE } else { LEAST_COLUMN };
                ((room - wanted) / columns.len() as f32).max(least)
            }
        };
        widths = [REST].into_iter().chain(columns.iter().map(side).map(Fixed)).collect();
        columns.insert(0, vec![main]);
    }
    let mut parts = Vec::new();
    for (column, across) in columns.iter().zip(split(body.x_range(), &widths, GAP)) {
        let heights: Vec<_> = column.iter().map(|part| Parts(part.height())).collect();
        let places = split(body.y_range(), &heights, GAP).map(|down| Rect::from_x_y_ranges(across, down));
        parts.extend(column.iter().copied().zip(places));
    }
    parts
}

/// The columns beside the maze, each from top to bottom.
fn side_columns(stage: &Stage, is_narrow: bool) -> Vec<Vec<Part>> {
    let (panels, on_script) = (stage.panels(), stage.beat().is_some());

    let those = |wanted: &[(Panel, Part)]| {
        wanted.iter().filter(|(panel, _)| panels.has(*panel)).map(|&(_, part)| part).collect::<Vec<_>>()
    };
    if stage.view_on_show() == View::FastCount {
        let mut middle = [vec![Part::Alike], those(&[(Panel::Patterns, Part::Patterns)])].concat();
        let mut last = those(&[(Panel::Code, Part::Code), (Panel::Gallery, Part::Gallery)]);
        // A back row is better served by two columns than by three.
        if on_script && middle.len() + last.len() <= 2 {
            middle.append(&mut last);
        }
        return [middle, last].into_iter().filter(|column| !column.is_empty()).collect();
    }
    let mut middle = match stage.mode() {
        Mode::Edit if !on_script => vec![Part::Brushes],
        Mode::Play => vec![Part::Board, Part::Walk],
        _ if stage.view_on_show() == View::Route => Vec::new(),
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
    if stage.shows_disc() {
        middle = if stage.watch().focus().inspection().is_some() { vec![Part::Visits] } else { middle };
        middle.extend(those(&[(Panel::Gallery, Part::Gallery)]));
        return [vec![Part::Disc], middle].into_iter().filter(|column| !column.is_empty()).collect();
    }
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
