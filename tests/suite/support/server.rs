//! The real server on a free port, and a client for it.

use std::fs::File;
use std::io::Write;
use std::net::TcpStream;

use serde_json::Value;
use ureq::http;

use super::program::{BINARY, Folder, Running, eventually};

pub(crate) struct Server {
    pub(crate) process: Running,
    pub(crate) address: String,
    folder: Folder,
}

pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) body: Vec<u8>,
    headers: http::HeaderMap,
}

impl Answer {
    /// Empty where the header is absent.
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.text()))
    }
}

pub(crate) fn send(address: &str, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
    let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
    let request = http::Request::builder().method(method).uri(format!("http://{address}{path}"));
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    let response = if method == "POST" {
        agent.run(request.body(body).unwrap())
    } else {
        agent.run(request.body(()).unwrap())
    };
    let (head, mut body) = response.unwrap_or_else(|cause| panic!("{method} {path}: {cause}")).into_parts();
    Answer {
        status: head.status.as_u16(),
        headers: head.headers,
        body: body.with_config().limit(u64::MAX).read_to_vec().unwrap(),
    }
}

impl Server {
    pub(crate) fn start(flags: &str) -> Self {
        let folder = Folder::new();
        let log = File::create(folder.path("log")).unwrap();
        let process =
            Running::start(folder.command(BINARY, &format!("serve --bind 127.0.0.1:0 {flags}")).stderr(log));
        let mut server = Self { process, address: String::new(), folder };
        eventually("the server said something", || server.log().contains('\n'));
        let log = server.log();
        server.address =
            log.lines().next().and_then(|line| line.strip_prefix("listening on http://")).expect(&log).into();
        server
    }

    pub(crate) fn log(&self) -> String {
        String::from_utf8(self.folder.read("log")).unwrap()
    }

    pub(crate) fn get(&self, path: &str) -> Answer {
        self.get_with(path, &[])
    }

    pub(crate) fn get_with(&self, path: &str, headers: &[(&str, &str)]) -> Answer {
        send(&self.address, "GET", path, headers, &[])
    }

    pub(crate) fn post(&self, path: &str, body: impl AsRef<[u8]>) -> Answer {
        send(&self.address, "POST", path, &[], body.as_ref())
    }

    /// Sends a request, and leaves the reading to the caller.
    pub(crate) fn open(&self, path: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
        stream
    }

    /// Like `open`, with a body.
    pub(crate) fn open_with(&self, path: &str, body: &[u8]) -> TcpStream {
        let (mut stream, length) = (TcpStream::connect(&self.address).unwrap(), body.len());
        write!(
            stream,
            "POST {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n"
        )
        .unwrap();
        stream.write_all(body).unwrap();
        stream
    }

    /// Gives the bytes of the budget that are `reserved` now, or were at their `peak`.
    pub(crate) fn memory(&self, state: &str) -> f64 {
        self.metric(&format!("mazepress_memory_bytes{{state=\"{state}\"}}"))
    }

    /// Zero for a series that has not begun.
    pub(crate) fn metric(&self, series: &str) -> f64 {
        self.get("/metrics")
            .text()
            .lines()
            .find_map(|line| line.strip_prefix(series)?.trim().parse().ok())
            .unwrap_or(0.0)
    }
}
