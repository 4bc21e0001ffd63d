//! The service under a schema tester and a proxy.

use std::net::TcpStream;
use std::process::Stdio;

use crate::support::make;
use crate::support::program::{Folder, Running, eventually, free_port};
use crate::support::server::{Server, send};

#[test]
#[ignore = "needs schemathesis"]
fn every_answer_keeps_to_the_openapi_document() {
    let server = Server::start("--max-sheets 20 --max-cells 3000 --max-total-pixels 50000000");
    let checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance,response_schema_conformance";
    Folder::new().tool("schemathesis", &format!("run http://{}/openapi.json --checks {checks} --max-examples 25 --seed 1 --phases examples,fuzzing", server.address));
}

#[test]
#[ignore = "needs openapi-python-client"]
fn a_generated_client_reads_the_manifest() {
    let (folder, server) = (Folder::new(), Server::start(""));
    folder.write("openapi.json", server.get("/openapi.json").body);
    let files = ["application/pdf", "application/zip", "image/png", "image/svg+xml"];
    let overrides = files.map(|media_type| format!("  {media_type}: application/octet-stream\n"));
    folder.write("config.yaml", format!("content_type_overrides:\n{}", overrides.concat()));
    folder.tool(
        "openapi-python-client",
        "generate --path openapi.json --config config.yaml --meta none --output-path generated --fail-on-warning",
    );
    folder.write("use.py", include_str!("../../clients/generated_client.py"));
    folder.tool("python3", &format!("use.py http://{}", server.address));
}

#[test]
#[ignore = "needs nginx and openssl"]
fn two_replicas_behind_the_documented_nginx_agree_and_cover_for_each_other() {
    let (folder, mut replicas, [port, plain_port]) =
        (Folder::new(), [Server::start(""), Server::start("")], [free_port(), free_port()]);
    folder.tool(
        "openssl",
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out certificate.pem",
    );
    folder.write("teachers", "ada:{PLAIN}secret\n");
    let site = include_str!("../../../deploy/nginx.conf")
        .replace("127.0.0.1:8081", &replicas[0].address)
        .replace("127.0.0.1:8082", &replicas[1].address)
        .replace("listen 443 ssl;", &format!("listen 127.0.0.1:{port} ssl; listen 127.0.0.1:{plain_port};"))
        .replace("/etc/nginx/mazepress/", &folder.path("").display().to_string())
        .replace("/var/log/nginx/", "");
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path temporary;"))
        .concat();
    folder.write(
        "nginx.conf",
        format!("daemon off; master_process off; pid pid; events {{}} http {{ {temporary} {site} }}"),
    );
    let _nginx = Running::start(
        folder
            .command("nginx", "-e stderr -c nginx.conf -p")
            .arg(folder.path(""))
            .stdin(Stdio::null())
            .stderr(std::fs::File::create(folder.path("stderr")).unwrap()),
    );
    eventually("nginx listened", || TcpStream::connect(("127.0.0.1", plain_port)).is_ok());

    let (address, wanted) = (format!("127.0.0.1:{plain_port}"), make("count=200"));
    let ask = |path: &str| send(&address, "GET", path, &[("authorization", "Basic YWRhOnNlY3JldA==")], &[]);
    assert_eq!(
        ["/", "/daily", "/daily/"].map(|path| send(&address, "GET", path, &[], &[]).status),
        [401, 200, 200]
    );
    assert_eq!(["/metrics", "/metrics/"].map(|path| ask(path).status), [404; 2]);
    for round in 0..16 {
        if round == 6 {
            assert!(replicas.iter().all(|replica| replica.metric("mazepress_pages_total") > 0.0));
            replicas[0].process.signal("TERM");
        }
        assert!(ask("/v1/sheets.pdf?count=200&seed=1").body == wanted, "round {round}");
    }
    assert!(replicas[0].process.0.wait().unwrap().success());

    let titled = "/v1/sheets.pdf?title=Marsh";
    assert_eq!(send(&address, "GET", titled, &[("authorization", "Basic YWRhOm5v")], &[]).status, 401);
    replicas[1].process.signal("KILL");
    replicas[1].process.0.wait().unwrap();
    assert_eq!(ask(titled).status, 502);
    let logs = || {
        ["mazepress.log", "mazepress-error.log", "stderr"]
            .map(|name| String::from_utf8(folder.read(name)).unwrap())
    };
    eventually("the failure was logged", || logs()[0].contains("GET 502"));
    assert!(!logs().concat().contains("Marsh"));
}
