shaped = Un labirinto a forma di { $shape }.
scene = Un labirinto di strade tortuose in un paesaggio.
round = Un labirinto rotondo.
word = Un labirinto con la forma delle lettere di «{ $word }».
own-shape = Un labirinto con la forma di un disegno.
boxes = Un labirinto di caselle, { $columns } in larghezza e { $rows } in altezza.
qr-code = Un codice QR che apre questo labirinto su uno schermo.

ends = La partenza è { $start } e l’arrivo è { $finish }.
places =
    in alto a sinistra
    in alto
    in alto a destra
    a sinistra
    al centro
    a destra
    in basso a sinistra
    in basso
    in basso a destra

route = Il percorso, in passi: { $steps }.
long-route = Passi del percorso: { $count }.
ways =
    su
    su a destra
    a destra
    giù a destra
    giù
    giù a sinistra
    a sinistra
    su a sinistra

shape-rectangle = rettangolo
shape-oval = ovale
shape-triangle = triangolo
shape-hexagon = esagono
shape-diamond = rombo
shape-heart = cuore
shape-star = stella
shape-moon = mezzaluna
shape-house = casa
shape-rocket = razzo
shape-cat = gatto
shape-rabbit = coniglio
shape-fish = pesce
shape-butterfly = farfalla
shape-egg = uovo
shape-pumpkin = zucca
shape-tree = albero
shape-snowman = pupazzo di neve
shape-dog = cane
shape-mouse = topo
shape-pig = maiale
shape-cow = mucca
shape-sheep = pecora
shape-hen = gallina
shape-chick = pulcino
shape-duck = anatra
shape-bear = orso
shape-lion = leone
shape-elephant = elefante
shape-frog = rana
shape-owl = gufo
shape-hedgehog = riccio
shape-penguin = pinguino
shape-dinosaur = dinosauro
shape-dragon = drago
shape-bee = ape
shape-ladybird = coccinella
shape-snail = chiocciola
shape-whale = balena
shape-octopus = polpo
shape-crab = granchio
shape-turtle = tartaruga
shape-planet = pianeta
shape-flying-saucer = disco volante
shape-alien = alieno
shape-robot = robot
shape-car = automobile
shape-bus = autobus
shape-train = treno
shape-tractor = trattore
shape-boat = barca
shape-submarine = sottomarino
shape-aeroplane = aereo
shape-hot-air-balloon = mongolfiera
shape-apple = mela
shape-strawberry = fragola
shape-orange = arancia
shape-ice-cream = gelato
shape-cupcake = tortina
shape-cake = torta
shape-doughnut = ciambella
shape-sweet = caramella
shape-teapot = teiera
shape-flower = fiore
shape-sun = sole
shape-umbrella = ombrello
shape-mushroom = fungo
shape-leaf = foglia
shape-ghost = fantasma
shape-bat = pipistrello
shape-spider = ragno
shape-mitten = guanto
shape-stocking = calza
shape-present = pacco regalo
shape-candle = candela
shape-diya = lampada a olio
shape-lantern = lanterna
shape-dreidel = trottola di Hanukkah
shape-jug = brocca
shape-paper-lantern = lanterna di carta
shape-balloon = palloncino
shape-lighthouse = faro
shape-windmill = mulino a vento
shape-anchor = ancora
shape-sailing-ship = veliero
shape-key = chiave
shape-crown = corona
shape-violin = violino
shape-guitar = chitarra
shape-rook = torre degli scacchi
shape-teacup = tazza da tè
shape-vase = vaso
shape-tulip = tulipano
shape-oak-leaf = foglia di quercia
shape-acorn = ghianda
shape-scallop = conchiglia
shape-fan = ventaglio
shape-bell = campana
shape-hourglass = clessidra
shape-pear = pera
shape-castle = castello
shape-watering-can = annaffiatoio
shape-table-lamp = lampada da tavolo
shape-open-book = libro aperto
shape-compass-rose = rosa dei venti
