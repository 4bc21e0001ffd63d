//! The command line: files, streams and exit statuses.

use std::io::Read;
use std::process::Stdio;

use serde_json::Value;

use crate::maze_files::POSTS;
use crate::support::pdf::pages;
use crate::support::program::{BINARY, Folder, Outcome, Running, eventually};
use crate::support::{make, maze};

fn json(outcome: Outcome) -> Value {
    serde_json::from_slice(&outcome.expect(0, "").bytes).unwrap()
}

#[test]
fn make_writes_what_the_library_does_and_keeps_standard_output_for_data() {
    let folder = Folder::new();
    let outcome = folder
        .run("make --preset medium --count 30 --seed 7 -o set.pdf")
        .expect(0, "set.pdf: 60 pages, seed 7");
    assert!(outcome.bytes.is_empty() && folder.read("set.pdf") == make("count=30&seed=7"));
    assert!(
        folder.run("make --count 30 --seed 7 -o -").expect(0, "60 pages").bytes == folder.read("set.pdf")
    );
    for format in ["svg", "png", "json", "zip"] {
        folder.run(&format!("make --seed 1 -o one.{}", format.to_uppercase())).expect(0, "");
        assert!(folder.read(&format!("one.{}", format.to_uppercase())) == make(&format!("format={format}")));
    }
    folder.run("make -o page.svg").expect(0, "page 1 of 2");
}

#[test]
fn with_no_name_given_no_file_is_replaced() {
    let folder = Folder::new();
    (0..3).for_each(|_| _ = folder.run("make").expect(0, "mazes"));
    assert_eq!(folder.names(), ["mazes-2.pdf", "mazes-3.pdf", "mazes.pdf"]);
}

#[test]
fn later_sources_win_and_a_job_file_names_files_beside_itself() {
    let folder = Folder::new();
    folder
        .write("term/class.csv", "Al\nBo\n")
        .write("term/shape.txt", "###\n###\n")
        .write("term/own.toml", "name = 'own'\nsize = '5x6'\nbraid = 0.5");
    folder.write(
        "term/job.toml",
        "\u{feff}roster = 'class.csv'\r\npreset = 'own.toml'\r\nsize = '7x7'\r\npaper = 'a5'\r\n",
    );
    folder.write("term/job.json", r#"{"mask_file": "shape.txt"}"#);
    let made = json(folder.run("make term/job.toml --paper letter --format json -o -"));
    let sheet = &made["sheets"][1];
    assert_eq!(
        format!(
            "{} {} {} {} {}",
            made["page_size"],
            sheet["name"],
            sheet["preset"],
            sheet["settings"]["size"],
            sheet["settings"]["braid"]
        ),
        r#"[612.0,792.0] "Bo" "own" "7x7" 0.5"#
    );
    assert_eq!(
        json(folder.run("make term/job.json --format json -o -"))["sheets"][0]["settings"]["size"],
        "3x2"
    );

    let width = |flags| {
        json(Outcome::of(folder.command(BINARY, flags).env("MAZEPRESS_PAPER", "Letter")))["page_size"][0]
            .clone()
    };
    assert_eq!(
        (width("make --format json -o -"), width("make --paper a4 --format json -o -")),
        (612.0.into(), 595.28.into())
    );
}

#[test]
fn reprint_takes_a_code_however_it_is_typed() {
    let (folder, code) = (Folder::new(), maze("preset=hard").code);
    for typed in [code.clone(), code.to_lowercase().replace('-', " ")] {
        assert_eq!(
            json(folder.run(&format!("reprint {typed} --paper a3 --format json -o -")))["sheets"][0]["code"],
            code
        );
    }
    assert_eq!(json(folder.run(&format!("reprint {code} {code} --format json -o -")))["pages"], 4);
    let spare = folder.run(&format!("reprint {code} --preset easy --trace dark --format json -o -"));
    assert_eq!(json(spare.expect(0, "--preset").expect(0, "--trace"))["sheets"][0]["code"], code);
    let wrong = if code.ends_with('4') { '5' } else { '4' };
    folder.run(&format!("reprint {}{wrong}", &code[..code.len() - 1])).expect(2, "mistyped");
}

#[test]
fn a_font_of_ones_own_comes_first() {
    let folder = Folder::new();
    folder
        .write("own.ttf", include_bytes!("../../fonts/NotoSans-Regular.ttf"))
        .write("bad.ttf", "not a font");
    let pdf = folder.run("make --font own.ttf -o -").expect(0, "").bytes;
    assert!(String::from_utf8_lossy(&pdf).contains("+NotoSans") && pages(&pdf)[0].text().contains("Name"));
    folder.run("make --font bad.ttf").expect(2, "bad.ttf: this is not a font");
}

#[test]
fn a_failure_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new();
    folder.write("old.pdf", "old").write("class.json", "{}");
    let cases = [
        ("make --size 2x2 --count 500 -o old.pdf", 2, "only 16 different mazes"),
        ("make --braid -1 -o old.pdf", 2, "braid"),
        ("make --cuont 3 -o old.pdf", 2, "--count"),
        ("make --roster none.csv -o old.pdf", 2, "none.csv cannot be read"),
        ("make --format png -o old.pdf", 2, "ends in .pdf"),
        ("make class.json -o class.json", 2, "being read"),
        ("make - -o old.pdf", 2, "the file is empty"),
        ("make -o notes.docx", 2, ".pdf"),
        ("make -o nowhere/old.pdf", 1, "folder does not exist"),
    ];
    for (arguments, status, words) in cases {
        folder.run(arguments).expect(status, words);
        assert_eq!(
            (folder.names(), folder.read("old.pdf")),
            (vec!["class.json".into(), "old.pdf".into()], b"old".into())
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_clear_error() {
    let folder = Folder::new();
    folder.write("old.pdf", "old");
    folder.run("make -o /dev/full").expect(1, "No space left");
    // A limit on a file's size stands in for a disk that fills part of the way through.
    let script = format!("trap '' XFSZ; ulimit -f 100; exec '{BINARY}' make --count 500 -o old.pdf");
    Outcome::of(folder.command("sh", "-c").arg(script)).expect(1, "old.pdf cannot be written");
    assert_eq!((folder.names(), folder.read("old.pdf")), (vec!["old.pdf".into()], b"old".into()));
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new();
    folder.write("old.pdf", "old");
    // With no terminal, as under nohup, a hang-up that is ignored stays so.
    for (ignoring, signals) in [("", &["INT"][..]), ("", &["TERM"]), ("trap '' HUP;", &["HUP", "TERM"])] {
        let script = format!("{ignoring} exec '{BINARY}' make --preset master --count 90000 -o old.pdf");
        let mut running = Running::start(
            folder.command("sh", "-c").arg(script).stdout(Stdio::null()).stderr(Stdio::null()),
        );
        eventually("writing began", || folder.names().len() == 2);
        for signal in signals {
            assert!(running.0.try_wait().unwrap().is_none(), "it ended before {signal}");
            running.signal(signal);
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
        assert_eq!(running.0.wait().unwrap().code(), Some(130), "{ignoring}");
        assert_eq!((folder.names(), folder.read("old.pdf")), (vec!["old.pdf".into()], b"old".into()));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["pdf", "json", "zip"] {
        let mut child = Folder::new()
            .command(BINARY, &format!("make --count 90000 --format {format} -o -"))
            .current_dir(".")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()),
            (Some(0), ""),
            "{format}"
        );
    }
}

#[test]
fn solve_reports_prints_and_has_its_own_exit_status() {
    let folder = Folder::new();
    folder
        .write("open.txt", POSTS)
        .write("shut.txt", "#####\n#S#G#\n#####\n")
        .write("bad.txt", "#####\n#S?G#\n#####\n");
    let solution = json(folder.run("solve open.txt --format json"));
    assert_eq!(
        format!("{} {} {}", solution["outcome"], solution["steps"], solution["route"][0]),
        r#""solved" 5 [0,2]"#
    );
    assert!(folder.run("solve shut.txt --format json").expect(3, "").text().contains("unreachable"));
    folder.run("solve bad.txt").expect(2, "line 2, column 3");
    folder.run("solve open.txt --method tremax").expect(2, "Did you mean tremaux?");
    folder.run("solve open.txt --method flood-fill -o key.pdf").expect(0, "solved by flood-fill");
    assert!(pages(&folder.read("key.pdf"))[1].text().contains("Pale walls"));
}

#[test]
fn a_message_names_a_flag_unless_the_option_may_be_a_job_files() {
    let folder = Folder::new();
    folder.write("job.toml", "book = 'interior'\nbooklet = true");
    folder.run("make --keys-per-page 5").expect(2, "error: --keys-per-page: ");
    folder.run("make --author Jo").expect(0, "--author has no effect: this is not a book; add --book");
    folder.run("make job.toml").expect(2, "error: booklet: ");
    folder.run("make job.toml --bare").expect(2, "error: --bare: ");
}
