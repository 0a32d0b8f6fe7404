//! The level picker.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{add_choice, sheet};
use crate::{
    puzzle::Step,
    stage::{Action, Choice, Dialog, DocumentAction, JobRequest, LevelCard, Overlay, ViewAction, words},
    ui::{
        Hotspot, Motion, Ui,
        canvas::{Font, Icon, Style},
        layout::{REST, Share::Fixed, columns, table},
        style::{size, space, text},
        widgets::{Look, tiles},
    },
};

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const ROOM: Vec2 = vec2(1680.0, 800.0);
const PAGE_NUMBER_WIDTH: f32 = 200.0;
/// The most of a card's width that its maze takes.
const PICTURE_SHARE: f32 = 0.32;

pub fn draw(ui: &mut Ui) {
    let cards = ui.stage.documents().cards();
    let [strip, room] = sheet(ui, "Levels", ROOM);
    let (per_page, last) = (COLUMNS * ROWS, cards.len() - 1);
    let (page, pages) = (ui.stage.view().highlighted().min(last) / per_page, cards.len().div_ceil(per_page));
    let turn_to = move |page: usize| Action::View(ViewAction::Highlight((page * per_page).min(last)));
    ui.offer(Hotspot::backdrop("levels", room, move |gesture| match gesture.motion {
        Motion::Wheel(notches) if notches.abs() >= 0.5 => {
            Some(turn_to(page.saturating_add_signed(-notches.signum() as isize).min(pages - 1)))
        }
        _ => None,
    }));

    let files = [("Open a file…", JobRequest::AskWhatToOpen), ("Paste a maze", JobRequest::Paste)];
    ui.button_row(
        strip,
        Align2::RIGHT_CENTER,
        space::SMALL,
        files.map(|(label, request)| (label, Action::from(request).chosen(), Look::Raised)).into(),
    );
    if pages > 1 {
        let middle = Rect::from_x_y_ranges(room.x_range(), strip.y_range());
        let side = Fixed(size::CONTROL);
        let [_, back, number, on, _] = columns(middle, [REST, side, Fixed(PAGE_NUMBER_WIDTH), side, REST], 0.0);
        let style = ui.text_style(Font::Regular, text::BODY).tabular();
        ui.label(number, Align2::CENTER_CENTER, &format!("Page {} of {pages}", page + 1), style);
        let back = Hotspot::button("Previous page", back, turn_to(page.saturating_sub(1)));
        ui.icon_button(back, Icon::Chevron(Step::West), Look::raised_if(page > 0));
        let on = Hotspot::button("Next page", on, turn_to(page + 1));
        ui.icon_button(on, Icon::Chevron(Step::East), Look::raised_if(page + 1 < pages));
    }

    ui.controls.choice_columns = COLUMNS;
    let places = table(room, COLUMNS, ROWS, space::MEDIUM);
    for (index, item) in cards.iter().enumerate() {
        add_choice(ui, item.opening().chosen());
        if index / per_page == page {
            card(ui, places[index % per_page], item, index);
        }
    }
}

fn card(ui: &mut Ui, rect: Rect, item: &LevelCard, index: usize) {
    let palette = ui.palette;
    let title = item.origin.title(item.level.as_ref().ok().map(|level| &**level));
    ui.button_base(
        Hotspot::button(&title, rect, item.opening().chosen()).known_as(index).with_choice(index),
        Look::Raised,
    );
    let inner = rect.shrink(space::MEDIUM);
    let [picture, beside] =
        columns(inner, [Fixed(inner.height().min(inner.width() * PICTURE_SHARE)), REST], space::LARGE);
    let (left, width) = (beside.left(), beside.width());

    let (facts, colour, detail) = match &item.level {
        Ok(level) => {
            tiles::thumbnail(ui, picture, &level.maze, Some(&|_| false));
            let size = format!("{} × {}", level.maze.rows(), level.maze.columns());
            let detail = item
                .origin
                .path()
                .filter(|_| level.description.is_empty())
                .and_then(|path| path.parent())
                .map(|folder| format!("In {}", words::file_name(folder)));
            let (facts, colour) = match item.draft {
                Some((_, true)) => (format!("{size} · unsaved edits"), palette.m),
                Some((_, false)) => (format!("{size} · not saved"), palette.m),
                None => match ui.figures.count_of(item) {
                    Some(count) => (format!("{size} · {}", words::counted(count, "win")), palette.win),
                    None => (size, palette.quiet),
                },
            };
            (facts, colour, detail.or(ui.figures.description(level).map(str::to_owned)).unwrap_or_default())
        }
        Err(cause) => {
            ui.icon(picture.center(), picture.width() * 0.5, Icon::Warning, palette.wrong);
            ("Cannot be read".to_owned(), palette.wrong, words::capitalised(cause))
        }
    };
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
        let corner =
            Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(size::SMALL_CONTROL), inner.expand(space::TINY));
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
    if item.draft.is_none() {
        let style = ui
            .quiet_style(Font::Regular, text::SMALL)
            .wrapped(width, (((rect.bottom() - space::TINY - below) / text::line(text::SMALL)) as usize).max(1));
        let style = ui.shrunk(&detail, style, text::TINY);
        ui.text(pos2(left, below), Align2::LEFT_TOP, &detail, style);
    }
}
