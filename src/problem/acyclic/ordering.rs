//! Finds an order of the cells in which every move leads to a later one, if there is such an order.
//!
//! One-way passages may leave no cycle. In two other cases every path is a shortest way to its own end, so that
//! only the moves away from the start are of use: if the maze has no loop, and if the bound leaves no detour.

use super::{Shape, Tables};
use crate::Rule;
use crate::problem::board::Board;
use crate::problem::loading::Conditions;
use crate::problem::marks::GOAL;
use crate::problem::puzzle::ANYWHERE;
use crate::problem::ways::Ways;

/// Fills the `tables`, and takes away the moves that no path makes. Returns `None` if a cycle is left.
pub(super) fn arrange(
    board: &mut Board<'_>,
    conditions: &Conditions,
    tables: &mut Tables<'_>,
) -> Option<Shape> {
    let reached = find_levels(board, conditions.start, tables);
    let (mut nearest_goal, mut passage_ends) = (usize::MAX, 0);
    for at in 0..board.end() {
        match tables.levels.get(at) {
            0 => board.keep_exits(at, Ways::NONE),
            level if board.is(at, GOAL) => nearest_goal = nearest_goal.min(level - 1),
            _ => {}
        }
    }
    for at in 0..board.end() {
        passage_ends += board.passages(at).len();
    }
    if conditions.start != ANYWHERE && !conditions.rules.has(Rule::Loop) {
        // A detour takes two moves.
        let takes_no_detour = passage_ends == 2 * (reached - 1)
            || conditions.moves.most.saturating_sub(nearest_goal) < 2;
        for at in 0..board.end() {
            for way in board.exits(at) {
                let next = board.after(at, way);
                if next == conditions.start
                    || takes_no_detour && tables.levels.get(next) < tables.levels.get(at)
                {
                    board.remove_exit(at, way);
                }
            }
        }
    }
    let window = sort(board, reached, tables)?;
    Some(Shape {
        places: reached as u32,
        starts: if conditions.start == ANYWHERE {
            reached as u32
        } else {
            1
        },
        window: window as u32,
        bits: 0,
        has_tables: true,
    })
}

/// A breadth-first search from the starts. Returns how many cells it reaches.
fn find_levels(board: &Board<'_>, start: usize, tables: &mut Tables<'_>) -> usize {
    let Tables {
        cells: queue,
        levels,
        ..
    } = tables;
    let (mut visited, mut queued) = (0, 0);
    for at in 0..board.end() {
        let is_start = [at, ANYWHERE].contains(&start);
        levels.set(at, is_start.into());
        if is_start {
            queue.set(queued, at);
            queued += 1;
        }
    }
    while visited < queued {
        let at = queue.get(visited);
        visited += 1;
        for next in board.exits(at).map(|way| board.after(at, way)) {
            if levels.get(next) == 0 {
                levels.set(next, levels.get(at) + 1);
                queue.set(queued, next);
                queued += 1;
            }
        }
    }
    queued
}

/// Kahn's algorithm: a cell gets its place once all cells with a move to it have theirs. Until then, its entry in
/// `places` counts those that it waits for. Returns the most places that a move advances, or `None` for a cycle.
fn sort(board: &Board<'_>, reached: usize, tables: &mut Tables<'_>) -> Option<usize> {
    let Tables {
        cells,
        places,
        levels,
    } = tables;
    let (mut visited, mut placed, mut window) = (0, 0, 1);
    for at in 0..board.end() {
        let waits_for = board.entrances(at).len();
        if levels.get(at) == 0 {
            places.set(at, reached);
        } else if waits_for > 0 {
            places.set(at, waits_for);
        } else {
            places.set(at, placed);
            cells.set(placed, at);
            placed += 1;
        }
    }
    while visited < placed {
        let at = cells.get(visited);
        for way in board.entrances(at) {
            window = window.max(visited - places.get(board.after(at, way)));
        }
        visited += 1;
        for next in board.exits(at).map(|way| board.after(at, way)) {
            places.set(next, places.get(next) - 1);
            if places.get(next) == 0 {
                places.set(next, placed);
                cells.set(placed, next);
                placed += 1;
            }
        }
    }
    (placed == reached).then_some(window)
}
