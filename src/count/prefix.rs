//! Between a path and its index, by walking along the path and counting at each fork.
//!
//! The paths before a given one are its own beginnings, and those that share a beginning with it and then make an
//! earlier move. Adding up their counts gives its index, and subtracting them from an index finds its path.

use super::number::Natural;
use super::workspace::Workspace;
use crate::problem::Ways;
use crate::{Error, Move};

/// The beginning of a path.
pub(crate) trait Prefix {
    /// Whether it is a whole path that keeps the rules.
    fn is_path(&mut self) -> bool;

    /// The moves that it may go on with.
    fn ways(&self) -> Ways;

    /// Sets `count` to the number of paths that go on with `way`.
    fn count_after(
        &mut self,
        way: Move,
        count: &mut Natural<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error>;

    /// Makes a move, and adds its letter to the path's text.
    fn go(&mut self, way: Move);
}

pub(crate) struct IndexQuery<'p, 'w> {
    /// The path whose index is wanted. `None` means that the path with the index is wanted.
    pub(crate) path: Option<&'p [u8]>,
    /// It grows to the path's index, or shrinks to zero on the way to the path.
    pub(crate) index: Natural<'w>,
    /// The result of the last count.
    pub(crate) count: Natural<'w>,
}

impl IndexQuery<'_, '_> {
    /// Skips the paths of the last count. Returns false if the path with the index is one of them.
    pub(crate) fn skip_count(&mut self) -> bool {
        if self.path.is_none() {
            return self.index.try_subtract(self.count.as_count());
        }
        self.index.add(self.count.limbs());
        true
    }

    /// Extends `prefix` to the whole path, and returns the moves. A given path must have been checked. `is_there` says
    /// that the path with the index is known to begin with the prefix.
    #[inline(always)]
    pub(crate) fn descend(
        &mut self,
        prefix: &mut impl Prefix,
        mut is_there: bool,
        work: &mut Workspace<'_, '_>,
    ) -> Result<usize, Error> {
        let mut moves = 0;
        loop {
            if prefix.is_path() {
                self.count.set(&[1]);
                if self.path.is_some_and(|path| path.len() == moves) || !self.skip_count() {
                    return Ok(moves);
                }
            }
            let mut ways = prefix.ways();
            let way = loop {
                let way = ways.next().ok_or(Error::NoSuchPath)?;
                let needs_no_count = match self.path {
                    Some(path) => path[moves] == way.letter(),
                    None => is_there && ways == Ways::NONE,
                };
                if needs_no_count {
                    break way;
                }
                work.context.report()?;
                prefix.count_after(way, &mut self.count, work)?;
                if !self.skip_count() {
                    break way;
                }
            };
            prefix.go(way);
            work.context.pass_move();
            is_there = true;
            moves += 1;
        }
    }
}
