//! Which format a text is in, and by which legend it is read.

use super::body::{Body, Found, Reader};
use super::canvas::TextOutline;
use super::error::{Cause, Fault};
use super::legend::{Ground, Legend};
use super::lines::{lines, offset_in};
use super::options::Options;
use super::punctuation::is_filler;
use super::title::{is_fence, is_title};
use super::{array, heading, micromouse, numbers, pyamaze, spaced, terrain, unsupported};

/// A text has the header of some program, or is a heading and a maze, or holds one array, or is a `.num` list.
pub(super) fn find_maze<'t>(text: &'t str, options: Options<'t>) -> Found<'t> {
    let legend = Legend::of(options);
    let as_read_by = |reader, text| {
        Body {
            text,
            reader,
            legend,
        }
        .measured()
    };
    if micromouse::from_maz(text.as_bytes()).is_some() {
        return as_read_by(Reader::Maz, text);
    } else if let Some(table) = from_header(text, pyamaze::is_header) {
        return as_read_by(Reader::Pyamaze, heading::within_fence(text, table)?);
    } else if let Some(map) = from_header(text, terrain::is_header)
        && let Some((size, cells)) = terrain::size_and_cells(map)
    {
        let cells = heading::within_fence(text, cells)?;
        let (body, outline) = Body::new(cells, legend.of_terrain()).measured()?;
        let (rows, columns) = (outline.rows, outline.columns);
        return match size == [rows, columns] {
            true => Ok((body, outline)),
            false => Err(Fault(map, Cause::WrongSize { rows, columns })),
        };
    }

    let whole = || by_legends(legend, &|legend| heading::read(text, legend));
    let in_array = || {
        let array = array::find(text)?;
        Some(by_legends(legend, &|legend| {
            Body::new(array?, legend).measured()
        }))
    };
    let as_num = || micromouse::is_num(text).then(|| as_read_by(Reader::Num, text));
    if options.open.is_some() {
        // Where any character can be a wall, code and numbering must not pass for cells.
        let table = || unsupported::table(text, 4).map(Err);
        in_array()
            .or_else(as_num)
            .or_else(table)
            .unwrap_or_else(whole)
    } else {
        whole().or_else(|fault| in_array().or_else(as_num).unwrap_or(Err(fault)))
    }
}

/// The text from a header on, if only titles stand above that.
fn from_header(text: &str, is_header: fn(&str) -> bool) -> Option<&str> {
    let is_passed =
        |line: &str| line.chars().all(is_filler) || is_fence(line) || is_title(line, Legend::USUAL);
    let line = lines(text).find(|line| is_header(line) || !is_passed(line))?;
    is_header(line).then(|| &text[offset_in(text, line)..])
}

type Read<'r, 't> = &'r dyn Fn(Legend<'t>) -> Found<'t>;

fn by_legends<'t>(legend: Legend<'t>, read: Read<'_, 't>) -> Found<'t> {
    let read_by = |ground| read(legend.with(ground));
    let Ground::Open(open) = legend.ground else {
        return match or_else(read_by(Ground::Plain), || read_by(Ground::Usual)) {
            Ok((body, outline)) => Ok(or_by_spaces(body, outline, || read_by(Ground::Spaces))),
            fault => or_else(fault, || read_by(Ground::Spaces)),
        };
    };
    // Cells that touch in one place and are set off in another may be numbers. One of their digits may have
    // passed for a start, or a row of them for a size.
    match read(legend) {
        Err(
            fault @ Fault(_, Cause::MixedSpacing | Cause::WrongSize { .. } | Cause::SecondStart),
        ) => match read_by(Ground::Numbers(open)) {
            Ok((_, outline)) if outline.columns == 1 => Err(fault),
            Ok((body, outline)) if !outline.has_floor || !numbers::has_all(body.text, open) => {
                Err(Fault(fault.0, Cause::UnlistedNumbers))
            }
            found => or_else(Err(fault), || found),
        },
        found => found,
    }
}

/// Tries another reading. If neither works, the fault is that of the reading which got furthest.
fn or_else<'t>(found: Found<'t>, next: impl FnOnce() -> Found<'t>) -> Found<'t> {
    let progress = |fault: &Fault<'_>| match fault.1 {
        // These are checked after the whole maze.
        Cause::TitleOrRow | Cause::WrongSize { .. } | Cause::EmptyEdge => usize::MAX,
        // Another legend knows this character.
        Cause::Unexpected(symbol) if Legend::USUAL.has(symbol) => 0,
        _ => fault.0.as_ptr().addr(),
    };
    if let Err(Fault(_, Cause::TooLarge)) = found {
        return found;
    }
    found.or_else(|fault| next().map_err(|other| core::cmp::max_by_key(other, fault, progress)))
}

/// A maze needs floor. If a grid has none, its spaces or empty fields are that, unless they could be separators.
fn or_by_spaces<'t>(
    body: Body<'t>,
    mut outline: TextOutline,
    by_spaces: impl FnOnce() -> Found<'t>,
) -> (Body<'t>, TextOutline) {
    if !outline.has_floor && matches!(body.reader, Reader::Grid(None)) {
        match by_spaces() {
            Ok((_, other)) if !other.has_floor => {}
            Ok(other)
                if other.1.rows != outline.rows || !spaced::could_be_separators(body.text) =>
            {
                return other;
            }
            Ok(_) | Err(Fault(_, Cause::BlankRow | Cause::EmptyEdge)) => {
                outline.may_have_floor = true
            }
            Err(_) => {}
        }
    }
    (body, outline)
}
