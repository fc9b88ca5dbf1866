//! The calls for a map with costs of cells and one-way passages, and for a path's cost.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::map::tell;
use super::maze::*;
use super::pointers::*;
use super::puzzle::{ratmaze_passage, read_passages};
use super::route::read_heading;
use super::slot::SlotKind;
use super::status::*;
use crate::route::CostMap;
use crate::{Cell, Maze};

/// Like ratmaze_map, with the least cost from each cell to a goal.
#[repr(C)]
pub struct ratmaze_cost_map {
    /// Private.
    pub opaque: [usize; 48],
}

/// ==== A map with costs of cells ====
///
/// Like ratmaze_map_start, but the maze may have RATMAZE_COSTS_8 or RATMAZE_COSTS_16, and the map keeps
/// to the `one_way` passages. To change the goals or the passages, start the map again.
///
/// The workspace needs RATMAZE_COST_MAP_WORKSPACE bytes. This call clears one byte for each cell. It also
/// reads the passages, so they need not stay in place.
///
/// Returns RATMAZE_OK, a maze error, RATMAZE_BAD_MOVE, RATMAZE_ONE_WAY_OUTSIDE or
/// RATMAZE_WORKSPACE_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_cost_map_start(
    map: *mut ratmaze_cost_map,
    maze: *const ratmaze_maze,
    one_way: *const ratmaze_passage,
    one_way_count: usize,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    let begin = |maze: &Maze<'_>| {
        // SAFETY: the header requires each array to be NULL or valid, and the workspace to stay in place and to have no
        // other user.
        let (one_way, workspace) = unsafe {
            (
                read_passages(one_way, one_way_count)?,
                buffer(workspace, workspace_size)?,
            )
        };
        Ok(CostMap::new(maze, one_way, workspace)?)
    };
    // SAFETY: the header requires `map` to be NULL or valid for writes, and `maze` to be NULL or valid with its
    // arrays.
    unsafe { Loan::start(map, SlotKind::CostMap, maze, begin) }
}

/// Tells the map to read one cell again. Call it after you change that cell's cost, walls or goal bits.
/// If you do not, the map may miss the change. You may call it at any time.
///
/// Returns RATMAZE_OK, RATMAZE_CELL_OUTSIDE or RATMAZE_NOT_STARTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_cost_map_cell_changed(
    map: *mut ratmaze_cost_map,
    row: usize,
    column: usize,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires `map` to be NULL, zeroed or started, with its arrays and its workspace still in place.
        let (map, maze) = unsafe { Loan::<CostMap<'_>>::resume(map, SlotKind::CostMap) }?;
        map.cell_changed(maze, Cell::new(row, column))?;
        Ok(RATMAZE_OK)
    })
}

/// Like ratmaze_map_advise, but sets `*cost` to the cost of the cheapest way to a goal.
///
/// Returns the statuses of ratmaze_map_advise, or RATMAZE_COSTS_TOO_LARGE if that cost may be UINT32_MAX
/// or more, or does not fit a size_t.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_cost_map_advise(
    map: *mut ratmaze_cost_map,
    budget: u32,
    row: usize,
    column: usize,
    heading: c_char,
    r#move: *mut c_char,
    cost: *mut usize,
) -> ratmaze_status {
    // SAFETY: the header requires each output to be NULL or valid for writes.
    let outputs = unsafe { (output(r#move, 0), output(cost, 0)) };
    status_of(|| {
        let (letter, cost) = (outputs.0?, outputs.1?);
        // SAFETY: the header requires `map` to be NULL, zeroed or started, with its arrays and its workspace still in place.
        let (map, maze) = unsafe { Loan::<CostMap<'_>>::resume(map, SlotKind::CostMap) }?;
        let advice = map.advise(maze, Cell::new(row, column), read_heading(heading)?, budget);
        Ok(tell(advice, letter, cost))
    })
}

/// Sets `*cost` to the sum of the costs of the cells that the NUL-terminated `path` enters. In a maze
/// without costs, that is the number of moves. The path need not reach a goal.
///
/// Returns RATMAZE_OK. Otherwise `*cost` is 0, and it returns a maze error, or RATMAZE_NOT_A_PATH if a
/// move is blocked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_path_cost(
    maze: *const ratmaze_maze,
    path: *const c_char,
    cost: *mut u64,
) -> ratmaze_status {
    status_of(|| {
        let place = &mut MaybeUninit::uninit();
        // SAFETY: the header requires `cost` to be NULL or valid for writes, `maze` to be NULL or valid with its arrays, and
        // `path` to be NULL or NUL-terminated.
        let (cost, maze, path) = unsafe {
            (
                output(cost, 0)?,
                read_maze(maze, place)?,
                optional_text(path),
            )
        };
        *cost = maze.cost_of(path.ok_or(RATMAZE_NULL_ARGUMENT)?)?;
        Ok(RATMAZE_OK)
    })
}
