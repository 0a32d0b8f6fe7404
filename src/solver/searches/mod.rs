//! The searches that can record a trace, and the table that registers them.
//!
//! To add a search, write a module here with a type that implements [`Search`] and a [`SearchInfo`] constant, and
//! add its row to the `searches!` table.

mod breadth_first;
mod depth_first;
mod flood;

pub(super) use depth_first::Stack;

use super::{
    Trace,
    recorder::{Search, Workspace},
};
use crate::puzzle::{Rules, enum_with_all};

/// Declares [`Algorithm`], with one variant for each row of a table, and the methods that read the table's columns.
macro_rules! searches {
    ($(
        $(#[$attribute:meta])*
        $variant:ident {
            name: $name:literal, title: $title:literal, allows_mistakes: $allows_mistakes:literal,
            recorder: $recorder:ty, info: $info:path $(,)?
        },
    )+) => {
        enum_with_all! {
            /// The order in which a search visits the states. Every search tries a state's neighbours in the order
            /// north, east, south, west. The variants' names are also used in talk files, which describe slide shows.
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(rename = "SearchName")]
            #[non_exhaustive]
            pub enum Algorithm {
                $($(#[$attribute])* $variant,)+
            }

            /// Every search, in the order that menus list them.
            pub const ALL;
        }

        impl Algorithm {
            /// Every search with the name that flags and links use for it, such as `dfs`.
            #[doc(hidden)]
            pub const BY_NAME: &[(&str, Self)] = &[$(($name, Self::$variant)),+];

            /// Returns the search's name on screen, such as "Depth-first".
            pub(crate) const fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)+
                }
            }

            /// Returns whether the search can run under deliberately buggy rules.
            const fn allows_mistakes(self) -> bool {
                match self {
                    $(Self::$variant => $allows_mistakes,)+
                }
            }

            /// Returns how the search behaves, and the words that describe it on screen.
            #[doc(hidden)]
            pub const fn info(self) -> &'static SearchInfo {
                match self {
                    $(Self::$variant => &$info,)+
                }
            }

            /// Starts this search at the start of `trace`'s maze.
            pub(super) fn start(self, trace: &Trace, workspace: &mut Workspace) -> Box<dyn Search> {
                match self {
                    $(Self::$variant => Box::new(<$recorder as Search>::start(trace, workspace)),)+
                }
            }
        }
    };
}

searches! {
    /// Depth-first search: it walks on while it can reach a new state, and backs up when it cannot.
    #[default]
    Dfs {
        name: "dfs", title: "Depth-first", allows_mistakes: true,
        recorder: depth_first::DepthFirst, info: depth_first::INFO,
    },
    /// Breadth-first search: states are visited in order of distance from the start, so its routes are shortest.
    Bfs {
        name: "bfs", title: "Breadth-first", allows_mistakes: true,
        recorder: breadth_first::BreadthFirst, info: breadth_first::INFO,
    },
    /// Flood fill, one board at a time: all the states with one board are visited together, and boards with fewer
    /// letters come first.
    Flood {
        name: "flood", title: "Board by board", allows_mistakes: false,
        recorder: flood::Flood, info: flood::INFO,
    },
}

impl Algorithm {
    /// Returns whether the search can run under `rules`. [`Algorithm::Flood`] cannot run under deliberately buggy
    /// rules, because it relies on an order of the boards that only the correct rules promise.
    pub fn runs_under(self, rules: Rules) -> bool {
        self.allows_mistakes() || !rules.is_mistake()
    }
}

/// The kind of collection in which a search keeps the states that it has not finished with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    /// The search visits a new state as soon as it discovers it, and backs up when a state has no step left. The
    /// stack is the route from the start.
    Stack,
    /// The search discovers all of a state's neighbours when it visits the state, and visits them later.
    Queue,
}

/// How one search behaves, and the words that describe it on screen. [`Algorithm::info`] returns it.
#[derive(Debug)]
pub struct SearchInfo {
    /// Whether the search keeps its unfinished states on a stack or in a queue.
    pub frontier: Frontier,
    /// Whether the search visits states in order of their distance from the start.
    /// Such a search records where each distance ends, as `breadth_first.rs` does.
    pub visits_by_distance: bool,
    /// Whether the search visits all the states with one board before it goes on to another board.
    pub visits_whole_layers: bool,

    /// The search's name in the middle of a sentence, such as "the flood".
    pub name_in_sentence: &'static str,
    /// The sentence that describes the search under its title in the menu of searches.
    pub menu_detail: &'static str,
    /// The phrase under the search's title when searches are compared side by side. Any part after ", " describes the
    /// chart that has one dot for each reachable board, and is left out on a small level.
    pub lane_subtitle: &'static str,
    /// The two-word phrase under the search's title in a side-by-side comparison, used where `lane_subtitle` does not
    /// fit.
    pub short_lane_subtitle: &'static str,
    /// The second line of the search's pseudocode, which says which state is taken next.
    pub pseudocode_next_state: &'static str,
    /// The sentence that says how this search fills in the disc chart, which has one dot for each reachable board. It
    /// has no full stop, and follows "Each dot is a board, with a whole maze to search." in a caption.
    pub disc_caption: &'static str,
    /// The words that follow `name_in_sentence` in a caption that says how this search differs from the others.
    pub how_it_goes: &'static str,
}
