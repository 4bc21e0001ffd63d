//! What stands beside a name in a class list is never printed.

use mazepress::{Format, Job, Roster, RosterOptions, Spec};
use proptest::prelude::*;

use crate::support::program::Folder;
use crate::support::{pdf, seeded, unzipped, written};

const CLASS: [&str; 5] = ["Ada Marsh", "Ben Okoro", "Cara Singh", "Dev Lowe", "Anna-Lena Brandt"];
/// The reader knows these words, or might take them for names, levels or the ends of cells.
const LOADED: &str = "Name first surname level easy 3 504 Year class Total test student dad TA mum's contact guardian Mrs \
    Kay and & asthma page of register list a@example.org B , ; : | - – ( ) [ ] < > \" ' # = / 王芳 ملاحظة";
const FRAMES: [[&str; 2]; 8] =
    [[" (", ")"], ["(", ")"], [" [", "]"], [" {", "}"], ["（", "）"], [" - ", ""], [" – ", ""], [" — ", ""]];

fn names(text: &str, options: &RosterOptions) -> Vec<String> {
    let roster =
        Roster::read_with(text.as_bytes(), options).unwrap_or_else(|error| panic!("{text}: {error}"));
    roster.pupils().map(|(name, _)| name.into()).collect()
}

fn read(text: &str) -> String {
    names(text, &RosterOptions::new()).join("; ")
}

/// Every note has these letters in it, which nothing else has.
const TRACER: &str = "zqjv";

fn note() -> impl Strategy<Value = String> {
    let loaded =
        proptest::sample::select(LOADED.split_whitespace().collect::<Vec<_>>()).prop_map(String::from);
    let word = prop_oneof![3 => loaded, 1 => "\\PC{1,8}", 1 => "[A-Z][a-z]{2,6}"];
    (proptest::collection::vec(word, 0..6), 0..6usize).prop_map(|(mut words, place)| {
        words.insert(place.min(words.len()), TRACER.into());
        words.join(" ")
    })
}

/// A text that closes its own bracket early is no longer in it.
fn stays_inside([open, close]: [&str; 2], note: &str) -> bool {
    let [open, close] = if close == "）" { ["(", ")"] } else { [open.trim(), close] };
    let is_matched = |(count, (at, _)): (usize, (usize, &str))| note[..at].matches(open).count() > count;
    close.is_empty() || note.match_indices(close).enumerate().all(is_matched)
}

fn list(layout: usize, notes: &[String]) -> String {
    let quoted = |cell: String| format!("\"{}\"", cell.replace('"', "\"\""));
    let row = |(name, note): (&&str, &String)| {
        let (given, family) = name.split_once(' ').unwrap();
        match layout {
            0 | 1 => format!("{name}{note}\n"),
            2 => format!("{},easy\n", quoted(format!("{name}{note}"))),
            3 => format!("{};{given}\n", quoted(format!("{family}{note}"))),
            4 => format!("7\t{}\t{family}\n", quoted(format!("{given}{note}"))),
            _ => format!("{}\n", quoted(format!("{family}, {given}{note}"))),
        }
    };
    let header =
        ["", "Name\n", "Name,Level\n", "Surname;First name\n", "Age\tFirst name\tLast name\n", "Pupil\n"]
            [layout];
    header.to_owned() + &CLASS.iter().zip(notes).map(row).collect::<String>()
}

fn notes() -> impl Strategy<Value = Vec<String>> {
    let framed = (proptest::sample::select(&FRAMES[..]), note())
        .prop_filter("it closes early", |(frame, note)| stays_inside(*frame, note))
        .prop_map(|([open, close], note)| format!("{open}{note}{close}"));
    proptest::collection::vec(prop_oneof![1 => Just(String::new()), 2 => framed], CLASS.len())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_note_is_read_as_a_name_or_costs_a_pupil_their_sheet(layout in 0..6usize, notes in notes()) {
        let text = list(layout, &notes);
        prop_assert_eq!(names(&text, &RosterOptions::new()), CLASS, "{}", text);
    }
}

/// Gives a class set as a PDF and as a zip, and all that is said about its list.
fn outputs(text: &str, options: &RosterOptions) -> ([Vec<u8>; 2], String) {
    let roster = Roster::read_with(text.as_bytes(), options).unwrap();
    let mut spec = Spec::new();
    spec.add_roster(&roster)
        .unwrap()
        .set_seed(1)
        .unwrap()
        .set("title", "{name}")
        .unwrap()
        .set("preset", "easy")
        .unwrap();
    let files = [Format::Pdf, Format::Zip].map(|format| written(&Job::new(spec.set_format(format)).unwrap()));
    (files, format!("{} {:?}", roster.summary(), roster.warnings()))
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Much of a PDF is compressed, so the surest way to show that no byte holds a note is that no byte depends on one.
    #[test]
    fn no_byte_of_the_output_holds_any_of_a_note(layout in 0..6usize, notes in notes()) {
        let (files, said) = outputs(&list(layout, &notes), &RosterOptions::new());
        let (without, _) = outputs(&list(layout, &vec![String::new(); CLASS.len()]), &RosterOptions::new());
        prop_assert!(files == without && !said.contains(TRACER));
    }
}

#[test]
fn keep_notes_is_the_way_back() {
    let text = format!("Ada Marsh ({TRACER}, or not)\nOkoro, Ben - Oak\nEli (504) Stone\n");
    let keeping = RosterOptions::new().set_keep_notes(true).clone();
    let ([pdf, zip], _) = outputs(&text, &keeping);
    assert!(pdf::pages(&pdf)[0].text().contains(TRACER) && unzipped(&zip)[0].0.contains(TRACER));
    assert_eq!(names(&text, &keeping), ["Ada Marsh (zqjv, or not)", "Ben - Oak Okoro", "Eli (504) Stone"]);

    let folder = Folder::new();
    folder
        .write("class.csv", "Gi Ho (home school)\n")
        .write("job.toml", "roster = 'class.csv'\nkeep_notes = true");
    let keeps = |arguments: &str| {
        folder
            .run(&format!("make {arguments} --format json -o -"))
            .expect(0, "")
            .text()
            .contains("home school")
    };
    let ways =
        ["--roster class.csv", "--roster class.csv --keep-notes", "job.toml", "job.toml --keep-notes=false"];
    assert_eq!(ways.map(keeps), [false, true, true, false]);
    folder.run("make --roster class.csv").expect(0, "left off in row 1; --keep-notes");
}

#[test]
fn only_a_mark_that_tells_namesakes_apart_is_printed() {
    assert_eq!(read("Sam (B)\nSam (T) (fostered)\nAl Yu - 2\nAl Yu\n"), "Sam (B); Sam (T); Al Yu - 2; Al Yu");
    assert_eq!(read("Sam (B)\nSam Rowe\nEli Stone (F)\nMia (2)\n"), "Sam (B); Sam Rowe; Eli Stone; Mia");
    assert_eq!(read("Sam (M)\nSam (M)\nJo (504)\nJo (LAC)\n"), "Sam; Sam; Jo; Jo");
    assert_eq!(read("First name,Surname\nSam (B),Rowe\nSam,Rowe\n"), "Sam Rowe (B); Sam Rowe");
}

#[test]
fn a_note_that_is_cut_up_or_stands_elsewhere_is_not_printed() {
    for text in [
        "Ada Marsh (lives with\nGran Lowe)\nBen Okoro\nCy Dunn\n",
        "Ada Marsh (lives with mum and Gran), Ben Okoro, Cy Dunn\n",
        "Ada Marsh - new, level, name\nBen Okoro\nCy Dunn\n",
        "Ada Marsh\nBen Okoro - SEN;student\nCy Dunn\n",
        "Ada Marsh\n  - lives with gran\nBen Okoro\n  - Front Row\nCy Dunn\n",
        "1. Ada Marsh\n- shy\n- new\n2. Ben Okoro\n- sits alone\n- late\n3. Cy Dunn\n",
        "Name\n\"Ada Marsh, Front Row\"\nBen Okoro: bedwetting\nCy Dunn → Speech Group\n",
        "Ada Marsh, Front Row\nBen Okoro LAC\nCy Dunn\n",
        "Name\nAda Marsh; Front Row\nBen Okoro\nCy Dunn\n\nTotal: 3\n",
        "Foxes\n- Ada Marsh\nOwls\n- Ben Okoro\nRed Group\n* Cy Dunn\n",
        "Ada Marsh\nNew this term:\n-Ben Okoro\n-Cy Dunn\n",
        "Ada Marsh\n- Ben Okoro\n- Cy Dunn\n",
        "Ada Marsh - Front, Near Window\nBen Okoro (Kay, Lou\nCy Dunn\n",
        "Ada Marsh (mum a@example.org collects) <b@example.org>; Ben Okoro <c@example.org>; Cy Dunn <d@example.org>",
        "1 - Ada Marsh, lives with gran\n2 - Ben Okoro (dad)\n3 - Cy Dunn*\n",
        "Robins (Year 3)\n\nAda Marsh\nBen Okoro (TA)\nCy Dunn\nDee Rowe (teacher)\n",
    ] {
        assert_eq!(read(text), "Ada Marsh; Ben Okoro; Cy Dunn", "{text}");
    }
    assert_eq!(
        read("Ivy Tan\tFront Row\nMark S\nJo Reed, Jr.\nBo Ek\nCy Dunn\n"),
        "Ivy Tan; Mark S; Jo Reed Jr.; Bo Ek; Cy Dunn"
    );
    assert_eq!(read("Jean Pierre DUPONT\nLéa MARTIN\nZoé ROY\n"), "Jean Pierre DUPONT; Léa MARTIN; Zoé ROY");
    let capitals = "Ivy Tan; Jo Reed; Kit Osei; Bo Ek; MARY JO ROY; Jean Paul ROUX";
    assert_eq!(read(&capitals.replace("; ", "\n")), capitals);
    let roster = Roster::read(b"Name,Maze word\nAl Yu,Ally (hates Al)\nBo Ek,Go {name}\n").unwrap();
    assert_eq!(
        roster.iter().map(|pupil| pupil.word()).collect::<Vec<_>>(),
        [Some("Ally"), Some("Go {name}")]
    );
}

#[test]
fn a_saved_list_comes_back_exactly_however_many_columns_it_has() {
    let headings = ["Name", "Level", "Maze word", "Skill", "Sheet language", "Name line", "Class language"];
    let class =
        ["Total", "Miss Teak", "Test Student", "Rowe, Sam (B", "Name", "Al; Bo - Cy", "Ivy <i@example.org>"];
    let saved = |width: usize| {
        let cells =
            ["easy", "\"x) y\"", "\"add fractions\"", "\"uk\"", "\"blank\"", "\"fr\""][..width - 1].join(",");
        let rows: String = class.iter().map(|name| format!("\"{name}\",{cells}\r\n")).collect();
        Roster::read(format!("\u{feff}{}\r\n{rows}", headings[..width].join(",")).as_bytes()).unwrap()
    };
    for roster in (2..=headings.len()).map(saved) {
        assert_eq!(roster.pupils().collect::<Vec<_>>(), class.map(|name| (name, Some("easy"))));
        assert!(roster.warnings().is_empty());
    }
    let spec = serde_json::json!(Spec::new().add_roster(&saved(7)).unwrap());
    let first = serde_json::json!({"name": "Total", "preset": "easy", "word": "x) y", "skill": "add fractions", "language": "uk", "blank": true});
    assert_eq!((&spec["pupils"][0], spec["language"].as_str()), (&first, Some("fr")));
}

#[test]
fn lists_that_stand_side_by_side_lose_nobody_and_gain_no_guardian() {
    assert_eq!(read("No,Name,,No,Name\n1,Al Yu,,3,Cy Dunn\n2,Bo Ek\n"), "Al Yu; Cy Dunn; Bo Ek");
    assert_eq!(read("Name,Phone,Name,Phone\nAl Yu,,Kay Yu,0123\nBo Ek,,Lou Ek,0456\n"), "Al Yu; Bo Ek");
    let halves = "Soto Vega,Inés\nRuiz Gil,Hugo\nMora Paz,Ana\nDíaz Rey,Leo\nCano Gil,Eva\nLeón Ros,Iker\n";
    assert_eq!(Roster::read(halves.as_bytes()).unwrap_err().code(), "ambiguous_file");
}
