//! A pupil who knows only the printed rules. They see a maze of squares as its places on the page, and its passages.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::oracle::Maze;

/// These are up, right, down and left.
const WAYS: [[i32; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

pub(super) struct Paper {
    pub(super) start: usize,
    pub(super) finish: usize,
    /// Each is a column and a row.
    places: Vec<[i32; 2]>,
    passages: BTreeSet<[usize; 2]>,
}

/// What the pupil has done with a pencil.
#[derive(Default)]
pub(super) struct Work {
    pub(super) written: BTreeMap<usize, Vec<String>>,
    pub(super) shaded: Option<BTreeSet<usize>>,
    /// A line is drawn through these.
    pub(super) walked: Option<BTreeSet<usize>>,
    /// Each mouth of a junction is listed as the junction and the next cell, with its dots.
    pub(super) dots: BTreeMap<[usize; 2], u32>,
    pub(super) answers: Vec<usize>,
}

fn turns_back(walk: &[usize]) -> usize {
    (2..walk.len()).filter(|&step| walk[step] == walk[step - 2]).count()
}

fn as_written(numbers: &BTreeMap<usize, usize>) -> BTreeMap<usize, Vec<String>> {
    numbers.iter().map(|(&cell, number)| (cell, vec![number.to_string()])).collect()
}

impl Paper {
    pub(super) fn of(maze: &Maze) -> Self {
        let side = maze
            .passages
            .iter()
            .map(|&[a, b]| crate::support::oracle::distance(maze.cells[a], maze.cells[b]))
            .fold(f64::MAX, f64::min);
        let place =
            |at: &[f64; 2]| [0, 1].map(|axis| ((at[axis] - maze.cells[0][axis]) / side).round() as i32);
        let passages = maze.passages.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        Self {
            start: maze.start,
            finish: maze.goal,
            places: maze.cells.iter().map(place).collect(),
            passages,
        }
    }

    fn beside(&self, cell: usize, way: usize) -> Option<usize> {
        let ([x, y], [across, down]) = (self.places[cell], WAYS[way % 4]);
        self.places.iter().position(|&place| place == [x + across, y + down])
    }

    fn step(&self, cell: usize, way: usize) -> Option<usize> {
        self.beside(cell, way).filter(|&next| self.passages.contains(&[cell, next]))
    }

    fn ways(&self, cell: usize) -> Vec<usize> {
        (0..4).filter_map(|way| self.step(cell, way)).collect()
    }

    /// Writes the next number in every empty cell that is one step from the highest.
    fn round(numbers: &mut BTreeMap<usize, usize>, ways: impl Fn(usize) -> Vec<usize>) -> bool {
        let (highest, before) = (*numbers.values().max().unwrap(), numbers.len());
        let newest: Vec<usize> =
            numbers.iter().filter(|number| *number.1 == highest).map(|entry| *entry.0).collect();
        newest.into_iter().flat_map(ways).for_each(|cell| _ = numbers.entry(cell).or_insert(highest + 1));
        numbers.len() > before
    }

    fn number_from(zeros: &[usize], ways: impl Fn(usize) -> Vec<usize>) -> BTreeMap<usize, usize> {
        let mut numbers = zeros.iter().map(|&cell| (cell, 0)).collect();
        while Self::round(&mut numbers, &ways) {}
        numbers
    }

    pub(super) fn shortest(&self) -> usize {
        Self::number_from(&[self.start], |cell| self.ways(cell))[&self.finish]
    }

    pub(super) fn dead_ends(&self, shaded: &BTreeMap<usize, usize>) -> Vec<usize> {
        let white = |cell: &usize| !shaded.contains_key(cell);
        let cells =
            (0..self.places.len()).filter(white).filter(|cell| ![self.start, self.finish].contains(cell));
        cells.filter(|&cell| self.ways(cell).into_iter().filter(white).count() == 1).collect()
    }

    /// The pupil steps in by the door, which is on the side that the sheet's first row or column has outside.
    pub(super) fn hand(&self, is_left: bool) -> Work {
        let mut facing = if self.beside(self.start, 0).is_none() { 2 } else { 1 };
        let mut walk = vec![self.start];
        while walk[walk.len() - 1] != self.finish {
            let turns = if is_left { [3, 0, 1, 2] } else { [1, 0, 3, 2] };
            let open = |turn: usize| Some((facing + turn, self.step(walk[walk.len() - 1], facing + turn)?));
            let (way, next) = turns.into_iter().find_map(open).unwrap();
            facing = way % 4;
            walk.push(next);
        }
        let answers = vec![turns_back(&walk), walk.len() - 1, self.shortest()];
        Work { walked: Some(walk.into_iter().collect()), answers, ..Work::default() }
    }

    pub(super) fn filling(&self) -> Work {
        let (mut shaded, mut rounds) = (BTreeMap::new(), 0);
        let at_first = self.dead_ends(&shaded).len();
        while let ends @ [_, ..] = &self.dead_ends(&shaded)[..] {
            rounds += 1;
            shaded.extend(ends.iter().map(|&cell| (cell, rounds)));
        }
        let answers = vec![at_first, rounds, self.shortest()];
        Work {
            written: as_written(&shaded),
            shaded: Some(shaded.into_keys().collect()),
            answers,
            ..Work::default()
        }
    }

    pub(super) fn tremaux(&self) -> Work {
        let (mut dots, mut walk) = (BTreeMap::<[usize; 2], u32>::new(), vec![self.start]);
        while walk[walk.len() - 1] != self.finish {
            let (cell, from) = (walk[walk.len() - 1], walk.len().checked_sub(2).map(|before| walk[before]));
            let ways = self.ways(cell);
            if ways.len() < 3 && cell != self.start {
                walk.push(ways.into_iter().find(|&next| Some(next) != from).or(from).unwrap());
                continue;
            }
            let had_dots = ways.iter().any(|&next| dots.contains_key(&[cell, next]));
            let by_new_passage = from.is_some_and(|from| !dots.contains_key(&[cell, from]));
            from.into_iter().for_each(|from| *dots.entry([cell, from]).or_default() += 1);
            let fewest = ways.into_iter().min_by_key(|&next| dots.get(&[cell, next]).copied().unwrap_or(0));
            let next = if had_dots && by_new_passage { from } else { fewest }.unwrap();
            *dots.entry([cell, next]).or_default() += 1;
            walk.push(next);
        }
        let times = |step: &[usize]| {
            walk.windows(2).filter(|pair| pair.contains(&step[0]) && pair.contains(&step[1])).count()
        };
        let answers = vec![turns_back(&walk), walk.windows(2).filter(|step| times(step) == 1).count()];
        Work { shaded: Some(walk.into_iter().collect()), dots, answers, ..Work::default() }
    }

    pub(super) fn pledge(&self) -> Work {
        let (mut work, mut walk, mut count, mut highest) = (Work::default(), vec![self.start], 0, 0);
        while walk[walk.len() - 1] != self.finish {
            let (cell, before) = (walk[walk.len() - 1], count);
            if count != 0 && self.step(cell, count + 3).is_some() {
                count -= 1;
            }
            while self.step(cell, count).is_none() {
                count += 1;
            }
            if count != before {
                work.written.entry(cell).or_default().push(count.to_string());
            }
            highest = highest.max(count);
            walk.extend(self.step(cell, count));
        }
        Work {
            answers: vec![highest, count, walk.len() - 1],
            walked: Some(walk.into_iter().collect()),
            ..work
        }
    }

    pub(super) fn breadth_first(&self, asked: usize) -> Work {
        let mut numbers = BTreeMap::from([(self.start, 0)]);
        while !numbers.contains_key(&self.finish) {
            Self::round(&mut numbers, |cell| self.ways(cell));
        }
        let answers =
            vec![numbers.values().filter(|&&number| number == asked).count(), numbers[&self.finish]];
        Work {
            written: as_written(&numbers),
            shaded: Some(numbers.into_keys().collect()),
            answers,
            ..Work::default()
        }
    }

    pub(super) fn two_fronts(&self) -> Work {
        let mut colours = [self.start, self.finish].map(|cell| BTreeMap::from([(cell, 0)]));
        for turn in 0.. {
            if colours[0].keys().flat_map(|&cell| self.ways(cell)).any(|next| colours[1].contains_key(&next))
            {
                break;
            }
            Self::round(&mut colours[turn % 2], |cell| self.ways(cell));
        }
        let [first, second] = [0, 1].map(|end| *colours[end].values().max().unwrap());
        let written: BTreeMap<_, _> = colours.iter().flat_map(as_written).collect();
        Work {
            shaded: Some(written.keys().copied().collect()),
            written,
            answers: vec![first, second, first + second + 1],
            ..Work::default()
        }
    }

    pub(super) fn a_star(&self) -> Work {
        let guess = |cell: usize| {
            (0..2)
                .map(|axis| self.places[cell][axis].abs_diff(self.places[self.finish][axis]) as usize)
                .sum::<usize>()
        };
        let (mut steps, mut shaded) = (BTreeMap::from([(self.start, 0)]), BTreeSet::new());
        loop {
            let waiting = steps
                .iter()
                .map(|(&cell, &so_far)| (cell, so_far))
                .filter(|entry| !shaded.contains(&entry.0));
            let order = |&(cell, so_far): &(usize, usize)| {
                (so_far + guess(cell), guess(cell), self.places[cell][1], self.places[cell][0])
            };
            let (cell, so_far) = waiting.min_by_key(order).unwrap();
            shaded.insert(cell);
            if cell == self.finish {
                break;
            }
            for next in self.ways(cell).into_iter().filter(|next| !shaded.contains(next)) {
                steps.entry(next).and_modify(|best| *best = (so_far + 1).min(*best)).or_insert(so_far + 1);
            }
        }
        let written =
            steps.iter().map(|(&cell, so_far)| (cell, vec![format!("{so_far}+{}", guess(cell))])).collect();
        Work {
            written,
            answers: vec![guess(self.start), shaded.len(), steps[&self.finish]],
            shaded: Some(shaded),
            ..Work::default()
        }
    }

    fn supposed_ways(&self, cell: usize, stood_in: &[usize]) -> Vec<usize> {
        let is_open = |&next: &usize| {
            self.passages.contains(&[cell, next]) || !(stood_in.contains(&cell) || stood_in.contains(&next))
        };
        (0..4).filter_map(|way| self.beside(cell, way)).filter(is_open).collect()
    }

    pub(super) fn flood_fill(&self) -> Work {
        let number =
            |zeros: &[usize], walk: &[usize]| Self::number_from(zeros, |cell| self.supposed_ways(cell, walk));
        let lower = |cell: usize, numbers: &BTreeMap<usize, usize>, walk: &[usize]| {
            self.supposed_ways(cell, walk)
                .into_iter()
                .find(|next| numbers.get(next).is_some_and(|number| *number < numbers[&cell]))
        };
        let (mut walk, mut zeros) = (vec![self.start], vec![self.finish]);
        let at_first = number(&zeros, &walk)[&self.start];
        while !zeros.is_empty() {
            let mut numbers = number(&zeros, &walk);
            while numbers[&walk[walk.len() - 1]] > 0 {
                match lower(walk[walk.len() - 1], &numbers, &walk) {
                    Some(next) => walk.push(next),
                    None => numbers = number(&zeros, &walk),
                }
            }
            let numbers = number(&[self.finish], &walk);
            zeros = std::iter::successors(Some(self.start), |&cell| lower(cell, &numbers, &walk))
                .filter(|cell| !walk.contains(cell))
                .collect();
        }
        let numbers = number(&[self.finish], &walk);
        let answers =
            vec![at_first, walk.iter().position(|&cell| cell == self.finish).unwrap(), numbers[&self.start]];
        Work {
            written: as_written(&numbers),
            shaded: Some(walk.into_iter().collect()),
            answers,
            ..Work::default()
        }
    }
}
