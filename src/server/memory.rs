//! The one budget of memory, from which every request takes its share.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use actix_web::web::Bytes;
use mazepress_base::meter::Stop;

/// A request is small if it takes no more than this fraction of the budget. It then leaves `ROOM_LEFT` times its own
/// share free, up to the same fraction, so that there is room for a smaller one.
const SMALL: usize = 32;
const ROOM_LEFT: usize = 4;
const ONE_SHEET: usize = 4_000_000;
/// Any other leaves this fraction free, which is for the small ones.
const LEFT_BY_LARGE: usize = 8;
/// A request holds a little even while it waits, so none may begin to wait with less than this fraction free.
const LEFT_BY_WAITING: usize = 16;
/// A request that needs no more than this, as a class's preview does, soon ends. It may always wait its turn.
const ORDINARY: usize = 32_000_000;
/// A request that holds no more than this has done no work yet, so it has nothing to give up.
const BARELY_BEGUN: usize = 1_000_000;

pub(super) struct Budget {
    pub(super) bytes: usize,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    used: usize,
    peak: usize,
    /// The process itself keeps this much of it.
    kept: usize,
    tickets: u64,
    /// The requests that wait for more, by ticket. The oldest has the first claim, so one of them always gets on.
    waiting: BTreeMap<u64, Claim>,
}

struct Claim {
    held: usize,
    more: usize,
}

/// Bytes of the budget, until this is dropped.
pub(super) struct Share {
    budget: Arc<Budget>,
    ticket: u64,
    bytes: usize,
    /// Its answer has begun, so it cannot begin again, and may take any memory that is free.
    is_answering: bool,
}

struct CountedBytes {
    bytes: Vec<u8>,
    _share: Share,
}

impl AsRef<[u8]> for CountedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// A share's place among those that wait for more.
pub(super) struct Waiting {
    budget: Arc<Budget>,
    ticket: u64,
}

impl Budget {
    pub(super) fn new(bytes: usize) -> Arc<Self> {
        Arc::new(Self { bytes, ledger: Mutex::default() })
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn used(&self) -> usize {
        self.ledger().used
    }

    pub(super) fn peak(&self) -> usize {
        self.ledger().peak
    }

    pub(super) fn keep(&self, bytes: usize) {
        let mut ledger = self.ledger();
        (ledger.used, ledger.kept) = (ledger.used + bytes, ledger.kept + bytes);
    }

    pub(super) fn share(self: &Arc<Self>) -> Share {
        let mut ledger = self.ledger();
        ledger.tickets += 1;
        Share { budget: self.clone(), ticket: ledger.tickets, bytes: 0, is_answering: false }
    }

    /// Whether a share of this size fits beside what others hold.
    fn has_room(&self, share: usize, others: usize) -> bool {
        let left = if self.is_small(share) {
            (share * ROOM_LEFT).min(self.most_for_small())
        } else {
            self.bytes / LEFT_BY_LARGE
        };
        others + share + left <= self.bytes
    }

    fn is_small(&self, share: usize) -> bool {
        share <= self.most_for_small()
    }

    /// A single sheet is small under any budget, and is always left room.
    fn most_for_small(&self) -> usize {
        (self.bytes / SMALL).max(ONE_SHEET.min(self.bytes / LEFT_BY_WAITING))
    }
}

impl Share {
    pub(super) fn grow(&mut self, more: usize) -> Result<(), Stop> {
        let (mut ledger, needed) = (self.budget.ledger(), self.bytes + more);
        if !self.budget.has_room(needed, ledger.kept) {
            let most = self.budget.bytes.saturating_sub(ledger.kept + self.budget.bytes / LEFT_BY_LARGE);
            return Err(Stop::TooLarge { most, budget: self.budget.bytes });
        }
        // Only a single sheet, or a request far smaller than an older one, may take what that one waits for.
        let is_a_sheet = needed <= ONE_SHEET.min(self.budget.most_for_small());
        let is_kept_waiting = |(_, older): (_, &Claim)| {
            let claim = older.held + older.more;
            needed * ROOM_LEFT > claim && !self.budget.has_room(claim, ledger.used - older.held + more)
        };
        let jumps_the_line =
            !is_a_sheet && ledger.waiting.range(..self.ticket).next().is_some_and(is_kept_waiting);
        let has_room = match self.is_answering {
            true => ledger.used + more <= self.budget.bytes,
            false => !jumps_the_line && self.budget.has_room(needed, ledger.used - self.bytes),
        };
        if !has_room {
            return Err(Stop::Busy);
        }
        (ledger.used, self.bytes) = (ledger.used + more, needed);
        ledger.peak = ledger.peak.max(ledger.used);
        Ok(())
    }

    pub(super) fn is_answering(&self) -> bool {
        self.is_answering
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn shrink(&mut self, less: usize) {
        self.budget.ledger().used -= less;
        self.bytes -= less;
    }

    /// Hands some of it to these bytes, which are then counted until the last slice of them is dropped.
    pub(super) fn give_to(&mut self, bytes: Vec<u8>) -> Bytes {
        (self.bytes, self.is_answering) = (self.bytes - bytes.len(), true);
        let share = Self { budget: self.budget.clone(), bytes: bytes.len(), ..*self };
        Bytes::from_owner(CountedBytes { bytes, _share: share })
    }

    /// Gives `None` if `most` are waiting already, or if it would crowd out the small.
    pub(super) fn wait_for(&self, more: usize, most: usize) -> Option<Waiting> {
        let mut ledger = self.budget.ledger();
        let is_crowded = ledger.used + self.budget.bytes / LEFT_BY_WAITING > self.budget.bytes;
        if ledger.waiting.len() >= most
            || (is_crowded && self.bytes + more > ORDINARY.max(self.budget.most_for_small()))
        {
            return None;
        }
        ledger.waiting.insert(self.ticket, Claim { held: self.bytes, more });
        Some(Waiting { budget: self.budget.clone(), ticket: self.ticket })
    }
}

impl Waiting {
    /// Counts the older requests that are waiting too.
    pub(super) fn place(&self) -> usize {
        self.budget.ledger().waiting.range(..self.ticket).count()
    }

    /// Whether the oldest that waits could not have its claim while this one, too, holds what it does. What requests
    /// that are not waiting hold is expected back, unless the line `is_stuck`.
    pub(super) fn must_give_way(&self, is_stuck: bool) -> bool {
        let ledger = self.budget.ledger();
        let has_worked = |claim: &Claim| claim.held > BARELY_BEGUN.min(self.budget.most_for_small());
        let younger = ledger.waiting.range(self.ticket + 1..).map(|(_, claim)| claim);
        let leaving: usize = younger.filter(|claim| has_worked(claim)).map(|claim| claim.held).sum();
        let in_line: usize = ledger.waiting.values().map(|claim| claim.held).sum();
        let is_in_the_way = |(&ticket, oldest): (&u64, &Claim)| {
            let held = if is_stuck && ticket != self.ticket { ledger.used } else { ledger.kept + in_line };
            !self.budget.has_room(oldest.held + oldest.more, held - leaving - oldest.held)
        };
        has_worked(&ledger.waiting[&self.ticket]) && ledger.waiting.iter().next().is_some_and(is_in_the_way)
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.shrink(self.bytes);
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.budget.ledger().waiting.remove(&self.ticket);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share_of(budget: &Arc<Budget>, bytes: usize) -> Result<Share, Stop> {
        let mut share = budget.share();
        share.grow(bytes).map(|()| share)
    }

    #[test]
    fn however_many_requests_of_one_size_come_a_smaller_one_has_room() {
        for size in [5, 20, 100, 1000] {
            let budget = Budget::new(1200);
            let shares: Vec<Share> = std::iter::from_fn(|| share_of(&budget, size).ok()).collect();
            assert!(!shares.is_empty() && share_of(&budget, 4).is_ok(), "{size}");
            drop(shares);
            assert_eq!(budget.used(), 0);
        }
    }

    #[test]
    fn the_most_that_a_refusal_names_is_the_most_that_fits() {
        let budget = Budget::new(1200);
        budget.keep(200);
        assert_eq!(share_of(&budget, 851).err(), Some(Stop::TooLarge { most: 850, budget: 1200 }));
        assert!(share_of(&budget, 850).is_ok());
    }

    #[test]
    fn of_two_that_wait_for_each_other_the_younger_gives_way() {
        let budget = Budget::new(1200);
        let [older, younger] = [500, 500].map(|bytes| share_of(&budget, bytes).unwrap());
        let second = younger.wait_for(300, 2).unwrap();
        assert!(!second.must_give_way(false) && older.wait_for(300, 1).is_none());
        let first = older.wait_for(300, 2).unwrap();
        assert!(second.must_give_way(false) && !first.must_give_way(false));
    }

    #[test]
    fn a_line_that_is_stuck_behind_an_unsent_answer_is_cleared_too() {
        let budget = Budget::new(1200);
        let [older, younger, mut answering] = [300, 300, 300].map(|bytes| share_of(&budget, bytes).unwrap());
        let _unsent = answering.give_to(vec![0; 100]);
        let (first, second) = (older.wait_for(300, 2).unwrap(), younger.wait_for(10, 2).unwrap());
        assert!(!second.must_give_way(false) && second.must_give_way(true) && !first.must_give_way(true));
        assert!(answering.grow(250).is_ok());
    }

    #[test]
    fn only_a_small_request_goes_before_one_that_waits() {
        let budget = Budget::new(1200);
        let [older, _working] = [100, 500].map(|bytes| share_of(&budget, bytes).unwrap());
        let _waiting = older.wait_for(600, 1).unwrap();
        assert_eq!([10, 200].map(|bytes| share_of(&budget, bytes).is_ok()), [true, false]);
    }

    #[test]
    fn an_answer_is_counted_until_its_last_slice_has_gone() {
        let budget = Budget::new(1200);
        let tail = share_of(&budget, 800).unwrap().give_to(vec![0; 700]).slice(699..);
        assert_eq!(budget.used(), 700);
        drop(tail);
        assert_eq!(budget.used(), 0);
    }
}
