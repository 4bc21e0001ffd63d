### English.

# This is what its own speakers call it. A class list may also call it by the other names.
own-name = English
other-names = { "" }
# This is left-to-right or right-to-left.
direction = left-to-right
# The skill “alphabet” follows this one.
alphabet = English

# The third goes between items that have commas in them.
between-sentences = { " " }
between-items = { ", " }
between-long-items = { "; " }
comma = { ", " }

# A user’s own phrases replace these by name, so a number takes the place of # in them.
maze = Maze
mazes = Mazes
tile-puzzle = Tile puzzle
daily = Daily maze
key = Answer key
keys = Answer keys
hint = Hint
name = Name
date = Date
start = Start
finish = Finish
sheet = Sheet
set = Set
round = Round
part = Part
solution = Solution
solutions = Solutions
contents = Contents
solution-on-page = Solution on page #
belongs-to = This book belongs to
ages = Ages
large-print = Large print
certificate = Certificate
for-finishing = Well done! You found the way through
awarded-to = Awarded to
signed = Signed
to-finish = Draw a line from Start to Finish without crossing a wall.
to-star = Draw a line from Start to the star without crossing a wall.
to-picture = Draw a line from one picture to the other without crossing a wall.
from-dot = Start at the dot and find the way out.
dot-to-star = Start at the dot and find your way to a star.
along-the-road = Follow the road from the arrow to the star.
bridges = You may go under bridges.
par = Par is #: each run from one junction to the next is one move.
dead-ends = Shaded: dead ends
some-dead-ends = Some dead ends
shortest-route = Dotted: a shortest route
par-route = Dotted: a route in the fewest moves
last-stretch = The last stretch
bottleneck = Every route passes here

level-starter = Starter
level-easy = Easy
level-medium = Medium
level-tricky = Tricky
level-hard = Hard
level-expert = Expert
level-master = Master

# This is the title of a maze in the shape of a word, which is often a child’s name.
word-maze = The “{ $word }” maze

# This stands under their number, on a book’s cover.
mazes-counted =
    { $count ->
        [one] maze
       *[other] mazes
    }

full-date = { $day } { $month } { $year }
weekday-and-date = { $weekday } { $date }
monday = Monday
tuesday = Tuesday
wednesday = Wednesday
thursday = Thursday
friday = Friday
saturday = Saturday
sunday = Sunday
january = January
february = February
march = March
april = April
may = May
june = June
july = July
august = August
september = September
october = October
november = November
december = December
