### The tile puzzle. Its rules are written for a twelve-year-old, and a list has one item on each line.

goal-title = Your goal
first-goal = First get { counted-tokens } standing on triangles at the same time.
second-goal = Then get { counted-tokens } onto squares. Any token may use any triangle or square. There is exactly one way to do it, and it takes { $moves } moves.
set-up-title = Set up
set-up = Cut out the pieces. Lay tile 1 with its N arrow pointing away from you: that way is north. Put each token on its letter, and the marker on Stairs. Keep the other tiles in order. You may look at them whenever you like.
rules-title = How to play
rules =
    Actions always come in this order, round and round: Stairs, North, East, Search, South, West. For each, choose one token to do it, then move the marker on.
    You may never skip an action. If no token can do it, you are stuck: start again.
    North, East, South and West slide a token that way. It may slide over the dots of stairs, and onto another tile where two doors meet. A door is a gap in a tile’s edge.
    Stairs needs a token that stands on a dot at the end of a staircase.
    Search needs a token on a cell with a magnifying glass, whose door faces an empty place, and a tile left to lay. The token stays where it is.
    No token may enter a cell that any token has stood on or slid over. Mark used cells lightly in pencil, the starting cells too.
# The pictures show a slide, stairs and a search.
picture-captions =
    Slide: go straight, one cell or more. Stop where you like, but never cross a wall.
    Stairs: jump from one dot to the other, either way. The cells between are not used.
    Search: lay the next tile door to door, with its arrow pointing away from the token.
# These are in the order of play, and each must fit a narrow column.
actions =
    Stairs
    North
    East
    Search
    South
    West
example-title = A worked first round
example-caption = This is another puzzle, not yours. Each ring shows where a move ends.
# These three tell the moves of a worked round. The way is one of the actions.
climbs = Stairs: { $token } stands on a dot, and jumps to the other end. Note “{ $token }”.
slides = { $way }: { $token } slides { counted-cells }. Note “{ $token } { $cells }”.
searches = Search: { $token } stands by a magnifying glass, so tile 2 is laid at its door. Note “{ $token } tile 2”.
notes-title = Your moves
notes = Note each move in pencil, one round to a row. If you get stuck, you can then go back to your last choice.
cut-out = Cut out
marker = marker
# In the key’s table, a tile’s number follows this.
tile = tile
key-explanation = Read the table across, row by row. “A 3” means that token A slides three cells, and “A tile 2” that it searches and lays tile 2. A ring in the picture shows where a move ends. The triangle and the square show the moves that bring every token onto them.
# These two are read out in place of a picture.
pieces-description = Pieces to cut out: tiles of four by four cells, then the tokens, the marker and the track of actions.
key-description = The tiles as they are laid, with each token’s path. The table gives the same moves.

counted-tokens = { $tokens ->
        [2] both tokens
       *[other] all { $tokens } tokens
    }
counted-cells = { $cells } { $cells ->
        [1] cell
       *[other] cells
    }
