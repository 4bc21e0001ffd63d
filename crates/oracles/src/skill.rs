//! Judges a skill maze by its manifest alone: its phrase, its labels and where they lie on the page.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use crate::sums::{self, Question};

/// These cover every kind of phrase. The last few are at the limits.
#[rustfmt::skip]
pub const PHRASES: [&str; 41] = [
    "count 1-20", "count 20-1", "count 3-36 by 3", "count 5-60 by 5", "alphabet", "alphabet capitals", "spell because friend",
    "spell balloon Mississippi", "letter b", "letter E", "letters s a t p", "words the and is",
    "dots 5", "count dots 1-10", "starts with b", "number 5", "number 13", "even", "odd", "multiples 7", "multiples 10",
    "factors 60", "primes", "equals 10", "equals 1/2", "equals 3/4", "add 10", "add 20", "add 100", "subtract 20", "subtract 100",
    "times 6 7 8", "times 2", "times 2-12", "divide 7", "divide 2 5 10", "add 5", "subtract 5", "factors 6", "bonds 10", "count 1-100",
];

/// These are the families' phrases, by the rows of the docs' table.
#[rustfmt::skip]
pub const QUIZZES: [(&str, &[&str]); 15] = [
    ("Place value", &["place value", "blocks"]),
    ("Rounding", &["round 10", "round 100", "round 1000", "round 1", "round 0.1", "round 0.01"]),
    ("Missing numbers", &["missing number", "double", "half", "missing number to 6", "double to 10", "half to 1000"]),
    ("Written methods", &["multiply 2 digits", "remainders"]),
    ("Time", &["time hours", "time half", "time quarters", "time 5 minutes"]),
    ("Money", &["money gbp", "money usd", "money eur", "change gbp", "change usd", "change eur"]),
    ("Parts", &["fraction pictures", "fractions of", "simplify fractions"]),
    ("Sums of fractions", &["add fractions", "subtract fractions", "multiply fractions", "divide fractions"]),
    ("Decimals", &["add decimals", "subtract decimals", "multiply decimals", "powers of 10"]),
    ("Percentages", &["percent", "convert fractions"]),
    ("Integers", &["add integers", "subtract integers", "multiply integers", "divide integers"]),
    ("Operations", &["order of operations", "powers", "roots"]),
    ("Equations", &["equations", "equations two step", "equations both sides"]),
    ("Measures", &["measures", "metric units", "area and perimeter", "area", "perimeter"]),
    ("English", &["homophones", "spellings because friend people school beautiful different February library necessary knight until making"]),
];

#[derive(Clone, Deserialize)]
pub struct SkillSheet {
    pub form: String,
    pub skill: String,
    pub cells: Vec<[f64; 2]>,
    pub labels: Vec<Option<String>>,
    pub passages: Vec<[usize; 2]>,
    #[serde(default)]
    pub answers: Vec<String>,
    #[serde(default)]
    pub one_way: bool,
    #[serde(default)]
    pub mistakes: Vec<Option<String>>,
    #[serde(default)]
    pub letters: Vec<Option<String>>,
    pub word: Option<String>,
    pub start: usize,
    pub goal: usize,
    pub route: Vec<usize>,
    pub filled: Vec<usize>,
    /// A teacher's items give each question its answer, or each text `right` or `wrong`.
    #[serde(skip)]
    pub own: HashMap<String, String>,
}

/// A way to go on without the skill.
#[derive(Clone, Copy, PartialEq)]
pub enum Guess {
    Smallest,
    Largest,
    Middle,
    Homing,
    /// It goes to the box that has most ways out.
    Busiest,
}

pub(crate) type Fault = Result<(), String>;

pub(crate) fn demand(holds: bool, fault: &str) -> Fault {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn worth(text: &str) -> Option<f64> {
    let parts: Vec<f64> =
        text.split(['+', '−', '×', '÷', '/']).map(|part| part.trim().parse().ok()).collect::<Option<_>>()?;
    Some(match text.chars().find(|mark| "+−×÷/".contains(*mark)) {
        Some('+') => parts[0] + parts[1],
        Some('−') => parts[0] - parts[1],
        Some('×') => parts[0] * parts[1],
        Some(_) => parts[0] / parts[1],
        None => parts[0],
    })
}

impl SkillSheet {
    pub(crate) fn label(&self, cell: usize) -> &str {
        self.labels[cell].as_deref().unwrap_or_default()
    }

    fn numbers(&self) -> Vec<i64> {
        self.skill.split([' ', '-']).filter_map(|word| word.parse().ok()).collect()
    }

    /// Gives each way from a box, with the text that a pupil goes by.
    pub fn ways(&self, cell: usize) -> impl Iterator<Item = (usize, &str)> {
        let touching = self
            .passages
            .iter()
            .enumerate()
            .filter(move |(_, ends)| ends[0] == cell || (ends[1] == cell && !self.one_way));
        touching.map(move |(place, ends)| {
            let other = ends[usize::from(ends[0] == cell)];
            (other, self.answers.get(place).map_or_else(|| self.label(other), String::as_str))
        })
    }

    /// Two boxes touch at a corner if they are not in line, and share two neighbours.
    fn corners(&self, cell: usize) -> HashSet<usize> {
        let further = self.ways(cell).flat_map(|(side, _)| self.ways(side)).map(|way| way.0);
        further
            .filter(|&other| {
                (0..2).all(|axis| (self.cells[other][axis] - self.cells[cell][axis]).abs() > 0.5)
            })
            .collect()
    }

    fn sequence(&self) -> Vec<String> {
        let (name, rest) = self.skill.split_once(' ').unwrap_or((&self.skill, ""));
        match (name, &self.numbers()[..]) {
            ("count", &[first, last, ref step @ ..]) => {
                let step = step.first().unwrap_or(&1) * (last - first).signum();
                (0..=(last - first) / step).map(|steps| (first + steps * step).to_string()).collect()
            }
            ("alphabet", _) => {
                if rest.is_empty() { 'a'..='z' } else { 'A'..='Z' }.map(String::from).collect()
            }
            _ => rest.replace(' ', "").chars().map(String::from).collect(),
        }
    }

    fn fits(&self, cell: usize) -> bool {
        let (label, (name, rest)) =
            (self.label(cell), self.skill.split_once(' ').unwrap_or((&self.skill, "")));
        let (value, number) = (worth(label).unwrap_or(f64::NAN), worth(rest).unwrap_or(f64::NAN));
        match name {
            "items" => self.own[label] == "right",
            "letter" | "number" => label == rest,
            "letters" | "word" | "words" | "dots" => rest.split(' ').any(|wanted| wanted == label),
            "starts" => label.starts_with(&rest["with ".len()..]),
            "even" | "odd" => value % 2.0 == f64::from(name == "odd"),
            "multiples" => value % number == 0.0,
            "factors" => number % value == 0.0,
            "primes" => value > 1.0 && (2..value as u32).all(|part| value % f64::from(part) != 0.0),
            _ => (value - number).abs() < 1e-9,
        }
    }

    fn right_ways(&self, cell: usize) -> Vec<usize> {
        self.ways(cell).filter(|way| self.is_right(self.label(cell), way.1)).map(|way| way.0).collect()
    }

    /// Goes from a box by right answers, until there is none or a box comes again.
    pub fn answered_from(&self, first: usize) -> Vec<usize> {
        let mut walked = vec![first];
        while let Some(&next) =
            self.right_ways(walked[walked.len() - 1]).first().filter(|next| !walked.contains(next))
        {
            walked.push(next);
        }
        walked
    }

    fn ways_on(&self, place: usize) -> Vec<(usize, &str)> {
        self.ways(self.route[place]).filter(|way| !self.route[..place].contains(&way.0)).collect()
    }

    pub fn check(&self) -> Fault {
        demand(
            (self.route[0], self.route[self.route.len() - 1]) == (self.start, self.goal),
            "the route has the wrong ends",
        )?;
        demand(
            self.route.windows(2).all(|step| self.ways(step[0]).any(|way| way.0 == step[1])),
            "the route jumps",
        )?;
        match self.form.as_str() {
            "order" => self.check_order(),
            "match" => self.check_match(),
            _ if self.one_way => {
                self.check_quiz().and_then(|()| self.check_work()).and_then(|()| self.check_one_way())
            }
            _ => self.check_quiz().and_then(|()| self.check_work()),
        }
    }

    fn check_order(&self) -> Fault {
        let sequence = self.sequence();
        demand(
            self.route.iter().map(|&cell| self.label(cell)).eq(&sequence),
            "the route is not the sequence",
        )?;
        let has_one_way = |place: usize| {
            let round = self.ways(self.route[place]).map(|way| way.0).chain(self.corners(self.route[place]));
            let is_next =
                |cell: &usize| self.label(*cell).to_lowercase() == sequence[place + 1].to_lowercase();
            round.filter(|cell| !self.route[..place].contains(cell)).filter(is_next).count() == 1
        };
        demand((0..sequence.len() - 1).all(has_one_way), "two boxes come next")
    }

    fn check_match(&self) -> Fault {
        let (mut reached, mut waiting) = (HashSet::new(), vec![self.start]);
        while let Some(cell) = waiting.pop() {
            if self.fits(cell) && reached.insert(cell) {
                waiting.extend(self.ways(cell).map(|way| way.0));
            }
        }
        let links = self.passages.iter().filter(|ends| ends.iter().all(|end| reached.contains(end))).count();
        demand(links + 1 == reached.len(), "the boxes that fit are no tree")?;
        demand(reached == self.route.iter().chain(&self.filled).copied().collect(), "the key is wrong")?;
        let sides = |cell: usize| {
            self.ways(cell).map(|way| way.0).filter(|side| reached.contains(side)).collect::<HashSet<_>>()
        };
        let is_tidy = |&cell: &usize| {
            self.corners(cell).intersection(&reached).all(|&other| !sides(cell).is_disjoint(&sides(other)))
        };
        demand(reached.iter().all(is_tidy), "a corner could be cut")
    }

    fn check_quiz(&self) -> Fault {
        let mut asked = (0..self.cells.len()).filter(|&cell| self.labels[cell].is_some());
        demand(asked.all(|cell| self.right_ways(cell).len() == 1), "a question has not just one right path")?;
        demand(self.answered_from(self.start) == self.route, "right answers do not give the route")?;
        let middle = |ends: &[usize; 2]| {
            [0, 1].map(|axis| (self.cells[ends[0]][axis] + self.cells[ends[1]][axis]) / 2.0)
        };
        let middles: Vec<[f64; 2]> = self.passages.iter().map(middle).collect();
        let is_alone = |place: usize| {
            middles[..place]
                .iter()
                .all(|other| (other[0] - middles[place][0]).hypot(other[1] - middles[place][1]) > 1.0)
        };
        demand((0..middles.len()).all(is_alone), "two paths cross")?;
        let counts: Vec<usize> = (0..self.route.len() - 1).map(|place| self.ways_on(place).len()).collect();
        // A teacher's questions may have only two answers each.
        let is_excused = self.one_way && (self.skill == "items" || self.skill.starts_with("spellings"));
        demand(
            counts.iter().all(|&ways| ways >= 2)
                && (is_excused || counts.iter().sum::<usize>() * 2 >= counts.len() * 5),
            "too few ways on",
        )?;
        let pays = |place: usize| {
            let slips = self.ways_on(place).into_iter().filter(|way| way.0 != self.route[place + 1]);
            slips
                .flat_map(|way| self.answered_from(way.0))
                .any(|cell| self.route[place + 1..].contains(&cell))
        };
        demand(!(0..counts.len()).any(pays), "a slip pays")
    }

    fn check_work(&self) -> Fault {
        let (numbers, name) = (self.numbers(), self.skill.split(' ').next().unwrap_or_default());
        let belongs = |question: &String| {
            let (parts, value) = (question.split(' ').collect::<Vec<_>>(), worth(question).unwrap_or(-1.0));
            let part = |place: usize| parts[place].parse::<i64>().unwrap_or(-1);
            let is_asked_for = match (name, parts.get(1)) {
                ("items", _) => return self.own.contains_key(question),
                ("homophones" | "spellings", _) => return true,
                _ if numbers.is_empty() || !["add", "subtract", "times", "divide"].contains(&name) => {
                    return Question::read(&self.skill, question).is_some_and(|question| question.belongs());
                }
                ("add", Some(&"+")) => value as i64 <= numbers[0],
                ("subtract", Some(&"−")) => part(0) <= numbers[0],
                ("times", Some(&"×")) | ("divide", Some(&"÷")) => numbers.contains(&part(2)),
                _ => false,
            };
            is_asked_for && value >= 0.0 && value.fract() == 0.0
        };
        demand(self.labels.iter().flatten().all(belongs), "a question is no part of the skill")?;
        // Every skill has at least five questions, and none comes again before it has to.
        let asked = |cell: usize| match name {
            "spellings" => {
                self.ways(cell).find(|way| self.is_right(self.label(cell), way.1)).map(|way| way.1)
            }
            _ => self.labels[cell].as_deref(),
        };
        let on_route: Vec<&str> = self.route.iter().filter_map(|&cell| asked(cell)).collect();
        let known: HashSet<&str> = (0..self.cells.len()).filter_map(asked).collect();
        let first = &on_route[..on_route.len().min(known.len())];
        demand(first.iter().collect::<HashSet<_>>().len() == first.len(), "a question comes twice")
    }

    /// Gives, for each step, the chance that a guess goes right, and that a blind one would. Ties are broken by lot.
    pub fn chances(&self, guess: Guess) -> Vec<[f64; 2]> {
        let size = |text: &str| {
            // A remainder only breaks a tie, and no two sizes may be taken for one.
            let exact = sums::worth(text, sums::Exact { top: 100, bottom: 1 }).filter(|_| self.one_way);
            exact
                .map(|exact| 1e6 * exact.top as f64 / exact.bottom as f64)
                .or_else(|| worth(text))
                .unwrap_or_default()
        };
        let cost = |&(cell, text): &(usize, &str), ways: &[(usize, &str)]| match guess {
            Guess::Middle => {
                ways.iter().map(|way| size(way.1).total_cmp(&size(text)) as i32).sum::<i32>().abs().into()
            }
            Guess::Homing => (self.cells[cell][0] - self.cells[self.goal][0])
                .hypot(self.cells[cell][1] - self.cells[self.goal][1]),
            Guess::Busiest => -(self.ways(cell).count() as f64),
            Guess::Smallest => size(text),
            Guess::Largest => -size(text),
        };
        let of_step = |place: usize| {
            let ways = self.ways_on(place);
            let least = ways.iter().map(|way| cost(way, &ways)).fold(f64::MAX, f64::min);
            let best: Vec<usize> =
                ways.iter().filter(|way| cost(way, &ways) < least + 0.05).map(|way| way.0).collect();
            [f64::from(best.contains(&self.route[place + 1])) / best.len() as f64, 1.0 / ways.len() as f64]
        };
        (0..self.route.len() - 1).map(of_step).collect()
    }
}

/// Gives the points by which a guess beats chance at a step, and the percentage of sheets that it solves once any
/// first step has been shown.
pub fn guessing(sheets: &[SkillSheet], guess: Guess) -> [f64; 2] {
    let chances: Vec<Vec<[f64; 2]>> = sheets.iter().map(|sheet| sheet.chances(guess)).collect();
    let steps: Vec<f64> = chances.iter().flatten().map(|[seeing, blind]| seeing - blind).collect();
    let shown = usize::from(!sheets[0].one_way || sheets[0].route.len() < 9);
    let solved: f64 =
        chances.iter().map(|steps| steps[shown..].iter().map(|step| step[0]).product::<f64>()).sum();
    [100.0 * steps.iter().sum::<f64>() / steps.len() as f64, 100.0 * solved / sheets.len() as f64]
}
