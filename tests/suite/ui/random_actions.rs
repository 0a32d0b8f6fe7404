//! Applies random actions at random window sizes, and checks the app's invariants after each. The actions include every
//! key and control, saves, sets, progress in two tabs, changes on disk, crashes, and jobs that end late. The environment variable `MONKEY_ACTIONS`
//! sets the number of actions, and `MONKEY_SEED` sets the random seed.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    fs,
    path::PathBuf,
    sync::Arc,
};

use maze_tac_toe::{
    file_system::{self, ProgressFile, Recovery},
    generate,
    generate::Walls,
    import,
    level::{self, Format, Level},
    link,
    puzzle::{Board, Rules, State, Step},
    solver::{self, Algorithm},
    stage::{
        Action, DisplayAction, Document, DocumentAction, Edit, GenerateRequest, JobRequest, LevelSet, MazeKey, Note,
        Opened, Origin, Pace, Play, ProgressAction, Search, SetAction, SetEdit, Stage, TalkAction, TextEdit,
        WatchAction,
    },
    ui::{
        Button, Gesture, Motion,
        input::{InputEvent, bindings},
    },
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use tempfile::TempDir;

use crate::support::{
    FINISH, SAMPLE, cell,
    driver::{Driver, PANELS, chord},
    maze,
    session::Session,
};

const SIZES: [[u32; 2]; 11] = [
    [390, 844],
    [844, 390],
    [0, 0],
    [1, 1],
    [40, 900],
    [900, 40],
    [320, 240],
    [1024, 768],
    [1280, 720],
    [1920, 1080],
    [3840, 2160],
];

/// A simulated user who does random things to the app.
struct Monkey {
    rng: ChaCha8Rng,
    app: Session,
    folder: TempDir,
    /// The store of unsaved edits. It is `None` only in the middle of a simulated crash.
    recovery: Option<Recovery>,
    /// The names of the panels that have been drawn so far, and of the rare events, such as "a save", that have
    /// happened.
    seen: BTreeSet<&'static str>,
    /// A second tab, which plays too and shares the file of progress.
    other_tab: Stage,
    /// The boards that either tab has found in each maze, by the number of times that the maze had been cleared.
    found: BTreeMap<(MazeKey, u32), BTreeSet<Board>>,
}

impl Monkey {
    /// Returns a random number that is less than `bound`.
    fn below(&mut self, bound: usize) -> usize {
        self.rng.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Returns the path of one of the two level files that the test uses, chosen at random.
    fn file(&mut self) -> PathBuf {
        let name = self.pick(&["a.txt", "b.ron"]);
        self.folder.path().join(name)
    }

    fn step(&mut self) {
        let action = match self.below(100) {
            0..28 => self.key(),
            28..56 => self.gesture(),
            56..62 => {
                let key = self.pick(&["Tab", "Tab", "Shift-Tab", "Enter"]);
                self.app.painted.input.handle(chord(key), &self.app.stage)
            }
            62..64 => {
                (self.app.painted.frame.size, self.app.painted.frame.density) =
                    (self.pick(&SIZES), self.pick(&[None, Some(1.0)]));
                None
            }
            64..66 => Some(self.typing()),
            66..72 => Some(self.rare_action()),
            72..77 => Some(self.request()),
            77..79 => self.change_on_disk(),
            79..81 => self.reload(),
            81..86 => return self.end_a_job(),
            86 => return self.crash(),
            87..91 => Some(Action::Dismiss),
            91 => Some(self.set_action()),
            92 => return self.win_in_either_tab(),
            _ => Some(Action::Tick(self.pick(&[0.0, 0.016, 0.1, 0.25]))),
        };
        self.app.act(action.unwrap_or(Action::Tick(0.0)));
    }

    /// Picks a random key that has a binding, and returns its action, or `None` if it does nothing at present.
    fn key(&mut self) -> Option<Action> {
        let rows = bindings::GROUPS.iter().flat_map(|group| &group.rows);
        let keys: Vec<_> = rows.flat_map(|row| row.keys.iter().map(|(key, _)| *key)).collect();
        bindings::action_for(self.pick(&keys), &self.app.stage)
    }

    /// Makes a random mouse or touch gesture on a random control, and returns the action that results, if any.
    fn gesture(&mut self) -> Option<Action> {
        let index = self.below(self.app.input().controls().hotspots.len().max(1));
        let hotspot = self.app.input().controls().hotspots.get(index)?.clone();
        let mut point = || hotspot.rect.lerp_inside([(); 2].map(|()| self.below(1_200) as f32 / 1_000.0 - 0.1));
        let (from, at) = (point(), point());
        let motion = self.pick(&[
            Motion::Press,
            Motion::Drag,
            Motion::Click,
            Motion::Swipe(Step::West),
            Motion::Pinch(1.7),
            Motion::Wheel(-3.0),
            Motion::Wheel(9.0),
        ]);
        let button = self.pick(&[Button::Primary, Button::Primary, Button::Other, Button::Finger, Button::Middle]);
        self.app.painted.input.handle(InputEvent::PointerMoved(at * self.app.canvas().scale), &self.app.stage);
        if hotspot.is_button() { hotspot.action } else { hotspot.respond(Gesture { motion, from, at, button }) }
    }

    fn typing(&mut self) -> Action {
        let insert = |text: &str| TextEdit::Insert(text.into());
        DisplayAction::Type(self.pick(&[
            insert("7"),
            insert("é迷\n"),
            TextEdit::Backspace,
            TextEdit::Left,
            TextEdit::Delete,
        ]))
        .into()
    }

    /// Returns a random action that random keys and clicks would seldom produce, such as opening a tiny maze.
    fn rare_action(&mut self) -> Action {
        let name = self.pick(&level::built_in_names().collect::<Vec<_>>());
        let odd = Level::new(maze(self.pick(&["BBB...", "BBBM11O12O13", "BBB###\nO22###"])));
        let lanes = [Search::default(), Search { algorithm: Algorithm::Bfs, rules: Rules::NoStop }, Search::default()];
        let lanes = lanes[..self.pick(&[1, 1, 1, 2, 3])].to_vec();
        self.pick(&[
            DocumentAction::Open(Arc::new(level::built_in(name).unwrap()), Origin::BuiltIn(name.to_owned())).into(),
            DocumentAction::Open(Arc::new(odd), Origin::Untitled("odd".into())).into(),
            DocumentAction::Discard(self.app.stage.documents().drafts().map(|draft| draft.id()).collect()).into(),
            WatchAction::SetLanes(lanes).into(),
            Edit::Press(cell(2, 3)).into(),
            TalkAction::Leave.into(),
            FINISH,
            DisplayAction::SetProblem(Some("error: é\n".repeat(30))).into(),
        ])
    }

    fn set_action(&mut self) -> Action {
        let (set, level) = (LevelSet::built_in().clone(), self.app.stage.document().level().clone());
        let actions = [
            SetAction::Play(set).into(),
            SetAction::Play(self.app.stage.own_set()).into(),
            SetAction::OpenLevel(self.below(7)).into(),
            SetAction::Edit(SetEdit::Toggle(level)).into(),
            SetAction::ChangeOpenSet.into(),
            ProgressAction::Claim.into(),
            ProgressAction::Skip.into(),
            ProgressAction::AskToClear.into(),
        ];
        self.pick(&actions)
    }

    /// Walks to a random winning board in one of the tabs. The other tab first opens one of a set's levels.
    fn win_in_either_tab(&mut self) {
        let (is_other, choice) = (self.below(2) == 0, self.below(1_000));
        self.other_tab.apply(link::read(&format!("#set=built-in&number={}", choice % 6 + 1)).unwrap().scene);
        let stage = if is_other { &mut self.other_tab } else { &mut self.app.stage };
        let (maze, wins) = (stage.maze().clone(), solver::count(stage.maze()).wins());
        if let Some(&board) = wins.get(choice % wins.len().max(1)).filter(|_| maze.rows() < 20) {
            stage.apply(Play::Restart);
            let route = solver::shortest_route(&maze, State::start(&maze), board).unwrap();
            route.0.into_iter().for_each(|step| drop(stage.apply(Play::Step(step))));
            let record = stage.progress().get(MazeKey::of(&maze)).unwrap();
            self.found.entry((MazeKey::of(&maze), record.clearings)).or_default().insert(board);
            self.seen.insert(if is_other { "a win in another tab" } else { "a win" });
        }
        self.share_progress(is_other);
        self.app.act(Action::Tick(0.0));
    }

    /// Has one tab write its progress to the shared file, and take up what is there.
    fn share_progress(&mut self, is_other: bool) {
        let file = ProgressFile(self.folder.path().join("state/progress.ron"));
        let stage = if is_other { &mut self.other_tab } else { &mut self.app.stage };
        file.add(stage.progress()).unwrap();
        stage.apply(ProgressAction::Merge(file.read().unwrap()));
    }

    /// Starts a random background job, and returns an action to apply while it is still running.
    fn request(&mut self) -> Action {
        let (file, seed) = (self.file(), Some(self.below(9) as u64));
        let requests = [
            JobRequest::Open(file.clone()),
            JobRequest::Open(self.folder.path().into()),
            JobRequest::OpenText(super::my_boards::faulty_list()),
            JobRequest::OpenText("#####\n#S..#\n#...#\n#####".into()),
            JobRequest::save(self.app.stage.document().clone(), file),
            JobRequest::Generate(GenerateRequest { walls: Walls::Labyrinth(7), seed, wins: Some(2) }),
        ];
        let request = self.pick(&requests);
        // Users often open something else before a job has ended.
        self.app.act(request);
        if self.below(3) == 0 { self.rare_action() } else { Action::Nothing }
    }

    /// Overwrites or deletes one of the test's level files, and returns the action that reloads the open file, if any.
    fn change_on_disk(&mut self) -> Option<Action> {
        let other = Level::new(generate::labyrinth(7, self.below(3) as u64).unwrap()).write(Format::Ron);
        let content = self.pick(&[SAMPLE, &other, "no maze"]).to_owned();
        let file = self.file();
        fs::write(&file, content).unwrap();
        if self.below(2) == 0 {
            fs::remove_file(file).unwrap();
        }
        self.reload()
    }

    /// Reads the open level's file again, and returns the action that reports the result, or `None` if the level has no
    /// file.
    fn reload(&mut self) -> Option<Action> {
        let file = self.app.stage.document().file()?;
        let loaded = file_system::read_bytes(&file.path).and_then(|bytes| import::read_level(&bytes, "file"));
        let opened = loaded.map(|loaded| Opened::new(loaded, Origin::File(file.path.clone())));
        self.seen.insert("a reload");
        Some(DocumentAction::Reloaded(file, opened).into())
    }

    /// Works on a random running job, so that jobs end in any order and long after they were requested. Asserts that a
    /// save writes the right maze, and that other jobs lose no edits.
    fn end_a_job(&mut self) {
        let index = self.below(self.app.jobs_running().max(1));
        let Some(request) = self.app.stage.jobs().to_run().nth(index).map(|job| job.request.clone()) else {
            return;
        };
        let (open, unsaved) = (self.app.stage.document().id(), self.app.stage.unsaved());
        let JobRequest::Save(saving) = request else {
            self.app.work(index, 3_000);
            let levels =
                |documents: &[Document]| documents.iter().map(|document| document.level().clone()).collect::<Vec<_>>();
            let kept = levels(&self.app.stage.unsaved());
            // Pasting into a form is itself an edit.
            let is_whole =
                request == JobRequest::PasteText || levels(&unsaved).iter().all(|level| kept.contains(level));
            return assert!(is_whole, "{request:?} has lost edits");
        };
        let path = self.app.folder.path().join(&saving.path);
        let before = fs::read(&path).ok();
        self.app.work(index, 9);
        if let Some(after) = fs::read(&path).ok().filter(|after| Some(after) != before.as_ref()) {
            assert_eq!(level::read(&after, "").unwrap().level.maze, saving.document.level().maze);
            self.seen.insert(if saving.document.id() == open { "a save" } else { "a late save" });
        }
    }

    /// Simulates killing and restarting the app, and asserts that every unsaved level and every board found is recovered.
    fn crash(&mut self) {
        let unsaved = self.app.stage.unsaved();
        self.recovery.take().unwrap().keep(&unsaved).unwrap();
        let (recovery, found) = Recovery::open(self.folder.path().join("edits"));
        let found: Vec<_> = found.into_iter().map(Result::unwrap).collect();
        assert_eq!(found.len(), unsaved.len());
        assert!(unsaved.iter().all(|lost| found.iter().any(|found| found.level() == lost.level())));
        if !found.is_empty() {
            self.seen.insert("a recovery");
        }
        self.recovery = Some(recovery);
        self.share_progress(false);
        let stored = ProgressFile(self.folder.path().join("state/progress.ron")).read().unwrap();
        for (&(key, clearings), boards) in &self.found {
            let record = stored.get(key).unwrap();
            assert!(record.clearings > clearings || boards.iter().all(|board| record.found.contains(board)));
        }
        // A reload comes back to what the address names, and a new start to the sample.
        let is_reload = self.app.stage.open_set().is_some() && self.app.stage.presenting().place().is_none();
        let address = if is_reload { link::write(&self.app.stage.scene(), None) } else { "#level=sample".to_owned() };
        let place = self.app.stage.open_set().map(|open| (open.set.keys().to_vec(), open.index)).filter(|_| is_reload);
        let stage = Stage::resuming(stored, Pace::Steady, link::read_from_page(&address).unwrap().scene);
        assert_eq!(stage.open_set().map(|open| (open.set.keys().to_vec(), open.index)), place);
        self.seen.extend(is_reload.then_some("a reload in a set"));
        self.app.restart(stage).act(DocumentAction::Recovered(found));
    }
}

fn assert_invariants(app: &Session) {
    let (stage, answer) = (&app.stage, solver::count(app.stage.maze()));
    let (results, primary_lane) = (stage.results(), stage.primary_lane());
    assert_eq!(results.tally().total, (!results.are_hidden()).then_some(answer.count()));
    for shown in stage.lanes() {
        let lane = &stage.watch().lanes()[shown.index];
        assert_eq!(lane.solution().maze(), stage.maze());
        assert!(shown.cursor.position.get() <= lane.trace().states() && stage.maze().contains(shown.pose().state.cell));
    }
    assert!(stage.maze().contains(stage.editor().cursor()));
    assert!(stage.documents().drafts().all(|draft| draft.id() != stage.document().id()));
    if stage.watch().gallery().filter.is_none() {
        let slots = results.slots().into_iter();
        let shown = slots.filter(|slot| slot.board.is_some() && !matches!(slot.note, Some(Note::Lost | Note::Missed)));
        assert_eq!(
            shown.count(),
            results.my_boards().map(|mine| mine.boards.len()).or(results.tally().found).unwrap_or(0)
        );
    }
    if stage.shows_search() && primary_lane.is_done() && primary_lane.rules() == Rules::Correct && !results.are_hidden()
    {
        assert_eq!(
            (results.tally().found, primary_lane.cursor.position.get()),
            (Some(answer.count()), answer.states())
        );
    }
    let quads = &app.canvas().picture.quads;
    assert!(quads.iter().all(|quad| quad.bounds.iter().chain(&quad.form).all(|value| value.is_finite())));
    let mut ids = HashSet::new();
    let duplicate = app.input().controls().hotspots.iter().find(|hotspot| !ids.insert(hotspot.id));
    assert_eq!(duplicate.map(|hotspot| &hotspot.name), None, "two hotspots share an id");
    let (outline, mut ids) = (maze_tac_toe::ui::outline(stage, app.canvas(), app.input()), HashSet::new());
    assert_eq!(outline.iter().find(|item| !ids.insert(item.id)), None, "two items of the outline share an id");
}

#[test]
fn random_actions_break_nothing() {
    let setting = |name, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (actions, seed) = (setting("MONKEY_ACTIONS", 8_000), setting("MONKEY_SEED", 2021));
    let folder = tempfile::tempdir().unwrap();
    let mut monkey = Monkey {
        rng: ChaCha8Rng::seed_from_u64(seed),
        app: Session::new(Stage::built_in("sample").unwrap()),
        recovery: Some(Recovery::open(folder.path().join("edits")).0),
        folder,
        seen: BTreeSet::new(),
        other_tab: Stage::built_in("sample").unwrap(),
        found: BTreeMap::new(),
    };
    monkey.app.hold_jobs();
    for _ in 0..actions {
        monkey.step();
        monkey.app.stage.watch().lanes().iter().for_each(|lane| lane.work());
        assert_invariants(&monkey.app);
        monkey.seen.extend(monkey.app.labels().iter().map(|label| label.panel));
    }
    let expected = PANELS.into_iter().chain([
        "a save",
        "a late save",
        "a reload",
        "a recovery",
        "a win",
        "a win in another tab",
        "a reload in a set",
    ]);
    assert_eq!(monkey.seen, expected.collect(), "the run must come across every panel and every rare event");
}
