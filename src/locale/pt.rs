//! Portuguese.

use super::{Locale, Phrase, Story};

pub(super) static LOCALE: Locale = Locale {
    own_name: "Português",
    phrase,
    story,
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

fn story(story: Story) -> &'static str {
    match story {
        Story::Mouse => "Ajuda o rato a encontrar o queijo.",
        Story::Bee => "Ajuda a abelha a chegar à flor.",
        Story::Rocket => "Leva o foguetão até ao planeta.",
        Story::Rabbit => "Ajuda o coelho a encontrar a cenoura.",
        Story::Dog => "Ajuda o cão a encontrar o osso.",
        Story::Cat => "Ajuda o gato a chegar ao novelo.",
        Story::Monkey => "Ajuda o macaco a encontrar a banana.",
        Story::Penguin => "Ajuda o pinguim a apanhar o peixe.",
        Story::Car => "Leva o carro até à casa.",
        Story::Boat => "Leva o barco até à ilha.",
        Story::Butterfly => "Ajuda a borboleta a chegar à tulipa.",
        Story::Football => "Leva a bola até à baliza.",
        Story::Dragon => "Ajuda o dragão a chegar ao castelo.",
        Story::Dinosaur => "Ajuda o dinossauro a encontrar o seu ovo.",
    }
}
