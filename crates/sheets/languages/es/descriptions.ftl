shaped = Un laberinto con forma de { $shape }.
scene = Un laberinto de caminos con curvas por un paisaje.
round = Un laberinto redondo.
word = Un laberinto con la forma de las letras de «{ $word }».
own-shape = Un laberinto con la forma de un dibujo.
boxes = Un laberinto de casillas, con { $columns } de ancho y { $rows } de alto.
qr-code = Un código QR que abre este laberinto en una pantalla.

ends = El inicio está { $start } y la meta, { $finish }.
places =
    arriba a la izquierda
    arriba
    arriba a la derecha
    a la izquierda
    en el centro
    a la derecha
    abajo a la izquierda
    abajo
    abajo a la derecha

route = El camino, en pasos: { $steps }.
long-route = Pasos del camino: { $count }.
ways =
    arriba
    arriba a la derecha
    derecha
    abajo a la derecha
    abajo
    abajo a la izquierda
    izquierda
    arriba a la izquierda

shape-rectangle = rectángulo
shape-oval = óvalo
shape-triangle = triángulo
shape-hexagon = hexágono
shape-diamond = rombo
shape-heart = corazón
shape-star = estrella
shape-moon = luna
shape-house = casa
shape-rocket = cohete
shape-cat = gato
shape-rabbit = conejo
shape-fish = pez
shape-butterfly = mariposa
shape-egg = huevo
shape-pumpkin = calabaza
shape-tree = árbol
shape-snowman = muñeco de nieve
shape-dog = perro
shape-mouse = ratón
shape-pig = cerdito
shape-cow = vaca
shape-sheep = oveja
shape-hen = gallina
shape-chick = pollito
shape-duck = pato
shape-bear = oso
shape-lion = león
shape-elephant = elefante
shape-frog = rana
shape-owl = búho
shape-hedgehog = erizo
shape-penguin = pingüino
shape-dinosaur = dinosaurio
shape-dragon = dragón
shape-bee = abeja
shape-ladybird = mariquita
shape-snail = caracol
shape-whale = ballena
shape-octopus = pulpo
shape-crab = cangrejo
shape-turtle = tortuga
shape-planet = planeta
shape-flying-saucer = platillo volante
shape-alien = marciano
shape-robot = robot
shape-car = coche
shape-bus = autobús
shape-train = tren
shape-tractor = tractor
shape-boat = barco
shape-submarine = submarino
shape-aeroplane = avión
shape-hot-air-balloon = globo aerostático
shape-apple = manzana
shape-strawberry = fresa
shape-orange = naranja
shape-ice-cream = helado
shape-cupcake = pastelito
shape-cake = tarta
shape-doughnut = rosquilla
shape-sweet = caramelo
shape-teapot = tetera
shape-flower = flor
shape-sun = sol
shape-umbrella = paraguas
shape-mushroom = seta
shape-leaf = hoja de árbol
shape-ghost = fantasma
shape-bat = murciélago
shape-spider = araña
shape-mitten = manopla
shape-stocking = calcetín
shape-present = regalo
shape-candle = vela
shape-diya = lámpara de Diwali
shape-lantern = farol
shape-dreidel = peonza de Janucá
shape-jug = jarra
shape-paper-lantern = farolillo
shape-balloon = globo
shape-lighthouse = faro
shape-windmill = molino de viento
shape-anchor = ancla
shape-sailing-ship = velero
shape-key = llave
shape-crown = corona
shape-violin = violín
shape-guitar = guitarra
shape-rook = torre de ajedrez
shape-teacup = taza de té
shape-vase = jarrón
shape-tulip = tulipán
shape-oak-leaf = hoja de roble
shape-acorn = bellota
shape-scallop = concha de vieira
shape-fan = abanico
shape-bell = campana
shape-hourglass = reloj de arena
shape-pear = pera
shape-castle = castillo
shape-watering-can = regadera
shape-table-lamp = lámpara de mesa
shape-open-book = libro abierto
shape-compass-rose = rosa de los vientos
