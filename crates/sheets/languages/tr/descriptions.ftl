shaped = Bu labirent { $shape } şeklindedir.
scene = Bir manzaranın içinden geçen kıvrımlı yollardan oluşan bir labirent.
round = Yuvarlak bir labirent.
word = “{ $word }” yazısı şeklinde bir labirent.
own-shape = Resim şeklinde bir labirent.
boxes = Kutulardan oluşan, { $columns } sütunlu ve { $rows } satırlı bir labirent.
qr-code = Bu labirenti ekranda açan bir karekod.

ends = Başlangıç { $start }, bitiş { $finish }.
places =
    sol üstte
    üstte
    sağ üstte
    solda
    ortada
    sağda
    sol altta
    altta
    sağ altta

route = Adım adım yol: { $steps }.
long-route = Yoldaki adım sayısı: { $count }.
ways =
    yukarı
    sağ yukarı
    sağa
    sağ aşağı
    aşağı
    sol aşağı
    sola
    sol yukarı

shape-rectangle = dikdörtgen
shape-oval = oval
shape-triangle = üçgen
shape-hexagon = altıgen
shape-diamond = eşkenar dörtgen
shape-heart = kalp
shape-star = yıldız
shape-moon = hilal
shape-house = ev
shape-rocket = roket
shape-cat = kedi
shape-rabbit = tavşan
shape-fish = balık
shape-butterfly = kelebek
shape-egg = yumurta
shape-pumpkin = bal kabağı
shape-tree = çam ağacı
shape-snowman = kardan adam
shape-dog = köpek
shape-mouse = fare
shape-pig = domuz
shape-cow = inek
shape-sheep = koyun
shape-hen = tavuk
shape-chick = civciv
shape-duck = ördek
shape-bear = ayı
shape-lion = aslan
shape-elephant = fil
shape-frog = kurbağa
shape-owl = baykuş
shape-hedgehog = kirpi
shape-penguin = penguen
shape-dinosaur = dinozor
shape-dragon = ejderha
shape-bee = arı
shape-ladybird = uğur böceği
shape-snail = salyangoz
shape-whale = balina
shape-octopus = ahtapot
shape-crab = yengeç
shape-turtle = kaplumbağa
shape-planet = gezegen
shape-flying-saucer = uçan daire
shape-alien = uzaylı
shape-robot = robot
shape-car = araba
shape-bus = otobüs
shape-train = tren
shape-tractor = traktör
shape-boat = tekne
shape-submarine = denizaltı
shape-aeroplane = uçak
shape-hot-air-balloon = sıcak hava balonu
shape-apple = elma
shape-strawberry = çilek
shape-orange = portakal
shape-ice-cream = dondurma
shape-cupcake = küçük kek
shape-cake = pasta
shape-doughnut = halka çörek
shape-sweet = ambalajlı şeker
shape-teapot = demlik
shape-flower = çiçek
shape-sun = güneş
shape-umbrella = şemsiye
shape-mushroom = mantar
shape-leaf = yaprak
shape-ghost = hayalet
shape-bat = yarasa
shape-spider = örümcek
shape-mitten = eldiven
shape-stocking = çorap
shape-present = hediye paketi
shape-candle = mum
shape-diya = kandil
shape-lantern = fener
shape-dreidel = Hanuka topacı
shape-jug = testi
shape-paper-lantern = kâğıt fener
shape-balloon = balon
shape-lighthouse = deniz feneri
shape-windmill = yel değirmeni
shape-anchor = çapa
shape-sailing-ship = yelkenli gemi
shape-key = anahtar
shape-crown = taç
shape-violin = keman
shape-guitar = gitar
shape-rook = satranç kalesi
shape-teacup = çay fincanı
shape-vase = vazo
shape-tulip = lale
shape-oak-leaf = meşe yaprağı
shape-acorn = meşe palamudu
shape-scallop = deniz tarağı
shape-fan = yelpaze
shape-bell = çan
shape-hourglass = kum saati
shape-pear = armut
shape-castle = kale
shape-watering-can = sulama kabı
shape-table-lamp = masa lambası
shape-open-book = açık kitap
shape-compass-rose = pusula gülü
