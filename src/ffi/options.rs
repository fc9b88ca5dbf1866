//! The options and the callbacks of the calls that count.

use core::ffi::{c_char, c_void};

use super::rules::*;

/// The most passages that may cross the frontier of a count. A maze with at most 63 rows, or at
/// most 63 columns, always stays within it.
#[allow(dead_code)] // For the header.
pub const RATMAZE_MAX_FRONTIER: usize = 64;
const _: () = assert!(RATMAZE_MAX_FRONTIER == crate::count::MAX_FRONTIER);

/// Hears now and then how far a call has come: `done` never falls and never passes `total`.
/// Return 0 to go on; anything else cancels the call with RATMAZE_STOPPED.
pub type ratmaze_progress_fn =
    Option<unsafe extern "C" fn(done: usize, total: usize, context: *mut c_void) -> i32>;

/// Receives the number of paths with this many `moves`, as NUL-terminated decimal text that is valid
/// during the call. Return 0 to go on; anything else ends the call with RATMAZE_STOPPED.
pub type ratmaze_length_fn =
    Option<unsafe extern "C" fn(moves: usize, count: *const c_char, context: *mut c_void) -> i32>;

/// Receives the number of paths through a cell, as NUL-terminated decimal text that is valid during the
/// call. Return 0 to go on; anything else ends the call with RATMAZE_STOPPED.
pub type ratmaze_heat_fn = Option<
    unsafe extern "C" fn(
        row: usize,
        column: usize,
        count: *const c_char,
        context: *mut c_void,
    ) -> i32,
>;

/// How to count. NULL or zeroed: all paths, with no progress reports.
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
