//! The level picker.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{most_room, pages, sheet};
use crate::{
    stage::{Action, Choice, Dialog, DocumentAction, HostAction, JobRequest, LevelCard, Overlay, ViewAction, words},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, Style},
        layout::{REST, Share::Fixed, columns, rows, span_of},
        style::{size, space, text},
        widgets::{Look, tiles},
    },
};

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const ROOM: Vec2 = vec2(1680.0, 800.0);
/// A compact layout's card, which has no description.
const BRIEF_CARD: Vec2 = vec2(380.0, 80.0);
/// The most of a card's width that its maze takes.
const PICTURE_SHARE: f32 = 0.32;

pub fn draw(ui: &mut Ui) {
    let cards = ui.stage.cards();
    let files = [("Open a file…", JobRequest::AskWhatToOpen), ("Paste a maze", JobRequest::Paste)];
    let files = files.map(|(label, request)| (label, Action::from(request).chosen(), Look::Raised)).into();
    let (places, counts) = if ui.is_compact() {
        let most = most_room(ui) - vec2(0.0, size::FINGER + space::SMALL);
        let across = pages::fitting(most.x, BRIEF_CARD.x);
        let down = pages::fitting(most.y, BRIEF_CARD.y).min(cards.len().div_ceil(across));
        let height = span_of(down, BRIEF_CARD.y, space::SMALL);
        let [strip, room] = sheet(ui, "Levels", vec2(most.x, height + space::SMALL + size::FINGER));
        let [room, below] = rows(room, [REST, Fixed(size::FINGER)], space::SMALL);
        ui.even_row(below, space::SMALL, files);
        ([strip, room], [across, down])
    } else {
        let [strip, room] = sheet(ui, "Levels", ROOM);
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
        Hotspot::button(&title, rect, item.opening().chosen()).known_as(index).with_choice(index),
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
            let detail = item
                .origin
                .path()
                .filter(|_| level.description.is_empty())
                .and_then(|path| path.parent())
                .filter(|folder| !folder.as_os_str().is_empty())
                .map(|folder| format!("In {}", words::file_name(folder)));
            let (facts, colour) = match item.draft {
                Some((_, true)) => (format!("{size} · unsaved edits"), palette.m),
                Some((_, false)) => (format!("{size} · not saved"), palette.m),
                None => match ui.figures.count_of(item) {
                    Some(count) => (format!("{size} · {}", words::counted(count, "win")), palette.win),
                    None => (size, palette.quiet),
                },
            };
            let facts = if item.is_recent { facts + " · recent" } else { facts };
            (facts, colour, detail.or(ui.figures.description(level).map(str::to_owned)).unwrap_or_default())
        }
        None => ("Reading…".to_owned(), palette.quiet, String::new()),
        Some(Err(cause)) => {
            ui.icon(picture.center(), picture.width() * 0.5, Icon::Warning, palette.wrong);
            ("Cannot be read".to_owned(), palette.wrong, words::capitalised(cause))
        }
    };
    let corner = Align2::RIGHT_BOTTOM
        .align_size_within_rect(Vec2::splat(ui.target(size::SMALL_CONTROL)), inner.expand(space::TINY));
    if let Some(path) = item.origin.path().filter(|_| item.is_recent) {
        let button = Hotspot::button(&format!("Forget {title}"), corner, HostAction::Forget(path.to_owned()));
        ui.icon_button(button.known_as(("forget", path)), Icon::Close, Look::Flat);
    }
    if let Some((draft, _)) = item.draft {
        let choices = vec![
            Choice::new("Keep it", Action::View(ViewAction::OpenOverlay(Overlay::Levels))),
            Choice::new("Discard it", Action::Document(DocumentAction::Discard(vec![draft]))),
        ];
        let question = Dialog {
            title: "Discard?".to_owned(),
            body: format!("What is unsaved of “{title}” would be gone for good."),
            choices,
        };
        let button =
            Hotspot::button(&format!("Discard {title}"), corner, ViewAction::OpenOverlay(Overlay::Dialog(question)));
        ui.icon_button(button.known_as(("discard", draft)), Icon::Close, Look::Flat);
    }
    let style = ui.text_style(Font::Bold, text::LARGE).within(width);
    let below = ui.text(pos2(left, inner.top()), Align2::LEFT_TOP, &title, style).bottom();
    let below = ui
        .text(pos2(left, below), Align2::LEFT_TOP, &facts, Style::new(Font::Strong, text::SMALL, colour).within(width))
        .bottom()
        + space::TINY;
    if item.draft.is_none() && !ui.is_compact() {
        let style = ui
            .quiet_style(Font::Regular, text::SMALL)
            .wrapped(width, (((rect.bottom() - space::TINY - below) / text::line(text::SMALL)) as usize).max(1));
        let style = ui.shrunk(&detail, style, text::TINY);
        ui.text(pos2(left, below), Align2::LEFT_TOP, &detail, style);
    }
}
