//! Reads the route off the slots, from the start on: a run and the bend after it at a time.

use super::costs::Tables;
use super::pose::{Bend, Pose, Walker};
use super::search::DiagonalSearch;
use super::slots::{bit_of, locate};
use crate::Move;
use crate::problem::Ways;
use crate::route::grid::{Grid, Strides, ways_in};

/// A run, and how the route goes on after it.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) first: Pose,
    /// Its moves, up to the first cell after it or to the goal.
    pub(super) moves: usize,
    /// The first pose of the next run. `None` on a goal.
    pub(super) next: Option<Pose>,
    /// The cost of the route from `first` on, and from the next run on.
    pub(super) cost: u32,
    pub(super) rest: u32,
}

impl Leg {
    /// Its move with this index, from the cell `at`, unless the leg ends there.
    #[inline(always)]
    pub(super) fn direction(&self, index: usize, at: usize, strides: &Strides) -> Option<Move> {
        if index < self.moves {
            return Some([self.first.exit(), self.first.entry()][index % 2]);
        }
        let next = self.next.filter(|next| next.at != at)?;
        let before = strides.after(next.at, next.entry().reverse());
        let to_before = |&side: &Move| strides.after(at, side) == before;
        // Only a 180 has a move before the one into the next run.
        let mut sides = Ways::across(next.entry());
        Some(sides.find(to_before).unwrap_or(next.entry()))
    }
}

/// Looks for the cheapest leg, and takes the first of several.
pub(super) struct Tracer<'t> {
    grid: &'t Grid<'t>,
    search: &'t DiagonalSearch,
    tables: &'t Tables<'t>,
    /// The leg that is being tried, without the next run.
    tried: Leg,
    pub(super) best: Leg,
    /// Whether a leg has cost more than 32 bits hold.
    pub(super) has_overflowed: bool,
}

impl<'t> Tracer<'t> {
    #[inline(always)]
    pub(super) fn new(
        grid: &'t Grid<'t>,
        search: &'t DiagonalSearch,
        tables: &'t Tables<'t>,
        first: Pose,
    ) -> Self {
        let none = Leg {
            first,
            moves: 0,
            next: None,
            cost: u32::MAX,
            rest: 0,
        };
        Self {
            grid,
            search,
            tables,
            tried: none,
            best: none,
            has_overflowed: false,
        }
    }

    /// Tries each straight from the start, where the robot faces its `heading`.
    #[inline(always)]
    pub(super) fn try_first_runs(&mut self, heading: Option<Move>) {
        let DiagonalSearch { start, rates, .. } = self.search;
        for direction in self.grid.ways(*start) & self.grid.forward {
            let pivot = rates.pivot(direction.quarter_turns_from(heading));
            self.try_run(Pose::new(*start, direction, direction), pivot, 0);
        }
    }

    /// Tries each length of the run from `first` on, which has cost `before` until then. No leg costs
    /// less than `least`.
    #[inline(never)]
    pub(super) fn try_run(&mut self, first: Pose, before: u32, least: u32) {
        let (mut pose, mut costs) = (
            first,
            self.search.rates.run(self.tables, first.is_diagonal()),
        );
        self.tried.first = first;
        self.tried.moves = 0;
        while self.best.cost > least {
            self.tried.moves += 1;
            // A diagonal has two cells at least.
            if self.tried.moves > usize::from(first.is_diagonal()) {
                self.tried.cost = before.saturating_add(costs.next_cost());
                self.take_bends(pose);
            }
            let (next, exits) = self.look(pose.at, pose.exit());
            if !first.is_diagonal() && self.grid.ways(next) == Ways::NONE {
                self.tried.cost = before.saturating_add(costs.next_cost());
                self.consider(0, 0, None);
            }
            if !exits.has(pose.entry()) {
                return;
            }
            pose = pose.onwards(next);
        }
    }

    fn consider(&mut self, bend: u32, rest: u32, next: Option<Pose>) {
        let cost = self.tried.cost.saturating_add(bend).saturating_add(rest);
        self.has_overflowed |= cost == u32::MAX;
        if cost < self.best.cost {
            self.best = Leg {
                next,
                cost,
                rest,
                ..self.tried
            };
        }
    }
}

impl Walker for Tracer<'_> {
    #[inline(never)]
    fn look(&self, at: usize, direction: Move) -> (usize, Ways) {
        let next = self.grid.after(at, direction);
        (next, self.grid.ways(next) & self.grid.forward)
    }

    #[inline(always)]
    fn can_go_straight(&self, exits: Ways, direction: Move) -> bool {
        // A goal has no exits. `take` tells it from other such cells.
        exits.has(direction) || exits == Ways::NONE
    }

    #[inline(never)]
    fn take(&mut self, bend: Bend, first: Pose) {
        let words = &self.grid.words;
        let (word, bit) = (
            words.get(first.at),
            bit_of(first.reversed(), words.is_wide()),
        );
        let rest = match locate(word, bit, words.len(), words.is_wide()) {
            _ if ways_in(word) == Ways::NONE => self.search.rates.slopes[0].first,
            Some((_, shared)) if ways_in(word).has(first.exit()) => {
                match words.get(self.search.slot(first.reversed(), shared)) {
                    far if far == words.most() => return,
                    rest => rest,
                }
            }
            _ => return,
        };
        self.consider(self.search.rates.bend(bend), rest, Some(first));
    }
}
