//! The calls that count paths, and go between a path and its index.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use core::ops::ControlFlow;

use super::maze::*;
use super::pointers::*;
use super::rules::*;
use super::status::*;
use crate::count::{Count, Counter, Progress};
use crate::{Moves, Rules};

/// The most passages that may cross the frontier of a count. A maze with at most 63 rows, or at
/// most 63 columns, always stays within it.
#[allow(dead_code)] // For the header.
pub const RATMAZE_MAX_FRONTIER: usize = 64;
const _: () = assert!(RATMAZE_MAX_FRONTIER == crate::count::MAX_FRONTIER);

/// Hears now and then how far a call has come: `done` never falls and never passes `total`.
/// Return 0 to go on; anything else cancels the call with RATMAZE_STOPPED.
pub type ratmaze_progress_fn =
    Option<unsafe extern "C" fn(done: usize, total: usize, context: *mut c_void) -> i32>;

/// Receives the number of paths with so many `moves`, as NUL-terminated decimal text that is valid
/// during the call. Return 0 to go on; anything else ends the call with RATMAZE_STOPPED.
pub type ratmaze_length_fn =
    Option<unsafe extern "C" fn(moves: usize, count: *const c_char, context: *mut c_void) -> i32>;

/// How to count. NULL or zeroed: all paths, with no progress reports.
#[repr(C)]
pub struct ratmaze_count_options {
    /// Must be zero.
    pub flags: u32,
    /// May be NULL.
    pub on_progress: ratmaze_progress_fn,
    /// Passed to `on_progress`.
    pub context: *mut c_void,
    /// Must be zero.
    pub reserved: [usize; 3],
    /// NULL, or conditions on the paths.
    pub rules: *const ratmaze_rules,
}

/// Checks the arguments that all these calls share, and gives `ask` a counter and the maze's cells.
///
/// # Safety
/// The header's contract.
pub(super) unsafe fn with_counter(
    maze: *const ratmaze_maze,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    ask: &mut dyn FnMut(Counter<'_, '_>, usize) -> Outcome,
) -> Outcome {
    let (mut place, mut rules) = (MaybeUninit::uninit(), Rules::new());
    // SAFETY: the caller's promise.
    let (maze, options) = unsafe { (read_maze(maze, &mut place)?, options.as_ref()) };
    // SAFETY: the caller's promise.
    let workspace = unsafe { buffer(workspace, workspace_size) }?;
    if let Some(c) = options {
        check_growth(c.flags, 0, &c.reserved)?;
        // SAFETY: the caller's promise.
        unsafe { read_rules(c.rules, &mut rules) }?;
    }
    let mut listener = |Progress { done, total }| {
        // SAFETY: the caller's promise.
        let answer = options.and_then(|c| Some(unsafe { c.on_progress?(done, total, c.context) }));
        match answer {
            None | Some(0) => ControlFlow::Continue(()),
            Some(_) => ControlFlow::Break(()),
        }
    };
    let counter = Counter::new(maze, workspace).rules(rules);
    ask(
        counter.on_progress(&mut listener),
        maze.rows() * maze.columns(),
    )
}

/// A buffer for text, which holds the empty string until there is an answer.
///
/// # Safety
/// As `buffer`.
unsafe fn text_out<'a>(out: *mut c_char, capacity: usize) -> Outcome<&'a mut [u8]> {
    // SAFETY: the caller's promise.
    let out = unsafe { buffer(out, capacity) }?;
    *out.first_mut().ok_or(RATMAZE_BUFFER_TOO_SMALL)? = 0;
    Ok(out)
}

fn need(out: &[u8], bytes: usize) -> Outcome<()> {
    if out.len() < bytes {
        Err(RATMAZE_BUFFER_TOO_SMALL)
    } else {
        Ok(())
    }
}

/// RATMAZE_COUNT_BYTES: a count is at most 2^cells, and a digit is worth over three bits.
const fn count_bytes(cells: usize) -> usize {
    cells / 3 + 2
}

fn write_decimal(count: Count<'_>, out: &mut [u8]) {
    let mut length = 0;
    for digit in count.digits() {
        out[length] = digit;
        length += 1;
    }
    out[length] = 0;
}

fn write_path(path: Moves<'_>, out: &mut [u8]) {
    let text = path.as_bytes_with_nul();
    out[..text.len()].copy_from_slice(text);
}

/// # Safety
/// `text` is null or NUL-terminated.
unsafe fn text_in<'a>(text: *const c_char) -> Outcome<&'a [u8]> {
    // SAFETY: the caller's promise.
    unsafe { optional_text(text) }.ok_or(RATMAZE_NULL_ARGUMENT)
}

/// ==== Counting, and single paths ====
///
/// Writes the exact number of paths to `out` as NUL-terminated decimal text. `capacity` must be at
/// least RATMAZE_COUNT_BYTES(rows, columns), which is checked before the work starts.
///
/// How much workspace a maze needs is not known beforehand; only the part in use is touched. The
/// maze is read once, before the first progress report. Nothing is kept after the call.
///
/// Returns RATMAZE_OK. Otherwise `out` is the empty string: RATMAZE_BUFFER_TOO_SMALL, or a counting
/// error. Those are the maze errors, the rule errors, RATMAZE_BAD_CELL, RATMAZE_WORKSPACE_TOO_SMALL,
/// RATMAZE_FRONTIER_TOO_WIDE, and RATMAZE_STOPPED when cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_count(
    maze: *const ratmaze_maze,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let out = unsafe { text_out(out, capacity)? };
        let ask = &mut |counter: Counter<'_, '_>, cells| {
            need(out, count_bytes(cells))?;
            write_decimal(counter.count()?, out);
            Ok(RATMAZE_OK)
        };
        // SAFETY: the header's contract.
        unsafe { with_counter(maze, options, workspace, workspace_size, ask) }
    })
}

/// As ratmaze_count, as an integer.
///
/// Returns RATMAZE_OK. Otherwise `*count` is 0: RATMAZE_COUNT_TOO_LARGE or a counting error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_count_u64(
    maze: *const ratmaze_maze,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    count: *mut u64,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let count = unsafe { output(count, 0)? };
        let ask = &mut |counter: Counter<'_, '_>, _| {
            *count = counter.count()?.to_u64()?;
            Ok(RATMAZE_OK)
        };
        // SAFETY: the header's contract.
        unsafe { with_counter(maze, options, workspace, workspace_size, ask) }
    })
}

/// As ratmaze_count, modulo any number from 2 to INT64_MAX. That takes one sweep with 64 bits
/// for each frontier, however large the count.
///
/// Returns RATMAZE_OK. Otherwise `*residue` is 0: RATMAZE_BAD_MODULUS or a counting error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_count_modulo(
    maze: *const ratmaze_maze,
    modulus: u64,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    residue: *mut u64,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let residue = unsafe { output(residue, 0)? };
        let ask = &mut |counter: Counter<'_, '_>, _| {
            *residue = counter.count_modulo(modulus)?;
            Ok(RATMAZE_OK)
        };
        // SAFETY: the header's contract.
        unsafe { with_counter(maze, options, workspace, workspace_size, ask) }
    })
}

/// Finds a number of bits that holds the count, without a sweep. Residues for moduli that share no
/// factor, and whose product is at least 2^bits, determine the count. A workspace of 16 bytes for
/// each cell, and 64 more, is enough.
///
/// Returns RATMAZE_OK. Otherwise `*bits` is 0: a counting error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_count_bits(
    maze: *const ratmaze_maze,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    bits: *mut usize,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let bits = unsafe { output(bits, 0)? };
        let ask = &mut |counter: Counter<'_, '_>, _| {
            *bits = counter.count_bits()?;
            Ok(RATMAZE_OK)
        };
        // SAFETY: the header's contract.
        unsafe { with_counter(maze, options, workspace, workspace_size, ask) }
    })
}

/// Counts the paths of each length all at once, and then calls `on_length` for each length that a
/// path has, rising.
///
/// Returns RATMAZE_OK or RATMAZE_STOPPED or, before any call of `on_length`, a counting error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_count_by_length(
    maze: *const ratmaze_maze,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    on_length: ratmaze_length_fn,
    context: *mut c_void,
) -> ratmaze_status {
    let ask = &mut |mut counter: Counter<'_, '_>, cells| {
        let on_length = on_length.ok_or(RATMAZE_NULL_ARGUMENT)?;
        let text = counter.take_bytes(count_bytes(cells))?;
        for (moves, count) in counter.count_by_length()? {
            write_decimal(count, text);
            // SAFETY: the header's contract; the text outlives the call.
            if unsafe { on_length(moves, text.as_ptr().cast(), context) } != 0 {
                return Ok(RATMAZE_STOPPED);
            }
        }
        Ok(RATMAZE_OK)
    };
    // SAFETY: the header's contract.
    status_of(|| unsafe { with_counter(maze, options, workspace, workspace_size, ask) })
}

/// Writes the path with `index` paths before it in alphabetical order to `out`, NUL-terminated.
/// `index` is NUL-terminated decimal text of any length. `capacity` must be at least
/// rows * columns. This takes up to three counts for each fork along the path.
///
/// Returns RATMAZE_OK. Otherwise `out` is the empty string: RATMAZE_BAD_NUMBER,
/// RATMAZE_NO_SUCH_PATH, RATMAZE_BUFFER_TOO_SMALL or a counting error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_nth_path(
    maze: *const ratmaze_maze,
    index: *const c_char,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (out, index) = unsafe { (text_out(out, capacity)?, text_in(index)?) };
        let ask = &mut |counter: Counter<'_, '_>, cells| {
            need(out, cells)?;
            write_path(counter.nth(index)?, out);
            Ok(RATMAZE_OK)
        };
        // SAFETY: the header's contract.
        unsafe { with_counter(maze, options, workspace, workspace_size, ask) }
    })
}

/// The inverse of ratmaze_nth_path: writes the index of the NUL-terminated `path` to `out`, as
/// ratmaze_count writes a count.
///
/// Returns as ratmaze_count, or RATMAZE_NOT_A_PATH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_path_index(
    maze: *const ratmaze_maze,
    path: *const c_char,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (out, path) = unsafe { (text_out(out, capacity)?, text_in(path)?) };
        let ask = &mut |counter: Counter<'_, '_>, cells| {
            need(out, count_bytes(cells))?;
            write_decimal(counter.index_of(path)?, out);
            Ok(RATMAZE_OK)
        };
        // SAFETY: the header's contract.
        unsafe { with_counter(maze, options, workspace, workspace_size, ask) }
    })
}

/// Writes one of the paths with the most moves to `out`, NUL-terminated. Which one may depend on
/// the workspace and the build. `capacity` must be at least rows * columns.
///
/// Returns RATMAZE_OK. Otherwise `out` is the empty string: RATMAZE_NO_PATH,
/// RATMAZE_BUFFER_TOO_SMALL or a counting error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_longest_path(
    maze: *const ratmaze_maze,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let out = unsafe { text_out(out, capacity)? };
        let ask = &mut |counter: Counter<'_, '_>, cells| {
            need(out, cells)?;
            write_path(counter.longest()?.ok_or(RATMAZE_NO_PATH)?, out);
            Ok(RATMAZE_OK)
        };
        // SAFETY: the header's contract.
        unsafe { with_counter(maze, options, workspace, workspace_size, ask) }
    })
}
