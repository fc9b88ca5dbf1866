//! The calls that count paths, and go between a path and its index.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use core::ops::ControlFlow;

use super::maze::*;
use super::pointers::*;
use super::rules::*;
use super::status::*;
use crate::count::question::{bits, index, lengths, longest, total};
use crate::count::{Count, Meter, Progress};
use crate::problem::Problem;
use crate::workspace::take;
use crate::{Error, Moves, Rules};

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

/// The arguments that all these calls share: the maze, the options, the workspace and its size.
pub(super) type Arguments = (
    *const ratmaze_maze,
    *const ratmaze_count_options,
    *mut c_void,
    usize,
);

/// It gets the problem, and the rest of the workspace.
pub(super) type Question<'q> =
    &'q mut dyn FnMut(&mut Problem<'static>, &'static mut [u8], &mut Meter<'_>) -> Outcome<()>;

/// Checks the arguments, and loads their problem unless it has more than `most_cells`.
///
/// # Safety
/// The header's contract.
#[inline(never)] // Keeps the maze and the rules off the stack during the count.
unsafe fn load(
    &(maze, options, workspace, workspace_size): &Arguments,
    most_cells: usize,
) -> Outcome<(Problem<'static>, &'static mut [u8])> {
    let (mut place, mut rules) = (MaybeUninit::uninit(), Rules::new());
    // SAFETY: the caller's promise.
    let (maze, options) = unsafe { (read_maze(maze, &mut place)?, options.as_ref()) };
    // SAFETY: the caller's promise.
    let mut bytes = unsafe { buffer(workspace, workspace_size) }?;
    if let Some(c) = options {
        check_growth(c.flags, 0, &c.reserved)?;
        // SAFETY: the caller's promise.
        unsafe { read_rules(c.rules, &mut rules) }?;
    }
    if maze.rows() * maze.columns() > most_cells {
        return Err(RATMAZE_BUFFER_TOO_SMALL);
    }
    Ok((Problem::load(maze, &rules, &mut bytes)?, bytes))
}

/// Puts a question about a maze of at most so many cells.
///
/// # Safety
/// The header's contract.
pub(super) unsafe fn ask(
    arguments: &Arguments,
    most_cells: usize,
    question: Question<'_>,
) -> Outcome {
    let listener = &mut |Progress { done, total }| {
        // SAFETY: the caller's promise.
        let call =
            |c: &ratmaze_count_options| Some(unsafe { c.on_progress?(done, total, c.context) });
        // SAFETY: the caller's promise.
        match unsafe { arguments.1.as_ref() }.and_then(call) {
            None | Some(0) => ControlFlow::Continue(()),
            Some(_) => ControlFlow::Break(()),
        }
    };
    // SAFETY: the caller's promise.
    match unsafe { load(arguments, most_cells) } {
        Ok((ref mut problem, bytes)) => question(problem, bytes, &mut Meter::new(listener))?,
        Err(status) => return Err(status),
    }
    Ok(RATMAZE_OK)
}

/// A call whose answer is a number. That is 0 until there is one.
///
/// # Safety
/// The header's contract.
#[inline(always)]
unsafe fn number_call<T: Default>(
    arguments: &Arguments,
    out: *mut T,
    find: impl Fn(&mut Problem<'static>, &'static mut [u8], &mut Meter<'_>) -> Result<T, Error>,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the caller's promise.
        let out = unsafe { output(out, T::default())? };
        let question: Question<'_> = &mut |problem, bytes, meter| {
            Ok(find(problem, bytes, meter).map(|number| *out = number)?)
        };
        // SAFETY: the caller's promise.
        unsafe { ask(arguments, usize::MAX, question) }
    })
}

/// A call whose answer is text, and that takes the text `from`. It is the empty string until there
/// is an answer, and there is none unless any answer for the maze would fit.
///
/// # Safety
/// The header's contract.
#[inline(always)]
unsafe fn text_call<T: Answer>(
    arguments: &Arguments,
    from: *const c_char,
    (out, capacity): (*mut c_char, usize),
    find: impl Fn(&[u8], &mut Problem<'static>, &'static mut [u8], &mut Meter<'_>) -> Result<T, Error>,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the caller's promise.
        let out = unsafe { buffer(out, capacity) }?;
        *out.first_mut().ok_or(RATMAZE_BUFFER_TOO_SMALL)? = 0;
        // SAFETY: the caller's promise.
        let from = unsafe { optional_text(from) }.ok_or(RATMAZE_NULL_ARGUMENT)?;
        let question: Question<'_> =
            &mut |problem, bytes, meter| find(from, problem, bytes, meter)?.write(out);
        // SAFETY: the caller's promise.
        unsafe { ask(arguments, T::most_cells(capacity), question) }
    })
}

/// What is given as NUL-terminated text.
trait Answer {
    /// Of a maze whose answers all fit this capacity, which is not 0.
    fn most_cells(capacity: usize) -> usize {
        capacity
    }

    fn write(self, out: &mut [u8]) -> Outcome<()>;
}

impl Answer for Count<'_> {
    /// As RATMAZE_COUNT_BYTES: a count is at most 2^cells, and a digit is worth over three bits.
    fn most_cells(capacity: usize) -> usize {
        (capacity.min(usize::MAX / 3) * 3).saturating_sub(4)
    }

    fn write(self, out: &mut [u8]) -> Outcome<()> {
        let mut length = 0;
        for digit in self.digits() {
            out[length] = digit;
            length += 1;
        }
        out[length] = 0;
        Ok(())
    }
}

impl Answer for Moves<'_> {
    fn write(self, out: &mut [u8]) -> Outcome<()> {
        let text = self.as_bytes_with_nul();
        out[..text.len()].copy_from_slice(text);
        Ok(())
    }
}

impl Answer for Option<Moves<'_>> {
    fn write(self, out: &mut [u8]) -> Outcome<()> {
        self.ok_or(RATMAZE_NO_PATH)?.write(out)
    }
}

/// For a call that takes no text.
const NO_TEXT: *const c_char = c"".as_ptr();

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
    let arguments = &(maze, options, workspace, workspace_size);
    // SAFETY: the header's contract.
    unsafe {
        text_call(arguments, NO_TEXT, (out, capacity), |_, p, b, m| {
            total::exact(p, b, m)
        })
    }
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
    let arguments = &(maze, options, workspace, workspace_size);
    // SAFETY: the header's contract.
    unsafe { number_call(arguments, count, |p, b, m| total::exact(p, b, m)?.to_u64()) }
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
    let arguments = &(maze, options, workspace, workspace_size);
    // SAFETY: the header's contract.
    unsafe {
        number_call(arguments, residue, |p, b, m| {
            total::residue(modulus, p, b, m)
        })
    }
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
    let arguments = &(maze, options, workspace, workspace_size);
    // SAFETY: the header's contract.
    unsafe { number_call(arguments, bits, |p, b, _| bits::bits(p, b)) }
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
    let arguments = &(maze, options, workspace, workspace_size);
    let question: Question<'_> = &mut |problem, mut bytes, meter| {
        let on_length = on_length.ok_or(RATMAZE_NULL_ARGUMENT)?;
        let text = take(&mut bytes, problem.board.end() / 3 + 2)?;
        for (moves, count) in lengths::count(problem, bytes, meter)? {
            count.write(text)?;
            // SAFETY: the header's contract; the text outlives the call.
            if unsafe { on_length(moves, text.as_ptr().cast(), context) } != 0 {
                return Err(RATMAZE_STOPPED);
            }
        }
        Ok(())
    };
    // SAFETY: the header's contract.
    status_of(|| unsafe { ask(arguments, usize::MAX, question) })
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
    let arguments = &(maze, options, workspace, workspace_size);
    // SAFETY: the header's contract.
    unsafe { text_call(arguments, index, (out, capacity), index::nth) }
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
    let arguments = &(maze, options, workspace, workspace_size);
    // SAFETY: the header's contract.
    unsafe { text_call(arguments, path, (out, capacity), index::index_of) }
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
    let arguments = &(maze, options, workspace, workspace_size);
    // SAFETY: the header's contract.
    unsafe {
        text_call(arguments, NO_TEXT, (out, capacity), |_, p, b, m| {
            longest::find(p, b, m)
        })
    }
}
