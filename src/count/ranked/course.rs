//! One direction of a sweep: its lines, and where the paths' two ends lie among them.
//!
//! The start, and the goal that a path uses, each add an anchor to the frontier. So the counts form
//! up to four *layers*, by which of the two lie behind, and each has its own family of words. There
//! are two at once only between the first of several goals and the last.
//!
//! On the last line, the start or a sole goal adds none: the path is taken to leave by it.

use super::masks::{below, places};
use super::words::{Family, MAX_LENGTH};
use crate::Move;
use crate::count::plan::Lines;
use crate::grid::marks::{INSIDE, REQUIRED};
use crate::grid::{Board, Region};

/// A bit for each cell of a line that is of some kind. The names assume a sweep by rows.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// The cells with a passage this way.
    pub(super) up: usize,
    pub(super) down: usize,
    pub(super) right: usize,
    /// The cells that must not be left out, other than the next two kinds.
    pub(super) required: usize,
    pub(super) start: usize,
    pub(super) goals: usize,
    /// The goals that the rules let a path end on.
    pub(super) allowed_goals: usize,
}

impl Line {
    /// The cells that add an anchor.
    pub(super) fn terminals(self) -> usize {
        self.start | self.goals
    }
}

/// Where a cell lies in a course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) line: usize,
    pub(super) place: usize,
}

impl Spot {
    /// The moves to another, with no detour.
    pub(super) fn moves_to(self, other: Self) -> usize {
        self.line.abs_diff(other.line) + self.place.abs_diff(other.place)
    }
}

/// Which ends of the paths lie behind the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layer {
    pub(super) has_start: bool,
    pub(super) has_goal: bool,
}

impl Layer {
    /// In the order in which they lie in memory. The later ones die first.
    pub(super) const ALL: [Self; 4] = [
        Self::new(true, true),
        Self::new(true, false),
        Self::new(false, true),
        Self::new(false, false),
    ];

    pub(super) const fn new(has_start: bool, has_goal: bool) -> Self {
        Self {
            has_start,
            has_goal,
        }
    }

    pub(super) const fn index(self) -> usize {
        2 * !self.has_start as usize + !self.has_goal as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Course {
    pub(super) lines: Lines,
    /// The lines of the start and of the goals. An end that leaves is one past the last line.
    start_line: usize,
    first_goal_line: usize,
    last_goal_line: usize,
    /// The places where the paths leave the last line.
    pub(super) leaving: usize,
    /// Whether a piece can lie around the start, or around a goal.
    start_is_deep: bool,
    goals_are_deep: bool,
    required_goals: usize,
    pub(super) start: Spot,
}

impl Course {
    /// Down, up, right and left, as far as their lines are short enough.
    pub(super) fn all(board: &Board<'_>, region: &Region) -> impl Iterator<Item = Self> {
        [(Move::Down, Move::Right), (Move::Right, Move::Down)]
            .into_iter()
            .map(|(across, along)| Lines::new(board, region, across, along))
            .filter(|lines| (2..=MAX_LENGTH).contains(&lines.length) && lines.lines > 1)
            .flat_map(|lines| [lines, lines.reversed(board)])
            .map(|lines| Self::new(board, region, lines))
    }

    fn new(board: &Board<'_>, region: &Region, lines: Lines) -> Self {
        let mut course = Self {
            lines,
            start_line: lines.lines,
            first_goal_line: lines.lines,
            last_goal_line: lines.lines,
            leaving: 0,
            start_is_deep: false,
            goals_are_deep: false,
            required_goals: 0,
            start: Spot::default(),
        };
        for spot in course.spots(board, |at| region.is_end(board, at)) {
            course.add_end(board, region, spot);
        }
        course
    }

    /// The cells of the region that are `wanted`, line by line.
    pub(super) fn spots(
        self,
        board: &Board<'_>,
        wanted: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = Spot> {
        (0..self.lines.lines).flat_map(move |line| {
            let cells = self.cells(board, line, |at| board.is(at, INSIDE) && wanted(at));
            places(cells).map(move |place| Spot { line, place })
        })
    }

    fn add_end(&mut self, board: &Board<'_>, region: &Region, spot: Spot) {
        let Spot { line: index, place } = spot;
        let at = self.lines.at(board, index, place);
        let is_start = at == region.entry;
        if is_start {
            self.start = spot;
        } else {
            self.required_goals += usize::from(board.is(at, REQUIRED));
        }
        let start = self.cells(board, index, |at| at == region.entry);
        let ends = self.passages(board, index, self.lines.across.reverse()) | start;
        let is_deep = ends & below(place) != 0 && ends >> (place + 1) != 0;
        if index + 1 == self.lines.lines && (is_start || region.exits == 1) {
            self.leaving |= 1 << place;
        } else if is_start {
            (self.start_line, self.start_is_deep) = (index, is_deep);
        } else {
            self.first_goal_line = self.first_goal_line.min(index);
            self.last_goal_line = index;
            self.goals_are_deep |= is_deep;
        }
    }

    fn cells(&self, board: &Board<'_>, index: usize, wanted: impl Fn(usize) -> bool) -> usize {
        let places = 0..self.lines.length;
        let places = places.filter(|&place| wanted(self.lines.at(board, index, place)));
        places.map(|place| 1 << place).sum()
    }

    pub(super) fn passages(&self, board: &Board<'_>, index: usize, way: Move) -> usize {
        self.cells(board, index, |at| {
            board.is(at, INSIDE)
                && board.passages(at).has(way)
                && board.is(board.after(at, way), INSIDE)
        })
    }

    pub(super) fn line(&self, board: &Board<'_>, region: &Region, index: usize) -> Line {
        let leaving = if index + 1 == self.lines.lines {
            self.leaving
        } else {
            0
        };
        let inside = self.cells(board, index, |at| board.is(at, INSIDE));
        let required = self.cells(board, index, |at| board.is(at, REQUIRED)) & inside;
        let start = self.cells(board, index, |at| at == region.entry) & !leaving;
        let goals = self.cells(board, index, |at| region.is_exit(board, at)) & inside & !leaving;
        Line {
            up: self.passages(board, index, self.lines.across.reverse()),
            down: self.passages(board, index, self.lines.across) | leaving,
            right: self.passages(board, index, self.lines.along),
            required: required & !(start | goals),
            start,
            goals,
            // A path visits one goal only.
            allowed_goals: match self.required_goals {
                0 => goals,
                1 => goals & required,
                _ => 0,
            },
        }
    }

    pub(super) fn family(&self, layer: Layer) -> Family {
        Family {
            anchors: usize::from(layer.has_start) + usize::from(layer.has_goal),
            deep: usize::from(layer.has_start && self.start_is_deep)
                + usize::from(layer.has_goal && self.goals_are_deep),
        }
    }

    /// The layers that have counts while a line is swept.
    pub(super) fn layers_at(&self, index: usize) -> impl DoubleEndedIterator<Item = Layer> + use<> {
        let has_start = index >= self.start_line;
        let closed = (index >= self.first_goal_line).then_some(Layer::new(has_start, true));
        let open = (index < self.last_goal_line).then_some(Layer::new(has_start, false));
        closed.into_iter().chain(open)
    }

    /// Whether a layer ever has counts, if only between the start and a goal of one line.
    pub(super) fn uses(&self, layer: Layer) -> bool {
        let start_is_met = self.start_line < self.lines.lines;
        match (layer.has_start, layer.has_goal) {
            (false, false) => self.start_line > 0 && self.last_goal_line > 0,
            (false, true) => self.first_goal_line < self.start_line,
            (true, false) => start_is_met && self.last_goal_line >= self.start_line.max(1),
            (true, true) => start_is_met && self.first_goal_line < self.lines.lines,
        }
    }

    /// The lines from which on the layers are others than before.
    pub(super) fn turning_points(&self) -> impl Iterator<Item = usize> {
        let points = [
            0,
            self.start_line,
            self.first_goal_line,
            self.last_goal_line,
        ];
        points.into_iter().filter(|&index| index < self.lines.lines)
    }
}
