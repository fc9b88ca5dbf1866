//! The part of a text that holds the maze, and which reader takes it.

use super::canvas::{Canvas, Outline};
use super::drawing::Frame;
use super::error::Fault;
use super::legend::Legend;
use super::{grid, micromouse, spaced};
use crate::Cell;

#[derive(Clone, Copy, Debug)]
pub(super) enum Reader<'t> {
    /// With the cells of a row, if they all stand on one line.
    Grid(Legend<'t>, Option<usize>),
    Spaced(Legend<'t>),
    Drawing(Frame),
    Num,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Body<'t> {
    pub(super) text: &'t str,
    pub(super) reader: Reader<'t>,
}

impl<'t> Body<'t> {
    /// A grid or a drawing.
    pub(super) fn new(text: &'t str, legend: Legend<'t>) -> Self {
        let reader = match Frame::of(text) {
            Some(frame) => Reader::Drawing(frame),
            None if spaced::applies(text, legend) => Reader::Spaced(legend),
            None => Reader::Grid(legend, None),
        };
        Self { text, reader }
    }

    /// The same, but a grid is one line that holds rows of so many `columns`.
    pub(super) fn wrapped(mut self, columns: usize) -> Self {
        if let Reader::Grid(_, wrap) = &mut self.reader {
            *wrap = Some(columns.max(1));
        }
        self
    }

    pub(super) fn measure(&self) -> Result<Outline, Fault<'t>> {
        self.read(&mut [], &mut [])
    }

    /// Stores as many cells and goals as fit.
    pub(super) fn read(&self, cells: &mut [u8], goals: &mut [Cell]) -> Result<Outline, Fault<'t>> {
        match self.reader {
            Reader::Num => micromouse::read_num(self.text, cells),
            _ => self.paint(Canvas::storing(cells, goals)),
        }
    }

    /// Puts the cells of a grid or a drawing on a canvas.
    pub(super) fn paint(&self, mut canvas: Canvas<'_>) -> Result<Outline, Fault<'t>> {
        match self.reader {
            Reader::Grid(legend, wrap) => {
                canvas.wrap = wrap;
                grid::read(self.text, legend, &mut canvas)?;
            }
            Reader::Spaced(legend) => spaced::read(self.text, legend, &mut canvas)?,
            Reader::Drawing(frame) => frame.read(self.text, &mut canvas)?,
            Reader::Num => {}
        }
        Ok(canvas.outline)
    }
}
