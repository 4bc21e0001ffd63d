//! A robot and a program.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::{Sheet, Verdict, demand};

const ARROWS: [(&str, [i32; 2]); 4] =
    [("up", [0, -1]), ("right", [1, 0]), ("down", [0, 1]), ("left", [-1, 0])];

/// This is a cell, and the step that `forward` would take.
type Robot = (usize, [i32; 2]);

struct Mat {
    /// Each open step from a cell leads to another.
    steps: HashMap<Robot, usize>,
    commands: Vec<&'static str>,
    first: Robot,
    goal: usize,
}

impl Mat {
    fn obey(&self, (cell, [x, y]): Robot, command: &str) -> Option<Robot> {
        let step = ARROWS.iter().find(|arrow| arrow.0 == command).map_or([x, y], |arrow| arrow.1);
        match command {
            _ if !self.commands.contains(&command) => None,
            "turn-left" => Some((cell, [y, -x])),
            "turn-right" => Some((cell, [-y, x])),
            _ => Some((*self.steps.get(&(cell, step))?, [x, y])),
        }
    }

    fn end(&self, program: &[&str]) -> Option<usize> {
        program.iter().try_fold(self.first, |robot, command| self.obey(robot, command)).map(|robot| robot.0)
    }

    /// Counts the programs of this length that end on the goal.
    fn count(&self, length: usize) -> u64 {
        let mut counts = HashMap::from([(self.first, 1u64)]);
        for _ in 0..length {
            let mut longer = HashMap::new();
            for (&robot, &count) in &counts {
                for next in self.commands.iter().filter_map(|command| self.obey(robot, command)) {
                    longer
                        .entry(next)
                        .and_modify(|all: &mut u64| *all = all.saturating_add(count))
                        .or_insert(count);
                }
            }
            counts = longer;
        }
        counts.iter().filter(|(robot, _)| robot.0 == self.goal).map(|(_, count)| count).sum()
    }
}

fn unrolled(steps: &Value) -> Vec<&str> {
    let of_step = |step| match (Value::as_str(step), step["repeat"].as_u64()) {
        (_, Some(times)) => unrolled(&step["commands"]).repeat(times as usize),
        (command, _) => Vec::from_iter(command),
    };
    steps.as_array().into_iter().flatten().flat_map(of_step).collect()
}

/// A repeat has a box for its count.
fn boxes(steps: &Value) -> usize {
    steps.as_array().into_iter().flatten().map(|step| 1 + boxes(&step["commands"])).sum()
}

fn check_slips(mat: &Mat, program: &[&str], pictures: &Value) -> Verdict {
    let picture = |program: &[&str]| {
        mat.end(program).map(|cell| pictures[cell].to_string()).filter(|picture| picture != "null")
    };
    let all = Vec::from_iter(pictures.as_array().into_iter().flatten().map(Value::to_string));
    demand(
        HashSet::<&String>::from_iter(&all).len() == all.len() && picture(program).is_some(),
        "a picture is missing, or there twice",
    )?;
    let mirror = |command: &&str| {
        [["left", "right"], ["right", "left"], ["turn-left", "turn-right"], ["turn-right", "turn-left"]]
            .iter()
            .find(|pair| pair[0] == *command)
            .map(|pair| pair[1])
    };
    let mirrored = Vec::from_iter(program.iter().map(|command| mirror(command).unwrap_or(command)));
    let first_step = program.iter().position(|command| !command.starts_with("turn")).unwrap_or(0);
    let habits = [
        mirrored,
        program[..program.len() - 1].into(),
        [&program[..first_step], &program[first_step + 1..]].concat(),
    ];
    demand(
        habits.iter().all(|habit| picture(habit).is_some() && picture(habit) != picture(program)),
        "a habit ends on no other picture",
    )?;
    let slips = (0..program.len()).flat_map(|at| {
        [vec![], vec![program[at]; 2], Vec::from_iter(mirror(&program[at]))]
            .map(|slip| [&program[..at], &slip, &program[at + 1..]].concat())
    });
    demand(
        slips.into_iter().all(|slip| picture(&slip) != picture(program)),
        "a slip ends on the right picture",
    )
}

pub(super) fn check(sheet: &Sheet, entry: &Value) -> Verdict {
    let (squares, heading) = (sheet.squares(), ARROWS.iter().find(|arrow| entry["heading"] == arrow.0));
    demand(heading.is_some() == sheet.is_advanced(), "its commands are not those of its level")?;
    let mat = Mat {
        steps: sheet
            .joined()
            .into_iter()
            .map(|[from, to]| ((from, [0, 1].map(|axis| squares[to][axis] - squares[from][axis])), to))
            .collect(),
        commands: if heading.is_some() {
            vec!["forward", "turn-left", "turn-right"]
        } else {
            ARROWS.map(|arrow| arrow.0).into()
        },
        first: (sheet.start, heading.map_or([0; 2], |arrow| arrow.1)),
        goal: sheet.goal,
    };
    let (program, printed, boxes_printed) =
        (unrolled(&entry["program"]), unrolled(&entry["printed"]), boxes(&entry["printed"]));
    let mut passed = Vec::from_iter((0..=program.len()).map(|done| mat.end(&program[..done])));
    passed.dedup();
    demand(
        passed.iter().copied().eq(sheet.route.iter().copied().map(Some)),
        "its program does not take its route",
    )?;
    demand(boxes(&entry["program"]) == boxes_printed, "its program does not fit its boxes")?;
    match entry["task"].as_str().unwrap_or_default() {
        "follow" => demand(printed == program, "it prints another program").and(check_slips(
            &mat,
            &program,
            &entry["pictures"],
        )),
        "write" => {
            demand(printed.is_empty() && mat.count(boxes_printed) == 1, "not exactly one program fits")
        }
        "debug" => {
            let changed = |(at, command): (usize, &&'static str)| {
                [&printed[..at], &[*command], &printed[at + 1..]].concat()
            };
            let mends = (0..printed.len())
                .flat_map(|at| mat.commands.iter().map(move |command| (at, command)))
                .map(changed);
            let mends = Vec::from_iter(mends.filter(|mend| mat.end(mend) == Some(sheet.goal)));
            demand(printed != program && mends == [program], "not exactly one change mends it")
        }
        _ => {
            let needs_one = (0..=boxes_printed).all(|length| mat.count(length) == 0);
            demand(
                printed.is_empty() && needs_one && boxes_printed < sheet.route.len() - 1,
                "it can be done with no repeat",
            )
        }
    }
}
