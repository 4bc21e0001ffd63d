//! Pages to bytes. Nothing here knows of mazes.

pub(crate) mod archive;
mod bands;
pub(crate) mod pdf;
pub(crate) mod png;
#[cfg(feature = "cli")]
pub(crate) mod raster;
pub(crate) mod svg;

use std::sync::LazyLock;

/// Nearly every number in a square maze is a small whole or a half. These are the first, by halves.
static SMALL_NUMBERS: LazyLock<[([u8; 5], u8); 256]> = LazyLock::new(|| {
    std::array::from_fn(|halves| {
        let mut text = Vec::new();
        push_decimal(&mut text, halves as f64 / 2.0, 1);
        (std::array::from_fn(|index| text.get(index).copied().unwrap_or(0)), text.len() as u8)
    })
});

/// Appends a number to three decimal places, with no needless character.
#[inline(always)]
fn push_number(bytes: &mut Vec<u8>, value: f64) {
    let halves = (value * 2.0) as u8;
    if f64::from(halves) != value * 2.0 {
        return push_decimal(bytes, value, 3);
    }
    // Copying a fixed length and cutting it back needs no branch on the number of digits.
    let (text, length) = &SMALL_NUMBERS[usize::from(halves)];
    let end = bytes.len() + usize::from(*length);
    bytes.extend_from_slice(text);
    bytes.truncate(end);
}

fn push_decimal(bytes: &mut Vec<u8>, value: f64, mut places: usize) {
    let mut digits = (value.abs() * 10u32.pow(places as u32) as f64 + 0.5) as u64;
    if digits == 0 {
        return bytes.push(b'0');
    }
    while places > 0 && digits.is_multiple_of(10) {
        (digits, places) = (digits / 10, places - 1);
    }
    let start = bytes.len();
    while digits > 0 || places > 0 {
        bytes.push(b'0' + (digits % 10) as u8);
        digits /= 10;
        if places == 1 {
            bytes.push(b'.');
        }
        places = places.saturating_sub(1);
    }
    if value < 0.0 {
        bytes.push(b'-');
    }
    bytes[start..].reverse();
}

/// Appends a transform's six numbers, each followed by a space. A scale multiplies every error, so it
/// gets more places.
fn push_transform(bytes: &mut Vec<u8>, transform: crate::geom::Affine) {
    for (index, value) in transform.as_coeffs().into_iter().enumerate() {
        push_decimal(bytes, value, if index < 4 { 5 } else { 3 });
        bytes.push(b' ');
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_as_short_as_they_can_be() {
        let cases = [
            (0.0, "0"),
            (7.0, "7"),
            (42.0, "42"),
            (12.5, "12.5"),
            (100.0, "100"),
            (300.0, "300"),
            (-3.0, "-3"),
            (0.05, ".05"),
            (-0.0004, "0"),
            (12.3456, "12.346"),
            (-0.5, "-.5"),
            (9.9999, "10"),
        ];
        for (value, text) in cases {
            let mut bytes = Vec::new();
            super::push_number(&mut bytes, value);
            assert_eq!(String::from_utf8(bytes).unwrap(), text);
        }
    }
}
