//! Boards for the unit tests, and what a hashed sweep counts on them.

extern crate std;

use std::collections::BTreeMap;
use std::string::{String, ToString};
use std::vec;
use std::vec::Vec;

use fastrand::Rng;

use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::number::Natural;
use crate::count::plan::lines::Lines;
use crate::count::plan::order::{Order, Plan};
use crate::count::sweep::hashed;
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::problem::marks::{GOAL, REQUIRED};
use crate::problem::{Board, Outline, Region, find_blocks};
use crate::rules::MoveRange;
use crate::{Error, Move};

/// A board with no caller's maze behind it.
pub(crate) struct Sketch {
    cells: Vec<u8>,
    columns: usize,
    pub(crate) start: usize,
    pub(crate) goals: Vec<usize>,
}

impl Sketch {
    /// Corner to corner: a winding maze with one way to each cell, less each wall by this chance.
    pub(crate) fn braided(rng: &mut Rng, rows: usize, columns: usize, chance: f64) -> Self {
        let mut cells = vec![0; rows * columns];
        let mut board = Board::new(&mut cells, columns);
        let inside = |at: usize, way| match way {
            Move::Down => at / columns + 1 < rows,
            Move::Left => !at.is_multiple_of(columns),
            Move::Right => at % columns + 1 < columns,
            Move::Up => at >= columns,
        };
        let mut stack = vec![0];
        while let Some(&at) = stack.last() {
            let mut ways = Move::ALL.to_vec();
            ways.retain(|&way| inside(at, way) && board.passages(board.after(at, way)).len() == 0);
            match rng.choice(ways) {
                Some(way) => {
                    board.open(at, way);
                    stack.push(board.after(at, way));
                }
                None => drop(stack.pop()),
            }
        }
        for at in 0..rows * columns {
            for way in [Move::Down, Move::Right] {
                if inside(at, way) && !board.passages(at).has(way) && rng.f64() < chance {
                    board.open(at, way);
                }
            }
        }
        Self {
            cells,
            columns,
            start: 0,
            goals: vec![rows * columns - 1],
        }
    }

    pub(crate) fn open(rows: usize, columns: usize) -> Self {
        Self::braided(&mut Rng::with_seed(0), rows, columns, 1.0)
    }

    pub(crate) fn gathered(&mut self) -> (Board<'_>, Outline) {
        let scratch = &mut vec![0; 8 * self.cells.len()];
        let mut board = Board::new(&mut self.cells, self.columns);
        self.goals.iter().for_each(|&goal| board.mark(goal, GOAL));
        assert_eq!(find_blocks(&mut board, self.start, scratch), Ok(true));
        let mut outline = Outline::whole(self.start);
        outline.gather(&mut board, scratch).unwrap();
        (board, outline)
    }

    /// Moves the start and a few goals anywhere, or each to the border by an even chance.
    pub(crate) fn scatter_ends(&mut self, rng: &mut Rng) {
        let (columns, rows) = (self.columns, self.cells.len() / self.columns);
        let along = |rng: &mut Rng, side: usize| match rng.u8(..6) {
            0 => 0,
            1 => side - 1,
            _ => rng.usize(..side),
        };
        let mut ends = Vec::new();
        let wanted = (2 + rng.usize(..2) * rng.usize(..5)).min(self.cells.len());
        while ends.len() < wanted {
            let at = along(rng, rows) * columns + along(rng, columns);
            if !ends.contains(&at) {
                ends.push(at);
            }
        }
        (self.start, self.goals) = (ends[0], ends[1..].to_vec());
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
    Measure {
        by_length: most_moves.is_some(),
        is_sum: true,
        ..Measure::of(MoveRange { least: 0, most })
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
    let (measure, meter) = (&measure(most_moves), &mut Meter::default());
    let mut plan = Plan::new(*region, measure);
    (plan.order, plan.estimate) = (*order, order.estimate(region, bytes).unwrap());
    let table = hashed::sweep(&plan, &mut Exact::default(), Workspace { bytes, meter })?;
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
