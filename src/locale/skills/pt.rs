//! Skill mazes in Portuguese.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    alphabet: Alphabet::English,
    work,
    by_sides: "Ande para cima, para baixo ou para os lados.",
    boxes: "O caminho tem {} casas.",
    answers: "Por ordem: {}",
    collect: "Escreva nos espaços as letras do seu caminho.",
};

const QUIZ: &str = "Responda a cada pergunta e siga o caminho com a sua resposta. Numa cruz, volte atrás.";

fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["Conte de {} a {}", "Avance contando de {} a {}."],
        Work::CountInSteps => ["Conte em saltos de {}", "Conte em saltos de {}, de {} a {}."],
        Work::Alphabet => ["O alfabeto", "Siga o alfabeto de {} a {}."],
        Work::Spell => ["Ortografia", "Siga as letras para escrever: {}."],
        Work::Letter => ["A letra {}", "Passe só pela letra {}."],
        Work::Number => ["O número {}", "Passe só pelo número {}."],
        Work::Multiples => ["Múltiplos de {}", "Passe só pelos múltiplos de {}."],
        Work::Factors => ["Divisores de {}", "Passe só pelos divisores de {}."],
        Work::Equals => ["Formas de fazer {}", "Passe só pelas contas que dão {}."],
        Work::Fraction => ["O mesmo que {}", "Passe só pelas frações equivalentes a {}."],
        Work::Even => ["Números pares", "Passe só pelos números pares."],
        Work::Odd => ["Números ímpares", "Passe só pelos números ímpares."],
        Work::Primes => ["Números primos", "Passe só pelos números primos."],
        Work::Sort => ["Quais combinam?", "Passe só por casas como estas: {}."],
        Work::Add => ["Somas até {}", QUIZ],
        Work::Subtract => ["Subtrações até {}", QUIZ],
        Work::Times => ["Tabuada: {}", QUIZ],
        Work::Divide => ["Dividir por {}", QUIZ],
        Work::Questions => ["Trilha de perguntas", QUIZ],
    }
}
