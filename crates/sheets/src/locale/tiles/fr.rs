//! The tile puzzle in French.

use super::TileWords;

fn all_tokens(count: usize) -> String {
    if count == 2 { "les deux pions".into() } else { format!("les {count} pions") }
}

pub(in crate::locale) static WORDS: TileWords = TileWords {
    goal_title: "Ton but",
    first_goal: |tokens| {
        format!("D’abord, fais en sorte que {} soient sur des triangles en même temps.", all_tokens(tokens))
    },
    second_goal: |tokens, moves| {
        format!(
            "Ensuite, amène {} sur des carrés. Tout pion peut utiliser tout triangle ou carré. Il y a une seule façon d’y arriver, en {moves} {}.",
            all_tokens(tokens),
            if moves <= 1 { "coup" } else { "coups" }
        )
    },
    set_up_title: "Mise en place",
    set_up: "Découpe les pièces. Pose la tuile 1, sa flèche N pointant à l’opposé de toi\u{a0}: c’est le nord. Mets chaque pion sur sa lettre, et le marqueur sur Escalier. Garde les autres tuiles dans l’ordre. Tu peux les regarder quand tu veux.",
    rules_title: "Comment jouer",
    rules: &[
        "Les actions reviennent toujours dans cet ordre\u{a0}: Escalier, Nord, Est, Fouille, Sud, Ouest. Pour chacune, choisis un pion qui la fait, puis avance le marqueur.",
        "Tu ne peux jamais sauter une action. Si aucun pion ne peut la faire, la partie est bloquée\u{a0}: recommence.",
        "Nord, Est, Sud et Ouest font glisser un pion dans cette direction. Il peut glisser sur les points des escaliers, et passer sur une autre tuile là où deux portes se touchent. Une porte est une ouverture dans le bord d’une tuile.",
        "Pour Escalier, il faut un pion sur un point au bout d’un escalier.",
        "Pour Fouille, il faut un pion sur une case à loupe dont la porte donne sur une place vide, et une tuile encore à poser. Le pion reste où il est.",
        "Aucun pion ne peut entrer dans une case où un pion, quel qu’il soit, s’est trouvé ou a glissé. Marque légèrement au crayon les cases utilisées, y compris celles de départ.",
    ],
    picture_captions: [
        "Glisser\u{a0}: va tout droit, d’une case ou plus. Arrête-toi où tu veux, sans jamais traverser de mur.",
        "Escalier\u{a0}: saute d’un point à l’autre, dans un sens ou l’autre. Les cases entre eux ne sont pas utilisées.",
        "Fouille\u{a0}: pose la tuile suivante porte contre porte, sa flèche pointant à l’opposé du pion.",
    ],
    actions: ["Escalier", "Nord", "Est", "Fouille", "Sud", "Ouest"],
    example_title: "Un exemple de premier tour",
    example_caption: "C’est une autre énigme, pas la tienne. Chaque cercle montre où finit un coup.",
    climbs: |token| {
        format!(
            "Escalier\u{a0}: {token} est sur un point et saute à l’autre bout. Note «\u{a0}{token}\u{a0}»."
        )
    },
    slides: |token, way, cells| {
        format!(
            "{way}\u{a0}: {token} glisse de {cells} {}. Note «\u{a0}{token} {cells}\u{a0}».",
            if cells <= 1 { "case" } else { "cases" }
        )
    },
    searches: |token| {
        format!(
            "Fouille\u{a0}: {token} est sur une case à loupe, donc on pose la tuile 2 à sa porte. Note «\u{a0}{token} tuile 2\u{a0}»."
        )
    },
    notes_title: "Tes coups",
    notes: "Note chaque coup au crayon, un tour par ligne. Si la partie se bloque, tu pourras ainsi revenir à ton dernier choix.",
    cut_out: "À découper",
    marker: "marqueur",
    tile: "tuile",
    key_explanation: "Lis le tableau ligne par ligne. «\u{a0}A 3\u{a0}» signifie que le pion A glisse de trois cases, et «\u{a0}A tuile 2\u{a0}» qu’il fouille et pose la tuile 2. Sur le dessin, un cercle montre où finit un coup. Le triangle et le carré signalent les coups après lesquels tous les pions sont dessus.",
    pieces_description: "Pièces à découper\u{a0}: des tuiles de quatre cases sur quatre, puis les pions, le marqueur et la piste des actions.",
    key_description: "Les tuiles telles qu’elles sont posées, avec le trajet de chaque pion. Le tableau donne les mêmes coups.",
};
