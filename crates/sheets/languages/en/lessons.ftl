### Lessons in the ways to solve a maze.

# This names a lesson’s bookmark.
lesson = Lesson
rule = The rule
# This follows the rule of each method whose walk ends at the finish.
ends = The way in shuts behind you. The finish is the last cell inside the maze: stop as soon as you step into it.
example = A worked example
when-it-works = When it works
when-it-fails = When it fails
terms-title = Words to know
pseudocode = Pseudocode

# The lesson that compares the methods. A list has one item on each line.
compare-title = Nine ways to solve a maze
compare-idea = Each method is tried on the same maze. Some walk through it; others look down on it and examine or shade cells.
results = How they did
result-columns =
    Method
    Outcome
    Work
    Route
solved = solved
which-to-use = Which one to use
uses =
    On paper: dead-end filling. You can see the whole maze, and shading never sends you wrong.
    In a hedge maze: a hand on the wall if the exit is at the edge; Trémaux’s marks, with chalk, if it may not be.
    For a robot: flood fill, which learns the walls as it meets them. With only a compass, Pledge.
    For a program: breadth-first numbering is the simplest. A* and two fronts often look at fewer cells.
pencil-tips-title = Tips for a pencil
pencil-tips =
    Work back from the finish. The way is often clearer from that end.
    At a fork, look ahead with your eyes before you move your pencil.
    Find a bottleneck that every route must pass, and solve the two halves one at a time.
    If it stops being fun, drop a level. Come back to this one another day.

# Each method has a title. Its task is added to the instruction of a practice maze, and its legend explains a key.
left-hand = The left-hand rule
    .idea = A way out that works even in the dark.
    .steps =
        Step in, and put your left hand on the wall.
        Walk on, and never lift your hand.
        At a dead end, follow the wall round and come out again.
        Keep going until you reach the finish.
    .works = In any maze with no loops, and in any flat maze whose start and finish are both in the outer wall. You need no map and no memory.
    .fails = When a loop runs right round the finish or the start. The walls inside the loop are an island, and your hand cannot cross to or from it.
    .task = Keep your left hand on the wall.
    .legend = The dotted line hugs the wall, into dead ends and out again.

right-hand = The right-hand rule
    .idea = A way out that works even in the dark.
    .steps =
        Step in, and put your right hand on the wall.
        Walk on, and never lift your hand.
        At a dead end, follow the wall round and come out again.
        Keep going until you reach the finish.
    .works = In any maze with no loops, and in any flat maze whose start and finish are both in the outer wall. You need no map and no memory.
    .fails = When a loop runs right round the finish or the start. The walls inside the loop are an island, and your hand cannot cross to or from it.
    .task = Keep your right hand on the wall.
    .legend = The dotted line hugs the wall, into dead ends and out again.

dead-end-filling = Dead-end filling
    .idea = Shade every wrong way, and the right way is what is left.
    .steps =
        Find every dead end: a cell with only one way out. The start and the finish do not count.
        Shade them all. That is one round.
        Shading makes new dead ends. Shade those in the next round.
        Stop when there are none. Now follow the white cells.
    .works = Whenever you can see the whole maze. It never shades a cell that a route needs.
    .fails = A loop has no dead end, so it stays white and you still have choices to make. And you cannot use it from inside a maze.
    .task = Shade the dead ends first.
    .legend = Each number is the round in which its cell was shaded. The dotted line is a route.

tremaux = Trémaux’s marks
    .idea = With a piece of chalk you can get out of any maze.
    .steps =
        A junction is a cell with three or more ways, or the start. Make a dot in the mouth of a passage each time you come into or leave a junction by it.
        At a new junction, take a passage with no dot. At a dead end, turn back.
        If a new passage brings you to a junction that has dots already, turn back.
        Otherwise take the passage with the fewest dots. Never take one with two.
        If you have a choice, take the first way clockwise from the top: up, right, down, left.
    .works = In every maze, loops and all, wherever the finish is. The passages with one dot lead from the start to the finish.
    .fails = It always finds a route if there is one, but often not the shortest. You must be able to leave marks.
    .task = Use Trémaux’s marks, and try up, right, down, left.
    .legend = Shaded: walked. Two dots: a wrong way. One dot, and the white band: the route.

pledge = Pledge’s rule
    .idea = Lost in the middle? Counting your turns gets you off an island.
    .steps =
        Start with the count at 0, and walk up the page.
        When a wall stops you, turn right and follow it with your left hand.
        Add 1 for each quarter turn to the right. Take away 1 for each to the left.
        Let go of the wall only when the count is 0, and walk up the page again.
    .works = From anywhere inside a flat maze, when the way out is in the outer wall. It escapes the islands that trap a hand on the wall.
    .fails = When the finish is inside the maze. The rule leads you to the outer wall and then keeps you there.
    .task = Use Pledge’s rule.
    .legend = The arrows show the walk. Each ringed number is the count after the turn there.

bfs = Breadth-first numbering
    .idea = Spread out from the start like water, and count as you go.
    .steps =
        Write 0 in the start cell.
        Write 1 in every empty cell one step from a 0, then 2 beside every 1, and so on.
        Stop after the round in which the finish gets its number.
        Walk back from the finish, always to a number one lower.
    .works = In every maze that you can see whole. The route that it finds is always a shortest one.
    .fails = It never fails, but it numbers nearly every cell, even those that lead away from the finish.
    .task = Number the cells from the start.
    .legend = Each number is the steps from the start. The rings are a shortest route; any other as short is right too.

two-fronts = Two fronts
    .idea = Number from both ends, and meet in the middle.
    .steps =
        Write 0 in the start cell and, in another colour, 0 in the finish.
        Write 1 in every empty cell one step from the start. Then do the same for the finish.
        Go on with the 2s, the 3s and so on, one colour at a time. Stop as soon as either colour ends a number one step from the other.
        From where they touch, walk down the numbers each way.
    .works = In every maze that you can see whole. It finds a shortest route, often with fewer numbers than one front needs.
    .fails = You must know where the finish is, so it is no help to someone inside the maze.
    .task = Number the cells from both ends.
    .legend = Light: steps from the start. Darker: steps from the finish. The rings are a shortest route; any other as short is right too.

astar = A* search
    .idea = Look first where the whole trip might be shortest.
    .steps =
        A cell’s guess is its steps to the finish if there were no walls. Its score is its steps from the start, plus its guess. Write 0 + the guess in the start cell.
        A cell with a score and no shading is waiting. Shade the one with the lowest score. In a tie take the smaller guess, then the cell that is higher on the page, then the one further left.
        Unless that was the finish, write steps + guess in each unshaded cell one step from it. A cell that has a score keeps the lower one. Go back to 2.
        Walk back from the finish, always to a shaded cell with one step fewer.
    .works = In every maze that you can see whole. The guess is never too high, so the route is always a shortest one.
    .fails = Where the route wanders far from the finish, the guess is no help, and it looks at as many cells as breadth-first numbering.
    .task = Use A* search.
    .legend = Each sum is steps + guess. Shaded: examined. Dashed: still waiting. The rings are a shortest route.

flood-fill = Flood fill
    .idea = How a robot mouse solves a maze that it cannot see.
    .steps =
        Suppose that the only walls are the edge, and those of the cells that you have stood in.
        Number every cell with its steps from the finish.
        Step to a lower number: the first of up, right, down, left. If walls block every lower number, number the cells again.
        At the finish, number again, and trace the numbers down from the start with a finger. If you pass cells that you have not stood in, number from those and walk to a 0 in the same way. Repeat until you pass none.
    .works = In any flat maze of squares, when you know where the finish is. It ends by proving a shortest route.
    .fails = It walks a long way to find a short route, and all that renumbering is slow without a computer.
    .task = Be the robot: use flood fill.
    .legend = Shaded: visited. Pale walls: never seen. Numbers: steps to the finish. Rings: the route.

# A search as older pupils learn it. Each term has its meaning on the next line. In the lines, a space is one indent.
bfs-program = Breadth-first search as a program
    .terms =
        Frontier
          The cells that the search has reached, but has not yet gone on from.
        Queue
          A waiting line. A cell joins at the back and leaves from the front, so the first in is the first out.
        Heuristic
          A guess at how far is left to go. This search uses none, so it spreads evenly in every direction.
    .lines =
        steps[start] = 0
        put the start in the queue
        while the queue is not empty:
         cell = take the front of the queue
         if cell is the finish:
          return steps[cell]
         for each next that is one step from cell:
          if next has no steps yet:
           steps[next] = steps[cell] + 1
           put next at the back of the queue
        return “no route”
    .remark = The queue holds the frontier. Every 1 leaves it before any 2 does, so the first number that a cell gets is its lowest.

two-fronts-program = Two fronts as a program
    .terms =
        Bidirectional search
          The proper name for a search from both ends.
        Frontier
          The cells that the search has reached, but has not yet gone on from.
        Queue
          A waiting line. A cell joins at the back and leaves from the front, so the first in is the first out.
        Heuristic
          A guess at how far is left to go. This search needs none: it saves work by keeping both frontiers small.
    .lines =
        steps[start] = 0, and put the start in queue A
        steps[finish] = 0, and put the finish in queue B
        while neither queue is empty:
         queue = A and B in turn
         for each cell that is in the queue now:
          take cell from the front of the queue
          for each next that is one step from cell:
           if next was reached from the other end:
            return steps[cell] + 1 + steps[next]
           if next has no steps yet:
            steps[next] = steps[cell] + 1
            put next at the back of the queue
        return “no route”
    .remark = Each queue holds one frontier. A whole round is done before the other end has its turn, so the first route found is a shortest one.

astar-program = A* search as a program
    .terms =
        Frontier
          The cells that the search has reached, but has not yet gone on from.
        Heuristic
          A guess at how far is left to go. Here it is the steps to the finish if there were no walls.
        Admissible
          Said of a heuristic that is never too high. With one, A* always finds a shortest route.
        Priority queue
          A waiting line from which the lowest score leaves first, however late it joined.
    .lines =
        steps[start] = 0
        put the start in the queue
        while the queue is not empty:
         cell = take the one with the lowest steps + guess
         if cell is the finish:
          return steps[cell]
         for each next that is one step from cell:
          if next has no steps yet, or more than steps[cell] + 1:
           steps[next] = steps[cell] + 1
           put next in the queue
        return “no route”
    .remark = The priority queue holds the frontier. If every guess were 0, this would be breadth-first search.

# A question is at most about 50 characters long, and its answer is a number.
question-turns-back = How many times do you turn back?
question-steps-walked = How many steps do you walk, from cell to cell?
question-shortest-route = How many steps, cell to cell, is the shortest route?
question-dead-ends = How many dead ends are there at first?
question-rounds = How many rounds of shading do you need?
question-marked-route = How many steps, cell to cell, is the one-dot route?
question-highest-count = What is the highest that your count goes?
question-last-count = What is your count as you step into the last cell?
question-cells-numbered = How many cells get the number { $number }?
question-highest-from-start = What is the highest number in the start’s colour?
question-highest-from-finish = What is the highest number in the finish’s colour?
question-start-score = What is the score of the start cell?
question-cells-shaded = How many cells do you shade, with both ends?
question-first-number = What number does the start cell get at first?
question-steps-to-finish = After how many steps do you first reach the finish?

# These stand under the pictures of a worked example.
caption-steps = { $count } { $count ->
        [1] step
       *[other] steps
    }
caption-cells = { $count } { $count ->
        [1] cell
       *[other] cells
    }
caption-shaded-so-far = After round { $round }: { counted-shaded } shaded.
caption-all-shaded = After round { $round } none is left. The route is { counted-route }.
caption-numbered-as-far-as = Numbered as far as { $number }.
caption-numbered-so-far = { counted-numbered } numbered so far.
caption-finish-numbered = The finish is { counted-route } away, with { counted-numbered } numbered.
caption-fronts-touch = The two colours touch. The route is { counted-route }.
caption-frontier = Part of the way through. The frontier is in dashed boxes.
caption-start-shaded = The start is shaded. A dashed box is waiting.
caption-lowest-score = The lowest score waiting is { $steps }+{ $guess }, so that is next.
caption-scores-tie = Scores of { $score } tie. { $steps }+{ $guess } has the smaller guess, so it is next.
caption-finish-shaded = The finish is { counted-route } away, with { counted-shaded } shaded.
caption-new-junction = A new junction: take the first passage with no dot.
caption-dead-end = A dead end: turn back.
caption-old-junction = A new passage has led to an old junction: turn back.
caption-no-dot = Back at a junction: take the passage with no dot.
caption-one-dot = Every passage has dots: take the one with just one.
caption-count-at-ring = After { counted-walked }, at the ring, the count is { $count }.
caption-robot-begins = At first the robot knows almost no walls.
caption-robot-proves = After { counted-walked }, a route of { $route } is proved shortest.
caption-chalked-out = Out in { counted-walked }. The single dots mark a route of { $route }.
caption-at-ring = After { counted-walked } you are at the ring.
caption-walked-out = Out in { counted-walked }, by a route of { $route }.
caption-hand-comes-back = Why count? A hand on the wall alone is back at the start after { counted-walked }.
caption-bfs-numbers = On the same maze, breadth-first numbering shades { counted-numbered }. A* shaded { $shaded }.
caption-misses-star = After { counted-walked } it is going round again, and has missed the star.

# A language may have any messages of its own whose names begin with “counted-”, for the others to use.
counted-shaded = { $shaded } { $shaded ->
        [1] cell
       *[other] cells
    }
counted-route = { $route } { $route ->
        [1] step
       *[other] steps
    }
counted-numbered = { $numbered } { $numbered ->
        [1] cell
       *[other] cells
    }
counted-walked = { $walked } { $walked ->
        [1] step
       *[other] steps
    }
