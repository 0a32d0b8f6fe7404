//! The fast count, the searches that record a [`Trace`], and shortest routes.

mod bits;
mod budget;
mod count;
mod departure;
mod depth_first;
mod distances;
mod entry;
mod event;
mod layer_order;
mod ledger;
mod letterings;
mod log;
mod mistaken_count;
mod patterns;
mod queries;
mod recorder;
mod regions;
mod route;
mod seen;
mod tables;
mod terrain;
mod trace;
mod visits;

pub use budget::RecordError;
pub use count::{Answer, count, count_from};
pub use route::{Verdict, shortest_route, why_not};
pub use trace::{Algorithm, Position, Trace, UnsupportedRules, Win};

pub(crate) use {
    budget::{LONGEST_SLICE, SHORTEST_SLICE},
    departure::DepartureFinder,
    distances::Distances,
    layer_order::LayerOrder,
    route::{blocking_win, quiet_route},
};
#[doc(hidden)]
pub use {
    departure::Departure,
    event::{Cursor, Event, Outcome},
    mistaken_count::MistakenCount,
    patterns::{Flood, Pattern, PatternStep, pattern_steps},
    queries::Presence,
    visits::{Visited, Visits},
};

/// The most winning boards that any maze has: those that can be a first win.
pub const MOST_WINS: usize = 6_996;
