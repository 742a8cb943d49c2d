//! Values that are worked out on first use.

use std::sync::OnceLock;

/// Unlike `get_or_init`, holds no lock while it works: a child forked in the middle of that would wait for ever.
pub fn made_once<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let made = make();
        cell.get_or_init(|| made)
    })
}
