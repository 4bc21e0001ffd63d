//! The fastest thing that a programmer could assemble from the registry: amaze, pdf-writer and miniz_oxide.
//! `baseline carve` carves and solves one large maze; `baseline FILE` writes 1,000 sheets and route keys.

use amaze::generators::RecursiveBacktracker4;
use amaze::preamble::{BfsSolver, Direction4, GridCoord2D, MazeSolver, Wall4Grid};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str};

const SIDE: usize = 30;
const SHEETS: i32 = 1000;

fn solved(side: usize, seed: u64) -> (Wall4Grid, Vec<GridCoord2D>) {
    let maze = RecursiveBacktracker4::new_from_seed(seed).generate(side, side);
    let route = BfsSolver.solve(&maze, GridCoord2D::new(0, 0), GridCoord2D::new(side - 1, side - 1));
    let route = route.expect("a perfect maze has a route").cells().to_vec();
    (maze, route)
}

/// Whole numbers under one transform, with collinear walls merged.
fn walls(maze: &Wall4Grid) -> Vec<u8> {
    let mut content = Content::new();
    content.transform([17.0, 0.0, 0.0, -17.0, 42.0, 720.0]).set_line_width(0.08);
    for (upright, before) in [(false, Direction4::NORTH), (true, Direction4::WEST)] {
        for line in 0..=SIDE {
            let place = |along: usize| if upright { (line, along) } else { (along, line) };
            let stands = |along: usize| {
                let ((x, y), is_door) =
                    (place(along), !upright && [(0, 0), (SIDE, SIDE - 1)].contains(&(line, along)));
                along < SIDE && !is_door && (line == SIDE || maze[GridCoord2D::new(x, y)].contains(before))
            };
            let mut drawing = false;
            for along in 0..=SIDE {
                let (x, y) = place(along);
                match (std::mem::replace(&mut drawing, stands(along)), drawing) {
                    (false, true) => _ = content.move_to(x as f32, y as f32),
                    (true, false) => _ = content.line_to(x as f32, y as f32),
                    _ => {}
                }
            }
        }
    }
    content.stroke();
    content.finish().to_vec()
}

/// Only the corners.
fn route_line(route: &[GridCoord2D]) -> Vec<u8> {
    let mut content = Content::new();
    content
        .transform([1.0, 0.0, 0.0, 1.0, 0.5, 0.5])
        .set_line_width(0.3)
        .set_stroke_gray(0.6)
        .move_to(0.0, 0.0);
    for bend in route.windows(3).filter(|cells| cells[0].x != cells[2].x && cells[0].y != cells[2].y) {
        content.line_to(bend[1].x as f32, bend[1].y as f32);
    }
    content.line_to((SIDE - 1) as f32, (SIDE - 1) as f32).stroke();
    content.finish().to_vec()
}

fn sheets() -> Vec<u8> {
    let (mut pdf, [catalogue, tree, font]) = (Pdf::new(), [1, 2, 3].map(Ref::new));
    let page_id = |index: i32| Ref::new(4 + 2 * index);
    pdf.catalog(catalogue).pages(tree);
    pdf.pages(tree)
        .kids((0..2 * SHEETS).map(page_id))
        .count(2 * SHEETS)
        .media_box(Rect::new(0.0, 0.0, 595.0, 842.0));
    pdf.type1_font(font).base_font(Name(b"Helvetica"));
    for sheet in 0..SHEETS {
        let (maze, route) = solved(SIDE, sheet as u64 + 1);
        let walls = walls(&maze);
        for (index, title, overlay) in
            [(sheet, "Maze", Vec::new()), (SHEETS + sheet, "Key", route_line(&route))]
        {
            let mut heading = Content::new();
            heading.begin_text().set_font(Name(b"F"), 24.0).next_line(42.0, 780.0);
            heading.show(Str(format!("{title} {}", sheet + 1).as_bytes())).end_text();
            let content = [&heading.finish()[..], &walls, &overlay].join(&b'\n');
            let (mut page, stream) = (pdf.page(page_id(index)), Ref::new(5 + 2 * index));
            page.parent(tree).contents(stream).resources().fonts().pair(Name(b"F"), font);
            page.finish();
            pdf.stream(stream, &miniz_oxide::deflate::compress_to_vec_zlib(&content, 6))
                .filter(Filter::FlateDecode);
        }
    }
    pdf.finish()
}

fn main() -> std::io::Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("carve") | None => println!("{}", solved(1000, 1).1.len()),
        Some(file) => std::fs::write(file, sheets())?,
    }
    Ok(())
}
