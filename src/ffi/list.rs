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

/// A flag of ratmaze_list_options: list shorter paths first, and paths of equal length alphabetically. No
/// path is stored, so each path takes longer to find than the one before. For a maze with costs, start
/// with ratmaze_list_start_shortest.
pub const RATMAZE_SHORTEST_FIRST: u32 = 2u32;

/// A step budget that never runs out.
#[allow(dead_code)] // For the header.
pub const RATMAZE_UNLIMITED: u32 = 0xFFFFFFFFu32;
const _: () = assert!(RATMAZE_UNLIMITED == crate::list::UNLIMITED);

/// Which paths to list. NULL or a zeroed struct lists all paths in alphabetical order, with O(cells)
/// steps from one path to the next.
#[repr(C)]
pub struct ratmaze_list_options {
    /// RATMAZE_SHORTEST_FIRST, RATMAZE_HAS_MAX_MOVES, both or 0.
    pub flags: u32,
    /// Leaves out shorter paths. Where `rules` has bounds too, both apply.
    pub min_moves: usize,
    /// With RATMAZE_HAS_MAX_MOVES, leaves out longer paths.
    pub max_moves: usize,
    /// NULL, or the path at which the listing begins. It must be one of the listing's paths,
    /// NUL-terminated, and not inside the workspace.
    pub first_path: *const c_char,
    /// Must be zero.
    pub reserved: [usize; 3],
    /// NULL, or more conditions. With required cells or `min_moves`, the time to the next path can be
    /// exponential.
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
/// Starts a listing. You then take its paths with ratmaze_list_next, ratmaze_list_each or
/// ratmaze_list_into, and you may mix those calls. This call does little work: it checks the goals, and
/// copies `first_path` and the rules. You may start the same `list` again.
///
/// Give it RATMAZE_QUICK_LIST_WORKSPACE bytes, or a megabyte on a host. With RATMAZE_SHORTEST_FIRST or
/// RATMAZE_HAS_MAX_MOVES it needs RATMAZE_SHORTEST_WORKSPACE.
///
/// `*maze` and `*options` are copied. The cells, the goals and the workspace must stay in place while you
/// use the listing, and you must not change the workspace. You may write to the cells and the goals. The
/// paths are then unspecified, but nothing crashes or hangs.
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

/// Like ratmaze_list_start, but the paths also keep the rules of `puzzle`. The workspace needs
/// RATMAZE_PUZZLE_WORKSPACE bytes, whatever the options are. This call reads the whole maze at once. Only
/// a program that calls it links the code for listing puzzles.
///
/// Returns the statuses of ratmaze_list_start, or RATMAZE_BAD_CELL.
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

/// Like ratmaze_list_start_puzzle, but lists only the shortest paths. With RATMAZE_SHORTEST_FIRST it
/// lists all paths, the shortest first. `puzzle` may be NULL. The workspace needs
/// RATMAZE_COST_LIST_WORKSPACE bytes.
///
/// In a maze with costs, "shortest" means cheapest. The only rule allowed there is `one_way`, and any
/// other rule gives RATMAZE_HAS_COSTS. If some paths may cost UINT32_MAX or more, the listing gives all
/// the cheaper paths, and then ends with RATMAZE_COSTS_TOO_LARGE.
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

/// Looks for the next path, for at most `budget` steps. Pass RATMAZE_UNLIMITED to wait for it. A step is
/// a small, fixed amount of work around one cell. Reading the maze takes steps too.
///
/// Returns RATMAZE_PATH, with `*path` pointing at `*length` moves and a NUL. That text is inside the
/// workspace, and is valid until `list` is used again. Otherwise it sets NULL and 0, and returns
/// RATMAZE_PAUSED, RATMAZE_DONE or an error.
///
/// The "listing errors" are RATMAZE_NOT_STARTED, RATMAZE_BAD_CELL, RATMAZE_NOT_A_PATH, and
/// RATMAZE_GOAL_OUTSIDE if you have moved a goal. They come before any path, and each later call repeats
/// them.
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

/// Calls `on_path` with the next paths, for at most `budget` steps. The callback must not use `list`.
///
/// Returns RATMAZE_DONE, RATMAZE_PAUSED, RATMAZE_STOPPED or a listing error. After RATMAZE_PAUSED or
/// RATMAZE_STOPPED, the listing can go on.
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

/// Writes the next paths to `out`, for at most `budget` steps. Each path is written whole, with a NUL.
/// RATMAZE_PATH_BYTES is enough for any one path.
///
/// A path that does not fit is kept for the next call. `paths_needed` and `bytes_needed` in `fill`
/// include that path, but no later ones.
///
/// Returns RATMAZE_DONE, RATMAZE_PAUSED or RATMAZE_BUFFER_FULL, and `fill` says what was written. It
/// returns RATMAZE_BUFFER_TOO_SMALL if not even one path fits, or a listing error.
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

/// Sets `*size` to the least number of bytes that a listing's workspace needs. A larger workspace makes a
/// long alphabetical listing many times faster: see ratmaze_list_start.
///
/// Returns RATMAZE_OK. Otherwise `*size` is 0, and it returns RATMAZE_BAD_SIZE or RATMAZE_BAD_OPTIONS.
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
