//! Worker threads that never need the GIL.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use xulase_core::Input;

use crate::corpus::Shard;
use crate::engine::Engine;
use crate::guard::{InternalError, guarded, refusal};
use crate::job::{Job, Output};
use crate::memory::{free_idle_caches, tidily};
use crate::source::Source;

/// How often a waiting thread looks for Ctrl-C.
const SIGNAL_CHECK: Duration = Duration::from_millis(50);

/// Threads for one batch. They end with it, so a later `fork()` inherits no pool that has lost its threads.
#[pyclass(frozen, module = "xulase._core")]
pub struct Pool {
    /// Absent for one thread, which is the caller's own.
    threads: Option<rayon::ThreadPool>,
    handles: Vec<JoinHandle<()>>,
    process: u32,
    /// Each unfinished task holds it too.
    cancelled: Arc<AtomicBool>,
}

#[pymethods]
impl Pool {
    #[new]
    fn new(threads: usize) -> PyResult<Self> {
        let mut handles = Vec::new();
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads).spawn_handler(|thread| {
            handles.push(std::thread::Builder::new().spawn(|| thread.run())?);
            Ok(())
        });
        let threads = (threads > 1).then(|| builder.build());
        let threads = threads.transpose().map_err(|error| PyOSError::new_err(error.to_string()))?;
        Ok(Self { threads, handles, process: std::process::id(), cancelled: Arc::default() })
    }

    /// Starts each task: a tuple that opens with a job and its source.
    fn submit(&self, tasks: Vec<Bound<'_, PyTuple>>) -> PyResult<Pending> {
        let unpack = |task: &Bound<'_, PyTuple>| -> PyResult<(Job, Source)> {
            let job = task.get_borrowed_item(0)?.cast::<Job>()?.get().clone();
            Ok((job, task.get_borrowed_item(1)?.extract()?))
        };
        let tasks = tasks.iter().map(unpack).collect::<PyResult<_>>()?;
        Ok(self.start(tasks, |tasks| tasks.map(|(job, source)| job.execute([source]).map(Done::Output)).collect()))
    }

    /// Starts making one shard of a corpus from all of `sources`.
    fn index(&self, engine: &Engine, sources: Vec<Source>) -> Pending {
        let engine = engine.0.clone();
        self.start(sources, move |sources| {
            let words = guarded(|| engine.index(sources.map(Input::from)));
            vec![words.and_then(|words| words.map(Shard).map(Done::Shard).map_err(refusal))]
        })
    }
}

impl Pool {
    fn start<T: Send + 'static>(
        &self,
        items: Vec<T>,
        work: impl FnOnce(&mut dyn Iterator<Item = T>) -> Vec<PyResult<Done>> + Send + 'static,
    ) -> Pending {
        let (cancelled, (sender, receiver)) = (self.cancelled.clone(), channel());
        let task = move || {
            let is_wanted = |_: &T| !cancelled.load(Ordering::Relaxed);
            let results = tidily(|| work(&mut items.into_iter().take_while(is_wanted)));
            drop(cancelled);
            // Sending fails only when nobody wants the results any more.
            sender.send(results).ok();
        };
        let mut deferred: Option<Task> = None;
        match &self.threads {
            Some(threads) => threads.spawn_fifo(task),
            None => deferred = Some(Box::new(task)),
        }
        Pending(Mutex::new((deferred, receiver)))
    }
}

#[derive(IntoPyObject)]
enum Done {
    Output(Output),
    Shard(Shard),
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
        if self.process != std::process::id() {
            // After a fork, the threads are gone and may have left their locks held.
            std::mem::forget((self.threads.take(), std::mem::take(&mut self.handles)));
        } else if self.threads.take().is_some() {
            // A thread's memory can be given back only once it has ended. A busy one is not waited for.
            if Arc::strong_count(&self.cancelled) == 1 {
                self.handles.drain(..).for_each(|handle| drop(handle.join()));
            }
            free_idle_caches();
        }
    }
}

type Task = Box<dyn FnOnce() + Send>;
type Results = Receiver<Vec<PyResult<Done>>>;

/// Work that is under way, or that the thread that waits for it must do.
#[pyclass(frozen, module = "xulase._core")]
pub struct Pending(Mutex<(Option<Task>, Results)>);

#[pymethods]
impl Pending {
    /// Each result, or the exception in its place.
    fn wait(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        let receive = || {
            let (deferred, results) = &mut *self.0.lock().expect("nothing panics while it is held");
            deferred.take().into_iter().for_each(|task| task());
            results.recv_timeout(SIGNAL_CHECK)
        };
        loop {
            match py.detach(receive) {
                Ok(outputs) => {
                    let convert = |output: PyResult<Done>| match output {
                        Ok(output) => output.into_py_any(py),
                        Err(error) => error.into_py_any(py),
                    };
                    return outputs.into_iter().map(convert).collect();
                }
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(InternalError::new_err("a worker thread ended early"));
                }
            }
        }
    }
}
