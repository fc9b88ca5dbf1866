//! What the swept part of a maze looks like from the rest.
//!
//! Pieces of path lie behind the frontier. Each passage that crosses it carries nothing, or one
//! end of a piece. Pieces cannot cross, so their ends nest like brackets; a piece that comes from
//! the start or a goal has just one end here, an anchor.
//!
//! ```text
//! S   +-----------+
//! |   |   +---+   |
//! |   |   |   |   |
//! *   (   (   )   )   .
//! ```

use crate::count::stop::MAX_FRONTIER;

/// What one passage carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    None = 0,
    Open = 1,
    Close = 2,
    Anchor = 3,
}

impl End {
    /// The end in the lowest two bits.
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        match bits & 3 {
            0 => Self::None,
            1 => Self::Open,
            2 => Self::Close,
            _ => Self::Anchor,
        }
    }
}

/// What joining two ends makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joined {
    /// One longer piece.
    Piece,
    Loop,
    /// A whole path, from one anchor to the other.
    Path,
}

/// The ends, in two bits for each place. A sweep takes the narrowest type that will do.
pub(crate) trait Frontier: Copy {
    /// From the words of a key, the lowest first.
    fn unpack(words: &[u32]) -> Self;

    fn pack(&self, words: &mut [u32]);

    fn is_empty(&self) -> bool;

    fn get(&self, place: u32) -> End;

    /// Flips the bits of `ends`, which has up to four places, from `place` on.
    fn flip(&mut self, place: u32, ends: u32);

    /// Replaces `removed` places from `place` on with `added` empty ones, and returns their ends.
    fn splice(&mut self, place: u32, removed: u32, added: u32) -> u32;

    /// How many anchors there are: at most two.
    fn anchors(&self) -> u8;

    /// Two neighbouring places are *twins* if they lead to the same cell, and `twins` marks the first of each pair.
    /// It makes no difference which twin carries a lone end, so this moves the end to the second. Returns whether a
    /// pair of twins carries both ends of one piece, so that their cell would close a loop.
    fn settle_twins(&mut self, twins: &Self) -> bool;

    /// The places that carry an end, rising.
    fn places(self) -> impl Iterator<Item = usize> {
        (0..MAX_FRONTIER).filter(move |&place| self.get(place as u32) != End::None)
    }

    /// Moves the first of `width` places to the end.
    fn rotate(&mut self, width: u32) {
        let mut end = End::from_bits(self.splice(0, 1, 0));
        if end == End::Open {
            self.replace_far_end(0, end as u32, end as u32);
            end = End::Close;
        }
        self.flip(width - 1, end as u32);
    }

    /// Joins the two `ends` of a word, which stood at `place` and have been taken out.
    #[inline(always)]
    fn join(&mut self, place: u32, ends: u32) -> Joined {
        const OPEN_CLOSE: u32 = End::Open as u32 | (End::Close as u32) << 2;
        // The far end of one piece becomes the kind of end that the other piece had here. An anchor has both bits
        // set.
        let (near, far_becomes) = (ends & ends >> 2, (ends | ends >> 2) & 3);
        if near == 0 && ends == OPEN_CLOSE {
            return Joined::Loop;
        } else if near == End::Anchor as u32 {
            return Joined::Path;
        } else if near != 0 {
            self.replace_far_end(place, near, far_becomes);
        }
        Joined::Piece
    }

    /// Replaces the partner of a `near` bracket that stood just before `place`.
    #[inline]
    fn replace_far_end(&mut self, place: u32, near: u32, new: u32) {
        let (mut place, step) = match near == End::Open as u32 {
            true => (place, 1),
            false => (place - 1, -1),
        };
        let mut depth = step;
        loop {
            // An anchor has both bits, and so changes nothing.
            let end = self.get(place) as i32;
            depth += (end & 1) - (end >> 1);
            if depth == 0 {
                return self.flip(place, end as u32 ^ new);
            }
            place = place.wrapping_add_signed(step);
        }
    }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Frontier for $integer {
            #[inline(always)]
            fn unpack(words: &[u32]) -> Self {
                let word = |bits: Self, &word| bits.unbounded_shl(u32::BITS) | Self::from(word);
                match words {
                    &[only] => only.into(),
                    _ => words.iter().rfold(0, word),
                }
            }

            #[inline(always)]
            fn pack(&self, words: &mut [u32]) {
                if let [only] = words {
                    return *only = *self as u32;
                }
                let mut bits = *self;
                for word in words {
                    *word = bits as u32;
                    bits = bits.unbounded_shr(u32::BITS);
                }
            }

            #[inline(always)]
            fn is_empty(&self) -> bool {
                *self == 0
            }

            #[inline(always)]
            fn get(&self, place: u32) -> End {
                End::from_bits((*self >> (2 * place)) as u32)
            }

            #[inline(always)]
            fn flip(&mut self, place: u32, ends: u32) {
                *self ^= Self::from(ends) << (2 * place);
            }

            #[inline(always)]
            fn splice(&mut self, place: u32, removed: u32, added: u32) -> u32 {
                let later = *self >> (2 * place);
                let change = later ^ later >> (2 * removed) << (2 * added);
                *self ^= change << (2 * place);
                later as u32 & !(u32::MAX << (2 * removed))
            }

            #[inline]
            fn anchors(&self) -> u8 {
                let anchors = *self & *self >> 1 & Self::MAX / 3;
                u8::from(anchors != 0) + u8::from(anchors & anchors.wrapping_sub(1) != 0)
            }

            #[inline(always)]
            fn settle_twins(&mut self, &twins: &Self) -> bool {
                let (bits, ends) = (*self, *self | *self >> 1);
                let first = twins & ends;
                if first == 0 {
                    return false;
                }
                *self += 3 * (bits & 3 * (first & !(ends >> 2)));
                first & bits & bits >> 3 & !(bits >> 1 | bits >> 2) != 0
            }

            #[inline(always)]
            fn places(self) -> impl Iterator<Item = usize> {
                let mut ends = (self | self >> 1) & Self::MAX / 3;
                core::iter::from_fn(move || {
                    let place = (ends != 0).then(|| ends.trailing_zeros() as usize / 2);
                    ends &= ends.wrapping_sub(1);
                    place
                })
            }
        }
    )*};
}

integers!(u32 u64 u128);
