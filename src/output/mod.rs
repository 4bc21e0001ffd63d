//! Pages to bytes. Nothing here knows of mazes.

pub(crate) mod archive;
pub(crate) mod pdf;
pub(crate) mod png;
pub(crate) mod svg;

/// Appends a number to three decimal places, with no needless character.
#[inline]
fn push_number(bytes: &mut Vec<u8>, value: f64) {
    // Nearly every number in a square maze is a small whole or a half.
    let halves = (value * 2.0) as u8;
    if f64::from(halves) == value * 2.0 && (2..200).contains(&halves) {
        let whole = halves / 2;
        if whole >= 10 {
            bytes.push(b'0' + whole / 10);
        }
        bytes.push(b'0' + whole % 10);
        if halves % 2 == 1 {
            bytes.extend_from_slice(b".5");
        }
        return;
    }
    push_decimal(bytes, value, 3);
}

fn push_decimal(bytes: &mut Vec<u8>, value: f64, mut places: usize) {
    let mut digits = (value.abs() * 10f64.powi(places as i32) + 0.5) as u64;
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
