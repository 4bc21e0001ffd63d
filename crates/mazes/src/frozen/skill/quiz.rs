//! The form in which a pupil answers a box's question, and leaves by the path that bears the answer. Only older
//! codes have this first version of it, whose paths run both ways.

use super::facts::{Deck, Fact, Sameness, mean_the_same};
use super::likeness::{Answers, are_one_answer};
use super::network::Network;
use super::{Attempt, Path, Skill, SkillPuzzle, are_worth_the_same};

/// A box off the route gains no spare path once it has this many.
const PATHS_ENOUGH: usize = 4;
/// A chance of one in two or one in three is a whole number of these parts.
const PARTS: i32 = 6;
/// Chance adds up to this much to the cost of a rank, so that no rank can be foretold.
const RANK_NOISE: u32 = 60;
/// Where two ways of writing one value meet at a box, the same paths get new questions up to this many times.
const REDEALS: u32 = 8;

/// A quiz while its answers are being written.
struct Quiz<'a> {
    deck: Deck<'a>,
    facts: Vec<Option<Fact<'a>>>,
    paths: Vec<Path>,
}

impl Quiz<'_> {
    /// Lists the answers on the paths of some boxes, and the answers to their questions.
    fn answers_at(&self, cells: &[u32]) -> Vec<String> {
        let on_paths = self.paths.iter().filter(|path| path.ends.iter().any(|end| cells.contains(end)));
        let asked = cells.iter().filter_map(|&cell| self.facts[cell as usize]).map(Fact::answer);
        on_paths.map(|path| path.answer.clone()).chain(asked).collect()
    }

    /// Whether a box has two paths of one worth, written in two ways. A teacher may call 2/4 wrong beside 1/2.
    fn has_twins(&self, are_same: Sameness) -> bool {
        (0..).zip(&self.facts).any(|(cell, fact)| {
            let Some(Fact::Own(question)) = fact else { return false };
            let mut answers = self.answers_at(&[cell]);
            answers.retain(|answer| !question.wrong.contains(answer));
            answers.iter().enumerate().any(|(place, answer)| {
                answers[..place].iter().any(|other| other != answer && are_same(other, answer))
            })
        })
    }
}

fn borrowed(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

/// Splits wrong answers into those below the right one and those above it, if they are all whole numbers.
fn by_size(answer: &str, wrong: &[String]) -> Option<[Vec<String>; 2]> {
    let (answer, mut sides) = (answer.parse::<i64>().ok()?, [Vec::new(), Vec::new()]);
    for text in wrong {
        sides[usize::from(text.parse::<i64>().ok()? > answer)].push(text.clone());
    }
    Some(sides)
}

impl Attempt<'_> {
    /// `answers` are those of a teacher's questions, if the most alike of them are to be borrowed.
    pub(super) fn quiz<'s>(
        mut self,
        skill: &'s Skill,
        answers: Option<&'s Answers<'s>>,
    ) -> Option<SkillPuzzle> {
        let network = self.network()?;
        let mut deal = |are_same: Sameness| {
            let deck = Deck::new(skill, self.skill_level, are_same, answers, self.rng);
            self.deal(deck, &network)
        };
        // A first deal that knows fewer ways to write a number stands wherever it is right, since codes hold it.
        let [first, later]: [Sameness; 2] =
            if answers.is_some() { [are_one_answer; 2] } else { [mean_the_same, are_worth_the_same] };
        let mut quiz = deal(first)?;
        if quiz.has_twins(later) {
            quiz = (0..REDEALS).filter_map(|_| deal(later)).find(|quiz| !quiz.has_twins(later))?;
        }
        // The order of the paths would otherwise give the route away to a program.
        quiz.paths.iter_mut().for_each(|path| path.ends.sort_unstable());
        quiz.paths.sort_by_key(|path| path.ends);
        let labels = quiz.facts.iter().map(|fact| fact.map(Fact::question)).collect();
        Some(SkillPuzzle { labels, route: network.route, paths: quiz.paths, ..SkillPuzzle::default() })
    }

    fn deal<'s>(&mut self, deck: Deck<'s>, network: &Network) -> Option<Quiz<'s>> {
        let mut quiz = Quiz { deck, facts: vec![None; self.box_grid.boxes() as usize], paths: Vec::new() };
        for step in network.route.windows(2) {
            let fact = quiz.deck.deal(&borrowed(&quiz.answers_at(&step[..1])))?;
            quiz.facts[step[0] as usize] = Some(fact);
            quiz.paths.push(Path::new([step[0], step[1]], fact.answer()));
        }
        self.answer_slips(&mut quiz, network)?;
        for &ends in &network.trails {
            // A short list may have no answer that is new at both ends. Then it need only be wrong at the far one.
            let far = quiz.facts[ends[1] as usize].map(Fact::answer);
            let choices =
                [quiz.answers_at(&ends), quiz.answers_at(&ends[..1]).into_iter().chain(far).collect()];
            let fact = choices.iter().find_map(|barred| quiz.deck.deal_any(&borrowed(barred)))?;
            quiz.facts[ends[0] as usize] = Some(fact);
            quiz.paths.push(Path::new(ends, fact.answer()));
        }
        network.spares.iter().for_each(|&ends| self.answer_spare(&mut quiz, ends));
        Some(quiz)
    }

    /// Keeps the right answer the smallest, and the largest, as often as chance would. The questions that leave least
    /// choice go first, so that the others can make up for them.
    fn answer_slips(&mut self, quiz: &mut Quiz<'_>, network: &Network) -> Option<()> {
        let mut questions = Vec::new();
        for (&cell, slips) in network.route.iter().zip(&network.slips) {
            let fact = quiz.facts[cell as usize]?;
            let wrong = quiz.deck.wrong_answers(fact, &borrowed(&quiz.answers_at(&[cell])), self.rng);
            let sides = by_size(&fact.answer(), &wrong).filter(|_| !fact.has_own_wrong_answers());
            let with_rank = |[below, above]: &[Vec<String>; 2], rank: usize| {
                Some((Some(rank), [below.get(..rank)?, above.get(..slips.len() - rank)?].concat()))
            };
            let choices: Vec<(Option<usize>, Vec<String>)> = match sides {
                Some(sides) => (0..=slips.len()).filter_map(|rank| with_rank(&sides, rank)).collect(),
                None => vec![(None, wrong.get(..slips.len())?.to_vec())],
            };
            questions.push((cell, slips, choices));
        }
        questions.sort_by_key(|(_, slips, choices)| choices.len() > slips.len());
        let (mut excess, mut always) = ([0; 2], [true; 2]);
        for (cell, slips, choices) in questions {
            let is_extreme = |rank: Option<usize>| [rank == Some(0), rank == Some(slips.len())];
            let after = |rank: Option<usize>| {
                [0, 1].map(|end| {
                    excess[end] + i32::from(is_extreme(rank)[end]) * PARTS - PARTS / (slips.len() as i32 + 1)
                })
            };
            let cost = |choice: &(Option<usize>, _)| {
                after(choice.0).iter().map(|parts| parts.pow(2) as u32).sum::<u32>()
                    + self.rng.below(RANK_NOISE)
            };
            let costs: Vec<u32> = choices.iter().map(cost).collect();
            let (_, (rank, mut wrong)) = costs.into_iter().zip(choices).min_by_key(|choice| choice.0)?;
            excess = after(rank);
            always = [0, 1].map(|end| always[end] && (is_extreme(rank)[end] || cell == network.route[0]));
            self.rng.shuffle(&mut wrong);
            quiz.paths.extend(slips.iter().zip(wrong).map(|(&to, answer)| Path::new([cell, to], answer)));
        }
        (!self.refuses_giveaways() || always == [false; 2]).then_some(())
    }

    fn answer_spare(&mut self, quiz: &mut Quiz<'_>, ends: [u32; 2]) {
        let has_room =
            |end: &u32| quiz.paths.iter().filter(|path| path.ends.contains(end)).count() < PATHS_ENOUGH;
        if let Some(fact) = ends.iter().find_map(|&end| quiz.facts[end as usize])
            && ends.iter().all(has_room)
        {
            let wrong = quiz.deck.wrong_answers(fact, &borrowed(&quiz.answers_at(&ends)), self.rng);
            quiz.paths.extend(wrong.into_iter().next().map(|answer| Path::new(ends, answer)));
        }
    }
}
