//! The lengths that the cells ahead of a path leave to it.
//!
//! A path alternates between the two colours of a chessboard. So the cells of each colour that it
//! must visit, and those that it can, bound its length, and the colour of its goal fixes whether
//! that is odd or even.

use crate::Cell;

/// 0 or 1, as row plus column is even or odd.
#[inline(always)]
pub(crate) const fn colour_of(cell: Cell) -> usize {
    (cell.row + cell.column) % 2
}

/// Each array goes by colour.
#[derive(Clone, Copy, Debug)]
#[repr(C)] // With all its zeros in a row, it would bring `memset` into firmware.
pub(crate) struct Census {
    /// The cells that a path could pass through.
    pub(crate) usable: [u32; 2],
    /// Whether it could end on a goal of this colour.
    pub(crate) goals: [bool; 2],
    /// Whether no goal is required.
    may_choose_goal: bool,
    /// The usable cells that it must pass through.
    pub(crate) required: [u32; 2],
}

impl Default for Census {
    #[inline(always)]
    fn default() -> Self {
        Self {
            usable: [0; 2],
            goals: [false; 2],
            may_choose_goal: true,
            required: [0; 2],
        }
    }
}

impl Census {
    /// Adds a cell, other than the head, that the path could visit.
    pub(crate) fn add(&mut self, colour: usize, is_goal: bool, is_required: bool) {
        let colour = colour % 2;
        if !is_goal {
            self.usable[colour] += 1;
            self.required[colour] += u32::from(is_required);
        } else if is_required {
            // A path ends on one goal only, so a required one rules out the others.
            self.goals = [false; 2];
            self.goals[colour] = self.may_choose_goal;
            self.may_choose_goal = false;
        } else if self.may_choose_goal {
            self.goals[colour] = true;
        }
    }

    /// The fewest moves, of at least `least`, that a path could still make from a head of this
    /// colour.
    pub(crate) fn fewest_moves(&self, head: usize, least: usize) -> Option<usize> {
        let (same, other) = (head % 2, (head + 1) % 2);
        // The cells between the head and the goal begin with the other colour.
        let for_required = (2 * self.required[other]).max(2 * self.required[same] + 1) as usize;
        let most = (2 * self.usable[other] + 1).min(2 * self.usable[same] + 2) as usize;
        let least = least.max(for_required);
        if least > most {
            return None;
        }
        let moves = least + usize::from(!self.goals[(head + least) % 2]);
        (moves <= most && self.goals[(head + moves) % 2]).then_some(moves)
    }
}
