//! One direction of a sweep: its lines, and where the paths' two ends lie among them.
//!
//! The start, and the goal that a path uses, each add an anchor to the frontier. So the counts form
//! up to four *layers*, by which of the two lie behind, and each has its own family of words. There
//! are two at once only between the first of several goals and the last.
//!
//! On the last line, the start or a sole goal adds none: the path is taken to leave by it. A region with
//! no exit has no ends at all, and its loops are counted.
//!
//! A column that corridors only cross gets no place, and such a line changes no frontier. So a hall of pillars
//! costs what the grid of its junctions does.

use super::family::{Family, MAX_LENGTH};
use super::masks::{below, places};
use crate::Move;
use crate::count::plan::lines::Lines;
use crate::problem::marks::REQUIRED;
use crate::problem::{Region, Ways};

/// A bit for each cell of a line that is of some kind. The names assume a sweep by rows.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// The cells with a passage this way.
    pub(crate) up: usize,
    pub(crate) down: usize,
    pub(crate) right: usize,
    /// The cells that must not be left out, other than the next two kinds.
    pub(crate) required: usize,
    pub(crate) start: usize,
    pub(crate) goals: usize,
    /// The goals that the rules let a path end on.
    pub(crate) allowed_goals: usize,
}

impl Line {
    /// The cells that add an anchor.
    pub(crate) fn terminals(self) -> usize {
        self.start | self.goals
    }

    /// Whether every end only goes on down.
    pub(crate) fn is_idle(self) -> bool {
        self.right | self.required | self.terminals() == 0 && self.up == self.down
    }
}

/// Where a cell lies in a course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) line: usize,
    pub(crate) place: usize,
}

/// Which ends of the paths lie behind the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layer {
    pub(crate) has_start: bool,
    pub(crate) has_goal: bool,
}

impl Layer {
    /// In the order in which they lie in memory. The later layers go out of use first.
    pub(crate) const ALL: [Self; 4] = [
        Self::new(true, true),
        Self::new(true, false),
        Self::new(false, true),
        Self::new(false, false),
    ];

    pub(crate) const fn new(has_start: bool, has_goal: bool) -> Self {
        Self {
            has_start,
            has_goal,
        }
    }

    pub(crate) const fn index(self) -> usize {
        2 * !self.has_start as usize + !self.has_goal as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    pub(crate) lines: Lines,
    /// The places of a line, and how far along it each lies.
    pub(crate) length: usize,
    columns: [u16; MAX_LENGTH],
    /// The lines of the start and of the goals. An end that leaves is one past the last line.
    start_line: usize,
    first_goal_line: usize,
    last_goal_line: usize,
    /// The places where the paths leave the last line.
    pub(crate) leaving: usize,
    /// Whether a piece of path can enclose the start, or a goal.
    start_is_deep: bool,
    goals_are_deep: bool,
    required_goals: usize,
    pub(crate) counts_loops: bool,
    pub(crate) start: Spot,
}

impl Course {
    /// Down, up, right and left, as far as their lines are short enough.
    pub(crate) fn all(region: &Region<'_>) -> impl Iterator<Item = Self> {
        use Move::{Down, Left, Right, Up};
        [(Down, Right), (Up, Right), (Right, Down), (Left, Down)]
            .into_iter()
            .map(|(across, along)| Lines::new(region, across, along))
            .filter(|lines| lines.length > 1 && lines.lines > 1)
            .filter_map(|lines| Self::new(region, lines))
    }

    fn new(region: &Region<'_>, lines: Lines) -> Option<Self> {
        let mut course = Self {
            lines,
            length: 0,
            columns: [0; MAX_LENGTH],
            start_line: lines.lines,
            first_goal_line: lines.lines,
            last_goal_line: lines.lines,
            leaving: 0,
            start_is_deep: false,
            goals_are_deep: false,
            required_goals: 0,
            counts_loops: region.exits == 0,
            start: Spot::default(),
        };
        let only_crosses = |at| {
            region.passages(at) == Ways::across(lines.across)
                && !region.board.is(at, REQUIRED)
                && !region.ends().is_fixed(region.board, at)
        };
        for column in 0..lines.length {
            let cells = (0..lines.lines).map(|line| lines.at(region, line, column));
            if !cells.filter(|&at| region.contains(at)).all(only_crosses) {
                *course.columns.get_mut(course.length)? = column as u16;
                course.length += 1;
            }
        }
        for spot in course.spots(region, |at| {
            region.exits > 0 && region.ends().is_fixed(region.board, at)
        }) {
            course.add_end(region, spot);
        }
        Some(course)
    }

    fn at(&self, region: &Region<'_>, line: usize, place: usize) -> usize {
        self.lines.at(region, line, self.columns[place].into())
    }

    /// The moves between two places of a line.
    #[inline(always)]
    pub(crate) fn distance(&self, one: usize, other: usize) -> usize {
        self.columns[one].abs_diff(self.columns[other]).into()
    }

    /// The moves from the start, with no detour.
    pub(crate) fn moves_to(&self, spot: Spot) -> usize {
        self.start.line.abs_diff(spot.line) + self.distance(self.start.place, spot.place)
    }

    /// The cells of the region that are `wanted`, line by line.
    pub(crate) fn spots(
        self,
        region: &Region<'_>,
        wanted: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = Spot> {
        (0..self.lines.lines).flat_map(move |line| {
            let cells = self.cells(region, line, |at| region.contains(at) && wanted(at));
            places(cells).map(move |place| Spot { line, place })
        })
    }

    fn add_end(&mut self, region: &Region<'_>, spot: Spot) {
        let Spot { line: index, place } = spot;
        let at = self.at(region, index, place);
        let is_start = at == region.entry;
        if is_start {
            self.start = spot;
        } else {
            self.required_goals += usize::from(region.board.is(at, REQUIRED));
        }
        let start = self.cells(region, index, |at| at == region.entry);
        let ends = self.passages(region, index, self.lines.across.reverse()) | start;
        let is_deep = ends & below(place) != 0 && ends >> (place + 1) != 0;
        if index + 1 == self.lines.lines && (is_start || region.exits == 1) {
            self.leaving |= 1 << place;
        } else if is_start {
            self.start_line = index;
            self.start_is_deep = is_deep;
        } else {
            self.first_goal_line = self.first_goal_line.min(index);
            self.last_goal_line = index;
            self.goals_are_deep |= is_deep;
        }
    }

    fn cells(&self, region: &Region<'_>, index: usize, wanted: impl Fn(usize) -> bool) -> usize {
        let places = (0..self.length).filter(|&place| wanted(self.at(region, index, place)));
        places.map(|place| 1 << place).sum()
    }

    pub(crate) fn passages(&self, region: &Region<'_>, index: usize, way: Move) -> usize {
        self.cells(region, index, |at| region.passages(at).has(way))
    }

    pub(crate) fn line(&self, region: &Region<'_>, index: usize) -> Line {
        let leaving = if index + 1 == self.lines.lines {
            self.leaving
        } else {
            0
        };
        let inside = self.cells(region, index, |at| region.contains(at));
        let required = self.cells(region, index, |at| region.board.is(at, REQUIRED)) & inside;
        let ends = if self.counts_loops {
            0
        } else {
            inside & !leaving
        };
        let start = self.cells(region, index, |at| at == region.entry) & ends;
        let goals = self.cells(region, index, |at| region.is_exit(at)) & ends;
        Line {
            up: self.passages(region, index, self.lines.across.reverse()),
            down: self.passages(region, index, self.lines.across) | leaving,
            right: self.passages(region, index, self.lines.along),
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

    pub(crate) fn family(&self, layer: Layer) -> Family {
        Family {
            anchors: usize::from(layer.has_start) + usize::from(layer.has_goal),
            deep: usize::from(layer.has_start && self.start_is_deep)
                + usize::from(layer.has_goal && self.goals_are_deep),
        }
    }

    /// The layers that have counts while a line is swept.
    pub(crate) fn layers_at(&self, index: usize) -> impl DoubleEndedIterator<Item = Layer> + use<> {
        let has_start = index >= self.start_line;
        let closed = (index >= self.first_goal_line).then_some(Layer::new(has_start, true));
        let open = (index < self.last_goal_line).then_some(Layer::new(has_start, false));
        closed.into_iter().chain(open)
    }

    /// Whether a layer ever has counts, if only between the start and a goal of one line.
    pub(crate) fn uses(&self, layer: Layer) -> bool {
        let start_is_met = self.start_line < self.lines.lines;
        match (layer.has_start, layer.has_goal) {
            (false, false) => self.start_line > 0 && self.last_goal_line > 0,
            (false, true) => self.first_goal_line < self.start_line,
            (true, false) => start_is_met && self.last_goal_line >= self.start_line.max(1),
            (true, true) => start_is_met && self.first_goal_line < self.lines.lines,
        }
    }

    /// The lines at which the set of live layers changes.
    pub(crate) fn turning_points(&self) -> impl Iterator<Item = usize> {
        let points = [
            0,
            self.start_line,
            self.first_goal_line,
            self.last_goal_line,
        ];
        points.into_iter().filter(|&index| index < self.lines.lines)
    }
}
