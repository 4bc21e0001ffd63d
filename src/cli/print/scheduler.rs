//! Asks CUPS itself about a job, since `lpstat` shows a cancelled one just as it does one that was printed.
//!
//! An HTTP client cannot use a local socket, and would go through any proxy, so this speaks HTTP/1.0 itself.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};

use ipp::prelude::*;

use super::answer;
use super::message::question_about_job;
use super::printer::PATIENCE;

fn exchange(mut stream: impl Read + Write, host: &str, body: &[u8]) -> io::Result<Vec<u8>> {
    let head = format!(
        "POST / HTTP/1.0\r\nHost: {host}\r\nContent-Type: application/ipp\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), body].concat())?;
    let mut answer = Vec::new();
    stream.take(answer::LONGEST).read_to_end(&mut answer).map(|_| answer)
}

fn post(server: &str, body: &[u8]) -> io::Result<Vec<u8>> {
    #[cfg(unix)]
    if server.starts_with('/') {
        let stream = std::os::unix::net::UnixStream::connect(server)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        return exchange(stream, "localhost", body);
    }
    let reached =
        server.to_socket_addrs()?.find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok());
    let stream = reached.ok_or(io::ErrorKind::NotConnected)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    exchange(stream, server, body)
}

/// `server` is what `lpstat -H` gives. Gives `None` if it cannot be asked, as when it wants a password.
pub(super) fn ask_about_job(server: &str, number: i32) -> Option<IppRequestResponse> {
    let question = question_about_job(Uri::from_static("ipp://localhost/"), number).ok()?;
    let mut answer =
        post(server, &question.to_bytes()).ok().filter(|answer| answer.get(9..12) == Some(b"200"))?;
    let body = answer.split_off(answer.windows(4).position(|bytes| bytes == b"\r\n\r\n")? + 4);
    answer::read(body).ok()
}
