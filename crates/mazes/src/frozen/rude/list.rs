//! The list of rude words, and the finding of them in a line of letters.

use std::ops::Range;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};

/// No word of the list has more letters than this.
pub(in crate::frozen) const LONGEST_WORD: usize = 12;

static TEXT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    BASE64_STANDARD.decode(include_bytes!("../../../wordlists/rude.base64")).expect("a test decodes the list")
});
static WORDS: LazyLock<Vec<&[u8]>> =
    LazyLock::new(|| TEXT.split(|&byte| byte == b'\n').filter(|word| !word.is_empty()).collect());
/// Every sheet's code is looked through, so the first step of each look is a table.
static BY_FIRST_BYTE: LazyLock<[Option<Begun>; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| Begun { words: &WORDS, length: 0 }.narrowed(byte as u8)));

/// The words that begin with the bytes that have been read. There is at least one.
#[derive(Clone, Copy)]
struct Begun {
    words: &'static [&'static [u8]],
    length: usize,
}

impl Begun {
    fn narrowed(self, byte: u8) -> Option<Self> {
        let next = |word: &&[u8]| word.get(self.length).copied();
        let later = &self.words[self.words.partition_point(|word| next(word) < Some(byte))..];
        later.first().filter(|word| next(word) == Some(byte))?;
        let words = &later[..later.partition_point(|word| next(word) == Some(byte))];
        Some(Self { words, length: self.length + 1 })
    }

    fn after(begun: Option<Self>, letters: &str) -> Option<Self> {
        let (&first, rest) = letters.as_bytes().split_first()?;
        let begun = begun.map_or_else(|| BY_FIRST_BYTE[usize::from(first)], |begun| begun.narrowed(first))?;
        rest.iter().try_fold(begun, |begun, &byte| begun.narrowed(byte))
    }
}

fn read_on(line: &[[&str; 2]], read: Range<usize>, begun: Option<Begun>, found: &mut Vec<Range<usize>>) {
    let Some([one, other]) = line.get(read.end) else { return };
    let read = read.start..read.end + 1;
    for letters in [one, other].into_iter().take(if one == other { 1 } else { 2 }) {
        let Some(begun) = Begun::after(begun, letters) else { continue };
        // A whole word in one place was put there by the teacher.
        if begun.words[0].len() == begun.length && read.len() > 1 {
            found.push(read.clone());
        }
        read_on(line, read.clone(), Some(begun), found);
    }
}

/// Gives the stretches of a line that spell a rude word. Each place in the line has two ways in which it can be read,
/// in small letters.
pub(in crate::frozen) fn rude_forwards(line: &[[&str; 2]]) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    (0..line.len()).for_each(|first| read_on(line, first..first, None, &mut found));
    found
}

/// Gives those that spell one either way.
pub(in crate::frozen) fn rude_stretches(mut line: Vec<[&str; 2]>) -> Vec<Range<usize>> {
    let (mut found, length) = (rude_forwards(&line), line.len());
    line.reverse();
    found.extend(rude_forwards(&line).into_iter().map(|found| length - found.end..length - found.start));
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_is_sorted_and_every_word_is_found_either_way() {
        assert!(WORDS.len() > 2000 && WORDS.is_sorted());
        for word in WORDS.iter().map(|word| str::from_utf8(word).unwrap()) {
            let letters = word.split_inclusive(|_| true).map(|letter| ["?", letter]);
            let mut line: Vec<[&str; 2]> = [["-"; 2]].into_iter().chain(letters).collect();
            let count = line.len() - 1;
            assert!(count <= LONGEST_WORD && word == word.to_lowercase());
            assert!(rude_stretches(line.clone()).contains(&(1..count + 1)));
            line.reverse();
            assert!(rude_stretches(line).contains(&(0..count)));
        }
    }
}
