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

use core::ops::{BitAnd, BitOr, Not, Shl, Shr};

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

/// An integer that holds a frontier. A sweep takes the narrowest that will do.
pub(crate) trait Bits:
    Copy
    + Eq
    + From<u32>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const WORDS: usize;
    const ZERO: Self;
    /// The lower bit of each place.
    const LOWER: Self;

    fn low_word(self) -> u32;
    fn without_lowest(self) -> Self;
    fn trailing_zeros(self) -> u32;
}

macro_rules! bits {
    ($($integer:ty)*) => {$(
        impl Bits for $integer {
            const WORDS: usize = size_of::<Self>() / 4;
            const ZERO: Self = 0;
            const LOWER: Self = Self::MAX / 3;

            #[inline(always)]
            fn low_word(self) -> u32 {
                self as u32
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn trailing_zeros(self) -> u32 {
                self.trailing_zeros()
            }
        }
    )*};
}

bits!(u32 u64 u128);

/// What joining two ends makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joined {
    /// One longer piece.
    Piece,
    Loop,
    /// A whole path, from one anchor to the other.
    Path,
}

/// The ends, two bits for each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frontier<B>(pub(crate) B);

impl<B: Bits> Frontier<B> {
    pub(crate) const EMPTY: Self = Self(B::ZERO);

    /// From the words of a key, the lowest first.
    #[inline(always)]
    pub(crate) fn unpack(words: &[u32]) -> Self {
        let mut bits = B::ZERO;
        for &word in words.iter().rev() {
            // In two halves, as the integer may have just one word.
            bits = bits << 16 << 16 | word.into();
        }
        Self(bits)
    }

    #[inline(always)]
    pub(crate) fn pack(mut self, words: &mut [u32]) {
        for word in words {
            *word = self.0.low_word();
            self.0 = self.0 >> 16 >> 16;
        }
    }

    #[inline]
    pub(crate) fn get(&self, place: u8) -> End {
        End::from_bits((self.0 >> (2 * u32::from(place))).low_word())
    }

    /// Puts the `ends` of a word, the lowest first, on the empty places from `place` on.
    #[inline]
    pub(crate) fn add(&mut self, place: u8, ends: u32) {
        self.0 = self.0 | B::from(ends) << (2 * u32::from(place));
    }

    #[inline]
    pub(crate) fn set(&mut self, place: u8, end: End) {
        self.0 = self.0 & !(B::from(3) << (2 * u32::from(place)));
        self.add(place, end as u32);
    }

    /// The places that carry an end, rising.
    #[inline(always)]
    pub(crate) fn places(self) -> impl Iterator<Item = usize> {
        let mut ends = (self.0 | self.0 >> 1) & B::LOWER;
        core::iter::from_fn(move || {
            let place = (ends != B::ZERO).then(|| ends.trailing_zeros() as usize / 2);
            ends = ends.without_lowest();
            place
        })
    }

    /// How many anchors there are: at most two.
    #[inline]
    pub(crate) fn anchors(&self) -> u8 {
        let anchors = self.0 & self.0 >> 1 & B::LOWER;
        u8::from(anchors != B::ZERO) + u8::from(anchors.without_lowest() != B::ZERO)
    }

    /// Moves the first of `width` places to the end.
    pub(crate) fn rotate(&mut self, width: u8) {
        let mut end = self.get(0);
        self.0 = self.0 >> 2;
        if end == End::Open {
            self.set(self.far_end(0, end), End::Open);
            end = End::Close;
        }
        self.add(width - 1, end as u32);
    }

    /// A place of `twins` leads to the same cell as the next. It makes no difference which of the
    /// two a lone end is on, so it goes on the second.
    #[inline(always)]
    pub(crate) fn merge_twins(&mut self, Self(twins): Self) {
        let ends = self.0 | self.0 >> 1;
        let lone = twins & ends & !(ends >> 2);
        let moving = self.0 & (lone | lone << 1);
        self.0 = self.0 & !moving | moving << 2;
    }

    /// Whether the two ends of one piece are on `twins`, so that their cell must close a loop.
    #[inline(always)]
    pub(crate) fn has_loop_on(&self, Self(twins): Self) -> bool {
        let bits = self.0;
        twins & bits & !(bits >> 1) & !(bits >> 2) & bits >> 3 != B::ZERO
    }

    /// Replaces `removed` places from `place` on with `added` empty ones, and gives their ends.
    #[inline(always)]
    pub(crate) fn splice(&mut self, place: u8, removed: u8, added: u8) -> u32 {
        let [place, removed, added] = [
            2 * u32::from(place),
            2 * u32::from(removed),
            2 * u32::from(added),
        ];
        let later = self.0 >> place;
        self.0 = self.0 & !(later << place) | later >> removed << added << place;
        later.low_word() & !(u32::MAX << removed)
    }

    /// Joins two ends that stood next to each other at `place` and have been taken out.
    #[inline]
    pub(crate) fn join(&mut self, place: u8, left: End, right: End) -> Joined {
        // One piece's far end takes over the part of the other's near end.
        let (near, far_becomes) = match (left, right) {
            (End::Open, End::Close) => return Joined::Loop,
            (End::Anchor, End::Anchor) => return Joined::Path,
            (End::Anchor, end) | (end, End::Anchor) => (end, End::Anchor),
            (End::Close, End::Open) => return Joined::Piece,
            (end, _) => (end, end),
        };
        self.set(self.far_end(place, near), far_becomes);
        Joined::Piece
    }

    /// The place of the partner of a bracket that stood just before `place`.
    #[inline]
    fn far_end(&self, place: u8, near: End) -> u8 {
        let (mut place, step, mut depth) = match near {
            End::Open => (place, 1, 1),
            _ => (place - 1, -1, -1),
        };
        loop {
            // An anchor has both bits, and so changes nothing.
            let end = self.get(place) as i32;
            depth += (end & 1) - (end >> 1);
            if depth == 0 {
                return place;
            }
            place = place.wrapping_add_signed(step);
        }
    }
}
