//! German.

use super::{Locale, Phrase};

pub(super) static LOCALE: Locale = Locale {
    own_name: "Deutsch",
    phrase,
    stories: &super::stories::de::STORIES,
    skills: &super::skills::de::WORDS,
    weekdays: ["Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag"],
    lessons: None,
    tiles: None,
};

fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::Maze => "Labyrinth",
        Phrase::Mazes => "Labyrinthe",
        Phrase::TilePuzzle => "Plättchenrätsel",
        Phrase::Daily => "Labyrinth des Tages",
        Phrase::Key => "Lösung",
        Phrase::Keys => "Lösungen",
        Phrase::Hint => "Tipp",
        Phrase::Name => "Name",
        Phrase::Date => "Datum",
        Phrase::Start => "Start",
        Phrase::Finish => "Ziel",
        Phrase::Sheet => "Blatt",
        Phrase::ToFinish => "Zeichne einen Weg vom Start zum Ziel, ohne durch eine Wand zu gehen.",
        Phrase::ToStar => "Zeichne einen Weg vom Start zum Stern, ohne durch eine Wand zu gehen.",
        Phrase::ToPicture => "Zeichne eine Linie von einem Bild zum anderen, ohne eine Wand zu kreuzen.",
        Phrase::FromDot => "Beginne am Punkt und finde den Ausgang.",
        Phrase::DotToStar => "Beginne am Punkt und finde den Weg zu einem Stern.",
        Phrase::Bridges => "Du darfst unter Brücken hindurch.",
        Phrase::Par => "Par ist #: Jeder Weg bis zur nächsten Kreuzung ist ein Zug.",
        Phrase::DeadEnds => "Schattiert: Sackgassen",
        Phrase::SomeDeadEnds => "Einige Sackgassen",
        Phrase::ShortestRoute => "Gepunktet: ein kürzester Weg",
        Phrase::ParRoute => "Gepunktet: ein Weg mit den wenigsten Zügen",
        Phrase::LastStretch => "Das letzte Stück",
        Phrase::Bottleneck => "Jeder Weg führt hier durch",
    }
}
