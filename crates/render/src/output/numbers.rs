//! Numbers as the shortest text that a PDF or an SVG can read.

/// Up to eight characters, of which the first is the lowest byte.
#[derive(Clone, Copy)]
pub(super) struct SmallNumber {
    text: u64,
    length: u8,
    pub(super) is_half: bool,
}

impl SmallNumber {
    #[inline]
    pub(super) const fn then<const N: usize>(mut self, characters: [u8; N]) -> Self {
        let (mut more, mut index) = (0, 0);
        while index < N {
            more |= (characters[index] as u64) << (8 * index);
            index += 1;
        }
        self.text |= more << (8 * self.length);
        self.length += N as u8;
        self
    }

    /// Copying a fixed length and cutting it back needs no branch on the number of digits.
    #[inline]
    pub(super) fn push(self, bytes: &mut Vec<u8>) {
        let end = bytes.len() + usize::from(self.length);
        bytes.extend_from_slice(&self.text.to_le_bytes());
        bytes.truncate(end);
    }
}

/// Nearly every number in a square maze is a small whole or a half. These are the first, by halves.
static SMALL_NUMBERS: [SmallNumber; 256] = {
    let (mut table, mut halves) = ([SmallNumber { text: 0, length: 0, is_half: false }; 256], 0);
    while halves < table.len() {
        let (whole, mut number, mut unit) = ((halves / 2) as u8, table[halves], 100);
        while unit > 0 {
            if whole >= unit || (halves == 0 && unit == 1) {
                number = number.then([b'0' + whole / unit % 10]);
            }
            unit /= 10;
        }
        table[halves] =
            if halves % 2 == 1 { SmallNumber { is_half: true, ..number.then(*b".5") } } else { number };
        halves += 1;
    }
    table
};

#[inline]
pub(super) fn small_number(value: f64) -> Option<SmallNumber> {
    // Adding this leaves a number of halves in the lowest bits, which is quicker than a conversion.
    const SHIFT: f64 = (1u64 << 51) as f64;
    let halves = (value + SHIFT).to_bits() as u8;
    (f64::from(halves) * 0.5 == value).then(|| SMALL_NUMBERS[usize::from(halves)])
}

/// Appends a number to three decimal places, with no needless character.
#[inline(always)]
pub(super) fn push_number(bytes: &mut Vec<u8>, value: f64) {
    match small_number(value) {
        Some(number) => number.push(bytes),
        None => push_decimal(bytes, value, 3),
    }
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
pub(super) fn push_transform(bytes: &mut Vec<u8>, transform: mazepress_base::geom::Affine) {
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

    #[test]
    fn every_quarter_near_the_small_numbers_reads_back() {
        for value in (-8..1100).map(|quarters| f64::from(quarters) / 4.0) {
            let mut bytes = Vec::new();
            super::push_number(&mut bytes, value);
            assert_eq!(String::from_utf8(bytes).unwrap().parse(), Ok(value));
        }
    }
}
