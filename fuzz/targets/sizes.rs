//! Sizes, lengths, shares and dates, one to a line.
#![no_main]

use mazepress::Spec;
use mazepress_fuzz::{make, or_refused};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut spec = Spec::from_toml("seed = 1\nfair = false").unwrap();
    for (option, value) in
        ["size", "paper", "margin", "per_page", "braid", "weave", "daily"].iter().zip(text.lines())
    {
        or_refused(spec.set(option, value));
    }
    make(&spec);
});
