//! Requests to a server in this process. An input is a method and a target, header lines, an empty line and a body.
#![no_main]

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::LazyLock;
use std::time::Duration;

/// The limits are low, so that the time goes on reading requests and not on making mazes.
const FLAGS: &str = "--workers 1 --max-sheets 4 --max-cells 400 --max-total-pixels 2000000 --cors-origin *";
/// The target writes these itself, or the server would wait for bytes that never come.
const FRAMING: [&str; 5] = ["content-length", "transfer-encoding", "connection", "expect", "upgrade"];

static SERVER: LazyLock<SocketAddr> = LazyLock::new(|| {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let command = format!("mazepress serve --bind {address} {FLAGS}");
    let server = std::thread::spawn(move || mazepress::run_arguments(command.split(' ')));
    while TcpStream::connect(address).is_err() {
        assert!(!server.is_finished(), "the server did not start");
        std::thread::sleep(Duration::from_millis(10));
    }
    address
});

fn request(input: &[u8]) -> Vec<u8> {
    let end = input.windows(2).position(|pair| pair == b"\n\n").unwrap_or(input.len());
    let (mut lines, body) =
        (input[..end].split(|&byte| byte == b'\n'), input.get(end + 2..).unwrap_or_default());
    let mut request = [lines.next().unwrap_or_default(), b" HTTP/1.1\r\n"].concat();
    write!(request, "Host: fuzz\r\nConnection: close\r\nContent-Length: {}\r\n", body.len()).unwrap();
    let is_framing =
        |line: &[u8]| FRAMING.iter().any(|name| line.to_ascii_lowercase().starts_with(name.as_bytes()));
    for line in lines.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty() && !is_framing(line)) {
        request.extend([line, b"\r\n"].concat());
    }
    [&request, &b"\r\n"[..], body].concat()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut stream, mut answer) = (TcpStream::connect(*SERVER).unwrap(), Vec::new());
    // A server that has refused a request may hang up before it has read all of it.
    _ = stream.write_all(&request(input));
    _ = stream.read_to_end(&mut answer);
    let is_servers_fault = answer.get("HTTP/1.1 ".len()) == Some(&b'5');
    assert!(!is_servers_fault, "{}", String::from_utf8_lossy(&answer));
});
