//! The service under load, with the load generator on the same machine.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use crate::quantile;

pub const SINGLE: &str = "/v1/sheets.pdf?preset=medium";

pub struct Server {
    process: Child,
    pub address: String,
    agent: ureq::Agent,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        let mut process = Command::new("mazepress")
            .args(["serve", "--bind", "127.0.0.1:0"])
            .args(flags)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut log, mut first) = (BufReader::new(process.stderr.take().unwrap()), String::new());
        log.read_line(&mut first).unwrap();
        thread::spawn(move || std::io::copy(&mut log, &mut std::io::sink()));
        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .max_idle_connections_per_host(16)
            .max_idle_connections(16);
        Self {
            process,
            address: first.trim().trim_start_matches("listening on http://").into(),
            agent: agent.build().new_agent(),
        }
    }

    /// The status, once the whole body has been read. It is a POST if there is a body to send.
    fn ask(&self, path: &str, body: &str) -> u16 {
        let address = format!("http://{}{path}", self.address);
        let mut answer = if body.is_empty() {
            self.agent.get(address).call()
        } else {
            self.agent.post(address).send(body)
        }
        .unwrap();
        std::io::copy(&mut answer.body_mut().as_reader(), &mut std::io::sink()).unwrap();
        answer.status().as_u16()
    }

    /// `VmRSS` for now, or `VmHWM` for the peak.
    pub fn megabytes(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    /// The seconds of processor time that it has used.
    pub fn seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        stat.split_whitespace().skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    /// The milliseconds of each request, sent one after another until the time is up.
    pub fn repeat(&self, path: &str, seconds: u64, pause: Duration) -> Vec<f64> {
        let (end, mut times) = (Instant::now() + Duration::from_secs(seconds), Vec::new());
        while Instant::now() < end {
            let started = Instant::now();
            assert_eq!(self.ask(path, ""), 200);
            times.push(started.elapsed().as_secs_f64() * 1e3);
            thread::sleep(pause);
        }
        times
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub fn load() {
    let server = &Server::start(&[]);
    println!("| Measure | Result |\n|---|--:|");
    let served: usize = thread::scope(|scope| {
        [(); 8]
            .map(|()| scope.spawn(|| server.repeat(SINGLE, 10, Duration::ZERO).len()))
            .map(|client| client.join().unwrap())
            .iter()
            .sum()
    });
    println!("| Single `medium` sheets a second, 8 connections | {} |", served / 10);
    for preset in ["medium", "hard"] {
        let batch = format!("/v1/sheets.pdf?count=5000&preset={preset}");
        let times = thread::scope(|scope| {
            (0..2).for_each(|_| _ = scope.spawn(|| server.repeat(&batch, 10, Duration::ZERO)));
            server.repeat(SINGLE, 10, Duration::from_millis(10))
        });
        println!(
            "| A single sheet's p99 while two 5,000-sheet `{preset}` batches stream | {:.1} ms |",
            quantile(times, 0.99)
        );
    }
    println!("| Peak memory over all that | {:.0} MB |", server.megabytes("VmHWM"));
}

const MIXED: [(&str, &str); 16] = [
    (SINGLE, ""),
    ("/", ""),
    ("/daily", ""),
    ("/metrics", ""),
    ("/v1/sheets.pdf?count=1000", ""),
    ("/v1/sheets.svg?outline=cat&grid=hex&style=paths", ""),
    ("/v1/sheets.png?dpi=150&preset=hard", ""),
    ("/v1/sheets.zip?count=20&weave=0.5", ""),
    ("/v1/sheets.json?preset=master", ""),
    ("/v1/sheets.pdf?lesson=pledge&count=4", ""),
    ("/v1/sheets.pdf?tile_puzzle=full", ""),
    ("/v1/sheets.pdf?size=0", ""),
    ("/v1/sheets.pdf", r#"{"pupils": ["Zoë", "محمد", "王芳"], "word": "{name}"}"#),
    ("/v1/sheets.pdf", "{"),
    ("/v1/roster", "Name,Level\nAda,2\n"),
    ("/v1/solve.pdf", "#####\n#S G#\n#####\n"),
];

/// Ten minutes of mixed requests, beside clients that leave at once, leave part of the way, or stall.
pub fn soak() {
    let (server, turn) = (&Server::start(&["--stall-timeout", "5"]), &AtomicUsize::new(0));
    let (end, rude) = (Instant::now() + Duration::from_secs(600), &AtomicUsize::new(0));
    let polite = || {
        let mut statuses = Vec::new();
        while Instant::now() < end {
            let (path, body) = MIXED[turn.fetch_add(1, Relaxed) % MIXED.len()];
            statuses.push(server.ask(path, body));
            thread::sleep(Duration::from_millis(50));
        }
        statuses
    };
    let impolite = |bytes: u64, seconds: f64| {
        while Instant::now() < end {
            let mut stream = TcpStream::connect(&server.address).unwrap();
            stream
                .write_all(
                    b"GET /v1/sheets.json?size=30&count=5000&fair=false HTTP/1.1\r\nHost: soak\r\n\r\n",
                )
                .unwrap();
            _ = std::io::copy(&mut (&stream).take(bytes), &mut std::io::sink());
            thread::sleep(Duration::from_secs_f64(seconds));
            drop(stream);
            rude.fetch_add(1, Relaxed);
            thread::sleep(Duration::from_millis(500));
        }
    };
    let (mut statuses, mut memory) = (BTreeMap::<u16, usize>::new(), Vec::new());
    thread::scope(|scope| {
        let clients = [(); 4].map(|()| scope.spawn(polite));
        [(0, 0.0), (200_000, 0.0), (100, 8.0), (0, 8.0)]
            .into_iter()
            .for_each(|(bytes, seconds)| _ = scope.spawn(move || impolite(bytes, seconds)));
        while Instant::now() < end {
            thread::sleep(Duration::from_secs(1));
            memory.push(server.megabytes("VmRSS"));
        }
        clients
            .into_iter()
            .flat_map(|client| client.join().unwrap())
            .for_each(|status| *statuses.entry(status).or_default() += 1);
    });
    let by_minute: Vec<f64> =
        memory.chunks(60).map(|minute| quantile(minute.iter().copied(), 0.5).round()).collect();
    println!(
        "Statuses {statuses:?}; {} clients left or stalled.\nMedian MB by minute {by_minute:?}; peak {:.0}.",
        rude.load(Relaxed),
        server.megabytes("VmHWM")
    );
    assert!(statuses.keys().all(|&status| status < 500 || status == 503));
}
