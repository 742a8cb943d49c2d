//! The buffers and the word cache that outlive a call.

use std::sync::{Mutex, TryLockError};

use super::{Document, Parser};

#[derive(Default)]
pub struct Workspace {
    pub parser: Parser,
    pub document: Document,
}

/// Lends `job` the first workspace that is not in use.
///
/// Unlike thread-local ones, these stay warm for short-lived threads. Nobody ever waits for one, so one that was
/// in use during a `fork()` is merely passed over in the child.
pub fn with_workspace<T>(job: impl FnOnce(&mut Workspace) -> T) -> T {
    static SLOTS: [Slot; 256] = [const { Mutex::new(None) }; 256];
    lend(&SLOTS, job)
}

type Slot = Mutex<Option<Box<Workspace>>>;

fn lend<T>(slots: &[Slot], job: impl FnOnce(&mut Workspace) -> T) -> T {
    for slot in slots {
        let mut held = match slot.try_lock() {
            Ok(held) => held,
            Err(TryLockError::WouldBlock) => continue,
            // A panic may have left the workspace half written, so the slot gets a new one.
            Err(TryLockError::Poisoned(poisoned)) => {
                let mut held = poisoned.into_inner();
                *held = None;
                slot.clear_poison();
                held
            }
        };
        return job(held.get_or_insert_default());
    }
    job(&mut Workspace::default())
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    #[test]
    fn a_slot_serves_again_after_a_panic() {
        let slots = [Slot::default()];
        let fail = |workspace: &mut Workspace| {
            workspace.document.token_terms.push(7);
            panic!("on purpose")
        };
        assert!(catch_unwind(AssertUnwindSafe(|| lend(&slots, fail))).is_err());
        lend(&slots, |workspace| workspace.document.token_terms.push(8));
        assert_eq!(lend(&slots, |workspace| workspace.document.token_terms.clone()), [8]);
    }
}
