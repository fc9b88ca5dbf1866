//! What the notes need to know of how a maze came about.

use crate::Cell;
use crate::text::{Doubt, Form, Text};

/// How a maze came about. The default is a maze of which nothing is to be doubted but that 1 is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// Whether it was read from text.
    pub(crate) is_text: bool,
    /// Whether its walls are beyond doubt, because they are symbols or the user has named the open cells.
    pub(crate) has_legend: bool,
    /// Whether a mark or the user has placed the start.
    pub(crate) has_start: bool,
    /// The same for the goals.
    pub(crate) has_goal: bool,
    pub(crate) form: Option<Form>,
    /// The first and the last gap in a drawing's outer wall.
    pub(crate) gaps: Option<[Cell; 2]>,
    pub(crate) doubts: [Option<Doubt>; 5],
}

impl From<&Text<'_>> for Origin {
    fn from(text: &Text<'_>) -> Self {
        let (mut doubts, options) = (text.doubts(), text.options());
        Self {
            is_text: true,
            has_legend: text.form() != Form::Digits || options.open.is_some(),
            has_start: text.start().is_some() || options.start.is_some(),
            has_goal: text.has_goal_marks() || options.goals.is_some(),
            form: Some(text.form()),
            gaps: text.gaps(),
            doubts: core::array::from_fn(|_| doubts.next()),
        }
    }
}
