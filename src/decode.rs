//! Text files, however they were saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result};
use crate::limits::Limits;

pub(crate) fn check_size(bytes: &[u8]) -> Result<()> {
    if bytes.len() > Limits::FILE_BYTES {
        return Err(Error::over_limit("the file is larger than the limit of 32 MiB", "Use a smaller file."));
    }
    Ok(())
}

/// The text with `\n` for every line end, and the name of the encoding that it was in.
pub(crate) fn text(bytes: &[u8]) -> Result<(String, &'static str)> {
    check_size(bytes)?;
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text =
        text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    let foreign = |c: char| (c.is_control() && !c.is_whitespace()) || (damaged && c == '\u{fffd}');
    if let Some(offset) = text.find(foreign) {
        let line = text[..offset].matches('\n').count() + 1;
        let message = format!("line {line} is not {} text", encoding.name());
        return Err(Error::bad_file(message, "Check that it is the right file, and save it as UTF-8 text."));
    }
    Ok((text.replace('\u{feff}', ""), encoding.name()))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) > bytes.len() / 20 && even.min(odd) * 4 < even.max(odd) {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    // A few accents are too little for the detector, which then takes Zoë for Baltic. It is asked only
    // when Western European would give runs of accents, or symbols inside words.
    let accented = |byte: &u8| *byte >= 0xC0 || b"\x8A\x8C\x8E\x9A\x9C\x9E\x9F".contains(byte);
    let odd_symbol =
        |byte: &u8| *byte >= 0x80 && !accented(byte) && !b"\x91\x92\x93\x94\x96\x97\xA0\xB4".contains(byte);
    let unlikely = |run: &[u8]| {
        run.iter().all(|byte| *byte >= 0x80) || (odd_symbol(&run[1]) && run[2].is_ascii_lowercase())
    };
    let sample = &bytes[..bytes.len().min(1 << 16)];
    if !sample.windows(3).any(unlikely) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}
