## How many, and how large.

that-makes-sheets-in-all = That makes { $sheets } sheets in all, and this server makes at most { $most } at a time.
give-a-whole-number-from = Give a whole number from { $least } to { $most }.
this-server-makes-at-most = This server makes at most { $most } sheets like these at a time.
give-the-cells-across-and-down = Give the cells across and down, such as 20x25.
that-is-too-many-cells = That is too many cells. About { $size } would fit on this paper.
that-is-too-small-for-a-maze = That is too small for a maze. Try 5x5.
a-round-maze-takes-one = A round maze takes one number, for its rings, such as 8.
only-different-puzzles-like-this-were = Only { $found } different puzzles like this were found, and { $needed } are needed. Ask for fewer sheets, or tick “The same puzzle within a level”.
that-is-too-large-this-server = That is too large. This server takes up to { $bytes } MB.
that-is-too-much-for-this-server = That is too much for this server. Use a smaller file, or smaller mazes.
the-server-is-busy-try = The server is busy. Try again in a moment.

## Room on the page.

the-corridors-would-be-too = The corridors would be too narrow to print.
this-does-not-fit-on-the-page = This does not fit on the page.
that-margin-leaves-no-room = That margin leaves no room for a maze. Try 12mm.
write-a-length-with-its-unit = Write a length with its unit, such as 12mm or 0.5in.
the-corridors-are-mm-wide = The corridors are { $width } mm wide, which is narrow for “{ $level }”.
the-writing-is-small-for = The writing is small for “{ $level }”.
large-print-makes-the-maze = Large print makes the maze { $percent }% smaller.
with-keys-on-a-page = With { $asked } keys on a page they would be too small to read, so each page has { $given }.
the-marks-on-the-key = The marks on the key are small, and some numbers may be left out.
there-is-no-room-for-the-lessons = There is no room for the lesson’s questions.

## Levels and shapes.

the-way-goes-through-every = The way goes through every letter, so this maze is harder than usual for “{ $level }”.
with-these-choices-the-maze = With these choices, the maze is harder than usual for “{ $level }”.
with-these-choices-the-maze-is = With these choices, the maze is easier than usual for “{ $level }”.
with-these-choices-some-mazes = With these choices, some mazes may be easier than others.
the-picture-will-be-hard = The picture will be hard to recognise with so few cells. It needs about { $size }.
parts-of-the-picture-are-too = Parts of the picture are too thin for corridors, so they have no maze in them.
the-picture-is-in-pieces = The picture is in pieces, which were joined up or left out. One solid shape works best.
the-picture-is-in-pieces-and = The picture is in pieces, and only the largest becomes the maze.
the-shape-cannot-be-told = The shape cannot be told from its background. Use clip art, a drawing, or a photo of one thing on plain paper.
no-shape-was-found-in-that-picture = No shape was found in that picture. Use a bold shape on a plain background.
that-is-not-a-picture = That is not a picture that can be read. Use a PNG, JPEG, WebP, GIF or SVG file.
a-maze-shows-only-the-first = A maze shows only the first { $count } letters of a name.
this-name-cannot-be-made = This name cannot be made into a maze, so the maze is a rectangle.
the-sheets-have-no-way = The sheets have no way to print “{ $letter }”. Spell it another way.
the-way-has-room-for-only = The way has room for only { $room } letters. Use a shorter secret word, or a harder level.
a-secret-word-needs-from = A secret word needs from { $least } to { $most } letters.
the-way-is-so-short = The way is so short that it could be guessed. Give more to count or to spell.
there-is-no-picture-of-give = There is no picture of “{ $word }”. Give one emoji, such as 🐸, or pick a name from the list.

## Choices that cannot go together.

a-folded-booklet-cannot-be-sideways = A folded booklet cannot be sideways. Change “Way round”.
a-book-cannot-be-made = A book cannot be made with “Just the maze”.
a-lesson-or-a-tile = A lesson or a tile puzzle cannot be made with “Just the maze”.
a-book-has-its-keys = A book has its keys at the back, or none.
choose-a-book-or-a-folded = Choose a book or a folded booklet, but not both.
a-book-is-for-one = A book is for one reader. To give each pupil their own, choose “A folded booklet”.
round-cells-cannot-fill-a-picture = Round cells cannot fill a picture or a word. Choose other cells.
bridges-need-square-cells = Bridges need square cells.
this-lesson-needs-square-cells = This lesson needs square cells and no bridges.
that-way-of-carving-needs = That way of carving needs square cells in a rectangle.
a-secret-word-needs-a-maze = A secret word needs a maze with no loops.
this-lesson-does-not-work = This lesson does not work with your “Fine tuning”. Put the size, the loops and the finish back as they were.
a-qr-code-cannot-go = A QR code cannot go with a word, a secret word or your own picture.
a-maze-has-one-shape = A maze has one shape. Choose a picture or a word, but not both.
add-your-pupils-names-first = Add your pupils’ names first.

## Choices that do nothing.

makes-no-difference-here = “{ $option }” makes no difference here. { $more }
no-keys-are-printed = No keys are printed.
only-the-keys-are-printed = Only the keys are printed.
this-is-not-a-book = This is not a book.
this-maze-is-too-small = This maze is too small for bridges.
this-maze-is-a-rectangle = This maze is a rectangle.
this-takes-pages-printed-day = This takes { $own } pages. Printed “Day by day” and cut apart, it would take { $shared }.
only-the-first-of-your-words = Only the first { $used } of your { $count } words are used. Ask for more sheets.
with-no-pupils-names-is-left = With no pupils’ names, { $name } is left as a blank line.
is-left-as-a-blank = { $date } is left as a blank line. To fill it in, date the sheets under “A term’s work”.
the-lines-are-hard-to-see = The lines are hard to see on that background.
write-a-colour-like-1a3c6e = Write a colour like #1a3c6e.
the-book-has-pages-and-amazons = The book has { $pages } pages, and Amazon’s printer needs at least { $least }. Add mazes.
the-book-has-pages-and-amazons-printer = The book has { $pages } pages, and Amazon’s printer takes at most { $most } of this size and paper.
amazons-printer-does-not-take = Amazon’s printer does not take pages of this size.
the-logo-prints-at-dpi = The logo prints at { $dpi } dpi, and Amazon’s printer needs 300. Use a larger picture of it.
amazons-printer-needs-an-inside = Amazon’s printer needs an inside margin of at least { $length }.
amazons-printer-needs-a-margin = Amazon’s printer needs a margin of at least { $length }.

## Codes.

the-code-is-mistyped-check = The code “{ $code }” is mistyped. Check each character against the foot of the sheet.
this-maze-is-shaped-like = This maze is shaped like a word or a name. Type the word, or add your class list.
this-maze-is-shaped-like-a = This maze is shaped like a different word or name. Spell it as the sheet does, with any accents.
this-maze-is-shaped-like-a-picture = This maze is shaped like a picture of your own. Choose the same picture again.
this-maze-was-made-from = This maze was made from a different picture.
this-maze-has-a-secret = This maze has a secret word. Type the same one again.
this-maze-was-made-from-your = This maze was made from your own questions. Give the same ones again, in the same order.
this-maze-was-made-from-spelling = This maze was made from spelling words. Give the same ones again, such as: spell cat dog
choose-a-date-from-the-calendar = Choose a date from the calendar.

## Class lists.

which-column-has-the-pupils = Which column has the pupils’ names? Press its heading in the table.
no-names-were-found-in-that-list = No names were found in that list. Put one pupil in each row.
that-kind-of-file-cannot = That kind of file cannot be read. Copy the list from it, and paste it here.
in-row-is-not-a-level = { $text } in row { $row } is not a level. Correct it, or set “Levels” to “Not in this list”.
column-does-not-seem-to-hold = Column { $column } does not seem to hold levels of maze, so it was not used.
the-list-has-no-headings = The list has no headings, and a part of it was not used. Check the table.
left-out-it-is-above = Left out: it is above the headings.
left-out-it-does-not = Left out: it does not look like a name.
left-out-it-looks-like = Left out: it looks like a teacher or a guardian.
left-out-it-looks-like-a = Left out: it looks like a test student.
left-out-it-is-hidden = Left out: it is hidden in the spreadsheet.
left-out-it-belongs-to-a-second = Left out: it belongs to a second table.
left-out-the-list-says = Left out: the list says that this pupil has left.
left-out-this-pupil-is-on-an-earlier = Left out: this pupil is on an earlier row too.
this-is-a-pdf-which = This is a PDF, which cannot be read. Copy the list from it, and paste it here.
the-sheet-was-read-you = The sheet { $name } was read. You can choose another below.
hidden-columns-were-not-read = Hidden columns were not read.
the-file-seems-to-have = The file seems to have the letters { $letters }. If those are wrong, choose others below.
row-was-taken-for-headings = Row { $row } was taken for headings.
row-was-taken-for-the-first = Row { $row } was taken for the first item.
too-long-to-fit-and-left = Too long to fit, and left out: { $texts }
is-too-long-to-fit = { $text } is too long to fit, and too few items are left. Shorten the longest, or swap the columns.
notes-and-ids-beside-the-names = Notes and ids beside the names are not printed.
this-name-cannot-be-a-secret = This name cannot be a secret word here, so the maze has none.
the-letters-on-this-sheets = The letters on this sheet’s route line up into a rude word. Make a new sheet in its place.
the-first-answer-in-each = The first answer in each row was taken for the right one. To choose another, put a star after it.

## These changes to the page may follow a message about room.

fewer-mazes-on-a-page = fewer mazes on a page
a-smaller-margin = a smaller margin
no-large-print = no large print
no-folded-booklet = no folded booklet
the-paper-turned-sideways = the paper turned sideways
larger-paper = larger paper
shorter-texts = shorter texts
what-would-help = What would help: { $cures }.
decimal-mark = .
