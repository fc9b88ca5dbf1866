//! The one error type.

use core::ffi::CStr;
use core::fmt;

/// Why a call gave no answer. A maze without paths is an answer, not an error.
///
/// ```
/// let error = ratmaze::find_paths(&[[1, 2], [1, 1]]).unwrap_err();
/// assert_eq!(error, ratmaze::Error::BadCell);
/// assert_eq!(error.to_string(), "a cell is neither 1 (open) nor 0 (wall)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The rows or columns are not 1 to [`MAX_SIDE`](crate::MAX_SIDE). [`grid_paths`](crate::grid_paths) takes up to
    /// 16, and [`find_paths`](crate::find_paths) 2 to 5.
    BadSize,
    /// A cell is neither 0 nor 1.
    BadCell,
    /// The output does not fit the buffer.
    BufferTooSmall,
    /// The workspace, or the breadth-first queue, is too small.
    WorkspaceTooSmall,
    /// The offset and strides put a cell outside the maze's bytes.
    BadLayout,
    /// No wall bit is named, one bit is named for two sides, packed walls have bits other than 1 and 2, or the
    /// cells are costs.
    BadWallBits,
    /// The start lies outside the maze.
    StartOutside,
    /// A goal lies outside the maze.
    GoalOutside,
    /// The least number of moves is above the most.
    BadMoveRange,
    /// The given moves are not one of the paths.
    NotAPath,
    /// The index is not a plain decimal number.
    BadNumber,
    /// The index is not below the number of paths.
    NoSuchPath,
    /// The number does not fit the integer type that was asked for.
    CountTooLarge,
    /// The maze is too wide to count: that would take terabytes, or more than 64 passages would cross the frontier.
    FrontierTooWide,
    /// The progress callback asked to stop.
    Stopped,
    /// A cell to visit lies outside the maze.
    VisitOutside,
    /// The random source keeps giving bits that cannot be used.
    NotRandom,
    /// The modulus is not from 2 to 2^63 - 1.
    BadModulus,
    /// The costs of a route break one of [their rules](crate::route::Costs).
    BadCosts,
    /// A route through this maze could cost more than 32 bits hold.
    CostsTooLarge,
    /// The cell that is asked about lies outside the maze.
    CellOutside,
    /// The maze has another size, or allows other moves, than the one that the work began with.
    OtherMaze,
    /// The rows of a maze differ in length.
    #[cfg(feature = "alloc")]
    RaggedRows,
    /// The maze is a drawing that marks no goal, and the question needs one.
    #[cfg(feature = "alloc")]
    NoGoal,
    /// A route with diagonals cannot keep to one-way passages or arrows.
    #[cfg(feature = "alloc")]
    OneWayWithDiagonals,
    /// A route or a distance cannot keep to the clues of a Zip or a Numbrix.
    #[cfg(feature = "alloc")]
    HasClues,
    /// A loop has no goals, so it can neither pass them nor end anywhere.
    LoopWithGoals,
    /// A loop that starts anywhere cannot visit cells in an order.
    OrderWithoutStart,
    /// A cell to visit in its turn lies outside the maze.
    ViaOutside,
    /// A passage to cross leaves the maze, or lies outside it.
    CrossOutside,
    /// A one-way passage leaves the maze, or lies outside it.
    OneWayOutside,
    /// Blocked bits or goal bits share a bit with another meaning, or do not suit the maze. They need a whole byte
    /// for each cell. Goal bits also need wall bits or blocked bits.
    BadMasks,
    /// The costs of a route with diagonals break [their rules](crate::route::DiagonalCosts::new).
    BadDiagonalCosts,
    /// The maze has [costs](crate::Maze::from_costs), and this call or one of these rules cannot take them.
    HasCosts,
}

impl Error {
    pub(crate) const fn message(self) -> &'static CStr {
        match self {
            Self::BadSize if crate::MAX_SIDE == 32 => {
                c"rows and columns must be 1 to 32: up to 16 for grid_paths, and 2 to 5 for find_paths"
            }
            Self::BadSize => c"rows and columns must be 1 to 1024: up to 16 for grid_paths, and 2 to 5 for find_paths",
            Self::BadCell => c"a cell is neither 1 (open) nor 0 (wall)",
            Self::BufferTooSmall => c"the output buffer is too small",
            Self::WorkspaceTooSmall => c"the workspace is too small",
            Self::BadLayout => c"the offset and strides put a cell outside the maze's bytes",
            Self::BadWallBits => c"each side needs wall bits of its own: 1 or 2 if they are packed",
            Self::StartOutside => c"the start is outside the maze",
            Self::GoalOutside => c"a goal is outside the maze",
            Self::BadMoveRange => c"the least number of moves is above the most",
            Self::NotAPath => c"the given moves are not one of the paths",
            Self::BadNumber => c"the index is not a plain decimal number",
            Self::NoSuchPath => c"the index is not below the number of paths",
            Self::CountTooLarge => c"the number does not fit the integer type",
            Self::FrontierTooWide => c"the maze is too wide to count",
            Self::Stopped => c"stopped by the callback",
            Self::VisitOutside => c"a cell to visit is outside the maze",
            Self::NotRandom => c"the random source keeps giving bits that cannot be used",
            Self::BadModulus => c"the modulus must be 2 to 2^63 - 1",
            Self::BadCosts => {
                c"straights must not get cheaper with length, cost more than two parts and a turn, or be free"
            }
            Self::CostsTooLarge => c"with these costs a route could overflow 32 bits",
            Self::CellOutside => c"the cell is outside the maze",
            Self::OtherMaze => c"the maze is not the one that the work began with",
            Self::LoopWithGoals => c"a loop cannot pass goals or end anywhere",
            Self::OrderWithoutStart => c"a loop that starts anywhere cannot have via cells",
            Self::ViaOutside => c"a via cell is outside the maze",
            Self::CrossOutside => c"a passage to cross is outside the maze",
            Self::OneWayOutside => c"a one-way passage is outside the maze",
            Self::BadMasks => c"a mask needs bits of its own in whole bytes; goal bits need wall or blocked bits, and no goal list",
            Self::BadDiagonalCosts => {
                c"straights and diagonals each need costs that never fall, and are not free if a bend is"
            }
            Self::HasCosts => c"the cells have costs, which this call or rule cannot take",
            #[cfg(feature = "alloc")]
            Self::RaggedRows => c"the rows differ in length",
            #[cfg(feature = "alloc")]
            Self::NoGoal => c"the drawing marks no goal",
            #[cfg(feature = "alloc")]
            Self::OneWayWithDiagonals => c"a route with diagonals cannot keep to one-way passages or arrows",
            #[cfg(feature = "alloc")]
            Self::HasClues => c"a route or a distance cannot keep to a puzzle's clues; list its paths, or find one",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().to_str().map_err(|_| fmt::Error)?)
    }
}

impl core::error::Error for Error {}
