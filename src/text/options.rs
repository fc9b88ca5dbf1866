//! What a caller says about a text, and what an error asks them to say.

/// How to read a text whose characters are not the usual ones.
///
/// ```
/// use ratmaze::{Cell, text::{Options, Text}};
///
/// let pac_man = Options::new().open(" ").start("P").goals(".");
/// let text = Text::parse_with("%%%%\n%. P\n%%%%", pac_man)?;
/// assert_eq!((text.start(), text.goal_count()), (Some(Cell::new(1, 3)), 1));
/// # Ok::<(), ratmaze::text::TextError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub struct Options<'t> {
    /// As [`Options::open`] sets it. `None` means the usual characters.
    pub open: Option<&'t str>,
    /// As [`Options::start`] sets it. `None` means the usual marks.
    pub start: Option<&'t str>,
    /// As [`Options::goals`] sets it. `None` means the usual marks.
    pub goals: Option<&'t str>,
    /// As [`Options::cell_width`] sets it.
    pub cell_width: Option<usize>,
    /// As [`Options::columns`] sets it.
    pub columns: Option<usize>,
    pub(crate) arrows: bool,
    pub(crate) costs: bool,
    pub(crate) zip: bool,
    pub(crate) numbrix: bool,
}

impl<'t> Options<'t> {
    /// The usual characters.
    pub const fn new() -> Self {
        Self {
            open: None,
            start: None,
            goals: None,
            cell_width: None,
            columns: None,
            arrows: false,
            costs: false,
            zip: false,
            numbrix: false,
        }
    }

    /// The characters that are open cells. Every other cell but a mark is then a wall. A space also
    /// stands for an empty field. Where cells are numbers of several digits, this lists them: `"0,255"`.
    pub const fn open(mut self, cells: &'t str) -> Self {
        self.open = Some(cells);
        self
    }

    /// The character of the start, which is then an open cell. The usual marks of a start are plain open
    /// cells, so `""` reads a text that has several.
    pub const fn start(mut self, character: &'t str) -> Self {
        self.start = Some(character);
        self
    }

    /// The same for the goals, of which each of these characters marks at least one.
    pub const fn goals(mut self, characters: &'t str) -> Self {
        self.goals = Some(characters);
        self
    }

    /// Whether `^`, `v`, `<` and `>` are open cells: see [`Text::for_each_one_way`](super::Text::for_each_one_way).
    pub const fn arrows(mut self, are_open: bool) -> Self {
        self.arrows = are_open;
        self
    }

    /// Whether each cell is a [cost](crate::Maze::from_costs). In a text with no separators, each digit is a cell.
    pub const fn costs(mut self, are_costs: bool) -> Self {
        self.costs = are_costs;
        self
    }

    /// Whether numbers are clues in order: 1 is the start, the highest is the goal, and the path visits every cell.
    /// [`Text::rules`](super::Text::rules) gives those rules.
    pub const fn zip(mut self, is_zip: bool) -> Self {
        self.zip = is_zip;
        self
    }

    /// The same, but number k is reached after k - 1 moves. The path starts anywhere if there is no 1, and ends wherever it has
    /// filled the grid.
    pub const fn numbrix(mut self, is_numbrix: bool) -> Self {
        self.numbrix = is_numbrix;
        self
    }

    /// How many characters of a row make one cell.
    pub const fn cell_width(mut self, characters: usize) -> Self {
        self.cell_width = Some(characters);
        self
    }

    /// How many cells a row has. They may then all stand on one line, and a line with that many is no heading.
    pub const fn columns(mut self, cells: usize) -> Self {
        self.columns = Some(cells);
        self
    }

    /// The options with these names and values, for a program that gets them as text. A switch takes any value.
    /// `None` if a name is unknown, or a value is no number where it must be one.
    pub fn from_entries(entries: impl IntoIterator<Item = (&'t str, &'t str)>) -> Option<Self> {
        entries
            .into_iter()
            .try_fold(Self::new(), |options, (name, value)| {
                Some(match name {
                    "open" => options.open(value),
                    "start" => options.start(value),
                    "goals" => options.goals(value),
                    "cell_width" => options.cell_width(value.parse().ok()?),
                    "columns" => options.columns(value.parse().ok()?),
                    "arrows" => options.arrows(true),
                    "costs" => options.costs(true),
                    "zip" => options.zip(true),
                    "numbrix" => options.numbrix(true),
                    _ => return None,
                })
            })
    }

    pub(crate) const fn has_clues(&self) -> bool {
        self.zip || self.numbrix
    }

    pub(super) const fn has_numbered_cells(&self) -> bool {
        self.costs || self.has_clues()
    }

    /// An option that has no meaning, or none beside the others.
    pub(super) fn misfit(&self) -> Option<Choice> {
        let misfits = [
            (self.cell_width == Some(0), Choice::CELL_WIDTH),
            (self.columns == Some(0), Choice::COLUMNS),
            (
                self.costs && (self.has_clues() || self.open.is_some()),
                Choice::COSTS,
            ),
            (self.zip && self.numbrix, Choice::of("numbrix")),
        ];
        misfits
            .into_iter()
            .find_map(|(is_misfit, choice)| is_misfit.then_some(choice))
    }

    /// An option in use that is only for a grid, whose walls are cells.
    pub(super) fn only_for_grids(&self) -> Option<Choice> {
        let options = [
            (self.arrows, Choice::ARROWS),
            (self.open.is_some(), Choice::OPEN),
            (self.costs, Choice::COSTS),
            (self.zip, Choice::of("zip")),
            (self.numbrix, Choice::of("numbrix")),
            (self.cell_width.is_some(), Choice::CELL_WIDTH),
            (self.columns.is_some(), Choice::COLUMNS),
        ];
        options
            .into_iter()
            .find_map(|(is_in_use, choice)| is_in_use.then_some(choice))
    }
}

/// The option that an error is about, for a program to show in its own spelling.
///
/// ```
/// let error = ratmaze::text::Text::parse("S>G").unwrap_err();
/// assert_eq!(error.choice.map(|choice| choice.name), Some("arrows"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Choice {
    /// That of a method of [`Options`].
    pub name: &'static str,
    /// The character to give it, if that is known.
    pub value: Option<char>,
    /// Whether to give a start or a goal as a row and a column, and not as a character.
    pub(crate) is_cell: bool,
}

impl Choice {
    pub(super) const OPEN: Self = Self::of("open");
    pub(super) const START: Self = Self::of("start");
    pub(super) const GOALS: Self = Self::of("goals");
    pub(super) const ARROWS: Self = Self::of("arrows");
    pub(super) const COSTS: Self = Self::of("costs");
    pub(super) const CELL_WIDTH: Self = Self::of("cell_width");
    pub(super) const COLUMNS: Self = Self::of("columns");

    const fn of(name: &'static str) -> Self {
        Self {
            name,
            value: None,
            is_cell: false,
        }
    }

    pub(super) const fn as_cell(mut self) -> Self {
        self.is_cell = true;
        self
    }

    pub(super) const fn with(mut self, value: Option<char>) -> Self {
        self.value = value;
        self
    }
}
