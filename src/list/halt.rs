//! Why a call of a listing comes back.

use core::ops::ControlFlow;

use crate::Moves;
use crate::budget::Budget;

/// What [`Lister::poll`](super::Lister::poll) found.
///
/// ```
/// use ratmaze::list::{Lister, Options, Step};
///
/// let (maze, workspace) = (ratmaze::Maze::from_grid(&[[1, 0], [1, 1]])?, &mut [0; 8]);
/// let mut lister = Lister::new(&maze, Options::new(), workspace)?;
/// loop {
///     match lister.poll(5)? {
///         Step::Path(path) => assert_eq!(path, "DR"),
///         Step::Paused => {} // One tick of a control loop.
///         Step::Done => break,
///     }
/// }
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Step<'a> {
    /// The next path.
    Path(Moves<'a>),
    /// The budget is spent. Poll again to go on.
    Paused,
    /// No path is left.
    Done,
}

impl<'a> Step<'a> {
    pub(crate) fn of(found: Result<Moves<'a>, Halt>) -> Self {
        match found {
            Ok(path) => Self::Path(path),
            Err(Halt::Done) => Self::Done,
            Err(_) => Self::Paused,
        }
    }
}

/// Why [`Lister::for_each`](super::Lister::for_each) or [`Lister::fill`](super::Lister::fill) came back. Except after `Done`, any call goes on
/// from there and loses no path.
///
/// ```
/// use core::ops::ControlFlow::Break;
/// use ratmaze::list::{Halt, Lister, Options, UNLIMITED};
///
/// let (maze, workspace) = (ratmaze::Maze::from_grid(&[[1; 3]; 2])?, &mut [0; 12]);
/// let (mut lister, mut out) = (Lister::new(&maze, Options::new(), workspace)?, [0; 12]);
/// assert_eq!(lister.for_each(UNLIMITED, |_| Break(()))?, Halt::Stopped);
/// let (fill, halt) = lister.fill(UNLIMITED, &mut out)?;
/// assert_eq!((&out[..fill.bytes], halt), (&b"DRURD\0RDR\0"[..], Halt::Full));
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Halt {
    /// No path is left.
    Done,
    /// The budget is spent.
    Paused,
    /// The callback broke.
    Stopped,
    /// The next path does not fit the rest of the buffer.
    Full,
}

impl Budget {
    /// Pays for one step, or pauses the listing.
    #[inline(always)]
    pub(super) fn spend_or_pause(&mut self) -> ControlFlow<Halt> {
        if self.spend() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(Halt::Paused)
        }
    }
}
