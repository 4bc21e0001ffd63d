//! Lets a server share the processor and the memory among its requests.
//!
//! Any loop that can be long calls [`check_in`], and any allocation that can be large is preceded by [`reserve`].
//! Both do nothing unless the thread is working for a [`Host`], and neither can change a result.
//!
//! A host stops the work by unwinding it, and not with an error. Readers try one form after another and fall back on
//! errors, so a refusal that looked like one could be taken for a fault in the user's file.

use std::cell::RefCell;
use std::io::{self, BufRead, Cursor, Read, Seek, SeekFrom};
use std::sync::Arc;

/// A paced reader checks in after this many bytes, which may unpack to a thousand times as many.
const PACE_BYTES: u64 = 1024;

/// Why a host stopped the work.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Stop {
    ClientLeft,
    /// Other requests hold the memory.
    Busy,
    /// The work needs more bytes than the `most` that one request may have of the whole `budget`.
    TooLarge {
        most: usize,
        budget: usize,
    },
}

/// Whoever a thread is working for. Its methods may wait.
pub trait Host: Send + Sync {
    fn check_in(&self) -> Result<(), Stop>;
    fn reserve(&self, bytes: usize) -> Result<(), Stop>;
    fn release(&self, bytes: usize);
    /// Notes memory that will outlive the request.
    fn keep(&self, bytes: usize);
}

thread_local! {
    static HOST: RefCell<Option<Arc<dyn Host>>> = const { RefCell::new(None) };
}

/// Does `work` on this thread for a host, which may stop it.
pub fn run_for<T>(host: Arc<dyn Host>, work: impl FnOnce() -> T) -> Result<T, Stop> {
    HOST.set(Some(host));
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
    HOST.set(None);
    outcome
        .map_err(|cause| cause.downcast().map_or_else(|panic| std::panic::resume_unwind(panic), |stop| *stop))
}

/// Stops the work, if that is a host's verdict.
pub fn obey(verdict: Result<(), Stop>) {
    // A writer may flush as it is dropped, and to unwind again from there would end the process.
    if let Err(stop) = verdict
        && !std::thread::panicking()
    {
        std::panic::resume_unwind(Box::new(stop));
    }
}

/// Gives others a turn, and stops the work if nobody wants it any more. It must not be called while a `static` is
/// being made, which a stop would leave poisoned.
pub fn check_in() {
    obey(HOST.with_borrow(|host| host.as_ref().map_or(Ok(()), |host| host.check_in())));
}

/// Notes memory that the process will never give back.
pub fn keep(bytes: usize) {
    HOST.with_borrow(|host| host.iter().for_each(|host| host.keep(bytes)));
}

/// Memory that is counted until this is dropped.
#[derive(Default)]
#[must_use]
pub struct Reservation {
    host: Option<Arc<dyn Host>>,
    bytes: usize,
}

/// Asks for memory before it is allocated. The estimate should err on the high side.
pub fn reserve(bytes: usize) -> Reservation {
    let mut reservation = Reservation::default();
    reservation.grow_to(bytes);
    reservation
}

impl Reservation {
    pub fn grow_to(&mut self, bytes: usize) {
        if bytes > self.bytes {
            self.host = self.host.take().or_else(|| HOST.with_borrow(Clone::clone));
            let verdict = self.host.as_ref().map_or(Ok(()), |host| host.reserve(bytes - self.bytes));
            self.bytes = verdict.map_or(self.bytes, |()| bytes);
            obey(verdict);
        }
    }

    pub fn shrink_to(&mut self, bytes: usize) {
        let less = self.bytes.saturating_sub(bytes);
        self.host.iter().for_each(|host| host.release(less));
        self.bytes -= less;
    }

    pub fn grow_by(&mut self, bytes: usize) {
        self.grow_to(self.bytes + bytes);
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.host.iter().for_each(|host| host.release(self.bytes));
    }
}

/// Bytes that check in as they are read, for a decoder that has no other way to be interrupted.
pub struct Paced<'a> {
    bytes: Cursor<&'a [u8]>,
    checked_at: u64,
}

impl<'a> Paced<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes: Cursor::new(bytes), checked_at: 0 }
    }

    fn keep_pace(&mut self) {
        if self.bytes.position().abs_diff(self.checked_at) >= PACE_BYTES {
            self.checked_at = self.bytes.position();
            check_in();
        }
    }
}

impl Read for Paced<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.keep_pace();
        self.bytes.read(buffer)
    }
}

impl BufRead for Paced<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.keep_pace();
        self.bytes.fill_buf().map(|rest| &rest[..rest.len().min(PACE_BYTES as usize)])
    }

    fn consume(&mut self, count: usize) {
        self.bytes.consume(count);
    }
}

impl Seek for Paced<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::Relaxed;

    use super::*;

    /// A host that has a hundred bytes, and whose client has left.
    #[derive(Default)]
    struct Miser(AtomicUsize);

    impl Host for Miser {
        fn check_in(&self) -> Result<(), Stop> {
            Err(Stop::ClientLeft)
        }

        fn reserve(&self, bytes: usize) -> Result<(), Stop> {
            let more = |held: usize| (held + bytes <= 100).then_some(held + bytes);
            self.0.fetch_update(Relaxed, Relaxed, more).map(drop).map_err(|_| Stop::Busy)
        }

        fn release(&self, bytes: usize) {
            self.0.fetch_sub(bytes, Relaxed);
        }

        fn keep(&self, _: usize) {}
    }

    #[test]
    fn a_refusal_stops_the_work_and_gives_back_all_that_it_held() {
        let (host, mut reached) = (Arc::new(Miser::default()), 0);
        let outcome = run_for(host.clone(), || {
            let mut reservation = reserve(60);
            reservation.grow_to(100);
            reached = host.0.load(Relaxed);
            reservation.grow_by(1);
        });
        assert_eq!((outcome, reached, host.0.load(Relaxed)), (Err(Stop::Busy), 100, 0));
    }

    #[test]
    fn a_paced_reader_is_stopped_only_under_a_host() {
        let read = || io::copy(&mut Paced::new(&[0; 100_000]), &mut io::sink()).unwrap();
        assert_eq!(run_for(Arc::new(Miser::default()), read), Err(Stop::ClientLeft));
        assert_eq!(read(), 100_000);
    }
}
