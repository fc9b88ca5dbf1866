//! What a problem allows, as a sweep needs to know it. `path` says what a path is, and each rule is
//! a [`Spec`] in a file of its own. `puzzle` takes the place of `path` where the rules change what that is.

pub(crate) mod frontier;
mod length;
pub(crate) mod path;
pub(crate) mod puzzle;
mod required;
pub(crate) mod rule;
pub(crate) mod words;

#[cfg_attr(not(roomy), path = "deadline_absent.rs")]
mod deadline;

use super::measure::Measure;
use crate::Error;
use crate::problem::Region;
use length::Length;
use required::Required;
use rule::Spec;

/// The most words that all the rules add to a key.
pub(crate) const RULE_WORDS: usize = 1;

/// The specs of all rules, for one sweep. The moves come last in a key.
#[inline(always)]
pub(crate) fn rules<'m, 'w>(
    region: &Region<'_>,
    measure: &'m Measure,
    scratch: &mut &'w mut [u8],
) -> Result<impl Spec + use<'m, 'w>, Error> {
    Ok((
        Required,
        Length::new(region, measure, region.entry, |_| false, scratch)?,
    ))
}
