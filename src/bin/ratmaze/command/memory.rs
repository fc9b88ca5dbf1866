//! Workspaces, and what happens when memory runs out.

use std::alloc::{GlobalAlloc, Layout, System};
use std::process;

use memmap2::MmapMut;

use super::failure::{Failure, OUT_OF_MEMORY, note};

/// What a count gets unless the user says otherwise.
const DEFAULT_BYTES: usize = 2 << 30;
/// Large pages make a large count quicker. A small one touches only so much of each end of its workspace.
#[cfg(target_os = "linux")]
const SMALL_PAGES: usize = 2 << 20;

/// A workspace of this size. Pages that the library does not touch cost nothing.
pub fn reserve(bytes: usize) -> Result<MmapMut, Failure> {
    MmapMut::map_anon(bytes)
        .map_err(|error| Failure::Memory(format!("cannot reserve {bytes} bytes: {error}")))
}

/// A workspace of `least` bytes, and as many of the `spare` ones as can be had, by halves.
pub fn reserve_up_to(least: usize, spare: usize) -> Result<MmapMut, Failure> {
    let mut sizes = (0..usize::BITS).map(|halvings| least + (spare >> halvings));
    let workspace = sizes.find_map(|bytes| reserve(bytes).ok());
    workspace.map_or_else(|| reserve(least), Ok)
}

/// The workspace of a count.
pub fn reserve_for_sweep(bytes: Option<usize>) -> Result<MmapMut, Failure> {
    let workspace = bytes.map_or_else(|| reserve_up_to(0, DEFAULT_BYTES), reserve)?;
    #[cfg(target_os = "linux")]
    if let Some(middle) = workspace.len().checked_sub(2 * SMALL_PAGES) {
        // It is only a hint, which a kernel need not know.
        let _ = workspace.advise_range(memmap2::Advice::HugePage, SMALL_PAGES, middle);
    }
    Ok(workspace)
}

/// The system's allocator, but it ends the program with a message where Rust would abort.
struct Exiting;

#[global_allocator]
static ALLOCATOR: Exiting = Exiting;

fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        note("there is not enough memory");
        process::exit(OUT_OF_MEMORY.into());
    }
    block
}

// SAFETY: each call goes to `System` unchanged, and nothing here allocates or unwinds.
unsafe impl GlobalAlloc for Exiting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promise.
        or_exit(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}
