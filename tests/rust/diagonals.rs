//! The fastest route with diagonals against brute force, and its motions against the letters of its cells.

use std::collections::{BTreeSet, HashSet};

use crate::common::reference::At;
use crate::common::sample::{Sample, with_junk};
use fastrand::Rng;
use ratmaze::route::{DiagonalCosts, DiagonalRouter, MotionKind, Motions, Route, UNLIMITED};
use ratmaze::{Cell, Error, Maze, Move};

const CLOCKWISE: &str = "URDL";

/// `F`, `L` or `R` for a cell between two moves, or `B` for turning back.
fn turn(from: char, to: char) -> char {
    let place = |letter| CLOCKWISE.find(letter).unwrap();
    b"FRBL"[(4 + place(to) - place(from)) % 4].into()
}

#[derive(Clone, Debug)]
struct Prices {
    straights: Vec<u32>,
    diagonals: Vec<u32>,
    bends: [u32; 5],
    pivot: u32,
    heading: Option<Move>,
}

fn entry(table: &[u32], length: usize) -> u64 {
    let at = |length: usize| u64::from(length.checked_sub(1).map_or(0, |at| table[at]));
    let known = length.min(table.len());
    at(known) + (length - known) as u64 * (at(known) - at(known - 1))
}

impl Prices {
    fn of_a_mouse(rng: &mut Rng) -> Self {
        let (straights, diagonals, bends) = match rng.bool() {
            true => (
                vec![180, 300, 390, 460, 520, 575],
                vec![130, 225, 300, 365, 425],
                [210, 280, 400, 520, 330],
            ),
            false => (
                vec![100, 170, 228, 280, 330],
                vec![71, 125, 172, 214, 252],
                [90, 150, 190, 260, 140],
            ),
        };
        Self {
            straights,
            diagonals,
            bends,
            pivot: 0,
            heading: None,
        }
    }

    /// With small numbers for many ties, some free, and tables of any shape. A few overflow 16 bits.
    fn random(rng: &mut Rng) -> Self {
        let scale = [1, 1, 1, 4000][rng.usize(..4)];
        let mut table = || {
            let (most, mut cost) = (rng.u32(1..12), 1);
            Vec::from_iter((0..rng.usize(1..6)).map(|_| {
                cost += rng.u32(..=most);
                cost * scale
            }))
        };
        let (straights, diagonals, most) = (table(), table(), rng.u32(1..30));
        Self {
            straights,
            diagonals,
            bends: [(); 5].map(|()| rng.u32(..=most) * scale),
            pivot: rng.u32(..60) * scale,
            heading: Move::ALL.get(rng.usize(..5)).copied(),
        }
    }

    fn costs(&self) -> DiagonalCosts<'_> {
        DiagonalCosts::new(
            &self.straights,
            &self.diagonals,
            self.bends.into(),
            self.pivot,
        )
        .unwrap()
    }

    fn leaving(&self, first: char) -> u64 {
        let turn = self
            .heading
            .map_or('F', |heading| turn(heading.letter().into(), first));
        u64::from(self.pivot) * (u64::from(turn != 'F') + u64::from(turn == 'B'))
    }

    /// By the letters of the cells, as docs/routes.md has it. `None` for what no route does.
    fn cost(&self, path: &str) -> Option<u64> {
        let Some(first) = path.chars().next() else {
            return Some(0);
        };
        let turns = path
            .chars()
            .zip(path.chars().skip(1))
            .map(|(from, to)| turn(from, to));
        let letters = format!("F{}F", String::from_iter(turns));
        if ["B", "LLL", "RRR"].iter().any(|bad| letters.contains(bad)) {
            return None;
        }
        let [by_45, by_90, by_135, by_180, v90] = self.bends.map(u64::from);
        let mut cost = self.leaving(first);
        for run in letters
            .as_bytes()
            .chunk_by(|&one, &next| (one == b'F') == (next == b'F'))
        {
            let pieces = Vec::from_iter(run.chunk_by(u8::ne).map(<[u8]>::len));
            let diagonals = Vec::from_iter(pieces.iter().filter(|&&piece| piece > 1));
            let end = |piece: usize| if piece == 1 { by_135 } else { by_45 };
            cost += match run {
                [b'F', ..] => entry(&self.straights, run.len()),
                [_] => by_90,
                [one, other] if one == other => by_180,
                _ => {
                    let runs = diagonals
                        .iter()
                        .map(|&piece| entry(&self.diagonals, piece - 1) + v90);
                    end(pieces[0]) + runs.sum::<u64>() - v90 + end(pieces[pieces.len() - 1])
                }
            };
        }
        Some(cost)
    }

    fn route_in(
        &self,
        rng: &mut Rng,
        maze: &Maze<'_>,
        size: usize,
    ) -> Result<Option<(String, u64)>, Error> {
        let budget = [1, 7, UNLIMITED][rng.usize(..3)];
        with_junk(rng, size, |workspace| {
            let mut router = DiagonalRouter::new(maze, self.costs(), self.heading, workspace)?;
            while router.poll(maze, budget) == Ok(Route::Paused) {}
            Ok(match router.poll(maze, 0)? {
                Route::Found { path, cost } => Some((path.to_string(), cost.into())),
                Route::NoPath => None,
                Route::Paused => panic!("an answer must repeat"),
            })
        })
    }

    /// The route, after checking that it is one, and that a smaller workspace gives the same or none.
    fn route(&self, rng: &mut Rng, sample: &Sample) -> Option<(String, u64)> {
        let (maze, case) = (&sample.maze(), format!("{self:?} {sample:?}"));
        let size = DiagonalRouter::workspace_size(maze.rows(), maze.columns()).unwrap();
        let route = self.route_in(rng, maze, size).expect(&case);
        for divisor in [1, 4] {
            let smaller = rng.usize(..size / divisor);
            match self.route_in(rng, maze, smaller) {
                Err(error) => assert_eq!(error, Error::WorkspaceTooSmall),
                Ok(other) => assert_eq!(other, route, "{case}"),
            }
        }
        let (path, cost) = route.as_ref()?;
        assert_eq!(self.cost(path), Some(*cost), "{path} {case}");
        let mut at = start_of(sample);
        for letter in path.chars() {
            assert!(!is_goal(sample, at), "{path} {case}");
            at = sample.step(at, letter).expect(&case);
        }
        assert!(is_goal(sample, at), "{path} {case}");
        route
    }
}

fn start_of(sample: &Sample) -> At {
    (sample.start.row, sample.start.column)
}

fn is_goal(sample: &Sample, at: At) -> bool {
    let (maze, cell) = (sample.maze(), Cell::from(at));
    maze.is_open(cell) && maze.goals().any(|goal| goal == cell)
}

/// The least cost of all the walks that go on from `path` for at most so many more moves.
fn cheapest_of_all(
    sample: &Sample,
    prices: &Prices,
    at: At,
    path: &mut String,
    more: usize,
) -> Option<u64> {
    let cost = prices.cost(path)?;
    if is_goal(sample, at) {
        return Some(cost);
    }
    let after = |letter| {
        let to = sample.step(at, letter).filter(|_| more > 0)?;
        path.push(letter);
        let cost = cheapest_of_all(sample, prices, to, path, more - 1);
        path.pop();
        cost
    };
    CLOCKWISE.chars().filter_map(after).min()
}

#[test]
fn the_route_is_the_cheapest_of_all_walks() {
    let (rng, mut found, mut crossing) = (&mut Rng::with_seed(22), 0, 0);
    for _ in 0..6000 {
        let (sample, prices) = (Sample::random(rng), Prices::random(rng));
        let route = prices.route(rng, &sample);
        let (path, least) = (
            route.as_ref().map_or("", |route| &route.0),
            route.as_ref().map(|route| route.1),
        );
        let case = format!("{path} {prices:?} {sample:?}");
        assert_eq!(route.is_none(), sample.paths().is_empty(), "{case}");
        if path.len() <= 12 {
            let walk = cheapest_of_all(&sample, &prices, start_of(&sample), &mut String::new(), 12);
            assert_eq!(least, walk, "{case}");
            found += usize::from(walk.is_some());
        }
        let cells = sample.cells_of(path);
        for end in 0..cells.len() {
            if let Some(begin) = cells[..end].iter().rposition(|&cell| cell == cells[end]) {
                let without = prices.cost(&format!("{}{}", &path[..begin], &path[end..]));
                assert!(without.is_none() || without > least, "{case}");
                crossing += 1;
            }
        }
    }
    assert!(found > 3000 && crossing > 20, "{found} {crossing}");
}

/// What the cells so far end in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Phase {
    Straight(usize),
    /// After a straight, so many turns to one side.
    Entering(char, usize),
    Diagonal(char, usize),
    /// After a diagonal, a turn to the side of its last.
    Leaving(char),
}

impl Prices {
    /// The phase after one more cell, and what that adds to the cost.
    fn after(&self, phase: Phase, letter: char) -> Option<(Phase, u64)> {
        use Phase::*;
        let [by_45, by_90, by_135, by_180, v90] = self.bends.map(u64::from);
        let more = |table, length| entry(table, length + 1) - entry(table, length);
        let straight = |bend| (Straight(1), bend + entry(&self.straights, 1));
        let diagonal = |bend| (Diagonal(letter, 1), bend + entry(&self.diagonals, 1));
        Some(match (phase, letter) {
            (_, 'B') => return None,
            (Straight(length), 'F') => (Straight(length + 1), more(&self.straights, length)),
            (Straight(_), _) => (Entering(letter, 1), 0),
            (Entering(_, turns), 'F') => straight([by_90, by_180][turns - 1]),
            (Entering(side, turns), _) if side != letter => diagonal([by_45, by_135][turns - 1]),
            (Entering(_, 1), _) => (Entering(letter, 2), 0),
            (Diagonal(..), 'F') => straight(by_45),
            (Diagonal(side, _), _) if side == letter => (Leaving(letter), 0),
            (Diagonal(_, length), _) => {
                (Diagonal(letter, length + 1), more(&self.diagonals, length))
            }
            (Leaving(_), 'F') => straight(by_135),
            (Leaving(side), _) if side != letter => diagonal(v90),
            _ => return None,
        })
    }
}

/// Dijkstra's algorithm, a cell at a time.
fn cheapest_by_dijkstra(sample: &Sample, prices: &Prices) -> Option<u64> {
    let (start, mut waiting, mut seen) = (start_of(sample), BTreeSet::new(), HashSet::new());
    if is_goal(sample, start) {
        return Some(0);
    }
    for (way, to) in CLOCKWISE
        .chars()
        .filter_map(|way| Some((way, sample.step(start, way)?)))
    {
        waiting.insert((
            prices.leaving(way) + entry(&prices.straights, 1),
            Some((to, way, Phase::Straight(1))),
        ));
    }
    while let Some((cost, state)) = waiting.pop_first() {
        let Some((at, came, phase)) = state else {
            return Some(cost);
        };
        if is_goal(sample, at) {
            waiting.insert((cost + prices.after(phase, 'F').unwrap().1, None));
        } else if seen.insert(state) {
            for way in CLOCKWISE.chars() {
                if let Some((to, (phase, more))) = sample
                    .step(at, way)
                    .zip(prices.after(phase, turn(came, way)))
                {
                    waiting.insert((cost + more, Some((to, way, phase))));
                }
            }
        }
    }
    None
}

fn larger_maze(rng: &mut Rng, rows: usize, columns: usize) -> Sample {
    let (walls, loops) = (rng.f64() * 0.45, rng.usize(..rows * columns / 3));
    let mut sample = match rng.bool() {
        true => Sample::walled(rng, rows, columns, walls, true),
        false => Sample::braided(rng, rows, columns, loops),
    };
    sample.scatter_ends(rng);
    sample
}

#[test]
fn in_larger_mazes_no_walk_is_cheaper() {
    let rng = &mut Rng::with_seed(23);
    for round in 0..400 {
        // From 1,025 cells on, the words are wide from the first.
        let sizes = [(32, 32), (25, 41), (rng.usize(6..18), rng.usize(6..18))];
        let (rows, columns) = sizes[[0, 1, 1, 1, 1, 2][(round % 50).min(5)]];
        let sample = larger_maze(rng, rows, columns);
        let prices = if rng.u8(..3) == 0 {
            Prices::of_a_mouse(rng)
        } else {
            Prices::random(rng)
        };
        let cost = prices.route(rng, &sample).map(|route| route.1);
        assert_eq!(
            cost,
            cheapest_by_dijkstra(&sample, &prices),
            "{prices:?} {sample:?}"
        );
    }
}

#[test]
fn a_mouse_needs_only_the_compact_workspace() {
    let rng = &mut Rng::with_seed(24);
    for round in 0..1500 {
        let sample = match round {
            0..40 => Sample::open([1, 2, 3, 32][round % 4], 32),
            40..100 => larger_maze(rng, 32, 32),
            _ => larger_maze(rng, 16, 16),
        };
        let (maze, prices) = (&sample.maze(), Prices::of_a_mouse(rng));
        let size = DiagonalRouter::compact_workspace_size(maze.rows(), maze.columns()).unwrap();
        assert!(size + 96 * 4 <= 16 * 1024);
        assert!(
            prices.route_in(rng, maze, size).is_ok(),
            "{prices:?} {sample:?}"
        );
    }
}

#[test]
fn motions_spell_the_path_and_add_up_to_its_cost() {
    let (rng, mut kinds) = (&mut Rng::with_seed(25), HashSet::new());
    for _ in 0..20_000 {
        let prices = Prices::random(rng);
        let path =
            String::from_iter((0..rng.usize(..10)).map(|_| char::from(b"DLRU"[rng.usize(..4)])));
        let Some(expected) = prices.cost(&path) else {
            assert_eq!(Motions::new(&path, None).unwrap_err(), Error::NotAPath);
            continue;
        };
        let (mut cost, mut letters, mut side) = (0, String::new(), 'F');
        let other = |side| if side == 'L' { 'R' } else { 'L' };
        for motion in Motions::new(&path, prices.heading).unwrap() {
            let turning = if motion.degrees < 0 { 'L' } else { 'R' };
            let (price, degrees, cells) = match motion.kind {
                MotionKind::Pivot => {
                    let heading = prices.heading.unwrap().letter().into();
                    let expected = [('L', -90), ('R', 90), ('B', 180)];
                    assert!(
                        expected
                            .contains(&(turn(heading, path.as_bytes()[0].into()), motion.degrees))
                    );
                    cost += u64::from(prices.pivot) * u64::from(motion.degrees.unsigned_abs() / 90);
                    continue;
                }
                MotionKind::Straight => {
                    cost += entry(&prices.straights, motion.length);
                    letters += &"F".repeat(motion.length);
                    continue;
                }
                MotionKind::Diagonal => {
                    cost += entry(&prices.diagonals, motion.length);
                    letters.extend([side, other(side)].iter().cycle().take(motion.length + 1));
                    continue;
                }
                MotionKind::In45 | MotionKind::Out45 => (0, 45, 0),
                MotionKind::Turn90 => (1, 90, 1),
                MotionKind::In135 | MotionKind::Out135 => (2, 135, 1),
                MotionKind::Turn180 => (3, 180, 2),
                _ => (4, 90, 0),
            };
            if matches!(
                motion.kind,
                MotionKind::Out45 | MotionKind::Out135 | MotionKind::V90
            ) {
                assert!(letters.ends_with(turning), "{path}");
            }
            assert_eq!((motion.degrees.abs(), motion.length), (degrees, 0));
            (cost, side) = (cost + u64::from(prices.bends[price]), turning);
            letters.extend(std::iter::repeat_n(turning, cells));
            kinds.insert(motion.kind);
        }
        let turns = path
            .chars()
            .zip(path.chars().skip(1))
            .map(|(from, to)| turn(from, to));
        assert!(
            path.is_empty() || letters == format!("F{}F", String::from_iter(turns)),
            "{path}"
        );
        assert_eq!(cost, expected, "{path}");
    }
    assert_eq!(kinds.len(), 7);
    assert_eq!(Motions::new("DDN", None).unwrap_err(), Error::NotAPath);
}

#[test]
fn costs_that_could_mislead_or_overflow_are_refused() {
    for (table, bends) in [
        (&[][..], [1; 5]),
        (&[5, 4], [1; 5]),
        (&[1; 1025], [1; 5]),
        (&[0, 1], [1, 1, 1, 1, 0]),
    ] {
        for (straights, diagonals) in [(table, &[1][..]), (&[1], table)] {
            let costs = DiagonalCosts::new(straights, diagonals, bends.into(), 0);
            assert_eq!(costs.unwrap_err(), Error::BadDiagonalCosts);
        }
    }
    assert!(DiagonalCosts::new(&[0], &[0], [1; 5].into(), 0).is_ok());

    // Three straights of two cells, and two quarter turns.
    let maze = &Maze::from_grid(&[
        [1, 1, 1, 0, 0],
        [0, 0, 1, 0, 0],
        [0, 0, 1, 0, 0],
        [0, 0, 1, 1, 1],
    ])
    .unwrap();
    let rng = &mut Rng::with_seed(26);
    for total in [
        0xFFFE,
        0xFFFF,
        0x1_0000,
        0x2_0000,
        0xFFFF_FFFE,
        0xFFFF_FFFF,
        0x1_0000_0000,
        0x1_FFFF_FFF0u64,
    ] {
        let (bends, straights) = ([(total / 2 - 3) as u32; 5], vec![0, 2]);
        let (pivot, heading) = (total as u32 % 2, Some(Move::Down));
        let prices = Prices {
            straights,
            diagonals: vec![1],
            bends,
            pivot,
            heading,
        };
        let expected = match total < u32::MAX.into() {
            true => Ok(Some(("RRDDDRR".into(), total))),
            false => Err(Error::CostsTooLarge),
        };
        assert_eq!(prices.route_in(rng, maze, 2000), expected);
    }
}

#[test]
fn a_workspace_that_is_enough_stays_enough() {
    let rng = &mut Rng::with_seed(27);
    for round in 0..120 {
        let sample = if round < 20 {
            Sample::open(1 + round % 5, 2 + round / 5)
        } else {
            Sample::random(rng)
        };
        let (maze, prices) = (&sample.maze(), Prices::random(rng));
        let size = DiagonalRouter::workspace_size(maze.rows(), maze.columns()).unwrap();
        let is_enough = |size| {
            let workspace = &mut vec![0; size];
            let router = DiagonalRouter::new(maze, prices.costs(), prices.heading, workspace);
            router.is_ok_and(|mut router| router.poll(maze, UNLIMITED).is_ok())
        };
        let least = (0..=size).step_by(4).find(|&size| is_enough(size)).unwrap();
        assert!(
            (least..size + 99).step_by(4).all(is_enough),
            "{prices:?} {sample:?}"
        );
    }
}
