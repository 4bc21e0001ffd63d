//! Preset files, and whole requests: as JSON, as TOML, and as `name=value` lines of which the bad ones are passed over.
#![no_main]

use mazepress::Spec;
use mazepress_fuzz::{make, or_refused};

libfuzzer_sys::fuzz_target!(|text: &str| {
    or_refused(Spec::new().set_preset_file(text.as_bytes()));
    let mut by_line = Spec::new();
    by_line.set("seed", 1).unwrap();
    for (option, value) in text.lines().filter_map(|line| line.split_once('=')) {
        or_refused(by_line.set(option, value));
    }
    let mut spec =
        or_refused(Spec::from_json(text)).or_else(|| or_refused(Spec::from_toml(text))).unwrap_or(by_line);
    spec.set("count", text.len() % 3 + 1).unwrap().set("dpi", 36).unwrap();
    // The search is most of the time and little of the code, so few inputs get one.
    make(spec.set("fair", text.len().is_multiple_of(16)).unwrap());
});
