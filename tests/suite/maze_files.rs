//! Maze files, as people really save them.

use mazepress::{Job, MazeFile, Settings, Spec};

use crate::support::pdf::pages;
use crate::support::{choices, written};

pub(crate) const POSTS: &str = "\
o---o---o---o---o
|           |   |
o   o---o   o---o
|   | G   G     |
o   o---o---o   o
| S |           |
o---o---o---o---o
";

const BLOCKS: &str = "\
#######
#S#   #
# # # #
#   #G#
#######
";

/// The goal is on an island in the middle of a loop.
const ISLAND: &str = "\
+---+---+---+---+---+
| S                 |
+   +---+---+---+   +
|   |     G     |   |
+   +   +---+---+   +
|                   |
+---+---+---+---+---+
";

fn route(text: impl AsRef<[u8]>) -> Vec<[u32; 2]> {
    MazeFile::read(text.as_ref()).unwrap().solve("bfs").unwrap().route().to_vec()
}

#[test]
fn the_nearest_goal_counts_and_places_count_from_the_top_left() {
    assert_eq!(route(POSTS), [[0, 2], [0, 1], [0, 0], [1, 0], [2, 0], [2, 1]]);
    assert_eq!((route(BLOCKS).len(), route(BLOCKS)[10]), (11, [5, 3]));
}

#[test]
fn however_it_was_saved_it_reads_alike() {
    for clean in [POSTS, BLOCKS] {
        let forms = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "  \t\n"),
            clean.replace('o', "+"),
            clean.replace('G', "E"),
            clean.to_lowercase(),
            clean.trim_end().to_owned(),
            clean.lines().map(|line| format!("    {line}\n")).collect(),
            format!("\u{feff}{clean}"),
            format!("\n\n{clean}\n\n\n"),
            format!("Go! Spring contest, final #2 (Zoë)\n\n{clean}\nBest time: 4.2 s\n"),
            format!("# A title\n{clean}"),
        ];
        for form in forms {
            assert_eq!(route(&form), route(clean), "{form:?}");
        }
        assert_eq!(
            route(format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()),
            route(clean)
        );
    }
    assert_eq!(route(BLOCKS.replace(' ', ".")), route(BLOCKS));
}

#[test]
fn two_gaps_stand_in_for_the_letters() {
    assert_eq!(route("+   +---+\n|       |\n+---+   +\n"), [[0, 0], [1, 0]]);
    assert_eq!(route("+---+---+\n        |\n+---+   +\n|\n+---+---+\n"), [[0, 0], [1, 0], [1, 1]]);
    assert_eq!(route("# ###\n#\n#####\n"), [[1, 0], [1, 1], [2, 1], [3, 1], [4, 1]]);
}

#[test]
fn rows_of_blocks_need_no_wall_in_them() {
    assert_eq!(route("S.#..\n..#..\n..#.G\n.....\n").len(), 9);
    assert_eq!(route("Title\n.....\n.###.\nS#.#G\n").len(), 9);
    assert_eq!(route("#######\n#     #\n# ### #\n       \n#######\n").len(), 7);
}

#[test]
fn a_hand_starts_on_the_outer_wall_if_it_can() {
    let text = "+---+---+---+\n|         G |\n+   +   +   +\n|           |\n+   +---+   +\n|     S     |\n+---+---+---+\n";
    for method in ["left-hand", "right-hand"] {
        assert_eq!(MazeFile::read(text.as_bytes()).unwrap().solve(method).unwrap().outcome(), "solved");
    }
}

#[test]
fn a_malformed_file_names_its_line_and_column() {
    let cases = [
        (POSTS.replacen("o---o   o", "o-x-o   o", 1), "line 3, column 7"),
        (POSTS.replacen("| S |", "| S !", 1), "line 6, column 5"),
        (POSTS.replacen("G   G", "S   G", 1), "line 6, column 3"),
        (POSTS.replacen("| S |", "| SG|", 1), "line 6, column 4"),
        (POSTS.replacen("| S |", "|GS |", 1), "line 6, column 3"),
        (POSTS[..POSTS.len() - 18].to_owned(), "line 7, column 1"),
        (format!("Title\n{}", BLOCKS.replacen("# # # #", "# # é #", 1)), "line 4, column 5"),
        (BLOCKS.replacen("# # # #", "# # # ###", 1), "line 3, column 8"),
        (BLOCKS.replace('G', " "), "no G"),
        (String::new(), "no maze"),
    ];
    for (text, place) in cases {
        let error = MazeFile::read(text.as_bytes()).unwrap_err();
        assert!(error.message().contains(place) && error.hint().is_some(), "{text}: {error}");
    }
}

#[test]
fn every_method_ends_with_a_true_outcome_and_prints() {
    let walled_off = POSTS.replacen("o   o---o---o   o", "o---o---o---o   o", 1);
    let cut_off = POSTS.replacen("o   o---o   o---o", "o   o---o---o---o", 1);
    for method in choices("lesson").iter().filter(|&method| method != "compare") {
        let by_hand = ["left-hand", "right-hand", "pledge"].contains(&method.as_str());
        let cases = [
            (BLOCKS, "solved"),
            (ISLAND, if by_hand { "looped" } else { "solved" }),
            (&walled_off, "unreachable"),
            (&cut_off, if by_hand { "looped" } else { "unreachable" }),
        ];
        for (text, outcome) in cases {
            let file = MazeFile::read(text.as_bytes()).unwrap();
            assert_eq!(file.solve(method).unwrap().outcome(), outcome, "{method} on\n{text}");
            let job = Job::for_maze_file(&file, method, &Spec::new(), &Settings::new()).unwrap();
            assert!(pages(&written(&job))[1].text().contains("Answer key"));
        }
    }
}
