//! Registers built at random from known pupils, so the right answer owes nothing to the reader.

use std::cell::Cell;

use mazepress::Roster;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::TestRunner;
use rust_xlsxwriter::Workbook;

use crate::support::{seeded, share_of};

#[rustfmt::skip]
const GIVEN: [&str; 16] = [
    "Ivy", "Jo", "Kit", "Zoë", "Mei Ling", "Oğuz", "Anne", "Mark", "Thandi", "Yusuf", "Inés", "Bao", "Noor", "Page", "Lev", "Ama",
];
#[rustfmt::skip]
const FAMILY: [&str; 16] = [
    "Tan", "Reed", "Osei", "O'Neil", "de Vries", "Núñez", "Wójcik", "Child", "House", "Ali", "Ng", "Smith-Ray", "Kaya", "Berg", "Roy", "Diallo",
];
const ADULTS: [&str; 8] = ["Una", "Victor", "Wanda", "Xavier", "Yvonne", "Zane", "Rupert", "Sybil"];
/// Some of these are in no list of words that the reader has.
const NOTES: [&str; 8] =
    ["Asthma", "", "Nut allergy", "Haemophilia", "", "None", "Sickle Cell", "Needs a rest after lunch"];

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Holds {
    Whole,
    LastFirst,
    LastFirstMiddle,
    /// This is a legal name that the child does not use.
    Legal,
    Usual,
    Status,
    Given,
    Family,
    Medical,
    Guardian,
    GuardianGiven,
    Id,
    Login,
    Email,
    Born,
    Gender,
    House,
}

impl Holds {
    /// The last two of each list are headings that the reader does not know.
    fn headings(self) -> &'static [&'static str] {
        match self {
            Self::Whole => {
                &["Name", "Pupil", "Student's full name", "Nom de l'élève", "ФИО", "Barnið", "Akwụkwọ"]
            }
            Self::LastFirst => &["Student", "Surname, Forename", "Apellidos, Nombre", "Lapsi", "Plentyn"],
            Self::LastFirstMiddle => {
                &["Learner's name (Last, First, Middle)", "Student name", "Lapsi", "Plentyn"]
            }
            Self::Legal => &["Legal first name", "Legal forename"],
            Self::Usual => &["Usual first name", "Alias", "Known as"],
            Self::Status => &["Status", "Enrolment status", "Estado", "Stöðu"],
            Self::Given => &["First name", "Forename", "Prénom", "Vorname", "Imię", "Eiginnafn", "Izena"],
            Self::Family => {
                &["Surname", "LAST_NAME", "Nachname", "Apellidos", "Soyadı", "Kenninafn", "Abizena"]
            }
            Self::Medical => &["Medical", "Health notes", "Allergies", "Iechyd", "Terveys"],
            Self::Guardian => {
                &["Parent/Carer name", "Name (guardian)", "Responsable", "Contact 1", "Aikuinen", "Gofalwr"]
            }
            Self::GuardianGiven => &["Guardian first name", "Vorname Mutter", "Collected by", "Pickup name"],
            Self::Id => &["Student #", "Student", "UPN", "Nr.", "Tunnus", "Rhif"],
            Self::Login => &["Username", "Login name", "Kennung", "Notandi"],
            Self::Email => &["Email", "Student email", "Ebost", "Netfang"],
            Self::Born => &["DOB", "Date of birth", "Fæddur", "Ganwyd"],
            Self::Gender => &["Gender", "Sexe", "Kyn", "Rhyw"],
            Self::House => &["House", "Team name", "Lið", "Llys"],
        }
    }

    fn cell(self, row: usize, given: &str, family: &str) -> String {
        match self {
            Self::Whole => format!("{given} {family}"),
            Self::LastFirst => format!("{family}, {given}"),
            Self::LastFirstMiddle => format!("{family}, {given}, {}", ADULTS[row % ADULTS.len()]),
            Self::Legal => ADULTS[(row + 3) % ADULTS.len()].into(),
            Self::Status => {
                if row < GIVEN.len() { "Active" } else { ["Withdrawn", "Inactive"][given.len() % 2] }.into()
            }
            Self::Given | Self::Usual => given.into(),
            Self::Family => family.into(),
            Self::Medical => NOTES[(row + given.len()) % NOTES.len()].into(),
            Self::Guardian => format!("{} {family}", ADULTS[row % ADULTS.len()]),
            Self::GuardianGiven => ADULTS[row % ADULTS.len()].into(),
            Self::Id => (40_170 + row).to_string(),
            Self::Login => format!("{}{row}", family.to_lowercase().replace(' ', "")),
            Self::Email => format!("p{row}@example.org"),
            Self::Born => format!("{:02}/03/2019", row + 1),
            Self::Gender => ["Female", "Male"][given.len() % 2].into(),
            Self::House => ["Falcon", "Otter", "Lynx"][row % 3].into(),
        }
    }
}

#[derive(Debug)]
struct Register {
    rows: Vec<Vec<String>>,
    names: Vec<String>,
    given_names: Vec<&'static str>,
    /// Every column of the name has a heading that the reader knows.
    is_plain: bool,
}

fn registers() -> impl Strategy<Value = Register> {
    use Holds::*;
    let pupils = (3..=GIVEN.len()).prop_flat_map(|count| {
        (subsequence(&GIVEN, count).prop_shuffle(), subsequence(&FAMILY, count).prop_shuffle())
    });
    let naming = select(vec![
        vec![Whole],
        vec![LastFirst],
        vec![LastFirstMiddle],
        vec![Given, Family],
        vec![Legal, Usual, Family],
    ]);
    let decoys = subsequence(
        vec![Medical, Guardian, GuardianGiven, Id, Login, Email, Born, Gender, House, Status],
        1..=6,
    );
    let columns = (naming, decoys).prop_map(|(naming, decoys)| [naming, decoys].concat()).prop_shuffle();
    let titles = subsequence(
        vec![
            "Pupils|4 January",
            "",
            "Hillside Primary School",
            "Wrens",
            "Teacher:|Una Birch",
            "Year 3 register",
            "",
        ],
        0..=4,
    );
    let footers = subsequence(vec!["", "Total: 9", "Printed on 02/09/2027", "Page 1 of 1"], 0..=3);
    (pupils, columns, any::<[Index; 9]>(), titles, footers).prop_map(
        |((given, family), columns, picks, titles, footers)| {
            let places: Vec<usize> =
                columns.iter().zip(picks).map(|(column, pick)| pick.index(column.headings().len())).collect();
            let header = columns
                .iter()
                .zip(&places)
                .map(|(column, &place)| column.headings()[place].to_owned())
                .collect();
            let line = |text: &&str| text.split('|').map(String::from).collect();
            let pupil =
                |row: usize| columns.iter().map(|column| column.cell(row, given[row], family[row])).collect();
            let has = |wanted: Holds| columns.iter().position(|&column| column == wanted);
            let leaver = has(Status)
                .map(|_| columns.iter().map(|column| column.cell(GIVEN.len(), "Rufus", "Quill")).collect());
            // These are the headings that say that a column holds ids.
            let second_row = has(Id).filter(|&column| [0, 2, 3].contains(&places[column])).map(|_| pupil(1));
            Register {
                rows: titles
                    .iter()
                    .map(line)
                    .chain([header])
                    .chain((0..given.len()).map(pupil))
                    .chain(leaver)
                    .chain(second_row)
                    .chain(footers.iter().map(line))
                    .collect(),
                names: given.iter().zip(&family).map(|(given, family)| format!("{given} {family}")).collect(),
                given_names: given.clone(),
                is_plain: columns.iter().zip(&places).all(|(column, place)| {
                    ![Whole, LastFirst, LastFirstMiddle, Given, Family].contains(column)
                        || place + 2 < column.headings().len()
                }),
            }
        },
    )
}

pub(crate) fn as_csv(rows: &[Vec<String>], delimiter: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).flexible(true).from_writer(Vec::new());
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    writer.into_inner().unwrap()
}

pub(crate) fn as_xlsx(rows: &[Vec<String>]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell.parse::<u32>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_register_gives_the_right_names_or_a_question() {
    let (plain, plain_questions) = (Cell::new(0), Cell::new(0));
    let outcome = TestRunner::new(seeded(400)).run(
        &(registers(), select(b",;\t".to_vec())),
        |(register, delimiter)| {
            for bytes in [as_csv(&register.rows, delimiter), as_xlsx(&register.rows)] {
                plain.set(plain.get() + usize::from(register.is_plain));
                match Roster::read(&bytes) {
                    Ok(roster) => {
                        let names: Vec<&str> = roster.pupils().map(|pupil| pupil.0).collect();
                        // A family name under an unknown heading is never joined on, and a warning says so.
                        let is_unjoined = !register.is_plain
                            && roster
                                .warnings()
                                .iter()
                                .any(|warning| warning.message().contains("not joined"));
                        prop_assert!(
                            names == register.names || (is_unjoined && names == register.given_names),
                            "{names:?}"
                        );
                    }
                    Err(error) => {
                        prop_assert_eq!(error.code(), "ambiguous_file", "{}", error);
                        plain_questions.set(plain_questions.get() + usize::from(register.is_plain));
                    }
                }
            }
            Ok(())
        },
    );
    outcome.unwrap_or_else(|failure| panic!("{failure:?}"));
    // A reader that always asked would pass the rest of this test.
    assert!(plain.get() > share_of(300) && plain_questions.get() == 0, "{plain_questions:?} of {plain:?}");
}
