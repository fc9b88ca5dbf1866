//! Turns C's pointers into references. The compiler cannot check the lifetimes, so each caller must keep within
//! what the header promises.

use core::ffi::{c_char, c_void};
use core::ops::ControlFlow;
use core::{ptr, slice};

use super::status::*;
use crate::{Fill, Moves};

/// Receives one path of `length` moves. `path` is NUL-terminated, and is valid only during the callback.
/// Return 0 to go on. Any other value stops the search with RATMAZE_STOPPED.
pub type ratmaze_path_fn =
    Option<unsafe extern "C" fn(path: *const c_char, length: usize, context: *mut c_void) -> i32>;

/// What went into a buffer of paths. Bytes include the NULs.
#[repr(C)]
pub struct ratmaze_fill {
    /// Paths written.
    pub paths: usize,
    /// Bytes written.
    pub bytes: usize,
    /// Paths written, and those that did not fit.
    pub paths_needed: usize,
    /// Bytes that `paths_needed` take. On a 16-bit target, SIZE_MAX means that or more.
    pub bytes_needed: usize,
}

/// Checks at compile time that two structs of integers have each of them in the same place.
macro_rules! assert_same_layout {
    ($c:ty, $rust:ty, $($field:ident),+) => {
        const {
            assert!(size_of::<$c>() == size_of::<$rust>() && align_of::<$c>() == align_of::<$rust>());
            $(assert!(core::mem::offset_of!($c, $field) == core::mem::offset_of!($rust, $field));)+
        }
    };
}
pub(super) use assert_same_layout;

/// Zeroes `fill`, for the core to count in.
///
/// # Safety
/// As `output`.
#[inline]
pub(super) unsafe fn fill_out<'a>(fill: *mut ratmaze_fill) -> Outcome<&'a mut Fill> {
    assert_same_layout!(ratmaze_fill, Fill, paths, bytes, paths_needed, bytes_needed);
    // SAFETY: this function requires `fill` to be null or valid for writes. The two types have the same fields in
    // the same order.
    unsafe { output(fill.cast(), Fill::default()) }
}

/// Resets an output, which may be uninitialised, so that it is defined whatever happens next.
///
/// # Safety
/// `pointer` is null or valid for writes.
#[inline]
pub(super) unsafe fn output<'a, T>(pointer: *mut T, initial: T) -> Outcome<&'a mut T> {
    if pointer.is_null() {
        return Err(RATMAZE_NULL_ARGUMENT);
    }
    // SAFETY: not null, so valid.
    unsafe { pointer.write(initial) };
    // SAFETY: valid, and now initialised.
    Ok(unsafe { &mut *pointer })
}

/// The caller's own pointer with its length, unless no slice could have them.
#[inline]
pub(super) fn array<T>(pointer: *const T, length: usize) -> Outcome<*mut [T]> {
    let first = if length > isize::MAX as usize / size_of::<T>() {
        return Err(RATMAZE_BAD_LENGTH);
    } else if !pointer.is_null() {
        pointer.cast_mut()
    } else if length == 0 {
        ptr::dangling_mut()
    } else {
        return Err(RATMAZE_NULL_ARGUMENT);
    };
    Ok(ptr::slice_from_raw_parts_mut(first, length))
}

/// # Safety
/// `pointer` is null or valid for `length` reads.
#[inline]
pub(super) unsafe fn input<'a, T>(pointer: *const T, length: usize) -> Outcome<&'a [T]> {
    let items = array(pointer, length)?;
    // SAFETY: the array is not null or too long, and this function requires it to be valid for reads.
    Ok(unsafe { &*items })
}

/// # Safety
/// `pointer` is null, or `length` bytes are valid for writes and not otherwise in use.
#[inline]
pub(super) unsafe fn buffer<'a, T>(pointer: *mut T, length: usize) -> Outcome<&'a mut [u8]> {
    let bytes = array(pointer.cast::<u8>(), length)?;
    // SAFETY: the array is not null or too long, and this function requires it to be valid and unshared. The bytes may be unset,
    // and clearing gigabytes is no option. A reference to them asserts only that they can be
    // accessed: what is undefined is to use the value of one. The core writes each byte of a buffer
    // or workspace before it uses it, which `make -C tests valgrind` checks on unset memory.
    Ok(unsafe { &mut *bytes })
}

/// A buffer for text, set to the empty string.
///
/// # Safety
/// As for `buffer`.
#[inline(always)]
pub(super) unsafe fn empty_text<'a>(
    pointer: *mut c_char,
    capacity: usize,
) -> Outcome<&'a mut [u8]> {
    // SAFETY: this function has the same requirement.
    let text = unsafe { buffer(pointer, capacity) }?;
    *text.first_mut().ok_or(RATMAZE_BUFFER_TOO_SMALL)? = 0;
    Ok(text)
}

/// # Safety
/// `text` is null or NUL-terminated.
#[inline]
pub(super) unsafe fn optional_text<'a>(text: *const c_char) -> Option<&'a [u8]> {
    if text.is_null() {
        return None;
    }
    let mut length = 0;
    // SAFETY: no NUL came before, so the text goes on. The read is volatile, or the loop would
    // become a call to `strlen`, which is large in newlib.
    while unsafe { text.add(length).read_volatile() } != 0 {
        length += 1;
    }
    // SAFETY: these bytes have just been read.
    Some(unsafe { slice::from_raw_parts(text.cast(), length) })
}

/// # Safety
/// `on_path` may be called with `context`.
#[inline]
pub(super) unsafe fn callback(
    on_path: ratmaze_path_fn,
    context: *mut c_void,
) -> Outcome<impl Fn(Moves<'_>) -> ControlFlow<()>> {
    let on_path = on_path.ok_or(RATMAZE_NULL_ARGUMENT)?;
    Ok(move |path: Moves<'_>| {
        // SAFETY: this function requires `on_path` to accept `context`, and the path outlives the call.
        match unsafe { on_path(text_of(path), path.text_length(), context) } {
            0 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    })
}

#[inline]
pub(super) fn text_of(path: Moves<'_>) -> *const c_char {
    path.as_bytes_with_nul().as_ptr().cast()
}

/// Runs the body of a `next` call, whose outputs are NULL and 0 unless it finds a path.
///
/// # Safety
/// `path` and `length` are null or valid for writes.
#[inline]
pub(super) unsafe fn lend_path<'a>(
    path: *mut *const c_char,
    length: *mut usize,
    next: impl FnOnce() -> Outcome<Moves<'a>>,
) -> ratmaze_status {
    // SAFETY: this function requires `path` and `length` to be null or valid for writes.
    let outputs = unsafe { (output(path, ptr::null()), output(length, 0)) };
    status_of(|| {
        let (path, length) = (outputs.0?, outputs.1?);
        let found = next()?;
        *path = text_of(found);
        *length = found.text_length();
        Ok(RATMAZE_PATH)
    })
}
