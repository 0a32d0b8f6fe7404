//! Keeps the page's address and the scene on show in step, whichever of them changes.

use bevy::prelude::*;

use super::{
    messages::{Command, TalkPlace},
    report::Outbox,
    talk::PageTalk,
};
use crate::{
    app::{CurrentStage, Phase},
    level::Diagnostic,
    link::{self, Linked},
    stage::{DisplayAction, DocumentId, Notice, Scene, Stage, Subject},
};

/// What an entry in the browser's history stands for. Opening another level, or starting or ending a talk, adds one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HistoryEntry {
    Document(DocumentId),
    Talk,
}

/// What stands in the address for the set that is inside a one-file page, which may be too long for a link.
const OWN_SET: &str = "#set=page";

#[derive(Resource, Default)]
pub(super) struct Address {
    /// The history entry and the scene that the page's URL stands for. It is `None` from when the user navigates to a
    /// URL until the app shows what that URL links to.
    shown: Option<(HistoryEntry, Scene)>,
    /// Whether the URL names a set but none of its levels. Back would then not return to the level that it opened.
    is_vague: bool,
    /// The link to the level or the set that is inside this page.
    pub(super) own_link: Option<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Address>().add_systems(Update, update_address.in_set(Phase::Follow));
}

impl Address {
    pub(super) fn fragment(address: &str) -> &str {
        address.split_once('#').map_or("", |(_, fragment)| fragment)
    }

    /// Returns the start of the page's own link, which holds its set, or `None` if it has no set.
    fn own_set(&self) -> Option<&str> {
        self.own_link.as_deref()?.split('&').next().filter(|start| start.starts_with("#set="))
    }

    fn read(&self, fragment: &str) -> Result<Linked, Diagnostic> {
        match (&self.own_link, self.own_set().zip(fragment.strip_prefix(OWN_SET))) {
            (Some(own), _) if fragment == "#" => link::read_from_page(own),
            (_, Some((set, rest))) => link::read_from_page(&[set, rest].concat()),
            _ => link::read(fragment),
        }
    }

    /// Returns the fragment for `scene`, which `stage` shows. For a set that is too long, it is the open level's alone.
    fn write(&self, scene: &Scene, stage: &Stage) -> String {
        let whole = link::write(scene, None);
        match self.own_set().and_then(|set| whole.strip_prefix(set)) {
            Some(rest) => [OWN_SET, rest].concat(),
            None if link::check_length(&whole).is_err() => link::write(&Scene::of_open_level(stage), None),
            None => whole,
        }
    }

    /// Shows the level or talk that the URL `address` links to, or else a message that says what is wrong with the
    /// link.
    pub(super) fn go_to(&mut self, address: &str, talk: &mut PageTalk, current: &mut CurrentStage) {
        self.shown = None;
        let fragment = format!("#{}", Self::fragment(address));
        match self.read(&fragment) {
            Ok(Linked { scene: Scene { subject: Subject::Talk(beat), theme, .. }, .. }) if talk.own.is_some() => {
                theme.into_iter().for_each(|theme| current.send(DisplayAction::SetTheme(theme)));
                talk.give(talk.own.clone(), TalkPlace { beat, ..TalkPlace::default() }, None, current);
            }
            Ok(Linked { mut scene, warnings }) => {
                self.is_vague = matches!(scene.subject, Subject::Set(_, None));
                if link::names_nothing(&fragment) && !(self.own_link.is_some() && fragment == "#") {
                    scene.searches = Scene::opening().searches;
                }
                current.send(DisplayAction::SetProblem(None));
                current.send(scene);
                Notice::of_warnings(&warnings)
                    .into_iter()
                    .for_each(|notice| current.send(DisplayAction::Notify(notice)));
            }
            Err(error) => current.send(DisplayAction::SetProblem(Some(link::explain(&error)))),
        }
    }
}

fn entry(stage: &Stage) -> HistoryEntry {
    if stage.presenting().place().is_some() {
        HistoryEntry::Talk
    } else {
        HistoryEntry::Document(stage.document().id())
    }
}

fn update_address(
    current: Res<CurrentStage>,
    talk: Res<PageTalk>,
    mut address: ResMut<Address>,
    mut outbox: ResMut<Outbox>,
) {
    let stage = current.stage();
    // The address must not be rewritten while the talk that it links to is still being compiled.
    if talk.is_preparing(stage) {
        return;
    }
    let (entry, mut scene) = (entry(stage), stage.scene());
    if let Some(place) = stage.presenting().place().filter(|place| place.is_on_script && place.talk.file == talk.own) {
        scene = Scene { theme: scene.theme, ..Scene::of(Subject::Talk(place.beat)) };
    }
    let before = address.shown.take();
    let is_new = before.as_ref().is_some_and(|before| before.0 != entry);
    if std::mem::take(&mut address.is_vague) || is_new || before.is_some_and(|before| before.1 != scene) {
        outbox.push(Command::SetAddress { fragment: address.write(&scene, stage), is_new });
    }
    address.shown = Some((entry, scene));
}
