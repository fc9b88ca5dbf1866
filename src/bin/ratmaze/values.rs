//! Reading the values of flags.

use std::error::Error;

use ratmaze::route::Bends;
use ratmaze::{Cell, text};

type Parsed<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// The start or a goal.
#[derive(Clone)]
pub enum End {
    At(Cell),
    /// The cells that hold this character.
    Marked(String),
}

pub fn end(text: &str) -> Parsed<End> {
    if text::is_one_character(text) {
        Ok(End::Marked(text.into()))
    } else if text.contains(',') {
        Ok(End::At(text.parse()?))
    } else {
        Err("expected a row and a column, such as 0,3, or one character".into())
    }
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
