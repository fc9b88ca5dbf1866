//! Builds the graph from the board, a step at a time.

use super::junction::{CLOSED, FREE, Graph, IS_GOAL, Junction, Shape, WALL};
use crate::budget::Budget;
use crate::problem::marks::{GOAL, REQUIRED};
use crate::problem::{Board, Junctions, Ways, colour_of};
use crate::workspace::words;
use crate::{Error, Move};

#[derive(Clone, Copy, Debug)]
enum GraphStage {
    /// Walling up dead ends. `at` runs back along one from the cell `next`.
    Fill { next: usize, at: usize },
    /// Noting the junctions, in the order of their cells.
    Number { next: usize },
    /// Spelling out the corridors.
    Trace(Tracer),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Builder {
    stage: GraphStage,
    junctions: Junctions,
    shape: Shape,
    required_goals: u32,
}

impl Builder {
    pub(crate) fn new(start: usize) -> Self {
        Self {
            stage: GraphStage::Fill { next: 0, at: 0 },
            junctions: Junctions {
                start,
                marks: GOAL | REQUIRED,
            },
            shape: Shape {
                junctions: 1,
                letters: 0,
                start: 0,
                required: 0,
            },
            required_goals: 0,
        }
    }

    /// Builds the graph at the front of `spare`. `None` if the budget is spent first. The board keeps
    /// all of its paths, whatever happens.
    pub(crate) fn run(
        &mut self,
        board: &mut Board<'_>,
        mut spare: &mut [u8],
        budget: &mut Budget,
    ) -> Result<Option<Shape>, Error> {
        let mut tracer = loop {
            self.stage = match self.stage {
                GraphStage::Trace(tracer) => break tracer,
                _ if !budget.spend() => return Ok(None),
                GraphStage::Fill { next, at } => self.fill(board, next, at),
                GraphStage::Number { next } => self.number(board, next, words(spare))?,
            }
        };
        let graph = &mut Graph::take(&mut spare, self.shape)?;
        while tracer.junction < graph.junctions.len() {
            if !budget.spend() {
                self.stage = GraphStage::Trace(tracer);
                return Ok(None);
            }
            tracer.step(self, board, graph);
        }
        graph.letters[tracer.letters..][..Graph::PADDING].fill(0);
        graph.numbers[WALL as usize] = CLOSED;
        self.shape.start = junction_at(graph.junctions, self.junctions.start);
        Ok(Some(self.shape))
    }

    fn fill(&self, board: &mut Board<'_>, next: usize, at: usize) -> GraphStage {
        let ways = board.passages(at);
        if let Some(way) = ways.clone().next()
            && !ways.has_several()
            && !self.junctions.is_fixed(board, at)
        {
            board.close(at, ways);
            let at = board.after(at, way);
            GraphStage::Fill { next, at }
        } else if next + 1 < board.end() {
            let next = next + 1;
            GraphStage::Fill { next, at: next }
        } else {
            GraphStage::Number { next: 0 }
        }
    }

    fn number(
        &mut self,
        board: &Board<'_>,
        at: usize,
        junctions: &mut [Junction],
    ) -> Result<GraphStage, Error> {
        let passages = board.passages(at).len();
        self.shape.letters += passages as u32;
        if passages > 2 || self.junctions.is_fixed(board, at) {
            let is_required = board.fits(at, REQUIRED.without(GOAL)) && at != self.junctions.start;
            let place = junctions.get_mut(self.shape.junctions as usize);
            *place.ok_or(Error::WorkspaceTooSmall)? = Junction {
                to: [WALL; 4],
                text: [0; 4],
                moves: [0; 4],
                cell: at as u32,
                is_odd: colour_of(board.cell(at)) as u16,
                is_required: is_required.into(),
            };
            self.shape.junctions += 1;
            self.shape.required += u32::from(is_required);
            self.required_goals += u32::from(board.fits(at, (GOAL | REQUIRED).present()));
        }
        Ok(if at + 1 < board.end() {
            GraphStage::Number { next: at + 1 }
        } else {
            GraphStage::Trace(Tracer::FIRST)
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

    fn step(&mut self, builder: &Builder, board: &Board<'_>, graph: &mut Graph<'_>) {
        let Some((first, at, way)) = self.walk else {
            return self.begin_corridor(builder.required_goals, board, graph);
        };
        graph.letters[self.letters] = way.letter();
        self.letters += 1;
        let at = board.after(at, way);
        self.walk = builder
            .junctions
            .onward(board, at, way)
            .map(|way| (first, at, way));
        if self.walk.is_none() {
            let to = junction_at(graph.junctions, at);
            let junction = &mut graph.junctions[self.junction];
            junction.to[first as usize] = to;
            junction.moves[first as usize] = self.letters as u32 - junction.text[first as usize];
        }
    }

    fn begin_corridor(&mut self, required_goals: u32, board: &Board<'_>, graph: &mut Graph<'_>) {
        let junction = &mut graph.junctions[self.junction];
        let at = junction.cell as usize;
        let is_goal = board.is(at, GOAL);
        self.untried = self.untried & board.exits(at);
        if !is_goal && let Some(way) = self.untried.next() {
            junction.text[way as usize] = self.letters as u32;
            self.walk = Some((way, at, way));
        } else {
            graph.numbers[self.junction] = match is_goal {
                false => FREE,
                // A path ends on one goal only, so a required one makes walls of the others.
                true if required_goals == u32::from(board.is(at, REQUIRED)) => IS_GOAL,
                true => CLOSED,
            };
            self.junction += 1;
            self.untried = Ways::ALL;
        }
    }
}
