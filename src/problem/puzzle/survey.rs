//! What can be told of a puzzle without a search: the *ground* that its paths can use, or an obstacle.
//!
//! The ground is a board of its own, in one piece, whose passages go both ways. It only says where a
//! sweep goes. What a path may do there is still on the puzzle's board.

use core::fmt;

use super::compiled::{ANYWHERE, Puzzle};
use crate::problem::blocks::find_blocks;
use crate::problem::board::Board;
use crate::problem::colours::{Census, colour_of};
use crate::problem::corridors::Junctions;
use crate::problem::cover::{Cover, End, Floor, TourTest};
use crate::problem::detours;
use crate::problem::marks::{GATE, GOAL, INSIDE, Marks, REQUIRED};
use crate::problem::region::Outline;
use crate::problem::ways::Ways;
use crate::{Cell, Error, Move};

/// On the ground, a cell that a sweep must not pass as part of a corridor.
pub(crate) const STOP: Marks = GATE;

/// Why there is no path, as [`Counter::obstacle`](crate::count::Counter::obstacle) finds it. It displays
/// as a plain sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Obstacle {
    /// No way that is short enough leads to a goal, or round to the start.
    NoWay,
    /// A path that visits this required cell, or crosses its passage, cannot keep the other rules. For
    /// example, it lies in a dead end, or behind a cell that a path would have to pass twice.
    CutOff(Cell),
    /// A path alternates between the colours of a chessboard, and the required cells do not add up.
    Colours,
    /// The required cells and the colours leave no length within the bounds.
    Length,
    /// A tour joins each cell to two neighbours, and no such matching exists, or none in one piece.
    NoMatching,
    /// The via cells name this cell twice.
    Twice(Cell),
}

impl Obstacle {
    /// Its sentence, with `{}` in place of any cell.
    pub(crate) const fn template(self) -> &'static str {
        match self {
            Self::NoWay => "no way within the rules leads from a start to an end",
            Self::CutOff(_) => "the required cell {} is cut off from every path",
            Self::Colours => {
                "a path alternates between the colours of a chessboard, and the colours do not add up"
            }
            Self::Length => "the cells and their colours leave no length within the bounds",
            Self::NoMatching => "no matching joins each cell to two of its neighbours in one piece",
            Self::Twice(_) => "the via cell {} is named twice, and a path visits a cell only once",
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.template().split_once("{}")) {
            (
                Self::CutOff(Cell { row, column }) | Self::Twice(Cell { row, column }),
                Some((before, after)),
            ) => {
                write!(f, "{before}{row},{column}{after}")
            }
            _ => f.write_str(self.template()),
        }
    }
}

impl Puzzle<'_> {
    /// Makes the `ground`, and gathers it as one region whose junctions are the `STOP`s.
    pub(crate) fn survey(
        &self,
        ground: &mut Board<'_>,
        scratch: &mut [u8],
    ) -> Result<Result<Outline, Obstacle>, Error> {
        if let Some(at) = self.repeated_clue() {
            return Ok(Err(Obstacle::Twice(ground.cell(at))));
        }
        let Some(mut whole) = self.gather(ground, scratch)? else {
            return Ok(Err(Obstacle::NoWay));
        };
        if let Some(obstacle) = self.cut_off(ground).or_else(|| self.by_colours(ground)) {
            return Ok(Err(obstacle));
        } else if whole.cells > 2 && self.is_tour_of(ground) {
            let cover = &mut Cover::take(&mut &mut *scratch, ground.end())?;
            let mut goals = (0..ground.end()).filter(|&at| self.is_goal_on(ground, at));
            let goal = goals.next().filter(|_| goals.next().is_none());
            if !TourTest::passes(
                self.ends_of_tour(goal),
                cover,
                &Floor::new(ground, INSIDE.present()),
            ) {
                return Ok(Err(Obstacle::NoMatching));
            }
        }
        self.mark_stops(ground, whole.entry);
        whole.stop_at(STOP);
        Ok(Ok(whole))
    }

    /// Whether a path must visit all the ground.
    pub(crate) fn is_tour_of(&self, ground: &Board<'_>) -> bool {
        let is_optional = |at| ground.is(at, INSIDE) && !self.board.is(at, REQUIRED);
        !(0..ground.end()).any(|at| at != self.start && is_optional(at))
    }

    /// Whether a path with a move in it could end on a cell.
    pub(crate) fn is_goal_on(&self, ground: &Board<'_>, at: usize) -> bool {
        at != self.start && ground.is(at, INSIDE) && self.board.is(at, GOAL)
    }

    /// For a cover of the ground, with this `goal` or with any.
    pub(crate) fn ends_of_tour(&self, goal: Option<usize>) -> [End; 2] {
        let start = Some(self.start).filter(|&start| start != ANYWHERE);
        match self.is_loop {
            true => [End::NONE; 2],
            false => [start, goal].map(|end| end.map_or(End::FREE, End::at)),
        }
    }

    /// Marks as `INSIDE` what a path could use, and walls up the rest. `None` if that is nothing.
    fn gather(&self, ground: &mut Board<'_>, scratch: &mut [u8]) -> Result<Option<Outline>, Error> {
        let (start, cells) = (self.start, 0..ground.end());
        let ends_on_goals = start != ANYWHERE && !self.is_loop && !self.passes_goals;
        for at in cells.clone() {
            ground.cells[at] = self.board.passages(at).bits();
            if ends_on_goals && self.stops_at(at) {
                ground.mark(at, GOAL);
            }
        }
        if cfg!(roomy) && start != ANYWHERE && self.moves.most < ground.end() {
            let is_goal = |at| self.board.is(at, GOAL) || self.is_loop && at == start;
            detours::cut_beyond(self.moves.most, ground, start, is_goal, scratch)?;
        }
        if !ends_on_goals {
            cells.clone().for_each(|at| self.trim_dead_end(ground, at));
        } else if ground.is(start, GOAL) {
            ground.isolate(start);
        } else if !find_blocks(ground, start, scratch)? {
            return Ok(None);
        }

        let is_of_use = |at| ground.exits(at) != Ways::NONE || self.board.is(at, GOAL);
        let pivot = match start {
            ANYWHERE => cells.clone().find(|&at| self.board.is(at, REQUIRED)),
            start => Some(start),
        };
        let Some(entry) = pivot.or_else(|| cells.clone().find(|&at| is_of_use(at))) else {
            return Ok(None);
        };
        if pivot.is_none() {
            self.join_pieces(ground, entry, scratch)?;
        }
        let mut whole = Outline::whole(entry);
        whole.gather(ground, scratch)?;
        let mut has_an_end = self.is_loop && whole.cells >= 4;
        for at in cells {
            ground.unmark(at, GOAL | GATE);
            if ground.is(at, INSIDE) {
                has_an_end |= self.board.is(at, GOAL);
            } else {
                ground.isolate(at);
            }
        }
        Ok(has_an_end.then_some(whole))
    }

    /// Walls up a dead end from its tip, as far as no path can end in it.
    fn trim_dead_end(&self, ground: &mut Board<'_>, mut at: usize) {
        let may_be_an_end = |at| [at, ANYWHERE].contains(&self.start) || self.board.is(at, GOAL);
        while let Some(way) = ground.exits(at).next()
            && !ground.exits(at).has_several()
            && (self.is_loop || !may_be_an_end(at))
        {
            ground.isolate(at);
            at = ground.after(at, way);
        }
    }

    /// Joins each component of the ground to that of its `first` cell, with dummy passages that no path can use.
    fn join_pieces(
        &self,
        ground: &mut Board<'_>,
        first: usize,
        scratch: &mut [u8],
    ) -> Result<(), Error> {
        let to = ground.cell(first);
        for piece in first..ground.end() {
            let is_of_use = ground.exits(piece) != Ways::NONE || self.board.is(piece, GOAL);
            if !is_of_use || ground.is(piece, INSIDE) {
                continue;
            }
            let mut at = piece;
            while !ground.is(at, INSIDE) && at != first {
                let way = match ground.cell(at) {
                    from if from.row > to.row => Move::Up,
                    from if from.column > to.column => Move::Left,
                    _ => Move::Right,
                };
                ground.open(at, way);
                at = ground.after(at, way);
            }
            Outline::whole(piece).gather(ground, scratch)?;
        }
        ground.unmark_all(0..ground.end(), INSIDE);
        Ok(())
    }

    fn cut_off(&self, ground: &Board<'_>) -> Option<Obstacle> {
        let mut last_cells = 0;
        let mut is_cut_off = |&at: &usize| {
            last_cells += usize::from(self.stops_at(at));
            !ground.is(at, INSIDE)
                || self.crossings(at) - ground.exits(at) != Ways::NONE
                || last_cells > 1
        };
        let mut required = (0..ground.end()).filter(|&at| self.board.is(at, REQUIRED));
        required
            .find(&mut is_cut_off)
            .map(|at| Obstacle::CutOff(ground.cell(at)))
    }

    /// Tests the lengths by the colours. A census counts the cells between two others, so this pretends that there
    /// is a cell before the start and one after the end.
    fn by_colours(&self, ground: &Board<'_>) -> Option<Obstacle> {
        let (mut census, mut starts) = (Census::default(), [false; 2]);
        for at in (0..ground.end()).filter(|&at| ground.is(at, INSIDE)) {
            let colour = colour_of(ground.cell(at));
            census.add(
                colour,
                false,
                at == self.start || self.board.is(at, REQUIRED),
            );
            census.goals[1 - colour] |= self.board.is(at, GOAL);
            starts[colour] |= [at, ANYWHERE].contains(&self.start);
        }
        let added = 2 - usize::from(self.is_loop);
        let fewest = |least: usize| {
            let from = |colour: usize| {
                let mut census = census;
                census.goals[colour] |= self.is_loop;
                census.fewest_moves(1 - colour, least + added)
            };
            (0..2)
                .filter(|&colour| starts[colour])
                .filter_map(from)
                .min()
        };
        match fewest(self.moves.least) {
            Some(moves) if moves - added <= self.moves.most => None,
            _ if fewest(0).is_some() => Some(Obstacle::Length),
            _ => Some(Obstacle::Colours),
        }
    }

    fn mark_stops(&self, ground: &mut Board<'_>, entry: usize) {
        let board = &self.board;
        for at in 0..ground.end() {
            let is_special = at == entry
                || board.is(at, GOAL)
                || self.start == ANYWHERE && !self.is_loop
                || self.is_clue(at)
                || self.crossings(at) != Ways::NONE
                || ground.exits(at) - (board.exits(at) & board.entrances(at)) != Ways::NONE;
            if is_special {
                ground.mark(at, STOP);
            }
            if board.is(at, REQUIRED) {
                ground.mark(at, REQUIRED);
            }
        }
        // No corridor may lead back to the junction that it leaves.
        let junctions = Junctions {
            start: entry,
            marks: STOP,
        };
        for at in 0..ground.end() {
            for way in ground.exits(at) {
                if junctions.contains(ground, at) && junctions.corridor(ground, at, way).end == at {
                    ground.mark(ground.after(at, way), STOP);
                }
            }
        }
    }
}
