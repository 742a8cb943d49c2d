//! Asks Linux for huge pages behind large buffers, as NumPy does.
//!
//! A large document's buffers are fresh each time, and faulting them in 4 KB at a time made time grow faster than its size.

use std::alloc::{GlobalAlloc, Layout, System};

const LARGE: usize = 4 << 20;
const PAGE: usize = 4096;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

#[inline]
fn advise(pointer: *mut u8, size: usize) -> *mut u8 {
    if size >= LARGE && !pointer.is_null() {
        // Whole pages are advised, or the mapping would be split and could no longer grow in place.
        let before = pointer.addr() % PAGE;
        // SAFETY: this advice changes no content or permission, and a refusal is harmless.
        unsafe { libc::madvise(pointer.wrapping_sub(before).cast(), size + before, libc::MADV_HUGEPAGE) };
    }
    pointer
}

// SAFETY: every call goes to the system allocator unchanged.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advise(unsafe { System.realloc(pointer, layout, size) }, size)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}
