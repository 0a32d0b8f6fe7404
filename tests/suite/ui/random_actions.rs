//! Random actions at random sizes: every key and hotspot, saves, changes on disk, crashes, and jobs that end late.
//! `MONKEY_ACTIONS` sets how many, and `MONKEY_SEED` which.

use std::{
    collections::{BTreeSet, HashSet},
    fs,
    path::PathBuf,
    sync::Arc,
};

use maze_tac_toe::{
    content,
    files::{self, Recovery},
    generate,
    generate::Walls,
    level::{self, Format, Level},
    puzzle::{Rules, Step},
    solver::{self, Algorithm},
    stage::{
        Action, Document, DocumentAction, Edit, JobRequest, Note, Opened, Origin, Recipe, Search, Stage, TalkAction,
        TextEdit, ViewAction, WatchAction,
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
    driver::{Driver, chord},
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

struct Monkey {
    dice: ChaCha8Rng,
    app: Session,
    folder: TempDir,
    recovery: Option<Recovery>,
    /// The panels, and the rarer events, that the run has come across.
    met: BTreeSet<&'static str>,
}

impl Monkey {
    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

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
            66..72 => Some(self.rarity()),
            72..77 => Some(self.request()),
            77..79 => self.change_on_disk(),
            79..81 => self.reload(),
            81..86 => return self.end_a_job(),
            86 => return self.crash(),
            87..91 => Some(Action::Dismiss),
            _ => Some(Action::Tick(self.pick(&[0.0, 0.016, 0.1, 0.25]))),
        };
        self.app.act(action.unwrap_or(Action::Tick(0.0)));
    }

    fn key(&mut self) -> Option<Action> {
        let rows = bindings::GROUPS.iter().flat_map(|group| &group.rows);
        let keys: Vec<_> = rows.flat_map(|row| row.keys.iter().map(|(key, _)| *key)).collect();
        bindings::action_for(self.pick(&keys), &self.app.stage)
    }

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
        ViewAction::Type(self.pick(&[
            insert("7"),
            insert("é迷\n"),
            TextEdit::Backspace,
            TextEdit::Left,
            TextEdit::Delete,
        ]))
        .into()
    }

    fn rarity(&mut self) -> Action {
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
            ViewAction::SetProblem(Some("error: é\n".repeat(30))).into(),
        ])
    }

    fn request(&mut self) -> Action {
        let (file, seed) = (self.file(), Some(self.below(9) as u64));
        let requests = [
            JobRequest::Open(file.clone()),
            JobRequest::Open(self.folder.path().into()),
            JobRequest::OpenText(super::my_boards::faulty_list()),
            JobRequest::OpenText("#####\n#S..#\n#...#\n#####".into()),
            JobRequest::save(self.app.stage.document().clone(), file),
            JobRequest::Generate(Recipe { walls: Walls::Labyrinth(7), seed, wins: Some(2) }),
        ];
        let request = self.pick(&requests);
        // Often something else is opened before it has ended.
        self.app.act(request);
        if self.below(3) == 0 { self.rarity() } else { Action::Nothing }
    }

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

    fn reload(&mut self) -> Option<Action> {
        let file = self.app.stage.document().file()?;
        let loaded = files::read_bytes(&file.path).and_then(|bytes| content::read_level(&bytes, "file"));
        let opened = loaded.map(|loaded| Opened::new(loaded, Origin::File(file.path.clone())));
        self.met.insert("a reload");
        Some(DocumentAction::Reloaded(file, opened).into())
    }

    /// Any of those that are running, so they end in any order and long after they were asked for.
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
            self.met.insert(if saving.document.id() == open { "a save" } else { "a late save" });
        }
    }

    /// The app is killed and started again, and offers all that was unsaved.
    fn crash(&mut self) {
        let unsaved = self.app.stage.unsaved();
        self.recovery.take().unwrap().keep(&unsaved).unwrap();
        let (recovery, found) = Recovery::open(self.folder.path().join("edits"));
        let found: Vec<_> = found.into_iter().map(Result::unwrap).collect();
        assert_eq!(found.len(), unsaved.len());
        assert!(unsaved.iter().all(|lost| found.iter().any(|found| found.level() == lost.level())));
        self.met.extend((!found.is_empty()).then_some("a recovery"));
        self.recovery = Some(recovery);
        self.app.restart(Stage::built_in("sample").unwrap()).act(DocumentAction::Recovered(found));
    }
}

fn assert_invariants(app: &Session) {
    let (stage, answer) = (&app.stage, solver::count(app.stage.maze()));
    let (figures, lead) = (stage.figures(), stage.lead());
    assert_eq!(figures.tally().total, (!figures.are_hidden()).then_some(answer.count()));
    for shown in stage.lanes() {
        let lane = &stage.watch().lanes()[shown.index];
        assert_eq!(lane.solution().maze(), stage.maze());
        assert!(shown.cursor.position.get() <= lane.trace().states() && stage.maze().contains(shown.pose().state.cell));
    }
    assert!(stage.maze().contains(stage.editor().cursor()));
    assert!(stage.documents().drafts().all(|draft| draft.id() != stage.document().id()));
    if stage.watch().gallery().filter.is_none() {
        let slots = figures.slots().into_iter();
        let shown = slots.filter(|slot| slot.board.is_some() && !matches!(slot.note, Some(Note::Lost | Note::Missed)));
        assert_eq!(
            shown.count(),
            figures.my_boards().map(|mine| mine.boards.len()).or(figures.tally().found).unwrap_or(0)
        );
    }
    if stage.shows_search() && lead.is_done() && lead.rules() == Rules::Correct && !figures.are_hidden() {
        assert_eq!((figures.tally().found, lead.cursor.position.get()), (Some(answer.count()), answer.states()));
    }
    let quads = &app.canvas().picture.quads;
    assert!(quads.iter().all(|quad| quad.bounds.iter().chain(&quad.form).all(|value| value.is_finite())));
    let mut ids = HashSet::new();
    let twin = app.input().controls().hotspots.iter().find(|hotspot| !ids.insert(hotspot.id));
    assert_eq!(twin.map(|hotspot| &hotspot.name), None, "two hotspots share an id");
    let (outline, mut ids) = (maze_tac_toe::ui::outline(stage, app.canvas(), app.input()), HashSet::new());
    assert_eq!(outline.iter().find(|item| !ids.insert(item.id)), None, "two items of the outline share an id");
}

#[test]
fn random_actions_break_nothing() {
    let setting = |name, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (actions, seed) = (setting("MONKEY_ACTIONS", 8_000), setting("MONKEY_SEED", 2021));
    let folder = tempfile::tempdir().unwrap();
    let mut monkey = Monkey {
        dice: ChaCha8Rng::seed_from_u64(seed),
        app: Session::new(Stage::built_in("sample").unwrap()),
        recovery: Some(Recovery::open(folder.path().join("edits")).0),
        folder,
        met: BTreeSet::new(),
    };
    monkey.app.hold_jobs();
    for _ in 0..actions {
        monkey.step();
        monkey.app.stage.watch().lanes().iter().for_each(|lane| lane.work());
        assert_invariants(&monkey.app);
        monkey.met.extend(monkey.app.labels().iter().map(|label| label.panel));
    }
    let panels = [
        "maze", "layers", "lane", "brushes", "walk", "visits", "overlay", "talk", "summary", "job", "tabs", "disc",
        "route", "alike",
    ];
    for what in panels.into_iter().chain(["a save", "a late save", "a reload", "a recovery"]) {
        assert!(monkey.met.contains(what), "the monkey never came across {what}");
    }
}
