//! The calls for a map of distances.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::maze::*;
use super::pointers::*;
use super::route::{move_of, read_heading};
use super::slot::{Slot, SlotKind};
use super::status::*;
use crate::route::{Advice, DistanceMap};
use crate::{Cell, Error, Maze, Move};

/// A distance map: the number of moves from each cell to the nearest goal. When the walls change, only
/// the affected part is worked out again.
#[repr(C)]
pub struct ratmaze_map {
    /// Private.
    pub opaque: [usize; 48],
}

/// The state of a map that keeps its own walls. Only the library touches a workspace that is in use, so references
/// to it stay valid.
#[repr(C)]
struct Guide {
    /// Through a pointer, so that firmware links only the kind of map that it starts.
    find_way: FindWay,
    /// Whether this is the first part of a `MazeGuide`, which has the goals in its maze.
    has_maze: bool,
    goals: *const [Cell],
    map: DistanceMap<'static>,
}

/// The state of a map that reads a maze.
type MazeGuide = Loan<Guide>;

/// The pointer is to the map that this function is part of, whose arrays are still in place.
type FindWay =
    unsafe fn(*mut ratmaze_map, Cell, Option<Move>, u32, &mut c_char, &mut usize) -> ratmaze_status;

/// Turns advice into a status, and its move into the outputs.
#[inline(always)]
pub(super) fn tell(
    advice: Result<Advice, Error>,
    letter: &mut c_char,
    moves: &mut usize,
) -> ratmaze_status {
    match advice {
        Ok(Advice::Go {
            direction,
            distance,
        }) => {
            *letter = direction.letter() as c_char;
            *moves = distance;
            RATMAZE_OK
        }
        Ok(Advice::Arrived) => RATMAZE_DONE,
        Ok(Advice::NoPath) => RATMAZE_NO_PATH,
        Ok(Advice::Paused) => RATMAZE_PAUSED,
        Err(error) => error.into(),
    }
}

/// ==== Guiding a robot ====
///
/// Starts a map that stores the walls itself. This kind of map takes the least flash. It has no walls
/// until you call ratmaze_map_set_wall, and no goal until you call ratmaze_map_set_goals. You may start
/// the same `map` again.
///
/// The workspace needs RATMAZE_MAP_WORKSPACE bytes. It must stay in place and unchanged while you use the
/// map.
///
/// Returns RATMAZE_OK, RATMAZE_BAD_SIZE or RATMAZE_WORKSPACE_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_map_start_open(
    map: *mut ratmaze_map,
    rows: usize,
    columns: usize,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    unsafe fn find_way(
        map: *mut ratmaze_map,
        from: Cell,
        heading: Option<Move>,
        budget: u32,
        letter: &mut c_char,
        moves: &mut usize,
    ) -> ratmaze_status {
        // SAFETY: a `FindWay` gets its own map, which is started.
        let guide: &mut Guide = unsafe { Slot::get_unchecked(map) };
        // SAFETY: a `FindWay` requires the goals to be still in place.
        let goals = unsafe { &*guide.goals };
        tell(
            guide.map.find_way_to(goals, from, heading, budget),
            letter,
            moves,
        )
    }
    let start = |place: &mut MaybeUninit<Guide>| {
        // SAFETY: the header requires the workspace to be valid for writes, to stay in place, and to have no other
        // user.
        let workspace = unsafe { buffer(workspace, workspace_size) }?;
        let guide = place.write(Guide {
            find_way,
            has_maze: false,
            goals: &[],
            map: DistanceMap::with_own_walls(rows, columns, workspace)?,
        });
        guide.map.open_all();
        Ok(())
    };
    // SAFETY: the header requires `map` to be NULL or valid for writes, and `start` sets the value if it succeeds.
    unsafe { Slot::start(map, SlotKind::Map, start) }
}

/// Puts a wall on one `side` of a cell, or removes the wall if `is_wall` is 0. `side` is 'D', 'L', 'R' or
/// 'U'. The neighbouring cell shares the wall. The edge of the maze is always a wall. You may call this
/// at any time, and it causes no work if nothing has changed.
///
/// Returns RATMAZE_OK, RATMAZE_CELL_OUTSIDE or RATMAZE_BAD_MOVE. It returns RATMAZE_NOT_STARTED unless
/// the map is from ratmaze_map_start_open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_map_set_wall(
    map: *mut ratmaze_map,
    row: usize,
    column: usize,
    side: c_char,
    is_wall: u8,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires `map` to be NULL, zeroed or started, with its workspace still in place.
        let guide: &mut Guide = unsafe { Slot::get(map, SlotKind::Map) }?;
        if guide.has_maze {
            return Err(RATMAZE_NOT_STARTED);
        }
        let side = move_of(side).ok_or(RATMAZE_BAD_MOVE)?;
        guide
            .map
            .set_wall(Cell::new(row, column), side, is_wall != 0)?;
        Ok(RATMAZE_OK)
    })
}

/// Starts a map that reads the walls from your own array. It leaves all the work to ratmaze_map_advise.
/// The maze's `start` is not used. You may start the same `map` again.
///
/// The workspace needs RATMAZE_MAP_WORKSPACE bytes. `*maze` is copied. The cells, the goals and the
/// workspace must stay in place while you use the map, and you must not change the goals or the
/// workspace.
///
/// Returns RATMAZE_OK, a maze error, RATMAZE_HAS_COSTS or RATMAZE_WORKSPACE_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_map_start(
    map: *mut ratmaze_map,
    maze: *const ratmaze_maze,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    unsafe fn find_way(
        map: *mut ratmaze_map,
        from: Cell,
        heading: Option<Move>,
        budget: u32,
        letter: &mut c_char,
        moves: &mut usize,
    ) -> ratmaze_status {
        // SAFETY: a `FindWay` gets its own map, which is started and has its arrays still in place.
        let (guide, maze) = unsafe { Slot::<MazeGuide>::get_unchecked(map).borrow() };
        tell(
            guide.map.find_way(maze, from, heading, budget),
            letter,
            moves,
        )
    }
    let begin = |maze: &Maze<'_>| {
        maze.refuse_costs()?;
        Ok(Guide {
            find_way,
            has_maze: true,
            goals: &[],
            // SAFETY: the header requires the workspace to be valid for writes, to stay in place, and to have no
            // other user.
            map: DistanceMap::new(maze, unsafe { buffer(workspace, workspace_size) }?)?,
        })
    };
    // SAFETY: the header requires `map` to be NULL or valid for writes, and `maze` to be NULL or valid with its
    // arrays.
    unsafe { MazeGuide::start(map, SlotKind::Map, maze, begin) }
}

/// Tells the map to read one cell again. Call it after you change that cell's walls, blocked bits or goal
/// bits. For a wall between two cells, name either cell. If you do not call it, the map may miss the
/// change. You may call it at any time, and it causes no work if nothing has changed.
///
/// Returns RATMAZE_OK, RATMAZE_CELL_OUTSIDE or RATMAZE_BAD_CELL. It returns RATMAZE_NOT_STARTED unless
/// the map is from ratmaze_map_start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_map_cell_changed(
    map: *mut ratmaze_map,
    row: usize,
    column: usize,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires `map` to be NULL, zeroed or started.
        if !unsafe { Slot::<Guide>::get(map, SlotKind::Map) }?.has_maze {
            return Err(RATMAZE_NOT_STARTED);
        }
        // SAFETY: the map is of this kind, and the header requires its arrays and its workspace to be still in place.
        let (guide, maze) = unsafe { Slot::<MazeGuide>::get_unchecked(map).borrow() };
        guide.map.read_around(maze, Cell::new(row, column))?;
        Ok(RATMAZE_OK)
    })
}

/// Replaces the map's goals, whether they were a list or `goal_bits`. All distances are then worked out
/// again, which is still faster than starting again.
///
/// The goals must stay in place and unchanged. ratmaze_map_advise checks them. With a `goal_count` of 0
/// the map has no goal, and ratmaze_map_advise returns RATMAZE_NO_PATH.
///
/// Returns RATMAZE_OK or RATMAZE_NOT_STARTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_map_set_goals(
    map: *mut ratmaze_map,
    goals: *const ratmaze_cell,
    goal_count: usize,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires `map` to be NULL, zeroed or started.
        let guide: &mut Guide = unsafe { Slot::get(map, SlotKind::Map) }?;
        let goals = cell_array(goals, goal_count)?;
        guide.map.goals_changed();
        guide.goals = goals;
        if guide.has_maze {
            // SAFETY: the map is of this kind.
            unsafe { Slot::<MazeGuide>::get_unchecked(map) }.set_goals(goals);
        }
        Ok(RATMAZE_OK)
    })
}

/// Says which way to go from a cell. `heading` is the way that the robot faces: 'D', 'L', 'R' or 'U', or
/// 0 for none. The cell may itself be a wall, as a snake's head is. The way then begins at an open
/// neighbour.
///
/// The call works for at most `budget` steps. Pass RATMAZE_UNLIMITED to wait for the answer. A step is a
/// small, fixed amount of work, except for one step that reads all the goals. The map is filled only as
/// far from the goals as this cell. Until the next change, asking about this cell or a nearer one takes
/// no steps.
///
/// Returns RATMAZE_OK, with `*distance` set to the number of moves to the nearest goal and `*move` to the
/// first of them. Among equally short ways, it prefers straight on, and turns back last.
///
/// Otherwise both are 0, and it returns RATMAZE_DONE on a goal, RATMAZE_NO_PATH, RATMAZE_PAUSED,
/// RATMAZE_BAD_HEADING, RATMAZE_GOAL_OUTSIDE, RATMAZE_CELL_OUTSIDE, RATMAZE_BAD_CELL or
/// RATMAZE_NOT_STARTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_map_advise(
    map: *mut ratmaze_map,
    budget: u32,
    row: usize,
    column: usize,
    heading: c_char,
    r#move: *mut c_char,
    distance: *mut usize,
) -> ratmaze_status {
    // SAFETY: the header requires each output to be NULL or valid for writes.
    let outputs = unsafe { (output(r#move, 0), output(distance, 0)) };
    status_of(|| {
        let (letter, moves) = (outputs.0?, outputs.1?);
        // SAFETY: the header requires `map` to be NULL, zeroed or started.
        let find_way = unsafe { Slot::<Guide>::get(map, SlotKind::Map) }?.find_way;
        let (from, heading) = (Cell::new(row, column), read_heading(heading)?);
        // SAFETY: this is the map's own function, and the header requires its arrays to be still in place.
        Ok(unsafe { find_way(map, from, heading, budget, letter, moves) })
    })
}
