//! The calls for a robot with smooth turns: the fastest route with diagonals, and a path's motions.

use core::ffi::{c_char, c_void};

use super::maze::*;
use super::pointers::*;
use super::route::{lend_route, ratmaze_route_options, read_heading, read_route_options};
use super::slot::SlotKind;
use super::status::*;
use crate::Maze;
use crate::route::{Bends, DiagonalCosts, FastestDiagonal, MotionKind, Motions};

/// What diagonals and smooth turns cost. A route with diagonals costs the sum for its ratmaze_motions. In
/// ratmaze_route_options, `straights` is then indexed by a motion's `length`, and `turn` applies only to
/// the pivot at the start.
///
/// The entries of each table must not fall. A table may begin with 0 only if no turn here costs 0.
#[repr(C)]
pub struct ratmaze_diagonals {
    /// The costs of diagonals of `length` 1, 2, 3 and more, in 1 to RATMAZE_MAX_SIDE entries. The table
    /// goes on past its end as `straights` does.
    pub diagonals: *const u32,
    pub diagonal_count: usize,
    /// RATMAZE_IN_45 or RATMAZE_OUT_45.
    pub turn_45: u32,
    pub turn_90: u32,
    /// RATMAZE_IN_135 or RATMAZE_OUT_135.
    pub turn_135: u32,
    pub turn_180: u32,
    pub v90: u32,
    /// Must be zero.
    pub reserved: [usize; 4],
}

/// A search for the fastest route with diagonals.
#[repr(C)]
pub struct ratmaze_diagonal_route {
    /// Private.
    pub opaque: [usize; 96],
}

#[repr(C)]
struct Routing {
    search: FastestDiagonal<'static>,
    tables: [*const [u32]; 2],
}

/// A kind of ratmaze_motion: a turn on the spot. Only the first motion can be a pivot.
pub const RATMAZE_PIVOT: u8 = 1;
/// A kind of ratmaze_motion: a run along a row or a column.
pub const RATMAZE_STRAIGHT: u8 = 2;
/// A kind of ratmaze_motion: a run through the middles of the cells' sides.
pub const RATMAZE_DIAGONAL: u8 = 3;
/// A kind of ratmaze_motion: a 90 degree turn from a straight into a straight.
pub const RATMAZE_TURN_90: u8 = 4;
/// A kind of ratmaze_motion: a 180 degree turn around a post, from a straight into a straight.
pub const RATMAZE_TURN_180: u8 = 5;
/// A kind of ratmaze_motion: a 45 degree turn from a straight into a diagonal.
pub const RATMAZE_IN_45: u8 = 6;
/// A kind of ratmaze_motion: a 135 degree turn around a post, from a straight into a diagonal.
pub const RATMAZE_IN_135: u8 = 7;
/// A kind of ratmaze_motion: a 45 degree turn from a diagonal into a straight.
pub const RATMAZE_OUT_45: u8 = 8;
/// A kind of ratmaze_motion: a 135 degree turn around a post, from a diagonal into a straight.
pub const RATMAZE_OUT_135: u8 = 9;
/// A kind of ratmaze_motion: a 90 degree turn around a post, from a diagonal into a diagonal.
pub const RATMAZE_V90: u8 = 10;

macro_rules! kinds {
    ($($number:ident $kind:ident)*) => {
        fn kind_of(number: u8) -> Option<MotionKind> {
            const { assert!($(MotionKind::$kind as u8 == $number)&&*) };
            match number {
                $($number => Some(MotionKind::$kind),)*
                _ => None,
            }
        }
    };
}

kinds! {
    RATMAZE_PIVOT Pivot
    RATMAZE_STRAIGHT Straight
    RATMAZE_DIAGONAL Diagonal
    RATMAZE_TURN_90 Turn90
    RATMAZE_TURN_180 Turn180
    RATMAZE_IN_45 In45
    RATMAZE_IN_135 In135
    RATMAZE_OUT_45 Out45
    RATMAZE_OUT_135 Out135
    RATMAZE_V90 V90
}

/// One order for a motion controller: a straight, a diagonal or a turn.
#[repr(C)]
pub struct ratmaze_motion {
    /// For a straight, the number of cells in which the path does not turn, including the start and the
    /// goal. For a diagonal, its number of cells minus 1. For a turn, 0.
    pub length: usize,
    /// The cells of the path that this motion and all before it have passed.
    pub cells_done: usize,
    /// The angle of a turn: positive to the right, and negative to the left. 0 for a straight or a
    /// diagonal.
    pub degrees: i16,
    /// RATMAZE_PIVOT to RATMAZE_V90.
    pub kind: u8,
}

/// ==== The fastest route with diagonals ====
///
/// Starts a search for the route that costs least with diagonals and smooth turns. The route never turns
/// back, and never turns the same way in three cells running. It crosses a cell twice only if leaving out
/// that loop would cost more. The same things must stay in place as for ratmaze_route_start.
///
/// RATMAZE_DIAGONAL_WORKSPACE bytes are enough for any maze and costs. RATMAZE_COMPACT_DIAGONAL_WORKSPACE
/// is enough for a micromouse. A maze with more walls needs less, so you may try any size.
///
/// Returns RATMAZE_OK, a maze error, RATMAZE_BAD_DIAGONAL_COSTS, RATMAZE_BAD_HEADING, RATMAZE_HAS_COSTS
/// or RATMAZE_WORKSPACE_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_diagonal_start(
    route: *mut ratmaze_diagonal_route,
    maze: *const ratmaze_maze,
    options: *const ratmaze_route_options,
    diagonals: *const ratmaze_diagonals,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    let begin = |maze: &Maze<'_>| {
        // SAFETY: the header requires `options` to be NULL or valid, with all that it points to.
        let (straights, turn, heading) = unsafe { read_route_options(options, &[1]) }?;
        // SAFETY: the header requires `diagonals` to be NULL or valid.
        let c = unsafe { diagonals.as_ref() }.ok_or(RATMAZE_NULL_ARGUMENT)?;
        check_growth(0, 0, &c.reserved)?;
        let tables = [straights, array(c.diagonals, c.diagonal_count)?];
        let bends = Bends::from([c.turn_45, c.turn_90, c.turn_135, c.turn_180, c.v90]);
        // SAFETY: each table is static, or is not null or too long and the header requires it to be valid.
        let rates = unsafe { DiagonalCosts::new(&*tables[0], &*tables[1], bends, turn) }?.rates;
        // SAFETY: the header requires the workspace to be valid for writes, to stay in place, and to have no other
        // user.
        let workspace = unsafe { buffer(workspace, workspace_size) }?;
        let search = FastestDiagonal::new(maze, rates, heading, workspace)?;
        Ok(Routing { search, tables })
    };
    // SAFETY: the header requires `route` to be NULL or valid for writes, and `maze` to be NULL or valid with its
    // arrays.
    unsafe { Loan::start(route, SlotKind::Diagonal, maze, begin) }
}

/// Like ratmaze_route_find. A step looks along at most sixteen lines of cells, or along the route where
/// the route crosses itself. The route does not depend on the size of the workspace.
///
/// Returns the statuses of ratmaze_route_find, RATMAZE_WORKSPACE_TOO_SMALL, or RATMAZE_COSTS_TOO_LARGE if
/// the best route may cost UINT32_MAX or more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_diagonal_find(
    route: *mut ratmaze_diagonal_route,
    budget: u32,
    path: *mut *const c_char,
    length: *mut usize,
    cost: *mut u32,
) -> ratmaze_status {
    let find = || {
        // SAFETY: the header requires `route` to be NULL, zeroed or started, with its arrays and its workspace
        // still in place.
        let (Routing { search, tables }, maze) =
            unsafe { Loan::resume(route, SlotKind::Diagonal) }?;
        // SAFETY: the header requires the tables to stay in place while the search is used.
        let tables = unsafe { [&*tables[0], &*tables[1]] };
        Ok(search.poll(maze, &tables, budget)?)
    };
    // SAFETY: the header requires each output to be NULL or valid for writes.
    unsafe { lend_route(path, length, cost, find) }
}

/// Replaces `*motion` with the next motion of a path that has `length` moves. Zero `*motion` to get the
/// first. If `heading` is 'D', 'L', 'R' or 'U', and not 0, the first motion may be a pivot.
///
/// Returns RATMAZE_OK. Otherwise `*motion` is unchanged, and it returns RATMAZE_DONE after the last
/// motion, RATMAZE_BAD_HEADING or RATMAZE_NOT_A_PATH. The last means that the path has a wrong letter,
/// turns back, or turns the same way in three cells running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_next_motion(
    path: *const c_char,
    length: usize,
    heading: c_char,
    motion: *mut ratmaze_motion,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires `path` to be NULL or hold `length` bytes, and `motion` to be NULL or valid.
        let (letters, c) = unsafe { (input(path.cast(), length)?, motion.as_mut()) };
        let c = c.ok_or(RATMAZE_NULL_ARGUMENT)?;
        let mut motions = Motions::joining(letters, &[], read_heading(heading)?);
        motions.cells = c.cells_done;
        motions.last = kind_of(c.kind);
        let next = motions.try_next()?.ok_or(RATMAZE_DONE)?;
        *c = ratmaze_motion {
            length: next.length,
            cells_done: motions.cells,
            degrees: next.degrees,
            kind: next.kind as u8,
        };
        Ok(RATMAZE_OK)
    })
}
