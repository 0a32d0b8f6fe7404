//! Maze Tac Toe: load a maze, count its winning boards, and record the search that finds them.
//!
//! ```
//! use maze_tac_toe::{level, solver};
//!
//! let text = "##################\n###BBBM11O12O13###\n##################";
//! let maze = level::read(text.as_bytes(), "a short walk")?.level.maze;
//! let answer = solver::count(&maze);
//! assert_eq!(answer.count(), 1);
//! assert_eq!(answer.wins()[0].to_string(), "MOO......");
//! # Ok::<(), level::Diagnostic>(())
//! ```
//!
//! [`puzzle`], [`level`], [`solver`] and [`generate`] are the library. Items hidden from these
//! pages serve the program, its tests and its benchmarks, and may change in any release.
//! Turn off the default feature `app` to leave Bevy out.

#![warn(missing_docs)]
// Much that is private to the crate is there for the window and the page, which a build without `app` leaves out.
#![cfg_attr(not(feature = "app"), allow(dead_code))]

pub mod generate;
pub mod level;
mod memory;
pub mod puzzle;
pub mod solver;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod file_system;
#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod job;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod save_format;
#[doc(hidden)]
pub mod set;
#[doc(hidden)]
pub mod stage;
#[doc(hidden)]
pub mod talk;
#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod ui;
