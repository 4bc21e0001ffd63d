//! Chooses which of its mistakes each question offers.

use std::cmp::Ordering;

use super::super::families::{Answer, Problem};
use crate::frozen::rng::Rng;

/// A chance of one in two or one in three is a whole number of these parts.
const PARTS: i32 = 6;
/// A choice costs this much for each part that it adds to each part of an excess.
const UNFAIR: i32 = 3;
/// It costs this much for each likelier mistake that it passes over on the same side of the right answer.
const UNLIKELY: usize = 14;
/// It costs this much for each time that a mistake has been offered already, unless that is the question's likeliest.
const STALE: usize = 16;
/// It costs this much to leave out a question's classic mistake.
const WITHOUT_CLASSIC: usize = 70;
/// Chance adds up to this much.
const NOISE: u32 = 50;
/// A route's mistakes are chosen again, up to this many times, while one rule of thumb would follow all of it.
const RETRIES: usize = 4;

/// Lists the ways to take one or two of some mistakes, by their places.
fn choices(mistakes: usize, count: usize) -> Vec<Vec<usize>> {
    let pairs = |first: usize| (first + 1..mistakes).map(move |second| vec![first, second]);
    if count == 1 {
        (0..mistakes).map(|place| vec![place]).collect()
    } else {
        (0..mistakes).flat_map(pairs).collect()
    }
}

fn side(problem: &Problem, wrong: &Answer) -> Ordering {
    wrong.worth.cmp(&problem.right.worth)
}

/// The likeliest mistake is a classic unless the next is the same slip the other way.
fn has_classic(problem: &Problem) -> bool {
    let worths = || Some([problem.right.worth?, problem.wrong.first()?.worth?, problem.wrong.get(1)?.worth?]);
    worths()
        .is_some_and(|[right, first, second]| first + second != right * 2 && first * second != right * right)
}

fn likelier(problem: &Problem, place: usize, chosen: &[usize]) -> usize {
    let is_alike =
        |&other: &usize| side(problem, &problem.wrong[other]) == side(problem, &problem.wrong[place]);
    (0..place).filter(is_alike).filter(|other| !chosen.contains(other)).count()
}

/// The first question may be shown with its answer, so it does not count.
pub(super) fn choose_for_route<'a>(
    questions: &[(&'a Problem, usize)],
    rng: &mut Rng,
) -> Vec<Vec<&'a Answer>> {
    let mut chosen = choose(questions, rng);
    for _ in 0..RETRIES {
        let sides =
            |place: usize| Vec::from_iter(chosen[place].iter().map(|wrong| side(questions[place].0, wrong)));
        let always = |rule: &dyn Fn(&[Ordering]) -> bool| (1..chosen.len()).all(|place| rule(&sides(place)));
        let is_in_the_middle = |sides: &[Ordering]| sides.len() == 1 || sides[0] != sides[1];
        let is_at = |end: Ordering| always(&|sides| sides.iter().all(|&side| side == end));
        if !(is_at(Ordering::Less) || is_at(Ordering::Greater) || always(&is_in_the_middle)) {
            break;
        }
        chosen = choose(questions, rng);
    }
    chosen
}

/// Each question comes with the number of wrong answers that it needs. The right one is kept the smallest, and the
/// largest, as often as chance would have it.
pub(super) fn choose<'a>(questions: &[(&'a Problem, usize)], rng: &mut Rng) -> Vec<Vec<&'a Answer>> {
    let is_extreme = |problem: &Problem, places: &[usize]| {
        let (right, mut wrong) =
            (problem.right.worth, places.iter().map(|&place| problem.wrong[place].worth));
        [wrong.clone().all(|worth| worth > right), wrong.all(|worth| worth < right)]
    };
    // The questions that leave least choice go first, so that the others can make up for them.
    let mut order: Vec<usize> = (0..questions.len()).collect();
    order.sort_by_key(|&place| {
        let (problem, count) = questions[place];
        let above = problem.wrong.iter().filter(|wrong| wrong.worth > problem.right.worth).count();
        above.min(problem.wrong.len() - above) >= count
    });
    let (mut excess, mut chosen) = ([0; 2], vec![Vec::new(); questions.len()]);
    for place in order {
        let (problem, count) = questions[place];
        let change = |places: &[usize]| {
            let share = if problem.right.worth.is_some() { PARTS / (count as i32 + 1) } else { 0 };
            is_extreme(problem, places).map(|is_extreme| i32::from(is_extreme) * PARTS - share)
        };
        let costed = choices(problem.wrong.len(), count).into_iter().map(|places| {
            let unfairness: i32 = (0..2).map(|end| UNFAIR * excess[end] * change(&places)[end]).sum();
            let uses = |place: usize| {
                chosen
                    .iter()
                    .flatten()
                    .filter(|known: &&&Answer| place > 0 && known.mistake == problem.wrong[place].mistake)
                    .count()
            };
            let passed_over: usize = places
                .iter()
                .map(|&place| UNLIKELY * likelier(problem, place, &places) + STALE * uses(place))
                .sum();
            (
                unfairness
                    + ((passed_over + WITHOUT_CLASSIC * usize::from(has_classic(problem) && places[0] > 0))
                        as u32
                        + rng.below(NOISE)) as i32,
                places,
            )
        });
        let (_, mut places) = costed.min().unwrap_or_default();
        excess = [0, 1].map(|end| excess[end] + change(&places)[end]);
        rng.shuffle(&mut places);
        chosen[place] = places.iter().map(|&place| &problem.wrong[place]).collect();
    }
    chosen
}
