//! Changes the wrong boxes that would spell a rude word.

use super::alphabet::{fellows_of, letters_of};
use super::box_grid::ALL_ROUND;
use super::pools::Pools;
use super::{BoxGrid, Form, Skill, SkillPuzzle, are_alike};
use crate::frozen::rng::Rng;
use crate::frozen::rude::{Lettering, Rudeness, StandIns, straight_lines};

impl SkillPuzzle {
    /// `sequence` holds the labels of an `order` maze's route.
    pub(super) fn mend_rude_words(&mut self, skill: &Skill, sequence: &[String], box_grid: BoxGrid) {
        if !matches!(
            skill,
            Skill::Alphabet { .. }
                | Skill::Spell(_)
                | Skill::Letter(..)
                | Skill::Items(_)
                | Skill::Letters(_)
                | Skill::Words(_)
                | Skill::Sound(_)
        ) {
            return;
        }
        if skill.form() == Form::Quiz {
            self.rudeness = self.rudeness.max(self.rudeness_of_quiz(box_grid));
            return;
        }
        let places: Vec<_> =
            (0..box_grid.boxes()).map(|cell| (cell as usize, box_grid.place(cell))).collect();
        let mut labels: Vec<String> = self.labels.drain(..).flatten().collect();
        let stand_ins = |place: usize, label: &str| match skill.form() {
            Form::Order => self.stand_ins_in_order(place as u32, label, (skill, sequence), box_grid),
            _ => self.stand_ins_in_match(place as u32, skill),
        };
        let mut route = self.route.iter().map(|&cell| cell as usize);
        let own_words = match skill {
            Skill::Spell(words) => {
                words.split(' ').map(|word| route.by_ref().take(letters_of(word).count()).collect()).collect()
            }
            Skill::Alphabet { .. } => vec![route.collect()],
            // In a `match` maze the order of the route's labels is itself chance.
            _ => Vec::new(),
        };
        let lines = straight_lines(&places);
        let mut lettering = Lettering::new(&mut labels, &lines);
        lettering.must_repeat =
            skill.form() == Form::Match && Pools::of(skill, 1, &mut Rng::new(0)).right.len() == 1;
        self.rudeness = lettering.mend(&own_words, stand_ins);
        self.labels = labels.into_iter().map(Some).collect();
    }

    fn stand_ins_in_order(
        &self,
        cell: u32,
        label: &str,
        (skill, sequence): (&Skill, &[String]),
        box_grid: BoxGrid,
    ) -> StandIns {
        if self.route.contains(&cell) {
            return StandIns::default();
        }
        let comes_next = |label: &String| {
            let beside = box_grid.round(cell, &ALL_ROUND);
            let mut places = beside.filter_map(|other| self.route.iter().position(|&step| step == other));
            places.any(|place| sequence.get(place + 1).is_some_and(|next| are_alike(next, label)))
        };
        let strangers = if matches!(skill, Skill::Spell(_)) { fellows_of(label) } else { "" };
        let labels = sequence.iter().cloned().chain(strangers.chars().map(String::from));
        StandIns { labels: labels.filter(|label| !comes_next(label)).collect(), is_last_resort: false }
    }

    fn stand_ins_in_match(&self, cell: u32, skill: &Skill) -> StandIns {
        // These pools do not depend on chance, and the first level's labels suit every level.
        let pools = Pools::of(skill, 1, &mut Rng::new(0));
        let fits = self.route.contains(&cell) || self.dead_ends.contains(&cell);
        StandIns { labels: if fits { pools.right } else { pools.far }, is_last_resort: fits }
    }

    /// Each text of a quiz depends on its neighbours, so none is changed, and the search takes another seed.
    fn rudeness_of_quiz(&self, box_grid: BoxGrid) -> Rudeness {
        let midway =
            |[from, to]: [u32; 2]| [0, 1].map(|axis| box_grid.place(from)[axis] + box_grid.place(to)[axis]);
        let questions = (0..).zip(&self.labels).filter_map(|(cell, label)| Some((label.clone()?, [cell; 2])));
        let answers = self.paths.iter().map(|path| (path.answer.clone(), path.ends));
        let (mut texts, ends): (Vec<String>, Vec<[u32; 2]>) = questions.chain(answers).unzip();
        let places: Vec<(usize, [i32; 2])> = ends.iter().map(|&ends| midway(ends)).enumerate().collect();
        let (of_questions, of_answers) = places.split_at(places.len() - self.paths.len());
        let mut lines = [&places[..], of_questions, of_answers].map(straight_lines).concat();
        let answer_to =
            |step: &[u32]| ends.iter().position(|ends| step.iter().all(|cell| ends.contains(cell)));
        lines.push(self.route.windows(2).filter_map(answer_to).collect());
        Lettering::new(&mut texts, &lines).mend(&[], |_, _| StandIns::default())
    }
}
