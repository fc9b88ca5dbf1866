//! Sweeping junction by junction, so that a corridor costs nothing however it winds.
//!
//! The swept part grows from one junction. Going round it, the corridors that lead out form a ring:
//! its *rim*. A junction can be taken in once all the rim's corridors to it lie next to each other,
//! because then the swept part keeps no hole, and pieces of path still nest like brackets. A maze
//! lies in a plane, so there always is such a junction.
//!
//! ```text
//! rim:  A B B C A        B can be taken in, and C; A too, as the rim is a ring
//! rim:  A B A C          A must wait for B or for C
//! ```

use super::order::Stop;
use crate::count::MAX_FRONTIER;
use crate::grid::{Board, Region, Ways};
use crate::workspace::{record, take, take_words};
use crate::{Error, Move};

record! {
    /// The corridors that lead out of the swept part.
    pub(super) struct Rim {
        width: u32,
        /// Where each corridor ends: four times the junction's cell, plus the move back from there.
        /// A junction adds at most two places, and the first that adds too many ends the sweep.
        ends: [u32; MAX_FRONTIER + 2],
    }
}

/// Places of a rim, next to each other, that lead to one junction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub(super) place: usize,
    pub(super) junction: usize,
    length: usize,
    /// The rim's width with the junction taken in.
    pub(super) width_after: usize,
}

impl Rim {
    pub(super) fn width(&self) -> usize {
        self.width as usize
    }

    /// The end at `place`, which may be one turn too far round.
    fn end(&self, place: usize) -> usize {
        self.ends[place.checked_sub(self.width()).unwrap_or(place)] as usize
    }

    fn junction(&self, place: usize) -> usize {
        self.end(place) / 4
    }

    /// The run that begins at `place`.
    pub(super) fn run_at(&self, place: usize, board: &Board<'_>) -> Run {
        let junction = self.junction(place);
        let mut length = 1;
        while length < self.width() && self.junction(place + length) == junction {
            length += 1;
        }
        Run {
            place,
            junction,
            length,
            width_after: self.width() + Region::passages(board, junction).len() - 2 * length,
        }
    }

    /// Whether a run has all of the rim's corridors to its junction.
    pub(super) fn is_whole(&self, run: Run) -> bool {
        (run.length..self.width()).all(|later| self.junction(run.place + later) != run.junction)
    }

    /// Of the whole runs whose junction has the lowest `priority`, the first that leaves the
    /// narrowest rim. None when all is swept.
    pub(super) fn best_run<P: Ord>(
        &self,
        board: &Board<'_>,
        priority: impl Fn(usize) -> P,
    ) -> Option<Run> {
        let key = |run: Run| (priority(run.junction), run.width_after);
        let mut best: Option<Run> = None;
        for place in 0..self.width() {
            let run = self.run_at(place, board);
            if best.is_none_or(|best| key(run) < key(best)) && self.is_whole(run) {
                best = Some(run);
            }
        }
        best
    }

    /// See [`Stop::twins`].
    fn twins(&self) -> u64 {
        let pairs = self.ends[..self.width().min(MAX_FRONTIER)].windows(2);
        pairs.rfold(0, |twins, pair| {
            twins << 1 | u64::from(pair[0] / 4 == pair[1] / 4)
        })
    }

    /// Makes this the rim of a single junction.
    pub(super) fn begin(&mut self, junction: usize, board: &Board<'_>, region: &Region) -> Stop {
        *self = Self {
            width: 0,
            ends: [0; MAX_FRONTIER + 2],
        };
        let mut stop = Stop::new(junction, 0, 0);
        self.lead_on(&mut stop, Move::Left, Ways::NONE, board, region);
        stop
    }

    /// Takes in the junction of a whole run.
    pub(super) fn take(&mut self, run: Run, board: &Board<'_>, region: &Region) -> Stop {
        let first_side = Move::from_index(self.end(run.place) as u8);
        let rotation = (run.place + run.length).saturating_sub(self.width());
        for _ in 0..rotation {
            let first = self.remove(0);
            self.insert(self.width(), first);
        }
        let mut stop = Stop::new(run.junction, self.width(), run.place - rotation);
        stop.rotation = rotation as u8;
        stop.behind = run.length as u8;
        let mut behind = Ways::NONE;
        for _ in 0..run.length {
            behind = behind.with(Move::from_index(self.remove(stop.place.into()) as u8));
        }
        self.lead_on(&mut stop, first_side, behind, board, region);
        stop
    }

    /// Adds a junction's corridors that are not `behind`, anticlockwise from `side`.
    fn lead_on(
        &mut self,
        stop: &mut Stop,
        mut side: Move,
        behind: Ways,
        board: &Board<'_>,
        region: &Region,
    ) {
        let ahead = Region::passages(board, stop.at).without(behind);
        for _ in 0..4 {
            side = side.anticlockwise();
            if ahead.has(side) {
                let corridor = region.corridor(board, stop.at, side);
                let end = 4 * corridor.end + corridor.back as usize;
                self.insert(usize::from(stop.place + stop.ahead), end as u32);
                stop.add_way(side, corridor.moves, corridor.is_required);
            }
        }
    }

    // These two pass the ends along by hand: `memmove` is large on small targets.

    fn insert(&mut self, place: usize, mut end: u32) {
        self.width += 1;
        for slot in &mut self.ends[place..self.width as usize] {
            end = core::mem::replace(slot, end);
        }
    }

    fn remove(&mut self, place: usize) -> u32 {
        let mut end = 0;
        for slot in self.ends[place..self.width as usize].iter_mut().rev() {
            end = core::mem::replace(slot, end);
        }
        self.width -= 1;
        end
    }
}

/// How far a sweep of the junctions has come.
pub(in crate::count) struct Growth<'w> {
    rim: &'w mut Rim,
    /// The junction to begin with, until it is swept.
    first: Option<usize>,
    /// The place of the run to take at each further stop. With none left, the best run is taken.
    places: &'w [u8],
}

impl<'w> Growth<'w> {
    pub(super) fn new(
        first: usize,
        places: usize,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let places = take(scratch, places)?;
        Ok(Self {
            rim: &mut take_words(scratch, 1)?[0],
            first: Some(first),
            places,
        })
    }

    pub(super) fn next(&mut self, board: &Board<'_>, region: &Region) -> Option<Stop> {
        let mut stop = if let Some(first) = self.first.take() {
            self.rim.begin(first, board, region)
        } else {
            let run = match self.places.split_off_first() {
                Some(&place) => self.rim.run_at(place.into(), board),
                None => self.rim.best_run(board, |_| ())?,
            };
            self.rim.take(run, board, region)
        };
        stop.twins = self.rim.twins();
        Some(stop)
    }
}
