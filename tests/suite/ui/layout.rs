//! Tests that the interface is legible: no text is cut off or overlaps at any window size.

use std::sync::Arc;

use emath::{Pos2, Rect, vec2};
use maze_tac_toe::{
    import::boards,
    puzzle::Rules,
    stage::{
        Action, Arrival, CommandGroup, DisplayAction, FormKind, GuessEdit, HostAction, LaneChange, LevelSet, Mode,
        Overlay, PanelName, ProgressAction, SetAction, Stage, StoryAction, TalkAction, Transport, View, WatchAction,
    },
    talk,
    ui::{
        Frame, Role,
        canvas::Label,
        input::bindings::{self, Scope},
    },
};

use crate::support::{FINISH, cell, guided, painted::Painted, seek, staged, under};

/// The window sizes that are tested with a mouse, as width and height in pixels.
const SIZES: [[u32; 2]; 4] = [[1024, 768], [1280, 720], [1920, 1080], [3840, 2160]];
/// The screen sizes that are tested with touch, in pixels: phones with and without their browsers' bars, and a tablet.
const TOUCH_SIZES: [[u32; 2]; 7] =
    [[390, 844], [360, 570], [844, 390], [844, 330], [667, 375], [820, 1180], [1180, 820]];

/// Returns a message for each control that is too small for a finger, off the screen or overlapping another, and for
/// each label that is too small to read.
fn touch_faults(painted: &Painted) -> Vec<String> {
    let (scale, size, mut faults) = (painted.canvas.scale, painted.frame.size, Vec::new());
    let screen = Rect::from_min_size(Pos2::ZERO, vec2(size[0] as f32, size[1] as f32)).expand(0.5);
    // A scrollbar may be thin, since a finger can drag the list itself.
    let targets: Vec<_> =
        painted.input.controls().in_tab_order().into_iter().filter(|hotspot| hotspot.role != Role::ScrollBar).collect();
    for (index, target) in targets.iter().enumerate() {
        let rect = target.rect * scale;
        if rect.size().min_elem() < 44.0 || !screen.contains_rect(rect) {
            faults.push(format!("{} is at {rect}", target.name));
        }
        let under = targets[..index].iter().find(|other| other.rect.shrink(0.5).intersects(target.rect));
        faults.extend(under.map(|other| format!("{} overlaps {}", target.name, other.name)));
    }
    faults.extend(
        painted.canvas.labels.iter().filter(|label| label.size < 14).map(|label| format!("{label:?} is too small")),
    );
    faults
}

/// Returns a message for each label that is cut off or overlaps another. While an overlay is open, only its labels are
/// checked.
fn cuts_and_overlaps(painted: &Painted, stage: &Stage) -> Vec<String> {
    let (size, mut faults) = (painted.frame.size, Vec::new());
    let is_on_top = |label: &&Label| stage.display().overlay().is_none() || label.panel == "overlay";
    // A story's callout is a card that may lie over the numbers of the maze's rows and columns.
    let has_callout = stage.moment().is_some_and(|moment| moment.callouts().next().is_some());
    let labels = painted.canvas.labels.iter().filter(is_on_top);
    let labels: Vec<_> = labels.filter(|label| !(has_callout && label.panel == "rulers")).collect();
    assert!(!labels.is_empty());
    for (index, label) in labels.iter().enumerate() {
        let inside = label.rect.min.x > 0.0
            && label.rect.min.y > 0.0
            && label.rect.max.x < size[0] as f32
            && label.rect.max.y < size[1] as f32;
        if !inside || label.is_cut {
            faults.push(format!("{label:?} is cut"));
        }
        // A line's box is taller than its letters, and the pieces of a line of code touch.
        let ink = |rect: Rect| rect.shrink2(vec2(0.01, rect.height().min(size[1] as f32 * 0.2) * 0.2));
        let overlapped = labels[..index].iter().find(|other| ink(other.rect).intersect(ink(label.rect)).is_positive());
        faults.extend(overlapped.map(|other| format!("{label:?} overlaps {other:?}")));
    }
    faults
}

/// Paints `stage` at every mouse and touch size, and returns a line for each layout fault. Each line begins with
/// `what`.
fn layout_faults(painted: &mut Painted, stage: &Stage, what: &str) -> String {
    let mut touched = stage.clone();
    touched.apply(HostAction::SetTouch(true));
    // On a touch screen, an overlay takes a moment to slide up.
    touched.apply(Action::Tick(0.2));
    let mut lines = String::new();
    for (size, stage) in SIZES.map(|size| (size, stage)).into_iter().chain(TOUCH_SIZES.map(|size| (size, &touched))) {
        painted.frame = Frame { size, solo: None, density: Some(1.0) };
        painted.paint(stage);
        let by_touch = if stage.host().is_touch() { touch_faults(painted) } else { Vec::new() };
        lines.extend(
            cuts_and_overlaps(painted, stage)
                .iter()
                .chain(&by_touch)
                .map(|fault| format!("{what} at {size:?}: {fault}\n")),
        );
    }
    lines
}

/// Returns a list of actions for each screen that the tests check. Applying one list to a newly opened level brings up
/// that view, mode or overlay.
pub fn scenes() -> Vec<Vec<Action>> {
    let overlays = [
        Overlay::Help,
        Overlay::Keys,
        Overlay::Guess,
        Overlay::Levels,
        Overlay::Menu,
        Overlay::Views,
        Overlay::Searches(0),
        Overlay::Mistakes,
        Overlay::Arrange,
        Overlay::Playback,
        Overlay::Gallery,
        Overlay::Brushes,
        Overlay::Size,
    ]
    .map(|overlay| vec![Action::Display(DisplayAction::OpenOverlay(overlay))]);
    let mine = boards::read(super::my_boards::faulty_list().as_bytes(), "mine").unwrap();
    let mine = Action::from(WatchAction::SetMyBoards(Some(Arc::new(mine))));
    let others = [
        vec![seek(140)],
        vec![FINISH],
        vec![FINISH, Action::TogglePanels],
        vec![FINISH, Action::Watch(WatchAction::Inspect(cell(5, 2)))],
        vec![seek(140), Action::ToggleView],
        vec![FINISH, Action::ToggleView, Action::TogglePanels],
        vec![seek(140), Action::ToggleView, Action::ToggleInspection],
        vec![under(Rules::CellsOnly), FINISH],
        vec![Action::SetMode(Mode::Play)],
        vec![Action::SetMode(Mode::Edit)],
        vec![Action::ChooseMistakeToCatch(Rules::CellsOnly)],
        vec![Action::AskWhyNot],
        vec![Action::AskForMyBoards],
        vec![mine.clone()],
        vec![mine, DisplayAction::OpenOverlay(Overlay::Gallery).into()],
        vec![Action::SetView(View::Route), seek(4)],
        vec![Action::SetView(View::Route), Action::TogglePanels, FINISH],
        vec![Action::SetView(View::FastCount), seek(8)],
        vec![Action::SetView(View::FastCount), FINISH],
        vec![FINISH, Action::Activate, seek(3)],
        vec![Action::Compare, seek(140)],
        vec![Action::Compare, Action::ToggleView, FINISH],
        vec![under(Rules::CellsOnly), Action::Compare, seek(140)],
        vec![Action::OpenForm(FormKind::Download)],
        vec![WatchAction::ChangeLane(0, LaneChange::FastCount).into(), seek(140)],
        vec![Action::Introduce],
        vec![
            Action::Introduce,
            DisplayAction::AskForGuess.into(),
            DisplayAction::EditGuess(GuessEdit::Digit(5)).into(),
        ],
        vec![Action::Greet(Arrival::ByLink)],
        vec![Action::Share],
        vec![HostAction::SetSiteAddress("http://localhost:8000/".parse().unwrap()).into(), Action::Share],
        vec![Action::OpenForm(FormKind::Generate)],
        vec![DisplayAction::ToggleAnswer.into(), Action::SetMode(Mode::Play)],
        vec![DisplayAction::OpenOverlay(Overlay::OwnSet).into()],
        vec![ProgressAction::AskToClear.into()],
    ];
    let set = LevelSet::built_in();
    let challenge =
        [DisplayAction::ToggleAnswer.into(), SetAction::Play(set.clone()).into(), ProgressAction::Skip.into()];
    let in_set = [
        vec![],
        vec![DisplayAction::ToggleAnswer.into()],
        vec![DisplayAction::OpenOverlay(Overlay::SetLevels).into()],
        vec![DisplayAction::OpenOverlay(Overlay::SetResult).into()],
        vec![SetAction::ChangeOpenSet.into()],
        vec![SetAction::ChangeOpenSet.into(), DisplayAction::OpenOverlay(Overlay::Picking).into()],
        vec![HostAction::SetSiteAddress("http://localhost:8000/".parse().unwrap()).into(), Action::Share],
    ]
    .map(|actions: Vec<Action>| [challenge.to_vec(), actions].concat());
    let details = [PanelName::Queue, PanelName::Code, PanelName::Summary]
        .map(|panel| vec![seek(140), DisplayAction::SetDetail(Some(panel)).into()]);
    use CommandGroup::{Boards, Editing, Files, LookCloser, Presenting, Sets};
    let commands = [Files, Boards, LookCloser, Editing, Presenting, Sets]
        .map(|group| vec![DisplayAction::OpenOverlay(Overlay::Commands(group)).into()]);
    others.into_iter().chain(overlays).chain(details).chain(commands).chain(in_set).collect()
}

#[test]
fn every_screen_fits_at_every_size() {
    let (mut painted, mut found) = (Painted::default(), String::new());
    for (name, notches) in [("sample", 0), ("sample", 6), ("stampede", 0)] {
        let base = staged(name, [Action::Display(DisplayAction::ScaleText(notches))]);
        for scene in scenes() {
            let mut stage = base.clone();
            for action in scene.clone() {
                stage.apply(action);
                stage.watch().complete();
            }
            found += &layout_faults(&mut painted, &stage, &format!("{name}, text +{notches}, {scene:?}"));
        }
    }
    assert!(found.is_empty(), "{found}");
}

#[test]
fn every_beat_of_a_story_fits_at_every_size() {
    let (mut painted, mut found) = (Painted::default(), String::new());
    for fragment in super::stories::STORIES {
        let mut stage = guided(fragment);
        for beat in stage.moment().unwrap().story.beats.clone() {
            stage.apply(Transport::Pause);
            stage.apply(StoryAction::Seek(beat.seconds.end));
            found += &layout_faults(&mut painted, &stage, &format!("{fragment}, “{}”", beat.caption));
        }
    }
    assert!(found.is_empty(), "{found}");
}

#[test]
fn every_beat_fits_at_every_size() {
    let (mut painted, talk) = (Painted::default(), Arc::new(talk::built_in().finish()));
    let mut stage = staged("sample", [Action::Talk(TalkAction::Begin(talk.clone(), 0))]);
    let mut found = String::new();
    for beat in 1..=talk.beats.len() {
        stage.watch().complete();
        stage.apply(TalkAction::Finish);
        found += &layout_faults(&mut painted, &stage, &format!("beat {beat}"));
        let mut larger = stage.clone();
        larger.apply(DisplayAction::ScaleText(3));
        found += &layout_faults(&mut painted, &larger, &format!("beat {beat}, larger"));
        stage.apply(TalkAction::Next);
    }
    assert!(found.is_empty(), "{found}");
}

#[test]
fn no_key_is_bound_twice_and_the_docs_list_them_all() {
    let (controls, talks) = (include_str!("../../../docs/controls.md"), include_str!("../../../docs/talks.md"));
    let mut seen = Vec::new();
    for row in bindings::GROUPS.iter().flat_map(|group| &group.rows) {
        for (key, _) in &row.keys {
            assert!(!seen.contains(&(row.scope, key)), "{key}");
            seen.push((row.scope, key));
            let is_arrow = bindings::ARROWS.iter().any(|arrow| key.ends_with(arrow)) && row.keys.len() == 4;
            let is_digit = row.keys.len() == bindings::DIGITS.len();
            let page = if matches!(row.scope, Scope::OnScript | Scope::Talk) { talks } else { controls };
            assert!(is_arrow || is_digit || page.contains(&format!("`{key}`")), "the docs lack {key}");
        }
    }
}
