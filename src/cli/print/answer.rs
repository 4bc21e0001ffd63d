//! Reads a printer's answer, after taking out what would crash the `ipp` crate's parser.

use std::io::Cursor;

use ipp::parser::{IppParseError, IppParser};
use ipp::prelude::*;
use ipp::reader::IppReader;

/// Nothing past this many bytes of an answer is read.
pub(super) const LONGEST: u64 = 1 << 20;

/// These are from RFC 8010, sections 3.1 and 3.5.
const HEADER_BYTES: usize = 8;
const END_OF_ATTRIBUTES: u8 = 0x03;
const FIRST_VALUE_TAG: u8 = 0x10;
const OCTETS: u8 = 0x30;
const COLLECTION_EDGES: [u8; 2] = [0x34, 0x37];
const WITH_LANGUAGE: [u8; 2] = [0x35, 0x36];
const PLAIN_TEXT: u8 = 0x41;

/// Splits off a field that begins with its own length.
fn counted(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    rest.split_at_checked(u16::from_be_bytes(*length).into())
}

fn is_language_and_text(value: &[u8]) -> bool {
    let is_text = |field: &(&[u8], &[u8])| str::from_utf8(field.0).is_ok();
    counted(value).filter(is_text).and_then(|(_, rest)| counted(rest)).is_some_and(|field| is_text(&field))
}

/// The parser panics at a text whose inner lengths are wrong, so that is given to it as plain text. It also follows
/// collections to any depth, so those are flattened; no attribute that is asked for is one.
fn make_safe(answer: &mut [u8]) {
    let mut at = HEADER_BYTES;
    while let Some(&tag) = answer.get(at).filter(|&&tag| tag != END_OF_ATTRIBUTES) {
        if tag < FIRST_VALUE_TAG {
            at += 1;
            continue;
        }
        let Some((value, rest)) = counted(&answer[at + 1..]).and_then(|(_, rest)| counted(rest)) else {
            return;
        };
        let next = answer.len() - rest.len();
        if WITH_LANGUAGE.contains(&tag) && !is_language_and_text(value) {
            answer[at] = PLAIN_TEXT;
        } else if COLLECTION_EDGES.contains(&tag) {
            answer[at] = OCTETS;
        }
        at = next;
    }
}

pub(super) fn read(mut answer: Vec<u8>) -> Result<IppRequestResponse, IppParseError> {
    make_safe(&mut answer);
    IppParser::new(IppReader::new(Cursor::new(answer))).parse()
}

#[cfg(test)]
mod tests {
    use super::super::message::values;
    use super::*;

    /// Gives an answer that has these bytes in its job's group, before the job's id.
    fn with_job_id(attributes: &[u8]) -> Vec<u8> {
        [b"\x01\x01\0\0\0\0\0\x01\x02", attributes, b"\x21\0\x06job-id\0\x04\0\0\0\x2A\x03"].concat()
    }

    fn said(answer: Vec<u8>, name: &str) -> Vec<String> {
        values(&read(answer).unwrap(), DelimiterTag::JobAttributes, name)
    }

    #[test]
    fn a_text_with_wrong_lengths_or_in_another_encoding_costs_nothing_else() {
        let texts: [&[u8]; 5] = [b"Out of paper", b"\0\x02en\0\x63Jam", b"\0\x02fr\0\x04Pr\xEAt", b"\0", b""];
        for (tag, text) in [0x35, 0x36].into_iter().flat_map(|tag| texts.map(|text| (tag, text))) {
            let answer = with_job_id(&[&[tag, 0, 1, b'm', 0, text.len() as u8], text].concat());
            assert_eq!(said(answer, "job-id"), ["42"], "{text:?}");
        }
        assert_eq!(said(with_job_id(b"\x35\0\x01m\0\x03Jam"), "m"), ["Jam"]);
        assert_eq!(said(with_job_id(b"\x35\0\x01m\0\x09\0\x02en\0\x03Jam"), "m"), ["en:Jam"]);
    }

    #[test]
    fn collections_may_lie_inside_each_other_to_any_depth() {
        let (opening, closing) =
            (b"\x4A\0\0\0\x01m\x34\0\0\0\0".repeat(50_000), b"\x37\0\0\0\0".repeat(50_001));
        assert_eq!(
            said(with_job_id(&[&b"\x34\0\x01c\0\0"[..], &opening, &closing].concat()), "job-id"),
            ["42"]
        );
    }

    #[test]
    fn an_answer_that_is_cut_short_anywhere_is_an_error() {
        let whole = with_job_id(b"\x35\0\x01m\0\x09\0\x02en\0\x03Jam");
        assert!((0..whole.len()).all(|length| read(whole[..length].into()).is_err()));
    }
}
