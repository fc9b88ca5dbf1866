//! The search by faces. Its stack holds decisions and not moves.

use core::ops::ControlFlow::{self, Break, Continue};

use super::super::halt::Halt;
use super::super::sink::Sink;
use super::tables::{FIRST_TRY, LEFT, NO_FACE, RIGHT, Tables, UNDECIDED};
use crate::Moves;
use crate::budget::Budget;

/// Stands for the head's stance while the search is going back.
const BACK: usize = usize::MAX;

/// Bit masks by heading. They are set where a left turn comes first in the alphabet, and where straight on comes
/// before a right turn. Putting a corner on the right of the path gives the first move of each pair.
const LEFT_TURN_IS_FIRST: u8 = 0b1001;
const STRAIGHT_IS_FIRST: u8 = 0b1100;

#[derive(Clone, Copy, Debug)]
pub(in crate::list) struct FaceSearch {
    stance: usize,
    pub(super) moves: usize,
    decisions: usize,
    /// Whether to pass over the next path, which has been handed out already.
    skips_path: bool,
}

impl FaceSearch {
    #[inline(always)]
    pub(super) const fn new(stance: usize, skips_path: bool) -> Self {
        Self {
            stance,
            moves: 0,
            decisions: 0,
            skips_path,
        }
    }

    /// Hands paths to `sink` until the sink breaks, the budget is spent, or no path is left.
    #[inline(never)]
    pub(super) fn run_within(
        &mut self,
        tables: &mut Tables<'_, true>,
        letters: &mut [u8],
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> Halt {
        // Copies that the compiler can keep in registers.
        let (mut search, mut steps) = (*self, *budget);
        let (Break(halt) | Continue(halt)) = search.run(
            tables,
            letters,
            #[inline(always)]
            || steps.spend(),
            #[inline(always)]
            |path| sink.take(path),
        );
        *self = search;
        *budget = steps;
        halt
    }

    /// Calls `on_path` until that breaks, `take_step` returns false, or no path is left.
    #[inline(always)]
    pub(super) fn run<B, const PAIRED: bool>(
        &mut self,
        tables: &mut Tables<'_, PAIRED>,
        letters: &mut [u8],
        mut take_step: impl FnMut() -> bool,
        mut on_path: impl FnMut(Moves<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B, Halt> {
        while take_step() {
            if let Some((left_face, right_face)) = tables.ahead(self.stance) {
                let left_face = left_face.get();
                if left_face != NO_FACE {
                    // The left corner cannot be on the right while the right one is on the left.
                    let mut left = tables.side(left_face).get();
                    if left == UNDECIDED {
                        left = match tables.side(right_face.get()).get() & !FIRST_TRY {
                            LEFT => LEFT,
                            _ => self.first_try(LEFT_TURN_IS_FIRST),
                        };
                        self.decide(left_face, left, tables);
                    }
                    let mut right = tables.side(right_face.get()).get();
                    if right == UNDECIDED {
                        right = match left & !FIRST_TRY {
                            LEFT => self.first_try(STRAIGHT_IS_FIRST),
                            _ => RIGHT,
                        };
                        self.decide(right_face.get(), right, tables);
                    }
                    let on_the_right = usize::from(left) + usize::from(right);
                    let [letter, stride] = &tables.turns[(4 * on_the_right + self.stance % 4) % 16];
                    letters[self.moves] = *letter as u8;
                    self.moves += 1;
                    self.stance = self.stance.wrapping_add_signed(stride.cast_signed().into());
                    continue;
                }
                self.stance = BACK;
                if self.skips_path {
                    self.skips_path = false;
                } else if let Break(value) = on_path(Moves::close(letters, self.moves)) {
                    return Break(value);
                }
            }
            if !self.go_back(tables) {
                return Continue(Halt::Done);
            }
        }
        Continue(Halt::Paused)
    }

    /// The side that comes first by the mask `order`.
    #[inline(always)]
    fn first_try(&self, order: u8) -> u8 {
        FIRST_TRY | order >> (self.stance % 4) & RIGHT
    }

    #[inline(always)]
    fn decide<const PAIRED: bool>(&mut self, face: u8, side: u8, tables: &mut Tables<'_, PAIRED>) {
        tables.side(face).set(side);
        tables.places[self.decisions] = [self.stance as u16, self.moves as u16];
        tables.decided[self.decisions % 256].set(face);
        self.decisions += 1;
    }

    /// Gives the newest face its other side and goes on from there, or else takes its side away. False
    /// if no face has one.
    #[inline(always)]
    fn go_back<const PAIRED: bool>(&mut self, tables: &Tables<'_, PAIRED>) -> bool {
        let newest = self.decisions.wrapping_sub(1);
        let Some(&[stance, moves]) = tables.places.get(newest) else {
            return false;
        };
        let side = tables.side(tables.decided[newest % 256].get());
        if side.get() < FIRST_TRY {
            side.set(UNDECIDED);
            self.decisions -= 1;
        } else {
            side.set(side.get() ^ (FIRST_TRY | RIGHT));
            self.stance = stance.into();
            self.moves = moves.into();
        }
        true
    }
}
