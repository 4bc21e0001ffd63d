//! Skill mazes in Portuguese.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    alphabet: Alphabet::English,
    work,
    by_sides: "Anda para cima, para baixo ou para os lados.",
    boxes: "O caminho tem {} casas.",
    answers: "Por ordem: {}",
    collect: "Escreve nos espaços as letras do teu caminho.",
};

const QUIZ: &str = "Responde a cada pergunta e segue o caminho com a tua resposta. Numa cruz, volta atrás.";

fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["Conta de {} a {}", "Avança contando de {} a {}."],
        Work::CountInSteps => ["Conta em saltos de {}", "Conta em saltos de {}, de {} a {}."],
        Work::Alphabet => ["O alfabeto", "Segue o alfabeto de {} a {}."],
        Work::Spell => ["Ortografia", "Segue as letras para escrever: {}."],
        Work::Letter => ["A letra {}", "Passa só pela letra {}."],
        Work::Number => ["O número {}", "Passa só pelo número {}."],
        Work::Multiples => ["Múltiplos de {}", "Passa só pelos múltiplos de {}."],
        Work::Factors => ["Divisores de {}", "Passa só pelos divisores de {}."],
        Work::Equals => ["Formas de fazer {}", "Passa só pelas contas que dão {}."],
        Work::Fraction => ["O mesmo que {}", "Passa só pelas frações equivalentes a {}."],
        Work::Even => ["Números pares", "Passa só pelos números pares."],
        Work::Odd => ["Números ímpares", "Passa só pelos números ímpares."],
        Work::Primes => ["Números primos", "Passa só pelos números primos."],
        Work::Sort => ["Quais combinam?", "Passa só por estas casas: {}."],
        Work::Add => ["Somas até {}", QUIZ],
        Work::Subtract => ["Subtrações até {}", QUIZ],
        Work::Times => ["Tabuada: {}", QUIZ],
        Work::Divide => ["Dividir por {}", QUIZ],
        Work::Questions => ["Trilha de perguntas", QUIZ],
    }
}
