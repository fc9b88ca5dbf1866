//! The calls for a robot's fastest route, and a path's straights.

use core::ffi::{c_char, c_void};

use super::maze::*;
use super::pointers::*;
use super::puzzle::{ratmaze_passage, read_passages};
use super::slot::SlotKind;
use super::status::*;
use crate::Move;
use crate::route::{Costs, Fastest, Route, RouteSearch, Straight};

/// What driving costs. A route is split into straights, each as long as possible. Its cost is the sum for
/// those straights and for its quarter turns. With NULL or a zeroed struct, each move costs 1, so the
/// route is a shortest path.
///
/// The costs must keep three rules, or they are refused:
/// 1. A straight of one move and a turn together cost more than 0.
/// 2. A longer straight never costs less than a shorter one.
/// 3. A straight never costs more than its two parts plus one turn.
#[repr(C)]
pub struct ratmaze_route_options {
    /// The costs of straights of 1, 2, 3 and more moves, in up to RATMAZE_MAX_SIDE entries. Past the end
    /// of the table, each move adds the difference between its last two entries, or its only entry. With
    /// a `straight_count` of 0, each move costs 1, or 0 if the cells have costs.
    pub straights: *const u32,
    pub straight_count: usize,
    /// The cost of a quarter turn.
    pub turn: u32,
    /// The way that the robot faces at the start: 'D', 'L', 'R' or 'U'. The turns to its first move then
    /// count too. With 0, they are free.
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

/// A turn on the spot, followed by all the moves that a path then makes in one direction.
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
/// Starts a search for the path that costs least. It checks each pair of entries in `straights`, and
/// leaves all other work to ratmaze_route_find. You may start the same `route` again.
///
/// The workspace needs RATMAZE_ROUTE_WORKSPACE bytes. `*maze` and `*options` are copied. The cells, the
/// goals, the table of straights and the workspace must stay in place while you use the search, and you
/// must not change the workspace. If you write to the other three, the route is unspecified, but nothing
/// crashes or hangs.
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

/// Like ratmaze_route_start, in half the RAM if the maze has at most 1,024 cells. The workspace needs
/// RATMAZE_COMPACT_ROUTE_WORKSPACE bytes. Costs then have 16 bits: if the route may cost 65,535 or more,
/// ratmaze_route_find returns RATMAZE_WORKSPACE_TOO_SMALL.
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

/// Like ratmaze_route_start, but the maze may have RATMAZE_COSTS_8 or RATMAZE_COSTS_16, and the route
/// keeps to the `one_way` passages. A route then costs the sum for the cells that it enters, its
/// straights and its turns. The passages are read during this call, so they need not stay in place.
///
/// The workspace needs RATMAZE_COST_ROUTE_WORKSPACE bytes. With RATMAZE_QUICK_ROUTE_WORKSPACE bytes, a
/// host finds the same route many times faster in a large maze, with or without costs.
///
/// Returns the statuses of ratmaze_route_start, RATMAZE_BAD_MOVE or RATMAZE_ONE_WAY_OUTSIDE. Later,
/// ratmaze_route_find returns RATMAZE_COSTS_TOO_LARGE if the best route may cost UINT32_MAX or more.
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

/// Searches for at most `budget` steps. Pass RATMAZE_UNLIMITED to wait for the route. A step looks along
/// at most one row and one column, except for one step that reads all the goals. If several routes are
/// equally fast, every target finds the same one. After the search has ended, each call repeats its
/// answer.
///
/// Returns RATMAZE_PATH, with `*cost` set, and `*path` pointing at `*length` moves and a NUL inside the
/// workspace. Otherwise it sets NULL and 0, and returns RATMAZE_PAUSED, RATMAZE_NO_PATH,
/// RATMAZE_BAD_CELL, RATMAZE_NOT_STARTED, or RATMAZE_GOAL_OUTSIDE if you have moved a goal.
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

/// Reads the first straight of a NUL-terminated path. `heading` is the way that the robot faces: 'D',
/// 'L', 'R' or 'U', or 0 for no turn. For the next straight, pass `path + straight->moves` and
/// `straight->direction`.
///
/// Returns RATMAZE_OK. Otherwise `*straight` is zeroed, and it returns RATMAZE_DONE at the end of the
/// path, RATMAZE_NOT_A_PATH or RATMAZE_BAD_HEADING.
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
