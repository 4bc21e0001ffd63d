### The words of pencil roads, and of letters to write. Children of three to six have these read to them.

# These two name a whole job.
pencil-control = Pencil control
handwriting = Handwriting

# Each stroke has a title.
down = Straight down
across = Straight across
waves = Waves
bumps = Bumps
slants = Slopes
zigzags = Zigzags
steps = Steps
loops = Loops
spirals = Spirals
instruction = Draw from each arrow to its star. Stay on the white road.

write-word = Write “{ $word }”
write-one-stroke = Start at dot 1 and follow the arrow.
write-instruction = Start at dot 1 and follow the arrow. Then go to the next dot.

# These describe a sheet to someone who cannot see it.
roads-described = Roads to follow with a pencil: { $count }.
writing-described = The letters of “{ $word }”, as roads to follow with a pencil.
