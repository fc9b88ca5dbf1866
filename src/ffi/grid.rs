//! The call for a grid of up to 16x16.

use core::ffi::c_void;

use super::pointers::*;
use super::status::*;
use crate::{grid_paths, grid_workspace_size};

/// ==== The paths of a grid of up to 16x16 ====
///
/// Calls `on_path` with every path from the top left to the bottom right, in alphabetical order.
///
/// `cells` is rows * columns bytes, row by row: 1 is open and 0 is a wall. They are not read after the
/// first callback. The workspace needs RATMAZE_GRID_WORKSPACE(rows, columns) bytes.
///
/// The time to the next path is at most linear in the number of cells. But an open 7x7 already has
/// 575,780,564 paths, so let `on_path` stop the search.
///
/// Returns RATMAZE_OK, or RATMAZE_STOPPED if `on_path` stopped it. These errors come before any path:
/// RATMAZE_BAD_SIZE unless `rows` and `columns` are 1 to 16, RATMAZE_BAD_CELL,
/// RATMAZE_WORKSPACE_TOO_SMALL and RATMAZE_NULL_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_grid_paths(
    cells: *const u8,
    rows: usize,
    columns: usize,
    workspace: *mut c_void,
    workspace_size: usize,
    on_path: ratmaze_path_fn,
    context: *mut c_void,
) -> ratmaze_status {
    status_of(|| {
        grid_workspace_size(rows, columns).ok_or(RATMAZE_BAD_SIZE)?;
        // SAFETY: the header requires `cells` to be NULL or to hold `rows * columns` bytes, the workspace to be
        // valid for writes and apart from them, and `on_path` to accept `context`.
        let (cells, workspace, on_path) = unsafe {
            (
                input(cells, rows * columns)?,
                buffer(workspace, workspace_size)?,
                callback(on_path, context)?,
            )
        };
        Ok(
            match grid_paths(cells, rows, columns, workspace, on_path)?.is_break() {
                true => RATMAZE_STOPPED,
                false => RATMAZE_OK,
            },
        )
    })
}
