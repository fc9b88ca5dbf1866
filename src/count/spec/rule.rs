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

    /// If it has words: updates them for a path that has taken some passages of a stop, and so has
    /// this frontier now. False drops the path. After the last stop, only those that keep the rule
    /// may be left, and their words should differ only if the question tells them apart.
    fn pass_on(&self, _: &mut [u32], _: (&Stop, Taken), _: &impl Frontier) -> bool {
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
    fn pass_on(&self, words: &mut [u32], taken: (&Stop, Taken), frontier: &impl Frontier) -> bool {
        let (first, second) = words.split_at_mut(self.0.words());
        self.0.pass_on(first, taken, frontier) && self.1.pass_on(second, taken, frontier)
    }
}
