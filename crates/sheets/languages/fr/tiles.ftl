goal-title = Ton but
first-goal = D’abord, fais en sorte que { counted-tokens } soient sur des triangles en même temps.
second-goal = Ensuite, amène { counted-tokens } sur des carrés. Tout pion peut utiliser tout triangle ou carré. Il y a une seule façon d’y arriver, en { counted-moves }.
set-up-title = Mise en place
set-up = Découpe les pièces. Pose la tuile 1, sa flèche N pointant à l’opposé de toi : c’est le nord. Mets chaque pion sur sa lettre, et le marqueur sur Escalier. Garde les autres tuiles dans l’ordre. Tu peux les regarder quand tu veux.
rules-title = Comment jouer
rules =
    Les actions reviennent toujours dans cet ordre : Escalier, Nord, Est, Fouille, Sud, Ouest. Pour chacune, choisis un pion qui la fait, puis avance le marqueur.
    Tu ne peux jamais sauter une action. Si aucun pion ne peut la faire, la partie est bloquée : recommence.
    Nord, Est, Sud et Ouest font glisser un pion dans cette direction. Il peut glisser sur les points des escaliers, et passer sur une autre tuile là où deux portes se touchent. Une porte est une ouverture dans le bord d’une tuile.
    Pour Escalier, il faut un pion sur un point au bout d’un escalier.
    Pour Fouille, il faut un pion sur une case à loupe dont la porte donne sur une place vide, et une tuile encore à poser. Le pion reste où il est.
    Aucun pion ne peut entrer dans une case où un pion, quel qu’il soit, s’est trouvé ou a glissé. Marque légèrement au crayon les cases utilisées, y compris celles de départ.
picture-captions =
    Glisser : va tout droit, d’une case ou plus. Arrête-toi où tu veux, sans jamais traverser de mur.
    Escalier : saute d’un point à l’autre, dans un sens ou l’autre. Les cases entre eux ne sont pas utilisées.
    Fouille : pose la tuile suivante porte contre porte, sa flèche pointant à l’opposé du pion.
actions =
    Escalier
    Nord
    Est
    Fouille
    Sud
    Ouest
example-title = Un exemple de premier tour
example-caption = C’est une autre énigme, pas la tienne. Chaque cercle montre où finit un coup.
climbs = Escalier : { $token } est sur un point et saute à l’autre bout. Note « { $token } ».
slides = { $way } : { $token } glisse de { counted-cells }. Note « { $token } { $cells } ».
searches = Fouille : { $token } est sur une case à loupe, donc on pose la tuile 2 à sa porte. Note « { $token } tuile 2 ».
notes-title = Tes coups
notes = Note chaque coup au crayon, un tour par ligne. Si la partie se bloque, tu pourras ainsi revenir à ton dernier choix.
cut-out = À découper
marker = marqueur
tile = tuile
key-explanation = Lis le tableau ligne par ligne. « A 3 » signifie que le pion A glisse de trois cases, et « A tuile 2 » qu’il fouille et pose la tuile 2. Sur le dessin, un cercle montre où finit un coup. Le triangle et le carré signalent les coups après lesquels tous les pions sont dessus.
pieces-description = Pièces à découper : des tuiles de quatre cases sur quatre, puis les pions, le marqueur et la piste des actions.
key-description = Les tuiles telles qu’elles sont posées, avec le trajet de chaque pion. Le tableau donne les mêmes coups.

counted-tokens = { $tokens ->
        [2] les deux pions
       *[other] les { $tokens } pions
    }
counted-cells = { $cells } { $cells ->
        [one] case
       *[other] cases
    }
counted-moves = { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
