//! Puzzles as C describes them.

use core::ffi::c_char;
use core::ptr;

use super::maze::*;
use super::pointers::*;
use super::status::*;
use crate::moves::split_start;
use crate::{Move, Passage, Rules, Via};

/// A flag of ratmaze_puzzle: a path may go on past a goal. It still ends on one, and comes before the
/// paths that continue it.
pub const RATMAZE_PASS_GOALS: u32 = 16u32;
/// A flag of ratmaze_puzzle: every open cell is a goal that may be passed, so the empty path counts.
pub const RATMAZE_END_ANYWHERE: u32 = 32u32;
/// A flag of ratmaze_puzzle: any open cell may be the start. The text of a path then begins with that, as
/// in "2,0 RRU", and a `length` is that of the whole text. Paths come in the order of their starts.
pub const RATMAZE_START_ANYWHERE: u32 = 64u32;
/// A flag of ratmaze_puzzle: the last of at least four moves returns to the start, and goals are plain
/// cells. A loop comes once, in its alphabetically first direction; with any `via` or `one_way`, each
/// direction is a path of its own. With RATMAZE_START_ANYWHERE it starts on its first cell, row by row.
pub const RATMAZE_LOOP: u32 = 128u32;
/// A flag of ratmaze_via: `moves` applies.
pub const RATMAZE_HAS_MOVES: u32 = 256u32;
const _: () = assert!(RATMAZE_HAS_MOVES == Via::HAS_MOVES);
/// A flag of ratmaze_count_options that only ratmaze_count_use_puzzle and ratmaze_count_use_shortest may set.
pub const RATMAZE_HAS_PUZZLE: u32 = 512u32;

/// A cell that a path must visit in its turn.
#[repr(C)]
pub struct ratmaze_via {
    pub cell: ratmaze_cell,
    /// With RATMAZE_HAS_MOVES, the path is there after exactly this many. The start is at 0.
    pub moves: usize,
    /// RATMAZE_HAS_MOVES or 0.
    pub flags: u32,
}

/// The passage that a move takes from a cell.
#[repr(C)]
pub struct ratmaze_passage {
    pub cell: ratmaze_cell,
    /// 'D', 'L', 'R' or 'U'.
    pub letter: c_char,
}

/// Rules of ends, order and passages. They combine with each other and with ratmaze_rules, and mean the
/// same for every call. Zero it, fill it in, and give it to ratmaze_list_start_puzzle or
/// ratmaze_count_use_puzzle. It is read once, when a call begins.
///
/// It adds these to the rule errors: RATMAZE_LOOP_WITH_GOALS, RATMAZE_ORDER_WITHOUT_START,
/// RATMAZE_VIA_OUTSIDE, RATMAZE_CROSS_OUTSIDE, RATMAZE_ONE_WAY_OUTSIDE and RATMAZE_BAD_MOVE.
#[repr(C)]
pub struct ratmaze_puzzle {
    /// Any of RATMAZE_PASS_GOALS, RATMAZE_END_ANYWHERE, RATMAZE_START_ANYWHERE and RATMAZE_LOOP.
    pub flags: u32,
    /// The cells that a path must visit in this order.
    pub via: *const ratmaze_via,
    pub via_count: usize,
    /// The passages that it must use, in either direction.
    pub cross: *const ratmaze_passage,
    pub cross_count: usize,
    /// The passages that it may use only in the direction given. Both directions make a wall.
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
/// Points `*moves` at the moves of the NUL-terminated `path`. If its text begins with its start, that goes
/// to `*start`, which is otherwise left as it is.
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
