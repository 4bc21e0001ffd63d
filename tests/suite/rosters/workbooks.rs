//! A workbook is read as it was seen.

use mazepress::{LeftOut, Roster, RosterOptions};
use rust_xlsxwriter::{Format, Workbook};

use super::read;
use crate::support::program::Folder;
use crate::support::server::Server;
use crate::support::zipped;

fn ods(sheets: &[(&str, &str)], open: &str) -> Vec<u8> {
    let sheet = |(name, rows): &(&str, &str)| {
        let rows = rows.replace("<row", "<table:table-row").replace("</row", "</table:table-row");
        let cells = rows.replace('[', "<table:table-cell>").replace(']', "</table:table-cell>");
        format!("<table:table table:name='{name}' table:style-name='{name}'>{cells}</table:table>")
    };
    let hiding =
        "<style:style style:name='Old'><style:table-properties table:display='false'/></style:style>";
    let content = format!("<all>{hiding}{}</all>", sheets.iter().map(sheet).collect::<String>());
    let settings = format!("<config:config-item config:name='ActiveTable'>{open}</config:config-item>");
    zipped(&[("content.xml", content.as_bytes()), ("settings.xml", settings.as_bytes())])
}

fn three_years() -> [Vec<u8>; 2] {
    let mut workbook = Workbook::new();
    for (title, name) in [("Old", "Una Birch"), ("Oak", "Jo Reed"), ("Elm", "Ivy Tan")] {
        let sheet =
            workbook.add_worksheet().set_name(title).unwrap().write_column(0, 0, ["Name", name]).unwrap();
        sheet.set_active(title == "Elm").set_hidden(title == "Old");
    }
    let rows =
        ["Una Birch", "Jo Reed", "Ivy Tan"].map(|name| format!("<row>[Name]</row><row>[{name}]</row>"));
    [
        workbook.save_to_buffer().unwrap(),
        ods(&[("Old", &rows[0]), ("Oak", &rows[1]), ("Elm", &rows[2])], "Elm"),
    ]
}

#[test]
fn the_open_sheet_is_read_unless_another_that_is_not_hidden_is_named() {
    let (folder, server) = (Folder::new(), Server::start(""));
    for bytes in three_years() {
        assert_eq!(read(&bytes), "Ivy Tan");
        assert!(Roster::read(&bytes).unwrap().warnings()[0].message().ends_with("among \"Oak\", \"Elm\""));
        let error = Roster::read_with(&bytes, RosterOptions::new().set_sheet("Old")).unwrap_err();
        assert_eq!((error.field(), error.hint()), (Some("sheet"), Some("The sheets are \"Oak\", \"Elm\".")));
        let answer = server.post("/v1/roster/table?sheet=oak", &bytes).json();
        assert_eq!([&answer["list"]["pupils"][0]["name"], &answer["table"]["sheets"][1]], ["Jo Reed", "Elm"]);
        folder.write("class", &bytes).write("sums.csv", "Question,Answer\na,1\nb,2\nc,3\nd,4\ne,5\n");
        let made = folder.run("make --roster class --items sums.csv --sheet Oak --format json -o -");
        assert!(made.expect(0, "").text().contains("Jo Reed"));
    }
}

#[test]
fn a_hidden_column_is_not_read_and_a_merged_cell_counts_for_each_row() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().write_row(0, 0, ["Name", "Known as", "Level", "Phone"]).unwrap();
    sheet
        .merge_range(1, 0, 2, 0, "Ivy Tan", &Format::new())
        .unwrap()
        .merge_range(1, 2, 3, 2, "hard", &Format::new())
        .unwrap();
    sheet
        .write(1, 1, "Tiny")
        .unwrap()
        .write(2, 3, "0123")
        .unwrap()
        .write(3, 0, "Jo Reed")
        .unwrap()
        .set_column_hidden(1)
        .unwrap();
    let spanning = |rows, text| {
        format!("<table:table-cell table:number-rows-spanned='{rows}'>{text}</table:table-cell>")
    };
    let rows = format!(
        "<table:table-column/><table:table-column table:visibility='collapse'/><row>[Name][Known as][Level][Phone]</row>\
         <row>{}[Tiny]{}</row><row>[][][][0123]</row><row>[Jo Reed]</row>",
        spanning(2, "Ivy Tan"),
        spanning(3, "hard")
    );
    for bytes in [workbook.save_to_buffer().unwrap(), ods(&[("Elm", &rows)], "")] {
        assert_eq!(read(&bytes), "Ivy Tan=hard; Jo Reed=hard");
        assert_eq!(Roster::read(&bytes).unwrap().left_out(), [(3, LeftOut::Repeat)]);
    }
}
