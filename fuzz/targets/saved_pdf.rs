//! A saved PDF, for a printer that takes only pixels. An input is a whole file, or else the content of a page.
#![no_main]

use std::sync::LazyLock;

use lopdf::Document;
use mazepress_fuzz::printer::{description, pdf_of, print};

/// It has the fonts and the forms that a page's content may name.
static FRAME: LazyLock<Document> = LazyLock::new(|| {
    Document::load_mem(&pdf_of("seed = 1\nsize = 3\npaper = 'a5'\nkeys = 'none'\ntitle = 'Zoë'")).unwrap()
});

fn with_content(content: &[u8]) -> Vec<u8> {
    let (mut document, mut pdf) = (FRAME.clone(), Vec::new());
    let stream = document.get_page_contents(document.get_pages()[&1])[0];
    document.get_object_mut(stream).unwrap().as_stream_mut().unwrap().set_plain_content(content.into());
    document.save_to(&mut pdf).unwrap();
    pdf
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let printer =
        description(&[("document-format-supported", "image/urf"), ("urf-supported", "W8,SRGB24,RS72")]);
    print(&if bytes.starts_with(b"%PDF-") { bytes.into() } else { with_content(bytes) }, &printer, &[]);
});
