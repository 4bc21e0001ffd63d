//! Each stated limit, just under and far over, with the address space capped and a timeout.

use std::io::Write;

use crate::rosters::files::xlsx;
use crate::support::program::{BINARY, Folder, Outcome};

/// What the process reserves but never touches counts too, so the threads and their arenas are few.
fn confined(folder: &Folder, megabytes: u32, seconds: u32, arguments: &str) -> Outcome {
    let script = format!("ulimit -v {}; exec timeout {seconds} '{BINARY}' {arguments}", megabytes * 1024);
    Outcome::of(
        folder.command("sh", "-c").arg(script).env("RAYON_NUM_THREADS", "2").env("MALLOC_ARENA_MAX", "1"),
    )
}

/// All black, so that it packs to almost nothing.
fn black_png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_depth(png::BitDepth::One);
    let mut header = encoder.write_header().unwrap();
    let mut rows = header.stream_writer().unwrap();
    (0..height).for_each(|_| rows.write_all(&vec![0; width.div_ceil(8) as usize]).unwrap());
    rows.finish().unwrap();
    drop(header);
    bytes
}

fn open_field(side: usize) -> String {
    let row = |inside: &str| format!("#{inside}{}#\n", ".".repeat(side - 2 - inside.len()));
    ["#".repeat(side) + "\n", row("S"), row("").repeat(side - 4), row("G"), "#".repeat(side)].concat()
}

#[test]
#[ignore = "needs timeout, and a shell with ulimit -v"]
fn just_under_each_limit_works() {
    let folder = Folder::new();
    let names: String = (0..100_000).map(|number| format!("Pupil {number}\n")).collect();
    let padded = format!("Al\n{}", " ".repeat((32 << 20) - 3));
    let workbook = xlsx(&format!(r#"<row r="1"><c r="A1" t="s"><v>2</v></c></row>{}"#, " ".repeat(99 << 20)));
    folder.write("many.txt", names).write("padded.txt", padded).write("large.xlsx", workbook);
    folder.write("large.png", black_png(8000, 5000)).write("large.txt", open_field(1000));
    let requests = [
        "--size 1000x1000 --format json",
        "--size 1000x1000 --paper 2000x2000mm --braid 1 --weave 1",
        "--size 1x1000000 --algorithm aldous-broder --format json",
        "--grid circle --size 400 --algorithm wilson --style paths --paper 5000x5000mm",
        "--count 100000",
        "--roster many.txt --preset easy --keys none",
        "--roster padded.txt",
        "--roster large.xlsx",
        "--mask large.png",
        "--format png --dpi 1016",
        "--format png --paper 5000x5000mm --dpi 50",
        &format!("--word {} --paper 1000x1000mm", "W".repeat(200)),
    ];
    for request in requests {
        confined(
            &folder,
            if request.contains("weave") { 2500 } else { 1000 },
            240,
            &format!("make {request} -o /dev/null"),
        )
        .expect(0, "page");
    }
    for method in ["bfs", "tremaux", "astar", "dead-end-filling", "left-hand", "pledge"] {
        confined(&folder, 400, 60, &format!("solve large.txt --method {method}")).expect(0, "");
    }
}

#[test]
#[ignore = "needs timeout, and a shell with ulimit -v"]
fn far_over_each_limit_is_refused_in_little_memory() {
    let folder = Folder::new();
    folder
        .write("bomb.xlsx", xlsx(&" ".repeat(600 << 20)))
        .write("bomb.png", black_png(60_000, 60_000))
        .write("huge.txt", open_field(5000));
    folder
        .write("many.txt", "Al\n".repeat(10_000_000))
        .write("wide.txt", "#".repeat(5_000_000) + &"\n#".repeat(5_000_000));
    let requests = [
        "make --size 100000x100000 --format json",
        "make --grid circle --size 4000000000",
        "make --size 1000x1000",
        "make --count 99999999999",
        "make --count 100000 --pupil Al --pupil Bo",
        "make --paper 999999x999999mm",
        "make --format png --paper 5000x5000mm --dpi 1200",
        "make --roster /dev/zero",
        "make --roster many.txt",
        "make --roster bomb.xlsx",
        "make --mask bomb.png",
        "make --mask wide.txt",
        "make --font /dev/zero",
        "make /dev/zero",
        "solve huge.txt",
        &format!("make --word {}", "W".repeat(100_000)),
    ];
    for request in requests {
        confined(&folder, 300, 30, request).expect(2, "limit");
    }
}
