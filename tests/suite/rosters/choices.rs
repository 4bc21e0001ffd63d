//! Answering a question about a class list: on the command line, in a job file and over HTTP.

use serde_json::{Value, json};

use crate::support::program::Folder;
use crate::support::server::{Server, send};

const UNCLEAR: &str =
    "Wrens\nRef,Kutsu,Suku,Aikuinen,Taso\n1,Ivy,Tan,May Tan,2\n2,Jo,Reed,Al Reed,3\n3,Demo,Student,,1\n";

fn named(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap()).collect()
}

#[test]
fn flags_and_a_job_file_settle_the_question() {
    let folder = Folder::new();
    folder.write("class.csv", UNCLEAR);
    folder.write(
        "job.toml",
        "roster = 'class.csv'\nname_column = ['Kutsu', 3]\nheader_row = 2\nlevel_column = 'Taso'",
    );
    let run = |flags: &str| folder.run(&format!("make {flags} --seed 1 --format json -o -"));
    let sheets = |flags: &str| {
        serde_json::from_slice::<Value>(&run(flags).expect(0, "").bytes).unwrap()["sheets"].take()
    };
    run("--roster class.csv").expect(2, "--name-column");

    let flags = "--roster class.csv --name-column kutsu --name-column 3 --header-row 2 --level-column 5";
    assert_eq!(named(&sheets(flags)), ["Ivy Tan", "Jo Reed"]);
    assert_eq!(sheets(flags)[0]["preset"], "easy");
    assert_eq!(sheets("job.toml"), sheets(flags));
    assert_eq!(named(&sheets("job.toml --name-column Suku --name-column Kutsu"))[0], "Tan Ivy");
    assert_eq!(named(&sheets(&format!("{flags} --keep-row 5")))[2], "Demo Student");

    run("--roster class.csv --name-column Nimi").expect(2, "2 \"Kutsu\"");
    run("--roster class.csv --name-column 9").expect(2, "--name-column");
    run("--roster class.csv --header-row 40").expect(2, "row 40 is blank");
    run("--name-column 2").expect(0, "--name-column has no effect");
}

#[test]
fn a_query_settles_it_too_and_the_table_shows_what_was_done() {
    let server = Server::start("");
    let asked = server.post("/v1/roster", UNCLEAR);
    assert_eq!((asked.status, &asked.json()["code"]), (400, &json!("ambiguous_file")));
    let query = "name_column=Kutsu,Suku&level_column=5&header_row=2";
    let list = server.post(&format!("/v1/roster?{query}"), UNCLEAR).json();
    assert_eq!(
        list["pupils"],
        json!([{"name": "Ivy Tan", "preset": "easy"}, {"name": "Jo Reed", "preset": "medium"}])
    );

    let unanswered = server.post("/v1/roster/table", UNCLEAR).json();
    assert_eq!(
        (&unanswered["problem"]["code"], &unanswered["list"]),
        (&json!("ambiguous_file"), &Value::Null)
    );
    assert_eq!(unanswered["table"]["rows"][2]["cells"][3], "May Tan");
    let answered = server.post(&format!("/v1/roster/table?{query}"), UNCLEAR).json();
    assert_eq!((&answered["list"], &answered["table"]["name_columns"]), (&list, &json!([2, 3])));
    assert_eq!(answered["table"]["rows"][4]["left_out"], "seems to be a test student");
    assert!(!server.log().contains("Ivy"));
}

#[test]
fn a_file_may_come_as_part_of_a_form() {
    let server = Server::start("");
    let post = |path: &str, parts: &[(&str, &str)]| {
        let part = |(head, body): &(&str, &str)| {
            format!("--edge\r\nContent-Disposition: form-data; {head}\r\n\r\n{body}\r\n")
        };
        let body = parts.iter().map(part).collect::<String>() + "--edge--\r\n";
        send(
            &server.address,
            "POST",
            path,
            &[("content-type", "multipart/form-data; boundary=edge")],
            body.as_bytes(),
        )
    };
    let file = "name=\"file\"; filename=\"class.csv\"";
    assert_eq!(named(&post("/v1/roster", &[(file, "Ivy\nJo\n")]).json()["pupils"]), ["Ivy", "Jo"]);
    assert_eq!(
        named(&post("/v1/roster", &[(file, UNCLEAR), ("name=\"name_column\"", "Kutsu")]).json()["pupils"])[1],
        "Jo"
    );
    assert_eq!(post("/v1/solve.json", &[(file, "#####\n#S G#\n#####\n")]).json()["steps"], 2);
    assert!(post("/v1/roster", &[(file, "Ivy"), (file, "Jo")]).text().contains("more than one file"));
    assert!(post("/v1/roster", &[("name=\"header_row\"", "1")]).text().contains("no file"));
}
