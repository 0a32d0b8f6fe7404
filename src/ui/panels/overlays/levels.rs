//! The level picker.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{add_choice, sheet};
use crate::{
    puzzle::Step,
    stage::{Action, Choice, Dialog, DocumentAction, JobRequest, LevelCard, Overlay, ViewAction, words},
    ui::{
        Hotspot, Motion, Ui,
        canvas::{Font, Icon, Style},
        layout::split,
        widgets::{Look, tiles},
    },
};

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const GAP: f32 = 14.0;

fn action(item: &LevelCard) -> Action {
    match (item.draft, item.origin.path(), &item.level) {
        (Some((draft, _)), ..) => Action::Document(DocumentAction::OpenDraft(draft)),
        (None, None, Ok(level)) => Action::Document(DocumentAction::Open(level.clone(), item.origin.clone())),
        // A file is read again, since it may have changed, or been mended.
        (None, path, _) => Action::from(JobRequest::Open(path.map(Into::into).unwrap_or_default())),
    }
    .chosen()
}

pub fn draw(ui: &mut Ui) {
    let cards = ui.stage.documents().cards();
    let room = sheet(ui, "Levels", vec2(1680.0, 800.0));
    let (per_page, last) = (COLUMNS * ROWS, cards.len() - 1);
    let (page, pages) = (ui.stage.view().highlighted().min(last) / per_page, cards.len().div_ceil(per_page));
    let turn_to = move |page: usize| Action::View(ViewAction::Highlight((page * per_page).min(last)));
    ui.offer(Hotspot::backdrop("levels", room, move |gesture| match gesture.motion {
        Motion::Wheel(notches) if notches.abs() >= 0.5 => {
            Some(turn_to(page.saturating_add_signed(-notches.signum() as isize).min(pages - 1)))
        }
        _ => None,
    }));

    let strip = Rect::from_x_y_ranges(room.left()..=room.right() - 56.0, room.top() - 64.0..=room.top() - 16.0);
    let files = [("Open a file…", JobRequest::AskWhatToOpen), ("Paste a maze", JobRequest::Paste)];
    ui.button_row(
        strip,
        Align2::RIGHT_CENTER,
        10.0,
        files.map(|(label, request)| (label, Action::from(request).chosen(), Look::Raised)).into(),
    );
    if pages > 1 {
        let (centre, style) = (pos2(room.center().x, strip.center().y), ui.text_style(Font::Regular, 22.0).tabular());
        ui.text(centre, Align2::CENTER_CENTER, &format!("Page {} of {pages}", page + 1), style);
        ui.icon_button(
            "Previous page",
            centre - vec2(120.0, 0.0),
            48.0,
            Icon::Chevron(Step::West),
            turn_to(page.saturating_sub(1)),
            Look::raised_if(page > 0),
        );
        ui.icon_button(
            "Next page",
            centre + vec2(120.0, 0.0),
            48.0,
            Icon::Chevron(Step::East),
            turn_to(page + 1),
            Look::raised_if(page + 1 < pages),
        );
    }

    ui.controls.choice_columns = COLUMNS;
    let (across, down) = (split(room.x_range(), &[1.0; COLUMNS], GAP), split(room.y_range(), &[1.0; ROWS], GAP));
    for (index, item) in cards.iter().enumerate() {
        let rect = (index / per_page == page)
            .then(|| Rect::from_x_y_ranges(across[index % COLUMNS], down[index % per_page / COLUMNS]));
        add_choice(ui, action(item));
        if let Some(rect) = rect {
            card(ui, rect, item, index);
        }
    }
}

fn card(ui: &mut Ui, rect: Rect, item: &LevelCard, index: usize) {
    let palette = ui.palette;
    let title = item.origin.title(item.level.as_ref().ok().map(|level| &**level));
    ui.button_base(Hotspot::button(&title, rect, action(item)).known_as(index).as_choice(index), Look::Raised);
    let inner = rect.shrink(14.0);
    let (picture, words_room) = inner.split_left_right_at_x(inner.left() + inner.height().min(inner.width() * 0.32));
    let (left, width) = (words_room.left() + 16.0, words_room.width() - 16.0);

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
        let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(44.0), inner.expand(6.0));
        let button =
            Hotspot::button(&format!("Discard {title}"), corner, ViewAction::OpenOverlay(Overlay::Dialog(question)));
        ui.icon_button_at(button.known_as(("discard", draft)), Icon::Close, Look::Flat);
    }
    let style = ui.text_style(Font::Bold, 24.0).within(width);
    let below = ui.text(pos2(left, inner.top() - 3.0), Align2::LEFT_TOP, &title, style).bottom();
    let below = ui
        .text(pos2(left, below), Align2::LEFT_TOP, &facts, Style::new(Font::Strong, 19.0, colour).within(width))
        .bottom()
        + 4.0;
    if item.draft.is_none() {
        let style = ui
            .quiet_style(Font::Regular, 19.0)
            .wrapped(width, (((rect.bottom() - 6.0 - below) / 24.5) as usize).max(1));
        let style = ui.shrunk(&detail, style, 16.0);
        ui.text(pos2(left, below), Align2::LEFT_TOP, &detail, style);
    }
}
