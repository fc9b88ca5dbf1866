//! What happens when memory runs out, and large pages for a large workspace.

use std::alloc::{GlobalAlloc, Layout, System};
use std::process;

use super::failure::{OUT_OF_MEMORY, note};

/// Only a workspace is a larger block of zeros than this. If there is no room for one, the library asks for less.
const LARGEST_MAZE: usize = ratmaze::MAX_SIDE * ratmaze::MAX_SIDE;

/// Large pages make a large count quicker. A small one touches only the ends of its workspace, so those are left out.
#[cfg(target_os = "linux")]
fn advise_large_pages(block: *mut u8, size: usize) {
    const LARGE_PAGE: usize = 2 << 20;
    if let Some(length) = size.checked_sub(3 * LARGE_PAGE) {
        let middle = block.map_addr(|address| (address + LARGE_PAGE).next_multiple_of(LARGE_PAGE));
        // SAFETY: the range lies within the block, and the hint changes none of its bytes. A kernel may ignore it.
        unsafe { libc::madvise(middle.cast(), length, libc::MADV_HUGEPAGE) };
    }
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
        // SAFETY: `System` has the same requirements as this method.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: `System` has the same requirements as this method.
        let block = unsafe { System.alloc_zeroed(layout) };
        #[cfg(target_os = "linux")]
        if !block.is_null() {
            advise_large_pages(block, layout.size());
        }
        if layout.size() > LARGEST_MAZE {
            block
        } else {
            or_exit(block)
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: `System` has the same requirements as this method.
        or_exit(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `System` has the same requirements as this method.
        unsafe { System.dealloc(block, layout) }
    }
}
