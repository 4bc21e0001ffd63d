//! Skill mazes in Turkish.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    alphabet: Alphabet::Turkish,
    work,
    by_sides: "Yukarı, aşağı, sağa ya da sola git.",
    boxes: "Yolda {} kutu var.",
    answers: "Sırasıyla: {}",
    collect: "Yolundaki harfleri boşluklara yaz.",
};

const QUIZ: &str = "Doğru cevabın olduğu yoldan git. Çarpı görürsen geri dön.";

/// A suffix changes with the sound before it, so no value takes one.
fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["{} ile {} arası sayılar", "{} sayısından {} sayısına kadar sayarak ilerle."],
        Work::CountInSteps => ["{} ile ritmik sayma", "{} ile ritmik say: {} ile başla, {} ile bitir."],
        Work::Alphabet => ["Alfabe", "Alfabeyi {} harfinden {} harfine kadar izle."],
        Work::Spell => ["Harf harf yazalım", "Harfleri sırayla izle: {}."],
        Work::Letter => ["{} harfi", "Yalnızca {} harflerinden geç."],
        Work::Number => ["{} sayısı", "Yalnızca {} yazan kutulardan geç."],
        Work::Multiples => ["{} sayısının katları", "Yalnızca {} sayısının katlarından geç."],
        Work::Factors => ["{} sayısının çarpanları", "Yalnızca {} sayısının çarpanlarından geç."],
        Work::Equals => ["Sonucu {} olanlar", "Yalnızca sonucu {} olan işlemlerden geç."],
        Work::Fraction => ["{} kesrine denk olanlar", "Yalnızca {} kesrine denk kesirlerden geç."],
        Work::Even => ["Çift sayılar", "Yalnızca çift sayılardan geç."],
        Work::Odd => ["Tek sayılar", "Yalnızca tek sayılardan geç."],
        Work::Primes => ["Asal sayılar", "Yalnızca asal sayılardan geç."],
        Work::Sort => ["Hangileri uygun?", "Yalnızca bunlardan geç: {}."],
        Work::Add => ["{} sayısına kadar toplama", QUIZ],
        Work::Subtract => ["{} sayısına kadar çıkarma", QUIZ],
        Work::Times => ["Çarpım tablosu: {}", QUIZ],
        Work::Divide => ["{} ile bölme", QUIZ],
        Work::Questions => ["Soru yolu", QUIZ],
    }
}
