//! The ranked method against the hashed one. The public API picks between them, so only a test in
//! here can run both on one maze.

extern crate std;

use std::vec;
use std::vec::Vec;

use super::{Sweep, frontiers};
use crate::count::hashed;
use crate::count::meter::Meter;
use crate::count::number::Count;
use crate::count::plan::Plan;
use crate::grid::marks::REQUIRED;
use crate::grid::{Board, Region, prune};
use crate::rules::MoveRange;
use crate::{Cell, Error, Layout, Maze, Rules, WallBits};

#[test]
fn agrees_with_the_hashed_method_in_each_mode() {
    let mut rng = fastrand::Rng::with_seed(6);
    let (mut scratch, mut compared, mut by_moduli, mut widest) = (vec![0; 1 << 22], 0, 0, 0);
    for round in 0..500 {
        let (lines, length) = (
            if round % 8 == 0 {
                rng.usize(40..130)
            } else {
                rng.usize(1..14)
            },
            rng.usize(2..9),
        );
        let chance = rng.f64().powi(2) * 0.25;
        let mut ends = [
            Cell::new(0, rng.usize(..length)),
            Cell::new(lines - 1, rng.usize(..length)),
        ];
        rng.shuffle(&mut ends);
        let mut layout = Layout::by_rows(lines, length);
        if rng.bool() {
            layout = Layout::by_rows(length, lines);
            ends = ends.map(|cell| Cell::new(cell.column, cell.row));
        }
        let mut wall = || u8::from(rng.f64() < chance);
        let bytes: Vec<u8> = (0..lines * length)
            .map(|_| {
                if round % 3 == 0 {
                    1 - wall()
                } else {
                    wall() + 2 * wall()
                }
            })
            .collect();
        let maze = if round % 3 == 0 {
            Maze::from_cells(&bytes, layout)
        } else {
            Maze::from_walls(&bytes, layout, WallBits::NESW)
        };
        let maze = maze
            .unwrap()
            .with_start(ends[0])
            .unwrap()
            .with_goals(&ends[1..])
            .unwrap();

        let mut cells = vec![0; layout.rows * layout.columns];
        let mut board = Board::new(&mut cells, layout.columns);
        board.load_all(&maze, &Rules::new()).unwrap();
        let start = board.at(ends[0]);
        if ends[0] == ends[1] || !prune(&mut board, start, &mut scratch).unwrap() {
            continue;
        }
        let mut region = Region::whole(start);
        region.gather(&mut board, &mut scratch).unwrap();
        if round % 4 == 1 {
            let share = rng.f64() * 1.3;
            let required: Vec<_> = region
                .all_cells(&board)
                .filter(|_| rng.f64() < share)
                .collect();
            required.iter().for_each(|&at| board.mark(at, REQUIRED));
        }
        let meter = &mut Meter::default();
        let want = hashed::count(
            &board,
            &region,
            &Plan::in_lines(&board, &region),
            MoveRange::ANY,
            &mut scratch,
            meter,
        )
        .unwrap()
        .to_vec();
        let sweep = Sweep::of(&board, &region).unwrap();

        // From too little room, through one word a count, to all limbs and more.
        let slots = (frontiers(sweep.lines.length) + frontiers(sweep.lines.length - 1)) as usize;
        let mut first_fit = None;
        for size in (0..)
            .step_by(4 * slots + 3)
            .take_while(|&size| size < 9000 + 80 * slots)
            .step_by(1 + 60 / slots)
        {
            rng.fill(&mut scratch[..size]);
            let scratch = &mut scratch[rng.usize(..8).min(size)..size];
            let fits = sweep.fits(scratch);
            let count = sweep.count(&board, scratch, meter);
            assert_eq!(count.is_ok(), fits);
            match count {
                Ok(count) => assert_eq!(
                    count.as_count(),
                    Count::new(&want),
                    "{maze:?} in {size} bytes"
                ),
                Err(error) => {
                    assert_eq!((error, first_fit), (Error::WorkspaceTooSmall, None));
                    continue;
                }
            }
            first_fit = first_fit.or(Some(size));
        }
        assert!(first_fit.is_some());
        compared += 1;
        // Three decimal limbs need two words, and the first fit has room for only one.
        by_moduli += usize::from(want.len() > 3 && slots > 60);
        widest = widest.max(want.len());
    }
    assert!(
        compared > 300 && by_moduli > 10 && widest > 14,
        "{compared} {by_moduli} {widest}"
    );
}
