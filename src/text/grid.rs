//! A grid of cells. One survey of its fields decides how it is split, and after that there is only one way to read it.

use super::canvas::{Canvas, Found};
use super::error::{Cause, Fault};
use super::glyphs::{glyphs, is_one_character};
use super::legend::{Legend, Symbol};
use super::lines::{all_lines, indent_of, lines, offset_in};
use super::numbers::{is_number, spelt_digit};
use super::punctuation::{OPENERS, QUOTES};
use super::tokens::{Dialect, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Each field is a cell, or a row of cells that touch. Spaces only stand between them.
    Fields,
    /// A spreadsheet: the same, but an empty field is a cell too.
    Sheet,
    /// A line is a row, and each of its characters is a cell, also a space.
    Picture,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub(super) style: Style,
    dialect: Dialect,
    /// Whether some row has several fields.
    pub(super) is_separated: bool,
    /// The cells, if they all stand in one row.
    pub(super) flat_cells: Option<usize>,
    /// The cells of the text that make one of the maze.
    pub(super) cell_width: usize,
}

/// What the fields of a grid show.
#[derive(Default)]
struct Survey {
    rows: usize,
    /// The fields of the current row, and the characters of the first field of all.
    fields: usize,
    all_fields: usize,
    first_glyphs: usize,
    is_after_field: bool,
    is_separated: bool,
    has_separator: bool,
    /// Whether only spaces stand between two fields.
    has_spaces: bool,
    has_number: bool,
    has_word: bool,
    /// Whether a cell is written in one of the usual ways for floor, or is a digit.
    has_floor: bool,
}

impl Survey {
    fn see(&mut self, token: Token<'_>, has_clues: bool) {
        let was_after_field = core::mem::take(&mut self.is_after_field);
        match token {
            Token::Field(field) => {
                if self.all_fields == 0 {
                    self.first_glyphs = glyphs(field).count();
                }
                self.rows += usize::from(self.fields == 0);
                self.is_separated |= self.fields > 0;
                self.fields += 1;
                self.all_fields += 1;
                self.is_after_field = true;
                self.has_spaces |= was_after_field;
                let is_spelt = spelt_digit(field).is_some();
                if !is_spelt && !is_one_character(field) {
                    *(if is_number(field) {
                        &mut self.has_number
                    } else {
                        &mut self.has_word
                    }) = true;
                }
                self.has_floor = self.has_floor
                    || match has_clues {
                        true => matches!(field, "0" | "."),
                        false => is_spelt || field.contains(['0', '1', '.']),
                    };
            }
            Token::Separator(_) => self.has_separator = true,
            Token::EndOfRow(_) => self.fields = 0,
        }
    }
}

impl Grid {
    /// Decides how a `body` is split, and tells the `legend` whether its cells are numbers.
    pub(super) fn of(body: &str, legend: &mut Legend<'_>) -> Self {
        let (options, mut survey, mut dialect) =
            (legend.options, Survey::default(), Dialect::of(body, legend));
        // Reading the grid reports any fault, unless this turns out to be a picture.
        let _ = dialect.split(body, legend, |token| {
            survey.see(token, options.has_clues());
            Ok(())
        });
        let first = body.trim_start();
        let has_blank_floor = match options.open {
            Some(_) => legend.is_named(" "),
            None => !survey.has_floor && !options.costs,
        };
        let has_cell_fields = !survey.has_word && (survey.is_separated || !survey.has_number);
        let is_used = |comma: &&str| body.contains(comma) && !legend.is_named(comma);
        let kinds_of_comma = [",", ";"].into_iter().filter(is_used).count();
        let style = match has_blank_floor && !first.starts_with(OPENERS) {
            true if survey.has_separator
                && has_cell_fields
                && !survey.has_spaces
                && kinds_of_comma < 2 =>
            {
                Style::Sheet
            }
            true if kinds_of_comma == 0 && !first.starts_with(QUOTES) && !options.has_clues() => {
                Style::Picture
            }
            _ => Style::Fields,
        };
        dialect.has_quoted_spaces = has_blank_floor && style == Style::Fields;
        let is_column = options.has_numbered_cells()
            && survey.has_separator
            && !first.starts_with(OPENERS)
            && !first.starts_with(QUOTES);
        let is_separated =
            style == Style::Sheet || style == Style::Fields && (survey.is_separated || is_column);
        legend.has_numbers = is_separated
            && (options.has_numbered_cells() || options.open.is_some() && survey.has_number);
        let cells = if is_separated {
            survey.all_fields
        } else {
            survey.first_glyphs
        };
        Self {
            style,
            dialect,
            is_separated,
            flat_cells: (survey.rows == 1 && style != Style::Sheet).then_some(cells),
            cell_width: options.cell_width.unwrap_or(1),
        }
    }

    pub(super) fn read<'t>(
        &self,
        body: &'t str,
        legend: &Legend<'_>,
        canvas: &mut Canvas<'_, 't>,
    ) -> Result<(), Fault<'t>> {
        let cells = &mut Cells {
            legend,
            canvas,
            cell_width: self.cell_width,
            part: None,
            parts: 0,
            known: [None; 128],
        };
        match self.style {
            Style::Picture => read_picture(body, cells),
            _ => self.read_fields(body, legend, cells),
        }
    }

    fn read_fields<'t>(
        &self,
        body: &'t str,
        legend: &Legend<'_>,
        cells: &mut Cells<'_, '_, 't>,
    ) -> Result<(), Fault<'t>> {
        // The separators since the last field, and those before the first row.
        let (mut separators, mut indent) = (0, None);
        let (mut is_in_row, mut is_packed) = (false, false);
        self.dialect.split(body, legend, |token| {
            match token {
                Token::Separator(at) => {
                    if self.style == Style::Sheet && (separators > 0 || !is_in_row) {
                        cells.put(at)?;
                    }
                    separators += 1;
                }
                Token::EndOfRow(at) => {
                    if self.style == Style::Sheet && separators > 0 {
                        cells.put(at)?;
                    }
                    cells.end_row(at)?;
                    separators = 0;
                    is_in_row = false;
                }
                Token::Field(field) => {
                    let follows_a_gap = if is_in_row {
                        separators > 1
                    } else {
                        *indent.get_or_insert(separators) != separators
                    };
                    let is_one = legend.is_one_cell(field);
                    if follows_a_gap && self.style != Style::Sheet {
                        return Err(Fault(field, Cause::MissingCell));
                    } else if is_in_row && is_packed {
                        return Err(Fault(field, Cause::MixedSpacing));
                    } else if is_one {
                        cells.put(field)?;
                    } else if is_in_row || legend.has_numbers {
                        let stray = glyphs(field).find(|glyph| !legend.has(glyph));
                        let second = glyphs(field).nth(1).unwrap_or(field);
                        return Err(
                            stray.map_or(Fault(second, Cause::MixedSpacing), Fault::unexpected)
                        );
                    } else {
                        glyphs(field).try_for_each(|glyph| cells.put(glyph))?;
                    }
                    separators = 0;
                    is_in_row = true;
                    is_packed = !is_one;
                }
            }
            Ok(())
        })
    }
}

/// Editors indent a picture, and drop the spaces at the ends of its lines. So the indent that all lines share is passed
/// over, and a short line is filled up with floor.
fn read_picture<'t>(body: &'t str, cells: &mut Cells<'_, '_, 't>) -> Result<(), Fault<'t>> {
    let indent = lines(body).map(indent_of).min().unwrap_or(0);
    let widths = lines(body).map(|line| glyphs(line[indent..].trim_end()).count());
    let width = widths.max().unwrap_or(0);
    let inside = offset_in(body, body.trim_start())..body.trim_end().len();
    for line in all_lines(body).filter(|_| width > 0) {
        let (row, end) = (
            line.get(indent..).unwrap_or("").trim_end(),
            &line[line.len()..],
        );
        if row.is_empty() && !inside.contains(&offset_in(body, line)) {
            // Above and below the other rows, a line of spaces is a row only if it has exactly a row's length.
            if line.len() != indent + width || line.contains('\t') {
                continue;
            }
        } else if row.is_empty() && line.len() < indent + width {
            return Err(Fault(line, Cause::BlankRow));
        }
        let mut padded = glyphs(row).chain(core::iter::repeat(end)).take(width);
        padded.try_for_each(|glyph| cells.put(glyph))?;
        cells.end_row(end)?;
    }
    Ok(())
}

/// Puts the cells of a text on a canvas.
struct Cells<'c, 'o, 't> {
    legend: &'c Legend<'c>,
    canvas: &'c mut Canvas<'o, 't>,
    cell_width: usize,
    /// What the parts of a wide cell have shown so far, and how many have come.
    part: Option<Found<'t>>,
    parts: usize,
    /// The meaning and the number of each ASCII character that has been a cell.
    known: [Option<(Symbol, u8)>; 128],
}

impl<'t> Cells<'_, '_, 't> {
    #[inline]
    fn read(&mut self, text: &str) -> Result<(Symbol, u32), Cause> {
        let &[byte] = text.as_bytes() else {
            return self.legend.read(text);
        };
        let known = &mut self.known[usize::from(byte % 128)];
        if let Some((symbol, digit)) = *known {
            return Ok((symbol, digit.into()));
        }
        let (symbol, digit) = self.legend.read(text)?;
        *known = Some((symbol, digit as u8));
        Ok((symbol, digit))
    }

    #[inline]
    fn put(&mut self, text: &'t str) -> Result<(), Fault<'t>> {
        let (symbol, number) = self.read(text).map_err(|cause| Fault(text, cause))?;
        let found = Found {
            text,
            symbol,
            number,
        };
        if self.cell_width == 1 {
            return self.canvas.put(found);
        }
        // A wide cell is its first character, or its mark. The others may repeat that, or be floor or spaces.
        self.part = match self.part {
            Some(first) if first.symbol == symbol || text.trim().is_empty() => Some(first),
            Some(first)
                if matches!((first.symbol, symbol), (Symbol::Mark { .. }, Symbol::Floor)) =>
            {
                Some(first)
            }
            Some(first)
                if !matches!((first.symbol, symbol), (Symbol::Floor, Symbol::Mark { .. })) =>
            {
                return Err(Fault(text, Cause::MixedCell));
            }
            _ => Some(found),
        };
        self.parts += 1;
        if self.parts == self.cell_width {
            self.end_cell()
        } else {
            Ok(())
        }
    }

    fn end_cell(&mut self) -> Result<(), Fault<'t>> {
        self.parts = 0;
        self.part
            .take()
            .map_or(Ok(()), |found| self.canvas.put(found))
    }

    fn end_row(&mut self, at: &'t str) -> Result<(), Fault<'t>> {
        self.end_cell()?;
        self.canvas.end_row(at)
    }
}
