//! The level picker: an overlay with a card for each level that can be opened.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{largest_content_size, pages, sheet_with_title_share};
use crate::{
    stage::{
        Action, Choice, CommandGroup, Dialog, DisplayAction, DocumentAction, Ending, HostAction, JobRequest, LevelCard,
        MazeKey, Overlay, words,
    },
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, Style},
        layout::{Lists, REST, Share::Fixed, columns, rows, span_of, table},
        style::{size, space, text},
        widgets::{Labelled, Look, tiles},
    },
};

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const CONTENT_SIZE: Vec2 = vec2(1680.0, 800.0);
/// The size of a level's card on a small screen, where it has no description, in layout units.
const BRIEF_CARD: Vec2 = vec2(380.0, 80.0);
/// The largest fraction of a card's width that the thumbnail of its maze takes.
const PICTURE_SHARE: f32 = 0.32;

/// The fraction of its strip that a title may take beside the page buttons, on a small screen and on a large one.
const TITLE_SHARES: [f32; 2] = [0.48, 0.36];

/// A list of levels as cards, with buttons.
pub(super) struct Picker<'a> {
    pub(super) title: &'a str,
    pub(super) cards: &'a [LevelCard],
    /// The rows of buttons. A large screen has a single row beside the title, and otherwise they are under the cards.
    pub(super) buttons: Vec<Vec<Labelled<'a>>>,
    /// The sentence that stands in place of the cards if there are none.
    pub(super) if_empty: &'a str,
}

/// How one card of a picker looks and acts.
pub(super) struct CardButton {
    pub(super) action: Action,
    pub(super) look: Look,
    /// The level's place in a set, counted from 0, if it is to be shown.
    pub(super) place: Option<usize>,
}

/// Returns the button that opens the menu of commands for sets and progress.
pub(super) fn sets_button() -> Labelled<'static> {
    ("Sets…", DisplayAction::OpenOverlay(Overlay::Commands(CommandGroup::Sets)).into(), Look::Raised)
}

pub fn draw(ui: &mut Ui) {
    let cards = ui.stage.cards();
    let files = [("Open a file…", JobRequest::AskWhatToOpen), ("Paste a maze", JobRequest::Paste)];
    let files = files.map(|(label, request)| (label, Action::from(request).chosen(), Look::Raised));
    let buttons = vec![files.into_iter().chain([sets_button()]).collect()];
    let button = |index: usize| CardButton { action: cards[index].opening().chosen(), look: Look::Raised, place: None };
    Picker { title: "Levels", cards: &cards, buttons, if_empty: "" }.draw(ui, button);
}

impl Picker<'_> {
    /// Draws the picker. `button` says how the card at each index looks and acts.
    pub(super) fn draw(self, ui: &mut Ui, button: impl Fn(usize) -> CardButton) {
        let Self { title, cards, mut buttons, if_empty } = self;
        let (is_flowed, most) = (ui.style.sheet.lists == Lists::Flowed, largest_content_size(ui));
        let beside_title = buttons.pop_if(|_| !is_flowed);
        if !ui.style.sheet.stacks && !buttons.is_empty() {
            buttons = vec![buttons.concat()];
        }
        let below = (ui.target(size::ROW) + space::SMALL) * buttons.len() as f32;
        let (content, counts) = if is_flowed {
            let across = pages::count_that_fit(most.x, BRIEF_CARD.x);
            let down = pages::count_that_fit(most.y - below, BRIEF_CARD.y).min(cards.len().div_ceil(across).max(1));
            (vec2(most.x, span_of(down, BRIEF_CARD.y, space::SMALL) + below), [across, down])
        } else {
            (CONTENT_SIZE + vec2(0.0, below), [COLUMNS, ROWS])
        };
        let has_whole_strip = is_flowed && cards.len() <= counts[0] * counts[1];
        let share = if has_whole_strip { 1.0 } else { TITLE_SHARES[usize::from(!is_flowed)] };
        let [strip, room] = sheet_with_title_share(ui, title, content, share);
        let [room, below] = rows(room, [REST, Fixed(below)], 0.0);
        if let Some(buttons) = beside_title {
            ui.button_row(strip, Align2::RIGHT_CENTER, space::SMALL, buttons);
        }
        if cards.is_empty() {
            let style = ui.quiet_style(Font::Regular, text::BODY).wrapped(room.width(), 2).centred();
            ui.text(room.center(), Align2::CENTER_CENTER, if_empty, style);
        } else {
            let choices = (0..cards.len()).map(|index| button(index).action).collect();
            for (index, rect) in pages::lay_out(ui, [strip, room], counts, choices) {
                card(ui, rect, &cards[index], index, button(index));
            }
        }
        for (place, row) in table(below, 1, buttons.len().max(1), 0.0).into_iter().zip(buttons) {
            ui.even_row(place.with_min_y(place.top() + space::SMALL), space::SMALL, row);
        }
    }
}

/// Returns what the player has done in a maze, in a word or two, or `None` if they have found nothing.
fn progress_note(ui: &Ui, key: MazeKey) -> Option<String> {
    match ui.stage.ending_on_show(key) {
        Some(Ending::AllFound) => Some("finished".to_owned()),
        Some(Ending::Skipped) => Some("skipped".to_owned()),
        Some(Ending::Revealed) => Some("revealed".to_owned()),
        None => {
            let found = ui.stage.progress().get(key)?.found.len();
            (found > 0).then(|| format!("{} found", words::grouped(found)))
        }
    }
}

fn card(ui: &mut Ui, rect: Rect, item: &LevelCard, index: usize, CardButton { action, look, place }: CardButton) {
    let palette = ui.palette;
    let title = item.origin.title(item.level().map(|level| &**level));
    let title = place.map_or_else(|| title.clone(), |place| format!("{}. {title}", place + 1));
    ui.button_base(Hotspot::button(&title, rect, action).with_id(index).with_choice(index), look);
    // The teacher's own progress has no place where a set is made, and there a tick means that a level has been picked.
    let overlay = ui.stage.display().overlay();
    let shows_progress = !matches!(overlay, Some(Overlay::OwnSet | Overlay::Picking));
    let key = item.level().filter(|_| shows_progress).map(|level| MazeKey::of(&level.maze));
    let is_ticked = key.is_some_and(|key| ui.stage.ending_on_show(key).is_some())
        || (overlay == Some(&Overlay::Picking) && place.is_some());
    let can_discard = overlay == Some(&Overlay::Levels);
    let inner = rect.shrink(space::MEDIUM);
    let [picture, beside] =
        columns(inner, [Fixed(inner.height().min(inner.width() * PICTURE_SHARE)), REST], space::LARGE);
    let discard_width = if can_discard && (item.draft.is_some() || item.is_recent) { ui.target(0.0) } else { 0.0 };
    let (left, width) = (beside.left(), beside.width() - discard_width);

    let (facts, colour, detail) = match &item.content {
        Some(Ok(level)) => {
            tiles::thumbnail(ui, picture, &level.maze, Some(&|_| false));
            let size = format!("{} × {}", level.maze.rows(), level.maze.columns());
            let detail = if level.description.is_empty()
                && let Some(folder) = item.origin.path().and_then(|path| path.parent())
                && !folder.as_os_str().is_empty()
            {
                Some(format!("In {}", words::file_name(folder)))
            } else {
                None
            };
            let (facts, colour) = match item.draft {
                Some((_, true)) => (format!("{size} · unsaved edits"), palette.m),
                Some((_, false)) => (format!("{size} · not saved"), palette.m),
                None => match ui.results.count_of(item) {
                    Some(count) => (format!("{size} · {}", words::counted(count, "win")), palette.win),
                    None => (size, palette.quiet),
                },
            };
            // The other levels of a challenge keep their secrets after the open one's answer has been shown.
            let is_challenge = place.is_some() && ui.stage.open_set().is_some_and(|open| open.is_challenge);
            let description = ui.results.description(level).filter(|_| !is_challenge);
            let note = key.and_then(|key| progress_note(ui, key)).filter(|_| item.draft.is_none());
            let note = note.or_else(|| item.is_recent.then(|| "recent".to_owned()));
            let facts = note.map_or_else(|| facts.clone(), |note| format!("{facts} · {note}"));
            (facts, colour, detail.or(description.map(str::to_owned)).unwrap_or_default())
        }
        None => ("Reading…".to_owned(), palette.quiet, String::new()),
        Some(Err(cause)) => {
            ui.icon(picture.center(), picture.width() * 0.5, Icon::Warning, palette.wrong);
            ("Cannot be read".to_owned(), palette.wrong, words::capitalised(cause))
        }
    };
    let corner = Align2::RIGHT_BOTTOM
        .align_size_within_rect(Vec2::splat(ui.target(size::SMALL_CONTROL)), inner.expand(space::TINY));
    if can_discard
        && item.is_recent
        && let Some(path) = item.origin.path()
    {
        let button = Hotspot::button(&format!("Forget {title}"), corner, HostAction::Forget(path.to_owned()));
        ui.icon_button(button.with_id(("forget", path)), Icon::Close, Look::Flat);
    }
    if can_discard && let Some((draft, _)) = item.draft {
        let choices = vec![
            Choice::new("Keep it", Action::Display(DisplayAction::OpenOverlay(Overlay::Levels))),
            Choice::new("Discard it", Action::Document(DocumentAction::Discard(vec![draft]))),
        ];
        let question = Dialog {
            title: "Discard?".to_owned(),
            body: format!("What is unsaved of “{title}” would be gone for good."),
            choices,
        };
        let button =
            Hotspot::button(&format!("Discard {title}"), corner, DisplayAction::OpenOverlay(Overlay::Dialog(question)));
        ui.icon_button(button.with_id(("discard", draft)), Icon::Close, Look::Flat);
    }
    let tick = if is_ticked { size::ICON + space::TINY } else { 0.0 };
    if is_ticked {
        ui.icon(pos2(left + width, inner.top()) + vec2(-0.5, 0.5) * size::ICON, size::ICON, Icon::Tick, palette.win);
    }
    let style = ui.text_style(Font::Bold, text::LARGE).within(width - tick);
    let below = ui.text(pos2(left, inner.top()), Align2::LEFT_TOP, &title, style).bottom();
    let below = ui
        .fitted(
            pos2(left, below),
            Align2::LEFT_TOP,
            &facts,
            Style::new(Font::Strong, text::SMALL, colour).within(width),
        )
        .bottom()
        + space::TINY;
    if item.draft.is_none() && ui.style.sheet.lists == Lists::Designed {
        let style = ui
            .quiet_style(Font::Regular, text::SMALL)
            .wrapped(width, (((rect.bottom() - space::TINY - below) / text::line(text::SMALL)) as usize).max(1));
        let style = ui.shrunk(&detail, style, text::TINY);
        ui.text(pos2(left, below), Align2::LEFT_TOP, &detail, style);
    }
}
