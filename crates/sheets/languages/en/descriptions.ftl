### The words that describe a puzzle to someone who cannot see it.

shaped = A maze in the shape of { $shape }.
scene = A maze of winding roads through a landscape.
round = A round maze.
word = A maze in the shape of the letters of “{ $word }”.
own-shape = A maze in the shape of a picture.
boxes = A maze of boxes, { $columns } across and { $rows } down.
qr-code = A QR code that opens this maze on a screen.

# The places are in three rows of three, from the top left to the bottom right.
ends = Start { $start } and finish { $finish }.
places =
    at the top left
    at the top
    at the top right
    at the left
    in the middle
    at the right
    at the bottom left
    at the bottom
    at the bottom right

# A route is a list such as “down 2, right 3”. The ways run clockwise from up.
route = The route, in steps: { $steps }.
long-route = Steps in the route: { $count }.
ways =
    up
    up and right
    right
    down and right
    down
    down and left
    left
    up and left

# Each is in whatever form “shaped” needs.
shape-rectangle = a rectangle
shape-oval = an oval
shape-triangle = a triangle
shape-hexagon = a hexagon
shape-diamond = a diamond
shape-heart = a heart
shape-star = a star
shape-moon = the moon
shape-house = a house
shape-rocket = a rocket
shape-cat = a cat
shape-rabbit = a rabbit
shape-fish = a fish
shape-butterfly = a butterfly
shape-egg = an egg
shape-pumpkin = a pumpkin
shape-tree = a tree
shape-snowman = a snowman
shape-dog = a dog
shape-mouse = a mouse
shape-pig = a pig
shape-cow = a cow
shape-sheep = a sheep
shape-hen = a hen
shape-chick = a chick
shape-duck = a duck
shape-bear = a bear
shape-lion = a lion
shape-elephant = an elephant
shape-frog = a frog
shape-owl = an owl
shape-hedgehog = a hedgehog
shape-penguin = a penguin
shape-dinosaur = a dinosaur
shape-dragon = a dragon
shape-bee = a bee
shape-ladybird = a ladybird
shape-snail = a snail
shape-whale = a whale
shape-octopus = an octopus
shape-crab = a crab
shape-turtle = a turtle
shape-planet = a planet
shape-flying-saucer = a flying saucer
shape-alien = an alien
shape-robot = a robot
shape-car = a car
shape-bus = a bus
shape-train = a train
shape-tractor = a tractor
shape-boat = a boat
shape-submarine = a submarine
shape-aeroplane = an aeroplane
shape-hot-air-balloon = a hot-air balloon
shape-apple = an apple
shape-strawberry = a strawberry
shape-orange = an orange
shape-ice-cream = an ice cream
shape-cupcake = a cupcake
shape-cake = a cake
shape-doughnut = a doughnut
shape-sweet = a wrapped sweet
shape-teapot = a teapot
shape-flower = a flower
shape-sun = the sun
shape-umbrella = an umbrella
shape-mushroom = a mushroom
shape-leaf = a leaf
shape-ghost = a ghost
shape-bat = a bat
shape-spider = a spider
shape-mitten = a mitten
shape-stocking = a stocking
shape-present = a present
shape-candle = a candle
shape-diya = a diya lamp
shape-lantern = a lantern
shape-dreidel = a dreidel
shape-jug = a jug
shape-paper-lantern = a paper lantern
shape-balloon = a balloon
shape-lighthouse = a lighthouse
shape-windmill = a windmill
shape-anchor = an anchor
shape-sailing-ship = a sailing ship
shape-key = a key
shape-crown = a crown
shape-violin = a violin
shape-guitar = a guitar
shape-rook = a chess rook
shape-teacup = a teacup
shape-vase = a vase
shape-tulip = a tulip
shape-oak-leaf = an oak leaf
shape-acorn = an acorn
shape-scallop = a scallop shell
shape-fan = a folding fan
shape-bell = a bell
shape-hourglass = an hourglass
shape-pear = a pear
shape-castle = a castle
shape-watering-can = a watering can
shape-table-lamp = a table lamp
shape-open-book = an open book
shape-compass-rose = a compass rose
