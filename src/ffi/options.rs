//! The options and the callbacks of the calls that count.

use core::ffi::{c_char, c_void};

use super::rules::*;

/// A count works across the maze. This is the most passages that may join the finished part to the rest.
/// A maze with at most 63 rows, or at most 63 columns, never has more.
#[allow(dead_code)] // For the header.
pub const RATMAZE_MAX_FRONTIER: usize = 64;
const _: () = assert!(RATMAZE_MAX_FRONTIER == crate::count::MAX_FRONTIER);

/// Is called now and then during a long call. `done` never falls, and is at most `total`. Return 0 to go
/// on. Any other value cancels the call with RATMAZE_STOPPED.
pub type ratmaze_progress_fn =
    Option<unsafe extern "C" fn(done: usize, total: usize, context: *mut c_void) -> i32>;

/// Receives the number of paths that have this many `moves`. `count` is NUL-terminated decimal text, and
/// is valid only during the callback. Return 0 to go on. Any other value ends the call with
/// RATMAZE_STOPPED.
pub type ratmaze_length_fn =
    Option<unsafe extern "C" fn(moves: usize, count: *const c_char, context: *mut c_void) -> i32>;

/// Receives the number of paths through a cell. `count` is NUL-terminated decimal text, and is valid only
/// during the callback. Return 0 to go on. Any other value ends the call with RATMAZE_STOPPED.
pub type ratmaze_heat_fn = Option<
    unsafe extern "C" fn(
        row: usize,
        column: usize,
        count: *const c_char,
        context: *mut c_void,
    ) -> i32,
>;

/// Options for the calls that count or find a path. NULL or a zeroed struct means all paths, and no
/// progress reports.
#[repr(C)]
pub struct ratmaze_count_options {
    /// Must be zero, unless a call named ratmaze_count_use_* has set it.
    pub flags: u32,
    /// May be NULL.
    pub on_progress: ratmaze_progress_fn,
    /// Passed to `on_progress`.
    pub context: *mut c_void,
    /// Must be zero, unless a call named ratmaze_count_use_* has set it.
    pub reserved: [usize; 3],
    /// NULL, or conditions on the paths.
    pub rules: *const ratmaze_rules,
}

/// Gives 32 random bits.
pub type ratmaze_random_fn = Option<unsafe extern "C" fn(context: *mut c_void) -> u32>;
