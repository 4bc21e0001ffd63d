//! Portuguese.

use super::{Locale, Phrase};

pub(super) static LOCALE: Locale = Locale {
    own_name: "Português",
    phrase,
    stories: &super::stories::pt::STORIES,
    skills: &super::skills::pt::WORDS,
    weekdays: [
        "segunda-feira",
        "terça-feira",
        "quarta-feira",
        "quinta-feira",
        "sexta-feira",
        "sábado",
        "domingo",
    ],
    lessons: None,
    tiles: None,
};

fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Maze => "Labirinto",
        Phrase::Mazes => "Labirintos",
        Phrase::TilePuzzle => "Enigma de peças",
        Phrase::Daily => "Labirinto do dia",
        Phrase::Key => "Solução",
        Phrase::Keys => "Soluções",
        Phrase::Hint => "Dica",
        Phrase::Name => "Nome",
        Phrase::Date => "Data",
        Phrase::Start => "Início",
        Phrase::Finish => "Chegada",
        Phrase::Sheet => "Folha",
        Phrase::ToFinish => "Traça um caminho do início à chegada sem atravessar paredes.",
        Phrase::ToStar => "Traça um caminho do início à estrela sem atravessar paredes.",
        Phrase::ToPicture => "Traça uma linha de um desenho ao outro sem atravessar paredes.",
        Phrase::FromDot => "Começa no ponto e encontra a saída.",
        Phrase::DotToStar => "Começa no ponto e chega a uma estrela.",
        Phrase::Bridges => "Podes passar sob as pontes.",
        Phrase::Par => "O par é #: cada troço de um cruzamento ao seguinte é uma jogada.",
        Phrase::DeadEnds => "Sombreado: becos sem saída",
        Phrase::SomeDeadEnds => "Alguns becos sem saída",
        Phrase::ShortestRoute => "Pontilhado: o caminho mais curto",
        Phrase::ParRoute => "Pontilhado: um caminho com o mínimo de jogadas",
        Phrase::LastStretch => "O último troço",
        Phrase::Bottleneck => "Todos os caminhos passam aqui",
    }
}
