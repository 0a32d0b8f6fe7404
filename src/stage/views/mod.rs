//! The views of Watch. Each has a module here, and a row in the table below. `ui/views` has their layouts and panels.

mod fast_count;
mod layers;
mod maze;
mod model;
mod route;
mod search;

pub use fast_count::{FastCountState, Phase};
pub(crate) use model::{Start, StepWins, Steps, ViewModel};
pub use route::why_no_route;
pub(super) use search::pseudocode as search_pseudocode;

/// Declares the [`View`] enum and its lookup tables from one list, so that no table can leave a view out.
macro_rules! view_table {
    ($($(#[$attribute:meta])* $view:ident { name: $name:literal, key: $key:literal, model: $model:path },)*) => {
        /// A way to show a level in Watch mode. A talk's file refers to a view by the name of its variant.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum View {
            $($(#[$attribute])* $view,)*
        }

        impl View {
            /// Every view, with the name that links and the `--view` flag use for it.
            pub const NAMES: &[(&str, Self)] = &[$(($name, Self::$view),)*];

            /// Returns the key that switches to the view.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$view => $key,)*
                }
            }

            /// Returns the object that supplies this view's behaviour, such as its captions and its choice of panels.
            pub(crate) fn model(self) -> &'static dyn ViewModel {
                match self {
                    $(Self::$view => &$model,)*
                }
            }
        }
    };
}

// The key 3 is Compare, which shows the maze or the layers in several lanes and is not a view of its own.
view_table! {
    #[default]
    Maze { name: "maze", key: "1", model: maze::MazeView },
    Layers { name: "layers", key: "2", model: layers::LayersView },
    Route { name: "route", key: "4", model: route::RouteView },
    FastCount { name: "fast-count", key: "5", model: fast_count::FastCountView },
}

impl View {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(_, view)| view)
    }

    /// Returns the view's name as menus and buttons show it.
    pub fn title(self) -> &'static str {
        self.model().title()
    }

    /// Returns one short sentence on what the view shows.
    pub fn description(self) -> &'static str {
        self.model().description()
    }

    /// Returns the steps that the view plays in place of the search, if it has its own.
    pub(crate) fn steps(self) -> Option<&'static dyn Steps> {
        self.model().steps()
    }

    /// Returns whether the view animates a search. Only such a view can show a deliberately buggy search, or several
    /// searches side by side.
    pub fn shows_search(self) -> bool {
        self.steps().is_none()
    }

    /// Returns whether the view is about one winning board, which a link, a talk or `--board` may name.
    pub fn leads_to_board(self) -> bool {
        self.steps().is_some_and(Steps::leads_to_board)
    }
}
