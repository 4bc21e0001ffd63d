//! Solves a skill maze from its labels and its rule, as a pupil would, before it is drawn. It shares no code with the
//! generator: it reads the sums from their text, and has its own arithmetic and its own geometry.

mod arithmetic;

use mazepress_mazes::frozen::skill::{
    Items, NAMED_PICTURES, OneWay, Path, SENTENCES, SOUNDED_WORDS, Skill, SkillPuzzle,
};
use unicode_segmentation::UnicodeSegmentation;

type Verdict<T = ()> = Result<T, &'static str>;

fn demand(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

/// Gives `None` for a sum with a remainder or an answer below zero.
fn value(sum: &str) -> Option<u64> {
    let [left, sign, right] = sum.split(' ').collect::<Vec<_>>()[..] else { return None };
    let (left, right): (u64, u64) = (left.parse().ok()?, right.parse().ok()?);
    match sign {
        "+" => Some(left + right),
        "−" => left.checked_sub(right),
        "×" => Some(left * right),
        "÷" => left.checked_div(right).filter(|share| share * right == left),
        _ => None,
    }
}

/// Finds the line of a list that has this word in one of its columns, and gives the rest of it.
fn after(list: &'static str, column: usize, word: &str) -> Option<impl Iterator<Item = &'static str>> {
    let line = list.lines().find(|line| line.split(' ').nth(column) == Some(word))?;
    Some(line.split(' ').skip(column + 1))
}

/// Gives `None` for a label that the rule cannot be asked of.
fn fits(skill: &Skill, label: &str) -> Option<bool> {
    let number = || label.parse::<u32>().ok();
    Some(match skill {
        Skill::Letter(letter, _) => label == letter.to_string(),
        Skill::Letters(letters) => letters.chars().any(|letter| label == letter.to_string()),
        Skill::Words(sight) => sight.words.split(' ').any(|word| word == label),
        Skill::Sound(sound) => after(SOUNDED_WORDS, 0, label)?.any(|listed| listed == sound.name()),
        Skill::StartsWith(sound) => after(NAMED_PICTURES, 1, label)?.next() == Some(sound.name()),
        Skill::Number(wanted) | Skill::Dots(wanted) => number()? == *wanted,
        Skill::Even(_) => number()? & 1 == 0,
        Skill::Odd(_) => number()? & 1 == 1,
        Skill::Primes(_) => {
            number().map(|whole| (1..=whole).filter(|part| whole.is_multiple_of(*part)).count() == 2)?
        }
        Skill::Multiples(of) => number()?.is_multiple_of(*of),
        Skill::Factors(of) => of.is_multiple_of(number()?),
        Skill::Equals(total) | Skill::Bonds(total) => value(label)? == u64::from(*total),
        Skill::Fraction { top, bottom } => {
            let (over, under) = label.split_once('/')?;
            over.parse::<u32>().ok()? * bottom == under.parse::<u32>().ok()? * top
        }
        Skill::Items(items) if let Items::Sorted(texts) = &**items => {
            texts.iter().find(|text| text.0 == label)?.1
        }
        _ => return None,
    })
}

/// Gives `None` for a question that is no part of the skill.
fn answer(skill: &Skill, question: &str) -> Option<String> {
    if let Skill::Items(items) = skill
        && let Items::Questions(questions) = &**items
    {
        return questions.iter().find(|listed| listed.text == question).map(|listed| listed.answer.clone());
    }
    let (result, parts) = (value(question)?, question.split(' ').collect::<Vec<_>>());
    let (left, right) = (parts[0].parse::<u32>().ok()?, parts[2].parse::<u32>().ok()?);
    let belongs = match (skill, parts[1]) {
        (Skill::Add(most), "+") => left + right <= *most,
        (Skill::Subtract(most), "−") => left <= *most,
        (Skill::Times(tables), "×") | (Skill::Divide(tables), "÷") => tables.0.checked_shr(right)? & 1 == 1,
        _ => false,
    };
    belongs.then(|| result.to_string())
}

/// Gives `None` for a question that is no part of the skill, or that cannot be read.
fn is_right(skill: &Skill, question: &str, offered: &str) -> Option<bool> {
    match skill {
        Skill::Spellings(words) => Some(words.split(' ').any(|word| word == offered)),
        Skill::Family(..) if question.contains("__") => {
            let line = SENTENCES.lines().find(|line| line.rsplit('|').next() == Some(question))?;
            Some(line.split(['|', ' ']).nth(1) == Some(offered))
        }
        Skill::Family(family, _) => {
            arithmetic::is_right(question, offered, family.phrase().starts_with("simplify"))
        }
        _ => Some(answer(skill, question)? == offered),
    }
}

fn in_order(skill: &Skill) -> Option<Vec<String>> {
    Some(match skill {
        &Skill::Count { first, last, step } if first < last => {
            (first..=last).step_by(step as usize).map(|number| number.to_string()).collect()
        }
        &Skill::Count { first, last, step } => {
            (last..=first).rev().step_by(step as usize).map(|number| number.to_string()).collect()
        }
        &Skill::CountDots { first, last } => return in_order(&Skill::Count { first, last, step: 1 }),
        Skill::Alphabet { alphabet, are_capitals } => {
            alphabet.letters(*are_capitals).chars().map(String::from).collect()
        }
        Skill::Spell(words) => {
            words.split(' ').flat_map(|word| word.graphemes(true)).map(String::from).collect()
        }
        _ => return None,
    })
}

struct Sheet<'a> {
    skill: &'a Skill,
    columns: u32,
    puzzle: &'a SkillPuzzle,
}

pub(super) fn check(skill: &Skill, columns: u32, puzzle: &SkillPuzzle) -> Verdict {
    let sheet = Sheet { skill, columns, puzzle };
    demand(puzzle.route.len() > 1, "the start is the finish")?;
    match in_order(skill) {
        Some(labels) => sheet.check_order(&labels),
        None if puzzle.paths.is_empty() => sheet.check_match(),
        None => sheet.check_quiz(),
    }
}

impl Sheet<'_> {
    fn label(&self, cell: u32) -> Option<&str> {
        self.puzzle.labels.get(cell as usize)?.as_deref()
    }

    /// Gives 1 for boxes that share a side, and 2 for those that touch at a corner.
    fn square_of_distance(&self, first: u32, second: u32) -> u32 {
        let [across, down] = [
            (first % self.columns).abs_diff(second % self.columns),
            (first / self.columns).abs_diff(second / self.columns),
        ];
        across * across + down * down
    }

    fn near(&self, cell: u32, most: u32) -> impl Iterator<Item = u32> {
        let rows = cell.saturating_sub(self.columns + 1)
            ..(cell + self.columns + 2).min(self.puzzle.labels.len() as u32);
        rows.filter(move |&other| (1..=most).contains(&self.square_of_distance(cell, other)))
    }

    fn check_order(&self, labels: &[String]) -> Verdict {
        let bears = |cell: u32, label: &str| {
            self.label(cell).is_some_and(|found| found.to_lowercase() == label.to_lowercase())
        };
        let mut walked = vec![self.puzzle.route[0]];
        demand(bears(walked[0], &labels[0]), "the start has the wrong label")?;
        for label in &labels[1..] {
            let here = walked[walked.len() - 1];
            let next: Vec<u32> =
                self.near(here, 2).filter(|&cell| !walked.contains(&cell) && bears(cell, label)).collect();
            demand(next.len() == 1, "a box has no next one, or several")?;
            demand(self.square_of_distance(here, next[0]) == 1, "the next box is across a corner")?;
            walked.push(next[0]);
        }
        demand(walked == self.puzzle.route, "the key's route is not the way")
    }

    fn check_match(&self) -> Verdict {
        let cells = 0..self.puzzle.labels.len() as u32;
        let fitting: Option<Vec<bool>> = cells.map(|cell| fits(self.skill, self.label(cell)?)).collect();
        let (fitting, route) = (fitting.ok_or("a label cannot be read")?, &self.puzzle.route);
        demand(fitting[route[0] as usize], "the start does not fit")?;
        let (mut tree, mut parents, mut done) = (vec![route[0]], vec![None; fitting.len()], 0);
        while let Some(&here) = tree.get(done) {
            let came_from = parents[here as usize];
            for next in self.near(here, 1).filter(|&next| fitting[next as usize] && Some(next) != came_from) {
                demand(!tree.contains(&next), "the boxes that fit make a loop")?;
                parents[next as usize] = Some(here);
                tree.push(next);
            }
            done += 1;
        }
        for &cell in &tree {
            let is_joined = |other: u32| {
                self.near(cell, 1)
                    .any(|side| tree.contains(&side) && self.square_of_distance(side, other) == 1)
            };
            let mut corners = self.near(cell, 2).filter(|&other| self.square_of_distance(cell, other) == 2);
            demand(
                corners.all(|other| !tree.contains(&other) || is_joined(other)),
                "two boxes touch only at a corner",
            )?;
        }
        let walked_back = std::iter::successors(route.last().copied(), |&cell| parents[cell as usize]);
        demand(walked_back.eq(route.iter().rev().copied()), "the key's route is not the way")?;
        let dead_ends = &self.puzzle.dead_ends;
        let is_shaded_rightly = tree.iter().all(|cell| route.contains(cell) != dead_ends.contains(cell));
        demand(
            is_shaded_rightly && tree.len() == route.len() + dead_ends.len(),
            "the key's dead ends are wrong",
        )
    }

    /// Lists the boxes that a box has paths to, with their answers.
    fn paths_from(&self, cell: u32) -> impl Iterator<Item = (u32, &str)> {
        let ends = if self.puzzle.one_way.is_some() { 1 } else { 2 };
        let touching = self.puzzle.paths.iter().filter(move |path| path.ends[..ends].contains(&cell));
        touching.map(move |path| (path.ends[0] + path.ends[1] - cell, path.answer.as_str()))
    }

    /// Gives the box that each box's right answer leads to.
    fn right_ways(&self) -> Verdict<Vec<Option<u32>>> {
        let right_way = |cell: u32| {
            let Some(question) = self.label(cell) else { return Ok(None) };
            let mut right = Vec::new();
            for (to, offered) in self.paths_from(cell) {
                right.extend(
                    is_right(self.skill, question, offered)
                        .ok_or("a question is no part of the skill")?
                        .then_some(to),
                );
            }
            demand(right.len() == 1, "a question has no right path, or several").map(|()| Some(right[0]))
        };
        (0..self.puzzle.labels.len() as u32).map(right_way).collect()
    }

    fn check_quiz(&self) -> Verdict {
        let (route, paths, right) = (&self.puzzle.route, &self.puzzle.paths, self.right_ways()?);
        for (place, path) in paths.iter().enumerate() {
            let [from, to] = path.ends;
            demand(
                (1..=2).contains(&self.square_of_distance(from, to)),
                "a path joins boxes that are apart",
            )?;
            // Two paths with one middle either cross or lie on each other.
            let middle = |[from, to]: [u32; 2]| {
                [from % self.columns + to % self.columns, from / self.columns + to / self.columns]
            };
            demand(
                paths[..place].iter().all(|other| middle(other.ends) != middle(path.ends)),
                "two paths cross",
            )?;
        }
        let followed = |first: u32| {
            std::iter::successors(Some(first), |&cell| right[cell as usize]).take(right.len() + 1)
        };
        demand(followed(route[0]).eq(route.iter().copied()), "the key's route is not the way")?;
        let mut ways_on = 0;
        for (place, step) in route.windows(2).enumerate() {
            let is_slip = |&(to, _): &(u32, &str)| to != step[1] && !route[..place].contains(&to);
            let slips: Vec<u32> = self.paths_from(step[0]).filter(is_slip).map(|path| path.0).collect();
            demand(!slips.is_empty(), "a question has only one way on")?;
            let pays =
                slips.iter().any(|&slip| followed(slip).any(|cell| route[place + 1..].contains(&cell)));
            demand(!pays, "a slip rejoins the route further on")?;
            ways_on += slips.len() + 1;
        }
        match &self.puzzle.one_way {
            Some(one_way) => self.check_marking(one_way, &right),
            None => demand(ways_on * 2 >= (route.len() - 1) * 5, "there are too few ways on"),
        }
    }

    fn check_marking(&self, one_way: &OneWay, right: &[Option<u32>]) -> Verdict {
        let is_named =
            |path: &Path| path.mistake.is_none() == (right[path.ends[0] as usize] == Some(path.ends[1]));
        demand(self.puzzle.paths.iter().all(is_named), "the key names a mistake wrongly")?;
        let spelt: String = self.puzzle.route.iter().map(|&cell| &*one_way.letters[cell as usize]).collect();
        demand(
            spelt == one_way.word.split_whitespace().collect::<String>(),
            "the route does not spell its word",
        )
    }
}

#[cfg(test)]
mod tests;
