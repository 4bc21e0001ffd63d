//! Skill mazes in Polish.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    alphabet: Alphabet::Polish,
    work,
    by_sides: "Idź w górę, w dół, w lewo lub w prawo.",
    boxes: "Liczba pól na drodze: {}.",
    answers: "Po kolei: {}",
    collect: "Wpisz w puste miejsca litery ze swojej drogi.",
};

const QUIZ: &str = "Idź drogą z dobrą odpowiedzią. Przy krzyżyku zawróć.";

fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["Licz od {} do {}", "Idź po kolei od {} do {}."],
        Work::CountInSteps => ["Licz co {}", "Licz co {}, od {} do {}."],
        Work::Alphabet => ["Alfabet", "Idź według alfabetu od litery {} do litery {}."],
        Work::Spell => ["Litera po literze", "Idź po literach i ułóż: {}."],
        Work::Letter => ["Litera {}", "Idź tylko po polach z literą {}."],
        Work::Number => ["Liczba {}", "Idź tylko po polach z liczbą {}."],
        Work::Multiples => ["Wielokrotności liczby {}", "Idź tylko po wielokrotnościach liczby {}."],
        Work::Factors => ["Dzielniki liczby {}", "Idź tylko po dzielnikach liczby {}."],
        Work::Equals => ["Jak otrzymać {}?", "Idź tylko po działaniach z wynikiem {}."],
        Work::Fraction => ["Tyle samo co {}", "Idź tylko po ułamkach równych {}."],
        Work::Even => ["Liczby parzyste", "Idź tylko po liczbach parzystych."],
        Work::Odd => ["Liczby nieparzyste", "Idź tylko po liczbach nieparzystych."],
        Work::Primes => ["Liczby pierwsze", "Idź tylko po liczbach pierwszych."],
        Work::Sort => ["Co tu pasuje?", "Idź tylko po tych polach: {}."],
        Work::Add => ["Dodawanie w zakresie {}", QUIZ],
        Work::Subtract => ["Odejmowanie w zakresie {}", QUIZ],
        Work::Times => ["Mnożenie przez {}", QUIZ],
        Work::Divide => ["Dzielenie przez {}", QUIZ],
        Work::Questions => ["Ścieżka pytań", QUIZ],
    }
}
