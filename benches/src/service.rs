//! The service under load, with the load generator on the same machine.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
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
    pub fn ask(&self, path: &str, body: &str) -> u16 {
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

    /// The single sheets that it serves to eight connections in this time.
    fn singles(&self, seconds: u64) -> usize {
        thread::scope(|scope| {
            let clients =
                [(); 8].map(|()| scope.spawn(|| self.repeat(SINGLE, seconds, Duration::ZERO).len()));
            clients.map(|client| client.join().unwrap()).iter().sum()
        })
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
    println!("| Single `medium` sheets a second, 8 connections | {} |", server.singles(10) / 10);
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
