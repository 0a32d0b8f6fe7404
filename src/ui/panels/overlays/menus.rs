//! Lists of choices: more commands, the searches and mistakes, the gallery's order, and questions.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{add_choice, sheet};
use crate::{
    puzzle::{Line, Rules, Square},
    solver::Algorithm,
    stage::{
        Action, Dialog, DocumentAction, Edit, Effect, FormKind, JobRequest, Sort, TalkAction, Theme, Transport,
        ViewAction, WatchAction, words,
    },
    ui::{
        Hotspot, Ui,
        canvas::{Font, GridCell, Icon},
        input::bindings,
        layout::split,
        widgets::Look,
    },
};

const GAP: f32 = 10.0;
const ROW: f32 = 56.0;

/// The boxes of a table, row by row.
fn boxes(room: Rect, columns: usize, rows: usize) -> impl Iterator<Item = Rect> {
    let across = split(room.x_range(), &vec![1.0; columns], GAP);
    split(room.y_range(), &vec![1.0; rows], GAP)
        .into_iter()
        .flat_map(move |down| across.clone().into_iter().map(move |across| Rect::from_x_y_ranges(across, down)))
}

fn height(rows: usize, row: f32) -> f32 {
    rows as f32 * (row + GAP) - GAP
}

/// A choice with a line of detail, or else its key.
fn choice(ui: &mut Ui, rect: Rect, label: &str, detail: &str, action: Action, is_chosen: Option<bool>) {
    let key = bindings::key_for(&action).unwrap_or_default();
    let index = add_choice(ui, action.clone().chosen());
    let button = Hotspot::button(label, rect, action.chosen()).as_choice(index);
    ui.button_base(button, is_chosen.map_or(Look::Raised, Look::Option));
    let is_chosen = is_chosen == Some(true);
    let inner = rect.shrink2(vec2(18.0, 0.0));
    let (tick, quiet) = (ui.palette.text, ui.quiet_style(Font::Regular, 20.0));
    let right =
        ui.text(inner.right_center(), Align2::RIGHT_CENTER, key, quiet).left() - if is_chosen { 36.0 } else { 8.0 };
    if is_chosen {
        ui.icon(pos2(right + 22.0, inner.center().y), 28.0, Icon::Tick, tick);
    }
    let (lift, style) = (if detail.is_empty() { 0.0 } else { 15.0 }, ui.text_style(Font::Strong, 23.0));
    ui.fitted(inner.left_center() - vec2(0.0, lift), Align2::LEFT_CENTER, label, style.within(right - inner.left()));
    ui.fitted(inner.left_center() + vec2(0.0, lift), Align2::LEFT_CENTER, detail, quiet.within(right - inner.left()));
}

pub fn more(ui: &mut Ui) {
    let stage = ui.stage;
    let either = |first: bool, a, b| if first { a } else { b };
    let commands = [
        ("Open a file…", Action::from(JobRequest::AskWhatToOpen)),
        (
            either(stage.presenting().place().is_some(), "Return to the talk", "Give the talk"),
            Action::Talk(TalkAction::Resume),
        ),
        (
            either(stage.view().theme() == Theme::Dark, "Light theme", "Dark theme"),
            Action::View(ViewAction::ToggleTheme),
        ),
        ("Open a typed path…", Action::OpenForm(FormKind::Open)),
        (
            either(ui.figures.are_hidden(), "Reveal the answer", "Hide the answer"),
            Action::View(ViewAction::ToggleAnswer),
        ),
        ("Larger text", Action::View(ViewAction::ScaleText(1))),
        ("Save", Action::Document(DocumentAction::Save)),
        ("Inspect a cell or layer", Action::ToggleInspection),
        ("Smaller text", Action::View(ViewAction::ScaleText(-1))),
        ("Save as…", Action::Document(DocumentAction::SaveAs)),
        ("Why not this board?", Action::AskWhyNot),
        ("Show or hide side panels", Action::TogglePanels),
        ("Copy the maze", Action::Document(DocumentAction::Copy)),
        ("One event back", Action::from(Transport::EventBack)),
        ("Full screen", Action::Request(Effect::ToggleFullScreen)),
        ("Paste a maze", Action::from(JobRequest::Paste)),
        ("One event on", Action::from(Transport::EventForward)),
        ("Screenshot", Action::Request(Effect::Screenshot)),
        ("New level", Action::Edit(Edit::NewLevel)),
        ("Generate a labyrinth…", Action::OpenForm(FormKind::Generate)),
        ("Quit", Action::Request(Effect::Quit)),
    ];
    let rows = commands.len().div_ceil(3);
    let room = sheet(ui, "More", vec2(1260.0, height(rows, ROW)));
    ui.controls.choice_columns = 3;
    for ((label, action), rect) in commands.into_iter().zip(boxes(room, 3, rows)) {
        choice(ui, rect, label, "", action, None);
    }
}

pub fn searches(ui: &mut Ui) {
    let lane = ui.lane;
    let mut room = sheet(ui, "Searches and mistakes", vec2(1240.0, height(4, 84.0) + 40.0));
    for (title, rect) in ["The rules: right, or wrong on purpose", "The search"].into_iter().zip(boxes(room, 2, 1)) {
        let style = ui.quiet_style(Font::Strong, 21.0);
        ui.text(rect.left_top(), Align2::LEFT_TOP, title, style);
    }
    room.min.y += 40.0;
    let places: Vec<_> = boxes(room, 2, 4).collect();
    let rules = [
        (Rules::Correct, "No mistake."),
        (Rules::CellsOnly, "Never returns to a cell with another board."),
        (Rules::NoStop, "Counts boards that come after a win."),
        (Rules::Overwrite, "Passes the sample. Try “Spent squares”."),
    ];
    for (row, (rules, detail)) in rules.into_iter().enumerate() {
        choice(
            ui,
            places[row * 2],
            &words::capitalised(rules.habit()),
            detail,
            Action::Watch(WatchAction::SetRules(rules)),
            Some(lane.rules() == rules),
        );
    }
    let details = [
        "Walks on while it can, then backs up.",
        "Nearest states first, so its routes are shortest.",
        "One whole layer at a time. It makes no mistakes.",
    ];
    for (row, (algorithm, detail)) in Algorithm::ALL.into_iter().zip(details).enumerate() {
        choice(
            ui,
            places[row * 2 + 1],
            algorithm.title(),
            detail,
            Action::Watch(WatchAction::SetAlgorithm(algorithm)),
            Some(lane.algorithm() == algorithm),
        );
    }
}

pub fn arrange(ui: &mut Ui) {
    let gallery = ui.stage.watch().gallery();
    let room = sheet(ui, "Filter and sort the gallery", vec2(1140.0, height(4, 84.0)));
    ui.controls.choice_columns = 3;
    let mut places = boxes(room, 3, 4);
    for (line, rect) in Line::all().map(Some).chain([None]).zip(&mut places) {
        let label = line.map_or("Any line".to_owned(), |line| words::capitalised(line.name()));
        let is_chosen = gallery.filter == line;
        choice(ui, rect, &label, "", Action::Watch(WatchAction::Filter(line)), Some(is_chosen));
        let icon = Rect::from_center_size(
            rect.right_center() - vec2(if is_chosen { 92.0 } else { 48.0 }, 0.0),
            Vec2::splat(54.0),
        );
        let (grid, palette) = (ui.fit_grid(icon, 3, 3, 0.12), ui.palette);
        let is_lit = |square| line.is_none_or(|line| line.squares().map(Some).contains(&square));
        ui.grid(&grid, |row, column| {
            (GridCell::filled(if is_lit(Square::new(row, column)) { palette.win } else { palette.faint }), None)
        });
    }
    for ((label, sort), rect) in
        [("In order of discovery", Sort::Discovery), ("Fewest steps first", Sort::Steps)].into_iter().zip(places)
    {
        choice(
            ui,
            rect.with_min_y(rect.top() + 20.0),
            label,
            "",
            Action::Watch(WatchAction::SortBy(sort)),
            Some(gallery.sort == sort),
        );
    }
}

pub fn dialog(ui: &mut Ui, dialog: &Dialog) {
    const WIDTH: f32 = 820.0;
    let style = ui.text_style(Font::Regular, 25.0).wrapped(WIDTH, 10);
    let (body, choices) = (ui.measure(&dialog.body, style).y + 26.0, dialog.choices.len());
    let room = sheet(ui, &dialog.title, vec2(WIDTH, body + height(choices, ROW)));
    ui.text(room.left_top(), Align2::LEFT_TOP, &dialog.body, style);
    for (offer, rect) in dialog.choices.iter().zip(boxes(room.with_min_y(room.top() + body), 1, choices)) {
        choice(ui, rect, &offer.label, "", offer.action.clone(), None);
    }
}
