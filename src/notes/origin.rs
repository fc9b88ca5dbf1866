//! What the notes need to know of how a maze came about.

use crate::Cell;
use crate::text::{Doubt, Form, Text};

/// How a maze came about. The default is a maze of which nothing is to be doubted but that 1 is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// Whether the user has an option that names the open cells.
    pub(crate) can_name_open: bool,
    /// Whether its walls are beyond doubt, because they are symbols or the user has named the open cells.
    pub(crate) has_legend: bool,
    /// Whether a mark or the user has placed the start.
    pub(crate) has_start: bool,
    /// The same for the goals.
    pub(crate) has_goal: bool,
    pub(crate) form: Option<Form>,
    /// The first and the last gap in a drawing's outer wall.
    pub(crate) gaps: Option<[Cell; 2]>,
    pub(crate) doubt: Option<Doubt>,
}

impl From<&Text<'_>> for Origin {
    fn from(text: &Text<'_>) -> Self {
        let options = text.options();
        Self {
            can_name_open: true,
            has_legend: text.form() != Form::Digits
                || options.open.is_some()
                || options.has_clues(),
            has_start: text.start().is_some() || options.start.is_some(),
            has_goal: text.has_goal_marks() || options.goals.is_some(),
            form: Some(text.form()),
            gaps: text.gaps(),
            doubt: text.doubts().next(),
        }
    }
}
