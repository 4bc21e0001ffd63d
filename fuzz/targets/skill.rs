//! The phrase of a skill, or the same text as a secret or as the shape of a maze.
#![no_main]

use mazepress::Spec;
use mazepress_fuzz::{make, or_refused};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut spec = Spec::new();
    spec.set("seed", 1).unwrap().set("preset", text.len() % 7 + 1).unwrap();
    spec.set("language", ["en", "en", "es", "uk", "ar"][text.len() % 5]).unwrap();
    let (option, value) = match text.split_once('=') {
        Some((option @ ("secret" | "word"), value)) => (option, value),
        _ => ("skill", text),
    };
    if option != "skill" {
        spec.set("fair", false).unwrap();
    }
    or_refused(spec.set(option, value)).inspect(|spec| make(spec));
});
