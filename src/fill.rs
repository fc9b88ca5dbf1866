//! Packing paths into a buffer.

#![forbid(unsafe_code)]

use crate::Moves;

/// What went into a buffer of NUL-terminated paths, and what it would have taken to go on.
///
/// ```
/// let maze = ratmaze::small::Maze::new(&[[1; 3]; 3])?;
/// let mut out = vec![0; maze.fill(&mut []).bytes_needed];
/// assert_eq!(maze.fill(&mut out).paths, 12);
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "the buffer may have been too small"]
#[repr(C)]
pub struct Fill {
    /// Paths written.
    pub paths: usize,
    /// Bytes written, NULs included.
    pub bytes: usize,
    /// Paths written, and those offered that did not fit.
    pub paths_needed: usize,
    /// Bytes that `paths_needed` take. On a 16-bit target, `usize::MAX` means that or more.
    pub bytes_needed: usize,
}

impl Fill {
    /// Whether a path was left out for lack of room.
    pub const fn overflowed(&self) -> bool {
        self.bytes_needed > self.bytes
    }

    /// Appends `path` if it and every path before it fit.
    #[inline]
    pub(crate) fn offer(&mut self, path: Moves<'_>, out: &mut [u8]) {
        let text = path.as_bytes_with_nul();
        let end = self.bytes_needed.saturating_add(text.len());
        self.paths_needed += 1;
        if let Some(room) = out.get_mut(self.bytes_needed..end) {
            copy_short(text, room);
            self.paths = self.paths_needed;
            self.bytes = end;
        }
        self.bytes_needed = end;
    }
}

/// Copies between slices of one length. Most paths are too short to repay a call to `memcpy`.
#[inline]
fn copy_short(from: &[u8], to: &mut [u8]) {
    if cfg!(roomy) && (8..=25).contains(&from.len()) {
        let last = from.len() - 8;
        for at in [0, last.min(8), last.min(16), last] {
            to[at..at + 8].copy_from_slice(&from[at..at + 8]);
        }
    } else if cfg!(roomy) {
        to.copy_from_slice(from);
    } else {
        // `copy_from_slice` would bring its panic into firmware.
        to.iter_mut().zip(from).for_each(|(to, &from)| *to = from);
    }
}
