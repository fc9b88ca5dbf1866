//! A heap that lasts for one request.
//!
//! Blocks follow each other, and only the last can be freed or grow in place. A general allocator would
//! clear a whole workspace, and so touch gigabytes that a count never needs. This one knows which
//! pages are new, and leaves those alone.

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::{memory_grow, memory_size};
use core::cell::Cell;
use core::ptr;

const PAGE: usize = 1 << 16;

struct Heap {
    /// Where it begins, or 0 before the first request.
    base: Cell<usize>,
    /// The end of the last block.
    top: Cell<usize>,
    /// No block has ever reached past this.
    untouched: Cell<usize>,
    largest_workspace: Cell<usize>,
}

// SAFETY: the module has one thread.
unsafe impl Sync for Heap {}

#[global_allocator]
static HEAP: Heap = Heap {
    base: Cell::new(0),
    top: Cell::new(0),
    untouched: Cell::new(0),
    largest_workspace: Cell::new(0),
};

/// Forgets all blocks. None may be in use.
pub fn clear() {
    if HEAP.base.get() == 0 {
        HEAP.base.set(memory_size::<0>() * PAGE);
    }
    HEAP.top.set(HEAP.base.get());
    limit_workspaces(usize::MAX);
}

/// Refuses larger blocks of zeros. The library asks for a workspace so, and makes do or reports it.
pub fn limit_workspaces(bytes: usize) {
    HEAP.largest_workspace.set(bytes);
}

impl Heap {
    /// Makes the last block one of `size` bytes at `address`.
    fn place(&self, address: usize, size: usize) -> Option<*mut u8> {
        let end = address.checked_add(size)?;
        let missing = end.div_ceil(PAGE).saturating_sub(memory_size::<0>());
        if missing > 0 && memory_grow::<0>(missing) == usize::MAX {
            return None;
        }
        self.top.set(end);
        self.untouched.set(self.untouched.get().max(end));
        Some(ptr::with_exposed_provenance_mut(address))
    }

    fn append(&self, layout: Layout) -> Option<*mut u8> {
        let address = self.top.get().checked_next_multiple_of(layout.align())?;
        self.place(address, layout.size())
    }

    fn is_last(&self, block: *mut u8, layout: Layout) -> bool {
        block.addr() + layout.size() == self.top.get()
    }
}

// SAFETY: a new block lies past all that are in use, within the module's memory.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = self.append(layout);
        block.unwrap_or_else(|| crate::out_of_memory())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let untouched = self.untouched.get();
        let is_allowed = layout.size() <= self.largest_workspace.get();
        let Some(block) = is_allowed.then(|| self.append(layout)).flatten() else {
            return ptr::null_mut();
        };
        let used_before = untouched.saturating_sub(block.addr()).min(layout.size());
        // SAFETY: these bytes are the front of the new block.
        unsafe { block.write_bytes(0, used_before) };
        block
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if self.is_last(block, layout) {
            let grown = self.place(block.addr(), size);
            return grown.unwrap_or_else(|| crate::out_of_memory());
        }
        // SAFETY: `GlobalAlloc::realloc` requires a valid size, and the new block lies apart from the old.
        unsafe {
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            moved.copy_from_nonoverlapping(block, layout.size().min(size));
            moved
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if self.is_last(block, layout) {
            self.top.set(block.addr());
        }
    }
}
