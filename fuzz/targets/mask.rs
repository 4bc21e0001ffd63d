//! Mask files, on each grid that takes one, and the same files as logos.
#![no_main]

use mazepress::Spec;
use mazepress_fuzz::{make, or_refused};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut spec = Spec::from_toml("seed = 1\nfair = false\npreset = 'easy'").unwrap();
    spec.set("grid", ["square", "square", "hex", "triangle"][bytes.len() % 4]).unwrap();
    or_refused(spec.set_mask_file(bytes)).inspect(|spec| make(spec));
    or_refused(Spec::from_toml("seed = 1\nsize = 2").unwrap().set_logo_file(bytes))
        .inspect(|spec| make(spec));
});
