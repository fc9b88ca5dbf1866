//! Random mazes of both forms and any layout, with their paths by the reference.

use fastrand::Rng;
use ratmaze::{Cell, Layout, Maze, WallBits};

use super::reference::{self, At};

#[derive(Clone, Debug)]
pub struct Sample {
    pub bytes: Vec<u8>,
    pub layout: Layout,
    pub walls: Option<WallBits>,
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub down_right: bool,
}

impl Sample {
    /// Corner to corner, with each cell, or each passage, a wall by this chance.
    pub fn walled(
        rng: &mut Rng,
        rows: usize,
        columns: usize,
        chance: f64,
        wall_bits: bool,
    ) -> Self {
        let mut bits = [1, 2, 4, 8, 16, 32, 64, 128];
        rng.shuffle(&mut bits);
        let [down, left, right, up, other, ..] = bits;
        let mut byte = || match wall_bits {
            true => {
                [down, left, right, up]
                    .iter()
                    .filter(|_| rng.f64() < chance / 2.0)
                    .sum::<u8>()
                    | other
            }
            false => u8::from(rng.f64() >= chance),
        };
        Self {
            bytes: (0..rows * columns).map(|_| byte()).collect(),
            layout: Layout::by_rows(rows, columns),
            walls: wall_bits.then_some(WallBits {
                down,
                left,
                right,
                up,
            }),
            start: Cell::new(0, 0),
            goals: Vec::new(),
            down_right: false,
        }
    }

    pub fn open(rows: usize, columns: usize) -> Self {
        Self::walled(&mut Rng::with_seed(0), rows, columns, 0.0, false)
    }

    /// Anything small enough for the reference.
    pub fn random(rng: &mut Rng) -> Self {
        let (rows, columns) = (rng.usize(1..=7), rng.usize(1..=7));
        let chance = (rows * columns).saturating_sub(18) as f64 * 0.008 + rng.f64() * 0.2;
        let wall_bits = rng.bool();
        let mut sample = Self::walled(
            rng,
            rows,
            columns,
            chance * if wall_bits { 1.5 } else { 1.0 },
            wall_bits,
        );
        sample.scatter_ends(rng);
        sample.down_right = rng.u8(..5) == 0;
        match rng.u8(..3) {
            0 => sample.layout = Layout::by_columns_from_bottom(rows, columns),
            1 => {
                // A window into an array of two-byte records.
                sample.bytes = sample.bytes.iter().flat_map(|&byte| [0xEE, byte]).collect();
                let row_stride = 2 * columns as isize;
                sample.layout = Layout {
                    offset: 1,
                    row_stride,
                    column_stride: 2,
                    ..sample.layout
                };
            }
            _ => {}
        }
        sample
    }

    pub fn scatter_ends(&mut self, rng: &mut Rng) {
        let Layout { rows, columns, .. } = self.layout;
        let cell = |rng: &mut Rng| Cell::new(rng.usize(..rows), rng.usize(..columns));
        if rng.bool() {
            self.start = cell(rng);
        }
        self.goals = (0..rng.usize(..4)).map(|_| cell(rng)).collect();
    }

    /// All walls up, corner to corner.
    fn shut(rows: usize, columns: usize) -> Self {
        Self {
            bytes: vec![0b1111; rows * columns],
            walls: Some(WallBits::NESW),
            ..Self::open(rows, columns)
        }
    }

    /// Takes down a wall of a maze that was `shut`, and gives the cell behind it.
    fn dig(&mut self, from: At, letter: char) -> At {
        let Layout { rows, columns, .. } = self.layout;
        let to = reference::neighbour(from, letter, rows, columns).unwrap();
        let side = "URDL".find(letter).unwrap();
        self.bytes[from.0 * columns + from.1] &= !(1 << side);
        self.bytes[to.0 * columns + to.1] &= !(1 << (side ^ 2));
        to
    }

    /// A winding maze with one way to each cell, less `loops` walls.
    pub fn braided(rng: &mut Rng, rows: usize, columns: usize, loops: usize) -> Self {
        let mut sample = Self::shut(rows, columns);
        let next = |at, letter| reference::neighbour(at, letter, rows, columns);
        let mut stack = vec![(0, 0)];
        while let Some(&at) = stack.last() {
            let mut ways = vec!['D', 'L', 'R', 'U'];
            ways.retain(|&way| next(at, way).is_some_and(|to| sample.byte(to) == 0b1111));
            match rng.choice(ways) {
                Some(way) => stack.push(sample.dig(at, way)),
                None => drop(stack.pop()),
            }
        }
        let cells = (0..rows * columns).map(|index| (index / columns, index % columns));
        let mut walls: Vec<_> = cells.flat_map(|at| [(at, 'D'), (at, 'R')]).collect();
        walls.retain(|&(at, way)| next(at, way).is_some() && sample.step(at, way).is_none());
        rng.shuffle(&mut walls);
        for &(at, way) in &walls[..loops] {
            sample.dig(at, way);
        }
        sample
    }

    /// The same junctions an odd `pitch` apart. Each passage to the right becomes a corridor that
    /// winds up and down through the whole square below it.
    pub fn stretched(&self, pitch: usize) -> Self {
        let Layout { rows, columns, .. } = self.layout;
        let mut sample = Self::shut(rows * pitch, columns * pitch);
        let bend = "D".repeat(pitch - 1) + "R" + &"U".repeat(pitch - 1) + "R";
        let right = "R".to_owned() + &bend.repeat(pitch / 2);
        for at in (0..rows * columns).map(|index| (index / columns, index % columns)) {
            for (way, moves) in [('D', &"D".repeat(pitch)), ('R', &right)] {
                if self.step(at, way).is_some() {
                    moves
                        .chars()
                        .fold((at.0 * pitch, at.1 * pitch), |at, way| sample.dig(at, way));
                }
            }
        }
        let stretch = |cell: Cell| Cell::new(cell.row * pitch, cell.column * pitch);
        Self {
            start: stretch(self.start),
            goals: self.maze().goals().map(stretch).collect(),
            ..sample
        }
    }

    /// The same junctions, with straight corridors of one to three moves between their rows and their columns.
    #[allow(dead_code)] // Only the unit tests in `src` use it.
    pub fn spaced(&self, rng: &mut Rng) -> Self {
        let Layout { rows, columns, .. } = self.layout;
        let mut spread = |lines| {
            let gaps = (0..lines).map(|_| rng.usize(1..4));
            Vec::from_iter(gaps.scan(0, |next, gap| Some(std::mem::replace(next, *next + gap))))
        };
        let (down, right) = (spread(rows), spread(columns));
        let moved = |(row, column): At| (down[row], right[column]);
        let mut sample = Self::shut(down[rows - 1] + 1, right[columns - 1] + 1);
        for at in (0..rows * columns).map(|index| (index / columns, index % columns)) {
            for (way, to) in ['D', 'R'].map(|way| (way, self.step(at, way))) {
                let mut from = moved(at);
                while to.is_some_and(|to| moved(to) != from) {
                    from = sample.dig(from, way);
                }
            }
        }
        let cell = |cell: Cell| Cell::new(down[cell.row], right[cell.column]);
        Self {
            start: cell(self.start),
            goals: self.maze().goals().map(cell).collect(),
            ..sample
        }
    }

    pub fn maze(&self) -> Maze<'_> {
        let maze = match self.walls {
            Some(walls) => Maze::from_walls(&self.bytes, self.layout, walls),
            None => Maze::from_cells(&self.bytes, self.layout),
        };
        let maze = maze.unwrap().with_start(self.start).unwrap();
        let maze = maze.with_down_right(self.down_right);
        match self.goals[..] {
            [] => maze,
            _ => maze.with_goals(&self.goals).unwrap(),
        }
    }

    fn byte(&self, (row, column): At) -> u8 {
        let Layout {
            offset,
            row_stride,
            column_stride,
            ..
        } = self.layout;
        self.bytes[(offset as isize + row as isize * row_stride + column as isize * column_stride)
            as usize]
    }

    pub fn step(&self, from: At, letter: char) -> Option<At> {
        let to = reference::neighbour(from, letter, self.layout.rows, self.layout.columns)?;
        let open = match self.walls {
            None => self.byte(from) == 1 && self.byte(to) == 1,
            Some(WallBits {
                down,
                left,
                right,
                up,
            }) => {
                let (near, far) = match letter {
                    'D' => (down, up),
                    'L' => (left, right),
                    'R' => (right, left),
                    _ => (up, down),
                };
                self.byte(from) & near == 0 && self.byte(to) & far == 0
            }
        };
        (open && (!self.down_right || "DR".contains(letter))).then_some(to)
    }

    /// The cells of a path, from the start on.
    pub fn cells_of(&self, path: &str) -> Vec<Cell> {
        let mut cells = vec![(self.start.row, self.start.column)];
        for letter in path.chars() {
            cells.push(self.step(cells[cells.len() - 1], letter).unwrap());
        }
        cells
            .into_iter()
            .map(|(row, column)| Cell::new(row, column))
            .collect()
    }

    pub fn open_cells(&self) -> Vec<Cell> {
        let Layout { rows, columns, .. } = self.layout;
        let cells = (0..rows * columns).map(|index| Cell::new(index / columns, index % columns));
        cells
            .filter(|cell| self.walls.is_some() || self.byte((cell.row, cell.column)) == 1)
            .collect()
    }

    pub fn paths(&self) -> Vec<String> {
        let start = (self.start.row, self.start.column);
        let mut goals: Vec<_> = self
            .goals
            .iter()
            .map(|goal| (goal.row, goal.column))
            .collect();
        if goals.is_empty() {
            goals.push((self.layout.rows - 1, self.layout.columns - 1));
        }
        if self.walls.is_none() && self.byte(start) == 0 {
            return Vec::new();
        }
        reference::paths(start, &goals, &|at, letter| self.step(at, letter))
    }
}

/// Runs `test` on `size` bytes of junk at a random alignment.
pub fn with_junk<T>(rng: &mut Rng, size: usize, test: impl FnOnce(&mut [u8]) -> T) -> T {
    let shift = rng.usize(..16);
    let mut bytes = vec![0; shift + size];
    rng.fill(&mut bytes);
    test(&mut bytes[shift..])
}

/// A furnished room. Its furniture covers as many cells of each colour, and its ends have one of each.
pub fn room(rng: &mut Rng, side: usize) -> Sample {
    let mut room = Sample::open(side, side);
    for _ in 0..side * side / 30 {
        let (rows, columns) = rng.choice([(1, 2), (2, 1), (2, 2)]).unwrap();
        let corner = rng.usize(..=side - rows) * side + rng.usize(..=side - columns);
        let cells = Vec::from_iter(
            (0..rows * columns).map(|at| corner + at / columns * side + at % columns),
        );
        if cells.iter().all(|&at| room.bytes[at] == 1) {
            cells.into_iter().for_each(|at| room.bytes[at] = 0);
        }
    }
    let mut of_colour = |colour| {
        let cells = room.open_cells().into_iter();
        rng.choice(Vec::from_iter(
            cells.filter(|cell| (cell.row + cell.column) % 2 == colour),
        ))
        .unwrap()
    };
    (room.start, room.goals) = (of_colour(0), vec![of_colour(1)]);
    room
}
