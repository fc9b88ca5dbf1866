//! The calls that list the paths of any maze.

use core::ffi::{c_char, c_void};
use core::ops::ControlFlow::Break;
use core::ptr;

use super::maze::*;
use super::pointers::*;
use super::puzzle::*;
use super::rules::*;
use super::slot::SlotKind;
use super::status::*;
use crate::list::{Halt, Options, Search, Sink, packer};
use crate::maze::check_size;
use crate::method::Explanation;
use crate::{Maze, Moves, Rule};

/// A flag of ratmaze_list_options: order by length, and ties alphabetically. No path is stored, so
/// the wait for the next one grows with the number already given. A maze with costs needs
/// ratmaze_list_start_shortest for this.
pub const RATMAZE_SHORTEST_FIRST: u32 = 2u32;

/// A step budget that never runs out.
#[allow(dead_code)] // For the header.
pub const RATMAZE_UNLIMITED: u32 = 0xFFFFFFFFu32;
const _: () = assert!(RATMAZE_UNLIMITED == crate::list::UNLIMITED);

/// Which paths to list. NULL or zeroed: all of them, alphabetically, with O(cells) steps between two.
#[repr(C)]
pub struct ratmaze_list_options {
    /// RATMAZE_SHORTEST_FIRST, RATMAZE_HAS_MAX_MOVES, both or 0.
    pub flags: u32,
    /// Leaves out shorter paths. Where `rules` has bounds too, both apply.
    pub min_moves: usize,
    /// With RATMAZE_HAS_MAX_MOVES, leaves out longer paths.
    pub max_moves: usize,
    /// NULL, or the path to begin at: one of the listing's own, NUL-terminated, and not inside the
    /// workspace.
    pub first_path: *const c_char,
    /// Must be zero.
    pub reserved: [usize; 3],
    /// NULL, or further conditions. The search gives a path up as soon as it sees that it cannot
    /// keep them, but under required cells or least moves a wait can be exponential.
    pub rules: *const ratmaze_rules,
}

/// A listing in progress.
#[repr(C)]
pub struct ratmaze_list {
    /// Private.
    pub opaque: [u64; 48],
}

struct Listing {
    search: Search,
    workspace: *mut [u8],
}

/// Sets `to`, which has the defaults, to the caller's options.
///
/// # Safety
/// `options` is null or valid, and so is what it points to.
unsafe fn read_options(options: *const ratmaze_list_options, to: &mut Options<'_>) -> Outcome<()> {
    // SAFETY: this function requires `options` to be null or valid.
    let Some(c) = (unsafe { options.as_ref() }) else {
        return Ok(());
    };
    check_growth(
        c.flags,
        RATMAZE_SHORTEST_FIRST | RATMAZE_HAS_MAX_MOVES,
        &c.reserved,
    )?;
    // SAFETY: valid options have a `first_path` that is null or NUL-terminated.
    let first_path = unsafe { optional_text(c.first_path) };
    *to = to
        .shortest_first(c.flags & RATMAZE_SHORTEST_FIRST != 0)
        .with_first_path(first_path);
    read_moves(c.flags, c.min_moves, c.max_moves, &mut to.rules)?;
    // SAFETY: this function requires all that the options point to to be valid.
    unsafe { read_rules(c.rules, &mut to.rules) }
}

/// Hands the next paths to `sink`, and returns the status of the halt.
///
/// # Safety
/// `list` is as `Loan::resume` needs it, and its workspace is still in place.
#[inline(never)]
unsafe fn run(list: *mut ratmaze_list, budget: u32, sink: &mut dyn Sink) -> ratmaze_status {
    status_of(|| {
        // SAFETY: this function requires `list` to be null, zeroed or started, with its maze's arrays still in
        // place.
        let (Listing { search, workspace }, maze) = unsafe { Loan::resume(list, SlotKind::List) }?;
        // SAFETY: this function requires the workspace to be still in place, and only the listing uses it.
        let workspace = unsafe { &mut **workspace };
        Ok(status_of_halt(search.run(
            maze,
            workspace,
            budget,
            sink,
            &mut Explanation::new(),
        )?))
    })
}

const fn status_of_halt(halt: Halt) -> ratmaze_status {
    match halt {
        Halt::Done => RATMAZE_DONE,
        Halt::Paused => RATMAZE_PAUSED,
        Halt::Stopped => RATMAZE_STOPPED,
        Halt::Full => RATMAZE_BUFFER_FULL,
    }
}

/// ==== Listing the paths of any maze ====
///
/// Sets `*size` to the least bytes of workspace that a listing needs. More makes a long alphabetical
/// listing many times faster: RATMAZE_QUICK_LIST_WORKSPACE on a microcontroller, and a megabyte on a host.
///
/// Returns RATMAZE_OK; or RATMAZE_BAD_SIZE or RATMAZE_BAD_OPTIONS with `*size` 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_list_workspace_size(
    rows: usize,
    columns: usize,
    options: *const ratmaze_list_options,
    size: *mut usize,
) -> ratmaze_status {
    status_of(|| {
        let mut wanted = Options::new();
        // SAFETY: the header requires each output to be NULL or valid for writes.
        let size = unsafe { output(size, 0) }?;
        // SAFETY: the header requires `options` to be NULL or valid, with all that it points to.
        unsafe { read_options(options, &mut wanted) }?;
        check_size(rows, columns)?;
        *size = wanted.plain_bytes(rows * columns);
        Ok(RATMAZE_OK)
    })
}

/// Starts, or starts again, a listing. It checks the goals, copies `first_path` and the rules, and
/// leaves all other work to the calls below, which may be mixed.
///
/// `*maze` and `*options` are copied. The cells, the goals and the workspace must stay in place
/// while the listing is used, and the workspace unchanged. Cells and goals may be written to
/// meanwhile: the paths are then unspecified, but nothing crashes or hangs.
///
/// Returns RATMAZE_OK, a maze error, a rule error, RATMAZE_WORKSPACE_TOO_SMALL, RATMAZE_HAS_COSTS or
/// RATMAZE_NOT_A_PATH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_list_start(
    list: *mut ratmaze_list,
    maze: *const ratmaze_maze,
    options: *const ratmaze_list_options,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    let begin = |maze: &Maze<'_>, wanted: &mut Options<'_>, bytes: &mut [u8]| {
        refuse_cost_order(maze, wanted)?;
        Ok(Search::plain(maze, wanted, bytes, &mut Explanation::new())?)
    };
    // SAFETY: the header requires each pointer to be NULL or valid, and the workspace to have no other user.
    unsafe { start(list, maze, options, workspace, workspace_size, begin) }
}

#[inline(always)]
fn refuse_cost_order(maze: &Maze<'_>, wanted: &Options<'_>) -> Outcome<()> {
    match maze.has_costs() && wanted.rules.has(Rule::ShortestFirst) {
        true => Err(RATMAZE_HAS_COSTS),
        false => Ok(()),
    }
}

/// Reads the maze and the options, and keeps the search that `begin` gives for them.
///
/// # Safety
/// As the header says for ratmaze_list_start.
#[inline(always)]
unsafe fn start(
    list: *mut ratmaze_list,
    maze: *const ratmaze_maze,
    options: *const ratmaze_list_options,
    workspace: *mut c_void,
    workspace_size: usize,
    begin: impl FnOnce(&Maze<'_>, &mut Options<'_>, &mut [u8]) -> Outcome<Search>,
) -> ratmaze_status {
    let begin = |maze: &Maze<'_>| {
        let mut wanted = Options::new();
        // SAFETY: this function requires `options` to be null or valid, with all that it points to.
        unsafe { read_options(options, &mut wanted) }?;
        let workspace = array(workspace.cast::<u8>(), workspace_size)?;
        // SAFETY: this function requires the workspace to be valid for writes, and to have no other user.
        let search = begin(maze, &mut wanted, unsafe { &mut *workspace })?;
        Ok(Listing { search, workspace })
    };
    // SAFETY: this function requires `list` to be null or valid for writes, and `maze` to be null or valid with its
    // arrays.
    unsafe { Loan::start(list, SlotKind::List, maze, begin) }
}

/// As ratmaze_list_start, for the paths that also keep the rules of a `puzzle`. It needs
/// RATMAZE_PUZZLE_WORKSPACE whatever the options are. It reads the whole maze at once. A
/// program that does not call this does not link the code.
///
/// Returns as ratmaze_list_start, or RATMAZE_BAD_CELL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_list_start_puzzle(
    list: *mut ratmaze_list,
    maze: *const ratmaze_maze,
    options: *const ratmaze_list_options,
    puzzle: *const ratmaze_puzzle,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    let begin = |maze: &Maze<'_>, wanted: &mut Options<'_>, bytes: &mut [u8]| {
        // SAFETY: the header requires `puzzle` to be NULL or valid, with its arrays. They are read only during this
        // call.
        unsafe {
            read_puzzle(
                puzzle.as_ref().ok_or(RATMAZE_NULL_ARGUMENT)?,
                &mut wanted.rules,
            )
        }?;
        refuse_cost_order(maze, wanted)?;
        Ok(Search::puzzle(
            maze,
            wanted,
            bytes,
            &mut Explanation::new(),
        )?)
    };
    // SAFETY: the header requires each pointer to be NULL or valid, and the workspace to have no other user.
    unsafe { start(list, maze, options, workspace, workspace_size, begin) }
}

/// As ratmaze_list_start_puzzle, for only the shortest paths. With RATMAZE_SHORTEST_FIRST it lists all
/// paths, the shortest first. `puzzle` may be NULL. The workspace needs RATMAZE_COST_LIST_WORKSPACE bytes.
///
/// In a maze with costs, the shortest paths are the cheapest. The only rule may then be `one_way`, and
/// any other gives RATMAZE_HAS_COSTS. Such a listing ends with RATMAZE_COSTS_TOO_LARGE if it has given all
/// the paths that cost less than UINT32_MAX, and one may cost more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_list_start_shortest(
    list: *mut ratmaze_list,
    maze: *const ratmaze_maze,
    options: *const ratmaze_list_options,
    puzzle: *const ratmaze_puzzle,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    let begin = |maze: &Maze<'_>, wanted: &mut Options<'_>, bytes: &mut [u8]| {
        // SAFETY: the header requires `puzzle` to be NULL or valid, with its arrays. They are read only during this
        // call.
        unsafe {
            puzzle
                .as_ref()
                .map_or(Ok(()), |c| read_puzzle(c, &mut wanted.rules))
        }?;
        wanted.rules = wanted
            .rules
            .shortest(!wanted.rules.has(Rule::ShortestFirst));
        Ok(Search::by_cost(
            maze,
            wanted,
            bytes,
            &mut Explanation::new(),
        )?)
    };
    // SAFETY: the header requires each pointer to be NULL or valid, and the workspace to have no other user.
    unsafe { start(list, maze, options, workspace, workspace_size, begin) }
}

/// Looks for the next path for at most `budget` steps, or RATMAZE_UNLIMITED. A step is a small
/// fixed amount of work around one cell; reading the maze takes steps too.
///
/// Returns RATMAZE_PATH with `*path` pointing at `*length` moves and a NUL inside the workspace,
/// valid until the next use of `list`. Otherwise they are NULL and 0: RATMAZE_PAUSED, RATMAZE_DONE,
/// or a listing error. Those are RATMAZE_NOT_STARTED and, before any path and from then on,
/// RATMAZE_BAD_CELL, RATMAZE_NOT_A_PATH, and RATMAZE_GOAL_OUTSIDE for a goal that has moved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_list_next(
    list: *mut ratmaze_list,
    budget: u32,
    path: *mut *const c_char,
    length: *mut usize,
) -> ratmaze_status {
    // SAFETY: the header requires each output to be NULL or valid for writes.
    let outputs = unsafe { (output(path, ptr::null()), output(length, 0)) };
    status_of(|| {
        let (path, length) = (outputs.0?, outputs.1?);
        let mut lend = |found: Moves<'_>| {
            *path = text_of(found);
            *length = found.text_length();
            Break(Halt::Stopped)
        };
        // SAFETY: the header requires `list` to be NULL, zeroed or started, with its arrays and its workspace still
        // in place.
        match unsafe { run(list, budget, &mut lend) } {
            RATMAZE_STOPPED => Ok(RATMAZE_PATH),
            status => Ok(status),
        }
    })
}

/// Calls `on_path` with the next paths for at most `budget` steps. The callback must not use `list`.
///
/// Returns RATMAZE_DONE; RATMAZE_PAUSED or RATMAZE_STOPPED, after which the listing can go on; or a
/// listing error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_list_each(
    list: *mut ratmaze_list,
    budget: u32,
    on_path: ratmaze_path_fn,
    context: *mut c_void,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires `on_path` to accept `context`.
        let on_path = unsafe { callback(on_path, context) }?;
        let mut sink = |path: Moves<'_>| on_path(path).map_break(|()| Halt::Stopped);
        // SAFETY: the header requires `list` to be NULL, zeroed or started, with its arrays and its workspace still
        // in place.
        Ok(unsafe { run(list, budget, &mut sink) })
    })
}

/// Writes the next paths to `out`, whole, NUL-terminated and back to back, for at most `budget`
/// steps. A path that does not fit is kept for the next call, and is the only one beyond those
/// written that `fill` counts as needed. RATMAZE_PATH_BYTES hold any path.
///
/// Returns RATMAZE_DONE, RATMAZE_PAUSED or RATMAZE_BUFFER_FULL, each with the paths that `fill`
/// counts; RATMAZE_BUFFER_TOO_SMALL if not even one fits; or a listing error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_list_into(
    list: *mut ratmaze_list,
    budget: u32,
    out: *mut c_char,
    capacity: usize,
    fill: *mut ratmaze_fill,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires `fill` and `out` to be NULL or valid for writes, and not to overlap.
        let (fill, out) = unsafe { (fill_out(fill)?, buffer(out, capacity)?) };
        // SAFETY: the header requires `list` to be NULL, zeroed or started, with its arrays and its workspace still
        // in place.
        match unsafe { run(list, budget, &mut packer(out, fill)) } {
            RATMAZE_BUFFER_FULL if fill.paths == 0 => Err(RATMAZE_BUFFER_TOO_SMALL),
            status => Ok(status),
        }
    })
}
