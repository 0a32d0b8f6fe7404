//! A beat as a talk's file has it. Every field that could come from the beat before is given.

use std::sync::Arc;

use crate::{
    level::Level,
    link,
    puzzle::{Route, Rules, State, Step},
    stage::{BeatAction, NewBeat, Origin, Scene, Search, Subject, Target},
};

pub(super) fn quoted(text: &str) -> String {
    ron::to_string(text).expect("RON has a form for every string")
}

/// The speaker's words are only text, so their braces are no placeholders.
fn words(text: &str) -> String {
    quoted(&text.replace('{', "{{").replace('}', "}}"))
}

fn search(Search { algorithm, rules }: Search) -> Vec<String> {
    let mistake = (rules != Rules::Correct).then(|| format!("mistake: {rules:?}"));
    [format!("search: {algorithm:?}")].into_iter().chain(mistake).collect()
}

fn route(states: &[State]) -> Route {
    let step = |pair: &[State]| Step::ALL.into_iter().find(|&step| pair[0].cell.towards(step) == pair[1].cell);
    Route(states.windows(2).filter_map(step).collect())
}

/// What a beat calls a level that lies in no file of the talk's folder. `is_file` says whether a name is a file's there.
pub fn level_with_no_file(scene: &Scene, is_file: impl Fn(&str) -> bool) -> String {
    let subject = match &scene.subject {
        Subject::Level(_, Origin::BuiltIn(name)) if !is_file(name) => return name.clone(),
        Subject::Level(level, origin) => {
            let named = Level { name: origin.title(Some(level)), ..Level::new(level.maze.clone()) };
            Subject::Level(Arc::new(named), origin.clone())
        }
        Subject::Talk(_) => scene.subject.clone(),
    };
    link::write(&Scene::of(subject), None)
}

pub(super) fn beat(beat: &NewBeat, level: &str) -> String {
    let Scene { searches, view, board, at, hides_answer, .. } = &beat.scene;
    let mut fields = vec![format!("level: {}", quoted(level)), format!("view: {view:?}")];
    match searches[..] {
        [only] => fields.extend(search(only)),
        _ => {
            let lanes: Vec<_> = searches.iter().map(|&lane| format!("({})", search(lane).join(", "))).collect();
            fields.push(format!("lanes: [{}]", lanes.join(", ")));
        }
    }
    fields.extend(board.map(|board| format!("board: \"{board}\"")));
    fields.push(format!("panels: {:?}", beat.panels.iter().collect::<Vec<_>>()));
    fields.push(format!("answer: {}", if *hides_answer { "Hidden" } else { "Shown" }));
    fields.push(match at {
        _ if beat.is_at_departure => "at: FirstWrongStep".to_owned(),
        Some(Target::Position(position)) => format!("at: Position({})", position.get()),
        Some(Target::End) => "at: End".to_owned(),
        _ => "at: Start".to_owned(),
    });
    fields.extend(match &beat.action {
        BeatAction::Walk { states, seconds } => {
            Some(format!("action: Walk(route: \"{}\", seconds: {seconds})", route(states)))
        }
        BeatAction::Inspect(cell) => {
            Some(format!("action: Inspect(row: {}, column: {})", cell.row + 1, cell.column + 1))
        }
        BeatAction::Layer(board) => Some(format!("action: Layer(board: \"{board}\")")),
        BeatAction::Hold | BeatAction::PlayFrom(_) | BeatAction::Change(_) => None,
    });
    fields.push(format!("caption: {}", words(&beat.caption)));
    fields.extend((!beat.notes.is_empty()).then(|| format!("notes: {}", words(&beat.notes))));
    format!("(\n{})", fields.iter().map(|field| format!("    {field},\n")).collect::<String>())
}
