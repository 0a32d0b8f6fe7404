//! Writes a beat as RON for a talk's file. Every field that could be inherited from the beat before is written out.

use std::sync::Arc;

use ron::{extensions::Extensions, ser::PrettyConfig};

use super::{
    VERSION,
    format::{
        Answer, Mistake, WrittenAction, WrittenAim, WrittenBeat, WrittenCallout, WrittenCode, WrittenLane, WrittenLit,
        WrittenPlace, WrittenStop, WrittenTelling,
    },
};
use crate::{
    level::Level,
    link,
    puzzle::{Cell, Route, State, Step},
    stage::{Aim, Area, BeatAction, Code, Direction, Lit, Look, NewBeat, Origin, Scene, Subject, Target, Telling},
};

const INDENT: &str = "        ";

/// Returns `text` as a RON string literal.
pub(super) fn quoted(text: &str) -> String {
    ron::to_string(text).expect("RON has a form for every string")
}

/// Doubles the braces in the speaker's own words, so that none is read as a placeholder.
fn without_placeholders(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn route(states: &[State]) -> Route {
    let step = |pair: &[State]| Step::ALL.into_iter().find(|&step| pair[0].cell.towards(step) == pair[1].cell);
    Route(states.windows(2).filter_map(step).collect())
}

/// Returns how a talk refers to the level in `scene` when no file in the talk's folder holds it: by a built-in level's
/// name, or else by a link. `is_file` says whether that folder has a file of a given name, which would take precedence
/// over the built-in level.
pub fn level_with_no_file(scene: &Scene, is_file: impl Fn(&str) -> bool) -> String {
    let subject = match &scene.subject {
        Subject::Level(_, Origin::BuiltIn(name)) if !is_file(name) => return name.clone(),
        Subject::Level(level, origin) => {
            let named = Level { name: origin.title(Some(level)), ..Level::new(level.maze.clone()) };
            Subject::Level(Arc::new(named), origin.clone())
        }
        Subject::Set(..) | Subject::Talk(_) => scene.subject.clone(),
    };
    link::write(&Scene::of(subject), None)
}

/// Returns the row and the column of `cell`, counted from 1.
fn numbered(cell: Cell) -> (usize, usize) {
    (usize::from(cell.row) + 1, usize::from(cell.column) + 1)
}

fn place(target: Target) -> WrittenPlace {
    match target {
        Target::Position(position) => WrittenPlace::Position(position.get()),
        Target::Cursor(cursor) => WrittenPlace::Position(cursor.position.get()),
        Target::End => WrittenPlace::End,
        Target::Start => WrittenPlace::Start,
    }
}

fn aim(aim: &Aim) -> Option<Box<WrittenAim>> {
    Some(Box::new(match *aim {
        Aim::Fit => return None,
        Aim::Cells(Area { first, rows, columns }) => {
            let (row, column) = numbered(first);
            WrittenAim::Cells { row, column, rows: rows.into(), columns: columns.into() }
        }
        Aim::Follow(cells) => WrittenAim::Follow { cells: cells.into() },
        Aim::Boards(ref boards) => WrittenAim::Boards(boards.iter().map(ToString::to_string).collect()),
        Aim::Zoom(camera) => WrittenAim::Zoom { by: camera.zoom, x: camera.centre.x, y: camera.centre.y },
    }))
}

fn lit(&lit: &Lit) -> WrittenLit {
    match lit {
        Lit::Panel(panel) => WrittenLit::Panel(panel),
        Lit::Cells(Area { first, rows, columns }) => match (numbered(first), rows.into(), columns.into()) {
            ((row, column), 1, 1) => WrittenLit::Cell { row, column },
            ((row, column), rows, columns) => WrittenLit::Cells { row, column, rows, columns },
        },
    }
}

/// Converts `telling`, the action of `beat`. Unless it `carries_on`, its path first goes to where it begins.
fn told(telling: &Telling, beat: &NewBeat, carries_on: bool) -> WrittenAction {
    let rounded = |seconds: f32| (seconds * 1e3).round() / 1e3;
    // Only a cow who is part of the way through a step needs a fraction.
    let is_rush = |place: f64| telling.look != Look::Steps && place != telling.end();
    let stage = |(seconds, place): (f32, f64)| {
        (rounded(seconds), if is_rush(place) { place.ceil().min(telling.end()) } else { place })
    };
    let start =
        (!carries_on && telling.from > f64::from(beat.scene.view.shows_search())).then_some((0.0, telling.from));
    WrittenAction::Tell(Box::new(WrittenTelling {
        view: Some(telling.view).filter(|&view| view != beat.scene.view),
        look: telling.look,
        path: start.into_iter().chain(telling.path.iter().copied().map(stage)).collect(),
        seconds: rounded(telling.seconds),
        follow: (!telling.route.is_empty()).then(|| route(&telling.route).to_string()),
        slow: telling.is_slow,
        stop: telling.event.map(|(index, cursor)| WrittenStop {
            search: index + 1,
            position: cursor.position.get(),
            events: beat.told_events,
        }),
        callout: telling.callout.as_ref().map(|callout| WrittenCallout {
            cells: callout.cells.iter().copied().map(numbered).collect(),
            boards: callout.boards.iter().map(|(board, words)| (board.to_string(), words.to_string())).collect(),
        }),
    }))
}

/// Converts `beat`, a new step of a talk, to the form that a talk's file holds. `level` is the text for its `level`
/// field.
pub(super) fn written_beat(beat: &NewBeat, level: &str) -> WrittenBeat {
    let Scene { searches, fast_count_lane, view, board, panels, at, hides_answer, direction, .. } = &beat.scene;
    let mut lanes: Vec<_> = searches
        .iter()
        .map(|search| WrittenLane {
            search: Some(search.algorithm),
            mistake: Mistake::of(search.rules),
            fast_count: false,
        })
        .collect();
    fast_count_lane
        .iter()
        .for_each(|&place| lanes.insert(place, WrittenLane { fast_count: true, ..WrittenLane::default() }));
    let (search, mistake, lanes) = match lanes[..] {
        [only] => (only.search, only.mistake, None),
        _ => (None, None, Some(lanes)),
    };
    let end =
        if beat.is_at_first_wrong_step { WrittenPlace::FirstWrongStep } else { place(at.unwrap_or(Target::Start)) };
    let Direction { camera, disc_camera, spotlight, code } = direction.as_deref().cloned().unwrap_or_default();
    WrittenBeat {
        chapter: (!beat.chapter.is_empty()).then(|| beat.chapter.as_str().into()),
        slide: None,
        level: Some(level.to_owned()),
        view: Some(*view),
        search,
        mistake,
        lanes,
        board: board.map(|board| board.to_string()),
        panels: panels.map(|panels| panels.iter().collect()),
        answer: Some(if *hides_answer { Answer::Hidden } else { Answer::Shown }),
        camera: aim(&camera),
        disc_camera: aim(&disc_camera),
        spotlight: (!spotlight.is_empty()).then(|| spotlight.iter().map(lit).collect()),
        code: match code {
            Code::Pseudocode => None,
            Code::Model(language) => Some(Box::new(WrittenCode::Model(language))),
            Code::File(listing) => Some(Box::new(WrittenCode::File(listing.path.clone()))),
        },
        at: Some(match beat.action {
            BeatAction::PlayFrom(start) => place(start),
            BeatAction::Tell(_) => WrittenPlace::Start,
            _ => end,
        }),
        action: match &beat.action {
            BeatAction::Walk { states, seconds } => {
                WrittenAction::Walk { route: route(states).to_string(), seconds: *seconds }
            }
            &BeatAction::Inspect(cell) => WrittenAction::Inspect { row: numbered(cell).0, column: numbered(cell).1 },
            BeatAction::Layer(board) => WrittenAction::Layer { board: board.to_string() },
            BeatAction::PlayFrom(_) => WrittenAction::Play { to: end, seconds: beat.seconds },
            BeatAction::Tell(telling) => told(telling, beat, false),
            BeatAction::Hold | BeatAction::Change(_) => WrittenAction::Hold,
        },
        events: u32::try_from(beat.events).ok().filter(|&events| events > 0),
        caption: without_placeholders(&beat.caption),
        notes: without_placeholders(&beat.notes),
    }
}

/// Returns one step of a talk as RON, with one field on each line.
pub(super) fn to_ron(beat: &WrittenBeat) -> String {
    let options =
        ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES);
    let config = PrettyConfig::default().depth_limit(1).new_line("\n");
    options.to_string_pretty(beat, config).expect("a beat holds only text, numbers and names")
}

/// Returns `beat`, the RON of one beat, as whole lines of a talk's list of beats.
pub(super) fn as_item(beat: &str) -> String {
    let lines: String = beat.lines().map(|line| format!("{INDENT}{line}\n")).collect();
    format!("{},\n", lines.trim_end())
}

/// Returns the text of a talk that has the lines `items` in its list of beats.
pub(super) fn talk(title: &str, items: &str) -> String {
    format!("(\n    version: {VERSION},\n    title: {},\n    beats: [\n{items}    ],\n)\n", quoted(title))
}

/// Returns a talk of `beats`, which are those of one story. Each after the first has only what it changes, so that the
/// talk is easy to edit. `level` is the text for the first one's `level` field.
pub fn draft(title: &str, beats: &[NewBeat], level: &str) -> String {
    let item = |(index, beat): (usize, &NewBeat)| {
        let whole = written_beat(beat, level);
        let (Some(before), BeatAction::Tell(telling)) = (index.checked_sub(1).map(|index| &beats[index]), &beat.action)
        else {
            return as_item(&to_ron(&whole));
        };
        let WrittenBeat { chapter, camera, mistake, panels, caption, .. } = whole;
        // A single search's mistake is not inherited, so each beat names it.
        let (panels, action) = (panels.filter(|_| before.scene.panels != beat.scene.panels), told(telling, beat, true));
        as_item(&to_ron(&WrittenBeat { chapter, mistake, panels, camera, action, caption, ..WrittenBeat::default() }))
    };
    talk(title, &beats.iter().enumerate().map(item).collect::<String>())
}
