//! Decides which format a text is in, and whether it has one clear reading. Each format has a plain test, and the first
//! that a text passes stands: no other reading is tried after a fault.

use super::body::{Body, Reader};
use super::canvas::TextOutline;
use super::error::{Cause, Fault};
use super::grid::{Grid, Style};
use super::heading::{Heading, within_fence};
use super::legend::{Legend, sole_character};
use super::lines::lines;
use super::options::Options;
use super::punctuation::OPENERS;
use super::repeats::first_repeat;
use super::signs::{GOALS, STARTS, Signs};
use super::wall_list::{self, WallList};
use super::{array, heading, micromouse, terrain, unsupported};
use crate::Cell;

/// A maze that has been found in a text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading<'t> {
    pub(super) body: Body<'t>,
    pub(super) outline: TextOutline,
    /// Whether a grid's cells are digits.
    pub(super) has_digits: bool,
    /// Whether it is a grid as this library writes one, whose columns come in equal pairs.
    pub(super) may_be_double_width: bool,
}

pub(super) fn find_maze<'t>(text: &'t str, options: Options<'t>) -> Result<Reading<'t>, Fault<'t>> {
    let (mut body, heading) = find_body(text, Legend::of(options))?;
    let (mut outline, mut signs) = measure(&body)?;
    let (mut may_be_double_width, is_width_open) = (false, options.cell_width.is_none());
    if let Reader::Grid(grid) = &mut body.reader
        && is_width_open
        && has_spaces_between_cells(grid, &body.legend, &outline, &signs)
            .map_err(|cause| Fault(body.text.trim_start(), cause))?
    {
        grid.cell_width = 2;
        (outline, signs) = measure(&body)?;
    } else if let Reader::Grid(grid) = body.reader
        && is_width_open
        && (!grid.is_separated && signs.has_digits == Some(false) && !body.legend.is_terrain)
        && signs.is_double_width(outline.rows, outline.columns, outline.open_cells)
    {
        // What this library has written must open as it did.
        if signs.is_foreign {
            return Err(Fault(body.text.trim_start(), Cause::DoubleWidth));
        }
        may_be_double_width = true;
    }
    heading.check(&body, &outline, &signs)?;
    if let Reader::Grid(grid) = &body.reader {
        check_grid(grid, &body, heading.has_size(), &outline, &signs)?;
    }
    if options.has_clues() {
        check_clues(&body, &outline)?;
    }
    Ok(Reading {
        body,
        outline,
        has_digits: signs.has_digits == Some(true),
        may_be_double_width,
    })
}

fn find_body<'t>(text: &'t str, legend: Legend<'t>) -> Result<(Body<'t>, Heading<'t>), Fault<'t>> {
    let (options, none) = (legend.options, Heading::none(text));
    Ok(if micromouse::from_maz(text.as_bytes()).is_some() {
        (Body::new(text, Reader::Maz, legend), none)
    } else if let Some(fault) = unsupported::other_file(text) {
        return Err(fault);
    } else if let Some(table) = heading::from_header(text, wall_list::is_pyamaze_header) {
        (
            Body::new(
                within_fence(text, table)?,
                Reader::List(WallList::Pyamaze),
                legend,
            ),
            none,
        )
    } else if let Some(map) = heading::from_header(text, terrain::is_header)
        && let Some((size, cells)) = terrain::size_and_cells(map)
    {
        let legend = Legend {
            is_terrain: true,
            ..legend
        };
        (
            Body::drawn(within_fence(text, cells)?, legend, None),
            none.with_size(map, size),
        )
    } else if !options.has_numbered_cells() && options.columns.is_none() && wall_list::is_num(text)
    {
        (Body::new(text, Reader::List(WallList::Num), legend), none)
    } else if let Some(array) = array::find(text) {
        (Body::drawn(array?, legend, None), none)
    } else if let Some(fault) = unsupported::table_of_cells(text, &legend) {
        return Err(fault);
    } else {
        let heading = Heading::of(text, &legend)?;
        (heading.body(legend), heading)
    })
}

fn measure<'t>(body: &Body<'t>) -> Result<(TextOutline, Signs<'t>), Fault<'t>> {
    let (options, mut signs) = (body.legend.options, Signs::default());
    let is_grid = matches!(body.reader, Reader::Grid(_));
    signs.is_of_one_kind = options.open.is_none() && !options.has_numbered_cells();
    match body.read(&mut |cell, found| {
        if is_grid {
            signs.see(cell, found)
        } else {
            Ok(())
        }
    })? {
        TextOutline { rows: 0, .. } => Err(Fault(body.text.trim_start(), Cause::NoMaze)),
        outline => Ok((outline, signs)),
    }
}

/// Whether a grid with spaces for floor also has a space after each cell, as from Python's `print(*row)`.
fn has_spaces_between_cells(
    grid: &Grid,
    legend: &Legend<'_>,
    outline: &TextOutline,
    signs: &Signs<'_>,
) -> Result<bool, Cause> {
    match (signs.has_even_space, signs.border) {
        _ if signs.has_odd_symbol || outline.columns < 3 || grid.style == Style::Sheet => Ok(false),
        // An outer wall with a gap after each cell would be no wall.
        (true, 4..) => Ok(true),
        // The caller has said that spaces are floor, and there are no others.
        (false, _) if legend.options.open.is_some() => Ok(false),
        _ => Err(Cause::SpacesBetweenCells),
    }
}

/// Refuses a grid that has a second likely reading.
fn check_grid<'t>(
    grid: &Grid,
    body: &Body<'t>,
    has_size: bool,
    outline: &TextOutline,
    signs: &Signs<'t>,
) -> Result<(), Fault<'t>> {
    let (legend, TextOutline { rows, columns, .. }) = (&body.legend, *outline);
    let (options, first) = (legend.options, lines(body.text).next().unwrap_or(body.text));
    let is_square = rows == 1 && columns > 1 && columns.isqrt().pow(2) == columns;
    let is_flat_array = grid.is_separated && body.text.matches(OPENERS).count() == 1;
    let cause = if options.columns.is_some_and(|given| given != columns) {
        Cause::WrongSize { rows, columns }
    } else if is_square && is_flat_array && !has_size && options.columns.is_none() {
        Cause::FlatSquare
    } else if !legend.fits_open_cells()
        || legend.has_numbers && !signs.has_floor && !options.has_numbered_cells()
    {
        Cause::UnlistedNumbers
    } else if grid.style == Style::Sheet
        && options.open.is_none()
        && signs.written != Some([Cell::new(0, 0), Cell::new(rows - 1, columns - 1)])
    {
        // A spreadsheet also writes empty cells above, below and beside what it holds.
        Cause::EmptyEdge
    } else {
        return lone_mark(legend, outline, signs).map_or(Ok(()), Err);
    };
    Err(Fault(first, cause))
}

/// A wall that stands once, where it could be a start or a goal that is otherwise missing.
fn lone_mark<'t>(
    legend: &Legend<'_>,
    outline: &TextOutline,
    signs: &Signs<'t>,
) -> Option<Fault<'t>> {
    let options = legend.options;
    let needs_start = outline.start.is_none() && options.start.is_none();
    let needs_goal = outline.goals == 0 && options.goals.is_none();
    let mut lone = signs
        .lone_walls(outline.start.is_some() || outline.goals > 0)
        .filter(|_| !legend.is_terrain && !options.has_clues());
    let start = lone
        .clone()
        .find(|text| needs_start && text.starts_with(STARTS));
    let goal = lone
        .clone()
        .find(|text| needs_goal && text.starts_with(GOALS));
    let text = start
        .or(goal)
        .or(lone.next().filter(|_| needs_start || needs_goal))?;
    let (mark, is_start) = (sole_character(text), start.is_some() || !needs_goal);
    Some(Fault(text, Cause::LoneMark { mark, is_start }))
}

fn check_clues<'t>(body: &Body<'t>, outline: &TextOutline) -> Result<(), Fault<'t>> {
    let (highest, options) = (outline.highest.0, body.legend.options);
    let each = |see: &mut dyn FnMut(usize, Fault<'t>)| {
        let read = body.read(&mut |_, found| {
            if found.number > 0 {
                see(
                    found.number as usize,
                    Fault(found.text, Cause::ClueTwice(found.number)),
                );
            }
            Ok(())
        });
        debug_assert!(read.is_ok(), "it has been read before");
    };
    let first = body.text.trim_start();
    if highest > outline.open_cells as u32 {
        Err(Fault(first, Cause::ClueTooHigh(highest)))
    } else if options.zip && (highest < 2 || outline.start.is_none() && options.start.is_none()) {
        Err(Fault(first, Cause::NoEnds))
    } else {
        first_repeat(highest as usize + 1, each).map_or(Ok(()), Err)
    }
}
