//! Class lists in each kind of file and encoding.

use encoding_rs::{
    ISO_8859_2, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
};
use mazepress::{Language, LeftOut, Roster, RosterOptions};
use rust_xlsxwriter::Workbook;

use super::{fault, read};
use crate::support::{costly, zipped};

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
                    WINDOWS_1252.encode(&text).0.into(),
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
    for empty in ["", "\n \n", "Name,Level\n"] {
        assert!(fault(empty).contains("no names"));
    }
    assert!(fault(b"\xD0\xCF\x11\xE0\xA1\xB1").contains("Save it as xlsx"));
    assert!(fault(b"%PDF-1.7\n%\xe2\xe3\0").starts_with("this is a PDF"));
    assert!(fault(b"A\0d\0a\0\n\0B\0").contains("encoding names another"));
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

#[test]
fn hidden_rows_are_left_out_and_a_staff_sheet_is_passed_over() {
    let mut workbook = Workbook::new();
    for (title, names) in [
        ("Staff", ["Name", "Una Birch", "Vik Rao", "Wen Li"]),
        ("Wrens", ["Name", "Ivy Tan", "Jo Reed", "Kit Osei"]),
    ] {
        let sheet = workbook.add_worksheet().set_name(title).unwrap();
        sheet.write_column(0, 0, names).unwrap().set_row_hidden(2).unwrap();
    }
    let filtered = r#"<row>[Name]</row><row>[Ivy Tan]</row><row table:visibility="filter">[Jo Reed]</row><row>[Kit Osei]</row>"#;
    for bytes in
        [workbook.save_to_buffer().unwrap(), ods(filtered), ods(&filtered.replace("filter", "collapse"))]
    {
        let roster = Roster::read(&bytes).unwrap();
        assert_eq!(read(&bytes), "Ivy Tan; Kit Osei");
        assert_eq!(roster.left_out(), [(3, LeftOut::Hidden)]);
        assert_eq!(roster.warnings()[0].message(), "row 3 is hidden in the spreadsheet, and was left out");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_for_what_it_is() {
    let with_stream = |name: &str| {
        let mut bytes = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1".to_vec();
        bytes.resize(1024, 0);
        bytes.extend(name.encode_utf16().chain([0]).flat_map(u16::to_le_bytes));
        bytes
    };
    let locked = zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>"),
        ("content.xml", b"\x9c\x01\xfe"),
    ]);
    for (bytes, words) in [
        (with_stream("Workbook"), "old Excel workbook (.xls), which cannot be read Save it as xlsx"),
        (with_stream("EncryptedPackage"), "locked with a password"),
        (zipped(&[("xl/workbook.bin", b"\x83\x01")]), "(.xlsb)"),
        (locked, "(.ods) is locked with a password"),
    ] {
        assert!(fault(&bytes).contains(words), "{}", fault(&bytes));
    }
}

#[test]
fn an_old_encoding_is_guessed_with_the_jobs_language_or_else_is_named() {
    use Language::{English, Polish, Turkish, Ukrainian};
    let names_in = |bytes: &[u8], options: &RosterOptions| {
        let roster = Roster::read_with(bytes, options).unwrap();
        let names: Vec<&str> = roster.pupils().map(|pupil| pupil.0).collect();
        (names.join("; "), roster.warnings().iter().map(|warning| warning.message()).collect::<String>())
    };
    for (encoding, language, names) in [
        (WINDOWS_1254, Turkish, "Yağmur Çelik; Oğuzhan Şimşek; Ilgın Koç; İpek Taşçı"),
        (WINDOWS_1250, English, "Jiří Dvořák; Růžena Šťastná; Vojtěch Černý; Eliška Němcová"),
        (WINDOWS_1250, Polish, "Staś Stępień; Ola Dąbek"),
        (ISO_8859_2, Polish, "Michał Wiśniewski; Małgorzata Dąbrowska; Paweł Zając; Staś Woźniak"),
        (WINDOWS_1251, Ukrainian, "Дмитро Іванов; Марія Петрова"),
        (WINDOWS_1253, English, "Ελένη Παππά; Γιώργος Νικολάου; Μαρία Δήμου"),
        (WINDOWS_1252, English, "Chloé Lefèvre; Anaïs Noël; Jérôme Côté"),
    ] {
        let lines = names.replace("; ", "\r\n");
        let (read, said) = names_in(&encoding.encode(&lines).0, RosterOptions::new().set_language(language));
        assert!(read == names && said.contains(&format!("read as {}", encoding.name())), "{read} {said}");
    }
    for (label, bytes) in
        [("macintosh", &*MACINTOSH.encode("Zoë\nAl").0), ("utf-16le", b"Z\0o\0\xeb\0\n\0A\0l\0")]
    {
        assert_eq!(
            names_in(bytes, RosterOptions::new().set_encoding(label).unwrap()),
            ("Zoë; Al".into(), String::new())
        );
    }
}

#[test]
fn a_list_that_the_page_saved_opens_whole() {
    let names = ["Test Student", "Mr Tumble", "Total", "Name", "Sam 2", "R2-D2", "Nuts"];
    let rows: String = names.iter().map(|name| format!("\"{name}\",easy\r\n")).collect();
    assert_eq!(
        read(format!("\u{feff}Name,Level\r\n{rows}")),
        names.map(|name| format!("{name}=easy")).join("; ")
    );
}

#[test]
fn a_workbook_costs_no_more_than_it_unpacks_to() {
    let roster = Roster::read(&costly::one_sheet_many_times(10)).unwrap();
    assert!(roster.summary().starts_with("1 pupil from the xlsx sheet \"S0\";"), "{}", roster.summary());
    let error = Roster::read(&costly::repeated_cells()).unwrap_err();
    assert!(error.code() == "over_limit" && error.to_string().contains("repeats its cells"));
}

#[test]
fn an_xlsx_is_read_however_its_writer_spelt_it() {
    let strings = "<x:sst><x:si><x:r><x:t>Zo&#235;</x:t></x:r><x:r><x:t xml:space='preserve'> O&apos;Neil</x:t></x:r></x:si>\
        <x:si/><x:si><x:t>山田</x:t><x:rPh><x:t>ヤマダ</x:t></x:rPh></x:si></x:sst>";
    let sheet = "<x:worksheet><x:row r='2'><x:c r='B2' t='inlineStr'><x:is><x:t>Name</x:t></x:is></x:c>\
        <x:c t='str'><x:f>A1</x:f><x:v>Level</x:v></x:c></x:row>\
        <x:row><x:c/><x:c t='s'><x:v>0</x:v></x:c><x:c><x:v>2.0</x:v></x:c></x:row>\
        <x:row><x:c r='B4' t='s'><x:v> 2 </x:v></x:c></x:row>\
        <x:row><x:c r='B5' t='str'><x:v>Ada_x0020_Marsh</x:v></x:c></x:row></x:worksheet>";
    let workbook = |sheet: &str| {
        zipped(&[
            ("_rels/.rels", b"<Relationship Id='a' Type='x/officeDocument' Target='/book/main.xml'/>"),
            ("book/main.xml", b"<a><x:sheet name='Chart' q:id='c'/><x:sheet name='Class' q:id='b'/></a>"),
            (
                "book/_rels/main.xml.rels",
                b"<a><Relationship Id='c' Type='x/chartsheet' Target='no.xml'/><Relationship Id='b' Target='sheets/A.xml'/></a>",
            ),
            ("book/SharedStrings.xml", strings.as_bytes()),
            ("book\\sheets\\a.xml", sheet.as_bytes()),
        ])
    };
    assert_eq!(read(workbook(sheet)), "Zoë O'Neil=easy; 山田; Ada Marsh");
    for broken in [sheet.replace("> 2 <", ">3<"), sheet.replace("</x:row></x:worksheet>", "")] {
        assert_eq!(Roster::read(&workbook(&broken)).unwrap_err().code(), "invalid_file");
    }
}
