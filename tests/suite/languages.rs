//! Each child's own language, a teacher's own phrases, and the scripts of names.

use mazepress::{Job, Roster};
use serde_json::json;

use crate::layout::check_tidy;
use crate::support::pdf::{Page, pages};
use crate::support::{MM, choices, make, manifest, mazes, refusal, sample, try_job, try_spec, written};

fn middle_of(page: &Page, text: &str) -> f64 {
    page.texts
        .iter()
        .find(|mark| mark.text.contains(text))
        .unwrap_or_else(|| panic!("{text}"))
        .bounds
        .center()
        .x
}

#[test]
fn every_language_is_tidy_on_every_kind_of_card() {
    let kinds = [
        "preset=starter&outline=rabbit",
        "preset=easy&per_page=6&count=2&keys_per_page=9&weave=1",
        "skill=times 6 7 8",
        "skill=spell cat dog&per_page=2",
        "skill=alphabet",
        "secret=hello&large_print=true",
        "daily=2027-01-06&cover=true&key_style=hint",
        "tile_puzzle=small",
        "lesson=tremaux",
    ];
    assert_eq!(choices("language").len(), 12);
    for language in choices("language") {
        for kind in kinds {
            check_tidy(
                &format!("{kind}&language={language}&dates=2027-09-01"),
                if kind.contains("large") { 7.0 } else { 12.0 } * MM,
            );
        }
    }
}

#[test]
fn a_pupil_has_their_own_language_and_the_teacher_keeps_the_keys() {
    let list =
        Roster::read("Name,Language,Sheet language\nAda,Polish,\nOla,,Polish\nLuz,,es\n".as_bytes()).unwrap();
    let mut spec = try_spec("preset=hard").unwrap();
    spec.add_roster(&list).unwrap();
    let read = pages(&written(&Job::new(&spec).unwrap()));
    let titles: Vec<&str> = read.iter().map(|page| page.texts[0].text.as_str()).collect();
    assert_eq!(titles, ["Maze", "Labirynt", "Laberinto", "Answer key 1", "Answer key 2", "Answer key 3"]);
    let codes = |language| {
        let request = json!({"pupils": ["Ada", {"name": "Ola", "language": language}]}).to_string();
        mazes(&request).into_iter().map(|maze| maze.code).collect::<Vec<_>>()
    };
    assert_eq!(codes("ar"), codes("en"));
    assert_eq!(
        refusal(r#"{"pupils": [{"name": "Bo", "language": "Klingon"}]}"#).field(),
        Some("pupils[0].language")
    );
}

#[test]
fn an_arabic_page_is_mirrored_and_its_maze_is_not() {
    let request = |language| {
        json!({"pupils": ["Ada"], "title": "Q7", "footer": "F9", "language": language}).to_string()
    };
    let [english, arabic] = ["en", "ar"].map(|language| check_tidy(&request(language), 12.0 * MM).remove(0));
    let (middle, [plain, mirrored]) =
        (english.paper.center().x, ["en", "ar"].map(|language| mazes(&request(language)).remove(0)));
    for text in ["Q7", "Ada", plain.code.as_str()] {
        assert!((middle_of(&english, text) - middle) * (middle_of(&arabic, text) - middle) < 0.0, "{text}");
    }
    assert!([&plain, &mirrored].iter().all(|maze| maze.cells[0][0] < maze.cells[1][0]));
    assert_eq!(plain.passages, mirrored.passages);
}

#[test]
fn phrases_replace_the_fixed_words() {
    let phrases = json!({"start": "Dechrau", "finish": "Diwedd", "name": "Enw", "maze": "Drysfa", "to_finish": "Dos, ar frys.", "tag": "cy"});
    let text = check_tidy(&json!({"phrases": phrases, "preset": "easy"}).to_string(), 12.0 * MM)[0].text();
    assert!(
        ["Dechrau", "Diwedd", "Enw", "Drysfa", "Dos, ar frys."].iter().all(|word| text.contains(word)),
        "{text}"
    );
    assert!(!text.contains("Start") && !text.contains("Help"), "{text}");
    for (wrong, field) in [
        (json!({"strat": "x"}), "phrases.strat"),
        (json!({"par": "no number"}), "phrases.par"),
        (json!({"tag": "c y"}), "phrases.tag"),
    ] {
        assert_eq!(refusal(&json!({"phrases": wrong}).to_string()).field(), Some(field));
    }
}

#[test]
fn every_lesson_and_the_tile_puzzle_are_tidy_in_every_language() {
    for language in sample(choices("language")) {
        let lessons =
            choices("lesson").into_iter().map(|lesson| format!("lesson={lesson}&preset=hard&fair=false"));
        for kind in lessons.chain(["tile_puzzle=medium".into()]) {
            let request = format!("{kind}&language={language}");
            let all = check_tidy(&request, 12.0 * MM);
            let has_english = all.iter().any(|page| {
                ["The rule", "Your goal", "How they did"].iter().any(|words| page.text().contains(words))
            });
            assert_eq!(has_english, language == "en", "{request}");
        }
    }
}

#[test]
fn a_name_that_no_font_has_can_be_left_blank() {
    let job = |pupils| try_job(&json!({"pupils": pupils, "keys": "none"}).to_string());
    let error = job(json!(["Ada", "Bo\u{10fffd}"])).err().unwrap();
    assert_eq!((error.code(), error.field()), ("missing_glyph", Some("pupils[1].name")));
    let blank = json!(["Ada", {"name": "Bo\u{10fffd}", "blank": true}]);
    assert_eq!(pages(&written(&job(blank.clone()).unwrap())).len(), 2);
    assert_eq!(manifest(&json!({"pupils": blank}).to_string())["sheets"][1]["name"], "Bo\u{10fffd}");
}

#[test]
fn a_japanese_name_has_japanese_forms() {
    let has_face = |name: &str, language: &str| {
        let pdf = make(&json!({"pupils": [name], "language": language}).to_string());
        pdf.windows(6).any(|bytes| bytes == b"Motoya")
    };
    assert!(has_face("佐藤 直子", "en") && has_face("直 ゆい", "zh"));
    assert!(!has_face("王芳", "en") && !has_face("佐藤 直子", "zh"));
}

#[test]
fn a_ukrainian_child_sees_no_letter_that_is_only_russian() {
    for kind in ["skill=alphabet", "skill=letter ш", "skill=spell мама школа", "secret=молодець"]
    {
        let text: String =
            pages(&make(&format!("{kind}&language=uk&count=5"))).iter().map(Page::text).collect();
        assert!(!text.contains(['ё', 'ъ', 'ы', 'э']), "{kind}");
    }
}

#[test]
fn a_language_is_read_by_its_usual_names_and_one_that_we_lack_stops_nobody() {
    let cells = ["Mandarin", "Portuguese (Brazil)", "Espanol", "TÜRKÇE", "uk-UA", "N/A", "-", "Romanian"];
    let rows: String = cells.iter().map(|cell| format!("Ada Marsh,{cell}\n")).collect();
    let list = Roster::read(format!("Name,Sheet language\n{rows}").as_bytes()).unwrap();
    let read: Vec<String> = list
        .iter()
        .map(|pupil| pupil.language().map(|language| language.to_string()).unwrap_or_default())
        .collect();
    assert_eq!(read, ["zh", "pt", "es", "tr", "uk", "", "", ""]);
    assert!(list.warnings().iter().any(|warning| warning.to_string().contains("Sheet language in row 9 is")));
}

#[test]
fn an_east_asian_family_name_comes_first_under_english_headings() {
    let list =
        Roster::read("Forename,Surname\n小明,王\n민준,김\nゆい,佐藤\nMing,Wang\nジョン,スミス\n".as_bytes())
            .unwrap();
    let names: Vec<&str> = list.pupils().map(|pupil| pupil.0).collect();
    assert_eq!(names, ["王小明", "김민준", "佐藤ゆい", "Ming Wang", "ジョン スミス"]);
}

#[test]
fn what_another_keyboard_types_is_read_like_ours() {
    let pairs = [
        ("size=٨x٩", "size=8x9"),
        ("size=8х9", "size=8x9"),
        ("count=２", "count=2"),
        ("braid=०٫५", "braid=0.5"),
        ("margin=2 см", "margin=2cm"),
        ("margin=٢ سم", "margin=2cm"),
        ("skill=count ١-٢٠", "skill=count 1-20"),
        ("codes=4С8N-Х2НВ-402R-Т6ХG", "codes=4C8N-X2HB-402R-T6XG"),
        (
            "phrases=start=Los; bitte; finish=Ende",
            r#"{"phrases": {"start": "Los; bitte", "finish": "Ende"}}"#,
        ),
    ];
    for (typed, plain) in pairs {
        let svg = |request: &str| {
            let mut spec = crate::support::try_spec(request).unwrap();
            spec.set("seed", 1).unwrap().set("format", "svg").unwrap();
            crate::support::written(&mazepress::Job::new(&spec).unwrap())
        };
        assert!(svg(typed) == svg(plain), "{typed}");
    }
}

#[test]
fn a_list_may_have_its_levels_and_its_headings_in_any_language() {
    let roster = mazepress::Roster::read("Name,Level\nAnna,leicht\nBo,hard\nCy,Facile".as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(roster.iter().map(|pupil| pupil.preset().unwrap())), ["easy", "hard", "easy"]);
    let server = crate::support::server::Server::start("");
    for headings in ["السؤال,الجواب", "Запитання,Відповідь", "सवाल,उत्तर", "问题,答案"]
    {
        let read = server
            .post("/v1/items", format!("{headings}\nкіт,قط\nпес,كلب\nриба,سمك\nптах,طير\nкінь,حصان"))
            .json();
        assert!(read["items"].as_array().unwrap().len() == 5 && read["warnings"][0].is_null(), "{read}");
    }
}

#[test]
fn lists_are_read_as_they_are_typed_in_chinese_and_hindi() {
    for list in ["王小明，李华，张伟", "王小明、李华、张伟", "1、王小明\n2、李华\n３．张伟"]
    {
        let roster = mazepress::Roster::read(list.as_bytes()).unwrap();
        assert_eq!(Vec::from_iter(roster.iter().map(|pupil| pupil.name())), ["王小明", "李华", "张伟"]);
    }
    for list in ["姓名,难度\n王小明,简单\n李华,３", "नाम,स्तर\nआरव शर्मा,आसान\nप्रिया,३"]
    {
        let roster = mazepress::Roster::read(list.as_bytes()).unwrap();
        assert_eq!(
            Vec::from_iter(roster.iter().map(|pupil| pupil.preset())),
            [Some("easy"), Some("medium")],
            "{list}"
        );
    }
    let server = crate::support::server::Server::start("");
    let first_item = |list: &str| server.post("/v1/items", list).json()["items"][0].clone();
    let quiz = "प्रश्न,विकल्प १,विकल्प २,सही उत्तर\nफ्रांस,ल्यों,पेरिस,२\nभारत,दिल्ली,पुणे,१\nजापान,ओसाका,टोक्यो,२\nइटली,रोम,पीसा,१\nपेरू,पुनो,लीमा,२";
    assert_eq!(first_item(quiz), serde_json::json!({"question": "फ्रांस", "answer": "पेरिस", "wrong": ["ल्यों"]}));
    for headings in ["中文,英文", "शब्द,अर्थ", "polski,angielski"] {
        assert_eq!(
            first_item(&format!("{headings}\n猫,cat\n狗,dog\n鱼,fish\n鸟,bird\n马,horse"))["question"],
            "猫"
        );
    }
    assert_eq!(crate::support::refusal("phrases=start=A; imię=X").field(), Some("phrases.imię"));
}
