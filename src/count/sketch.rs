//! Boards for the unit tests. The public API picks a method itself, so only they can run each.

extern crate std;

use std::collections::BTreeMap;
use std::string::{String, ToString};
use std::vec;
use std::vec::Vec;

use fastrand::Rng;

use super::hashed::{Lengths, Sweep};
use super::meter::Meter;
use super::number::Natural;
use super::plan::Plan;
use super::tally::Paths;
use crate::Move;
use crate::grid::marks::{GOAL, REQUIRED};
use crate::grid::{Board, Region, prune};

/// A board with no caller's maze behind it.
pub(super) struct Sketch {
    cells: Vec<u8>,
    columns: usize,
    pub(super) start: usize,
    pub(super) goals: Vec<usize>,
}

impl Sketch {
    /// Corner to corner: a winding maze with one way to each cell, less each wall by this chance.
    pub(super) fn braided(rng: &mut Rng, rows: usize, columns: usize, chance: f64) -> Self {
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

    pub(super) fn open(rows: usize, columns: usize) -> Self {
        Self::braided(&mut Rng::with_seed(0), rows, columns, 1.0)
    }

    pub(super) fn gathered(&mut self) -> (Board<'_>, Region) {
        let scratch = &mut vec![0; 8 * self.cells.len()];
        let mut board = Board::new(&mut self.cells, self.columns);
        self.goals.iter().for_each(|&goal| board.mark(goal, GOAL));
        assert_eq!(prune(&mut board, self.start, scratch), Ok(true));
        let mut region = Region::whole(self.start);
        region.gather(&mut board, scratch).unwrap();
        (board, region)
    }

    /// Moves the start and a few goals anywhere, or each to the border by an even chance.
    pub(super) fn scatter_ends(&mut self, rng: &mut Rng) {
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
pub(super) fn require_some(rng: &mut Rng, board: &mut Board<'_>, region: &Region) {
    let share = [0.0, 0.0, 0.0, 0.1, 0.5, 1.0][rng.usize(..6)];
    let cells: Vec<_> = region
        .all_cells(board)
        .filter(|_| rng.f64() < share)
        .collect();
    cells.iter().for_each(|&at| board.mark(at, REQUIRED));
}

/// Decimal counts by their moves, without zeros.
pub(super) type Counts = BTreeMap<usize, String>;

/// Adds to the count of a length.
pub(super) fn note(counts: &mut Counts, moves: usize, limbs: &[u32]) {
    let room = &mut [0; 999];
    let mut sum = Natural::take(&mut &mut room[..], 6000).unwrap();
    let before = counts.get(&moves).map_or("0", String::as_str);
    sum.parse(before.as_bytes()).unwrap();
    sum.add(limbs);
    if !sum.as_count().is_zero() {
        counts.insert(moves, sum.as_count().to_string());
    }
}

/// What a hashed sweep counts: up to `most_moves`, or else all under 0.
pub(super) fn hashed_counts(
    board: &Board<'_>,
    region: &Region,
    plan: &Plan,
    most_moves: Option<usize>,
    scratch: &mut [u8],
) -> Counts {
    let lengths = most_moves.map_or(
        Lengths::to_tell(crate::rules::MoveRange::ANY),
        Lengths::all_up_to,
    );
    let (mut sweep, words) = Sweep::new(board, region, plan, lengths, scratch).unwrap();
    sweep
        .count(words, board, region, Paths::NEW, &mut Meter::default())
        .unwrap();
    let mut counts = Counts::new();
    for index in 0..sweep.table.records {
        let (key, limbs) = sweep.table.shape.record(words, index);
        note(&mut counts, key.moves as usize, limbs);
    }
    counts
}

/// The residue of each count, without zeros.
pub(super) fn residues(counts: &Counts, modulus: u64) -> Counts {
    let append =
        |high: u128, digit: u8| (high * 10 + u128::from(digit - b'0')) % u128::from(modulus);
    let residues = counts
        .iter()
        .map(|(&moves, count)| (moves, count.bytes().fold(0, append).to_string()));
    residues.filter(|(_, residue)| residue != "0").collect()
}
