//! Lists of choices: more commands, the searches and mistakes, the gallery's order, and questions.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{add_choice, most_room, pages, sheet};
use crate::{
    puzzle::{Line, Rules, Square},
    solver::Algorithm,
    stage::{
        Action, CameraAction, Dialog, DocumentAction, Edit, Effect, FormKind, JobRequest, LaneChange, Mode, Overlay,
        Platform, Sort, TalkAction, Theme, Transport, View, ViewAction, WatchAction, words,
    },
    ui::{
        Hotspot, Ui,
        canvas::{Font, GridCell, Icon},
        input::bindings::ZOOM_NOTCH,
        layout::{REST, Share::Fixed, columns, span_of, table},
        panels::header,
        style::{size, space, text},
        widgets::Look,
    },
};

const GAP: f32 = space::SMALL;
const MENU_WIDTH: f32 = 1240.0;
const ARRANGE_WIDTH: f32 = 1000.0;
const QUESTION_WIDTH: f32 = 820.0;
/// The gap between the squares of a line's picture, as a part of their pitch.
const SQUARE_GAP: f32 = 0.12;

/// The least width of a compact layout's choices: a command, and one with a detail.
const LEAST_WIDTHS: (f32, f32) = (220.0, 440.0);

struct Item {
    label: String,
    /// With none, its key is shown.
    detail: &'static str,
    action: Action,
    is_chosen: Option<bool>,
}

impl Item {
    fn command(label: &str, action: impl Into<Action>) -> Self {
        Self { label: label.to_owned(), detail: "", action: action.into(), is_chosen: None }
    }

    fn option(label: &str, detail: &'static str, action: impl Into<Action>, is_chosen: bool) -> Self {
        Self { label: words::capitalised(label), detail, action: action.into(), is_chosen: Some(is_chosen) }
    }
}

fn choice(ui: &mut Ui, rect: Rect, item: &Item) {
    let index = add_choice(ui, item.action.clone().chosen());
    show(ui, rect, item, index);
}

fn show(ui: &mut Ui, rect: Rect, item: &Item, index: usize) {
    let key = ui.key_for(&item.action).filter(|_| !ui.is_compact()).unwrap_or_default();
    let button = Hotspot::button(&item.label, rect, item.action.clone().chosen()).with_choice(index);
    ui.button_base(button, item.is_chosen.map_or(Look::Raised, Look::Option));
    let is_chosen = item.is_chosen == Some(true);
    let inner = rect.shrink2(vec2(space::LARGE, 0.0));
    let (tick, quiet) = (ui.palette.text, ui.quiet_style(Font::Regular, text::SMALL));
    let right = ui.text(inner.right_center(), Align2::RIGHT_CENTER, key, quiet).left()
        - if is_chosen { size::SMALL_CONTROL } else { space::SMALL };
    let lift = vec2(0.0, if item.detail.is_empty() { 0.0 } else { space::LARGE });
    // In a compact layout the detail runs on under the tick.
    let (tick_lift, detail_right) = if ui.is_compact() { (lift, rect.right()) } else { (Vec2::ZERO, right) };
    if is_chosen {
        ui.icon(pos2(right + size::SMALL_CONTROL / 2.0, inner.center().y) - tick_lift, size::ICON, Icon::Tick, tick);
    }
    let (size, lines) =
        if ui.is_compact() { (text::BODY, if item.detail.is_empty() { 2 } else { 1 }) } else { (text::LARGE, 1) };
    let style = ui.text_style(Font::Strong, size).wrapped(right - inner.left(), lines);
    ui.fitted(inner.left_center() - lift, Align2::LEFT_CENTER, &item.label, style);
    ui.fitted(inner.left_center() + lift, Align2::LEFT_CENTER, item.detail, quiet.within(detail_right - inner.left()));
}

/// A compact layout's sheet of choices, as many to a page as fit. Gives the places of those on show.
fn listed(ui: &mut Ui, title: &str, items: &[Item], least: Vec2) -> Vec<(usize, Rect)> {
    let most = most_room(ui);
    let across = pages::fitting(most.x, least.x);
    let rows = items.len().div_ceil(across);
    let down = rows.div_ceil(rows.div_ceil(pages::fitting(most.y, least.y)));
    let room = sheet(ui, title, vec2(most.x, span_of(down, least.y, GAP)));
    let places =
        pages::lay_out(ui, room, [across, down], items.iter().map(|item| item.action.clone().chosen()).collect());
    places.iter().for_each(|&(index, rect)| show(ui, rect, &items[index], index));
    places
}

/// Those about files, the search and the picture.
fn commands(ui: &Ui) -> [Vec<Item>; 3] {
    let (stage, command) = (ui.stage, |label, action: Action| Item::command(label, action));
    let either = |first: bool, a, b| if first { a } else { b };
    let is_desktop = stage.host().platform() == Platform::Desktop;
    let files = vec![
        command("Open a file…", JobRequest::AskWhatToOpen.into()),
        if is_desktop {
            command("Open a typed path…", Action::OpenForm(FormKind::Open))
        } else {
            command("Open a folder…", JobRequest::AskForFolder.into())
        },
        command("Save", DocumentAction::Save.into()),
        command("Save as…", DocumentAction::SaveAs.into()),
        command("Copy the maze", DocumentAction::Copy.into()),
        command("Paste a maze", JobRequest::Paste.into()),
        command("New level", Edit::NewLevel.into()),
        command("Generate a labyrinth…", Action::OpenForm(FormKind::Generate)),
    ];
    let search = vec![
        command(
            either(stage.presenting().place().is_some(), "Return to the talk", "Give the talk"),
            TalkAction::Resume.into(),
        ),
        command("Add as a beat…", Action::OpenForm(FormKind::AddBeat)),
        command(
            either(ui.figures.are_hidden(), "Reveal the answer", "Hide the answer"),
            ViewAction::ToggleAnswer.into(),
        ),
        command("Inspect a cell or layer", Action::ToggleInspection),
        command("Why not this board?", Action::AskWhyNot),
        command("My boards…", Action::AskForMyBoards),
        command("One event back", Transport::EventBack.into()),
        command("One event on", Transport::EventForward.into()),
    ];
    let mut picture = vec![
        command(
            either(stage.view().theme() == Theme::Dark, "Light theme", "Dark theme"),
            ViewAction::ToggleTheme.into(),
        ),
        command("Larger text", ViewAction::ScaleText(1).into()),
        command("Smaller text", ViewAction::ScaleText(-1).into()),
    ];
    let panels = if stage.is_large() { "Show or hide the disc" } else { "Show or hide side panels" };
    picture.extend((!ui.is_compact() || stage.is_large()).then(|| command(panels, Action::TogglePanels)));
    picture.extend([
        command("Full screen", Effect::ToggleFullScreen.into()),
        command("Screenshot", Effect::Screenshot.into()),
    ]);
    picture.extend(is_desktop.then(|| command("Export a PDF…", Action::AskWhatToPrint)));
    picture.extend(is_desktop.then(|| command("Quit", Effect::Quit.into())));
    [files, search, picture]
}

pub fn more(ui: &mut Ui) {
    let [files, search, picture] = commands(ui);
    let zooms = [("Zoom in", ZOOM_NOTCH), ("Zoom out", 1.0 / ZOOM_NOTCH)]
        .map(|(label, factor)| Item::command(label, CameraAction::Zoom(factor)));
    if ui.is_compact() {
        // These have buttons of their own in the wide layout.
        let help = Item::command("Help", ViewAction::OpenOverlay(Overlay::Help));
        let edits = vec![
            Item::command("Name and description…", Action::OpenForm(FormKind::Describe)),
            Item::command("Aim at a mistake…", ViewAction::OpenOverlay(Overlay::Mistakes)),
            Item::command("Revert the edits", Edit::Revert),
        ];
        let groups = if ui.stage.mode() == Mode::Edit { [edits, files, search] } else { [search, files, edits] };
        let items: Vec<_> =
            [help].into_iter().chain(groups.into_iter().flatten()).chain(zooms).chain(picture).collect();
        listed(ui, "More", &items, vec2(LEAST_WIDTHS.0, size::FINGER));
        return;
    }
    let rows = files.len();
    // A browser lacks some commands, and a gap would throw the arrow keys off their column.
    let picture: Vec<_> = picture.into_iter().chain(zooms).take(rows).collect();
    let [_, room] = sheet(ui, "More", vec2(MENU_WIDTH, span_of(rows, size::ROW, GAP)));
    ui.controls.choice_columns = 3;
    let items = (0..rows).flat_map(|row| [&files, &search, &picture].map(|column| column.get(row)));
    for (item, rect) in items.zip(table(room, 3, rows, GAP)) {
        item.into_iter().for_each(|item| choice(ui, rect, item));
    }
}

pub fn views(ui: &mut Ui) {
    let current = header::view_name(ui.stage);
    let views = [
        ("Maze", "Bessie at work, beside what she has found.", Action::SetView(View::Maze)),
        ("Layers", "One copy of the maze for each board.", Action::SetView(View::Layers)),
        ("Compare", "Searches or mistakes, side by side.", Action::Compare),
        ("Route", "One win’s way through its layers.", Action::SetView(View::Route)),
        ("Fast count", "How the count is known with no search.", Action::SetView(View::FastCount)),
    ];
    let items = views.map(|(label, detail, action)| Item::option(label, detail, action, label == current));
    one_of(ui, "Views", &items);
}

fn one_of(ui: &mut Ui, title: &str, items: &[Item]) {
    if ui.is_compact() {
        listed(ui, title, items, vec2(LEAST_WIDTHS.1, size::FINGER + space::LARGE));
        return;
    }
    let [_, room] = sheet(ui, title, vec2(MENU_WIDTH / 2.0, span_of(items.len(), size::TALL_ROW, GAP)));
    items.iter().zip(table(room, 1, items.len(), GAP)).for_each(|(item, rect)| choice(ui, rect, item));
}

fn rules(chosen: Rules, choose: impl Fn(Rules) -> Action) -> [Item; 4] {
    [
        (Rules::Correct, "No mistake."),
        (Rules::CellsOnly, "Never returns to a cell with another board."),
        (Rules::NoStop, "Counts boards that come after a win."),
        (Rules::Overwrite, "Passes the sample. Try “Spent squares”."),
    ]
    .map(|(rules, detail)| Item::option(rules.habit(), detail, choose(rules), chosen == rules))
}

pub fn mistakes(ui: &mut Ui) {
    let chosen = ui.stage.watch().mistake().unwrap_or_default().rules;
    one_of(ui, "Aim at a mistake", &rules(chosen, Action::AimAt));
}

pub fn searches(ui: &mut Ui, index: usize) {
    let lane = ui.stage.lanes().nth(index).unwrap_or(ui.lane);
    let change = |change| WatchAction::ChangeLane(lane.index, change);
    let rules = rules(lane.rules(), |rules| change(LaneChange::Rules(rules)).into());
    let searches = [
        (Algorithm::Dfs, "Walks on while it can, then backs up."),
        (Algorithm::Bfs, "Nearest states first, for shortest routes."),
        (Algorithm::Flood, "A layer at a time. It makes no mistakes."),
    ]
    .map(|(algorithm, detail)| {
        Item::option(algorithm.title(), detail, change(LaneChange::Algorithm(algorithm)), lane.algorithm() == algorithm)
    });
    if ui.is_compact() {
        let items: Vec<_> = searches.into_iter().chain(rules).collect();
        listed(ui, "Searches", &items, vec2(LEAST_WIDTHS.1, size::FINGER + space::LARGE));
        return;
    }
    let [_, mut room] =
        sheet(ui, "Searches and mistakes", vec2(MENU_WIDTH, span_of(4, size::TALL_ROW, GAP) + size::SMALL_CONTROL));
    for (title, rect) in ["The search", "The rules: right, or wrong on purpose"].into_iter().zip(table(room, 2, 1, GAP))
    {
        let style = ui.quiet_style(Font::Strong, text::BODY);
        ui.text(rect.left_top(), Align2::LEFT_TOP, title, style);
    }
    room.min.y += size::SMALL_CONTROL;
    let places = table(room, 2, 4, GAP);
    for (column, items) in [&searches[..], &rules].into_iter().enumerate() {
        items.iter().enumerate().for_each(|(row, item)| choice(ui, places[row * 2 + column], item));
    }
}

pub fn arrange(ui: &mut Ui) {
    let gallery = ui.stage.watch().gallery();
    let lines: Vec<_> = Line::all().map(Some).chain([None]).collect();
    let filter = |&line: &Option<Line>| {
        Item::option(line.map_or("any line", Line::name), "", WatchAction::Filter(line), gallery.filter == line)
    };
    let sorts = [("In order of discovery", Sort::Discovery), ("Fewest steps first", Sort::Steps)]
        .map(|(label, sort)| Item::option(label, "", WatchAction::SortBy(sort), gallery.sort == sort));
    let items: Vec<_> = lines.iter().map(filter).chain(sorts).collect();
    if ui.is_compact() {
        listed(ui, "Filter and sort", &items, vec2(LEAST_WIDTHS.0, size::FINGER));
        return;
    }
    let [_, room] = sheet(ui, "Filter and sort the gallery", vec2(ARRANGE_WIDTH, span_of(4, size::TALL_ROW, GAP)));
    ui.controls.choice_columns = 3;
    for (index, (item, rect)) in items.iter().zip(table(room, 3, 4, GAP)).enumerate() {
        let Some(&line) = lines.get(index) else {
            choice(ui, rect.with_min_y(rect.top() + space::WIDE), item);
            continue;
        };
        choice(ui, rect, item);
        let tick = if gallery.filter == line { size::SMALL_CONTROL } else { 0.0 };
        let [_, icon, _] = columns(rect, [REST, Fixed(size::ROW), Fixed(space::LARGE + tick)], 0.0);
        let (grid, palette) = (ui.fit_grid(icon, 3, 3, SQUARE_GAP), ui.palette);
        let is_lit = |square| line.is_none_or(|line| line.squares().map(Some).contains(&square));
        ui.grid(&grid, |row, column| {
            (GridCell::filled(if is_lit(Square::new(row, column)) { palette.win } else { palette.faint }), None)
        });
    }
}

pub fn dialog(ui: &mut Ui, dialog: &Dialog) {
    let (width, row) = (QUESTION_WIDTH.min(most_room(ui).x), ui.target(size::ROW));
    let style = ui.text_style(Font::Regular, if ui.is_compact() { text::BODY } else { text::LARGE }).wrapped(width, 10);
    let (body, choices) = (ui.measure(&dialog.body, style).y + space::WIDE, dialog.choices.len());
    let [_, room] = sheet(ui, &dialog.title, vec2(width, body + span_of(choices, row, GAP)));
    ui.text(room.left_top(), Align2::LEFT_TOP, &dialog.body, style);
    for (offer, rect) in dialog.choices.iter().zip(table(room.with_min_y(room.top() + body), 1, choices, GAP)) {
        choice(ui, rect, &Item::command(&offer.label, offer.action.clone()));
    }
}
