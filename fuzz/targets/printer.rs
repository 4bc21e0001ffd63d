//! What a printer says of itself and of a job, in the bytes of the Internet Printing Protocol.
#![no_main]

use std::sync::LazyLock;

use mazepress_fuzz::printer::{pdf_of, print};

/// A page this small is quick to draw at any resolution that a printer may ask for.
static PDF: LazyLock<Vec<u8>> =
    LazyLock::new(|| pdf_of("seed = 1\nsize = 2\nbare = true\npaper = '80x80mm'\nkeys = 'none'"));

libfuzzer_sys::fuzz_target!(|groups: &[u8]| {
    print(&PDF, groups, [&[][..], &["--duplex"], &["--copies", "2"]][groups.len() % 3]);
});
