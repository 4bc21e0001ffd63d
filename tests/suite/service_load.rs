//! The service with clients that crowd it, leave or stall.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::costly;
use crate::support::program::eventually;
use crate::support::server::Server;

/// Minutes of work, with little output.
const SLOW: &str = "/v1/sheets.pdf?preset=master&count=2000&algorithm=aldous-broder";
/// Far more output than a socket holds, for little work.
const BULKY: &str = "/v1/sheets.json?size=30x30&count=5000&fair=false";

fn jobs(server: &Server, state: &str) -> f64 {
    server.metric(&format!("mazepress_jobs{{state=\"{state}\"}}"))
}

fn is_idle(server: &Server) -> bool {
    ["working", "queued", "waiting_for_client"].iter().all(|state| jobs(server, state) == 0.0)
}

#[test]
fn a_batch_does_not_starve_a_single_sheet_and_stops_when_its_client_leaves() {
    let server = Server::start("--workers 1");
    let batch = server.open(SLOW);
    eventually("the batch began", || jobs(&server, "working") == 1.0);
    assert_eq!(server.get("/v1/sheets.pdf").status, 200);
    eventually("only the single sheet was done", || server.metric("mazepress_pages_total") == 2.0);
    drop(batch);
    eventually("the batch stopped", || is_idle(&server));
    assert_eq!(
        (server.metric("mazepress_pages_total"), server.metric(r#"mazepress_jobs_cut_total{reason="left"}"#)),
        (2.0, 1.0)
    );
}

#[test]
fn work_on_a_file_gives_way_and_stops_when_its_client_leaves() {
    let server = Server::start("--workers 1");
    let requests = [
        ("/v1/roster", costly::wide_list(300)),
        ("/v1/roster/table", costly::one_sheet_many_times(10_000_000)),
        ("/v1/mask", costly::picture(5000, image::ImageFormat::Png)),
        ("/v1/sheets.pdf", costly::many_large_masks(100)),
    ];
    for (done, (path, body)) in (1..).zip(requests) {
        let client = server.open_with(path, &body);
        eventually("the work began", || jobs(&server, "working") == 1.0);
        assert_eq!(server.get("/v1/sheets.pdf").status, 200);
        drop(client);
        eventually("the work stopped", || is_idle(&server));
        assert_eq!(server.metric(r#"mazepress_jobs_cut_total{reason="left"}"#), f64::from(done), "{path}");
    }
}

#[test]
fn a_whole_answer_is_counted_until_it_has_gone_or_its_client_is_cut_off() {
    for (timeout, is_cut) in [(3600, false), (1, true)] {
        let server = Server::start(&format!("--stall-timeout {timeout}"));
        let (idle, mut client) = (server.memory("reserved"), server.open(costly::LARGE_GAME));
        client.read_exact(&mut [0; 12]).unwrap();
        if is_cut {
            eventually("it was cut off", || {
                server.metric(r#"mazepress_jobs_cut_total{reason="stalled"}"#) == 1.0
            });
        } else {
            eventually("the page was made", || is_idle(&server));
            assert!(server.memory("reserved") > idle + 5e6);
        }
        assert_eq!(client.read_to_end(&mut Vec::new()).is_err(), is_cut);
        eventually("its memory was free", || server.memory("reserved") == idle);
    }
}

#[test]
fn a_full_server_says_when_to_come_back() {
    let server = Server::start("--workers 1 --queue 0");
    let batch = server.open(SLOW);
    eventually("the batch began", || jobs(&server, "working") == 1.0);
    let refused = server.get("/v1/sheets.pdf");
    assert_eq!(
        (refused.status, refused.header("retry-after"), server.get("/healthz").status),
        (503, "1", 200)
    );
    drop(batch);
    eventually("there was room again", || server.get("/v1/sheets.pdf").status == 200);
}

#[test]
fn a_client_that_stops_reading_holds_no_worker() {
    let server = Server::start("--workers 1 --queue 0 --stall-timeout 3600");
    let _stalled = server.open(BULKY);
    eventually("the batch had to wait", || {
        jobs(&server, "waiting_for_client") == 1.0 && server.get("/v1/sheets.pdf").status == 200
    });
    eventually("only the single sheet was done", || server.metric("mazepress_pages_total") == 2.0);
}

#[test]
fn a_client_that_stalls_is_cut_off_with_a_file_that_cannot_pass_for_whole() {
    let server = Server::start("--stall-timeout 1");
    let mut stalled = server.open(BULKY);
    eventually("it was cut off", || {
        server.metric(r#"mazepress_jobs_cut_total{reason="stalled"}"#) == 1.0 && is_idle(&server)
    });
    assert!(stalled.read_to_end(&mut Vec::new()).is_err());

    let (mut slow_sender, mut status) = (TcpStream::connect(&server.address).unwrap(), [0; 12]);
    slow_sender.write_all(b"POST /v1/roster HTTP/1.1\r\nHost: test\r\nContent-Length: 50\r\n\r\nAl").unwrap();
    slow_sender.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 408");
}

#[cfg(unix)]
#[test]
fn sigterm_finishes_what_is_in_flight() {
    let mut server = Server::start("");
    let (mut batch, mut bytes) =
        (server.open("/v1/sheets.json?size=30x30&count=600&fair=false"), vec![0; 100]);
    batch.read_exact(&mut bytes).unwrap();
    server.process.signal("TERM");
    eventually("it stopped listening", || TcpStream::connect(&server.address).is_err());
    batch.read_to_end(&mut bytes).unwrap();
    assert!(bytes.ends_with(b"\"warnings\":[]}\n\r\n0\r\n\r\n"));
    assert!(server.process.0.wait().unwrap().success());
}
