//! German.

use super::{Locale, Phrase, Story};

pub(super) static LOCALE: Locale = Locale {
    own_name: "Deutsch",
    phrase,
    story,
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

fn story(story: Story) -> &'static str {
    match story {
        Story::Mouse => "Hilf der Maus, den Käse zu finden.",
        Story::Bee => "Hilf der Biene, zur Blume zu kommen.",
        Story::Rocket => "Fliege mit der Rakete zum Planeten.",
        Story::Rabbit => "Hilf dem Hasen, die Karotte zu finden.",
        Story::Dog => "Hilf dem Hund, den Knochen zu finden.",
        Story::Cat => "Hilf der Katze, zum Wollknäuel zu kommen.",
        Story::Monkey => "Hilf dem Affen, die Banane zu finden.",
        Story::Penguin => "Hilf dem Pinguin, den Fisch zu fangen.",
        Story::Car => "Fahre das Auto nach Hause.",
        Story::Boat => "Segle mit dem Boot zur Insel.",
        Story::Butterfly => "Hilf dem Schmetterling, zur Tulpe zu kommen.",
        Story::Football => "Bring den Ball ins Tor.",
        Story::Dragon => "Hilf dem Drachen, zur Burg zu kommen.",
        Story::Dinosaur => "Hilf dem Dinosaurier, sein Ei zu finden.",
    }
}
