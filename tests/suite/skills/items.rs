//! A teacher's own questions, from a list or a file.

use mazepress::{Error, Spec};
use serde_json::{Value, json};

use super::{CAPITALS, capitals, sheets};
use crate::support::pdf::pages;
use crate::support::program::Folder;
use crate::support::server::Server;
use crate::support::{PRESETS, make, refusal, warnings};

const ANIMALS: &str =
    "Question,Answer,Wrong\nchat,cat,chap\nchien,dog,\nvache,cow,\npoule,hen,\nours,bear,ours\n";

pub(super) fn read(file: impl AsRef<[u8]>) -> Result<(Value, Vec<String>), Error> {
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
fn bad_items_are_refused_by_their_row() {
    let files = [
        (String::new(), "the list is empty"),
        ("Question,Answer\n".into(), "there are no questions"),
        ("Question,Answer\na,1\nb,2\n".into(), "there are only 2 questions"),
        ("cat\ndog\nhen\n".into(), "the list has only one column"),
        (format!("{ANIMALS}loup,,\n"), "row 7: a question has no answer"),
        (format!("{ANIMALS}loup,wolf,wolf\n"), "row 7: \"wolf\" is both right and wrong"),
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
    let (alike, _) = read((1..9).map(|row| format!("word {row},noun\n")).collect::<String>()).unwrap();
    assert_eq!(
        refusal(&json!({"items": alike}).to_string()).message(),
        "all 8 questions have the same answer"
    );
    assert_eq!(refusal(r#"{"items": []}"#).field(), Some("items"));
    assert_eq!(refusal(r#"{"items": [{"text": "a"}]}"#).field(), Some("items[0]"));
}

#[test]
fn a_question_that_cannot_fit_is_left_out_by_its_row_and_its_code_still_works() {
    let (folder, long) = (Folder::new(), "le très grand loup ".repeat(10));
    folder
        .write("long.csv", format!("{ANIMALS}{long},wolf,\n"))
        .write("few.csv", ANIMALS.replace("vache", &long));
    let sheet = |arguments: &str, said: &str| {
        let made =
            folder.run(&format!("{arguments} --items long.csv --format json -o -")).expect(0, said).bytes;
        serde_json::from_slice::<Value>(&made).unwrap()["sheets"][0].take()
    };
    let first = sheet("make", "left out as too long to fit on a sheet: row 7");
    assert!(!first.to_string().contains("wolf"));
    assert_eq!(sheet(&format!("reprint {}", first["code"].as_str().unwrap()), ""), first);
    folder.run("make --items few.csv").expect(2, "row 4: \"le très grand loup");
}

#[test]
fn ordinary_text_fits_at_every_level_in_type_of_twelve_points() {
    let (questions, _) = read(
        "Question,Answer\nWho lives in a kennel?,a dog\nWhere is Fort Jesus?,Mombasa\nle temps,weather\n\
         How do plants make their food?,photosynthesis\nWhich ocean lies between Africa and Australia?,Indian Ocean\n",
    )
    .unwrap();
    let (sorted, _) = read(
        "Right,Wrong\nthunderstorm,grandmother\nheavy rain and hail,a wooden table\nweather,calculator\n",
    )
    .unwrap();
    for (items, preset) in
        [&questions, &sorted].into_iter().flat_map(|items| PRESETS.map(|preset| (items, preset)))
    {
        let request = json!({"items": items, "preset": preset}).to_string();
        let page = pages(&make(&request)).swap_remove(0);
        let sizes: Vec<f64> = page
            .texts
            .iter()
            .filter(|mark| ["weather", "Mombasa"].contains(&&*mark.text))
            .map(|mark| mark.size)
            .collect();
        assert!(!sizes.is_empty() && sizes.iter().all(|&size| size >= 12.0), "{preset} {sizes:?}");
        assert_eq!(warnings(&request), [""; 0], "{preset}");
    }
}

/// Lists each question of a set's routes, with the answers on the paths that leave it wrongly.
fn offers(items: &Value) -> Vec<(String, Vec<String>)> {
    let mut offers = Vec::new();
    for sheet in sheets(&json!({"items": items, "count": 30}).to_string()) {
        for cell in &sheet.route[..sheet.route.len() - 1] {
            let slips = sheet.ways(*cell).filter(|way| !sheet.route.contains(&way.0));
            offers.push((sheet.labels[*cell].clone().unwrap(), slips.map(|way| way.1.into()).collect()));
        }
    }
    offers
}

#[test]
fn a_borrowed_wrong_answer_is_like_the_right_one() {
    let words =
        "cat dog hen pig cow fox Brazil France Norway Canada Turkey Greece".split(' ').map(String::from);
    let answers = words.chain((10..20).chain(900..910).map(|number| number.to_string()));
    let items: Value =
        answers.map(|answer| json!({"question": format!("{answer}?"), "answer": answer})).collect();
    let kind = |text: &str| (text.len(), text.starts_with(char::is_numeric));
    let (mut like, mut all) = (0, 0);
    for (question, wrong) in offers(&items) {
        like += wrong.iter().filter(|answer| kind(answer) == kind(question.trim_end_matches('?'))).count();
        all += wrong.len();
    }
    assert!(like * 100 >= all * 97, "{like} of {all}");
}

#[test]
fn capitals_tell_answers_apart_only_where_the_teacher_made_them() {
    let (letters, _) =
        read("Question,Answer\nBig b,B\nSmall b,b\nBig d,D\nSmall d,d\nBig g,G\nSmall g,g\n").unwrap();
    assert!(
        offers(&letters).iter().any(|(question, wrong)| question == "Big b" && wrong.contains(&"b".into()))
    );
    let (towns, _) = read(
        "Question,Answer\nFrance,Paris\nLouvre,paris\nPeru,Lima\nItaly,Rome\nCuba,Havana\nMali,Bamako\n",
    )
    .unwrap();
    assert!(
        offers(&towns)
            .iter()
            .all(|(question, wrong)| question != "France" || !wrong.contains(&"paris".into()))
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
            assert_eq!(sheet.ways(cell).filter(|(_, answer)| answer.len() > 1).count(), 1);
        }
    }
}
