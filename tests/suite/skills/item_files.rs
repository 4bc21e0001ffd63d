//! Lists of questions, as quiz sites, flash cards and spreadsheets have them. Each is built from known questions, so the
//! right reading owes nothing to the reader.

use encoding_rs::{MACINTOSH, SHIFT_JIS};
use mazepress::{ItemsOptions, Spec};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use rust_xlsxwriter::{Format, Formula, Workbook};
use serde_json::{Value, json};

use super::items::read;
use crate::rosters::generated::{as_csv, as_xlsx};
use crate::support::program::Folder;
use crate::support::server::Server;
use crate::support::{seeded, zipped};

/// Each has its question, its answer and three wrong ones.
#[rustfmt::skip]
const BANK: [[&str; 5]; 12] = [
    ["Largest planet?", "Jupiter", "Mars", "Saturn", "Venus"],
    ["Legs on a spider?", "8", "6", "4", "10"],
    ["Of these, which is a metal?", "tin", "wood", "glass", "wool"],
    ["7 × 6?", "42", "36", "48", "2"],
    ["Who says \"moo\"?", "a cow", "a hen", "a pig", "a dog"],
    ["Symbol for cobalt?", "Co", "CO", "Cb", "C"],
    ["Où est Lyon ?", "en France", "en Italie", "au Pérou", "en Chine"],
    ["Half of 3?", "1.5", "1", "6", "0.3"],
    ["Total of 2 and 2?", "4", "3", "22", "0"],
    ["Opposite of left?", "right", "wrong", "up", "total"],
    ["What does R&D mean?", "research", "rest", "roads", "rain"],
    ["Is 3 < 4?", "yes", "no", "never", "sometimes"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Pairs,
    HeadedPairs(&'static str),
    WithWrong(&'static str),
    Unheaded,
    WrongInOneCell,
    Lettered(&'static str),
    UnheadedLettered,
    Numbered(&'static str),
    SpeltOut,
}

#[rustfmt::skip]
const LAYOUTS: [Layout; 15] = [
    Layout::Pairs, Layout::HeadedPairs("Question|Answer"), Layout::HeadedPairs("Front|Back"), Layout::HeadedPairs("Frage|Antwort"),
    Layout::HeadedPairs("Teaser|Reply"),
    Layout::WithWrong("Question|Correct Answer|Incorrect Answer 1|Incorrect Answer 2 (Optional)|Incorrect Answer 3 (Optional)"),
    Layout::WithWrong("prompt|correct_answer|distractor1|distractor2|distractor3"),
    Layout::Unheaded, Layout::WrongInOneCell,
    Layout::Lettered("Question|A|B|C|D|Answer"), Layout::Lettered("question|optionA|optionB|optionC|optionD|Correct option"),
    Layout::UnheadedLettered,
    Layout::Numbered("Question - max 95 characters|Answer 1 - max 60 characters|Answer 2|Answer 3|Answer 4|Correct answer(s) - choose at least one|Time limit (sec)"),
    Layout::Numbered("Question Text|Option 1|Option 2|Option 3|Option 4|Correct Answer|Time in seconds"),
    Layout::SpeltOut,
];

impl Layout {
    fn header(self) -> Option<&'static str> {
        match self {
            Self::Pairs | Self::Unheaded | Self::UnheadedLettered => None,
            Self::HeadedPairs(own) | Self::WithWrong(own) | Self::Lettered(own) | Self::Numbered(own) => {
                Some(own)
            }
            Self::WrongInOneCell => Some("Question|Right answer|Wrong answers"),
            Self::SpeltOut => Some("Question|Choice 1|Choice 2|Choice 3|Choice 4|Answer"),
        }
    }

    /// `place` is where the right answer stands among the choices.
    fn row(self, [question, answer, wrong @ ..]: [&str; 5], place: usize) -> Vec<String> {
        let mut choices = wrong.to_vec();
        choices.insert(place, answer);
        let (joined, number) = (wrong.join("|"), (place + 1).to_string());
        let cells = match self {
            Self::Pairs | Self::HeadedPairs(_) => vec![answer],
            Self::WithWrong(_) | Self::Unheaded => [&[answer][..], &wrong].concat(),
            Self::WrongInOneCell => vec![answer, &joined],
            Self::Lettered(_) | Self::UnheadedLettered => {
                [&choices[..], &[["A", "B", "C", "D"][place]]].concat()
            }
            Self::Numbered(_) => [&choices[..], &[&number, "20"]].concat(),
            Self::SpeltOut => [&choices[..], &[answer]].concat(),
        };
        [question].into_iter().chain(cells).map(String::from).collect()
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_list_gives_its_questions_in_any_layout(
        questions in subsequence(&BANK, 5..=12).prop_shuffle(),
        places in any::<[u8; 12]>(),
        layout in select(&LAYOUTS[..]),
        delimiter in select(&b",;\t"[..]),
        [has_title, has_numbers, has_total, has_markup] in any::<[bool; 4]>(),
    ) {
        let mut rows: Vec<Vec<String>> = Vec::new();
        for ((number, question), place) in (1..).zip(&questions).zip(places) {
            let mut row = layout.row(*question, usize::from(place % 4));
            if has_markup {
                row[0] = format!("<p>{}&nbsp;</p>", row[0].replace('&', "&amp;").replace('<', "&lt;"));
            }
            row.splice(..0, has_numbers.then(|| format!("{number}")));
            rows.push(row);
        }
        let header = layout.header().map(|titles| has_numbers.then_some("No.").into_iter().chain(titles.split('|')).map(String::from).collect());
        rows.splice(..0, has_title.then(|| vec!["Friday quiz".into()]).into_iter().chain(header));
        rows.extend(has_total.then(|| vec!["Total".into(), questions.len().to_string()]));
        let item = |[question, answer, wrong @ ..]: &[&str; 5]| match layout {
            Layout::Pairs | Layout::HeadedPairs(_) => json!({"question": question, "answer": answer}),
            _ => json!({"question": question, "answer": answer, "wrong": wrong}),
        };
        let wanted: Value = questions.iter().map(item).collect();
        for file in [as_csv(&rows, delimiter), as_xlsx(&rows)] {
            let found = read(&file).map(|read| read.0).map_err(|error| error.to_string());
            prop_assert_eq!(found, Ok(wanted.clone()), "{:?}", rows);
        }
    }
}

/// Gives each item as its question, its answer and its wrong answers, with bars between.
#[track_caller]
fn listed(file: impl AsRef<[u8]>) -> Vec<String> {
    let line = |item: &Value| {
        let texts = [&item["question"], &item["answer"]]
            .into_iter()
            .chain(item["wrong"].as_array().into_iter().flatten());
        texts.map(|text| text.as_str().unwrap()).collect::<Vec<_>>().join("|")
    };
    read(file).unwrap().0.as_array().unwrap().iter().map(line).collect()
}

/// Writes a row for each of five numbers, in place of the # in a pattern.
fn five(pattern: &str) -> String {
    ["one", "two", "three", "four", "five"].map(|number| pattern.replace('#', number) + "\n").concat()
}

#[test]
fn flash_cards_and_typed_lists_are_read() {
    for (file, first) in [
        (five("Say #?\nA. no\nb) #\nC. None of the above\nANSWER: B\n"), "Say one?|one|no"),
        (
            "#separator:Pipe\n#guid column:1\n#tags column:4\n".to_owned()
                + &five("x9|<i>le #</i>|#[sound:#.mp3]|tag"),
            "le one|one",
        ),
        (
            "France, Paris, Lyon\nSpain, Madrid\nItaly, Rome\nPeru, Lima\nKenya, Nairobi".into(),
            "France|Paris|Lyon",
        ),
        ("#html:true\n".to_owned() + &five("{{c1::Say}} {{c2::#}}\tnote"), "___ one|Say"),
        ("France, Paris, Lyon, Nice\n".to_owned() + &five("Land #, Town #"), "France|Paris|Lyon|Nice"),
        (five("Q: Say #\nA: #\n"), "Say one|one"),
        (five("1. Say #? The #"), "Say one?|The one"),
        (five("Say #?,no,*#,never"), "Say one?|one|no|never"),
        (five("Say #?,no,# (correct),never"), "Say one?|one|no|never"),
        (five("Say #?, A. no, B. # ✓"), "Say one?|one|no"),
        (five("Say #?,no,**#**,never"), "Say one?|one|no|never"),
        (five("Say #?,no,#,never,Answer: B"), "Say one?|one|no|never"),
        (five("Say #?,no,#,never,20,2"), "Say one?|one|no|never"),
        (five("Say #?,no,#,never,B,It is # indeed") + "Say six?,no,six,never,,\n", "Say one?|one|no|never"),
        (five("1. Say #?\na) no\nb) # *"), "Say one?|one|no"),
        (five("1. Say #?\na) no\n*b) #"), "Say one?|one|no"),
        (five("Say # - no, *#, never"), "Say one|one|no|never"),
        (five("Say #? - no, # (correct)., never"), "Say one?|one|no|never"),
        (five("Say #? no, *#*, never"), "Say one?|one|no|never"),
        (five("Say #? #, no, never"), "Say one?|one|no|never"),
        (five("Say #?, no ✗, #, never (wrong)"), "Say one?|one|no|never"),
        (five("Say #?, √9, # √, never"), "Say one?|one|√9|never"),
        (five("Legs on #?,6,**8**,4"), "Legs on one?|8|6|4"),
        (five("Say #?, no, # ⭐"), "Say one?|one|no"),
        ("Question,A,B,C\n".to_owned() + &five("Say #?,no,# ✓,never"), "Say one?|one|no|never"),
        ("Top grade?,A*,B\n".to_owned() + &five("Say #?,#,no"), "Top grade?|A*|B"),
        ("le chat — the cat\n".to_owned() + &five("le # - the #"), "le chat|the cat"),
        (five("Legs on # - 8, 6, 10"), "Legs on one|8|6|10"),
        (five("True or false? # is odd, true"), "True or false? one is odd|true"),
        (five("Which is #? 3 or 4, 4"), "Which is one? 3 or 4|4"),
        ((1..6).map(|digit| format!("{digit} x 7 = {}, 1, 2\n", digit * 7)).collect(), "1 x 7|7|1|2"),
        ((1..6).map(|digit| format!("{digit}0 x 100 = {digit},000, 100\n")).collect(), "10 x 100|1,000|100"),
        ((1..6).map(|digit| format!("{digit}0 - 3, {}, 1\n", digit * 10 - 3)).collect(), "10 - 3|7|1"),
        (five("# - big #, huge"), "one|big one, huge"),
        ((1..6).map(|digit| format!("{digit}00 x 10 = {digit},000\n")).collect(), "100 x 10|1,000"),
        ("Word,Synonym 1,Synonym 2\n".to_owned() + &five("big #,large #,huge"), "big one|large one"),
        (five("Say #?,no,#,never,#"), "Say one?|one|no|never"),
        ("Unit,Spanish,Gender,English\n".to_owned() + &five("Food,el #,m,the #"), "el one|the one"),
        ("Question,Answer,Wrong answers\n".to_owned() + &five("Say #,12,\"13,11\""), "Say one|12|13|11"),
        (five("le # - the #"), "le one|the one"),
        (five("France #, Paris #, Lyon, Nice"), "France one|Paris one|Lyon|Nice"),
        (five("If so, what is #?, 1,000 #"), "If so, what is one?|1,000 one"),
        (
            "Question,A,B,C,Answer\n".to_owned() + &five("Even #?,A) 2 #,B) 3,C) 4,\"A, C\""),
            "Even one?|2 one|3",
        ),
        ("question,choices,answer_index\n".to_owned() + &five("Say #,\"['#', 'no']\",0"), "Say one|one|no"),
        ("Country,Capital,Notes\n".to_owned() + &five("Land #,Town #,hard"), "Land one|Town one"),
        (five("up #,down #") + "right,wrong\n", "up one|down one"),
    ] {
        assert_eq!(listed(&file)[0], first, "{file}");
    }
    assert!(read(five("::#:: Say it {=# ~no}")).unwrap_err().message().contains("GIFT"));
    let (_, said) = read(five("le #\tthe #")).unwrap();
    assert!(said[0].contains("row 1 was taken for a question"), "{said:?}");
}

#[test]
fn an_answer_that_could_be_a_place_or_a_value_is_a_question() {
    let sums = |title: &str| format!("Question,A,B,C,D,{title}\n{}", five("Sum #,4,3,2,1,1"));
    assert_eq!(read(sums("Answer")).unwrap_err().code(), "ambiguous_file");
    assert_eq!(listed(sums("Answer number"))[0], "Sum one|4|3|2|1");
    let error = read(format!("Question,A,B,Answer\n{}Say six,six,no,E\n", five("Say #,#,no,A"))).unwrap_err();
    assert!(error.message().starts_with("row 7: the answer \"E\""), "{error}");
}

#[test]
fn a_choice_is_never_taken_for_right_in_silence() {
    for (file, said) in [
        (five("Say #?,no,#*") + "Say six?,no,six\n", "row 6: it is not clear which choice is right"),
        (
            five("Say #?,no,#,never,#") + "Say six?,no,six,never,sixx\n",
            "row 6: the answer \"sixx\" is not one",
        ),
        (five("Say #?,A. no #,B. #"), "nothing says which of the lettered choices are right"),
    ] {
        let error = read(file).unwrap_err();
        assert!(error.message().starts_with(said), "{error}");
    }
    assert!(read(five("Say #?,#,no")).unwrap().1[1].starts_with("the first answer in each row"));
}

fn with_answer(write: impl Fn(&mut rust_xlsxwriter::Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_column(0, 0, ["Question", "a", "b", "c", "d", "e"]).unwrap();
    write(sheet.write_column(0, 1, ["Answer", "v", "w", "x", "y", "z"]).unwrap());
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_workbooks_cell_reads_as_it_is_shown() {
    let number = |value: f64, format: Format| {
        with_answer(|sheet| _ = sheet.write_with_format(1, 1, value, &format).unwrap())
    };
    for (value, code, shown) in [
        (1.5, "\"£\"#,##0.00", "£1.50"),
        (1.5, "_-[$€-2] * #,##0.00_-", "€ 1.50"),
        (3.5 / 24.0, "h:mm", "3:30"),
        (0.5, "# ?/?", "1/2"),
        (2.75, "# ??/??", "2 3/4"),
        (4e6, "#,##0", "4,000,000"),
        (0.125, "0%", "13%"),
        (0.1 + 0.2, "General", "0.3"),
        (7.0, "é]General", "7"),
        (-4.0, "0.0\" °C\"", "-4.0 °C"),
        (32_821.0, "d mmmm yyyy", "9 November 1989"),
    ] {
        assert_eq!(listed(number(value, Format::new().set_num_format(code)))[0], format!("a|{shown}"));
    }
    let ods = |cell: &str| {
        let row = |rest: &str| {
            format!("<table:table-row><table:table-cell>q</table:table-cell>{rest}</table:table-row>")
        };
        zipped(&[(
            "content.xml",
            format!(
                "<table:table>{}</table:table>",
                row("<table:table-cell>a</table:table-cell>") + &row(cell)
            )
            .as_bytes(),
        )])
    };
    for (file, words) in [
        (number(46_024.0, Format::new().set_num_format_index(16)), "the date 2-Jan"),
        (number(46_024.0, Format::new().set_num_format_index(14)), "the date 1/2/26"),
        (ods("<table:table-cell office:value-type='date'>01/02/26</table:table-cell>"), "the date"),
        (b"Question,Answer\nhalf,02-Jan\n".to_vec(), "the date"),
        (
            with_answer(|sheet| _ = sheet.write(1, 1, Formula::new("=A1#").set_result("#SPILL!")).unwrap()),
            "the error #SPILL!",
        ),
        (
            ods("<table:table-cell calcext:value-type='error'>Fehler:502</table:table-cell>"),
            "the error Fehler:502",
        ),
    ] {
        let error = read(file).unwrap_err();
        assert!(error.message().starts_with(&format!("row 2: column 2 holds {words}")), "{error}");
    }
}

#[test]
fn flags_a_job_file_a_part_and_a_query_settle_how_items_are_read() {
    let (folder, server) = (Folder::new(), Server::start(""));
    let file = MACINTOSH.encode(&format!("Thé,Tea\n{}", five("é #,e #"))).0.into_owned();
    let mut spec = Spec::new();
    let mut options = ItemsOptions::new();
    spec.set_items_file_with(
        &file,
        options.set_encoding("macintosh").unwrap().set_header_row(1).set_question_column("tea"),
    )
    .unwrap();
    assert_eq!(json!(spec)["items"][0], json!({"question": "e one", "answer": "é one"}));
    let answer = server.post("/v1/items?encoding=macintosh&header_row=1&answer_column=1", &file).json();
    assert_eq!(answer, json!({"items": json!(spec)["items"], "warnings": []}));

    let keys = "seed = 1\nitems = 'tea.csv'\nencoding = 'macintosh'\nheader_row = 1\nquestion_column = 2\n";
    folder
        .write("tea.csv", &file)
        .write("job.toml", keys)
        .write("pack.toml", keys.replace("items", "[[parts]]\nitems"));
    for arguments in
        ["job.toml", "pack.toml", "--items tea.csv --encoding mac --header-row 1 --answer-column Thé"]
    {
        let manifest: Value = serde_json::from_slice(
            &folder.run(&format!("make {arguments} --format json -o -")).expect(0, "").bytes,
        )
        .unwrap();
        assert!(manifest["sheets"][0]["answers"][0].as_str().unwrap().starts_with("é "), "{arguments}");
    }
    folder.run("make job.toml --encoding klingon").expect(2, "is not an encoding");
    folder.run("make job.toml --question-column 9").expect(2, "The columns are 1 \"Thé\", 2 \"Tea\"");
    assert_eq!(
        server.post("/v1/items?question_column=none&header_row=0", five("# yes,# no")).json()["items"][1]["right"],
        false
    );
}

#[test]
fn an_old_encoding_is_guessed_and_named() {
    let text = "犬,いぬ\n猫,ねこ\n山,やま\n川,かわ\n学校,がっこう\n";
    let (items, said) = read(SHIFT_JIS.encode(text).0).unwrap();
    assert!(
        items == read(text).unwrap().0 && said.iter().any(|warning| warning.contains("Shift_JIS")),
        "{said:?}"
    );
}
