//! Hints. Whatever one offers is tried here, and must work.

use mazepress::{Error, Job, Settings, Spec};

use crate::support::{make, manifest, refusal, try_job, try_manifest, try_spec, written};

fn hint(error: &Error) -> &str {
    error.hint().unwrap()
}

/// Gives the word that follows each `before` in a hint.
fn offers<'a>(hint: &'a str, before: &str) -> Vec<&'a str> {
    let word = |rest: &'a str| rest.split(' ').next().unwrap().trim_end_matches(['.', ',', '?']);
    hint.split(before).skip(1).map(word).collect()
}

/// Gives the request with one option changed.
fn with(request: &str, name: &str, value: &str) -> String {
    let others = request.split('&').filter(|pair| !pair.starts_with(&format!("{name}=")));
    format!("{}&{name}={value}", others.collect::<Vec<_>>().join("&"))
}

#[test]
fn only_what_is_near_is_suggested() {
    for far in ["theme=christmas", "language=xq", "language=is", "watermark=x", "grid=penrose", "paper=huge"]
    {
        assert!(!hint(&refusal(far)).contains("Did you mean"), "{far}: {}", hint(&refusal(far)));
    }
    for (name, slip) in
        [("preset", "meduim"), ("grid", "hexagonal"), ("grid", "tri"), ("paper", "leter"), ("keys", "nome")]
    {
        let error = refusal(&format!("{name}={slip}"));
        let [offer] = offers(hint(&error), "Did you mean ")[..] else { panic!("{slip}: {}", hint(&error)) };
        make(&format!("{name}={offer}"));
    }
    for slip in ["cuont", "per_pages", "keys_per"] {
        make(&format!("{}=2", offers(hint(&refusal(&format!("{slip}=2"))), "Did you mean ")[0]));
    }
}

#[test]
fn each_cure_for_a_page_that_is_too_small_works() {
    const CURES: [(&str, &str); 4] = [
        ("size", "About "),
        ("margin", "margin, such as "),
        ("per_page", "page, such as "),
        ("paper", "paper, such as "),
    ];
    for request in [
        "paper=200x40mm",
        "paper=60x60mm&preset=hard",
        "margin=100mm",
        "margin=80mm&preset=master",
        "size=300x300",
        "size=150x150&grid=triangle&booklet=true",
        "preset=master&per_page=9",
        "preset=master&large_print=true&per_page=6",
        "daily=2027-01-04&booklet=true&per_page=9&count=9",
        "tile_puzzle=small&paper=70x70mm",
        "lesson=bfs&paper=80x80mm",
    ] {
        let error = refusal(request);
        let changes = CURES.iter().flat_map(|(name, before)| {
            offers(hint(&error), before).into_iter().map(|value| with(request, name, value))
        });
        let dropped = offers(hint(&error), "eave out ").into_iter().map(|name| with(request, name, "false"));
        let cured: Vec<String> = changes.chain(dropped).collect();
        assert!(!cured.is_empty(), "{request}: {}", hint(&error));
        cured.iter().for_each(|cured| _ = make(cured));
    }
}

#[test]
fn a_resolution_that_is_offered_is_within_the_limits() {
    let mut limits = mazepress::Limits::default();
    limits.pixels = 3_000_000;
    let mut settings = Settings::new();
    settings.set_limits(limits).unwrap();
    let job = |dpi: &str| {
        Job::with_settings(&try_spec(&format!("format=png&keys=none&dpi={dpi}")).unwrap(), &settings)
    };
    let Err(error) = job("600") else { panic!("600 dpi should be refused") };
    assert!(written(&job(offers(hint(&error), "Use ")[0]).unwrap()).starts_with(b"\x89PNG"));
}

#[test]
fn too_few_counts_the_mazes_of_its_own_part() {
    let request =
        |count: &str| format!(r#"{{"parts": [{{"count": 30}}, {{"size": "2x2", "count": {count}}}]}}"#);
    let error = try_manifest(&request("20")).unwrap_err();
    assert_eq!((error.code(), error.field().map(|field| &field[..8])), ("too_few", Some("parts[1]")));
    assert!(error.message().contains("20") && !error.message().contains("50"), "{error}");
    manifest(&request(offers(error.message(), "only ")[0]));
}

#[test]
fn a_comment_gets_the_hint_of_its_own_notation() {
    let folder = crate::support::program::Folder::new();
    for text in [
        "// Week 1\n{\"size\": 5}",
        "{\n  // small\n  \"size\": 5\n}",
        "/* Week 1 */\n{\"size\": 5}",
        "# Week 1\n{\"size\": 5}",
    ] {
        folder.write("job.json", text).run("make job.json").expect(2, "JSON cannot hold comments");
    }
    assert_eq!(
        hint(&Spec::from_toml("// Week 1\nsize = 5").unwrap_err()),
        "In TOML, a comment begins with #."
    );
}

#[test]
fn codes_may_be_copied_out_of_a_sentence() {
    let (one, other) = ("4C8N-X2HB-402R-T6XG", "60CT-8GNH-0GK7");
    let wanted = make(&format!("codes={one},{other}"));
    for text in [
        format!("{one} {other}"),
        format!("{one}, {other}."),
        format!("({one}); \"{other}\""),
        format!("{one} {other}").replace('-', " "),
    ] {
        assert!(make(&format!("codes={text}")) == wanted, "{text}");
    }
    assert!(try_job(&format!("codes={one} 60CT-8GNH-0GK8")).is_err());
}
