//! The footer's buttons in Edit and Play, and the panel about the player's walk.

use emath::{Align2, Rect, Vec2};

use crate::{
    puzzle::Step,
    stage::{Action, DisplayAction, DocumentAction, Edit, FormKind, JobRequest, Play, PlayOffer, Prominence, words},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, Style},
        layout::{REST, Share::Fixed, rows},
        panel::Panel,
        style::{size, space, text},
        unit_step,
        widgets::{Labelled, Look},
    },
};

pub fn edit_commands(ui: &mut Ui, strip: Rect) {
    let document = ui.stage.document();
    let history = vec![
        ("Undo", Action::Edit(Edit::Undo), Look::raised_if(document.can_undo())),
        ("Redo", Action::Edit(Edit::Redo), Look::raised_if(document.can_redo())),
        ("Revert", Action::Edit(Edit::Revert), Look::raised_if(document.is_edited() || document.has_changed_on_disk())),
    ];
    let level = vec![
        ("Name…", Action::OpenForm(FormKind::Describe), Look::Raised),
        ("New level", Action::Edit(Edit::NewLevel), Look::Raised),
        ("Generate…", Action::OpenForm(FormKind::Generate), Look::Raised),
    ];
    let file = vec![
        ("Copy", Action::Document(DocumentAction::Copy), Look::Raised),
        ("Paste", Action::from(JobRequest::Paste), Look::Raised),
        ("Save as…", Action::Document(DocumentAction::SaveAs), Look::Raised),
        (
            "Save",
            Action::Document(DocumentAction::Save),
            if document.is_edited() { Look::Primary } else { Look::Raised },
        ),
    ];
    for (align, buttons) in
        [(Align2::LEFT_CENTER, history), (Align2::CENTER_CENTER, level), (Align2::RIGHT_CENTER, file)]
    {
        ui.button_row(strip, align, space::SMALL, buttons);
    }
}

/// The panel in Play mode that shows the steps taken, how many winning boards can still be reached, and four arrow
/// buttons.
pub static WALK: Panel = Panel::card("walk", walk).read_aloud().with_height_share(440.0);

fn walk(ui: &mut Ui, panel: Rect) {
    let game = ui.stage.game();
    let room = ui.heading(panel, "Your walk", &words::counted(game.steps(), "step"));
    let (status, colour) = match ui.results.within_reach() {
        _ if game.state().board.wins() => ("Bessie has won".to_owned(), ui.palette.win),
        Some(0) => ("No win can be reached".to_owned(), ui.palette.wrong),
        None => ("A win can be reached".to_owned(), ui.palette.text),
        Some(wins) => (format!("{} within reach", words::counted(wins, "win")), ui.palette.text),
    };
    let style = Style::new(Font::Bold, text::TITLE, colour);
    let [above, pad] = rows(room, [Fixed(size::ROW), REST], space::MEDIUM);
    ui.label(above, Align2::CENTER_CENTER, &status, style);

    let side = (pad.size().min_elem() / 3.0 - space::SMALL).min(size::TALL_ROW);
    for step in Step::ALL {
        let centre = pad.center() + unit_step(step) * (side + space::SMALL);
        step_button(ui, Rect::from_center_size(centre, Vec2::splat(side)), step);
    }
}

/// Draws the arrow button that moves the player one cell in the direction `step`. It looks disabled if that step is not
/// possible.
pub fn step_button(ui: &mut Ui, place: Rect, step: Step) {
    let can_step = ui.lane.rules().step(ui.stage.maze(), ui.stage.game().state(), step).is_some();
    let button = Hotspot::button(&format!("Step {}", step.name()), place, Play::Step(step));
    ui.icon_button(button, Icon::Chevron(step), Look::raised_if(can_step));
}

pub fn play_commands(ui: &mut Ui, strip: Rect) {
    let has_walked = Look::raised_if(ui.stage.game().steps() > 0);
    let buttons = vec![
        ("Undo", Action::Play(Play::Undo), has_walked),
        ("Restart", Action::Play(Play::Restart), has_walked),
        ("Hint", Action::Play(Play::Hint), Look::Raised),
    ];
    ui.button_row(strip, Align2::CENTER_CENTER, space::SMALL, buttons);
    let mut offers = play_offers(ui);
    // In this layout the gallery has its own button for a guess.
    offers.retain(|(_, action, _)| *action != DisplayAction::AskForGuess.into());
    if !offers.is_empty() {
        ui.button_row(strip, Align2::RIGHT_CENTER, space::SMALL, offers);
    }
}

/// Returns the buttons that end a level or go on from it.
pub fn play_offers(ui: &Ui) -> Vec<Labelled<'static>> {
    let button = |PlayOffer { label, action, prominence }| {
        let look = match prominence {
            Prominence::Disabled => Look::Disabled,
            Prominence::Usual => Look::Raised,
            Prominence::Inviting => Look::Offer,
        };
        (label, action, look)
    };
    ui.stage.play_offers().into_iter().map(button).collect()
}
