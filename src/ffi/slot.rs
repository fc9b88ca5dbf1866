//! A search kept in a C caller's opaque struct.

use core::mem::MaybeUninit;

use super::pointers::output;
use super::status::*;

/// The C structs that hold a state. Each has its own tag, so that one is not taken for another.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(super) enum SlotKind {
    Paths = u32::from_be_bytes(*b"rat0"),
    List,
    Sampler,
    Map,
    Route,
    Diagonal,
    CostMap,
}

/// A value, and a tag that tells whether it is there.
#[repr(C)]
pub(super) struct Slot<T> {
    tag: u32,
    value: MaybeUninit<T>,
}

impl<T> Slot<T> {
    /// Has `start` build the value in place. If that fails, the storage is marked as empty.
    ///
    /// # Safety
    /// `storage` is null or valid for writes, and `start` initialises the value if it succeeds.
    #[inline(always)]
    pub(super) unsafe fn start<C>(
        storage: *mut C,
        kind: SlotKind,
        start: impl FnOnce(&mut MaybeUninit<T>) -> Outcome<()>,
    ) -> ratmaze_status {
        const { assert!(size_of::<Self>() <= size_of::<C>() && align_of::<Self>() <= align_of::<C>()) };
        status_of(|| {
            // SAFETY: this function requires `storage` to be null or valid for writes, and a slot begins with its
            // tag.
            unsafe { output(storage.cast::<u32>(), 0) }?;
            // SAFETY: the storage has room for a slot, of which only the tag must be initialised.
            let slot = unsafe { &mut *storage.cast::<Self>() };
            start(&mut slot.value)?;
            slot.tag = kind as u32;
            Ok(RATMAZE_OK)
        })
    }

    /// # Safety
    /// `storage` is null, zeroed, or as a `start` of any kind and later uses left it.
    #[inline(always)]
    pub(super) unsafe fn get<'a, C>(storage: *mut C, kind: SlotKind) -> Outcome<&'a mut T> {
        // SAFETY: this function requires `storage` to be null, zeroed or started, so the tag is initialised.
        let tag = unsafe { storage.cast::<u32>().as_ref() }.ok_or(RATMAZE_NULL_ARGUMENT)?;
        if *tag != kind as u32 {
            return Err(RATMAZE_NOT_STARTED);
        }
        // SAFETY: the tag vouches for the size of the storage, and for the value.
        Ok(unsafe { Self::get_unchecked(storage) })
    }

    /// # Safety
    /// `storage` has been started with a `T`, or with a `repr(C)` struct that begins with one and has its alignment.
    #[inline(always)]
    pub(super) unsafe fn get_unchecked<'a, C>(storage: *mut C) -> &'a mut T {
        // SAFETY: this function requires the storage to hold a slot with this value.
        unsafe { (*storage.cast::<Self>()).value.assume_init_mut() }
    }
}
