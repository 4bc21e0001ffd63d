//! The moments of a trace that a worked example shows, and what is said of each.

use mazepress_mazes::frozen::Maze;
use mazepress_mazes::solve::{Method, Trace, astar};

use crate::locale::{Caption, Chalking};

/// Each panel shows the trace when about this percentage of it is done.
const PERCENT_DONE: [usize; 3] = [15, 40, 70];
/// Filling does much of its work in the first round, which its first panel shows.
const PERCENT_FILLED: [usize; 3] = [0, 50, 75];

/// This is the number of visits that a panel shows, with its caption.
pub(super) type Moment = (usize, Caption);

/// Gives the visits made by the end of one of three panels. A round of shading or numbering is never split.
fn visits_by(trace: &Trace, panel: usize) -> usize {
    let rough = (trace.visits.len() * PERCENT_DONE[panel] / 100).max(2).min(trace.visits.len());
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
            (trace.visits.len() * PERCENT_FILLED[panel] / 100)
                .max(whole_round(1) + 1)
                .min(trace.visits.len()),
        ),
        Method::Bfs | Method::TwoFronts => whole_round(rough),
        Method::FloodFill if panel == 0 => 1,
        _ => rough,
    }
}

fn under_way(trace: &Trace, visits: usize) -> Moment {
    let (walked, number) = (visits - 1, trace.numbers.get(visits - 1).copied().unwrap_or(0));
    let caption = match trace.method {
        Method::DeadEndFilling => Caption::ShadedSoFar { round: number, shaded: visits },
        Method::Bfs => Caption::NumberedAsFarAs(number),
        Method::TwoFronts | Method::Astar => Caption::NumberedSoFar(visits),
        Method::Pledge => Caption::CountAtRing { walked, count: number },
        Method::FloodFill if visits == 1 => Caption::RobotBegins,
        Method::LeftHand | Method::RightHand | Method::Tremaux | Method::FloodFill => {
            Caption::AtRing { walked }
        }
    };
    (visits, caption)
}

fn last(trace: &Trace) -> Moment {
    let (work, route) = (trace.walked(), trace.steps());
    let caption = match trace.method {
        Method::DeadEndFilling => {
            Caption::AllShaded { round: trace.numbers.last().copied().unwrap_or(0), route }
        }
        Method::Bfs => Caption::FinishNumbered { route, numbered: work },
        Method::Astar => Caption::FinishShaded { route, shaded: work },
        Method::TwoFronts => Caption::FrontsTouch { route },
        Method::FloodFill => Caption::RobotProves { walked: work, route },
        Method::Tremaux => Caption::ChalkedOut { walked: work, route },
        Method::LeftHand | Method::RightHand | Method::Pledge => Caption::WalkedOut { walked: work, route },
    };
    (trace.visits.len(), caption)
}

/// Lists the first time that each of Trémaux's rules decides a step, in order.
pub(super) fn chalkings(maze: &Maze, walk: &[u32]) -> Vec<(usize, Chalking)> {
    let mut found: Vec<(usize, Chalking)> = Vec::new();
    for (index, &[from, cell, to]) in (1..).zip(walk.windows(3).filter_map(<[u32]>::as_array)) {
        let is_walked =
            |other: u32| walk[..index].windows(2).any(|step| step.contains(&cell) && step.contains(&other));
        let rule = match maze.degree(cell) {
            _ if cell == maze.start.cell => continue,
            1 => Chalking::DeadEnd,
            2 => continue,
            _ if !walk[..index].contains(&cell) => Chalking::NewJunction,
            _ if from == to => Chalking::OldJunction,
            _ if is_walked(to) => Chalking::OneDot,
            _ => Chalking::NoDot,
        };
        if found.iter().all(|known| known.1 != rule) {
            found.push((index + 1, rule));
        }
    }
    found
}

/// Says which cell A* takes next, after `visits`, and whether its guess has to settle a tie.
fn next_choice(maze: &Maze, trace: &Trace, visits: usize) -> Caption {
    let (guesses, next) = (astar::guesses(maze), trace.visits[visits]);
    let (steps, guess) = (trace.numbers[visits] as u32, guesses[next as usize]);
    let mut others = astar::frontier(maze, trace, visits)
        .into_iter()
        .map(|(cell, so_far)| (so_far, guesses[cell as usize]));
    if others.any(|other| other.0 + other.1 == steps + guess && other.1 > guess) {
        Caption::ScoresTie { steps, guess }
    } else {
        Caption::LowestScore { steps, guess }
    }
}

/// Finds a moment with several cells to choose from, and then a later one with a tie.
pub(super) fn choices(maze: &Maze, trace: &Trace) -> Option<[Moment; 2]> {
    let scores = |visits: usize| {
        let (guesses, frontier) = (astar::guesses(maze), astar::frontier(maze, trace, visits));
        let mut scores: Vec<u32> =
            frontier.into_iter().map(|(cell, steps)| steps + guesses[cell as usize]).collect();
        scores.sort_unstable();
        scores
    };
    let moment = |visits: usize| (visits, next_choice(maze, trace, visits));
    let plain = (4..trace.visits.len())
        .find(|&visits| matches!(scores(visits)[..], [first, second, ..] if first < second))?;
    let tie = (plain + 4..trace.visits.len().saturating_sub(5))
        .map(moment)
        .find(|shown| matches!(shown.1, Caption::ScoresTie { .. }))?;
    Some([moment(plain), tie])
}

pub(super) fn moments(maze: &Maze, trace: &Trace) -> Vec<Moment> {
    let earlier: Vec<Moment> = match trace.method {
        Method::Tremaux => chalkings(maze, &trace.visits)
            .into_iter()
            .map(|(visits, rule)| (visits, Caption::Chalking(rule)))
            .collect(),
        Method::Astar => [(1, Caption::StartShaded)]
            .into_iter()
            .chain(choices(maze, trace).into_iter().flatten())
            .collect(),
        _ => (0..PERCENT_DONE.len()).map(|panel| under_way(trace, visits_by(trace, panel))).collect(),
    };
    earlier.into_iter().chain([last(trace)]).collect()
}

/// Gives a moment in the middle of a search, with a frontier to show.
pub(super) fn midway(trace: &Trace) -> Moment {
    (visits_by(trace, 2), Caption::Frontier)
}
