//! A heat map that owns its numbers.

use alloc::vec::Vec;

use super::Count;
use crate::{Cell, count};

/// The result of [`Counter::heat`](super::Counter::heat): how many paths go through each cell.
///
/// ```
/// let heat = ratmaze::owned::Maze::new([[1; 3]; 3])?.counter().heat()?;
/// assert_eq!(heat.get((1, 1)), 10);
/// assert_eq!(heat.borrowed().rows().len(), 3);
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heat {
    numbers: Vec<u32>,
    limbs: usize,
    columns: usize,
    total: Count,
}

impl Heat {
    /// The number of all paths.
    pub const fn total(&self) -> &Count {
        &self.total
    }

    /// As [`count::Heat::get`].
    pub fn get(&self, cell: impl Into<Cell>) -> Count {
        self.borrowed().get(cell.into()).into()
    }

    /// For its rows, and for a [picture](crate::picture::Picture::heat_svg).
    pub fn borrowed(&self) -> count::Heat<'_> {
        count::Heat {
            numbers: &self.numbers,
            limbs: self.limbs,
            columns: self.columns,
            total: self.total.borrowed(),
        }
    }
}

impl From<count::Heat<'_>> for Heat {
    fn from(heat: count::Heat<'_>) -> Self {
        Self {
            numbers: heat.numbers.into(),
            limbs: heat.limbs,
            columns: heat.columns,
            total: heat.total.into(),
        }
    }
}
