//! Blocked bits and goal bits, in an array that keeps other things too.

use crate::common::reference::{self, At};
use crate::common::sample::Sample;
use fastrand::Rng;
use ratmaze::count::Counter;
use ratmaze::list::{Lister, Options};
use ratmaze::route::{
    Advice, Bends, Costs, DiagonalCosts, DiagonalRouter, DistanceMap, Route, Router, UNLIMITED,
};
use ratmaze::{Cell, Error, Layout, Maze, Rules, WallBits, owned};

const BLOCKED: u8 = 0b0011_0000;
const FOOD: u8 = 0b0100_0000;

/// A game's board: each byte has walls on its sides, the two masks, and a bit that means nothing.
#[derive(Debug)]
struct Game {
    sample: Sample,
    has_wall_bits: bool,
}

fn any_byte(rng: &mut Rng) -> u8 {
    let mut rarely = |bits: u8, one_in: u8| if rng.u8(..one_in) == 0 { bits } else { 0 };
    let walls = rarely(1, 12) | rarely(2, 12) | rarely(4, 12) | rarely(8, 12);
    walls | rarely(0x10, 12) | rarely(0x20, 12) | rarely(FOOD, 9) | rarely(0x80, 2)
}

impl Game {
    fn random(rng: &mut Rng, most_side: usize) -> Self {
        let mut sample = Sample::open(rng.usize(1..=most_side), rng.usize(1..=most_side));
        sample.bytes.fill_with(|| any_byte(rng));
        sample.walls = Some(WallBits::NESW);
        sample.scatter_ends(rng);
        Self {
            sample,
            has_wall_bits: rng.bool(),
        }
    }

    fn maze(&self) -> Maze<'_> {
        let Sample {
            bytes,
            layout,
            start,
            ..
        } = &self.sample;
        let maze = match self.has_wall_bits {
            true => Maze::from_walls(bytes, *layout, WallBits::NESW),
            false => Maze::from_cells(bytes, *layout),
        };
        let masked = || {
            maze?
                .with_blocked_bits(BLOCKED)?
                .with_goal_bits(FOOD)?
                .with_start(*start)
        };
        masked().unwrap()
    }

    fn has(&self, (row, column): At, bits: u8) -> bool {
        self.sample.bytes[row * self.sample.layout.columns + column] & bits != 0
    }

    fn cells(&self) -> impl Iterator<Item = At> + use<> {
        let Layout { rows, columns, .. } = self.sample.layout;
        (0..rows * columns).map(move |index| (index / columns, index % columns))
    }

    /// It may leave a blocked cell, but not enter one.
    fn step(&self, from: At, letter: char) -> Option<At> {
        let Layout { rows, columns, .. } = self.sample.layout;
        match self.has_wall_bits {
            true => self.sample.step(from, letter),
            false => reference::neighbour(from, letter, rows, columns),
        }
        .filter(|&to| !self.has(to, BLOCKED))
    }

    fn distance(&self, from: At) -> Option<usize> {
        let mut reached = vec![(from, 0)];
        for next in 0.. {
            let &(at, moves) = reached.get(next)?;
            if self.has(at, FOOD) && !self.has(at, BLOCKED) {
                return Some(moves);
            }
            for to in "DLRU".chars().filter_map(|letter| self.step(at, letter)) {
                if reached.iter().all(|&(other, _)| other != to) {
                    reached.push((to, moves + 1));
                }
            }
        }
        None
    }
}

#[test]
fn every_question_reads_the_masks() -> Result<(), Error> {
    let (rng, workspace) = (&mut Rng::with_seed(1), &mut vec![0; 1 << 18]);
    let (mut total, mut tours) = (0, 0);
    for _ in 0..2000 {
        let game = Game::random(rng, 5);
        let (maze, start) = (
            game.maze(),
            (game.sample.start.row, game.sample.start.column),
        );
        let goals = Vec::from_iter(game.cells().filter(|&at| game.has(at, FOOD)));
        let mut want = reference::paths(start, &goals, &|at, letter| game.step(at, letter));
        want.retain(|_| !game.has(start, BLOCKED));
        total += want.len();

        let mut lister = Lister::new(&maze, Options::new(), workspace)?;
        let listed = std::iter::from_fn(|| Some(lister.next_path().unwrap()?.to_string()));
        assert_eq!(Vec::from_iter(listed), want, "{game:?}");
        assert_eq!(
            Counter::new(&maze, workspace).count()?.to_u64()?,
            want.len() as u64,
            "{game:?}"
        );

        let open = game.cells().filter(|&at| !game.has(at, BLOCKED)).count();
        let whole = want.iter().filter(|path| path.len() + 1 == open).count();
        let counter = Counter::new(&maze, workspace).rules(Rules::new().every_cell(true));
        assert_eq!(counter.count()?.to_u64()?, whole as u64, "{game:?}");
        tours += whole;

        let shortest = want.iter().map(String::len).min();
        let moves = |route: Route<'_>| match route {
            Route::Found { path, .. } => Some(path.len()),
            _ => None,
        };
        let mut router = Router::new(&maze, Costs::default(), None, workspace)?;
        assert_eq!(moves(router.poll(&maze, UNLIMITED)?), shortest, "{game:?}");
        let bends = Bends {
            turn_45: 1,
            turn_90: 1,
            turn_135: 1,
            turn_180: 2,
            v90: 1,
        };
        let costs = DiagonalCosts::new(&[1], &[1], bends, 0)?;
        let mut router = DiagonalRouter::new(&maze, costs, None, workspace)?;
        assert_eq!(
            moves(router.poll(&maze, UNLIMITED)?).is_some(),
            shortest.is_some(),
            "{game:?}"
        );

        let copy = owned::Maze::try_from(maze)?;
        let (bytes, parts) = copy.to_parts();
        let copy = parts.to_maze(&bytes).unwrap();
        assert_eq!(copy.distances()?[start.0][start.1], shortest, "{game:?}");
    }
    assert!(total > 10_000 && tours > 20, "{total} {tours}");
    Ok(())
}

#[test]
fn a_map_follows_the_masks_and_advises_from_a_blocked_cell() -> Result<(), Error> {
    let rng = &mut Rng::with_seed(2);
    for round in 0..600 {
        let mut game = Game::random(rng, if round % 20 == 0 { 24 } else { 8 });
        let Layout { rows, columns, .. } = game.sample.layout;
        let any_cell = |rng: &mut Rng| Cell::new(rng.usize(..rows), rng.usize(..columns));
        let workspace = &mut vec![0xA5; DistanceMap::workspace_size(rows, columns).unwrap()];
        let mut map = DistanceMap::new(&game.maze(), workspace)?;
        for _ in 0..40 {
            for _ in 0..rng.usize(..5) {
                map.advise(&game.maze(), any_cell(rng), None, rng.u32(..8))?;
                let cell = any_cell(rng);
                game.sample.bytes[cell.row * columns + cell.column] = any_byte(rng);
                map.cell_changed(&game.maze(), cell)?;
            }
            let from = any_cell(rng);
            let at = (from.row, from.column);
            let budget = if rng.bool() { UNLIMITED } else { rng.u32(1..4) };
            let mut advice =
                std::iter::repeat_with(|| map.advise(&game.maze(), from, None, budget));
            match advice
                .find(|advice| *advice != Ok(Advice::Paused))
                .unwrap()?
            {
                Advice::Go {
                    direction,
                    distance,
                } => {
                    let next = game.step(at, direction.letter().into()).unwrap();
                    assert_eq!(
                        [game.distance(at), game.distance(next)],
                        [Some(distance), Some(distance - 1)]
                    );
                }
                advice => assert_eq!(
                    game.distance(at),
                    (advice == Advice::Arrived).then_some(0),
                    "{game:?}"
                ),
            }
        }
    }
    Ok(())
}

#[test]
fn masks_that_do_not_suit_the_maze_are_refused() -> Result<(), Error> {
    let layout = Layout::by_rows(2, 2);
    let (cells, walls) = (
        Maze::from_cells(&[0; 8], layout)?,
        Maze::from_walls(&[0; 8], layout, WallBits::NESW)?,
    );
    for refused in [
        cells.with_blocked_bits(0),
        cells.with_goal_bits(2),
        cells.with_blocked_bits(3)?.with_goal_bits(2),
        cells.with_blocked_bits(1)?.with_blocked_bits(2),
        walls.with_blocked_bits(0x18),
        walls.with_goal_bits(8),
        walls.with_goal_bits(0x10)?.with_blocked_bits(0x10),
        walls.with_seen_only(true)?.with_goal_bits(0x10),
        walls.with_blocked_bits(0x10)?.with_seen_only(true),
    ] {
        assert_eq!(refused.err(), Some(Error::BadMasks));
    }
    Ok(())
}
