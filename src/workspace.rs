//! Carving the caller's memory, which may have any alignment and any content.

#[cfg(feature = "alloc")]
use alloc::boxed::Box;
use core::marker::PhantomData;
use core::mem::{self, MaybeUninit};
use core::ops::Range;

use crate::Error;

/// Makes a workspace of bytes that have no value yet, such as those of a `static` that start-up does
/// not clear. It zeroes them, because safe code could read them afterwards.
///
/// ```
/// use core::mem::MaybeUninit;
///
/// let mut bytes = [MaybeUninit::uninit(); 200];
/// let maze = ratmaze::Maze::from_grid(&[[1; 3]; 3])?;
/// let counter = ratmaze::count::Counter::new(&maze, ratmaze::init_workspace(&mut bytes));
/// assert_eq!(counter.count()?.to_string(), "12");
/// # Ok::<(), ratmaze::Error>(())
/// ```
pub fn init_workspace(bytes: &mut [MaybeUninit<u8>]) -> &mut [u8] {
    bytes.fill(MaybeUninit::new(0));
    // SAFETY: each byte has just been given a value, and the two types have one layout.
    unsafe { &mut *(&raw mut *bytes as *mut [u8]) }
}

/// Splits `length` items off the front of `rest`.
pub(crate) fn take<'w, T>(rest: &mut &'w mut [T], length: usize) -> Result<&'w mut [T], Error> {
    #[cfg(test)]
    faults::check()?;
    let (taken, left) = mem::take(rest)
        .split_at_mut_checked(length)
        .ok_or(Error::WorkspaceTooSmall)?;
    *rest = left;
    Ok(taken)
}

/// The same, off the end.
pub(crate) fn take_last<'w, T>(
    rest: &mut &'w mut [T],
    length: usize,
) -> Result<&'w mut [T], Error> {
    #[cfg(test)]
    faults::check()?;
    let left = rest.len().checked_sub(length);
    let last = rest.split_off_mut(left.ok_or(Error::WorkspaceTooSmall)?..);
    last.ok_or(Error::WorkspaceTooSmall)
}

/// Allocates `least` bytes and the `spare` ones. If that fails, it halves the spare ones and tries again.
#[cfg(feature = "alloc")]
pub(crate) fn reserve(least: usize, spare: usize) -> Result<Box<[u8]>, Error> {
    (0..=usize::BITS)
        .find_map(|halvings| allocate(least + spare.unbounded_shr(halvings)))
        .ok_or(Error::WorkspaceTooSmall)
}

/// Zeroed bytes from the heap, unless it has too few. On a host, pages that are not touched cost
/// nothing.
#[cfg(feature = "alloc")]
fn allocate(length: usize) -> Option<Box<[u8]>> {
    if length == 0 {
        return Some(Box::default());
    }
    let layout = core::alloc::Layout::array::<u8>(length).ok()?;
    // SAFETY: the layout is not empty.
    let block = unsafe { alloc::alloc::alloc_zeroed(layout) };
    let bytes = core::ptr::slice_from_raw_parts_mut(block, length);
    // SAFETY: these bytes are initialised, and come from the global allocator with a slice's layout.
    (!block.is_null()).then(|| unsafe { Box::from_raw(bytes) })
}

/// Gives a type that holds a workspace a `Debug` that shows only these fields.
macro_rules! debug_without_workspace {
    ($name:ident $(<$($lifetime:lifetime),*>)? $(, $field:ident)*) => {
        impl core::fmt::Debug for $name $(<$($lifetime),*>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name))
                    $(.field(stringify!($field), &self.$field))*
                    .finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use debug_without_workspace;

/// An array of cell numbers or distances: two bytes each in a small maze, four in a large one.
pub(crate) struct Table<'w> {
    bytes: &'w mut [u8],
}

impl<'w> Table<'w> {
    /// The bytes for `length` values of at most `length + 1`.
    pub(crate) const fn size(length: usize) -> usize {
        length * if length >= u16::MAX as usize { 4 } else { 2 }
    }

    #[inline(always)]
    pub(crate) fn take(rest: &mut &'w mut [u8], length: usize) -> Result<Self, Error> {
        take(rest, Self::size(length)).map(|bytes| Self { bytes })
    }

    /// The table in all of these `bytes`.
    #[inline(always)]
    pub(crate) fn over(bytes: &'w mut [u8]) -> Self {
        Self { bytes }
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    #[inline(always)]
    fn is_wide(&self) -> bool {
        self.bytes.len() / 2 >= u16::MAX as usize
    }

    pub(crate) fn reborrow(&mut self) -> Table<'_> {
        Table { bytes: self.bytes }
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> usize {
        if self.is_wide() {
            u32::from_le_bytes(self.bytes.as_chunks().0[index]) as usize
        } else {
            u16::from_le_bytes(self.bytes.as_chunks().0[index]).into()
        }
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize, value: usize) {
        if self.is_wide() {
            self.bytes.as_chunks_mut().0[index] = (value as u32).to_le_bytes();
        } else {
            self.bytes.as_chunks_mut().0[index] = (value as u16).to_le_bytes();
        }
    }
}

/// A type that can be laid over any bytes.
///
/// # Safety
/// Every bit pattern is a value of the type, and it has no padding.
pub(crate) unsafe trait Word: Copy {}
macro_rules! integers {
    ($($integer:ty)*) => {$(
        // SAFETY: an integer.
        unsafe impl Word for $integer {}
    )*};
}
integers!(u8 i8 i16 u16 u32 u64 usize);
// SAFETY: an array adds no padding.
unsafe impl<W: Word, const N: usize> Word for [W; N] {}

/// Declares structs that can live in the workspace.
macro_rules! record {
    ($($(#[$about:meta])* $visibility:vis struct $name:ident {
        $($(#[$about_field:meta])* $field_visibility:vis $field:ident: $type:ty,)+
    })+) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug)]
        #[repr(C)]
        $visibility struct $name {
            $($(#[$about_field])* $field_visibility $field: $type,)+
        }

        const _: () = {
            const fn size<W: $crate::workspace::Word>() -> usize {
                size_of::<W>()
            }
            assert!(size_of::<$name>() == 0 $(+ size::<$type>())+);
        };

        #[allow(unsafe_code)]
        // SAFETY: as just asserted, each field is a `Word`, and they leave no room for padding.
        unsafe impl $crate::workspace::Word for $name {}
    )+};
}
pub(crate) use record;

/// The aligned words within `bytes`.
pub(crate) fn words<W: Word>(bytes: &mut [u8]) -> &mut [W] {
    recast(bytes)
}

/// The aligned words of one type within those of another.
pub(crate) fn recast<A: Word, B: Word>(words: &mut [A]) -> &mut [B] {
    // SAFETY: any bytes are a valid `Word`, and a `Word` has no padding.
    unsafe { words.align_to_mut().1 }
}

/// The bytes of some `words`.
pub(crate) const fn bytes_of<W: Word>(words: &[W]) -> &[u8] {
    // SAFETY: a `Word` has no padding, so each of its bytes has a value.
    unsafe { core::slice::from_raw_parts(words.as_ptr().cast(), size_of_val(words)) }
}

/// Splits `length` aligned words off the front of `rest`.
pub(crate) fn take_words<'w, W: Word>(
    rest: &mut &'w mut [u8],
    length: usize,
) -> Result<&'w mut [W], Error> {
    if length == 0 {
        return Ok(&mut []);
    }
    let padding = rest.as_ptr().addr().wrapping_neg() % align_of::<W>();
    if length > rest.len() / size_of::<W>() {
        return Err(Error::WorkspaceTooSmall);
    }
    take(rest, padding + length * size_of::<W>()).map(words)
}

/// Items of which several threads each take parts of their own.
pub(crate) struct Shared<'w, T> {
    first: *mut T,
    length: usize,
    items: PhantomData<&'w mut [T]>,
}

// SAFETY: a thread gets at the items only by `part`, as if they had been sent to it.
unsafe impl<T: Send> Sync for Shared<'_, T> {}

impl<'w, T> Shared<'w, T> {
    pub(crate) fn new(items: &'w mut [T]) -> Self {
        Self {
            first: items.as_mut_ptr(),
            length: items.len(),
            items: PhantomData,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.length
    }

    /// # Safety
    /// While the result is in use, no other part that overlaps it is.
    #[inline(always)]
    #[allow(clippy::mut_from_ref)]
    pub(crate) unsafe fn part(&self, range: Range<usize>) -> &mut [T] {
        assert!(range.start <= range.end && range.end <= self.length);
        // SAFETY: the range lies within the items, and the caller must not let it overlap another part that is in
        // use.
        unsafe { core::slice::from_raw_parts_mut(self.first.add(range.start), range.len()) }
    }
}

/// Lets a unit test make the workspace run out at any one point of the work.
#[cfg(test)]
pub(crate) mod faults {
    use std::cell::Cell;

    use crate::Error;

    thread_local! {
        /// The points to pass before the one that fails.
        static COUNTDOWN: Cell<Option<usize>> = const { Cell::new(None) };
    }

    /// Runs `work` with a failure at this `point`. Returns `None` if the work has no such point.
    pub(crate) fn at<T>(point: usize, work: impl FnOnce() -> T) -> Option<T> {
        COUNTDOWN.set(Some(point));
        let result = work();
        COUNTDOWN.take().is_none().then_some(result)
    }

    /// A point at which the workspace could run out.
    pub(crate) fn check() -> Result<(), Error> {
        match COUNTDOWN.take() {
            Some(0) => return Err(Error::WorkspaceTooSmall),
            left => COUNTDOWN.set(left.map(|left| left - 1)),
        }
        Ok(())
    }
}
