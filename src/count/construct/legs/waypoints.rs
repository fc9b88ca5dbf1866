//! Chooses a path's two ends, and an order for the cells that it must visit. The clues keep their order, and each
//! other required cell goes where it makes the shortest detour. Chance changes those choices from try to try.

use crate::count::construct::{Effort, Site};
use crate::count::random::Seed;
use crate::problem::marks::{GOAL, INSIDE, REQUIRED};
use crate::problem::puzzle::{ANYWHERE, Puzzle};
use crate::rules::MoveRange;
use crate::workspace::{record, take_words};
use crate::{Error, Move};

/// Putting more required cells in order would take too long.
const MOST_REQUIRED: usize = 2000;
const UNTIMED: u32 = u32::MAX;

/// The part of the path from one waypoint to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leg {
    /// A passage that the path must cross.
    Crossing(Move),
    Open,
    Routed,
}

record! {
    pub(super) struct Waypoint {
        cell: u32,
        due: u32,
        leg: u32,
    }
}

impl Waypoint {
    fn new(at: usize, due: Option<u32>) -> Self {
        let mut this = Self {
            cell: at as u32,
            due: due.unwrap_or(UNTIMED),
            leg: 0,
        };
        this.set_leg(Leg::Open);
        this
    }

    pub(super) fn at(&self) -> usize {
        self.cell as usize
    }

    /// The moves that must lead there, if that is fixed.
    pub(super) fn due(&self) -> Option<usize> {
        (self.due != UNTIMED).then_some(self.due as usize)
    }

    pub(super) fn leg(&self) -> Leg {
        match self.leg {
            4 => Leg::Open,
            5 => Leg::Routed,
            way => Leg::Crossing(Move::from_index(way as u8)),
        }
    }

    pub(super) fn set_leg(&mut self, leg: Leg) {
        self.leg = match leg {
            Leg::Crossing(way) => way as u32,
            Leg::Open => 4,
            Leg::Routed => 5,
        };
    }
}

/// The waypoints, from the start to the end. There are at least two. `None` if this try has failed.
pub(super) fn choose<'w>(
    site: &Site<'_>,
    effort: &mut Effort,
    random: &mut Seed,
    scratch: &mut &'w mut [u8],
) -> Result<Option<&'w mut [Waypoint]>, Error> {
    let board = &site.puzzle.board;
    let required = (0..board.end()).filter(|&at| board.is(at, REQUIRED));
    let count = required.clone().count();
    if count > MOST_REQUIRED {
        effort.spend(usize::MAX);
        return Ok(None);
    }
    effort.spend(count * count);
    let unplaced: &mut [u32] = take_words(scratch, count)?;
    unplaced
        .iter_mut()
        .zip(required)
        .for_each(|(slot, at)| *slot = at as u32);
    for index in 1..count {
        unplaced.swap(index, random.below(index + 1));
    }
    let mut list = WaypointList {
        site,
        // A clue may be named twice only if there is no path, and a loop without a required cell gets one.
        room: take_words(scratch, count + 3)?,
        length: 0,
        // Half of the tries take the best ends and the shortest detours.
        noise: random.below(2) * (board.rows() + board.columns),
        random,
    };
    let is_done = list
        .place_ends(unplaced)
        .and_then(|()| list.place_others(unplaced))
        .is_some();
    let WaypointList { room, length, .. } = list;
    Ok((is_done && length >= 2).then(|| &mut room[..length]))
}

struct WaypointList<'l, 'w> {
    site: &'l Site<'l>,
    room: &'w mut [Waypoint],
    length: usize,
    /// Chance adds up to this many moves to the cost of each choice.
    noise: usize,
    random: &'l mut Seed,
}

impl WaypointList<'_, '_> {
    fn placed(&self) -> &[Waypoint] {
        &self.room[..self.length]
    }

    fn has(&self, at: usize) -> bool {
        self.placed().iter().any(|waypoint| waypoint.at() == at)
    }

    fn insert(&mut self, index: usize, waypoint: Waypoint) {
        self.room.copy_within(index..self.length, index + 1);
        self.room[index] = waypoint;
        self.length += 1;
    }

    /// Orders choices by their `moves`, with noise, and breaks ties at random.
    fn rank(&mut self, moves: u32) -> (usize, usize) {
        (
            moves as usize + self.random.below(self.noise),
            self.random.below(1 << 15),
        )
    }

    /// A cell of the ground for which `suits` holds, and that some number of `moves` could join to the cell `other`.
    /// It prefers one that is about the least moves away.
    fn pick(
        &mut self,
        other: usize,
        moves: MoveRange,
        suits: impl Fn(&Self, usize) -> bool,
    ) -> Option<usize> {
        let Site { puzzle, ground, .. } = self.site;
        let mut best = None;
        for at in (0..ground.end()).filter(|&at| ground.is(at, INSIDE)) {
            if !suits(self, at) {
                continue;
            }
            let apart = puzzle.apart(at, other);
            // The moves between two cells are always odd, or always even.
            let fewest = apart as usize
                + moves
                    .least
                    .saturating_sub(apart as usize)
                    .next_multiple_of(2);
            let choice = (self.rank(apart.abs_diff(moves.least as u32)), at);
            if fewest <= moves.most && best.is_none_or(|best| choice < best) {
                best = Some(choice);
            }
        }
        best.map(|(_, at)| at)
    }

    /// Places the start, the clues and the end. `required` has all required cells.
    fn place_ends(&mut self, required: &[u32]) -> Option<()> {
        let puzzle = &self.site.puzzle;
        for clue in &*puzzle.clues {
            self.insert(self.length, Waypoint::new(clue.at(), clue.moves()));
        }
        let start = self.choose_start(required)?;
        if self
            .placed()
            .first()
            .is_none_or(|first| first.at() != start)
        {
            (!self.has(start)).then_some(())?;
            self.insert(0, Waypoint::new(start, None));
        }
        if puzzle.is_loop && required.iter().all(|&at| at as usize == start) {
            let half = MoveRange {
                least: 2,
                most: puzzle.moves.most / 2,
            };
            let far = self.pick(start, half, |_, at| puzzle.apart(at, start) >= 2)?;
            self.insert(self.length, Waypoint::new(far, None));
        }
        let end = if puzzle.is_loop {
            start
        } else {
            self.choose_end(required)?
        };
        if puzzle.is_loop || !self.has(end) {
            self.insert(self.length, Waypoint::new(end, None));
        }
        Some(())
    }

    fn choose_start(&mut self, required: &[u32]) -> Option<usize> {
        let Site { puzzle, ground, .. } = self.site;
        if puzzle.start != ANYWHERE {
            return Some(puzzle.start);
        }
        let ends = (0..ground.end())
            .filter(|&at| ground.is(at, INSIDE) && (puzzle.is_loop || puzzle.board.is(at, GOAL)));
        let any_end = self.random.choose(ends)?;
        let any_required = required.first().map(|&at| at as usize);
        if puzzle.is_loop {
            return Some(any_required.unwrap_or(any_end));
        }
        let first_timed = self
            .placed()
            .iter()
            .find_map(|clue| Some((clue.at(), clue.due()?)));
        let within_bound = MoveRange {
            least: 0,
            ..puzzle.moves
        };
        let (other, moves) = match (
            first_timed,
            self.placed().first().map(Waypoint::at).or(any_required),
        ) {
            (Some((at, due)), _) => (at, MoveRange::exactly(due)),
            (None, Some(at)) => (at, within_bound),
            (None, None) => (any_end, puzzle.moves),
        };
        self.pick(other, moves, |_, at| {
            !puzzle.stops_at(at) && (at != other || puzzle.board.is(at, REQUIRED))
        })
    }

    fn choose_end(&mut self, required: &[u32]) -> Option<usize> {
        let puzzle = &self.site.puzzle;
        if let Some(&at) = required.iter().find(|&&at| puzzle.stops_at(at as usize)) {
            return Some(at as usize);
        }
        let last_timed = self
            .placed()
            .iter()
            .rev()
            .find_map(|clue| Some((clue.at(), clue.due()?)));
        let (other, before) = last_timed.unwrap_or((self.room[0].at(), 0));
        let moves = MoveRange {
            least: puzzle.moves.least.saturating_sub(before),
            most: puzzle.moves.most.checked_sub(before)?,
        };
        let last = self.length - 1;
        let may_end = |list: &Self, at| {
            let is_taken = puzzle.board.is(at, REQUIRED) || at == list.room[0].at();
            puzzle.board.is(at, GOAL)
                && (!is_taken || !list.has(at) || last > 0 && at == list.room[last].at())
        };
        self.pick(other, moves, may_end)
    }

    /// Places the other required cells, and ties the two cells of each passage to cross together.
    fn place_others(&mut self, mut unplaced: &mut [u32]) -> Option<()> {
        let puzzle = &self.site.puzzle;
        (1..self.length).for_each(|index| self.tie(index - 1));
        while !unplaced.is_empty() {
            // A cell goes beside its partner, before any other cell can come between them.
            let partner_of = |at: usize| partners(puzzle, at).find(|&partner| self.has(partner));
            let urgent = unplaced
                .iter()
                .position(|&at| partner_of(at as usize).is_some());
            unplaced.swap(0, urgent.unwrap_or(0));
            let at = *unplaced.split_off_first_mut()? as usize;
            if self.has(at) {
                continue;
            }
            let partner = partner_of(at);
            let mut best = None;
            for index in 1..self.length {
                let (before, after) = (self.room[index - 1].at(), self.room[index].at());
                let is_beside_partner = |partner| {
                    partner == before && crossing(puzzle, before, at).is_some()
                        || partner == after && crossing(puzzle, at, after).is_some()
                };
                if self.room[index - 1].leg() == Leg::Open && partner.is_none_or(is_beside_partner)
                {
                    let detour = puzzle.apart(before, at) + puzzle.apart(at, after)
                        - puzzle.apart(before, after);
                    let choice = (self.rank(detour), index);
                    best = Some(best.map_or(choice, |best| choice.min(best)));
                }
            }
            let (_, index) = best?;
            self.insert(index, Waypoint::new(at, None));
            self.tie(index - 1);
            self.tie(index);
        }
        Some(())
    }

    /// Makes a leg a crossing, if a passage to cross joins its ends and no other leg has that passage.
    fn tie(&mut self, leg: usize) {
        let (from, to) = (self.room[leg].at(), self.room[leg + 1].at());
        let is_way_back =
            |way: &Move| leg > 0 && self.room[leg - 1].leg() == Leg::Crossing(way.reverse());
        if let Some(way) = crossing(&self.site.puzzle, from, to).filter(|way| !is_way_back(way)) {
            self.room[leg].set_leg(Leg::Crossing(way));
        }
    }
}

/// The cells beyond the passages that a path must cross from this one.
fn partners(puzzle: &Puzzle<'_>, at: usize) -> impl Iterator<Item = usize> {
    puzzle
        .crossings(at)
        .map(move |way| puzzle.board.after(at, way))
}

/// The move between two cells, if a path must cross that passage and may do so in this direction.
fn crossing(puzzle: &Puzzle<'_>, from: usize, to: usize) -> Option<Move> {
    (puzzle.crossings(from) & puzzle.board.exits(from))
        .find(|&way| puzzle.board.after(from, way) == to)
}
