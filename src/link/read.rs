//! A link, or its bare fragment, as a scene.

use std::{collections::BTreeMap, num::NonZeroUsize, sync::Arc};

use percent_encoding::percent_decode_str;

use super::{
    MAX_BYTES, Named, names,
    packing::{self, damaged},
};
use crate::{
    level::{self, Diagnostic, Level, Problem},
    puzzle::ParseBoardError,
    stage::{Origin, Page, SAMPLE, Scene, Search, Subject, words},
};

const LEVEL_KEYS: [&str; 12] = [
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
    "hide-answer",
];
const OTHER_KEYS: [&str; 3] = ["talk", "beat", "theme"];
/// The most characters of a link's own text, and the most of its keys, that a message repeats.
const LONGEST_QUOTE: usize = 30;
const MOST_QUOTED: usize = 4;
/// What messages call it.
const SOURCE: &str = "link";

#[derive(Clone, Debug, PartialEq)]
pub struct Linked {
    pub scene: Scene,
    pub warnings: Vec<Diagnostic>,
}

fn fragment_of(text: &str) -> &str {
    text.split_once('#').map_or(if Page::has_scheme(text) { "" } else { text }, |(_, fragment)| fragment)
}

fn pairs(fragment: &str) -> impl Iterator<Item = (&str, &str)> {
    fragment.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")))
}

fn is_key(key: &str) -> bool {
    LEVEL_KEYS.contains(&key) || OTHER_KEYS.contains(&key)
}

/// Whether some text is meant as a link, good or bad, and not as a maze or a name.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    Page::has_scheme(text) || (text.contains(['#', '=']) && pairs(fragment_of(text)).any(|(key, _)| is_key(key)))
}

/// With no level named, the scene is of the sample. Nothing is ever fetched.
pub fn read(text: &str) -> Result<Linked, Diagnostic> {
    linked(text.trim()).map_err(|problem| problem.in_file(SOURCE))
}

/// Why a link is refused, for someone who has never seen a compiler's error.
pub fn explain(error: &Diagnostic) -> String {
    [error.message()].into_iter().chain(error.help()).map(words::sentence).collect::<Vec<_>>().join(" ")
}

fn linked(text: &str) -> Result<Linked, Problem> {
    if text.len() > MAX_BYTES {
        return Err(Problem::new(format!("this link is longer than the limit of {} KiB", MAX_BYTES >> 10))
            .help("send the level as a file"));
    }
    if Page::has_scheme(text) && fragment_of(text).is_empty() {
        return Err(Problem::new("this address has no level in it, and nothing is ever fetched")
            .help("a link goes on with `#level=` or `#maze=`; if it did, it was cut short"));
    }
    // Mail breaks long lines.
    let fragment = fragment_of(text).replace(['\r', '\n'], "");
    let mut fields = Fields::new(&fragment)?;
    let scene = fields.scene()?;
    Ok(Linked { scene, warnings: fields.warning().into_iter().collect() })
}

fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("`{}{}`", shown.escape_debug(), if shown.len() < text.len() { "…" } else { "" })
}

/// The keys that have not been read yet, with their values.
struct Fields<'a>(BTreeMap<&'a str, &'a str>);

impl<'a> Fields<'a> {
    fn new(fragment: &'a str) -> Result<Self, Problem> {
        let mut fields = BTreeMap::new();
        for (key, value) in pairs(fragment) {
            if fields.insert(key, value).is_some_and(|earlier| earlier != value && is_key(key)) {
                return Err(Problem::new(format!("this link has `{key}` twice")).help("keep one of them"));
            }
        }
        Ok(Self(fields))
    }

    fn text(&mut self, key: &str) -> Result<Option<String>, Problem> {
        let decoded = self.0.remove(key).map(|value| percent_decode_str(value).decode_utf8().map(String::from));
        decoded.transpose().map_err(|_| damaged(&format!("a letter of its `{key}` is cut or changed")))
    }

    /// `parse` gives the value, or says what to write instead.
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
        let subjects = ["level", "maze", "talk"].into_iter().filter(|key| self.0.contains_key(key));
        if let [first, second, ..] = subjects.collect::<Vec<_>>()[..] {
            return Err(Problem::new(format!("this link has both `{first}` and `{second}`")).help("keep one of them"));
        }
        let theme = self.named("theme")?;
        if self.flag("talk")? {
            let beat = self.value("beat", |text| text.parse().map_err(|_| "write a number from 1".to_owned()))?;
            let beat = beat.map_or(0, |beat: NonZeroUsize| beat.get() - 1);
            return Ok(Scene { theme, ..Scene::of(Subject::Talk(beat)) });
        }
        Ok(Scene {
            subject: self.level()?,
            searches: self
                .value("compare", names::lanes)?
                .map_or_else(|| self.search().map(|search| vec![search]), Ok)?,
            view: self.named("view")?.unwrap_or_default(),
            mode: self.named("mode")?.unwrap_or_default(),
            board: self.value("board", |text| text.parse().map_err(|error: ParseBoardError| error.to_string()))?,
            at: self.value("at", names::target)?,
            theme,
            hides_answer: self.flag("hide-answer")?,
        })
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
        Some(search).filter(|search| search.algorithm.runs_under(search.rules)).ok_or_else(|| {
            Problem::new("the flood relies on the correct rules, so it cannot make this link's mistake")
                .help("write `algorithm=dfs` or `algorithm=bfs`")
        })
    }

    /// About the keys that are left: unknown, or with no meaning here.
    fn warning(self) -> Option<Diagnostic> {
        let others = self.0.len().checked_sub(MOST_QUOTED + 1).map(|more| words::counted(more + 1, "other key"));
        let keys = words::listed(self.0.keys().take(MOST_QUOTED).map(|key| quoted(key)).chain(others));
        let verb = if self.0.len() == 1 { "means nothing here, and is" } else { "mean nothing here, and are" };
        let problem = Problem::new(format!("the link's {keys} {verb} passed over"));
        (!self.0.is_empty()).then(|| problem.in_file(SOURCE).into_warning())
    }
}
