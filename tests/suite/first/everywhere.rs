//! Each sort of first sheet, with everything else that a job can ask for.

use kurbo::Rect;

use crate::support::pdf::pages;
use crate::support::{MM, choices, make, try_job, unzipped, warnings, written};

const SORTS: [&str; 6] = [
    "scene=true&preset=starter",
    "outline=sheep&preset=easy",
    "pencil=loops&preset=easy",
    "write=Ag",
    "skill=starts with s&preset=starter",
    "skill=words the and is&preset=easy",
];

#[test]
fn nothing_strays_into_the_margin_in_any_layout() {
    let layouts = [
        "paper=letter",
        "landscape=true",
        "per_page=2&count=2",
        "per_page=4&count=4&keys_per_page=9",
        "per_page=6&count=6",
        "large_print=true",
        "paper=a5&colour=true",
        "look=classic",
        "key_style=hint",
        "class=Al,Bo&count=2&order=round&dates=2027-01-04&cover=true",
        "language=ar",
    ];
    for request in SORTS.iter().flat_map(|sort| layouts.map(|layout| format!("{sort}&{layout}"))) {
        for page in pages(&make(&request)) {
            let frame: Rect =
                page.paper.inset(-(if request.contains("large") { 7.0 } else { 12.0 } * MM - 3.0));
            let stray = page.fills.iter().chain(&page.texts).find(|mark| !frame.contains_rect(mark.bounds));
            assert!(stray.is_none(), "{request}: {stray:?}");
        }
    }
}

#[test]
fn each_is_made_in_every_format_and_language_and_in_a_book() {
    for sort in SORTS {
        assert_eq!(warnings(sort), [""; 0], "{sort}");
        for more in [
            "format=svg",
            "format=png&dpi=36",
            "bare=true",
            "booklet=true&count=3",
            "book=interior&count=24",
            "book=cover&count=24",
        ] {
            assert!(
                written(
                    &try_job(&format!("{sort}&{more}"))
                        .unwrap_or_else(|error| panic!("{sort}&{more}: {error}"))
                )
                .len()
                    > 2000
            );
        }
        let has_key = !sort.starts_with("pencil") && !sort.starts_with("write");
        assert_eq!(
            unzipped(&make(&format!("{sort}&format=zip&count=2"))).len(),
            if has_key { 5 } else { 3 },
            "{sort}"
        );
        let english = pages(&make(sort))[0].text();
        for language in choices("language").iter().skip(1) {
            assert_ne!(pages(&make(&format!("{sort}&language={language}")))[0].text(), english);
        }
    }
}
