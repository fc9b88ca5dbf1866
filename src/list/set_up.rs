//! What comes before the search, a step at a time: reading the maze and its goals, measuring
//! distances, and walking the caller's first path.

use super::blocking::Blocking;
use super::search::{Method, Phase, Search};
use super::tables::Tables;
use super::trail::Trail;
use crate::grid::Ways;
use crate::grid::marks::{GOAL, USED};
use crate::{Cell, Error, Maze, Move};

impl Search {
    /// One step of set-up.
    #[cfg_attr(not(roomy), inline(never))] // Keeps this frame off the stack during the search.
    pub(super) fn set_up(
        &mut self,
        maze: &Maze<'_>,
        trail: &mut Trail<'_>,
        tables: &mut Tables<'_>,
    ) -> Result<(), Error> {
        match (&mut self.phase, &mut self.method) {
            (Phase::Cells(cell), method) => {
                trail.board.load(maze, *cell)?;
                if let Method::Bounded(_) = method {
                    tables.distances.set(trail.board.at(*cell), 0);
                }
                if self.every_cell && !maze.is_wall(*cell) {
                    trail.required[trail.board.at(*cell)] = 1;
                }
                cell.column += 1;
                if cell.column == maze.columns() {
                    *cell = Cell::new(cell.row + 1, 0);
                }
                if cell.row == maze.rows() {
                    trail.head.at = trail.board.at(maze.start());
                    trail.board.mark(trail.head.at, USED);
                    self.phase = Phase::Goals(0);
                }
            }
            (Phase::Goals(index), method) => match maze.goal(*index) {
                Some(goal) => {
                    *index += 1;
                    if let (Some(at), Method::Bounded(bounded)) =
                        (trail.board.load_goal(maze, goal)?, method)
                    {
                        bounded.settle(tables, at, 0);
                    }
                }
                None => self.phase = Phase::Distances,
            },
            (Phase::Distances, Method::Bounded(bounded)) => {
                if !bounded.measure(trail, tables) {
                    if self.shortest_first {
                        bounded.deepen_from(
                            self.first_path
                                .map_or(self.min_moves, |moves| moves as usize),
                            self.first_path.is_some(),
                        );
                    }
                    self.phase = Phase::Following;
                }
            }
            _ => self.follow(trail, tables)?,
        }
        Ok(())
    }

    /// One move along the caller's first path, or the step from there into the search.
    fn follow(&mut self, trail: &mut Trail<'_>, tables: &Tables<'_>) -> Result<(), Error> {
        let arrived = trail.board.is(trail.head.at, GOAL);
        if trail.head.moves < self.first_path.unwrap_or(0) as usize {
            let way =
                Move::from_letter(trail.letters[trail.head.moves]).map_or(Ways::NONE, Ways::only);
            if arrived || !trail.try_forward(way.and(trail.allowed), USED.absent()) {
                return Err(Error::NotAPath);
            }
            match &mut self.method {
                Method::Blocking(_) => Blocking::enter(trail),
                Method::Bounded(bounded) => bounded.enter(trail, tables),
                #[cfg(roomy)]
                _ => unreachable!("the junctions take over after set-up"),
            };
            return Ok(());
        }
        if arrived || self.min_moves >= trail.letters.len() {
            trail.head.untried = Ways::NONE;
        } else if self.first_path.is_some() {
            return Err(Error::NotAPath);
        }
        self.arrive(trail);
        Ok(())
    }
}
