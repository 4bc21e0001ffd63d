//! A teacher's own questions, from a list or a file.

use mazepress::{Error, Spec};
use serde_json::{Value, json};

use super::{CAPITALS, capitals, sheets};
use crate::support::pdf::pages;
use crate::support::program::Folder;
use crate::support::server::Server;
use crate::support::{PRESETS, make, refusal, zipped};

const ANIMALS: &str =
    "Question,Answer,Wrong\nchat,cat,chap\nchien,dog,\nvache,cow,\npoule,hen,\nours,bear,ours\n";

fn read(file: impl AsRef<[u8]>) -> Result<(Value, Vec<String>), Error> {
    let mut spec = Spec::new();
    let warnings = spec.set_items_file(file.as_ref())?;
    Ok((json!(spec)["items"].take(), warnings.iter().map(ToString::to_string).collect()))
}

#[test]
fn questions_in_any_script_make_sound_quizzes_and_stay_text() {
    for preset in &PRESETS[2..] {
        for mut sheet in sheets(&json!({"items": capitals(), "preset": preset, "count": 10}).to_string()) {
            sheet.own = CAPITALS.iter().map(|&(question, answer)| (question.into(), answer.into())).collect();
            assert_eq!(sheet.check(), Ok(()), "{preset}");
        }
    }
    let page = &pages(&make(&json!({"items": capitals()}).to_string()))[0];
    assert!(page.text().contains("<b>Italy</b>") && page.text().contains("東京"));
    assert!(!page.texts.iter().any(|text| text.text == CAPITALS[0].0), "a long question wraps");
}

#[test]
fn the_fewest_items_work_at_every_level_and_a_teachers_wrong_answers_come_first() {
    let sorted = [("the", true), ("they", false), ("then", false), ("she", false)];
    for preset in PRESETS {
        let items: Value = sorted.iter().map(|(text, right)| json!({"text": text, "right": right})).collect();
        for mut sheet in sheets(&json!({"items": items, "preset": preset, "count": 10}).to_string()) {
            sheet.own = sorted
                .iter()
                .map(|&(text, right)| (text.into(), if right { "right" } else { "wrong" }.into()))
                .collect();
            assert_eq!(sheet.check(), Ok(()));
        }
        for sheet in
            sheets(&json!({"items": read(ANIMALS).unwrap().0, "preset": preset, "count": 10}).to_string())
        {
            for &cell in sheet.route.iter().filter(|&&cell| sheet.labels[cell].as_deref() == Some("chat")) {
                assert!(
                    sheet
                        .passages
                        .iter()
                        .zip(&sheet.answers)
                        .any(|(ends, answer)| ends.contains(&cell) && answer == "chap")
                );
            }
        }
    }
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let utf_16: Vec<u8> = [0xff, 0xfe]
        .into_iter()
        .chain(ANIMALS.replace(',', "\t").encode_utf16().flat_map(u16::to_le_bytes))
        .collect();
    let texts = [
        ANIMALS.replace(',', ";").replace('\n', "\r\n"),
        format!("\u{feff}French, week 3\n\n{}", ANIMALS.replace(',', ", ")),
        ANIMALS.replace("Question,Answer,Wrong", "QUESTIONS:,Correct answer,Wrong answer 1"),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([utf_16]) {
        assert_eq!(read(file).unwrap(), read(ANIMALS).unwrap());
    }
    let (_, warnings) = read(ANIMALS.replace("Wrong", "Notes")).unwrap();
    assert!(warnings[0].contains("\"Notes\""), "{warnings:?}");
}

#[test]
fn a_workbooks_numbers_print_as_it_shows_them() {
    let workbook = |style: usize| {
        let text = |text: &str| format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>");
        let rows: String = (1..=5)
            .map(|row| {
                format!("<row>{}<c s=\"{style}\"><v>0.{row}</v></c></row>", text(&format!("{row} in 10")))
            })
            .collect();
        let sheet = format!(
            "<worksheet><sheetData><row>{}{}</row>{rows}</sheetData></worksheet>",
            text("Question"),
            text("Answer")
        );
        zipped(&[
            ("xl/workbook.xml", br#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#),
            (
                "xl/_rels/workbook.xml.rels",
                br#"<Relationships><Relationship Id="a" Type="x/worksheet" Target="s.xml"/></Relationships>"#,
            ),
            (
                "xl/styles.xml",
                br#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="16"/></cellXfs></styleSheet>"#,
            ),
            ("xl/s.xml", sheet.as_bytes()),
        ])
    };
    assert_eq!([0, 1].map(|style| read(workbook(style)).unwrap().0[2]["answer"].clone()), ["0.3", "30%"]);
    assert!(read(workbook(2)).unwrap_err().message().starts_with("row 2: column 2 holds a number that"));
}

#[test]
fn bad_items_are_refused_by_their_row() {
    let alike: String = (1..9).map(|row| format!("word {row},noun\n")).collect();
    let files = [
        (String::new(), "the list is empty"),
        ("Question,Answer\n".into(), "there are no questions"),
        ("Question,Answer\na,1\nb,2\n".into(), "there are only 2 questions"),
        (format!("Question,Answer\n{alike}"), "all 8 questions have the same answer"),
        (
            "Country,Capital\nPeru,Lima\n".into(),
            "no row has the headings that are needed; row 1 has \"Country\", \"Capital\"",
        ),
        (format!("{ANIMALS}loup,,\n"), "row 7: a question has no answer"),
        (format!("{ANIMALS}loup,wolf,Wolf\n"), "row 7: \"Wolf\" is both right and wrong"),
        (format!("{ANIMALS}chat,chat,\n"), "row 7: \"chat\" is also the question of row 2"),
        (format!("{ANIMALS}un, deux,one, two\n"), "row 7: column 4 has no heading"),
        (
            "Right,Wrong\ncat,run\nrun,hop\n,sit\n".into(),
            "row 3: \"run\" is both right and wrong, here and in row 2",
        ),
        ("Right,Wrong\ncat,run\n".into(), "1 right and 1 wrong are too few for a maze"),
    ];
    for (file, message) in files {
        let error = read(file).unwrap_err();
        assert_eq!((error.field(), error.message()), (Some("items"), message));
    }
    assert_eq!(refusal(r#"{"items": []}"#).field(), Some("items"));
    assert_eq!(refusal(r#"{"items": [{"text": "a"}]}"#).field(), Some("items[0]"));
}

#[test]
fn a_text_that_cannot_fit_is_named_with_its_row() {
    let folder = Folder::new();
    folder.write("long.csv", format!("{ANIMALS}{},wolf,\n", "le très grand loup ".repeat(10)));
    folder.run("make --items long.csv").expect(2, "row 7: \"le très grand loup");
    let error = refusal(&json!({"items": capitals(), "preset": "starter"}).to_string());
    assert!(
        error.field().unwrap().starts_with("items[") && error.hint().unwrap().contains("use medium"),
        "{error}"
    );
}

#[test]
fn every_entrance_takes_items_and_a_code_needs_them_again() {
    let (folder, server) = (Folder::new(), Server::start(""));
    let items = server.post("/v1/items", ANIMALS).json()["items"].take();
    let request = json!({"items": items, "seed": 1}).to_string();
    folder.write("french.csv", ANIMALS).write("job.toml", "items = \"french.csv\"\nseed = 1");
    folder.write("pack.toml", "seed = 1\n[[parts]]\nitems = \"french.csv\"");
    let pdf = make(&request);
    assert!(server.post("/v1/sheets.pdf", &request).body == pdf);
    for arguments in ["make --items french.csv --seed 1 -o -", "make job.toml -o -"] {
        assert!(folder.run(arguments).expect(0, "").bytes == pdf, "{arguments}");
    }
    let sheet = |arguments: &str| {
        let manifest = folder.run(&format!("{arguments} --format json -o -")).expect(0, "").bytes;
        serde_json::from_slice::<Value>(&manifest).unwrap()["sheets"][0].take()
    };
    let first = sheet("make pack.toml");
    let code = first["code"].as_str().unwrap();
    assert_eq!(sheet(&format!("reprint {code} --items french.csv")), first);
    folder.write("other.csv", ANIMALS.replace("dog", "hound"));
    for more in ["", " --items other.csv"] {
        folder.run(&format!("reprint {code}{more}")).expect(2, "Give the same items again");
    }
}

#[test]
fn no_question_is_offered_its_answer_in_another_spelling() {
    let (items, _) =
        read("Question,Answer\nhalf a,0.5\nhalf b,1/2\nhalf c,50%\nd,1\ne,2\nf,3\ng,4\nh,5\n").unwrap();
    for sheet in sheets(&json!({"items": items, "count": 30}).to_string()) {
        for cell in (0..sheet.labels.len())
            .filter(|&cell| sheet.labels[cell].as_ref().is_some_and(|label| label.starts_with("half")))
        {
            let offered = sheet.passages.iter().zip(&sheet.answers).filter(|(ends, _)| ends.contains(&cell));
            assert_eq!(offered.filter(|(_, answer)| answer.len() > 1).count(), 1);
        }
    }
}
