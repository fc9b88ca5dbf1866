//! Where paths go.

use core::ops::ControlFlow::{self, Break, Continue};

#[cfg(roomy)]
use super::batch::Batch;
use super::halt::Halt;
use crate::{Fill, Moves};

pub(crate) trait Sink {
    /// Takes a path, or ends the call. After `Halt::Full` the same path comes again.
    fn take(&mut self, path: Moves<'_>) -> ControlFlow<Halt>;

    /// Takes many paths in one dynamic call.
    #[cfg(roomy)]
    fn take_batch(&mut self, batch: &mut Batch<'_>) -> ControlFlow<Halt> {
        batch.offer(|path| self.take(path))
    }
}

impl<F: FnMut(Moves<'_>) -> ControlFlow<Halt>> Sink for F {
    #[inline(always)]
    fn take(&mut self, path: Moves<'_>) -> ControlFlow<Halt> {
        self(path)
    }
}

/// Packs paths into `out` until one does not fit. `fill` counts them, and that one too.
#[inline(always)]
pub(crate) fn packer(out: &mut [u8], fill: &mut Fill) -> impl Sink {
    move |path: Moves<'_>| {
        fill.offer(path, out);
        match fill.overflowed() {
            true => Break(Halt::Full),
            false => Continue(()),
        }
    }
}
