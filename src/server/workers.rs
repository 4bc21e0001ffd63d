//! Shares the processor among requests. Each has a thread, but works only while it holds one of a few
//! permits. It hands the permit on every few milliseconds, and whenever it must wait for its client.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::problem::Problem;

const SLICE: Duration = Duration::from_millis(3);
/// Requests that may be waiting for their clients, beyond those that want a worker.
const IDLE_REQUESTS: usize = 256;

pub(super) struct Workers {
    /// First come, first served.
    permits: Arc<Semaphore>,
    workers: usize,
    queue: usize,
    /// Requests that are working or waiting to, and all that are under way.
    active: Arc<AtomicUsize>,
    admitted: Arc<AtomicUsize>,
}

/// One of a count, until it is dropped.
struct Counted(Arc<AtomicUsize>);

impl Counted {
    fn within(count: &Arc<AtomicUsize>, most: usize) -> Option<Self> {
        count
            .fetch_update(Relaxed, Relaxed, |now| (now < most).then_some(now + 1))
            .ok()
            .map(|_| Self(count.clone()))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

/// A request that has been let in, and may now send its body.
pub(super) struct Admission {
    workers: Arc<Workers>,
    _counted: Counted,
}

struct Shift {
    permit: Option<OwnedSemaphorePermit>,
    counted: Option<Counted>,
    since: Instant,
}

/// A request's hold on a worker. Its methods block, so they are for the request's own thread.
pub(super) struct Turn {
    admission: Admission,
    shift: Mutex<Shift>,
    runtime: Handle,
}

impl Workers {
    pub(super) fn new(workers: usize, queue: usize) -> Arc<Self> {
        Arc::new(Self {
            permits: Arc::new(Semaphore::new(workers)),
            workers,
            queue,
            active: Arc::default(),
            admitted: Arc::default(),
        })
    }

    pub(super) fn most_requests(&self) -> usize {
        self.workers + self.queue + IDLE_REQUESTS
    }

    pub(super) fn admit(self: &Arc<Self>) -> Result<Admission, Problem> {
        let counted = Counted::within(&self.admitted, self.most_requests()).ok_or_else(Problem::busy)?;
        Ok(Admission { workers: self.clone(), _counted: counted })
    }

    /// The requests that are working, waiting for a worker, and waiting for their clients.
    pub(super) fn load(&self) -> [usize; 3] {
        let (working, active) = (self.workers - self.permits.available_permits(), self.active.load(Relaxed));
        [working, active.saturating_sub(working), self.admitted.load(Relaxed).saturating_sub(active)]
    }
}

impl Admission {
    /// Waits for a worker, if the queue has room.
    pub(super) async fn queue(self) -> Result<Turn, Problem> {
        let workers = &self.workers;
        let counted =
            Counted::within(&workers.active, workers.workers + workers.queue).ok_or_else(Problem::busy)?;
        let permit = workers.permits.clone().acquire_owned().await.ok();
        Ok(Turn {
            admission: self,
            shift: Mutex::new(Shift { permit, counted: Some(counted), since: Instant::now() }),
            runtime: Handle::current(),
        })
    }
}

impl Turn {
    /// Batches get only half of the waiting places, so that a single sheet always finds one.
    pub(super) fn admit_batch(&self) -> Result<(), Problem> {
        let workers = &self.admission.workers;
        let crowded = workers.active.load(Relaxed) > workers.workers + workers.queue.div_ceil(2)
            || workers.admitted.load(Relaxed) > workers.most_requests() - IDLE_REQUESTS / 2;
        if crowded { Err(Problem::busy()) } else { Ok(()) }
    }

    fn rejoin(&self, shift: &mut Shift) {
        shift.permit = self.runtime.block_on(self.admission.workers.permits.clone().acquire_owned()).ok();
        shift.since = Instant::now();
    }

    /// Goes to the back of the queue, if this request has had its slice.
    pub(super) fn share(&self) {
        let mut shift = self.shift.lock().unwrap_or_else(PoisonError::into_inner);
        if shift.since.elapsed() > SLICE {
            shift.permit = None;
            self.rejoin(&mut shift);
        }
    }

    /// Waits for something else, holding neither a worker nor a place in the queue.
    pub(super) fn stand_aside<T>(&self, wait: impl Future<Output = T>) -> T {
        let mut shift = self.shift.lock().unwrap_or_else(PoisonError::into_inner);
        (shift.permit, shift.counted) = (None, None);
        let outcome = self.runtime.block_on(wait);
        shift.counted = Counted::within(&self.admission.workers.active, usize::MAX);
        self.rejoin(&mut shift);
        outcome
    }
}
