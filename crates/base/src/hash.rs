//! A hash for seeds and fingerprints. Printed codes depend on every bit of it.

/// The SplitMix64 finaliser.
pub fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}

/// A hash that is the same on every machine and in every release. Not for secrets.
#[derive(Clone, Copy)]
pub struct StableHash(u64);

impl StableHash {
    pub fn of(text: &str) -> Self {
        Self(0).text(text)
    }

    pub fn number(self, value: impl Into<u64>) -> Self {
        Self(mix(self.0 ^ value.into()))
    }

    pub fn bytes(self, bytes: &[u8]) -> Self {
        bytes.chunks(8).fold(self.number(bytes.len() as u64), |hash, chunk| {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            hash.number(u64::from_le_bytes(word))
        })
    }

    pub fn text(self, text: &str) -> Self {
        self.bytes(text.as_bytes())
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}
