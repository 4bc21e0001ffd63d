//! Sizes, lengths, shares, dates and colours, one to a line.
#![no_main]

use mazepress::Spec;
use mazepress_fuzz::{make, or_refused};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut spec = Spec::from_toml("seed = 1\nfair = false").unwrap();
    let options = [
        "size",
        "paper",
        "margin",
        "per_page",
        "braid",
        "weave",
        "daily",
        "dates",
        "ink",
        "background",
        "gutter",
        "spine",
    ];
    for (option, value) in options.iter().zip(text.lines()).filter(|(_, value)| !value.is_empty()) {
        or_refused(spec.set(option, value));
    }
    make(&spec);
});
