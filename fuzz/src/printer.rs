//! The `print` command, run against a printer that lives in this process and says what it is told to.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{LazyLock, Mutex};

use mazepress::{Job, Spec, run_arguments};
use tempfile::NamedTempFile;

/// Every answer is version 1.1 and a success, since the program would wait for a printer that says it is busy.
const SUCCESS: [u8; 4] = [1, 1, 0, 0];
const KEYWORD: u8 = 0x44;
const PRINTER_GROUP: u8 = 4;
const END: u8 = 3;

static GROUPS: Mutex<Vec<u8>> = Mutex::new(Vec::new());

static ADDRESS: LazyLock<String> = LazyLock::new(|| {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("ipp://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || listener.incoming().flatten().for_each(|stream| _ = answer(&stream)));
    address
});

fn read_request(stream: &TcpStream) -> io::Result<Vec<u8>> {
    let (mut reader, mut body) = (BufReader::new(stream), Vec::new());
    let line = |reader: &mut BufReader<_>| reader.lines().next().ok_or(io::ErrorKind::UnexpectedEof)?;
    while !line(&mut reader)?.is_empty() {}
    loop {
        let length = u64::from_str_radix(&line(&mut reader)?, 16).unwrap();
        (&mut reader).take(length).read_to_end(&mut body)?;
        line(&mut reader)?;
        if length == 0 {
            return Ok(body);
        }
    }
}

fn answer(mut stream: &TcpStream) -> io::Result<()> {
    let request_id = read_request(stream)?[4..8].to_vec();
    let body = [&SUCCESS[..], &request_id, &GROUPS.lock().unwrap(), &[END]].concat();
    let head = format!("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len());
    stream.write_all(&[head.as_bytes(), &body].concat())
}

/// Encodes a printer's description of itself, all of it as keywords.
pub fn description(attributes: &[(&str, &str)]) -> Vec<u8> {
    let counted = |text: &str| [&(text.len() as u16).to_be_bytes(), text.as_bytes()].concat();
    let encoded = attributes.iter().flat_map(|(name, value)| [vec![KEYWORD], counted(name), counted(value)]);
    [PRINTER_GROUP].into_iter().chain(encoded.flatten()).collect()
}

/// Gives the PDF of a request in TOML.
pub fn pdf_of(request: &str) -> Vec<u8> {
    let mut pdf = Vec::new();
    Job::new(&Spec::from_toml(request).unwrap()).unwrap().write(&mut pdf).unwrap();
    pdf
}

/// Prints a PDF at a printer that answers every request with these groups of attributes. It may fail, but not panic.
pub fn print(pdf: &[u8], groups: &[u8], flags: &[&str]) {
    let mut file = NamedTempFile::with_suffix(".pdf").unwrap();
    file.write_all(pdf).unwrap();
    *GROUPS.lock().unwrap() = groups.into();
    let command = ["mazepress", "print", file.path().to_str().unwrap(), "--printer", &ADDRESS];
    run_arguments(command.iter().chain(flags));
}
