//! The fastest route against brute force, and the repaired map against a plain flood.

use std::collections::{HashMap, VecDeque};

use crate::common::reference::At;
use crate::common::sample::{Sample, with_junk};
use fastrand::Rng;
use ratmaze::route::{Advice, Costs, DistanceMap, Route, Router, Straights, UNLIMITED};
use ratmaze::{Cell, Error, Maze, Move};

const CLOCKWISE: &str = "URDL";

pub fn any_heading(rng: &mut Rng) -> Option<Move> {
    Move::ALL.get(rng.usize(..5)).copied()
}

/// 0 to 3 quarter turns clockwise.
fn clockwise(from: char, to: char) -> usize {
    (4 + CLOCKWISE.find(to).unwrap() - CLOCKWISE.find(from).unwrap()) % 4
}

fn quarter_turns(from: Option<char>, to: char) -> u64 {
    from.map_or(0, |from| [0, 1, 2, 1][clockwise(from, to)])
}

fn letter(direction: Move) -> char {
    direction.letter().into()
}

#[derive(Debug)]
pub struct Table {
    pub straights: Vec<u32>,
    pub turn: u32,
}

impl Table {
    /// With small numbers, for many ties, and not always concave.
    pub fn random(rng: &mut Rng) -> Self {
        let (most, mut cost) = (rng.u32(1..12), 0);
        let straights = (0..rng.usize(1..6)).map(|_| {
            cost += rng.u32(..=most);
            cost
        });
        Self {
            straights: straights.collect(),
            turn: rng.u32(..=2 * most) * rng.u32(..2),
        }
    }

    fn straight(&self, moves: usize) -> u64 {
        let entry = |moves: usize| moves.checked_sub(1).map_or(0, |at| self.straights[at]);
        let known = moves.min(self.straights.len());
        let increase = entry(known) - entry(known - 1);
        u64::from(entry(known)) + (moves - known) as u64 * u64::from(increase)
    }

    pub fn cost(&self, path: &str, heading: Option<Move>) -> u64 {
        let (mut heading, mut cost) = (heading.map(letter), 0);
        for run in path.as_bytes().chunk_by(u8::eq) {
            cost += self.straight(run.len());
            cost += quarter_turns(heading, run[0].into()) * u64::from(self.turn);
            heading = Some(run[0].into());
        }
        cost
    }

    fn keeps_the_rules(&self) -> bool {
        let (cost, turn) = (|moves| self.straight(moves), u64::from(self.turn));
        let pairs = || (1..20).flat_map(|one| (1..20).map(move |other| (one, other)));
        cost(1) + turn > 0
            && pairs().all(|(one, other)| cost(one + other) <= cost(one) + cost(other) + turn)
    }
}

/// The route and its cost, found in steps of this size.
fn fastest(
    rng: &mut Rng,
    maze: &Maze<'_>,
    costs: Costs<'_>,
    heading: Option<Move>,
    budget: u32,
) -> Option<(String, u64)> {
    let finish = |mut router: Router<'_, '_>| {
        while router.poll(maze, budget) == Ok(Route::Paused) {}
        Ok(match router.poll(maze, 0)? {
            Route::Found { path, cost } => Some((path.to_string(), cost.into())),
            Route::NoPath => None,
            Route::Paused => panic!("an answer must repeat"),
        })
    };
    let size = Router::workspace_size(maze.rows(), maze.columns()).unwrap();
    let route: Result<_, Error> = with_junk(rng, size, |workspace| {
        finish(Router::new(maze, costs, heading, workspace)?)
    });

    let (route, cells) = (route.unwrap(), maze.rows() * maze.columns());
    for size in [Router::cost_workspace_size, Router::quick_workspace_size] {
        let size = size(maze.rows(), maze.columns()).unwrap();
        let other = with_junk(rng, size, |workspace| {
            finish(Router::with_costs(maze, &[], costs, heading, workspace)?)
        });
        assert_eq!(other.as_ref(), Ok(&route));
    }
    let mut compact = |size| {
        with_junk(rng, size, |workspace| {
            finish(Router::compact(maze, costs, heading, workspace)?)
        })
    };
    let size = Router::compact_workspace_size(maze.rows(), maze.columns()).unwrap();
    assert_eq!(compact(size - 1), Err(Error::WorkspaceTooSmall));
    match route {
        Some((_, 0xFFFF..)) if cells <= 1024 => {
            assert_eq!(compact(size), Err(Error::WorkspaceTooSmall))
        }
        _ => assert_eq!(compact(size).as_ref(), Ok(&route)),
    }
    route
}

#[test]
fn the_route_is_the_cheapest_of_all_paths() {
    let (rng, mut found, mut refused) = (&mut Rng::with_seed(12), 0, 0);
    for _ in 0..6000 {
        let sample = Sample::random(rng);
        let (maze, paths) = (sample.maze(), sample.paths());
        for _ in 0..4 {
            let (table, heading) = (Table::random(rng), any_heading(rng));
            let costs = Costs::new(&table.straights, table.turn);
            assert_eq!(costs.is_ok(), table.keeps_the_rules(), "{table:?}");
            let Ok(costs) = costs else {
                refused += 1;
                continue;
            };
            let route = fastest(rng, &maze, costs, heading, UNLIMITED);
            let least = paths.iter().map(|path| table.cost(path, heading)).min();
            let case = format!("{sample:?} {table:?} {heading:?}");
            assert_eq!(route.as_ref().map(|route| route.1), least, "{case}");
            assert_eq!(route, fastest(rng, &maze, costs, heading, 1), "{case}");
            if let Some((path, cost)) = route {
                assert!(paths.contains(&path), "{case}");
                assert_eq!(table.cost(&path, heading), cost, "{case}");
                found += 1;
            }
        }
    }
    assert!(found > 5000 && refused > 5000, "{found} {refused}");
}

/// Dijkstra's algorithm on a cell, a direction and the moves of the straight so far.
fn cheapest_walk(sample: &Sample, table: &Table, heading: Option<Move>) -> Option<u64> {
    let goals: Vec<_> = sample.maze().goals().collect();
    let start = (sample.start.row, sample.start.column);
    let mut waiting = std::collections::BTreeSet::from([(0, start, heading.map(letter), 0)]);
    let mut seen = std::collections::HashSet::new();
    while let Some((cost, at, heading, moves)) = waiting.pop_first() {
        if goals.contains(&Cell::new(at.0, at.1)) {
            return Some(cost);
        }
        if !seen.insert((at, heading, moves)) {
            continue;
        }
        for (way, to) in CLOCKWISE
            .chars()
            .filter_map(|way| Some((way, sample.step(at, way)?)))
        {
            let (more, moves) = if heading == Some(way) && moves > 0 {
                (table.straight(moves + 1) - table.straight(moves), moves + 1)
            } else {
                let turning = quarter_turns(heading, way) * u64::from(table.turn);
                (turning + table.straight(1), 1)
            };
            waiting.insert((cost + more, to, Some(way), moves));
        }
    }
    None
}

#[test]
fn in_larger_mazes_no_walk_is_cheaper() {
    let (rng, mut found) = (&mut Rng::with_seed(13), 0);
    while found < 300 {
        let (rows, columns, walls) = (rng.usize(8..30), rng.usize(8..30), rng.f64() * 0.4);
        let mut sample = Sample::walled(rng, rows, columns, walls, true);
        sample.scatter_ends(rng);
        let (table, heading) = (Table::random(rng), any_heading(rng));
        if let Ok(costs) = Costs::new(&table.straights, table.turn) {
            let route = fastest(rng, &sample.maze(), costs, heading, 7);
            let least = cheapest_walk(&sample, &table, heading);
            assert_eq!(route.as_ref().map(|route| route.1), least, "{table:?}");
            if let Some((path, cost)) = route {
                let mut cells = sample.cells_of(&path);
                cells.sort();
                assert!(cells.windows(2).all(|pair| pair[0] != pair[1]), "{path}");
                assert_eq!(table.cost(&path, heading), cost);
                found += 1;
            }
        }
    }
}

#[test]
fn a_route_pauses_in_every_stage_of_its_work() {
    let maze = Maze::from_grid(&[[1; 20]; 20]).unwrap();
    let workspace = &mut [0; Router::workspace_size(20, 20).unwrap()];
    let mut router = Router::new(&maze, Costs::new(&[1], 1).unwrap(), None, workspace).unwrap();
    let pauses = (0..)
        .take_while(|_| router.poll(&maze, 1) == Ok(Route::Paused))
        .count();
    // Each cell is read, and then searched from at least once.
    assert!((2 * 400..5 * 400).contains(&pauses), "{pauses}");
}

#[test]
fn costs_that_could_mislead_or_overflow_are_refused() {
    for (straights, turn) in [
        (&[][..], 1),
        (&[0], 0),
        (&[5, 4], 9),
        (&[0, 166], 165),
        (&[1, 1, 1, 2], 0),
        (&[1; 1025], 0),
        (&[1, u32::MAX], 1),
    ] {
        assert_eq!(Costs::new(straights, turn).unwrap_err(), Error::BadCosts);
    }

    // A staircase turns after every move, so it costs the most that a maze can.
    let maze = Maze::from_grid(&[[1, 1, 0], [0, 1, 1]]).unwrap();
    let (most, workspace) = ((u32::MAX - 1) / 6, &mut [0; 51]);
    let costs = |turn| Costs::new(&[1], turn).unwrap();
    let route = fastest(&mut Rng::new(), &maze, costs(most - 1), Some(Move::Left), 1);
    assert_eq!(route, Some(("RDR".into(), 3 + 4 * u64::from(most - 1))));
    for (turn, cost) in [
        (32765, 0xFFFD),
        (32766, 0xFFFF),
        (40000, 80003),
        (70000, 140003),
    ] {
        let route = fastest(&mut Rng::new(), &maze, costs(turn), None, 1);
        assert_eq!(route, Some(("RDR".into(), cost)));
    }
    for turn in [most, u32::MAX] {
        let router = Router::new(&maze, costs(turn), None, workspace);
        assert_eq!(router.unwrap_err(), Error::CostsTooLarge);
    }
    let router = Router::new(&maze, Costs::default(), None, &mut workspace[1..]);
    assert_eq!(router.unwrap_err(), Error::WorkspaceTooSmall);
}

#[test]
fn straights_spell_the_path() {
    let rng = &mut Rng::with_seed(14);
    for path in ratmaze::find_paths(&[[1; 4]; 4]).unwrap() {
        let (maze, workspace) = (Maze::from_grid(&[[1; 4]; 4]).unwrap(), &mut [0; 32]);
        let path = path.to_string();
        let options = ratmaze::list::Options::new().first_path(&path);
        let mut lister = ratmaze::list::Lister::new(&maze, options, workspace).unwrap();
        let (mut heading, mut spelt) = (any_heading(rng), String::new());
        for straight in Straights::new(lister.next_path().unwrap().unwrap(), heading) {
            let way = letter(straight.direction);
            let turn = heading.map_or(0, |from| [0, 1, 2, -1][clockwise(letter(from), way)]);
            assert_eq!(straight.turn, turn);
            assert!(!spelt.ends_with(way));
            spelt.extend(std::iter::repeat_n(way, straight.moves));
            heading = Some(straight.direction);
        }
        assert_eq!(spelt, path);
    }
}

fn flood(sample: &Sample) -> HashMap<At, usize> {
    let (open, maze) = (sample.open_cells(), sample.maze());
    let goals = maze.goals().filter(|goal| open.contains(goal));
    let mut distances: HashMap<_, _> = goals.map(|goal| ((goal.row, goal.column), 0)).collect();
    let mut queue: VecDeque<_> = distances.keys().copied().collect();
    while let Some(at) = queue.pop_front() {
        for (way, back) in CLOCKWISE.chars().zip("DLUR".chars()) {
            let from = crate::common::reference::neighbour(at, way, maze.rows(), maze.columns());
            if let Some(from) = from.filter(|&from| sample.step(from, back).is_some())
                && !distances.contains_key(&from)
            {
                distances.insert(from, distances[&at] + 1);
                queue.push_back(from);
            }
        }
    }
    distances
}

/// Holds the advice for every cell, or for a few, against a plain flood.
fn check_map(rng: &mut Rng, map: &mut DistanceMap<'_>, sample: &Sample) {
    let (maze, distances) = (sample.maze(), flood(sample));
    let cells = (0..maze.rows()).flat_map(|row| (0..maze.columns()).map(move |at| (row, at)));
    let mut cells: Vec<_> = cells.collect();
    rng.shuffle(&mut cells);
    cells.truncate([1, 3, usize::MAX][rng.usize(..3)]);
    for at in cells {
        let heading = any_heading(rng);
        let expected = match distances.get(&at) {
            // `masks` has the advice from a cell that is a wall.
            _ if !maze.is_open(at.into()) => continue,
            None => Advice::NoPath,
            Some(0) => Advice::Arrived,
            Some(&distance) => {
                let is_nearer = |to: At| distances.get(&to) == Some(&(distance - 1));
                let ways = Move::ALL.into_iter();
                let direction = ways
                    .filter(|&way| sample.step(at, letter(way)).is_some_and(is_nearer))
                    .min_by_key(|&way| quarter_turns(heading.map(letter), letter(way)))
                    .unwrap();
                Advice::Go {
                    direction,
                    distance,
                }
            }
        };
        let mut advise = |budget| map.advise(&maze, Cell::new(at.0, at.1), heading, budget);
        while advise(rng.u32(..9)) == Ok(Advice::Paused) {}
        assert_eq!(advise(0), Ok(expected), "{at:?} {sample:?}");
    }
}

/// Puts up or takes down a wall, and gives the cell whose byte has changed.
fn change_a_wall(rng: &mut Rng, sample: &mut Sample) -> Cell {
    let layout = sample.layout;
    let cell = Cell::new(rng.usize(..layout.rows), rng.usize(..layout.columns));
    let away = cell.row as isize * layout.row_stride + cell.column as isize * layout.column_stride;
    let byte = &mut sample.bytes[layout.offset.wrapping_add_signed(away)];
    let bits = sample.walls.map_or(1, |_| rng.u8(..));
    // Walls are kept rare, so that most cells have a distance.
    let is_wall = rng.u8(..4) == 0;
    *byte = if is_wall == sample.walls.is_some() {
        *byte | bits
    } else {
        *byte & !bits
    };
    cell
}

#[test]
fn a_repaired_map_is_right_after_every_change() {
    let rng = &mut Rng::with_seed(15);
    for round in 0..700 {
        // From 2,048 cells on, a level takes two words. The larger a maze, the longer a repair may be.
        let mut sample = match round % 100 {
            0 => Sample::braided(rng, 23, 89, 60),
            1 => Sample::braided(rng, 32, 64, 60),
            2..5 => Sample::walled(rng, 45, 45, 0.3, true),
            5..20 => Sample::braided(rng, 16, 16, 20),
            _ => Sample::random(rng),
        };
        let size = DistanceMap::workspace_size(sample.layout.rows, sample.layout.columns).unwrap();
        with_junk(&mut rng.fork(), size, |workspace| {
            let mut map = DistanceMap::new(&sample.maze(), workspace).unwrap();
            for _ in 0..30 {
                // Some changes come while the maze is being read, or in the middle of a repair.
                for _ in 0..rng.usize(1..6) {
                    let budget = rng.u32(..12);
                    map.advise(&sample.maze(), sample.start, None, budget)
                        .unwrap();
                    let cell = change_a_wall(rng, &mut sample);
                    map.cell_changed(&sample.maze(), cell).unwrap();
                }
                if rng.u8(..8) == 0 {
                    sample.scatter_ends(rng);
                    map.goals_changed();
                }
                check_map(rng, &mut map, &sample);
            }
        });
    }
}

#[test]
fn one_corridor_through_every_cell_fits_the_levels() {
    for (rows, columns) in [(16, 16), (23, 89), (32, 64), (300, 300)] {
        let mut sample = Sample::walled(&mut Rng::new(), rows, columns, 0.0, true);
        for (index, byte) in sample.bytes.iter_mut().enumerate() {
            let gap = [columns - 1, 0][index / columns % 2];
            *byte |= sample.walls.unwrap().down * u8::from(index % columns != gap);
        }
        sample.goals = vec![Cell::new(rows - 1, rows % 2 * (columns - 1))];
        let (maze, moves) = (sample.maze(), rows * columns - 1);
        let workspace = &mut vec![0; DistanceMap::workspace_size(rows, columns).unwrap()];
        let mut map = DistanceMap::new(&maze, workspace).unwrap();
        let expected = Advice::Go {
            direction: Move::Right,
            distance: moves,
        };
        assert_eq!(
            map.advise(&maze, sample.start, None, UNLIMITED),
            Ok(expected)
        );
        let route = fastest(&mut Rng::new(), &maze, Costs::default(), None, UNLIMITED).unwrap();
        assert_eq!((route.0.len(), route.1), (moves, moves as u64));
    }
}

#[test]
fn a_repair_takes_steps_only_for_the_cells_that_change() {
    let mut cells = [[1; 40]; 40];
    cells[10][..10].fill(0);
    (1..10).for_each(|row| cells[row][10] = 0);
    let workspace = &mut [0; DistanceMap::workspace_size(40, 40).unwrap()];
    let mut map = DistanceMap::new(&Maze::from_grid(&cells).unwrap(), workspace).unwrap();
    let mut steps_after = |cell: Cell, byte, robot| {
        cells[cell.row][cell.column] = byte;
        let maze = Maze::from_grid(&cells).unwrap();
        map.cell_changed(&maze, cell).unwrap();
        let mut advise = |budget| map.advise(&maze, robot, None, budget).unwrap();
        let mut steps = 0;
        while advise(0) == Advice::Paused {
            advise(1);
            steps += 1;
        }
        steps
    };
    let (corner, by_the_goal) = (Cell::new(0, 0), Cell::new(38, 38));
    // After reading 1,600 cells, it floods only as far as the robot.
    assert!((1600..1620).contains(&steps_after(corner, 1, by_the_goal)));
    assert!((1500..1800).contains(&steps_after(corner, 1, corner)));
    assert_eq!(steps_after(corner, 1, corner), 0);
    assert_eq!(steps_after(corner, 1, by_the_goal), 0);
    assert!(steps_after(Cell::new(20, 20), 0, corner) < 20);
    // This cuts off a room of 100 cells. No distance there creeps upwards.
    assert!((20..=100).contains(&steps_after(Cell::new(0, 10), 0, corner)));
}

#[test]
fn bad_questions_are_refused() {
    let (maze, workspace) = (Maze::from_grid(&[[1; 3]; 2]).unwrap(), &mut [0; 51]);
    let short = DistanceMap::new(&maze, &mut workspace[..12]);
    assert_eq!(short.unwrap_err(), Error::WorkspaceTooSmall);
    assert_eq!(DistanceMap::workspace_size(0, 1), None);
    assert_eq!(Router::workspace_size(1, 1025), None);

    let (inside, turned) = (Cell::new(0, 0), Maze::from_grid(&[[1; 2]; 3]).unwrap());
    let bad = Maze::from_grid(&[[1, 2, 1]; 2]).unwrap();
    let mut map = DistanceMap::new(&maze, workspace).unwrap();
    assert_eq!(map.advise(&bad, inside, None, 9), Err(Error::BadCell));
    for outside in [Cell::new(2, 0), Cell::new(0, 3), Cell::new(usize::MAX, 0)] {
        assert_eq!(map.cell_changed(&maze, outside), Err(Error::CellOutside));
        assert_eq!(map.advise(&maze, outside, None, 9), Err(Error::CellOutside));
    }
    for other in [turned, maze.with_down_right(true)] {
        assert_eq!(map.cell_changed(&other, inside), Err(Error::OtherMaze));
        assert_eq!(map.advise(&other, inside, None, 9), Err(Error::OtherMaze));
    }
    let mut router = Router::new(&maze, Costs::default(), None, workspace).unwrap();
    assert_eq!(router.poll(&turned, 9), Err(Error::OtherMaze));
    assert_eq!(router.poll(&bad, 9), Err(Error::BadCell));
}

#[test]
fn a_map_follows_a_robot_that_finds_and_loses_walls() {
    let rng = &mut Rng::with_seed(16);
    for round in 0..30 {
        let mut sample = Sample::walled(rng, 40, 60, 0.1 + 0.01 * f64::from(round), true);
        let workspace = &mut vec![0; DistanceMap::workspace_size(40, 60).unwrap()];
        let mut map = DistanceMap::new(&sample.maze(), workspace).unwrap();
        let (mut here, sides) = (sample.start, sample.walls.unwrap());
        for _ in 0..100 {
            for _ in 0..rng.usize(1..4) {
                let near = |at: usize, rng: &mut Rng, most: usize| {
                    (at + rng.usize(..5)).saturating_sub(2).min(most)
                };
                let cell = Cell::new(near(here.row, rng, 39), near(here.column, rng, 59));
                let byte = &mut sample.bytes[cell.row * 60 + cell.column];
                *byte = [0, *byte | sides.down, *byte | sides.right][rng.usize(..3)];
                map.cell_changed(&sample.maze(), cell).unwrap();
                map.advise(&sample.maze(), here, None, rng.u32(..4))
                    .unwrap();
            }
            let expected = flood(&sample).get(&(here.row, here.column)).copied();
            match map.advise(&sample.maze(), here, None, UNLIMITED).unwrap() {
                Advice::Go {
                    direction,
                    distance,
                } => {
                    assert_eq!(Some(distance), expected);
                    here = sample.maze().step(here, direction).unwrap();
                }
                advice => assert_eq!(expected, (advice == Advice::Arrived).then_some(0)),
            }
        }
    }
}

#[test]
fn a_map_that_loses_its_last_goal_advises_no_move() -> Result<(), Error> {
    let maze = Maze::from_grid(&[[1; 3]; 3])?;
    let (workspace, here) = (
        &mut [0; DistanceMap::workspace_size(3, 3).unwrap()],
        Cell::new(0, 0),
    );
    let mut map = DistanceMap::new(&maze, workspace)?;
    assert!(matches!(
        map.advise(&maze, here, None, UNLIMITED)?,
        Advice::Go { .. }
    ));
    map.goals_changed();
    assert_eq!(
        map.advise(&maze.with_goals(&[])?, here, None, UNLIMITED)?,
        Advice::NoPath
    );
    Ok(())
}
