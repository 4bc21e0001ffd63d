//! Small requests that ask for much work or much memory.

use std::io::{Cursor, Write};

use serde_json::json;

/// This is the code of a maze of 200x200, whose page is several megabytes.
pub const LARGE_GAME: &str = "/play/4C8N-X2H9-40G0-3480-1J4A-0000-0Y10";

/// A zip of named files.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::DEFAULT.compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Gives an ods file in which one long cell stands for sixty thousand.
pub fn repeated_cells() -> Vec<u8> {
    let cell = format!(
        "<table:table-cell table:number-columns-repeated='200'><text:p>{}</text:p></table:table-cell>",
        "a ".repeat(500)
    );
    let sheet = format!(
        "<table:table><table:table-row table:number-rows-repeated='300'>{cell}</table:table-row></table:table>"
    );
    zipped(&[("content.xml", sheet.as_bytes())])
}

/// Gives an xlsx file whose fifty sheets all name one file, which holds Ada and then this many empty cells.
pub fn one_sheet_many_times(empty_cells: usize) -> Vec<u8> {
    let sheets: String = (0..50).map(|n| format!("<sheet name='S{n}' r:id='r{n}'/>")).collect();
    let link = |n: usize| format!("<Relationship Id='r{n}' Target='{}'/>", ["one.xml", "/xl/ONE.xml"][n % 2]);
    let cells = format!(
        "<worksheet><row><c t='str'><v>Ada</v></c></row><row>{}</row></worksheet>",
        "<c/>".repeat(empty_cells)
    );
    zipped(&[
        ("xl/workbook.xml", format!("<workbook>{sheets}</workbook>").as_bytes()),
        ("xl/_rels/workbook.xml.rels", (0..50).map(link).collect::<String>().as_bytes()),
        ("xl/one.xml", cells.as_bytes()),
    ])
}

/// Gives a list of 200 columns, each cell of which has many words to be weighed.
pub fn wide_list(rows: usize) -> Vec<u8> {
    let cell = "Ada de name asthma a ".repeat(6) + ",";
    (cell.repeat(200) + "\n").repeat(rows).into()
}

/// Gives a black square on white.
pub fn picture(side: u32, format: image::ImageFormat) -> Vec<u8> {
    let is_inside = |place: u32| (side / 4..side * 3 / 4).contains(&place);
    let image = image::RgbImage::from_fn(side, side, |x, y| {
        [if is_inside(x) && is_inside(y) { 0 } else { 255 }; 3].into()
    });
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Gives a maze of one long corridor, which a flood fill must renumber at every bend.
pub fn winding_maze() -> Vec<u8> {
    let wall =
        |y: usize| (0..141).map(|x| if x == [1, 139][y / 2 % 2] { '.' } else { '#' }).collect::<String>();
    let row = |y: usize| if y % 2 == 1 { format!("#{}#\n", ".".repeat(139)) } else { wall(y) + "\n" };
    (0..141).map(row).collect::<String>().into()
}

/// Gives a job whose parts each have a mask of four million marks, in six thousand bytes.
pub fn many_large_masks(parts: usize) -> Vec<u8> {
    let mask = "#".repeat(2000) + &"/#".repeat(1999);
    json!({ "seed": 1, "parts": vec![json!({ "mask": mask }); parts] }).to_string().into()
}
