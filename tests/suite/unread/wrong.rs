//! A sheet is what was asked for, and its right answers are the only ones.

use std::collections::HashSet;

use mazepress::{Code, Spec};
use rust_xlsxwriter::{Format, FormatScript, Workbook};
use serde_json::{Value, json};

use crate::support::pdf::pages;
use crate::support::program::{BINARY, Folder, Outcome};
use crate::support::server::Server;
use crate::support::skill::SkillSheet;
use crate::support::{PRESETS, make, manifest, refusal, warnings, zipped};

fn sheets(request: &str) -> Vec<Value> {
    serde_json::from_value(manifest(request)["sheets"].take()).unwrap()
}

fn skill_sheets(request: &str) -> Vec<SkillSheet> {
    serde_json::from_value(manifest(request)["sheets"].take()).unwrap()
}

fn first_page(request: &str) -> String {
    pages(&make(request))[0].text().replace('\n', " ")
}

#[test]
fn a_phrase_with_a_word_that_is_not_understood_is_refused() {
    let phrases = "add fractions 7|add thirds|add letters|count tables|times steps 7|add tens|add 5s|add five numbers|\
        number facts 10|multiples up to 100|factors to 60|even from 10|divide 12 by 3|6 x 7|7 times table to 12|times from 5|\
        count to|count back to 5|count forwards and backwards|count up 20-1|alphabet capitals and small|10 primes|\
        add by 5|equals 10 fractions|spell cat 30 times|subtract tables|subtract from 10";
    for phrase in phrases.split('|') {
        assert_eq!(refusal(&format!("skill={phrase}")).field(), Some("skill"), "{phrase}");
    }
    for (typed, meant) in [
        ("even numbers under 20", "even to 19"),
        ("count to 20 from 5", "count 5-20"),
        ("take away within 20", "subtract 20"),
        ("2s, 5s and 10s times tables", "times 2 5 10"),
        ("spell cat three times", "spell cat cat cat"),
        ("spell the word dog twice", "spell dog dog"),
        ("spell dog x 2", "spell dog dog"),
    ] {
        assert_eq!(skill_sheets(&format!("skill={typed}"))[0].skill, meant);
    }
}

#[test]
fn a_sheet_with_no_rule_names_every_right_text_on_it() {
    for count in [4, 60] {
        let text = |place: usize| format!("w{}", 100 + place);
        let items: Vec<Value> =
            (0..count + 9).map(|place| json!({"text": text(place), "right": place < count})).collect();
        for preset in ["starter", "hard"] {
            let request = json!({"items": items, "preset": preset}).to_string();
            let page = first_page(&request);
            let rule = page.split_once("Go only on these:").unwrap().1.split_once('.').unwrap().0;
            for label in skill_sheets(&request)[0].labels.iter().flatten() {
                assert_eq!(rule.contains(label), *label < text(count), "{label} in {rule}");
            }
        }
    }
}

#[test]
fn no_box_offers_one_value_in_two_ways() {
    let values = [
        ["1,000", "1000"],
        ["50p", "£0.50"],
        ["½", "0.5"],
        ["1 1/2", "3/2"],
        ["1 m", "100 cm"],
        ["7", "seven"],
    ];
    let questions = values.as_flattened().iter().enumerate();
    let items: Vec<Value> =
        questions.map(|(place, answer)| json!({"question": format!("Q{place}"), "answer": answer})).collect();
    let value_of = |answer: &str| values.iter().position(|value| value.contains(&answer));
    for preset in PRESETS {
        for sheet in skill_sheets(&json!({"items": items, "preset": preset, "count": 20}).to_string()) {
            for cell in (0..sheet.labels.len()).filter(|&cell| sheet.labels[cell].is_some()) {
                let texts: HashSet<&str> = sheet.ways(cell).map(|way| way.1).collect();
                assert_eq!(
                    texts.iter().map(|text| value_of(text)).collect::<HashSet<_>>().len(),
                    texts.len(),
                    "{texts:?}"
                );
            }
        }
    }
}

#[test]
fn raised_and_lowered_text_keeps_its_meaning_in_either_kind_of_workbook() {
    // Each is the text before a run, the run, whether that is raised, and the text after it.
    let cells = [
        ("5", "2", true, "."),
        ("10", "-3", true, "."),
        ("H", "2", false, "O"),
        ("2", "1.5", true, " + 1"),
        ("1", "st", true, " prize"),
    ];
    let (mut workbook, plain, mut rows) = (Workbook::new(), Format::new(), String::new());
    let sheet = workbook.add_worksheet().write_row(0, 0, ["Question", "Answer"]).unwrap();
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    for (row, (before, run, is_raised, after)) in (1..).zip(cells) {
        let script = Format::new().set_font_script(if is_raised {
            FormatScript::Superscript
        } else {
            FormatScript::Subscript
        });
        sheet
            .write_rich_string(row, 0, &[(&plain, before), (&script, run), (&plain, after)])
            .unwrap()
            .write(row, 1, row)
            .unwrap();
        let question =
            cell(&format!("{before}<text:span text:style-name='T{is_raised}'>{run}</text:span>{after}"));
        rows += &format!("<table:table-row>{question}{}</table:table-row>", cell(&row.to_string()));
    }
    let style = |name, position| {
        format!(
            "<style:style style:name='{name}'><style:text-properties style:text-position='{position}'/></style:style>"
        )
    };
    let content = format!(
        "<office:document-content>{}{}<table:table><table:table-row>{}{}</table:table-row>{rows}</table:table></office:document-content>",
        style("Ttrue", "super 58%"),
        style("Tfalse", "-33% 58%"),
        cell("Question"),
        cell("Answer")
    );
    for file in [workbook.save_to_buffer().unwrap(), zipped(&[("content.xml", content.as_bytes())])] {
        let mut spec = Spec::new();
        spec.set_items_file(&file).unwrap();
        let read: Vec<Value> =
            json!(spec)["items"].as_array().unwrap().iter().map(|item| item["question"].clone()).collect();
        assert_eq!(read, ["5².", "10⁻³.", "H₂O", "2^(1.5) + 1", "1st prize"]);
    }
}

#[test]
fn a_sum_among_words_that_run_the_other_way_is_drawn_from_left_to_right() {
    for (words, mark) in [("כמה זה", "?"), ("ما ناتج", "؟")] {
        let items: Vec<Value> = (1..7)
            .map(|less| json!({"question": format!("{words} 9 - {less}{mark}"), "answer": 9 - less}))
            .collect();
        for preset in ["easy", "hard"] {
            let mut marks =
                pages(&make(&json!({"items": items, "preset": preset}).to_string())).swap_remove(0).texts;
            marks.retain(|mark| mark.text.contains(" −"));
            assert!(marks.len() > 5 && marks.iter().all(|mark| mark.text.contains("9 − ")), "{marks:?}");
        }
    }
}

#[test]
fn no_title_stands_over_another_skill() {
    let pupils = json!([{"name": "Ada", "skill": "times 2"}, {"name": "Bo", "skill": "add 20"}]);
    let pack =
        json!({"pupils": pupils, "parts": [{"title": "Column addition", "skill": "add 1000"}]}).to_string();
    assert_eq!(sheets(&pack).iter().map(|sheet| &sheet["skill"]).collect::<Vec<_>>(), ["add 1000", "add 20"]);
    assert_eq!(warnings(&pack), ["no_effect"]);
    let job =
        pages(&make(&json!({"pupils": pupils, "title": "Column addition", "skill": "add 1000"}).to_string()));
    assert_eq!([0, 1].map(|page| job[page].text().contains("Column addition")), [false, true]);
    let job = json!({"pupils": pupils, "title": "The seven times table", "skill": "times 7"});
    assert!(!first_page(&job.to_string()).contains("seven"));
}

#[test]
fn a_route_of_letters_or_numbers_cannot_be_found_by_keeping_to_the_edge() {
    for (phrase, preset) in [
        ("letter b", "starter"),
        ("letter b", "easy"),
        ("number 5", "starter"),
        ("count 1-12", "starter"),
        ("alphabet", "easy"),
    ] {
        for sheet in skill_sheets(&format!("skill={phrase}&preset={preset}&count=200")) {
            let [first, last] = [sheet.cells[0], sheet.cells[sheet.cells.len() - 1]];
            let places: Vec<[f64; 2]> = sheet.route.iter().map(|&cell| sheet.cells[cell]).collect();
            let inside =
                places.iter().filter(|at| (0..2).all(|axis| at[axis] > first[axis] && at[axis] < last[axis]));
            let turns = places.windows(3).filter(|at| at[0][0] != at[2][0] && at[0][1] != at[2][1]);
            assert!(turns.count() >= 3 && inside.count() * 3 >= places.len(), "{phrase}: {:?}", sheet.route);
        }
    }
}

#[test]
fn no_name_stops_the_class() {
    for preset in ["starter", "easy", "hard"] {
        let class = json!({"pupils": ["Thị", "ị", "Ada"], "word": "{name}", "preset": preset});
        let made = sheets(&class.to_string());
        assert_eq!([&made[0]["settings"]["outline"], &made[0]["settings"]["edge"]], ["word", "smooth"]);
        make(&class.to_string());
    }
    let class =
        json!({"pupils": ["J", "Maximiliano-Alejandro", "Ada"], "secret": "{name}", "preset": "starter"})
            .to_string();
    assert_eq!(
        sheets(&class).iter().map(|sheet| sheet.get("labels").is_some()).collect::<Vec<_>>(),
        [false, false, true]
    );
    assert!(warnings(&class).contains(&"name_not_shaped".into()));
}

/// Gives a bundled font a new table of characters, which has only Cherokee. Format 12 gives each letter a glyph of its
/// own, and format 13 gives them all one.
fn cherokee_font(file: &str, format: u32) -> Vec<u8> {
    let mut font = std::fs::read(format!("{}/fonts/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let record = font.windows(4).position(|tag| tag == b"cmap").unwrap();
    let offset = u32::from_be_bytes(font[record + 8..record + 12].try_into().unwrap()) as usize;
    let table =
        [1, 0x3_000a, 12, format << 16, 28, 0, 1, 0x13a0, 0x13bf, 10u32].map(u32::to_be_bytes).concat();
    font[offset..offset + table.len()].copy_from_slice(&table);
    font
}

#[test]
#[cfg(target_os = "linux")]
fn a_font_of_last_resort_is_passed_over() {
    let folder = Folder::new();
    folder.write(
        "fonts.conf",
        format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path("fonts").display()),
    );
    let run = || {
        Outcome::of(
            folder.command(BINARY, "make --pupil ᎠᎹ -o -").env("FONTCONFIG_FILE", folder.path("fonts.conf")),
        )
    };
    folder.write("fonts/boxes.ttf", cherokee_font("NotoSansArmenian-Regular.ttf", 13));
    run().expect(2, "no font has the character");
    folder.write("fonts/real.ttf", cherokee_font("NotoSansThai-Regular.ttf", 12));
    let pdf = String::from_utf8_lossy(&run().expect(0, "").bytes).into_owned();
    assert!(pdf.contains("NotoSansThai") && !pdf.contains("NotoSansArmenian"));
}

#[test]
fn the_classic_look_chooses_no_cartoon() {
    let outlines = |more: &str| -> HashSet<String> {
        let all = sheets(&format!("look=classic&count=20&preset=easy&{more}"));
        all.iter().map(|sheet| sheet["settings"]["outline"].as_str().unwrap().into()).collect()
    };
    let plain =
        ["oval", "triangle", "hexagon", "diamond", "house", "boat", "hot-air-balloon"].map(String::from);
    let for_adults = mazepress::Topic::Classic.outlines().map(|outline| outline.to_string());
    let (faceless, mixed) = (for_adults.chain(plain.clone()).collect(), outlines("outline=mixed"));
    assert!(mixed.len() == 20 && mixed.is_subset(&faceless), "{mixed:?}");
    assert!(outlines("topic=shapes").is_subset(&plain.into()) && outlines("outline=owl").contains("owl"));
}

#[test]
fn a_sheet_speaks_of_bridges_only_where_it_has_one() {
    let requests = [
        "outline=owl&weave=0.5",
        "weave=0.2",
        "weave=0.2&fair=false",
        "outline=cat&weave=1",
        "size=2x6&weave=1",
    ];
    let mut seen = HashSet::new();
    for request in requests.map(|request| format!("preset=starter&count=8&keys=none&{request}")) {
        for (sheet, page) in sheets(&request).iter().zip(pages(&make(&request))) {
            let cells: Vec<[f64; 2]> = serde_json::from_value(sheet["cells"].clone()).unwrap();
            let passages: Vec<[usize; 2]> = serde_json::from_value(sheet["passages"].clone()).unwrap();
            let passes_under = |&[from, to]: &[usize; 2]| {
                cells.iter().any(|cell| {
                    (0..2).all(|axis| (cells[from][axis] + cells[to][axis] - 2.0 * cell[axis]).abs() < 20.0)
                })
            };
            let has_bridge = passages.iter().any(passes_under);
            assert_eq!(page.text().contains("bridges"), has_bridge, "{request}");
            assert!(has_bridge || request.contains("fair") || !warnings(&request).is_empty(), "{request}");
            seen.insert(has_bridge);
        }
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn keys_bear_the_set_number_and_sheets_do_not() {
    for more in [
        "",
        "keys_per_page=4",
        "keys_per_page=9&skill=even",
        "tile_puzzle=small",
        "large_print=true",
        "lesson=bfs",
        "paper=a5",
    ] {
        let all = pages(&make(&format!("seed=4294967295-2027-01-04&{more}")));
        let bearing: Vec<bool> =
            all.iter().map(|page| page.text().contains("Set 4294967295-2027-01-04")).collect();
        assert_eq!((bearing[0], bearing[all.len() - 1]), (false, true), "{more}");
    }
}

#[test]
fn on_the_page_another_week_has_other_mazes_and_the_file_names_its_set() {
    let server = Server::start("");
    let week = |seed: &str, day: &str| {
        let answer = server.get(&format!("/page/sheets.pdf?idea=week&count=5&seed={seed}&dates={day}"));
        let texts = pages(&answer.body).into_iter().flat_map(|page| page.texts).map(|mark| mark.text);
        let codes = texts.filter(|text| text.parse::<Code>().is_ok()).collect();
        (answer.header("content-disposition").to_owned(), codes)
    };
    let (name, codes): (String, HashSet<String>) = week("71", "2027-01-04");
    assert!(name.contains("Set-71-2027-01-04.pdf") && codes.len() == 5, "{name}");
    for (seed, day) in [("71", "2027-01-02"), ("71-2027-01-04", "2027-01-04")] {
        assert_eq!(week(seed, day).1, codes);
    }
    // A pile that begins on Friday shares only Friday's maze with the whole week.
    assert_eq!(week("71", "2027-01-08").1.intersection(&codes).count(), 1);
    assert!(["71", "71-2027-01-04"].iter().all(|seed| week(seed, "2027-01-11").1.is_disjoint(&codes)));
    assert!(server.post("/", "idea=class&seed=71").header("content-disposition").contains("Set-71.pdf"));
}
