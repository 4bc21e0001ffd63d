//! Lets requests in, and is the host that each then works for. A request hands its worker on every few milliseconds,
//! and whenever it must wait for its client or for memory.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use actix_web::web::Bytes;
use mazepress_base::meter;
use mazepress_base::meter::{Host, Stop};
use mazepress_web::Problem;

use super::Config;
use super::memory::{Budget, Share};
use super::rota::{Permit, Rota};

const SLICE: Duration = Duration::from_millis(3);
/// Requests that may be waiting for their clients or for memory, beyond those that want a worker.
const IDLE_REQUESTS: usize = 256;
/// The program, its bundled fonts and its connections take this much of the budget.
const PROCESS_BYTES: usize = 40_000_000;
/// Each request takes this much, for its thread, its headers and the chunks on their way out.
const REQUEST_BYTES: usize = 400_000;
/// A request that waits for memory looks again after this long.
const MEMORY_PAUSE: Duration = Duration::from_millis(20);
/// A line that has not moved for this long is stuck.
const STUCK: Duration = Duration::from_secs(2);

pub(super) struct Workers {
    rota: Arc<Rota>,
    pub(super) budget: Arc<Budget>,
    workers: usize,
    queue: usize,
    /// A request waits this long for memory, while the line does not move.
    patience: Duration,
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
    pub(super) share: Share,
    counted: Counted,
}

#[derive(Default)]
struct Shift {
    permit: Option<Permit>,
    counted: Option<Counted>,
    worked: Duration,
}

/// A request's hold on a worker and on memory. Its methods block, so they are for the request's own thread.
pub(super) struct Turn {
    workers: Arc<Workers>,
    share: Mutex<Share>,
    shift: Mutex<Shift>,
    /// It was to hold this much when it gave way to an older request, and is 0 if it has not.
    wanted: AtomicUsize,
    has_client_left: Box<dyn Fn() -> bool + Send + Sync>,
    _admitted: Counted,
}

impl Workers {
    pub(super) fn new(config: &Config) -> Arc<Self> {
        // Freed memory goes back to the system at once, since the budget may give it to another request at once.
        mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
        let budget = Budget::new(config.max_memory);
        budget.keep(PROCESS_BYTES + config.settings.fonts().memory());
        Arc::new(Self {
            rota: Rota::new(config.workers),
            budget,
            workers: config.workers,
            queue: config.queue,
            patience: config.stall_timeout,
            active: Arc::default(),
            admitted: Arc::default(),
        })
    }

    pub(super) fn most_requests(&self) -> usize {
        self.workers + self.queue + IDLE_REQUESTS
    }

    pub(super) fn admit(self: &Arc<Self>) -> Result<Admission, Problem> {
        let counted = Counted::within(&self.admitted, self.most_requests()).ok_or_else(Problem::busy)?;
        let mut share = self.budget.share();
        share.grow(REQUEST_BYTES)?;
        Ok(Admission { workers: self.clone(), share, counted })
    }

    /// The requests that are working, waiting for a worker, and waiting for their clients or for memory.
    pub(super) fn load(&self) -> [usize; 3] {
        let (working, active) = (self.rota.working(), self.active.load(Relaxed));
        [working, active.saturating_sub(working), self.admitted.load(Relaxed).saturating_sub(active)]
    }
}

impl Admission {
    /// Takes a place in the queue, if it has room.
    pub(super) fn queue(
        self,
        has_client_left: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Result<Turn, Problem> {
        let Self { workers, share, counted } = self;
        let active =
            Counted::within(&workers.active, workers.workers + workers.queue).ok_or_else(Problem::busy)?;
        Ok(Turn {
            workers,
            share: Mutex::new(share),
            shift: Mutex::new(Shift { counted: Some(active), ..Shift::default() }),
            wanted: AtomicUsize::new(0),
            has_client_left: Box::new(has_client_left),
            _admitted: counted,
        })
    }
}

impl Turn {
    fn shift(&self) -> MutexGuard<'_, Shift> {
        self.shift.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn share(&self) -> MutexGuard<'_, Share> {
        self.share.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Batches get only half of the waiting places, so that a single sheet always finds one.
    pub(super) fn admit_batch(&self) -> Result<(), Problem> {
        let workers = &self.workers;
        let crowded = workers.active.load(Relaxed) > workers.workers + workers.queue.div_ceil(2)
            || workers.admitted.load(Relaxed) > workers.most_requests() - IDLE_REQUESTS / 2;
        if crowded { Err(Problem::busy()) } else { Ok(()) }
    }

    /// Waits for something else, holding neither a worker nor a place in the queue. The next check-in gets a worker.
    pub(super) fn stand_aside<T>(&self, wait: impl FnOnce() -> T) -> T {
        let mut shift = self.shift();
        let spent = shift.permit.take().map(|permit| permit.since.elapsed());
        shift.worked += spent.unwrap_or_default();
        shift.counted = None;
        let outcome = wait();
        shift.counted = Counted::within(&self.workers.active, usize::MAX);
        outcome
    }

    /// Copies the start of an answer, which may be all of it and may outlast the request.
    pub(super) fn copy(&self, bytes: &[u8]) -> Bytes {
        // What every request holds covers one chunk, so a job that has begun is not refused for its sake.
        if bytes.len() > REQUEST_BYTES / 2 {
            meter::obey(self.reserve(bytes.len()));
        }
        self.share().give_to(bytes.to_vec())
    }

    fn is_wanted(&self) -> Result<(), Stop> {
        if (self.has_client_left)() { Err(Stop::ClientLeft) } else { Ok(()) }
    }

    fn wait_for_memory(&self, bytes: usize) -> Result<(), Stop> {
        let mut share = self.share();
        let waiting = share.wait_for(bytes, self.workers.queue.min(IDLE_REQUESTS)).ok_or(Stop::Busy)?;
        let (mut place, mut moved) = (waiting.place(), Instant::now());
        while moved.elapsed() < self.workers.patience {
            if waiting.must_give_way(moved.elapsed() > STUCK && !share.is_answering()) {
                self.wanted.store(share.bytes() + bytes, Relaxed);
                break;
            }
            std::thread::sleep(MEMORY_PAUSE);
            self.is_wanted()?;
            if share.grow(bytes).is_ok() {
                return Ok(());
            }
            if waiting.place() < place {
                (place, moved) = (waiting.place(), Instant::now());
            }
        }
        Err(Stop::Busy)
    }

    /// A request that gave way has let go of all that its work held. This waits until it could hold that again.
    pub(super) fn may_begin_again(&self) -> bool {
        let more = self.wanted.swap(0, Relaxed).saturating_sub(self.share().bytes());
        more > 0 && self.reserve(more).map(|()| self.release(more)).is_ok()
    }
}

impl Host for Turn {
    fn check_in(&self) -> Result<(), Stop> {
        self.is_wanted()?;
        let mut shift = self.shift();
        let spent = shift.permit.as_ref().map(|permit| permit.since.elapsed());
        if spent.is_none_or(|spent| spent > SLICE) {
            shift.worked += spent.unwrap_or_default();
            shift.permit = Some(self.workers.rota.wait(shift.worked, shift.permit.as_ref()));
            self.is_wanted()?;
        }
        Ok(())
    }

    fn reserve(&self, bytes: usize) -> Result<(), Stop> {
        let at_once = self.share().grow(bytes);
        match at_once {
            Err(Stop::Busy) => {
                self.stand_aside(|| self.wait_for_memory(bytes)).and_then(|()| self.check_in())
            }
            settled => settled,
        }
    }

    fn release(&self, bytes: usize) {
        self.share().shrink(bytes);
    }

    fn keep(&self, bytes: usize) {
        self.workers.budget.keep(bytes);
    }
}
