//! The one plan is the hashed sweep in lines.

pub(crate) mod planner {
    use crate::Error;
    use crate::count::plan::lines::Lines;
    use crate::count::plan::order::{Limits, Order, Plan};
    use crate::count::workspace::Workspace;

    #[derive(Clone, Copy)]
    pub(crate) struct Planner;

    impl Planner {
        pub(crate) const fn new(_: Limits) -> Self {
            Self
        }

        pub(crate) fn rule_out(&mut self, _: &Plan<'_>) -> bool {
            false
        }

        #[inline(never)]
        pub(crate) fn make(
            &mut self,
            plan: &mut Plan<'_>,
            _: &mut Workspace<'_, '_>,
        ) -> Result<(), Error> {
            let (lines, estimate) = Lines::cheapest(&plan.region);
            (plan.order, plan.estimate) = (Order::Lines(lines), estimate);
            if estimate.is_too_wide() {
                Err(Error::FrontierTooWide)
            } else {
                Ok(())
            }
        }
    }
}
