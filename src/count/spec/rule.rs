//! The spec of a rule: what it allows at each stop, and what it must remember of a path so far.

use super::frontier::Frontier;
use crate::count::stop::{Stop, Taken};
use crate::problem::Region;

/// What any path may do at a stop, whatever its frontier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Demands {
    /// Whether it must use the cell.
    pub(crate) cell: bool,
    /// The passages ahead that it must take.
    pub(crate) passages: Taken,
}

pub(crate) trait Spec: Sync {
    /// The words that it adds to each key. They begin as zeros.
    fn words(&self) -> usize {
        0
    }

    /// Moves on to the next stop, and adds to the `demands` there.
    fn move_to(&mut self, stop: &Stop, region: &Region<'_>, demands: &mut Demands);

    /// Updates the rule's words for a path that has taken some passages of a stop, and now has this frontier.
    /// Returns false to drop the path. After the last stop only paths that keep the rule may be left, and their
    /// words should differ only if the question must tell them apart. It is not called for a rule with no words.
    fn pass_on(&self, _: &mut [u32], _: &Stop, _: Taken, _: &impl Frontier) -> bool {
        true
    }
}

/// Both rules hold. The words of the first come first.
impl<First: Spec, Second: Spec> Spec for (First, Second) {
    #[inline(always)]
    fn words(&self) -> usize {
        self.0.words() + self.1.words()
    }

    fn move_to(&mut self, stop: &Stop, region: &Region<'_>, demands: &mut Demands) {
        self.0.move_to(stop, region, demands);
        self.1.move_to(stop, region, demands);
    }

    #[inline(always)]
    fn pass_on(
        &self,
        words: &mut [u32],
        stop: &Stop,
        taken: Taken,
        frontier: &impl Frontier,
    ) -> bool {
        let (first, second) = words.split_at_mut(self.0.words());
        self.0.pass_on(first, stop, taken, frontier)
            && self.1.pass_on(second, stop, taken, frontier)
    }
}
