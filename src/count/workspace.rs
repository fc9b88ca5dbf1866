//! What every part of a count works with.

use super::context::Context;

/// The bytes that are free, and the context of the work that is done in them.
pub(crate) struct Workspace<'w, 'm> {
    pub(crate) bytes: &'w mut [u8],
    pub(crate) context: &'w mut Context<'m>,
}

impl<'m> Workspace<'_, 'm> {
    /// A workspace over the same bytes. What is taken from it is free again when it is dropped.
    #[inline(always)]
    pub(crate) fn reborrow(&mut self) -> Workspace<'_, 'm> {
        self.without_last_words(0)
    }

    /// The same, without this many of the last aligned 32-bit words.
    #[inline(always)]
    pub(crate) fn without_last_words(&mut self, words: usize) -> Workspace<'_, 'm> {
        let past_words = self.bytes.as_ptr_range().end.addr() % align_of::<u32>();
        let kept = if words > 0 { past_words + 4 * words } else { 0 };
        Workspace {
            bytes: self.bytes.split_at_mut(self.bytes.len() - kept).0,
            context: self.context,
        }
    }
}
