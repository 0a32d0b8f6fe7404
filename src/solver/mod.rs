//! Solves mazes: a fast count of the winning boards, searches that record each visit in a [`Trace`], and shortest
//! routes.

mod bits;
mod board_set;
mod budget;
mod count;
mod discovery;
mod distances;
mod event;
mod first_wrong_step;
mod herds;
mod layer_order;
mod log;
mod mistaken_count;
mod patterns;
mod queries;
mod recorder;
mod regions;
mod route;
mod searches;
mod seen;
mod tables;
mod terrain;
mod trace;
mod visits;
mod writer;

pub use budget::RecordError;
pub use count::{Answer, count, count_from};
pub use route::{Verdict, shortest_route, why_not};
pub use searches::Algorithm;
pub use trace::{Position, Trace, UnsupportedRules, Win};

pub(crate) use {
    budget::{LONGEST_SLICE, SHORTEST_SLICE},
    distances::Distances,
    first_wrong_step::FirstWrongStepFinder,
    layer_order::LayerOrder,
    route::{blocking_win, route_keeping_board},
};
#[doc(hidden)]
pub use {
    event::{Cursor, Event, Outcome},
    first_wrong_step::FirstWrongStep,
    mistaken_count::MistakenCount,
    patterns::{Flood, Pattern, PatternStep, pattern_steps},
    queries::Presence,
    searches::{Frontier, SearchInfo},
    visits::{Visited, Visits},
};

/// The maximum number of winning boards that a maze can have. It is the number of boards that can be the first win of a
/// walk.
pub const MOST_WINS: usize = 6_996;
