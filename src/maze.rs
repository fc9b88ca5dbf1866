//! Any rectangular maze, borrowed from the caller.

#![forbid(unsafe_code)]

use crate::cell::centre_of;
use crate::moves::split_start;
use crate::storage::Storage;
use crate::workspace::bytes_of;
use crate::{Cell, Error, MAX_SIDE, Move};

/// Where a maze's cells lie in its bytes: at `offset + row * row_stride + column * column_stride`.
/// For [packed walls](Maze::from_packed_walls) these count pairs of bits, and for
/// [wide costs](Maze::from_wide_costs) pairs of bytes.
///
/// ```
/// use ratmaze::{Cell, Layout, Maze};
///
/// // The middle two of four columns.
/// let layout = Layout { offset: 1, row_stride: 4, ..Layout::by_rows(2, 2) };
/// let maze = Maze::from_cells(&[9, 1, 0, 9, 9, 1, 1, 9], layout)?;
/// assert!(!maze.is_open(Cell::new(0, 1)));
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Layout {
    /// 1 to [`MAX_SIDE`].
    pub rows: usize,
    /// 1 to [`MAX_SIDE`].
    pub columns: usize,
    /// The byte of the top left cell.
    pub offset: usize,
    /// Bytes from a cell to the one below.
    pub row_stride: isize,
    /// Bytes from a cell to the one on its right.
    pub column_stride: isize,
}

impl Layout {
    /// Row by row from the top left, as in `grid[row][column]`.
    pub const fn by_rows(rows: usize, columns: usize) -> Self {
        Self {
            rows,
            columns,
            offset: 0,
            row_stride: columns as isize,
            column_stride: 1,
        }
    }

    /// Column by column from the bottom left, as in a micromouse's `walls[x][y]`.
    pub const fn by_columns_from_bottom(rows: usize, columns: usize) -> Self {
        Self {
            rows,
            columns,
            offset: rows.saturating_sub(1),
            row_stride: -1,
            column_stride: rows as isize,
        }
    }

    /// The highest offset of a cell. It is above `isize::MAX` if the true one is, or if the lowest is below zero.
    #[inline(always)]
    const fn last_offset(&self) -> usize {
        let (mut low, mut high) = (self.offset as isize, self.offset as isize);
        // Adding up the strides spares small cores a long multiplication. A sum that overflows is below zero.
        let mut strides = self.rows + self.columns - 2;
        while strides > 0 && low | high >= 0 {
            let stride = if strides < self.rows {
                self.row_stride
            } else {
                self.column_stride
            };
            if stride < 0 {
                low += stride;
            } else {
                high = high.wrapping_add(stride);
            }
            strides -= 1;
        }
        (if low < 0 { low } else { high }) as usize
    }
}

pub(crate) const fn check_size(rows: usize, columns: usize) -> Result<(), Error> {
    match (rows, columns) {
        (1..=MAX_SIDE, 1..=MAX_SIDE) => Ok(()),
        _ => Err(Error::BadSize),
    }
}

/// Which bits of a cell's byte mean a wall on which side. Other bits are ignored, and a side that
/// is not recorded is 0.
///
/// ```
/// use ratmaze::{Layout, Maze, Move, WallBits};
///
/// let bits = WallBits { down: 1, right: 2, left: 0, up: 0 };
/// let maze = Maze::from_walls(&[1, 0, 0, 0], Layout::by_rows(2, 2), bits)?;
/// assert_eq!(maze.step(maze.start(), Move::Down), None);
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct WallBits {
    /// South.
    pub down: u8,
    /// West.
    pub left: u8,
    /// East.
    pub right: u8,
    /// North.
    pub up: u8,
}

impl WallBits {
    /// The usual micromouse bits: north 1, east 2, south 4, west 8.
    pub const NESW: Self = Self {
        up: 1,
        right: 2,
        down: 4,
        left: 8,
    };

    pub(crate) const NONE: Self = Self {
        down: 0,
        left: 0,
        right: 0,
        up: 0,
    };

    /// A bit for each side on which a cell with this `byte` has no wall, in the order of the moves, and the
    /// `marks` above those. A blocked cell gets 0.
    #[inline(never)]
    pub(crate) fn open_sides(&self, byte: u8, marks: u8) -> u8 {
        if byte & self.blocked() != 0 {
            return 0;
        }
        let mut open = 0;
        for wall in self.packed().to_be_bytes() {
            open = 2 * open + u8::from(byte & wall == 0);
        }
        open | marks
    }

    /// Adds the bits that block a whole cell, which are a wall on each of its sides.
    #[inline(always)]
    pub(crate) const fn with_blocked(self, blocked: u8) -> Result<Self, Error> {
        if self.blocked() != 0 {
            return Err(Error::BadWallBits);
        } else if self.any() & blocked != 0 {
            return Err(Error::BadMasks);
        }
        Ok(Self {
            down: self.down | blocked,
            left: self.left | blocked,
            right: self.right | blocked,
            up: self.up | blocked,
        })
    }

    #[inline(always)]
    pub(crate) const fn blocked(self) -> u8 {
        self.down & self.left & self.right & self.up
    }

    /// The bits that are a wall on some side.
    #[inline(always)]
    pub(crate) const fn any(self) -> u8 {
        self.down | self.left | self.right | self.up
    }

    /// Whether each side has bits of its own, and `storage` has those bits and needs no others.
    #[inline(always)]
    const fn suit(self, storage: Storage) -> bool {
        let (vertical, horizontal) = (self.down | self.up, self.left | self.right);
        let shared = (self.down & self.up) | (self.left & self.right) | (vertical & horizontal);
        let unsuitable = match vertical | horizontal {
            0 => Storage::PACKED.with(Storage::SEEN_ONLY, true),
            1..=3 => Storage::COSTS,
            _ => Storage::COSTS.with(Storage::PACKED, true),
        };
        shared == self.blocked() && !storage.has(unsuitable)
    }

    const fn packed(self) -> u32 {
        u32::from_le_bytes([self.down, self.left, self.right, self.up])
    }
}

/// A maze of up to [`MAX_SIDE`] rows and columns, read in place, with its start and goals.
///
/// It runs from top left to bottom right unless told otherwise. A `const` or a `static` can hold one,
/// since all that makes a maze is a `const fn`.
///
/// ```
/// use ratmaze::{Cell, Layout, Maze, Move, WallBits};
///
/// // walls[x][y], with a wall north of the bottom left cell.
/// static WALLS: [[u8; 2]; 2] = [[1, 0], [0, 0]];
/// let goals = [Cell::new(0, 0)];
/// let maze = Maze::from_walls(WALLS.as_flattened(), Layout::by_columns_from_bottom(2, 2), WallBits::NESW)?
///     .with_start(Cell::new(1, 0))?
///     .with_goals(&goals)?;
/// assert_eq!(maze.step(maze.start(), Move::Up), None);
/// assert_eq!(maze.step(maze.start(), Move::Right), Some(Cell::new(1, 1)));
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Maze<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) goals: &'a [Cell],
    /// Whether an empty list of `goals` stands for the bottom right, because the caller has given none.
    pub(crate) has_default_goal: bool,
    pub(crate) layout: Layout,
    /// Unless this is 0, the goals are the cells with any of these bits, and there is no list.
    pub(crate) goal_bits: u8,
    /// `NONE` for a maze of ones and zeros. Each side has the bits that block a cell too.
    pub(crate) walls: WallBits,
    pub(crate) start: Cell,
    pub(crate) down_right: bool,
    pub(crate) storage: Storage,
}

impl<'a> Maze<'a> {
    /// A maze with a byte for each cell: 1 open, 0 wall. The solvers report any other value as
    /// [`Error::BadCell`].
    ///
    /// # Errors
    ///
    /// [`Error::BadSize`] or [`Error::BadLayout`].
    #[inline]
    pub const fn from_cells(bytes: &'a [u8], layout: Layout) -> Result<Self, Error> {
        Self::unchecked(bytes, layout, WallBits::NONE).checked()
    }

    const fn unchecked(bytes: &'a [u8], layout: Layout, walls: WallBits) -> Self {
        Self {
            bytes,
            goals: &[],
            has_default_goal: true,
            goal_bits: 0,
            layout,
            walls,
            start: Cell::new(0, 0),
            down_right: false,
            storage: Storage::PLAIN,
        }
    }

    /// [`Maze::from_cells`] for a nested array.
    ///
    /// # Errors
    ///
    /// [`Error::BadSize`].
    pub const fn from_grid<const COLUMNS: usize>(grid: &'a [[u8; COLUMNS]]) -> Result<Self, Error> {
        Self::from_cells(grid.as_flattened(), Layout::by_rows(grid.len(), COLUMNS))
    }

    /// A maze in which each cell is the cost of entering it, and 0 is a wall. Costs decide the
    /// [cheapest route](crate::route::Router::with_costs), the [map of costs](crate::route::CostMap), the rule
    /// [`shortest`](crate::Rules::shortest) and the order [shortest first](crate::list::Options::shortest_first).
    /// To every other question a cell with a cost is just open.
    ///
    /// ```
    /// use ratmaze::{Layout, Maze};
    ///
    /// let maze = Maze::from_costs(&[1, 9, 2, 3], Layout::by_rows(2, 2))?;
    /// assert_eq!((maze.cost_of("DR")?, maze.cost_of("RD")?), (5, 12));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadSize`] or [`Error::BadLayout`].
    #[inline]
    pub const fn from_costs(costs: &'a [u8], layout: Layout) -> Result<Self, Error> {
        Self::from_cost_bytes(costs, layout, false)
    }

    /// [`Maze::from_costs`] for costs of up to 65,535.
    ///
    /// # Errors
    ///
    /// [`Error::BadSize`] or [`Error::BadLayout`].
    #[inline]
    pub const fn from_wide_costs(costs: &'a [u16], layout: Layout) -> Result<Self, Error> {
        Self::from_cost_bytes(bytes_of(costs), layout, true)
    }

    /// The same for costs of either width, which need not be aligned.
    #[inline]
    pub(crate) const fn from_cost_bytes(
        bytes: &'a [u8],
        layout: Layout,
        is_wide: bool,
    ) -> Result<Self, Error> {
        let storage = if is_wide {
            Storage::COSTS_16
        } else {
            Storage::COSTS_8
        };
        Self::unchecked(bytes, layout, WallBits::NONE).with_storage(storage, true)
    }

    /// A maze with a byte of wall bits for each cell. A wall recorded on either side blocks a move.
    ///
    /// # Errors
    ///
    /// [`Error::BadSize`], [`Error::BadLayout`] or [`Error::BadWallBits`].
    #[inline]
    pub const fn from_walls(
        bytes: &'a [u8],
        layout: Layout,
        walls: WallBits,
    ) -> Result<Self, Error> {
        if walls.packed() == 0 || walls.blocked() != 0 {
            return Err(Error::BadWallBits);
        }
        Self::unchecked(bytes, layout, walls).checked()
    }

    /// A maze with two bits for each cell, from the low bits of a byte up: 64 bytes for 16x16. `walls`
    /// gives the bits 1 and 2 to two sides, and each cell's other sides are its neighbours'.
    ///
    /// ```
    /// use ratmaze::{Layout, Maze, Move, WallBits};
    ///
    /// // Four cells, of which the first has a wall below.
    /// let bits = WallBits { down: 1, right: 2, left: 0, up: 0 };
    /// let maze = Maze::from_packed_walls(&[0b00_00_00_01], Layout::by_rows(2, 2), bits)?;
    /// assert_eq!(maze.step(maze.start(), Move::Down), None);
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadSize`], [`Error::BadLayout`] or [`Error::BadWallBits`].
    #[inline]
    pub const fn from_packed_walls(
        bytes: &'a [u8],
        layout: Layout,
        walls: WallBits,
    ) -> Result<Self, Error> {
        Self::unchecked(bytes, layout, walls).with_storage(Storage::PACKED, true)
    }

    /// Whether a side counts as open only once it has been seen. The second half of the maze's bytes
    /// is then laid out as the first, with a side's bit set if it has been seen.
    ///
    /// ```
    /// use ratmaze::{Layout, Maze, Move, WallBits};
    ///
    /// let (walls, seen) = (0, 0b00_00_00_10);
    /// let (bytes, bits) = ([walls, seen], WallBits { down: 1, right: 2, left: 0, up: 0 });
    /// let hopeful = Maze::from_packed_walls(&bytes, Layout::by_rows(2, 2), bits)?;
    /// let sure = hopeful.with_seen_only(true)?;
    /// assert!(hopeful.step(sure.start(), Move::Down).is_some());
    /// assert!(sure.step(sure.start(), Move::Down).is_none());
    /// assert!(sure.step(sure.start(), Move::Right).is_some());
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadLayout`] unless the cells lie in the first half, or [`Error::BadWallBits`] if
    /// the maze has none.
    #[inline]
    pub const fn with_seen_only(self, only: bool) -> Result<Self, Error> {
        self.with_storage(Storage::SEEN_ONLY, only)
    }

    /// Reads an array that keeps more than walls: a cell is a wall if it has any of these `bits`, and open
    /// whatever else it has. A maze with wall bits keeps those too.
    ///
    /// ```
    /// use ratmaze::{Cell, Maze};
    ///
    /// const ROCK: u8 = 1;
    /// const SNAKE: u8 = 2;
    /// const FOOD: u8 = 4;
    /// let board = [[SNAKE, 0, FOOD], [ROCK, FOOD, 0]];
    /// let maze = Maze::from_grid(&board)?.with_blocked_bits(ROCK | SNAKE)?.with_goal_bits(FOOD)?;
    /// assert!(maze.is_open(Cell::new(0, 1)) && !maze.is_open(Cell::new(1, 0)));
    /// assert!(maze.goals().eq([Cell::new(0, 2), Cell::new(1, 1)]));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadMasks`] if `bits` is 0, one of them has another meaning, or the maze has blocked bits already.
    #[inline]
    pub const fn with_blocked_bits(self, bits: u8) -> Result<Self, Error> {
        match self.walls.with_blocked(bits) {
            Ok(walls) if bits != 0 => Self { walls, ..self }.checked(),
            _ => Err(Error::BadMasks),
        }
    }

    /// Makes the goals the cells that have any of these `bits`, in place of a list.
    /// [`with_blocked_bits`](Self::with_blocked_bits) has an example.
    ///
    /// # Errors
    ///
    /// [`Error::BadMasks`] if one of the `bits` has another meaning, or the maze has neither wall bits nor
    /// blocked bits.
    #[inline]
    pub const fn with_goal_bits(self, bits: u8) -> Result<Self, Error> {
        Self {
            goals: &[],
            has_default_goal: false,
            goal_bits: bits,
            ..self
        }
        .checked()
    }

    /// Reads the maze's bytes from program memory, where a `static` with the attribute
    /// `link_section = ".progmem.data"` lies. The goals stay in RAM.
    #[cfg(target_arch = "avr")]
    #[must_use]
    pub const fn in_flash(mut self) -> Self {
        self.storage = self.storage.with(Storage::IN_FLASH, true);
        self
    }

    const fn with_storage(mut self, form: Storage, is_wanted: bool) -> Result<Self, Error> {
        self.storage = self.storage.with(form, is_wanted);
        self.checked()
    }

    const fn checked(self) -> Result<Self, Error> {
        match self.check() {
            Ok(()) => Ok(self),
            Err(error) => Err(error),
        }
    }

    /// Checks what must hold for every maze that a solver gets.
    pub(crate) const fn check(&self) -> Result<(), Error> {
        if check_size(self.rows(), self.columns()).is_err() {
            return Err(Error::BadSize);
        }
        let last = self.layout.last_offset();
        if last > isize::MAX as usize || !self.storage.reaches(self.bytes.len(), last) {
            return Err(Error::BadLayout);
        }
        if !self.masks_suit() {
            return Err(Error::BadMasks);
        } else if !self.walls.suit(self.storage) {
            return Err(Error::BadWallBits);
        } else if !self.contains(self.start) {
            return Err(Error::StartOutside);
        }
        let mut goals = self.goals;
        while let [goal, rest @ ..] = goals {
            if !self.contains(*goal) {
                return Err(Error::GoalOutside);
            }
            goals = rest;
        }
        Ok(())
    }

    #[inline(always)]
    const fn masks_suit(&self) -> bool {
        if self.goal_bits | self.walls.blocked() == 0 {
            return true;
        }
        let goals_suit = self.goal_bits & self.walls.any() == 0
            && self.goals.is_empty()
            && self.is_read_by_bits();
        !self
            .storage
            .has(Storage::PACKED.with(Storage::SEEN_ONLY, true))
            && (self.goal_bits == 0 || goals_suit)
    }

    /// Starts the paths at `start`.
    ///
    /// # Errors
    ///
    /// [`Error::StartOutside`].
    #[inline]
    pub const fn with_start(self, start: Cell) -> Result<Self, Error> {
        Self { start, ..self }.checked()
    }

    /// Ends each path on the first of `goals` that it reaches. With an empty list there is no path.
    ///
    /// # Errors
    ///
    /// [`Error::GoalOutside`].
    #[inline]
    pub const fn with_goals(self, goals: &'a [Cell]) -> Result<Self, Error> {
        Self {
            goals,
            has_default_goal: false,
            goal_bits: 0,
            ..self
        }
        .checked()
    }

    /// Whether to allow only moves down and right.
    #[must_use]
    #[inline]
    pub const fn with_down_right(mut self, only: bool) -> Self {
        self.down_right = only;
        self
    }

    /// The number of rows.
    pub const fn rows(&self) -> usize {
        self.layout.rows
    }

    /// The number of columns.
    pub const fn columns(&self) -> usize {
        self.layout.columns
    }

    /// Where the paths start.
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// Where the paths may end.
    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        let mut cursor = 0;
        core::iter::from_fn(move || self.next_goal(&mut cursor))
    }

    /// The one, two or four cells in the middle, where a micromouse has its goal.
    ///
    /// ```
    /// let maze = ratmaze::Maze::from_grid(&[[1; 4]; 3])?;
    /// assert!(maze.centre().eq([(1, 1).into(), (1, 2).into()]));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    pub fn centre(&self) -> impl Iterator<Item = Cell> + use<> {
        centre_of(self.rows(), self.columns())
    }

    /// The goal, if there is exactly one and it is inside the maze.
    pub(crate) fn sole_goal(&self) -> Option<Cell> {
        let mut goals = self.goals();
        goals
            .next()
            .filter(|&goal| goals.next().is_none() && self.contains(goal))
    }

    /// Returns the next goal, and moves the `cursor` past it. A cursor begins at 0.
    #[inline(always)]
    fn next_goal(&self, cursor: &mut usize) -> Option<Cell> {
        if self.goal_bits != 0 {
            return self.next_marked_goal(cursor);
        }
        *cursor += 1;
        match self.goals {
            [] if *cursor == 1 && self.has_default_goal => {
                Some(Cell::new(self.rows() - 1, self.columns() - 1))
            }
            goals => goals.get(*cursor - 1).copied(),
        }
    }

    /// This cursor counts `MAX_SIDE` for each row, which saves a division.
    #[inline(never)]
    fn next_marked_goal(&self, cursor: &mut usize) -> Option<Cell> {
        while *cursor / MAX_SIDE < self.rows() {
            let cell = Cell::new(*cursor / MAX_SIDE, *cursor % MAX_SIDE);
            *cursor += if cell.column + 1 < self.columns() {
                1
            } else {
                MAX_SIDE - cell.column
            };
            if self.byte(cell) & self.goal_bits != 0 {
                return Some(cell);
            }
        }
        None
    }

    /// As `next_goal`, for a C caller who may have moved the goal outside the maze.
    #[inline(always)]
    pub(crate) fn next_checked_goal(&self, cursor: &mut usize) -> Result<Option<Cell>, Error> {
        match self.next_goal(cursor) {
            Some(goal) if !self.contains(goal) => Err(Error::GoalOutside),
            goal => Ok(goal),
        }
    }

    /// Whether walls lie between the cells, as opposed to being cells.
    #[inline(always)]
    pub const fn has_wall_bits(&self) -> bool {
        self.walls.any() != self.walls.blocked()
    }

    /// Whether its cells are [costs](Self::from_costs).
    #[inline(always)]
    pub const fn has_costs(&self) -> bool {
        self.storage.has(Storage::COSTS)
    }

    /// For a call that would give a wrong answer, because it does not read costs.
    #[inline(always)]
    pub(crate) const fn refuse_costs(&self) -> Result<(), Error> {
        match self.has_costs() {
            true => Err(Error::HasCosts),
            false => Ok(()),
        }
    }

    /// What it costs to enter a cell, which is 1 in a maze without costs. `None` unless the cell is open.
    pub fn cost(&self, cell: Cell) -> Option<u16> {
        self.is_open(cell)
            .then(|| self.cost_at(self.offset_of(cell)))
    }

    /// The same for an open cell, by its offset.
    #[inline(always)]
    pub(crate) fn cost_at(&self, offset: usize) -> u16 {
        match self.has_costs() {
            true => self.storage.cost(self.bytes, offset),
            false => 1,
        }
    }

    /// The sum of the [costs](Self::cost) of the cells that a `path` enters. It need not reach a goal.
    ///
    /// # Errors
    ///
    /// [`Error::NotAPath`] if a letter is not a move, or a move is blocked.
    pub fn cost_of(&self, path: impl AsRef<[u8]>) -> Result<u64, Error> {
        let (start, letters) = split_start(path.as_ref());
        let (mut cell, mut total) = (start.unwrap_or(self.start), 0);
        for &letter in letters {
            let next = Move::from_letter(letter).and_then(|way| self.step(cell, way));
            cell = next.ok_or(Error::NotAPath)?;
            total += u64::from(self.cost_at(self.offset_of(cell)));
        }
        Ok(total)
    }

    /// Whether a cell may have any value, and not only 1 or 0.
    #[inline(always)]
    pub(crate) const fn is_read_by_bits(&self) -> bool {
        self.walls.packed() != 0
    }

    /// Whether `cell` is inside the maze and not a wall.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell)
            && !self.is_wall(cell)
            && (self.is_read_by_bits() || self.byte(cell) == 1)
    }

    /// Where a move leads, unless a wall, the edge or the down-and-right rule forbids it.
    pub fn step(&self, from: Cell, direction: Move) -> Option<Cell> {
        if self.down_right && matches!(direction, Move::Left | Move::Up) {
            return None;
        }
        let to = from.after(direction)?;
        let inside = self.contains(from) && self.contains(to);
        (inside && self.joins(self.byte(from), direction, self.byte(to))).then_some(to)
    }

    /// Whether there is a passage between neighbouring cells with these bytes.
    #[inline(always)]
    pub(crate) fn joins(&self, from: u8, direction: Move, to: u8) -> bool {
        let (walls, open) = self.blocking_bits();
        let side = |side: Move| walls.packed().to_le_bytes()[side as usize];
        (from ^ open) & side(direction) | (to ^ open) & side(direction.reverse()) == 0
    }

    /// The bits that shut each side of a cell, once its byte has been XORed with the other value.
    /// Where cells are walls, any byte but 1 is a wall on each of its sides.
    #[inline(always)]
    pub(crate) fn blocking_bits(&self) -> (WallBits, u8) {
        let open = u8::from(!self.is_read_by_bits());
        let [down, left, right, up] =
            (self.walls.packed() | u32::from(open).wrapping_neg()).to_le_bytes();
        (
            WallBits {
                down,
                left,
                right,
                up,
            },
            open,
        )
    }

    /// Whether a cell inside the maze is a wall.
    #[inline]
    pub(crate) fn is_wall(&self, cell: Cell) -> bool {
        match self.is_read_by_bits() {
            true => self.walls.blocked() != 0 && self.byte(cell) & self.walls.blocked() != 0,
            false => self.byte(cell) == 0,
        }
    }

    pub(crate) const fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.column < self.columns()
    }

    /// The byte of a cell inside the maze.
    #[inline]
    pub(crate) fn byte(&self, cell: Cell) -> u8 {
        self.byte_at(self.offset_of(cell))
    }

    /// The byte of a cell, by its offset. Bits other than its walls' may belong to another cell.
    #[cfg_attr(roomy, inline(always))]
    #[cfg_attr(not(roomy), inline(never))]
    pub(crate) fn byte_at(&self, offset: usize) -> u8 {
        self.storage.cell(self.bytes, offset)
    }

    /// Calls `work` with this maze. A host compiles it once more for each of the commonest forms, in which the tests of the
    /// form are constants.
    #[inline(always)]
    pub(crate) fn specialised<T>(&self, mut work: impl FnMut(&Self) -> T) -> T {
        let (layout, walls) = (Layout::by_rows(self.rows(), self.columns()), WallBits::NONE);
        let with = |storage| Self {
            storage,
            layout,
            walls,
            ..*self
        };
        let is_common = cfg!(roomy) && self.layout == layout && !self.is_read_by_bits();
        match self.storage {
            Storage::PLAIN if is_common => work(&with(Storage::PLAIN)),
            Storage::COSTS_8 if is_common => work(&with(Storage::COSTS_8)),
            Storage::COSTS_16 if is_common => work(&with(Storage::COSTS_16)),
            _ => work(self),
        }
    }

    /// As `byte_at`, with the common cases inlined for a hot loop.
    #[inline(always)]
    pub(crate) fn quick_byte_at(&self, offset: usize) -> u8 {
        match self.storage {
            Storage::PLAIN => self.bytes[offset],
            Storage::PACKED => Storage::PACKED.cell(self.bytes, offset),
            _ => self.byte_at(offset),
        }
    }

    #[inline(always)]
    pub(crate) fn offset_of(&self, cell: Cell) -> usize {
        let Layout {
            offset,
            row_stride,
            column_stride,
            ..
        } = self.layout;
        let away = cell.row as isize * row_stride + cell.column as isize * column_stride;
        offset.wrapping_add_signed(away)
    }
}
