//! The rules: beside Bessie's walk in the introduction, and on a card for someone who comes by a link.

use emath::{Align2, Rect, Vec2, vec2};

use super::{choice_row, sheet};
use crate::{
    puzzle::{Board, Rules},
    stage::{Action, Introduction, Mode},
    ui::{
        Ui,
        canvas::{Font, Sprite, Style},
        layout::{REST, Shape, Share::Fixed, columns, rows, span_of},
        panels::{
            board::{self, Tone},
            flights,
            maze::{self, Shading},
            walker,
        },
        style::{line, radius, size, space, text},
        widgets::{Look, tiles::CELL_GAP},
    },
};

const RULES: [&str; 3] = [
    "Walk onto a move, and its letter goes on your board.",
    "A filled square never changes.",
    "MOO in a line, either way round, wins and ends the walk.",
];
const QUESTION: &str = "How many different boards can win?";
const CARD: Vec2 = vec2(900.0, 380.0);
/// The height that the rules hold in, upright.
const LEAST_RULES: f32 = 230.0;
/// The introduction's greatest width in heights, and the part of its width that the words take.
const WIDEST: f32 = 1.8;
const WORDS_SHARE: f32 = 0.44;
/// The part of the rules' width that the board beside them takes.
const BOARD_SHARE: f32 = 0.34;
/// The question's size, in sizes of the rules.
const QUESTION_SIZE: f32 = 1.1;

pub fn introduction(ui: &mut Ui, introduction: &Introduction) {
    let (screen, background) = (ui.screen, ui.palette.background);
    ui.fill(screen.expand(line::THIN), 0.0, background);
    let ([title, picture, rules], buttons) = match ui.shape {
        Shape::Upright => {
            let room = screen.shrink(space::LARGE);
            let (buttons, height) = (span_of(2, size::LARGE_CONTROL, space::SMALL), room.height());
            let picture = room.width().min(height - size::FINGER - LEAST_RULES - buttons - space::MEDIUM * 3.0);
            let [title, picture, rules, buttons] =
                rows(room, [Fixed(size::FINGER), Fixed(picture), REST, Fixed(buttons)], space::MEDIUM);
            ([title, picture, rules], rows(buttons, [REST; 2], space::SMALL))
        }
        Shape::OnItsSide => {
            let room = screen.shrink(space::LARGE);
            let [picture, words] =
                columns(room, [Fixed(room.height().min(room.width() * WORDS_SHARE)), REST], space::WIDE);
            let [title, rules, buttons] =
                rows(words, [Fixed(size::FINGER), REST, Fixed(size::LARGE_CONTROL)], space::MEDIUM);
            ([title, picture, rules], columns(buttons, [REST; 2], space::SMALL))
        }
        Shape::Wide => {
            let room = screen.shrink(size::ROW);
            let room =
                Rect::from_center_size(room.center(), vec2(room.width().min(room.height() * WIDEST), room.height()));
            let [picture, words] = columns(room, [REST, Fixed(room.width() * WORDS_SHARE)], size::ROW);
            let words =
                Rect::from_center_size(words.center(), vec2(words.width(), words.height().min(picture.width())));
            let buttons = span_of(2, size::TALL_ROW, space::MEDIUM);
            let [title, rules, buttons] = rows(words, [Fixed(size::TALL_ROW), REST, Fixed(buttons)], space::HUGE);
            ([title, picture, rules], rows(buttons, [REST; 2], space::MEDIUM))
        }
    };
    name(ui, title);
    walk(ui, picture, rules, introduction);
    ways_on(ui, buttons, introduction);
}

fn name(ui: &mut Ui, strip: Rect) {
    let [bessie, words] = columns(strip, [Fixed(strip.height()), REST], space::LARGE);
    ui.sprite(bessie, Sprite::Bessie);
    let style = ui.text_style(Font::Bold, strip.height() * 0.6);
    ui.label(words, Align2::LEFT_CENTER, "Maze Tac Toe", style);
}

fn walk(ui: &mut Ui, picture: Rect, rules: Rect, introduction: &Introduction) {
    let (maze, pose) = (introduction.maze(), introduction.pose());
    let grid = ui.fit_grid(picture, maze.columns(), maze.rows(), CELL_GAP);
    let is_spent = |cell| Rules::Correct.enter(pose.state.board, maze.tile(cell)) == pose.state.board;
    maze::cells(ui, &grid, maze, &Shading::Plain, &is_spent);
    walker::route(ui, &grid, maze, &pose, &is_spent);
    walker::bessie(ui, &grid, &pose);
    ui.landmarks.maze = Some((grid, picture));
    beside_board(ui, rules, pose.landed_board());
    ui.pose = pose;
    flights::draw(ui);
}

fn ways_on(ui: &mut Ui, [watch, play]: [Rect; 2], introduction: &Introduction) {
    choice_row(ui, watch, vec![("Watch the search", Action::WatchTheSearch.chosen(), Look::Offer)]);
    choice_row(ui, play, vec![("Try it yourself", Action::SetMode(Mode::Play).chosen(), Look::Raised)]);
    if let Some(progress) = introduction.progress() {
        let track = watch.shrink(radius::CONTROL).with_min_y(watch.bottom() - radius::CONTROL - line::THICK);
        let colour = ui.palette.hot;
        ui.fill(track.split_left_right_at_fraction(progress).0, line::THICK, colour);
    }
}

pub fn card(ui: &mut Ui, win: Board) {
    let [_, room] = sheet(ui, "The rules", CARD);
    let [rules, button] = rows(room, [REST, Fixed(ui.target(size::ROW))], space::LARGE);
    beside_board(ui, rules, win);
    choice_row(ui, button, vec![("Got it", Action::Dismiss, Look::Offer)]);
}

/// The rules and the question, as large as fits.
fn beside_board(ui: &mut Ui, room: Rect, board: Board) {
    let side = (room.width() * BOARD_SHARE).min(room.height() * 0.7);
    let (width, palette) = (room.width() - side - space::WIDE, ui.palette);
    let styles = |size: f32| {
        let question = Style::new(Font::Bold, size * QUESTION_SIZE, palette.win).wrapped(room.width(), 2).centred();
        (Style::new(Font::Regular, size, palette.text).wrapped(width, 5), question)
    };
    let heights = |ui: &mut Ui, size: f32| {
        let (rule, question) = styles(size);
        let rules: f32 = RULES.iter().map(|text| ui.measure(text, rule).y + size / 2.0).sum();
        [rules - size / 2.0, ui.measure(QUESTION, question).y]
    };
    let sizes = [text::TITLE, text::HEADING, text::LARGE, text::BODY];
    let size = sizes.into_iter().find(|&size| heights(ui, size).iter().sum::<f32>() + size <= room.height());
    let size = size.unwrap_or(text::SMALL);
    let ([rules, question], (rule_style, question_style)) = (heights(ui, size), styles(size));
    let gap = (room.height() - rules - question).clamp(0.0, size * 1.5);
    let [_, above, _, below, _] = rows(room, [REST, Fixed(rules), Fixed(gap), Fixed(question), REST], 0.0);
    let [place, words] = columns(above, [Fixed(side), REST], space::WIDE);
    ui.landmarks.board = Some(board::toned(ui, place, board, Tone::True));
    let mut corner = words.left_top();
    for rule in RULES {
        corner.y = ui.text(corner, Align2::LEFT_TOP, rule, rule_style).bottom() + size / 2.0;
    }
    ui.text(below.center(), Align2::CENTER_CENTER, QUESTION, question_style);
}
