//! Class lists, as teachers really have them.

use mazepress::Roster;

use crate::support::zipped;

/// Each pupil as `name` or `name=level`, with semicolons between.
#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> String {
    let roster = Roster::read(bytes.as_ref()).unwrap();
    let shown = |(name, level): (&str, Option<&str>)| {
        level.map_or(name.to_owned(), |level| format!("{name}={level}"))
    };
    roster.pupils().map(shown).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn fault(bytes: impl AsRef<[u8]>) -> String {
    let error = Roster::read(bytes.as_ref()).unwrap_err();
    assert_eq!(error.field(), Some("roster"));
    format!("{} {}", error.message(), error.hint().unwrap())
}

#[test]
fn every_delimiter_encoding_and_line_end_reads_alike() {
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for delimiter in [",", ";", "\t", ", "] {
        for end in ["\n", "\r\n", "\r"] {
            for top in
                ["", "Name|Level\n", "NAME|level\n", "Class 4B, spring|\n\nStudent Name|Level\n", "\n\n"]
            {
                let text = format!("{top}Zoë O’Neil|easy\n\nJosé Núñez|5\n|\nAl|\n")
                    .replace('|', delimiter)
                    .replace('\n', end);
                let marked = format!("\u{feff}{text}");
                let forms = [
                    text.clone().into_bytes(),
                    marked.clone().into_bytes(),
                    utf16(&marked, u16::to_le_bytes),
                    utf16(&marked, u16::to_be_bytes),
                    utf16(&text, u16::to_le_bytes),
                    encoding_rs::WINDOWS_1252.encode(&text).0.into(),
                ];
                for (form, bytes) in forms.iter().enumerate() {
                    assert_eq!(
                        read(bytes),
                        "Zoë O’Neil=easy; José Núñez=hard; Al",
                        "form {form} of {text:?}"
                    );
                }
            }
        }
    }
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
        ("\"Smith, John\",2\n\"Ng, Mei\",\n", "John Smith=easy; Mei Ng"),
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
        ("Ada,12\nBo,3\n", "Ada; Bo"),
        ("sep=;\nName;Level\nAda;2\n", "Ada=easy"),
        ("Year 3 class list\n\nAda\nBo\n", "Ada; Bo"),
        ("Name\nAda\nName\nBo\nTotal: 2\n", "Ada; Bo"),
        ("```\nName,Level\n-----\nAda,2\n```\n", "Ada=easy"),
        ("Ann, Bo Yu, Cy\n", "Ann; Bo Yu; Cy"),
        ("1\tAnn Lee\tF\n2\tBo Yu\tM\n", "Ann Lee; Bo Yu"),
        ("Apellidos y nombre\nGirls\nRuiz, Ana\n", "Ana Ruiz"),
        ("Name,Level\nAda,Ages 5-6\n", "Ada=easy"),
        ("Name,Notes\nAda,\"two\nlines\"\nBo,\n", "Ada; Bo"),
    ];
    for (text, pupils) in cases {
        assert_eq!(read(text), pupils, "{text:?}");
    }
    assert_eq!(
        read(encoding_rs::WINDOWS_1251.encode("Дмитрий Иванов\nМария Петрова\n").0),
        "Дмитрий Иванов; Мария Петрова"
    );
}

#[test]
fn it_says_how_the_file_was_read_and_what_was_left_out() {
    let roster = Roster::read(b"Class 4\nSurname;Forename;Level\nNg;Zo\xEB;2\n;;3\n").unwrap();
    assert_eq!(
        roster.summary(),
        "1 pupil from windows-1252 text with semicolons; header in row 2; names in column 2 then column 1; levels in column 3"
    );
    assert!(roster.warnings()[0].message().starts_with("row 4 "));
}

#[test]
fn no_pupil_is_lost_or_merged_without_a_warning() {
    for text in ["No,Name,No,Name\n1,Al,2,Bo\n", "Ann Lee, Bo Yu\nCy Tan, Di Fox\n", "Ada\nName\nBob\n"] {
        assert_eq!(Roster::read(text.as_bytes()).unwrap().warnings().len(), 1, "{text}");
    }
}

#[test]
fn a_fault_names_its_row_or_its_cause() {
    assert!(
        fault("Name,Level\nAda,easy\n\nBo,hrad\n")
            .starts_with("row 4: \"hrad\" is not a level Did you mean hard?")
    );
    assert!(fault("Name,Level\nAda,8\n").starts_with("row 2"));
    assert!(fault("Ada,easy\nBo,hrad\nCy,2\n").starts_with("row 2"));
    assert!(fault(format!("Ada\n{}\n", "x".repeat(201))).starts_with("row 2"));
    assert!(fault("Ada\n\"Bo\nCy\n").starts_with("row 2: a quotation mark"));
    for empty in ["", "\n \n", "Name,Level\n", "Level\neasy\n"] {
        assert!(fault(empty).contains("no names"));
    }
    assert!(fault(b"\xD0\xCF\x11\xE0\xA1\xB1").contains("Save it as xlsx"));
    assert!(fault(b"{\\rtf1 Ada}").contains("formatted document"));
    assert!(fault(b"\x89PNG\r\n\x1a\n\0\0").contains("CSV"));
    assert!(fault(zipped(&[("word/document.xml", b"<a/>")])).contains("cannot be read"));
}

pub(crate) fn xlsx(rows: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", br#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="4B" sheetId="1" r:id="r1"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml").as_bytes()),
        ("xl/sharedStrings.xml", "<sst><si><t>Name</t></si><si><t>Level</t></si><si><t>Łukasz</t></si></sst>".as_bytes()),
        ("xl/worksheets/sheet1.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes()),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    let rows = rows.replace("<row", "<table:table-row").replace("</row", "</table:table-row");
    let rows = rows.replace('[', "<table:table-cell><text:p>").replace(']', "</text:p></table:table-cell>");
    zipped(&[(
        "content.xml",
        format!(r#"<office:body><table:table table:name="4B">{rows}</table:table></office:body>"#).as_bytes(),
    )])
}

#[test]
fn workbooks_read_like_text() {
    let header = r#"<row r="3"><c r="B3" t="s"><v>0</v></c><c r="C3" t="s"><v>1</v></c></row>"#;
    let pupil = |level| {
        format!(r#"{header}<row r="9"><c r="B9" t="s"><v>2</v></c><c r="C9"><v>{level}</v></c></row>"#)
    };
    let far_corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_eq!(read(xlsx(&(pupil(2) + far_corner))), "Łukasz=easy");
    assert!(fault(xlsx(&pupil(9))).starts_with("row 9"));

    let blank = r#"<row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16384"/></row>"#;
    assert_eq!(
        read(ods(&format!("<row>[Name][Level]</row><row>[O&apos;Neil,<text:s/>Zoë][3]</row>{blank}"))),
        "Zoë O'Neil=medium"
    );
    assert!(
        fault(ods(&format!("<row>[Name][Level]</row>{blank}<row>[Al][x]</row>"))).starts_with("row 1000002")
    );
}

#[test]
fn a_workbook_that_unpacks_hugely_is_refused() {
    assert!(fault(xlsx(&" ".repeat(101 << 20))).contains("100 MiB"));
    assert!(
        fault(ods(r#"<row table:number-rows-repeated="4000000000">[Al]</row>"#)).contains("100,000 rows")
    );
    assert!(fault(vec![b'a'; (32 << 20) + 1]).contains("32 MiB"));
}
