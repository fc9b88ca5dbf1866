//! How many paths go through each cell.
//!
//! A diagram has the ways to finish from each frontier, and a pass forward finds the ways to reach it.
//! Their product is the paths that take an arc, and so its passages. A path through a cell has two of
//! those there, or an end instead. Each block's figures are multiplied by the other blocks' counts.

mod arcs;

use super::total;
use crate::count::chooser::{Question, answer, falls_back_on_counts};
use crate::count::context::Context;
use crate::count::loaded::{LinkedPuzzle, ProblemKind, Task};
use crate::count::measure::Measure;
use crate::count::number::{Count, Natural, add_limbs, add_products, halve, limbs_of};
use crate::count::plan::order::{Plan, Stride};
use crate::count::stop::ENDS_HERE;
use crate::count::sweep::acyclic::Counts;
use crate::count::sweep::walks::Walks;
use crate::count::tally::diagram::{Diagram, WITH_ENDS};
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::problem::Conditions;
use crate::problem::acyclic::Acyclic;
use crate::problem::marks::{GOAL, INSIDE, REQUIRED};
use crate::problem::{Problem, Region, Ways};
use crate::workspace::{take, take_words, words};
use crate::{Cell, Error, Move, Rule};
use arcs::ForwardPass;

/// The result of [`Counter::heat`](crate::count::Counter::heat), borrowed from the workspace.
#[derive(Clone, Copy, Debug)]
pub struct Heat<'w> {
    /// A number of this many `limbs` for each cell, row by row.
    pub(crate) numbers: &'w [u32],
    pub(crate) limbs: usize,
    pub(crate) columns: usize,
    pub(crate) total: Count<'w>,
}

impl<'w> Heat<'w> {
    /// The number of all paths.
    pub fn total(&self) -> Count<'w> {
        self.total
    }

    /// The number of paths through a cell. It is 0 for a wall, and outside the maze.
    pub fn get(&self, cell: Cell) -> Count<'w> {
        let row = self.rows().nth(cell.row);
        row.and_then(|mut row| row.nth(cell.column))
            .unwrap_or(Count::new(&[]))
    }

    /// The same for each row, and each cell in it.
    pub fn rows(
        &self,
    ) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Count<'w>> + use<'w>> + use<'w>
    {
        let Self {
            numbers,
            limbs,
            columns,
            ..
        } = *self;
        let number = move |at: usize| Count::new(&numbers[at * limbs..][..limbs]);
        (0..numbers.len() / (limbs * columns))
            .map(move |row| (row * columns..(row + 1) * columns).map(number))
    }
}

pub(crate) fn find<'w>(task: &mut Task<'w, '_>) -> Result<Heat<'w>, Error> {
    let (loaded, mut bytes, context) = task.split();
    let (problem, kind) = loaded.parts();
    let cells = problem.board.end();
    // The count tells how large the numbers are.
    let mut total = total::number(problem, &mut bytes)?;
    let first = &mut Workspace {
        bytes: &mut *bytes,
        context,
    };
    let copy = &mut problem.copy_to(take(&mut first.bytes, cells)?);
    // That count is quick compared with the rest, so it reports no progress.
    first.context.begin_moves(cells);
    total::count(&mut total, Exact::default(), copy, kind, first)?;

    let total = total.into_count();
    let limbs = total.limbs().len() + 1;
    let mut question = HeatSums {
        numbers: take_words(&mut bytes, cells.saturating_mul(limbs))?,
        limbs,
        total,
        strides: problem.board.strides(),
        has_paths_with_moves: false,
        is_by_cells: false,
    };
    question.begin();
    context.end_moves();
    if !total.is_zero() {
        let work = &mut Workspace { bytes, context };
        match answer(&mut question, problem, kind, work) {
            Ok(_) => question.finish(problem, kind.is_puzzle()),
            Err(error) if falls_back_on_counts(error, problem, work.context) => {
                question.count_each_cell(problem, kind, work)?
            }
            Err(error) => return Err(error),
        }
    }
    Ok(Heat {
        numbers: question.numbers,
        limbs,
        columns: problem.board.columns,
        total,
    })
}

/// Adds up, for each cell, the paths on each of its passages.
struct HeatSums<'w> {
    numbers: &'w mut [u32],
    limbs: usize,
    total: Count<'w>,
    strides: [usize; 4],
    has_paths_with_moves: bool,
    /// Whether a method has given the counts of the cells themselves.
    is_by_cells: bool,
}

impl HeatSums<'_> {
    fn number(&mut self, at: usize) -> &mut [u32] {
        &mut self.numbers[at * self.limbs..][..self.limbs]
    }

    /// Adds some `paths` to both cells of a passage, and returns the second.
    fn add_move(&mut self, at: usize, way: Move, paths: &[u32]) -> usize {
        let next = at.wrapping_add(self.strides[way as usize]);
        add_limbs(self.number(at), paths);
        add_limbs(self.number(next), paths);
        next
    }

    /// Adds the `paths` that take an arc with this `note` at a stop.
    fn add_arc(
        &mut self,
        region: &Region<'_>,
        by_corridors: bool,
        stop: usize,
        note: u8,
        paths: &[u32],
    ) {
        for _ in 0..note / ENDS_HERE {
            add_limbs(self.number(stop), paths);
        }
        for first in Ways::from_bits(note) {
            let (mut at, mut next) = (stop, Some(first));
            while let Some(way) = next {
                at = self.add_move(at, way, paths);
                next = region
                    .ends()
                    .onward(region.board, at, way)
                    .filter(|_| by_corridors);
            }
        }
    }

    /// Counts again for each cell, with that cell as one more that is required.
    fn count_each_cell(
        &mut self,
        problem: &Problem<'_>,
        kind: ProblemKind<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error> {
        let cells = problem.board.end();
        let number = &mut total::number(problem, &mut work.bytes)?;
        work.context.begin_moves(cells);
        for at in 0..cells {
            let work = &mut work.reborrow();
            let copy = &mut problem.copy_to(take(&mut work.bytes, cells)?);
            copy.board.mark(at, REQUIRED);
            copy.conditions.rules = copy.conditions.rules.with(Rule::Visit, true);
            let mut linked = None;
            if let Some(LinkedPuzzle { puzzle, code }) = kind.0 {
                let mut puzzle = puzzle.copy_to(&mut work.bytes)?;
                puzzle.board.mark(at, REQUIRED);
                puzzle.rules = copy.conditions.rules;
                linked = Some(LinkedPuzzle {
                    puzzle,
                    code: *code,
                });
            }
            total::count(
                number,
                Exact::default(),
                copy,
                ProblemKind(linked.as_ref()),
                work,
            )?;
            number.write_to(self.number(at));
            work.context.pass_move();
        }
        Ok(())
    }

    /// Turns the sums over passages into counts for cells. A puzzle's sweep has added the paths' ends already. For
    /// a plain problem the ends are the start and the goals, where a path uses one passage.
    fn finish(&mut self, problem: &Problem<'_>, is_puzzle: bool) {
        if self.is_by_cells {
            return;
        }
        let (board, start, total) = (&problem.board, problem.conditions.start, self.total);
        for at in 0..board.end() {
            let is_end = !is_puzzle && (at == start || board.is(at, GOAL));
            let is_alone = if is_puzzle {
                board.is(at, INSIDE)
            } else {
                at == start
            };
            if is_alone && !self.has_paths_with_moves {
                self.number(at).fill(0);
                add_limbs(self.number(at), total.limbs());
            } else if !is_end {
                halve(self.number(at));
            }
        }
    }
}

/// The sweep of one region, and the room to add it to the sums.
struct Swept<'p> {
    pass: ForwardPass<'p>,
    /// The product of the other blocks' counts.
    others: Natural<'p>,
    /// For each product with `others`.
    paths: Natural<'p>,
}

impl Question for HeatSums<'_> {
    type Part<'p> = Swept<'p>;

    fn measure(&self, conditions: &Conditions) -> Measure {
        Measure {
            is_stored: true,
            is_by_walks: true,
            ..Measure::of(conditions)
        }
    }

    fn begin(&mut self) {
        self.numbers.fill(0);
        self.has_paths_with_moves = false;
        self.is_by_cells = false;
    }

    fn cross(&mut self, at: usize, way: Move) {
        self.has_paths_with_moves = true;
        self.add_move(at, way, self.total.limbs());
    }

    #[inline(never)] // Keeps its frame off the stack during the first count.
    fn sweep<'p>(
        &self,
        kind: ProblemKind<'_>,
        plan: &Plan<'_>,
        mut bytes: &'p mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Self::Part<'p>, Error> {
        let mut number = || Natural::take(&mut bytes, 2 * 29 * self.limbs);
        let (mut others, mut paths, mut count) = (number()?, number()?, number()?);
        let layers = kind.lay_out(WITH_ENDS, plan, Workspace { bytes, context })?;
        let words = words(bytes);
        let size = Diagram::<WITH_ENDS>::complete(words, layers, arcs::Exactly, context)?.size();
        let (free, kept) = words.split_at_mut(words.len() - size);
        let diagram = Diagram::open(kept);
        count.set(diagram.first_number());
        others.set(self.total.limbs());
        others.divide(&count, &mut paths);
        let pass = ForwardPass::new(diagram, free)?;
        Ok(Swept {
            pass,
            others,
            paths,
        })
    }

    #[inline(never)] // Keeps its frame off the stack during the sweep.
    fn add(
        &mut self,
        mut swept: Swept<'_>,
        plan: &Plan<'_>,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        let by_corridors = plan.order.stride() == Stride::Junction;
        self.has_paths_with_moves = true;
        swept
            .pass
            .run(&plan.region, context, &mut |at, note, weight| {
                swept.paths.set(weight.limbs());
                swept.paths.multiply(swept.others.limbs());
                self.add_arc(&plan.region, by_corridors, at, note, swept.paths.limbs());
            })
    }

    fn add_walks(&mut self, walks: &Walks<'_>, _: Workspace<'_, '_>) -> Result<(), Error> {
        for (at, &paths) in walks.by_cell.iter().enumerate() {
            add_limbs(self.number(at), &limbs_of(paths));
        }
        self.is_by_cells = true;
        Ok(())
    }

    /// The paths through a cell are those to it times those from it.
    fn acyclic(&mut self, graph: &Acyclic<'_>, mut work: Workspace<'_, '_>) -> Result<(), Error> {
        let ways_to: &mut [u32] = take_words(&mut work.bytes, self.limbs)?;
        let (board, counts) = (
            &graph.board,
            Counts::of_all(graph, &mut work.bytes, work.context)?,
        );
        // A cell's number is the ways to it, until its own place is reached.
        for at in (0..graph.places()).map(|place| graph.cell_at(place)) {
            ways_to.copy_from_slice(self.number(at));
            add_limbs(ways_to, &[graph.is_start(at).into()]);
            for next in board.exits(at).map(|way| board.after(at, way)) {
                if !counts.get(graph, next).is_zero() {
                    add_limbs(self.number(next), ways_to);
                }
            }
            self.number(at).fill(0);
            add_products(self.number(at), Count::new(ways_to), counts.get(graph, at));
        }
        self.is_by_cells = true;
        Ok(())
    }
}
