//! What every target demands of a request: a helpful refusal, or a job that can be written.

use std::ops::ControlFlow;

use mazepress::{Error, ErrorKind, Job, Settings, Spec};

/// A fault of the user's is no find, as long as it says what to do.
pub fn or_refused<T>(outcome: Result<T, Error>) -> Option<T> {
    outcome
        .inspect_err(|error| {
            assert!(error.kind() == ErrorKind::Request && error.hint().is_some(), "{error:?}")
        })
        .ok()
}

/// Writes the first few pages, since a fair request may be for thousands.
pub fn write(job: &Job) {
    let outcome = job.write_with_progress(std::io::sink(), |progress| {
        if progress.done < 4 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert!(
        outcome.as_ref().map_or_else(|error| error.kind() == ErrorKind::Cancelled, |()| true),
        "{outcome:?}"
    );
}

/// Plans a request, and writes it if it is accepted.
pub fn make(spec: &Spec) {
    or_refused(Job::with_settings(spec, Settings::new().use_one_thread())).inspect(write);
}
