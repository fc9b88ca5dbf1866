//! The part of a text that holds the maze, and which reader takes it.

use super::canvas::{Canvas, OnCell, TextOutline};
use super::drawing::Frame;
use super::error::Fault;
use super::grid::Grid;
use super::legend::Legend;
use super::wall_list::WallList;
use super::{boxes, micromouse};

#[derive(Clone, Copy, Debug)]
pub(super) enum Reader {
    Grid(Grid),
    Drawing(Frame),
    Boxes,
    List(WallList),
    Maz,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Body<'t> {
    pub(super) text: &'t str,
    pub(super) reader: Reader,
    pub(super) legend: Legend<'t>,
    /// The cells of a row, if those of a grid all stand on one line.
    pub(super) wrap: Option<usize>,
}

impl<'t> Body<'t> {
    pub(super) fn new(text: &'t str, reader: Reader, legend: Legend<'t>) -> Self {
        Self {
            text,
            reader,
            legend,
            wrap: None,
        }
    }

    /// A grid or a drawing. Below a `size`, a grid's cells may all stand on one line.
    pub(super) fn drawn(text: &'t str, mut legend: Legend<'t>, size: Option<[usize; 2]>) -> Self {
        if let Some(frame) = Frame::of(text) {
            return Self::new(text, Reader::Drawing(frame), legend);
        } else if boxes::applies(text) && legend.options.open.is_none() {
            return Self::new(text, Reader::Boxes, legend);
        }
        let grid = Grid::of(text, &mut legend);
        let fills = |&[rows, columns]: &[usize; 2]| rows.checked_mul(columns) == grid.flat_cells;
        let columns = legend
            .options
            .columns
            .or(size.filter(fills).map(|size| size[1]));
        Self {
            wrap: grid.flat_cells.and(columns),
            ..Self::new(text, Reader::Grid(grid), legend)
        }
    }

    /// Gives each cell to `on_cell`, and measures the maze.
    pub(super) fn read(&self, on_cell: OnCell<'_, 't>) -> Result<TextOutline, Fault<'t>> {
        let (Self { text, legend, .. }, canvas) = (self, &mut Canvas::new(self.wrap, on_cell));
        match self.reader {
            Reader::Grid(grid) => grid.read(text, legend, canvas),
            Reader::Drawing(frame) => frame.read(text, legend, canvas),
            Reader::Boxes => boxes::read(text, legend, canvas),
            Reader::List(list) => list.read(text, canvas),
            Reader::Maz => micromouse::read_maz(text, canvas),
        }?;
        Ok(canvas.outline)
    }
}
