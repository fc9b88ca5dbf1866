//! Pictures of an owned maze.

use alloc::string::{String, ToString};
use alloc::vec;

use super::{Heat, Maze};
use crate::Rules;
use crate::picture::{BadMove, Picture};

impl Maze {
    /// Calls `look` with a picture of the maze, and of a `path` or the beginning of one. The `rules` say where a path may
    /// end. With `diagonals` it is a [route with those](Picture::with_diagonal_path).
    ///
    /// ```
    /// let maze = ratmaze::owned::Maze::new([[1, 1], [0, 1]])?;
    /// assert_eq!(maze.picture("RD", ratmaze::Rules::new(), false, |picture| picture.to_string())?, "Sv\n#G\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn picture<T>(
        &self,
        path: &str,
        rules: Rules<'_>,
        diagonals: bool,
        look: impl FnOnce(Picture<'_>) -> T,
    ) -> Result<T, BadMove> {
        let workspace = &mut vec![0; self.cell_count()];
        let picture = Picture::new(&self.borrowed(), workspace).expect("a byte for each cell");
        let picture = self.with_own_rules(rules, |rules| picture.with_rules(rules));
        match diagonals {
            true => picture.with_diagonal_path(path.trim()).map(look),
            false => picture.with_path(path.trim()).map(look),
        }
    }

    /// The maze with its `heat`, as the text of an SVG file.
    pub fn heat_svg(&self, heat: &Heat) -> String {
        let svg = self.picture("", Rules::new(), false, |picture| {
            picture.heat_svg(heat.borrowed()).to_string()
        });
        svg.expect("the empty path has no bad move")
    }
}
