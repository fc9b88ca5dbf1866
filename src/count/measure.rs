//! What a sweep must keep for each frontier, whichever its method.

use super::modulus::Modulus;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Measure {
    /// If lengths matter, the most moves that do. It is below the cells of the region.
    pub(super) most_moves: Option<usize>,
    /// If a residue is enough.
    pub(super) modulus: Option<Modulus>,
}
