//! Class lists. Whatever is read must be fit to be a request's pupils.
#![no_main]

use mazepress::{Roster, Spec};
use mazepress_fuzz::or_refused;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(roster) = or_refused(Roster::read(bytes)) {
        Spec::new().add_pupils(roster.pupils()).unwrap();
    }
});
