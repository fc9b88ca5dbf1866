//! The ranked method against the hashed one, in each direction.

use fastrand::Rng;

use super::common::threads::Shuffled;
use super::sketch::{
    Counts, Sample, braided, hashed_counts, in_lines, measure, note, require_some, residues,
};
use crate::Error;
use crate::count::MAX_MODULUS;
use crate::count::context::Context;
use crate::count::plan::ranked::Ranked;
use crate::count::plan::ranked::family::{Family, MAX_LENGTH};
use crate::count::spec::frontier::{End, Frontier};
use crate::count::sweep::ranked;
use crate::count::workspace::Workspace;
use crate::problem::Region;

fn counts(plan: &Ranked, region: &Region<'_>, bytes: &mut [u8]) -> Result<Counts, Error> {
    let mut counts = Counts::new();
    let on_count = &mut |moves, limbs: &[u32]| note(&mut counts, moves, limbs);
    let (threads, context) = (Shuffled::new(bytes.len() as u64), &mut Context::default());
    context.lend(Some(&threads));
    ranked::count(plan, region, Workspace { bytes, context }, on_count)?;
    Ok(counts)
}

fn sketch(rng: &mut Rng, lines: usize, length: usize) -> Sample {
    let chance = (0.5 + rng.f64()).min(1.0);
    let (rows, columns) = if rng.bool() {
        (lines, length)
    } else {
        (length, lines)
    };
    let mut sketch = braided(rng, rows, columns, chance);
    sketch.spread_ends(rng);
    sketch
}

#[test]
fn any_ends_rules_lengths_and_modulus() {
    let mut rng = Rng::with_seed(6);
    let (scratch, mut families, mut with_paths) = (&mut vec![0xA5; 1 << 24], Vec::new(), 0);
    let mut squeezed = 0;
    for round in 0..1500 {
        let (lines, length) = (rng.usize(2..9), rng.usize(2..8));
        let mut sketch = sketch(&mut rng, lines, length);
        if round % 5 == 0 && lines * length < 30 {
            sketch = sketch.spaced(&mut rng);
        }
        let (mut board, outline) = sketch.gathered();
        require_some(&mut rng, &mut board, &outline);
        let region = outline.on(&board);
        let modulus = rng
            .choice([2, 7, 1_000_000_007, MAX_MODULUS])
            .filter(|_| round % 3 == 0);
        let most_moves = rng
            .bool()
            .then(|| rng.usize(..2 * region.cells).min(region.cells - 1));
        let mut measure = measure(most_moves);
        measure.modulus = modulus.and_then(std::num::NonZero::new);
        let exact = hashed_counts(&region, &in_lines(&region), most_moves, scratch).unwrap();
        let reduced =
            |counts: Counts| modulus.map_or(counts.clone(), |modulus| residues(&counts, modulus));
        let want = reduced(exact);
        with_paths += usize::from(!want.is_empty());
        // Required cells in corridors make a line too long for a quick test.
        for sweep in Ranked::all(&region, &measure, 0).filter(|plan| plan.course.length < 10) {
            let sweep = sweep.graded(most_moves.is_some() && rng.u8(..4) > 0);
            assert_eq!(
                counts(&sweep, &region, scratch).map(reduced).as_ref(),
                Ok(&want),
                "{round}: {sweep:?}"
            );
            squeezed += usize::from(sweep.course.length < sweep.course.lines.length);
            let layers = sweep.course.layers_at(sweep.course.lines.lines - 1);
            families.extend(layers.map(|layer| sweep.course.family(layer)));
        }
    }
    families.sort_by_key(|family| (family.anchors, family.deep));
    families.dedup();
    assert!(
        families.len() == 6 && with_paths > 800 && squeezed > 200,
        "{families:?} {with_paths} {squeezed}"
    );
}

#[test]
fn long_sweeps_in_every_size_of_workspace() {
    let mut rng = Rng::with_seed(7);
    let (scratch, mut by_moduli, mut widest) = (&mut vec![0; 1 << 24], 0, 0);
    for round in 0..60 {
        let lines = rng.usize(31..130);
        let length = rng.usize(2..if round % 4 == 0 { 5 } else { 8 });
        let mut sketch = sketch(&mut rng, lines, length);
        sketch.goals.truncate(1 + round % 2);
        let (board, outline) = sketch.gathered();
        let region = outline.on(&board);
        let most_moves = (round % 4 == 0).then_some(region.cells - 1);
        let want = hashed_counts(&region, &in_lines(&region), most_moves, scratch).unwrap();
        let mut narrow: Vec<_> = Ranked::all(&region, &measure(most_moves), 0).collect();
        narrow.retain(|plan| plan.course.length < 8);
        let mut courses = narrow.chunk_by(|one, other| one.course == other.course);

        // From the least room that is likely to do, to all limbs and more.
        for plan in courses.nth(round / 4 % 2).unwrap_or_default() {
            let slots = plan.sizes.slots as usize;
            let least = (0..).find(|&size| plan.fits(&scratch[..size])).unwrap();
            for size in (least..least + 90 * slots).step_by(7 * slots + 3) {
                rng.fill(&mut scratch[..size]);
                match counts(plan, &region, &mut scratch[..size]) {
                    Ok(counts) => assert_eq!(counts, want, "{round} in {size} bytes"),
                    // The guess at the limbs may be short.
                    Err(error) => {
                        assert!(!plan.by_moduli && size < least + 16 * slots);
                        assert_eq!(error, Error::WorkspaceTooSmall);
                    }
                }
            }
        }
        let digits = want.values().map(|count| count.len()).max().unwrap();
        by_moduli += usize::from(most_moves.is_none() && digits > 20);
        widest = widest.max(digits);
    }
    assert!(by_moduli > 10 && widest > 100, "{by_moduli} {widest}");
}

#[test]
fn each_family_numbers_exactly_its_words() {
    for (anchors, deep) in [(0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2)] {
        let family = Family { anchors, deep };
        for ends in 1..9 {
            let mut ranks = Vec::new();
            for code in 0..3usize.pow(ends as u32) {
                let mut word = 0u64;
                let (mut depth, mut lowest, mut depths) = (0, 0, Vec::new());
                for place in 0..ends as u32 {
                    let (end, change) = [(End::Open, 1), (End::Close, -1), (End::Anchor, 0)]
                        [code / 3usize.pow(place) % 3];
                    word.flip(place, end as u32);
                    depth += change;
                    lowest = lowest.min(depth);
                    depths.extend((change == 0).then_some(depth));
                }
                let inside = depths.iter().filter(|&&depth| depth > 0).count();
                if (depth, lowest, depths.len()) == (0, 0, anchors) && inside <= deep {
                    ranks.push(family.rank(word, ends));
                    assert_eq!(family.word(family.rank(word, ends), ends), word);
                }
            }
            ranks.sort_unstable();
            assert!(ranks.into_iter().eq(0..family.words(ends)));
        }
    }
}

#[test]
fn frontiers_of_every_length_are_differences_of_motzkin_numbers() {
    let mut motzkin = vec![1u64, 1];
    for places in 1..=MAX_LENGTH {
        let pairs = (0..places).map(|inside| motzkin[inside] * motzkin[places - 1 - inside]);
        motzkin.push(motzkin[places] + pairs.sum::<u64>());
        assert_eq!(
            Family::SIDE_TO_SIDE.frontiers(places),
            motzkin[places + 1] - motzkin[places]
        );
    }
}
