//! The platform and the device that the app runs on, and the user's settings there.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{LevelSet, SiteAddress, Theme};
use crate::level::Level;

/// The number of recently opened files that are remembered, which fills two rows of the level picker.
const MAX_RECENT_FILES: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    #[default]
    Desktop,
    Browser,
}

/// The user's settings, which are remembered from one run to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Whether the user has been shown the puzzle's rules.
    pub is_introduced: bool,
    /// The URL of the web version of the app, as the user last entered it. Shared links begin with it.
    pub page: Option<SiteAddress>,
    /// The theme that the user has chosen. `None` means that the system's theme is used.
    pub theme: Option<Theme>,
    /// The text size, in steps from the default size. A negative number means smaller text.
    pub text_size: i8,
    /// The recently opened files, with the latest first.
    pub recent: Vec<Recent>,
    /// The set that the user is making.
    pub own_set: Option<Arc<LevelSet>>,
}

/// A level file that was opened recently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recent {
    pub path: PathBuf,
    /// The level that the file held. Only a browser keeps it, because a browser cannot read the file again.
    pub level: Option<Arc<Level>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostAction {
    Set(Host),
    ReduceMotion(bool),
    /// Reports whether a touch screen is the main pointing device.
    SetTouch(bool),
    /// Sets and remembers the address that the user has typed for shared links to begin with.
    SetSiteAddress(SiteAddress),
    /// Removes a file from the list of recent files.
    Forget(PathBuf),
}

/// The platform and the device that the app runs on, with the user's settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Host {
    platform: Platform,
    reduces_motion: bool,
    is_touch: bool,
    /// Whether a desktop has found the one-file page, into which levels can be put.
    has_page_file: bool,
    launch_address: Option<SiteAddress>,
    settings: Settings,
}

impl Settings {
    /// Applies to these settings the changes between `before` and `now`, and keeps whatever else another window has set
    /// meanwhile.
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
        if now.own_set != before.own_set {
            self.own_set.clone_from(&now.own_set);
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
        self.recent.truncate(MAX_RECENT_FILES);
    }
}

impl Host {
    /// Creates a host. `launch_address` is the web page's address, as given on a desktop's command line or as loaded in
    /// a browser.
    pub fn new(platform: Platform, launch_address: Option<SiteAddress>, settings: Settings) -> Self {
        Self { platform, launch_address, settings, ..Self::default() }
    }

    /// Returns this host, knowing whether the one-file page has been found.
    pub fn with_page_file(self, has_page_file: bool) -> Self {
        Self { has_page_file, ..self }
    }

    /// Returns whether levels can be handed out as one page that holds the app too.
    pub fn has_page(&self) -> bool {
        self.has_page_file || self.platform == Platform::Browser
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

    /// Returns the address that shared links begin with, if one is known. In a browser, an address that the user has
    /// typed replaces the page's own only if no other device could open that one.
    pub fn site_address(&self) -> Option<&SiteAddress> {
        let comes_first = |address: &&SiteAddress| self.platform == Platform::Desktop || !address.is_local();
        self.launch_address
            .as_ref()
            .filter(comes_first)
            .or(self.settings.page.as_ref())
            .or(self.launch_address.as_ref())
    }

    /// Returns whether an address that the user types would be used for shared links.
    pub fn accepts_another_address(&self) -> bool {
        self.platform == Platform::Desktop || self.launch_address.as_ref().is_none_or(SiteAddress::is_local)
    }

    /// Records that the user has been shown the rules, and returns whether this is the first time.
    pub(super) fn introduce(&mut self) -> bool {
        !std::mem::replace(&mut self.settings.is_introduced, true)
    }

    pub(super) fn remember_theme(&mut self, theme: Option<Theme>) {
        self.settings.theme = theme;
    }

    pub(super) fn remember_own_set(&mut self, set: Arc<LevelSet>) {
        self.settings.own_set = Some(set);
    }

    pub(super) fn remember_text_size(&mut self, notches: i8) {
        self.settings.text_size = notches;
    }

    /// Puts `path` first among the recent files. A path that is not valid UTF-8 is skipped, because settings are stored
    /// as text.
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
            HostAction::SetSiteAddress(address) => (self.launch_address, self.settings.page) = (None, Some(address)),
            HostAction::Forget(path) => self.settings.recent.retain(|recent| recent.path != path),
        }
    }
}
