//! The name of each rule, and sets of rules.

use super::range::MoveRange;

/// A kind of condition on paths, or on their order. A [`Method`](crate::method::Method) declares which it supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rule {
    /// [`Maze::with_down_right`](crate::Maze::with_down_right)
    DownRight,
    /// [`Rules::visit`](super::Rules::visit)
    Visit,
    /// [`Rules::every_cell`](super::Rules::every_cell)
    EveryCell,
    /// [`Rules::min_moves`](super::Rules::min_moves)
    MinMoves,
    /// [`Rules::max_moves`](super::Rules::max_moves)
    MaxMoves,
    /// [`Rules::pass_goals`](super::Rules::pass_goals)
    PassGoals,
    /// [`Rules::end_anywhere`](super::Rules::end_anywhere)
    EndAnywhere,
    /// [`Rules::start_anywhere`](super::Rules::start_anywhere)
    StartAnywhere,
    /// [`Rules::loops`](super::Rules::loops)
    Loop,
    /// [`Rules::via`](super::Rules::via)
    Via,
    /// [`Rules::cross`](super::Rules::cross)
    Cross,
    /// [`Rules::one_way`](super::Rules::one_way)
    OneWay,
    /// [`Rules::shortest`](super::Rules::shortest)
    Shortest,
    /// [`Options::shortest_first`](crate::list::Options::shortest_first)
    ShortestFirst,
    /// [`Options::first_path`](crate::list::Options::first_path)
    FirstPath,
}

const NAMES: [(Rule, &str); 15] = [
    (Rule::DownRight, "down_right"),
    (Rule::Visit, "visit"),
    (Rule::EveryCell, "every_cell"),
    (Rule::MinMoves, "min_moves"),
    (Rule::MaxMoves, "max_moves"),
    (Rule::PassGoals, "pass_goals"),
    (Rule::EndAnywhere, "end_anywhere"),
    (Rule::StartAnywhere, "start_anywhere"),
    (Rule::Loop, "loop"),
    (Rule::Via, "via"),
    (Rule::Cross, "cross"),
    (Rule::OneWay, "one_way"),
    (Rule::Shortest, "shortest"),
    (Rule::ShortestFirst, "shortest_first"),
    (Rule::FirstPath, "first_path"),
];

impl Rule {
    /// Every rule.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        NAMES.iter().map(|&(rule, _)| rule)
    }

    /// The rule with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|rule| rule.name() == name)
    }

    /// Its name, such as `every_cell`.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize].1
    }
}

/// A bit for each [`Rule`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleSet(u16);

impl RuleSet {
    pub(crate) const NONE: Self = Self(0);
    /// Includes any rule that is added later.
    pub(crate) const ALL: Self = Self(u16::MAX);

    pub(crate) const fn of(rules: &[Rule]) -> Self {
        Self::NONE.and(rules)
    }

    /// This set and some more `rules`.
    pub(crate) const fn and(mut self, mut rules: &[Rule]) -> Self {
        while let [rule, rest @ ..] = rules {
            self = self.with(*rule, true);
            rules = rest;
        }
        self
    }

    /// This set with or without one rule.
    #[inline(always)]
    pub(crate) const fn with(self, rule: Rule, is_in_use: bool) -> Self {
        Self(self.0 & !(1 << rule as u8) | (is_in_use as u16) << rule as u8)
    }

    /// This set with just those bounds that `moves` has.
    #[inline(always)]
    pub(crate) const fn with_bounds(self, moves: MoveRange) -> Self {
        self.with(Rule::MinMoves, moves.least > 0)
            .with(Rule::MaxMoves, moves.most != MoveRange::UNBOUNDED)
    }

    #[inline(always)]
    pub(crate) const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline(always)]
    pub(crate) const fn has(self, rule: Rule) -> bool {
        self.0 & 1 << rule as u8 != 0
    }

    #[inline(always)]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) const fn is_within(self, others: Self) -> bool {
        self.without(others).is_empty()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Rule> + Clone {
        Rule::all().filter(move |&rule| self.has(rule))
    }
}
