//! The pages that teach a method. Every picture and caption comes from a real trace.

use std::sync::Arc;

use super::column::Column;
use super::lesson_text::{self, PENCIL_TIPS, SUITS};
use super::setup::Setup;
use crate::draw::{Canvas, Cap, Layer, Pen, Weight};
use crate::error::Result;
use crate::figure::{Figure, Footprint, Look, Markers, Style};
use crate::geom::{Point, Rect, polyline};
use crate::keyword::Keyword;
use crate::maze::Maze;
use crate::solve::{Method, Outcome, Trace};

/// A trace at one moment.
struct Panel<'a> {
    maze: &'a Maze,
    trace: Trace,
    moment: usize,
    caption: String,
}

impl<'a> Panel<'a> {
    fn finished(method: Method, maze: &'a Maze, caption: impl FnOnce(&Trace) -> String) -> Self {
        let trace = method.solve(maze);
        Self { maze, moment: trace.visits.len(), caption: caption(&trace), trace }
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
        if bounds.width() > bounds.height() { (21.6, 12.0) } else { (14.0, 16.0) }.into(),
        |canvas: &mut Canvas, index, area| {
            let Panel { maze, trace, moment, .. } = &panels[index];
            let placement = markers.place(Footprint::of(maze), area);
            let figure = Figure {
                maze,
                look: Look {
                    style: Style::Walls,
                    palette,
                    heavy: false,
                    blocks: false,
                    scale: placement.scale,
                },
            };
            figure.draw(canvas, placement.transform, figure.bare(), figure.trace_marks(trace, *moment));
            markers.draw(canvas, maze, &placement);
            Ok(())
        },
    )
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The visits made by the end of one of four panels. A round of shading or numbering is never split.
fn moment(trace: &Trace, panel: usize) -> usize {
    let rough = (trace.visits.len() * [15, 40, 70, 100][panel] / 100).max(2).min(trace.visits.len());
    let whole_round = |visits: usize| {
        visits
            + trace.numbers[visits..]
                .iter()
                .take_while(|&&number| number == trace.numbers[visits - 1])
                .count()
    };
    match trace.method {
        Method::DeadEndFilling if panel == 0 => whole_round(1),
        Method::DeadEndFilling => whole_round(
            (trace.visits.len() * [0, 50, 75, 100][panel] / 100)
                .max(whole_round(1) + 1)
                .min(trace.visits.len()),
        ),
        Method::Bfs | Method::TwoFronts => whole_round(rough),
        Method::FloodFill if panel == 0 => 1,
        _ => rough,
    }
}

fn caption(trace: &Trace, moment: usize) -> String {
    let (walked, route, number) = (
        counted(moment - 1, "step"),
        counted(trace.steps(), "step"),
        trace.numbers.get(moment - 1).copied().unwrap_or(0),
    );
    let cells = counted(moment, "cell");
    match (trace.method, moment == trace.visits.len()) {
        (Method::DeadEndFilling, false) => format!("After round {number}: {cells} shaded."),
        (Method::DeadEndFilling, true) => format!("After round {number} none is left. The route is {route}."),
        (Method::Bfs, false) => format!("Numbered as far as {number}."),
        (Method::TwoFronts | Method::Astar, false) => format!("{cells} numbered so far."),
        (Method::Bfs | Method::Astar, true) => format!("The finish is {route} away, with {cells} numbered."),
        (Method::TwoFronts, true) => format!("The fronts meet at the ring. The route is {route}."),
        (Method::Pledge, false) => format!("After {walked}, at the ring, the count is {number}."),
        (Method::FloodFill, false) if moment == 1 => "At first the robot knows almost no walls.".into(),
        (Method::FloodFill, true) => {
            format!("After {walked}, a route of {} is proved shortest.", trace.steps())
        }
        (Method::Tremaux, true) => {
            format!("Out in {walked}. The single dots mark a route of {}.", trace.steps())
        }
        (_, false) => format!("After {walked} you are at the ring."),
        (_, true) => format!("Out in {walked}, by a route of {}.", trace.steps()),
    }
}

/// `trap` is a maze on which the method fails, for the methods that can.
pub(crate) fn method_pages(
    setup: &Setup,
    title: &str,
    method: Method,
    example: &Maze,
    trap: Option<&Maze>,
) -> Result<Vec<Arc<Layer>>> {
    let text = lesson_text::of(method);
    let panel = |index: usize| {
        let trace = method.solve(example);
        let moment = moment(&trace, index);
        Panel {
            maze: example,
            caption: format!("{}. {}", ["A", "B", "C", "D"][index], caption(&trace, moment)),
            trace,
            moment,
        }
    };
    let worked: Vec<Panel<'_>> = (0..4).map(panel).collect();
    let mut contrasts = Vec::new();
    match method {
        Method::Pledge => contrasts.push(Panel::finished(Method::LeftHand, example, |trace| {
            format!(
                "Why count? A hand on the wall alone is back at the start after {}.",
                counted(trace.walked(), "step")
            )
        })),
        Method::Astar => {
            for (method, name) in [(Method::Astar, "A*"), (Method::Bfs, "Breadth-first")] {
                contrasts.push(Panel::finished(method, example, |trace| {
                    format!("{name} examines {}.", counted(trace.walked(), "cell"))
                }));
            }
        }
        _ => {}
    }
    contrasts.extend(trap.map(|maze| {
        Panel::finished(method, maze, |trace| {
            format!(
                "After {} it is going round again, and has missed the star.",
                counted(trace.walked(), "step")
            )
        })
    }));
    Column::fit(setup, setup.frame(), 1, |column| {
        column.title(title)?;
        column.paragraph(text.idea)?;
        column.heading("The rule")?;
        column.numbered(text.steps)?;
        column.heading("A worked example")?;
        draw_panels(column, &worked, if column.frame.width() > column.frame.height() { 4 } else { 2 })?;
        column.heading("When it works")?;
        column.paragraph(text.works)?;
        if method == Method::Astar {
            draw_panels(column, &contrasts, 2)?;
        }
        column.heading("When it fails")?;
        column.paragraph(text.fails)?;
        trap.map_or(Ok(()), |_| draw_panels(column, &contrasts, contrasts.len()))
    })
}

pub(crate) fn compare_pages(setup: &Setup, title: &str, maze: &Maze) -> Result<Vec<Arc<Layer>>> {
    let panels: Vec<Panel<'_>> = Method::ALL
        .iter()
        .map(|&method| Panel::finished(method, maze, |_| lesson_text::of(method).title.into()))
        .collect();
    Column::fit(setup, setup.frame(), 2, |column| {
        column.title(title)?;
        column.paragraph("Each method is tried on the same maze. Some walk through it; others look down on it and examine or shade cells.")?;
        draw_panels(column, &panels, if column.frame.width() > column.frame.height() { 5 } else { 3 })?;
        column.keep_together(column.size * 19.0);
        column.heading("How they did")?;
        table_row(column, ["Method", "Outcome", "Work", "Route"].map(String::from), Weight::Bold)?;
        for Panel { trace, caption, .. } in &panels {
            let solved = trace.outcome == Outcome::Solved;
            let work = counted(trace.walked(), if trace.method.walks() { "step" } else { "cell" });
            let route = if solved { counted(trace.steps(), "step") } else { "none".into() };
            table_row(
                column,
                [caption.clone(), trace.outcome.name().replace('_', " "), work, route],
                Weight::Regular,
            )?;
        }
        column.heading("Which one to use")?;
        SUITS.iter().try_for_each(|text| column.paragraph(text))?;
        column.heading("Tips for a pencil")?;
        column.numbered(&PENCIL_TIPS)
    })
}

fn table_row(column: &mut Column<'_>, cells: [String; 4], weight: Weight) -> Result<()> {
    let edges = [0.0, 0.36, 0.58, 0.79, 1.0].map(|share| column.frame.x0 + column.frame.width() * share);
    let cells = (0..4)
        .map(|index| column.wrap(&cells[index], weight, edges[index + 1] - edges[index] - 3.0))
        .collect::<Result<Vec<_>>>()?;
    let row = column.take(cells.iter().fold(0.0, |most, cell| cell.height().max(most)) + 2.0, 1.0)?;
    for (cell, x0) in cells.into_iter().zip(edges) {
        column.put(cell, Rect { x0, ..row });
    }
    let rule = polyline([(row.x0, row.y1 - 0.5), (row.x1, row.y1 - 0.5)].map(Point::from));
    column.canvas.stroke(rule, Pen::new(column.setup.palette.faint, 0.5).with_cap(Cap::Flat));
    Ok(())
}
