//! Printers that misbehave, played by a small mock. `outside` has the real ones.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use crate::support::make;
use crate::support::program::{BINARY, Folder, Outcome, free_port};

const PRINT_JOB: u8 = 2;
const VALIDATE_JOB: u8 = 4;
const GET_JOB_ATTRIBUTES: u8 = 9;
const OK: u16 = 0;
const NOT_POSSIBLE: u16 = 0x404;
const NOT_FOUND: u16 = 0x406;
const WRONG_VERSION: u16 = 0x503;
const BUSY: u16 = 0x507;
/// Not a status: the printer takes the job, and hangs up before it answers.
const HANG_UP: u16 = u16::MAX;
/// Nor are these, which are HTTP's.
const UNAUTHORIZED: u16 = 401;
const NO_SUCH_PATH: u16 = 404;

/// An answer about a job is a status, a state and a reason.
type Report = (u16, u8, &'static str);
const COMPLETED: Report = (OK, 9, "job-completed-successfully");

fn read_request(stream: &TcpStream) -> Vec<u8> {
    let (mut reader, mut body) = (BufReader::new(stream), Vec::new());
    let line = |reader: &mut BufReader<_>| reader.lines().next().unwrap().unwrap();
    while !line(&mut reader).is_empty() {}
    loop {
        let length = u64::from_str_radix(&line(&mut reader), 16).unwrap();
        (&mut reader).take(length).read_to_end(&mut body).unwrap();
        line(&mut reader);
        if length == 0 {
            return body;
        }
    }
}

fn attribute(tag: u8, name: &str, value: &[u8]) -> Vec<u8> {
    [&[tag, 0, name.len() as u8], name.as_bytes(), &[0, value.len() as u8], value].concat()
}

fn has(request: &[u8], part: impl AsRef<[u8]>) -> bool {
    request.windows(part.as_ref().len()).any(|window| window == part.as_ref())
}

#[derive(Clone, Copy)]
struct Mock {
    format: &'static str,
    /// It takes only this version of IPP.
    version: [u8; 2],
    /// It answers each job, and each question about one, with the next of these.
    statuses: &'static [u16],
    reports: &'static [Report],
    /// It answers Validate-Job with the next of these, and then with success.
    trials: &'static [u16],
    path: &'static str,
    /// Each attribute has its tag, its name and its value. One with no name is a further value.
    says: &'static [(u8, &'static str, &'static [u8])],
    /// It is printing somebody else's job for this many questions about itself.
    occupied: u8,
}

const USUAL: Mock = Mock {
    format: "application/pdf",
    version: [1, 1],
    statuses: &[OK],
    reports: &[COMPLETED],
    trials: &[],
    path: "/ipp/print",
    says: &[],
    occupied: 0,
};

impl Mock {
    fn answer(&mut self, request: &[u8]) -> (u16, Vec<u8>) {
        match request[3] {
            _ if request[..2] != self.version => (WRONG_VERSION, Vec::new()),
            _ if !has(request, self.path) => (NO_SUCH_PATH, Vec::new()),
            VALIDATE_JOB => (self.trials.split_off_first().map_or(OK, |status| *status), Vec::new()),
            PRINT_JOB => (
                *self.statuses.split_off_first().unwrap(),
                [vec![2], attribute(0x21, "job-id", &[0, 0, 0, 42])].concat(),
            ),
            GET_JOB_ATTRIBUTES => match *self.reports.split_off_first().unwrap() {
                (OK, state, reason) => {
                    let state = attribute(0x23, "job-state", &[0, 0, 0, state]);
                    (OK, [vec![2], state, attribute(0x44, "job-state-reasons", reason.as_bytes())].concat())
                }
                (status, ..) => (status, Vec::new()),
            },
            _ => {
                let format = attribute(0x49, "document-format-supported", self.format.as_bytes());
                let is_free = self.occupied == 0;
                self.occupied = self.occupied.saturating_sub(1);
                let usual = [
                    attribute(0x44, "media-default", b"na_letter_8.5x11in"),
                    attribute(0x22, "printer-is-accepting-jobs", &[is_free.into()]),
                    attribute(0x23, "printer-state", &[0, 0, 0, if is_free { 3 } else { 4 }]),
                ];
                let attributes = self.says.iter().flat_map(|(tag, name, value)| attribute(*tag, name, value));
                (OK, [vec![4], format, usual.concat(), attributes.collect()].concat())
            }
        }
    }

    /// Gives its address, and the jobs that it has been sent.
    fn start(mut self) -> (String, Arc<Mutex<Vec<Vec<u8>>>>) {
        let (listener, jobs) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(Vec::new())));
        let answer = (format!("ipp://{}/ipp/print", listener.local_addr().unwrap()), jobs.clone());
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let request = read_request(&stream);
                let (status, group) = self.answer(&request);
                let body =
                    [&self.version[..], &status.to_be_bytes(), &request[4..8], &[1], &group, &[3]].concat();
                jobs.lock().unwrap().extend((request[3] == PRINT_JOB).then_some(request));
                if status != HANG_UP {
                    let head = format!(
                        "HTTP/1.1 {} Said\r\nContent-Type: application/ipp\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
                        if [UNAUTHORIZED, NO_SUCH_PATH].contains(&status) { status } else { 200 },
                        body.len()
                    );
                    stream.write_all(&[head.as_bytes(), &body].concat()).unwrap();
                }
            }
        });
        answer
    }
}

#[test]
fn a_busy_printer_is_asked_again_and_gets_its_own_paper() {
    let (folder, (address, jobs)) = (
        Folder::new(),
        Mock { statuses: &[BUSY, OK], reports: &[(BUSY, 0, ""), (HANG_UP, 0, ""), COMPLETED], ..USUAL }
            .start(),
    );
    assert_eq!(
        folder.run(&format!("print --seed 1 --wait --printer {address}")).expect(0, "completed").text(),
        "42\n"
    );
    let jobs = jobs.lock().unwrap();
    assert!(jobs.len() == 2 && jobs[1].ends_with(&make("paper=letter")) && folder.names().is_empty());
}

#[test]
fn a_job_that_fails_is_saved_and_never_sent_twice() {
    let ending = |reports| Mock { reports, ..USUAL };
    let cases = [
        (Mock { format: "application/vnd.hp-PCL", ..USUAL }, "cannot take PDF", 0),
        (Mock { format: "image/urf", ..USUAL }, "lists no pixels", 0),
        (Mock { statuses: &[NOT_POSSIBLE], ..USUAL }, "refused the job", 1),
        (Mock { statuses: &[HANG_UP], ..USUAL }, "was not sent again", 1),
        (ending(&[(OK, 5, "job-printing"), (OK, 8, "none")]), "was aborted", 1),
        (ending(&[(OK, 7, "processing-to-stop-point")]), "was cancelled", 1),
        (ending(&[(OK, 9, "job-completed-with-errors")]), "ended with errors", 1),
        (ending(&[(OK, 9, "document-format-error")]), "ended with errors", 1),
        (ending(&[(OK, 9, "a-reason-of-its-own")]), "outcome is unknown", 1),
        (Mock { trials: &[UNAUTHORIZED], ..USUAL }, "wants a password", 0),
        (Mock { statuses: &[UNAUTHORIZED], ..USUAL }, "wants a password", 1),
        (Mock { says: &[(0x44, "media-supported", b"iso_a5_148x210mm")], ..USUAL }, "does not take a4", 0),
        (ending(&[(OK, 9, "queued-in-device")]), "outcome is unknown", 1),
        (ending(&[(NOT_FOUND, 0, "")]), "outcome is unknown", 1),
    ];
    for (mock, words, sent) in cases {
        let (folder, (address, jobs)) = (Folder::new(), mock.start());
        folder
            .run(&format!("print --seed 1 --paper a4 --wait --printer {address}"))
            .expect(1, words)
            .expect(1, "mazes.pdf");
        assert!(jobs.lock().unwrap().len() == sent && folder.read("mazes.pdf") == make(""), "{words}");
    }
}

#[test]
fn a_job_waits_its_turn_and_finds_an_older_printers_path() {
    for mock in [
        Mock { occupied: 1, ..USUAL },
        Mock { trials: &[BUSY], ..USUAL },
        Mock { path: "/ipp/printer", ..USUAL },
    ] {
        let (address, jobs) = mock.start();
        Folder::new().run(&format!("print --wait --printer {address}")).expect(0, "completed");
        assert_eq!(jobs.lock().unwrap().len(), 1);
    }
}

#[test]
fn a_printer_is_asked_only_for_what_it_lists_and_in_its_own_words() {
    let says: &[(u8, &str, &[u8])] = &[
        (0x33, "copies-supported", &[0, 0, 0, 1, 0, 0, 0, 99]),
        (0x44, "media-ready", b"na_index-4x6_4x6in"),
        (0x44, "", b"iso_a4_210x297mm"),
        (0x44, "media-supported", b"iso_a4_210x297mm"),
        (0x44, "", b"na_foolscap_8.5x13in"),
        (0x44, "", b"jis_b5_182x257mm"),
        (0x44, "", b"custom_min_3x5in"),
        (0x44, "", b"custom_max_8.5x14in"),
    ];
    let print = |flags: &str| {
        let (address, jobs) = Mock { says, ..USUAL }.start();
        let outcome = Folder::new().run(&format!("print {flags} --printer {address}"));
        (outcome, jobs.lock().unwrap().concat())
    };
    let sideways = attribute(0x23, "orientation-requested", &[0, 0, 0, 4]);
    for (flags, media) in [
        ("--copies 99", "iso_a4_210x297mm"),
        ("--paper 216x330mm", "na_foolscap_8.5x13in"),
        ("--paper 182x257mm --landscape", "jis_b5_182x257mm"),
        ("--paper 6x9in", "custom_152.4x228.6mm_152.4x228.6mm"),
    ] {
        let job = print(flags).1;
        assert!(has(&job, attribute(0x44, "media", media.as_bytes())), "{flags}");
        assert_eq!(has(&job, &sideways), flags.contains("landscape"));
    }
    for (flags, words) in [("--copies 150", "--copies 99 or fewer"), ("--paper a3", "does not take a3")] {
        let (outcome, job) = print(flags);
        outcome.expect(1, words);
        assert!(job.is_empty());
    }
}

#[test]
fn old_encryption_is_named() {
    const HANDSHAKE_FAILURE: [u8; 7] = [21, 3, 3, 0, 2, 2, 40];
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let command = format!("print --trust-printer --printer ipps://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let mut stream = listener.accept().unwrap().0;
        stream.write_all(&HANDSHAKE_FAILURE).and_then(|()| stream.read_to_end(&mut Vec::new()))
    });
    Folder::new().run(&command).expect(1, "too old to be safe");
}

#[test]
fn a_printer_that_knows_another_version_gets_the_job_once() {
    for version in [[1, 0], [2, 0]] {
        let (address, jobs) = Mock { version, ..USUAL }.start();
        Folder::new().run(&format!("print --wait --printer {address}")).expect(0, "completed");
        assert_eq!(jobs.lock().unwrap().len(), 1);
    }
}

#[test]
fn a_system_with_letter_paper_is_warned_of_a4() {
    let folder = Folder::new();
    folder
        .write("letter", "# The size\nletter\n")
        .write("a4", "a4\n")
        .write("maze.txt", "#####\n#S G#\n#####\n");
    let is_warned = |arguments: &str, variables: &[(&str, &str)]| {
        let mut command = folder.command(BINARY, &format!("{arguments} -o -"));
        let outcome = Outcome::of(command.env_clear().env("PAPERCONF", "a4").envs(variables.iter().copied()))
            .expect(0, "");
        outcome.said.contains("--paper letter") && outcome.said.contains("MAZEPRESS_PAPER")
    };
    let american = ("LANG", "en_US.UTF-8");
    let letter: [&[_]; 4] = [
        &[american],
        &[("LANG", "en_GB"), ("LC_PAPER", "fr_CA")],
        &[("PAPERSIZE", "Letter")],
        &[("LANG", "C.UTF-8"), ("PAPERCONF", "letter")],
    ];
    assert_eq!(letter.map(|variables| is_warned("make", variables)), [true; 4]);
    let others: [&[_]; 4] = [
        &[],
        &[american, ("LC_ALL", "de_DE@euro")],
        &[american, ("PAPERSIZE", "a4")],
        &[american, ("MAZEPRESS_PAPER", "a4")],
    ];
    assert_eq!(others.map(|variables| is_warned("make", variables)), [false; 4]);
    let commands = [
        "solve maze.txt --format pdf",
        "reprint 4C8N-X2HB-402R-T6XG",
        "make --paper a4",
        "make --format json",
    ];
    assert_eq!(commands.map(|arguments| is_warned(arguments, &[american])), [true, true, false, false]);
}

#[test]
fn a_printer_that_is_away_or_a_system_with_no_lp_says_what_to_do() {
    let folder = Folder::new();
    folder.run(&format!("print --printer ipp://127.0.0.1:{}", free_port())).expect(1, "cannot be reached");
    Outcome::of(folder.command(BINARY, "print").env("PATH", ""))
        .expect(1, "ipp:// address")
        .expect(1, "mazes-2.pdf");
    Outcome::of(folder.command(BINARY, "printers").env("PATH", "")).expect(1, "no lp");
    folder.run("print --printer=-oops").expect(2, "not a queue's name");
    folder.run("print --printer http://127.0.0.1/").expect(2, "not a printer's address");
    folder.run("print --copies 0").expect(2, "copies");
}

#[test]
fn a_dry_run_counts_the_paper() {
    let folder = Folder::new();
    folder.write("book.pdf", make("count=4&booklet=true")).write("cut.pdf", "%PDF-1.7 and no more");
    let cases = [
        ("--count 30 --keys-per-page 4", "38 sheets of paper (38 pages, one-sided, 1 copy)"),
        ("--count 3 --duplex --copies 2", "8 sheets of paper (7 pages, two-sided-long-edge, 2 copies)"),
        ("book.pdf", "2 sheets of paper (4 pages, two-sided-short-edge, 1 copy)"),
    ];
    for (arguments, answer) in cases {
        assert_eq!(folder.run(&format!("print --dry-run {arguments}")).expect(0, "").text().trim(), answer);
    }
    folder.run("print --dry-run cut.pdf").expect(2, "not a PDF");
}

#[test]
fn a_pdf_whose_page_is_of_no_possible_size_is_refused() {
    for (width, status, said) in [(14_400.0, 0, ""), (1e9, 2, "not a PDF"), (0.0, 2, "not a PDF")] {
        let (mut document, mut pdf) = (lopdf::Document::load_mem(&make("keys=none")).unwrap(), Vec::new());
        let page = document.get_dictionary_mut(document.get_pages()[&1]).unwrap();
        page.set("MediaBox", [0.0, 0.0, width, 842.0_f32].map(lopdf::Object::from).to_vec());
        document.save_to(&mut pdf).unwrap();
        Folder::new().write("page.pdf", pdf).run("print --dry-run page.pdf").expect(status, said);
    }
}
