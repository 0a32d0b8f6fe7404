//! The level picker: an overlay with a card for each level that can be opened.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{largest_content_size, pages, sheet};
use crate::{
    stage::{Action, Choice, Dialog, DisplayAction, DocumentAction, HostAction, JobRequest, LevelCard, Overlay, words},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, Style},
        layout::{Lists, REST, Share::Fixed, columns, rows, span_of},
        style::{size, space, text},
        widgets::{Look, tiles},
    },
};

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const CONTENT_SIZE: Vec2 = vec2(1680.0, 800.0);
/// The size of a level's card on a small screen, where it has no description, in layout units.
const BRIEF_CARD: Vec2 = vec2(380.0, 80.0);
/// The largest fraction of a card's width that the thumbnail of its maze takes.
const PICTURE_SHARE: f32 = 0.32;

pub fn draw(ui: &mut Ui) {
    let cards = ui.stage.cards();
    let files = [("Open a file…", JobRequest::AskWhatToOpen), ("Paste a maze", JobRequest::Paste)];
    let files = files.map(|(label, request)| (label, Action::from(request).chosen(), Look::Raised)).into();
    let (places, counts) = if ui.style.sheet.lists == Lists::Flowed {
        let most = largest_content_size(ui) - vec2(0.0, size::FINGER + space::SMALL);
        let across = pages::count_that_fit(most.x, BRIEF_CARD.x);
        let down = pages::count_that_fit(most.y, BRIEF_CARD.y).min(cards.len().div_ceil(across));
        let height = span_of(down, BRIEF_CARD.y, space::SMALL);
        let [strip, room] = sheet(ui, "Levels", vec2(most.x, height + space::SMALL + size::FINGER));
        let [room, below] = rows(room, [REST, Fixed(size::FINGER)], space::SMALL);
        ui.even_row(below, space::SMALL, files);
        ([strip, room], [across, down])
    } else {
        let [strip, room] = sheet(ui, "Levels", CONTENT_SIZE);
        ui.button_row(strip, Align2::RIGHT_CENTER, space::SMALL, files);
        ([strip, room], [COLUMNS, ROWS])
    };
    let choices = cards.iter().map(|card| card.opening().chosen()).collect();
    for (index, rect) in pages::lay_out(ui, places, counts, choices) {
        card(ui, rect, &cards[index], index);
    }
}

fn card(ui: &mut Ui, rect: Rect, item: &LevelCard, index: usize) {
    let palette = ui.palette;
    let title = item.origin.title(item.level().map(|level| &**level));
    ui.button_base(
        Hotspot::button(&title, rect, item.opening().chosen()).with_id(index).with_choice(index),
        Look::Raised,
    );
    let inner = rect.shrink(space::MEDIUM);
    let [picture, beside] =
        columns(inner, [Fixed(inner.height().min(inner.width() * PICTURE_SHARE)), REST], space::LARGE);
    let discard_width = if item.draft.is_some() || item.is_recent { ui.target(0.0) } else { 0.0 };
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
            let facts = if item.is_recent { facts + " · recent" } else { facts };
            (facts, colour, detail.or(ui.results.description(level).map(str::to_owned)).unwrap_or_default())
        }
        None => ("Reading…".to_owned(), palette.quiet, String::new()),
        Some(Err(cause)) => {
            ui.icon(picture.center(), picture.width() * 0.5, Icon::Warning, palette.wrong);
            ("Cannot be read".to_owned(), palette.wrong, words::capitalised(cause))
        }
    };
    let corner = Align2::RIGHT_BOTTOM
        .align_size_within_rect(Vec2::splat(ui.target(size::SMALL_CONTROL)), inner.expand(space::TINY));
    if item.is_recent
        && let Some(path) = item.origin.path()
    {
        let button = Hotspot::button(&format!("Forget {title}"), corner, HostAction::Forget(path.to_owned()));
        ui.icon_button(button.with_id(("forget", path)), Icon::Close, Look::Flat);
    }
    if let Some((draft, _)) = item.draft {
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
    let style = ui.text_style(Font::Bold, text::LARGE).within(width);
    let below = ui.text(pos2(left, inner.top()), Align2::LEFT_TOP, &title, style).bottom();
    let below = ui
        .text(pos2(left, below), Align2::LEFT_TOP, &facts, Style::new(Font::Strong, text::SMALL, colour).within(width))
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
