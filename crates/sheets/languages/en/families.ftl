### The families of questions: what their sheets are called, and the words in their boxes.

# These follow a title's own rule, if it has one.
arrows-rule = Follow the arrow with the right answer. At a cross, go back.
collect-digits = Write the ringed numbers on your way in the blanks.
working = Working

decimal-mark = .
# This stands between a quotient and its remainder, as in 7 r 1.
remainder = r
unit-symbols = mm cm m km g kg mL L
euros = €{ $amount }
euro-cents = { $amount }c

# These are questions. Each must be short enough for a small box.
ask-of = { $part } of { $whole }
ask-nearest = { $number } to the nearest{ "\u00A0" }{ $unit }
ask-nearest-whole = { $number } to the nearest whole
ask-double = double { $number }
ask-half = half of { $number }
ask-decimal = { $fraction } as a decimal
ask-percent = { $fraction } as a percent
ask-change =
    Price { $cost }
    Paid { $paid }
ask-area = Area?
ask-perimeter = Perimeter?

# Each of these is a title. Its id is its phrase.
place-value = Place value
    .rule = What is the underlined digit worth?
blocks = Base-ten blocks
    .rule = What number do the blocks show?
round-10 = Rounding to the nearest 10
round-100 = Rounding to the nearest 100
round-1000 = Rounding to the nearest 1000
round-1 = Rounding to a whole number
round-0-1 = Rounding to tenths
round-0-01 = Rounding to hundredths
missing-number = Missing numbers
    .rule = Which number goes in the square?
double = Doubles
half = Halves
multiply-2-digits = Multiplying two-digit numbers
remainders = Dividing with remainders
time-hours = Time: o’clock
    .rule = { time-rule }
time-half = Time: half past
    .rule = { time-rule }
time-quarters = Time: quarter past and to
    .rule = { time-rule }
time-5-minutes = Time: to five minutes
    .rule = { time-rule }
time-rule = What time is it?
money-gbp = Counting coins (£)
    .rule = { money-rule }
money-usd = Counting coins (US$)
    .rule = { money-rule }
money-eur = Counting coins (€)
    .rule = { money-rule }
money-rule = How much money is there?
change-gbp = Giving change (£)
    .rule = { change-rule }
change-usd = Giving change (US$)
    .rule = { change-rule }
change-eur = Giving change (€)
    .rule = { change-rule }
change-rule = How much change is there?
fraction-pictures = Shaded fractions
    .rule = What fraction is shaded?
fractions-of = Fractions of amounts
simplify-fractions = Simplifying fractions
    .rule = Find each fraction’s simplest form.
add-fractions = Adding fractions
    .rule = { fractions-rule }
subtract-fractions = Subtracting fractions
    .rule = { fractions-rule }
multiply-fractions = Multiplying fractions
    .rule = { fractions-rule }
divide-fractions = Dividing fractions
    .rule = { fractions-rule }
fractions-rule = Simplify if you can.
add-decimals = Adding decimals
subtract-decimals = Subtracting decimals
multiply-decimals = Multiplying decimals
powers-of-10 = × and ÷ by 10, 100 and 1000
percent = Percentages of amounts
convert-fractions = Converting fractions
add-integers = Adding negative numbers
subtract-integers = Subtracting negative numbers
multiply-integers = Multiplying negative numbers
divide-integers = Dividing negative numbers
order-of-operations = Order of operations
powers = Powers
roots = Square roots
equations = One-step equations
    .rule = { equations-rule }
equations-two-step = Two-step equations
    .rule = { equations-rule }
equations-both-sides = Equations with x on both sides
    .rule = { equations-rule }
equations-rule = Solve for x.
measures = Measures
metric-units = Metric units
area-and-perimeter = Area and perimeter
area = Area of rectangles
perimeter = Perimeter of rectangles
# The words of these two are always English, so in any other language the title must say that.
homophones = Words that sound alike
    .rule = Which word fills the gap?
spellings = Spot the spelling
    .rule = Which spelling is right?
