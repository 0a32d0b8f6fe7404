//! Where the app runs, and what its user has settled there.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Page, Theme};
use crate::level::Level;

/// Two rows of the level picker.
const MOST_RECENT: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    #[default]
    Desktop,
    Browser,
}

/// What is remembered from one run to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Whether the rules have been shown.
    pub is_introduced: bool,
    /// The address that was last given for links.
    pub page: Option<Page>,
    /// With none, it is the system's.
    pub theme: Option<Theme>,
    /// In notches from the usual size.
    pub text_size: i8,
    /// The latest first.
    pub recent: Vec<Recent>,
}

/// A level's file that has been open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recent {
    pub path: PathBuf,
    /// A browser cannot read a file again, so it keeps what that held.
    pub level: Option<Arc<Level>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostAction {
    Set(Host),
    ReduceMotion(bool),
    /// Whether fingers are the main way to point.
    SetTouch(bool),
    /// The address that the user has typed, which is remembered.
    GivePage(Page),
    /// Takes a file off the recent ones.
    Forget(PathBuf),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Host {
    platform: Platform,
    reduces_motion: bool,
    is_touch: bool,
    page: Option<Page>,
    settings: Settings,
}

impl Settings {
    /// Takes on what has changed from `before` to `now`, and keeps what another window has set meanwhile.
    pub fn follow(&mut self, before: &Self, now: &Self) {
        self.is_introduced |= now.is_introduced;
        if now.page != before.page {
            self.page.clone_from(&now.page);
        }
        if now.theme != before.theme {
            self.theme = now.theme;
        }
        if now.text_size != before.text_size {
            self.text_size = now.text_size;
        }
        let has = |settings: &Self, path: &Path| settings.recent.iter().any(|recent| recent.path == path);
        self.recent.retain(|kept| has(now, &kept.path) || !has(before, &kept.path));
        let opened = (0..now.recent.len()).rfind(|&at| !has(before, &now.recent[at].path));
        let is_new_first = now.recent.first() != before.recent.first() && now.recent.len() >= before.recent.len();
        let opened = opened.map_or(usize::from(is_new_first), |last| last + 1);
        now.recent[..opened].iter().rev().for_each(|recent| self.put_first(recent.clone()));
    }

    fn put_first(&mut self, recent: Recent) {
        self.recent.retain(|other| other.path != recent.path);
        self.recent.insert(0, recent);
        self.recent.truncate(MOST_RECENT);
    }
}

impl Host {
    /// `page` is the address that the app was started with, or at.
    pub fn new(platform: Platform, page: Option<Page>, settings: Settings) -> Self {
        Self { platform, page, settings, ..Self::default() }
    }

    pub fn platform(&self) -> Platform {
        self.platform
    }

    pub fn reduces_motion(&self) -> bool {
        self.reduces_motion
    }

    pub fn is_touch(&self) -> bool {
        self.is_touch
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What links begin with. A browser's own address gives way to a typed one if no other device could open it.
    pub fn page(&self) -> Option<&Page> {
        let comes_first = |page: &&Page| self.platform == Platform::Desktop || !page.is_local();
        self.page.as_ref().filter(comes_first).or(self.settings.page.as_ref()).or(self.page.as_ref())
    }

    pub fn takes_another_page(&self) -> bool {
        self.platform == Platform::Desktop || self.page.as_ref().is_none_or(Page::is_local)
    }

    /// Says whether this is the first time.
    pub(super) fn introduce(&mut self) -> bool {
        !std::mem::replace(&mut self.settings.is_introduced, true)
    }

    pub(super) fn remember_theme(&mut self, theme: Option<Theme>) {
        self.settings.theme = theme;
    }

    pub(super) fn remember_text_size(&mut self, notches: i8) {
        self.settings.text_size = notches;
    }

    /// The settings are text, so they cannot hold a path that is not.
    pub(super) fn remember_file(&mut self, path: &Path, level: &Arc<Level>) {
        if path.to_str().is_some() {
            let level = (self.platform == Platform::Browser).then(|| level.clone());
            self.settings.put_first(Recent { path: path.to_owned(), level });
        }
    }

    pub(super) fn apply(&mut self, action: HostAction) {
        match action {
            HostAction::Set(host) => *self = host,
            HostAction::ReduceMotion(reduces) => self.reduces_motion = reduces,
            HostAction::SetTouch(is_touch) => self.is_touch = is_touch,
            HostAction::GivePage(page) => (self.page, self.settings.page) = (None, Some(page)),
            HostAction::Forget(path) => self.settings.recent.retain(|recent| recent.path != path),
        }
    }
}
