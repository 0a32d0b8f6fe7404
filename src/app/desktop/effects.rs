//! Does what actions ask of the world outside the stage: files, dialogs, the clipboard and the window.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    time::{Duration, Instant, SystemTime},
};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    window::{MonitorSelection, WindowMode},
};

use super::{export, file_watch::Watched};
use crate::{
    app::{
        CurrentStage, Phase,
        inbox::ActionSender,
        render::{Shot, ShotRequests},
    },
    files::{self, Content, SavePlan},
    generate::{self, MAX_TRIES},
    level::{Diagnostic, Level, Loaded, Problem},
    stage::{
        Action, Choice, Dialog, DocumentAction, Effect, FormKind, Mode, Notice, Origin, Overlay, Stage, TalkAction,
        TextEdit, ViewAction, words,
    },
    talk,
};

/// A file dialog that is over sooner than anyone could cancel it was never shown.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);
/// Generating says how far it has got after this many tries.
const TRIES_PER_NOTICE: usize = 500;

#[derive(SystemParam)]
struct Outside<'w, 's> {
    actions: Res<'w, ActionSender>,
    watched: Res<'w, Watched>,
    shots: ResMut<'w, ShotRequests>,
    windows: Query<'w, 's, &'static mut Window>,
    exit: MessageWriter<'w, AppExit>,
    /// On X11 what was copied lasts only as long as this.
    clipboard: Local<'s, Option<arboard::Clipboard>>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run.in_set(Phase::Effects));
}

fn run(mut current: ResMut<CurrentStage>, mut outside: Outside) {
    for (effect, window) in current.take_effects() {
        if let Some(action) = perform(effect, window, current.stage(), &mut outside) {
            current.send(action);
        }
    }
}

/// Gives the effect's result if there is one at once. Whatever may block is left to a thread.
fn perform(effect: Effect, window: Option<Entity>, stage: &Stage, outside: &mut Outside) -> Option<Action> {
    let (actions, watched) = (outside.actions.clone(), outside.watched.clone());
    match effect {
        Effect::Open(path) => actions.spawn(move |_| or_problem(open(&files::absolute(&path), &watched))),
        Effect::AskWhatToOpen => actions.spawn(|_| {
            ask(FormKind::Open, || rfd::FileDialog::new().set_title("Open a level or a talk").pick_file(), Effect::Open)
        }),
        Effect::AskWhereToSave => {
            let suggestion = files::absolute(stage.document().suggested_file_name().as_ref());
            actions.spawn(move |_| {
                let dialog = rfd::FileDialog::new()
                    .set_file_name(words::file_name(&suggestion))
                    .set_directory(suggestion.parent().unwrap_or(&suggestion));
                ask(FormKind::SaveAs, || dialog.save_file(), |path| Effect::Save { path, confirmed: false })
            });
        }
        Effect::Save { path, confirmed } => return Some(save(stage, &files::absolute(&path), confirmed)),
        Effect::Copy(text) => return Some(Action::View(ViewAction::Notify(copy(&mut outside.clipboard, text)))),
        Effect::Paste => {
            let is_typing = matches!(stage.view().overlay(), Some(Overlay::Form(_)));
            actions.spawn(move |_| paste(is_typing));
        }
        Effect::Generate { size, seed, wins } => actions.spawn(move |actions| generated(actions, size, seed, wins)),
        Effect::GiveTalk => actions.spawn(move |_| {
            let file = watched.paths().talk.clone();
            let script = file.as_deref().map_or_else(|| Ok(talk::built_in()), files::talk_at);
            or_problem(script.map(|script| vec![Action::Talk(TalkAction::Begin(Arc::new(script), 0))]))
        }),
        Effect::Screenshot => {
            let (sender, receiver) = mpsc::channel();
            outside.shots.0.push((window?, sender));
            actions.spawn(move |_| receiver.recv().map_or(Vec::new(), |shot| or_problem(save_screenshot(&shot))));
        }
        Effect::ToggleFullScreen => {
            if let Ok(mut window) = outside.windows.get_mut(window?) {
                let is_windowed = window.mode == WindowMode::Windowed;
                window.mode = if is_windowed {
                    WindowMode::BorderlessFullscreen(MonitorSelection::Current)
                } else {
                    WindowMode::Windowed
                };
            }
        }
        Effect::Quit => drop(outside.exit.write(AppExit::Success)),
    }
    None
}

/// The actions, or the one that shows why there are none.
pub(super) fn or_problem(result: Result<Vec<Action>, Diagnostic>) -> Vec<Action> {
    result.unwrap_or_else(|error| vec![Action::View(ViewAction::SetProblem(Some(error.to_string())))])
}

fn opened(loaded: Loaded, origin: Origin) -> Vec<Action> {
    let warning = Notice::of_warnings(&loaded.warnings).map(|notice| ViewAction::Notify(notice).into());
    [Action::Document(DocumentAction::Open(Arc::new(loaded.level), origin)).chosen()]
        .into_iter()
        .chain(warning)
        .collect()
}

fn open(path: &Path, watched: &Watched) -> Result<Vec<Action>, Diagnostic> {
    if path.is_dir() {
        return Ok(vec![
            Action::Document(DocumentAction::SetFolder(files::shelf(path)?.into())),
            Action::View(ViewAction::OpenOverlay(Overlay::Levels)),
        ]);
    }
    if path.exists() && !path.is_file() {
        return Err(Problem::new("this is not an ordinary file").in_file(&path.display().to_string()));
    }
    Ok(match files::open(path)? {
        Content::Level(loaded) => opened(loaded, Origin::File(path.to_owned())),
        Content::Talk(script) => {
            watched.paths().talk = Some(path.to_owned());
            vec![Action::Talk(TalkAction::Begin(Arc::new(script), 0))]
        }
    })
}

/// Shows a native dialog, or where there is no dialog service, a field for a typed path.
fn ask(kind: FormKind, dialog: impl FnOnce() -> Option<PathBuf>, then: impl FnOnce(PathBuf) -> Effect) -> Vec<Action> {
    let asked = Instant::now();
    match dialog() {
        Some(path) => vec![Action::Request(then(path))],
        None if asked.elapsed() < QUICKEST_CANCEL => vec![Action::OpenForm(kind)],
        None => Vec::new(),
    }
}

fn save(stage: &Stage, path: &Path, confirmed: bool) -> Action {
    let plan = SavePlan::for_document(stage.document(), path);
    if !confirmed && !plan.concerns.is_empty() {
        return Action::View(ViewAction::OpenOverlay(Overlay::Dialog(Dialog {
            title: format!("Save {}?", words::file_name(path)),
            body: plan.concerns.join(" "),
            choices: vec![
                Choice::new("Save under another name…", Action::Request(Effect::AskWhereToSave)),
                Choice::new("Save anyway", Action::Request(Effect::Save { path: plan.path, confirmed: true })),
                Choice::new("Cancel", Action::Nothing),
            ],
        })));
    }
    match plan.write() {
        Ok(()) => Action::Document(DocumentAction::Saved(stage.document().id(), plan.path, Arc::new(plan.level))),
        Err(error) => Action::View(ViewAction::SetProblem(Some(format!("{error}\nYour edits are still here.")))),
    }
}

fn copy(clipboard: &mut Option<arboard::Clipboard>, text: String) -> Notice {
    let copied = clipboard
        .take()
        .map_or_else(arboard::Clipboard::new, Ok)
        .and_then(|opened| clipboard.insert(opened).set_text(text));
    copied.map_or_else(
        |error| Notice::warning(format!("Cannot copy: {error}")),
        |()| Notice::info("Copied the maze as the contest’s text."),
    )
}

fn paste(is_typing: bool) -> Vec<Action> {
    match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
        Ok(text) if is_typing => vec![Action::View(ViewAction::Type(TextEdit::Insert(text)))],
        Ok(text) => or_problem(
            files::read_level(text.as_bytes(), "clipboard")
                .map(|loaded| opened(loaded, Origin::Untitled("Pasted maze".to_owned()))),
        ),
        Err(arboard::Error::ContentNotAvailable) => {
            vec![Action::View(ViewAction::Notify(Notice::warning("The clipboard holds no text.")))]
        }
        Err(error) => vec![Action::View(ViewAction::Notify(Notice::warning(format!("Cannot paste: {error}"))))],
    }
}

fn generated(actions: &ActionSender, size: usize, seed: Option<u64>, wins: Option<usize>) -> Vec<Action> {
    // Short enough to note down, since it is the way to get the same maze again.
    let seed =
        seed.unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64 % 100_000);
    let maze = match wins {
        None => generate::labyrinth(size, seed),
        Some(wins) => generate::labyrinth_with_wins(size, seed, wins, |progress| {
            if progress.tries.is_multiple_of(TRIES_PER_NOTICE) {
                let [tries, most, closest] = [progress.tries, MAX_TRIES, progress.closest].map(words::grouped);
                actions.send(Action::View(ViewAction::Notify(Notice::info(format!(
                    "Generating: {tries} of {most} tries, the closest with {closest} wins…"
                )))));
            }
        }),
    };
    match maze {
        Ok(maze) => {
            let origin = Origin::Untitled(format!("Labyrinth, seed {seed}"));
            vec![
                Action::Document(DocumentAction::Open(Arc::new(Level::new(maze)), origin)),
                Action::SetMode(Mode::Edit),
            ]
        }
        Err(error) => vec![Action::View(ViewAction::Notify(Notice::warning(format!(
            "{}.",
            words::capitalised(&error.to_string())
        ))))],
    }
}

/// In the working folder, under a name that is not taken.
fn save_screenshot(shot: &Shot) -> Result<Vec<Action>, Diagnostic> {
    let mut names = (1_u32..).map(|number| files::absolute(format!("maze-tac-toe-{number}.png").as_ref()));
    let path = names.find(|path| !path.exists()).unwrap_or_default();
    export::write_png(shot, &path)?;
    Ok(vec![Action::View(ViewAction::Notify(Notice::info(format!("Saved {}.", path.display()))))])
}
