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
use crate::{Error, Rules};

/// ==== Counting, and single paths ====
///
/// Writes the exact number of paths to `out`, as NUL-terminated decimal text. `capacity` must be at least
/// RATMAZE_COUNT_BYTES(rows, columns). That is checked before the work starts.
///
/// There is no formula for the workspace that a count needs. Pass as much as you can spare: only the part
/// in use is touched. The maze is read once, before the first progress report. Nothing is kept after the
/// call.
///
/// Returns RATMAZE_OK. Otherwise `out` is the empty string, and it returns RATMAZE_BUFFER_TOO_SMALL or a
/// counting error.
///
/// The "counting errors" are the maze errors, the rule errors, RATMAZE_BAD_CELL,
/// RATMAZE_WORKSPACE_TOO_SMALL, RATMAZE_FRONTIER_TOO_WIDE, and RATMAZE_STOPPED if `on_progress` cancels
/// the call.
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

/// Adds the rules of `puzzle` to `options`. Set the other fields of `options` first. The puzzle must stay
/// in place while you use the options, and you may change it between calls. A buffer for a path then
/// needs RATMAZE_PATH_BYTES. Only a program that calls this links the code for counting puzzles.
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

/// Like ratmaze_count_use_puzzle, but keeps only the shortest of the paths that meet the rules. `puzzle`
/// may be NULL. Calls with these options need a workspace of at least RATMAZE_COST_LIST_WORKSPACE bytes.
/// With any rule but `one_way`, they need RATMAZE_FIND_WORKSPACE.
///
/// In a maze with costs, "shortest" means cheapest. The only rule allowed there is `one_way`, and any
/// other rule gives RATMAZE_HAS_COSTS.
///
/// For just one shortest path with no other rule, ratmaze_route_start_with_costs takes far less flash.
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

/// Like ratmaze_count, but sets `*count` to the number of paths.
///
/// Returns RATMAZE_OK. Otherwise `*count` is 0, and it returns RATMAZE_COUNT_TOO_LARGE or a counting
/// error.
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

/// Sets `*residue` to the number of paths modulo `modulus`, which is from 2 to INT64_MAX. For a large
/// count, this needs less time and workspace than ratmaze_count.
///
/// Returns RATMAZE_OK. Otherwise `*residue` is 0, and it returns RATMAZE_BAD_MODULUS or a counting error.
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

/// Sets `*bits` to an upper bound for the number of bits in the count, without counting. To rebuild the
/// count from residues, take moduli that share no factor and whose product is at least 2^bits.
///
/// A workspace of 16 bytes for each cell, plus 64, is enough. For a puzzle, add another 64, and 8 for
/// each `via`.
///
/// Returns RATMAZE_OK. Otherwise `*bits` is 0, and it returns a counting error.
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

/// Counts the paths of each length. It then calls `on_length` for each length that has a path, from the
/// shortest to the longest.
///
/// Returns RATMAZE_OK, RATMAZE_STOPPED or a counting error. An error comes before any call of
/// `on_length`.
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

/// Counts the paths through each cell. It then calls `on_cell` for each cell, row by row. A wall has 0
/// paths. It needs the workspace of ratmaze_sampler_start, plus one count for each cell.
///
/// Returns RATMAZE_OK, RATMAZE_STOPPED or a counting error. An error comes before any call of `on_cell`.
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

/// Writes the path at `index` in alphabetical order to `out`, with a NUL. The first path has the index
/// "0". `index` is NUL-terminated decimal text of any length. `capacity` must be at least rows * columns.
///
/// This usually takes as long as a few counts. At worst it takes three counts for each fork along the
/// path.
///
/// Returns RATMAZE_OK. Otherwise `out` is the empty string, and it returns RATMAZE_BAD_NUMBER,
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

/// The inverse of ratmaze_nth_path: writes the index of the NUL-terminated `path` to `out`, as decimal
/// text. `capacity` must be at least RATMAZE_COUNT_BYTES(rows, columns).
///
/// Returns the statuses of ratmaze_count, or RATMAZE_NOT_A_PATH.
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

/// Writes a path with the most moves to `out`, with a NUL. If there are several, which one you get may
/// depend on the workspace and the build. `capacity` must be at least rows * columns.
///
/// Returns RATMAZE_OK. Otherwise `out` is the empty string, and it returns RATMAZE_NO_PATH,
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

/// Writes one path to `out`, with a NUL. Use this when any path that keeps the rules will do. Each `seed`
/// is likely to give another path.
///
/// It first tries to build a path directly, which is fast in a room of any size. A microcontroller builds
/// only paths through every cell in that way. If building fails, it searches, which can take as long as a
/// listing.
///
/// `capacity` must be at least RATMAZE_PATH_BYTES. A workspace of RATMAZE_FIND_WORKSPACE bytes is enough.
/// The maze must not change during the call.
///
/// Returns RATMAZE_OK. Otherwise `out` is the empty string, and it returns RATMAZE_NO_PATH,
/// RATMAZE_BUFFER_TOO_SMALL or a counting error.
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

/// Like ratmaze_any_path, but the path also keeps the rules of `puzzle`. On a microcontroller, this takes
/// much less flash than ratmaze_count_use_puzzle, which also links the code for counting puzzles.
///
/// Returns the statuses of ratmaze_any_path, or RATMAZE_BAD_OPTIONS if `options` has a puzzle too.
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
        let path = match cfg!(threaded) {
            true => counter.find(seed)?,
            // `add_shortest` has settled that rule.
            false => counter.find_settled(seed)?,
        };
        path.write(out).map(|()| RATMAZE_OK)
    })
}

/// Takes room for the digits of any count from the workspace.
fn take_digits(task: &mut Task<'static, '_>) -> Result<&'static mut [u8], Error> {
    take(&mut task.bytes, task.loaded.problem.board.end() / 3 + 2)
}
