//! A search kept in a C caller's opaque struct.

use core::mem::MaybeUninit;

use super::pointers::output;
use super::status::*;

/// A value, and a tag that tells whether it is there.
#[repr(C)]
pub(super) struct Slot<T> {
    tag: u32,
    value: MaybeUninit<T>,
}

impl<T> Slot<T> {
    const STARTED: u32 = u32::from_be_bytes(*b"rat!");

    /// Has `start` build the value in place. If that fails, the storage is marked as empty.
    ///
    /// # Safety
    /// `storage` is null or valid for writes, and `start` initialises the value if it succeeds.
    #[inline(always)]
    pub(super) unsafe fn start<C>(
        storage: *mut C,
        start: impl FnOnce(&mut MaybeUninit<T>) -> Outcome<()>,
    ) -> ratmaze_status {
        const { assert!(size_of::<Self>() <= size_of::<C>() && align_of::<Self>() <= align_of::<C>()) };
        status_of(|| {
            // SAFETY: the caller's promise. The tag comes first.
            unsafe { output(storage.cast::<u32>(), 0) }?;
            // SAFETY: the storage has room for a slot, of which only the tag must be initialised.
            let slot = unsafe { &mut *storage.cast::<Self>() };
            start(&mut slot.value)?;
            slot.tag = Self::STARTED;
            Ok(RATMAZE_OK)
        })
    }

    /// # Safety
    /// `storage` is null, zeroed, or as `start` and earlier uses of the value left it.
    #[inline(always)]
    pub(super) unsafe fn get<'a, C>(storage: *mut C) -> Outcome<&'a mut T> {
        // SAFETY: the caller's promise, by which the tag is initialised.
        let slot = unsafe { storage.cast::<Self>().as_mut() }.ok_or(RATMAZE_NULL_ARGUMENT)?;
        if slot.tag != Self::STARTED {
            return Err(RATMAZE_NOT_STARTED);
        }
        // SAFETY: the tag vouches for the value.
        Ok(unsafe { slot.value.assume_init_mut() })
    }
}
