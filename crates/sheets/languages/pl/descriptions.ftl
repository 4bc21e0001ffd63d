shaped = Labirynt w kształcie { $shape }.
scene = Labirynt krętych dróg wśród krajobrazu.
round = Okrągły labirynt.
word = Labirynt w kształcie napisu „{ $word }”.
own-shape = Labirynt w kształcie obrazka.
boxes = Labirynt z pól: { $columns } w poziomie i { $rows } w pionie.
qr-code = Kod QR, który otwiera ten labirynt na ekranie.

ends = Start jest { $start }, a meta { $finish }.
places =
    u góry po lewej
    u góry
    u góry po prawej
    po lewej
    na środku
    po prawej
    na dole po lewej
    na dole
    na dole po prawej

route = Droga w krokach: { $steps }.
long-route = Liczba kroków na drodze: { $count }.
ways =
    w górę
    ukosem w górę w prawo
    w prawo
    ukosem w dół w prawo
    w dół
    ukosem w dół w lewo
    w lewo
    ukosem w górę w lewo

# Each shape is in the genitive.
shape-rectangle = prostokąta
shape-oval = owalu
shape-triangle = trójkąta
shape-hexagon = sześciokąta
shape-diamond = rombu
shape-heart = serca
shape-star = gwiazdy
shape-moon = księżyca
shape-house = domu
shape-rocket = rakiety
shape-cat = kota
shape-rabbit = królika
shape-fish = ryby
shape-butterfly = motyla
shape-egg = jajka
shape-pumpkin = dyni
shape-tree = choinki
shape-snowman = bałwana
shape-dog = psa
shape-mouse = myszy
shape-pig = świnki
shape-cow = krowy
shape-sheep = owcy
shape-hen = kury
shape-chick = kurczaczka
shape-duck = kaczki
shape-bear = niedźwiedzia
shape-lion = lwa
shape-elephant = słonia
shape-frog = żaby
shape-owl = sowy
shape-hedgehog = jeża
shape-penguin = pingwina
shape-dinosaur = dinozaura
shape-dragon = smoka
shape-bee = pszczoły
shape-ladybird = biedronki
shape-snail = ślimaka
shape-whale = wieloryba
shape-octopus = ośmiornicy
shape-crab = kraba
shape-turtle = żółwia
shape-planet = planety
shape-flying-saucer = latającego spodka
shape-alien = kosmity
shape-robot = robota
shape-car = samochodu
shape-bus = autobusu
shape-train = pociągu
shape-tractor = traktora
shape-boat = żaglówki
shape-submarine = łodzi podwodnej
shape-aeroplane = samolotu
shape-hot-air-balloon = balonu z koszem
shape-apple = jabłka
shape-strawberry = truskawki
shape-orange = pomarańczy
shape-ice-cream = rożka z lodami
shape-cupcake = babeczki
shape-cake = tortu
shape-doughnut = pączka z dziurką
shape-sweet = cukierka
shape-teapot = czajniczka
shape-flower = kwiatka
shape-sun = słońca
shape-umbrella = parasola
shape-mushroom = grzyba
shape-leaf = liścia
shape-ghost = ducha
shape-bat = nietoperza
shape-spider = pająka
shape-mitten = rękawiczki
shape-stocking = skarpety
shape-present = prezentu
shape-candle = świecy
shape-diya = lampki oliwnej
shape-lantern = latarenki
shape-dreidel = chanukowego bączka
shape-jug = dzbana
shape-paper-lantern = papierowego lampionu
shape-balloon = balonika
shape-lighthouse = latarni morskiej
shape-windmill = wiatraka
shape-anchor = kotwicy
shape-sailing-ship = żaglowca
shape-key = klucza
shape-crown = korony
shape-violin = skrzypiec
shape-guitar = gitary
shape-rook = wieży szachowej
shape-teacup = filiżanki
shape-vase = wazonu
shape-tulip = tulipana
shape-oak-leaf = liścia dębu
shape-acorn = żołędzia
shape-scallop = muszli
shape-fan = wachlarza
shape-bell = dzwonu
shape-hourglass = klepsydry
shape-pear = gruszki
shape-castle = zamku
shape-watering-can = konewki
shape-table-lamp = lampy stołowej
shape-open-book = otwartej książki
shape-compass-rose = róży wiatrów
