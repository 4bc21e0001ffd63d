//! The paths of a one-way quiz, before they have any answers.
//!
//! Right answers off the route lead at last to a dead end. Wrong ones there may lead anywhere, even to the finish, so
//! the arrows alone do not show the way.

use super::super::box_grid::ALL_ROUND;
use super::super::{Attempt, BoxGrid};

/// There is a dead end, and another for every so many boxes off the route.
const BOXES_A_DEAD_END: usize = 8;
const TRIES_A_ROUTE: u32 = 4;

pub(super) struct Arrows {
    pub(super) route: Vec<u32>,
    /// These are the boxes that each box has a path to, with the right one first.
    pub(super) ways: Vec<Vec<u32>>,
    /// Each box that asks a question has its place in the deck.
    pub(super) questions: Vec<Option<usize>>,
}

#[derive(Clone, Copy)]
struct Arrow {
    ends: [u32; 2],
    /// Any other may be turned elsewhere, to make room.
    is_fixed: bool,
}

/// A lane is the gap between two boxes, or among four. Each holds one path, so no two cross.
#[derive(Clone, Copy)]
struct Step {
    to: u32,
    lane: usize,
}

/// These are the steps from each box to those round it.
pub(super) struct Steps(Vec<Vec<Step>>);

struct Lanes<'a> {
    steps: &'a Steps,
    arrows: Vec<Option<Arrow>>,
    /// These count each box's ways out, and its fixed ways in.
    counts: Vec<[usize; 2]>,
    /// These are the steps that each box's wrong answers may take, in no order.
    allowed: Vec<Vec<Step>>,
}

impl Steps {
    pub(super) fn of(box_grid: BoxGrid) -> Self {
        let step = |from: u32, to: u32| {
            let [[first_column, first_row], [column, row]] = [from, to].map(|cell| box_grid.place(cell));
            Step {
                to,
                lane: ((first_row + row) * 2 * box_grid.columns as i32 + first_column + column) as usize,
            }
        };
        Self(
            (0..box_grid.boxes())
                .map(|from| box_grid.round(from, &ALL_ROUND).map(|to| step(from, to)).collect())
                .collect(),
        )
    }

    fn from(&self, cell: u32) -> impl Iterator<Item = Step> {
        self.0[cell as usize].iter().copied()
    }
}

impl Lanes<'_> {
    fn fix(&mut self, ends @ [from, to]: [u32; 2]) {
        for step in self.steps.from(from).filter(|step| step.to == to) {
            self.arrows[step.lane] = Some(Arrow { ends, is_fixed: true });
        }
        self.counts[from as usize][0] += 1;
        self.counts[to as usize][1] += 1;
    }

    fn ways_out(&self, cell: u32) -> usize {
        self.counts[cell as usize][0]
    }

    /// Gives a box one more wrong way, if others can be moved out of a lane for it.
    fn add_way(&mut self, from: u32) -> bool {
        let is_added = self.take_lane(from, &mut Vec::new());
        self.counts[from as usize][0] += usize::from(is_added);
        is_added
    }

    fn take_lane(&mut self, from: u32, tried: &mut Vec<usize>) -> bool {
        for place in 0..self.allowed[from as usize].len() {
            let Step { to, lane } = self.allowed[from as usize][place];
            let held = self.arrows[lane];
            if held.is_some_and(|held| held.is_fixed || held.ends[0] == from) || tried.contains(&lane) {
                continue;
            }
            tried.push(lane);
            if held.is_none_or(|held| self.take_lane(held.ends[0], tried)) {
                self.arrows[lane] = Some(Arrow { ends: [from, to], is_fixed: false });
                return true;
            }
        }
        false
    }
}

impl Arrows {
    /// Marks the boxes that any paths lead to from one, without passing through `barred`.
    fn reached_from(&self, first: u32, barred: &[u32]) -> Vec<bool> {
        let (mut is_reached, mut waiting) = (vec![false; self.ways.len()], vec![first]);
        while let Some(cell) = waiting.pop() {
            if !barred.contains(&cell) && !std::mem::replace(&mut is_reached[cell as usize], true) {
                waiting.extend(&self.ways[cell as usize]);
            }
        }
        is_reached
    }

    /// Whether at least half the questions have a wrong way that looks as if it could lead to the finish.
    fn hides_route(&self) -> bool {
        let (route, finish) = (&self.route, self.route[self.route.len() - 1] as usize);
        let is_in_doubt = |&place: &usize| {
            self.ways[route[place] as usize][1..]
                .iter()
                .any(|&slip| self.reached_from(slip, &route[..=place])[finish])
        };
        (0..route.len() - 1).filter(is_in_doubt).count() * 2 >= route.len() - 1
    }
}

impl Attempt<'_> {
    /// `has_third` says, for each question of the deck, whether it has a second wrong answer.
    pub(super) fn arrows(&mut self, steps: &Steps, has_third: &[bool]) -> Option<Arrows> {
        let route = self.uncrossed_route()?;
        // On a tight grid most routes leave too few boxes beside them, and the few that do not are worth several tries.
        let beside = |&cell: &u32| steps.from(cell).filter(|step| !route.contains(&step.to)).count();
        let slips: Vec<usize> = route[..route.len() - 1].iter().map(beside).collect();
        let has_room = !slips.contains(&0) && slips.iter().sum::<usize>() >= 2 * slips.len();
        (0..if has_room { TRIES_A_ROUTE } else { 0 })
            .find_map(|_| self.arrows_round(&route, steps, has_third))
    }

    fn arrows_round(&mut self, route: &[u32], steps: &Steps, has_third: &[bool]) -> Option<Arrows> {
        let (boxes, finish) = (steps.0.len(), route[route.len() - 1]);
        let mut lanes =
            Lanes { steps, arrows: vec![None; 4 * boxes], counts: vec![[0; 2]; boxes], allowed: Vec::new() };
        let mut right: Vec<[u32; 2]> = route.windows(2).map(|step| [step[0], step[1]]).collect();
        right.iter().for_each(|&ends| lanes.fix(ends));
        let on_route: Vec<bool> = (0..boxes as u32).map(|cell| route.contains(&cell)).collect();
        let is_on_route = |cell: u32| on_route[cell as usize];
        right.extend(self.trails(&on_route, &mut lanes));
        let mut questions = vec![None; boxes];
        right.iter().enumerate().for_each(|(place, ends)| questions[ends[0] as usize] = Some(place));
        let most_ways =
            |cell: u32| questions[cell as usize].map_or(0, |place| 2 + usize::from(has_third[place]));
        // A slip leads to another question, so that it is not plainly one.
        let may_lead = |from: u32, to: u32| {
            if is_on_route(from) { !is_on_route(to) && most_ways(to) > 0 } else { to != route[0] }
        };
        // Every box needs a way in, and the finish a wrong one, or the route could be read backwards from it.
        for to in (0..boxes as u32).filter(|&cell| cell == finish || !is_on_route(cell)) {
            if lanes.counts[to as usize][1] <= usize::from(to == finish) {
                let is_open = |&Step { to: from, lane }: &Step| {
                    may_lead(from, to)
                        && lanes.arrows[lane].is_none()
                        && lanes.ways_out(from) < most_ways(from)
                };
                let sources: Vec<Step> = steps.from(to).filter(is_open).collect();
                lanes.fix([(!sources.is_empty()).then(|| self.rng.pick(&sources))?.to, to]);
            }
        }
        for from in 0..boxes as u32 {
            let is_open = |step: &Step| may_lead(from, step.to) && lanes.arrows[step.lane].is_none();
            let mut allowed: Vec<Step> = steps.from(from).filter(is_open).collect();
            self.rng.shuffle(&mut allowed);
            lanes.allowed.push(allowed);
        }
        for &[from, _] in &right {
            (lanes.ways_out(from) > 1 || lanes.add_way(from)).then_some(())?;
        }
        let (on_route, off_route) = right.split_at(route.len() - 1);
        let (made, wanted) = self.add_third_ways(on_route, &mut lanes, most_ways);
        (made >= wanted).then(|| self.add_third_ways(off_route, &mut lanes, most_ways))?;

        let mut ways = vec![Vec::new(); questions.len()];
        let wrong =
            lanes.arrows.iter().flatten().map(|arrow| arrow.ends).filter(|ends| !right.contains(ends));
        right.iter().copied().chain(wrong).for_each(|[from, to]| ways[from as usize].push(to));
        let arrows = Arrows { route: route.into(), ways, questions };
        let is_joined = !arrows.reached_from(arrows.route[0], &[]).contains(&false);
        let is_hard_to_guess = || {
            arrows.hides_route() && self.turns_away(&arrows.route, |cell| arrows.ways[cell as usize].clone())
        };
        (is_joined && (!self.is_fussy || is_hard_to_guess())).then_some(arrows)
    }

    /// Tries to give half of some questions a third way. Gives how many have one, and how many should.
    fn add_third_ways(
        &mut self,
        right: &[[u32; 2]],
        lanes: &mut Lanes<'_>,
        most_ways: impl Fn(u32) -> usize,
    ) -> (usize, usize) {
        let mut able: Vec<u32> =
            right.iter().map(|ends| ends[0]).filter(|&cell| most_ways(cell) > 2).collect();
        let wanted = able.len().min(right.len().div_ceil(2));
        let mut made = able.extract_if(.., |cell| lanes.ways_out(*cell) > 2).count();
        self.rng.shuffle(&mut able);
        for cell in able {
            made += usize::from(made < wanted && lanes.add_way(cell));
        }
        (made, wanted)
    }

    /// Gives the right path of each box off the route that is no dead end. Those lie in corners and far from the route.
    fn trails(&mut self, on_route: &[bool], lanes: &mut Lanes<'_>) -> Vec<[u32; 2]> {
        let steps = lanes.steps;
        let mut waiting: Vec<u32> =
            (0..on_route.len() as u32).filter(|&cell| !on_route[cell as usize]).collect();
        self.rng.shuffle(&mut waiting);
        waiting.sort_by_cached_key(|&cell| {
            steps.from(cell).map(|step| 1 + u32::from(on_route[step.to as usize])).sum::<u32>()
        });
        let mut reached: Vec<u32> = waiting.drain(..=waiting.len() / BOXES_A_DEAD_END).collect();
        let (mut trails, mut open) = (Vec::new(), Vec::<(u32, Step)>::new());
        while !waiting.is_empty() {
            open.extend(reached.drain(..).flat_map(|cell| steps.from(cell).map(move |step| (cell, step))));
            open.retain(|(_, step)| waiting.contains(&step.to) && lanes.arrows[step.lane].is_none());
            let trail = (!open.is_empty()).then(|| self.rng.pick(&open)).map(|(to, back)| [back.to, to]);
            let cell = trail.map_or(waiting[0], |ends| ends[0]);
            trails.extend(trail.inspect(|&ends| lanes.fix(ends)));
            waiting.retain(|&other| other != cell);
            reached.push(cell);
        }
        trails
    }
}
