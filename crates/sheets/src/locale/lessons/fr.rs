//! Lessons in French.

use super::{Caption, Chalking, LessonWords, MethodWords, ProgramWords, Question};

/// Zero takes the singular in French.
fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count <= 1 { one } else { many })
}

fn caption(caption: Caption) -> String {
    let steps = |count: usize| format!("{count} pas");
    let cells = |count| counted(count, "case", "cases");
    let shaded_cells = |count| counted(count, "case ombrée", "cases ombrées");
    let numbered_cells = |count| counted(count, "case numérotée", "cases numérotées");
    match caption {
        Caption::Steps(count) => steps(count),
        Caption::Cells(count) => cells(count),
        Caption::ShadedSoFar { round, shaded } => {
            format!("Après le tour {round}\u{a0}: {}.", shaded_cells(shaded))
        }
        Caption::AllShaded { round, route } => {
            format!("Après le tour {round}, plus d’impasse. Le chemin fait {}.", steps(route))
        }
        Caption::NumberedAsFarAs(number) => format!("Numéroté jusqu’à {number}."),
        Caption::NumberedSoFar(numbered) => format!("{} pour l’instant.", numbered_cells(numbered)),
        Caption::FinishNumbered { route, numbered } => {
            format!("L’arrivée est à {}, avec {}.", steps(route), numbered_cells(numbered))
        }
        Caption::FrontsTouch { route } => {
            format!("Les deux couleurs se touchent. Le chemin fait {}.", steps(route))
        }
        Caption::Frontier => "En cours de route. La frontière est dans les cadres en tirets.".into(),
        Caption::StartShaded => "Le départ est ombré. Les cadres en tirets sont en attente.".into(),
        Caption::LowestScore { steps, guess } => {
            format!("Le plus petit score en attente est {steps}+{guess}\u{a0}: c’est son tour.")
        }
        Caption::ScoresTie { steps, guess } => format!(
            "Égalité à {}. {steps}+{guess} a la plus petite estimation\u{a0}: c’est son tour.",
            steps + guess
        ),
        Caption::FinishShaded { route, shaded } => {
            format!("L’arrivée est à {}, avec {}.", steps(route), shaded_cells(shaded))
        }
        Caption::Chalking(rule) => chalking(rule).into(),
        Caption::CountAtRing { walked, count } => {
            format!("Après {}, au cercle, le compteur est à {count}.", steps(walked))
        }
        Caption::RobotBegins => "Au début, le robot ne connaît presque aucun mur.".into(),
        Caption::RobotProves { walked, route } => {
            format!("Après {}, c’est prouvé\u{a0}: un chemin de {route} est le plus court.", steps(walked))
        }
        Caption::ChalkedOut { walked, route } => {
            format!("Sortie en {}. Les points seuls marquent un chemin de {route}.", steps(walked))
        }
        Caption::AtRing { walked } => format!("Après {}, tu es au cercle.", steps(walked)),
        Caption::WalkedOut { walked, route } => {
            format!("Sortie en {}, par un chemin de {route}.", steps(walked))
        }
        Caption::HandComesBack { walked } => format!(
            "Pourquoi compter\u{a0}? À elle seule, la main sur le mur ramène au départ après {}.",
            steps(walked)
        ),
        Caption::BfsNumbers { numbered, shaded } => format!(
            "Sur le même labyrinthe, la numérotation en largeur ombre {}. A* en a ombré {shaded}.",
            cells(numbered)
        ),
        Caption::MissesStar { walked } => {
            format!("Après {}, on repart pour un tour, sans avoir trouvé l’étoile.", steps(walked))
        }
    }
}

fn chalking(rule: Chalking) -> &'static str {
    match rule {
        Chalking::NewJunction => "Un nouveau carrefour\u{a0}: prends le premier couloir sans point.",
        Chalking::DeadEnd => "Une impasse\u{a0}: fais demi-tour.",
        Chalking::OldJunction => "Un nouveau couloir mène à un carrefour connu\u{a0}: fais demi-tour.",
        Chalking::NoDot => "De retour à un carrefour\u{a0}: prends le couloir sans point.",
        Chalking::OneDot => "Tous les couloirs ont des points\u{a0}: prends celui qui n’en a qu’un.",
    }
}

fn question(question: Question) -> &'static str {
    match question {
        Question::TurnsBack => "Combien de fois fais-tu demi-tour\u{a0}?",
        Question::StepsWalked => "Combien de pas fais-tu, de case en case\u{a0}?",
        Question::ShortestRoute => "Plus court chemin\u{a0}: combien de pas de case en case\u{a0}?",
        Question::DeadEnds => "Combien d’impasses y a-t-il au début\u{a0}?",
        Question::Rounds => "En combien de tours ombres-tu toutes les impasses\u{a0}?",
        Question::MarkedRoute => "Chemin à un point\u{a0}: combien de pas de case en case\u{a0}?",
        Question::HighestCount => "Jusqu’à combien monte ton compteur\u{a0}?",
        Question::LastCount => "Que vaut le compteur en entrant à la dernière case\u{a0}?",
        Question::CellsNumbered(_) => "Combien de cases reçoivent le nombre #\u{a0}?",
        Question::HighestFromStart => "Jusqu’à quel nombre va la couleur du départ\u{a0}?",
        Question::HighestFromFinish => "Jusqu’à quel nombre va la couleur de l’arrivée\u{a0}?",
        Question::StartScore => "Quel est le score de la case de départ\u{a0}?",
        Question::CellsShaded => "Combien de cases ombres-tu, avec départ et arrivée\u{a0}?",
        Question::FirstNumber => "Quel nombre la case de départ reçoit-elle d’abord\u{a0}?",
        Question::StepsToFinish => "Combien de pas jusqu’à l’arrivée, la première fois\u{a0}?",
    }
}

const QUEUE: [&str; 2] = [
    "File",
    "Une file d’attente. Une case y entre à la fin et en sort en tête\u{a0}: la première entrée est la première sortie.",
];
const FRONTIER: [&str; 2] =
    ["Frontière", "Les cases que la recherche a atteintes, mais d’où elle n’est pas encore repartie."];

static BFS_PROGRAM: ProgramWords = ProgramWords {
    title: "Programmer le parcours en largeur",
    terms: &[
        FRONTIER,
        QUEUE,
        [
            "Heuristique",
            "Une estimation de la distance restante. Cette recherche n’en utilise pas\u{a0}: elle s’étend autant dans toutes les directions.",
        ],
    ],
    lines: &[
        "pas[départ] = 0",
        "mettre le départ dans la file",
        "tant que la file est non vide\u{a0}:",
        " case = retirer la tête de la file",
        " si case est l’arrivée\u{a0}:",
        "  renvoyer pas[case]",
        " pour chaque voisine à un pas de case\u{a0}:",
        "  si pas[voisine] est encore inconnu\u{a0}:",
        "   pas[voisine] = pas[case] + 1",
        "   mettre voisine à la fin de la file",
        "renvoyer «\u{a0}aucun chemin\u{a0}»",
    ],
    remark: "La file contient la frontière. Tous les 1 en sortent avant le premier 2, donc le premier nombre que reçoit une case est le plus petit possible.",
};

static TWO_FRONTS_PROGRAM: ProgramWords = ProgramWords {
    title: "Programmer les deux fronts",
    terms: &[
        ["Recherche bidirectionnelle", "Le nom exact d’une recherche menée depuis les deux bouts."],
        FRONTIER,
        QUEUE,
        [
            "Heuristique",
            "Une estimation de la distance restante. Cette recherche s’en passe\u{a0}: elle économise du travail en gardant deux petites frontières.",
        ],
    ],
    lines: &[
        "pas[départ] = 0, et mettre le départ dans la file A",
        "pas[arrivée] = 0, et mettre l’arrivée dans la file B",
        "tant qu’aucune file n’est vide\u{a0}:",
        " file = A et B à tour de rôle",
        " pour chaque case déjà dans la file\u{a0}:",
        "  retirer case de la tête de la file",
        "  pour chaque voisine à un pas de case\u{a0}:",
        "   si voisine a été atteinte depuis l’autre bout\u{a0}:",
        "    renvoyer pas[case] + 1 + pas[voisine]",
        "   si pas[voisine] est encore inconnu\u{a0}:",
        "    pas[voisine] = pas[case] + 1",
        "    mettre voisine à la fin de la file",
        "renvoyer «\u{a0}aucun chemin\u{a0}»",
    ],
    remark: "Chaque file contient une frontière. On finit un tour entier avant de passer à l’autre bout, donc le premier chemin trouvé est un plus court chemin.",
};

static ASTAR_PROGRAM: ProgramWords = ProgramWords {
    title: "Programmer la recherche A*",
    terms: &[
        FRONTIER,
        [
            "Heuristique",
            "Une estimation de la distance restante. Ici, c’est le nombre de pas jusqu’à l’arrivée s’il n’y avait aucun mur.",
        ],
        [
            "Admissible",
            "Se dit d’une heuristique qui ne surestime jamais. Avec elle, A* trouve toujours un plus court chemin.",
        ],
        [
            "File de priorité",
            "Une file d’attente d’où le plus petit score sort en premier, même s’il est entré tard.",
        ],
    ],
    lines: &[
        "pas[départ] = 0",
        "mettre le départ dans la file",
        "tant que la file est non vide\u{a0}:",
        " case = retirer celle où pas + estimation est minimal",
        " si case est l’arrivée\u{a0}:",
        "  renvoyer pas[case]",
        " pour chaque voisine à un pas de case\u{a0}:",
        "  si pas[voisine] est inconnu ou dépasse pas[case] + 1\u{a0}:",
        "   pas[voisine] = pas[case] + 1",
        "   mettre voisine dans la file",
        "renvoyer «\u{a0}aucun chemin\u{a0}»",
    ],
    remark: "La file de priorité contient la frontière. Si toutes les estimations valaient 0, ce serait un parcours en largeur.",
};

const LEFT_HAND: MethodWords = MethodWords {
    title: "La règle de la main gauche",
    idea: "Une façon de sortir qui marche même dans le noir.",
    steps: &[
        "Entre et pose ta main gauche sur le mur.",
        "Avance sans jamais lever la main.",
        "Dans une impasse, suis le mur jusqu’à en ressortir.",
        "Continue jusqu’à l’arrivée.",
    ],
    works: "Dans tout labyrinthe sans boucle, et dans tout labyrinthe plat dont le départ et l’arrivée sont dans le mur extérieur. Il ne faut ni plan ni mémoire.",
    fails: "Quand une boucle fait tout le tour de l’arrivée ou du départ. Les murs dans la boucle forment un îlot, que ta main ne peut ni atteindre ni quitter.",
    task: "Garde ta main gauche sur le mur.",
    legend: "Le pointillé longe le mur, entre dans des impasses et en ressort.",
    program: None,
};

pub(in crate::locale) static WORDS: LessonWords = LessonWords {
    lesson: "Leçon",
    rule: "La règle",
    ends: "L’entrée se referme derrière toi. L’arrivée est la dernière case du labyrinthe\u{a0}: arrête-toi dès que tu y entres.",
    example: "Un exemple résolu",
    when_it_works: "Quand ça marche",
    when_it_fails: "Quand ça échoue",
    caption,
    question,
    terms_title: "Mots à connaître",
    pseudocode: "Pseudo-code",
    compare_title: "Neuf façons de résoudre un labyrinthe",
    compare_idea: "Chaque méthode est essayée sur le même labyrinthe. Certaines le parcourent\u{a0}; d’autres le voient d’en haut et examinent ou ombrent des cases.",
    results: "Leurs résultats",
    result_columns: ["Méthode", "Résultat", "Travail", "Chemin"],
    solved: "résolu",
    which_to_use: "Laquelle choisir",
    uses: [
        "Sur papier\u{a0}: le remplissage des impasses. Tu vois tout le labyrinthe, et ombrer ne t’égare jamais.",
        "Dans un labyrinthe de haies\u{a0}: une main sur le mur si la sortie est au bord\u{a0}; les marques de Trémaux, à la craie, si ce n’est pas sûr.",
        "Pour un robot\u{a0}: le remplissage par diffusion, qui apprend les murs en les rencontrant. Avec une simple boussole, Pledge.",
        "Pour un programme\u{a0}: la numérotation en largeur est la plus simple. A* et les deux fronts examinent souvent moins de cases.",
    ],
    pencil_tips_title: "Astuces au crayon",
    pencil_tips: [
        "Remonte depuis l’arrivée. Le chemin est souvent plus clair de ce côté.",
        "À un carrefour, explore des yeux avant de bouger ton crayon.",
        "Trouve un endroit où tout chemin doit passer, et résous les deux moitiés l’une après l’autre.",
        "Si ce n’est plus amusant, descends d’un niveau. Reviens à celui-ci un autre jour.",
    ],
    left_hand: LEFT_HAND,
    right_hand: MethodWords {
        title: "La règle de la main droite",
        steps: &[
            "Entre et pose ta main droite sur le mur.",
            "Avance sans jamais lever la main.",
            "Dans une impasse, suis le mur jusqu’à en ressortir.",
            "Continue jusqu’à l’arrivée.",
        ],
        task: "Garde ta main droite sur le mur.",
        ..LEFT_HAND
    },
    dead_end_filling: MethodWords {
        title: "Le remplissage des impasses",
        idea: "Ombre tous les mauvais chemins\u{a0}: il ne reste que le bon.",
        steps: &[
            "Trouve toutes les impasses\u{a0}: les cases à une seule issue. Le départ et l’arrivée ne comptent pas.",
            "Ombre-les toutes. Cela fait un tour.",
            "Ombrer crée de nouvelles impasses. Ombre-les au tour suivant.",
            "Arrête-toi quand il n’y en a plus. Suis alors les cases blanches.",
        ],
        works: "Dès que tu vois tout le labyrinthe. La méthode n’ombre jamais une case dont un chemin a besoin.",
        fails: "Une boucle n’a pas d’impasse\u{a0}: elle reste blanche et tu dois encore choisir. Et la méthode ne sert pas à l’intérieur d’un labyrinthe.",
        task: "Ombre d’abord les impasses.",
        legend: "Chaque nombre est le tour où sa case a été ombrée. Le pointillé est un chemin.",
        program: None,
    },
    tremaux: MethodWords {
        title: "Les marques de Trémaux",
        idea: "Avec une craie, tu peux sortir de n’importe quel labyrinthe.",
        steps: &[
            "Un carrefour est une case à trois issues ou plus, ou le départ. Fais un point à l’entrée d’un couloir chaque fois que tu arrives à un carrefour ou en repars par ce couloir.",
            "À un nouveau carrefour, prends un couloir sans point. Dans une impasse, fais demi-tour.",
            "Si un nouveau couloir te mène à un carrefour qui avait déjà des points, fais demi-tour.",
            "Sinon, prends le couloir qui a le moins de points. N’en prends jamais un qui en a deux.",
            "Si tu as le choix, prends le premier dans le sens horaire depuis le haut\u{a0}: haut, droite, bas, gauche.",
        ],
        works: "Dans tout labyrinthe, même à boucles, où que soit l’arrivée. Les couloirs à un point mènent du départ à l’arrivée.",
        fails: "La méthode trouve toujours un chemin s’il y en a un, mais souvent pas le plus court. Il faut pouvoir laisser des marques.",
        task: "Utilise les marques de Trémaux, et essaie haut, droite, bas, gauche.",
        legend: "Ombré\u{a0}: parcouru. Deux points\u{a0}: mauvais chemin. Un point et la bande blanche\u{a0}: le chemin.",
        program: None,
    },
    pledge: MethodWords {
        title: "La règle de Pledge",
        idea: "Tu te perds au milieu\u{a0}? Compter tes virages te fait quitter un îlot.",
        steps: &[
            "Mets ton compteur à 0 et avance vers le haut de la page.",
            "Quand un mur t’arrête, tourne à droite et suis-le de la main gauche.",
            "Ajoute 1 à chaque quart de tour à droite. Enlève 1 à chaque quart de tour à gauche.",
            "Ne lâche le mur que lorsque le compteur est à 0, et repars vers le haut de la page.",
        ],
        works: "De n’importe où dans un labyrinthe plat, si la sortie est dans le mur extérieur. La règle échappe aux îlots qui piègent la main sur le mur.",
        fails: "Quand l’arrivée est à l’intérieur du labyrinthe. La règle te mène au mur extérieur, puis t’y retient.",
        task: "Utilise la règle de Pledge.",
        legend: "Les flèches montrent le trajet. Chaque nombre entouré est le compteur après ce virage.",
        program: None,
    },
    bfs: MethodWords {
        title: "La numérotation en largeur",
        idea: "Avance depuis le départ comme l’eau qui se répand, en comptant.",
        steps: &[
            "Écris 0 dans la case de départ.",
            "Écris 1 dans chaque case vide à un pas d’un 0, puis 2 à un pas de chaque 1, et ainsi de suite.",
            "Arrête-toi à la fin du tour où l’arrivée reçoit son nombre.",
            "Remonte depuis l’arrivée, toujours vers un nombre plus petit de 1.",
        ],
        works: "Dans tout labyrinthe que tu vois en entier. Le chemin trouvé est toujours un plus court chemin.",
        fails: "La méthode n’échoue jamais, mais numérote presque toutes les cases, même celles qui éloignent de l’arrivée.",
        task: "Numérote les cases depuis le départ.",
        legend: "Chaque nombre compte les pas depuis le départ. Les cercles sont un plus court chemin\u{a0}; tout autre aussi court est juste.",
        program: Some(&BFS_PROGRAM),
    },
    two_fronts: MethodWords {
        title: "Les deux fronts",
        idea: "Numérote depuis les deux bouts, jusqu’à la rencontre au milieu.",
        steps: &[
            "Écris 0 dans la case de départ et, d’une autre couleur, 0 à l’arrivée.",
            "Écris 1 dans chaque case vide à un pas du départ. Puis fais de même pour l’arrivée.",
            "Continue à tour de rôle avec les 2, les 3, etc. Arrête-toi dès qu’une couleur finit son tour à un pas de l’autre.",
            "Depuis l’endroit où elles se touchent, descends les nombres de chaque côté.",
        ],
        works: "Dans tout labyrinthe que tu vois en entier. La méthode trouve un plus court chemin, souvent avec moins de nombres qu’un seul front.",
        fails: "Il faut savoir où est l’arrivée\u{a0}: la méthode n’aide donc pas quelqu’un qui est dans le labyrinthe.",
        task: "Numérote les cases depuis les deux bouts.",
        legend: "Clair\u{a0}: les pas depuis le départ. Plus foncé\u{a0}: depuis l’arrivée. Les cercles sont un plus court chemin\u{a0}; tout autre aussi court est juste.",
        program: Some(&TWO_FRONTS_PROGRAM),
    },
    astar: MethodWords {
        title: "La recherche A*",
        idea: "Cherche d’abord là où le trajet entier pourrait être le plus court.",
        steps: &[
            "L’estimation d’une case est son nombre de pas jusqu’à l’arrivée s’il n’y avait aucun mur. Son score est son nombre de pas depuis le départ, plus son estimation. Écris 0 + l’estimation au départ.",
            "Une case non ombrée qui a un score est en attente. Ombre celle au plus petit score. À égalité, prends la plus petite estimation, puis la case la plus haute sur la page, puis la plus à gauche.",
            "Si ce n’était pas l’arrivée, écris pas + estimation dans chaque case non ombrée à un pas d’elle. Une case qui a déjà un score garde le plus petit. Reprends au 2.",
            "Remonte depuis l’arrivée, toujours vers une case ombrée qui a un pas de moins.",
        ],
        works: "Dans tout labyrinthe que tu vois en entier. L’estimation n’est jamais trop grande, donc tu trouves toujours un plus court chemin.",
        fails: "Si le chemin s’écarte loin de l’arrivée, l’estimation n’aide pas, et A* examine autant de cases que la numérotation en largeur.",
        task: "Utilise la recherche A*.",
        legend: "Chaque somme est pas + estimation. Ombré\u{a0}: examiné. Tirets\u{a0}: encore en attente. Les cercles sont un plus court chemin.",
        program: Some(&ASTAR_PROGRAM),
    },
    flood_fill: MethodWords {
        title: "Le remplissage par diffusion",
        idea: "Comment une souris robot résout un labyrinthe qu’elle ne voit pas.",
        steps: &[
            "Suppose que les seuls murs sont le bord et ceux des cases que tu as visitées.",
            "Écris dans chaque case son nombre de pas depuis l’arrivée.",
            "Va sur un nombre plus petit\u{a0}: le premier dans l’ordre haut, droite, bas, gauche. Si des murs barrent tous les nombres plus petits, renumérote les cases.",
            "À l’arrivée, renumérote, puis descends les nombres du doigt depuis le départ. Si tu passes par des cases non visitées, numérote à partir d’elles et marche jusqu’à un 0 de la même façon. Répète jusqu’à ne plus en rencontrer.",
        ],
        works: "Dans tout labyrinthe plat à cases carrées, si tu sais où est l’arrivée. La méthode finit par prouver un plus court chemin.",
        fails: "Il faut marcher longtemps pour trouver un chemin court, et tant renuméroter est lent sans ordinateur.",
        task: "Fais le robot\u{a0}: utilise le remplissage par diffusion.",
        legend: "Ombré\u{a0}: visité. Murs pâles\u{a0}: jamais vus. Nombres\u{a0}: les pas jusqu’à l’arrivée. Cercles\u{a0}: le chemin.",
        program: None,
    },
};
