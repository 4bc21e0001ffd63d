//! Pairs of pictures for the start and the finish, each with its story.

use super::words::Phrase;
use crate::keyword::{Keyword, keywords};

keywords!(Theme {
    Plain = "plain",
    Mixed = "mixed",
    Mouse = "mouse",
    Bee = "bee",
    Rocket = "rocket",
    Rabbit = "rabbit",
    Dog = "dog",
    Cat = "cat",
    Monkey = "monkey",
    Penguin = "penguin",
    Car = "car",
    Boat = "boat",
    Butterfly = "butterfly",
    Football = "football",
    Dragon = "dragon",
    Dinosaur = "dinosaur",
});

#[rustfmt::skip]
const STORIES: [([char; 2], Phrase); 14] = [
    (['🐭', '🧀'], ["Help the mouse find the cheese.", "Ayuda al ratón a encontrar el queso.", "Aide la souris à trouver le fromage.", "Hilf der Maus, den Käse zu finden.", "Ajuda o rato a encontrar o queijo."]),
    (['🐝', '🌼'], ["Help the bee reach the flower.", "Ayuda a la abeja a llegar a la flor.", "Aide l’abeille à rejoindre la fleur.", "Hilf der Biene, zur Blume zu kommen.", "Ajuda a abelha a chegar à flor."]),
    (['🚀', '🪐'], ["Fly the rocket to the planet.", "Lleva el cohete hasta el planeta.", "Conduis la fusée jusqu’à la planète.", "Fliege mit der Rakete zum Planeten.", "Leva o foguetão até ao planeta."]),
    (['🐰', '🥕'], ["Help the rabbit find the carrot.", "Ayuda al conejo a encontrar la zanahoria.", "Aide le lapin à trouver la carotte.", "Hilf dem Hasen, die Karotte zu finden.", "Ajuda o coelho a encontrar a cenoura."]),
    (['🐶', '🦴'], ["Help the dog find the bone.", "Ayuda al perro a encontrar el hueso.", "Aide le chien à trouver l’os.", "Hilf dem Hund, den Knochen zu finden.", "Ajuda o cão a encontrar o osso."]),
    (['🐱', '🧶'], ["Help the cat reach the ball of wool.", "Ayuda al gato a llegar al ovillo.", "Aide le chat à attraper la pelote.", "Hilf der Katze, zum Wollknäuel zu kommen.", "Ajuda o gato a chegar ao novelo."]),
    (['🐒', '🍌'], ["Help the monkey find the banana.", "Ayuda al mono a encontrar el plátano.", "Aide le singe à trouver la banane.", "Hilf dem Affen, die Banane zu finden.", "Ajuda o macaco a encontrar a banana."]),
    (['🐧', '🐟'], ["Help the penguin catch the fish.", "Ayuda al pingüino a atrapar el pez.", "Aide le manchot à attraper le poisson.", "Hilf dem Pinguin, den Fisch zu fangen.", "Ajuda o pinguim a apanhar o peixe."]),
    (['🚗', '🏠'], ["Drive the car all the way home.", "Lleva el coche hasta la casa.", "Conduis la voiture jusqu’à la maison.", "Fahre das Auto nach Hause.", "Leva o carro até à casa."]),
    (['⛵', '🏝'], ["Sail the boat to the island.", "Lleva el barco hasta la isla.", "Conduis le bateau jusqu’à l’île.", "Segle mit dem Boot zur Insel.", "Leva o barco até à ilha."]),
    (['🦋', '🌷'], ["Help the butterfly reach the tulip.", "Ayuda a la mariposa a llegar al tulipán.", "Aide le papillon à rejoindre la tulipe.", "Hilf dem Schmetterling, zur Tulpe zu kommen.", "Ajuda a borboleta a chegar à tulipa."]),
    (['⚽', '🥅'], ["Dribble the ball into the goal.", "Lleva el balón hasta la portería.", "Conduis le ballon jusqu’au but.", "Bring den Ball ins Tor.", "Leva a bola até à baliza."]),
    (['🐉', '🏰'], ["Help the dragon reach the castle.", "Ayuda al dragón a llegar al castillo.", "Aide le dragon à rejoindre le château.", "Hilf dem Drachen, zur Burg zu kommen.", "Ajuda o dragão a chegar ao castelo."]),
    (['🦕', '🥚'], ["Help the dinosaur find its egg.", "Ayuda al dinosaurio a encontrar su huevo.", "Aide le dinosaure à retrouver son œuf.", "Hilf dem Dinosaurier, sein Ei zu finden.", "Ajuda o dinossauro a encontrar o seu ovo."]),
];

impl Theme {
    /// The two pictures and the story. `plain` and `mixed` have none of their own.
    pub(crate) fn story(self) -> Option<([char; 2], Phrase)> {
        STORIES.get(self.index().checked_sub(Self::Mouse.index())?).copied()
    }

    /// What `mixed` gives the puzzle at this place in a set.
    pub(crate) fn at(self, place: usize) -> Self {
        if self == Self::Mixed { Self::ALL[Self::Mouse.index() + place % STORIES.len()] } else { self }
    }
}
