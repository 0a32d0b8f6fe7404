//! The address of the app's web page, which links begin with.

use std::str::FromStr;

use url::{Host, Url};

/// The keys, and the beginnings of keys, that social sites and mailing programs add to an address to track its readers.
const TRACKING_KEYS: [&str; 9] = ["fbclid", "gclid", "dclid", "msclkid", "twclid", "yclid", "igsh", "mc_", "utm_"];
const SCHEMES: [&str; 3] = ["https", "http", "file"];

/// The address of the app's web page, with a scheme and no fragment. It is kept as it was typed, but for any
/// keys that track its readers.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SiteAddress(String);

impl SiteAddress {
    /// The longest address that is accepted, in bytes.
    pub const LONGEST: usize = 2_000;

    /// Returns whether `text` begins with a supported URL scheme, such as `https://`. The URL parser cannot tell this:
    /// it refuses a damaged link, which needs a message about links, and it accepts a file name such as `file:1.txt`.
    pub fn has_scheme(text: &str) -> bool {
        text.split_once("://").is_some_and(|(scheme, _)| SCHEMES.iter().any(|known| known.eq_ignore_ascii_case(scheme)))
    }

    /// Returns the address of a page that was loaded from `location`. The page reads no query, so whatever is there has
    /// been added on the way, and is dropped.
    pub fn of_page(location: &str) -> Option<Self> {
        location.split(['?', '#']).next()?.parse().ok()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns whether the address is on this device, so that no other device could open it.
    pub fn is_local(&self) -> bool {
        Url::parse(&self.0).is_ok_and(|url| match url.host() {
            None => true,
            Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
            Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
            Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        })
    }
}

impl FromStr for SiteAddress {
    type Err = String;

    /// Reads an address that the user has given. A whole link will do, since that is what an address bar holds.
    fn from_str(text: &str) -> Result<Self, String> {
        let address = Self::try_from(text.to_owned())?;
        Url::parse(&address.0).map_err(|error| format!("no browser could open that address: {error}"))?;
        Ok(address)
    }
}

impl TryFrom<String> for SiteAddress {
    type Error = String;

    /// Reads a stored address. It need not be a valid URL, because settings that hold a mistyped one must still open.
    fn try_from(text: String) -> Result<Self, String> {
        let address = text.trim().split('#').next().unwrap_or_default();
        if !Self::has_scheme(address) || address.ends_with("://") {
            Err("a page's address begins with https://, http:// or file://".to_owned())
        } else if address.contains(|letter: char| letter.is_whitespace() || letter.is_control()) {
            Err("a page's address has no spaces; write %20 for one".to_owned())
        } else if address.len() > Self::LONGEST {
            Err(format!("a page's address has at most {} characters", Self::LONGEST))
        } else {
            let (page, query) = address.split_once('?').unwrap_or((address, ""));
            let is_kept = |pair: &&str| !pair.is_empty() && !TRACKING_KEYS.iter().any(|key| pair.starts_with(key));
            let query = query.split('&').filter(is_kept).collect::<Vec<_>>().join("&");
            Ok(Self(if query.is_empty() { page.to_owned() } else { format!("{page}?{query}") }))
        }
    }
}

impl From<SiteAddress> for String {
    fn from(address: SiteAddress) -> Self {
        address.0
    }
}
