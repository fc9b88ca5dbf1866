//! The steps that one call may take.

#![forbid(unsafe_code)]

/// A step budget that never runs out.
pub const UNLIMITED: u32 = u32::MAX;

/// The steps left to this call. A step does a small fixed amount of work around one cell.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    left: u32,
    cost: u32,
}

impl Budget {
    pub(crate) fn new(steps: u32) -> Self {
        Self {
            left: steps,
            cost: u32::from(steps != UNLIMITED),
        }
    }

    /// Pays for one step, if it can.
    pub(crate) fn spend(&mut self) -> bool {
        self.left
            .checked_sub(self.cost)
            .map(|left| self.left = left)
            .is_some()
    }

    pub(crate) fn left(&self) -> usize {
        self.left as usize
    }

    /// Pays for as many of these `steps` as it can, and gives that number.
    pub(crate) fn grant(&mut self, steps: usize) -> usize {
        let steps = steps.min(self.left as usize);
        self.left -= self.cost * steps as u32;
        steps
    }

    /// Pays for all of these `steps`, or for none.
    pub(crate) fn spend_all(&mut self, steps: usize) -> bool {
        steps <= self.left as usize && self.grant(steps) == steps
    }
}
