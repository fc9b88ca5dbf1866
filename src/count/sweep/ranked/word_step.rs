//! What the spec of a path says that one cell does to a word of ends.

use crate::count::spec::path::{CellStep, Role, pass_on};
use crate::count::spec::rule::Demands;
use crate::count::stop::Stop;

pub(super) struct WordStep {
    stop: Stop,
    step: CellStep,
}

impl WordStep {
    /// A cell with this many passages `behind` and `ahead` from `place` on, all of which a path takes.
    pub(super) fn new(role: Role, place: usize, behind: u8, ahead: u8) -> Self {
        let mut stop = Stop::default();
        stop.place = place as u8;
        stop.behind = behind;
        stop.ahead = ahead;
        let demands = Demands {
            cell: true,
            passages: (1 << ahead) - 1,
        };
        let mut step = CellStep::new(role);
        step.list_choices(&stop, demands);
        Self { stop, step }
    }

    /// What becomes of a word, if the path can go on.
    #[inline(always)]
    pub(super) fn apply(&self, mut word: u64) -> Option<u64> {
        let (mut choices, end) = self.step.take_in(&self.stop, false, &mut word);
        pass_on(&self.stop, choices.next()?, end, &0, &mut word).then_some(word)
    }
}
