//! A maze as C describes it.

use core::mem::MaybeUninit;
use core::ptr::slice_from_raw_parts;

use super::pointers::*;
use super::slot::{Slot, SlotKind};
use super::status::*;
use crate::storage::Storage;
use crate::{Cell, Layout, Maze, WallBits};

// No two flags share a bit, so that one put in the wrong struct is refused.
/// A flag of ratmaze_maze: only moves down and right are allowed.
pub const RATMAZE_DOWN_RIGHT: u32 = 1u32;
/// A flag of ratmaze_maze: each cell has two bits, from the low bits of a byte up, so a 16x16 takes 64
/// bytes. The offset and the strides count cells. Set two of the `wall_` fields to 1 and 2, such as
/// `wall_up` and `wall_right`. A cell's other two walls are stored in its neighbours.
pub const RATMAZE_PACKED: u32 = 2048u32;
/// A flag of a ratmaze_maze with wall bits: a side that the robot has not seen counts as a wall. The
/// first half of the `size` bytes holds the walls. The second half has the same layout, with a side's bit
/// set if that side has been seen.
pub const RATMAZE_SEEN_ONLY: u32 = 4096u32;
/// A flag of ratmaze_maze: `cells` is in the first 64 KiB of an AVR's program memory, as with PROGMEM.
/// The goals stay in RAM. Other targets need no flag to read flash, and ignore it.
pub const RATMAZE_IN_FLASH: u32 = 8192u32;
/// A flag of ratmaze_maze: each cell is the cost of entering it, from 1 to 255, or 0 for a wall.
///
/// The calls with `cost` or `shortest` in their names use the costs. The other calls for a route, a map
/// or a listing shortest first return RATMAZE_HAS_COSTS. Every other call takes a cell with a cost as
/// open.
pub const RATMAZE_COSTS_8: u32 = 32768u32;
/// Like RATMAZE_COSTS_8, for an array of `uint16_t`. `size` is still in bytes. The offset and the strides
/// count cells.
pub const RATMAZE_COSTS_16: u32 = 65536u32;

const STORAGE_FLAGS: u32 =
    RATMAZE_PACKED | RATMAZE_SEEN_ONLY | RATMAZE_IN_FLASH | RATMAZE_COSTS_8 | RATMAZE_COSTS_16;

const fn storage_of(flags: u32) -> Storage {
    Storage::from_bits((flags / RATMAZE_PACKED) as u8)
}

const _: () = assert!(
    matches!(storage_of(RATMAZE_PACKED), Storage::PACKED)
        && matches!(storage_of(RATMAZE_SEEN_ONLY), Storage::SEEN_ONLY)
        && matches!(storage_of(RATMAZE_IN_FLASH), Storage::IN_FLASH)
        && matches!(storage_of(RATMAZE_COSTS_8), Storage::COSTS_8)
        && matches!(storage_of(RATMAZE_COSTS_16), Storage::COSTS_16)
);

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

/// A rectangular maze, which the library reads in place. Zero the struct, and then set at least its first
/// four fields.
///
/// Any call that takes a maze may return one of the "maze errors": RATMAZE_BAD_SIZE, RATMAZE_BAD_LAYOUT,
/// RATMAZE_BAD_WALL_BITS, RATMAZE_BAD_MASKS, RATMAZE_START_OUTSIDE, RATMAZE_GOAL_OUTSIDE and
/// RATMAZE_BAD_OPTIONS.
#[repr(C)]
pub struct ratmaze_maze {
    /// A byte for each cell: 1 is open and 0 is a wall. If a `wall_` field or `blocked_bits` is set, a
    /// cell may have any value. With RATMAZE_COSTS_8 or RATMAZE_COSTS_16, a cell is its cost.
    pub cells: *const u8,
    /// The number of bytes at `cells`.
    pub size: usize,
    /// 1 to RATMAZE_MAX_SIDE.
    pub rows: usize,
    /// 1 to RATMAZE_MAX_SIDE.
    pub columns: usize,
    /// Leave these three fields 0 if the cells lie row by row. Otherwise a cell is `cells[offset + row *
    /// row_stride + column * column_stride]`. For `walls[x][y]`, counted from the bottom left, `offset`
    /// is rows - 1, `row_stride` is -1 and `column_stride` is rows.
    pub offset: usize,
    pub row_stride: isize,
    pub column_stride: isize,
    /// For a maze whose walls lie between cells: the bit of a cell that means a wall on each side. Many
    /// mice use 4, 8, 2 and 1. A wall in either of two cells blocks the move between them. Other bits are
    /// ignored.
    pub wall_down: u8,
    pub wall_left: u8,
    pub wall_right: u8,
    pub wall_up: u8,
    /// Any of RATMAZE_DOWN_RIGHT, RATMAZE_PACKED, RATMAZE_SEEN_ONLY, RATMAZE_IN_FLASH, and
    /// RATMAZE_COSTS_8 or RATMAZE_COSTS_16.
    pub flags: u32,
    /// Where paths begin. Zeroed, it is the top left.
    pub start: ratmaze_cell,
    /// Where paths may end. With no goals and no `goal_bits` they end at the bottom right.
    pub goals: *const ratmaze_cell,
    pub goal_count: usize,
    /// For an array that holds more than walls: a cell with any of these bits is a wall, and any other
    /// cell is open. You may use this with the `wall_` fields, but not with RATMAZE_PACKED or
    /// RATMAZE_SEEN_ONLY.
    pub blocked_bits: u8,
    /// If this is not 0, the goals are the cells with any of these bits, and `goal_count` must be 0. It
    /// needs `blocked_bits` or a `wall_` field. You may not use it with RATMAZE_PACKED or
    /// RATMAZE_SEEN_ONLY.
    pub goal_bits: u8,
    /// Must be zero.
    pub reserved: [usize; 3],
}

/// Refuses flags that are not `known`, and reserved words that are not zero.
#[inline(always)]
pub(super) fn check_growth<const WORDS: usize>(
    flags: u32,
    known: u32,
    reserved: &[usize; WORDS],
) -> Outcome<()> {
    const { assert!(WORDS <= 4) };
    let unknown =
        flags & !known != 0 || reserved[0] | reserved[1] | reserved[2] | reserved[WORDS - 1] != 0;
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
) -> Outcome<&'p Maze<'a>> {
    // SAFETY: this function requires `maze` to be null or valid.
    let c = unsafe { maze.as_ref() }.ok_or(RATMAZE_NULL_ARGUMENT)?;
    let (bytes, goals) = (array(c.cells, c.size)?, cell_array(c.goals, c.goal_count)?);
    // SAFETY: neither array is null or too long, and this function requires both to be valid.
    let (bytes, goals) = unsafe { (&*bytes, &*goals) };
    check_growth(c.flags, RATMAZE_DOWN_RIGHT | STORAGE_FLAGS, &c.reserved)?;
    let mut layout = Layout {
        offset: c.offset,
        ..Layout::by_rows(c.rows, c.columns)
    };
    if c.row_stride | c.column_stride != 0 {
        layout.row_stride = c.row_stride;
        layout.column_stride = c.column_stride;
    }
    let walls = WallBits {
        down: c.wall_down,
        left: c.wall_left,
        right: c.wall_right,
        up: c.wall_up,
    };
    let maze = place.write(Maze {
        bytes,
        goals,
        has_default_goal: true,
        goal_bits: c.goal_bits,
        layout,
        walls: walls.with_blocked(c.blocked_bits)?,
        start: Cell::new(c.start.row, c.start.column),
        down_right: c.flags & RATMAZE_DOWN_RIGHT != 0,
        storage: storage_of(c.flags),
    });
    maze.check()?;
    Ok(maze)
}

/// The state of a resumable call, and its maze. C may write to that maze's arrays between calls, so
/// its slices are borrowed afresh for each.
#[repr(C)]
pub(super) struct Loan<T> {
    pub(super) state: T,
    maze: MaybeUninit<Maze<'static>>,
    /// The caller's own pointers. Unlike references, and pointers made from those, they stay valid
    /// when C writes to the arrays.
    bytes: *const [u8],
    goals: *const [Cell],
}

impl<T> Loan<T> {
    /// Checks a maze, and keeps it in `storage` with the state that `begin` gives for it.
    ///
    /// # Safety
    /// `storage` is null or valid for writes, and `maze` is as `read_maze` needs it.
    #[inline(always)]
    pub(super) unsafe fn start<C>(
        storage: *mut C,
        kind: SlotKind,
        maze: *const ratmaze_maze,
        begin: impl FnOnce(&Maze<'_>) -> Outcome<T>,
    ) -> ratmaze_status {
        let start = |place: &mut MaybeUninit<Self>| {
            let place = place.as_mut_ptr();
            // SAFETY: this function requires `maze` to be null or valid, and `read_maze` refuses null. `place` is
            // in the caller's storage, and its `maze` field may be uninitialised.
            let (checked, c) = unsafe { (read_maze(maze, &mut (*place).maze)?, &*maze) };
            // No goals may be NULL, which a slice cannot be. A maze that passes has cells.
            let goals = match c.goal_count {
                0 => checked.goals,
                count => slice_from_raw_parts(c.goals.cast(), count),
            };
            // SAFETY: each write is to a field of `place`, and reads nothing.
            unsafe {
                (&raw mut (*place).bytes).write(slice_from_raw_parts(c.cells, c.size));
                (&raw mut (*place).goals).write(goals);
                (&raw mut (*place).state).write(begin(checked)?);
            }
            Ok(())
        };
        // SAFETY: this function requires `storage` to be null or valid for writes, and `start` sets every field if
        // it succeeds.
        unsafe { Slot::start(storage, kind, start) }
    }

    /// Replaces the maze's goals. An empty list leaves it with none.
    #[inline(always)]
    pub(super) fn set_goals(&mut self, goals: *const [Cell]) {
        self.goals = goals;
        let maze = self.maze.as_mut_ptr();
        // SAFETY: this writes two fields of `self.maze`, and reads none of its stale references.
        unsafe {
            (*maze).has_default_goal = false;
            (*maze).goal_bits = 0;
        }
    }

    /// # Safety
    /// `storage` is as `Slot::get` needs it, and the arrays that it began with are still in place.
    #[inline(always)]
    pub(super) unsafe fn resume<'a, C>(
        storage: *mut C,
        kind: SlotKind,
    ) -> Outcome<(&'a mut T, &'a Maze<'a>)>
    where
        T: 'a,
    {
        // SAFETY: this function requires `storage` to be null, zeroed or started, and the arrays to be in place.
        Ok(unsafe { Slot::<Self>::get(storage, kind)?.borrow() })
    }

    /// # Safety
    /// The arrays that the loan began with are still in place.
    #[inline(always)]
    pub(super) unsafe fn borrow(&mut self) -> (&mut T, &Maze<'_>) {
        let maze = self.maze.as_mut_ptr();
        // SAFETY: this function requires the arrays to be still in place. Only the stale references are written
        // over.
        unsafe {
            (*maze).bytes = &*self.bytes;
            (*maze).goals = &*self.goals;
        }
        // SAFETY: the maze is whole again.
        (&mut self.state, unsafe { &*maze })
    }
}
