//! The lengths that the cells ahead of a path leave to it.
//!
//! A path alternates between the two colours of a chessboard. So the cells of each colour that it
//! must visit, and those that it can, bound its length, and the colour of its goal fixes whether
//! that is odd or even.

/// Each array goes by colour: whether row plus column is odd.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Census {
    /// The cells that a path could pass through, and those of them that it must.
    pub(super) usable: [u32; 2],
    pub(super) required: [u32; 2],
    /// Whether it could end on a goal of this colour.
    pub(super) goals: [bool; 2],
}

impl Census {
    /// The fewest moves, of at least `least`, that a path could still make from a head of this
    /// colour.
    pub(super) fn fewest_moves(&self, head: usize, least: usize) -> Option<usize> {
        let (same, other) = (head % 2, (head + 1) % 2);
        // The cells between the head and the goal begin with the other colour.
        let for_required = (2 * self.required[other]).max(2 * self.required[same] + 1) as usize;
        let most = (2 * self.usable[other] + 1).min(2 * self.usable[same] + 2) as usize;
        let least = least.max(for_required);
        let moves = least + usize::from(!self.goals[(head + least) % 2]);
        (moves <= most && self.goals[(head + moves) % 2]).then_some(moves)
    }
}
