//! The other classic method: a queue of partial paths, which finishes the shortest first.

use heapless::deque::DequeView;

use super::cells::CellSet;
use super::search::Position;
use super::{Maze, Path};
use crate::Error;
use crate::moves::LETTERS;

/// A partial path in the queue of [`Maze::breadth_first`]: six bytes.
///
/// It holds two bits a move under a leading 1. The used cells follow from the moves, and a path
/// of 24 moves is never partial.
#[derive(Clone, Copy, Debug)]
pub struct Partial([u8; 6]);

impl Partial {
    const EMPTY: Self = Self([1, 0, 0, 0, 0, 0]);

    fn bits(self) -> u64 {
        self.0
            .iter()
            .rev()
            .fold(0, |bits, &byte| bits << 8 | u64::from(byte))
    }

    fn then(self, direction: usize) -> Self {
        let [bytes @ .., _, _] = (self.bits() << 2 | direction as u64).to_le_bytes();
        Self(bytes)
    }

    fn directions(self) -> impl Iterator<Item = usize> {
        let bits = self.bits();
        (0..bits.ilog2() / 2)
            .rev()
            .map(move |i| (bits >> (2 * i)) as usize & 3)
    }
}

/// The iterator of [`Maze::breadth_first`]. It ends after an error.
#[derive(Debug)]
pub struct BreadthFirst<'q> {
    maze: Maze,
    queue: &'q mut DequeView<Partial>,
    started: bool,
}

impl Maze {
    /// The paths, shortest first and ties alphabetical, by breadth-first search in the caller's
    /// queue. A queue of [`MAX_QUEUE`](super::MAX_QUEUE) entries is enough for every maze; one that
    /// overflows ends the paths with [`Error::WorkspaceTooSmall`].
    ///
    /// Sorting gives the alphabetical list:
    ///
    /// ```
    /// use ratmaze::small::{Deque, Maze, Partial};
    ///
    /// let maze = Maze::new(&[[1; 3]; 3])?;
    /// let mut queue = Deque::<Partial, 16>::new();
    /// let mut paths = maze.breadth_first(&mut queue).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(paths[1], "DRDR");
    ///
    /// paths.sort_unstable();
    /// assert_eq!(paths[1], "DDRURD");
    /// assert!(paths.into_iter().eq(maze.paths()));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    pub fn breadth_first(self, queue: &mut DequeView<Partial>) -> BreadthFirst<'_> {
        queue.clear();
        BreadthFirst {
            maze: self,
            queue,
            started: false,
        }
    }
}

impl BreadthFirst<'_> {
    /// Queues every extension of `partial` that can reach the exit, and returns the one that does.
    fn extend(&mut self, partial: Partial) -> Result<Option<Path>, Error> {
        let Maze {
            start: mut head,
            mut open,
        } = self.maze;
        for direction in partial.directions() {
            open = open - head;
            head = head.after(direction);
        }
        let ways = Position::first(head, open).map_or(CellSet::EMPTY, |(_, ways)| ways);
        let mut finished = None;
        for direction in 0..LETTERS.len() {
            let next = head.after(direction) & ways;
            if next == CellSet::EXIT {
                let directions = partial.directions().chain([direction]);
                finished = Some(Path::from_letters(directions.map(|d| LETTERS[d])));
            } else if !next.is_empty() && self.queue.push_back(partial.then(direction)).is_err() {
                self.queue.clear();
                return Err(Error::WorkspaceTooSmall);
            }
        }
        Ok(finished)
    }
}

impl Iterator for BreadthFirst<'_> {
    type Item = Result<Path, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let partial = if self.started {
                self.queue.pop_front()?
            } else {
                Partial::EMPTY
            };
            self.started = true;
            if let Some(result) = self.extend(partial).transpose() {
                return Some(result);
            }
        }
    }
}

impl core::iter::FusedIterator for BreadthFirst<'_> {}
