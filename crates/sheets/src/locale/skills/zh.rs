//! Skill mazes in Simplified Chinese.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    // Chinese has no alphabet, and its pupils learn the Latin one for pinyin.
    alphabet: Alphabet::English,
    work,
    by_sides: "只能向上、下、左、右走。",
    boxes: "这条路共有{}格。",
    answers: "依次是：{}",
    collect: "把路上遇到的字或字母依次写在横线上。",
};

const QUIZ: &str = "沿着答案正确的路走，遇到“×”就往回走。";

fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["从{}数到{}", "按顺序从{}走到{}。"],
        Work::CountInSteps => ["{}个一数", "{}个一数，从{}数到{}。"],
        Work::Alphabet => ["字母表", "按字母表的顺序，从{}走到{}。"],
        Work::Spell => ["拼一拼", "按顺序走，拼出：{}。"],
        Work::Letter => ["认一认“{}”", "只走写着“{}”的格子。"],
        Work::Number => ["数字{}", "只走写着数字{}的格子。"],
        Work::Multiples => ["{}的倍数", "只走写着{}的倍数的格子。"],
        Work::Factors => ["{}的因数", "只走写着{}的因数的格子。"],
        Work::Equals => ["得数是{}的算式", "只走得数是{}的格子。"],
        Work::Fraction => ["和{}相等的分数", "只走分数等于{}的格子。"],
        Work::Even => ["双数", "只走写着双数的格子。"],
        Work::Odd => ["单数", "只走写着单数的格子。"],
        Work::Primes => ["质数", "只走写着质数的格子。"],
        Work::Sort => ["哪些是同一类？", "只走这些格子：{}。"],
        Work::Add => ["{}以内的加法", QUIZ],
        Work::Subtract => ["{}以内的减法", QUIZ],
        Work::Times => ["{}的乘法", QUIZ],
        Work::Divide => ["除数是{}的除法", QUIZ],
        Work::Questions => ["答题闯关", QUIZ],
    }
}
