//! The text formats of what is kept from one run to the next. The desktop and the browser each decide where it is
//! stored.

pub mod edits;
pub mod levels;
pub mod page;
pub mod progress;
pub mod settings;

fn as_ron(value: &impl serde::Serialize) -> String {
    ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::default()).expect("it holds only text and numbers")
}
