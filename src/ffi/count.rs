//! The calls that count paths, and that find one.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::ask::*;
use super::maze::*;
use super::options::*;
use super::pointers::*;
use super::puzzle::*;
use super::status::*;
use crate::count::Task;
use crate::count::question::{bits, heat, index, lengths, longest, total};
use crate::moves::MORE_TEXT;
use crate::workspace::take;
use crate::{Error, Rule, Rules};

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
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    unsafe {
        Call::new(maze, options, workspace, workspace_size)
            .text(out, capacity, |task| Ok(total::exact(task)?))
    }
}

/// Adds a puzzle to `options`, whose other fields have been set. It must stay in place while they are
/// used, and may be changed between calls. A buffer for one of its paths needs RATMAZE_PATH_BYTES. Only a
/// program that calls this links the code for puzzles.
///
/// Returns RATMAZE_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_count_use_puzzle(
    options: *mut ratmaze_count_options,
    puzzle: *const ratmaze_puzzle,
) -> ratmaze_status {
    // SAFETY: the header requires `options` to be NULL or valid for writes.
    let options = unsafe { options.as_mut() }.filter(|_| !puzzle.is_null());
    options.map_or(RATMAZE_NULL_ARGUMENT, |c| link(c, puzzle, add_puzzle))
}

/// As ratmaze_count_use_puzzle, for only the shortest of the paths that keep the rules. `puzzle` may be
/// NULL. In a maze with costs those are the cheapest. The only rule may then be `one_way`, and any other
/// gives RATMAZE_HAS_COSTS. The calls need at least RATMAZE_COST_LIST_WORKSPACE, and with other rules
/// RATMAZE_FIND_WORKSPACE. On a microcontroller, ratmaze_any_path needs such other rules, and else
/// returns RATMAZE_BAD_OPTIONS: ratmaze_route_start_with_costs finds one shortest path in far less flash.
///
/// Returns RATMAZE_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_count_use_shortest(
    options: *mut ratmaze_count_options,
    puzzle: *const ratmaze_puzzle,
) -> ratmaze_status {
    // SAFETY: the header requires `options` to be NULL or valid for writes.
    unsafe { options.as_mut() }.map_or(RATMAZE_NULL_ARGUMENT, |c| link(c, puzzle, add_shortest))
}

#[inline(always)]
fn link(
    c: &mut ratmaze_count_options,
    puzzle: *const ratmaze_puzzle,
    add: AddPuzzle,
) -> ratmaze_status {
    c.flags |= RATMAZE_HAS_PUZZLE;
    c.reserved[0] = puzzle.expose_provenance();
    c.reserved[1] = (add as *const ()).expose_provenance();
    RATMAZE_OK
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
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    unsafe {
        Call::new(maze, options, workspace, workspace_size)
            .number(count, |task| total::exact(task)?.to_u64())
    }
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
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    unsafe {
        Call::new(maze, options, workspace, workspace_size)
            .number(residue, |task| total::modulo(modulus, task))
    }
}

/// Finds a number of bits that holds the count, without a sweep. Residues for moduli that share no
/// factor, and whose product is at least 2^bits, determine the count. A workspace of 16 bytes for
/// each cell, and 64 more, is enough. A puzzle needs another 64, and 8 for each `via`.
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
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    unsafe { Call::new(maze, options, workspace, workspace_size).number(bits, bits::bits) }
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
    let question: Question<'_> = &mut |task| {
        let on_length = on_length.ok_or(RATMAZE_NULL_ARGUMENT)?;
        let text = take_digits(task)?;
        for (moves, count) in lengths::count(task)? {
            count.write(text)?;
            // SAFETY: the header requires the callback to take `context`. The text outlives the call.
            if unsafe { on_length(moves, text.as_ptr().cast(), context) } != 0 {
                return Err(RATMAZE_STOPPED);
            }
        }
        Ok(())
    };
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    let call = unsafe { Call::new(maze, options, workspace, workspace_size) };
    status_of(|| call.ask(usize::MAX, question))
}

/// Counts the paths through each cell all at once, and then calls `on_cell` for each, row by row. A wall
/// has 0. It needs the workspace of ratmaze_sampler_start, and a count for each cell.
///
/// Returns RATMAZE_OK or RATMAZE_STOPPED or, before any call of `on_cell`, a counting error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_heat(
    maze: *const ratmaze_maze,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    on_cell: ratmaze_heat_fn,
    context: *mut c_void,
) -> ratmaze_status {
    let question: Question<'_> = &mut |task| {
        let on_cell = on_cell.ok_or(RATMAZE_NULL_ARGUMENT)?;
        let text = take_digits(task)?;
        for (row, counts) in heat::find(task)?.rows().enumerate() {
            for (column, count) in counts.enumerate() {
                count.write(text)?;
                // SAFETY: the header requires the callback to take `context`. The text outlives the call.
                if unsafe { on_cell(row, column, text.as_ptr().cast(), context) } != 0 {
                    return Err(RATMAZE_STOPPED);
                }
            }
        }
        Ok(())
    };
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    let call = unsafe { Call::new(maze, options, workspace, workspace_size) };
    status_of(|| call.ask(usize::MAX, question))
}

/// Writes the path with `index` paths before it in alphabetical order to `out`, NUL-terminated.
/// `index` is NUL-terminated decimal text of any length. `capacity` must be at least
/// rows * columns. This takes a few counts or, at worst, three for each fork along the path.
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
    // SAFETY: the header requires `index` to be NULL or NUL-terminated.
    let index = unsafe { optional_text(index) }.ok_or(RATMAZE_NULL_ARGUMENT);
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    unsafe {
        Call::new(maze, options, workspace, workspace_size)
            .text(out, capacity, |task| Ok(index::nth(index?, task)?))
    }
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
    // SAFETY: the header requires `path` to be NULL or NUL-terminated.
    let path = unsafe { optional_text(path) }.ok_or(RATMAZE_NULL_ARGUMENT);
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    unsafe {
        Call::new(maze, options, workspace, workspace_size)
            .text(out, capacity, |task| Ok(index::index_of(path?, task)?))
    }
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
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    unsafe {
        Call::new(maze, options, workspace, workspace_size)
            .text(out, capacity, |task| Ok(longest::find(task)?))
    }
}

/// Writes one path to `out`, NUL-terminated: whichever comes quickest. It is built and not searched for,
/// so it comes at once in a room of any size, and each `seed` is likely to give another. A microcontroller
/// builds only tours. If building fails, it can take as long as a listing. `capacity` must be at least
/// RATMAZE_PATH_BYTES, and RATMAZE_FIND_WORKSPACE is enough. The maze must not change during the call.
///
/// Returns RATMAZE_OK. Otherwise `out` is the empty string: RATMAZE_NO_PATH, RATMAZE_BUFFER_TOO_SMALL or
/// a counting error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_any_path(
    maze: *const ratmaze_maze,
    seed: u64,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    unsafe {
        any_path(
            Call::new(maze, options, workspace, workspace_size),
            seed,
            None,
            out,
            capacity,
        )
    }
}

/// As ratmaze_any_path, for a `puzzle`. On a microcontroller this takes much less flash than
/// ratmaze_count_use_puzzle, which links the code that counts puzzles too.
///
/// It returns RATMAZE_BAD_OPTIONS if the options have a puzzle as well.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_any_path_of_puzzle(
    maze: *const ratmaze_maze,
    seed: u64,
    options: *const ratmaze_count_options,
    puzzle: *const ratmaze_puzzle,
    workspace: *mut c_void,
    workspace_size: usize,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    let add_rules = |rules: &mut Rules<'_>| {
        // SAFETY: the header requires `options` and `puzzle` to be NULL or valid, with all that they point to.
        unsafe {
            if options
                .as_ref()
                .is_some_and(|c| c.flags & RATMAZE_HAS_PUZZLE != 0)
            {
                return Err(RATMAZE_BAD_OPTIONS);
            }
            read_puzzle(puzzle.as_ref().ok_or(RATMAZE_NULL_ARGUMENT)?, rules)
        }
    };
    // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
    unsafe {
        any_path(
            Call::new(maze, options, workspace, workspace_size),
            seed,
            Some(&add_rules),
            out,
            capacity,
        )
    }
}

type AddRules<'a> = &'a dyn Fn(&mut Rules<'_>) -> Outcome<()>;

/// # Safety
/// `out` is null, or has `capacity` bytes that nothing else uses.
#[inline(always)]
unsafe fn any_path(
    call: Call,
    seed: u64,
    add_rules: Option<AddRules<'_>>,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: this function requires `out` to be null or ours alone.
        let out = unsafe { empty_text(out, capacity) }?;
        let (place, listener) = (&mut MaybeUninit::uninit(), &mut |progress| {
            call.report(progress)
        });
        let mut counter = call.counter(capacity.saturating_sub(MORE_TEXT), place)?;
        add_rules.map_or(Ok(()), |add| add(&mut counter.rules))?;
        counter.context = call.context(listener);
        let path = match counter.rules.has(Rule::Shortest) {
            false => counter.find_any(seed)?,
            true if cfg!(roomy) => counter.find(seed)?,
            true => return Err(RATMAZE_BAD_OPTIONS),
        };
        path.write(out).map(|()| RATMAZE_OK)
    })
}

/// Takes room for the digits of any count from the workspace.
fn take_digits(task: &mut Task<'static, '_>) -> Result<&'static mut [u8], Error> {
    take(&mut task.bytes, task.loaded.problem.board.end() / 3 + 2)
}
