//! The steps that one call may take.

#![forbid(unsafe_code)]

/// A step budget that never runs out.
pub const UNLIMITED: u32 = u32::MAX;

/// The steps left to this call. A step does a small fixed amount of work around one cell.
///
/// It counts down from [`UNLIMITED`] too, which spares every step a test. The call then renews it.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    left: u32,
}

impl Budget {
    #[inline(always)]
    pub(crate) fn new(steps: u32) -> Self {
        Self { left: steps }
    }

    /// Calls `work` with one full budget after another, until it returns a result.
    #[inline(always)]
    pub(crate) fn until_done<T>(mut work: impl FnMut(&mut Self) -> Option<T>) -> T {
        loop {
            if let Some(result) = work(&mut Self::new(UNLIMITED)) {
                return result;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn renew(&mut self) {
        self.left = UNLIMITED;
    }

    #[inline(always)]
    pub(crate) fn is_unlimited(&self) -> bool {
        self.left == UNLIMITED
    }

    /// Pays for one step, if it can.
    #[inline(always)]
    pub(crate) fn spend(&mut self) -> bool {
        let has_one = self.left > 0;
        if has_one {
            self.left -= 1;
        }
        has_one
    }

    pub(crate) fn left(&self) -> usize {
        self.left as usize
    }

    /// How many of these `steps` are left.
    #[inline(always)]
    pub(crate) fn at_most(&self, steps: usize) -> usize {
        self.left.min(steps as u32) as usize
    }

    /// Pays for `steps` that [`Self::at_most`] has allowed.
    #[inline(always)]
    pub(crate) fn deduct(&mut self, steps: usize) {
        self.left -= steps as u32;
    }

    /// Spends as many of these `steps` as are left, and returns that number.
    #[inline(always)]
    pub(crate) fn grant(&mut self, steps: usize) -> usize {
        let granted = self.left.min(steps as u32);
        self.left -= granted;
        granted as usize
    }

    /// Pays for all of these `steps`, or for none.
    pub(crate) fn spend_all(&mut self, steps: usize) -> bool {
        steps <= self.left() && self.grant(steps) == steps
    }
}
