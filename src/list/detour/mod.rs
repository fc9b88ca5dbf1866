//! An exact look ahead for a sole required cell, where there is spare workspace.
//!
//! The rest of a path is two ways to that cell that share no other: one from the head, and one from a goal.
//! That is a flow of two units, and the cheapest has the fewest moves.
//!
//! ```text
//! head ------> required cell <------ goal
//! ```
//!
//! The flow stays in the workspace. After a move, one way from the new head to the old one mends it, and that
//! is mostly short. Only after going back is it found afresh.

mod augment;
mod network;

use super::trail::Trail;
use crate::method::{Method, Verdict};
use crate::problem::marks::{GOAL, Pattern, REQUIRED, USED};
use augment::{Augment, Outcome};
use network::{CUT_OFF, Found, Network, Node, way_in, way_out};

/// Stands for the required cell until it has been looked up.
const UNKNOWN: u32 = u32::MAX;

pub(super) enum Finding {
    /// A path that goes on from the head has at least this many moves. `None` if there is none.
    Moves(Option<usize>),
    /// The required cell is on the path already, so this look ahead has nothing to say.
    Unknown,
    /// The budget is spent.
    Paused,
}

/// A marker that a search uses this look ahead. All of its state is in the spare workspace.
#[derive(Clone, Copy, Debug)]
pub(super) struct Detour(());

/// How far a look ahead has come.
#[derive(Clone, Copy, Debug)]
pub(super) enum DetourStage {
    Begin,
    /// Clearing the cells from this one on.
    Clear(u32),
    /// Finding each cell's distance, which gives the first potentials. It holds the position in the queue.
    Measure {
        done: u32,
        queued: u32,
        goal: Option<u32>,
    },
    FromGoal(Augment),
    /// With the cost of the flow so far.
    FromHead(Augment, i32),
}

impl Detour {
    /// For a problem with this many `required` cells.
    pub(super) fn new(trail: &mut Trail<'_>, required: usize) -> Option<Self> {
        // Going down and right, only the blocking search remembers the dead ends before the cell.
        let suits = required == 1 && !(trail.conditions.is_down_right() && trail.is_bounded());
        if !trail
            .explanation
            .accepts_if(Method::Flow, trail.conditions.rules, || suits)
        {
            return None;
        }
        let Ok(network) = Network::take(&trail.board, trail.spare) else {
            trail.explanation.record(Method::Flow, Verdict::NoRoom);
            return None;
        };
        trail.explanation.record(Method::Flow, Verdict::Answered);
        *network.cell = UNKNOWN;
        *network.found = Found::NONE;
        Some(Self(()))
    }

    pub(super) fn begin(self) -> DetourStage {
        DetourStage::Begin
    }
}

impl DetourStage {
    /// Looks ahead from a head that is new to the path. Past a `bound` on the moves, it need not be exact.
    pub(super) fn run(
        &mut self,
        trail: &mut Trail<'_>,
        on_path: Pattern,
        bound: Option<usize>,
    ) -> Finding {
        let Trail {
            board,
            spare,
            budget,
            head,
            conditions,
            ..
        } = trail;
        let network = &mut Network::take(board, spare).expect("there was room before");
        let look = &Look {
            at: head.at,
            moves: head.moves,
            on_path,
            bound,
            is_down_right: conditions.is_down_right(),
        };
        while budget.spend() {
            // A cell is two nodes.
            if let Some(verdict) = (0..2).find_map(|_| self.step(look, network)) {
                return verdict;
            }
        }
        Finding::Paused
    }

    fn step(&mut self, look: &Look, network: &mut Network<'_>) -> Option<Finding> {
        const NO_PATH: Option<Finding> = Some(Finding::Moves(None));
        let (board, cell) = (network.board, *network.cell as usize);
        // A new flow is found whatever it costs, which tells the next bound.
        let any_cost = look.bound.map(|_| i32::MAX);
        match self {
            Self::Begin if *network.cell == UNKNOWN => *self = Self::Clear(0),
            Self::Begin if board.fits(cell, look.on_path) => return Some(Finding::Unknown),
            Self::Begin if board.is(cell, USED) || board.is(look.at, GOAL) => return NO_PATH,
            Self::Begin if look.is_down_right => {
                let (head, cell) = (board.cell(look.at), board.cell(cell));
                let is_ahead = head.row <= cell.row && head.column <= cell.column;
                return Some(Finding::Moves(is_ahead.then_some(look.moves)));
            }
            Self::Begin => match Some(*network.found)
                .filter(|flow| look.moves.checked_sub(1) == Some(flow.moves as usize))
            {
                Some(flow) => {
                    let most = look.bound.map(|bound| {
                        bound as i32 - look.moves as i32 - flow.more_moves.cast_signed()
                    });
                    let ends = [way_in(look.at), way_out(flow.head as usize)];
                    *self = Self::FromHead(
                        Augment::new(ends, most, network),
                        flow.more_moves.cast_signed(),
                    );
                }
                None => (*network.found, *self) = (Found::NONE, Self::Clear(0)),
            },
            Self::Clear(next) if *network.cell == UNKNOWN && board.is(*next as usize, REQUIRED) => {
                *network.cell = *next;
                *self = Self::Begin;
            }
            Self::Clear(next) if (*next as usize) < board.end() => {
                let at = core::mem::replace(next, *next + 1) as usize;
                let potential = if at == cell { 0 } else { CUT_OFF };
                network.nodes[way_in(at)..=way_out(at)].fill(Node {
                    potential,
                    distance: 0,
                    parent: 0,
                });
                network.flow[at] = 0;
            }
            Self::Clear(_) => {
                network.met[0] = cell as u32;
                *self = Self::Measure {
                    done: 0,
                    queued: 1,
                    goal: None,
                };
            }
            Self::Measure { done, queued, goal } if *done < *queued => {
                measure(
                    network.met[*done as usize] as usize,
                    queued,
                    goal,
                    look,
                    network,
                );
                *done += 1;
            }
            // A required goal is a way of no moves from a goal.
            Self::Measure { .. } if board.is(cell, GOAL) => {
                let ends = [way_in(look.at), way_in(cell)];
                *self = Self::FromHead(Augment::new(ends, any_cost, network), 0);
            }
            Self::Measure { goal: None, .. } => return NO_PATH,
            Self::Measure {
                goal: Some(goal), ..
            } => {
                let ends = [way_in(*goal as usize), way_in(cell)];
                *self = Self::FromGoal(Augment::new(ends, any_cost, network));
            }
            Self::FromGoal(augment) => {
                let Outcome::Sent(moves) = augment.step(network)? else {
                    return NO_PATH;
                };
                let ends = [way_in(look.at), way_in(cell)];
                *self = Self::FromHead(Augment::new(ends, any_cost, network), moves);
            }
            Self::FromHead(augment, so_far) => {
                let more_moves = match augment.step(network)? {
                    Outcome::Impossible => return NO_PATH,
                    Outcome::TooFar(moves) => *so_far + moves,
                    Outcome::Sent(moves) => {
                        let (head, more_moves) = (look.at as u32, *so_far + moves);
                        *network.found = Found {
                            head,
                            moves: look.moves as u32,
                            more_moves: more_moves.cast_unsigned(),
                        };
                        more_moves
                    }
                };
                return Some(Finding::Moves(Some(look.moves + more_moves as usize)));
            }
        }
        None
    }
}

/// Where a look ahead is from.
struct Look {
    at: usize,
    moves: usize,
    on_path: Pattern,
    bound: Option<usize>,
    is_down_right: bool,
}

/// Passes on the distance of one cell. A goal goes into the ring of the `nearest`.
fn measure(
    at: usize,
    queued: &mut u32,
    nearest: &mut Option<u32>,
    look: &Look,
    network: &mut Network<'_>,
) {
    let board = network.board;
    let potential =
        (network.potential(way_out(at)) - i32::from(look.bound.is_some())).cast_unsigned();
    for next in board.exits(at).map(|way| board.after(at, way)) {
        if network.nodes[way_out(next)].potential != CUT_OFF
            || board.is(next, USED) && next != look.at
        {
            continue;
        }
        network.nodes[way_in(next)].potential = potential;
        network.nodes[way_out(next)].potential = potential;
        if board.is(next, GOAL) {
            let first = *nearest.get_or_insert(next as u32) as usize;
            network.nodes[way_in(next)].potential = network.nodes[way_in(first)].potential;
            network.next_goal[next] = network.next_goal[first];
            network.next_goal[first] = next as u32;
        } else if next != look.at {
            network.met[*queued as usize] = next as u32;
            *queued += 1;
        }
    }
}
