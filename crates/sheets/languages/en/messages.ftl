## How many, and how large.

too-many-sheets = That makes { $sheets } sheets in all, and mazepress makes at most { $most } at a time.
whole-number = Give a whole number from { $least } to { $most }.
fewer-sheets-like-these = mazepress makes at most { $most } sheets like these at a time.
not-a-size = Give the cells across and down, such as 20x25.
too-many-cells = That is too many cells.
size-would-fit = About { $size } would fit on this paper.
too-few-cells = That is too small for a maze. Try 5x5.
rings-only = A round maze takes one number, for its rings, such as 8.
too-few-puzzles = Only { $found } different puzzles like this were found, and { $needed } are needed. Ask for fewer sheets, or tick “The same puzzle within a level”.
body-too-large = That is too large. mazepress takes up to { $bytes } MB.
too-much-work = That is too much for this server. Use a smaller file, or smaller mazes.
busy = The server is busy. Try again in a moment.

## Room on the page.

corridors-too-narrow = The corridors would be too narrow to print.
no-room = This does not fit on the page.
margin-too-wide = That margin leaves no room for a maze. Try 12mm.
not-a-length = Write a length with its unit, such as 12mm or 0.5in.
narrow-corridors = The corridors are { $width } mm wide, which is narrow for “{ $level }”.
small-labels = The writing is small for “{ $level }”.
large-print-shrinks = Large print makes the maze { $percent }% smaller.
fewer-keys = With { $asked } keys on a page they would be too small to read, so each page has { $given }.
small-key-marks = The marks on the key are small, and some numbers may be left out.
questions-left-out = There is no room for the lesson’s questions.

## Levels and shapes.

harder-for-its-letters = The way goes through every letter, so this maze is harder than usual for “{ $level }”.
harder-than-level = With these choices, the maze is harder than usual for “{ $level }”.
easier-than-level = With these choices, the maze is easier than usual for “{ $level }”.
unlike-level = With these choices, the mazes are easier or harder than this level asks for.
uneven-mazes = With these choices, some mazes may be easier than others.
shape-too-coarse = The picture will be hard to recognise with so few cells. It needs about { $size }.
shape-too-thin = Parts of the picture are too thin for corridors, so they have no maze in them.
pieces-joined = The picture is in pieces, which were joined up or left out. One solid shape works best.
largest-piece = The picture is in pieces, and only the largest becomes the maze.
no-background = The shape cannot be told from its background. Use clip art, a drawing, or a photo of one thing on plain paper. Crop the photo so that no desk shows.
no-shape = No shape was found in that picture. Use a bold shape on a plain background.
not-a-picture = That is not a picture that can be read. Use a PNG, JPEG, WebP, GIF or SVG file.
name-not-written = This name cannot be made into letters to write, so the sheet has pencil roads.
too-many-letters = That is { $letters } letters to write. A sheet holds { $most }, so put a comma where each new sheet is to begin.
no-strokes = “{ $letter }” cannot be written here. Use the letters a to z, with any accents, or the digits.
no-keys-to-print = Pencil roads and letters to write have no answer keys.
scene-too-hard = Winding roads are only for the levels from “{ $least }” to “{ $most }”. Choose one of those.
level-past-scenes = Pupils at the three highest levels have an ordinary maze, with walls.
too-small-to-hide = At this level the maze is too small to hide that. Choose “{ $level }” or a harder level.
text-cannot-be-hidden = That is too long to hide in a maze, or has letters that a route cannot draw. Try a shorter word.
picture-cannot-be-hidden = A route cannot draw that picture. Try a solid shape, with no thin lines.
outline-cannot-be-hidden = That picture cannot be recognised from a route alone. Choose another.
initial-instead = Where a maze is too small for the name or the picture, it hides the pupil’s initial. A harder level has more room.
picture-needs-a-level = The picture needs “{ $level }” or a harder level. At an easier one, the maze hides the pupil’s initial or a number.
number-instead = Where a maze is too small even for the pupil’s initial, it hides a number. A harder level has more room.
scene-unknown = This code is from a newer mazepress.
does-not-rise = “{ $to }” is easier than “{ $from }”, where the sheets begin. Choose a harder level to end at.
already-risen = Sheets that begin at “{ $to }” or above stay at their level.
name-not-shaped = This name cannot be made into a maze, so the maze is a rectangle.
missing-letter = The sheets have no way to print “{ $letter }”. Spell it another way.
secret-too-long = The way has room for only { $room } letters. Use a shorter secret word, or a harder level.
not-a-secret = A secret word needs from { $least } to { $most } letters.
short-way = The way is so short that it could be guessed. Give more to count or to spell.
no-such-picture = There is no picture of “{ $word }”. Give one emoji, such as 🐸, or pick a name from the list.

## Choices that cannot go together.

booklet-sideways = A folded booklet cannot be sideways. Change “Way round”.
bare-book = A book cannot be made with “Just the maze”.
bare-lesson = A lesson or a tile puzzle cannot be made with “Just the maze”.
keys-in-a-book = A book has its keys at the back, or none.
book-or-booklet = Choose a book or a folded booklet, but not both.
book-for-a-class = A book is for one reader. To give each pupil their own, choose “A folded booklet”.
round-cells-in-a-shape = Round cells cannot fill a picture or a word. Choose other cells.
bridges-need-squares = Bridges need square cells.
lesson-needs-squares = This lesson needs square cells and no bridges.
carver-needs-rows = That way of carving needs square cells in a rectangle.
secret-with-loops = A secret word needs a maze with no loops.
lesson-overruled = This lesson does not work with your “Fine tuning”. Put the size, the loops and the finish back as they were.
link-refused = A QR code cannot go with a word, a secret word or your own picture.
names-needed = Add your pupils’ names first.

## Choices that do nothing.

no-effect = “{ $option }” makes no difference here. { $reason }
no-keys = No keys are printed.
only-keys = Only the keys are printed.
not-a-book = This is not a book.
no-room-for-bridges = This maze is too small for bridges.
one-round = Ask for more than one sheet.
only-a-rectangle = This maze is a rectangle.
spare-paper = This takes { $own } pages. Printed “Day by day” and cut apart, it would take { $shared }.
words-left-over = Only the first { $used } of your { $count } words are used. Ask for more sheets.
name-left-blank = With no pupils’ names, { "{name}" } is left as a blank line.
date-left-blank = { "{date}" } is left as a blank line. To fill it in, date the sheets under “A term’s work”.
low-contrast = The lines are hard to see on that background.
not-a-colour = Write a colour like #1a3c6e.
book-too-thin = The book has { $pages } pages, and Amazon’s printer needs at least { $least }. Add mazes.
book-too-thick = The book has { $pages } pages, and Amazon’s printer takes at most { $most } of this size and paper.
trim-refused = Amazon’s printer does not take pages of this size.
coarse-logo = The logo prints at { $dpi } dpi, and Amazon’s printer needs 300. Use a larger picture of it.
narrow-gutter = Amazon’s printer needs an inside margin of at least { $length }.
narrow-margin = Amazon’s printer needs a margin of at least { $length }.

## Codes.

code-mistyped = The code “{ $code }” is mistyped. Check each character against the foot of the sheet.
code-needs-writing = This sheet has a word or a name to write. Type it, or add your class list.
code-needs-word = This maze is shaped like a word or a name. Type the word, or add your class list.
code-of-another-word = This maze is shaped like a different word or name. Spell it as the sheet does, with any accents.
code-needs-picture = This maze is shaped like a picture of your own. Choose the same picture again.
code-of-another-picture = This maze was made from a different picture.
code-needs-secret = This maze has a secret word. Type the same one again.
code-needs-questions = This maze was made from your own questions. Give the same ones again, in the same order.
code-needs-spelling = This maze was made from spelling words. Give the same ones again, such as: spell cat dog
not-a-date = Choose a date from the calendar.

## Class lists.

which-names = Which column has the pupils’ names? Press its heading in the table.
no-names = No names were found in that list. Put one pupil in each row.
not-a-list = That kind of file cannot be read. Copy the list from it, and paste it here.
not-a-level = “{ $text }” in row { $row } is not a level. Correct it, or set “Levels” to “Not in this list”.
not-levels = Column { $column } does not seem to hold levels of maze, so it was not used.
columns-unused = The list has no headings, and a part of it was not used. Check the table.
left-out-title = Left out: it is above the headings.
left-out-not-a-name = Left out: it does not look like a name.
left-out-adult = Left out: it looks like a teacher or a guardian.
left-out-test-student = Left out: it looks like a test student.
left-out-hidden = Left out: it is hidden in the spreadsheet.
left-out-other-table = Left out: it belongs to a second table.
left-out-leaver = Left out: the list says that this pupil has left.
left-out-repeat = Left out: this pupil is on an earlier row too.
list-in-a-pdf = This is a PDF, which cannot be read. Copy the list from it, and paste it here.
other-sheets = The sheet “{ $name }” was read. You can choose another below.
hidden-columns = Hidden columns were not read.
letters-guessed = The file seems to have the letters { $letters }. If those are wrong, choose others below.
taken-for-headings = Row { $row } was taken for headings.
taken-for-an-item = Row { $row } was taken for the first item.
items-left-out = Too long to fit, and left out: { $texts }
item-too-long = “{ $text }” is too long to fit, and too few items are left. Shorten the longest, or swap the columns.
notes-left-off = Notes and ids beside the names are not printed.
name-not-a-secret = This name cannot be a secret word here, so the maze has none.
rude-route = The letters on this sheet’s route line up into a rude word. Make a new sheet in its place.
first-answer-taken = The first answer in each row was taken for the right one. To choose another, put a star after it.

## These changes to the page may follow a message about room.

cure-fewer-on-a-page = fewer mazes on a page
cure-smaller-margin = a smaller margin
cure-no-large-print = no large print
cure-no-booklet = no folded booklet
cure-sideways = the paper turned sideways
cure-larger-paper = larger paper
cure-shorter-texts = shorter texts
what-would-help = What would help: { $cures }.
decimal-mark = .

## Any message may follow one of these, which say where it applies.

in-row = Row { $row }:
in-rows = Rows { $rows }:
in-line = Line { $line }, character { $column }:
of-pupil = { $name }:
one-after-another = { $first } { $second }

## Errors that have no words of their own.

cannot-be-used = This cannot be used here. Change it, or leave it empty.
went-wrong = Something went wrong in mazepress. Try again, or with other choices.
not-found = There is nothing at this address.
send-again = That did not arrive whole. Try again.

## What is typed.

not-a-choice = “{ $text }” is not one of the choices.
text-too-long = That is too long. Use at most { $most } characters.
list-too-long = That list is too long. Split it into shorter ones.
invisible-character = The text has an invisible character in it. Type it again, without pasting.
cannot-be-written = That text cannot be printed. Spell it more simply.
not-a-share = Give a number from 0 to 1, such as 0.25.
not-a-paper = Choose a paper from the list.
not-an-address = Give the address of a mazepress server, such as https://mazes.example.org.
no-words = Type at least one word.
name-in-small-letters = Write { "{name}" } in small letters.
cannot-go-together = “{ $first }” and “{ $second }” cannot go together. Keep one of them.
too-late = That runs past the last day or number that there is. Start earlier.
no-such-page = There are only { $pages } pages.
no-such-pupil = No pupil is called “{ $text }”. Spell it as your list does.
which-pupil = “{ $text }” could be { $one } or { $other }. Give the whole name.
does-not-fit = That text does not fit in its place. Shorten it, or use larger pages.
gutter-too-wide = That inside margin leaves no room for a maze. Use a smaller one.
phrase-refused = That cannot stand in for the sheet’s own words. If those have a number in them, put one # in its place.
lesson-needs-whole-cells = A lesson needs whole cells at its edge.
lesson-too-large = That is too many cells for this lesson. Use at most 100x100.

## Words and pictures.

word-too-long = That word is too long to be made into a maze. Shorten it.
no-letters = That has no letters to make a maze of. Give a word, such as Zoe.
size-too-small = That size is too small for this shape. Give a larger one, or leave it empty.
file-too-large = That file is too large. Use a smaller one.
picture-too-large = That picture is too large or too detailed. Save a smaller copy as PNG or JPEG.
picture-damaged = That picture is damaged. Save it again as PNG or JPEG.
picture-incomplete = That SVG has text or a linked picture, which cannot be drawn. Save it as PNG.
logo-unseen = That logo would not show on this page. Use the version that is meant for white paper.

## Skills.

not-a-skill = That is not a skill that is known. Write it in English, such as: times 6 7
skill-number = Give a number from { $least } to { $most }.
skill-numbers = Those numbers cannot be made into a maze. Try smaller whole ones.
count-too-long = That is { $numbers } numbers, and a sheet holds { $most }. Count a part of them, or in larger steps.
count-too-short = A count needs at least { $fewest } numbers. Count further.
count-misses-end = Counting in those steps does not land on { $last }. End on { $landing }.
spelling-too-long = That is { $letters } letters, and a sheet holds { $most }. Give shorter words, or spell them fewer times.
spelling-too-short = Give a word with at least two different letters.
not-a-letter = Give one letter of an alphabet, such as b.
no-such-sound = There is no maze of that sound. Choose one of these: { $sounds }
no-look-alikes = No words are known that look like these. Give words in one alphabet.
too-many-to-look-for = That is { $count } things to look for. Give at most { $most }.
sounds-are-english = The words of a sound are in English only. Make the sheets in English, or choose letters or words.
words-are-english = This sheet goes by English words, and says so.
prime-has-few-factors = { $number } is prime, so it has only two factors. Choose another number.
skill-takes-no-number = That skill takes no number. Its level sets how hard the questions are.
no-such-variant = That skill comes only as one of these: { $phrases }
english-only = That skill is of English words. Make the sheets in English, or choose another.
too-few-spellings = Give at least { $fewest } different words.
cannot-misspell = No misspelling can be made of { $text }. Give English words of three letters or more.
no-room-for-check-word = The texts leave no room for a check word, so the sheet has none.
too-long-for-a-path = “{ $text }” is too long to fit on the sheet. Leave it out.
skill-too-large = That does not fit on the page. Use fewer or smaller numbers.
no-single-way = No maze with just one way could be made of these. Give more with different answers.
name-not-spelt = This name is too short or too long to spell, so the maze is of the alphabet.

## Questions.

no-questions = Put a question and its answer in each row, with a comma between them.
too-few-questions = Give at least { $fewest } questions, and not all with one answer.
too-few-sorted = Give at least 1 that is right and { $fewest } that are wrong.
half-a-question = A question or its answer is missing. Fill it in, or take the row out.
too-many-wrong = There are more than { $most } wrong answers. Keep the best of them.
right-and-wrong = “{ $text }” is both right and wrong. Keep it on one side.
asked-twice = “{ $text }” is asked twice, with different answers. Keep one of them.
two-sorts-of-item = Questions cannot share a sheet with lists of right and wrong. Make a sheet of each.
date-for-a-fraction = Column { $column } holds a date, which a spreadsheet makes of a fraction such as 1/2. Format the cell as text, and type it again.
failed-formula = Column { $column } holds a spreadsheet’s error. Mend its formula.
answer-not-offered = The answer “{ $text }” is not one of the choices. Correct it, or fill in that choice.
which-answer = It is not clear which choice is right. Put a star after the right one.
places-or-answers = Each answer could be a choice’s number or the choice itself. If they are numbers of choices, head their column “Answer number”.
which-questions = It is not clear which columns to use. Head them “Question” and “Answer”.
cannot-be-swapped = These questions have choices, so they cannot be asked the other way round.
column-without-heading = Column { $column } has no heading. Give it one, or put quotation marks round a text that has a comma.
gift-format = Moodle’s GIFT format cannot be read. Export the questions in its Aiken format.
columns-not-read = These columns were not used: { $numbers }.
left-out-no-item = Left out: it is a total, a heading or half a question.
left-out-again = Left out: it is the same as an earlier row.
left-out-too-long = Left out: it is too long to fit on a sheet.
left-out-needs-more = Left out: it needs a picture, a formula or its other choices.

## Files of lists.

list-damaged = That file is damaged. Save it again, or copy the list from it and paste it here.
list-locked = That file is locked with a password. Save a copy without one, or paste the list here.
quote-left-open = A quotation mark is opened and never closed. Close it, or take it out.
not-in-the-list = The list has no such row, column or sheet. Choose another.
several-lists = Each column is a list of its own. Put all the names in one column.
lists-side-by-side = Several lists stand side by side, and were read as one.
names-guessed = The names were found by a guess, and the first is “{ $name }”. Check the table.
heading-or-pupil = Row { $row } could be a heading, and was read as a pupil called “{ $name }”.
other-column-of-names = Another column could also hold the names. Check the table.
not-skills = Column { $column } does not seem to hold skills such as “times 6 7”, so it was not used.
unknown-language = That language was not recognised, so the class’s is used. Write its own name for itself, such as Polski.
pupil-levels-unused = The pupils’ own levels make no difference here.
pupil-words-unused = The pupils’ own words make no difference here.
pupil-skills-unused = The pupils’ own skills make no difference here.

## Printing again.

code-unknown = The code “{ $code }” is from a newer mazepress, or is mistyped.
code-needs-less = You gave a word or a picture that these codes do not need, so it was not used.
code-of-another-lesson = That code is not from a sheet of this lesson.
codes-and-pupils = There are { $codes } codes and { $pupils } pupils. Give one code for each pupil, in the same order.
code-of-namesakes = Several pupils have the name that this code was made from. Give just the pupils whose sheets you want.
book-without-number = The inside and the cover of a book need the same set number. Give both { $seed }.
set-without-number = These are new puzzles. To match an earlier set, give its set number.

## Mazes from files.

not-a-maze = That cannot be read as a maze. Use a picture of one, or text with # for its walls.
uneven-row = This row is not as long as the others.
maze-ends = The maze needs one start and one finish. Mark them S and G, or leave two gaps in its border.
maze-too-large = That maze is too large.
not-a-place = Give a column and a row, counting from 0, such as 3,4.
outside-the-maze = That is outside the maze, whose last column is { $last_column } and whose last row is { $last_row }.
in-a-wall = That is a wall. The nearest free place is { $nearest }.
same-place = The start and the finish are in the same place. Move one of them.
walls-unclear = The walls in that picture cannot be made out. Crop it to the maze, with dark walls on a light background.
ends-guessed = The start or the finish is not marked, so a corner was taken.
walls-guessed = Each { $wall } was taken for a wall.

## What the page still needs.

code-needed = Type the code from the foot of a sheet.
picture-needed = These settings are for a picture of your own. Choose it, or pick one of the others.
questions-needed = Paste your questions, or open a file of them.
skill-needed = Choose what they are practising.

## A half term, a job file and a cover.

not-a-holiday = “{ $text }” is not a date. Write a holiday as 2027-05-03, or as 2027-02-15..2027-02-19, with commas between several.
holiday-backwards = “{ $text }” ends before it begins. Put the earlier date first.
no-days-left = The holidays leave no school day in the year from { $from }. Check their years.
not-a-day = “{ $text }” is not a day. Choose a date.
no-such-week = The last week is week { $weeks }. Choose that one, or an earlier one.
day-without-dates = The sheets have no dates. Give them a first day, or choose a week.
no-such-day = That day has no sheets. Choose a school day from { $first } to { $last }.
no-dates = The sheets have no dates.
no-day-is-skipped = None of them falls on a day that would have sheets.
shared-id = Two pupils have the id “{ $id }”. Give each an id of their own.
bare-list = A list of answers has words, so it cannot go with bare mazes. Choose another kind of key.
later-job-file = It was saved by a later mazepress. Open it with the latest one.
unknown-in-job-file = It has a setting, “{ $name }”, that this mazepress does not know. Check its spelling, or open it with the latest mazepress.
job-needs-a-file = It needs the file “{ $name }”, which a page cannot reach. Open it on the command line.
bad-job-file = It is not a saved job, or it has a mistake in it: { $cause }.
cover-not-a-picture = That is not a picture. Choose an SVG, a PNG or a JPEG.
cover-incomplete = That SVG has text or links that would be left out. Export it as a PNG.
cover-needs-picture = That design is just your own picture. Add one, or choose another design.
coarse-cover = The cover’s picture will print blurred. Make it { $width } by { $height } pixels.
cover-of-another-shape = The cover’s picture is not the shape of the cover and its bleed, so its edges are cut off. Make it { $width } by { $height } pixels.
