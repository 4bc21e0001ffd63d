//! What the ink of a first maze must show, on A4. With `ALL_PICTURES=1`, each is tried with ten seeds.

use kurbo::Rect;

use super::{STROKES, every_story, pencil_sheets};
use crate::support::oracle::Maze;
use crate::support::pdf::{Mark, pages};
use crate::support::roads::RoadPage;
use crate::support::{MM, PRESETS, choices, make, maze, sample};

const DPI: f64 = 100.0;
/// On a colour sheet, only the start and the finish have these.
const ENDS: [[u8; 3]; 2] = [[0, 98, 48], [164, 20, 28]];
/// A road takes these shares of a cell, in a scene and in a picture.
const SHARES: [f64; 2] = [0.52, 0.64];

fn seeds() -> std::ops::Range<usize> {
    0..if std::env::var_os("ALL_PICTURES").is_some() { 10 } else { 1 }
}

fn printed(request: &str) -> RoadPage {
    RoadPage::new(&make(&format!("{request}&format=png&dpi={DPI}")), DPI)
}

fn widths(maze: &Maze) -> [f64; 2] {
    match maze.settings.outline.as_str() {
        "scene" => [maze.corridor(), maze.corridor() / SHARES[0]],
        _ => [maze.corridor() * SHARES[1], maze.corridor()],
    }
}

fn gap(first: Rect, second: Rect) -> f64 {
    let apart = |low: f64, high: f64| (low - high).max(0.0);
    apart(first.x0.max(second.x0), first.x1.min(second.x1))
        .hypot(apart(first.y0.max(second.y0), first.y1.min(second.y1)))
}

/// Each start has a large picture just at its arrow, and each finish a mark of another shape.
fn faults_of_ends(request: &str, openings: &[[f64; 2]], reach: f64, most_mm: f64) -> Vec<String> {
    let page = pages(&make(&format!("{request}&colour=true&keys=none"))).remove(0);
    let [starts, finishes] =
        ENDS.map(|colour| Vec::from_iter(page.fills.iter().filter(|mark| mark.colour == colour)));
    let side = |mark: &Mark| mark.bounds.size().max_side();
    let mut faults = Vec::from_iter(
        (starts.len() != 2 * openings.len() || finishes.len() != starts.len())
            .then(|| "a mark is missing".into()),
    );
    let pictures = Vec::from_iter(starts.iter().chain(&finishes).filter(|mark| side(mark) > 20.0 * MM));
    for (place, picture) in pictures.iter().enumerate() {
        let is_overlapped =
            pictures[..place].iter().any(|other| other.bounds.inflate(-MM, -MM).overlaps(picture.bounds));
        faults.extend((openings.len() > 1 && is_overlapped).then(|| "two pictures overlap".into()));
    }
    for (marks, &opening) in starts.chunks(2).zip(openings) {
        let (picture, arrow) =
            if side(marks[0]) > side(marks[1]) { (marks[0], marks[1]) } else { (marks[1], marks[0]) };
        faults.extend(
            (side(picture) < 25.0 * MM).then(|| format!("a picture of {:.1} mm", side(picture) / MM)),
        );
        let apart = gap(picture.bounds, arrow.bounds);
        faults
            .extend((apart > most_mm * MM).then(|| format!("a picture {:.1} mm from its arrow", apart / MM)));
        faults.extend(
            (arrow.bounds.center().distance((opening[0], opening[1]).into()) > reach)
                .then(|| "an arrow far from the start".into()),
        );
    }
    faults
}

fn faults_of_maze(request: &str, least_mm: f64) -> String {
    let (page, maze) = (printed(request), maze(request));
    // A hero stands in a round clearing, which is its opening, and may be much narrower than that.
    let most_mm = if maze.settings.outline == "scene" { 15.0 } else { 7.0 };
    let ends = faults_of_ends(request, &[maze.cells[maze.start]], widths(&maze)[1] * 1.5, most_mm);
    let faults = [
        page.faults_of_maze(&maze, widths(&maze), least_mm),
        page.faults_of_copy(&maze, widths(&maze)),
        ends,
    ];
    faults.iter().flatten().map(|fault| format!("{request}: {fault}\n")).collect()
}

#[test]
fn every_story_has_a_clear_white_road() {
    let mut faults = String::new();
    for (preset, least_mm) in [("starter", 16.0), ("easy", 10.0)] {
        let more = seeds().skip(1).flat_map(|seed| {
            (0..30).map(move |more| format!("scene=true&preset={preset}&seed={seed}-{more}"))
        });
        let requests =
            sample(every_story(preset).into_values()).map(|code| format!("codes={code}")).chain(more);
        faults.extend(requests.map(|request| faults_of_maze(&request, least_mm)));
    }
    assert!(faults.is_empty(), "{faults}");
}

fn assert_outlines_are_clear(preset: &str, least_mm: f64) {
    let outlines = sample(choices("outline").into_iter().skip(1).enumerate());
    let requests = outlines.flat_map(|(place, outline)| {
        seeds().map(move |seed| format!("outline={outline}&preset={preset}&seed={place}-{seed}"))
    });
    let faults: String = requests.map(|request| faults_of_maze(&request, least_mm)).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn every_outline_has_a_clear_white_road_at_starter() {
    assert_outlines_are_clear("starter", 12.0);
}

#[test]
fn every_outline_has_a_clear_white_road_at_easy() {
    assert_outlines_are_clear("easy", 8.0);
}

#[test]
fn every_pencil_road_is_white_and_even() {
    let single = STROKES.iter().flat_map(|stroke| {
        ["starter", "easy", "master"].map(|preset| (format!("pencil={stroke}&preset={preset}"), 3))
    });
    let mut faults = String::new();
    for ((which, count), seed) in sample(single)
        .chain([("pencil=series".into(), 18)])
        .flat_map(|job| seeds().map(move |seed| (job.clone(), seed)))
    {
        for sheet in pencil_sheets(&format!("{which}&count={count}&seed={seed}")) {
            let (request, width) = (format!("codes={}", sheet.code), sheet.roads[0].width_mm * MM);
            let lines: Vec<_> = sheet.roads.into_iter().map(|road| road.points).collect();
            let ends =
                faults_of_ends(&request, &Vec::from_iter(lines.iter().map(|line| line[0])), width, 7.0);
            let found =
                printed(&request).faults_of_pencil_roads(&lines, width).into_iter().take(2).chain(ends);
            faults.extend(found.map(|fault| format!("{which} {request}: {fault}\n")));
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn the_checks_fail_a_spoiled_page() {
    let request = "scene=true&preset=easy";
    let maze = maze(request);
    let (at, [width, cell]) = (maze.cells[maze.route[10]], widths(&maze));
    let faults = |radius: f64, grey: u8| {
        let mut page = printed(request);
        page.blot(at, radius, grey);
        [page.faults_of_maze(&maze, [width, cell], 10.0), page.faults_of_copy(&maze, [width, cell])]
            .concat()
            .join("\n")
    };
    assert_eq!(faults(0.0, 255), "");
    assert!(faults(width / 4.0, 235).contains("ink on the road"));
    assert!(faults(width / 4.0, 245).contains("ink on the road"));
    assert!(faults(width * 1.2, 0).contains("a copy's route is cut"));
    let mut page = printed(request);
    let places = || maze.cells.iter().map(|at| kurbo::Point::new(at[0], at[1]));
    for (from, to) in places().flat_map(|from| places().map(move |to| (from, to))) {
        let bridge = (0..=8).map(|step| from.lerp(to, f64::from(step) / 8.0));
        bridge
            .filter(|_| from.distance(to) < cell * 1.3)
            .for_each(|at| page.blot([at.x, at.y], width * 0.3, 255));
    }
    assert!(page.faults_of_maze(&maze, [width, cell], 10.0).join("").contains("no ground between"));
    let rubbed_out = faults(cell * 1.6, 255);
    assert!(
        ["a width of", "a gap in its edge"].iter().all(|fault| rubbed_out.contains(fault)),
        "{rubbed_out}"
    );

    let road = pencil_sheets("pencil=waves").remove(0).roads.remove(0);
    let mut page = printed("pencil=waves");
    page.blot(road.points[road.points.len() / 2], 4.0, 200);
    assert!(page.faults_of_pencil_roads(&[road.points], road.width_mm * MM)[0].contains("a width of"));
}

/// The walls are the first line that a picture draws, and its outline the last.
#[test]
fn among_walls_nothing_is_bolder_or_could_pass_for_one() {
    for (place, outline) in choices("outline").into_iter().skip(1).enumerate() {
        let request = format!(
            "outline={outline}&preset={}&style=walls&bare=true&theme=plain&keys=none",
            PRESETS[place % 5]
        );
        let (page, corridor) = (pages(&make(&request)).remove(0), maze(&request).corridor());
        let (walls, edge) = (&page.lines[0], &page.lines[page.lines.len() - 1]);
        assert!(
            walls.size >= 0.7 * edge.size && edge.bounds.area() >= walls.bounds.area() * 0.9,
            "{request}"
        );
        let is_tint = |mark: &&Mark| {
            mark.colour[0] < 255
                && page.lines.iter().all(|line| {
                    !line.bounds.inflate(1.0, 1.0).contains_rect(mark.bounds)
                        || line.bounds.area() > mark.bounds.inflate(line.size + 1.0, line.size + 1.0).area()
                })
        };
        for tint in page.fills.iter().filter(is_tint).filter(|mark| mark.colour[0] > 0) {
            assert!(
                tint.colour[0] >= 230 && tint.bounds.size().min_side() > 2.4 * corridor,
                "{request}: {tint:?}"
            );
        }
    }
}
