//! French.

use super::{Locale, Phrase};

pub(super) static LOCALE: Locale = Locale {
    own_name: "Français",
    phrase,
    stories: &super::stories::fr::STORIES,
    skills: &super::skills::fr::WORDS,
    weekdays: ["lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"],
    lessons: None,
    tiles: None,
};

fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Maze => "Labyrinthe",
        Phrase::Mazes => "Labyrinthes",
        Phrase::TilePuzzle => "Énigme de tuiles",
        Phrase::Daily => "Labyrinthe du jour",
        Phrase::Key => "Corrigé",
        Phrase::Keys => "Corrigés",
        Phrase::Hint => "Indice",
        Phrase::Name => "Nom",
        Phrase::Date => "Date",
        Phrase::Start => "Départ",
        Phrase::Finish => "Arrivée",
        Phrase::Sheet => "Fiche",
        Phrase::ToFinish => "Trace un chemin du départ à l’arrivée sans traverser de mur.",
        Phrase::ToStar => "Trace un chemin du départ à l’étoile sans traverser de mur.",
        Phrase::ToPicture => "Trace un chemin d’une image à l’autre sans traverser de mur.",
        Phrase::FromDot => "Pars du point et trouve la sortie.",
        Phrase::DotToStar => "Pars du point et rejoins une étoile.",
        Phrase::Bridges => "Tu peux passer sous les ponts.",
        Phrase::Par => "Le par est de # : chaque trajet d’un carrefour au suivant compte un coup.",
        Phrase::DeadEnds => "Ombré : impasses",
        Phrase::SomeDeadEnds => "Quelques impasses",
        Phrase::ShortestRoute => "En pointillé : un plus court chemin",
        Phrase::ParRoute => "En pointillé : un chemin en un minimum de coups",
        Phrase::LastStretch => "La fin du chemin",
        Phrase::Bottleneck => "Tout chemin passe ici",
    }
}
