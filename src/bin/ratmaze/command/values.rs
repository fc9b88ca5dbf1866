//! Reading the values of flags.

use std::error::Error;

use ratmaze::route::Bends;
use ratmaze::{Cell, Move, Passage, Via};

type Parsed<T> = Result<T, Box<dyn Error + Send + Sync>>;

pub fn cell(text: &str) -> Parsed<Cell> {
    let (row, column) = text
        .split_once(',')
        .ok_or("expected a row and a column, such as 0,3")?;
    Ok(Cell::new(row.trim().parse()?, column.trim().parse()?))
}

/// The start or a goal.
#[derive(Clone)]
pub enum End {
    At(Cell),
    /// The cells that hold this character.
    Marked(String),
}

pub fn end(text: &str) -> Parsed<End> {
    // An emoji may go on with what only changes it.
    let is_modifier = |symbol: char| !symbol.is_ascii() && !symbol.is_alphanumeric();
    if !text.is_empty() && text.chars().skip(1).all(is_modifier) {
        Ok(End::Marked(text.into()))
    } else if text.contains(',') {
        cell(text).map(End::At)
    } else {
        Err("expected a row and a column, such as 0,3, or one character".into())
    }
}

pub fn via(text: &str) -> Parsed<Via> {
    Ok(match text.split_once('@') {
        Some((place, moves)) => {
            let moves = moves.trim().parse();
            Via::new(cell(place)?)
                .after_moves(moves.map_err(|_| "expected a number of moves after the @")?)
        }
        None => Via::new(cell(text)?),
    })
}

pub fn passage(text: &str) -> Parsed<Passage> {
    let parts = text.rsplit_once(',').filter(|parts| parts.0.contains(','));
    let (place, way) = parts.ok_or("expected a row, a column and a move, such as 0,3,D")?;
    Ok(Passage::new(cell(place)?, heading(way.trim())?))
}

pub fn heading(text: &str) -> Parsed<Move> {
    let named = |direction: &Move| text.as_bytes().eq_ignore_ascii_case(&[direction.letter()]);
    Ok(Move::ALL
        .into_iter()
        .find(named)
        .ok_or("expected D, L, R or U")?)
}

pub fn cost(text: &str) -> Parsed<u32> {
    Ok(text.trim().parse()?)
}

pub fn bends(text: &str) -> Parsed<Bends> {
    let costs = text.split(',').map(cost).collect::<Parsed<Vec<_>>>()?;
    let costs = <[u32; 5]>::try_from(costs).map_err(|_| "expected five costs")?;
    Ok(costs.into())
}

pub fn size(text: &str) -> Parsed<usize> {
    Ok(parse_size::Config::new()
        .with_binary()
        .parse_size(text)?
        .try_into()?)
}

/// A cell as a flag takes it.
pub fn place(cell: Cell) -> String {
    format!("{},{}", cell.row, cell.column)
}
