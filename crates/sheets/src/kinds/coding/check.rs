//! Solves a coding task from what is printed, and holds it to its promise. It shares no code with the generator.

use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::coding::{CodingTask, Command};

use super::printed::{Printed, Program};

const ARROWS: [Command; 4] = [Command::Up, Command::Right, Command::Down, Command::Left];
const ROBOTS: [Command; 3] = [Command::Forward, Command::TurnLeft, Command::TurnRight];
/// The box for a count holds one digit.
const MOST_TIMES: u8 = 9;

/// This is a cell, and the quarter turns from up that the robot faces.
type Robot = (usize, usize);

pub(super) struct Solution {
    pub(super) program: Program,
    /// The robot stands on these cells in turn.
    pub(super) route: Vec<usize>,
}

struct Floor<'a> {
    printed: &'a Printed,
    /// Each cell has its neighbour above, to the right, below and to the left, unless there is a wall.
    exits: Vec<[Option<usize>; 4]>,
    commands: &'static [Command],
    first: Robot,
}

impl<'a> Floor<'a> {
    fn new(printed: &'a Printed) -> Self {
        let mut exits = vec![[None; 4]; printed.side * printed.side];
        for ends in &printed.passages {
            let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
            let way = if high == low + 1 { 1 } else { 2 };
            (exits[low][way], exits[high][(way + 2) % 4]) = (Some(high), Some(low));
        }
        let facing = printed
            .heading
            .and_then(|way| ["up", "right", "down", "left"].iter().position(|&name| name == way.name()));
        Self {
            printed,
            exits,
            commands: if facing.is_some() { &ROBOTS } else { &ARROWS },
            first: (printed.start, facing.unwrap_or(0)),
        }
    }

    fn step(&self, (cell, facing): Robot, command: Command) -> Option<Robot> {
        match command {
            Command::TurnLeft => Some((cell, (facing + 3) % 4)),
            Command::TurnRight => Some((cell, (facing + 1) % 4)),
            _ => Some((
                self.exits[cell][ARROWS.iter().position(|&arrow| arrow == command).unwrap_or(facing)]?,
                facing,
            )),
        }
    }

    /// Gives the cells that a program passes, unless it hits a wall.
    fn route(&self, commands: &[Command]) -> Option<Vec<usize>> {
        let (mut robot, mut route) = (self.first, vec![self.first.0]);
        for &command in commands {
            robot = self.step(robot, command)?;
            route.push(robot.0);
        }
        route.dedup();
        Some(route)
    }

    fn end(&self, commands: &[Command]) -> Option<usize> {
        self.route(commands)?.pop()
    }

    /// Lists up to two programs of this length that end on the star.
    fn programs(&self, length: usize) -> Vec<Vec<Command>> {
        let mut reached = vec![(self.first, Vec::new())];
        for _ in 0..length {
            let mut next: Vec<(Robot, Vec<Command>)> = Vec::new();
            for ((robot, program), &command) in
                reached.iter().flat_map(|way| self.commands.iter().map(move |command| (way, command)))
            {
                let moved = self
                    .step(*robot, command)
                    .filter(|moved| next.iter().filter(|(other, _)| other == moved).count() < 2);
                next.extend(moved.map(|moved| (moved, [&program[..], &[command]].concat())));
            }
            reached = next;
        }
        reached
            .into_iter()
            .filter(|((cell, _), _)| Some(*cell) == self.printed.star)
            .map(|(_, program)| program)
            .take(2)
            .collect()
    }

    /// Adds each way to fill the rest of a repeat's boxes, as its commands and its count.
    fn fill(&self, robot: Robot, written: &mut Vec<Command>, times: u8, found: &mut Vec<(Vec<Command>, u8)>) {
        let Program { commands, repeat: Some((body, _)) } = &self.printed.program else { return };
        if written.len() == commands.len() {
            found.extend((Some(robot.0) == self.printed.star).then(|| (written.clone(), times)));
            return;
        }
        for &command in self.commands {
            let mut moved = self.step(robot, command);
            written.push(command);
            for times in if written.len() == body.end { 1..=MOST_TIMES } else { times..=times } {
                let Some(robot) = moved else { break };
                self.fill(robot, written, times, found);
                moved = written.get(body.clone()).and_then(|body| {
                    body.iter().try_fold(robot, |robot, &command| self.step(robot, command))
                });
            }
            written.pop();
        }
    }
}

fn only<T>(mut all: Vec<T>) -> Result<T, &'static str> {
    all.pop().filter(|_| all.is_empty()).ok_or("does not have exactly one answer")
}

fn mirrored(command: Command) -> Command {
    let pairs = [[Command::Left, Command::Right], [Command::TurnLeft, Command::TurnRight]];
    pairs
        .iter()
        .find(|pair| pair.contains(&command))
        .map_or(command, |pair| pair[usize::from(pair[0] == command)])
}

/// Mixing up left and right ends on another picture, and to miss any one command never ends on the right one.
fn is_telling(floor: &Floor<'_>, given: &[Command]) -> bool {
    let picture = |program: &[Command]| floor.end(program).and_then(|cell| floor.printed.pictures[cell]);
    let (right, in_a_mirror) =
        (picture(given), picture(&Vec::from_iter(given.iter().copied().map(mirrored))));
    right.is_some()
        && floor.printed.pictures.iter().filter(|&&other| other == right).count() == 1
        && in_a_mirror.is_some_and(|other| Some(other) != right)
        && (0..given.len()).all(|missed| picture(&[&given[..missed], &given[missed + 1..]].concat()) != right)
}

/// An error ends the sentence "a coding task".
pub(super) fn solve(printed: &Printed) -> Result<Solution, &'static str> {
    let (floor, boxes) = (Floor::new(printed), printed.program.commands.len());
    let given: Vec<Command> = printed.program.commands.iter().flatten().copied().collect();
    let (commands, times) = match printed.task {
        CodingTask::Follow if !is_telling(&floor, &given) => return Err("forgives a slip"),
        CodingTask::Follow => (given, 1),
        CodingTask::Write => (only(floor.programs(boxes))?, 1),
        CodingTask::Debug if floor.end(&given) == printed.star => return Err("has no bug"),
        CodingTask::Debug => {
            let changed =
                |place: usize, command: Command| [&given[..place], &[command], &given[place + 1..]].concat();
            let all = (0..boxes)
                .flat_map(|place| floor.commands.iter().map(move |&command| changed(place, command)));
            (only(all.filter(|program| floor.end(program) == printed.star).collect())?, 1)
        }
        CodingTask::Repeat if (0..=boxes + 1).any(|length| !floor.programs(length).is_empty()) => {
            return Err("needs no repeat");
        }
        _ => {
            let mut found = Vec::new();
            floor.fill(floor.first, &mut Vec::new(), 1, &mut found);
            only(found)?
        }
    };
    let body = printed.program.repeat.as_ref().map_or(0..0, |(body, _)| body.clone());
    let run = [&commands[..body.start], &commands[body.clone()].repeat(times.into()), &commands[body.end..]]
        .concat();
    let program = Program {
        commands: commands.into_iter().map(Some).collect(),
        repeat: (!body.is_empty()).then_some((body, Some(times))),
    };
    Ok(Solution { program, route: floor.route(&run).ok_or("hits a wall")? })
}

#[cfg(test)]
mod tests {
    use mazepress_base::keyword::Keyword;
    use mazepress_mazes::frozen::coding::CodingRecipe;

    use super::*;

    #[test]
    fn a_spoiled_task_is_refused() {
        for (&task, turns) in CodingTask::ALL.iter().flat_map(|task| [(task, false), (task, true)]) {
            let recipe = CodingRecipe { task, side: 7, boxes: 8, turns };
            let coding = recipe.build(1).unwrap();
            let sound = Printed::of(recipe, &coding);
            let Solution { program, route } = solve(&sound).unwrap();
            assert_eq!(program.commands, Vec::from_iter(coding.program.iter().copied().map(Some)), "{task}");
            let mut walled = sound.clone();
            walled.passages.retain(|ends| !ends.contains(&route[route.len() - 1]));
            assert!(solve(&walled).is_err(), "{task}");
            let near = Printed { star: Some(route[1]), pictures: vec![Some('🍎'); 49], ..sound };
            assert!(solve(&near).is_err() || task == CodingTask::Debug, "{task}");
        }
    }
}
