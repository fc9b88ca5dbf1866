//! The least cost from each cell to a goal, by Dijkstra's algorithm. Routes, maps, listings and counts with costs all
//! stand on this.
//!
//! The search works back from the goals. It reads the caller's maze in place, and touches a cell and its node only when
//! it gets there. A cell's *key* is the cost of the best way from there that is known so far. It is final once it
//! is no higher than the queue's floor.

mod queue;

use super::ways::Ways;
use crate::workspace::take;
use crate::{Cell, Error, Maze, Move, Passage};
use queue::Queue;
pub(crate) use queue::{FAR, List};

// The low bits of a cell's marks are the sides from which no path may enter it, whatever the walls are.
/// The cell has a node in the queue.
const HAS_NODE: u8 = 1 << 4;
const IS_GOAL: u8 = 1 << 5;

/// A cell, with its number and its offset in the maze's bytes.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) cell: Cell,
    pub(crate) at: usize,
    offset: usize,
}

impl Place {
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn of(maze: &Maze<'_>, cell: Cell) -> Self {
        Self {
            cell,
            at: cell.row * maze.columns() + cell.column,
            offset: maze.offset_of(cell),
        }
    }

    #[inline(always)]
    pub(crate) fn numbered(maze: &Maze<'_>, at: usize) -> Self {
        // A division of 32 bits is quicker on a host.
        let row = (at as u32 / maze.columns() as u32) as usize;
        Self::of(maze, Cell::new(row, at - row * maze.columns()))
    }

    /// The next place on one side, which may lie outside the maze.
    #[inline(always)]
    fn after(self, maze: &Maze<'_>, way: Move) -> Self {
        let Cell { row, column } = self.cell;
        let (rows, columns) = [(1, 0), (0, -1), (0, 1), (-1, 0)][way as usize];
        let bytes = rows * maze.layout.row_stride + columns * maze.layout.column_stride;
        Self {
            cell: Cell::new(
                row.wrapping_add_signed(rows),
                column.wrapping_add_signed(columns),
            ),
            at: self
                .at
                .wrapping_add_signed(rows * maze.columns() as isize + columns),
            offset: self.offset.wrapping_add_signed(bytes),
        }
    }

    /// The same, if it lies inside.
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn beside(self, maze: &Maze<'_>, way: Move) -> Option<Self> {
        Some(self.after(maze, way)).filter(|next| maze.contains(next.cell))
    }

    /// What it costs to enter.
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn cost(self, maze: &Maze<'_>) -> u32 {
        maze.cost_at(self.offset).into()
    }
}

pub(crate) struct Field<'w> {
    pub(crate) queue: Queue<'w>,
    marks: &'w mut [u8],
    /// Whether a way has been left out because it costs too much for a key.
    pub(crate) has_overflowed: bool,
}

impl<'w> Field<'w> {
    /// The bytes that it takes, at any alignment.
    pub(crate) const fn size(cells: usize) -> usize {
        Queue::size(cells) + cells
    }

    /// Takes its memory as it is.
    #[inline(always)]
    pub(crate) fn take(rest: &mut &'w mut [u8], cells: usize) -> Result<Self, Error> {
        Ok(Self {
            queue: Queue::take(rest, cells)?,
            marks: take(rest, cells)?,
            has_overflowed: false,
        })
    }

    /// A field with no goal yet, which keeps to these `one_way` passages.
    #[inline(always)]
    pub(crate) fn new(
        maze: &Maze<'_>,
        one_way: &[Passage],
        rest: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let columns = maze.columns();
        let mut this = Self::take(rest, maze.rows() * columns)?;
        this.queue.clear();
        let marks = &mut *this.marks;
        marks.fill(if maze.down_right {
            Ways::DOWN_RIGHT.bits()
        } else {
            0
        });
        let last = marks.len() - 1;
        let mut shut = |at: usize, side| marks[at] |= Ways::only(side).bits();
        for column in 0..columns {
            shut(column, Move::Up);
            shut(last - column, Move::Down);
        }
        for row in 0..maze.rows() {
            shut(row * columns, Move::Left);
            shut(last - row * columns, Move::Right);
        }
        for passage in one_way {
            if !passage.is_inside(maze) {
                return Err(Error::OneWayOutside);
            }
            shut(Place::of(maze, passage.cell).at, passage.direction());
        }
        Ok(this)
    }

    /// A field in which the cell `until` has its final key, or with `None` every cell.
    pub(crate) fn filled(
        maze: &Maze<'_>,
        one_way: &[Passage],
        until: Option<usize>,
        rest: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let mut this = Self::new(maze, one_way, rest)?;
        this.add_goals(maze, |_| 0)?;
        while this.queue.floor() < until.map_or(FAR, |at| this.key(at)) {
            this.step(maze)?;
        }
        Ok(this)
    }

    /// Calls `work` with a copy of this handle, which a host can keep in registers during a hot loop.
    #[inline(always)]
    pub(crate) fn locally<T>(&mut self, work: impl FnOnce(&mut Field<'_>) -> T) -> T {
        let local = &mut Field {
            queue: self.queue.reborrow(),
            marks: self.marks,
            has_overflowed: self.has_overflowed,
        };
        let result = work(local);
        self.has_overflowed = local.has_overflowed;
        result
    }

    /// Forgets the goals and all keys.
    pub(crate) fn clear(&mut self) {
        self.marks
            .iter_mut()
            .for_each(|marks| *marks &= Ways::ALL.bits());
        self.queue.clear();
        self.has_overflowed = false;
    }

    /// Queues the goals of the `maze`, each with its `first_key`.
    #[inline(always)]
    pub(crate) fn add_goals(
        &mut self,
        maze: &Maze<'_>,
        first_key: impl Fn(Cell) -> u32,
    ) -> Result<(), Error> {
        let mut cursor = 0;
        while let Some(goal) = maze.next_checked_goal(&mut cursor)? {
            let at = Place::of(maze, goal).at;
            self.set_goal(at, true);
            self.offer(at, first_key(goal));
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn is_goal(&self, at: usize) -> bool {
        self.marks[at] & IS_GOAL != 0
    }

    #[inline(always)]
    pub(crate) fn set_goal(&mut self, at: usize, is_goal: bool) {
        self.marks[at] = self.marks[at] & !IS_GOAL | if is_goal { IS_GOAL } else { 0 };
    }

    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn key(&self, at: usize) -> u32 {
        match self.marks[at] & HAS_NODE {
            0 => FAR,
            _ => self.queue.key(at),
        }
    }

    /// The final key of a cell, or `None` if it has no way to a goal.
    pub(crate) fn distance(&self, at: usize) -> Result<Option<u32>, Error> {
        match self.key(at) {
            FAR if self.has_overflowed => Err(Error::CostsTooLarge),
            FAR => Ok(None),
            key => Ok(Some(key)),
        }
    }

    /// Makes sure that a cell has a node, and that the node is on no list.
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn detach(&mut self, at: usize) {
        if self.marks[at] & HAS_NODE == 0 {
            self.marks[at] |= HAS_NODE;
            self.queue.add(at);
        } else {
            self.queue.remove(at);
        }
    }

    /// Queues a cell with this `key`, if that is lower than its own. Returns the key that it had.
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn offer(&mut self, at: usize, key: u32) -> u32 {
        let old = self.key(at);
        if key < old {
            self.detach(at);
            self.queue.push(at, key);
        } else if old == FAR {
            self.has_overflowed = true;
        }
        old
    }

    /// The neighbour on one `side` of a place, if a path may come from there.
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn entrance(
        &self,
        maze: &Maze<'_>,
        place: Place,
        side: Move,
    ) -> Result<Option<Place>, Error> {
        if Ways::from_bits(self.marks[place.at]).has(side) {
            return Ok(None);
        }
        let other = place.after(maze, side);
        let (here, there) = (maze.byte_at(place.offset), maze.byte_at(other.offset));
        if here | there > 1 && !maze.is_read_by_bits() {
            return Err(Error::BadCell);
        }
        Ok(maze.joins(here, side, there).then_some(other))
    }

    /// Where a move leads, if a path may make it.
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn exit(
        &self,
        maze: &Maze<'_>,
        place: Place,
        way: Move,
    ) -> Result<Option<Place>, Error> {
        Ok(match place.beside(maze, way) {
            Some(next) => self.entrance(maze, next, way.reverse())?.and(Some(next)),
            None => None,
        })
    }

    /// Whether a rule, as opposed to a wall, forbids a move that leads to this `place`.
    pub(crate) fn forbids(&self, way: Move, place: Place) -> bool {
        Ways::from_bits(self.marks[place.at]).has(way.reverse())
    }

    /// The key of a cell, with the cost of entering it.
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn through(&self, maze: &Maze<'_>, place: Place) -> u32 {
        self.key(place.at).saturating_add(place.cost(maze))
    }

    /// Takes a step of the search.
    pub(crate) fn step(&mut self, maze: &Maze<'_>) -> Result<(), Error> {
        if let Some(at) = self.queue.step() {
            let place = Place::numbered(maze, at);
            let key = self.through(maze, place);
            self.spread(maze, place, |_| key)?;
        }
        Ok(())
    }

    /// Offers a key to each neighbour from which a path may come. The key may depend on the side.
    #[inline(always)]
    pub(crate) fn spread(
        &mut self,
        maze: &Maze<'_>,
        place: Place,
        key: impl Fn(Move) -> u32,
    ) -> Result<(), Error> {
        // With no loop, a host gets a copy of the code for each side.
        self.offer_beside(maze, place, Move::Down, key(Move::Down))?;
        self.offer_beside(maze, place, Move::Left, key(Move::Left))?;
        self.offer_beside(maze, place, Move::Right, key(Move::Right))?;
        self.offer_beside(maze, place, Move::Up, key(Move::Up))
    }

    #[cfg_attr(roomy, inline(always))]
    fn offer_beside(
        &mut self,
        maze: &Maze<'_>,
        place: Place,
        side: Move,
        key: u32,
    ) -> Result<(), Error> {
        if let Some(other) = self.entrance(maze, place, side)? {
            self.offer(other.at, key);
        }
        Ok(())
    }
}
