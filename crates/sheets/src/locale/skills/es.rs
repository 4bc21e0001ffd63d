//! Skill mazes in Spanish.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    alphabet: Alphabet::Spanish,
    work,
    by_sides: "Muévete arriba, abajo o a los lados.",
    boxes: "El camino tiene {} casillas.",
    answers: "En orden: {}",
    collect: "Escribe en los huecos las letras de tu camino.",
};

const QUIZ: &str = "Responde cada pregunta y sigue el camino con tu respuesta. En una cruz, vuelve atrás.";

fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["Cuenta del {} al {}", "Avanza contando del {} al {}."],
        Work::CountInSteps => ["Cuenta a saltos de {}", "Cuenta a saltos de {}, del {} al {}."],
        Work::Alphabet => ["El abecedario", "Sigue el abecedario de la {} a la {}."],
        Work::Spell => ["Ortografía", "Sigue las letras para escribir: {}."],
        Work::Letter => ["La letra {}", "Pasa solo por la letra {}."],
        Work::Number => ["El número {}", "Pasa solo por el número {}."],
        Work::Multiples => ["Múltiplos de {}", "Pasa solo por los múltiplos de {}."],
        Work::Factors => ["Divisores de {}", "Pasa solo por los divisores de {}."],
        Work::Equals => ["Formas de hacer {}", "Pasa solo por las operaciones que dan {}."],
        Work::Fraction => ["Igual que {}", "Pasa solo por las fracciones equivalentes a {}."],
        Work::Even => ["Números pares", "Pasa solo por los números pares."],
        Work::Odd => ["Números impares", "Pasa solo por los números impares."],
        Work::Primes => ["Números primos", "Pasa solo por los números primos."],
        Work::Sort => ["¿Cuáles encajan?", "Pasa solo por estas casillas: {}."],
        Work::Add => ["Sumas hasta {}", QUIZ],
        Work::Subtract => ["Restas hasta {}", QUIZ],
        Work::Times => ["Tablas de multiplicar: {}", QUIZ],
        Work::Divide => ["Dividir entre {}", QUIZ],
        Work::Questions => ["Camino de preguntas", QUIZ],
    }
}
