//! The calls for 2 <= n <= 5.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::pointers::*;
use super::slot::{Slot, SlotKind};
use super::status::*;
use crate::small::{self, Maze, Paths};

/// ==== Flags and limits ====
///
/// The most moves in a path of an n x n grid, n <= 5.
#[allow(dead_code)] // For the header.
pub const RATMAZE_SMALL_MAX_MOVES: usize = 24;
/// A buffer for ratmaze_find_paths_into that is enough for every grid.
#[allow(dead_code)] // For the header.
pub const RATMAZE_SMALL_MAX_BYTES: u32 = 156944;
const _: () = assert!(RATMAZE_SMALL_MAX_MOVES == small::MAX_MOVES);
#[cfg(not(target_pointer_width = "16"))]
const _: () = assert!(RATMAZE_SMALL_MAX_BYTES as usize == small::MAX_BYTES);

/// A search of an n x n grid, for ratmaze_paths_next. It holds no pointers, so a copy is an
/// independent search.
#[repr(C)]
pub struct ratmaze_paths {
    /// Private.
    pub opaque: [u64; 40],
}

/// # Safety
/// `cells` is null or holds `n * n` bytes.
#[inline(always)]
unsafe fn maze(cells: *const u8, n: usize) -> Outcome<Maze> {
    if !(small::MIN_SIDE..=small::MAX_SIDE).contains(&n) {
        return Err(RATMAZE_BAD_SIZE);
    }
    // SAFETY: this function requires `cells` to be null or to hold `n * n` bytes.
    Ok(Maze::from_cells(unsafe { input(cells, n * n) }?, n)?)
}

/// ==== The paths of an n x n grid, 2 <= n <= 5 ====
///
/// Calls `on_path` with every path from the top left to the bottom right, in alphabetical order.
///
/// `cells` is n * n bytes, row by row: 1 is open and 0 is a wall. They are copied before the first
/// callback. The call uses under 384 bytes of stack on a Cortex-M0. On a host it uses about 40 KiB, which
/// makes it faster.
///
/// Returns RATMAZE_OK, or RATMAZE_STOPPED if `on_path` stopped it. These errors come before any path:
/// RATMAZE_BAD_SIZE unless 2 <= n <= 5, RATMAZE_BAD_CELL and RATMAZE_NULL_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_find_paths(
    cells: *const u8,
    n: usize,
    on_path: ratmaze_path_fn,
    context: *mut c_void,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires `cells` to be NULL or hold `n * n` bytes, and `on_path` to accept `context`.
        let (maze, on_path) = unsafe { (maze(cells, n)?, callback(on_path, context)?) };
        Ok(if maze.for_each(on_path).is_break() {
            RATMAZE_STOPPED
        } else {
            RATMAZE_OK
        })
    })
}

/// Writes the paths of ratmaze_find_paths to `out`, one after another, each with a NUL.
///
/// Returns RATMAZE_OK if all the paths fit. Otherwise it writes the first paths that fit whole, and
/// returns RATMAZE_BUFFER_TOO_SMALL. In both cases `fill` says how many bytes all the paths need, so you
/// can pass (NULL, 0) to ask for the size. After an error of ratmaze_find_paths, `fill` is zeroed and
/// `out` is untouched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_find_paths_into(
    cells: *const u8,
    n: usize,
    out: *mut c_char,
    capacity: usize,
    fill: *mut ratmaze_fill,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not
        // to overlap.
        let (fill, maze, out) =
            unsafe { (fill_out(fill)?, maze(cells, n)?, buffer(out, capacity)?) };
        *fill = maze.fill(out);
        Ok(if fill.overflowed() {
            RATMAZE_BUFFER_TOO_SMALL
        } else {
            RATMAZE_OK
        })
    })
}

/// Starts a search for the paths of ratmaze_find_paths, which you then take one at a time. `cells` is
/// copied. You may start the same `paths` again.
///
/// Returns RATMAZE_OK, or an error of ratmaze_find_paths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_paths_start(
    paths: *mut ratmaze_paths,
    cells: *const u8,
    n: usize,
) -> ratmaze_status {
    let start = |place: &mut MaybeUninit<Paths>| {
        // SAFETY: the header requires `cells` to be NULL or to hold `n * n` bytes.
        place.write(unsafe { maze(cells, n) }?.paths());
        Ok(())
    };
    // SAFETY: the header requires `paths` to be NULL or valid for writes, and `start` sets the value if it
    // succeeds.
    unsafe { Slot::start(paths, SlotKind::Paths, start) }
}

/// Finds the next path. The search makes at most 24 moves to find it.
///
/// Returns RATMAZE_PATH, with `*path` pointing at `*length` moves and a NUL. That text is inside `paths`,
/// and is valid until `paths` is used again. Otherwise it sets NULL and 0, and returns RATMAZE_DONE,
/// RATMAZE_NOT_STARTED or RATMAZE_NULL_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_paths_next(
    paths: *mut ratmaze_paths,
    path: *mut *const c_char,
    length: *mut usize,
) -> ratmaze_status {
    let next = || {
        // SAFETY: the header requires `paths` to be NULL, zeroed or started.
        let paths: &mut Paths = unsafe { Slot::get(paths, SlotKind::Paths) }?;
        paths.next_path().ok_or(RATMAZE_DONE)
    };
    // SAFETY: the header requires each output to be NULL or valid for writes.
    unsafe { lend_path(path, length, next) }
}
