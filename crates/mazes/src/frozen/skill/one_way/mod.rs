//! A quiz whose paths run one way, so that only the ways out of a box count. Each box has a letter of a check word.

mod answers;
mod arrows;
mod deck;
mod letters;

pub use deck::sample_problems;
pub use letters::{CHECK_WORDS, Check, LOTS};
use mazepress_base::hash::StableHash;
use mazepress_base::meter;

use super::families::Asked;
use super::{Attempt, FUSSY_TRIES, Path, Skill, SkillPuzzle, SkillRecipe, TRIES};
use crate::frozen::rng::Rng;

/// What a one-way quiz has beside its labels and its paths.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OneWay {
    pub asked: Vec<Option<Asked>>,
    /// A box has no letter only where a teacher's secret is shorter than the route, and two where it is longer.
    pub letters: Vec<String>,
    /// The letters of the route spell this, but for its spaces.
    pub word: String,
}

impl SkillRecipe {
    /// The check word plays no part in the questions or the paths.
    pub(super) fn build_one_way(
        &self,
        skill: &Skill,
        check: Check,
        secret: &str,
        seed: u64,
    ) -> Option<SkillPuzzle> {
        let (box_grid, skill_level) = (self.box_grid, self.skill_level);
        let rng = &mut Rng::new(StableHash::of("one way").number(seed as u32).finish());
        let deck = deck::deal(skill, skill_level, box_grid, rng)?;
        let has_third: Vec<bool> = deck.iter().map(|problem| problem.wrong.len() > 1).collect();
        let steps = arrows::Steps::of(box_grid);
        let arrows = (0..TRIES).find_map(|tries| {
            meter::check_in();
            Attempt { box_grid, skill_level, is_fussy: tries < FUSSY_TRIES, rng }.arrows(&steps, &has_third)
        })?;
        let problem_at = |cell: u32| arrows.questions[cell as usize].map(|place| &deck[place]);
        let off_route = (0..box_grid.boxes()).filter(|cell| !arrows.route.contains(cell));
        let cells: Vec<u32> = arrows
            .route
            .iter()
            .copied()
            .chain(off_route)
            .filter(|&cell| problem_at(cell).is_some())
            .collect();
        let wanted =
            cells.iter().filter_map(|&cell| Some((problem_at(cell)?, arrows.ways[cell as usize].len() - 1)));
        let wanted = Vec::from_iter(wanted);
        let (on_route, others) = wanted.split_at(arrows.route.len() - 1);
        let chosen = answers::choose_for_route(on_route, rng).into_iter().chain(answers::choose(others, rng));
        let mut paths = Vec::new();
        for ((&from, (problem, _)), wrong) in cells.iter().zip(&wanted).zip(chosen) {
            let answers = [&problem.right].into_iter().chain(wrong);
            paths.extend(arrows.ways[from as usize].iter().zip(answers).map(|(&to, answer)| Path {
                ends: [from, to],
                answer: answer.text.clone(),
                mistake: answer.mistake,
            }));
        }
        // The order of the paths would otherwise give the route away to a program.
        paths.sort_by_key(|path| path.ends);
        let word = check.word(secret, box_grid.length, (seed >> u32::BITS) as u32, rng)?;
        let (letters, rudeness) = letters::scatter(&word, check, &arrows, box_grid, rng);
        let asked: Vec<Option<Asked>> =
            (0..box_grid.boxes()).map(|cell| Some(problem_at(cell)?.asked.clone())).collect();
        let labels = asked.iter().map(|asked| asked.as_ref().map(Asked::to_string)).collect();
        let one_way = Some(OneWay { asked, letters, word });
        Some(SkillPuzzle { labels, route: arrows.route, paths, rudeness, one_way, ..SkillPuzzle::default() })
    }
}
