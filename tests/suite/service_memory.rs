//! The server's budget of memory, against what the system says that the process really took.

use std::io::Read;

use image::ImageFormat;

use crate::support::program::eventually;
use crate::support::server::Server;
use crate::support::{costly, sample};

const WOVEN: &str = "/v1/sheets.pdf?size=120&paper=500x500mm&weave=1&fair=false";

#[cfg(target_os = "linux")]
fn real_peak(server: &Server) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.0.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0
}

#[cfg(target_os = "linux")]
fn with_logo(picture: &[u8]) -> Vec<u8> {
    mazepress::Spec::new().set_logo_file(picture).unwrap().to_json().into()
}

#[cfg(target_os = "linux")]
#[test]
fn no_kind_of_request_takes_more_than_it_reserved() {
    /// The code that a request is the first to run is paged in, and the budget counts that with the process.
    const CODE_BYTES: f64 = 4e6;
    let sheets = [
        "pdf?size=150&count=2",
        "pdf?size=120&weave=1",
        "pdf?size=40&count=9&per_page=9&keys_per_page=9&style=paths",
        "svg?size=100&grid=hex&lesson=astar&keys=only",
        "png?size=60&grid=circle&style=paths&dpi=50&keys=only",
        "zip?size=100&lesson=tremaux&zip_format=svg",
        "json?size=200&grid=hex",
        "pdf?size=150&outline=hexagon",
        "png?size=110&outline=owl&grid=hex&style=paths&dpi=50&keys=only",
        "pdf?skill=times+2-12&preset=master&count=400&per_page=9&keys_per_page=9",
        "pdf?skill=blocks&preset=master&count=200",
        "svg?secret=abcdefghijklmnopqrstuvwxyzabcdefghijklmn&size=100",
        "pdf?outline=mixed&count=80&preset=hard",
        "pdf?scene=true&preset=tricky&count=200&per_page=9&keys_per_page=9",
        "pdf?pencil=series&count=400&per_page=9",
        "pdf?reveal=true&preset=master&count=60",
        "png?rule=shapes&preset=master&dpi=50",
        "pdf?coding=follow&preset=master&count=200&per_page=4",
        "pdf?size=110&lesson=pledge&language=ar",
        "pdf?book=interior&size=150&count=4&style=paths&look=classic",
        "png?size=100&weave=1&bare=true&ink=336699&background=transparent&width=1500",
        "pdf?word_list=Mary+Jane+and+all+her+friends+at+school,%E7%8E%8B%E8%8A%B3,Charlotte&preset=expert",
    ];
    let sheets =
        sheets.map(|request| (format!("/v1/sheets.{request}&fair=false&paper=900x900mm"), Vec::new()));
    let others = [
        (costly::LARGE_GAME, Vec::new()),
        ("/v1/sheets.pdf", costly::many_large_masks(40)),
        ("/v1/roster", "Ada Marsh,easy\n".repeat(30_000).into()),
        ("/v1/roster", ",".repeat(2_000_000).into()),
        ("/v1/roster", costly::repeated_cells()),
        ("/v1/mask", costly::picture(3000, ImageFormat::Png)),
        ("/v1/sheets.png?dpi=50", with_logo(&costly::picture(3000, ImageFormat::Png))),
        ("/v1/mask", "#\n".repeat(300_000).into()),
        ("/v1/solve.json", costly::picture(2000, ImageFormat::Jpeg)),
        ("/v1/solve.svg?keys=only&paper=900x900mm", costly::winding_maze()),
    ];
    for (path, body) in sample(sheets.into_iter().chain(others.map(|(path, body)| (path.into(), body)))) {
        let server = Server::start("");
        let idle = server.memory("reserved");
        server.get("/v1/sheets.pdf");
        let before = real_peak(&server);
        let answer = if body.is_empty() { server.get(&path) } else { server.post(&path, &body) };
        assert!(answer.status == 200 || !body.is_empty(), "{path}: {}", answer.text());
        let (taken, reserved) = (real_peak(&server) - before, server.memory("peak") - idle);
        assert!(
            taken > CODE_BYTES / 2.0 && taken < reserved + CODE_BYTES,
            "{path} took {taken} and reserved {reserved}"
        );
    }
}

#[test]
fn large_requests_take_turns_within_the_budget_and_leave_room_for_a_sheet() {
    let server = Server::start("--max-memory 128MB --stall-timeout 3600");
    let clients = [(); 6].map(|()| server.open(&format!("{WOVEN}&count=8")));
    eventually("some had to wait", || server.metric(r#"mazepress_jobs{state="waiting_for_client"}"#) > 0.0);
    assert_eq!(server.get("/v1/sheets.pdf").status, 200);
    std::thread::scope(|scope| {
        for mut client in clients {
            scope.spawn(move || {
                let mut answer = Vec::new();
                client.read_to_end(&mut answer).unwrap();
                let start = String::from_utf8_lossy(&answer[..answer.len().min(900)]);
                assert!(start.starts_with("HTTP/1.1 200") && answer.ends_with(b"\r\n0\r\n\r\n"), "{start}");
            });
        }
    });
    assert!(server.memory("peak") <= 128e6);
    #[cfg(target_os = "linux")]
    assert!(real_peak(&server) <= 128e6);
}

#[test]
fn a_request_that_could_never_fit_is_told_so() {
    let server = Server::start("--max-memory 64MB");
    let (refusal, idle) = (server.get(WOVEN).json(), server.get("/v1/sheets.pdf"));
    assert_eq!((&refusal["status"], &refusal["code"], idle.status), (&400.into(), &"over_limit".into(), 200));
    assert!(refusal["hint"].as_str().unwrap().contains("--max-memory"));
}
