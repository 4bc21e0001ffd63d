//! Every skill, with an example that works as it stands.

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::skill::Subject::{self, Calculation, English, Fractions, Number};
use mazepress_mazes::frozen::skill::{Family, Skill};
use serde::Serialize;

use super::value::{SkillPhrase, with_synonyms};
use crate::locale::Language;

/// These take numbers or words of the teacher's own, so each is only an example.
const EXAMPLES: [(&str, Subject, [u8; 2]); 31] = [
    ("count 1-20", Number, [4, 6]),
    ("count 3-36 by 3", Number, [6, 8]),
    ("count dots 1-10", Number, [3, 5]),
    ("dots 5", Number, [3, 6]),
    ("number 5", Number, [3, 5]),
    ("even", Number, [6, 8]),
    ("odd", Number, [6, 8]),
    ("multiples 7", Number, [8, 11]),
    ("factors 60", Number, [9, 12]),
    ("primes", Number, [9, 12]),
    ("bonds 10", Calculation, [5, 7]),
    ("equals 10", Calculation, [5, 9]),
    ("add 20", Calculation, [5, 7]),
    ("subtract 20", Calculation, [5, 7]),
    ("add 100", Calculation, [6, 8]),
    ("subtract 100", Calculation, [6, 8]),
    ("add 1000", Calculation, [7, 9]),
    ("subtract 1000", Calculation, [7, 9]),
    ("times 2 5 10", Calculation, [6, 8]),
    ("divide 2 5 10", Calculation, [6, 8]),
    ("times 2-12", Calculation, [8, 11]),
    ("divide 2-12", Calculation, [8, 11]),
    ("equals 1/2", Fractions, [7, 10]),
    ("letter b", English, [3, 5]),
    ("letters s a t p", English, [4, 5]),
    ("alphabet", English, [4, 6]),
    ("starts with s", English, [4, 6]),
    ("sound sh", English, [4, 7]),
    ("words the and is", English, [4, 6]),
    ("spell because friend", English, [5, 9]),
    ("spellings because friend people school beautiful different February library", English, [6, 14]),
];
/// Each level from `easy` up begins at one of these ages.
const FIRST_AGES: [u8; 4] = [5, 7, 9, 12];

#[derive(Serialize, utoipa::ToSchema)]
pub struct SkillList {
    /// They are in the order of their subjects, and then of their first ages.
    pub skills: Vec<ListedSkill>,
}

#[derive(Serialize, utoipa::ToSchema)]
pub struct ListedSkill {
    /// A value for `skill` that works as it stands.
    pub phrase: &'static str,
    /// `number`, `calculation`, `fractions`, `measures`, `algebra` or `english`.
    pub subject: &'static str,
    /// The youngest and the oldest children who are usually taught it.
    pub ages: [u8; 2],
}

impl SkillList {
    pub fn built_in() -> Self {
        let of_families = Family::all().map(|family| (family.phrase(), family.subject, family.ages));
        let mut all: Vec<_> = EXAMPLES.into_iter().chain(of_families).collect();
        all.sort_by_key(|&(_, subject, ages)| (subject.index(), ages[0]));
        Self {
            skills: all
                .into_iter()
                .map(|(phrase, subject, ages)| ListedSkill { phrase, subject: subject.name(), ages })
                .collect(),
        }
    }
}

impl ListedSkill {
    /// Gives the level of the children in the middle of its ages.
    pub(crate) fn level(&self) -> u8 {
        1 + FIRST_AGES.partition_point(|&first| first <= self.ages[0].midpoint(self.ages[1])) as u8
    }

    /// Gives the English words that a teacher might search for it by.
    pub fn search_words(&self) -> String {
        let family = Family::all().find(|family| family.phrase() == self.phrase);
        let name = self.phrase.split(' ').next().unwrap_or_default();
        with_synonyms(&family.map_or(name.into(), |family| Vec::from_iter(family.names()).join(" ")))
    }

    pub fn skill(&self) -> Result<Skill> {
        Ok(SkillPhrase(self.phrase.into()).skills(self.level(), Language::English)?.swap_remove(0))
    }
}
