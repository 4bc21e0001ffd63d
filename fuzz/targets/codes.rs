//! Codes as typed, and any bits under a correct checksum.
#![no_main]

use mazepress::Spec;
use mazepress_fuzz::{make, or_refused};

fn with_checksum(bytes: &[u8]) -> String {
    let mut bits: Vec<u32> =
        bytes.iter().flat_map(|&byte| (0..8).rev().map(move |place| u32::from(byte >> place & 1))).collect();
    bits.resize((bits.len() + 15).next_multiple_of(20) - 15, 0);
    let sum = bits.iter().fold(0x7FFF, |sum, bit| ((sum << 1) ^ ((sum >> 14 ^ bit) * 0x4599)) & 0x7FFF);
    bits.extend((0..15).rev().map(|place| sum >> place & 1));
    let letter = |five: &[u32]| {
        b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"[five.iter().fold(0, |value, bit| value << 1 | bit) as usize]
    };
    bits.chunks(5).map(letter).map(char::from).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for code in [String::from_utf8_lossy(bytes).into(), with_checksum(bytes)] {
        or_refused(Spec::new().set("codes", code + ",")).inspect(|spec| make(spec));
    }
});
