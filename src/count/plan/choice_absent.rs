//! Stands in for `choice` in a build without the extra methods. The one plan is the hashed sweep in lines.

pub(crate) mod planner {
    use crate::Error;
    use crate::count::measure::Measure;
    use crate::count::plan::lines::Lines;
    use crate::count::plan::order::{Demand, Order, Plan};
    use crate::count::workspace::Workspace;
    use crate::method::Explanation;

    pub(crate) struct Planner;

    impl Planner {
        pub(crate) const fn new(_: &Measure, _: Demand, _: &mut Explanation) -> Self {
            Self
        }

        pub(crate) fn rule_out(&mut self, _: &Plan<'_>, _: &mut Explanation) -> bool {
            false
        }

        pub(crate) fn record_answer(&self, _: &Plan<'_>, _: &mut Explanation) {}

        #[inline(never)]
        pub(crate) fn make(
            &mut self,
            plan: &mut Plan<'_>,
            _: &mut Workspace<'_, '_>,
        ) -> Result<(), Error> {
            let (lines, estimate) = Lines::cheapest(&plan.region);
            plan.order = Order::Lines(lines);
            plan.estimate = estimate;
            if estimate.is_too_wide() {
                Err(Error::FrontierTooWide)
            } else {
                Ok(())
            }
        }
    }
}
