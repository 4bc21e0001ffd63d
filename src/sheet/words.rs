//! The fixed words on puzzle and key pages, in each language.

use crate::keyword::keywords;

keywords!(Language { English = "en", Spanish = "es", French = "fr", German = "de", Portuguese = "pt" });

/// One phrase in every language, in the order above.
pub(crate) type Phrase = [&'static str; 5];

impl Language {
    pub(crate) fn say(self, phrase: Phrase) -> &'static str {
        phrase[self as usize]
    }
}

pub(crate) const MAZE: Phrase = ["Maze", "Laberinto", "Labyrinthe", "Labyrinth", "Labirinto"];
pub(crate) const MAZES: Phrase = ["Mazes", "Laberintos", "Labyrinthes", "Labyrinthe", "Labirintos"];
pub(crate) const TILE_PUZZLE: Phrase =
    ["Tile puzzle", "Enigma de losetas", "Énigme de tuiles", "Plättchenrätsel", "Enigma de peças"];
pub(crate) const DAILY: Phrase =
    ["Daily maze", "Laberinto del día", "Labyrinthe du jour", "Labyrinth des Tages", "Labirinto do dia"];
pub(crate) const KEY: Phrase = ["Answer key", "Solución", "Corrigé", "Lösung", "Solução"];
pub(crate) const KEYS: Phrase = ["Answer keys", "Soluciones", "Corrigés", "Lösungen", "Soluções"];
pub(crate) const HINT: Phrase = ["Hint", "Pista", "Indice", "Tipp", "Dica"];
pub(crate) const NAME: Phrase = ["Name", "Nombre", "Nom", "Name", "Nome"];
pub(crate) const DATE: Phrase = ["Date", "Fecha", "Date", "Datum", "Data"];
pub(crate) const START: Phrase = ["Start", "Inicio", "Départ", "Start", "Início"];
pub(crate) const FINISH: Phrase = ["Finish", "Meta", "Arrivée", "Ziel", "Chegada"];
pub(crate) const SHEET: Phrase = ["Sheet", "Hoja", "Fiche", "Blatt", "Folha"];

pub(crate) const TO_FINISH: Phrase = [
    "Draw a line from Start to Finish without crossing a wall.",
    "Traza un camino del inicio a la meta sin cruzar ninguna pared.",
    "Trace un chemin du départ à l’arrivée sans traverser de mur.",
    "Zeichne einen Weg vom Start zum Ziel, ohne durch eine Wand zu gehen.",
    "Traça um caminho do início à chegada sem atravessar paredes.",
];
pub(crate) const TO_STAR: Phrase = [
    "Draw a line from Start to the star without crossing a wall.",
    "Traza un camino del inicio a la estrella sin cruzar ninguna pared.",
    "Trace un chemin du départ à l’étoile sans traverser de mur.",
    "Zeichne einen Weg vom Start zum Stern, ohne durch eine Wand zu gehen.",
    "Traça um caminho do início à estrela sem atravessar paredes.",
];
pub(crate) const FROM_DOT: Phrase = [
    "Start at the dot and find the way out.",
    "Empieza en el punto y encuentra la salida.",
    "Pars du point et trouve la sortie.",
    "Beginne am Punkt und finde den Ausgang.",
    "Começa no ponto e encontra a saída.",
];
pub(crate) const DOT_TO_STAR: Phrase = [
    "Start at the dot and find your way to a star.",
    "Empieza en el punto y llega hasta una estrella.",
    "Pars du point et rejoins une étoile.",
    "Beginne am Punkt und finde den Weg zu einem Stern.",
    "Começa no ponto e chega a uma estrela.",
];
pub(crate) const BRIDGES: Phrase = [
    "You may go under bridges.",
    "Puedes pasar bajo los puentes.",
    "Tu peux passer sous les ponts.",
    "Du darfst unter Brücken hindurch.",
    "Podes passar sob as pontes.",
];
/// The number takes the place of `#`.
pub(crate) const PAR: Phrase = [
    "Par is #: each run from one junction to the next is one move.",
    "El par es #: cada tramo de un cruce al siguiente es un movimiento.",
    "Le par est de # : chaque trajet d’un carrefour au suivant compte un coup.",
    "Par ist #: Jeder Weg bis zur nächsten Kreuzung ist ein Zug.",
    "O par é #: cada troço de um cruzamento ao seguinte é uma jogada.",
];

pub(crate) const DEAD_ENDS: Phrase = [
    "Shaded: dead ends",
    "Sombreado: caminos sin salida",
    "Ombré : impasses",
    "Schattiert: Sackgassen",
    "Sombreado: becos sem saída",
];
pub(crate) const SOME_DEAD_ENDS: Phrase = [
    "Some dead ends",
    "Algunos caminos sin salida",
    "Quelques impasses",
    "Einige Sackgassen",
    "Alguns becos sem saída",
];
pub(crate) const SHORTEST_ROUTE: Phrase = [
    "Dotted: a shortest route",
    "Punteado: el camino más corto",
    "En pointillé : un plus court chemin",
    "Gepunktet: ein kürzester Weg",
    "Pontilhado: o caminho mais curto",
];
pub(crate) const PAR_ROUTE: Phrase = [
    "Dotted: a route in the fewest moves",
    "Punteado: un camino con el mínimo de movimientos",
    "En pointillé : un chemin en un minimum de coups",
    "Gepunktet: ein Weg mit den wenigsten Zügen",
    "Pontilhado: um caminho com o mínimo de jogadas",
];
pub(crate) const LAST_STRETCH: Phrase =
    ["The last stretch", "El último tramo", "La fin du chemin", "Das letzte Stück", "O último troço"];
pub(crate) const BOTTLENECK: Phrase = [
    "Every route passes here",
    "Todo camino pasa por aquí",
    "Tout chemin passe ici",
    "Jeder Weg führt hier durch",
    "Todos os caminhos passam aqui",
];

/// From Monday.
pub(crate) const WEEKDAYS: [Phrase; 7] = [
    ["Monday", "lunes", "lundi", "Montag", "segunda-feira"],
    ["Tuesday", "martes", "mardi", "Dienstag", "terça-feira"],
    ["Wednesday", "miércoles", "mercredi", "Mittwoch", "quarta-feira"],
    ["Thursday", "jueves", "jeudi", "Donnerstag", "quinta-feira"],
    ["Friday", "viernes", "vendredi", "Freitag", "sexta-feira"],
    ["Saturday", "sábado", "samedi", "Samstag", "sábado"],
    ["Sunday", "domingo", "dimanche", "Sonntag", "domingo"],
];
