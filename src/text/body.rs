//! The part of a text that holds the maze, and which reader takes it.

use super::canvas::{Canvas, TextOutline};
use super::drawing::Frame;
use super::error::{Cause, Fault};
use super::legend::Legend;
use super::punctuation::OPENERS;
use super::{boxes, grid, micromouse, pyamaze, sheet, spaced};
use crate::Cell;

#[derive(Clone, Copy, Debug)]
pub(super) enum Reader {
    /// With the cells of a row, if they all stand on one line.
    Grid(Option<usize>),
    Spaced,
    /// With what stands between its cells.
    Sheet(char),
    Drawing(Frame),
    Boxes,
    Num,
    Maz,
    Pyamaze,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Body<'t> {
    pub(super) text: &'t str,
    pub(super) reader: Reader,
    pub(super) legend: Legend<'t>,
}

pub(super) type Found<'t> = Result<(Body<'t>, TextOutline), Fault<'t>>;

impl<'t> Body<'t> {
    /// A grid or a drawing.
    pub(super) fn new(text: &'t str, legend: Legend<'t>) -> Self {
        let first = text.trim_start();
        let reader = if let Some(frame) = Frame::of(text) {
            Reader::Drawing(frame)
        } else if boxes::applies(text) && !legend.names_open_cells() {
            Reader::Boxes
        } else if !legend.has(' ') || first.starts_with(OPENERS) || text.contains("\" \"") {
            Reader::Grid(None)
        } else if let Some(separator) = sheet::separator(text, legend) {
            Reader::Sheet(separator)
        } else if first.starts_with(['"', '\'']) {
            Reader::Grid(None)
        } else {
            Reader::Spaced
        };
        Self {
            text,
            reader,
            legend,
        }
    }

    /// The same, but a grid is one line that holds rows of this many `columns`.
    pub(super) fn wrapped(mut self, columns: usize) -> Self {
        if let Reader::Grid(wrap) = &mut self.reader {
            *wrap = Some(columns.max(1));
        }
        self
    }

    pub(super) fn measure(&self) -> Result<TextOutline, Fault<'t>> {
        self.read(&mut [], &mut [])
    }

    pub(super) fn measured(self) -> Found<'t> {
        match self.measure()? {
            TextOutline { rows: 0, .. } => Err(Fault(self.text, Cause::NoMaze)),
            outline => Ok((self, outline)),
        }
    }

    /// Stores as many cells, row by row, and goals as fit.
    pub(super) fn read(
        &self,
        cells: &mut [u8],
        goals: &mut [Cell],
    ) -> Result<TextOutline, Fault<'t>> {
        match self.reader {
            Reader::Num => micromouse::read_num(self.text, cells),
            Reader::Maz => Ok(micromouse::read_maz(self.text.as_bytes(), cells)),
            Reader::Pyamaze => pyamaze::read(self.text, cells),
            _ => self.paint(Canvas::storing(cells, goals)),
        }
    }

    /// Puts the cells of a grid or a drawing on a canvas.
    pub(super) fn paint(&self, mut canvas: Canvas<'_>) -> Result<TextOutline, Fault<'t>> {
        let Self { text, legend, .. } = *self;
        match self.reader {
            Reader::Grid(wrap) => {
                canvas.wrap = wrap;
                grid::read(text, legend, &mut canvas)?;
            }
            Reader::Spaced => spaced::read(text, legend, &mut canvas)?,
            Reader::Sheet(separator) => sheet::read(text, separator, legend, &mut canvas)?,
            Reader::Drawing(frame) => frame.read(text, legend.of_drawing(), &mut canvas)?,
            Reader::Boxes => boxes::read(text, legend.of_drawing(), &mut canvas)?,
            Reader::Num | Reader::Maz | Reader::Pyamaze => {}
        }
        Ok(canvas.outline)
    }
}
