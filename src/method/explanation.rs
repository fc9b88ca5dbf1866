//! The record of a chooser's decisions. It also holds which methods are switched off.

use core::fmt;

use super::declarations::Method;
use crate::rules::RuleSet;
use crate::{Error, Rule};

/// What became of a method that a chooser has considered. It displays as a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Verdict {
    /// It gave the answer, or a part of it.
    Answered,
    /// It does not support this rule.
    Unsupported(Rule),
    /// It is only for requests with this rule.
    Needs(Rule),
    /// It does not suit the maze or the question.
    Unsuited,
    /// Another method was likely to be quicker, or finished first.
    Slower,
    /// The workspace was too small for it.
    NoRoom,
    /// Too many passages cross its frontier.
    TooWide,
    /// The caller has switched it off.
    SwitchedOff,
}

/// A small build keeps no record, so that this costs it no memory and no code.
const RECORDS: usize = cfg!(roomy) as usize;

/// The rules that were in use for a question, and what became of each method that was considered. It displays as
/// lines of text. On a microcontroller without the extra methods it stays empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    rules: [RuleSet; RECORDS],
    verdicts: [Option<Verdict>; RECORDS * Method::ALL.len()],
    /// The MiB that a method without room would need, or 0.
    needs: [u32; RECORDS],
}

impl Default for Explanation {
    fn default() -> Self {
        Self::new()
    }
}

impl Explanation {
    /// An empty one, for a question to fill in.
    #[inline(always)]
    pub const fn new() -> Self {
        Self {
            rules: [RuleSet::NONE; RECORDS],
            verdicts: [None; RECORDS * Method::ALL.len()],
            needs: [0; RECORDS],
        }
    }

    /// The rules that were in use.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.rules.iter().flat_map(|rules| rules.iter())
    }

    /// What became of a method, or `None` if it was not considered.
    #[inline(always)]
    pub const fn verdict(&self, method: Method) -> Option<Verdict> {
        if cfg!(roomy) {
            self.verdicts[method as usize]
        } else {
            None
        }
    }

    /// If a question has failed for lack of workspace, about how many MiB would do. `None` if that is not known.
    pub fn mebibytes_needed(&self) -> Option<u32> {
        self.needs.first().copied().filter(|&needs| needs > 0)
    }

    /// 0 `bytes` mean that the need is not known.
    #[cfg(roomy)]
    pub(crate) fn record_need(&mut self, bytes: u64) {
        self.needs = [bytes.div_ceil(1 << 20).min(u32::MAX.into()) as u32; RECORDS];
    }

    #[inline(always)]
    pub(crate) fn set_rules(&mut self, rules: RuleSet) {
        self.rules = [rules; RECORDS];
    }

    pub(crate) const fn switch_off(&mut self, method: Method) {
        if cfg!(roomy) && !method.is_required() {
            self.verdicts[method as usize] = Some(Verdict::SwitchedOff);
        }
    }

    /// Whether a method may be used under these `rules`. It records nothing.
    #[inline(always)]
    pub(crate) const fn allows(&self, method: Method, rules: RuleSet) -> bool {
        method.fits(rules) && !matches!(self.verdict(method), Some(Verdict::SwitchedOff))
    }

    /// Whether a method may be used under these `rules`. If not, it records why.
    #[inline(always)]
    pub(crate) fn accepts(&mut self, method: Method, rules: RuleSet) -> bool {
        if cfg!(roomy) && !method.fits(rules) {
            self.record_misfit(method, rules);
        }
        self.allows(method, rules)
    }

    /// The same for a method that also has a test of its own.
    #[inline(always)]
    pub(crate) fn accepts_if(
        &mut self,
        method: Method,
        rules: RuleSet,
        suits: impl FnOnce() -> bool,
    ) -> bool {
        self.accepts(method, rules) && self.require(method, suits(), Verdict::Unsuited)
    }

    /// Returns `condition`, and records the `verdict` if it is false.
    #[inline(always)]
    pub(crate) fn require(&mut self, method: Method, condition: bool, verdict: Verdict) -> bool {
        if !condition {
            self.record(method, verdict);
        }
        condition
    }

    fn record_misfit(&mut self, method: Method, rules: RuleSet) {
        let missing = method.needed().without(rules).iter().map(Verdict::Needs);
        let unsupported = rules
            .without(method.supported())
            .iter()
            .map(Verdict::Unsupported);
        if let Some(verdict) = missing.chain(unsupported).next() {
            self.record(method, verdict);
        }
    }

    /// A method that has answered one part of a question keeps that verdict.
    #[inline(always)]
    pub(crate) fn record(&mut self, method: Method, verdict: Verdict) {
        if let Some(old) = self.verdicts.get_mut(method as usize)
            && !matches!(old, Some(Verdict::Answered | Verdict::SwitchedOff))
        {
            *old = Some(verdict);
        }
    }

    /// Records the `outcome` of a method's attempt, which began when the record was as `before`. Returns `None` if the
    /// method had no room or was too wide, so that the chooser can try the next.
    #[inline(always)]
    pub(crate) fn settle<T>(
        &mut self,
        method: Method,
        before: &Self,
        outcome: Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let verdict = match outcome {
            Ok(_) => Verdict::Answered,
            Err(Error::WorkspaceTooSmall) => Verdict::NoRoom,
            Err(Error::FrontierTooWide) => Verdict::TooWide,
            Err(error) => return Err(error),
        };
        if outcome.is_err() {
            self.withdraw_answers(before, verdict);
        }
        self.record(method, verdict);
        Ok(outcome.ok())
    }

    /// Gives another `verdict` to the methods that have answered since the record was as `before`.
    #[inline(always)]
    pub(crate) fn withdraw_answers(&mut self, before: &Self, verdict: Verdict) {
        for (now, then) in self.verdicts.iter_mut().zip(&before.verdicts) {
            if *now == Some(Verdict::Answered) && now != then {
                *now = Some(verdict);
            }
        }
    }

    /// Adds the verdicts of an `other` record.
    #[inline(always)]
    pub(crate) fn merge(&mut self, other: &Self) {
        for (&method, verdict) in Method::ALL.iter().zip(other.verdicts) {
            if let Some(verdict) = verdict {
                self.record(method, verdict);
            }
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answered => write!(f, "answered"),
            Self::Unsupported(rule) => {
                write!(f, "declined, since it does not support {}", rule.name())
            }
            Self::Needs(rule) => write!(f, "declined, since it is only for {}", rule.name()),
            Self::Unsuited => write!(f, "declined, since it does not suit this maze or question"),
            Self::Slower => write!(f, "declined, since another method is quicker"),
            Self::NoRoom => write!(f, "declined, since it needs more memory"),
            Self::TooWide => write!(f, "declined, since its frontier is too wide"),
            Self::SwitchedOff => write!(f, "switched off"),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rules in use:")?;
        self.rules()
            .try_for_each(|rule| write!(f, " {}", rule.name()))?;
        if self.rules().next().is_none() {
            write!(f, " none")?;
        }
        let verdicts = Method::ALL
            .iter()
            .filter_map(|&method| Some((method, self.verdict(method)?)));
        let answers = verdicts
            .clone()
            .filter(|(_, verdict)| *verdict == Verdict::Answered);
        let others = verdicts.filter(|(_, verdict)| *verdict != Verdict::Answered);
        if answers.clone().next().is_none() {
            write!(f, "\nno method ran to its end")?;
        }
        answers
            .chain(others)
            .try_for_each(|(method, verdict)| write!(f, "\n{}: {verdict}", method.name()))
    }
}
