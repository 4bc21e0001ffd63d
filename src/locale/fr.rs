//! French.

use super::{Locale, Phrase, Story};

pub(super) static LOCALE: Locale = Locale {
    own_name: "Français",
    phrase,
    story,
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

fn story(story: Story) -> &'static str {
    match story {
        Story::Mouse => "Aide la souris à trouver le fromage.",
        Story::Bee => "Aide l’abeille à rejoindre la fleur.",
        Story::Rocket => "Conduis la fusée jusqu’à la planète.",
        Story::Rabbit => "Aide le lapin à trouver la carotte.",
        Story::Dog => "Aide le chien à trouver l’os.",
        Story::Cat => "Aide le chat à attraper la pelote.",
        Story::Monkey => "Aide le singe à trouver la banane.",
        Story::Penguin => "Aide le manchot à attraper le poisson.",
        Story::Car => "Conduis la voiture jusqu’à la maison.",
        Story::Boat => "Conduis le bateau jusqu’à l’île.",
        Story::Butterfly => "Aide le papillon à rejoindre la tulipe.",
        Story::Football => "Conduis le ballon jusqu’au but.",
        Story::Dragon => "Aide le dragon à rejoindre le château.",
        Story::Dinosaur => "Aide le dinosaure à retrouver son œuf.",
    }
}
