//! Saying why there is no path, and when a maze may not be the one that was meant.

use ratmaze::count::{Counter, Obstacle};
use ratmaze::route::{Advice, DistanceMap, UNLIMITED};
use ratmaze::text::Form;
use ratmaze::{Cell, Maze, Rules};

use super::failure::{Failure, note};
use super::input::Input;
use super::memory::reserve_for_sweep;
use super::rules::RuleFlags;
use super::values::place;

const TRY_OPEN: &str = "if 0 is open, add --open 0";

fn cells(maze: &Maze<'_>) -> impl Iterator<Item = Cell> + use<> {
    let columns = maze.columns();
    (0..maze.rows() * columns).map(move |at| Cell::new(at / columns, at % columns))
}

fn is_on_border(maze: &Maze<'_>, cell: Cell) -> bool {
    [0, maze.rows() - 1].contains(&cell.row) || [0, maze.columns() - 1].contains(&cell.column)
}

impl Input<'_> {
    fn may_be_inverted(&self) -> bool {
        self.form == Form::Digits && self.flags.open.is_none()
    }

    /// The first and the last gap in a border that is otherwise walls.
    fn entrances(&self) -> Option<[Cell; 2]> {
        let maze = &self.maze;
        if maze.has_wall_bits() {
            return self.gaps;
        }
        let border = cells(maze).filter(|&cell| is_on_border(maze, cell));
        let (open, walls): (Vec<_>, Vec<_>) = border.partition(|&cell| maze.is_open(cell));
        (walls.len() >= 3 * open.len()).then_some([*open.first()?, *open.last()?])
    }

    /// The flags that would put the ends that nothing has placed into the gaps of the border.
    pub fn ends_at_gaps(&self) -> Option<String> {
        let [first, last] = self.entrances()?;
        let gaps = if first == last {
            format!("a gap at {}", place(first))
        } else {
            format!("gaps at {} and {}", place(first), place(last))
        };
        let exit = if last == self.maze.start() {
            first
        } else {
            last
        };
        let entrance = if self.has_goal && self.maze.goals().any(|goal| goal == first) {
            last
        } else {
            first
        };
        let flags = match (self.has_start, self.has_goal) {
            (true, true) => return None,
            (true, false) => format!("--goal {}", place(exit)),
            (false, false) if first != last => {
                format!("--start {} --goal {}", place(first), place(last))
            }
            (false, _) => format!("--start {}", place(entrance)),
        };
        Some(format!("the border has {gaps}, so try {flags}"))
    }

    /// Notes what makes any answer doubtful.
    pub fn note_doubts(&self, starts_anywhere: bool) {
        let maze = &self.maze;
        if self.may_be_inverted() && maze.rows().min(maze.columns()) >= 5 {
            let (mut gaps, mut inside, mut walls) = (0, 0, 0);
            for cell in cells(maze) {
                let is_wall = usize::from(!maze.is_open(cell));
                if is_on_border(maze, cell) {
                    gaps += is_wall;
                } else {
                    (inside, walls) = (inside + 1, walls + is_wall);
                }
            }
            if gaps <= 2 && 2 * walls >= inside {
                note(&format!(
                    "the border is 1s and the inside mostly 0s, so paths go along the border; {TRY_OPEN}"
                ));
            }
        }
        let starts_in_a_gap = self.gaps.is_some_and(|gaps| gaps.contains(&maze.start()));
        if maze.has_wall_bits()
            && !(self.has_start || starts_anywhere)
            && !starts_in_a_gap
            && let Some(hint) = self.ends_at_gaps()
        {
            note(&format!(
                "no start is marked, so it is {}; {hint}",
                place(maze.start())
            ));
        }
    }

    /// Why the maze itself has no path, if it has none.
    pub fn why_no_path(&self) -> Result<Option<String>, Failure> {
        let maze = &self.maze;
        let start = place(maze.start());
        let goal = maze.goals().map(place).next().unwrap_or_default();
        let goals = match maze.goals().count() {
            1 => format!("the goal, {goal},"),
            _ => "every goal".to_owned(),
        };
        let (cause, flag) = if !maze.is_open(maze.start()) {
            (
                format!("the start, {start}, is a wall"),
                "--start R,C gives another",
            )
        } else if !maze.goals().any(|goal| maze.is_open(goal)) {
            (format!("{goals} is a wall"), "--goal R,C gives another")
        } else if is_connected(maze)? {
            return Ok(None);
        } else if is_connected(&maze.with_down_right(false))? {
            return Ok(Some(
                "each way to a goal has a move left or up; leave out --down-right".into(),
            ));
        } else {
            let cause = format!("{goals} is not connected to the start, {start}");
            (
                cause,
                "--start and --goal give other ends, and `draw` shows what was read",
            )
        };
        let gaps = self.ends_at_gaps().filter(|_| !maze.has_wall_bits());
        let legend = self.may_be_inverted().then_some(TRY_OPEN);
        let parts = [Some(cause.as_str()), gaps.as_deref().or(Some(flag)), legend];
        Ok(Some(Vec::from_iter(parts.into_iter().flatten()).join("; ")))
    }

    /// Why the rules leave no path.
    fn why_by_rules(&self, flags: &RuleFlags, rules: Rules<'_>) -> Result<String, Failure> {
        let maze = &self.maze;
        if let Some((flag, wall)) = flags.cells().find(|named| !maze.is_open(named.1)) {
            return Ok(format!("{flag} {} names a wall", place(wall)));
        } else if !flags.start_anywhere && !maze.is_open(maze.start()) {
            return Ok(format!(
                "the start, {}, is a wall; --start R,C gives another",
                place(maze.start())
            ));
        }
        let workspace = &mut reserve_for_sweep(None)?;
        let cause = match Counter::new(maze, workspace).rules(rules).obstacle()? {
            None | Some(Obstacle::NoWay | Obstacle::Length) => {
                "the rules exclude them all".to_owned()
            }
            Some(obstacle) => obstacle.to_string(),
        };
        Ok(match flags.in_use().join(" or ") {
            names if names.is_empty() => "no open cell is left for one".to_owned(),
            names => format!("{cause}; loosen {names}"),
        })
    }

    /// Notes that there is no path, and why. Unless that is `certain`, the maze itself must show it.
    pub fn note_no_path(
        &self,
        flags: Option<&RuleFlags>,
        rules: Rules<'_>,
        certain: bool,
    ) -> Result<(), Failure> {
        let has_own_ends =
            flags.is_some_and(|flags| flags.start_anywhere || !flags.ends.need_a_goal());
        let mut cause = if has_own_ends {
            None
        } else {
            self.why_no_path()?
        };
        if let Some(flags) = flags.filter(|_| certain && cause.is_none()) {
            cause = Some(self.why_by_rules(flags, rules)?);
        }
        if let Some(cause) = cause {
            let (rows, columns) = (self.maze.rows(), self.maze.columns());
            note(&format!("no path in this {rows}x{columns} maze: {cause}"));
        }
        Ok(())
    }
}

fn is_connected(maze: &Maze<'_>) -> Result<bool, Failure> {
    let size = DistanceMap::workspace_size(maze.rows(), maze.columns());
    let workspace = &mut vec![0; size.unwrap_or(0)];
    let advice = DistanceMap::new(maze, workspace)?.advise(maze, maze.start(), None, UNLIMITED)?;
    Ok(advice != Advice::NoPath)
}
