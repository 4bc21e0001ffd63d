//! Skill mazes in French.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    alphabet: Alphabet::English,
    work,
    by_sides: "Va en haut, en bas, à gauche ou à droite.",
    boxes: "Le chemin a {} cases.",
    answers: "Dans l’ordre\u{a0}: {}",
    collect: "Écris sur les traits les lettres de ton chemin.",
};

const QUIZ: &str =
    "Réponds à chaque question et prends le chemin de ta réponse. Sur une croix, reviens en arrière.";

fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["Compte de {} à {}", "Avance en comptant de {} à {}."],
        Work::CountInSteps => ["Compte par bonds de {}", "Compte par bonds de {}, de {} à {}."],
        Work::Alphabet => ["L’alphabet", "Suis l’alphabet de {} à {}."],
        Work::Spell => ["Orthographe", "Suis les lettres pour écrire\u{a0}: {}."],
        Work::Letter => ["La lettre {}", "Passe seulement par la lettre {}."],
        Work::Number => ["Le nombre {}", "Passe seulement par le nombre {}."],
        Work::Multiples => ["Les multiples de {}", "Passe seulement par les multiples de {}."],
        Work::Factors => ["Les diviseurs de {}", "Passe seulement par les diviseurs de {}."],
        Work::Equals => ["Pour faire {}", "Passe seulement par les calculs qui font {}."],
        Work::Fraction => ["Égal à {}", "Passe seulement par les fractions égales à {}."],
        Work::Even => ["Les nombres pairs", "Passe seulement par les nombres pairs."],
        Work::Odd => ["Les nombres impairs", "Passe seulement par les nombres impairs."],
        Work::Primes => ["Les nombres premiers", "Passe seulement par les nombres premiers."],
        Work::Sort => ["Qui va ensemble\u{a0}?", "Passe seulement par ces cases\u{a0}: {}."],
        Work::Add => ["Additions jusqu’à {}", QUIZ],
        Work::Subtract => ["Soustractions jusqu’à {}", QUIZ],
        Work::Times => ["Tables de multiplication\u{a0}: {}", QUIZ],
        Work::Divide => ["Diviser par {}", QUIZ],
        Work::Questions => ["Le chemin des questions", QUIZ],
    }
}
