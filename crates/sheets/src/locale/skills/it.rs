//! Skill mazes in Italian.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    alphabet: Alphabet::Italian,
    work,
    by_sides: "Vai su, giù, a destra o a sinistra.",
    boxes: "Il percorso ha {} caselle.",
    answers: "In ordine: {}",
    collect: "Scrivi negli spazi le lettere che incontri.",
};

const QUIZ: &str = "Segui la strada con la risposta giusta. Se trovi una X, torna indietro.";

fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["Conta da {} a {}", "Trova la strada contando da {} a {}."],
        Work::CountInSteps => ["Conta per {}", "Conta per {}, da {} a {}."],
        Work::Alphabet => ["L’alfabeto", "Segui l’alfabeto dalla {} alla {}."],
        Work::Spell => ["Lettera per lettera", "Segui le lettere per scrivere: {}."],
        Work::Letter => ["La lettera {}", "Passa solo sulla lettera {}."],
        Work::Number => ["Il numero {}", "Passa solo sul numero {}."],
        Work::Multiples => ["I multipli di {}", "Passa solo sui multipli di {}."],
        Work::Factors => ["I divisori di {}", "Passa solo sui divisori di {}."],
        Work::Equals => ["Tanti modi per fare {}", "Passa solo sulle operazioni che danno {}."],
        Work::Fraction => ["Uguale a {}", "Passa solo sulle frazioni equivalenti a {}."],
        Work::Even => ["I numeri pari", "Passa solo sui numeri pari."],
        Work::Odd => ["I numeri dispari", "Passa solo sui numeri dispari."],
        Work::Primes => ["I numeri primi", "Passa solo sui numeri primi."],
        Work::Sort => ["Quali vanno insieme?", "Passa solo su queste caselle: {}."],
        Work::Add => ["Addizioni fino a {}", QUIZ],
        Work::Subtract => ["Sottrazioni fino a {}", QUIZ],
        Work::Times => ["Tabelline: {}", QUIZ],
        Work::Divide => ["Divisioni per {}", QUIZ],
        Work::Questions => ["Il sentiero delle domande", QUIZ],
    }
}
