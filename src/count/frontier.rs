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

/// The most passages that may cross the frontier.
pub const MAX_FRONTIER: usize = u64::BITS as usize;

/// What one passage carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    None = 0,
    Open = 1,
    Close = 2,
    Anchor = 3,
}

/// The ends at each place, as two planes of bits. An anchor is in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frontier {
    pub(super) opens: u64,
    pub(super) closes: u64,
}

impl Frontier {
    pub(super) const EMPTY: Self = Self {
        opens: 0,
        closes: 0,
    };

    pub(super) fn anchors(self) -> u64 {
        self.opens & self.closes
    }

    /// The end at the place whose bit is `place`.
    pub(super) fn get(self, place: u64) -> End {
        match (self.opens & place != 0, self.closes & place != 0) {
            (false, false) => End::None,
            (true, false) => End::Open,
            (false, true) => End::Close,
            (true, true) => End::Anchor,
        }
    }

    pub(super) fn with(self, place: u64, end: End) -> Self {
        let plane = |bits: u64, set: bool| bits & !place | if set { place } else { 0 };
        Self {
            opens: plane(self.opens, end as u8 & 1 != 0),
            closes: plane(self.closes, end as u8 & 2 != 0),
        }
    }

    /// The ends among `places` places from `place` on: none, one and then `None`, or two. Gives
    /// nothing for more.
    #[cfg_attr(roomy, inline(always))]
    pub(super) fn ends_at(self, place: u64, places: u8) -> Option<(End, End)> {
        let mut ends = (End::None, End::None);
        for index in 0..places {
            ends = match (ends, self.get(place << index)) {
                (_, End::None) => ends,
                ((End::None, _), end) => (end, End::None),
                ((first, End::None), end) => (first, end),
                _ => return None,
            };
        }
        Some(ends)
    }

    /// With the first of `width` places moved to the end.
    pub(super) fn rotated(self, width: u8) -> Self {
        let (rest, last) = (self.splice(1, 1, 0), 1 << (width - 1));
        match self.get(1) {
            End::Open => rest
                .with(rest.far_end(1, End::Open), End::Open)
                .with(last, End::Close),
            end => rest.with(last, end),
        }
    }

    /// Replaces `removed` places from `place` on with `added` empty ones.
    pub(super) fn splice(self, place: u64, removed: u8, added: u8) -> Self {
        let before = place - 1;
        let plane = |bits: u64| bits & before | (bits >> removed & !before) << added;
        Self {
            opens: plane(self.opens),
            closes: plane(self.closes),
        }
    }

    /// Joins two ends that stood next to each other at `place` and have been taken out. Gives
    /// `None` if that closes a loop, or finishes the path while other pieces are left.
    pub(super) fn join(self, place: u64, left: End, right: End) -> Option<Self> {
        // One piece's far end takes over the part of the other's near end.
        let (near, far_becomes) = match (left, right) {
            (End::Open, End::Close) => return None,
            (End::Anchor, End::Anchor) => return (self == Self::EMPTY).then_some(self),
            (End::Anchor, end) | (end, End::Anchor) => (end, End::Anchor),
            (End::Close, End::Open) => return Some(self),
            (end, _) => (end, end),
        };
        Some(self.with(self.far_end(place, near), far_becomes))
    }

    /// The partner of a bracket that stood at `place`.
    fn far_end(self, place: u64, near: End) -> u64 {
        let forwards = near == End::Open;
        let (deeper, shallower) = if forwards {
            (self.opens, self.closes)
        } else {
            (self.closes, self.opens)
        };
        let (mut at, mut depth) = (if forwards { place } else { place >> 1 }, 1);
        while at != 0 {
            // An anchor is in both planes, and so changes nothing.
            depth = depth + u32::from(deeper & at != 0) - u32::from(shallower & at != 0);
            if depth == 0 {
                break;
            }
            at = if forwards { at << 1 } else { at >> 1 };
        }
        at
    }
}
