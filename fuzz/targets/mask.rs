//! Masks in text and pictures made of pixels.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mazepress_fuzz::use_picture(bytes));
