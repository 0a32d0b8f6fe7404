//! Lists of choices: more commands, the searches and mistakes, the gallery's order, and questions.

use emath::{Align2, Rect, pos2, vec2};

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
        layout::{REST, Share::Fixed, columns, span_of, table},
        style::{size, space, text},
        widgets::Look,
    },
};

const GAP: f32 = space::SMALL;
const MENU_WIDTH: f32 = 1240.0;
const QUESTION_WIDTH: f32 = 820.0;
/// The gap between the squares of a line's picture, as a part of their pitch.
const SQUARE_GAP: f32 = 0.12;

/// A choice with a line of detail, or else its key.
fn choice(ui: &mut Ui, rect: Rect, label: &str, detail: &str, action: Action, is_chosen: Option<bool>) {
    let key = bindings::key_for(&action).unwrap_or_default();
    let index = add_choice(ui, action.clone().chosen());
    let button = Hotspot::button(label, rect, action.chosen()).with_choice(index);
    ui.button_base(button, is_chosen.map_or(Look::Raised, Look::Option));
    let is_chosen = is_chosen == Some(true);
    let inner = rect.shrink2(vec2(space::LARGE, 0.0));
    let (tick, quiet) = (ui.palette.text, ui.quiet_style(Font::Regular, text::SMALL));
    let right = ui.text(inner.right_center(), Align2::RIGHT_CENTER, key, quiet).left()
        - if is_chosen { size::SMALL_CONTROL } else { space::SMALL };
    if is_chosen {
        ui.icon(pos2(right + size::SMALL_CONTROL / 2.0, inner.center().y), size::ICON, Icon::Tick, tick);
    }
    let (lift, style) = (if detail.is_empty() { 0.0 } else { space::LARGE }, ui.text_style(Font::Strong, text::LARGE));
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
    let [_, room] = sheet(ui, "More", vec2(MENU_WIDTH, span_of(rows, size::ROW, GAP)));
    ui.controls.choice_columns = 3;
    for ((label, action), rect) in commands.into_iter().zip(table(room, 3, rows, GAP)) {
        choice(ui, rect, label, "", action, None);
    }
}

pub fn searches(ui: &mut Ui) {
    let lane = ui.lane;
    let [_, mut room] =
        sheet(ui, "Searches and mistakes", vec2(MENU_WIDTH, span_of(4, size::TALL_ROW, GAP) + size::SMALL_CONTROL));
    for (title, rect) in ["The rules: right, or wrong on purpose", "The search"].into_iter().zip(table(room, 2, 1, GAP))
    {
        let style = ui.quiet_style(Font::Strong, text::BODY);
        ui.text(rect.left_top(), Align2::LEFT_TOP, title, style);
    }
    room.min.y += size::SMALL_CONTROL;
    let places = table(room, 2, 4, GAP);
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
    let [_, room] = sheet(ui, "Filter and sort the gallery", vec2(MENU_WIDTH, span_of(4, size::TALL_ROW, GAP)));
    ui.controls.choice_columns = 3;
    let mut places = table(room, 3, 4, GAP).into_iter();
    for (line, rect) in Line::all().map(Some).chain([None]).zip(&mut places) {
        let label = line.map_or("Any line".to_owned(), |line| words::capitalised(line.name()));
        let is_chosen = gallery.filter == line;
        choice(ui, rect, &label, "", Action::Watch(WatchAction::Filter(line)), Some(is_chosen));
        let tick = if is_chosen { size::SMALL_CONTROL } else { 0.0 };
        let [_, icon, _] = columns(rect, [REST, Fixed(size::ROW), Fixed(space::LARGE + tick)], 0.0);
        let (grid, palette) = (ui.fit_grid(icon, 3, 3, SQUARE_GAP), ui.palette);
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
            rect.with_min_y(rect.top() + space::WIDE),
            label,
            "",
            Action::Watch(WatchAction::SortBy(sort)),
            Some(gallery.sort == sort),
        );
    }
}

pub fn dialog(ui: &mut Ui, dialog: &Dialog) {
    let style = ui.text_style(Font::Regular, text::LARGE).wrapped(QUESTION_WIDTH, 10);
    let (body, choices) = (ui.measure(&dialog.body, style).y + space::WIDE, dialog.choices.len());
    let [_, room] = sheet(ui, &dialog.title, vec2(QUESTION_WIDTH, body + span_of(choices, size::ROW, GAP)));
    ui.text(room.left_top(), Align2::LEFT_TOP, &dialog.body, style);
    for (offer, rect) in dialog.choices.iter().zip(table(room.with_min_y(room.top() + body), 1, choices, GAP)) {
        choice(ui, rect, &offer.label, "", offer.action.clone(), None);
    }
}
