//! Printers that take only pixels. What arrives is read by CUPS, and compared with poppler's drawing of the PDF.

use std::fs::File;

use image::{GrayImage, imageops};

use super::printers::Printer;
use crate::support::make;
use crate::support::program::{Folder, Outcome};

/// Pages are compared at this resolution, where a dithered grey has become grey again.
const DPI: u32 = 100;
const SAME: Turn = |page| page.clone();
const UPSIDE_DOWN: Turn = |page| imageops::rotate180(page);

type Turn = fn(&GrayImage) -> GrayImage;

/// Starts a two-sided A4 printer that takes one format, and has these further attributes.
fn printer(folder: &Folder, format: &str, attributes: &[&str]) -> Printer {
    let usual = [
        &format!("mimeMediaType document-format-supported {format}")[..],
        "keyword media-default iso_a4_210x297mm",
        "keyword media-supported iso_a4_210x297mm",
        "keyword sides-supported one-sided,two-sided-long-edge,two-sided-short-edge",
    ];
    folder.write(
        "attributes",
        usual.iter().chain(attributes).map(|line| format!("ATTR {line}\n")).collect::<String>(),
    );
    folder
        .write("read.c", include_str!("../../clients/read_raster.c"))
        .tool("cc", "-O2 -Wall -Werror read.c -o read -lcups");
    Printer::with_flags(folder, "-a attributes")
}

/// Gives each page of a job, with what its header says beyond its size.
fn arrived(folder: &Folder, job: &str) -> Vec<(GrayImage, String)> {
    let mut reader = folder.command(folder.path("read").to_str().unwrap(), "");
    let lines = Outcome::of(reader.stdin(File::open(folder.path(&format!("{}.job", job.trim()))).unwrap()))
        .expect(0, "");
    let page = |(number, line): (usize, &str)| {
        let [width, height, rest] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let pixels = folder.read(&format!("{number}.grey"));
        (GrayImage::from_raw(width.parse().unwrap(), height.parse().unwrap(), pixels).unwrap(), rest.into())
    };
    lines.text().lines().enumerate().map(page).collect()
}

fn drawn_by_poppler(folder: &Folder, page: usize) -> GrayImage {
    folder.tool("pdftoppm", &format!("-gray -png -r 300 -singlefile -f {} wanted.pdf wanted", page + 1));
    let image = image::open(folder.path("wanted.png")).unwrap().into_luma8();
    let upright = if image.width() > image.height() { imageops::rotate270(&image) } else { image };
    // poppler rounds A4 up to whole pixels, and CUPS rounds it down.
    imageops::crop_imm(&upright, 0, 0, 2480, 3507).to_image()
}

/// Counts the pixels of each that are far lighter or darker than any at or beside their place in the other. Two
/// programs never put an edge in quite the same place.
fn difference(first: &GrayImage, second: &GrayImage) -> usize {
    let (width, height) = (827 * DPI / 100, 1169 * DPI / 100);
    let [first, second] = [first, second].map(|page| imageops::thumbnail(page, width, height));
    let strays = |one: &GrayImage, other: &GrayImage| {
        let is_stray = |&(x, y): &(u32, u32)| {
            let near = || (0..9).map(|place| other[(x + place % 3 - 1, y + place / 3 - 1)].0[0]);
            let level = one[(x, y)].0[0];
            near().all(|near| near.saturating_sub(level) > 90)
                || near().all(|near| level.saturating_sub(near) > 90)
        };
        (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| (x, y))).filter(is_stray).count()
    };
    strays(&first, &second) + strays(&second, &first)
}

/// Prints a job from its options and again from its PDF. Gives the headers of a front and a back.
#[track_caller]
fn check(folder: &Folder, printer: &Printer, request: &str, back: Turn) -> [String; 2] {
    folder.write("wanted.pdf", make(request));
    let flags = format!("--seed 1 --{}", request.replace('&', " --").replace("=true", "").replace('_', "-"));
    let wanted: Vec<GrayImage> = (0..crate::support::pdf::pages(&make(request)).len())
        .map(|page| drawn_by_poppler(folder, page))
        .collect();
    let mut headers = Vec::new();
    for source in [&flags, "wanted.pdf"] {
        let job = folder
            .run(&format!("print {source} --wait --printer {}", printer.address))
            .expect(0, "completed");
        let pages = arrived(folder, &job.text());
        assert_eq!(pages.len(), wanted.len(), "{source}");
        for (index, ((page, _), wanted)) in pages.iter().zip(&wanted).enumerate() {
            let page = if index % 2 == 1 { back(page) } else { page.clone() };
            let differing = difference(&page, wanted);
            assert!(differing < 40, "{source}, page {index}: {differing}");
        }
        assert!(difference(&UPSIDE_DOWN(&pages[0].0), &wanted[0]) > 5_000);
        headers = pages.into_iter().map(|page| page.1).collect();
    }
    [headers[0].clone(), headers[1].clone()]
}

#[test]
#[ignore = "needs cups-ipp-utils, libcups2-dev, poppler-utils and dbus"]
fn urf_holds_the_pages_of_the_pdf() {
    let folder = Folder::new();
    let printer = printer(&folder, "image/urf", &["keyword urf-supported CP1,RS300,SRGB24,W8,DM3"]);
    let header = |request, back| check(&folder, &printer, request, back)[1].replace(" across 0 along 0", "");
    assert_eq!(header("title=Zoë-محمد-王芳&style=paths", SAME), "300x300 space 18 bits 8 duplex 0 tumble 0");
    assert_eq!(
        header("duplex=true&colour=true&count=2&keys=none", UPSIDE_DOWN),
        "300x300 space 19 bits 24 duplex 1 tumble 0"
    );
    assert_eq!(header("booklet=true&count=2&preset=easy", SAME), "300x300 space 18 bits 8 duplex 1 tumble 1");

    let print =
        |arguments: &str| folder.run(&format!("print {arguments} --wait --printer {}", printer.address));
    let job = print("--count 3 --keys none --duplex --copies 2").expect(0, "4 sheets of paper").text();
    let pages = arrived(&folder, &job);
    assert!(pages.len() == 8 && pages[..4] == pages[4..] && pages[3].0.iter().all(|&level| level == 255));
    assert!(
        String::from_utf8(folder.read(&format!("{}.env", job.trim()))).unwrap().contains("IPP_COPIES=1\n")
    );
    print("--paper a3").expect(1, "does not take a3");
    folder.tool("pdftocairo", "-pdf wanted.pdf foreign.pdf");
    print("foreign.pdf").expect(1, "only a PDF of its own");
}

#[test]
#[ignore = "needs cups-ipp-utils, libcups2-dev, poppler-utils and dbus"]
fn pwg_raster_has_its_backs_turned_as_the_printer_asks() {
    let (long, short) = ("duplex=true&count=2&keys=none&preset=easy", "booklet=true&count=2&preset=easy");
    let cases: [(_, _, _, _, Turn, _); 5] = [
        (
            "600dpi",
            "sgray_8",
            "flipped",
            long,
            |page| imageops::flip_vertical(page),
            "600x600 space 18 bits 8 duplex 1 tumble 0 across 1 along -1",
        ),
        (
            "600x300dpi",
            "black_1",
            "flipped",
            short,
            |page| imageops::flip_horizontal(page),
            "600x300 space 3 bits 1 duplex 1 tumble 1 across -1 along 1",
        ),
        (
            "360dpi",
            "black_8",
            "manual-tumble",
            short,
            UPSIDE_DOWN,
            "360x360 space 3 bits 8 duplex 1 tumble 1 across -1 along -1",
        ),
        (
            "300dpi",
            "srgb_8",
            "manual-tumble",
            long,
            SAME,
            "300x300 space 19 bits 24 duplex 1 tumble 0 across 1 along 1",
        ),
        (
            "300dpi",
            "sgray_8",
            "normal",
            "lesson=pledge&keys=none",
            SAME,
            "300x300 space 18 bits 8 duplex 0 tumble 0 across 1 along 1",
        ),
    ];
    for (resolution, kind, back, request, turn, header) in cases {
        let folder = Folder::new();
        let attributes = [
            &format!("resolution pwg-raster-document-resolution-supported {resolution}")[..],
            &format!("keyword pwg-raster-document-type-supported {kind}"),
            &format!("keyword pwg-raster-document-sheet-back {back}"),
        ];
        let [front, back] = check(&folder, &printer(&folder, "image/pwg-raster", &attributes), request, turn);
        assert!(front.ends_with("across 1 along 1") && back == header, "{back}");
    }
}

#[test]
#[ignore = "needs cups-ipp-utils, libcups2-dev, poppler-utils and dbus"]
fn a_printer_that_stacks_face_up_gets_the_last_page_first_and_its_own_turn() {
    let folder = Folder::new();
    let attributes = [
        "keyword urf-supported CP1,RS300,W8,DM1",
        "keyword output-bin-default face-up",
        "enum landscape-orientation-requested-preferred 5",
    ];
    let printer = printer(&folder, "image/urf", &attributes);
    let print = |flags: &str| {
        let job = folder.run(&format!("print wanted.pdf {flags} --wait --printer {}", printer.address));
        arrived(&folder, &job.expect(0, "completed").text())
    };
    folder.write("wanted.pdf", make("count=3&keys=none&landscape=true"));
    let (single, double) = (print(""), print("--duplex"));
    assert!(single.len() == 3 && double[0].0.iter().all(|&level| level == 255));
    for (place, page) in [2, 1, 0].into_iter().enumerate() {
        assert!(difference(&UPSIDE_DOWN(&single[place].0), &drawn_by_poppler(&folder, page)) < 40);
        assert!(double[place + 1].0 == single[place].0);
    }
}
