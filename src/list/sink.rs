//! Where paths go.

use core::ops::ControlFlow;

use super::batch::Batch;
use super::halt::Halt;
use crate::Moves;

pub(crate) trait Sink {
    /// Takes a path, or ends the call. After `Halt::Full` the same path comes again.
    fn take(&mut self, path: Moves<'_>) -> ControlFlow<Halt>;

    /// Takes many in one dynamic call.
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
