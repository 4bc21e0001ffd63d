//! The service under crowds of costly requests, each crowd on a new server with the default limits.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use image::ImageFormat;
use serde_json::json;

use crate::service::{SINGLE, Server};
use crate::{costly, quantile};

const SECONDS: u64 = 8;
const WOVEN: &str = "/v1/sheets.pdf?size=200&paper=500x500mm&weave=1&count=50&fair=false";
const HARD_TO_GRADE: &str =
    "/v1/sheets.pdf?grid=triangle&size=20x19&algorithm=kruskal&braid=1&goal=farthest&count=5000";
const LARGE_IMAGE: &str = "/v1/sheets.png?size=200&paper=500x500mm&weave=1&fair=false&dpi=300&keys=only";

pub struct Crowd {
    name: &'static str,
    clients: usize,
    path: &'static str,
    body: Vec<u8>,
    reads: bool,
}

/// Gives a request for 200 codes, each of another size, that share a mask of four million marks.
fn codes_with_a_mask() -> Vec<u8> {
    let mask = vec!["#".repeat(2000); 2000];
    let parts: Vec<_> = (0..100)
        .map(|part| json!({ "size": format!("{}x{}", 10 + part / 10, 10 + part % 10), "count": 2 }))
        .collect();
    let server = Server::start(&[]);
    let manifest = ureq::Agent::config_builder()
        .proxy(None)
        .build()
        .new_agent()
        .post(format!("http://{}/v1/sheets.json", server.address));
    let manifest = manifest.send(json!({ "mask": mask, "fair": false, "parts": parts }).to_string()).unwrap();
    let manifest: serde_json::Value = serde_json::from_reader(manifest.into_body().into_reader()).unwrap();
    let codes: Vec<_> = manifest["sheets"].as_array().unwrap().iter().map(|sheet| &sheet["code"]).collect();
    json!({ "mask": mask, "codes": codes }).to_string().into()
}

pub fn crowds() -> Vec<Crowd> {
    let crowd = |name, clients, path, body| Crowd { name, clients, path, body, reads: true };
    vec![
        crowd("ods files of repeated cells", 8, "/v1/roster", costly::repeated_cells()),
        crowd(
            "xlsx files with 50 sheets in one 10 MB part",
            8,
            "/v1/roster",
            costly::one_sheet_many_times(2_500_000),
        ),
        crowd("lists of 200 columns and 8 MB", 8, "/v1/roster", costly::wide_list(300)),
        crowd("JPEGs of 40 megapixels", 8, "/v1/mask", costly::picture(6300, ImageFormat::Jpeg)),
        crowd("flood fills", 8, "/v1/solve.json?method=flood-fill", costly::winding_maze()),
        Crowd { reads: false, ..crowd("games of 200×200, never read", 24, costly::LARGE_GAME, Vec::new()) },
        crowd("jobs of 100 large masks", 12, "/v1/sheets.pdf", costly::many_large_masks(100)),
        crowd("reprints of 200 codes with a large mask", 4, "/v1/sheets.pdf", codes_with_a_mask()),
        crowd("jobs of 50 woven mazes of 200×200", 64, WOVEN, Vec::new()),
        crowd("PNGs of 35 megapixels", 30, LARGE_IMAGE, Vec::new()),
        crowd("jobs of 5,000 mazes that are hard to grade", 8, HARD_TO_GRADE, Vec::new()),
    ]
}

impl Crowd {
    fn send(&self, mut stream: &TcpStream) -> std::io::Result<()> {
        let (method, length) = (if self.body.is_empty() { "GET" } else { "POST" }, self.body.len());
        write!(
            stream,
            "{method} {} HTTP/1.1\r\nHost: crowd\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n",
            self.path
        )?;
        stream.write_all(&self.body)
    }

    fn attend(&self, mut stream: &TcpStream) -> std::io::Result<()> {
        self.send(stream)?;
        if self.reads { std::io::copy(&mut stream, &mut std::io::sink()).map(drop) } else { Ok(()) }
    }

    /// Acts as one of the crowd, who hangs up when out of patience. Gives the status, if it came in time.
    pub fn send_one(&self, server: &Server, patience: Duration) -> Option<u16> {
        let (mut stream, end) = (TcpStream::connect(&server.address).unwrap(), Instant::now() + patience);
        stream.set_read_timeout(Some(patience)).unwrap();
        let (mut opening, mut rest) = ([0; "HTTP/1.1 200".len()], vec![0; 1 << 16]);
        self.send(&stream).and_then(|()| stream.read_exact(&mut opening)).ok()?;
        while self.reads && Instant::now() < end && stream.read(&mut rest).is_ok_and(|bytes| bytes > 0) {}
        Some(str::from_utf8(&opening["HTTP/1.1 ".len()..]).unwrap().parse().unwrap())
    }
}

pub fn run() {
    println!(
        "| At once | Slowest single sheet, ms | Peak, MB | CPU after all hang up, s |\n|---|--:|--:|--:|"
    );
    for crowd in &crowds() {
        let server = Server::start(&[]);
        let streams: Vec<TcpStream> =
            (0..crowd.clients).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
        let (times, before) = thread::scope(|scope| {
            streams.iter().for_each(|stream| _ = scope.spawn(|| crowd.attend(stream)));
            let measured = (server.repeat(SINGLE, SECONDS, Duration::from_millis(50)), server.seconds());
            streams.iter().for_each(|stream| _ = stream.shutdown(Shutdown::Both));
            measured
        });
        drop(streams);
        thread::sleep(Duration::from_secs(3));
        let (slowest, peak, after) =
            (quantile(times, 1.0), server.megabytes("VmHWM"), server.seconds() - before);
        println!("| {} {} | {slowest:.0} | {peak:.0} | {after:.2} |", crowd.clients, crowd.name);
    }
}
