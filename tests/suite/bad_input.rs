//! Bad requests get an error that names the field and says what to do, and idle options a warning.

use mazepress::{ErrorKind, Spec};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::{make, refusal, seeded, try_job, warnings, written};

#[test]
fn each_fault_names_its_field_and_its_cure() {
    #[rustfmt::skip]
    let cases = [
        ("size=0", "size", "invalid_value", "20x30"),
        ("size=5x0", "size", "invalid_value", "1 or more"),
        ("size=-3x4", "size", "invalid_value", "20x30"),
        ("size=3x4x5", "size", "invalid_value", "20x30"),
        ("size=1x1", "size", "invalid_value", "larger"),
        ("size=100000x100000", "size", "over_limit", "1000"),
        ("size=4294967296x4294967296", "size", "over_limit", "1000"),
        ("size=65536x65536&format=json", "size", "over_limit", "1000"),
        ("size=1001x1000&format=json", "size", "over_limit", "1000"),
        ("grid=circle&size=4294967295", "size", "over_limit", "largest"),
        ("grid=circle&size=8x9", "size", "conflict", "one number"),
        ("size=200x200", "size", "over_limit", "would fit"),
        ("preset=master&per_page=9", "size", "over_limit", "fewer"),
        ("braid=-1", "braid", "invalid_value", "0.25"),
        ("braid=1.5", "braid", "invalid_value", "0.25"),
        ("braid=NaN", "braid", "invalid_value", "0.25"),
        ("weave=inf", "weave", "invalid_value", "0.25"),
        ("count=0", "count", "invalid_value", "1 to 100000"),
        ("count=2.5", "count", "invalid_value", "whole"),
        ("count=100001", "count", "over_limit", "100000"),
        ("count=99999999999999999999999", "count", "over_limit", "100000"),
        ("margin=200mm", "margin", "no_room", "12mm"),
        ("margin=100mm", "margin", "no_room", "12mm"),
        ("margin=-1", "margin", "invalid_value", "12mm"),
        ("margin=NaNmm", "margin", "invalid_value", "12mm"),
        ("paper=a44", "paper", "invalid_value", "Did you mean a4?"),
        ("paper=5001x100mm", "paper", "over_limit", "200x250mm"),
        ("paper=30x30mm", "margin", "no_room", "margin"),
        ("paper=60x70mm&format=json", "paper", "no_room", "larger"),
        ("lesson=flood-fill&size=101", "size", "over_limit", "100x100"),
        ("per_page=3", "per_page", "invalid_value", "1, 2, 4, 6, 9"),
        ("preset=meduim", "preset", "invalid_value", "Did you mean medium?"),
        ("algorithm=wilsons", "algorithm", "invalid_value", "Did you mean wilson?"),
        ("cuont=3", "cuont", "unknown_option", "Did you mean count?"),
        ("height=3", "height", "unknown_option", "size"),
        ("fair=perhaps", "fair", "invalid_value", "true or false"),
        ("daily=2027-02-30", "daily", "invalid_value", "2027-01-04"),
        ("daily=9999-12-31&count=2", "count", "invalid_value", "fewer"),
        ("daily=today&lesson=bfs", "lesson", "conflict", "Keep one"),
        ("outline=star&word=Hi", "word", "conflict", "Keep one"),
        ("word={name}", "word", "conflict", "roster"),
        ("word=Hi&link=https://example.org", "link", "conflict", "Leave out"),
        ("link=javascript:alert(1)", "link", "invalid_value", "https://"),
        ("lesson=pledge&grid=hex", "lesson", "conflict", "square"),
        ("booklet=true&landscape=true", "landscape", "conflict", "Leave out"),
        ("format=png&dpi=35", "dpi", "invalid_value", "36"),
        ("format=png&dpi=1200", "dpi", "over_limit", "dpi or less"),
        ("format=svg&page=3", "page", "invalid_value", "1 to 2"),
        ("title=a\u{1b}[2J", "title", "invalid_value", "Take it out"),
        ("title=\u{10fffd}", "title", "missing_glyph", "--font"),
        ("mask=...", "mask", "invalid_value", "#"),
        (r#"{"count": 1, "Count": 2}"#, "count", "conflict", "Keep one"),
        (r#"{"count": [1]}"#, "count", "invalid_value", "single"),
        (r#"{"roster": "class.csv"}"#, "roster", "unknown_option", "pupils"),
        (r#"{"pupils": [{"name": "Al"}, {"name": " "}]}"#, "pupils[1].name", "invalid_value", "name"),
        (r#"{"pupils": [{"name": "Al", "preset": "hrad"}]}"#, "pupils[0].preset", "invalid_value", "hard"),
        (r#"{"parts": [{}, {"paper": "a3"}]}"#, "parts[1].paper", "unknown_option", "Did you mean"),
        (r#"{"parts": [{}, {"size": "1x1"}]}"#, "parts[1].size", "invalid_value", "larger"),
        (r#"{"parts": [{"count": 60000}, {"count": 60000}]}"#, "count", "over_limit", "100000"),
        (r#"{"preset": {"name": "mine"}}"#, "preset.size", "invalid_value", "12x16"),
    ];
    for (request, field, code, cure) in cases {
        let error = refusal(request);
        assert_eq!(
            (error.field(), error.code(), error.kind()),
            (Some(field), code, ErrorKind::Request),
            "{request}: {error}"
        );
        assert!(error.hint().unwrap().contains(cure), "{request}: {:?}", error.hint());
        assert!(!error.to_string().contains(char::is_control), "{request}");
    }
}

#[test]
fn the_size_that_an_error_offers_does_fit() {
    for request in [
        "size=200x200",
        "size=900x300",
        "size=90x400&paper=a5",
        "size=100x100&per_page=4",
        "size=300x300&grid=hex",
        "size=170x170&landscape=true",
        "size=300&per_page=6",
        "size=300&per_page=2&large_print=true",
        "size=3x300&grid=triangle",
        "size=200&grid=circle",
    ] {
        let error = refusal(request);
        let size = error.hint().unwrap().split(' ').nth(1).unwrap();
        assert!(try_job(&format!("{request}&size={size}&fair=false")).is_ok(), "{request}: {size}");
    }
}

#[test]
fn a_text_may_have_200_characters_and_no_more() {
    for option in ["title", "instructions", "seed"] {
        make(&format!("{option}={}", "é".repeat(200)));
        assert_eq!(refusal(&format!("{option}={}", "é".repeat(201))).code(), "over_limit");
    }
}

#[test]
fn other_spellings_mean_the_same() {
    let plain =
        make("size=20x30&goal=centre&colour=true&braid=0.25&keys_per_page=4&margin=25.4mm&paper=letter");
    assert!(
        make(
            "size= 20×30 &GOAL=Center&color=yes&braid=0,25&keys-per-page=4&margin=1in&paper= Letter&title=&count="
        ) == plain
    );
}

#[test]
fn a_broken_document_says_where() {
    assert!(Spec::from_toml("count = 2\nsize = 20x30").unwrap_err().message().contains("line 2"));
    assert!(Spec::from_toml("title = “Hi”").unwrap_err().hint().unwrap().contains("straight quotes"));
    assert!(Spec::from_toml("count\u{a0}= 2").unwrap_err().hint().unwrap().contains("no-break space"));
    assert_eq!(
        Spec::from_json(&format!("{{\"title\": [{}0]}}", "[[0]],".repeat(1_000_000))).unwrap_err().code(),
        "over_limit"
    );
    assert_eq!(refusal(&format!("word={}", "﷽".repeat(180))).code(), "over_limit");
    assert_eq!(Spec::from_toml("braid = nan").unwrap_err().field(), Some("braid"));
    assert!(Spec::from_json("{\"count\": 1,\n\"count\": 2}").unwrap_err().message().contains("twice"));
    assert_eq!(Spec::from_json(&"[".repeat(100_000)).unwrap_err().code(), "invalid_file");
    assert_eq!(Spec::from_toml(&format!("a = {}", "[".repeat(100_000))).unwrap_err().code(), "invalid_file");
}

#[test]
fn an_option_with_no_effect_is_warned_of() {
    let idle = [
        "dpi=100",
        "page=2",
        "zip_format=png",
        "keys=none&key_style=route",
        "daily=2027-01-04&size=5",
        "daily=2027-01-04&seed=1",
        "tile_puzzle=small&style=paths",
        "format=zip&cover=true",
        "keys=after&keys_per_page=4",
        r#"{"preset": "hard", "parts": [{"preset": "easy"}]}"#,
    ];
    for request in idle {
        assert_eq!(warnings(request), ["no_effect"], "{request}");
    }
    assert_eq!(warnings("format=svg"), ["one_page"]);
    assert_eq!(warnings("preset=master&count=9&keys_per_page=9"), ["keys_reduced"]);
}

const SETTINGS: [&str; 30] = [
    "preset=starter",
    "preset=hard",
    "count=5",
    "same=true",
    "daily=2027-01-04",
    "lesson=tremaux",
    "tile_puzzle=small",
    "size=1x9",
    "size=40x3",
    "grid=circle",
    "grid=triangle",
    "outline=moon",
    "mask=#.#,###",
    "word=i",
    "weave=1",
    "goal=escape",
    "landscape=true",
    "per_page=6",
    "keys_per_page=9",
    "keys=after",
    "keys=only",
    "key_style=hint",
    "style=paths",
    "theme=mixed",
    "large_print=true",
    "cover=true",
    "duplex=true",
    "booklet=true",
    "link=http://example.org",
    "language=pt",
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_job_that_is_accepted_can_be_written(
        settings in subsequence(&SETTINGS[..], 0..7),
        paper in select(&["a4", "a4", "a5", "60x60mm", "40x400mm", "900x90mm"][..]),
        margin in select(&[0, 5, 12, 12, 19, 45][..]),
        format in select(&["pdf", "svg", "json", "zip", "png&dpi=36"][..]),
    ) {
        match try_job(&format!("{}&paper={paper}&margin={margin}&format={format}", settings.join("&"))) {
            Ok(job) => prop_assert!(!written(&job).is_empty()),
            Err(error) => prop_assert!(error.kind() == ErrorKind::Request && error.field().is_some() && error.hint().is_some(), "{error:?}"),
        }
    }
}
