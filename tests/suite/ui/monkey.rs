//! Random actions, from every key and every hotspot, at random sizes. `MONKEY_ACTIONS` sets how many.

use std::sync::Arc;

use maze_tac_toe::{
    level::{self, Level},
    solver,
    stage::{
        Action, DocumentAction, JobAction, JobRequest, JobResult, Mode, Note, Origin, Stage, TalkAction, TextEdit,
        ViewAction,
    },
    talk,
    ui::{
        Button, Gesture, Motion,
        input::{InputEvent, bindings},
    },
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::support::painted::Painted;

struct Monkey(ChaCha8Rng);

impl Monkey {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn part(&mut self) -> [f32; 2] {
        [(); 2].map(|()| self.below(1_200) as f32 / 1_000.0 - 0.1)
    }

    fn action(&mut self, stage: &Stage, painted: &mut Painted) -> Option<Action> {
        let keys: Vec<_> = bindings::GROUPS
            .iter()
            .flat_map(|group| &group.rows)
            .flat_map(|row| row.keys.iter().map(|(key, _)| *key))
            .collect();
        match self.below(100) {
            0..35 => bindings::action_for(self.pick(&keys), stage),
            35..72 if !painted.input.controls().hotspots.is_empty() => {
                let hotspot = self.pick(&painted.input.controls().hotspots);
                let (from, at) = (hotspot.rect.lerp_inside(self.part()), hotspot.rect.lerp_inside(self.part()));
                let motion =
                    self.pick(&[Motion::Press, Motion::Drag, Motion::Click, Motion::Wheel(-3.0), Motion::Wheel(9.0)]);
                let button = self.pick(&[Button::Primary, Button::Primary, Button::Other, Button::Middle]);
                painted.input.handle(InputEvent::PointerMoved(at * painted.canvas.scale), stage);
                hotspot
                    .action
                    .clone()
                    .filter(|_| hotspot.is_button())
                    .or_else(|| hotspot.respond(Gesture { motion, from, at, button }))
            }
            72..75 => {
                painted.frame.size = self.pick(&[
                    [0, 0],
                    [1, 1],
                    [40, 900],
                    [900, 40],
                    [320, 240],
                    [1024, 768],
                    [1280, 720],
                    [1920, 1080],
                    [3840, 2160],
                ]);
                None
            }
            75..77 => {
                let name = self.pick(&level::built_in_names().collect::<Vec<_>>());
                Some(Action::Document(DocumentAction::Open(
                    Arc::new(level::built_in(name).unwrap()),
                    Origin::BuiltIn(name.to_owned()),
                )))
            }
            77 => Some(Action::Document(DocumentAction::Open(
                Arc::new(Level::new(crate::support::maze(self.pick(&["BBB...", "BBBM11O12O13", "BBB###\nO22###"])))),
                Origin::Untitled("odd".into()),
            ))),
            78 => Some(self.pick(&[
                Action::Document(DocumentAction::Discard(stage.documents().drafts().map(|draft| draft.id()).collect())),
                Action::Talk(TalkAction::Leave),
                crate::support::FINISH,
                Action::View(ViewAction::SetProblem(Some("error: é\n".repeat(30)))),
            ])),
            79..82 => {
                let edits = [
                    TextEdit::Insert("7".into()),
                    TextEdit::Insert("é迷\n".into()),
                    TextEdit::Backspace,
                    TextEdit::Left,
                    TextEdit::Delete,
                ];
                Some(Action::View(ViewAction::Type(self.pick(&edits))))
            }
            82..86 => Some(Action::Dismiss),
            _ => Some(Action::Tick(self.pick(&[0.0, 0.016, 0.1, 0.25]))),
        }
    }
}

fn assert_invariants(stage: &Stage, painted: &Painted) {
    let (tally, trace) = (stage.figures().tally(), stage.watch().lanes()[0].trace());
    assert_eq!(stage.maze(), &stage.document().level().maze);
    assert_eq!(tally.total, (!stage.figures().are_hidden()).then(|| solver::count(stage.maze()).count()));
    assert!(stage.watch().playback().cursor.position.get() <= trace.states());
    assert!(stage.maze().contains(stage.lead().pose().state.cell) && stage.maze().contains(stage.editor().cursor()));
    assert!(stage.documents().drafts().all(|draft| draft.id() != stage.document().id()));
    if stage.watch().gallery().filter.is_none() {
        let shown = stage
            .figures()
            .slots()
            .iter()
            .filter(|slot| slot.board.is_some() && !matches!(slot.note, Some(Note::Lost | Note::Missed)))
            .count();
        assert_eq!(shown, tally.found.unwrap_or(0));
    }
    if stage.mode() == Mode::Watch
        && stage.watch().playback().is_done()
        && stage.lead().rules() == Default::default()
        && !stage.figures().are_hidden()
    {
        assert_eq!(
            (tally.found.unwrap(), trace.states()),
            (solver::count(stage.maze()).count(), solver::count(stage.maze()).states())
        );
    }
    assert!(
        painted.canvas.picture.quads.iter().all(|quad| quad
            .bounds
            .iter()
            .chain(&quad.form)
            .all(|value| value.is_finite()))
    );
}

#[test]
fn random_actions_break_nothing() {
    let actions = std::env::var("MONKEY_ACTIONS").map_or(4_000, |count| count.parse().unwrap());
    let (mut monkey, script) = (Monkey(ChaCha8Rng::seed_from_u64(2021)), Arc::new(talk::built_in().finish()));
    let (mut stage, mut painted) = (Stage::built_in("sample").unwrap(), Painted::default());
    painted.frame.size = [1280, 720];
    let mut met = std::collections::BTreeSet::new();
    for _ in 0..actions {
        let action = monkey.action(&stage, &mut painted);
        action.and_then(|action| stage.apply(action));
        let job = stage.jobs().to_run().next().map(|job| (job.id, job.request == JobRequest::GiveBuiltInTalk));
        if let Some((id, is_talk)) = job {
            stage.apply(JobAction::Finished(
                id,
                if is_talk { JobResult::Talk(script.clone()) } else { JobResult::Nothing },
            ));
        }
        stage.watch().lanes()[0].work();
        painted.paint(&stage);
        assert_invariants(&stage, &painted);
        met.extend(painted.canvas.labels.iter().map(|label| label.panel));
    }
    for panel in ["maze", "layers", "brushes", "walk", "visits", "overlay", "talk", "summary"] {
        assert!(met.contains(panel), "the monkey never saw the {panel}");
    }
}
