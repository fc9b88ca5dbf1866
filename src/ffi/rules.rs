//! Rules as C describes them.

use super::maze::*;
use super::status::*;
use crate::Rules;
use crate::rules::MoveRange;

/// A flag of ratmaze_rules and of ratmaze_list_options: `max_moves` applies.
pub const RATMAZE_HAS_MAX_MOVES: u32 = 4u32;
/// A flag of ratmaze_rules: a path must visit every open cell. With wall bits, all cells are open.
pub const RATMAZE_EVERY_CELL: u32 = 8u32;

/// Conditions that a path must meet. A zeroed struct has none. They combine, and they mean the same for
/// listing and for counting. A call reads them once, when it begins. ratmaze_puzzle has more rules.
///
/// If a required cell is a wall, or no path can reach it, there are no paths. That is not an error.
///
/// Any call that takes rules may return one of the "rule errors": RATMAZE_VISIT_OUTSIDE,
/// RATMAZE_BAD_MOVE_RANGE and RATMAZE_BAD_OPTIONS.
#[repr(C)]
pub struct ratmaze_rules {
    /// RATMAZE_EVERY_CELL, RATMAZE_HAS_MAX_MOVES, both or 0.
    pub flags: u32,
    /// Leaves out shorter paths.
    pub min_moves: usize,
    /// With RATMAZE_HAS_MAX_MOVES, leaves out longer paths.
    pub max_moves: usize,
    /// The cells that a path must visit, in any order.
    pub visit: *const ratmaze_cell,
    pub visit_count: usize,
    /// Must be zero.
    pub reserved: [usize; 4],
}

/// Narrows the bounds of `rules` by those of a struct with these `flags`.
pub(super) fn read_moves(
    flags: u32,
    least: usize,
    mut most: usize,
    rules: &mut Rules<'_>,
) -> Outcome<()> {
    if flags & RATMAZE_HAS_MAX_MOVES == 0 {
        if most != 0 {
            return Err(RATMAZE_BAD_OPTIONS);
        }
        most = MoveRange::UNBOUNDED;
    }
    *rules = rules.with_moves(rules.moves.within(MoveRange { least, most }));
    Ok(())
}

/// Adds the caller's rules, if any, to `rules`.
///
/// # Safety
/// `from` is null or valid, and so is the array that it points to.
#[inline]
pub(super) unsafe fn read_rules(from: *const ratmaze_rules, rules: &mut Rules<'_>) -> Outcome<()> {
    // SAFETY: this function requires `from` to be null or valid.
    let Some(c) = (unsafe { from.as_ref() }) else {
        return Ok(());
    };
    check_growth(
        c.flags,
        RATMAZE_EVERY_CELL | RATMAZE_HAS_MAX_MOVES,
        &c.reserved,
    )?;
    let visit = cell_array(c.visit, c.visit_count)?;
    // SAFETY: the array is not null or too long, and this function requires it to be valid.
    let visit = unsafe { &*visit };
    *rules = rules
        .visit(visit)
        .every_cell(c.flags & RATMAZE_EVERY_CELL != 0);
    read_moves(c.flags, c.min_moves, c.max_moves, rules)
}
