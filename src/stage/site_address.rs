//! The address of the app's page, which links begin with.

use std::str::FromStr;

const SCHEMES: [&str; 3] = ["https://", "http://", "file://"];
const OWN_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// It has a scheme and no fragment.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Page(String);

impl Page {
    /// In bytes.
    pub const LONGEST: usize = 2_000;

    fn after_scheme(text: &str) -> Option<&str> {
        let has = |scheme: &&str| text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme));
        SCHEMES.into_iter().find(has).map(|scheme| &text[scheme.len()..])
    }

    pub fn has_scheme(text: &str) -> bool {
        Self::after_scheme(text).is_some()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it means nothing on another device.
    pub fn is_local(&self) -> bool {
        let host = Self::after_scheme(&self.0).and_then(|rest| rest.split(['/', '?']).next()).unwrap_or_default();
        let is_own = |own: &str| host.strip_prefix(own).is_some_and(|port| port.is_empty() || port.starts_with(':'));
        host.is_empty() || OWN_HOSTS.into_iter().any(is_own)
    }
}

impl FromStr for Page {
    type Err = String;

    /// A whole link will do, since that is what an address bar holds.
    fn from_str(text: &str) -> Result<Self, String> {
        let address = text.trim().split('#').next().unwrap_or_default();
        if Self::after_scheme(address).is_none_or(str::is_empty) {
            Err("a page's address begins with https://, http:// or file://".to_owned())
        } else if address.contains(|letter: char| letter.is_whitespace() || letter.is_control()) {
            Err("a page's address has no spaces; write %20 for one".to_owned())
        } else if address.len() > Self::LONGEST {
            Err(format!("a page's address has at most {} characters", Self::LONGEST))
        } else {
            Ok(Self(address.to_owned()))
        }
    }
}

impl TryFrom<String> for Page {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Page> for String {
    fn from(page: Page) -> Self {
        page.0
    }
}
