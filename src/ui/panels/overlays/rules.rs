//! The overlays that teach the rules: the introduction with Bessie's walk, and a card for someone who follows a link.

use emath::{Align2, Rect, Vec2, vec2};

use super::{choice_row, guess, sheet};
use crate::{
    puzzle::{Board, Rules},
    stage::{Action, DisplayAction, Introduction, Mode},
    ui::{
        Ui,
        canvas::{Font, Sprite, Style},
        layout::{IntroductionPlaces, REST, Share::Fixed, columns, rows, square_in},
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
    "Walk onto a move, and its letter goes on Bessie’s board.",
    "A filled square never changes.",
    "MOO in a line, either way round, wins and ends the walk.",
];
const QUESTION: &str = "How many winning boards can Bessie end on?";
const CARD: Vec2 = vec2(900.0, 380.0);
/// The largest fraction of the available width that the example board beside the rules takes.
const BOARD_SHARE: f32 = 0.34;
/// The font size of the question under the rules, as a multiple of the rules' font size.
const QUESTION_SIZE: f32 = 1.1;

/// Draws the full-screen introduction, which shows the puzzle's rules beside an animation of the cow walking a maze.
pub fn introduction(ui: &mut Ui, introduction: &Introduction) {
    let (screen, background) = (ui.screen, ui.palette.background);
    ui.fill(screen.expand(line::THIN), 0.0, background);
    let IntroductionPlaces { title, picture, rules, buttons } = ui.style.sheet.introduction(screen);
    app_name(ui, title);
    walk(ui, picture, rules, introduction);
    next_step_buttons(ui, buttons, introduction);
}

fn app_name(ui: &mut Ui, strip: Rect) {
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
    walker::bessie(ui, &grid, maze, &pose);
    ui.landmarks.maze = Some((grid, picture));
    if introduction.is_asking() {
        return guess::question_and_keypad(ui, rules);
    }
    rules_beside_board(ui, rules, pose.landed_board());
    ui.pose = pose;
    flights::draw(ui);
}

/// Draws the two buttons that go on from the introduction.
fn next_step_buttons(ui: &mut Ui, [watch, play]: [Rect; 2], introduction: &Introduction) {
    let on = if can_guess(ui) && !introduction.is_asking() {
        DisplayAction::AskForGuess.into()
    } else {
        Action::WatchTheSearch.chosen()
    };
    choice_row(ui, watch, vec![("Show me", on, Look::Offer)]);
    choice_row(ui, play, vec![("Try it yourself", Action::SetMode(Mode::Play).chosen(), Look::Primary)]);
}

/// Returns whether a story is about to begin whose answer the viewer has not seen.
fn can_guess(ui: &Ui) -> bool {
    ui.results.are_hidden() && ui.stage.moment().is_some_and(|moment| moment.beat() == &moment.story.beats[0])
}

/// Draws a card that states the rules, with the board `win` as an example.
pub fn card(ui: &mut Ui, win: Board) {
    let [_, room] = sheet(ui, "The rules", CARD);
    let [rules, button] = rows(room, [REST, Fixed(ui.target(size::ROW))], space::LARGE);
    rules_beside_board(ui, rules, win);
    let on = if can_guess(ui) { DisplayAction::AskForGuess.into() } else { Action::Dismiss };
    choice_row(ui, button, vec![("Got it", on, Look::Offer)]);
}

/// Draws the rules beside `board`, and the puzzle's question under them, in the largest text that fits.
fn rules_beside_board(ui: &mut Ui, room: Rect, board: Board) {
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
    ui.fill(square_in(place), radius::PANEL, palette.panel);
    ui.landmarks.board = Some(board::draw_with_tone(ui, square_in(place).shrink(space::SMALL), board, Tone::Normal));
    let mut corner = words.left_top();
    for rule in RULES {
        corner.y = ui.text(corner, Align2::LEFT_TOP, rule, rule_style).bottom() + size / 2.0;
    }
    // If the question takes two lines, they read best when they are about as long as each other.
    let unbroken = ui.measure(QUESTION, Style { width: f32::INFINITY, ..question_style }).x;
    let width = if unbroken > room.width() { room.width().min(unbroken * 0.65) } else { room.width() };
    ui.text(below.center(), Align2::CENTER_CENTER, QUESTION, question_style.wrapped(width, 2));
}
