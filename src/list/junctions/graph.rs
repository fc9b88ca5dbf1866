//! The maze as junctions and the corridors between them, built from the board a step at a time.

use core::ops::ControlFlow::{self, Break, Continue};

use super::room::{Room, Size};
use super::survey::{CLOSED, FREE, IS_GOAL};
use crate::grid::marks::GOAL;
use crate::grid::{Board, Ways};
use crate::list::trail::Budget;
use crate::workspace::{record, words};
use crate::{Error, Move};

/// The number of the junction that stands for every wall.
pub(super) const WALL: u32 = 0;

record! {
    /// The start, a goal, a required cell, or a cell with more than two passages. Its arrays go by `Move`.
    pub(super) struct Junction {
        /// The junction at the other end of each corridor.
        pub(super) to: [u32; 4],
        /// Where each corridor's letters begin, and how many there are.
        pub(super) text: [u32; 4],
        pub(super) moves: [u32; 4],
        cell: u32,
        /// Whether row plus column is odd, and whether the rules require it.
        is_odd: u16,
        is_required: u16,
    }
}

impl Junction {
    pub(super) fn colour(&self) -> usize {
        usize::from(self.is_odd % 2)
    }

    /// 1 or 0. The start and the goals do not count: a path has them anyway.
    pub(super) fn required(&self) -> u32 {
        self.is_required.into()
    }
}

/// A graph that has been built.
#[derive(Clone, Copy, Debug)]
pub(in crate::list) struct Graph {
    pub(super) size: Size,
    pub(super) start: u32,
    /// The sum of [`Junction::required`].
    pub(super) required: u32,
}

/// What the graph is made from.
struct Source<'s, 'w> {
    board: &'s mut Board<'w>,
    /// A byte for each cell, or empty.
    required: &'s [u8],
    start: usize,
}

impl Source<'_, '_> {
    fn is_required(&self, at: usize) -> bool {
        self.required.get(at).is_some_and(|&byte| byte != 0)
    }

    /// Whether a cell is a junction whatever its passages are.
    fn is_kept(&self, at: usize) -> bool {
        at == self.start || self.board.is(at, GOAL) || self.is_required(at)
    }

    fn is_junction(&self, at: usize) -> bool {
        self.board.passages(at).len() > 2 || self.is_kept(at)
    }
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// Walling up dead ends. `at` runs back along one from the cell `next`.
    Fill { next: usize, at: usize },
    /// Noting the junctions, in the order of their cells.
    Number { next: usize },
    /// Spelling out the corridors.
    Trace(Tracer),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::list) struct Builder {
    stage: Stage,
    start: usize,
    size: Size,
    required: u32,
    required_goals: u32,
}

impl Builder {
    pub(in crate::list) const fn new(start: usize) -> Self {
        Self {
            stage: Stage::Fill { next: 0, at: 0 },
            start,
            size: Size {
                junctions: 1,
                letters: 0,
            },
            required: 0,
            required_goals: 0,
        }
    }

    /// Builds the graph in `spare`. It breaks when the budget is spent, and otherwise gives the
    /// graph. The board keeps all of its paths, whatever happens.
    pub(in crate::list) fn run(
        &mut self,
        board: &mut Board<'_>,
        required: &[u8],
        spare: &mut [u8],
        budget: &mut Budget,
    ) -> Result<ControlFlow<(), Graph>, Error> {
        let source = &mut Source {
            board,
            required,
            start: self.start,
        };
        loop {
            match self.stage {
                Stage::Trace(mut tracer) => {
                    let mut room = Room::carve(spare, self.size)?;
                    while tracer.junction < self.size.junctions && budget.spend() {
                        tracer.step(source, self.required_goals, &mut room);
                    }
                    self.stage = Stage::Trace(tracer);
                    if tracer.junction < self.size.junctions {
                        return Ok(Break(()));
                    }
                    // Copies of a fixed size read past the last corridor.
                    room.letters[tracer.letters..][..super::BLOCK].fill(0);
                    room.numbers[WALL as usize] = CLOSED;
                    return Ok(Continue(Graph {
                        size: self.size,
                        start: junction_at(room.junctions, self.start),
                        required: self.required,
                    }));
                }
                _ if !budget.spend() => return Ok(Break(())),
                Stage::Fill { next, at } => self.stage = Self::fill(source, next, at),
                Stage::Number { next } => self.stage = self.number(source, next, words(spare))?,
            }
        }
    }

    fn fill(source: &mut Source<'_, '_>, next: usize, at: usize) -> Stage {
        let mut ways = source.board.passages(at);
        if ways.len() == 1
            && !source.is_kept(at)
            && let Some(way) = ways.next()
        {
            source.board.close(at, way);
            let at = source.board.after(at, way);
            Stage::Fill { next, at }
        } else if next + 1 < source.board.end() {
            Stage::Fill {
                next: next + 1,
                at: next + 1,
            }
        } else {
            Stage::Number { next: 0 }
        }
    }

    fn number(
        &mut self,
        source: &Source<'_, '_>,
        at: usize,
        junctions: &mut [Junction],
    ) -> Result<Stage, Error> {
        self.size.letters += source.board.passages(at).len();
        if source.is_junction(at) {
            let (cell, is_goal) = (source.board.cell(at), source.board.is(at, GOAL));
            let is_required = source.is_required(at) && !is_goal && at != source.start;
            *junctions
                .get_mut(self.size.junctions)
                .ok_or(Error::WorkspaceTooSmall)? = Junction {
                to: [WALL; 4],
                text: [0; 4],
                moves: [0; 4],
                cell: at as u32,
                is_odd: ((cell.row + cell.column) % 2) as u16,
                is_required: is_required.into(),
            };
            self.size.junctions += 1;
            self.required += u32::from(is_required);
            self.required_goals += u32::from(is_goal && source.is_required(at));
        }
        Ok(if at + 1 < source.board.end() {
            Stage::Number { next: at + 1 }
        } else {
            Stage::Trace(Tracer::FIRST)
        })
    }
}

/// The number of the junction at a cell.
fn junction_at(junctions: &[Junction], at: usize) -> u32 {
    1 + junctions[1..].partition_point(|junction| (junction.cell as usize) < at) as u32
}

/// Walks each corridor from each of its ends.
#[derive(Clone, Copy, Debug)]
struct Tracer {
    junction: usize,
    /// Its corridors that are still to be walked.
    untried: Ways,
    /// The first move of the corridor being walked, the cell reached, and the move from there.
    walk: Option<(Move, usize, Move)>,
    letters: usize,
}

impl Tracer {
    const FIRST: Self = Self {
        junction: 1,
        untried: Ways::ALL,
        walk: None,
        letters: 0,
    };

    fn step(&mut self, source: &Source<'_, '_>, required_goals: u32, room: &mut Room<'_>) {
        let board = &*source.board;
        let Some((first, at, way)) = self.walk else {
            return self.begin_corridor(source, required_goals, room);
        };
        room.letters[self.letters] = way.letter();
        self.letters += 1;
        let at = board.after(at, way);
        if source.is_junction(at) {
            let to = junction_at(room.junctions, at);
            let junction = &mut room.junctions[self.junction];
            junction.to[first as usize] = to;
            junction.moves[first as usize] = self.letters as u32 - junction.text[first as usize];
            self.walk = None;
        } else {
            let onward = board.passages(at).without(Ways::only(way.reverse())).next();
            self.walk = onward.map(|way| (first, at, way));
        }
    }

    fn begin_corridor(
        &mut self,
        source: &Source<'_, '_>,
        required_goals: u32,
        room: &mut Room<'_>,
    ) {
        let board = &*source.board;
        let junction = &mut room.junctions[self.junction];
        let at = junction.cell as usize;
        let is_goal = board.is(at, GOAL);
        self.untried = self.untried.and(board.passages(at));
        if !is_goal && let Some(way) = self.untried.next() {
            junction.text[way as usize] = self.letters as u32;
            self.walk = Some((way, at, way));
        } else {
            room.numbers[self.junction] = match is_goal {
                false => FREE,
                // A path ends on one goal only, so a required one makes walls of the others.
                true if required_goals == u32::from(source.is_required(at)) => IS_GOAL,
                true => CLOSED,
            };
            self.junction += 1;
            self.untried = Ways::ALL;
        }
    }
}
