//! Costs of cells and one-way passages against brute force: routes, maps, listings and counts.

use crate::common::assert_even;
use crate::common::reference::{At, neighbour, paths};
use crate::common::sample::with_junk;
use crate::route::{Table, any_heading};
use fastrand::Rng;
use ratmaze::count::{Counter, Seed};
use ratmaze::list::{Lister, Options, Step};
use ratmaze::route::{
    Advice, CostMap, Costs, DiagonalCosts, DistanceMap, Route, Router, UNLIMITED,
};
use ratmaze::{Cell, Error, Layout, Maze, Move, Passage, Rules, owned};
use std::collections::BTreeSet;

#[derive(Debug)]
struct Terrain {
    layout: Layout,
    wide: Vec<u16>,
    /// Empty unless all costs fit a byte.
    narrow: Vec<u8>,
    most: u16,
    start: Cell,
    goals: Vec<Cell>,
    down_right: bool,
    one_way: Vec<Passage>,
}

impl Terrain {
    fn random(rng: &mut Rng, most_side: usize) -> Self {
        let (rows, columns) = (rng.usize(1..=most_side), rng.usize(1..=most_side));
        let anywhere = |rng: &mut Rng| Cell::new(rng.usize(..rows), rng.usize(..columns));
        let passages = (0..rng.usize(..rows * columns) * rng.usize(..2))
            .map(|_| Passage::new(anywhere(rng), Move::ALL[rng.usize(..4)]));
        let is_inside = |passage: &Passage| {
            passage
                .to()
                .is_some_and(|to| to.row < rows && to.column < columns)
        };
        let mut this = Self {
            one_way: passages.filter(is_inside).collect(),
            layout: [Layout::by_rows, Layout::by_columns_from_bottom][rng.usize(..2)](
                rows, columns,
            ),
            wide: vec![0; rows * columns],
            narrow: Vec::new(),
            most: [1, 2, 9, 255, 65535][rng.usize(..5)],
            start: anywhere(rng),
            goals: (0..rng.usize(1..4)).map(|_| anywhere(rng)).collect(),
            down_right: rng.u8(..10) == 0,
        };
        this.narrow = vec![0; if this.most < 256 { rows * columns } else { 0 }];
        for at in 0..rows * columns {
            this.change(rng, Cell::new(at / columns, at % columns));
        }
        this
    }

    fn offset(&self, (row, column): At) -> usize {
        let Layout {
            offset,
            row_stride,
            column_stride,
            ..
        } = self.layout;
        (offset as isize + row as isize * row_stride + column as isize * column_stride) as usize
    }

    fn change(&mut self, rng: &mut Rng, cell: Cell) {
        let (at, cost) = (
            self.offset(cell.into()),
            rng.u16(1..=self.most) * u16::from(rng.u8(..7) > 0),
        );
        self.wide[at] = cost;
        if let Some(byte) = self.narrow.get_mut(at) {
            *byte = cost as u8;
        }
    }

    fn maze(&self) -> Maze<'_> {
        let maze = match self.narrow.is_empty() {
            true => Maze::from_wide_costs(&self.wide, self.layout),
            false => Maze::from_costs(&self.narrow, self.layout),
        };
        let maze = maze.unwrap().with_start(self.start).unwrap();
        maze.with_goals(&self.goals)
            .unwrap()
            .with_down_right(self.down_right)
    }

    fn cost(&self, at: At) -> u64 {
        self.wide[self.offset(at)].into()
    }

    /// It may leave a wall.
    fn step(&self, from: At, letter: char) -> Option<At> {
        let to = neighbour(from, letter, self.layout.rows, self.layout.columns)?;
        let is_against =
            |passage: &Passage| passage.cell() == to.into() && passage.to() == Some(from.into());
        let is_allowed =
            !(self.down_right && "LU".contains(letter) || self.one_way.iter().any(is_against));
        (is_allowed && self.cost(to) > 0).then_some(to)
    }

    fn cells(&self, path: &str) -> Vec<At> {
        let mut cells = vec![self.start.into()];
        path.chars()
            .for_each(|letter| cells.push(self.step(cells[cells.len() - 1], letter).unwrap()));
        cells
    }

    /// Every path after its cost, in their order.
    fn paths(&self) -> Vec<(u64, String)> {
        let goals = Vec::from_iter(self.goals.iter().map(|&goal| goal.into()));
        let found = paths(self.start.into(), &goals, &|at, letter| {
            self.step(at, letter)
        });
        let cost = |path: &str| self.cells(path)[1..].iter().map(|&at| self.cost(at)).sum();
        let mut found = Vec::from_iter(found.into_iter().map(|path| (cost(&path), path)));
        found.retain(|_| self.cost(self.start.into()) > 0);
        found.sort();
        found
    }

    /// For each cell's offset, the least cost to a goal, by Bellman and Ford.
    fn distances(&self) -> Vec<Option<u64>> {
        let cells = Vec::from_iter(
            (0..self.wide.len()).map(|at| (at / self.layout.columns, at % self.layout.columns)),
        );
        let mut all = vec![None; cells.len()];
        loop {
            let before = all.clone();
            for &at in &cells {
                let ways = "DLRU".chars().filter_map(|letter| self.step(at, letter));
                let best = ways
                    .filter_map(|to| Some(all[self.offset(to)]? + self.cost(to)))
                    .min();
                all[self.offset(at)] = if self.cost(at) > 0 && self.goals.contains(&at.into()) {
                    Some(0)
                } else {
                    best
                };
            }
            if all == before {
                return all;
            }
        }
    }

    /// The route of each method, which must be the same.
    fn route(
        &self,
        rng: &mut Rng,
        costs: Costs<'_>,
        heading: Option<Move>,
    ) -> Option<(String, u64)> {
        let (maze, budget) = (&self.maze(), [1, 7, UNLIMITED][rng.usize(..3)]);
        let [plain, quick] =
            [Router::cost_workspace_size, Router::quick_workspace_size].map(|size| {
                with_junk(
                    rng,
                    size(maze.rows(), maze.columns()).unwrap(),
                    |workspace| {
                        let mut router =
                            Router::with_costs(maze, &self.one_way, costs, heading, workspace)
                                .unwrap();
                        while router.poll(maze, budget) == Ok(Route::Paused) {}
                        match router.poll(maze, 0).unwrap() {
                            Route::Found { path, cost } => Some((path.to_string(), cost.into())),
                            _ => None,
                        }
                    },
                )
            });
        assert_eq!(plain, quick, "{costs:?} {heading:?} {self:?}");
        plain
    }
}

#[test]
fn the_route_is_the_cheapest_of_all_paths() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..6000 {
        let (terrain, mut table, heading) = (
            Terrain::random(rng, 4),
            Table::random(rng),
            any_heading(rng),
        );
        let straights = table.straights.clone();
        let costs = Costs::new(&straights, table.turn).unwrap_or_else(|_| {
            table.straights = vec![0];
            Costs::of_turns(table.turn)
        });
        let all = Vec::from_iter(
            terrain
                .paths()
                .into_iter()
                .map(|(cost, path)| (path.clone(), cost + table.cost(&path, heading))),
        );
        let route = terrain.route(rng, costs, heading);
        assert_eq!(
            route.as_ref().map(|route| route.1),
            all.iter().map(|path| path.1).min(),
            "{table:?} {heading:?} {terrain:?}"
        );
        assert!(route.is_none_or(|route| all.contains(&route)));
    }
}

#[test]
fn both_methods_find_the_same_route_in_a_larger_maze() {
    let (rng, mut found) = (&mut Rng::with_seed(2), 0);
    for _ in 0..3000 {
        let (terrain, table, heading) = (
            Terrain::random(rng, 24),
            Table::random(rng),
            any_heading(rng),
        );
        let costs = Costs::new(&table.straights, table.turn).unwrap_or(Costs::of_turns(table.turn));
        found += usize::from(terrain.route(rng, costs, heading).is_some());
    }
    assert!(found > 1000);
}

#[test]
fn a_map_is_right_after_any_changes() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..500 {
        let mut terrain = Terrain::random(rng, 9);
        let (rows, columns) = (terrain.layout.rows, terrain.layout.columns);
        let workspace = &mut vec![rng.u8(..); CostMap::workspace_size(rows, columns).unwrap()];
        let mut map = CostMap::new(&terrain.maze(), &terrain.one_way, workspace).unwrap();
        for _ in 0..40 {
            let anywhere = |rng: &mut Rng| Cell::new(rng.usize(..rows), rng.usize(..columns));
            for _ in 0..rng.usize(..3) {
                let cell = anywhere(rng);
                terrain.change(rng, cell);
                map.cell_changed(&terrain.maze(), cell).unwrap();
                // A change may come in the middle of a repair.
                map.advise(&terrain.maze(), cell, None, rng.u32(..20))
                    .unwrap();
            }
            if rng.u8(..20) == 0 {
                terrain.goals = vec![anywhere(rng)];
                map.goals_changed();
            }
            let (from, heading, want) = (anywhere(rng), any_heading(rng), terrain.distances());
            let advice =
                std::iter::repeat_with(|| map.advise(&terrain.maze(), from, heading, 3).unwrap())
                    .find(|&advice| advice != Advice::Paused);
            let through = |way: Move| {
                terrain
                    .step(from.into(), way.letter().into())
                    .and_then(|to| Some(want[terrain.offset(to)]? + terrain.cost(to)))
            };
            match (advice.unwrap(), want[terrain.offset(from.into())]) {
                (Advice::Arrived, Some(0)) | (Advice::NoPath, None) => {}
                (
                    Advice::Go {
                        direction,
                        distance,
                    },
                    least,
                ) => {
                    assert_eq!(
                        [Some(distance as u64), through(direction)],
                        [least; 2],
                        "{from:?} {terrain:?}"
                    );
                    assert!(
                        heading.is_none_or(|ahead| direction == ahead || through(ahead) != least)
                    );
                }
                other => panic!("{other:?} {from:?} {terrain:?}"),
            }
        }
    }
}

#[test]
fn a_listing_gives_the_cheapest_paths_first() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..4000 {
        let terrain = Terrain::random(rng, 4);
        let (maze, all, only_cheapest) = (&terrain.maze(), terrain.paths(), rng.bool());
        let want = Vec::from_iter(
            all.iter()
                .filter(|path| !only_cheapest || path.0 == all[0].0),
        );
        let mut options = Options::new().shortest_first(!only_cheapest).rules(
            Rules::new()
                .one_way(&terrain.one_way)
                .shortest(only_cheapest),
        );
        let first = rng.choice(0..all.len()).filter(|_| rng.bool());
        if let Some(first) = first {
            options = options.first_path(&all[first].1);
        }
        let (size, budget) = (
            Options::cost_workspace_size(maze.rows(), maze.columns()).unwrap(),
            [1, 5, UNLIMITED][rng.usize(..3)],
        );
        let listed = with_junk(rng, size, |workspace| {
            let (mut lister, mut listed) = (Lister::new(maze, options, workspace)?, Vec::new());
            loop {
                match lister.poll(budget)? {
                    Step::Path(path) => listed.push((maze.cost_of(path)?, path.to_string())),
                    Step::Paused => {}
                    Step::Done => return Ok(listed),
                }
            }
        });
        match first {
            Some(first) if first >= want.len() => assert_eq!(listed, Err(Error::NotAPath)),
            _ => assert_eq!(
                Vec::from_iter(&listed.unwrap()),
                want[first.unwrap_or(0)..],
                "{terrain:?}"
            ),
        }
    }
}

#[test]
fn a_room_behind_one_door_does_not_hold_a_listing_up() {
    let mut rows = vec![vec![3; 40]; 40];
    rows[1] = (0..40).map(|column| u16::from(column == 20)).collect();
    let maze = owned::Maze::from_costs(rows)
        .unwrap()
        .with_goals([(0, 39)])
        .unwrap();
    assert!(
        maze.list(Options::new().shortest_first(true))
            .unwrap()
            .eq([&*"R".repeat(39)])
    );
}

#[test]
fn seeds_find_each_of_the_shortest_paths() {
    let (maze, workspace) = (&Maze::from_grid(&[[1; 3]; 3]).unwrap(), &mut [0; 4000]);
    let found = BTreeSet::from_iter((0..100).map(|seed| {
        let counter = Counter::new(maze, workspace).rules(Rules::new().shortest(true));
        counter.find(seed).unwrap().unwrap().to_string()
    }));
    assert!(
        found
            .iter()
            .eq(["DDRR", "DRDR", "DRRD", "RDDR", "RDRD", "RRDD"])
    );
}

#[test]
fn every_question_answers_for_the_cheapest_paths() {
    let (rng, workspace) = (&mut Rng::with_seed(5), &mut vec![0; 1 << 20]);
    for _ in 0..1500 {
        let terrain = Terrain::random(rng, 4);
        let (maze, all, rules) = (
            &terrain.maze(),
            terrain.paths(),
            Rules::new().one_way(&terrain.one_way),
        );
        assert_eq!(
            Counter::new(maze, workspace)
                .rules(rules)
                .count()
                .unwrap()
                .to_u64(),
            Ok(all.len() as u64)
        );
        let want = Vec::from_iter(
            all.iter()
                .filter(|path| path.0 == all[0].0)
                .map(|path| &*path.1),
        );
        macro_rules! ask {
            () => {
                Counter::new(maze, workspace).rules(rules.shortest(true))
            };
        }
        assert_eq!(
            ask!().count().unwrap().to_u64(),
            Ok(want.len() as u64),
            "{terrain:?}"
        );
        match ask!().find(rng.u64(..)).unwrap() {
            Some(path) => assert!(want.contains(&path.as_str()), "{terrain:?}"),
            None => assert!(want.is_empty(), "{terrain:?}"),
        }
        assert_eq!(
            ask!().longest().unwrap().map(|path| path.len()),
            want.iter().map(|path| path.len()).max()
        );
        for (moves, count) in ask!().count_by_length().unwrap() {
            assert_eq!(
                count.to_u64(),
                Ok(want.iter().filter(|path| path.len() == moves).count() as u64)
            );
        }
        let cell = (rng.usize(..maze.rows()), rng.usize(..maze.columns()));
        let through = want
            .iter()
            .filter(|path| terrain.cells(path).contains(&cell))
            .count();
        assert_eq!(
            ask!().heat().unwrap().get(cell.into()).to_u64(),
            Ok(through as u64)
        );
        for (index, &path) in want.iter().enumerate() {
            assert_eq!(ask!().nth(index).unwrap(), path);
            assert_eq!(ask!().index_of(path).unwrap().to_u64(), Ok(index as u64));
        }
        if let Some((_, dearer)) = all.get(want.len()) {
            assert_eq!(ask!().index_of(dearer), Err(Error::NotAPath));
        }
        if want.len() > 2 {
            let (mut sampler, seed, mut tally) =
                (ask!().sampler().unwrap(), &mut Seed(1), vec![0; want.len()]);
            for _ in 0..50 * want.len() {
                tally[want
                    .binary_search(&sampler.draw(seed).unwrap().unwrap().as_str())
                    .unwrap()] += 1;
            }
            assert_even(&tally);
        }
    }
}

#[test]
fn a_call_that_cannot_take_costs_refuses_them() -> Result<(), Error> {
    let (maze, workspace) = (
        &Maze::from_costs(&[1, 2, 3, 4], Layout::by_rows(2, 2))?,
        &mut [0; 4000],
    );
    let (rules, smooth) = (
        Rules::new().min_moves(3),
        DiagonalCosts::new(&[1], &[1], [1; 5].into(), 0)?,
    );
    let refusals = [
        Router::new(maze, Costs::default(), None, workspace).err(),
        Router::compact(maze, Costs::default(), None, workspace).err(),
        DistanceMap::new(maze, workspace).err(),
        owned::Maze::try_from(*maze)?
            .diagonal_route(smooth, None)
            .err(),
        Lister::new(
            maze,
            Options::new().shortest_first(true).rules(rules),
            workspace,
        )
        .err(),
        Lister::new(
            maze,
            Options::new()
                .shortest_first(true)
                .rules(Rules::new().every_cell(true)),
            workspace,
        )
        .err(),
        Counter::new(maze, workspace)
            .rules(rules.shortest(true))
            .count()
            .err(),
    ];
    assert_eq!(refusals, [Some(Error::HasCosts); 7]);
    assert_eq!(maze.with_blocked_bits(1).err(), Some(Error::BadWallBits));
    assert_eq!(
        Maze::from_wide_costs(&[1; 3], Layout::by_rows(2, 2)).err(),
        Some(Error::BadLayout)
    );
    assert_eq!(maze.cost_of("DD"), Err(Error::NotAPath));
    Ok(())
}

#[test]
fn no_total_wraps() -> Result<(), Error> {
    // A winding corridor of 80,000 cells, each of the highest cost.
    let cost = |row: usize, column: usize| {
        u16::MAX * u16::from(row.is_multiple_of(2) || column == [399, 0][row / 2 % 2])
    };
    let rows = Vec::from_iter(
        (0..401).map(|row| Vec::from_iter((0..400).map(|column| cost(row, column)))),
    );
    let winding = owned::Maze::from_costs(&rows)?;
    let small = &mut vec![0; Router::cost_workspace_size(401, 400).unwrap()];
    let refusals = [
        winding.route(Costs::default(), None).err(),
        Router::with_costs(&winding.borrowed(), &[], Costs::default(), None, small)?
            .poll(&winding.borrowed(), UNLIMITED)
            .err(),
        winding.distances().err(),
        winding
            .counter()
            .rules(Rules::new().shortest(true))
            .count()
            .err(),
        winding.list(Options::new().shortest_first(true)).err(),
    ];
    assert_eq!(refusals, [Some(Error::CostsTooLarge); 5]);
    let path = winding.paths().next().unwrap();
    assert_eq!(winding.cost_of(&path)?, 65535 * path.len() as u64);

    let near = winding.clone().with_goals([(2, 0)])?;
    assert_eq!(
        near.route(Costs::default(), None)?.map(|route| route.1),
        Some(800 * 65535)
    );
    let mut listing = winding
        .with_start((2, 0))?
        .with_goals([(0, 0), (400, 0)])?
        .list(Options::new().shortest_first(true))?;
    assert!(matches!(listing.poll(UNLIMITED), Step::Path(path) if path.len() == 800));
    assert_eq!(listing.poll(UNLIMITED), Step::Done);
    assert_eq!(listing.outcome(), Err(Error::CostsTooLarge));
    Ok(())
}
