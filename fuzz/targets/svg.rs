//! Pictures in SVG. The input is what stands inside the root, so that no mutation is spent on breaking that.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let root = "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' ";
    mazepress_fuzz::use_picture(format!("{root}{text}</svg>").as_bytes());
});
