shaped = Un labyrinthe en forme { $shape }.
scene = Un labyrinthe de routes sinueuses dans un paysage.
round = Un labyrinthe rond.
word = Un labyrinthe qui a la forme des lettres de « { $word } ».
own-shape = Un labyrinthe qui a la forme d’un dessin.
boxes = Un labyrinthe de cases, { $columns } en largeur et { $rows } en hauteur.
qr-code = Un code QR qui ouvre ce labyrinthe sur un écran.

ends = Le départ est { $start } et l’arrivée { $finish }.
places =
    en haut à gauche
    en haut
    en haut à droite
    à gauche
    au milieu
    à droite
    en bas à gauche
    en bas
    en bas à droite

route = Le chemin, en nombre de pas : { $steps }.
long-route = Nombre de pas du chemin : { $count }.
ways =
    en haut
    en haut à droite
    à droite
    en bas à droite
    en bas
    en bas à gauche
    à gauche
    en haut à gauche

# Each noun brings its own “de”, which is elided before a vowel.
shape-rectangle = de rectangle
shape-oval = d’ovale
shape-triangle = de triangle
shape-hexagon = d’hexagone
shape-diamond = de losange
shape-heart = de cœur
shape-star = d’étoile
shape-moon = de croissant de lune
shape-house = de maison
shape-rocket = de fusée
shape-cat = de chat
shape-rabbit = de lapin
shape-fish = de poisson
shape-butterfly = de papillon
shape-egg = d’œuf
shape-pumpkin = de citrouille
shape-tree = de sapin
shape-snowman = de bonhomme de neige
shape-dog = de chien
shape-mouse = de souris
shape-pig = de cochon
shape-cow = de vache
shape-sheep = de mouton
shape-hen = de poule
shape-chick = de poussin
shape-duck = de canard
shape-bear = d’ours
shape-lion = de lion
shape-elephant = d’éléphant
shape-frog = de grenouille
shape-owl = de hibou
shape-hedgehog = de hérisson
shape-penguin = de manchot
shape-dinosaur = de dinosaure
shape-dragon = de dragon
shape-bee = d’abeille
shape-ladybird = de coccinelle
shape-snail = d’escargot
shape-whale = de baleine
shape-octopus = de pieuvre
shape-crab = de crabe
shape-turtle = de tortue
shape-planet = de planète
shape-flying-saucer = de soucoupe volante
shape-alien = de Martien
shape-robot = de robot
shape-car = de voiture
shape-bus = de bus
shape-train = de train
shape-tractor = de tracteur
shape-boat = de bateau
shape-submarine = de sous-marin
shape-aeroplane = d’avion
shape-hot-air-balloon = de montgolfière
shape-apple = de pomme
shape-strawberry = de fraise
shape-orange = d’orange
shape-ice-cream = de glace
shape-cupcake = de petit gâteau
shape-cake = de gâteau
shape-doughnut = de beignet
shape-sweet = de bonbon
shape-teapot = de théière
shape-flower = de fleur
shape-sun = de soleil
shape-umbrella = de parapluie
shape-mushroom = de champignon
shape-leaf = de feuille d’arbre
shape-ghost = de fantôme
shape-bat = de chauve-souris
shape-spider = d’araignée
shape-mitten = de moufle
shape-stocking = de chaussette
shape-present = de cadeau
shape-candle = de bougie
shape-diya = de lampe de Diwali
shape-lantern = de lanterne
shape-dreidel = de toupie de Hanoukka
shape-jug = de cruche
shape-paper-lantern = de lampion
shape-balloon = de ballon de baudruche
shape-lighthouse = de phare
shape-windmill = de moulin à vent
shape-anchor = d’ancre
shape-sailing-ship = de grand voilier
shape-key = de clé
shape-crown = de couronne
shape-violin = de violon
shape-guitar = de guitare
shape-rook = de tour d’échecs
shape-teacup = de tasse à thé
shape-vase = de vase
shape-tulip = de tulipe
shape-oak-leaf = de feuille de chêne
shape-acorn = de gland de chêne
shape-scallop = de coquillage
shape-fan = d’éventail
shape-bell = de cloche
shape-hourglass = de sablier
shape-pear = de poire
shape-castle = de château fort
shape-watering-can = d’arrosoir
shape-table-lamp = de lampe de table
shape-open-book = de livre ouvert
shape-compass-rose = de rose des vents
