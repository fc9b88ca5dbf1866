//! A path as a robot drives it.

use core::iter::FusedIterator;

use crate::{Move, Moves};

/// A turn on the spot, and then as many moves in one direction as the path makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Straight {
    /// Quarter turns clockwise, with `Up` as north: -1 is left, 1 right and 2 back. Only a path's
    /// first straight can have 0 or 2.
    pub turn: i8,
    /// Which way it goes.
    pub direction: Move,
    /// At least 1.
    pub moves: usize,
}

impl Straight {
    pub(crate) fn new(heading: Option<Move>, direction: Move, moves: usize) -> Self {
        Self {
            turn: quarter_turns(heading, direction),
            direction,
            moves,
        }
    }
}

/// As [`Straight::turn`].
pub(super) fn quarter_turns(heading: Option<Move>, direction: Move) -> i8 {
    match heading {
        Some(heading) if heading.anticlockwise() == direction => -1,
        _ => direction.quarter_turns_from(heading) as i8,
    }
}

/// The straights of a path.
///
/// ```
/// use ratmaze::Move;
/// use ratmaze::route::Straights;
///
/// let maze = ratmaze::Maze::from_grid(&[[1, 1, 1], [0, 0, 1]])?;
/// let mut workspace = [0; 200];
/// let path = ratmaze::count::Counter::new(&maze, &mut workspace).nth(0)?;
/// let straights = Straights::new(path, Some(Move::Down));
/// assert!(straights.map(|straight| (straight.turn, straight.moves)).eq([(-1, 2), (1, 1)]));
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Straights<'a> {
    letters: &'a [u8],
    heading: Option<Move>,
}

impl<'a> Straights<'a> {
    /// With no `heading`, the first straight has no turn.
    pub fn new(path: Moves<'a>, heading: Option<Move>) -> Self {
        Self::of_letters(path.letters(), heading)
    }

    pub(crate) const fn of_letters(letters: &'a [u8], heading: Option<Move>) -> Self {
        Self { letters, heading }
    }
}

impl Iterator for Straights<'_> {
    type Item = Straight;

    fn next(&mut self) -> Option<Straight> {
        let run = self.letters.chunk_by(u8::eq).next()?;
        let straight = Straight::new(self.heading, Move::from_own_letter(run[0]), run.len());
        self.letters = &self.letters[run.len()..];
        self.heading = Some(straight.direction);
        Some(straight)
    }
}

impl FusedIterator for Straights<'_> {}
