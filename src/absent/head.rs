//! No plan goes move by move.

use crate::Error;
use crate::count::sweep::table::Table;

pub(crate) fn sweep<'w, P, T, W>(_: P, _: T, _: W) -> Result<Table<'w>, Error> {
    unreachable!("no planner makes this order")
}
