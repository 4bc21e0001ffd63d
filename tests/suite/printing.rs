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
const BUSY: u16 = 0x507;
/// Not a status: the printer takes the job, and hangs up before it answers.
const HANG_UP: u16 = u16::MAX;
const ABORTED: u8 = 8;
const COMPLETED: u8 = 9;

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

/// Gives its address, and the jobs that it has been sent. It answers each with the next status.
fn printer(
    format: &'static str,
    statuses: &'static [u16],
    last_state: u8,
) -> (String, Arc<Mutex<Vec<Vec<u8>>>>) {
    let (listener, jobs) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(Vec::new())));
    let answer = (format!("ipp://{}/ipp/print", listener.local_addr().unwrap()), jobs.clone());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let (request, mut jobs) = (read_request(&stream), jobs.lock().unwrap());
            let (status, group) = match request[3] {
                PRINT_JOB => {
                    (statuses[jobs.len()], [vec![2], attribute(0x21, "job-id", &[0, 0, 0, 42])].concat())
                }
                GET_JOB_ATTRIBUTES => {
                    (OK, [vec![2], attribute(0x23, "job-state", &[0, 0, 0, last_state])].concat())
                }
                _ => (
                    OK,
                    [
                        vec![4],
                        attribute(0x49, "document-format-supported", format.as_bytes()),
                        attribute(0x44, "media-default", b"na_letter_8.5x11in"),
                    ]
                    .concat(),
                ),
            };
            let body = [&[1, 1][..], &status.to_be_bytes(), &request[4..8], &[1], &group, &[3]].concat();
            jobs.extend((request[3] == PRINT_JOB).then_some(request));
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

#[test]
fn a_busy_printer_is_asked_again_and_gets_its_own_paper() {
    let (folder, (address, jobs)) = (Folder::new(), printer("application/pdf", &[BUSY, OK], COMPLETED));
    assert_eq!(
        folder.run(&format!("print --seed 1 --wait --printer {address}")).expect(0, "completed").text(),
        "42\n"
    );
    let jobs = jobs.lock().unwrap();
    assert!(jobs.len() == 2 && jobs[1].ends_with(&make("paper=letter")) && folder.names().is_empty());
}

#[test]
fn a_job_that_fails_is_saved_and_never_sent_twice() {
    let cases: [(_, &[u16], _, _, _); 4] = [
        ("image/urf", &[], COMPLETED, "cannot take PDF", 0),
        ("application/pdf", &[NOT_POSSIBLE], COMPLETED, "refused the job", 1),
        ("application/pdf", &[HANG_UP], COMPLETED, "was not sent again", 1),
        ("application/pdf", &[OK], ABORTED, "aborted", 1),
    ];
    for (format, statuses, last_state, words, sent) in cases {
        let (folder, (address, jobs)) = (Folder::new(), printer(format, statuses, last_state));
        folder
            .run(&format!("print --seed 1 --paper a4 --wait --printer {address}"))
            .expect(1, words)
            .expect(1, "mazes.pdf");
        assert!(jobs.lock().unwrap().len() == sent && folder.read("mazes.pdf") == make(""), "{words}");
    }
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
