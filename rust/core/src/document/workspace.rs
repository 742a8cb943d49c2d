//! The buffers and the word cache that outlive a call.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, TryLockError};

use super::{Document, Parser};

/// So many stay warm for the next batch, whatever happens.
const KEPT: usize = 2;
/// A workspace is idle if it has had no call while the first had this many.
const USES_BETWEEN_SWEEPS: u32 = 10_000;

static SLOTS: [Slot; 256] = [const { Mutex::new(None) }; 256];

#[derive(Default)]
pub struct Workspace {
    pub parser: Parser,
    pub document: Document,
    /// Since the latest sweep.
    uses: u32,
    /// Names the reading that `document` holds. No other reading in this process has the same one.
    receipt: Option<u64>,
}

impl Workspace {
    /// The receipt for the document that is about to be read.
    pub fn new_receipt(&mut self) -> u64 {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        *self.receipt.insert(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    pub fn holds(&self, receipt: u64) -> bool {
        self.receipt == Some(receipt)
    }

    /// Frees the document's buffers.
    pub fn forget_document(&mut self) {
        (self.document, self.receipt) = Default::default();
    }
}

/// Lends `job` the first workspace that is not in use.
///
/// Unlike thread-local ones, these stay warm for short-lived threads. Nobody ever waits for one, so one that was
/// in use during a `fork()` is merely passed over in the child.
pub fn with_workspace<T>(job: impl FnOnce(&mut Workspace) -> T) -> T {
    lend(&SLOTS, job)
}

/// Frees the workspaces that are not in use now, and says how many.
pub fn free_idle_workspaces() -> usize {
    sweep(&SLOTS, |_| true)
}

fn sweep(slots: &[Slot], is_idle: impl Fn(&mut Workspace) -> bool) -> usize {
    let free = slots.iter().skip(KEPT).filter_map(|slot| slot.try_lock().ok());
    free.filter_map(|mut held| held.take_if(|workspace| is_idle(workspace))).count()
}

type Slot = Mutex<Option<Box<Workspace>>>;

fn lend<T>(slots: &[Slot], job: impl FnOnce(&mut Workspace) -> T) -> T {
    for (number, slot) in slots.iter().enumerate() {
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
        let workspace = held.get_or_insert_default();
        workspace.uses = workspace.uses.saturating_add(1);
        if number == 0 && workspace.uses == USES_BETWEEN_SWEEPS {
            workspace.uses = 0;
            sweep(slots, |other| std::mem::take(&mut other.uses) == 0);
        }
        return job(workspace);
    }
    job(&mut Workspace::default())
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    #[test]
    fn a_workspace_that_nobody_needs_any_more_is_freed() {
        let slots: [Slot; 3] = Default::default();
        let held = || slots.iter().filter(|slot| slot.lock().unwrap().is_some()).count();
        let one_at_a_time = || (0..USES_BETWEEN_SWEEPS).for_each(|_| lend(&slots, |_| ()));
        lend(&slots, |_| lend(&slots, |_| lend(&slots, |_| ())));
        one_at_a_time();
        assert_eq!(held(), 3);
        one_at_a_time();
        assert_eq!(held(), KEPT);
    }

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
