//! The search by faces. Its stack holds decisions and not moves.

use core::ops::ControlFlow::Break;

use super::super::halt::Halt;
use super::super::sink::Sink;
use super::tables::{Decision, LEFT, Order, RIGHT, Tables, UNDECIDED};
use crate::Moves;
use crate::budget::Budget;

/// Stands for the head's stance while the search is going back.
const BACK: usize = usize::MAX;

#[derive(Clone, Copy, Debug)]
pub(in crate::list) struct FaceSearch {
    stance: usize,
    pub(super) moves: usize,
    decisions: usize,
    /// The search is on its way to the first path, which has been handed out already.
    is_first_path: bool,
}

impl FaceSearch {
    #[inline(always)]
    pub(super) const fn new(stance: usize) -> Self {
        Self {
            stance,
            moves: 0,
            decisions: 0,
            is_first_path: true,
        }
    }

    /// Hands paths to `sink` until the sink breaks, the budget is spent, or no path is left.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        tables: &mut Tables<'_>,
        letters: &mut [u8],
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> Halt {
        // Copies that the compiler can keep in registers.
        let (mut near, mut steps) = (*self, *budget);
        let stances = &*core::mem::take(&mut tables.stances);
        let halt = loop {
            if !steps.spend() {
                break Halt::Paused;
            }
            if let Some(ahead) = stances.get(near.stance) {
                if ahead.left != 0 {
                    // The left corner cannot be on the right while the right one is on the left.
                    let mut left = tables.side_of(ahead.left);
                    if left == UNDECIDED {
                        let is_bound = tables.side_of(ahead.right) == LEFT;
                        left = near.decide(
                            ahead.left,
                            if is_bound {
                                Order::only(LEFT)
                            } else {
                                ahead.left_order
                            },
                            tables,
                        );
                    }
                    let mut right = tables.side_of(ahead.right);
                    if right == UNDECIDED {
                        right = near.decide(
                            ahead.right,
                            if left == RIGHT {
                                Order::only(RIGHT)
                            } else {
                                ahead.right_order
                            },
                            tables,
                        );
                    }
                    let turn = &tables.fixed.turns[(4 * (left + right) + near.stance % 4) % 16];
                    letters[near.moves] = turn.letter as u8;
                    near.moves += 1;
                    near.stance = near.stance.wrapping_add_signed(turn.stride.into());
                    continue;
                }
                near.stance = BACK;
                if near.is_first_path {
                    near.is_first_path = false;
                } else if let Break(halt) = sink.take(Moves::close(letters, near.moves)) {
                    break halt;
                }
            }
            if !near.go_back(tables) {
                break Halt::Done;
            }
        };
        *self = near;
        *budget = steps;
        halt
    }

    /// Gives a face the first side of this `order`, and tells which that is.
    #[inline(always)]
    fn decide(&mut self, face: u8, order: Order, tables: &mut Tables<'_>) -> usize {
        tables.fixed.sides[usize::from(face)] = order.first();
        let decision = &mut tables.decisions[self.decisions];
        decision.face = face.into();
        decision.last_side = order.last().into();
        decision.stance = self.stance as u16;
        decision.moves = self.moves as u16;
        self.decisions += 1;
        order.first().into()
    }

    /// Gives the newest face its other side and goes on from there, or else takes its side away. False
    /// if no face has one.
    #[inline(always)]
    fn go_back(&mut self, tables: &mut Tables<'_>) -> bool {
        let Some(&Decision {
            face,
            last_side,
            stance,
            moves,
            ..
        }) = tables.decisions.get(self.decisions.wrapping_sub(1))
        else {
            return false;
        };
        let side = &mut tables.fixed.sides[usize::from(face as u8)];
        if u16::from(*side) == last_side {
            *side = UNDECIDED as u8;
            self.decisions -= 1;
        } else {
            *side = last_side as u8;
            self.stance = stance.into();
            self.moves = moves.into();
        }
        true
    }
}
