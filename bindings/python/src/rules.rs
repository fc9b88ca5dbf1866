//! Rules from Python.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use ratmaze::{Cell, Move, Passage, Via};

/// A row, a column and the letter of a move.
pub type Triple = (usize, usize, char);

/// Rules that own their cells.
#[derive(FromPyObject)]
pub struct Rules {
    #[pyo3(from_py_with = cells)]
    visit: Vec<Cell>,
    every_cell: bool,
    min_moves: usize,
    max_moves: Option<usize>,
    pass_goals: bool,
    end_anywhere: bool,
    start_anywhere: bool,
    #[pyo3(attribute("loop"))]
    is_loop: bool,
    #[pyo3(from_py_with = vias)]
    via: Vec<Via>,
    #[pyo3(from_py_with = passages)]
    cross: Vec<Passage>,
    #[pyo3(from_py_with = passages)]
    one_way: Vec<Passage>,
}

fn cells(pairs: &Bound<'_, PyAny>) -> PyResult<Vec<Cell>> {
    let pairs: Vec<(usize, usize)> = pairs.extract()?;
    Ok(pairs.into_iter().map(Cell::from).collect())
}

fn vias(triples: &Bound<'_, PyAny>) -> PyResult<Vec<Via>> {
    let triples: Vec<(usize, usize, Option<usize>)> = triples.extract()?;
    let via = |(row, column, moves): (_, _, Option<_>)| {
        let via = Via::new(Cell::new(row, column));
        moves.map_or(via, |moves| via.after_moves(moves))
    };
    Ok(triples.into_iter().map(via).collect())
}

fn passages(triples: &Bound<'_, PyAny>) -> PyResult<Vec<Passage>> {
    let passage = |(row, column, letter): Triple| {
        let way = u8::try_from(letter).ok().and_then(Move::from_letter);
        let way = way.ok_or_else(|| PyValueError::new_err("a move must be D, L, R or U"))?;
        Ok(Passage::new(Cell::new(row, column), way))
    };
    triples
        .extract::<Vec<Triple>>()?
        .into_iter()
        .map(passage)
        .collect()
}

impl Rules {
    pub fn borrowed(&self) -> ratmaze::Rules<'_> {
        ratmaze::Rules::new()
            .visit(&self.visit)
            .every_cell(self.every_cell)
            .min_moves(self.min_moves)
            .max_moves(self.max_moves.unwrap_or(usize::MAX))
            .pass_goals(self.pass_goals)
            .end_anywhere(self.end_anywhere)
            .start_anywhere(self.start_anywhere)
            .loops(self.is_loop)
            .via(&self.via)
            .cross(&self.cross)
            .one_way(&self.one_way)
    }
}
