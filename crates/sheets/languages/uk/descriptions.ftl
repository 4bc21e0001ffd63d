shaped = Лабіринт у формі { $shape }.
scene = Лабіринт зі звивистих доріг серед краєвиду.
round = Круглий лабіринт.
word = Лабіринт у формі напису «{ $word }».
own-shape = Лабіринт у формі малюнка.
boxes = Лабіринт із клітинок: { $columns } завширшки та { $rows } заввишки.
qr-code = QR-код, що відкриває цей лабіринт на екрані.

ends = Старт { $start }, а фініш { $finish }.
places =
    угорі ліворуч
    угорі
    угорі праворуч
    ліворуч
    посередині
    праворуч
    унизу ліворуч
    унизу
    унизу праворуч

route = Шлях у кроках: { $steps }.
long-route = Кроків на шляху: { $count }.
ways =
    угору
    угору праворуч
    праворуч
    униз праворуч
    униз
    униз ліворуч
    ліворуч
    угору ліворуч

# Each shape is in the genitive.
shape-rectangle = прямокутника
shape-oval = овала
shape-triangle = трикутника
shape-hexagon = шестикутника
shape-diamond = ромба
shape-heart = серця
shape-star = зірки
shape-moon = півмісяця
shape-house = будинку
shape-rocket = ракети
shape-cat = кота
shape-rabbit = зайця
shape-fish = риби
shape-butterfly = метелика
shape-egg = яйця
shape-pumpkin = гарбуза
shape-tree = ялинки
shape-snowman = сніговика
shape-dog = собаки
shape-mouse = миші
shape-pig = поросяти
shape-cow = корови
shape-sheep = вівці
shape-hen = курки
shape-chick = курчати
shape-duck = качки
shape-bear = ведмедя
shape-lion = лева
shape-elephant = слона
shape-frog = жаби
shape-owl = сови
shape-hedgehog = їжака
shape-penguin = пінгвіна
shape-dinosaur = динозавра
shape-dragon = дракона
shape-bee = бджоли
shape-ladybird = жучка-сонечка
shape-snail = равлика
shape-whale = кита
shape-octopus = восьминога
shape-crab = краба
shape-turtle = черепахи
shape-planet = планети
shape-flying-saucer = летючої тарілки
shape-alien = прибульця
shape-robot = робота
shape-car = автомобіля
shape-bus = автобуса
shape-train = потяга
shape-tractor = трактора
shape-boat = вітрильника
shape-submarine = підводного човна
shape-aeroplane = літака
shape-hot-air-balloon = повітряної кулі
shape-apple = яблука
shape-strawberry = полуниці
shape-orange = апельсина
shape-ice-cream = морозива
shape-cupcake = кексика
shape-cake = торта
shape-doughnut = пончика
shape-sweet = цукерки
shape-teapot = чайника
shape-flower = квітки
shape-sun = сонця
shape-umbrella = парасольки
shape-mushroom = гриба
shape-leaf = листка
shape-ghost = привида
shape-bat = кажана
shape-spider = павука
shape-mitten = рукавички
shape-stocking = шкарпетки
shape-present = подарунка
shape-candle = свічки
shape-diya = олійного світильника
shape-lantern = ліхтаря
shape-dreidel = ханукальної дзиґи
shape-jug = глечика
shape-paper-lantern = паперового ліхтарика
shape-balloon = повітряної кульки
shape-lighthouse = маяка
shape-windmill = вітряка
shape-anchor = якоря
shape-sailing-ship = вітрильного корабля
shape-key = ключа
shape-crown = корони
shape-violin = скрипки
shape-guitar = гітари
shape-rook = шахової тури
shape-teacup = чашки
shape-vase = вази
shape-tulip = тюльпана
shape-oak-leaf = дубового листка
shape-acorn = жолудя
shape-scallop = мушлі
shape-fan = віяла
shape-bell = дзвона
shape-hourglass = пісочного годинника
shape-pear = груші
shape-castle = замку
shape-watering-can = лійки
shape-table-lamp = настільної лампи
shape-open-book = розгорнутої книжки
shape-compass-rose = рози вітрів
