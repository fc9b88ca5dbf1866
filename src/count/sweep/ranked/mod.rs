//! The fast count for open and lightly walled regions: every possible frontier has a fixed place
//! in one array, so no keys are stored and counts are updated in place.
//!
//! The plain algorithm is the hashed sweep in lines. Here a frontier is a *mask* of the places that
//! carry an end, and a *word* of those ends:
//!
//! ```text
//! frontier   . * . ( ( ) . )
//! mask       0 1 0 1 1 1 0 1
//! word         *   ( ( )   )
//! ```
//!
//! 1. The counts of one mask lie together in the order of their words (`Family`, `atlas`).
//! 2. Most of what a cell does is to move an end, which changes the mask and not the word, and so
//!    is an addition of whole arrays (`pass`). The rest follows tables that the spec of a path
//!    has filled.
//! 3. The start and the goals are dealt with between lines (`Course`, `layers`).
//! 4. Counts have only the limbs that they need so far (`traversal`). Without room for all of them, there
//!    is one sweep for each of several moduli (`garner`).
//! 5. Where lengths matter, a word has a count for each number of detours that it can have (`grading`, `levels`).
//!
//! Ranking frontiers and updating in place follow Iwashita et al. (2013).

mod arithmetic;
mod atlas;
mod garner;
mod grading;
mod layers;
mod levels;
mod pass;
mod traversal;
mod word_step;

use crate::Error;
use crate::count::context::Context;
use crate::count::modulus::Modulus;
use crate::count::number::{Natural, OnCount, limbs_of};
use crate::count::plan::ranked::Ranked;
use crate::count::workspace::Workspace;
use crate::problem::Region;
use crate::workspace::take_words;
use layers::Layers;
use traversal::{ByLength, Traversal};

/// Gives `on_count` the decimal limbs of the number of paths to each goal and of each length, with
/// that length; or once of all, with 0, if the plan has no lengths.
pub(crate) fn count(
    plan: &Ranked,
    region: &Region<'_>,
    Workspace {
        bytes: mut scratch,
        context,
    }: Workspace<'_, '_>,
    on_count: OnCount<'_>,
) -> Result<(), Error> {
    // The caller may have kept some of the scratch for the results.
    if !plan.fits(scratch) {
        return Err(Error::WorkspaceTooSmall);
    }
    let mut count = Natural::take(&mut scratch, plan.loops + 64)?;
    let digits = take_words(&mut scratch, plan.most_digits())?;
    let moduli = take_words(&mut scratch, plan.most_digits())?;
    let layers = &mut Layers::new(plan, scratch, context)?;
    let mut traversal = Traversal {
        region,
        course: &plan.course,
        modulus: plan.modulus,
        by_length: None,
        part: (0, 1),
    };

    if let Some(most_moves) = plan.most_moves {
        let goals = plan.course.spots(region, |at| region.is_exit(at));
        for (part, goal) in goals.enumerate() {
            let direct = plan.course.moves_to(goal);
            let Some(spare) = most_moves.checked_sub(direct) else {
                continue;
            };
            traversal.by_length = Some(ByLength {
                goal,
                most_detours: spare / 2,
            });
            traversal.part = (part, region.exits);
            for (moves, limbs) in (direct..).step_by(2).zip(traversal.sweep(layers, context)?) {
                set_binary(&mut count, limbs);
                on_count(moves, count.limbs());
            }
        }
        return Ok(());
    }
    if plan.by_moduli {
        sweep_by_moduli(&mut traversal, layers, digits, moduli, context)?;
        for (&digit, &modulus) in digits.iter().zip(&*moduli).rev() {
            count.multiply(&limbs_of(modulus));
            count.add(&limbs_of(digit));
        }
    } else {
        let terms = traversal.sweep(layers, context)?;
        terms.for_each(|limbs| set_binary(&mut count, limbs));
    }
    on_count(0, count.limbs());
    Ok(())
}

/// Sets a number from limbs of 64 bits.
fn set_binary(number: &mut Natural<'_>, limbs: &[u64]) {
    number.set(&[]);
    for &limb in limbs.iter().rev() {
        (0..2).for_each(|_| number.multiply(&limbs_of(1 << 32)));
        number.add(&limbs_of(limb));
    }
}

/// Finds as many `moduli` as there is room for, and the count's `digits` in that mixed base.
fn sweep_by_moduli(
    traversal: &mut Traversal<'_>,
    layers: &mut Layers<'_>,
    digits: &mut [u64],
    moduli: &mut [u64],
    context: &mut Context<'_>,
) -> Result<(), Error> {
    for sweep in 0..moduli.len() {
        let modulus = Modulus::after(&moduli[..sweep]);
        traversal.modulus = Some(modulus);
        traversal.part = (sweep, moduli.len());
        let residue = traversal.sweep(layers, context)?.flatten().sum();
        digits[sweep] = modulus.next_digit(residue, &digits[..sweep], moduli);
        moduli[sweep] = modulus.0;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moduli_share_no_factor_and_are_above_2_to_the_62() {
        let mut moduli = Vec::new();
        for _ in 0..60 {
            let Modulus(next) = Modulus::after(&moduli);
            for &earlier in &moduli {
                let mut pair = (earlier, next);
                while pair.1 != 0 {
                    pair = (pair.1, pair.0 % pair.1);
                }
                assert_eq!(pair.0, 1);
            }
            assert!(next > 1 << 62);
            moduli.push(next);
        }
    }
}
