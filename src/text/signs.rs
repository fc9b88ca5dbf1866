//! What the cells of a grid show of how it was meant. `formats` decides what follows from that.

use arrayvec::ArrayVec;

use super::canvas::Found;
use super::error::{Cause, Fault};
use super::glyphs::is_one_character;
use super::legend::{Symbol, in_ascii};
use crate::Cell;

/// More kinds of wall than this are a landscape, in which a rare one tells nothing.
const KINDS_OF_WALL: usize = 6;
/// The characters that other programs often use for a start, and for a goal.
pub(super) const STARTS: [char; 4] = ['P', 'p', '@', '2'];
pub(super) const GOALS: [char; 5] = ['F', 'f', 'T', '3', '.'];

#[derive(Default)]
pub(super) struct Signs<'t> {
    /// Whether the cells must be all digits or all symbols, and which the first that is no mark is.
    pub(super) is_of_one_kind: bool,
    pub(super) has_digits: Option<bool>,
    pub(super) has_floor: bool,
    /// Whether a cell is a letter but `S`, `A`, `G` and `B`, so that a row could look like a word.
    pub(super) has_letters: bool,
    /// Whether a cell is spelt out, as `1.0` or `true`.
    pub(super) is_spelt: bool,
    /// Whether a cell is none of `.`, `#`, `S` and `G`, which are all that a `Picture` writes.
    pub(super) is_foreign: bool,
    /// Each kind of wall, and whether it stands more than once.
    kinds: ArrayVec<(&'t str, bool), KINDS_OF_WALL>,
    is_landscape: bool,
    was_wall: bool,
    /// How often a row changes between wall and floor at an even column, and at an odd one.
    changes: [usize; 2],
    /// Whether a cell in an odd column is no space, and whether one in an even column is.
    pub(super) has_odd_symbol: bool,
    pub(super) has_even_space: bool,
    /// The walls in even columns of the first row, up to the first other cell there.
    pub(super) border: usize,
    /// The least and the greatest row and column of the cells that are not empty.
    pub(super) written: Option<[Cell; 2]>,
}

impl<'t> Signs<'t> {
    pub(super) fn see(
        &mut self,
        cell: Cell,
        Found { text, symbol, .. }: Found<'t>,
    ) -> Result<(), Fault<'t>> {
        let (plain, is_wall, is_odd) =
            (in_ascii(text), symbol == Symbol::Wall, cell.column % 2 == 1);
        let (first, is_space) = (plain.as_bytes()[0], plain == " ");
        if !matches!(symbol, Symbol::Mark { .. })
            && *self.has_digits.get_or_insert(first.is_ascii_digit()) != first.is_ascii_digit()
            && self.is_of_one_kind
        {
            return Err(Fault(text, Cause::MixedSymbols));
        }
        self.has_floor |= symbol == Symbol::Floor;
        self.has_letters |= !matches!(first, b'0' | b'1' | b'.' | b'#' | b'S' | b'A' | b'G' | b'B');
        self.is_spelt |= text.len() > plain.len();
        self.is_foreign |= !matches!(first, b'.' | b'#' | b'S' | b'G');
        self.changes[cell.column % 2] += usize::from(cell.column > 0 && is_wall != self.was_wall);
        self.was_wall = is_wall;
        self.has_odd_symbol |= is_odd && !is_space;
        self.has_even_space |= !is_odd && is_space;
        self.border += usize::from(is_wall && cell == Cell::new(0, 2 * self.border));
        if !is_space {
            let [least, most] = self.written.get_or_insert([cell; 2]);
            least.column = least.column.min(cell.column);
            *most = Cell::new(cell.row, most.column.max(cell.column));
        }
        if is_wall {
            match self.kinds.iter_mut().find(|kind| in_ascii(kind.0) == plain) {
                Some(kind) => kind.1 = true,
                None => self.is_landscape |= self.kinds.try_push((text, false)).is_err(),
            }
        }
        Ok(())
    }

    /// The walls that stand once, and so may be marks. If there is no other kind of wall and no mark, only the characters
    /// that often are marks count.
    pub(super) fn lone_walls(&self, has_marks: bool) -> impl Iterator<Item = &'t str> + Clone {
        let may_be_mark = move |text: &&str| {
            let plain = in_ascii(text);
            let is_likely = plain.starts_with(STARTS) || plain.starts_with(GOALS);
            is_one_character(plain)
                && !plain.starts_with(['0', '1', '#', '█', '▓', '■', '⬛', '🧱'])
                && (has_marks || self.kinds.len() > 1 || is_likely)
        };
        let lone = self
            .kinds
            .iter()
            .filter(|kind| !kind.1 && !self.is_landscape);
        lone.map(|kind| kind.0).filter(may_be_mark)
    }

    /// Whether the columns come in equal pairs. In a small grid or an open room that is likely to be chance, and
    /// does not count.
    pub(super) fn is_double_width(&self, rows: usize, columns: usize, open_cells: usize) -> bool {
        let (cells, is_large) = (rows * columns, rows >= 3 && columns >= 6);
        is_large
            && columns.is_multiple_of(2)
            && (self.changes[0] >= 2 && self.changes[1] == 0)
            && (cells.div_ceil(4)..cells).contains(&(cells - open_cells))
    }
}
