lesson = Leçon
rule = La règle
ends = L’entrée se referme derrière toi. L’arrivée est la dernière case du labyrinthe : arrête-toi dès que tu y entres.
example = Un exemple résolu
when-it-works = Quand ça marche
when-it-fails = Quand ça échoue
terms-title = Mots à connaître
pseudocode = Pseudo-code

compare-title = Neuf façons de résoudre un labyrinthe
compare-idea = Chaque méthode est essayée sur le même labyrinthe. Certaines le parcourent ; d’autres le voient d’en haut et examinent ou ombrent des cases.
results = Leurs résultats
result-columns =
    Méthode
    Résultat
    Travail
    Chemin
solved = résolu
which-to-use = Laquelle choisir
uses =
    Sur papier : le remplissage des impasses. Tu vois tout le labyrinthe, et ombrer ne t’égare jamais.
    Dans un labyrinthe de haies : une main sur le mur si la sortie est au bord ; les marques de Trémaux, à la craie, si ce n’est pas sûr.
    Pour un robot : le remplissage par diffusion, qui apprend les murs en les rencontrant. Avec une simple boussole, Pledge.
    Pour un programme : la numérotation en largeur est la plus simple. A* et les deux fronts examinent souvent moins de cases.
pencil-tips-title = Astuces au crayon
pencil-tips =
    Remonte depuis l’arrivée. Le chemin est souvent plus clair de ce côté.
    À un carrefour, explore des yeux avant de bouger ton crayon.
    Trouve un endroit où tout chemin doit passer, et résous les deux moitiés l’une après l’autre.
    Si ce n’est plus amusant, descends d’un niveau. Reviens à celui-ci un autre jour.

left-hand = La règle de la main gauche
    .idea = Une façon de sortir qui marche même dans le noir.
    .steps =
        Entre et pose ta main gauche sur le mur.
        Avance sans jamais lever la main.
        Dans une impasse, suis le mur jusqu’à en ressortir.
        Continue jusqu’à l’arrivée.
    .works = Dans tout labyrinthe sans boucle, et dans tout labyrinthe plat dont le départ et l’arrivée sont dans le mur extérieur. Il ne faut ni plan ni mémoire.
    .fails = Quand une boucle fait tout le tour de l’arrivée ou du départ. Les murs dans la boucle forment un îlot, que ta main ne peut ni atteindre ni quitter.
    .task = Garde ta main gauche sur le mur.
    .legend = Le pointillé longe le mur, entre dans des impasses et en ressort.

right-hand = La règle de la main droite
    .idea = Une façon de sortir qui marche même dans le noir.
    .steps =
        Entre et pose ta main droite sur le mur.
        Avance sans jamais lever la main.
        Dans une impasse, suis le mur jusqu’à en ressortir.
        Continue jusqu’à l’arrivée.
    .works = Dans tout labyrinthe sans boucle, et dans tout labyrinthe plat dont le départ et l’arrivée sont dans le mur extérieur. Il ne faut ni plan ni mémoire.
    .fails = Quand une boucle fait tout le tour de l’arrivée ou du départ. Les murs dans la boucle forment un îlot, que ta main ne peut ni atteindre ni quitter.
    .task = Garde ta main droite sur le mur.
    .legend = Le pointillé longe le mur, entre dans des impasses et en ressort.

dead-end-filling = Le remplissage des impasses
    .idea = Ombre tous les mauvais chemins : il ne reste que le bon.
    .steps =
        Trouve toutes les impasses : les cases à une seule issue. Le départ et l’arrivée ne comptent pas.
        Ombre-les toutes. Cela fait un tour.
        Ombrer crée de nouvelles impasses. Ombre-les au tour suivant.
        Arrête-toi quand il n’y en a plus. Suis alors les cases blanches.
    .works = Dès que tu vois tout le labyrinthe. La méthode n’ombre jamais une case dont un chemin a besoin.
    .fails = Une boucle n’a pas d’impasse : elle reste blanche et tu dois encore choisir. Et la méthode ne sert pas à l’intérieur d’un labyrinthe.
    .task = Ombre d’abord les impasses.
    .legend = Chaque nombre est le tour où sa case a été ombrée. Le pointillé est un chemin.

tremaux = Les marques de Trémaux
    .idea = Avec une craie, tu peux sortir de n’importe quel labyrinthe.
    .steps =
        Un carrefour est une case à trois issues ou plus, ou le départ. Fais un point à l’entrée d’un couloir chaque fois que tu arrives à un carrefour ou en repars par ce couloir.
        À un nouveau carrefour, prends un couloir sans point. Dans une impasse, fais demi-tour.
        Si un nouveau couloir te mène à un carrefour qui avait déjà des points, fais demi-tour.
        Sinon, prends le couloir qui a le moins de points. N’en prends jamais un qui en a deux.
        Si tu as le choix, prends le premier dans le sens horaire depuis le haut : haut, droite, bas, gauche.
    .works = Dans tout labyrinthe, même à boucles, où que soit l’arrivée. Les couloirs à un point mènent du départ à l’arrivée.
    .fails = La méthode trouve toujours un chemin s’il y en a un, mais souvent pas le plus court. Il faut pouvoir laisser des marques.
    .task = Utilise les marques de Trémaux, et essaie haut, droite, bas, gauche.
    .legend = Ombré : parcouru. Deux points : mauvais chemin. Un point et la bande blanche : le chemin.

pledge = La règle de Pledge
    .idea = Tu te perds au milieu ? Compter tes virages te fait quitter un îlot.
    .steps =
        Mets ton compteur à 0 et avance vers le haut de la page.
        Quand un mur t’arrête, tourne à droite et suis-le de la main gauche.
        Ajoute 1 à chaque quart de tour à droite. Enlève 1 à chaque quart de tour à gauche.
        Ne lâche le mur que lorsque le compteur est à 0, et repars vers le haut de la page.
    .works = De n’importe où dans un labyrinthe plat, si la sortie est dans le mur extérieur. La règle échappe aux îlots qui piègent la main sur le mur.
    .fails = Quand l’arrivée est à l’intérieur du labyrinthe. La règle te mène au mur extérieur, puis t’y retient.
    .task = Utilise la règle de Pledge.
    .legend = Les flèches montrent le trajet. Chaque nombre entouré est le compteur après ce virage.

bfs = La numérotation en largeur
    .idea = Avance depuis le départ comme l’eau qui se répand, en comptant.
    .steps =
        Écris 0 dans la case de départ.
        Écris 1 dans chaque case vide à un pas d’un 0, puis 2 à un pas de chaque 1, et ainsi de suite.
        Arrête-toi à la fin du tour où l’arrivée reçoit son nombre.
        Remonte depuis l’arrivée, toujours vers un nombre plus petit de 1.
    .works = Dans tout labyrinthe que tu vois en entier. Le chemin trouvé est toujours un plus court chemin.
    .fails = La méthode n’échoue jamais, mais numérote presque toutes les cases, même celles qui éloignent de l’arrivée.
    .task = Numérote les cases depuis le départ.
    .legend = Chaque nombre compte les pas depuis le départ. Les cercles sont un plus court chemin ; tout autre aussi court est juste.

two-fronts = Les deux fronts
    .idea = Numérote depuis les deux bouts, jusqu’à la rencontre au milieu.
    .steps =
        Écris 0 dans la case de départ et, d’une autre couleur, 0 à l’arrivée.
        Écris 1 dans chaque case vide à un pas du départ. Puis fais de même pour l’arrivée.
        Continue à tour de rôle avec les 2, les 3, etc. Arrête-toi dès qu’une couleur finit son tour à un pas de l’autre.
        Depuis l’endroit où elles se touchent, descends les nombres de chaque côté.
    .works = Dans tout labyrinthe que tu vois en entier. La méthode trouve un plus court chemin, souvent avec moins de nombres qu’un seul front.
    .fails = Il faut savoir où est l’arrivée : la méthode n’aide donc pas quelqu’un qui est dans le labyrinthe.
    .task = Numérote les cases depuis les deux bouts.
    .legend = Clair : les pas depuis le départ. Plus foncé : depuis l’arrivée. Les cercles sont un plus court chemin ; tout autre aussi court est juste.

astar = La recherche A*
    .idea = Cherche d’abord là où le trajet entier pourrait être le plus court.
    .steps =
        L’estimation d’une case est son nombre de pas jusqu’à l’arrivée s’il n’y avait aucun mur. Son score est son nombre de pas depuis le départ, plus son estimation. Écris 0 + l’estimation au départ.
        Une case non ombrée qui a un score est en attente. Ombre celle au plus petit score. À égalité, prends la plus petite estimation, puis la case la plus haute sur la page, puis la plus à gauche.
        Si ce n’était pas l’arrivée, écris pas + estimation dans chaque case non ombrée à un pas d’elle. Une case qui a déjà un score garde le plus petit. Reprends au 2.
        Remonte depuis l’arrivée, toujours vers une case ombrée qui a un pas de moins.
    .works = Dans tout labyrinthe que tu vois en entier. L’estimation n’est jamais trop grande, donc tu trouves toujours un plus court chemin.
    .fails = Si le chemin s’écarte loin de l’arrivée, l’estimation n’aide pas, et A* examine autant de cases que la numérotation en largeur.
    .task = Utilise la recherche A*.
    .legend = Chaque somme est pas + estimation. Ombré : examiné. Tirets : encore en attente. Les cercles sont un plus court chemin.

flood-fill = Le remplissage par diffusion
    .idea = Comment une souris robot résout un labyrinthe qu’elle ne voit pas.
    .steps =
        Suppose que les seuls murs sont le bord et ceux des cases que tu as visitées.
        Écris dans chaque case son nombre de pas depuis l’arrivée.
        Va sur un nombre plus petit : le premier dans l’ordre haut, droite, bas, gauche. Si des murs barrent tous les nombres plus petits, renumérote les cases.
        À l’arrivée, renumérote, puis descends les nombres du doigt depuis le départ. Si tu passes par des cases non visitées, numérote à partir d’elles et marche jusqu’à un 0 de la même façon. Répète jusqu’à ne plus en rencontrer.
    .works = Dans tout labyrinthe plat à cases carrées, si tu sais où est l’arrivée. La méthode finit par prouver un plus court chemin.
    .fails = Il faut marcher longtemps pour trouver un chemin court, et tant renuméroter est lent sans ordinateur.
    .task = Fais le robot : utilise le remplissage par diffusion.
    .legend = Ombré : visité. Murs pâles : jamais vus. Nombres : les pas jusqu’à l’arrivée. Cercles : le chemin.

bfs-program = Programmer le parcours en largeur
    .terms =
        Frontière
          Les cases que la recherche a atteintes, mais d’où elle n’est pas encore repartie.
        File
          Une file d’attente. Une case y entre à la fin et en sort en tête : la première entrée est la première sortie.
        Heuristique
          Une estimation de la distance restante. Cette recherche n’en utilise pas : elle s’étend autant dans toutes les directions.
    .lines =
        pas[départ] = 0
        mettre le départ dans la file
        tant que la file est non vide :
         case = retirer la tête de la file
         si case est l’arrivée :
          renvoyer pas[case]
         pour chaque voisine à un pas de case :
          si pas[voisine] est encore inconnu :
           pas[voisine] = pas[case] + 1
           mettre voisine à la fin de la file
        renvoyer « aucun chemin »
    .remark = La file contient la frontière. Tous les 1 en sortent avant le premier 2, donc le premier nombre que reçoit une case est le plus petit possible.

two-fronts-program = Programmer les deux fronts
    .terms =
        Recherche bidirectionnelle
          Le nom exact d’une recherche menée depuis les deux bouts.
        Frontière
          Les cases que la recherche a atteintes, mais d’où elle n’est pas encore repartie.
        File
          Une file d’attente. Une case y entre à la fin et en sort en tête : la première entrée est la première sortie.
        Heuristique
          Une estimation de la distance restante. Cette recherche s’en passe : elle économise du travail en gardant deux petites frontières.
    .lines =
        pas[départ] = 0, et mettre le départ dans la file A
        pas[arrivée] = 0, et mettre l’arrivée dans la file B
        tant qu’aucune file n’est vide :
         file = A et B à tour de rôle
         pour chaque case déjà dans la file :
          retirer case de la tête de la file
          pour chaque voisine à un pas de case :
           si voisine a été atteinte depuis l’autre bout :
            renvoyer pas[case] + 1 + pas[voisine]
           si pas[voisine] est encore inconnu :
            pas[voisine] = pas[case] + 1
            mettre voisine à la fin de la file
        renvoyer « aucun chemin »
    .remark = Chaque file contient une frontière. On finit un tour entier avant de passer à l’autre bout, donc le premier chemin trouvé est un plus court chemin.

astar-program = Programmer la recherche A*
    .terms =
        Frontière
          Les cases que la recherche a atteintes, mais d’où elle n’est pas encore repartie.
        Heuristique
          Une estimation de la distance restante. Ici, c’est le nombre de pas jusqu’à l’arrivée s’il n’y avait aucun mur.
        Admissible
          Se dit d’une heuristique qui ne surestime jamais. Avec elle, A* trouve toujours un plus court chemin.
        File de priorité
          Une file d’attente d’où le plus petit score sort en premier, même s’il est entré tard.
    .lines =
        pas[départ] = 0
        mettre le départ dans la file
        tant que la file est non vide :
         case = retirer celle où pas + estimation est minimal
         si case est l’arrivée :
          renvoyer pas[case]
         pour chaque voisine à un pas de case :
          si pas[voisine] est inconnu ou dépasse pas[case] + 1 :
           pas[voisine] = pas[case] + 1
           mettre voisine dans la file
        renvoyer « aucun chemin »
    .remark = La file de priorité contient la frontière. Si toutes les estimations valaient 0, ce serait un parcours en largeur.

question-turns-back = Combien de fois fais-tu demi-tour ?
question-steps-walked = Combien de pas fais-tu, de case en case ?
question-shortest-route = Plus court chemin : combien de pas de case en case ?
question-dead-ends = Combien d’impasses y a-t-il au début ?
question-rounds = En combien de tours ombres-tu toutes les impasses ?
question-marked-route = Chemin à un point : combien de pas de case en case ?
question-highest-count = Jusqu’à combien monte ton compteur ?
question-last-count = Que vaut le compteur en entrant à la dernière case ?
question-cells-numbered = Combien de cases reçoivent le nombre { $number } ?
question-highest-from-start = Jusqu’à quel nombre va la couleur du départ ?
question-highest-from-finish = Jusqu’à quel nombre va la couleur de l’arrivée ?
question-start-score = Quel est le score de la case de départ ?
question-cells-shaded = Combien de cases ombres-tu, avec départ et arrivée ?
question-first-number = Quel nombre la case de départ reçoit-elle d’abord ?
question-steps-to-finish = Combien de pas jusqu’à l’arrivée, la première fois ?

caption-steps = { $count } pas
caption-cells = { $count } { $count ->
        [one] case
       *[other] cases
    }
caption-shaded-so-far = Après le tour { $round } : { counted-shaded }.
caption-all-shaded = Après le tour { $round }, plus d’impasse. Le chemin fait { counted-route }.
caption-numbered-as-far-as = Numéroté jusqu’à { $number }.
caption-numbered-so-far = { counted-numbered } pour l’instant.
caption-finish-numbered = L’arrivée est à { counted-route }, avec { counted-numbered }.
caption-fronts-touch = Les deux couleurs se touchent. Le chemin fait { counted-route }.
caption-frontier = En cours de route. La frontière est dans les cadres en tirets.
caption-start-shaded = Le départ est ombré. Les cadres en tirets sont en attente.
caption-lowest-score = Le plus petit score en attente est { $steps }+{ $guess } : c’est son tour.
caption-scores-tie = Égalité à { $score }. { $steps }+{ $guess } a la plus petite estimation : c’est son tour.
caption-finish-shaded = L’arrivée est à { counted-route }, avec { counted-shaded }.
caption-new-junction = Un nouveau carrefour : prends le premier couloir sans point.
caption-dead-end = Une impasse : fais demi-tour.
caption-old-junction = Un nouveau couloir mène à un carrefour connu : fais demi-tour.
caption-no-dot = De retour à un carrefour : prends le couloir sans point.
caption-one-dot = Tous les couloirs ont des points : prends celui qui n’en a qu’un.
caption-count-at-ring = Après { counted-walked }, au cercle, le compteur est à { $count }.
caption-robot-begins = Au début, le robot ne connaît presque aucun mur.
caption-robot-proves = Après { counted-walked }, c’est prouvé : un chemin de { $route } est le plus court.
caption-chalked-out = Sortie en { counted-walked }. Les points seuls marquent un chemin de { $route }.
caption-at-ring = Après { counted-walked }, tu es au cercle.
caption-walked-out = Sortie en { counted-walked }, par un chemin de { $route }.
caption-hand-comes-back = Pourquoi compter ? À elle seule, la main sur le mur ramène au départ après { counted-walked }.
caption-bfs-numbers = Sur le même labyrinthe, la numérotation en largeur ombre { counted-numbered-cells }. A* en a ombré { $shaded }.
caption-misses-star = Après { counted-walked }, on repart pour un tour, sans avoir trouvé l’étoile.

counted-shaded = { $shaded } { $shaded ->
        [one] case ombrée
       *[other] cases ombrées
    }
counted-route = { $route } pas
counted-numbered = { $numbered } { $numbered ->
        [one] case numérotée
       *[other] cases numérotées
    }
counted-walked = { $walked } pas
counted-numbered-cells = { $numbered } { $numbered ->
        [one] case
       *[other] cases
    }
