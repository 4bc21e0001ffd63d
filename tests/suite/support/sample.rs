//! `cargo test` is kept quick by trying a sample of each long sweep. With `EVERY_CASE=1` it tries them whole.

use std::iter::StepBy;

/// This is prime, so that a sample falls in step with few of the lists that a sweep cycles through.
const STRIDE: usize = 11;
const SHARE: usize = 5;

fn tries_every_case() -> bool {
    std::env::var_os("EVERY_CASE").is_some()
}

/// Gives those of a long list of cases that are to be tried.
pub(crate) fn sample<Cases: IntoIterator>(cases: Cases) -> StepBy<Cases::IntoIter> {
    cases.into_iter().step_by(if tries_every_case() { 1 } else { STRIDE })
}

/// Gives how many of a number of random cases are to be tried.
pub(crate) fn share_of(count: usize) -> usize {
    if tries_every_case() { count } else { count.div_ceil(SHARE) }
}
