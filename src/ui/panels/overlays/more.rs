//! The More menu. It lists the commands that many people need under headings, and leads to short menus of the rest.

use emath::{Align2, Rect, vec2};

use super::{
    largest_content_size,
    menus::{GAP, Item, MENU_WIDTH, choice},
    sheet,
};
use crate::{
    stage::{
        Action, CameraAction, Code, CommandGroup, DirectAction, DisplayAction, DocumentAction, Edit, Effect, FormKind,
        JobRequest, Language, LevelSet, Mode, Overlay, Platform, ProgressAction, SetAction, TalkAction, Theme,
        Transport,
    },
    ui::{
        Ui,
        canvas::Font,
        input::bindings::ZOOM_NOTCH,
        layout::{Share::Fixed, span_of, split, table},
        style::{size, text},
    },
};

/// The height of a heading above a group of commands, in layout units.
const HEADING_HEIGHT: f32 = 32.0;
/// The number of commands that stand side by side when the groups are one above another, and in a group's own menu.
const COLUMNS: usize = 2;

/// Draws the More menu.
pub fn draw(ui: &mut Ui) {
    let (groups, row) = (headed_groups(ui), ui.target(size::ROW));
    let (stacks, width) = (ui.style.sheet.stacks, MENU_WIDTH.min(largest_content_size(ui).x));
    let columns = if stacks { COLUMNS } else { 1 };
    let height_of = |items: &Vec<Item>| HEADING_HEIGHT + span_of(items.len().div_ceil(columns), row, GAP);
    let heights = groups.each_ref().map(|(_, items)| height_of(items));
    let height = heights.into_iter().reduce(|a, b| if stacks { a + GAP + b } else { a.max(b) }).unwrap_or_default();
    let [_, room] = sheet(ui, "More", vec2(width, height));
    let places = if stacks {
        split(room.y_range(), &heights.map(Fixed), GAP)
            .map(|down| Rect::from_x_y_ranges(room.x_range(), down))
            .collect()
    } else {
        table(room, groups.len(), 1, GAP)
    };
    for ((heading, items), place) in groups.iter().zip(places) {
        let style = ui.quiet_style(Font::Strong, text::BODY);
        ui.label(place, Align2::LEFT_TOP, heading, style);
        commands(ui, place.with_min_y(place.top() + HEADING_HEIGHT), items, columns);
    }
}

/// Draws the menu of one group of commands that few people need.
pub fn draw_group(ui: &mut Ui, group: CommandGroup) {
    let items = group_items(ui, group);
    let height = span_of(items.len().div_ceil(COLUMNS), ui.target(size::ROW), GAP);
    let [_, room] = sheet(ui, title(group), vec2(MENU_WIDTH * 2.0 / 3.0, height));
    commands(ui, room, &items, COLUMNS);
}

/// Draws `items` row by row from the top of `room`, with `columns` in each row.
fn commands(ui: &mut Ui, room: Rect, items: &[Item], columns: usize) {
    let rows = items.len().div_ceil(columns);
    let room = room.with_max_y(room.top() + span_of(rows, ui.target(size::ROW), GAP));
    ui.controls.has_grouped_choices = true;
    items.iter().zip(table(room, columns, rows, GAP)).for_each(|(item, rect)| choice(ui, rect, item));
}

fn title(group: CommandGroup) -> &'static str {
    match group {
        CommandGroup::Files => "Files",
        CommandGroup::Sets => "Sets and progress",
        CommandGroup::Boards => "Check boards",
        CommandGroup::LookCloser => "Look closer",
        CommandGroup::Editing => "Editing",
        CommandGroup::Presenting => "Present and export",
        CommandGroup::Code => "The code",
    }
}

/// Returns the More menu's three headings, each with its commands.
fn headed_groups(ui: &Ui) -> [(&'static str, Vec<Item>); 3] {
    let stage = ui.stage;
    let answer = if ui.results.are_hidden() { "Reveal the answer" } else { "Hide the answer" };
    let talk = if stage.presenting().place().is_some() { "Return to the talk" } else { "Give the talk" };
    let theme = if stage.display().theme() == Theme::Dark { "Light theme" } else { "Dark theme" };
    let often = vec![
        Item::command("Open a file…", JobRequest::AskWhatToOpen),
        Item::command("Save", DocumentAction::Save),
        Item::command(answer, DisplayAction::ToggleAnswer),
        Item::command(talk, TalkAction::Resume),
    ];
    let picture = vec![
        Item::command(theme, DisplayAction::ToggleTheme),
        Item::command("Larger text", DisplayAction::ScaleText(1)),
        Item::command("Smaller text", DisplayAction::ScaleText(-1)),
        Item::command("Full screen", Effect::ToggleFullScreen),
    ];
    // A small screen has no room for the editor's own buttons.
    let needs_editing = stage.mode() == Mode::Edit && !ui.style.panel.has_tools;
    let closer = if needs_editing { CommandGroup::Editing } else { CommandGroup::LookCloser };
    let rest = [CommandGroup::Files, CommandGroup::Boards, closer, CommandGroup::Presenting].map(|group| {
        Item::command(&format!("{}…", title(group)), DisplayAction::ToggleOverlay(Overlay::Commands(group)))
    });
    [("The puzzle", often), ("The picture", picture), ("Less often", rest.into())]
}

fn group_items(ui: &Ui, group: CommandGroup) -> Vec<Item> {
    let is_desktop = ui.stage.host().platform() == Platform::Desktop;
    let on_desktop = |label, action: Action| is_desktop.then(|| Item::command(label, action));
    let always = |label, action: Action| Some(Item::command(label, action));
    let items = match group {
        CommandGroup::Files => vec![
            on_desktop("Open a typed path…", Action::OpenForm(FormKind::Open))
                .or_else(|| always("Open a folder…", JobRequest::AskForFolder.into())),
            always("Save as…", DocumentAction::SaveAs.into()),
            always("Copy the maze", DocumentAction::Copy.into()),
            always("Paste a maze", JobRequest::Paste.into()),
            always("New level", Edit::NewLevel.into()),
            always("Generate a labyrinth…", Action::OpenForm(FormKind::Generate)),
            on_desktop("Quit", Effect::Quit.into()),
        ],
        CommandGroup::Sets => {
            let own = if ui.stage.own_set().levels().is_empty() { "Make a set…" } else { "Your set…" };
            vec![
                always(own, DisplayAction::OpenOverlay(Overlay::OwnSet).into()),
                ui.stage.open_set().and_then(|_| always("Change this set…", SetAction::ChangeOpenSet.into())),
                always("Play the built-in set", SetAction::Play(LevelSet::built_in().clone()).into()),
                always("Clear progress…", ProgressAction::AskToClear.into()),
            ]
        }
        CommandGroup::Boards => {
            vec![always("Why not this board?", Action::AskWhyNot), always("My boards…", Action::AskForMyBoards)]
        }
        CommandGroup::LookCloser => {
            let panels = if ui.stage.is_large() { "Show or hide the disc" } else { "Show or hide side panels" };
            let has_panels = ui.style.panel.has_tools || ui.stage.is_large();
            vec![
                always("One event back", Transport::EventBack.into()),
                always("One event on", Transport::EventForward.into()),
                always("Zoom in", CameraAction::Zoom(ZOOM_NOTCH).into()),
                always("Zoom out", CameraAction::Zoom(1.0 / ZOOM_NOTCH).into()),
                always("Inspect a cell or copy", Action::ToggleInspection),
                has_panels.then(|| Item::command(panels, Action::TogglePanels)),
                always("Show real code…", DisplayAction::ToggleOverlay(Overlay::Commands(CommandGroup::Code)).into()),
            ]
        }
        CommandGroup::Editing => vec![
            always("Name and description…", Action::OpenForm(FormKind::Describe)),
            always("Aim at a mistake…", DisplayAction::OpenOverlay(Overlay::Mistakes).into()),
            always("Revert the edits", Edit::Revert.into()),
        ],
        CommandGroup::Presenting => vec![
            always("Add as a beat…", Action::OpenForm(FormKind::AddBeat)),
            always("Aim the spotlight", DirectAction::ToggleAiming.into()),
            always("Start a stretch of play", DirectAction::MarkStretch.into()),
            always("Screenshot", Effect::Screenshot.into()),
            on_desktop("Export a PDF…", Action::AskWhichPdf),
        ],
        CommandGroup::Code => code_items(ui),
    };
    items.into_iter().flatten().collect()
}

/// Returns the choices of what the code panel shows, and the command that copies a model solution.
fn code_items(ui: &Ui) -> Vec<Option<Item>> {
    let chosen = ui.stage.directing().code();
    let option =
        |label, code: Code| Some(Item::option(label, "", DirectAction::ShowCode(code.clone()), code == *chosen));
    let models = Language::ALL.map(|language| option(language.title(), Code::Model(language)));
    let model =
        if let Code::Model(language) = chosen { language.solution(ui.stage.watch().searches()[0]) } else { None };
    let copy = model.map(|model| Item::command("Copy the program", Effect::Copy(model.text.to_owned(), "the program")));
    [option("Pseudocode", Code::Pseudocode)].into_iter().chain(models).chain([copy]).collect()
}
