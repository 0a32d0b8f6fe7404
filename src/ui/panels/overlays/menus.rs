//! The overlays that list choices: the views, searches and mistakes, the gallery's order, and questions.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{add_choice, largest_content_size, pages, sheet};
use crate::{
    puzzle::{Line, Rules, Square},
    solver::Algorithm,
    stage::{Action, Dialog, LaneChange, Sort, WatchAction, words},
    ui::{
        Hotspot, Ui,
        canvas::{Font, GridCell, Icon},
        layout::{Lists, REST, Share::Fixed, columns, span_of, table},
        panels::header,
        style::{size, space, text},
        views::{ViewChoice, view_choices},
        widgets::Look,
    },
};

pub(super) const GAP: f32 = space::SMALL;
pub(super) const MENU_WIDTH: f32 = 1240.0;
const ARRANGE_WIDTH: f32 = 1000.0;
const QUESTION_WIDTH: f32 = 820.0;
/// The gap between squares in the icon of a winning line, as a fraction of the distance between their centres.
const SQUARE_GAP: f32 = 0.12;

/// The minimum width of a menu item that has only a label, on a small screen, in layout units.
const LEAST_COMMAND_WIDTH: f32 = 220.0;
/// The minimum width of a menu item that has a description under its label, on a small screen, in layout units.
const LEAST_OPTION_WIDTH: f32 = 440.0;

/// An entry in a menu.
pub(super) struct Item {
    label: String,
    /// The description under the item's label, which is empty if there is none.
    detail: &'static str,
    action: Action,
    /// Whether this option is the selected one, or `None` if the item is a command and not an option.
    is_chosen: Option<bool>,
}

impl Item {
    pub(super) fn command(label: &str, action: impl Into<Action>) -> Self {
        Self { label: label.to_owned(), detail: "", action: action.into(), is_chosen: None }
    }

    pub(super) fn option(label: &str, detail: &'static str, action: impl Into<Action>, is_chosen: bool) -> Self {
        Self { label: words::capitalised(label), detail, action: action.into(), is_chosen: Some(is_chosen) }
    }
}

/// Draws a menu item, and adds it to the choices that the arrow keys move through.
pub(super) fn choice(ui: &mut Ui, rect: Rect, item: &Item) {
    let index = add_choice(ui, item.action.clone().chosen());
    draw_item(ui, rect, item, index);
}

/// Draws a menu item's button. `index` is its place among the choices that the arrow keys move through.
fn draw_item(ui: &mut Ui, rect: Rect, item: &Item, index: usize) {
    let key = if ui.style.sheet.lists_keys { ui.key_for(&item.action).unwrap_or_default() } else { "" };
    let button = Hotspot::button(&item.label, rect, item.action.clone().chosen()).with_choice(index);
    ui.button_base(button, item.is_chosen.map_or(Look::Raised, Look::Option));
    let is_chosen = item.is_chosen == Some(true);
    let inner = rect.shrink2(vec2(space::LARGE, 0.0));
    let (tick, quiet) = (ui.palette.text, ui.quiet_style(Font::Regular, text::SMALL));
    let right = ui.text(inner.right_center(), Align2::RIGHT_CENTER, key, quiet).left()
        - if is_chosen { size::SMALL_CONTROL } else { space::SMALL };
    let lift = vec2(0.0, if item.detail.is_empty() { 0.0 } else { space::LARGE });
    // Items are narrow on a small screen, so the detail runs on under the tick, and a label may wrap.
    let is_narrow = ui.style.sheet.lists == Lists::Flowed;
    let (tick_lift, detail_right) = if is_narrow { (lift, rect.right()) } else { (Vec2::ZERO, right) };
    if is_chosen {
        ui.icon(pos2(right + size::SMALL_CONTROL / 2.0, inner.center().y) - tick_lift, size::ICON, Icon::Tick, tick);
    }
    let (size, lines) = (ui.style.text.body, if is_narrow && item.detail.is_empty() { 2 } else { 1 });
    let style = ui.text_style(Font::Strong, size).wrapped(right - inner.left(), lines);
    ui.fitted(inner.left_center() - lift, Align2::LEFT_CENTER, &item.label, style);
    ui.fitted(inner.left_center() + lift, Align2::LEFT_CENTER, item.detail, quiet.within(detail_right - inner.left()));
}

/// Draws a menu for a small screen, with as many items of the size `least` on a page as fit. Returns the index and the
/// rectangle of each item on the current page.
fn paged_menu(ui: &mut Ui, title: &str, items: &[Item], least: Vec2) -> Vec<(usize, Rect)> {
    let most = largest_content_size(ui);
    let across = pages::count_that_fit(most.x, least.x);
    let rows = items.len().div_ceil(across);
    let down = rows.div_ceil(rows.div_ceil(pages::count_that_fit(most.y, least.y)));
    let room = sheet(ui, title, vec2(most.x, span_of(down, least.y, GAP)));
    let places =
        pages::lay_out(ui, room, [across, down], items.iter().map(|item| item.action.clone().chosen()).collect());
    places.iter().for_each(|&(index, rect)| draw_item(ui, rect, &items[index], index));
    places
}

/// Draws the menu that chooses a view.
pub fn views(ui: &mut Ui) {
    let current = header::view_name(ui.stage);
    let item =
        |ViewChoice { title, description, action, .. }| Item::option(title, description, action, title == current);
    option_menu(ui, "Views", &view_choices().into_iter().map(item).collect::<Vec<_>>());
}

/// Draws a menu of options, each with a description, of which the user picks one.
fn option_menu(ui: &mut Ui, title: &str, items: &[Item]) {
    if ui.style.sheet.lists == Lists::Flowed {
        paged_menu(ui, title, items, vec2(LEAST_OPTION_WIDTH, size::FINGER + space::LARGE));
        return;
    }
    let [_, room] = sheet(ui, title, vec2(MENU_WIDTH / 2.0, span_of(items.len(), size::TALL_ROW, GAP)));
    items.iter().zip(table(room, 1, items.len(), GAP)).for_each(|(item, rect)| choice(ui, rect, item));
}

/// Returns a menu item for the correct rules and for each deliberately buggy variant, with `chosen` ticked. The
/// callback `choose` creates each item's action.
fn rules_items(chosen: Rules, choose: impl Fn(Rules) -> Action) -> [Item; Rules::ALL.len()] {
    Rules::ALL.map(|rules| {
        let detail = match rules {
            Rules::Correct => "No mistake.",
            Rules::CellsOnly => "Never returns to a cell with another board.",
            Rules::NoStop => "Counts boards that come after a win.",
            Rules::Overwrite => "Passes the sample. Try “Spent squares”.",
        };
        Item::option(rules.description(), detail, choose(rules), chosen == rules)
    })
}

/// Draws the editor's menu for choosing a deliberately buggy search. The user then tries to build a maze on which that
/// search finds the wrong number of winning boards.
pub fn mistakes(ui: &mut Ui) {
    let chosen = ui.stage.watch().mistake().unwrap_or_default().rules;
    option_menu(ui, "Aim at a mistake", &rules_items(chosen, Action::ChooseMistakeToCatch));
}

/// Draws the menu that chooses the algorithm, and the correct or deliberately buggy rules, for one of the searches on
/// screen. `index` says which search.
pub fn searches(ui: &mut Ui, index: usize) {
    let watch = ui.stage.watch();
    // The index after the last search's stands for the fast count's lane.
    let is_fast_count = index == watch.lanes().len() && watch.fast_count_lane().is_some();
    let index = if is_fast_count { index } else { ui.stage.lanes().nth(index).unwrap_or(ui.lane).index };
    // The lane keeps its mistake even in a view that does not show it.
    let (search, change) = (watch.searches().get(index).copied(), |change| WatchAction::ChangeLane(index, change));
    let rules = rules_items(search.unwrap_or_default().rules, |rules| change(LaneChange::Rules(rules)).into());
    let item = |algorithm: Algorithm| {
        let is_chosen = search.is_some_and(|search| search.algorithm == algorithm);
        Item::option(
            algorithm.title(),
            algorithm.info().menu_detail,
            change(LaneChange::Algorithm(algorithm)),
            is_chosen,
        )
    };
    let race =
        Item::option("Fast count", "It races a search, cell for cell.", change(LaneChange::FastCount), is_fast_count);
    let searches: Vec<_> = Algorithm::ALL.into_iter().map(item).chain([race]).collect();
    if ui.style.sheet.lists == Lists::Flowed {
        let items: Vec<_> = searches.into_iter().chain(rules).collect();
        paged_menu(ui, "Searches", &items, vec2(LEAST_OPTION_WIDTH, size::FINGER + space::LARGE));
        return;
    }
    let rows = searches.len().max(rules.len());
    let [_, mut room] =
        sheet(ui, "Searches and mistakes", vec2(MENU_WIDTH, span_of(rows, size::TALL_ROW, GAP) + size::SMALL_CONTROL));
    for (title, rect) in ["The search", "The rules: right, or wrong on purpose"].into_iter().zip(table(room, 2, 1, GAP))
    {
        let style = ui.quiet_style(Font::Strong, text::BODY);
        ui.text(rect.left_top(), Align2::LEFT_TOP, title, style);
    }
    room.min.y += size::SMALL_CONTROL;
    ui.controls.has_grouped_choices = true;
    let places = table(room, 2, rows, GAP);
    for (column, items) in [&searches[..], &rules].into_iter().enumerate() {
        items.iter().enumerate().for_each(|(row, item)| choice(ui, places[row * 2 + column], item));
    }
}

/// Draws the menu that sorts the list of winning boards, and filters it by the row, column or diagonal that wins.
pub fn arrange(ui: &mut Ui) {
    let gallery = ui.stage.watch().gallery();
    let lines: Vec<_> = Line::all().map(Some).chain([None]).collect();
    let filter = |&line: &Option<Line>| {
        Item::option(line.map_or("any line", Line::name), "", WatchAction::Filter(line), gallery.filter == line)
    };
    let sorts = [("In order of discovery", Sort::Discovery), ("Fewest steps first", Sort::Steps)]
        .map(|(label, sort)| Item::option(label, "", WatchAction::SortBy(sort), gallery.sort == sort));
    let items: Vec<_> = lines.iter().map(filter).chain(sorts).collect();
    if ui.style.sheet.lists == Lists::Flowed {
        paged_menu(ui, "Filter and sort", &items, vec2(LEAST_COMMAND_WIDTH, size::FINGER));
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

/// Draws a question, with a button for each answer.
pub fn dialog(ui: &mut Ui, dialog: &Dialog) {
    let (width, row) = (QUESTION_WIDTH.min(largest_content_size(ui).x), ui.target(size::ROW));
    let style = ui.text_style(Font::Regular, ui.style.text.body).wrapped(width, 10);
    let (body, choices) = (ui.measure(&dialog.body, style).y + space::WIDE, dialog.choices.len());
    let [_, room] = sheet(ui, &dialog.title, vec2(width, body + span_of(choices, row, GAP)));
    ui.text(room.left_top(), Align2::LEFT_TOP, &dialog.body, style);
    for (offer, rect) in dialog.choices.iter().zip(table(room.with_min_y(room.top() + body), 1, choices, GAP)) {
        choice(ui, rect, &Item::command(&offer.label, offer.action.clone()));
    }
}
