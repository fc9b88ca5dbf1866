//! The calls for a robot's fastest route, and a path's straights.

use core::ffi::{c_char, c_void};

use super::maze::*;
use super::pointers::*;
use super::puzzle::{ratmaze_passage, read_passages};
use super::slot::SlotKind;
use super::status::*;
use crate::Move;
use crate::route::{Costs, Fastest, Route, RouteSearch, Straight};

/// What a route costs: the sum for its longest possible straights, and for its quarter turns. NULL
/// or zeroed: 1 for each move, which gives a shortest path.
///
/// The fastest route is a simple path, and is found exactly, if the costs keep three rules:
/// 1. A straight of one move and a turn together cost more than nothing.
/// 2. A longer straight never costs less.
/// 3. A straight never costs more than two that add up to it, and one turn.
#[repr(C)]
pub struct ratmaze_route_options {
    /// The costs of straights of 1, 2, 3 and more moves, in up to RATMAZE_MAX_SIDE entries. Past
    /// the end each move adds the last increase, where the first entry rises from 0. With a
    /// `straight_count` of 0, each move costs 1, or nothing if the cells have costs.
    pub straights: *const u32,
    pub straight_count: usize,
    /// The cost of a quarter turn.
    pub turn: u32,
    /// 'D', 'L', 'R' or 'U': the turns that it takes to leave the start count too. Or 0.
    pub heading: c_char,
    /// Must be zero.
    pub reserved: [usize; 4],
}

/// A search for the fastest route.
#[repr(C)]
pub struct ratmaze_route {
    /// Private.
    pub opaque: [usize; 60],
}

#[repr(C)]
struct Routing {
    search: RouteSearch<'static>,
    table: *const [u32],
}

/// A turn on the spot, and then as many moves in one direction as a path makes.
#[repr(C)]
pub struct ratmaze_straight {
    /// At least 1.
    pub moves: usize,
    /// 'D', 'L', 'R' or 'U'.
    pub direction: c_char,
    /// Quarter turns clockwise, with U as north: -1 is left, 1 right and 2 back.
    pub turn: i8,
}

/// Takes a `char`, which is signed on some targets.
#[inline(always)]
pub(super) fn move_of(letter: c_char) -> Option<Move> {
    Move::from_letter(u8::from_ne_bytes(letter.to_ne_bytes()))
}

#[inline(always)]
pub(super) fn read_heading(heading: c_char) -> Outcome<Option<Move>> {
    match move_of(heading) {
        None if heading != 0 => Err(RATMAZE_BAD_HEADING),
        heading => Ok(heading),
    }
}

/// The table of straights or else the `usual` one, the cost of a turn, and the heading.
///
/// # Safety
/// `options` is null or valid.
#[inline(always)]
pub(super) unsafe fn read_route_options(
    options: *const ratmaze_route_options,
    usual: &'static [u32],
) -> Outcome<(*const [u32], u32, Option<Move>)> {
    let mut table = &raw const *usual;
    // SAFETY: this function requires `options` to be null or valid.
    let Some(c) = (unsafe { options.as_ref() }) else {
        return Ok((table, 0, None));
    };
    check_growth(0, 0, &c.reserved)?;
    if c.straight_count > 0 {
        table = array(c.straights, c.straight_count)?;
    }
    Ok((table, c.turn, read_heading(c.heading)?))
}

/// Runs the body of a `find` call, whose outputs are NULL and 0 unless it finds a route.
///
/// # Safety
/// `path`, `length` and `cost` are null or valid for writes.
#[inline(always)]
pub(super) unsafe fn lend_route<'a>(
    path: *mut *const c_char,
    length: *mut usize,
    cost: *mut u32,
    find: impl FnOnce() -> Outcome<Route<'a>>,
) -> ratmaze_status {
    // SAFETY: this function requires `cost` to be null or valid for writes.
    let total = unsafe { output(cost, 0) };
    let next = || match (total?, find()?) {
        (total, Route::Found { path, cost }) => {
            *total = cost;
            Ok(path)
        }
        (_, Route::NoPath) => Err(RATMAZE_NO_PATH),
        (_, Route::Paused) => Err(RATMAZE_PAUSED),
    };
    // SAFETY: this function requires `path` and `length` to be null or valid for writes.
    unsafe { lend_path(path, length, next) }
}

/// ==== A robot's fastest route ====
///
/// Starts, or starts again, a search for the path that costs least. It checks each pair of the
/// table's entries, and leaves all other work to ratmaze_route_find. The workspace needs
/// RATMAZE_ROUTE_WORKSPACE bytes.
///
/// `*maze` and `*options` are copied. The cells, the goals, the table and the workspace must stay in
/// place while the search is used, and the workspace unchanged. The others may be written to
/// meanwhile: the route is then unspecified, but nothing crashes or hangs.
///
/// Returns RATMAZE_OK, a maze error, RATMAZE_BAD_COSTS, RATMAZE_COSTS_TOO_LARGE, RATMAZE_BAD_HEADING,
/// RATMAZE_HAS_COSTS or RATMAZE_WORKSPACE_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_route_start(
    route: *mut ratmaze_route,
    maze: *const ratmaze_maze,
    options: *const ratmaze_route_options,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    // SAFETY: the header requires each pointer to be NULL or valid, and the arrays to stay in place.
    unsafe { start_route::<false>(route, maze, options, workspace, workspace_size) }
}

/// The same search with 16-bit costs, if the maze has up to 1,024 cells. The workspace needs
/// RATMAZE_COMPACT_ROUTE_WORKSPACE bytes, which is then four a cell. If the route may cost 65,535 or
/// more, ratmaze_route_find gives RATMAZE_WORKSPACE_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_route_start_compact(
    route: *mut ratmaze_route,
    maze: *const ratmaze_maze,
    options: *const ratmaze_route_options,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    // SAFETY: the header requires each pointer to be NULL or valid, and the arrays to stay in place.
    unsafe { start_route::<true>(route, maze, options, workspace, workspace_size) }
}

/// The same search in a maze that may have RATMAZE_COSTS_8 or RATMAZE_COSTS_16, with passages that the
/// route may use only `one_way`. A route costs the sum for the cells that it enters, its straights and its
/// turns. This call reads the passages, so they need not stay in place.
///
/// The workspace needs RATMAZE_COST_ROUTE_WORKSPACE bytes. In RATMAZE_QUICK_ROUTE_WORKSPACE a host aims
/// its search, and finds the same route many times as fast in a large maze, with or without costs.
///
/// It may also return RATMAZE_BAD_MOVE or RATMAZE_ONE_WAY_OUTSIDE. ratmaze_route_find gives
/// RATMAZE_COSTS_TOO_LARGE if it finds no route below UINT32_MAX, and one may cost more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_route_start_with_costs(
    route: *mut ratmaze_route,
    maze: *const ratmaze_maze,
    options: *const ratmaze_route_options,
    one_way: *const ratmaze_passage,
    one_way_count: usize,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    // SAFETY: the header requires each pointer to be NULL or valid, and the table, the workspace and the maze's arrays
    // to stay in place.
    unsafe {
        Loan::start(
            route,
            SlotKind::Route,
            maze,
            #[inline(always)]
            |maze| {
                let (table, turn, heading) =
                    read_route_options(options, if maze.has_costs() { &[0] } else { &[1] })?;
                let rates = Costs::for_maze(maze, &*table, turn)?.rates;
                let (one_way, workspace) = (
                    read_passages(one_way, one_way_count)?,
                    buffer(workspace, workspace_size)?,
                );
                let search = RouteSearch::with_costs(maze, one_way, rates, heading, workspace)?;
                Ok(Routing { search, table })
            },
        )
    }
}

/// # Safety
/// As the header says for ratmaze_route_start.
#[inline(always)]
unsafe fn start_route<const IS_COMPACT: bool>(
    route: *mut ratmaze_route,
    maze: *const ratmaze_maze,
    options: *const ratmaze_route_options,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    // SAFETY: this function requires each pointer to be null or valid, and the table, the workspace and the maze's
    // arrays to stay in place.
    unsafe {
        Loan::start(
            route,
            SlotKind::Route,
            maze,
            #[inline(always)]
            |maze| {
                let (table, turn, heading) = read_route_options(options, &[1])?;
                let rates = Costs::new(&*table, turn)?.rates;
                let workspace = buffer(workspace, workspace_size)?;
                let search = RouteSearch::Fastest(Fastest::new(
                    maze, rates, heading, workspace, IS_COMPACT,
                )?);
                Ok(Routing { search, table })
            },
        )
    }
}

/// Searches for at most `budget` steps, or RATMAZE_UNLIMITED. A step looks at most along one row and
/// one column; one step reads all the goals. Which of several fastest routes it finds is the same
/// on every target. Calling again gives the same answer.
///
/// Returns RATMAZE_PATH with its `*cost`, and `*path` pointing at `*length` moves and a NUL inside
/// the workspace. Otherwise they are 0 and NULL: RATMAZE_PAUSED, RATMAZE_NO_PATH, RATMAZE_BAD_CELL,
/// RATMAZE_NOT_STARTED, or RATMAZE_GOAL_OUTSIDE for a goal that has moved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_route_find(
    route: *mut ratmaze_route,
    budget: u32,
    path: *mut *const c_char,
    length: *mut usize,
    cost: *mut u32,
) -> ratmaze_status {
    let find = || {
        // SAFETY: the header requires `route` to be NULL, zeroed or started, with its arrays and its workspace
        // still in place.
        let (Routing { search, table }, maze) = unsafe { Loan::resume(route, SlotKind::Route) }?;
        // SAFETY: the header requires the table to stay in place while the search is used.
        Ok(search.poll(maze, unsafe { &**table }, budget)?)
    };
    // SAFETY: the header requires each output to be NULL or valid for writes.
    unsafe { lend_route(path, length, cost, find) }
}

/// Reads the first straight of a NUL-terminated path, for a robot with this `heading`: 'D', 'L',
/// 'R', 'U', or 0 for no turn. The next begins at `path + straight->moves`, and the heading there is
/// `straight->direction`.
///
/// Returns RATMAZE_OK. Otherwise `*straight` is zeroed: RATMAZE_DONE at the end of the path,
/// RATMAZE_NOT_A_PATH or RATMAZE_BAD_HEADING.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_first_straight(
    path: *const c_char,
    heading: c_char,
    straight: *mut ratmaze_straight,
) -> ratmaze_status {
    const NONE: ratmaze_straight = ratmaze_straight {
        moves: 0,
        direction: 0,
        turn: 0,
    };
    status_of(|| {
        // SAFETY: the header requires `straight` to be NULL or valid for writes, and `path` to be NULL or
        // NUL-terminated.
        let (straight, first) = unsafe { (output(straight, NONE)?, path.as_ref()) };
        let (&letter, heading) = (first.ok_or(RATMAZE_NULL_ARGUMENT)?, read_heading(heading)?);
        if letter == 0 {
            return Ok(RATMAZE_DONE);
        }
        let direction = move_of(letter).ok_or(RATMAZE_NOT_A_PATH)?;
        let mut moves = 1;
        // SAFETY: no NUL came before, so the text goes on.
        while unsafe { path.add(moves).read() } == letter {
            moves += 1;
        }
        *straight = ratmaze_straight {
            moves,
            direction: letter,
            turn: Straight::new(heading, direction, moves).turn,
        };
        Ok(RATMAZE_OK)
    })
}
