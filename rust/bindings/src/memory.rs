//! The allocator, and when it gives memory back to the system.

use std::time::{Duration, Instant};

use xulase_core::Engine;

/// A fifth faster on long texts than the system's allocator, which faults their buffers in a page at a time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Work this long may have used tens of megabytes, and giving them back costs little beside it.
const LONG_WORK: Duration = Duration::from_millis(50);

/// Runs `work`. Left to itself, the allocator would keep what large work freed for as long as the process is idle.
pub fn tidily<T>(work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    if start.elapsed() > LONG_WORK {
        mimalloc::collect(true);
    }
    result
}

/// For when many threads have finished.
pub fn free_idle_caches() {
    if Engine::free_idle_caches() > 0 {
        mimalloc::collect(true);
    }
}
