shaped = Um labirinto em forma de { $shape }.
scene = Um labirinto de estradas com curvas numa paisagem.
round = Um labirinto redondo.
word = Um labirinto com a forma das letras de «{ $word }».
own-shape = Um labirinto com a forma de um desenho.
boxes = Um labirinto de casas, com { $columns } de largura e { $rows } de altura.
qr-code = Um código QR que abre este labirinto num ecrã.

ends = O início fica { $start } e a chegada fica { $finish }.
places =
    em cima à esquerda
    em cima
    em cima à direita
    à esquerda
    no meio
    à direita
    em baixo à esquerda
    em baixo
    em baixo à direita

route = O caminho, em passos: { $steps }.
long-route = Passos do caminho: { $count }.
ways =
    para cima
    para cima e para a direita
    para a direita
    para baixo e para a direita
    para baixo
    para baixo e para a esquerda
    para a esquerda
    para cima e para a esquerda

shape-rectangle = retângulo
shape-oval = oval
shape-triangle = triângulo
shape-hexagon = hexágono
shape-diamond = losango
shape-heart = coração
shape-star = estrela
shape-moon = lua
shape-house = casa
shape-rocket = foguetão
shape-cat = gato
shape-rabbit = coelho
shape-fish = peixe
shape-butterfly = borboleta
shape-egg = ovo
shape-pumpkin = abóbora
shape-tree = árvore
shape-snowman = boneco de neve
shape-dog = cão
shape-mouse = rato
shape-pig = porquinho
shape-cow = vaca
shape-sheep = ovelha
shape-hen = galinha
shape-chick = pintainho
shape-duck = pato
shape-bear = urso
shape-lion = leão
shape-elephant = elefante
shape-frog = rã
shape-owl = mocho
shape-hedgehog = ouriço
shape-penguin = pinguim
shape-dinosaur = dinossauro
shape-dragon = dragão
shape-bee = abelha
shape-ladybird = joaninha
shape-snail = caracol
shape-whale = baleia
shape-octopus = polvo
shape-crab = caranguejo
shape-turtle = tartaruga
shape-planet = planeta
shape-flying-saucer = disco voador
shape-alien = marciano
shape-robot = robô
shape-car = carro
shape-bus = autocarro
shape-train = comboio
shape-tractor = trator
shape-boat = barco
shape-submarine = submarino
shape-aeroplane = avião
shape-hot-air-balloon = balão de ar quente
shape-apple = maçã
shape-strawberry = morango
shape-orange = laranja
shape-ice-cream = gelado
shape-cupcake = queque
shape-cake = bolo
shape-doughnut = dónute
shape-sweet = rebuçado
shape-teapot = bule
shape-flower = flor
shape-sun = sol
shape-umbrella = guarda-chuva
shape-mushroom = cogumelo
shape-leaf = folha de árvore
shape-ghost = fantasma
shape-bat = morcego
shape-spider = aranha
shape-mitten = luva
shape-stocking = meia
shape-present = presente
shape-candle = vela
shape-diya = lamparina do Diwali
shape-lantern = lanterna
shape-dreidel = pião de Hanucá
shape-jug = jarro
shape-paper-lantern = lanterna de papel
shape-balloon = balão
shape-lighthouse = farol marítimo
shape-windmill = moinho de vento
shape-anchor = âncora
shape-sailing-ship = veleiro
shape-key = chave
shape-crown = coroa
shape-violin = violino
shape-guitar = guitarra
shape-rook = torre de xadrez
shape-teacup = chávena de chá
shape-vase = jarra
shape-tulip = túlipa
shape-oak-leaf = folha de carvalho
shape-acorn = bolota
shape-scallop = concha de vieira
shape-fan = leque
shape-bell = sino
shape-hourglass = ampulheta
shape-pear = pera
shape-castle = castelo
shape-watering-can = regador
shape-table-lamp = candeeiro de mesa
shape-open-book = livro aberto
shape-compass-rose = rosa dos ventos
