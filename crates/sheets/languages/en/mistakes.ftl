### What a pupil did to get a wrong answer. A key prints it after that answer, as in “7/12: added the denominators”.
### Each has room for about 45 letters. Its id is in the manifest, so it never changes.

## Counting and the four operations

one-under = counted one too few
one-over = counted one too many
two-under = counted two too few
two-over = counted two too many
ten-under = lost a ten
ten-over = counted a ten too many
swapped-digits = swapped the tens and the ones
dropped-carry = did not carry
smaller-from-larger = took the smaller part from the larger
forgot-exchange = exchanged a ten but still counted it
added = added instead
subtracted = subtracted instead
multiplied = multiplied instead
fact-before = one step short in the table
fact-after = one step too far in the table
two-facts-before = two steps short in the table
two-facts-after = two steps too far in the table
table-below = used the table below
table-above = used the table above
gave-divisor = gave the divisor
carry-added-first = added the carry before multiplying
carry-used-twice = used a carry again in the next row
carry-written = wrote the carry in the answer
tens-as-ones = multiplied the tens as ones
two-of-four-parts = only tens × tens and ones × ones
one-row = multiplied by the ones only
only-ones = worked only on the ones
only-tens = worked only on the tens
went-past = used the multiple above
counted-to-next = counted up to the next multiple
remainder-dropped = left out the remainder
remainder-swapped = swapped answer and remainder

## Missing numbers, doubles and halves

added-shown = added the two numbers shown
subtracted-shown = subtracted the two numbers shown
multiplied-shown = multiplied the two numbers shown
divided-shown = divided the two numbers shown
copied-number = copied a number shown
halved = halved it
doubled = doubled it
added-two = added 2
took-two = took away 2
odd-ten-lost = did not halve the odd ten

## Place value and rounding

digit-itself = gave the digit, not its worth
place-too-low = one place too low
place-too-high = one place too high
counted-from-left = counted places from the left
rest-of-number = took the later digits too
whole-number = gave the whole number
counted-pieces = counted the pieces, not their worth
zero-left-out = left out the zero
rounded-down = rounded down, not up
rounded-up = rounded up, not down
five-down = rounded a 5 down
wrong-place = rounded to the wrong place
lowered-digit = lowered the digit to round down
kept-digits = rounded up but kept the later digits
zeros-left-off = left off the zeros

## Time, money and measures

next-hour = read the next hour
hour-before = read the hour before
long-hand-as-hour = read the long hand as the hour
hands-swapped = swapped the hands
minute-numeral = read the minute hand’s numeral
past-and-to = mixed up “past” and “to”
half-and-oclock = mixed up o’clock and half past
five-out = began the fives at the 12
counted-coins = counted the coins, not their worth
kept-step = kept counting in the same steps
wholes-as-small = counted 1.00 or 2.00 as 0.01 or 0.02
counted-on-in-ones = counted on in ones after the first coin
coin-twice = counted a coin twice
missed-coin = missed a coin
whole-too-many = counted on 1.00 too many
ten-too-many = counted on 0.10 too many
stopped-at-whole = counted on only to the next whole
kept-parts = subtracted only the whole part
gave-price = gave the price
factor-of-ten = out by a factor of ten
ten-for-all = used 10 for these units
wrong-way = mixed up × and ÷
unchanged = did not change the number
perimeter-for-area = found the perimeter
area-for-perimeter = found the area
two-sides = added only two sides
three-sides = added only three sides
one-side = took it for a square
area-doubled = doubled the area

## Fractions

shaded-over-unshaded = put shaded over unshaded
counted-unshaded = counted the unshaded parts
counted-lines = counted the lines, not the parts
upside-down = turned the fraction upside down
one-part = took only one part
other-part = found the part that is left
divided-by-top = divided by the numerator
not-divided = multiplied but did not divide
gave-bottom = gave the denominator
took-bottom = subtracted the denominator
not-finished = stopped before the simplest form
different-divisors = divided by two different numbers
only-top = divided only the numerator
only-bottom = divided only the denominator
took-same = subtracted, instead of dividing
added-bottoms = added the denominators
subtracted-bottoms = subtracted the denominators
multiplied-bottoms = multiplied the denominators
added-tops = added the numerators
multiplied-tops = multiplied the numerators
bottom-left-out = left out the denominator
tops-unchanged = changed only the denominators
added-to-scale = scaled up by adding, not multiplying
kept-smaller-bottom = just kept the smaller denominator
wrong-tops-scaled = scaled by the wrong denominators
wholes-left-out = left out the whole numbers
wholes-apart = did wholes and fractions apart
cross-multiplied = cross-multiplied
kept-bottom = kept the denominator
only-bottoms = multiplied only the denominators
not-inverted = did not invert the divisor
inverted-first = inverted the first number
inverted-both = inverted both numbers

## Decimals and percentages

lined-up-right = lined the digits up on the right
parts-apart = did each side of the point apart
point-left = ten times too small
point-right = ten times too large
point-ignored = left out the point
added-zeros = just added zeros
only-wholes = multiplied only the whole part
divided-by-percent = divided by the percentage
took-percent = subtracted the percentage
stopped-at-ten = stopped at 10%
gave-percent = gave the percentage itself
digits-copied = copied the fraction’s digits
bottom-as-answer = used only the denominator
top-as-answer = used only the numerator

## Negative numbers, powers and algebra

wrong-sign = got the sign wrong
two-minuses = took two minuses for one
wrong-direction = went the wrong way on the line
first-sign-ignored = ignored the first sign
zero-counted = counted zero as a step
left-to-right = worked from left to right
brackets-ignored = ignored the brackets
add-before-subtract = did + before −
times-before-divide = did × before ÷
added-first = did + and − first
step-left-out = left out a step
power-as-times = multiplied by the exponent
power-swapped = swapped base and exponent
one-factor-more = multiplied once too often
one-factor-fewer = multiplied once too few
next-square = mixed up two nearby squares
quartered = divided by 4
root-halved = found the root, then halved it
squared = squared it
same-operation = the same operation, not its inverse
wrong-inverse = used the wrong inverse
gave-other-side = gave the right-hand side
one-step = did only one step
divided-first = divided only some of the terms
joined-terms = joined the x term and the number
x-terms-added = added the x terms
x-term-ignored = ignored the x on the right
number-ignored = ignored the number on the left

## English words

homophone = a word that sounds the same
single-letter = missed a double letter
doubled-letter = doubled a single letter
letters-swapped = swapped two letters
silent-letter = left out a silent letter
as-it-sounds = spelt it as it sounds
wrong-vowel = wrong letters for a weak vowel
extra-e = added an e
