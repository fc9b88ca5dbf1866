//! The one status type. Its numbers are permanent.

use crate::Error;

/// What a call returns. Zero is success, a positive value is another normal outcome, and a negative value
/// is an error. The statuses are listed after the functions.
pub type ratmaze_status = i32;

/// ==== Statuses ====
///
/// The call did all that was asked.
pub const RATMAZE_OK: ratmaze_status = 0;
/// Here is the next path.
pub const RATMAZE_PATH: ratmaze_status = 1;
/// Nothing is left: no path of a listing, or no move to a goal. Calling again gives the same.
pub const RATMAZE_DONE: ratmaze_status = 2;
/// The step budget is spent. Call again to go on.
pub const RATMAZE_PAUSED: ratmaze_status = 3;
/// A callback returned non-zero.
pub const RATMAZE_STOPPED: ratmaze_status = 4;
/// The buffer holds paths and has no room for the next. Call again to go on.
pub const RATMAZE_BUFFER_FULL: ratmaze_status = 5;
/// One path was asked for, and the maze has none.
pub const RATMAZE_NO_PATH: ratmaze_status = 6;

/// A pointer that is needed is NULL.
pub const RATMAZE_NULL_ARGUMENT: ratmaze_status = -1;
/// `rows` or `columns` is not 1 to RATMAZE_MAX_SIDE, or 1 to 16 for ratmaze_grid_paths; or `n` is not 2 to 5.
pub const RATMAZE_BAD_SIZE: ratmaze_status = -2;
/// A cell is neither 1 (open) nor 0 (wall).
pub const RATMAZE_BAD_CELL: ratmaze_status = -3;
/// The output does not fit the buffer.
pub const RATMAZE_BUFFER_TOO_SMALL: ratmaze_status = -4;
/// The workspace is too small.
pub const RATMAZE_WORKSPACE_TOO_SMALL: ratmaze_status = -5;
/// The offset and strides put a cell outside the maze's `size` bytes.
pub const RATMAZE_BAD_LAYOUT: ratmaze_status = -6;
/// One wall bit is named for two sides, or the wall bits do not suit the flags of the maze.
pub const RATMAZE_BAD_WALL_BITS: ratmaze_status = -7;
/// The start is outside the maze.
pub const RATMAZE_START_OUTSIDE: ratmaze_status = -8;
/// A goal is outside the maze.
pub const RATMAZE_GOAL_OUTSIDE: ratmaze_status = -9;
/// `min_moves` is above `max_moves`.
pub const RATMAZE_BAD_MOVE_RANGE: ratmaze_status = -10;
/// The given moves are not one of the paths.
pub const RATMAZE_NOT_A_PATH: ratmaze_status = -11;
/// The index is not a plain decimal number.
pub const RATMAZE_BAD_NUMBER: ratmaze_status = -12;
/// The index is not below the number of paths.
pub const RATMAZE_NO_SUCH_PATH: ratmaze_status = -13;
/// The count does not fit 64 bits.
pub const RATMAZE_COUNT_TOO_LARGE: ratmaze_status = -14;
/// The maze is too wide to count. The count would need terabytes, or would pass RATMAZE_MAX_FRONTIER.
pub const RATMAZE_FRONTIER_TOO_WIDE: ratmaze_status = -15;
/// A flag is unknown, a reserved word is not zero, or `max_moves` is set without its flag.
pub const RATMAZE_BAD_OPTIONS: ratmaze_status = -16;
/// The state is zeroed, its start call failed, or another kind of start call is needed.
pub const RATMAZE_NOT_STARTED: ratmaze_status = -17;
/// A buffer is said to be longer than PTRDIFF_MAX bytes.
pub const RATMAZE_BAD_LENGTH: ratmaze_status = -18;
/// A cell to visit is outside the maze.
pub const RATMAZE_VISIT_OUTSIDE: ratmaze_status = -19;
/// The random source keeps giving bits that cannot be used, such as all ones.
pub const RATMAZE_NOT_RANDOM: ratmaze_status = -20;
/// The modulus is not from 2 to INT64_MAX.
pub const RATMAZE_BAD_MODULUS: ratmaze_status = -21;
/// The costs of a route break one of their rules, or the table is too long.
pub const RATMAZE_BAD_COSTS: ratmaze_status = -22;
/// With these costs, a route through this maze could cost UINT32_MAX or more.
pub const RATMAZE_COSTS_TOO_LARGE: ratmaze_status = -23;
/// The cell that is asked about is outside the maze.
pub const RATMAZE_CELL_OUTSIDE: ratmaze_status = -24;
/// A heading is not 'D', 'L', 'R', 'U' or 0.
pub const RATMAZE_BAD_HEADING: ratmaze_status = -25;
/// RATMAZE_LOOP is given with RATMAZE_PASS_GOALS or RATMAZE_END_ANYWHERE.
pub const RATMAZE_LOOP_WITH_GOALS: ratmaze_status = -26;
/// RATMAZE_LOOP and RATMAZE_START_ANYWHERE are given with a `via`.
pub const RATMAZE_ORDER_WITHOUT_START: ratmaze_status = -27;
/// A cell of `via` is outside the maze.
pub const RATMAZE_VIA_OUTSIDE: ratmaze_status = -28;
/// A passage of `cross` leaves the maze, or lies outside it.
pub const RATMAZE_CROSS_OUTSIDE: ratmaze_status = -29;
/// A passage of `one_way` leaves the maze, or lies outside it.
pub const RATMAZE_ONE_WAY_OUTSIDE: ratmaze_status = -30;
/// The letter of a passage is not 'D', 'L', 'R' or 'U'.
pub const RATMAZE_BAD_MOVE: ratmaze_status = -31;
/// For a route with diagonals, a table is empty, is too long or falls, or it begins with 0 and a turn
/// costs 0 too.
pub const RATMAZE_BAD_DIAGONAL_COSTS: ratmaze_status = -32;
/// The text holds no maze. The ratmaze_text says where and why.
pub const RATMAZE_BAD_TEXT: ratmaze_status = -33;
/// `blocked_bits` or `goal_bits` shares a bit with another field, or does not suit the rest of the maze.
pub const RATMAZE_BAD_MASKS: ratmaze_status = -34;
/// The maze has RATMAZE_COSTS_8 or RATMAZE_COSTS_16, and this call or one of these rules cannot take costs.
pub const RATMAZE_HAS_COSTS: ratmaze_status = -35;

/// A call's status, with `Err` for the ones that end it early.
pub(super) type Outcome<T = ratmaze_status> = Result<T, ratmaze_status>;

#[inline(always)]
pub(super) fn status_of(call: impl FnOnce() -> Outcome) -> ratmaze_status {
    call().unwrap_or_else(|status| status)
}

macro_rules! statuses_of_errors {
    ($($error:ident => $status:ident,)*) => {
        impl From<Error> for ratmaze_status {
            fn from(error: Error) -> Self {
                match error {
                    $(Error::$error)|* => {}
                    // A C call keeps its own copy of the maze, so only Rust callers get these. They keep
                    // the table's default.
                    Error::OtherMaze => {}
                    #[cfg(feature = "alloc")]
                    Error::RaggedRows | Error::NoGoal | Error::OneWayWithDiagonals | Error::HasClues => {}
                }
                // A table of bytes is the least code.
                const STATUSES: [i8; Error::HasCosts as usize + 1] = {
                    let mut statuses = [RATMAZE_BAD_SIZE as i8; Error::HasCosts as usize + 1];
                    $(statuses[Error::$error as usize] = $status as i8;)*
                    statuses
                };
                STATUSES[error as usize].into()
            }
        }

        pub(super) const fn error_of(status: ratmaze_status) -> Option<Error> {
            match status {
                $($status => Some(Error::$error),)*
                _ => None,
            }
        }
    };
}

statuses_of_errors! {
    BadSize => RATMAZE_BAD_SIZE,
    BadCell => RATMAZE_BAD_CELL,
    BufferTooSmall => RATMAZE_BUFFER_TOO_SMALL,
    WorkspaceTooSmall => RATMAZE_WORKSPACE_TOO_SMALL,
    BadLayout => RATMAZE_BAD_LAYOUT,
    BadWallBits => RATMAZE_BAD_WALL_BITS,
    StartOutside => RATMAZE_START_OUTSIDE,
    GoalOutside => RATMAZE_GOAL_OUTSIDE,
    BadMoveRange => RATMAZE_BAD_MOVE_RANGE,
    NotAPath => RATMAZE_NOT_A_PATH,
    BadNumber => RATMAZE_BAD_NUMBER,
    NoSuchPath => RATMAZE_NO_SUCH_PATH,
    CountTooLarge => RATMAZE_COUNT_TOO_LARGE,
    FrontierTooWide => RATMAZE_FRONTIER_TOO_WIDE,
    Stopped => RATMAZE_STOPPED,
    VisitOutside => RATMAZE_VISIT_OUTSIDE,
    NotRandom => RATMAZE_NOT_RANDOM,
    BadModulus => RATMAZE_BAD_MODULUS,
    BadCosts => RATMAZE_BAD_COSTS,
    CostsTooLarge => RATMAZE_COSTS_TOO_LARGE,
    CellOutside => RATMAZE_CELL_OUTSIDE,
    LoopWithGoals => RATMAZE_LOOP_WITH_GOALS,
    OrderWithoutStart => RATMAZE_ORDER_WITHOUT_START,
    ViaOutside => RATMAZE_VIA_OUTSIDE,
    CrossOutside => RATMAZE_CROSS_OUTSIDE,
    OneWayOutside => RATMAZE_ONE_WAY_OUTSIDE,
    BadMasks => RATMAZE_BAD_MASKS,
    BadDiagonalCosts => RATMAZE_BAD_DIAGONAL_COSTS,
    HasCosts => RATMAZE_HAS_COSTS,
}
