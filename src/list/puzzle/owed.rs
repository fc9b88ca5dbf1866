//! A lower bound on the moves that a path still owes: the shortest way from its head to an end, through the clues
//! and the required cells that are left.
//!
//! Each of those *targets* has a table of the distances to it. From them follow the moves onward from each target,
//! for each set of targets that may be left (the method of Held and Karp). A bound is then a few look-ups.
//!
//! There are two such *charts*. The first is of the empty maze. The second is measured round the path so far when
//! the search looks ahead, and holds until the path is taken back.

use crate::Error;
use crate::budget::Budget;
use crate::problem::marks::{GOAL, REQUIRED, USED};
use crate::problem::puzzle::{ANYWHERE, Puzzle, Walk};
use crate::problem::{Queue, Span};
use crate::workspace::{Table, record, take, take_words};

/// With more clues there is no bound. Of more required cells, only this many are targets.
const MOST_CLUES: usize = 32;
const MOST_CELLS: usize = 8;
/// The moves to what is out of reach. A sum of two still fits.
const FAR: u32 = u32::MAX / 2;
const NOT_MEASURED: u32 = u32::MAX;

record! {
    struct State {
        /// The required cells that are targets, and how many there are.
        cells: [u32; MOST_CELLS],
        count: u32,
        /// The moves of the path that the second chart was measured round.
        measured_at: u32,
        /// While a chart is being measured: the table, the cells of it that are reset, and its queue's span.
        table: u32,
        reset: u32,
        visited: u32,
        queued: u32,
    }
}

struct Chart<'w> {
    /// A table for each required cell, each clue and the ends, in that order. It has each distance plus one, or 0.
    tables: &'w mut [u8],
    /// The moves onward from each required cell and from the last clue met, for each number of clues met and each
    /// set of required cells that are left.
    onward: &'w mut [u32],
}

pub(in crate::list) struct Owed<'w> {
    state: &'w mut State,
    charts: [Chart<'w>; 2],
}

/// The required cells that are no clues, as far as they are targets.
fn required_cells(puzzle: &Puzzle<'_>) -> impl Iterator<Item = usize> {
    let is_target =
        |&at: &usize| puzzle.board.is(at, REQUIRED) && !puzzle.is_clue(at) && at != puzzle.start;
    let all = (0..puzzle.board.end()).filter(is_target);
    all.clone().step_by(all.count().div_ceil(MOST_CELLS).max(1))
}

/// The bytes that it may need for this many `cells`, of which some are `required` and some `clues`.
pub(in crate::list) fn size(cells: usize, required: usize, clues: usize) -> usize {
    let count = required.min(MOST_CELLS);
    let chart = (count + clues + 1) * Table::size(cells)
        + 4 * onward_words(count, clues)
        + align_of::<u32>();
    size_of::<State>() + align_of::<State>() + 2 * chart
}

fn onward_words(count: usize, clues: usize) -> usize {
    ((clues + 1) << count) * (count + 1)
}

impl<'w> Owed<'w> {
    /// Whether a search of this puzzle can use it.
    pub(super) fn suits(puzzle: &Puzzle<'_>) -> bool {
        puzzle.clues.len() <= MOST_CLUES && !(puzzle.is_loop && puzzle.start == ANYWHERE)
    }

    /// Lays it out in `spare`. The first chart is still to be measured.
    pub(super) fn start(puzzle: &Puzzle<'_>, spare: &mut [u8]) -> Result<(), Error> {
        let state: &mut State = &mut take_words(&mut &mut *spare, 1)?[0];
        *state = State {
            cells: [0; MOST_CELLS],
            count: 0,
            measured_at: NOT_MEASURED,
            table: 0,
            reset: 0,
            visited: 0,
            queued: 0,
        };
        for (slot, at) in state.cells.iter_mut().zip(required_cells(puzzle)) {
            *slot = at as u32;
            state.count += 1;
        }
        Owed::take(puzzle, spare).map(drop)
    }

    /// Takes what is in `spare`, as it is.
    pub(super) fn take(puzzle: &Puzzle<'_>, mut spare: &'w mut [u8]) -> Result<Self, Error> {
        let state: &mut State = &mut take_words(&mut spare, 1)?[0];
        let (count, clues) = (state.count as usize, puzzle.clues.len());
        let mut chart = || -> Result<_, Error> {
            Ok(Chart {
                tables: take(
                    &mut spare,
                    (count + clues + 1) * Table::size(puzzle.board.end()),
                )?,
                onward: take_words(&mut spare, onward_words(count, clues))?,
            })
        };
        Ok(Self {
            state,
            charts: [chart()?, chart()?],
        })
    }

    /// Notes that the `walk` has just gone back, or left its start.
    pub(super) fn go_back(&mut self, walk: &Walk, has_left_start: bool) {
        if has_left_start || (walk.moves as u32) < self.state.measured_at {
            self.state.measured_at = NOT_MEASURED;
        }
    }

    /// The fewest moves of a path that begins as the `walk` does. `None` if there is no such path.
    pub(super) fn fewest_moves(&mut self, walk: &Walk, puzzle: &Puzzle<'_>) -> Option<usize> {
        let cells = &self.state.cells[..self.state.count as usize];
        let left = cells.iter().rfold(0, |set, &at| {
            2 * set + usize::from(!puzzle.board.is(at as usize, USED))
        });
        let chart = &mut self.charts[usize::from(self.state.measured_at != NOT_MEASURED)];
        let mut moves =
            walk.moves + chart.moves_from(walk.at, walk.leg(), left, cells.len(), puzzle) as usize;
        if let Some(clue) = puzzle.clues.get(walk.leg())
            && let Some(due) = clue.moves()
        {
            // While required cells are left, the way to the clue may lead through one, and its table does not tell.
            let apart = match left {
                0 => chart.distance(cells.len() + walk.leg(), walk.at, puzzle),
                _ => puzzle.apart(walk.at, clue.at()),
            };
            let time = due
                .checked_sub(walk.moves as u32)
                .filter(|&time| time >= apart)?;
            let is_too_far = |at: u32| {
                puzzle.apart(walk.at, at as usize) + puzzle.apart(at as usize, clue.at()) > time
            };
            let later = left
                & cells
                    .iter()
                    .rfold(0, |set, &at| 2 * set + usize::from(is_too_far(at)));
            let sets = (later..=left).filter(|&set| set & later == later && set | left == left);
            let onward = sets
                .map(|set| chart.onward[place(walk.leg() + 1, set, cells.len(), cells.len())])
                .min()?;
            moves = moves.max(due as usize + onward as usize);
        }
        (moves < FAR as usize).then_some(moves)
    }

    /// Measures the first chart, or the second if there is a `walk`. It takes one step, which the caller has charged
    /// to the budget, and as many more as the budget allows. Returns whether it has finished.
    pub(super) fn measure(
        &mut self,
        walk: Option<&Walk>,
        puzzle: &Puzzle<'_>,
        queue: &mut Queue<'_>,
        budget: &mut Budget,
    ) -> bool {
        let (state, chart) = (
            &mut *self.state,
            &mut self.charts[usize::from(walk.is_some())],
        );
        let (count, clues) = (state.count as usize, puzzle.clues.len());
        let tables = count + clues + 1;
        queue.span = Span {
            visited: state.visited as usize,
            length: state.queued as usize,
        };
        loop {
            let done = state.table as usize;
            if done < tables {
                chart.flood(state, walk.is_some(), puzzle, queue);
            } else if let Some(index) = chart.onward.len().checked_sub(done - tables + 1) {
                chart.add_up(index, &state.cells[..count], puzzle);
                state.table += 1;
            } else {
                state.table = 0;
                state.measured_at = walk.map_or(NOT_MEASURED, |walk| walk.moves as u32);
                break;
            }
            if !budget.spend() {
                break;
            }
        }
        state.visited = queue.span.visited as u32;
        state.queued = queue.span.length as u32;
        state.table == 0 && state.reset == 0
    }
}

/// Where `onward` has the moves from a `target`, with this many clues `met` and this set of required cells `left`.
/// The target after the `count` required cells is the last clue that has been met. Each figure follows from later ones.
fn place(met: usize, left: usize, target: usize, count: usize) -> usize {
    let visited = (1 << count) - 1 - left;
    (met << count | visited) * (count + 1) + target
}

impl Chart<'_> {
    fn table(&mut self, index: usize, puzzle: &Puzzle<'_>) -> Table<'_> {
        let size = Table::size(puzzle.board.end());
        Table::over(&mut self.tables[index * size..][..size])
    }

    fn distance(&mut self, table: usize, at: usize, puzzle: &Puzzle<'_>) -> u32 {
        (self.table(table, puzzle).get(at) as u32)
            .checked_sub(1)
            .unwrap_or(FAR)
    }

    /// The fewest moves from a cell to an end, with this many clues `met` and this set of required cells `left`.
    fn moves_from(
        &mut self,
        at: usize,
        met: usize,
        left: usize,
        count: usize,
        puzzle: &Puzzle<'_>,
    ) -> u32 {
        let clues = puzzle.clues.len();
        let mut fewest = match (met < clues, left) {
            (true, _) => {
                self.distance(count + met, at, puzzle)
                    + self.onward[place(met + 1, left, count, count)]
            }
            (false, 0) => self.distance(count + clues, at, puzzle),
            (false, _) => FAR,
        };
        for target in (0..count).filter(|target| left >> target & 1 == 1) {
            let onward = self.onward[place(met, left - (1 << target), target, count)];
            fewest = fewest.min(self.distance(target, at, puzzle) + onward);
        }
        fewest.min(FAR)
    }

    /// Works out the figure at this `index` of `onward`.
    fn add_up(&mut self, index: usize, cells: &[u32], puzzle: &Puzzle<'_>) {
        let count = cells.len();
        let (target, situation) = (index % (count + 1), index / (count + 1));
        let (met, left) = (situation >> count, !situation % (1 << count));
        let last_clue = met.checked_sub(1).map(|last| puzzle.clues[last].at());
        let at = cells.get(target).map(|&at| at as usize).or(last_clue);
        self.onward[index] = at.map_or(FAR, |at| self.moves_from(at, met, left, count, puzzle));
    }

    /// One step of the breadth-first search for the current table. A way to a target passes no other target, and
    /// no goal that would end the path.
    fn flood(
        &mut self,
        state: &mut State,
        avoids_path: bool,
        puzzle: &Puzzle<'_>,
        queue: &mut Queue<'_>,
    ) {
        let (board, index, cells) = (
            &puzzle.board,
            state.table as usize,
            &state.cells[..state.count as usize],
        );
        let mut table = self.table(index, puzzle);
        if (state.reset as usize) < board.end() {
            let at = state.reset as usize;
            let target = cells.get(index).map(|&at| at as usize);
            let target =
                target.or_else(|| puzzle.clues.get(index - cells.len()).map(|clue| clue.at()));
            let is_end = board.is(at, GOAL) || puzzle.is_loop && at == puzzle.start;
            let is_source = target.map_or(is_end, |target| target == at);
            table.set(at, is_source.into());
            if at == 0 {
                queue.span = Span::default();
            }
            if is_source {
                queue.push(at);
            }
            state.reset += 1;
        } else if let Some(at) = queue.pop() {
            let is_in_the_way = avoids_path && board.is(at, USED)
                || at == puzzle.start
                || puzzle.is_clue(at)
                || cells.contains(&(at as u32));
            if table.get(at) == 1 || !is_in_the_way {
                for before in board.entrances(at).map(|way| board.after(at, way)) {
                    if table.get(before) == 0 && !puzzle.stops_at(before) {
                        table.set(before, table.get(at) + 1);
                        queue.push(before);
                    }
                }
            }
        } else {
            state.table += 1;
            state.reset = 0;
        }
    }
}
