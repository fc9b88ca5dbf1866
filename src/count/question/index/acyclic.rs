//! The beginning of a path in a problem without cycles. The paths from a cell do not depend on the way to it.

use crate::count::context::Context;
use crate::count::number::Natural;
use crate::count::prefix::{IndexQuery, Prefix};
use crate::count::sweep::acyclic::{Counts, Direction};
use crate::count::workspace::Workspace;
use crate::moves::{split_start, write_start};
use crate::problem::Ways;
use crate::problem::acyclic::Acyclic;
use crate::problem::marks::GOAL;
use crate::problem::puzzle::ANYWHERE;
use crate::{Error, Move};

struct AcyclicPrefix<'p, 'w> {
    graph: &'p Acyclic<'p>,
    counts: Counts<'w>,
    /// Whether `counts` has those of all cells. If not, each takes a sweep.
    has_all: bool,
    /// Room for the path's text, or none.
    text: &'p mut [u8],
    length: usize,
    at: usize,
}

impl AcyclicPrefix<'_, '_> {
    /// Answers a query, and returns the length of the path's text.
    fn descend(
        &mut self,
        query: &mut IndexQuery<'_, '_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<usize, Error> {
        let graph = self.graph;
        let mut given_start = None;
        if let Some(path) = &mut query.path {
            given_start = Some(self.check(path).ok_or(Error::NotAPath)?);
            *path = split_start(path).1;
        }
        for at in (0..graph.board.end()).filter(|&at| graph.is_start(at)) {
            if given_start != Some(at) {
                self.count_from(at, &mut query.count, work.context)?;
                if query.skip_count() {
                    continue;
                }
            }
            self.at = at;
            if graph.start == ANYWHERE && !self.text.is_empty() {
                self.length = write_start(graph.board.cell(at), self.text);
            }
            query.descend(self, true, work)?;
            return Ok(self.length);
        }
        Err(Error::NoSuchPath)
    }

    /// The start of the path with this `text`, if it is one of the paths.
    fn check(&self, text: &[u8]) -> Option<usize> {
        let board = &self.graph.board;
        let (start, letters) = match (self.graph.start == ANYWHERE).then(|| split_start(text)) {
            Some((cell, letters)) => {
                let cell =
                    cell.filter(|cell| cell.row < board.rows() && cell.column < board.columns)?;
                (board.at(cell), letters)
            }
            None => (self.graph.start, text),
        };
        let end = letters.iter().try_fold(start, |at, &letter| {
            let way = Move::from_letter(letter).filter(|&way| board.exits(at).has(way))?;
            Some(board.after(at, way))
        })?;
        (self.graph.is_start(start) && board.is(end, GOAL)).then_some(start)
    }

    fn count_from(
        &mut self,
        at: usize,
        count: &mut Natural<'_>,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        let graph = self.graph;
        if !self.has_all {
            let places = graph.places() - graph.place_of(at);
            self.counts
                .sweep(graph, Direction::Backward, places, &mut |_, _| {}, context)?;
        }
        count.set(self.counts.get(graph, at).limbs());
        Ok(())
    }
}

impl Prefix for AcyclicPrefix<'_, '_> {
    fn is_path(&mut self) -> bool {
        self.graph.board.is(self.at, GOAL)
    }

    fn ways(&self) -> Ways {
        self.graph.board.exits(self.at)
    }

    fn count_after(
        &mut self,
        way: Move,
        count: &mut Natural<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error> {
        self.count_from(self.graph.board.after(self.at, way), count, work.context)
    }

    fn go(&mut self, way: Move) {
        if let Some(letter) = self.text.get_mut(self.length) {
            *letter = way.letter();
        }
        self.length += 1;
        self.at = self.graph.board.after(self.at, way);
    }
}

/// Answers a query. The outer error means that there was no room to begin, and so that the query is as it was.
pub(super) fn run(
    graph: &Acyclic<'_>,
    query: &mut IndexQuery<'_, '_>,
    text: &mut [u8],
    mut work: Workspace<'_, '_>,
) -> Result<Result<usize, Error>, Error> {
    let has_all = Counts::take(graph, true, &mut &mut *work.bytes).is_ok();
    let counts = match has_all {
        true => Counts::of_all(graph, &mut work.bytes, work.context)?,
        false => Counts::take(graph, false, &mut work.bytes)?,
    };
    let mut prefix = AcyclicPrefix {
        graph,
        counts,
        has_all,
        text,
        length: 0,
        at: graph.start,
    };
    Ok(prefix.descend(query, &mut work))
}
