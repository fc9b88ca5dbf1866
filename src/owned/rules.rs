//! Rules that own their cells, and that are set by name from text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::rules::RuleSet;
use crate::{Cell, Move, Passage, Rule, Via};

/// [Rules](crate::Rules) for a program that gets them from its user. Each is added as the command line spells its value.
///
/// ```
/// use ratmaze::Rule;
/// use ratmaze::owned::{Maze, Rules};
///
/// let mut rules = Rules::default();
/// rules.add(Rule::Via, "2,0@2")?;
/// rules.add(Rule::EveryCell, "")?;
/// assert!(Maze::new([[1; 3]; 3])?.counter().rules(rules.borrowed()).count()? == 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Those that take no value.
    switches: RuleSet,
    min_moves: usize,
    max_moves: Option<usize>,
    visit: Vec<Cell>,
    via: Vec<Via>,
    cross: Vec<Passage>,
    one_way: Vec<Passage>,
}

/// A value that does not have its rule's [form](Rules::form). It displays what was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadValue(&'static str);

impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.0)
    }
}

impl core::error::Error for BadValue {}

impl Rules {
    /// How a rule's value is written: `N`, `R,C`, `R,C[@N]`, `R,C,MOVE`, or nothing for a switch. `None` if the rule
    /// belongs to a maze or to a listing.
    pub const fn form(rule: Rule) -> Option<&'static str> {
        match rule {
            Rule::DownRight | Rule::ShortestFirst | Rule::FirstPath => None,
            Rule::MinMoves | Rule::MaxMoves => Some("N"),
            Rule::Visit => Some("R,C"),
            Rule::Via => Some("R,C[@N]"),
            Rule::Cross | Rule::OneWay => Some("R,C,MOVE"),
            _ => Some(""),
        }
    }

    /// Turns a switch on, sets a bound, or adds a cell or a passage.
    pub fn add(&mut self, rule: Rule, value: &str) -> Result<(), BadValue> {
        match rule {
            Rule::MinMoves => self.min_moves = number(value, "a number of moves")?,
            Rule::MaxMoves => self.max_moves = Some(number(value, "a number of moves")?),
            Rule::Visit => self.visit.push(value.parse()?),
            Rule::Via => self.via.push(value.parse()?),
            Rule::Cross => self.cross.push(value.parse()?),
            Rule::OneWay => self.one_way.push(value.parse()?),
            _ if Self::form(rule) == Some(value) => self.switches = self.switches.with(rule, true),
            _ => return Err(BadValue("a rule of paths, and no value for a switch")),
        }
        Ok(())
    }

    /// [Adds](Self::add) each of some rules, which are given by their [names](Rule::name).
    pub fn from_entries(entries: &[(String, String)]) -> Result<Self, BadValue> {
        let mut rules = Self::default();
        for (name, value) in entries {
            rules.add(
                Rule::named(name).ok_or(BadValue("the name of a rule"))?,
                value,
            )?;
        }
        Ok(rules)
    }

    /// The one-way passages, which a route and the distances take too.
    pub fn one_way(&self) -> &[Passage] {
        &self.one_way
    }

    /// The rules as a question takes them.
    pub fn borrowed(&self) -> crate::Rules<'_> {
        crate::Rules {
            in_use: self.switches,
            ..crate::Rules::new()
        }
        .min_moves(self.min_moves)
        .max_moves(self.max_moves.unwrap_or(usize::MAX))
        .visit(&self.visit)
        .via(&self.via)
        .cross(&self.cross)
        .one_way(&self.one_way)
    }
}

fn number(text: &str, expected: &'static str) -> Result<usize, BadValue> {
    text.trim().parse().or(Err(BadValue(expected)))
}

/// `R,C`
impl FromStr for Cell {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        const FORM: &str = "a row and a column, such as 0,3";
        let (row, column) = text.split_once(',').ok_or(BadValue(FORM))?;
        Ok(Self::new(number(row, FORM)?, number(column, FORM)?))
    }
}

/// `R,C` or `R,C@N`
impl FromStr for Via {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        match text.split_once('@') {
            Some((cell, moves)) => Ok(Self::new(cell.parse()?)
                .after_moves(number(moves, "a number of moves after the @")?)),
            None => text.parse().map(Self::new),
        }
    }
}

/// `D`, `L`, `R` or `U`, in either case.
impl FromStr for Move {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let is_named = |way: &Self| text.trim().as_bytes().eq_ignore_ascii_case(&[way.letter()]);
        Self::ALL
            .into_iter()
            .find(is_named)
            .ok_or(BadValue("D, L, R or U"))
    }
}

/// `R,C,MOVE`
impl FromStr for Passage {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let parts = text.rsplit_once(',').filter(|(cell, _)| cell.contains(','));
        let (cell, way) = parts.ok_or(BadValue("a row, a column and a move, such as 0,3,D"))?;
        Ok(Self::new(cell.parse()?, way.parse()?))
    }
}
