//! The maze alone, pieces left out, colours, widths, logos, and the groups of an SVG.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::json;
use usvg::roxmltree::Document;

use crate::layout::check_tidy;
use crate::support::pdf::{Picture, pages};
use crate::support::program::Folder;
use crate::support::{MM, choices, make, manifest, maze, refusal, unzipped, warnings};

const CREST: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><circle cx="45" cy="45" r="40" fill="#c00"/></svg>"##;

fn png(request: &str) -> RgbaImage {
    image::load_from_memory(&make(&format!("{request}&format=png"))).unwrap().into_rgba8()
}

/// Draws a red disc, with a blue top half, on a clear ground.
fn crest(format: ImageFormat) -> Vec<u8> {
    let picture = RgbaImage::from_fn(300, 300, |x, y| {
        match (x.abs_diff(150).pow(2) + y.abs_diff(150).pow(2) < 10_000, y < 150) {
            (true, true) => Rgba([0, 0, 204, 255]),
            (true, false) => Rgba([204, 0, 0, 255]),
            (false, _) => Rgba([255, 255, 255, 0]),
        }
    });
    let (picture, mut bytes) = (image::DynamicImage::from(picture), std::io::Cursor::new(Vec::new()));
    if format == ImageFormat::Jpeg { picture.to_rgb8().into() } else { picture }
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn a_bare_maze_is_cropped_has_no_words_and_lies_under_its_key() {
    let shapes = [
        "",
        "grid=circle",
        "size=30x3",
        "size=2x9&theme=plain",
        "outline=cat",
        "word=Zoë",
        "weave=1",
        "goal=escape",
        "landscape=true",
        "daily=2027-01-04",
    ];
    for shape in shapes {
        let request = format!("bare=true&{shape}");
        let (pdf, made) = (make(&request), maze(&request));
        let (read, [sheet, key]) = (pages(&pdf), [1, 2].map(|page| Picture::of(&pdf, page, 2.0)));
        assert!(read.iter().all(|page| page.texts.is_empty() && page.paper == read[0].paper), "{request}");
        let (paper, ink) = (read[0].paper, sheet.ink().unwrap());
        assert!(
            paper.inflate(-2.0, -2.0).contains_rect(ink) && ink.area() > paper.area() * 0.72,
            "{request}: {ink:?} on {paper:?}"
        );
        let lost = sheet
            .image
            .iter()
            .zip(key.image.iter())
            .filter(|&(&on_sheet, &on_key)| on_sheet < 30 && on_key > 120);
        assert_eq!(lost.count(), 0, "{request}");
        let described = manifest(&request);
        assert!((described["page_size"][1].as_f64().unwrap() - paper.height()).abs() < 0.02);
        assert!(
            made.filled.iter().filter(|&&cell| (180..235).contains(&key.at(made.cells[cell]))).count() * 10
                >= made.filled.len() * 9,
            "{request}"
        );
    }
}

#[test]
fn each_bare_maze_of_a_set_has_its_own_page() {
    let request = "bare=true&grid=mixed&count=4&keys=none";
    let (read, described) = (pages(&make(request)), manifest(request));
    for (page, sheet) in read.iter().zip(described["sheets"].as_array().unwrap()) {
        assert!((sheet["page_size"][0].as_f64().unwrap() - page.paper.width()).abs() < 0.02);
    }
    assert_ne!(read[0].paper, read[3].paper);
    let files = unzipped(&make(
        "bare=true&grid=mixed&count=4&format=zip&zip_format=png&width=300&background=transparent",
    ));
    for (_, bytes) in files.iter().filter(|(name, _)| name.ends_with(".png")) {
        let picture = image::load_from_memory(bytes).unwrap().into_rgba8();
        assert_eq!((picture.width(), picture.get_pixel(0, 0).0[3]), (300, 0));
    }
    assert_eq!(files.len(), 9);
    for kind in ["lesson=bfs", "tile_puzzle=small", "book=interior"] {
        assert_eq!(refusal(&format!("bare=true&{kind}")).field(), Some("bare"));
    }
    assert_eq!(warnings("bare=true&per_page=4&footer=x"), ["no_effect", "no_effect"]);
}

#[test]
fn each_piece_can_be_hidden_and_the_maze_takes_its_room() {
    let base = "size=6x20&title=Spring&instructions=Go&theme=mouse";
    let (whole, code) =
        (pages(&make(base)), manifest(base)["sheets"][0]["code"].as_str().unwrap().to_owned());
    let words = [
        ("title", "Spring"),
        ("name", "Name"),
        ("date", "Date"),
        ("instructions", "Go"),
        ("number", "Sheet 1"),
        ("code", &code),
    ];
    for piece in choices("hide").into_iter().filter(|piece| piece != "check-word") {
        let page = &check_tidy(&format!("{base}&hide={piece}"), 12.0 * MM)[0];
        for (given, word) in words {
            assert_eq!(page.text().lines().any(|line| line == word), given != piece, "{piece}: {word}");
        }
        assert!(page.marks().count() < whole[0].marks().count(), "{piece}");
    }
    let corridor = |hidden: &str| maze(&format!("{base}&hide={hidden}")).corridor();
    let growing = [
        "",
        "title",
        "title,name,date",
        "title,name,date,instructions",
        "title,name,date,instructions,pictures",
        &choices("hide").join(","),
    ]
    .map(corridor);
    assert!(growing.is_sorted_by(|a, b| a < b), "{growing:?}");
    for layout in
        ["per_page=4&keys_per_page=4", "tile_puzzle=small", "landscape=true", "large_print=true&margin=12"]
    {
        for hidden in ["title", "name", "title,name", "name,date,level,number,code"] {
            check_tidy(&format!("{layout}&hide={hidden}&footer=Oak School&page_numbers=true"), 12.0 * MM);
        }
    }
}

#[test]
fn the_ink_and_the_background_are_the_colours_asked_for() {
    let picture = png("bare=true&page=2&width=900&ink=#ffee99&background=102040");
    let count =
        |picture: &RgbaImage, colour: [u8; 4]| picture.pixels().filter(|pixel| pixel.0 == colour).count();
    assert_eq!((picture.width(), picture.get_pixel(1, 1).0), (900, [0x10, 0x20, 0x40, 255]));
    assert!(count(&picture, [0xff, 0xee, 0x99, 255]) > 10_000);
    assert_eq!([[0, 0, 0, 255], [255; 4]].map(|colour| count(&picture, colour)), [0, 0]);
    assert!(pages(&make("ink=#c00")).iter().flat_map(|page| page.marks()).all(|mark| mark.colour[0] >= 0xcc));
    let clear = png("bare=true&width=400&background=transparent");
    assert!(count(&clear, [0; 4]) * 10 > clear.len() / 4 * 8 && count(&clear, [0, 0, 0, 255]) > 1000);
    assert_eq!(warnings("background=#222222"), ["low_contrast"]);
    assert_eq!(
        [refusal("ink=teal"), refusal("width=800&dpi=72"), refusal("width=20000&format=png")]
            .map(|error| error.field().unwrap().to_owned()),
        ["ink", "width", "width"]
    );
}

#[test]
fn an_svg_has_named_groups_a_title_and_a_description() {
    for shape in ["", "style=paths", "outline=owl", "goal=centre", "keys_per_page=4&count=4&keys=only&page=1"]
    {
        let text = String::from_utf8(make(&format!("format=svg&page=2&title=A <b> ]]>&{shape}"))).unwrap();
        let svg = Document::parse(&text).unwrap();
        let ids: Vec<&str> = svg.descendants().filter_map(|node| node.attribute("id")).collect();
        assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
        for name in ["walls", "route", "shading", "start", "finish"] {
            let group = svg.descendants().find(|node| node.attribute("id") == Some(name)).unwrap();
            assert!(
                group.attribute("class") == Some(name)
                    && group.children().any(|node| node.has_tag_name("path"))
            );
        }
        let words =
            |tag: &str| svg.descendants().find(|node| node.has_tag_name(tag)).unwrap().text().unwrap().trim();
        assert_eq!(words("title"), "A <b> ]]>");
        let outline = if shape == "outline=owl" { "an owl" } else { "a rectangle" };
        assert!(words("desc").starts_with(&format!("A maze in the shape of {outline}. Start at the ")));
        assert!(
            [". The route, in steps: ", ". Steps in the route: "]
                .iter()
                .any(|phrase| words("desc").contains(phrase))
        );
    }
    let text = String::from_utf8(make("format=svg&bare=true&width=640&background=transparent")).unwrap();
    let svg = Document::parse(&text).unwrap();
    assert_eq!(svg.root_element().attribute("width"), Some("640"));
    assert!(
        !svg.descendants().any(|node| node.has_tag_name("rect") || node.attribute("id") == Some("route"))
    );
    // A style sheet can recolour the walls by their group only if no wall has a colour of its own.
    let walls = svg.descendants().find(|node| node.attribute("id") == Some("walls")).unwrap();
    assert!(walls.has_attribute("stroke") && walls.children().all(|node| !node.has_attribute("stroke")));
}

#[test]
fn a_logo_stands_upright_in_the_corner_of_every_format() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let request = format!("logo={}&count=3", STANDARD.encode(crest(format)));
        let (pdf, picture) = (make(&request), png(&format!("{request}&dpi=72")));
        assert!(pages(&pdf).iter().all(|page| page.bitmaps == 1));
        assert_eq!(pdf.windows(6).filter(|bytes| bytes == b"/Image").count(), 1);
        let [upper, lower] = [44, 68].map(|y| picture.get_pixel(539, y).0);
        assert!(upper[2] > 180 && upper[0] < 30 && lower[0] > 180 && lower[2] < 30, "{upper:?} {lower:?}");
        let on_paper = Picture::of(&pdf, 1, 1.0);
        assert!(on_paper.at([539.0, 44.0]) < 35 && (50..75).contains(&on_paper.at([539.0, 68.0])));
        assert!(String::from_utf8(make(&format!("{request}&format=svg"))).unwrap().contains("<image"));
    }
    for layout in [
        "",
        "per_page=9&preset=starter",
        "landscape=true",
        "link=https://example.org",
        "cover=true",
        "tile_puzzle=small",
    ] {
        let pages = check_tidy(&format!("logo={}&{layout}", STANDARD.encode(CREST)), 12.0 * MM);
        let disc = pages[0].fills.iter().find(|mark| mark.colour == [0xcc, 0, 0]).unwrap();
        assert!(
            pages[0].texts.iter().all(|text| text.bounds.intersect(disc.bounds).area() == 0.0),
            "{layout}"
        );
    }
}

#[test]
fn a_logo_that_would_come_out_wrong_is_refused() {
    let with_text = CREST.replace("</svg>", "<text>Oak</text></svg>");
    let files: [(&[u8], &str); 4] = [
        (with_text.as_bytes(), "has text"),
        (b"Oak School", "not a picture"),
        (b"%PDF-1.7", "PDF"),
        (&crest(ImageFormat::Png)[..90], "damaged"),
    ];
    for (bytes, words) in files {
        let error = refusal(&json!({"logo": STANDARD.encode(bytes)}).to_string());
        assert!(error.field() == Some("logo") && error.message().contains(words), "{error}");
    }
    assert_eq!(refusal("logo=/etc/crest.png").message(), "this is not base64");
}

#[test]
fn white_that_touches_no_ink_needs_a_dark_page_and_empty_text_is_nothing() {
    let logo = |more: &str| {
        format!(
            "logo={}",
            STANDARD
                .encode(CREST.replace("r=\"40\"", "r=\"20\"").replace("</svg>", &format!("{more}</svg>")))
        )
    };
    let apart = logo("<rect width='90' height='15' fill='#fff'/>");
    assert!(refusal(&apart).message().contains("white lettering"));
    make(&format!("{apart}&background=black&ink=white"));
    make(&logo("<rect x='35' y='35' width='20' height='20' fill='#fff'/>"));
    assert!(make(&logo("<text><tspan> </tspan></text>")) == make(&logo("")));
}

#[test]
fn a_bitmap_that_fills_a_shape_as_a_pattern_is_drawn() {
    let image = format!(
        "<image id='i' width='90' height='90' href='data:image/png;base64,{}'/>",
        STANDARD.encode(crest(ImageFormat::Png))
    );
    let svg = |content: &str| {
        STANDARD
            .encode(format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 90'>{content}</svg>"))
    };
    let patterned = svg(&format!(
        "<rect width='90' height='90' fill='url(#p)'/><defs>{image}<pattern id='p' width='1' height='1' \
         patternContentUnits='objectBoundingBox'><use href='#i' transform='scale(0.0111111)'/></pattern></defs>"
    ));
    for option in ["logo=", "mask=data:image/svg+xml;base64,"] {
        let [plain, filled] =
            [&svg(&image), &patterned].map(|file| png(&format!("{option}{file}&dpi=40&hide=code")));
        let differing =
            plain.iter().zip(filled.iter()).filter(|(one, other)| one.abs_diff(**other) > 60).count();
        assert!(differing < 40, "{option} {differing}");
    }
}

#[test]
fn a_logo_is_named_by_a_flag_or_beside_a_job_file() {
    let folder = Folder::new();
    folder.write("crest.svg", CREST).write("job.toml", "seed = 1\nlogo = 'crest.svg'");
    let wanted = make(&format!("logo={}", STANDARD.encode(CREST)));
    for arguments in ["job.toml", "--seed 1 --logo crest.svg"] {
        assert!(folder.run(&format!("make {arguments} -o -")).bytes == wanted);
    }
}

#[test]
fn the_classic_look_has_a_book_face_and_no_cartoons() {
    let pdf = make("look=classic&preset=easy");
    let names: Vec<&[u8]> = [&b"+CharisSIL"[..], b"+Andika"]
        .into_iter()
        .filter(|name| pdf.windows(name.len()).any(|bytes| bytes == *name))
        .collect();
    assert_eq!(names, [b"+CharisSIL"]);
    assert!(pages(&pdf)[0].text().starts_with("Maze\nDraw a line from Start to Finish"));
    let named = pages(&make(r#"{"look": "classic", "pupils": ["Mrs Okafor"]}"#))[0].text();
    assert!(named.contains("Mrs Okafor") && !named.contains("Date"));
}

#[test]
fn a_key_with_a_page_to_itself_has_the_logo_whatever_its_sheets_have() {
    let logo = STANDARD.encode(crest(ImageFormat::Png));
    for (keys_per_page, logos) in [(1, 1), (4, 0)] {
        let request = json!({"logo": logo, "per_page": 4, "keys_per_page": keys_per_page});
        assert_eq!(pages(&make(&request.to_string()))[1].bitmaps, logos);
    }
    let cover = json!({"logo": logo, "book": "cover", "paper": "6x9in", "count": 20});
    // Each of the three pages on its back has the logo too.
    assert_eq!(pages(&make(&cover.to_string()))[0].bitmaps, 1 + 3);
}

#[test]
fn a_coloured_key_on_a_dark_page_has_pale_words_and_dark_shading() {
    let key = &pages(&make("colour=true&background=101020&ink=white"))[1];
    let lightness = |colour: [u8; 3]| colour.map(u32::from).iter().sum::<u32>() / 3;
    assert!(key.texts.iter().all(|mark| lightness(mark.colour) > 140), "{:?}", key.texts);
    let large = key.fills.iter().filter(|mark| mark.bounds.width() > 100.0 * MM);
    assert!(large.map(|mark| lightness(mark.colour)).max().unwrap() < 80);
}

#[test]
fn a_transparent_page_shows_between_the_roads() {
    let clear = |picture: RgbaImage| {
        picture.pixels().filter(|pixel| pixel[3] == 0).count() * 100 / picture.pixels().len()
    };
    assert!(clear(png("bare=true&background=transparent&style=paths&theme=plain&margin=0mm&size=12")) > 15);
}
