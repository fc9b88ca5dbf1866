//! Puzzles as C describes them.

use core::ffi::c_char;
use core::ptr;

use super::maze::*;
use super::pointers::*;
use super::status::*;
use crate::moves::split_start;
use crate::{Move, Passage, Rules, Via};

/// A flag of ratmaze_puzzle: a path may go on past a goal, but must still end on a goal. A path is listed
/// before the paths that continue it.
pub const RATMAZE_PASS_GOALS: u32 = 16u32;
/// A flag of ratmaze_puzzle: a path may end on any open cell. The path with no moves counts too.
pub const RATMAZE_END_ANYWHERE: u32 = 32u32;
/// A flag of ratmaze_puzzle: a path may start on any open cell. Its text then begins with that cell, as
/// in "2,0 RRU", and a `length` covers the whole text. Paths are listed in the order of their starts.
pub const RATMAZE_START_ANYWHERE: u32 = 64u32;
/// A flag of ratmaze_puzzle: a path returns to its start, after at least four moves, and goals are
/// ignored. Each loop counts once, in the direction that comes first alphabetically. With any `via` or
/// `one_way`, the two directions count separately. With RATMAZE_START_ANYWHERE, a loop starts on its
/// first cell in row order.
pub const RATMAZE_LOOP: u32 = 128u32;
/// A flag of ratmaze_via: `moves` applies.
pub const RATMAZE_HAS_MOVES: u32 = 256u32;
const _: () = assert!(RATMAZE_HAS_MOVES == Via::HAS_MOVES);
/// A flag of ratmaze_count_options that only ratmaze_count_use_puzzle and ratmaze_count_use_shortest may set.
pub const RATMAZE_HAS_PUZZLE: u32 = 512u32;

/// One of the cells that a path must visit in order.
#[repr(C)]
pub struct ratmaze_via {
    pub cell: ratmaze_cell,
    /// With RATMAZE_HAS_MOVES, the path must be on the cell after exactly this many moves.
    pub moves: usize,
    /// RATMAZE_HAS_MOVES or 0.
    pub flags: u32,
}

/// The passage between two cells, named by one cell and the move that leads to the other.
#[repr(C)]
pub struct ratmaze_passage {
    pub cell: ratmaze_cell,
    /// 'D', 'L', 'R' or 'U'.
    pub letter: c_char,
}

/// More rules: other ends, cells in order, and passages. They combine with each other and with
/// ratmaze_rules. Zero the struct, fill it in, and pass it to ratmaze_list_start_puzzle or
/// ratmaze_count_use_puzzle. A call reads it once, when it begins.
///
/// With a puzzle, these are rule errors too: RATMAZE_LOOP_WITH_GOALS, RATMAZE_ORDER_WITHOUT_START,
/// RATMAZE_VIA_OUTSIDE, RATMAZE_CROSS_OUTSIDE, RATMAZE_ONE_WAY_OUTSIDE and RATMAZE_BAD_MOVE.
#[repr(C)]
pub struct ratmaze_puzzle {
    /// Any of RATMAZE_PASS_GOALS, RATMAZE_END_ANYWHERE, RATMAZE_START_ANYWHERE and RATMAZE_LOOP.
    pub flags: u32,
    /// The cells that a path must visit in this order.
    pub via: *const ratmaze_via,
    pub via_count: usize,
    /// The passages that a path must use, in either direction.
    pub cross: *const ratmaze_passage,
    pub cross_count: usize,
    /// The passages that a path may use only in the given direction. Giving both directions makes a wall.
    pub one_way: *const ratmaze_passage,
    pub one_way_count: usize,
    /// Must be zero.
    pub reserved: [usize; 4],
}

/// The caller's passages, as the core's type.
///
/// # Safety
/// `passages` is null, or valid for `count` reads.
#[inline(always)]
pub(super) unsafe fn read_passages<'a>(
    passages: *const ratmaze_passage,
    count: usize,
) -> Outcome<&'a [Passage]> {
    assert_same_layout!(ratmaze_passage, Passage, cell, letter);
    // SAFETY: this function requires the array to be null or valid, and the two types have the same fields.
    let passages: &[Passage] = unsafe { input(passages.cast(), count) }?;
    match passages
        .iter()
        .all(|passage| Move::from_letter(passage.letter).is_some())
    {
        true => Ok(passages),
        false => Err(RATMAZE_BAD_MOVE),
    }
}

/// Adds the caller's puzzle to `rules`.
///
/// # Safety
/// The arrays that `c` points to are valid, and outlive the rules.
#[inline(never)] // Keeps its frame off the stack while the puzzle is loaded.
pub(super) unsafe fn read_puzzle(c: &ratmaze_puzzle, rules: &mut Rules<'_>) -> Outcome<()> {
    assert_same_layout!(ratmaze_via, Via, cell, moves, flags);
    let known = RATMAZE_PASS_GOALS | RATMAZE_END_ANYWHERE | RATMAZE_START_ANYWHERE | RATMAZE_LOOP;
    check_growth(c.flags, known, &c.reserved)?;
    // SAFETY: this function requires the arrays to be valid and to outlive the rules. Each C type has the same
    // fields, in the same order, as its Rust type.
    let (via, cross, one_way): (&[Via], _, _) = unsafe {
        (
            input(c.via.cast(), c.via_count)?,
            read_passages(c.cross, c.cross_count)?,
            read_passages(c.one_way, c.one_way_count)?,
        )
    };
    if via
        .iter()
        .any(|via| via.flags != RATMAZE_HAS_MOVES && (via.flags, via.moves) != (0, 0))
    {
        return Err(RATMAZE_BAD_OPTIONS);
    }
    *rules = rules
        .pass_goals(c.flags & RATMAZE_PASS_GOALS != 0)
        .end_anywhere(c.flags & RATMAZE_END_ANYWHERE != 0)
        .start_anywhere(c.flags & RATMAZE_START_ANYWHERE != 0)
        .loops(c.flags & RATMAZE_LOOP != 0)
        .via(via)
        .cross(cross)
        .one_way(one_way);
    Ok(())
}

/// ==== Paths that start anywhere ====
///
/// Splits the NUL-terminated text of a path, such as "2,0 RRU". It points `*moves` at the moves. If the
/// text begins with a start cell, it sets `*start` to that cell. Otherwise it leaves `*start` unchanged.
///
/// Returns RATMAZE_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_path_start(
    path: *const c_char,
    start: *mut ratmaze_cell,
    moves: *mut *const c_char,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires `moves` to be NULL or valid for writes, and `path` to be NULL or
        // NUL-terminated.
        let (moves, text) = unsafe { (output(moves, ptr::null())?, optional_text(path)) };
        let (cell, letters) = split_start(
            text.filter(|_| !start.is_null())
                .ok_or(RATMAZE_NULL_ARGUMENT)?,
        );
        if let Some(crate::Cell { row, column }) = cell {
            // SAFETY: the header requires `start` to be valid for writes, and it is not NULL.
            unsafe { output(start, ratmaze_cell { row, column }) }?;
        }
        *moves = letters.as_ptr().cast();
        Ok(RATMAZE_OK)
    })
}
