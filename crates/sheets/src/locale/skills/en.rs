//! Skill mazes in English.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    alphabet: Alphabet::English,
    work,
    by_sides: "Move up, down, left or right.",
    boxes: "The way has {} boxes.",
    answers: "In order: {}",
    collect: "Write the letters on your way in the blanks.",
};

const QUIZ: &str = "Take the path with the right answer. At a cross, go back.";

fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["Count from {} to {}", "Count your way from {} to {}."],
        Work::CountInSteps => ["Count in {}s", "Count in {}s from {} to {}."],
        Work::Alphabet => ["The alphabet", "Follow the alphabet from {} to {}."],
        Work::Spell => ["Spelling", "Follow the letters to spell: {}."],
        Work::Letter => ["The letter {}", "Go only on the letter {}."],
        Work::Number => ["The number {}", "Go only on the number {}."],
        Work::Multiples => ["Multiples of {}", "Go only on multiples of {}."],
        Work::Factors => ["Factors of {}", "Go only on factors of {}."],
        Work::Equals => ["Ways to make {}", "Go only on sums that make {}."],
        Work::Fraction => ["The same as {}", "Go only on fractions that equal {}."],
        Work::Even => ["Even numbers", "Go only on even numbers."],
        Work::Odd => ["Odd numbers", "Go only on odd numbers."],
        Work::Primes => ["Prime numbers", "Go only on prime numbers."],
        Work::Sort => ["Which ones belong?", "Go only on these: {}."],
        Work::Add => ["Adding to {}", QUIZ],
        Work::Subtract => ["Taking away within {}", QUIZ],
        Work::Times => ["Times tables: {}", QUIZ],
        Work::Divide => ["Dividing by {}", QUIZ],
        Work::Questions => ["Question trail", QUIZ],
    }
}
