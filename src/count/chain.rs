//! One whole count. Every path goes through the same chain of blocks (see `grid::prune`), so the
//! count is the product of the blocks' counts, and each block has a plan of its own.

use super::down_right;
#[cfg(not(roomy))]
use super::hashed;
use super::meter::Meter;
#[cfg(roomy)]
use super::modulus::Modulus;
use super::number::Natural;
#[cfg(roomy)]
use super::plan::Choices;
use super::plan::Plan;
#[cfg(roomy)]
use crate::grid::Distances;
use crate::grid::marks::{GOAL, INSIDE, REQUIRED};
use crate::grid::{Board, Region, Ways, prune};
use crate::rules::MoveRange;
use crate::{Error, Maze, Rules};

/// Counts the paths of one board after another.
pub(super) struct Bench<'w, 'p> {
    pub(super) allowed: Ways,
    /// Required cells are also marked on the board. Going down and right, all rules are built into
    /// the board, and none are left here.
    pub(super) rules: Rules<'p>,
    /// The result of the last count.
    pub(super) total: Natural<'w>,
    /// With one, the total need only have the right residue.
    #[cfg(roomy)]
    pub(super) modulus: Option<Modulus>,
    pub(super) scratch: &'w mut [u8],
    pub(super) meter: Meter<'p>,
}

impl<'p> Bench<'_, 'p> {
    /// Reads the caller's maze and rules, for the only time, and gives the start.
    pub(super) fn load(&mut self, maze: &Maze<'_>, board: &mut Board<'_>) -> Result<usize, Error> {
        self.rules.check(maze)?;
        board.load_all(maze, &self.rules)?;
        let start = board.at(maze.start());
        if maze.down_right {
            down_right::apply_rules(board, start, self.rules.moves);
            self.rules = Rules::new();
        }
        Ok(start)
    }

    /// Lets `work` take from the scratch. What it takes is free again afterwards.
    pub(super) fn lend<T>(&mut self, work: impl FnOnce(&mut Bench<'_, 'p>) -> T) -> T {
        let mut bench = Bench {
            allowed: self.allowed,
            rules: self.rules,
            total: self.total.lend(),
            #[cfg(roomy)]
            modulus: self.modulus,
            scratch: self.scratch,
            meter: core::mem::take(&mut self.meter),
        };
        let result = work(&mut bench);
        self.meter = bench.meter;
        result
    }

    pub(super) fn has_rules(&self) -> bool {
        self.rules.requires_cells() || self.rules.moves != MoveRange::ANY
    }

    /// Counts the paths from `start` into `total`, using up the board.
    pub(super) fn count(&mut self, board: &mut Board<'_>, start: usize) -> Result<(), Error> {
        self.total.set(&[]);
        if self.allowed == Ways::DOWN_RIGHT {
            let add = &mut |_, ways: &[u32]| self.total.add(ways);
            return down_right::count(board, start, self.scratch, &mut self.meter, add);
        }
        if board.is(start, GOAL) && !self.has_rules() {
            self.total.set(&[1]);
            return Ok(());
        }
        let region = &mut Region::whole(start);
        let Some(moves) = self.find_region(board, region)? else {
            return Ok(());
        };
        self.total.set(&[1]);
        #[cfg(roomy)]
        if moves == MoveRange::ANY {
            return self.count_whole_or_blocks(board, region);
        }
        self.count_blocks(board, region, moves)
    }

    /// Prunes the board and gathers a whole `region`: all that paths can use. Gives those of the
    /// rules' bounds that a path there could break, or None if it is plain that there is no path.
    #[inline(never)]
    pub(super) fn find_region(
        &mut self,
        board: &mut Board<'_>,
        region: &mut Region,
    ) -> Result<Option<MoveRange>, Error> {
        #[cfg(roomy)]
        if self.rules.moves.most < board.end() {
            let distances = Distances::measure(board, region.entry, &mut &mut *self.scratch)?;
            distances.cut_beyond(self.rules.moves.most, board);
        }
        if board.is(region.entry, GOAL) {
            board.isolate(region.entry);
        } else if !prune(board, region.entry, self.scratch)? {
            return Ok(None);
        }
        region.gather(board, self.scratch)?;
        self.meter.begin(region.cells);
        Ok(self.binding_moves(board, region.cells))
    }

    /// The second half of `find_region`, for a region of so many `cells`.
    fn binding_moves(&self, board: &Board<'_>, cells: usize) -> Option<MoveRange> {
        let mut required: usize = 0;
        for at in 0..if self.rules.requires_cells() {
            board.end()
        } else {
            0
        } {
            if board.is(at, REQUIRED) {
                if !board.is(at, INSIDE) {
                    return None;
                }
                required += 1;
            }
        }
        let (shortest, longest) = (required.saturating_sub(1), cells - 1);
        let MoveRange { least, most } = self.rules.moves;
        (least <= longest && most >= shortest).then_some(MoveRange {
            least: if least > shortest { least } else { 0 },
            most: if most < longest {
                most
            } else {
                MoveRange::UNBOUNDED
            },
        })
    }

    /// The plan for a question that takes the whole region in one hashed sweep.
    #[inline(always)]
    pub(super) fn plan_one_sweep(
        &mut self,
        board: &Board<'_>,
        region: &Region,
    ) -> Result<Plan, Error> {
        #[cfg(roomy)]
        return Plan::choose(
            board,
            region,
            Choices::hashed(self.has_rules(), Some(self.rules.moves.most)),
            self.scratch,
            &mut self.meter,
        );
        #[cfg(not(roomy))]
        return Ok(Plan::in_lines(board, region));
    }

    /// Multiplies `total` by the count of each block of a whole `region`. Blocks that share a bound
    /// on the `moves` do not multiply, and are taken as one.
    #[inline(always)]
    pub(super) fn count_blocks(
        &mut self,
        board: &mut Board<'_>,
        region: &mut Region,
        moves: MoveRange,
    ) -> Result<(), Error> {
        region.first_block(board, moves == MoveRange::ANY);
        loop {
            region.gather(board, self.scratch)?;
            // Up to two cells have one way through.
            if region.cells > 2 || moves != MoveRange::ANY {
                self.multiply(board, region, moves)?;
            }
            self.meter.pass_block(region.cells);
            if !region.next_block(board) {
                return Ok(());
            }
        }
    }

    /// Multiplies `total` by the count of a region.
    #[cfg(not(roomy))]
    #[inline(always)]
    fn multiply(
        &mut self,
        board: &Board<'_>,
        region: &Region,
        moves: MoveRange,
    ) -> Result<(), Error> {
        let plan = &Plan::in_lines(board, region);
        let count = hashed::count(board, region, plan, moves, self.scratch, &mut self.meter)?;
        self.total.multiply(count);
        Ok(())
    }
}
