//! The HTTP API, one request at a time.

use serde_json::json;

use crate::support::make;
use crate::support::program::eventually;
use crate::support::server::{Server, send};

#[test]
fn get_and_post_give_the_librarys_bytes_every_time() {
    let server = Server::start("");
    for (format, media_type) in [
        ("pdf", "application/pdf"),
        ("svg", "image/svg+xml"),
        ("png", "image/png"),
        ("json", "application/json"),
        ("zip", "application/zip"),
    ] {
        let wanted = make(&format!("preset=easy&count=90&seed=é 7&format={format}"));
        let got = server.get(&format!("/v1/sheets.{format}?preset=easy&count=90&seed=%C3%A9+7"));
        let posted = server.post(
            &format!("/v1/sheets.{format}"),
            json!({"preset": "easy", "count": 90, "seed": "é 7"}).to_string(),
        );
        assert!(got.body == wanted && posted.body == wanted, "{format}");
        let headers = ["content-type", "mazepress-seed", "mazepress-pages"].map(|name| got.header(name));
        assert_eq!(headers, [media_type, "%C3%A9%207", "180"]);
    }
    assert_eq!(server.get("/v1/sheets.pdf?dpi=99").header("mazepress-warnings"), "no_effect");
    assert_eq!(server.get("/v1/sheets.pdf?daily=2027-01-04").header("mazepress-seed"), "");
}

#[test]
fn only_a_request_that_repeats_may_be_cached() {
    let server = Server::start("");
    let tag = server.get("/v1/sheets.pdf?seed=1").header("etag").to_owned();
    let status = |path| server.get_with(path, &[("if-none-match", &tag)]).status;
    assert_eq!(
        [
            "/v1/sheets.pdf?seed=1",
            "/v1/sheets.pdf?seed=2",
            "/v1/sheets.svg?seed=1",
            "/v1/sheets.pdf?seed=1&title=a"
        ]
        .map(status),
        [304, 200, 200, 200]
    );
    let unseeded = server.get("/v1/sheets.pdf");
    assert_eq!((unseeded.header("etag"), unseeded.header("cache-control")), ("", "no-store"));
    assert!(
        server
            .post("/v1/sheets.pdf", r#"{"seed": 1, "pupils": ["Al"]}"#)
            .header("cache-control")
            .contains("no-store")
    );
}

#[test]
fn any_title_makes_a_sound_file_name() {
    let server = Server::start("");
    let cases = [
        ("Spring term", r#"inline; filename="Spring-term.pdf""#),
        ("a\"\r\nSet-Cookie: b/../c", r#"inline; filename="a-Set-Cookie-b-c.pdf""#),
        ("Zoë", r#"inline; filename="Zoe.pdf"; filename*=UTF-8''Zo%C3%AB.pdf"#),
        ("王", r#"inline; filename="mazes.pdf"; filename*=UTF-8''%E7%8E%8B.pdf"#),
    ];
    for (title, header) in cases {
        assert_eq!(
            server.post("/v1/sheets.pdf", json!({"title": title}).to_string()).header("content-disposition"),
            header
        );
    }
}

#[test]
fn every_error_is_a_problem_with_a_code_and_a_hint() {
    let server = Server::start("--max-body 1k");
    let cases = [
        (server.get("/v1/sheets.pdf?grid=hexx"), 400, "invalid_value", json!("grid")),
        (server.get("/v1/sheets.pdf?count=1&count=2"), 400, "conflict", json!("count")),
        (server.get("/v1/sheets.pdf?pupils=Al"), 400, "invalid_value", json!("pupils")),
        (server.get("/v1/sheets.pdf?preset=own.toml"), 400, "invalid_value", json!("preset")),
        (server.get("/v1/sheets.pdf?title=%FF"), 400, "invalid_value", json!("title")),
        (server.get("/v1/sheets.pdf?format=png"), 400, "conflict", json!("format")),
        (server.get("/v1/sheets.pdf?size=2x2&count=500"), 400, "too_few", json!("count")),
        (server.get("/v1/sheets.json?size=201x200"), 400, "over_limit", json!("size")),
        (server.get("/v1/sheets.pdf?count=5001"), 400, "over_limit", json!("count")),
        (server.get("/v1/sheets.pdf?count=2500&preset=master"), 400, "over_limit", json!("count")),
        (server.get("/v1/sheets.png?dpi=700"), 400, "over_limit", json!("dpi")),
        (server.get("/v1/sheets.zip?zip_format=png&count=200"), 400, "over_limit", json!("dpi")),
        (server.get("/play/0000"), 400, "invalid_code", json!("codes")),
        (server.post("/v1/sheets.pdf", "{"), 400, "invalid_file", json!(null)),
        (server.post("/v1/sheets.pdf", r#"{"font": "own.ttf"}"#), 400, "unknown_option", json!("font")),
        (server.post("/v1/roster", "Name,Level\nAl,9"), 400, "invalid_value", json!("roster")),
        (server.post("/v1/mask", [b'#'; 1025]), 413, "too_large", json!(null)),
        (server.get("/v1/sheets.doc"), 404, "not_found", json!(null)),
        (server.get("/v1/roster"), 405, "method_not_allowed", json!(null)),
    ];
    for (answer, status, code, field) in cases {
        let problem = answer.json();
        assert_eq!(
            (answer.status, answer.header("content-type")),
            (status, "application/problem+json"),
            "{problem}"
        );
        assert_eq!(
            (&problem["status"], &problem["code"], &problem["field"]),
            (&json!(status), &json!(code), &field),
            "{problem}"
        );
        assert!(problem["hint"].is_string() && problem["detail"].is_string(), "{problem}");
    }
}

#[test]
fn files_become_parts_of_a_spec() {
    let server = Server::start("");
    assert_eq!(
        server.post("/v1/roster", "Name;Level\nAl;2\nBo;").json()["pupils"],
        json!([{"name": "Al", "preset": "easy"}, {"name": "Bo", "preset": null}])
    );
    assert_eq!(server.post("/v1/mask", "..\n.#\n##").json(), json!({"mask": [".#", "##"]}));
    assert_eq!(server.post("/v1/solve.json?method=astar", "#####\n#S G#\n#####").json()["steps"], 2);
    let preset = server.get("/v1/presets").json()["presets"][3].take();
    assert!(
        server.post("/v1/sheets.pdf", json!({"preset": preset, "seed": 1}).to_string()).body
            == make("preset=tricky")
    );
}

#[test]
fn only_the_origins_given_may_call_from_a_page() {
    let allowed = |server: &Server, origin| {
        let headers = [("origin", origin), ("access-control-request-method", "POST")];
        send(&server.address, "OPTIONS", "/v1/sheets.pdf", &headers, &[])
            .header("access-control-allow-origin")
            == origin
    };
    let open = Server::start("--cors-origin https://school.example.org/");
    assert!(allowed(&open, "https://school.example.org") && !allowed(&open, "https://other.example.org"));
    assert!(!allowed(&Server::start(""), "https://school.example.org"));
    assert_eq!(
        send(&open.address, "POST", "/v1/roster", &[("origin", &format!("http://{}", open.address))], b"Al")
            .status,
        200
    );
}

#[test]
fn logs_and_metrics_hold_nothing_that_a_user_wrote() {
    let server = Server::start("");
    server.post("/v1/sheets.pdf?title=Zebedee", r#"{"pupils": ["Zebedee"]}"#);
    server.post("/v1/sheets.pdf", "{\"pupils\": [\"Zebedee\u{10fffd}\"]}");
    server.post("/v1/roster", "Name,Level\nZebedee,Zebedee");
    ["/Zebedee", "/play/Zebedee", "/v1/sheets.pdf?Zebedee=1"]
        .into_iter()
        .for_each(|path| _ = server.get(path));
    eventually("each request was logged", || server.log().lines().count() == 7);
    let (log, metrics) = (server.log(), server.get("/metrics").text());
    assert!(!log.contains("Zebedee") && !metrics.contains("Zebedee"));
    assert!(
        log.lines()
            .skip(1)
            .all(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["status"].is_u64())
    );
    assert_eq!(server.metric(r#"mazepress_requests_total{route="/v1/sheets.{format}",status="400"}"#), 2.0);
}

#[test]
fn names_to_pick_never_go_in_an_address() {
    let (server, class) = (Server::start(""), br#"{"pupils": ["Al", "Bo"], "seed": 1}"#);
    let refused = server.post("/v1/sheets.pdf?only=Bo", class);
    assert!(refused.status == 400 && refused.text().contains(r#""field":"only""#));
    assert_eq!(server.post("/v1/sheets.pdf", br#"{"pupils": ["Al", "Bo"], "only": ["Bo"]}"#).status, 200);
}

#[cfg(target_os = "linux")]
#[test]
fn open_gives_the_browser_an_address_that_works_and_serves_without_one() {
    use std::os::unix::fs::PermissionsExt;

    use crate::support::program::{BINARY, Folder, Running};

    for has_browser in [true, false] {
        let folder = Folder::new();
        if has_browser {
            folder.write("xdg-open", "#!/bin/sh\necho \"browser: Open $1\" >> log");
            std::fs::set_permissions(folder.path("xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
        }
        let log = std::fs::File::options().create(true).append(true).open(folder.path("log")).unwrap();
        let mut command = folder.command(BINARY, "serve --open --bind 127.0.0.1:0");
        let _server = Running::start(command.env("PATH", folder.path("")).stderr(log));
        let said = || String::from_utf8(folder.read("log")).unwrap();
        let wanted = if has_browser { "browser: Open http://" } else { "could be opened. Open http://" };
        eventually("the address was given", || said().contains(wanted) && said().ends_with('\n'));
        let address = said().split(wanted).nth(1).unwrap().split('/').next().unwrap().to_owned();
        assert!(send(&address, "GET", "/", &[], &[]).text().contains("Maze sheets for your class"));
    }
}
