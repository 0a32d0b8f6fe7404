//! Makes worksheets: for each level the rules, the maze and empty boards to fill in, and then all the answers.

use std::sync::Arc;

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{
    Finished,
    document::{BLACK, Page, Pdf, content_area, sheet_size},
    drawings::{self, Region},
};
use crate::{
    job::{Job, Progress, Slice},
    level::Level,
    puzzle::{Board, Maze, State},
    solver,
    stage::{LevelSet, Paper, words},
    ui::canvas::{Font, Style},
};

const RULES: [&str; 3] = [
    "Bessie stands on the black cell, with an empty 3×3 board. She walks north, east, south or west, but not into the \
     grey hay. She may go back over her steps.",
    "When she enters a move such as O32, she must write that letter on row 3, column 2 of her board, unless that \
     square is filled already.",
    "As soon as a row, a column or a diagonal reads MOO or OOM, she has won and stops.",
];
const QUESTION: &str = "How many different winning boards can she end on?";
const NAME_LINE: &str = "Name: ______________________________________";
const TITLE_SIZE: f32 = 22.0;
const BODY_SIZE: f32 = 11.0;
const GAP: f32 = 14.0;
/// The minimum cell size, in points, at which a move tile's label is legible. A maze that would need smaller cells is
/// split across pages.
const MIN_CELL: f32 = 15.0;
/// The number of empty boards in each row of the worksheet.
const EMPTY_BOARDS_ACROSS: usize = 7;
/// The minimum number of rows of empty boards to put under the maze. If fewer would fit, they get their own page.
const MIN_EMPTY_BOARD_ROWS: usize = 2;
/// The maximum number of winning boards for which the answer pages print, under each, a route through the maze to it.
const MAX_ANSWERS_WITH_ROUTES: usize = 120;
const ROUTE_LINES: usize = 3;

/// Writes wrapped text at the top of the rectangle `room`, and returns the part of the rectangle that is left below it.
fn write_paragraph(page: &mut Page, room: Rect, text: &str, font: Font, size: f32) -> Rect {
    let style = Style::new(font, size, BLACK).wrapped(room.width(), if size == TITLE_SIZE { 2 } else { 8 });
    room.with_min_y(page.text(room.left_top(), Align2::LEFT_TOP, text, style).bottom() + size * 0.45)
}

/// Returns a rectangle for each board in as many rows as fit in the area `room`, with `across` boards in a row, and
/// `below` points left free under each.
fn board_rects(room: Rect, across: usize, below: f32) -> Vec<Rect> {
    let side = room.width() / (across as f32 * 1.2 - 0.2);
    let (pitch, gap) = (vec2(side * 1.2, side * 1.2 + below), side * 0.2);
    let place = |index: usize| room.min + vec2((index % across) as f32, (index / across) as f32) * pitch;
    let count = across * ((room.height() + gap).max(0.0) / pitch.y) as usize;
    (0..count).map(|index| Rect::from_min_size(place(index), Vec2::splat(side))).collect()
}

/// Returns a job that makes a PDF with a worksheet for each level of `set`. `has_answers` adds pages that show every
/// winning board. Without it the descriptions are left out too, since they may give an answer away.
pub fn worksheets(set: Arc<LevelSet>, paper: Paper, has_answers: bool) -> Job<Finished> {
    let (total, mut questions, mut answered) = (set.levels().len(), 0, 0);
    let (mut pdf, mut answers) = (None, None);
    Job::new(move || {
        let pages = pdf.get_or_insert_with(|| Pdf::new(set.title()));
        let title = |index| match total {
            1 => set.level_title(index),
            _ => format!("{}. {}", index + 1, set.level_title(index)),
        };
        let bookmark =
            |what: &str, index| if total == 1 { what.to_owned() } else { format!("{what}: {}", title(index)) };
        if let Some(level) = set.levels().get(questions) {
            pages.bookmark(bookmark("The puzzle", questions));
            add_puzzle_pages(
                pages,
                paper,
                &level.maze,
                &title(questions),
                if has_answers { &level.description } else { "" },
            );
            questions += 1;
        } else if let Some(level) = set.levels().get(answered).filter(|_| has_answers) {
            let level_answers = answers.get_or_insert_with(|| {
                pages.bookmark(bookmark("The answers", answered));
                Answers {
                    level: level.clone(),
                    title: title(answered),
                    wins: solver::count(&level.maze).wins(),
                    done: 0,
                }
            });
            if level_answers.add_page(pages, paper) {
                (answers, answered) = (None, answered + 1);
            }
        } else {
            return Slice::Finished(pdf.take().expect("it has just been made").finish());
        }
        let done = if has_answers { answered } else { questions };
        Slice::Unfinished(Progress { done, total, text: format!("{done} of {}", words::counted(total, "level")) })
    })
}

/// Adds the worksheet pages with the rules, the maze and empty boards to fill in. The number of empty boards depends
/// only on the free space, so it does not give the answer away.
fn add_puzzle_pages(pdf: &mut Pdf, paper: Paper, maze: &Maze, title: &str, description: &str) {
    let whole = Region { rows: 0..maze.rows(), columns: 0..maze.columns() };
    let (mut has_maze, mut has_boards) = (false, false);
    pdf.page(sheet_size(paper), |page| {
        let (room, style) = (content_area(paper), Style::new(Font::Regular, BODY_SIZE, BLACK));
        let room = room.with_min_y(page.text(room.right_top(), Align2::RIGHT_TOP, NAME_LINE, style).bottom());
        let room = write_paragraph(page, room, title, Font::Bold, TITLE_SIZE);
        let paragraphs = [description].into_iter().filter(|text| !text.is_empty()).chain(RULES);
        let room = paragraphs.fold(room, |room, rule| write_paragraph(page, room, rule, Font::Regular, BODY_SIZE));
        let mut room = write_paragraph(page, room, &format!("{QUESTION}  ________"), Font::Bold, BODY_SIZE * 1.2);
        let for_boards = room.width() / EMPTY_BOARDS_ACROSS as f32 * MIN_EMPTY_BOARD_ROWS as f32 + GAP * 3.0;
        let (shared, alone) = (whole.pitch_in(room.size() - vec2(0.0, for_boards)), whole.pitch_in(room.size()));
        let pitch = if shared >= alone.min(MIN_CELL * 1.5) { shared } else { alone };
        has_maze = pitch >= MIN_CELL;
        room = if has_maze {
            room.with_min_y(drawings::maze(page, room, maze, &whole, pitch).bottom() + GAP)
        } else {
            write_paragraph(page, room, "The maze is on the next pages.", Font::Regular, BODY_SIZE)
        };
        has_boards = empty_boards(page, room);
    });
    if !has_maze {
        add_split_maze(pdf, paper, maze, title);
    }
    if !has_boards {
        pdf.page(sheet_size(paper), |page| {
            empty_boards(page, content_area(paper));
        });
    }
}

/// Fills the rectangle `room` with empty boards, and returns true. If too few would fit, it draws nothing and returns
/// false.
fn empty_boards(page: &mut Page, room: Rect) -> bool {
    let boards = board_rects(room.with_min_y(room.top() + GAP * 1.5), EMPTY_BOARDS_ACROSS, 0.0);
    if boards.len() < EMPTY_BOARDS_ACROSS * MIN_EMPTY_BOARD_ROWS {
        return false;
    }
    write_paragraph(
        page,
        room,
        "Draw each winning board that you find. There may be fewer than these, or more.",
        Font::Regular,
        BODY_SIZE,
    );
    boards.into_iter().for_each(|rect| drawings::board(page, rect, Board::EMPTY));
    true
}

/// Adds pages that each show part of a large maze. All are at one scale, so that they can be laid side by side.
fn add_split_maze(pdf: &mut Pdf, paper: Paper, maze: &Maze, title: &str) {
    let room = content_area(paper).with_min_y(content_area(paper).top() + GAP * 2.0);
    let most = (room.size() - Vec2::splat(drawings::RULER)) / MIN_CELL;
    let even = |cells: usize, most: f32| cells.div_ceil(cells.div_ceil(most as usize));
    let (down, across) = (even(maze.rows(), most.y), even(maze.columns(), most.x));
    let pitch = Region { rows: 0..down, columns: 0..across }.pitch_in(room.size());
    for top in (0..maze.rows()).step_by(down) {
        for left in (0..maze.columns()).step_by(across) {
            let (bottom, right) = ((top + down).min(maze.rows()), (left + across).min(maze.columns()));
            pdf.page(sheet_size(paper), |page| {
                let heading = format!("Rows {} to {bottom}, columns {} to {right}: {title}", top + 1, left + 1);
                let style = Style::new(Font::Bold, BODY_SIZE, BLACK).within(room.width());
                page.text(content_area(paper).left_top(), Align2::LEFT_TOP, &heading, style);
                drawings::maze(page, room, maze, &Region { rows: top..bottom, columns: left..right }, pitch);
            });
        }
    }
}

/// A worksheet's answer pages while they are being made. `done` is the number of `wins` that have been drawn.
struct Answers {
    level: Arc<Level>,
    title: String,
    wins: Vec<Board>,
    done: usize,
}

impl Answers {
    /// Adds the next page of answers. Returns whether that was the last page.
    fn add_page(&mut self, pdf: &mut Pdf, paper: Paper) -> bool {
        let (total, maze) = (self.wins.len(), &self.level.maze);
        let (has_routes, small) = (total <= MAX_ANSWERS_WITH_ROUTES, Style::new(Font::Mono, 7.5, BLACK));
        pdf.page(sheet_size(paper), |page| {
            let mut room = content_area(paper);
            if self.done == 0 {
                room = write_paragraph(page, room, &format!("Answers: {}", self.title), Font::Bold, TITLE_SIZE);
                room = write_paragraph(
                    page,
                    room,
                    &format!("{}.", words::counted(total, "winning board")),
                    Font::Bold,
                    BODY_SIZE * 1.2,
                );
                let routes = "Under each board is a shortest route to it, in steps north, east, south and west.";
                if has_routes && total > 0 {
                    room = write_paragraph(page, room, routes, Font::Regular, BODY_SIZE);
                }
                room.min.y += GAP / 2.0;
            }
            let (across, below) = if has_routes { (6, small.size * 1.3 * ROUTE_LINES as f32) } else { (15, 0.0) };
            for (rect, &board) in board_rects(room, across, below).into_iter().zip(&self.wins[self.done..]) {
                drawings::board(page, rect, board);
                if has_routes && let Some(route) = solver::shortest_route(maze, State::start(maze), board) {
                    let (letters, style) = (route.to_string(), small.wrapped(rect.width() * 1.1, ROUTE_LINES));
                    let text =
                        if page.is_cut(&letters, style) { words::counted(route.0.len(), "step") } else { letters };
                    page.text(pos2(rect.left(), rect.bottom() + 2.0), Align2::LEFT_TOP, &text, style);
                }
                self.done += 1;
            }
        });
        self.done == total
    }
}
