//! Spanish.

use super::{Locale, Phrase};

pub(super) static LOCALE: Locale = Locale {
    own_name: "Español",
    phrase,
    stories: &super::stories::es::STORIES,
    skills: &super::skills::es::WORDS,
    weekdays: ["lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo"],
    lessons: None,
    tiles: None,
};

fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Maze => "Laberinto",
        Phrase::Mazes => "Laberintos",
        Phrase::TilePuzzle => "Enigma de losetas",
        Phrase::Daily => "Laberinto del día",
        Phrase::Key => "Solución",
        Phrase::Keys => "Soluciones",
        Phrase::Hint => "Pista",
        Phrase::Name => "Nombre",
        Phrase::Date => "Fecha",
        Phrase::Start => "Inicio",
        Phrase::Finish => "Meta",
        Phrase::Sheet => "Hoja",
        Phrase::ToFinish => "Traza un camino del inicio a la meta sin cruzar ninguna pared.",
        Phrase::ToStar => "Traza un camino del inicio a la estrella sin cruzar ninguna pared.",
        Phrase::ToPicture => "Traza una línea de un dibujo al otro sin cruzar ninguna pared.",
        Phrase::FromDot => "Empieza en el punto y encuentra la salida.",
        Phrase::DotToStar => "Empieza en el punto y llega hasta una estrella.",
        Phrase::Bridges => "Puedes pasar bajo los puentes.",
        Phrase::Par => "El par es #: cada tramo de un cruce al siguiente es un movimiento.",
        Phrase::DeadEnds => "Sombreado: caminos sin salida",
        Phrase::SomeDeadEnds => "Algunos caminos sin salida",
        Phrase::ShortestRoute => "Punteado: el camino más corto",
        Phrase::ParRoute => "Punteado: un camino con el mínimo de movimientos",
        Phrase::LastStretch => "El último tramo",
        Phrase::Bottleneck => "Todo camino pasa por aquí",
    }
}
