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

    pub(super) fn anchors(&self) -> u64 {
        self.opens & self.closes
    }

    #[cfg_attr(roomy, inline(always))]
    #[cfg_attr(not(roomy), inline(never))]
    pub(super) fn get(&self, place: u8) -> End {
        let ends = [End::None, End::Open, End::Close, End::Anchor];
        ends[(self.opens >> place & 1) as usize + 2 * (self.closes >> place & 1) as usize]
    }

    #[cfg_attr(roomy, inline(always))]
    pub(super) fn set(&mut self, place: u8, end: End) {
        self.set_bit(1 << place, end);
    }

    #[inline(always)]
    fn set_bit(&mut self, bit: u64, end: End) {
        let set = |plane: &mut u64, on: bool| *plane = *plane & !bit | if on { bit } else { 0 };
        set(&mut self.opens, end as u8 & 1 != 0);
        set(&mut self.closes, end as u8 & 2 != 0);
    }

    /// Moves the first of `width` places to the end.
    #[cfg(roomy)]
    pub(super) fn rotate(&mut self, width: u8) {
        let mut end = self.get(0);
        self.splice(0, 1, 0);
        if end == End::Open {
            self.set_bit(self.far_end(0, end), End::Open);
            end = End::Close;
        }
        self.set(width - 1, end);
    }

    /// A place of `twins` leads to the same cell as the next. It makes no difference which of the
    /// two a lone end is on, so it goes on the second. Fails if the two would close a loop.
    #[cfg(roomy)]
    #[inline(always)]
    pub(super) fn merge_twins(&mut self, twins: u64) -> bool {
        let Self { opens, closes } = *self;
        let ends = opens | closes;
        let lone = twins & ends & !(ends >> 1);
        self.opens = opens & !lone | (opens & lone) << 1;
        self.closes = closes & !lone | (closes & lone) << 1;
        twins & opens & !closes & (closes & !opens) >> 1 == 0
    }

    /// Replaces `removed` places from `place` on with `added` empty ones.
    #[cfg_attr(roomy, inline(always))]
    #[cfg_attr(not(roomy), inline(never))]
    pub(super) fn splice(&mut self, place: u8, removed: u8, added: u8) {
        let later = u64::MAX << place;
        self.opens = self.opens & !later | (self.opens >> removed & later) << added;
        self.closes = self.closes & !later | (self.closes >> removed & later) << added;
    }

    /// Joins two ends that stood next to each other at `place` and have been taken out. Fails if
    /// that closes a loop, or finishes the path while other pieces are left.
    #[cfg_attr(roomy, inline(always))]
    #[cfg_attr(not(roomy), inline(never))]
    pub(super) fn join(&mut self, place: u8, left: End, right: End) -> bool {
        // One piece's far end takes over the part of the other's near end.
        let (near, far_becomes) = match (left, right) {
            (End::Open, End::Close) => return false,
            (End::Anchor, End::Anchor) => return *self == Self::EMPTY,
            (End::Anchor, end) | (end, End::Anchor) => (end, End::Anchor),
            (End::Close, End::Open) => return true,
            (end, _) => (end, end),
        };
        self.set_bit(self.far_end(place, near), far_becomes);
        true
    }

    /// The bit of the partner of a bracket that stood at `place`.
    fn far_end(&self, place: u8, near: End) -> u64 {
        let forwards = near == End::Open;
        let (mut at, mut depth) = (
            1 << (place - u8::from(!forwards)),
            if forwards { 1 } else { -1 },
        );
        while at != 0 {
            // An anchor is in both planes, and so changes nothing.
            depth += i32::from(self.opens & at != 0) - i32::from(self.closes & at != 0);
            if depth == 0 {
                break;
            }
            at = if forwards { at << 1 } else { at >> 1 };
        }
        at
    }
}
