//! What a cover shows of its book, an author's own picture, and the certificate.

use mazepress::Job;
use serde_json::{Value, json};

use crate::support::pdf::{Page, Picture, pages};
use crate::support::{choices, make, refusal, try_spec, written};

const INCH: f64 = 72.0;

fn book(more: Value) -> String {
    let parts = json!([{"scene": true, "preset": "starter", "count": 6}, {"pencil": "waves", "preset": "easy"}, {"outline": "mixed", "count": 18}]);
    let mut book = json!({"book": "cover", "paper": "8.5x11in", "title": "My Big Book of Mazes", "author": "Class 4", "blurb": "Get lost.", "parts": parts});
    book.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    book.to_string()
}

fn front(page: &Page) -> Vec<&str> {
    page.texts
        .iter()
        .filter(|mark| mark.bounds.x0 > page.paper.center().x)
        .map(|mark| mark.text.as_str())
        .collect()
}

#[test]
fn every_design_differs_and_has_a_title_that_reads_in_a_thumbnail() {
    let mut seen = Vec::new();
    for design in choices("cover_design").into_iter().filter(|design| design != "plain") {
        let pdf = make(&book(json!({"cover_design": design})));
        let page = &pages(&pdf)[0];
        assert_eq!(front(page).join(" "), "My Big Book of Mazes Class 4 Ages 3–8 25 mazes", "{design}");
        let (title, scale) = (&page.texts[0], 160.0 / page.paper.height());
        let (thumbnail, area) = (Picture::of(&pdf, 1, scale as _), title.bounds);
        let across = (0..400)
            .map(|step| thumbnail.at([area.x0 + area.width() * f64::from(step) / 400.0, area.center().y]));
        let (darkest, lightest) = (across.clone().min().unwrap(), across.max().unwrap());
        assert!(
            title.size * scale >= 14.0 && lightest - darkest > 110,
            "{design}: {} {darkest} {lightest}",
            title.size
        );
        assert!(
            page.texts.iter().all(|mark| mark.size > 6.99) && page.lines.iter().all(|mark| mark.size >= 0.75)
        );
        assert!(!seen.contains(&pdf));
        seen.push(pdf);
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn the_badges_follow_the_book_and_the_back_shows_three_of_its_pages() {
    let badges = |more: Value| {
        front(&pages(&make(&book(more)))[0]).join(" ").split_once("Class 4 ").unwrap().1.to_owned()
    };
    assert_eq!(badges(json!({"ages": "4-7"})), "Ages 4–7 25 mazes");
    assert_eq!(badges(json!({"ages": "none", "parts": [{}]})), "1 maze");
    assert_eq!(badges(json!({"parts": [{"preset": "tricky"}, {"preset": "expert"}]})), "Ages 9+ 2 mazes");
    assert_eq!(
        badges(json!({"look": "classic", "large_print": true, "parts": [{"count": 3}]})),
        "Large print 3 mazes"
    );
    let page = &pages(&make(&book(json!({"cover_design": "frame"}))))[0];
    let is_a_page = |shape: f64| (shape - 8.5 / 11.0).abs() < 0.01;
    let on_the_back =
        page.marks().filter(|mark| mark.colour == [255; 3] && mark.bounds.x1 < page.paper.center().x);
    assert_eq!(
        on_the_back
            .filter(|mark| mark.bounds.height() > 2.0 * INCH && is_a_page(mark.bounds.aspect_ratio_width()))
            .count(),
        3
    );
}

/// Makes a cover of 4 by 6 inches with a spine of half an inch. Gives it with its picture's warnings.
fn with_picture(picture: &[u8], more: &str) -> (Vec<u8>, Vec<String>) {
    let mut spec =
        try_spec(&format!("book=cover&paper=4x6in&preset=easy&count=30&spine=0.5in&title=Ours&{more}"))
            .unwrap();
    let job = Job::new(spec.set_cover_picture_file(picture).unwrap()).unwrap();
    let warnings = job.warnings().into_iter().filter(|warning| warning.field() == Some("cover_picture"));
    (written(&job), warnings.map(|warning| warning.message().to_string()).collect())
}

fn grey_png(width: u32, height: u32) -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_pixel(width, height, [180].into())
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    png.into_inner()
}

#[test]
fn an_authors_picture_runs_into_the_bleed_and_is_checked() {
    let is_art = |pdf: &[u8], places: [[f64; 2]; 3]| {
        places.map(|at| Picture::of(pdf, 1, 1.0).at(at).abs_diff(180) < 3)
    };
    let (back, front, corner) = ([1.0, 1.0], [4.7 * INCH, 3.0 * INCH], [8.73 * INCH, 6.23 * INCH]);
    for ([width, height], has_back) in [([1238, 1875], false), ([1275, 1875], false), ([2625, 1875], true)] {
        let (pdf, warnings) = with_picture(&grey_png(width, height), "");
        assert_eq!(
            (is_art(&pdf, [back, front, corner]), warnings),
            ([has_back, true, true], Vec::new()),
            "{width}"
        );
        assert!(self::front(&pages(&pdf)[0]).contains(&"Ours"));
    }
    assert!(pages(&with_picture(&grey_png(2625, 1875), "cover_design=plain").0)[0].texts.is_empty());

    let said = |width, height| with_picture(&grey_png(width, height), "").1.join(" | ");
    assert!(
        said(619, 938).contains("150 pixels to the inch") && said(619, 938).ends_with("1238 by 1875 pixels")
    );
    assert!(said(1600, 2400).contains("with its bleed") && !said(1600, 2400).contains("blurred"));

    assert!(said(600, 400).contains("blurred") && said(600, 400).contains("cut off"));

    let stops = r##"<stop stop-color="#b4b4b4"/><stop offset="1" stop-color="#b5b5b5"/>"##;
    for paint in ["#b4b4b4", "url(#a)"] {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 412.5 625"><linearGradient id="a">{stops}</linearGradient><rect width="412.5" height="625" fill="{paint}"/></svg>"#
        );
        let (pdf, warnings) = with_picture(svg.as_bytes(), "");
        assert_eq!(
            (is_art(&pdf, [back, front, corner]), warnings),
            ([false, true, true], Vec::new()),
            "{paint}"
        );
    }
    assert_eq!(refusal("book=cover&cover_design=plain").field(), Some("cover_design"));
    assert_eq!(refusal("book=cover&cover_picture=aGVsbG8=").field(), Some("cover_picture"));
}

#[test]
fn a_book_can_end_with_a_certificate_that_has_nothing_on_its_back() {
    let read = pages(&make(&book(json!({"book": "interior", "certificate": true, "pupils": ["Ada Marsh"]}))));
    let [.., certificate, back] = &read[..] else { panic!("a book has pages") };
    assert!(
        ["Certificate", "Ada Marsh", "My Big Book of Mazes"]
            .iter()
            .all(|text| certificate.text().contains(text))
    );
    assert!(read.len().is_multiple_of(2) && back.marks().count() == 0);
}
