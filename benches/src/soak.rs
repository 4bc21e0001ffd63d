//! One server, kept busy with every sort of request and client for a long time.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use crate::crowds::crowds;
use crate::quantile;
use crate::service::{SINGLE, Server};

/// A client with a costly request hangs up after this long.
const PATIENCE: Duration = Duration::from_secs(3);

const MIXED: [(&str, &str); 28] = [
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
    ("/v1/sheets.pdf?skill=times+6+7+8&count=4", ""),
    ("/v1/sheets.pdf?scene=true&preset=easy&count=4", ""),
    ("/v1/sheets.pdf?pencil=series", ""),
    ("/v1/sheets.pdf?skill=fraction+pictures&count=4", ""),
    ("/v1/sheets.pdf?plan=ages-7-8", ""),
    ("/v1/sheets.pdf?reveal=true&preset=tricky&count=4", ""),
    ("/v1/sheets.pdf?rule=no-left&count=4", ""),
    ("/v1/sheets.pdf?coding=debug&count=4", ""),
    ("/v1/sheets.pdf?topic=christmas&count=5&preset=easy", ""),
    ("/v1/sheets.pdf?book=interior&count=24", ""),
    ("/v1/sheets.pdf?theme=mixed&language=ar", ""),
    ("/v1/sheets.pdf?theme=mixed&language=de&keys=only", ""),
    ("/v1/sheets.pdf", r#"{"pupils": ["Zoë", "محمد", "王芳"], "word": "{name}"}"#),
    ("/v1/sheets.pdf", "{"),
    ("/v1/roster", "Name,Level\nAda,2\n"),
    ("/v1/solve.pdf", "#####\n#S G#\n#####\n"),
];

/// Ten minutes of mixed requests, beside costly ones, and clients that leave at once, leave part of the way, or stall.
pub fn run() {
    let (costly, costly_turn) = (&crowds(), &AtomicUsize::new(0));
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
    let greedy = || {
        let mut statuses = Vec::new();
        while Instant::now() < end {
            statuses
                .push(costly[costly_turn.fetch_add(1, Relaxed) % costly.len()].send_one(server, PATIENCE));
            thread::sleep(Duration::from_millis(500));
        }
        statuses
    };
    let (mut statuses, mut memory) = (BTreeMap::<u16, usize>::new(), Vec::new());
    let mut costly_statuses = BTreeMap::<Option<u16>, usize>::new();
    thread::scope(|scope| {
        let clients = [(); 4].map(|()| scope.spawn(polite));
        let costly_clients = [(); 2].map(|()| scope.spawn(greedy));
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
        costly_clients
            .into_iter()
            .flat_map(|client| client.join().unwrap())
            .for_each(|status| *costly_statuses.entry(status).or_default() += 1);
    });
    let by_minute: Vec<f64> =
        memory.chunks(60).map(|minute| quantile(minute.iter().copied(), 0.5).round()).collect();
    println!(
        "Statuses {statuses:?}, and for costly requests {costly_statuses:?}; {} clients left or stalled.\nMedian MB by minute {by_minute:?}; peak {:.0}.",
        rude.load(Relaxed),
        server.megabytes("VmHWM")
    );
    assert!(
        statuses.keys().chain(costly_statuses.keys().flatten()).all(|&status| status < 500 || status == 503)
    );
}
