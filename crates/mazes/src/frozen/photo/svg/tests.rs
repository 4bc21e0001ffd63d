use super::super::Photo;
use super::super::tests::{assert_disc, disc, png, refusal, traced};

const DISC: &str = r#"<circle cx="50" cy="50" r="40"/>"#;

fn svg(body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">{body}</svg>"#
    )
}

/// Gives the colour at the middle of a drawing that fills the page.
fn middle(body: &str) -> [u8; 4] {
    let raster = Photo::read(svg(body).as_bytes()).unwrap().unwrap().raster;
    raster.at(raster.width / 2, raster.height / 2)
}

#[track_caller]
fn assert_too(text: &str, excess: &str) {
    let error = refusal(text.as_bytes());
    assert!(error.code() == "over_limit" && error.message().contains(excess), "{error}");
}

fn data_address(bytes: &[u8]) -> String {
    bytes.iter().fold("data:image/png,".into(), |address, byte| address + &format!("%{byte:02X}"))
}

#[test]
fn an_svg_is_read_however_its_text_begins() {
    let plain = svg(DISC);
    let illustrator = format!(
        r#"<?xml version="1.0" encoding="utf-8"?><!-- Generator --><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
        <!ENTITY ns_svg "http://www.w3.org/2000/svg">]><svg xmlns="&ns_svg;" viewBox="0 0 100 100">{DISC}</svg>"#
    );
    let marked = format!("\u{FEFF}\n{plain}");
    let [little, big] =
        [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| marked.encode_utf16().flat_map(bytes).collect());
    let wanted = traced(plain.as_bytes());
    assert_disc(&wanted);
    for bytes in [illustrator.into_bytes(), marked.clone().into_bytes(), little, big] {
        assert_eq!(traced(&bytes).hash, wanted.hash);
    }
    assert_eq!(Photo::read(plain.as_bytes()).unwrap().unwrap().size(), None);
}

#[test]
fn strokes_copies_clips_and_masks_shape_the_picture() {
    for body in [
        r#"<circle cx="50" cy="50" r="40" fill="none" stroke="red" stroke-width="0.01" stroke-dasharray="0.00001"/>"#.into(),
        r#"<path d="M50 50h0.01" stroke="red" stroke-width="80" stroke-linecap="round"/>"#.into(),
        format!(r##"<symbol id="a">{DISC}</symbol><use xlink:href="#a" transform="translate(50 9) rotate(30) scale(0.1)"/>"##),
        format!(r#"<clipPath id="a">{DISC}</clipPath><rect width="100" height="100" style="clip-path: url('#a')"/>"#),
        format!(r#"<mask id="a"><g fill="white">{DISC}</g></mask><rect width="100" height="100" mask="url(#a)"/>"#),
        format!(r#"<rect width="100%" height="100%" fill="white"/>{DISC}<rect width="30" height="30" opacity="0"/>"#),
    ] {
        assert_disc(&traced(svg(&body).as_bytes()));
    }
}

#[test]
fn colours_come_from_rules_gradients_and_opacity() {
    let rules = "<style>/* note */ g .a, .b { fill: #00f } circle { fill: red } @media print { .a { fill: red } }</style>";
    assert_eq!(
        middle(&format!(r#"{rules}<g><circle class="c a" cx="50" cy="50" r="40"/></g>"#)),
        [0, 0, 255, 255]
    );
    let stops = r#"<stop stop-color="red"/><stop offset="1" style="stop-color:blue"/>"#;
    let gradients =
        format!(r##"<linearGradient id="a">{stops}</linearGradient><radialGradient id="b" href="#a"/>"##);
    assert_eq!(middle(&format!(r#"{gradients}<g fill="url(#b)">{DISC}</g>"#)), [128, 0, 128, 255]);
    assert_eq!(middle(&format!(r#"<g opacity="0.5">{DISC}</g>"#)), [0, 0, 0, 128]);
}

#[test]
fn an_embedded_bitmap_is_read_and_text_alone_is_explained() {
    let address = data_address(&png(disc([0, 0, 0, 255], [255; 4])));
    assert_disc(&traced(svg(&format!(r#"<image width="100" height="100" href="{address}"/>"#)).as_bytes()));
    assert!(refusal(svg(r#"<text y="50">Ava</text>"#).as_bytes()).message().contains("only text"));
    assert!(refusal(svg("").as_bytes()).message().contains("blank"));
    assert_eq!(refusal(b"<svg><g></svg>").code(), "invalid_file");
}

#[test]
fn another_file_is_never_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let [bitmap, drawing, shape] = ["disc.png", "disc.svg", "disc.xml"].map(|name| folder.path().join(name));
    std::fs::write(&bitmap, png(disc([0, 0, 0, 255], [0; 4]))).unwrap();
    std::fs::write(&drawing, svg(&format!(r#"<g id="a">{DISC}</g>"#))).unwrap();
    std::fs::write(&shape, DISC).unwrap();
    let image = |address: &str| svg(&format!(r#"<image width="100" height="100" href="{address}"/>"#));
    let [bitmap, drawing, shape] = [bitmap, drawing, shape].map(|path| path.display().to_string());
    for text in [
        image(&bitmap),
        image(&drawing),
        image(&format!("file://{bitmap}")),
        svg(&format!(r#"<use href="{drawing}#a"/>"#)),
    ] {
        assert!(refusal(text.as_bytes()).message().contains("never loaded"));
    }
    refusal(image(&data_address(image(&bitmap).as_bytes())).as_bytes());
    refusal(format!(r#"<!DOCTYPE svg [<!ENTITY a SYSTEM "{shape}">]>{}"#, svg("&a;")).as_bytes());
    // The resolvers would refuse it even if the rewriting let it by.
    let tree = usvg::Tree::from_str(&image(&bitmap), &usvg::Options::default(), &super::resolvers()).unwrap();
    assert!(!tree.root().has_children());
}

#[test]
fn the_text_is_bounded_before_it_is_parsed() {
    let numbered = |count: usize, text: fn(usize) -> String| (0..count).map(text).collect::<String>();
    assert_too(&svg(&" ".repeat(13 << 20)), "bytes");
    assert_too(&svg(&"<g/>".repeat(200_001)), "elements");
    assert_too(&svg(&format!("<g{}/>", numbered(7000, |n| format!(" a{n}=''")))), "attributes");
    assert_too(&svg(&format!("<g{}/>", numbered(70, |n| format!(" xmlns:a{n}='b'")))), "namespaces");
    let with_entities = |entities: &str, body: &str| format!("<!DOCTYPE svg [{entities}]>{}", svg(body));
    assert_too(&with_entities("<!ENTITY a 'x'><!ENTITY b '&a;&a;'>", "&b;"), "entities");
    assert_too(&with_entities("<!ENTITY a '<g/>'>", "&a;"), "entities");
    assert_too(&with_entities("<!ENTITY a 'x'>", &"&a;".repeat(100_001)), "entities");
    assert_too(
        &with_entities(&format!("<!ENTITY a '{}'>", "x".repeat(50_000)), &"&a;".repeat(1000)),
        "entities",
    );
}

#[test]
fn depth_is_bounded_and_fits_a_small_stack() {
    let nested =
        |open: &str, close: &str, depth: usize| svg(&(open.repeat(depth) + DISC + &close.repeat(depth)));
    let chain = |link: fn(usize) -> String| (0..30).map(link).collect::<String>();
    let work = move || {
        assert_disc(&traced(nested("<svg opacity='0.999'>", "</svg>", 63).as_bytes()));
        let masks = chain(|n| {
            format!(
                "<mask id='a{n}'><rect width='100' height='100' fill='white' mask='url(#a{})'/></mask>",
                n + 1
            )
        });
        assert_disc(&traced(svg(&format!("{masks}<g mask='url(#a0)'>{DISC}</g>")).as_bytes()));
        assert_too(&nested("<g>", "</g>", 90_000), "levels");
        assert_too(&svg("<g id='a'><use href='#a'/></g>"), "refers to itself");
        assert_too(
            &svg("<clipPath id='a' clip-path='url(#a)'/><g clip-path='url(#a)'/>"),
            "refers to itself",
        );
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(work).unwrap().join().unwrap();
}

#[test]
fn copies_cannot_multiply() {
    let doubling = |level: fn(usize, usize) -> String, start: &str| {
        svg(&format!("<defs>{}</defs>{start}", (0..25).map(|n| level(n, n + 1)).collect::<String>()))
    };
    assert_too(
        &doubling(
            |n, next| format!("<g id='a{n}'><use href='#a{next}'/><use href='#a{next}'/></g>"),
            "<use href='#a0'/>",
        ),
        "elements",
    );
    let masks =
        |n, next| format!("<mask id='a{n}'>{}</mask>", format!("<g mask='url(#a{next})'/>").repeat(2));
    assert_too(&doubling(masks, "<g mask='url(#a0)'/>"), "clips and masks");
    let long = format!("<path id='a' d='M0 0{}'/>{}", "h1v1".repeat(5000), "<use href='#a'/>".repeat(200));
    assert_too(&svg(&long), "points");
    // Markers and patterns are never drawn, and a circle of gradients has no colour.
    let markers =
        |n, next| format!("<marker id='a{n}'><path d='M0 0h1v1h1v1' marker-mid='url(#a{next})'/></marker>");
    let patterns = |n, next| {
        format!(
            "<pattern id='a{n}' width='1' height='1'>{}</pattern>",
            format!("<rect width='1' height='1' fill='url(#a{next})'/>").repeat(2)
        )
    };
    let gradients = |n, next| format!("<linearGradient id='a{n}' href='#a{}'/>", next % 3);
    for (level, name) in
        [(markers as fn(usize, usize) -> String, "marker-mid"), (patterns, "fill"), (gradients, "stroke")]
    {
        assert_disc(&traced(doubling(level, &format!("<g {name}='url(#a0)'>{DISC}</g>")).as_bytes()));
    }
}

#[test]
fn styles_and_painting_are_bounded() {
    assert_too(&svg(&format!("<style>{}</style>", ".a{fill:red}".repeat(10_001))), "style rules");
    let rules = format!(".{}{{fill:red}}", "a".repeat(150)).repeat(2000);
    assert_too(&svg(&format!("<style>{rules}</style>{}", "<g/>".repeat(2000))), "style rules");
    assert_too(&svg(&"<rect width='100' height='100'/>".repeat(2000)), "much to draw");
    assert_too(&svg(&format!("<path d='M0 0{}'/>", "v100v-100".repeat(2000))), "points in one path");
    assert_too(&svg("<path d='M0 0A1e300 1e300 0 1 1 1 1'/>"), "large a number");
    assert_too(&svg("<circle r='1e38'/>"), "large a number");
    let image =
        |level: u8| format!("<image width='9' height='9' href='{}'/>", data_address(&png(|_| [level; 4])));
    assert_too(&svg(&(0..33).map(image).collect::<String>()), "bitmaps");
}

#[test]
fn no_extreme_number_causes_a_panic() {
    for number in ["0", "-1", "1e-40", "1e-6", "1e6", "1e38", "1e300"] {
        for attribute in [
            "transform='scale(N)'",
            "transform='matrix(N 1 N N -N 1)'",
            "stroke-width='N'",
            "stroke-miterlimit='N'",
        ] {
            let shapes = "<path d='M9 9C90 0 0 90 80 80L9 9.1z' stroke='red' stroke-linejoin='round' A/><path d='M9 9L80 80L9 9.1' stroke='red' A/>";
            let body = format!(
                "<clipPath id='a' A>{shapes}</clipPath><g A>{shapes}</g><g clip-path='url(#a)' A>{shapes}</g>"
            );
            Photo::read(svg(&body.replace(" A", &format!(" {}", attribute.replace('N', number)))).as_bytes());
        }
    }
}
