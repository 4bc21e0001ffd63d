//! Deflate with a code that is prepared in advance, for content whose few symbols are always about as common.
//!
//! A search for matches finds next to nothing in a maze's walls, so there is none. The writer of the content knows
//! which paths it repeated, and only those become matches. The format is that of RFC 1950 and RFC 1951.

use std::ops::Range;
use std::sync::LazyLock;

/// These bytes are a copy of the ones that begin at `from`, which end before they begin.
pub(super) struct Repeat {
    pub(super) bytes: Range<usize>,
    pub(super) from: usize,
}

/// Suits paths whose numbers are small and whole, as walls are.
pub(super) static WHOLES: LazyLock<Code> = LazyLock::new(|| {
    let lengths =
        [(1, " "), (3, "1"), (4, "2l"), (5, "03457m"), (6, "689"), (10, "fghjrw"), (11, "\n*.GJRS[]d")];
    Code::new(&lengths, [10; 5])
});

/// Suits paths that run through the middles of cells, as routes do.
pub(super) static HALVES: LazyLock<Code> = LazyLock::new(|| {
    let lengths = [
        (2, " 5"),
        (3, "."),
        (4, "12l"),
        (5, "03"),
        (6, "46789"),
        (8, "GJ[]djmw"),
        (9, "\n*Sfgh"),
        (11, "Rr"),
    ];
    Code::new(&lengths, [11, 11, 11, 11, 10])
});

/// Suits a page that only sets a little text and places forms.
pub(super) static PLACINGS: LazyLock<Code> = LazyLock::new(|| {
    let common = [(2, " "), (3, "0"), (4, ".124"), (5, "356789"), (6, "/DTcmo"), (7, "-BQXq")];
    let rare = [(8, "\n<>ACEFJ[]fgl"), (10, "*h"), (12, "r")];
    Code::new(&[&common[..], &rare].concat(), [12, 12, 12, 11, 11])
});

/// Suits such a page when it has tags.
pub(super) static TAGGED_PLACINGS: LazyLock<Code> = LazyLock::new(|| {
    let lengths = [
        (2, " "),
        (3, "0"),
        (4, "1"),
        (5, "./23467D"),
        (6, "589>BCEMQTXcmoq"),
        (7, "-<A"),
        (8, "\nFIJ[]fgt"),
        (9, "Pir"),
        (10, "Haeu"),
        (11, "*GLRSbdhjlnpwxy"),
    ];
    Code::new(&lengths, [11, 11, 11, 11, 11])
});

/// Every pair of ASCII characters, read as one number, is below this.
const PAIRS: usize = 1 << 15;
pub(super) const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const END_OF_BLOCK: usize = 256;
/// Four symbols, each with five more bits, give the lengths of the longest matches. No others are used.
const MATCH_SYMBOLS: Range<usize> = 281..285;
const SHORTEST_MATCH: usize = 131;
const LONGEST_MATCH: usize = 257;
/// Sixteen symbols of four bits give the distances from 129 up, and a match is never nearer than it is long.
const DISTANCE_SYMBOLS: Range<usize> = 14..30;
const FARTHEST_MATCH: usize = 32_768;

/// Up to 56 bits, of which the lowest is written first.
#[derive(Clone, Copy, Default)]
struct Bits {
    value: u64,
    width: u32,
}

impl Bits {
    fn number(value: usize, width: u32) -> Self {
        Self { value: value as u64, width }
    }

    /// Unlike a number, a Huffman code is written from its highest bit.
    fn code(value: usize, width: u32) -> Self {
        Self { value: (value as u64).reverse_bits() >> (u64::BITS - width), width }
    }

    #[inline]
    fn then(self, next: Self) -> Self {
        Self { value: self.value | next.value << self.width, width: self.width + next.width }
    }
}

#[derive(Clone, Default)]
struct BitWriter {
    bytes: Vec<u8>,
    /// These are too few to fill a byte.
    waiting: Bits,
}

impl BitWriter {
    #[inline]
    fn put(&mut self, bits: Bits) {
        let Bits { value, width } = self.waiting.then(bits);
        // Copying a fixed length and cutting it back needs no branch on the number of bytes.
        let end = self.bytes.len() + width as usize / 8;
        self.bytes.extend_from_slice(&value.to_le_bytes());
        self.bytes.truncate(end);
        self.waiting = Bits { value: value >> (width & !7), width: width & 7 };
    }

    /// Writes the lengths of a block's codes. They are in a code of their own, of sixteen symbols with four bits each.
    fn put_lengths(&mut self, lengths: &[u32]) {
        const ORDER: [usize; 18] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1];
        const FEW_ZEROS: usize = 14;
        const MANY_ZEROS: usize = 15;
        self.put(Bits::number(ORDER.len() - 4, 4));
        for symbol in ORDER {
            self.put(Bits::number(if (14..=16).contains(&symbol) { 0 } else { 4 }, 3));
        }
        for run in lengths.chunk_by(|a, b| (*a, *b) == (0, 0)).flat_map(|run| run.chunks(138)) {
            match run.len() {
                zeros @ 11.. => self.put(Bits::code(MANY_ZEROS, 4).then(Bits::number(zeros - 11, 7))),
                zeros @ 3.. => self.put(Bits::code(FEW_ZEROS, 4).then(Bits::number(zeros - 3, 3))),
                _ => run.iter().for_each(|&length| self.put(Bits::code(length as usize, 4))),
            }
        }
    }
}

pub(super) struct Code {
    /// A symbol that the code lacks has no bits.
    symbols: [Bits; MATCH_SYMBOLS.end],
    /// Two characters at a time halve the work. Each entry has their bits above its lowest byte, which is their width.
    pairs: Vec<u32>,
    /// Every stream in this code begins so.
    opening: BitWriter,
}

impl Code {
    /// Takes the length of each character's code, and then those of the block's end and of the four matches. They
    /// are Huffman's lengths for real content. Any of up to 12 bits will do that leave no code unused.
    fn new(characters: &[(u32, &str)], others: [u32; 5]) -> Self {
        let mut lengths = vec![0; MATCH_SYMBOLS.end];
        for &(length, group) in characters {
            group.bytes().for_each(|byte| lengths[usize::from(byte)] = length);
        }
        for (symbol, length) in [END_OF_BLOCK].into_iter().chain(MATCH_SYMBOLS).zip(others) {
            lengths[symbol] = length;
        }
        let (mut symbols, mut next) = ([Bits::default(); MATCH_SYMBOLS.end], 0);
        for width in 1..=12 {
            next *= 2;
            for symbol in (0..lengths.len()).filter(|&symbol| lengths[symbol] == width) {
                symbols[symbol] = Bits::code(next, width);
                next += 1;
            }
        }
        lengths.extend(
            (0..DISTANCE_SYMBOLS.end).map(|symbol| 4 * u32::from(DISTANCE_SYMBOLS.contains(&symbol))),
        );
        let mut opening = BitWriter { bytes: ZLIB_HEADER.into(), ..BitWriter::default() };
        let (is_last, has_own_codes) = (Bits::number(1, 1), Bits::number(2, 2));
        opening.put(is_last.then(has_own_codes));
        opening.put(Bits::number(MATCH_SYMBOLS.end - 257, 5).then(Bits::number(DISTANCE_SYMBOLS.end - 1, 5)));
        opening.put_lengths(&lengths);
        let (known, mut pairs) = (characters.iter().flat_map(|(_, group)| group.bytes()), vec![0; PAIRS]);
        for pair in known.clone().flat_map(|first| known.clone().map(move |second| [first, second])) {
            let bits = symbols[usize::from(pair[0])].then(symbols[usize::from(pair[1])]);
            pairs[usize::from(u16::from_le_bytes(pair))] = (bits.value as u32) << 8 | bits.width;
        }
        Self { symbols, pairs, opening }
    }

    /// Gives a zlib stream, or `None` if the text has a byte that the code lacks. The repeats are in order.
    pub(super) fn deflate(&self, text: &[u8], repeats: &[Repeat]) -> Option<Vec<u8>> {
        let (mut out, mut done) = (self.opening.clone(), 0);
        let repeated: usize = repeats.iter().map(|repeat| repeat.bytes.len()).sum();
        out.bytes.reserve((text.len() - repeated) * 5 / 8 + SHORTEST_MATCH);
        for repeat in repeats.iter().filter(|repeat| repeat.bytes.start - repeat.from <= FARTHEST_MATCH) {
            out = self.put_text(out, &text[done..repeat.bytes.start])?;
            done = repeat.bytes.end - self.put_matches(&mut out, repeat);
        }
        out = self.put_text(out, &text[done..])?;
        out.put(self.symbols[END_OF_BLOCK]);
        out.put(Bits::number(0, 7));
        out.bytes.extend(zlib_rs::adler32::adler32(1, text).to_be_bytes());
        Some(out.bytes)
    }

    /// The writer is passed by value, which lets it stay in registers.
    fn put_text(&self, mut out: BitWriter, text: &[u8]) -> Option<BitWriter> {
        let of_pair = |pair: [u8; 2]| {
            let entry =
                *self.pairs.get(usize::from(u16::from_le_bytes(pair))).filter(|&&entry| entry != 0)?;
            Some(Bits { value: (entry >> 8).into(), width: entry & 0xFF })
        };
        let (fours, rest) = text.as_chunks::<4>();
        for &[first, second, third, fourth] in fours {
            out.put(of_pair([first, second])?.then(of_pair([third, fourth])?));
        }
        for &byte in rest {
            out.put(Some(self.symbols[usize::from(byte)]).filter(|bits| bits.width > 0)?);
        }
        Some(out)
    }

    /// Gives the number of bytes at the repeat's end that are too few for a match.
    fn put_matches(&self, out: &mut BitWriter, repeat: &Repeat) -> usize {
        let mut left = repeat.bytes.len();
        while left >= SHORTEST_MATCH {
            let length =
                if left < 2 * SHORTEST_MATCH { left } else { left - SHORTEST_MATCH }.min(LONGEST_MATCH);
            let (over, distance) = (length - SHORTEST_MATCH, repeat.bytes.start - repeat.from - 1);
            out.put(self.symbols[MATCH_SYMBOLS.start + over / 32].then(Bits::number(over % 32, 5)));
            let extra = distance.ilog2() - 1;
            let symbol = 2 * extra as usize + (distance >> extra);
            out.put(
                Bits::code(symbol - DISTANCE_SYMBOLS.start, 4)
                    .then(Bits::number(distance % (1 << extra), extra)),
            );
            left -= length;
        }
        left
    }
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::Rng;

    use super::*;

    fn inflated(packed: &[u8], length: usize) -> Vec<u8> {
        let mut room = vec![0; length + 1];
        let (text, status) = zlib_rs::decompress_slice(&mut room, packed, zlib_rs::InflateConfig::default());
        assert_eq!(status, zlib_rs::ReturnCode::Ok);
        text.to_vec()
    }

    fn random_text(code: &Code, length: usize, rng: &mut Pcg32) -> Vec<u8> {
        let known: Vec<u8> =
            (0..=u8::MAX).filter(|&byte| code.symbols[usize::from(byte)].width > 0).collect();
        (0..length).map(|_| known[rng.next_u32() as usize % known.len()]).collect()
    }

    #[test]
    fn zlib_reads_back_any_text_with_a_repeat_of_any_length_and_distance() {
        let rng = &mut Pcg32::new(1, 1);
        for code in [&WHOLES, &HALVES, &PLACINGS, &TAGGED_PLACINGS] {
            let near = (0..800).map(|length| (length, length % 3));
            let far = (8..=15).flat_map(|power| [199, 200, 201].map(|short| (200, (1 << power) - short)));
            for (length, gap) in near.chain(far) {
                let mut text = random_text(code, 2 + length + gap, rng);
                let repeat = Repeat { bytes: text.len()..text.len() + length, from: 2 };
                text.extend_from_within(2..2 + length);
                text.extend(random_text(code, length % 5, rng));
                assert!(
                    inflated(&code.deflate(&text, &[repeat]).unwrap(), text.len()) == text,
                    "{length}, {gap}"
                );
            }
            assert_eq!(inflated(&code.deflate(&[], &[]).unwrap(), 0), [0; 0]);
        }
    }

    #[test]
    fn a_repeat_takes_next_to_no_room() {
        let once = random_text(&HALVES, 2000, &mut Pcg32::new(2, 2));
        let repeats = [2000, 4000].map(|start| Repeat { bytes: start..start + 2000, from: start - 2000 });
        let thrice = HALVES.deflate(&once.repeat(3), &repeats).unwrap();
        assert!(thrice.len() < HALVES.deflate(&once, &[]).unwrap().len() + 80);
        assert_eq!(inflated(&thrice, 6000), once.repeat(3));
    }

    #[test]
    fn a_byte_that_the_code_lacks_is_refused_wherever_it_stands() {
        for place in 0..7 {
            for stray in [b'c', 0, 0xB1] {
                let mut text = *b"1 2 m S";
                text[place] = stray;
                assert!(WHOLES.deflate(&text, &[]).is_none(), "{place}");
            }
        }
    }
}
