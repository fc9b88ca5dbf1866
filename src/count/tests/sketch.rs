//! Boards for the unit tests, and what a hashed sweep counts on them.

use std::collections::BTreeMap;

use fastrand::Rng;

pub(crate) use super::common::sample::Sample;
use crate::count::context::Context;
use crate::count::loaded::ProblemKind;
use crate::count::measure::Measure;
use crate::count::number::Natural;
use crate::count::plan::lines::Lines;
use crate::count::plan::order::{Order, Plan};
use crate::count::tally::any::AnyTally;
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::problem::marks::REQUIRED;
use crate::problem::{Board, Outline, Problem, Region};
use crate::request::Request;
use crate::rules::{MoveRange, RuleSet};
use crate::{Cell, Error, Rules};

/// Corner to corner: a winding maze with one way to each cell, less this share of its walls.
pub(crate) fn braided(rng: &mut Rng, rows: usize, columns: usize, share: f64) -> Sample {
    let walls = ((rows - 1) * (columns - 1)) as f64;
    Sample::braided(rng, rows, columns, (share.min(1.0) * walls) as usize)
}

impl Sample {
    /// The pruned board and its whole chain. They stay until the test ends.
    pub(crate) fn gathered(&self) -> (Board<'static>, Outline) {
        let (maze, rules) = (&self.maze(), &Rules::new());
        let bytes = &mut vec![0; 9 * self.bytes.len()].leak();
        let mut problem = Problem::load(&Request::new(maze, rules).unwrap(), bytes).unwrap();
        let mut whole = Outline::whole(problem.conditions.start);
        assert_eq!(problem.prune(&mut whole, bytes), Ok(true));
        (problem.board, whole)
    }

    /// Moves the start and a few goals anywhere, or each to the border by an even chance.
    pub(crate) fn spread_ends(&mut self, rng: &mut Rng) {
        let mut along = |side: usize| [0, side - 1, rng.usize(..side)][rng.usize(..6).min(2)];
        let mut cell = || Cell::new(along(self.layout.rows), along(self.layout.columns));
        let (start, mut goals) = (cell(), Vec::new());
        while goals.is_empty() {
            goals = Vec::from_iter((0..5).map(|_| cell()).filter(|&goal| goal != start));
        }
        goals.truncate(1 + rng.usize(..2) * rng.usize(..5));
        self.start = start;
        self.goals = goals;
    }
}

/// Requires a few cells of a region, or many, or all; or mostly none.
pub(crate) fn require_some(rng: &mut Rng, board: &mut Board<'_>, outline: &Outline) {
    let share = [0.0, 0.0, 0.0, 0.1, 0.5, 1.0][rng.usize(..6)];
    let cells: Vec<_> = outline
        .on(board)
        .all_cells()
        .filter(|_| rng.f64() < share)
        .collect();
    cells.iter().for_each(|&at| board.mark(at, REQUIRED));
}

/// Decimal counts by their moves, without zeros.
pub(crate) type Counts = BTreeMap<usize, String>;

/// Adds to the count of a length.
pub(crate) fn note(counts: &mut Counts, moves: usize, limbs: &[u32]) {
    let room = &mut [0; 999];
    let mut sum = Natural::take(&mut &mut room[..], 6000).unwrap();
    let before = counts.get(&moves).map_or("0", String::as_str);
    sum.parse(before.as_bytes()).unwrap();
    sum.add(limbs);
    if !sum.as_count().is_zero() {
        counts.insert(moves, sum.as_count().to_string());
    }
}

/// A count of all paths, or one for each length up to `most_moves`.
pub(crate) fn measure(most_moves: Option<usize>) -> Measure {
    let most = most_moves.unwrap_or(MoveRange::UNBOUNDED);
    let moves = MoveRange { least: 0, most };
    Measure {
        moves,
        rules: RuleSet::NONE.with_bounds(moves),
        by_length: most_moves.is_some(),
        is_sum: true,
        modulus: None,
        is_stored: false,
        is_kept: false,
        is_by_walks: false,
    }
}

pub(crate) fn in_lines(region: &Region<'_>) -> Order<'static> {
    Order::Lines(Lines::cheapest(region).0)
}

/// What a hashed sweep counts: up to `most_moves`, or else all under 0.
pub(crate) fn hashed_counts(
    region: &Region<'_>,
    order: &Order<'_>,
    most_moves: Option<usize>,
    bytes: &mut [u8],
) -> Result<Counts, Error> {
    let (measure, context) = (&measure(most_moves), &mut Context::default());
    let mut plan = Plan::new(*region, measure);
    plan.order = *order;
    plan.estimate = order.estimate(region, bytes).unwrap();
    let table = ProblemKind::PLAIN.sweep(
        &plan,
        AnyTally::Exact(Exact::default()),
        Workspace { bytes, context },
    )?;
    let mut counts = Counts::new();
    for record in table
        .words
        .chunks(table.key + table.value)
        .take(table.records)
    {
        let moves = most_moves.map_or(0, |_| record[table.key - 1]);
        note(&mut counts, moves as usize, &record[table.key..]);
    }
    Ok(counts)
}

/// The residue of each count, without zeros.
pub(crate) fn residues(counts: &Counts, modulus: u64) -> Counts {
    let append =
        |high: u128, digit: u8| (high * 10 + u128::from(digit - b'0')) % u128::from(modulus);
    let residues = counts
        .iter()
        .map(|(&moves, count)| (moves, count.bytes().fold(0, append).to_string()));
    residues.filter(|(_, residue)| residue != "0").collect()
}
