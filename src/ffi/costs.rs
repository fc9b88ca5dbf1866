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

/// Each cell's least cost to a goal. After a change it is repaired.
#[repr(C)]
pub struct ratmaze_cost_map {
    /// Private.
    pub opaque: [usize; 48],
}

/// ==== Costs of cells ====
///
/// As ratmaze_map_start, for a maze that may have RATMAZE_COSTS_8 or RATMAZE_COSTS_16, and passages that
/// may be used only `one_way`. For other goals or other passages, start it again.
///
/// The workspace needs RATMAZE_COST_MAP_WORKSPACE bytes. This call reads the passages, which need not stay
/// in place, and clears a byte for each cell.
///
/// Returns RATMAZE_OK, a maze error, RATMAZE_BAD_MOVE, RATMAZE_ONE_WAY_OUTSIDE or RATMAZE_WORKSPACE_TOO_SMALL.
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

/// Call it after the cost, the walls or the `goal_bits` of a cell have changed. It may be called at any
/// time. The map may miss a change that it is not told of.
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

/// As ratmaze_map_advise, with the `*cost` of the cheapest way to a goal in place of its moves.
///
/// It may also return RATMAZE_COSTS_TOO_LARGE, if no way is found below UINT32_MAX and one may cost
/// more, or if the cost is above SIZE_MAX.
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
/// without costs, that is its number of moves. The path need not reach a goal.
///
/// Returns RATMAZE_OK. Otherwise `*cost` is 0: a maze error, or RATMAZE_NOT_A_PATH if a move is blocked.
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
