//! Any one of the tallies, so that the sweep for puzzles is compiled once and can sit behind a function pointer.

use super::diagram::Arcs;
use super::longest::Longest;
use super::sums::{Exact, Residue};
use super::{Link, Spread, Tally};
use crate::Error;
use crate::count::stop::Stop;

#[repr(u8)] // With a tag of its own, the compiler knows which variant a question makes, and drops the sweeps for the others.
pub(crate) enum AnyTally<'t, 'w> {
    Exact(Exact),
    Residue(Residue),
    Longest(Longest),
    Arcs(&'t mut Arcs<'w>),
}

/// Evaluates an expression for whichever tally this is.
macro_rules! each {
    ($any:expr, $tally:ident => $expression:expr) => {
        match $any {
            AnyTally::Exact($tally) => $expression,
            AnyTally::Residue($tally) => $expression,
            AnyTally::Longest($tally) => $expression,
            AnyTally::Arcs($tally) => $expression,
        }
    };
}

impl<'w> Tally<'w> for AnyTally<'_, 'w> {
    fn needs_every_stop(&self) -> bool {
        each!(self, tally => tally.needs_every_stop())
    }

    fn move_to(
        &mut self,
        stop: &Stop,
        spread: Spread,
        words: &mut &'w mut [u32],
    ) -> Result<(), Error> {
        each!(self, tally => tally.move_to(stop, spread, words))
    }

    fn words(&self) -> usize {
        each!(self, tally => tally.words())
    }

    fn pass_on(&mut self, from: &[u32], into: &mut [u32], stop: &Stop, link: Link) {
        each!(self, tally => tally.pass_on(from, into, stop, link));
    }

    fn has_grown(&mut self) -> bool {
        each!(self, tally => tally.has_grown())
    }

    fn copy(&self) -> Option<Self> {
        match self {
            Self::Exact(tally) => tally.copy().map(Self::Exact),
            Self::Residue(tally) => tally.copy().map(Self::Residue),
            Self::Longest(tally) => tally.copy().map(Self::Longest),
            Self::Arcs(_) => None,
        }
    }

    fn grow(&mut self) {
        each!(self, tally => tally.grow());
    }
}
