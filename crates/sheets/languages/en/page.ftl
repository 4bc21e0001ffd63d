### The teacher’s page and the games.

## Each of these labels the control for an option. A message calls the option by it too.

option-preset = Level
option-count = How many mazes
option-same = The same puzzle within a level
option-seed = Set number: the same number gives the same puzzles
option-codes = The code at the foot of the sheet
option-daily = First day
option-lesson = Lesson
option-tile_puzzle = Size
option-skill = Skill
option-items = My own questions
option-order = Print in this order
option-first = Carry on from sheet
option-only = Just these pupils
option-dates = Date the sheets, from
option-size = Cells across and down
option-grid = Cells
option-outline = Outline
option-topic = Topic
option-mask = Use your own picture
option-trace = What becomes the maze?
option-word = In the shape of a word
option-word_list = Words of your own, one to a sheet
option-scene = A road through a landscape
option-rise_to = Get a little harder on each sheet, up to
option-pencil = Roads to follow
option-write = Or letters and words to write, with a comma before each new sheet
option-secret = A secret word, spelt by letters on the way
option-edge = A stepped edge, of whole cells
option-algorithm = How it is carved
option-braid = Loops
option-weave = Over and under
option-goal = The finish
option-paper = Paper
option-landscape = Way round
option-margin = Margin
option-per_page = Mazes on a page
option-keys_per_page = Keys on a page
option-keys = Answer keys
option-key_style = A key shows
option-style = Lines
option-theme = Pictures
option-start_picture = Your own start picture
option-finish_picture = Your own finish picture
option-title = Title
option-instructions = Your own instruction
option-footer = A line at the foot
option-logo = Add your logo
option-hide = Leave out
option-bare = Just the maze, with nothing round it
option-look = Made for
option-background = Colour behind them
option-ink = Colour of the lines
option-page_numbers = Page numbers
option-language = Language
option-phrases = For any other language, your own words
option-colour = Colour
option-large_print = Large print
option-cover = A cover page
option-duplex = For printing on both sides
option-booklet = A folded booklet
option-link = A QR code, to play it on a screen
option-book = Make
option-subtitle = Subtitle
option-author = Author
option-imprint = Copyright and publisher
option-blurb = Words for the back cover
option-gutter = Inside margin
option-spine = Width of the spine
option-stock = Printed on
option-width = Width in pixels
option-tagged = No tags for screen readers
option-method = Method
option-start = Start, if not the file’s own
option-finish = Finish, if not the file’s own
option-file = Open a maze in text, or a picture of one

## The ideas that a teacher starts from, and the headings of their steps.

idea-class = Class set
    .blurb = A different maze for each pupil, all equally hard.
idea-first = First mazes
    .blurb = Wide, winding roads through a picture, for ages 3 to 6.
idea-pencil = Pencil control
    .blurb = Lines, waves and loops to follow, and letters and names to write.
idea-pictures = Picture mazes
    .blurb = Animals, rockets and dinosaurs, or a picture of your own.
idea-names = Name mazes
    .blurb = Each pupil finds the way through their own name.
idea-letters = Letters and counting
    .blurb = Letters, numbers, sums, spellings or your own questions.
idea-curriculum = Maths and English, ages 6 to 14
    .blurb = Fractions, clocks, equations and more. A check word marks each sheet.
idea-tables = Times tables
    .blurb = Only the right answers lead to the finish.
idea-week = A week of morning work
    .blurb = Five dated sheets for each pupil, in a pile for each day.
idea-season = This season
    .blurb = Pictures and stories for a season or a festival.
idea-book = A book
    .blurb = Inside pages and a cover, ready for printing on demand.
idea-daily = Daily maze
    .blurb = One maze a day, the same all over the world.
idea-lesson = Lesson
    .blurb = The rule, a worked example, practice mazes and their keys.
idea-tiles = Tile puzzle
    .blurb = A cut-out logic puzzle for ages 12 and up, with exactly one solution.
idea-code = From a code
    .blurb = Get a sheet, or its key, again.
idea-solve = Solve a file
    .blurb = Make a sheet and a key of a maze from somewhere else.
how-hard = How hard?
who-is-it-for = Who is it for?
which-story = Which story?
which-strokes = Which strokes?
which-picture = Which picture?
or-other-words = Or other words?
what-are-they-practising = What are they practising?
which-tables = Which tables?
which-week = Which week?
which-season-or-festival = Which season or festival?
what-is-it-called = What is it called?
how-big-a-book = How big a book?
which-day = Which day?
which-way-of-solving = Which way of solving?
how-big-a-puzzle = How big a puzzle?
which-sheet = Which sheet?
which-maze = Which maze?
my-book-of-mazes = My Book of Mazes

## The controls that ideas show first.

trim-8-5x11 = 8.5 × 11 in
trim-8x10 = 8 × 10 in
trim-6x9 = 6 × 9 in
at-the-back = At the back
no-keys = No keys
the-full-answer = The full answer
just-the-route = Just the route
only-a-hint = Only a hint
all-of-them = All of them
monday = Monday
tuesday = Tuesday
wednesday = Wednesday
thursday = Thursday
friday = Friday
all-the-ways-compared = All the ways, compared
small-3-tiles-15-moves = Small: 3 tiles, 15 moves
medium-5-tiles-27-moves = Medium: 5 tiles, 27 moves
large-7-tiles-39-moves = Large: 7 tiles, 39 moves
full-10-tiles-57-moves = Full: 10 tiles, 57 moves
how-many-sheets = How many sheets
with-a-class-list-each = With a class list, each pupil gets this many.
b-d = b d
letters = Letters
counting = Counting
sums = Sums
c-a-t = c a t
spelling = Spelling
follow = Follow
one-letter = One letter
the-alphabet = The alphabet
the-alphabet-in-capitals = The alphabet in capitals
several-letters = Several letters
pictures-that-start-with = Pictures that start with a sound, in English
words-with-a-sound = Words that have a sound, in English
which-sound = Which sound
one-number-in-dots = One number, in dots
a-count-in-dots = A count, in dots
which-letter = Which letter
a-count-up-or-down = A count, up or down
one-number = One number
even-numbers = Even numbers
odd-numbers = Odd numbers
prime-numbers = Prime numbers
from = From
to = To
in-steps-of = In steps of
which-number = Which number
work = Work
adding = Adding
taking-away = Taking away
ways-to-make-a-number = Ways to make a number
fractions-that-are-the-same = Fractions that are the same
numbers-up-to = Numbers up to
the-number-to-make = The number to make
the-fraction = The fraction
spell = Spell
these-words = These words
each-pupils-own-name = Each pupil’s own name
words = Words
how-many-times = How many times
or-write-the-skill-in-english = Or write the skill, in English
tables = Tables
pupils-age = Age
any-age = Any age
school-subject = Subject
all-subjects = All subjects
subject-number = Number and place value
subject-calculation = Calculation
subject-fractions = Fractions, decimals and percentages
subject-measures = Time, money and measures
subject-algebra = Negative numbers, powers and algebra
subject-english = English
find-a-skill = Find a skill
fractions-time-money = fractions, time, money
no-skill-is-called-that = No skill is called that. Try another word.
spelling-words = The words to spell, in English
times = Times
dividing = Dividing
multiples-of-a-number = Multiples of a number
factors-of-a-number = Factors of a number
multiples-of = Multiples of
factors-of = Factors of
size-of-the-page = Size of the page
a-printer-needs-both-files = A printer needs both files. Download one, and then the other.
the-inside-pages = The inside pages
the-cover = The cover
which-days = Which days
play-it-on-screen = Play it on screen
the-same-maze-for-everyone = The same maze for everyone, with more loops each day from Monday to Sunday. Ask for five for a school week.
put-commas-between-several = Put commas between several.
column-row-from-0-0 = column,row from 0,0

## The fold “If the code needs more”.

fold-again = If the code needs more
    .aside = its word, its picture, your class
as-the-code-says = As the code says
the-word-that-it-is-shaped = The word that it is shaped like
its-secret-word = Its secret word
its-text-to-write = Its word to write
its-spelling-words = Its spelling words
spell-cat-dog = spell cat dog
its-lesson = Its lesson

## The fold “Shape”.

fold-shape = Shape
    .aside = pictures, words, cells
one-story = Or one story
stay-at-one-level = Stay at one level
# These three say when a maze is a road through a landscape.
never = Never
for-ages-3-to-6 = For ages 3 to 6
always = Always
pencil-series = All of them, a little harder on each sheet
pencil-lines = Straight lines
pencil-waves = Waves
pencil-zigzags = Zigzags
pencil-bumps = Bumps
pencil-steps = Steps
pencil-loops = Loops
pencil-spirals = Spirals
all-topics = All topics
find-a-picture = Find a picture
cat-rocket-tree = cat, rocket, tree
your-picture = Your picture
use-each-pupils-name = Use each pupil’s name
cat-dog-hen = cat, dog, hen
well-done = well done

## The fold “Look and words”.

fold-look = Look and words
    .aside = pictures, title, language
no-topic = No topic
to-suit-the-age-and-the-shape = To suit the age and the shape
none = None
a-mixture = A mixture
nothing = Nothing
the-name-and-date-lines = The Name and Date lines
the-instruction = The instruction
the-small-print = The small print
the-check-word = The check word
all-words-but-the-title = All words but the title
children = Children
adults = Adults
in-these-and-in-the-title = In these and in the title, { $name } is the pupil’s name, { $n } counts their sheets, and { $date } is the sheet’s date.
pictures-from-a-topic = Pictures from a topic
an-emoji-or-a-name = an emoji, or a name such as frog
an-emoji-or-a-name-such = an emoji, or a name such as house
start-dechrau-finish-diwedd-name = start=Dechrau, finish=Diwedd, name=Enw, date=Dyddiad
remove-the-logo = Remove the logo

## The fold “Paper and keys”.

fold-paper = Paper and keys
    .aside = several to a page, booklets
after-each-sheet = After each sheet
only-the-keys = Only the keys
for-a-set = 4 for a set
to-suit-the-shape = To suit the shape
upright = Upright
sideways = Sideways
print-on-both-sides-flipping = Print on both sides, flipping on the short edge, at actual size. Then fold each booklet’s sheets together down the middle.

## The fold “A term’s work”.

fold-term = A term’s work
    .aside = a pile for each day, dates, a lost sheet
pupil-by-pupil = Pupil by pupil
day-by-day = Day by day
names-with-commas-between = names, with commas between
to-carry-on-or-to-replace = To carry on, or to replace a lost sheet, use the same class list and the same set number. It is on the keys and in the file’s name. Type it under Fine tuning.

## The fold “A book”.

fold-book = A book
    .aside = for printing on demand
loose-sheets = Loose sheets
a-books-inside-pages = A book’s inside pages
a-books-cover = A book’s cover
white-paper = White paper
cream-paper = Cream paper
premium-colour-paper = Premium colour paper
to-suit-the-pages = to suit the pages

## The fold “A picture for a newsletter”.

fold-bare = A picture for a newsletter
    .aside = just the maze, in your colours
white-transparent-or-fff8e0 = white, transparent or #fff8e0
save-this-page-as-a-picture = Save this page as a picture

## The fold “Fine tuning”.

fold-tuning = Fine tuning
    .aside = size, loops, finish
to-suit-the-age = To suit the age
a-few = A few
many = Many
no-dead-ends-at-all = No dead ends at all
on-the-far-side = On the far side
in-the-centre = In the centre
the-longest-walk-away = The longest walk away
out-from-the-centre = Out from the centre
the-usual-way = The usual way
such-as-20x25 = such as 20x25

## A class list, a picture and a list of questions.

pupils-names-one-to-a-line = Pupils’ names, one to a line
paste-your-class-list-here = Paste your class list here, or leave it empty
open-a-class-list = Open a class list
save-the-list = Save the list
clear = Clear
bring-the-last-list-back = Bring the last list back
print-what-is-in-brackets = Print what is in brackets or after a dash
names-stay-in-this-tab = Names stay in this tab until you close it. The server keeps nothing.
names-never-leave-this-device = Names never leave this device. They stay in this tab until you close it.
names-are-used-only-to-make = Names are used only to make the sheets, and are never kept.
press-a-heading-to-take = Press a heading to take the names from that column, or + to join it on.
the-list-as-it-was = The list as it was read
sheet-of-the-workbook = Sheet of the workbook
the-files-letters = The file’s letters
headings = Headings
levels = Levels
pupils = Pupils
remove-the-picture = Remove the picture
the-shape-that-was-traced = The shape that was traced from your picture
the-figure-with-its-details = The figure, with its details
everything-inside-its-lines = Everything inside its lines
the-dark-parts = The dark parts
the-light-parts = The light parts
paste-them-from-a-spreadsheet = Paste them from a spreadsheet, or type them with a comma between
france-paris-spain-madrid-italy =
    France, Paris
    Spain, Madrid
    Italy, Rome
    Peru, Lima
    Kenya, Nairobi
open-a-file-of-questions = Open a file of questions
the-columns-are = The columns are
question-answer-and-any-wrong = Question, answer, and any wrong answers
answer-and-then-question = Answer, and then question
right-and-wrong = Right, and wrong
the-first-row = The first row
work-it-out = Work it out
has-headings = Has headings
has-no-headings = Has no headings

## What stands round every page, and the first page.

site = Site
todays-maze = Today’s maze
maze-sheets = Maze sheets
maze-sheets-for-your-class = Maze sheets for your class
pick-an-idea-and-it = Pick an idea, and it is ready to print, with answer keys.
more-to-make = More to make
that-did-not-work = That did not work
make-maze-sheets = Make maze sheets

## The page of an idea, round its controls.

that-is-sheets-in-all = That is { $total } sheets in all.
with-its-keys-the-pdf = With its keys, the PDF has { $pages } pages.
all-ideas = All ideas
start-again = Start again
left-blank-to-be-written = Left blank, to be written by hand
level-as-the-class = Level: as the class
language-as-the-class = Language: as the class
another-word-for-their-maze = Another word for their maze
their-own-skill-such-as = Their own skill, such as times 2
download-pdf = Download PDF
making-the-file = Making the file
cancel = Cancel
update-the-preview = Update the preview
print = Print
new-mazes = New mazes
preview = Preview
press-update-the-preview-to-see = Press “Update the preview” to see your changes.
drawing = Drawing…
previous-page = Previous page
next-page = Next page
show-the-key = Show the key
pages = Pages
more-choices = More choices
a-preview-of-the-first = A preview of the first page

## A maze that is played on the screen.

zoom-out = Zoom out
zoom-in = Zoom in
moves = Moves
par = Par
ways-to-go = Ways to go
draw-the-way-from-the-blue = Draw the way from the blue dot, or tap a ring.
the-quickest-way = The quickest way
dead-ends = Dead ends
undo = Undo
restart = Restart
hint = Hint
a-move-goes-as-far = A move goes as far as the next fork or dead end, and par is the fewest moves. Pinch to zoom. On a keyboard use the arrows, Q, E, Z and C for diagonals, and U to undo.
playing-on-screen-needs-javascript = Playing on screen needs JavaScript, but you can print the maze.
yesterday = Yesterday
the-day-before = The day before
tomorrow = Tomorrow
the-day-after = The day after
see-the-key = See the key
another-day = Another day
go = Go
turn-it = Turn it
this-maze-is-too-large = This maze is too large to print, even on A3 paper.
skill-maze = Skill maze
tile-puzzle = Tile puzzle
this-one-is-played-with-a-pencil = This one is played with a pencil, on paper.
this-one-is-played-with-scissors = This one is played with scissors, on a table.
this-one-was-made-from = This one was made from a picture or a list of your own, so it is played on paper.
print-it = Print it
play = Play
this-maze-is-shaped-like = This maze is shaped like a word or a name. Which one?
this-maze-has-a-secret = This maze has a secret word. What is it?
that-is-not-the-one = That is not the one. Check its spelling.

## The names of choices.

name-square = Square
name-hex = Hex
name-triangle = Triangle
name-circle = Circle
name-mixed = Mixed
name-rectangle = Rectangle
name-oval = Oval
name-hexagon = Hexagon
name-diamond = Diamond
name-heart = Heart
name-star = Star
name-moon = Moon
name-house = House
name-rocket = Rocket
name-cat = Cat
name-rabbit = Rabbit
name-fish = Fish
name-butterfly = Butterfly
name-egg = Egg
name-pumpkin = Pumpkin
name-tree = Tree
name-snowman = Snowman
name-dog = Dog
name-mouse = Mouse
name-pig = Pig
name-cow = Cow
name-sheep = Sheep
name-hen = Hen
name-chick = Chick
name-duck = Duck
name-bear = Bear
name-lion = Lion
name-elephant = Elephant
name-frog = Frog
name-owl = Owl
name-hedgehog = Hedgehog
name-penguin = Penguin
name-dinosaur = Dinosaur
name-dragon = Dragon
name-bee = Bee
name-ladybird = Ladybird
name-snail = Snail
name-whale = Whale
name-octopus = Octopus
name-crab = Crab
name-turtle = Turtle
name-planet = Planet
name-flying-saucer = Flying saucer
name-alien = Alien
name-robot = Robot
name-car = Car
name-bus = Bus
name-train = Train
name-tractor = Tractor
name-boat = Boat
name-submarine = Submarine
name-aeroplane = Aeroplane
name-hot-air-balloon = Hot air balloon
name-apple = Apple
name-strawberry = Strawberry
name-orange = Orange
name-ice-cream = Ice cream
name-cupcake = Cupcake
name-cake = Cake
name-doughnut = Doughnut
name-sweet = Sweet
name-teapot = Teapot
name-flower = Flower
name-sun = Sun
name-umbrella = Umbrella
name-mushroom = Mushroom
name-leaf = Leaf
name-ghost = Ghost
name-bat = Bat
name-spider = Spider
name-mitten = Mitten
name-stocking = Stocking
name-present = Present
name-candle = Candle
name-diya = Diya
name-lantern = Lantern
name-dreidel = Dreidel
name-jug = Jug
name-paper-lantern = Paper lantern
name-balloon = Balloon
name-walls = Walls
name-rounded = Rounded
name-paths = Paths
name-animals = Animals
name-farm = Farm
name-sea = Sea
name-space = Space
name-transport = Transport
name-food = Food
name-shapes = Shapes
name-spring = Spring
name-summer = Summer
name-autumn = Autumn
name-winter = Winter
name-birthday = Birthday
name-christmas = Christmas
name-diwali = Diwali
name-easter = Easter
name-eid = Eid
name-halloween = Halloween
name-hanukkah = Hanukkah
name-lunar-new-year = Lunar new year
name-backtracker = Backtracker
name-hunt-and-kill = Hunt and kill
name-growing-tree = Growing tree
name-prim = Prim
name-kruskal = Kruskal
name-wilson = Wilson
name-aldous-broder = Aldous broder
name-eller = Eller
name-sidewinder = Sidewinder
name-binary-tree = Binary tree
name-division = Division
name-a4 = A4
name-letter = Letter
name-legal = Legal
name-a3 = A3
name-a5 = A5
ages-starter = Ages 3–4
ages-easy = Ages 5–6
ages-medium = Ages 7–8
ages-tricky = Ages 9–11
ages-hard = Ages 12–14
ages-expert = Ages 15+
ages-master = Adults

## The rest is said by the server: what is still needed, the names of files, and the buttons of a game.

flat = Flat
bridges = Bridges
the-maze = The maze
the-key = The key
print-it-on-a3-paper = Print it on A3 paper
print-the-key = Print the key

## Only the browser editions say these.

the-sheets-are-made-here = The sheets are made here, in your browser. Names never leave this device.
keep-it-on-this-device = Keep it on this device
it-works-with-no-connection = It now works with no connection.
it-could-not-be-kept = It could not be kept. Check the connection and the free space, and try again.
licences = Licences
