### The words of hidden pictures, of mazes with a rule, and of coding. Children read them, so they are short and plain.

# These three name a whole job.
hidden-pictures = Hidden pictures
rule-mazes = Mazes with a rule
coding = Coding

# Each puzzle has a title. “answer” stands before a line on which the child writes what the picture is.
reveal = What is hiding?
    .instruction = Find the way from Start to Finish. Then colour in every square of it.
    .answer = I can see:

# Each “example” stands beside a small solved board.
jump = Number jumps
    .instruction = Jump as many boxes as the number says: up, down, left or right. Land on the star.
    .example = This example goes 3 to the right, 1 down and 2 to the left. Only the box where you land counts.
arrows = Follow the arrows
    .instruction = Move any number of boxes, the way that your arrow points. Land on the star.
    .example = This example moves 3 boxes, then 1, then 2. Only the box where you land counts.
no-left = No left turns
    .instruction = Drive the car to the star. Never turn left, even at a bend, and never turn back.
    .example = Each move ends at the next dot, or at the star. In this example, three right turns do the work of a left.
shapes = Circle, square, triangle
    .instruction = Get to the star by a circle, then a square, then a triangle, again and again.
    .example = This example takes a circle, a square, a triangle and a circle. You may come back to a dot.
# The count is at least 3.
moves = The shortest way has { $count } moves.

follow = Follow the program
    .instruction = Move the robot as the program says. Circle the picture where it stops.
write = Write the program
    .instruction = Get the robot to the star without hitting a wall. Draw one command in every box.
# A teacher's list has “answer” over a drawing of the right command.
debug = Find the bug
    .instruction = The robot should stop on the star without hitting a wall, but one command is wrong. Circle it, and draw the right one under it.
    .answer = Box { $number } should be:
repeat = Use a repeat
    .instruction = Get the robot to the star without hitting a wall. Draw one command in every square box, and write a number in the round one.
    .example = A repeat runs the commands inside it again and again. This one runs its two commands 3 times.

# Each “meaning” stands beside its command's sign. Left and right are the robot's own.
arrow-commands = Each arrow moves the robot one square.
forward = forward
    .meaning = Go forward one square.
turn-left = turn left
    .meaning = Turn left, on the spot.
turn-right = turn right
    .meaning = Turn right, on the spot.

# A key has each of these beside the wrong picture that the pupil would end on.
mixes-left-and-right = Mixed up left and right
counts-the-start = Counted the start as a step
stops-early = Missed the last command
steps-on-a-turn = Took a step with each turn
turns-as-the-reader = Used their own left and right, not the robot’s

# These describe a puzzle to someone who cannot see it.
rule-described = A maze with a rule.
rows = Its rows are: { $rows }.
grid-described = A robot on a grid of { $side } by { $side } squares.
program-described = The program: { $program }.
empty-box = an empty box
