//! A code's bits, their checksum, and their spelling in groups of characters.

use crate::frozen::rng::Rng;
use crate::frozen::rude::{rude_forwards, rude_stretches};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHARACTER_BITS: usize = 5;
const CHECK_BITS: usize = 15;
/// Codes are filled out with zeros to whole groups of four characters.
const GROUP_BITS: usize = 4 * CHARACTER_BITS;
/// No code is this long, so the rest of a text is not read.
const MOST_CHARACTERS: usize = 100;

/// A number that is too large for its field.
#[derive(Debug, PartialEq)]
pub(super) struct Overflow {
    pub(super) value: u32,
    pub(super) bits: u32,
}

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub(super) fn number(&mut self, value: impl Into<u32>, bits: u32) -> Result<(), Overflow> {
        let value = value.into();
        if u64::from(value) >> bits != 0 {
            return Err(Overflow { value, bits });
        }
        self.push(value, bits as usize);
        Ok(())
    }

    pub(super) fn then(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }

    fn push(&mut self, value: u32, bits: usize) {
        self.0.extend((0..bits).rev().map(|place| value >> place & 1 == 1));
    }

    fn pad(&mut self) {
        self.0.resize((self.0.len() + CHECK_BITS).next_multiple_of(GROUP_BITS) - CHECK_BITS, false);
    }

    /// Goes on with another code's bits after its first `skipped`, and scrambles those and the padding.
    pub(super) fn then_scrambled(mut self, plain: &Self, skipped: u32, variant: u8) -> Self {
        let first = self.0.len();
        self.0.extend(&plain.0[skipped as usize..]);
        self.pad();
        scramble(&mut self.0[first..], variant);
        self
    }

    /// Adds the padding and the checksum, and spells the whole.
    pub(super) fn spell(mut self) -> String {
        self.pad();
        self.push(checksum(&self.0), CHECK_BITS);
        spell(&self.0)
    }
}

pub(super) struct Reader {
    bits: Vec<bool>,
    done: usize,
}

impl Reader {
    /// Gives `None` for a text that is mistyped.
    pub(super) fn new(text: &str) -> Option<Self> {
        let is_separator = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let mut writer = Writer::default();
        for character in text.chars().filter(|&character| !is_separator(character)).take(MOST_CHARACTERS) {
            let meant = match character.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            writer
                .push(ALPHABET.iter().position(|&known| char::from(known) == meant)? as u32, CHARACTER_BITS);
        }
        let bits = writer.0;
        let (body, check) = bits.split_at(bits.len().saturating_sub(CHECK_BITS));
        let is_sound = bits.len().is_multiple_of(GROUP_BITS) && checksum(body) == value_of(check);
        is_sound.then_some(Self { bits, done: 0 })
    }

    /// Gives `None` if the field would run into the checksum.
    pub(super) fn number(&mut self, bits: u32) -> Option<u32> {
        let field = self.done..self.done + bits as usize;
        self.done = field.end;
        self.bits[..self.bits.len() - CHECK_BITS].get(field).map(value_of)
    }

    /// Gives a reader of the bits that `then_scrambled` was given, of which `skipped` are the first.
    pub(super) fn unscrambled(&self, mut skipped: Writer, variant: u8) -> Self {
        let first = skipped.0.len();
        skipped.0.extend(&self.bits[self.done..]);
        scramble(&mut skipped.0[first..], variant);
        Self { bits: skipped.0, done: 0 }
    }

    /// Gives the whole code as it is printed, however it was typed.
    pub(super) fn spelling(&self) -> String {
        spell(&self.bits)
    }
}

/// Doing this twice undoes it. Variant 0 changes nothing.
fn scramble(bits: &mut [bool], variant: u8) {
    let mut rng = Rng::new(variant.into());
    bits.iter_mut().for_each(|bit| *bit ^= variant > 0 && rng.chance(1, 2));
}

/// Whether a code spells a rude word, with or without its hyphens.
pub(super) fn is_rude(spelling: &str) -> bool {
    let small = spelling.replace('-', "").to_ascii_lowercase();
    let characters = || small.split_inclusive(|_| true);
    let with_look_alikes = characters().map(|character| match character {
        "0" => ["o"; 2],
        "1" => ["i", "l"],
        "3" => ["e"; 2],
        "4" => ["a"; 2],
        "5" => ["s"; 2],
        "v" => ["v", "u"],
        other => [other; 2],
    });
    // Only 0 and 5 are so like letters that they can make up half of a word.
    let is_legible = |word: &str| {
        word.matches(|mark: char| mark.is_ascii_digit()).count() * 2 < word.len()
            || !word.contains(['1', '3', '4'])
    };
    !rude_stretches(characters().map(|character| [character; 2]).collect()).is_empty()
        || rude_forwards(&with_look_alikes.collect::<Vec<_>>())
            .into_iter()
            .any(|word| is_legible(&small[word]))
}

/// This is CRC-15/CAN from all ones. It catches any damage within 15 bits, so any wrong character or swap.
fn checksum(bits: &[bool]) -> u32 {
    const POLYNOMIAL: u32 = 0x4599;
    const ALL_ONES: u32 = (1 << CHECK_BITS) - 1;
    bits.iter().fold(ALL_ONES, |sum, &bit| {
        let carries = (sum >> (CHECK_BITS - 1) == 1) != bit;
        ((sum << 1) ^ if carries { POLYNOMIAL } else { 0 }) & ALL_ONES
    })
}

fn value_of(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |value, &bit| value << 1 | u32::from(bit))
}

fn spell(bits: &[bool]) -> String {
    let character = |bits: &[bool]| char::from(ALPHABET[value_of(bits) as usize]);
    let groups = bits.chunks(GROUP_BITS).map(|group| group.chunks(CHARACTER_BITS).map(character).collect());
    groups.collect::<Vec<String>>().join("-")
}
