//! The moments of a trace that a worked example shows, and what is said of each.

use crate::locale::Caption;
use crate::solve::{Method, Trace};

/// Each panel shows the trace when about this percentage of it is done.
const PERCENT_DONE: [usize; 4] = [15, 40, 70, 100];
/// Filling does much of its work in the first round, which its first panel shows.
const PERCENT_FILLED: [usize; 4] = [0, 50, 75, 100];

/// Gives the visits made by the end of one of four panels. A round of shading or numbering is never split.
pub(super) fn moment(trace: &Trace, panel: usize) -> usize {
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

pub(super) fn caption(trace: &Trace, moment: usize) -> Caption {
    let (walked, route, number) =
        (moment - 1, trace.steps(), trace.numbers.get(moment - 1).copied().unwrap_or(0));
    if moment == trace.visits.len() {
        return match trace.method {
            Method::DeadEndFilling => Caption::AllShaded { round: number, route },
            Method::Bfs | Method::Astar => Caption::FinishNumbered { route, numbered: moment },
            Method::TwoFronts => Caption::FrontsMeet { route },
            Method::FloodFill => Caption::RobotProves { walked, route },
            Method::Tremaux => Caption::ChalkedOut { walked, route },
            Method::LeftHand | Method::RightHand | Method::Pledge => Caption::WalkedOut { walked, route },
        };
    }
    match trace.method {
        Method::DeadEndFilling => Caption::ShadedSoFar { round: number, shaded: moment },
        Method::Bfs => Caption::NumberedAsFarAs(number),
        Method::TwoFronts | Method::Astar => Caption::NumberedSoFar(moment),
        Method::Pledge => Caption::CountAtRing { walked, count: number },
        Method::FloodFill if moment == 1 => Caption::RobotBegins,
        Method::LeftHand | Method::RightHand | Method::Tremaux | Method::FloodFill => {
            Caption::AtRing { walked }
        }
    }
}
