//! The pages that teach a method. Every picture and caption comes from a real trace.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, polyline};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::Maze;
use mazepress_mazes::solve::{Method, Trace};
use mazepress_render::draw::{Canvas, Cap, Layer, Pen, Role, Tag, Weight};

use super::captions::{Moment, midway, moments};
use crate::figure::{Figure, Footprint, Look, Markers, Style};
use crate::locale::{Caption, Catalogue};
use crate::page::{Column, Setup};

/// A panel is at most this many ems in size, for a wide maze and for a square one.
const WIDE_PANEL: Size = Size::new(21.6, 12.0);
const SQUARE_PANEL: Size = Size::new(14.0, 16.0);
/// The table of results is about this many ems tall, and its columns begin at these shares of the width.
const TABLE_HEIGHT: f64 = 19.0;
const TABLE_EDGES: [f64; 5] = [0.0, 0.36, 0.58, 0.79, 1.0];

/// A trace at one moment.
struct Panel<'a> {
    maze: &'a Maze,
    trace: Trace,
    moment: usize,
    caption: String,
}

impl<'a> Panel<'a> {
    fn finished(method: Method, maze: &'a Maze, caption: impl FnOnce(&Trace) -> String) -> Self {
        let trace = method.on_paper(maze);
        Self { maze, moment: trace.visits.len(), caption: caption(&trace), trace }
    }

    fn at(method: Method, maze: &'a Maze, label: &str, (moment, caption): Moment, words: &Catalogue) -> Self {
        Self {
            maze,
            trace: method.on_paper(maze),
            moment,
            caption: format!("{label}{}", caption.told_in(words)),
        }
    }
}

fn draw_panels(column: &mut Column<'_>, panels: &[Panel<'_>], across: usize) -> Result<()> {
    let palette = column.setup.palette;
    let markers = Markers::new(palette, column.size.min(12.0) * 0.7, None, None);
    let captions: Vec<String> = panels.iter().map(|panel| panel.caption.clone()).collect();
    let bounds = panels[0].maze.grid.bounds;
    column.panels(
        &captions,
        across,
        if bounds.width() > bounds.height() { WIDE_PANEL } else { SQUARE_PANEL },
        |canvas: &mut Canvas, index, area| {
            let Panel { maze, trace, moment, .. } = &panels[index];
            let placement = markers.place(Footprint::of(maze), area);
            let figure = Figure::new(
                maze,
                Look { style: Style::Walls, palette, heavy: false, blocks: false, scale: placement.scale },
            );
            let marks = figure.trace_marks(trace, *moment);
            // A guess is counted across cells that have nothing in them yet.
            let marks = if trace.method == Method::Astar { figure.ruled(marks) } else { marks };
            figure.draw_with_ends(canvas, &placement, figure.bare(), marks, &markers);
            Ok(())
        },
    )
}

/// Gives the panels that show where a method falls short, or how it beats another.
fn contrasts<'a>(
    method: Method,
    example: &'a Maze,
    trap: Option<&'a Maze>,
    words: &Catalogue,
) -> Vec<Panel<'a>> {
    let panel = |method, maze, caption: fn(usize) -> Caption| {
        Panel::finished(method, maze, |trace| caption(trace.walked()).told_in(words))
    };
    let mut panels = Vec::new();
    if method == Method::Pledge {
        panels.push(panel(Method::LeftHand, example, |walked| Caption::HandComesBack { walked }));
    }
    if method == Method::Astar {
        let shaded = method.on_paper(example).walked();
        panels.push(Panel::finished(Method::Bfs, example, |trace| {
            Caption::BfsNumbers { numbered: trace.walked(), shaded }.told_in(words)
        }));
    }
    panels.extend(trap.map(|maze| panel(method, maze, |walked| Caption::MissesStar { walked })));
    panels
}

/// `trap` is a maze on which the method fails, for the methods that can.
pub(super) fn method_pages(
    setup: &Setup,
    title: &str,
    method: Method,
    example: &Maze,
    trap: Option<&Maze>,
) -> Result<Vec<Arc<Layer>>> {
    let words = setup.language.lesson_words();
    let text = |attribute: &str| words.text(&format!("{}.{attribute}", method.name()));
    // A caption would otherwise take its direction from its letter.
    let start = if setup.language.is_right_to_left() { "\u{200f}" } else { "" };
    let panel = |(letter, moment): (char, Moment)| {
        Panel::at(method, example, &format!("{start}{letter}. "), moment, words)
    };
    let worked: Vec<Panel<'_>> =
        ('A'..).zip(moments(example, &method.on_paper(example))).map(panel).collect();
    let contrasts = contrasts(method, example, trap, words);
    Column::fit(setup, setup.frame(), 1, |column| {
        column.title(title)?;
        column.paragraph(text("idea"))?;
        column.heading(words.text("rule"))?;
        column.numbered(&Vec::from_iter(text("steps").lines()))?;
        // The robot walks on from the finish, to prove its route.
        if method.walks() && method != Method::FloodFill {
            column.paragraph(words.text("ends"))?;
        }
        column.heading(words.text("example"))?;
        let is_sideways = column.frame.width() > column.frame.height();
        draw_panels(
            column,
            &worked,
            if is_sideways { worked.len().div_ceil(worked.len().div_ceil(4)) } else { 2 },
        )?;
        column.heading(words.text("when-it-works"))?;
        column.paragraph(text("works"))?;
        if method == Method::Astar {
            draw_panels(column, &contrasts, 1)?;
        }
        column.heading(words.text("when-it-fails"))?;
        column.paragraph(text("fails"))?;
        trap.map_or(Ok(()), |_| draw_panels(column, &contrasts, contrasts.len()))
    })
}

/// Teaches a search as a program. Any other method has no such page.
pub(super) fn program_pages(setup: &Setup, method: Method, example: &Maze) -> Result<Vec<Arc<Layer>>> {
    let words = setup.language.lesson_words();
    if !matches!(method, Method::Bfs | Method::TwoFronts | Method::Astar) {
        return Ok(Vec::new());
    }
    let id = |attribute: &str| format!("{}-program{attribute}", method.name());
    let panel = [Panel::at(method, example, "", midway(&method.on_paper(example)), words)];
    Column::fit(setup, setup.frame(), 1, |column| {
        column.title(words.text(&id("")))?;
        column.heading(words.text("terms-title"))?;
        for [term, meaning] in words.list(&id(".terms")).as_chunks().0 {
            column.definition(term, meaning.trim_start())?;
        }
        draw_panels(column, &panel, 1)?;
        column.heading(words.text("pseudocode"))?;
        column.listing(&words.list(&id(".lines")))?;
        column.paragraph(words.text(&id(".remark")))
    })
}

/// Every method solves `maze`.
pub(super) fn compare_pages(setup: &Setup, title: &str, maze: &Maze) -> Result<Vec<Arc<Layer>>> {
    let words = setup.language.lesson_words();
    let panel = |&method: &Method| Panel::finished(method, maze, |_| words.text(method.name()).into());
    let panels: Vec<Panel<'_>> = Method::ALL.iter().map(panel).collect();
    Column::fit(setup, setup.frame(), 2, |column| {
        column.title(title)?;
        column.paragraph(words.text("compare-idea"))?;
        draw_panels(column, &panels, if column.frame.width() > column.frame.height() { 5 } else { 3 })?;
        column.keep_together(column.size * TABLE_HEIGHT);
        column.heading(words.text("results"))?;
        table_row(column, &words.list("result-columns"), Weight::Bold)?;
        for Panel { trace, caption, .. } in &panels {
            let work = if trace.method.walks() { Caption::Steps } else { Caption::Cells }(trace.walked());
            let [work, route] = [work, Caption::Steps(trace.steps())].map(|caption| caption.told_in(words));
            table_row(column, &[caption, words.text("solved"), &work, &route], Weight::Regular)?;
        }
        column.heading(words.text("which-to-use"))?;
        words.list("uses").iter().try_for_each(|text| column.paragraph(text))?;
        column.heading(words.text("pencil-tips-title"))?;
        column.numbered(&words.list("pencil-tips"))
    })
}

fn table_row(column: &mut Column<'_>, cells: &[&str], weight: Weight) -> Result<()> {
    let edges = TABLE_EDGES.map(|share| column.frame.x0 + column.frame.width() * share);
    let cells = (0..4)
        .map(|index| column.wrap(cells[index], weight, edges[index + 1] - edges[index] - 3.0))
        .collect::<Result<Vec<_>>>()?;
    let row = column.take(cells.iter().fold(0.0, |most, cell| cell.height().max(most)) + 2.0, 1.0)?;
    let (tag, palette) =
        (if weight == Weight::Bold { Tag::HeaderCell } else { Tag::Cell }, column.setup.palette);
    let mut line = Canvas::default();
    for (cell, x0) in cells.into_iter().zip(edges) {
        line.group(Role::Text(tag, None), |canvas| column.write(canvas, cell, Rect { x0, ..row }));
    }
    let rule = polyline([(row.x0, row.y1 - 0.5), (row.x1, row.y1 - 0.5)].map(Point::from));
    line.stroke(rule, Pen::new(palette.faint, 0.5).with_cap(Cap::Flat));
    column.canvas.carry_on(Role::Text(Tag::Table, column.spoken), |table| {
        table.add_group(Role::Text(Tag::Row, None), line)
    });
    Ok(())
}
