//! The rules that the numbers of a Zip or a Numbrix make.

use super::Text;
use super::canvas::{Found, TextOutline};
use crate::{Cell, Error, Rules, Via};

impl Text<'_> {
    /// The room for clues that [`Text::rules`] needs.
    pub const fn clue_count(&self) -> usize {
        if self.options().has_clues() {
            self.0.outline.highest.0 as usize
        } else {
            0
        }
    }

    /// The rules of a [Zip](super::Options::zip) or a [Numbrix](super::Options::numbrix), with their via cells in `clues`. Any other text
    /// has none.
    ///
    /// ```
    /// use ratmaze::text::{Options, Text};
    /// use ratmaze::{Cell, Via, count::Counter};
    ///
    /// let text = Text::parse_with("1 . .\n. 2 .\n3 . .", Options::new().zip(true))?;
    /// let (cells, goals, clues) = (&mut [0; 9], &mut [Cell::default()], &mut [Via::new(Cell::default()); 3]);
    /// let (maze, workspace) = (text.to_maze(cells, goals)?, &mut [0; 4000]);
    /// assert_eq!(Counter::new(&maze, workspace).rules(text.rules(clues)?).nth(0)?, "DRURDDLL");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`] if `clues` has fewer than [`Text::clue_count`].
    pub fn rules<'r>(&self, clues: &'r mut [Via]) -> Result<Rules<'r>, Error> {
        let (options, clues) = (
            self.options(),
            clues
                .get_mut(..self.clue_count())
                .ok_or(Error::BufferTooSmall)?,
        );
        if !options.has_clues() {
            return Ok(Rules::new());
        }
        // Each clue goes to the place of its number, and then they close ranks.
        let missing = Via::new(Cell::new(usize::MAX, 0));
        clues.fill(missing);
        self.for_each_cell(|cell, Found { number, .. }| {
            if let Some(moves) = (number as usize).checked_sub(1) {
                clues[moves] = if options.numbrix {
                    Via::new(cell).after_moves(moves)
                } else {
                    Via::new(cell)
                };
            }
        });
        let mut count = 0;
        for index in 0..clues.len() {
            clues[count] = clues[index];
            count += usize::from(clues[index] != missing);
        }
        let has_free_start = self.start().is_none() && options.start.is_none();
        let has_free_end =
            self.last_clue().is_none() && self.0.outline.goals == 0 && options.goals.is_none();
        Ok(Rules::new()
            .every_cell(true)
            .via(&clues[..count])
            .start_anywhere(has_free_start)
            .end_anywhere(has_free_end))
    }

    /// The cell of the highest clue, if the path must end there.
    pub(super) const fn last_clue(&self) -> Option<Cell> {
        let (
            options,
            TextOutline {
                highest: (clue, cell),
                open_cells,
                goals,
                ..
            },
        ) = (self.options(), self.0.outline);
        let is_last = options.zip || options.numbrix && clue as usize == open_cells;
        if is_last && goals == 0 && options.goals.is_none() {
            Some(cell)
        } else {
            None
        }
    }
}
