//! Judges a one-way quiz by its manifest alone: the promises that it adds to those of any skill maze.

use std::collections::HashSet;

use crate::skill::{Fault, SkillSheet, demand};
use crate::sums::Question;

/// These are the sentences with their words. The first of those is the right one.
const HOMOPHONES: &str = include_str!("../../mazes/wordlists/homophones.txt");

fn homophones(sentence: &str) -> Vec<&'static str> {
    let fields =
        HOMOPHONES.lines().map(|line| Vec::from_iter(line.split('|'))).find(|fields| fields[2] == sentence);
    fields.map_or(Vec::new(), |fields| fields[1].split(' ').collect())
}

/// Whether a slip in one place of a word is of the named sort.
fn is_misspelt(word: &str, slip: &str, mistake: &str) -> bool {
    let [word, slip] = [word, slip].map(|text| text.to_lowercase().into_bytes());
    let front = word.iter().zip(&slip).take_while(|(a, b)| a == b).count();
    let back = word[front..].iter().rev().zip(slip[front..].iter().rev()).take_while(|(a, b)| a == b).count();
    let [lost, gained] = [&word, &slip].map(|text| &text[front..text.len() - back]);
    match mistake {
        "single-letter" => gained.is_empty() && lost == &word[front - 1..front],
        "doubled-letter" => lost.is_empty() && gained == &word[front - 1..front],
        "letters-swapped" => lost.len() == 2 && lost.iter().rev().eq(gained),
        "silent-letter" => gained.is_empty() && (1..=2).contains(&lost.len()),
        "extra-e" => lost.is_empty() && gained == b"e",
        "wrong-vowel" | "as-it-sounds" => (1..=8).contains(&(lost.len() + gained.len())),
        _ => false,
    }
}

impl SkillSheet {
    pub(crate) fn is_right(&self, question: &str, offered: &str) -> bool {
        match self.skill.split_once(' ').unwrap_or((&self.skill, "")) {
            ("items", _) => self.own.get(question).is_some_and(|answer| answer == offered),
            ("homophones", _) => homophones(question).first() == Some(&offered),
            ("spellings", words) => {
                let fits = question
                    .split_once("__")
                    .is_some_and(|(front, back)| offered.starts_with(front) && offered.ends_with(back));
                fits && words.split(' ').any(|word| word == offered)
            }
            _ => Question::read(&self.skill, question).is_some_and(|question| question.is_right(offered)),
        }
    }

    fn is_named_rightly(&self, cell: usize, offered: &str, mistake: &str) -> bool {
        let question = self.label(cell);
        match self.skill.split(' ').next() {
            Some("items") => ["listed", "borrowed"].contains(&mistake),
            Some("homophones") => mistake == "homophone" && homophones(question).contains(&offered),
            Some("spellings") => self
                .ways(cell)
                .any(|(_, word)| self.is_right(question, word) && is_misspelt(word, offered, mistake)),
            _ => Question::read(&self.skill, question)
                .is_some_and(|question| question.is_given_by(mistake, offered)),
        }
    }

    /// Counts the walks from a box to the finish that spell the rest of the word, and are no longer than the route.
    fn spellings(&self, walked: &[usize], rest: &str) -> usize {
        let cell = walked[walked.len() - 1];
        let Some(rest) = rest.strip_prefix(self.letters[cell].as_deref().unwrap_or_default()) else {
            return 0;
        };
        let onward =
            self.ways(cell).filter(|way| !walked.contains(&way.0) && walked.len() < self.route.len());
        usize::from(cell == self.goal && rest.is_empty())
            + onward.map(|way| self.spellings(&[walked, &[way.0]].concat(), rest)).sum::<usize>()
    }

    /// Counts the walks from the start to the finish, whatever their answers.
    fn walks(&self, walked: &[usize], most: usize) -> usize {
        let cell = walked[walked.len() - 1];
        let mut onward = self.ways(cell).filter(|way| !walked.contains(&way.0));
        let found = onward.try_fold(usize::from(cell == self.goal), |found, way| {
            Some(found + self.walks(&[walked, &[way.0]].concat(), most)).filter(|&found| found < most)
        });
        found.unwrap_or(most)
    }

    pub(crate) fn check_one_way(&self) -> Fault {
        for ((&[from, _], offered), mistake) in self.passages.iter().zip(&self.answers).zip(&self.mistakes) {
            let is_named = mistake.as_ref().map_or_else(
                || self.is_right(self.label(from), offered),
                |id| self.is_named_rightly(from, offered, id),
            );
            demand(is_named, &format!("{offered} is not what {mistake:?} gives for {}", self.label(from)))?;
        }
        demand(self.mistakes.len() == self.passages.len(), "a path has no entry in the mistakes")?;
        for cell in 0..self.cells.len() {
            let answers: Vec<&str> = self.ways(cell).map(|way| way.1).collect();
            let wanted = if self.labels[cell].is_some() { 2..=3 } else { 0..=0 };
            demand(wanted.contains(&answers.len()), "a box has too few ways out, or too many")?;
            demand(
                answers.iter().collect::<HashSet<_>>().len() == answers.len(),
                "a box offers one answer twice",
            )?;
            demand(
                cell == self.start || self.passages.iter().any(|ends| ends[1] == cell),
                "a box has no way in",
            )?;
        }
        demand(self.walks(&[self.start], 3) >= 3, "the arrows alone show the way")?;
        let Some(word) = &self.word else { return Ok(()) };
        let (word, spelt) =
            (word.replace(' ', ""), self.route.iter().filter_map(|&cell| self.letters[cell].as_deref()));
        demand(spelt.collect::<String>() == word, "the route does not spell the word")?;
        let is_short = self.letters.iter().any(Option::is_none);
        demand(is_short || self.spellings(&[self.start], &word) == 1, "a wrong way spells the word")
    }
}
