hidden-pictures = Images cachées
rule-mazes = Labyrinthes à règle
coding = Programmation

reveal = Qu’est-ce qui se cache ?
    .instruction = Trouve le chemin du départ à l’arrivée. Colorie ensuite toutes ses cases.
    .answer = Je vois :

jump = De nombre en nombre
    .instruction = Avance d’autant de cases que l’indique le nombre : en haut, en bas, à gauche ou à droite. Arrête-toi sur l’étoile.
    .example = Dans l’exemple : 3 à droite, 1 en bas, puis 2 à gauche. Seule compte la case où tu t’arrêtes.
arrows = Suis les flèches
    .instruction = Avance d’autant de cases que tu veux dans le sens de ta flèche. Arrête-toi sur l’étoile.
    .example = Dans l’exemple, on avance de 3 cases, puis de 1, puis de 2. Seule compte la case où tu t’arrêtes.
no-left = Jamais à gauche
    .instruction = Conduis la voiture à l’étoile. Ne tourne jamais à gauche, même dans un virage, et ne fais jamais demi-tour.
    .example = Chaque coup s’arrête au point suivant ou à l’étoile. Dans l’exemple, trois virages à droite remplacent un virage à gauche.
shapes = Rond, carré, triangle
    .instruction = Rejoins l’étoile en passant par un rond, puis un carré, puis un triangle, et ainsi de suite.
    .example = L’exemple passe par un rond, un carré, un triangle et un rond. Tu peux repasser par un point.
moves = Le plus court chemin se fait en { $count } coups.

follow = Suis le programme
    .instruction = Déplace le robot en suivant le programme. Entoure l’image sur laquelle il s’arrête.
write = Écris le programme
    .instruction = Amène le robot à l’étoile sans heurter de mur. Dessine une instruction dans chaque cadre.
debug = Trouve le bug
    .instruction = Le robot doit s’arrêter sur l’étoile sans heurter de mur, mais une instruction est fausse. Entoure-la et dessine la bonne en dessous.
    .answer = Dans le cadre { $number }, il faut :
repeat = Utilise une boucle
    .instruction = Amène le robot à l’étoile sans heurter de mur. Dessine une instruction dans chaque cadre carré et écris un nombre dans le rond.
    .example = Une boucle répète les instructions qu’elle contient. Celle-ci exécute 3 fois ses deux instructions.

arrow-commands = Chaque flèche déplace le robot d’une case.
forward = avance
    .meaning = Avance d’une case.
turn-left = pivote à gauche
    .meaning = Pivote à gauche, sur place.
turn-right = pivote à droite
    .meaning = Pivote à droite, sur place.

mixes-left-and-right = A confondu la gauche et la droite
counts-the-start = A compté le départ comme un pas
stops-early = A oublié la dernière instruction
steps-on-a-turn = A avancé d’un pas en pivotant
turns-as-the-reader = A pris sa gauche et sa droite, pas celles du robot

rule-described = Un labyrinthe avec une règle.
rows = Ses lignes sont : { $rows }.
grid-described = Un robot sur un quadrillage de { $side } cases sur { $side }.
program-described = Le programme : { $program }.
empty-box = un cadre vide
