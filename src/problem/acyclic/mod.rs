//! A problem in which no walk can come back to a cell, so that every walk is a path.
//!
//! Its cells have *places* in an order in which every move leads to a later place. The rules are built into its board.
//! For example, a path visits a required cell unless it skips that cell's place, so the moves that do are taken away:
//!
//! ```text
//!   a   b   REQUIRED   c
//!   +---+------+-------+      stays
//!       +--------------+      goes
//! ```
//!
//! After that, the paths are just the walks from one of the first places to a `GOAL`.

mod ordering;

use super::board::Board;
use super::marks::{GOAL, REQUIRED};
use super::puzzle::Puzzle;
use super::ways::Ways;
use super::whole::Problem;
use crate::Error;
use crate::rules::MoveRange;
use crate::workspace::{Table, take};

/// The sizes of an [`Acyclic`]. It borrows no workspace, so a sampler can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// The places in use.
    pub(crate) places: u32,
    /// The paths start at this many of the first places. 0 if it is plain that there is no path.
    pub(crate) starts: u32,
    /// The most places that one move advances.
    pub(crate) window: u32,
    /// No count of paths or of their parts is above 2^bits.
    pub(crate) bits: u32,
    /// Whether the order is in tables. If not, it is row by row from the start.
    has_tables: bool,
}

struct Tables<'w> {
    /// The cell at each place, and the place of each cell.
    cells: Table<'w>,
    places: Table<'w>,
    /// Each cell's fewest moves from a start, plus one. 0 if no path reaches it.
    levels: Table<'w>,
}

pub(crate) struct Acyclic<'w> {
    /// A path may go on from a goal that has exits.
    pub(crate) board: Board<'w>,
    pub(crate) shape: Shape,
    /// The start, unless that may be anywhere.
    pub(crate) start: usize,
    tables: Option<Tables<'w>>,
}

impl<'w> Acyclic<'w> {
    /// For a plain problem whose moves are down and right. It rebuilds the problem's own board, and takes no workspace.
    #[inline(never)]
    pub(crate) fn by_rows(problem: &'w mut Problem<'_>) -> Self {
        let Problem { board, conditions } = problem;
        for at in 0..board.end() {
            if at < conditions.start || board.is(at, GOAL) {
                board.keep_exits(at, Ways::NONE);
            }
        }
        let shape = Shape {
            places: (board.end() - conditions.start) as u32,
            starts: 1,
            window: board.columns as u32,
            bits: (board.rows() + board.columns) as u32,
            has_tables: false,
        };
        let mut this = Self {
            board: conditions.board(board.cells),
            shape,
            start: conditions.start,
            tables: None,
        };
        this.build_in(conditions.moves);
        this
    }

    /// For any other problem, which is the `puzzle` if there is one. Returns `None` if it has a cycle, or if it
    /// `needs_levels` and two ways to one cell differ in length.
    pub(crate) fn find(
        problem: &Problem<'_>,
        puzzle: Option<&Puzzle<'_>>,
        needs_levels: bool,
        scratch: &mut &'w mut [u8],
    ) -> Result<Option<Self>, Error> {
        let (mut board, mut tables) = Self::take_tables(&problem.board, scratch)?;
        let conditions = &problem.conditions;
        board
            .cells
            .copy_from_slice(puzzle.map_or(&problem.board, |puzzle| &puzzle.board).cells);
        for at in 0..board.end() {
            if puzzle.map_or(board.is(at, GOAL), |puzzle| puzzle.stops_at(at)) {
                board.keep_exits(at, Ways::NONE);
            }
        }
        let Some(shape) = ordering::arrange(&mut board, conditions, &mut tables) else {
            return Ok(None);
        };
        let mut this = Self {
            board,
            shape,
            start: conditions.start,
            tables: Some(tables),
        };
        let is_timed = puzzle.is_some_and(Puzzle::has_timed_clue);
        if (needs_levels || is_timed || conditions.moves != MoveRange::ANY) && !this.has_levels() {
            return Ok(None);
        }
        this.build_in(conditions.moves);
        if puzzle.is_some_and(|puzzle| !this.build_in_ties(puzzle)) {
            this.shape.starts = 0;
        }
        this.measure_counts(scratch)?;
        Ok(Some(this))
    }

    /// Takes what an earlier call has built at the front of `scratch`, as it is.
    #[inline(always)]
    pub(crate) fn take(
        shape: Shape,
        problem: &'w mut Problem<'_>,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let start = problem.conditions.start;
        let (board, tables) = match cfg!(roomy) && shape.has_tables {
            true => Self::take_tables(&problem.board, scratch)
                .map(|(board, tables)| (board, Some(tables)))?,
            false => (problem.conditions.board(problem.board.cells), None),
        };
        Ok(Self {
            board,
            shape,
            start,
            tables,
        })
    }

    fn take_tables(
        like: &Board<'_>,
        scratch: &mut &'w mut [u8],
    ) -> Result<(Board<'w>, Tables<'w>), Error> {
        let board = Board {
            cells: take(scratch, like.end())?,
            columns: like.columns,
            has_one_ways: true,
        };
        let mut table = || Table::take(scratch, like.end());
        let tables = Tables {
            cells: table()?,
            places: table()?,
            levels: table()?,
        };
        Ok((board, tables))
    }

    #[inline(always)]
    fn tables(&self) -> Option<&Tables<'w>> {
        self.tables.as_ref().filter(|_| cfg!(roomy))
    }

    #[inline(always)]
    pub(crate) fn places(&self) -> usize {
        self.shape.places as usize
    }

    #[inline(always)]
    pub(crate) fn cell_at(&self, place: usize) -> usize {
        self.tables()
            .map_or(self.start.wrapping_add(place), |tables| {
                tables.cells.get(place)
            })
    }

    /// A cell that no path reaches may have no place. It then gets one past the last, or more.
    #[inline(always)]
    pub(crate) fn place_of(&self, at: usize) -> usize {
        self.tables()
            .map_or(at.wrapping_sub(self.start), |tables| tables.places.get(at))
    }

    #[inline(always)]
    pub(crate) fn starts(&self) -> impl Iterator<Item = usize> {
        (0..self.shape.starts as usize).map(|place| self.cell_at(place))
    }

    #[inline(always)]
    pub(crate) fn is_start(&self, at: usize) -> bool {
        self.place_of(at) < self.shape.starts as usize
    }

    /// The fewest moves to a cell that a path reaches.
    pub(crate) fn level(&self, at: usize) -> usize {
        match self.tables() {
            Some(tables) => tables.levels.get(at).saturating_sub(1),
            None => self.board.cell(at).moves_from(self.board.cell(self.start)),
        }
    }

    /// Whether all ways to a cell have the same length.
    fn has_levels(&self) -> bool {
        (0..self.board.end()).all(|at| {
            let mut exits = self.board.exits(at);
            exits.all(|way| self.level(self.board.after(at, way)) == self.level(at) + 1)
        })
    }

    /// Builds in the required cells and the bounds on the `moves`.
    #[inline(always)]
    fn build_in(&mut self, moves: MoveRange) {
        let mut next_required = usize::MAX;
        for place in (0..self.places()).rev() {
            let at = self.cell_at(place);
            if self.board.is(at, GOAL)
                && (next_required != usize::MAX || !moves.contains(self.level(at)))
            {
                self.board.unmark(at, GOAL);
            }
            for way in self.board.exits(at) {
                if self.place_of(self.board.after(at, way)) > next_required {
                    self.board.remove_exit(at, way);
                }
            }
            if self.board.is(at, REQUIRED) {
                self.board.unmark(at, REQUIRED);
                self.shape.starts = self.shape.starts.min(place as u32 + 1);
                next_required = place;
            }
        }
        if self.board.has(REQUIRED) {
            self.shape.starts = 0;
        }
    }

    /// Builds in the passages to cross, and checks the clues. Returns false if no path keeps those rules.
    fn build_in_ties(&mut self, puzzle: &Puzzle<'_>) -> bool {
        // Both cells of such a passage are required already, so it is enough to leave the first no other exit.
        for at in 0..self.board.end() {
            let ahead = puzzle.crossings(at) - self.board.entrances(at);
            if ahead.has_several() || ahead - self.board.exits(at) != Ways::NONE {
                return false;
            } else if ahead != Ways::NONE {
                self.board.keep_exits(at, ahead);
            }
        }
        let places = puzzle.clues.iter().map(|clue| self.place_of(clue.at()));
        let mut timed = puzzle
            .clues
            .iter()
            .filter_map(|clue| Some((clue.at(), clue.moves()?)));
        places.is_sorted() && timed.all(|(at, moves)| self.level(at) == moves as usize)
    }

    /// Takes away the moves that lead to no goal, and bounds the counts by the choices along any path.
    fn measure_counts(&mut self, mut scratch: &mut [u8]) -> Result<(), Error> {
        let bits = self.heaviest(
            |ways| ways.len().next_power_of_two().ilog2() as usize,
            &mut scratch,
        )?;
        let mut most = 0;
        for place in 0..self.places() {
            let at = self.cell_at(place);
            most = most.max(bits.get(at));
            for way in self.board.exits(at) {
                if bits.get(self.board.after(at, way)) == 0 {
                    self.board.remove_exit(at, way);
                }
            }
        }
        // A path may also have a choice of ends.
        self.shape.bits = most as u32 + 2 * self.shape.places.next_power_of_two().ilog2();
        Ok(())
    }

    /// For each cell that has a place, the most that a way from there to a goal weighs, plus one, or 0 if there is no
    /// way. The `weight` of a move depends on the exits of the cell that it leaves.
    #[inline(always)]
    pub(crate) fn heaviest<'t>(
        &self,
        weight: impl Fn(Ways) -> usize,
        scratch: &mut &'t mut [u8],
    ) -> Result<Table<'t>, Error> {
        let mut table = Table::take(scratch, self.board.end())?;
        for place in (0..self.places()).rev() {
            let at = self.cell_at(place);
            let ways = self.board.exits(at);
            let onward = ways.fold(0, |most, way| {
                table.get(self.board.after(at, way)).max(most)
            });
            table.set(
                at,
                match onward {
                    0 => self.board.is(at, GOAL).into(),
                    _ => onward + weight(ways),
                },
            );
        }
        Ok(table)
    }
}
