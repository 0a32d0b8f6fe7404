//! Parses a link, or only its fragment, into a scene.

use std::{collections::BTreeMap, num::NonZeroUsize, sync::Arc};

use percent_encoding::percent_decode_str;

use super::{
    Lanes, MAX_BYTES, Named, names,
    packing::{self, damaged},
    set_packing,
};
use crate::{
    level::{self, Diagnostic, Level, Problem},
    puzzle::ParseBoardError,
    stage::{LevelSet, Origin, SAMPLE, Scene, Search, SiteAddress, Subject, words},
};

const LEVEL_KEYS: [&str; 13] = [
    "level",
    "board",
    "compare",
    "maze",
    "name",
    "description",
    "algorithm",
    "mistake",
    "view",
    "mode",
    "at",
    "pace",
    "hide-answer",
];
const OTHER_KEYS: [&str; 5] = ["talk", "beat", "set", "number", "theme"];
/// The pairs of signs that people and programs put round a link.
const BRACKETS: [(char, char); 7] =
    [('<', '>'), ('(', ')'), ('[', ']'), ('"', '"'), ('\'', '\''), ('“', '”'), ('`', '`')];
/// The signs that may follow a link in a sentence.
const PUNCTUATION: &str = ".,;:!?)]}>*\"'`”’»…。";
/// The maximum number of characters of a link that an error or a warning quotes.
const LONGEST_QUOTE: usize = 30;
/// The maximum number of a link's unused keys that a warning lists by name.
const MOST_QUOTED: usize = 4;
/// The name that stands in place of a file's name in messages about a link.
const SOURCE: &str = "link";

/// What to show, as read from a link or a level file: the level and its view options, with any warnings from reading.
#[derive(Clone, Debug, PartialEq)]
pub struct Linked {
    pub scene: Scene,
    pub warnings: Vec<Diagnostic>,
}

/// Returns what follows the `#` in `text`, as it was before a mail or a chat program changed it. Text with no `#` is
/// taken for a bare fragment, unless it is a web address.
fn fragment_of(text: &str) -> String {
    let inside = |&(open, close): &(char, char)| text.strip_prefix(open)?.rsplit_once(close).map(|(link, _)| link);
    let text = BRACKETS.iter().find_map(inside).unwrap_or(text);
    let fragment = match text.split_once('#').or_else(|| text.split_once("%23")) {
        Some((_, fragment)) => fragment,
        None if SiteAddress::has_scheme(text) => "",
        None => text,
    };
    // Mail programs break long links into lines, and a link that is copied from a page's source has `&amp;`.
    let mut fragment = fragment.replace(['\r', '\n'], "").replace("&amp;", "&");
    if !fragment.contains(['=', '&']) {
        fragment = percent_decode_str(&fragment).decode_utf8().map_or_else(|_| fragment.clone(), String::from);
    }
    without_final_punctuation(&fragment).to_owned()
}

/// Returns `fragment` without the punctuation of a sentence that it ends. A name or a description keeps its own, and a
/// board keeps its nine squares.
fn without_final_punctuation(fragment: &str) -> &str {
    let trimmed = fragment.trim_end_matches(|sign| PUNCTUATION.contains(sign));
    match pairs(fragment).last() {
        Some(("name" | "description", _)) => fragment,
        Some(("board", value)) if !value.contains('%') => {
            let ninth_square = fragment.floor_char_boundary(fragment.len().saturating_sub(value.len()) + 9);
            &fragment[..ninth_square.max(trimmed.len())]
        }
        _ => trimmed,
    }
}

fn pairs(fragment: &str) -> impl Iterator<Item = (&str, &str)> {
    fragment.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")))
}

/// Returns the key that `text` spells in either case, or `None` if there is no such key.
fn known_key(text: &str) -> Option<&'static str> {
    LEVEL_KEYS.into_iter().chain(OTHER_KEYS).find(|key| key.eq_ignore_ascii_case(text))
}

fn is_key(text: &str) -> bool {
    known_key(text).is_some()
}

/// Returns whether `text` is meant as a link, valid or not, rather than as a maze or a name.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    SiteAddress::has_scheme(text)
        || (text.contains(['#', '=']) && pairs(&fragment_of(text)).any(|(key, _)| is_key(key)))
}

/// Returns whether the link `text` names none of a level, a talk, a search, a view and a place.
pub fn names_nothing(text: &str) -> bool {
    let naming = ["level", "maze", "set", "talk", "algorithm", "mistake", "compare", "view", "board", "at"];
    pairs(&fragment_of(text.trim())).all(|(key, _)| known_key(key).is_none_or(|key| !naming.contains(&key)))
}

/// Parses a link into the level or talk to show and its view options. A link that names no level shows the sample maze.
/// Nothing is ever fetched.
pub fn read(text: &str) -> Result<Linked, Diagnostic> {
    if text.trim().len() > MAX_BYTES {
        let problem = Problem::new(format!("this link is longer than the limit of {} KiB", MAX_BYTES >> 10));
        return Err(problem.help("send the level as a file").in_file(SOURCE));
    }
    read_from_page(text)
}

/// Parses a link as [`read`] does, but of any length. Such a link is inside a page or the settings, and was never sent.
pub fn read_from_page(text: &str) -> Result<Linked, Diagnostic> {
    parse_link(text.trim()).map_err(|problem| problem.in_file(SOURCE))
}

/// Returns the reason that a link was refused as plain sentences, for someone who has never seen a compiler's error.
pub fn explain(error: &Diagnostic) -> String {
    [error.message()].into_iter().chain(error.help()).map(words::sentence).collect::<Vec<_>>().join(" ")
}

fn parse_link(text: &str) -> Result<Linked, Problem> {
    if SiteAddress::has_scheme(text) && fragment_of(text).is_empty() {
        return Err(Problem::new("this address has no level in it, and nothing is ever fetched")
            .help("a link goes on with `#level=` or `#maze=`; if it did, it was cut short"));
    }
    let fragment = fragment_of(text);
    // Passing over what is left of this key would show the answer.
    if pairs(&fragment).last().is_some_and(|(key, _)| key != "hide-answer" && "hide-answer".starts_with(key)) {
        return Err(Problem::new("this link is cut short: it ends in the middle of `hide-answer`")
            .help("copy it again, to its very end"));
    }
    let mut fields = Fields::new(&fragment)?;
    let scene = fields.scene()?;
    Ok(Linked { scene, warnings: fields.warning().into_iter().collect() })
}

/// Returns `text` in backticks for a message, escaped, and shortened if it is long.
fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("`{}{}`", shown.escape_debug(), if shown.len() < text.len() { "…" } else { "" })
}

/// The keys of a link that have not been read yet, with their values.
struct Fields<'a>(BTreeMap<&'a str, &'a str>);

impl<'a> Fields<'a> {
    fn new(fragment: &'a str) -> Result<Self, Problem> {
        let mut fields = BTreeMap::new();
        for (key, value) in pairs(fragment) {
            if fields
                .insert(known_key(key).unwrap_or(key), value)
                .is_some_and(|earlier| earlier != value && is_key(key))
            {
                return Err(Problem::new(format!("this link has `{key}` twice")).help("keep one of them"));
            }
        }
        Ok(Self(fields))
    }

    /// Removes `key`, and returns its percent-decoded value, or `None` if the link lacks it.
    fn text(&mut self, key: &str) -> Result<Option<String>, Problem> {
        let decoded = self.0.remove(key).map(|value| percent_decode_str(value).decode_utf8().map(String::from));
        decoded.transpose().map_err(|_| damaged(&format!("a letter of its `{key}` is cut or changed")))
    }

    /// Removes `key`, and returns its value as `parse` reads it, or `None` if the link lacks it. An error from `parse`
    /// says what to write instead.
    fn value<T>(&mut self, key: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>, Problem> {
        let refuse =
            |text: &str, help| Problem::new(format!("this link's `{key}` cannot be {}", quoted(text))).help(help);
        self.text(key)?.map(|text| parse(&text).map_err(|help| refuse(&text, help))).transpose()
    }

    fn named<T: Named>(&mut self, key: &str) -> Result<Option<T>, Problem> {
        let help = || format!("the choices are {}", words::listed(T::NAMES.iter().map(|(name, _)| name)));
        self.value(key, |name| T::named(name).ok_or_else(help))
    }

    fn flag(&mut self, key: &str) -> Result<bool, Problem> {
        let parse = |text: &str| match text {
            "" | "1" | "true" => Ok(true),
            "0" | "false" => Ok(false),
            _ => Err(format!("write `{key}` alone, or leave it out")),
        };
        Ok(self.value(key, parse)?.unwrap_or(false))
    }

    fn scene(&mut self) -> Result<Scene, Problem> {
        let subjects = ["level", "maze", "set", "talk"].into_iter().filter(|key| self.0.contains_key(key));
        if let [first, second, ..] = subjects.collect::<Vec<_>>()[..] {
            return Err(Problem::new(format!("this link has both `{first}` and `{second}`")).help("keep one of them"));
        }
        let theme = self.named("theme")?;
        if self.flag("talk")? {
            let beat = self.index("beat")?.unwrap_or(0);
            return Ok(Scene { theme, ..Scene::of(Subject::Talk(beat)) });
        }
        let (subject, is_challenge) = match self.text("set")? {
            Some(value) => self.set(&value)?,
            None => (self.level()?, false),
        };
        let lanes = match self.value("compare", names::lanes)? {
            Some(lanes) => lanes,
            None => Lanes { searches: vec![self.search()?], fast_count: None },
        };
        Ok(Scene {
            subject,
            searches: lanes.searches,
            fast_count_lane: lanes.fast_count,
            view: self.named("view")?.unwrap_or_default(),
            mode: self.named("mode")?.unwrap_or_default(),
            board: self.value("board", |text| text.parse().map_err(|error: ParseBoardError| error.to_string()))?,
            panels: None,
            at: self.value("at", names::target)?,
            pace: self.named("pace")?,
            theme,
            hides_answer: self.flag("hide-answer")? || is_challenge,
            direction: None,
        })
    }

    /// Removes `key`, whose value is a number from 1, and returns that as an index from 0.
    fn index(&mut self, key: &str) -> Result<Option<usize>, Problem> {
        let number = self.value(key, |text| text.parse().map_err(|_| "write a number from 1".to_owned()))?;
        Ok(number.map(|number: NonZeroUsize| number.get() - 1))
    }

    /// Returns the set that `value` names or holds, and whether it says itself that it is a challenge.
    fn set(&mut self, value: &str) -> Result<(Subject, bool), Problem> {
        let (set, is_challenge) = if value == LevelSet::BUILT_IN {
            (LevelSet::built_in().clone(), false)
        } else {
            set_packing::unpack(value).map(|(set, is_challenge)| (Arc::new(set), is_challenge))?
        };
        let (index, levels) = (self.index("number")?, set.levels().len());
        if index.is_some_and(|index| index >= levels) {
            let levels = words::counted(levels, "level");
            return Err(Problem::new(format!("this link's `number` is past the end of its set of {levels}")));
        }
        Ok((Subject::Set(set, index), is_challenge))
    }

    fn level(&mut self) -> Result<Subject, Problem> {
        if let Some(packed) = self.text("maze")? {
            let level = Level {
                name: self.text("name")?.unwrap_or_default(),
                description: self.text("description")?.unwrap_or_default(),
                ..Level::new(packing::unpack(&packed)?)
            };
            return Ok(Subject::Level(Arc::new(level), Origin::Untitled("Shared maze".to_owned())));
        }
        let name = self.text("level")?.unwrap_or_else(|| SAMPLE.to_owned());
        let level = level::built_in(&name).ok_or_else(|| {
            Problem::new(format!("there is no built-in level {}", quoted(&name)))
                .help(format!("the built-in levels are {}", words::listed(level::built_in_names())))
        })?;
        Ok(Subject::Level(Arc::new(level), Origin::BuiltIn(name)))
    }

    fn search(&mut self) -> Result<Search, Problem> {
        let search = Search {
            algorithm: self.named("algorithm")?.unwrap_or_default(),
            rules: self.named("mistake")?.unwrap_or_default(),
        };
        if !search.algorithm.runs_under(search.rules) {
            return Err(Problem::new("the flood relies on the correct rules, so it cannot make this link's mistake")
                .help("write `algorithm=dfs` or `algorithm=bfs`"));
        }
        Ok(search)
    }

    /// Returns a warning that lists any keys that were never read, because they are unknown or mean nothing in this
    /// link.
    fn warning(self) -> Option<Diagnostic> {
        let others = self.0.len().checked_sub(MOST_QUOTED + 1).map(|more| words::counted(more + 1, "other key"));
        let keys = words::listed(self.0.keys().take(MOST_QUOTED).map(|key| quoted(key)).chain(others));
        let verb = if self.0.len() == 1 { "means nothing here, and is" } else { "mean nothing here, and are" };
        let problem = Problem::new(format!("the link's {keys} {verb} passed over"));
        (!self.0.is_empty()).then(|| problem.in_file(SOURCE).into_warning())
    }
}
