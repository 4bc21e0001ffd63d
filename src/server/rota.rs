//! Decides which request works next. Each has a thread, but only a few may use theirs at once.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Until a request has worked this long it is young, and goes before those that have worked longer.
const YOUTH: Duration = Duration::from_millis(60);
/// One turn in this many goes to whoever has waited longest, so that a stream of sheets cannot starve a batch.
const FAIR_TURN: u64 = 2;
/// Some work cannot be interrupted. A young request waits this long for it, and then runs beside it.
const LEASE: Duration = Duration::from_millis(20);

pub(super) struct Rota {
    workers: usize,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Each ticket that is working comes with the start of its turn. Both lists have the earliest first.
    working: Vec<(u64, Instant)>,
    waiting: Vec<Waiter>,
    tickets: u64,
    turns: u64,
}

struct Waiter {
    ticket: u64,
    worked: Duration,
    bell: Arc<Condvar>,
}

/// A turn at a worker, until this is dropped.
pub(super) struct Permit {
    rota: Arc<Rota>,
    ticket: u64,
    pub(super) since: Instant,
}

impl State {
    fn start(&mut self, place: usize) {
        let waiter = self.waiting.remove(place);
        self.working.push((waiter.ticket, Instant::now()));
        waiter.bell.notify_one();
    }

    fn youngest(&self) -> Option<usize> {
        (0..self.waiting.len()).min_by_key(|&place| self.waiting[place].worked.min(YOUTH))
    }

    fn fill(&mut self, workers: usize) {
        while let Some(youngest) = self.youngest().filter(|_| self.working.len() < workers) {
            self.turns += 1;
            self.start(if self.turns.is_multiple_of(FAIR_TURN) { 0 } else { youngest });
        }
    }

    /// Gives the place of a request that has overstayed to a young one.
    fn relieve(&mut self) {
        let has_overstayed = self.working.first().is_some_and(|(_, since)| since.elapsed() > LEASE);
        if let Some(youngest) =
            self.youngest().filter(|&place| has_overstayed && self.waiting[place].worked < YOUTH)
        {
            self.working.remove(0);
            self.start(youngest);
        }
    }
}

impl Rota {
    pub(super) fn new(workers: usize) -> Arc<Self> {
        Arc::new(Self { workers, state: Mutex::default() })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn working(&self) -> usize {
        self.state().working.len()
    }

    /// Blocks until it is the turn of a request that has `worked` so long. Any `last` turn ends once the request is
    /// in line, so that it may simply carry on if it is still the youngest.
    pub(super) fn wait(self: &Arc<Self>, worked: Duration, last: Option<&Permit>) -> Permit {
        let (mut state, bell) = (self.state(), Arc::new(Condvar::new()));
        state.tickets += 1;
        let ticket = state.tickets;
        state.waiting.push(Waiter { ticket, worked, bell: bell.clone() });
        state.working.retain(|working| last.is_none_or(|last| working.0 != last.ticket));
        state.fill(self.workers);
        while state.waiting.iter().any(|waiter| waiter.ticket == ticket) {
            state = if worked < YOUTH {
                // In a long line each looks less often, since any of them can relieve a worker for the youngest.
                let pause = LEASE * (1 + state.waiting.len() as u32 / 16);
                let (mut state, _) = bell.wait_timeout(state, pause).unwrap_or_else(PoisonError::into_inner);
                state.relieve();
                state
            } else {
                bell.wait(state).unwrap_or_else(PoisonError::into_inner)
            };
        }
        Permit { rota: self.clone(), ticket, since: Instant::now() }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut state = self.rota.state();
        state.working.retain(|working| working.0 != self.ticket);
        state.fill(self.rota.workers);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_young_go_first_but_the_old_get_their_turns() {
        let mut state = State::default();
        for (ticket, milliseconds) in (0..).zip([900, 70, 30, 0, 5, 1, 2]) {
            state.waiting.push(Waiter {
                ticket,
                worked: Duration::from_millis(milliseconds),
                bell: Arc::default(),
            });
        }
        state.fill(7);
        assert_eq!(state.working.iter().map(|working| working.0).collect::<Vec<_>>(), [3, 0, 5, 1, 6, 2, 4]);
    }

    #[test]
    fn work_that_never_checks_in_does_not_keep_a_new_request_out() {
        let rota = Rota::new(1);
        let stubborn = rota.wait(Duration::ZERO, None);
        let new = rota.wait(Duration::ZERO, None);
        drop(stubborn);
        assert_eq!(rota.state().working[0].0, new.ticket);
    }
}
