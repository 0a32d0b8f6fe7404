//! The languages that the judge can build, and the ways in which contest judges differ in building them.

use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

/// One thing that some judges do, and that this one does only if a program fails without it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Difference {
    Cpp11,
    OnlineJudge,
    LargeJavaStack,
}

impl Language {
    /// Returns the language of the file `source`, going by its ending.
    pub(super) fn of(source: &Path) -> Option<Self> {
        Some(match source.extension()?.to_string_lossy().to_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// Returns each combination of the differences that could matter to the program `text`. The first is the empty one.
    pub(super) fn ways(self, text: &str) -> Vec<Vec<Difference>> {
        let mentions_judge = matches!(self, Self::C | Self::Cpp | Self::Java) && text.contains("ONLINE_JUDGE");
        let differences = [
            (Difference::OnlineJudge, mentions_judge),
            (Difference::Cpp11, self == Self::Cpp),
            (Difference::LargeJavaStack, self == Self::Java),
        ];
        let mut ways = vec![Vec::new()];
        for (difference, _) in differences.into_iter().filter(|&(_, matters)| matters) {
            ways.extend(ways.clone().into_iter().map(|way| [way, vec![difference]].concat()));
        }
        ways
    }
}

impl Difference {
    /// Returns the warning for a program that works only with this difference.
    pub(super) fn warning(self) -> &'static str {
        match self {
            Self::Cpp11 => "It works as C++11 and not as C++17, so choose C++11 when you submit it.",
            Self::OnlineJudge => "It works only with ONLINE_JUDGE defined, which not every judge does.",
            Self::LargeJavaStack => "It needs a larger stack than Java's usual one, which a judge may not give it.",
        }
    }
}
