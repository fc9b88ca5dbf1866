//! Between a puzzle's path and its place in the order: by its start, then by its moves, and before the
//! paths that continue it. Each start and each move that is passed over costs a count.

use crate::count::meter::Meter;
use crate::count::number::{Count, Natural};
use crate::count::question::{bits, total};
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::moves::split_start;
use crate::problem::Problem;
use crate::problem::marks::USED;
use crate::problem::puzzle::{Puzzle, Walk};
use crate::{Error, Move, Moves};

/// The path whose index has these decimal `digits`.
pub(crate) fn nth<'w>(
    digits: &[u8],
    problem: &mut Problem<'_>,
    bytes: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Moves<'w>, Error> {
    let bound = (cfg!(roomy) && digits.len() > 9).then(|| bits::of_puzzle(problem, bytes));
    let mut descent = Descent::new(problem, bytes, meter)?;
    descent.index.parse(digits)?;
    if matches!(bound, Some(Ok(bits)) if descent.index.as_count().is_past(bits)) {
        return Err(Error::NoSuchPath);
    }
    descent.run(None)?;
    Ok(descent.walk.into_path(&mut descent.puzzle))
}

pub(crate) fn index_of<'w>(
    path: &[u8],
    problem: &mut Problem<'_>,
    bytes: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Count<'w>, Error> {
    let mut descent = Descent::new(problem, bytes, meter)?;
    let Descent { walk, puzzle, .. } = &mut descent;
    if !walk.follow(puzzle, path) {
        return Err(Error::NotAPath);
    }
    walk.end(puzzle);
    let start = walk.start;
    descent.run(Some((start, split_start(path).1)))?;
    Ok(descent.index.into_count())
}

struct Descent<'w, 'd, 'p, 'm> {
    puzzle: Puzzle<'w>,
    walk: Walk,
    index: Natural<'w>,
    /// The result of the last count.
    total: Natural<'w>,
    problem: &'d mut Problem<'p>,
    bytes: &'w mut [u8],
    meter: &'d mut Meter<'m>,
}

impl<'w, 'd, 'p, 'm> Descent<'w, 'd, 'p, 'm> {
    fn new(
        problem: &'d mut Problem<'p>,
        mut bytes: &'w mut [u8],
        meter: &'d mut Meter<'m>,
    ) -> Result<Self, Error> {
        let puzzle = Puzzle::open(problem.board.end(), &mut bytes)?;
        meter.begin_moves(problem.board.end());
        Ok(Self {
            walk: Walk::new(&puzzle),
            puzzle,
            index: total::number(problem, &mut bytes)?,
            total: total::number(problem, &mut bytes)?,
            problem,
            bytes,
            meter,
        })
    }

    /// Walks the path that has the index. Or walks one that is `given` by its start and its letters,
    /// and adds the paths before it to the index.
    fn run(&mut self, given: Option<(usize, &[u8])>) -> Result<(), Error> {
        for start in 0.. {
            if start == self.puzzle.board.end() {
                return Err(Error::NoSuchPath);
            } else if self.walk.begin(&mut self.puzzle, start) {
                if self.holds_it(given.map(|given| given.0 == start))? {
                    break;
                }
                self.walk.end(&mut self.puzzle);
            }
        }
        loop {
            let letter = given.map(|(_, letters)| letters.get(self.walk.moves).copied());
            if self.walk.is_path(&self.puzzle) {
                self.total.set(&[1]);
                if letter == Some(None) || !self.pass_over(given.is_some()) {
                    return Ok(());
                }
            }
            let mut ways = self.walk.ways(&self.puzzle);
            while let Some(way) = ways.next() {
                self.walk.forward(&mut self.puzzle, way);
                // The path is known to exist, so the last way has it.
                let is_last = ways.len() == 0;
                if is_last
                    || self.holds_it(letter.map(|letter| letter == Some(Move::letter(way))))?
                {
                    break;
                }
                self.walk.back(&mut self.puzzle);
            }
            self.meter.pass_move();
        }
    }

    /// Whether the path begins as the walk does, which may be `known`. If not, it passes over those that do.
    fn holds_it(&mut self, known: Option<bool>) -> Result<bool, Error> {
        if known == Some(true) {
            return Ok(true);
        }
        self.meter.report()?;
        let (walk, mut bytes) = (self.walk, &mut *self.bytes);
        let narrowed = &mut self.puzzle.copy_to(&mut bytes)?;
        narrowed.board.unmark_all(0..self.puzzle.board.end(), USED);
        narrowed.narrow_to(
            walk.start,
            (0..walk.moves).map(|index| walk.way(&self.puzzle, index)),
        );
        let (meter, total) = (&mut *self.meter, (&mut self.total, Exact::default()));
        total::count(
            &*narrowed,
            total,
            self.problem,
            &mut Workspace { bytes, meter },
        )?;
        Ok(!self.pass_over(known.is_some()))
    }

    /// Leaves the total behind, unless the index is looked for and lies within it.
    fn pass_over(&mut self, adds: bool) -> bool {
        if adds {
            self.index.add(self.total.limbs());
        }
        adds || self.index.try_subtract(self.total.as_count())
    }
}
