//! A maze as C describes it.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use super::pointers::*;
use super::status::*;
use crate::{Cell, Layout, Maze, WallBits};

// No two flags share a bit, so that one put in the wrong struct is refused.
/// A flag of ratmaze_maze: only moves down and right are allowed.
pub const RATMAZE_DOWN_RIGHT: u32 = 1;

/// A position, counted from zero at the top left.
#[repr(C)]
pub struct ratmaze_cell {
    pub row: usize,
    pub column: usize,
}

/// The caller's cells, as the core's type.
#[inline]
pub(super) fn cell_array(cells: *const ratmaze_cell, count: usize) -> Outcome<*const [Cell]> {
    assert_same_layout!(ratmaze_cell, Cell, row, column);
    Ok(array(cells.cast::<Cell>(), count)?)
}

/// The caller's own pointers to a maze's arrays. Unlike references, and pointers made from those,
/// they stay valid when C writes to the arrays.
#[derive(Clone, Copy)]
pub(super) struct Arrays {
    pub(super) bytes: *const [u8],
    pub(super) goals: *const [Cell],
}

/// Any rectangular maze, read in place. Zero it, then set at least the first four fields.
///
/// A call that takes one may return RATMAZE_BAD_SIZE, RATMAZE_BAD_LAYOUT, RATMAZE_BAD_WALL_BITS,
/// RATMAZE_START_OUTSIDE, RATMAZE_GOAL_OUTSIDE or RATMAZE_BAD_OPTIONS: the maze errors.
#[repr(C)]
pub struct ratmaze_maze {
    /// A byte for each cell: 1 open and 0 wall or, if a `wall_` field is set, wall bits.
    pub cells: *const u8,
    /// The bytes at `cells`.
    pub size: usize,
    /// 1 to RATMAZE_MAX_SIDE.
    pub rows: usize,
    /// 1 to RATMAZE_MAX_SIDE.
    pub columns: usize,
    /// A cell is `cells[offset + row * row_stride + column * column_stride]`. If both strides are
    /// zero the cells lie row by row. For `walls[x][y]` counted from the bottom left, `offset` is
    /// rows - 1, `row_stride` is -1 and `column_stride` is rows.
    pub offset: usize,
    pub row_stride: isize,
    pub column_stride: isize,
    /// The bits that mean a wall on each side of a cell: commonly 4, 8, 2 and 1 for south, west,
    /// east and north. A wall recorded on either side blocks a move. Other bits are ignored.
    pub wall_down: u8,
    pub wall_left: u8,
    pub wall_right: u8,
    pub wall_up: u8,
    /// RATMAZE_DOWN_RIGHT or 0.
    pub flags: u32,
    pub start: ratmaze_cell,
    /// Where paths may end. With a `goal_count` of 0 they end at the bottom right.
    pub goals: *const ratmaze_cell,
    pub goal_count: usize,
    /// Must be zero.
    pub reserved: [usize; 4],
}

/// Refuses flags that are not `known`, and reserved words that are not zero.
#[inline]
pub(super) fn check_growth(flags: u32, known: u32, reserved: &[usize]) -> Outcome<()> {
    let unknown = flags & !known != 0 || reserved.iter().any(|&word| word != 0);
    if unknown {
        Err(RATMAZE_BAD_OPTIONS)
    } else {
        Ok(())
    }
}

/// Puts a checked maze in `place`. Returning it would cost small targets a second copy on the stack.
///
/// # Safety
/// `maze` is null or valid, and so are the arrays it points to.
#[inline]
pub(super) unsafe fn read_maze<'p, 'a>(
    maze: *const ratmaze_maze,
    place: &'p mut MaybeUninit<Maze<'a>>,
) -> Outcome<(&'p Maze<'a>, Arrays)> {
    // SAFETY: the caller's promise.
    let c = unsafe { maze.as_ref() }.ok_or(RATMAZE_NULL_ARGUMENT)?;
    let arrays = Arrays {
        bytes: array(c.cells, c.size)?,
        goals: cell_array(c.goals, c.goal_count)?,
    };
    // SAFETY: not null and not too long; the rest is the caller's promise.
    let (bytes, goals) = unsafe { (&*arrays.bytes, &*arrays.goals) };
    check_growth(c.flags, RATMAZE_DOWN_RIGHT, &c.reserved)?;
    let mut layout = Layout {
        offset: c.offset,
        ..Layout::by_rows(c.rows, c.columns)
    };
    if c.row_stride | c.column_stride != 0 {
        (layout.row_stride, layout.column_stride) = (c.row_stride, c.column_stride);
    }
    let maze = place.write(Maze {
        bytes,
        goals,
        layout,
        walls: WallBits {
            down: c.wall_down,
            left: c.wall_left,
            right: c.wall_right,
            up: c.wall_up,
        },
        start: Cell::new(c.start.row, c.start.column),
        down_right: c.flags & RATMAZE_DOWN_RIGHT != 0,
    });
    maze.check()?;
    Ok((maze, arrays))
}

/// The maze and the workspace that a resumable call keeps. C may write to the maze between calls,
/// so its slices are borrowed afresh for each.
pub(super) struct Loan {
    maze: MaybeUninit<Maze<'static>>,
    arrays: Arrays,
    workspace: *mut [u8],
}

impl Loan {
    /// Sets up `place` if it succeeds, and gives its maze.
    ///
    /// # Safety
    /// `place` is valid for writes, and `maze` is as `read_maze` needs it.
    #[inline(always)]
    pub(super) unsafe fn begin<'a>(
        place: *mut Self,
        maze: *const ratmaze_maze,
        workspace: *mut c_void,
        workspace_size: usize,
    ) -> Outcome<&'a Maze<'a>> {
        // SAFETY: the caller's promise. That field may be unset.
        let (maze, arrays) = unsafe { read_maze(maze, &mut (*place).maze) }?;
        let workspace = array(workspace.cast::<u8>(), workspace_size)?;
        // SAFETY: each write is to a field of `place`, and reads nothing.
        unsafe {
            (&raw mut (*place).arrays).write(arrays);
            (&raw mut (*place).workspace).write(workspace);
        }
        Ok(maze)
    }

    /// # Safety
    /// What the loan began with is still in place, and the workspace is not otherwise in use. See
    /// `buffer` for bytes that are unset.
    #[inline(always)]
    pub(super) unsafe fn renew<'a>(&mut self) -> (&'a Maze<'a>, &'a mut [u8]) {
        let maze = self.maze.as_mut_ptr();
        // SAFETY: the arrays are still in place. Only their stale references are written over.
        unsafe {
            (*maze).bytes = &*self.arrays.bytes;
            (*maze).goals = &*self.arrays.goals;
        }
        // SAFETY: the maze is whole again; the rest is the caller's promise.
        unsafe { (&*maze, &mut *self.workspace) }
    }
}
