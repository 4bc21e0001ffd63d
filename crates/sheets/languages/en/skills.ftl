### The words of skill mazes.

# These follow the rule of a skill or of a secret, and the last is on a key.
by-sides = Move up, down, left or right.
boxes = The way has { $count } boxes.
collect = Write the letters on your way in the blanks.
answers = In order: { $answers }

# Each skill has a title and a rule.
quiz-rule = Take the path with the right answer. At a cross, go back.
count = Count from { $first } to { $last }
    .rule = Count your way from { $first } to { $last }.
count-in-steps = Count in { $step }s
    .rule = Count in { $step }s from { $first } to { $last }.
alphabet = The alphabet
    .rule = Follow the alphabet from { $first } to { $last }.
spell = Spelling
    .rule = Follow the letters to spell: { $words }.
letter = The letter { $letter }
    .rule = Go only on the letter { $letter }.
letters = Find the letters
    .rule = Go only on these letters: { $letters }.
word = The word “{ $words }”
    .rule = Go only on the word “{ $words }”.
words = Find the words
    .rule = Go only on these words: { $words }.
# The words of these two are always English, so in any other language the rule must say that.
sound = The sound { $sound }
    .rule = Go only on words that have the sound { $sound }.
starts-with = It starts with { $sound }
    .rule = Go only on pictures that start with the sound { $sound }.
dots = Dots that show { $number }
    .rule = Go only where the dots show { $number }.
count-dots = Count the dots
    .rule = Follow the dots from { $first } to { $last }.
number = The number { $number }
    .rule = Go only on the number { $number }.
multiples = Multiples of { $number }
    .rule = Go only on multiples of { $number }.
factors = Factors of { $number }
    .rule = Go only on factors of { $number }.
equals = Ways to make { $number }
    .rule = Go only on sums that make { $number }.
fraction = The same as { $fraction }
    .rule = Go only on fractions that equal { $fraction }.
even = Even numbers
    .rule = Go only on even numbers.
odd = Odd numbers
    .rule = Go only on odd numbers.
primes = Prime numbers
    .rule = Go only on prime numbers.
sort = Which ones belong?
    .rule = Go only on these: { $texts }.
add = Adding to { $number }
    .rule = { quiz-rule }
subtract = Taking away within { $number }
    .rule = { quiz-rule }
times = Times tables: { $tables }
    .rule = { quiz-rule }
divide = Dividing by { $tables }
    .rule = { quiz-rule }
questions = Question trail
    .rule = { quiz-rule }
