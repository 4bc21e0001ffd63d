//! One maze, written out in each of the ways that people publish them.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use mazepress::MazeFile;
use serde_json::{Value, json};

use crate::support::program::Folder;
use crate::support::server::Server;
use crate::support::{maze, oracle};

const COLUMNS: usize = 7;
const ROWS: usize = 5;

/// A maze as blocks, in which cells, walls and posts each take one place.
struct Blocks {
    is_wall: Vec<Vec<bool>>,
    /// These are the cells of the route from the top left to the bottom right.
    route: Vec<[usize; 2]>,
}

impl Blocks {
    fn new(seed: u32) -> Self {
        let made = maze(&format!("size={COLUMNS}x{ROWS}&braid=0&seed={seed}"));
        let place = |cell: usize| [cell % COLUMNS * 2 + 1, cell / COLUMNS * 2 + 1];
        let mut is_wall = vec![vec![true; COLUMNS * 2 + 1]; ROWS * 2 + 1];
        for ([x, y], [other_x, other_y]) in
            made.passages.iter().map(|&[one, other]| (place(one), place(other)))
        {
            for [x, y] in [[x, y], [other_x, other_y], [(x + other_x) / 2, (y + other_y) / 2]] {
                is_wall[y][x] = false;
            }
        }
        let neighbours = made.neighbours();
        let steps = oracle::Maze { start: COLUMNS * ROWS - 1, ..made }.steps_from_start();
        let nearer = |&cell: &usize| neighbours[cell].iter().copied().find(|&next| steps[next] < steps[cell]);
        Self { is_wall, route: std::iter::successors(Some(0), nearer).map(place).collect() }
    }

    fn cell_steps(&self) -> usize {
        self.route.len() - 1
    }

    fn drawn(&self, mark: impl Fn(usize, usize, bool) -> String) -> String {
        let line = |(y, row): (usize, &Vec<bool>)| {
            row.iter().enumerate().map(|(x, &is_wall)| mark(x, y, is_wall)).collect::<String>() + "\n"
        };
        self.is_wall.iter().enumerate().map(line).collect()
    }

    /// `marks` are for a wall, floor, the start, the route and the goal.
    fn in_blocks(&self, marks: [&str; 5]) -> String {
        self.drawn(|x, y, is_wall| marks[self.role(x, y, is_wall)].into())
    }

    fn role(&self, x: usize, y: usize, is_wall: bool) -> usize {
        match self.route.iter().position(|&place| place == [x, y]) {
            None => usize::from(!is_wall),
            Some(0) => 2,
            Some(step) => 3 + usize::from(step == self.cell_steps()),
        }
    }

    /// `post` is given a bit for each wall that leaves it: up, right, down and left.
    fn in_lines(
        &self,
        width: usize,
        [level, upright]: [&str; 2],
        marks: [&str; 3],
        post: impl Fn(usize) -> char,
    ) -> String {
        let has =
            |x: usize, y: usize| usize::from(self.is_wall.get(y).and_then(|row| row.get(x)) == Some(&true));
        self.drawn(|x, y, is_wall| match (x % 2, y % 2) {
            (0, 0) => post(
                has(x, y.wrapping_sub(1))
                    | has(x + 1, y) << 1
                    | has(x, y + 1) << 2
                    | has(x.wrapping_sub(1), y) << 3,
            )
            .into(),
            (_, 0) => if is_wall { level } else { " " }.repeat(width),
            (0, _) => if is_wall { upright } else { " " }.into(),
            _ => format!("{:^width$}", self.role(x, y, false).checked_sub(2).map_or("", |role| marks[role])),
        })
    }

    fn in_pixels(&self, wall: usize, cell: usize, margin: usize) -> Vec<u8> {
        let places = |count: usize| {
            let inner = (0..count).flat_map(|place| vec![Some(place); [wall, cell][place % 2]]);
            [vec![None; margin], inner.collect(), vec![None; margin]].concat()
        };
        let (across, down) = (places(COLUMNS * 2 + 1), places(ROWS * 2 + 1));
        let picture = RgbImage::from_fn(across.len() as u32, down.len() as u32, |x, y| {
            let role = across[x as usize]
                .zip(down[y as usize])
                .map_or(1, |(x, y)| self.role(x, y, self.is_wall[y][x]));
            Rgb([[20; 3], [255; 3], [0, 200, 0], [255, 0, 0], [0, 0, 255]][role])
        });
        as_png(&picture)
    }
}

fn as_png(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Gives the steps of the shortest route, and whether anything was guessed.
#[track_caller]
fn solved(bytes: impl AsRef<[u8]>) -> (usize, bool) {
    let file = MazeFile::read(bytes.as_ref())
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(bytes.as_ref())));
    (file.solve("bfs").unwrap().steps(), !file.warnings().is_empty())
}

#[test]
fn blocks_may_be_digits_or_any_character_with_a_route_drawn_in() {
    for maze in (1..=12).map(Blocks::new) {
        for (marks, is_guess) in [
            (["1", "0", "0", "0", "0"], true),
            (["1 ", "0 ", "2 ", "0 ", "3 "], false),
            (["1, ", "0, ", "S, ", "0, ", "E, "], false),
            (["0", "1", "1", "1", "1"], true),
            (["#", " ", "A", " ", "B"], false),
            (["#", " ", "S", "*", "G"], false),
            (["X", ".", "S", "o", "E"], false),
            (["*", " ", "A", ".", "B"], false),
            (["%", " ", " ", " ", " "], true),
            (["w ", "c ", "S ", "c ", "G "], false),
            (["██", "  ", "S ", "··", "G "], false),
            (["⬛", "⬜", "⬜", "⬜", "⬜"], true),
        ] {
            let text = maze.in_blocks(marks);
            assert_eq!(solved(&text), (maze.cell_steps() * 2, is_guess), "{text}");
        }
    }
}

#[test]
fn lines_may_be_posts_or_box_drawing_at_any_width() {
    let joint = |set: &'static str| move |arms: usize| set.chars().nth(arms).unwrap();
    for maze in (1..=12).map(Blocks::new) {
        for (width, marks) in
            (1..=5).flat_map(|width| [["S", "", "G"], ["A", "*", "B"], [""; 3]].map(|marks| (width, marks)))
        {
            for text in [
                maze.in_lines(width, ["-", "|"], marks, |_| '+'),
                maze.in_lines(width, ["─", "│"], marks, joint(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")),
                maze.in_lines(width, ["═", "║"], marks, joint(" ║═╚║║╔╠═╝═╩╗╣╦╬")),
            ] {
                assert_eq!(solved(&text), (maze.cell_steps(), marks[0].is_empty()), "{text}");
            }
        }
    }
    assert_eq!(solved("maze = [\n  \"#S###\",\n  \"#   #\",\n  \"###G#\",\n]\n"), (4, false));
    assert_eq!(solved("[[1. 0. 1. 1.]\n [1. 0. 0. 1.]\n [1. 1. 0. 1.]]\n").0, 3);
    assert!(MazeFile::read(b"%?%%%\n%   %\n%%% %\n").unwrap_err().message().contains("line 1, column 2"));
    assert_eq!(solved(" _____\n|S  | |\n|_|  _|\n|___ G|\n".replace("_ G", "__G")).0, 4);
}

#[test]
fn a_scaled_picture_is_counted_rightly_or_refused() {
    use image::imageops::{FilterType, resize};
    let (mut read, mut all) = (0, 0);
    for maze in (1..=4).map(Blocks::new) {
        for (wall, cell) in [(2, 18), (3, 25), (6, 6)] {
            let whole = image::load_from_memory(&maze.in_pixels(wall, cell, 9)).unwrap().into_rgb8();
            for (percent, filter) in
                [(83, FilterType::Nearest), (113, FilterType::Triangle), (157, FilterType::Lanczos3)]
            {
                let scaled =
                    resize(&whole, whole.width() * percent / 100, whole.height() * percent / 100, filter);
                let steps = MazeFile::read(&as_png(&scaled)).map(|file| file.solve("bfs").unwrap().steps());
                assert!(
                    steps.as_ref().map_or(true, |&steps| steps == maze.cell_steps() * (1 + wall / cell)),
                    "{wall} {percent} {steps:?}"
                );
                (read, all) =
                    (read + usize::from(steps.is_ok() && wall < cell), all + usize::from(wall < cell));
            }
        }
    }
    assert_eq!(read, all);
}

#[test]
fn a_green_spot_is_the_start_and_a_red_one_the_goal() {
    let maze = Blocks::new(1);
    let [start, goal] = [maze.route[2], maze.route[7]];
    for (wall, cell) in [(2, 14), (5, 5), (1, 1)] {
        let mut picture = image::load_from_memory(&maze.in_pixels(wall, cell, 0)).unwrap().into_rgb8();
        let place =
            |at: u32| (at as usize / (wall + cell)) * 2 + usize::from(at as usize % (wall + cell) >= wall);
        for (x, y, pixel) in picture.enumerate_pixels_mut().filter(|pixel| pixel.2.0 != [20; 3]) {
            let colours = [(start, [0, 128, 0]), (goal, [220, 30, 30])];
            pixel.0 = colours
                .iter()
                .find(|colour| colour.0 == [place(x), place(y)])
                .map_or([255; 3], |mark| mark.1);
        }
        assert_eq!(solved(as_png(&picture)), (if wall == cell { 10 } else { 5 }, false));
    }
}

#[test]
fn a_list_of_walls_is_read_whole_or_refused() {
    for maze in (1..=4).map(Blocks::new) {
        let line = |cell: usize| {
            let (x, y) = (cell / ROWS * 2 + 1, (ROWS - cell % ROWS) * 2 - 1);
            let walls = [[x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y]]
                .map(|[x, y]| u8::from(maze.is_wall[y][x]).to_string());
            format!("{} {} {}\n", cell / ROWS, cell % ROWS, walls.join(" "))
        };
        let lines: Vec<String> = (0..COLUMNS * ROWS).map(line).collect();
        assert_eq!(solved(lines.concat()), (maze.cell_steps(), true));
        let flipped = format!("0 0 {} 1 1 1\n", u8::from(lines[0].starts_with("0 0 0")));
        for damaged in
            [lines[1..].concat(), flipped + &lines[1..].concat(), lines.concat().replace('\n', " 1\n")]
        {
            assert_eq!(MazeFile::read(damaged.as_bytes()).unwrap_err().code(), "invalid_file");
        }
    }
    assert!(MazeFile::read(b"%PDF-1.7\n%\xe2").unwrap_err().message().contains("PDF"));
}

#[test]
fn a_picture_has_blocks_or_thin_walls() {
    for maze in (1..=6).map(Blocks::new) {
        for (wall, cell, margin) in [(1, 1, 0), (4, 4, 0), (10, 10, 7), (2, 14, 0), (1, 9, 20)] {
            let steps = maze.cell_steps() * if wall == cell { 2 } else { 1 };
            assert_eq!(solved(maze.in_pixels(wall, cell, margin)), (steps, true), "{wall} {cell} {margin}");
        }
    }
}

#[test]
fn the_ends_may_be_given_and_a_wall_is_refused_with_the_nearest_floor() {
    let (folder, server, text) = (Folder::new(), Server::start(""), "#######\n#S   G#\n#######\n");
    folder.write("maze.txt", text);
    let run = |flags: &str| folder.run(&format!("solve maze.txt --format json {flags}"));
    let route = |flags: &str| {
        serde_json::from_slice::<Value>(&run(flags).expect(0, "").bytes).unwrap()["route"].take()
    };
    assert_eq!(route("--start 3,1 --goal 2,1"), json!([[3, 1], [2, 1]]));
    assert_eq!(
        server.post("/v1/solve.json?start=3,1&goal=2,1", text).json()["route"],
        json!([[3, 1], [2, 1]])
    );
    run("--start 4,0").expect(2, "The nearest floor is 4,1.");
    assert_eq!(route("--start 4,1"), json!([[4, 1], [5, 1]]));
    run("--goal 7,1").expect(2, "a column from 0 to 6");
    run("--goal middle").expect(2, "such as 3,4");
    run("--goal 1,1").expect(2, "one cell");
    folder.write("maze.txt", text.replace(['S', 'G'], " "));
    run("").expect(0, "no ends marked");
}
