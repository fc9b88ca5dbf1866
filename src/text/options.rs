//! What a caller says about a text, and what an error or a doubt asks them to say.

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
    pub(crate) arrows: bool,
}

impl<'t> Options<'t> {
    /// The usual characters.
    pub const fn new() -> Self {
        Self {
            open: None,
            start: None,
            goals: None,
            arrows: false,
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
}

/// The option that an error or a doubt is about, for a program to show in its own spelling.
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
}

impl Choice {
    pub(super) const OPEN: Self = Self::of("open");
    pub(super) const START: Self = Self::of("start");
    pub(super) const GOALS: Self = Self::of("goals");
    pub(super) const ARROWS: Self = Self::of("arrows");

    const fn of(name: &'static str) -> Self {
        Self { name, value: None }
    }

    pub(super) const fn with(mut self, value: char) -> Self {
        self.value = Some(value);
        self
    }
}
