//! Where the app runs, and what its user has settled there.

use super::Page;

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
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostAction {
    Set(Host),
    ReduceMotion(bool),
    /// Whether fingers are the main way to point.
    SetTouch(bool),
    /// The address that the user has typed, which is remembered.
    GivePage(Page),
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

    pub(super) fn apply(&mut self, action: HostAction) {
        match action {
            HostAction::Set(host) => *self = host,
            HostAction::ReduceMotion(reduces) => self.reduces_motion = reduces,
            HostAction::SetTouch(is_touch) => self.is_touch = is_touch,
            HostAction::GivePage(page) => (self.page, self.settings.page) = (None, Some(page)),
        }
    }
}
