//! Finding the pupils in a register: its table, its columns and its rows.

use mazepress::{LeftOut, Roster};

use super::{fault, read};

fn warned(text: &str) -> String {
    let roster = Roster::read(text.as_bytes()).unwrap();
    roster.warnings().iter().map(|warning| warning.message()).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn all_read_as(wanted: &str, texts: &[&str]) {
    let outcome =
        |text: &&str| Roster::read(text.as_bytes()).map_or_else(|error| error.to_string(), |_| read(text));
    let wrong: Vec<_> =
        texts.iter().map(|text| (text, outcome(text))).filter(|case| case.1 != wanted).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn columns_are_told_apart() {
    #[rustfmt::skip]
    let cases = [
        ("Ada\nSam\nSam", "Ada; Sam; Sam"),
        ("  Ada   Lovelace \n", "Ada Lovelace"),
        ("1. Ada\n2. Bo\n", "Ada; Bo"),
        ("Smith, John\nNg, Mei Ling\n", "John Smith; Mei Ling Ng"),
        ("Smith, John\nAda\n", "John Smith; Ada"),
        ("\"Smith, John\",easy\n\"Ng, Mei\",\n", "John Smith=easy; Mei Ng"),
        ("Smith, John, easy\nNg, Mei, hard\n", "John Smith=easy; Mei Ng=hard"),
        ("King, Martin, Jr.\nNg, Mei\n", "Martin King Jr.; Mei Ng"),
        ("Name\nSmith, John\n", "John Smith"),
        ("Child, Julia\nNg, Mei\n", "Julia Child; Mei Ng"),
        ("Last name,First name\nSmith,John\n", "John Smith"),
        ("first_name;SURNAME;Level\nJohn;Smith;Tricky\n", "John Smith=tricky"),
        ("Vorname;Name\nJan;Meier\n", "Jan Meier"),
        ("ID,Email,Name,Year,Grade\n17,a@example.org,Ada,3,4\n", "Ada"),
        ("Name,Year,Level\nAda,3,1.0\n", "Ada=starter"),
        ("1041,Ada,ada@example.org\n1042,Bo,bo@example.org\n", "Ada; Bo"),
        ("Ada,6\nBo,7\n", "Ada; Bo"),
        ("Pupil\n\"Tan, Ivy, Mei\"\n\"Reed, Jo, Jr.\"\n", "Ivy Tan; Jo Reed Jr."),
        ("sep=;\nName;Level\nAda;2\n", "Ada=easy"),
        ("Year 3 class list\n\nAda\nBo\n", "Ada; Bo"),
        ("Name\nAda\nName\nBo\nTotal: 2\n", "Ada; Bo"),
        ("```\nName,Level\n-----\nAda,2\n```\n", "Ada=easy"),
        ("Ann, Bo Yu, Cy\n", "Ann; Bo Yu; Cy"),
        ("1\tAnn Lee\tF\n2\tBo Yu\tM\n", "Ann Lee; Bo Yu"),
        ("Apellidos y nombre\nGirls\nRuiz, Ana\n", "Ana Ruiz"),
        ("Ada,easy\nBo,2\nCy,2\n", "Ada=easy; Bo=easy; Cy=easy"),
        ("Class,4B\nFirst,Last\nAda,Ng\n", "Ada Ng"),
        ("Nom;Prénom\nSoto Vega;Inés\n", "Inés Soto Vega"),
        ("Name,Surname\nNina,Nascimento\n", "Nina Nascimento"),
        ("Name,Level\nAda,Ages 5-6\n", "Ada=easy"),
        ("Name,Notes\nAda,\"two\nlines\"\nBo,\n", "Ada; Bo"),
    ];
    for (text, pupils) in cases {
        assert_eq!(read(text), pupils, "{text:?}");
    }
}

#[test]
fn only_the_table_of_pupils_is_read() {
    all_read_as(
        "Ivy Tan; Jo Reed",
        &[
            "Hillside Primary\nAutumn term\n\nPupil,Born\nIvy Tan,2019-02-01\nJo Reed,2019-05-09\n",
            "Teacher name:,Una Birch\nLevel:,Year 2\n\nNo,Name\n1,Ivy Tan\n2,Jo Reed\n",
            "Name,Una Birch\nRoom,12\n\nNo,Name,Sex\n1,Ivy Tan,F\n2,Jo Reed,M\n",
            "Name,Born\nIvy Tan,2019-02-01\nJo Reed,2019-05-09\nTotal pupils: 2\nPrinted by Una Birch\nPage 2 of 2\n",
            "Name,Score\nOut of,20\nIvy Tan,14\nJo Reed,16\nAverage,15\n",
            "Name,Seat\nIvy Tan,1\nJo Reed,2\n\nEmergency contacts\nName,Phone\nMay Tan,555 0101\n",
            "Name,Seat\nIvy Tan,1\nJo Reed,2\n\nBook,Copies\nMoon Garden,Twelve\n",
            "Staff\nName,Room\nUna Birch,4\n\nPupils\nName,Seat\nIvy Tan,1\nJo Reed,2\n",
            "Pupils;4 January\n\nFilters\n\nSchool year;2027\n\nN;Pupil name;Id\n1;Ivy Tan;21\n2;Jo Reed;22\n",
            "Name,Job\nUna Birch,Monitor\n\nName,Seat,Born\nIvy Tan,1,2019\nJo Reed,2,2019\n",
            "Name,Seat\nIvy Tan,1\nPage 1 of 2\n\nName,Seat\nJo Reed,2\n",
        ],
    );
}

#[test]
fn a_column_is_judged_by_its_values_as_well_as_its_heading() {
    all_read_as(
        "Ivy Tan; Jo Reed",
        &[
            "Student,Student Name\n70114,Ivy Tan\n70115,Jo Reed\n",
            "Pupil #,Pupil\nA,Ivy Tan\nB,Jo Reed\n",
            "Name,Full name\nitan4,Ivy Tan\njreed7,Jo Reed\n",
            "Name,Learner\nivy@example.org,Ivy Tan\njo@example.org,Jo Reed\n",
            "Name,First,Last\n#REF!,Ivy,Tan\n#REF!,Jo,Reed\n",
            "Name (parent),Name (child)\nMay Tan,Ivy Tan\nAl Reed,Jo Reed\n",
            "Mother's first name,Mother's surname,First name,Surname\nMay,Wu,Ivy,Tan\nFay,Fox,Jo,Reed\n",
            "Parent,,Pupil,\nFirst name,Surname,First name,Surname\nMay,Wu,Ivy,Tan\nFay,Fox,Jo,Reed\n",
            "Ref,Plentyn,Iechyd\n1,Ivy Tan,Asthma\n2,Jo Reed,Eczema\n",
            "Ivy Tan\tGirl\nJo Reed\tBoy\n",
            "Ivy Tan,Peanut allergy\nJo Reed,\n",
            "Name\nIvy Tan (asthma)\nJo Reed - wears glasses\n",
            "Ivy Tan <ivy@example.org>, \"Reed, Jo\" <jo@example.org>",
        ],
    );
}

#[test]
fn a_name_is_whole_and_is_the_one_that_the_child_goes_by() {
    for (wanted, text) in [
        ("Ivy Tan; Jo Reed", "Legal surname,Legal forename,Known as\nTan,Ivy,\nReed,Josephine,Jo\n"),
        ("Ivy Tan; Jo Reed", "Name,Alias,Usual surname\nIvan Tan,Ivy,\nJo Birch,,Reed\n"),
        (
            "Ivy Tan; Jo Reed",
            "Legal forename,Legal surname,Forename,Surname\nIvan,Birch,Ivy,Tan\nJo,Reed,,\n",
        ),
        ("Ivy Tan; Jo Reed", "Legal name,Name\nIvan Birch,Ivy Tan\nJo Reed,same\n"),
        ("Ivy Tan; Jo Reed", "Ivan \"Ivy\" Tan\nJosephine Reed aka Jo\n"),
        (
            "Ivy Tan; Jo Reed; Lev Berg",
            "Name,Preferred name\nIvan Tan,She likes Ivy\nJo Reed,No\nLev Berg,No preference\n",
        ),
        ("Ivy Tan; Jo Reed", "First name,Last name,Name in class\nIvan,Tan,Ivy\nJo,Reed,\n"),
        ("Ivy Tan; Jo Reed", "Name,Preferred name\nIvy Tan,n/a\nJosephine Reed,Jo\n"),
        ("Ivy Tan; Jo Reed; Lev Berg", "Name,Known as\nIvy Tan,n/a\nJosephine Reed,Jo\nLev Berg,same\n"),
        ("Fenna van der Meer; Sem Bos", "Achternaam;Voorvoegsel;Roepnaam\nMeer;van der;Fenna\nBos;;Sem\n"),
        ("Inés Soto Vega", "Primer apellido;Segundo apellido;Nombre\nSoto;Vega;Inés\n"),
        ("Jo Reed III; Ivy Tan", "Last,First,Suffix\nReed,Jo,III\nTan,Ivy,\n"),
        ("Ivy Tan; Jo Reed Jr.", "Tan, Ivy\nReed, Jr., Jo\n"),
        ("Elif Kaya", "Sıra;Adı;Soyadı;Veli Adı\n1;Elif;Kaya;Murat\n"),
        ("Olga Belova", "№;Фамилия;Имя;Отчество\n1;Belova;Olga;Petrovna\n"),
        ("山田花子", "出席番号,姓,名\n1,山田,花子\n"),
        ("Trần Thị Mai", "STT,Họ đệm,Tên\n1,Trần Thị,Mai\n"),
        ("سارة حسن", "الرقم,اسم الطالب,اسم ولي الأمر\n1,سارة حسن,حسن علي\n"),
        ("Nina; Åge; Änne; Márk; निमा; Nino; Lena", "Nina\nÅge\nÄnne\nMárk\nनिमा\nNino\nLena\n"),
        ("Lena; Zak; Kind; Jo", "Lena\nZak\nKind\nJo\n"),
        ("Lena; Jo", "Child\nLena\nJo\n"),
        ("Lena; First; Page; Mark; Anne", "Lena\nFirst\nPage\nMark\nAnne\n"),
    ] {
        all_read_as(wanted, &[text]);
    }
}

#[test]
fn lists_side_by_side_are_not_joined_into_names() {
    let error = Roster::read(b"Boys,Girls\nLev,Ivy\nKit,Una\n").unwrap_err();
    assert_eq!(error.message(), "each column is a list of its own");
}

#[test]
fn whoever_is_left_out_is_reported_by_row_and_never_by_name() {
    let text = "Name,Role\nIvy Tan,Student\nUna Birch,Teacher\nMay Tan,Parent\nDemo Student,Student\nJo Reed,Student\n";
    let roster = Roster::read(text.as_bytes()).unwrap();
    assert_eq!(read(text), "Ivy Tan; Jo Reed");
    assert_eq!(roster.left_out(), [(3, LeftOut::Adult), (4, LeftOut::Adult), (5, LeftOut::TestStudent)]);
    assert_eq!(
        warned(text),
        "each of rows 3, 4 seems to be a teacher or a guardian, and was left out\nrow 5 seems to be a test student, and was left out"
    );
    all_read_as(
        "Ivy Tan; Jo Reed",
        &["Mrs Birch\nIvy Tan\nJo Reed\n", "Ivy Tan\nJo Reed\n\nStaff\nUna Birch\n"],
    );
}

#[test]
fn a_pupil_who_has_left_gets_no_sheet_and_one_on_several_rows_gets_one() {
    all_read_as(
        "Ivy Tan; Jo Reed",
        &[
            "Name,Active\nIvy Tan,Y\nKit Osei,N\nJo Reed,Y\n",
            "Name,Leaving date\nIvy Tan,\nKit Osei,2020-10-02\nJo Reed,\n",
            "Nombre;Estado\nIvy Tan;Alta\nKit Osei;Baja\nJo Reed;\n",
            "Ivy Tan\tenrolled\nKit Osei\ttransferred out\nJo Reed\tenrolled\n",
            "Ivy Tan (left handed)\nKit Osei - left 2 Oct\nAma Roy WITHDRAWN\nJo Reed\n\nLeavers\nLev Berg\n",
            "Name,DOA,DOL\nIvy Tan,04/09/2019,\nKit Osei,04/09/2019,15/10/2020\nJo Reed,04/09/2019,\n",
            "Name,Leaving date\nIvy Tan,20/07/2999\nJo Reed,\n",
            "Name,Status,EL status,Notes\nIvy Tan,Transferred in,Exited,left\nKit Osei,,Active,left 12/10\nJo Reed,Active,Active,\n",
            "Name,Hand,FSM status\nIvy Tan,Left,Active\nJo Reed,Right,Inactive\n",
            "No,UPN,Name,Status\n1,A7,Ivy Tan,Withdrawn\n2,A7,Ivy Tan,Active\n3,B2,Jo Reed,Active\n4,B2,Jo Reed,Active\n",
        ],
    );
    all_read_as(
        "Sam; Sam; Jo",
        &["Id,Name\n1,Sam\n2,Sam\n3,Jo\n", "Room no,Name\n4,Sam\n4,Sam\n4,Jo\n", "Sam\nSam\nJo\n"],
    );
}

#[test]
fn an_id_or_a_note_in_the_names_own_cell_is_left_off_with_a_warning() {
    for cell in [
        "Ivy Tan (10021)",
        "\"Tan, Ivy (10021)\"",
        "Ivy Tan - 10021",
        "20270001 Ivy Tan",
        "Ivy Tan (itan1)",
        "Ivy Tan 07700 900123",
        "Ivy Tan (SEN, PP)",
        "Ivy Tan (mum: May Tan)",
        "Ivy Tan: diabetic",
    ] {
        let text = format!("Jo Reed\n{cell}\nKit Osei\n");
        all_read_as("Jo Reed; Ivy Tan; Kit Osei", &[&text]);
        assert!(warned(&text).starts_with("a note or an id beside the name was left off in row 2;"));
    }
    all_read_as("Sam (B); Sam (C); Sam 2", &["Sam (B)\nSam (C)\nSam 2\n"]);
    all_read_as("Jo Reed 9999; Ivy Tan 10000", &["Jo Reed 9999\nIvy Tan 10000\n"]);
    all_read_as("Pupil 1000; Pupil 10001", &["Pupil 1000\nPupil 10001\n"]);
}

#[test]
fn a_list_that_was_typed_or_pasted_loses_nobody() {
    all_read_as(
        "Ivy; Jo; Kit",
        &[
            "Ivy,Asthma\nJo,Diabetes\nKit,Eczema\n",
            "Ivy,\nJo,Asthma\nKit,\n",
            "Ivy, Jo, and Kit",
            "Reading circle\n- Ivy\n- Jo\n- Kit\n",
            "Guardian    Name    Born\nMay Tan     Ivy     2019\n            Jo      2019\nAl Osei     Kit\n",
        ],
    );
}

#[test]
fn a_guess_quotes_the_first_name_as_it_will_print() {
    assert!(warned("Ivy\tTan\nJo\tReed\n").contains("will print as \"Ivy Tan\""));
    assert!(warned("Tan,Ivy\nReed,Jo\n").contains("will print as \"Ivy Tan\""));
    assert_eq!(warned("First name,Surname\nIvy,Tan\n"), "");
}

#[test]
fn a_column_under_an_unknown_heading_is_never_joined_on() {
    assert!(
        warned("First name,Tribe\nIvy,Robin\nJo,Wren\n")
            .contains("column 2 is not known, so it was not joined on")
    );
    all_read_as("Ivy; Jo", &["First name,Tribe\nIvy,Robin\nJo,Wren\n", "Name,Pet\nIvy,Rex\nJo,Tibbles\n"]);
}

#[test]
fn doubt_is_a_question_that_lists_the_columns_and_quotes_no_value() {
    for text in [
        "Ref,Lapsi,Aikuinen\n1,Ivy Tan,May Tan\n2,Jo Reed,Al Reed\n",
        "Ivy Tan\tMay Tan\nJo Reed\tAl Reed\n",
        "Name,Born\n4471,2019\n4472,2018\n",
    ] {
        assert_eq!(Roster::read(text.as_bytes()).unwrap_err().code(), "ambiguous_file", "{text}");
        let said = fault(text);
        assert!(
            said.contains("The columns are 1 ") && said.contains("name_column") && !said.contains("Tan"),
            "{said}"
        );
    }
}

#[test]
fn a_header_in_an_unknown_language_is_no_pupil_and_a_pupil_called_child_is_no_header() {
    for text in [
        "Plentyn\tRhyw\nIvy Tan\tFemale\nJo Reed\tMale\n",
        "Llys\tPlentyn\nOtter\tTan, Ivy\nLynx\tReed, Jo\n",
        "Otter\tIvy Tan\nOtter\tJo Reed\nLynx\tKit Osei\n",
    ] {
        assert_eq!(Roster::read(text.as_bytes()).unwrap_err().code(), "ambiguous_file", "{text}");
    }
    all_read_as(
        "Anne Child; Jo House; Kit Page",
        &[
            "Surname,Forename,Login\nChild,Anne,child0\nHouse,Jo,house1\nPage,Kit,page2\n",
            "Ebost,Plentyn\na@example.org,Anne Child\nj@example.org,Jo House\nk@example.org,Kit Page\nPage 1 of 1\n",
        ],
    );
}

#[test]
fn school_years_are_not_levels_but_a_slip_among_levels_is_an_error() {
    for [first, second] in [["Year 3", "Year 4"], ["CM1", "CM2"], ["K", "1"], ["6e", "5e"], ["9", "10"]] {
        let text = format!("Name;Level\nIvy;{first}\nJo;{second}\n");
        assert_eq!(read(&text), "Ivy; Jo");
        assert!(warned(&text).contains("column 2 seems to hold school years"), "{text}");
    }
    for [first, second] in [["easy", "Year 4"], ["2", "meduim"], ["2", "33"]] {
        assert!(fault(format!("Name;Level\nIvy;{first}\nJo;{second}\n")).starts_with("row 3"), "{second}");
    }
    assert_eq!(read("Name,Level,Difficulty\nIvy,Year 3,hard\n"), "Ivy=hard");
}
