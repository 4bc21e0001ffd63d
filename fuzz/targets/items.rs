//! A teacher's own questions. Whatever is read must be laid out and printed, or refused with a reason.
#![no_main]

use mazepress::Spec;
use mazepress_fuzz::{make, or_refused};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut spec = Spec::new();
    spec.set("seed", 1).unwrap().set("preset", bytes.len() % 7 + 1).unwrap();
    or_refused(spec.set_items_file(bytes)).inspect(|_| make(&spec));
});
