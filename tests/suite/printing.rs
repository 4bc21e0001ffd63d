//! Printers that misbehave, played by a small mock. `outside` has the real ones.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use crate::support::make;
use crate::support::program::{BINARY, Folder, Outcome, free_port};

const PRINT_JOB: u8 = 2;
const GET_JOB_ATTRIBUTES: u8 = 9;
const OK: u16 = 0;
const NOT_POSSIBLE: u16 = 0x404;
const NOT_FOUND: u16 = 0x406;
const WRONG_VERSION: u16 = 0x503;
const BUSY: u16 = 0x507;
/// Not a status: the printer takes the job, and hangs up before it answers.
const HANG_UP: u16 = u16::MAX;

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

#[derive(Clone, Copy)]
struct Mock {
    format: &'static str,
    /// It takes only this version of IPP.
    version: [u8; 2],
    /// It answers each job, and each question about one, with the next of these.
    statuses: &'static [u16],
    reports: &'static [Report],
}

const USUAL: Mock =
    Mock { format: "application/pdf", version: [1, 1], statuses: &[OK], reports: &[COMPLETED] };

impl Mock {
    fn answer(&mut self, request: &[u8]) -> (u16, Vec<u8>) {
        match request[3] {
            _ if request[..2] != self.version => (WRONG_VERSION, Vec::new()),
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
                (OK, [vec![4], format, attribute(0x44, "media-default", b"na_letter_8.5x11in")].concat())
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
                        "HTTP/1.1 200 OK\r\nContent-Type: application/ipp\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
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
