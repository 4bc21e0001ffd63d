//! What the service makes of a request's version, headers and final slash.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::make;
use crate::support::server::{Server, send};

const BROWSER: (&str, &str) = ("accept", "text/html,application/xhtml+xml,*/*;q=0.8");

#[test]
fn text_and_the_font_are_compressed_for_a_client_that_asks() {
    let server = Server::start("");
    let paths = [
        "/assets/andika-bold.ttf",
        "/assets/maker.js",
        "/openapi.json",
        "/docs",
        "/daily?date=2027-01-04",
        "/v1/sheets.svg?seed=1",
        "/v1/sheets.json?seed=1&count=300",
    ];
    for path in paths {
        let (plain, packed) = (server.get(path), server.get_with(path, &[("accept-encoding", "br, gzip")]));
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(&packed.body[..]).read_to_end(&mut unpacked).unwrap();
        assert!(unpacked == plain.body && packed.body.len() * 5 < plain.body.len() * 3, "{path}");
        let headers =
            [&plain, &packed].map(|answer| ["content-encoding", "vary"].map(|name| answer.header(name)));
        assert_eq!(headers, [["", "Accept-Encoding"], ["gzip", "Accept-Encoding"]], "{path}");
        assert_eq!(
            packed.header("etag").strip_prefix("W/").unwrap_or_default(),
            plain.header("etag"),
            "{path}"
        );
    }
    assert!(server.get_with("/v1/sheets.pdf?seed=1", &[("accept-encoding", "gzip")]).body == make(""));
}

#[test]
fn an_old_client_gets_no_chunks() {
    let (server, mut answer) = (Server::start(""), Vec::new());
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream
        .write_all(b"GET /v1/sheets.pdf?seed=1&count=200 HTTP/1.0\r\nConnection: keep-alive\r\n\r\n")
        .unwrap();
    stream.read_to_end(&mut answer).unwrap();
    let (head, body) = answer.split_at(answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4);
    assert!(body == make("count=200") && !String::from_utf8_lossy(head).contains("chunked"));
}

#[test]
fn if_none_match_is_a_list_of_whole_tags_or_a_star() {
    let server = Server::start("");
    for path in ["/v1/sheets.pdf?seed=1", "/assets/style.css"] {
        let tag = server.get(path).header("etag").to_owned();
        let status = |lines: &[&str]| {
            let headers: Vec<_> = lines.iter().map(|line| ("if-none-match", *line)).collect();
            server.get_with(path, &headers).status
        };
        let matching: [&[&str]; 4] =
            [&["*"], &[&format!("W/{tag}")], &[&format!("\"a\" ,{tag}")], &["\"a\"", &tag]];
        assert_eq!(matching.map(status), [304; 4], "{path}");
        let others: [&[&str]; 3] = [&[&format!("x{tag}")], &[tag.trim_matches('"')], &["\"*\""]];
        assert_eq!(others.map(status), [200; 3], "{path}");
    }
    let (any, body) = ([("if-none-match", "*")], br#"{"seed": 1}"#);
    assert_eq!(server.get_with("/v1/sheets.pdf?size=1x1", &any).status, 400);
    assert_eq!(send(&server.address, "POST", "/v1/sheets.pdf", &any, body).status, 412);
    let tag = server.post("/v1/sheets.pdf", body).header("etag").to_owned();
    assert_eq!(send(&server.address, "POST", "/v1/sheets.pdf", &[("if-none-match", &tag)], body).status, 304);
}

#[test]
fn a_tag_tells_masks_and_parts_apart() {
    let server = Server::start("");
    let jobs = [
        r###""mask": "##/##""###,
        r###""mask": "##/#.""###,
        r###""parts": [{"mask": "##/##"}]"###,
        r###""parts": [{"mask": "##/#."}]"###,
        r###""parts": [{"mask": "##/#.", "title": "A"}]"###,
    ];
    let tag =
        |job| server.post("/v1/sheets.json", format!(r#"{{"seed": 1, {job}}}"#)).header("etag").to_owned();
    assert_eq!(
        jobs.map(tag)
            .into_iter()
            .filter(|tag| !tag.is_empty())
            .collect::<std::collections::HashSet<_>>()
            .len(),
        5
    );
}

#[test]
fn a_browser_gets_a_page_about_any_error() {
    let server = Server::start("");
    for (path, status, root) in [
        ("/nowhere/at/all", 404, "../../"),
        ("/v1/roster", 405, "../"),
        ("/v1/sheets.pdf?grid=%3Cb%3E", 400, "../"),
    ] {
        let (page, problem) = (server.get_with(path, &[BROWSER]), server.get(path));
        assert_eq!((page.status, page.header("content-type")), (status, "text/html; charset=utf-8"));
        assert_eq!((problem.status, problem.header("content-type")), (status, "application/problem+json"));
        assert_eq!(page.header("allow"), problem.header("allow"));
        assert!(
            page.text().contains(&format!("href=\"{root}assets/style.css\"")) && !page.text().contains("<b>")
        );
        assert!(page.header("content-security-policy").contains("default-src"));
    }
}

#[test]
fn any_route_may_end_in_a_slash() {
    let server = Server::start("");
    assert!(server.get("/v1/sheets.pdf/?seed=1").body == make(""));
    assert_eq!([server.post("/v1/roster/", "Ada").status, server.get("/healthz/").status], [200; 2]);
    for (path, root) in
        [("/docs/", "../"), ("/docs", "./"), ("/daily/", "../"), ("/play/4C8N-X2HB-402R-T6XG/", "../../")]
    {
        assert!(server.get(path).text().contains(&format!("href=\"{root}assets/style.css\"")), "{path}");
    }
}
