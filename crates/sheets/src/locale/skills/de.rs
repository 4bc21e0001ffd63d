//! Skill mazes in German.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    alphabet: Alphabet::English,
    work,
    by_sides: "Gehe nach oben, unten, links oder rechts.",
    boxes: "Der Weg hat {} Felder.",
    answers: "Der Reihe nach: {}",
    collect: "Schreibe die Buchstaben deines Wegs auf die Striche.",
};

const QUIZ: &str = "Löse jede Aufgabe und nimm den Weg mit deiner Antwort. Bei einem Kreuz gehe zurück.";

fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["Zähle von {} bis {}", "Zähle dich von {} bis {} durch."],
        Work::CountInSteps => ["Zählen in {}er-Schritten", "Zähle in {}er-Schritten von {} bis {}."],
        Work::Alphabet => ["Das Abc", "Folge dem Abc von {} bis {}."],
        Work::Spell => ["Richtig schreiben", "Folge den Buchstaben von: {}."],
        Work::Letter => ["Der Buchstabe {}", "Gehe nur über den Buchstaben {}."],
        Work::Number => ["Die Zahl {}", "Gehe nur über die Zahl {}."],
        Work::Multiples => ["Vielfache von {}", "Gehe nur über Vielfache von {}."],
        Work::Factors => ["Teiler von {}", "Gehe nur über Teiler von {}."],
        Work::Equals => ["Immer {}", "Gehe nur über Aufgaben mit dem Ergebnis {}."],
        Work::Fraction => ["So viel wie {}", "Gehe nur über Brüche mit dem Wert {}."],
        Work::Even => ["Gerade Zahlen", "Gehe nur über gerade Zahlen."],
        Work::Odd => ["Ungerade Zahlen", "Gehe nur über ungerade Zahlen."],
        Work::Primes => ["Primzahlen", "Gehe nur über Primzahlen."],
        Work::Sort => ["Was gehört dazu?", "Gehe nur über diese Felder: {}."],
        Work::Add => ["Plus bis {}", QUIZ],
        Work::Subtract => ["Minus bis {}", QUIZ],
        Work::Times => ["Einmaleins: {}", QUIZ],
        Work::Divide => ["Teilen durch {}", QUIZ],
        Work::Questions => ["Der Fragenweg", QUIZ],
    }
}
