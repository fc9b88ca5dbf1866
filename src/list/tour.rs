//! Tours: paths that visit every cell. What is known of the cells ahead follows from the last move.
//!
//! A new head takes away the exits that lead to it. So those on the board are the ones that are still
//! of use, and a head with several is judged by its neighbours alone:
//!
//! 1. A neighbour with just one exit left must be next. With two such, the head is a dead end.
//! 2. The cells ahead must stay in one piece, so the neighbours must be joined without the head. Most
//!    are joined round a corner. For the others a walk tells, because a maze lies in a plane: it leaves
//!    the head with a hand on the wall, and must come back by the neighbour before.
//!
//! ```text
//!   . B     round a corner     . . .     round an island     . # .     not joined
//!   A H                        . # .                         . # .
//!                              A H B                         A H B
//! ```
//!
//! What no move changes, such as the colours, is left to a look ahead now and then. On a host that also
//! asks the matching.

use core::ops::ControlFlow::{self, Break, Continue};

use super::halt::Halt;
use super::matching::Covering;
use super::neighbours::Neighbours;
use super::sink::Sink;
use super::trail::{Head, Trail};
use crate::problem::Ways;
use crate::problem::marks::{FORCED, GOAL, USED};
use crate::{Move, Moves};

/// A look ahead is due after this many backward moves for each cell.
const MOVES_A_LOOK: usize = 16;
/// A larger board gets its first look at once, because backing out of a long path takes many.
pub(super) const SMALL_BOARD: usize = 256;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tour {
    /// Whether the head has yet to take away the exits to it.
    pub(super) is_new: bool,
    pub(super) cover: Covering,
    /// Whether a look has found no hope since the last tour. With a cover, each choice then gets one.
    is_wary: bool,
    /// The head's exits that still need a walk along the wall, and how far the current walk has got.
    unwalked: Ways,
    walk_way: Move,
    walk_at: usize,
    /// The moves of a tour.
    pub(super) moves: usize,
    /// The moves back until the next look ahead.
    quiet: usize,
}

impl Tour {
    /// For tours of this many `moves`, on a board whose passages go both ways.
    #[inline(always)]
    pub(super) const fn new(moves: usize, cover: Covering) -> Self {
        Self {
            is_new: true,
            cover,
            is_wary: false,
            unwalked: Ways::NONE,
            walk_way: Move::Down,
            walk_at: 0,
            moves,
            quiet: 0,
        }
    }

    /// Hands tours to `sink` until a look ahead from the head is due, or says why it stopped short.
    #[inline(never)]
    pub(super) fn run(&mut self, trail: &mut Trail<'_>, sink: &mut dyn Sink) -> ControlFlow<Halt> {
        let strides = trail.board.strides();
        let Head {
            mut at,
            mut moves,
            mut untried,
        } = trail.head;
        let (mut is_new, mut heading) = (self.is_new, Move::Down);
        if is_new && untried == Ways::NONE {
            // After a look that has found no hope, the next is due at once.
            self.is_wary = self.cover.is_kept();
        } else if is_new && !(cfg!(roomy) && self.is_wary) {
            self.quiet = MOVES_A_LOOK * trail.board.end();
        }
        let flow = loop {
            if is_new {
                is_new = false;
                let neighbours = Neighbours::toggle(&mut trail.board, at);
                let ways = trail.board.exits(at);
                untried = untried & ways;
                if trail.board.fits(at, GOAL.present()) {
                    untried = Ways::NONE;
                    if cfg!(roomy) && moves == self.moves {
                        self.is_wary = false;
                    }
                    if moves == self.moves
                        && let halt @ Break(_) = sink.take(Moves::close(trail.letters, moves))
                    {
                        break halt;
                    }
                } else if untried.has_several() {
                    let urgent = ways - neighbours.passable();
                    if urgent != Ways::NONE {
                        trail.board.toggle(at, FORCED);
                        untried = if urgent.has_several() {
                            Ways::NONE
                        } else {
                            urgent
                        };
                    }
                    if untried != Ways::NONE && neighbours.joins() + 1 < ways.len() {
                        // The corner that has the path in it is the longest way round, and needs no walk.
                        self.unwalked = ways - Ways::only(ways.next_by_the_wall(heading));
                        self.walk_at = at;
                        // The walk needs its way back to the head.
                        Neighbours::toggle(&mut trail.board, at);
                    }
                }
            }
            if !trail.budget.spend() {
                break Break(Halt::Paused);
            }
            if self.unwalked != Ways::NONE {
                if !self.walk(trail, at, &strides) {
                    untried = Ways::NONE;
                }
            } else if let Some(way) = untried.next() {
                let had_no_choice = cfg!(roomy)
                    && self.is_wary
                    && (trail.board.is(at, FORCED) || !trail.board.exits(at).has_several());
                trail.letters[moves] = way.letter();
                at = at.wrapping_add(strides[way as usize]);
                moves += 1;
                trail.board.toggle(at, USED);
                untried = Ways::ALL;
                is_new = true;
                heading = way;
                if self.quiet == 0 && !had_no_choice && trail.board.fits(at, GOAL.absent()) {
                    break Continue(());
                }
            } else if moves > 0 {
                Neighbours::toggle(&mut trail.board, at);
                trail.board.unmark(at, USED | FORCED);
                moves -= 1;
                let way = Move::from_own_letter(trail.letters[moves]);
                at = at.wrapping_sub(strides[way as usize]);
                if trail.board.fits(at, FORCED.absent()) {
                    untried = trail.board.exits(at) & Ways::after(way);
                }
                self.quiet = self.quiet.saturating_sub(1);
            } else {
                break Break(Halt::Done);
            }
        };
        trail.head = Head { at, moves, untried };
        self.is_new = is_new;
        flow
    }

    /// Goes on with a walk along the wall: one step, which the caller has charged, and as many more as the budget
    /// allows. Returns false if the walk shows that the `head` divides the cells ahead.
    #[inline(never)]
    fn walk(&mut self, trail: &mut Trail<'_>, head: usize, strides: &[usize; 4]) -> bool {
        let mut later = self.unwalked;
        let Some(first) = later.next() else {
            return true;
        };
        let (mut at, mut way) = (self.walk_at, self.walk_way);
        if at == head {
            way = first;
        }
        loop {
            at = at.wrapping_add(strides[way as usize]);
            way = trail.board.exits(at).next_by_the_wall(way);
            if at == head || !trail.budget.spend() {
                break;
            }
        }
        self.walk_at = at;
        self.walk_way = way;
        if at != head {
            return true;
        }
        // The walk has come back by the expected neighbour.
        self.unwalked = if way == first { later } else { Ways::NONE };
        if self.unwalked == Ways::NONE {
            Neighbours::toggle(&mut trail.board, head);
        }
        way == first
    }
}
