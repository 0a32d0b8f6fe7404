//! Compiles a beat's cameras, spotlight and code, and checks them against what the beat shows.

use std::sync::Arc;

use emath::pos2;

use super::{
    compile::{Compiler, Halt, fault},
    format::{WrittenAction, WrittenAim, WrittenBeat, WrittenCode, WrittenLit},
};
use crate::{
    puzzle::Board,
    stage::{Aim, Area, Camera, CameraKind, Code, Direction, Lit, MOST_LIT, PanelName, View},
};

/// The greatest zoom that a camera may have, which is more than any picture can use.
const CLOSEST_ZOOM: f32 = 100.0;

impl Compiler {
    /// Compiles the fields of `written` that tell the room where to look. Returns `None` if it has none of them.
    pub(super) fn direction(&mut self, written: &WrittenBeat) -> Result<Option<Arc<Direction>>, Halt> {
        let mut direction = Direction::default();
        let is_told = matches!(written.action, WrittenAction::Tell(_));
        if let Some(aim) = written.camera.as_deref() {
            if is_told && matches!(aim, WrittenAim::Follow { .. } | WrittenAim::Boards(_)) {
                return Err(fault("camera", "with `Tell`, the camera is `Fit`, `Cells` or `Zoom`"));
            } else if self.beat.scene.view.leads_to_board() && !matches!(aim, WrittenAim::Fit) {
                return Err(fault("camera", "a route is always shown whole"));
            }
            let kind = if is_told { CameraKind::Maze } else { self.main_picture() };
            direction.camera = self.aim(aim, kind, "camera")?;
        }
        if let Some(aim) = written.disc_camera.as_deref() {
            self.require_panel(PanelName::Disc, "disc_camera")?;
            direction.disc_camera = self.aim(aim, CameraKind::Layers, "disc_camera")?;
        }
        if let Some(spotlight) = &written.spotlight {
            if spotlight.len() > MOST_LIT {
                return Err(fault("spotlight", format!("a spotlight is on at most {MOST_LIT} things")));
            }
            direction.spotlight = spotlight.iter().map(|&lit| self.lit(lit)).collect::<Result<_, _>>()?;
        }
        if let Some(code) = written.code.as_deref() {
            direction.code = self.code(code)?;
        }
        Ok((direction != Direction::default()).then(|| Arc::new(direction)))
    }

    /// Returns whether the beat's main picture is of the maze or of its copies.
    fn main_picture(&mut self) -> CameraKind {
        let scene = &self.beat.scene;
        let has_lanes = scene.searches.len() > 1 || scene.fast_count_lane.is_some();
        let is_of_copies = scene.view == View::Layers || (has_lanes && self.levels.solution().is_large());
        if is_of_copies { CameraKind::Layers } else { CameraKind::Maze }
    }

    fn require_panel(&self, panel: PanelName, field: &'static str) -> Result<(), Halt> {
        let lacks = || fault(field, format!("this needs `{panel:?}` in `panels`"));
        self.beat.has_panel(panel).then_some(()).ok_or_else(lacks)
    }

    fn area(&self, [row, column, rows, columns]: [usize; 4], field: &'static str) -> Result<Area, Halt> {
        if rows == 0 || columns == 0 {
            return Err(fault(field, "`rows` and `columns` are at least 1"));
        }
        let first = self.cell(row, column, field)?;
        let last = self.cell(row.saturating_add(rows - 1), column.saturating_add(columns - 1), field)?;
        Ok(Area { first, rows: last.row - first.row + 1, columns: last.column - first.column + 1 })
    }

    /// Parses `text` as a board, which some walk through the beat's maze must reach.
    pub(super) fn reached_board(&mut self, text: &str, field: &'static str) -> Result<Board, Halt> {
        match text.parse::<Board>() {
            Ok(board) if self.levels.solution().answer.reaches_board(board) => Ok(board),
            Ok(board) => Err(fault(field, format!("no walk reaches the board `{board}`"))),
            Err(error) => Err(fault(field, error.to_string())),
        }
    }

    fn aim(&mut self, aim: &WrittenAim, kind: CameraKind, field: &'static str) -> Result<Aim, Halt> {
        match (aim, kind) {
            (WrittenAim::Fit, _) => Ok(Aim::Fit),
            (&WrittenAim::Zoom { by, x, y }, _) => {
                if !(1.0..=CLOSEST_ZOOM).contains(&by) || ![x, y].iter().all(|part| (0.0..=1.0).contains(part)) {
                    return Err(fault(field, format!("`by` is from 1 to {CLOSEST_ZOOM}, and `x` and `y` from 0 to 1")));
                }
                Ok(Aim::Zoom(Camera { zoom: by, centre: pos2(x, y) }))
            }
            (&WrittenAim::Cells { row, column, rows, columns }, CameraKind::Maze) => {
                self.area([row, column, rows, columns], field).map(Aim::Cells)
            }
            (&WrittenAim::Follow { cells }, CameraKind::Maze) => match u8::try_from(cells) {
                Ok(cells @ 1..=100) => Ok(Aim::Follow(cells)),
                _ => Err(fault(field, "`cells` is from 1 to 100")),
            },
            (WrittenAim::Boards(boards), CameraKind::Layers) if (1..=MOST_LIT).contains(&boards.len()) => {
                boards.iter().map(|board| self.reached_board(board, field)).collect::<Result<_, _>>().map(Aim::Boards)
            }
            (WrittenAim::Boards(_), CameraKind::Layers) => {
                Err(fault(field, format!("name from 1 to {MOST_LIT} boards")))
            }
            (WrittenAim::Boards(_), CameraKind::Maze) => {
                Err(fault(field, "this beat shows the maze, and `Boards` needs `view: Layers`"))
            }
            (_, CameraKind::Layers) => Err(fault(field, "this picture is of boards and not of cells; use `Boards`")),
        }
    }

    fn lit(&mut self, lit: WrittenLit) -> Result<Lit, Halt> {
        let area = match lit {
            WrittenLit::Panel(panel) => return self.require_panel(panel, "spotlight").map(|()| Lit::Panel(panel)),
            WrittenLit::Cell { row, column } => [row, column, 1, 1],
            WrittenLit::Cells { row, column, rows, columns } => [row, column, rows, columns],
        };
        self.require_panel(PanelName::Maze, "spotlight")?;
        if self.main_picture() != CameraKind::Maze || self.beat.scene.view.leads_to_board() {
            return Err(fault("spotlight", "this beat's picture has no single maze whose cells could be lit"));
        }
        self.area(area, "spotlight").map(Lit::Cells)
    }

    fn code(&mut self, code: &WrittenCode) -> Result<Code, Halt> {
        self.require_panel(PanelName::Code, "code")?;
        match code {
            _ if !self.beat.scene.view.shows_search() => {
                Err(fault("code", "this needs `view: Maze` or `view: Layers`"))
            }
            &WrittenCode::Model(language) if language.solution(self.primary_search()).is_some() => {
                Ok(Code::Model(language))
            }
            WrittenCode::Model(_) => Err(fault(
                "code",
                "the model solutions are of `Dfs` and `Bfs` with no mistake; name a file of your own",
            )),
            WrittenCode::File(path) => self.listing(path).map(Code::File),
        }
    }
}
