shaped = Ein Labyrinth in Form { $shape }.
scene = Ein Labyrinth aus kurvigen Straßen durch eine Landschaft.
round = Ein rundes Labyrinth.
word = Ein Labyrinth in Form der Buchstaben von „{ $word }“.
own-shape = Ein Labyrinth in Form eines Bildes.
boxes = Ein Labyrinth aus Feldern, { $columns } in der Breite und { $rows } in der Höhe.
qr-code = Ein QR-Code, der dieses Labyrinth auf einem Bildschirm öffnet.

ends = Der Start ist { $start }, das Ziel ist { $finish }.
places =
    oben links
    oben
    oben rechts
    links
    in der Mitte
    rechts
    unten links
    unten
    unten rechts

route = Der Weg in Schritten: { $steps }.
long-route = Schritte auf dem Weg: { $count }.
ways =
    nach oben
    nach rechts oben
    nach rechts
    nach rechts unten
    nach unten
    nach links unten
    nach links
    nach links oben

# Each noun is in the genitive.
shape-rectangle = eines Rechtecks
shape-oval = eines Ovals
shape-triangle = eines Dreiecks
shape-hexagon = eines Sechsecks
shape-diamond = einer Raute
shape-heart = eines Herzens
shape-star = eines Sterns
shape-moon = einer Mondsichel
shape-house = eines Hauses
shape-rocket = einer Rakete
shape-cat = einer Katze
shape-rabbit = eines Hasen
shape-fish = eines Fisches
shape-butterfly = eines Schmetterlings
shape-egg = eines Eis
shape-pumpkin = eines Kürbisses
shape-tree = eines Tannenbaums
shape-snowman = eines Schneemanns
shape-dog = eines Hundes
shape-mouse = einer Maus
shape-pig = eines Schweins
shape-cow = einer Kuh
shape-sheep = eines Schafs
shape-hen = einer Henne
shape-chick = eines Kükens
shape-duck = einer Ente
shape-bear = eines Bären
shape-lion = eines Löwen
shape-elephant = eines Elefanten
shape-frog = eines Frosches
shape-owl = einer Eule
shape-hedgehog = eines Igels
shape-penguin = eines Pinguins
shape-dinosaur = eines Dinosauriers
shape-dragon = eines Drachen
shape-bee = einer Biene
shape-ladybird = eines Marienkäfers
shape-snail = einer Schnecke
shape-whale = eines Wals
shape-octopus = eines Kraken
shape-crab = einer Krabbe
shape-turtle = einer Schildkröte
shape-planet = eines Planeten
shape-flying-saucer = einer fliegenden Untertasse
shape-alien = eines Außerirdischen
shape-robot = eines Roboters
shape-car = eines Autos
shape-bus = eines Busses
shape-train = eines Zuges
shape-tractor = eines Traktors
shape-boat = eines Bootes
shape-submarine = eines U-Boots
shape-aeroplane = eines Flugzeugs
shape-hot-air-balloon = eines Heißluftballons
shape-apple = eines Apfels
shape-strawberry = einer Erdbeere
shape-orange = einer Orange
shape-ice-cream = einer Eistüte
shape-cupcake = eines Törtchens
shape-cake = einer Torte
shape-doughnut = eines Donuts
shape-sweet = eines Bonbons
shape-teapot = einer Teekanne
shape-flower = einer Blume
shape-sun = der Sonne
shape-umbrella = eines Regenschirms
shape-mushroom = eines Pilzes
shape-leaf = eines Laubblatts
shape-ghost = eines Gespenstes
shape-bat = einer Fledermaus
shape-spider = einer Spinne
shape-mitten = eines Handschuhs
shape-stocking = eines Strumpfes
shape-present = eines Geschenks
shape-candle = einer Kerze
shape-diya = einer Diwali-Lampe
shape-lantern = einer Laterne
shape-dreidel = eines Dreidels
shape-jug = eines Kruges
shape-paper-lantern = eines Lampions
shape-balloon = eines Luftballons
shape-lighthouse = eines Leuchtturms
shape-windmill = einer Windmühle
shape-anchor = eines Ankers
shape-sailing-ship = eines Segelschiffs
shape-key = eines Schlüssels
shape-crown = einer Krone
shape-violin = einer Geige
shape-guitar = einer Gitarre
shape-rook = eines Schachturms
shape-teacup = einer Teetasse
shape-vase = einer Vase
shape-tulip = einer Tulpe
shape-oak-leaf = eines Eichenblatts
shape-acorn = einer Eichel
shape-scallop = einer Kammmuschel
shape-fan = eines Fächers
shape-bell = einer Glocke
shape-hourglass = einer Sanduhr
shape-pear = einer Birne
shape-castle = einer Burg
shape-watering-can = einer Gießkanne
shape-table-lamp = einer Tischlampe
shape-open-book = eines offenen Buchs
shape-compass-rose = einer Windrose
