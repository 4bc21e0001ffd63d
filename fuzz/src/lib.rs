//! What every target demands of a request: a helpful refusal, or a job that can be written.

pub mod printer;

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

/// Makes a maze of a picture, and a sheet with it as a logo. Its length picks the grid, the trace and the edge.
pub fn use_picture(bytes: &[u8]) {
    let mut spec = Spec::from_toml("seed = 1\nfair = false\npreset = 'easy'").unwrap();
    spec.set("grid", ["square", "square", "hex", "triangle"][bytes.len() % 4]).unwrap();
    spec.set("trace", ["auto", "auto", "filled", "dark", "light"][bytes.len() % 5]).unwrap();
    if bytes.len().is_multiple_of(3) {
        spec.set("edge", "stepped").unwrap();
    }
    or_refused(spec.set_mask_file(bytes)).inspect(|spec| make(spec));
    or_refused(Spec::from_toml("seed = 1\nsize = 2").unwrap().set_logo_file(bytes))
        .inspect(|spec| make(spec));
}

/// Plans a request, and writes it if it is accepted.
pub fn make(spec: &Spec) {
    or_refused(Job::with_settings(spec, Settings::new().use_one_thread())).inspect(write);
}
