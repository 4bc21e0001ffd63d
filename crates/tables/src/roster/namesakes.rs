//! Gives back the lone letter or number that tells two pupils of one name apart, as in "Sam (B)" and "Sam (T)".

use std::collections::HashMap;

use super::name::Naming;
use super::notes::is_a_mark;
use super::rows::Verdict;
use super::table::Row;

pub(super) fn mark_namesakes(verdicts: &mut [Verdict], rows: &[Row], naming: &Naming) {
    let mut pupils: Vec<(&mut String, Option<&str>)> = Vec::new();
    for (verdict, row) in verdicts.iter_mut().zip(rows) {
        if let Verdict::Pupil(name) = verdict {
            pupils.push((name, naming.notes(row).into_iter().find(|note| is_a_mark(note))));
        }
    }
    if pupils.iter().all(|(_, mark)| mark.is_none()) {
        return;
    }
    // Each pupil is counted under their whole name and their first word, with and without their mark.
    let mut counts: HashMap<(String, Option<&str>), usize> = HashMap::new();
    for (name, mark) in &pupils {
        let name = name.to_lowercase();
        let first_word = name.split_once(' ').map(|(first, _)| (first.to_owned(), None));
        let marked = mark.map(|mark| (name.clone(), Some(mark)));
        first_word
            .into_iter()
            .chain(marked)
            .chain([(name, None)])
            .for_each(|key| *counts.entry(key).or_default() += 1);
    }
    for (name, mark) in pupils {
        let count = |mark| counts[&(name.to_lowercase(), mark)];
        if let Some(mark) = mark.filter(|_| count(None) > count(mark)) {
            *name = format!("{name} {mark}");
        }
    }
}
