//! Other programs read what mazepress writes.

use serde_json::json;

use crate::class_sets::NAMES;
use crate::support::program::{BINARY, Folder, Outcome};
use crate::support::{make, maze};

#[test]
#[ignore = "needs qpdf"]
fn qpdf_finds_nothing_wrong() {
    let (folder, names) =
        (Folder::new(), json!({"pupils": NAMES, "keys_per_page": 4, "duplex": true}).to_string());
    for request in [
        "count=30",
        "count=600&preset=easy",
        &names,
        "booklet=true&cover=true&count=5",
        "lesson=compare",
        "tile_puzzle=full",
        "weave=1&colour=true&link=http://example.org",
        "book=interior&count=30&look=classic",
        "book=cover&count=200",
        "bare=true&grid=mixed&count=4&background=ffee99",
    ] {
        assert!(
            folder
                .write("a.pdf", make(request))
                .tool("qpdf", "--check a.pdf")
                .contains("No syntax or stream encoding errors")
        );
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn poppler_extracts_every_name_from_embedded_subsets() {
    let folder = Folder::new();
    folder.write("a.pdf", make(&json!({"pupils": NAMES}).to_string()));
    let text = folder.tool("pdftotext", "-raw a.pdf -").replace(['\u{202a}', '\u{202b}', '\u{202c}'], "");
    for name in NAMES {
        assert_eq!(text.matches(name).count(), 2, "{name} in {text}");
    }
    let fonts = folder.tool("pdffonts", "a.pdf");
    assert!(
        fonts.lines().count() > 7 && fonts.lines().skip(2).all(|line| line.contains("yes yes yes")),
        "{fonts}"
    );
}

#[test]
#[ignore = "needs poppler-utils and zbar-tools"]
fn the_qr_code_scans_from_a_grey_150_dpi_copy() {
    let folder = Folder::new();
    for page in ["paper=a4", "landscape=true&grid=hex", "per_page=4&preset=easy", "paper=a5&colour=true"] {
        let request = format!("{page}&link=https://mazes.example.org/year-3/");
        let turned = if page.contains("landscape") { "&turned=yes" } else { "" };
        folder.write("a.pdf", make(&request)).tool("pdftoppm", "-gray -r 150 -png -singlefile a.pdf a");
        assert_eq!(
            folder.tool("zbarimg", "--quiet --raw --nodbus a.png").trim(),
            format!("https://mazes.example.org/year-3/play/{}?key=no{turned}", maze(&request).code)
        );
    }
}

#[test]
#[ignore = "needs unzip"]
fn unzip_accepts_a_streamed_zip() {
    let zip = make(&json!({"pupils": NAMES, "format": "zip", "zip_format": "svg"}).to_string());
    assert!(Folder::new().write("a.zip", zip).tool("unzip", "-t a.zip").contains("No errors"));
}

#[test]
#[ignore = "needs fonts-noto-core, for a system font"]
fn a_system_font_supplies_a_script_that_none_bundled_has() {
    let pdf = make(r#"{"pupils": ["ᏣᎳᎩ"]}"#);
    assert!(String::from_utf8_lossy(&pdf).contains("Cherokee"));
}

#[test]
#[ignore = "needs man-db, bash and zsh"]
fn the_man_page_and_the_completions_work() {
    let folder = Folder::new();
    for (file, command) in
        [("mazepress.1", "man"), ("mazepress.bash", "completions bash"), ("_mazepress", "completions zsh")]
    {
        folder.write(file, folder.run(command).expect(0, "").bytes);
    }
    let manual = Outcome::of(&mut folder.command("man", "--warnings -l mazepress.1"));
    assert!(
        manual.said.is_empty()
            && ["MAZEPRESS PRINT", "--keys-per-page", "Exit status"]
                .iter()
                .all(|words| manual.text().contains(words)),
        "{}",
        manual.said
    );
    folder.write("try.bash", ". ./mazepress.bash; COMP_WORDS=(mazepress make --grid h); COMP_CWORD=3; _mazepress mazepress h --grid; echo ${COMPREPLY[@]}");
    assert_eq!(folder.tool("bash", "try.bash"), "hex\n");
    folder.tool("zsh", "-n _mazepress");
}

#[test]
#[ignore = "needs script, from util-linux, for a terminal"]
fn a_terminal_gets_a_progress_bar_but_never_a_pdf() {
    let folder = Folder::new();
    let on_terminal = |arguments: &str| {
        Outcome::of(
            folder
                .command("script", "/dev/null -qec")
                .env("TERM", "xterm")
                .arg(format!("'{BINARY}' {arguments}")),
        )
        .text()
    };
    assert!(on_terminal("make --preset master --count 500").contains("/1000"));
    assert!(on_terminal("make -o -").contains("would garble this terminal"));
}

#[test]
#[ignore = "needs poppler-utils"]
fn poppler_finds_a_books_fonts_embedded_and_its_finest_walls_thick_enough() {
    const DPI: f64 = 1200.0;
    let (folder, request) =
        (Folder::new(), "book=interior&paper=6x9in&preset=master&look=classic&key_style=route");
    folder.write("a.pdf", make(request));
    let fonts = folder.tool("pdffonts", "a.pdf");
    assert!(
        fonts.lines().count() > 3 && fonts.lines().skip(2).all(|line| line.contains("yes yes yes")),
        "{fonts}"
    );
    let made = maze(request);
    let [x, y] = made.cells[0].map(|points| (points * DPI / 72.0) as u32);
    folder.tool(
        "pdftoppm",
        &format!("-r {DPI} -f 5 -l 5 -x {x} -y {y} -W 5000 -H 1 -gray -png -singlefile a.pdf row"),
    );
    let row = image::load_from_memory(&folder.read("row.png")).unwrap().into_luma8();
    let walls = row.as_raw().split(|&level| level > 128).filter(|run| !run.is_empty());
    let widths: Vec<f64> = walls.map(|run| run.len() as f64 * 72.0 / DPI).collect();
    assert!(widths.len() > 5 && widths[..widths.len() - 1].iter().all(|&width| width >= 0.72), "{widths:?}");
}

#[test]
#[ignore = "needs librsvg2-bin"]
fn a_style_sheet_recolours_the_walls_and_hides_the_answer() {
    let folder = Folder::new();
    folder.write("a.css", ".walls { stroke: #f00 } .route, .shading, .start, .finish { display: none }");
    folder
        .write("a.svg", make("bare=true&format=svg&page=2"))
        .tool("rsvg-convert", "-s a.css -o a.png a.svg");
    let picture = image::load_from_memory(&folder.read("a.png")).unwrap().into_rgb8();
    assert!(picture.pixels().all(|pixel| pixel.0[0] == 255) && picture.pixels().any(|pixel| pixel.0[1] == 0));
}
