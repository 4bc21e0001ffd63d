//! What can be wrong with a skill's numbers or words.

use mazepress_base::message::Quoted;

mazepress_base::errors! {
    pub(crate) enum SkillError {
        OutOfRange { name: String, number: u32, least: u32, most: u32, example: u32 } = Invalid,
            "{name} {number} cannot be made into a maze",
            "Give a number from {least} to {most}, as in {name} {example}." => "skill-number"(least, most);
        TakesNoNumber { phrase: &'static str } [preset] = Invalid,
            "{phrase} takes no number",
            "Leave the number out, as in {phrase}. The level sets how hard the questions are: see {preset}."
            => "skill-takes-no-number";
        CountTooLong { numbers: u32, most: u32, first: u32, landing: u32, by: String } = Invalid,
            "that is {numbers} numbers, over the limit of {most} on a sheet",
            "Count a part of it, as in count {first}-{landing}{by}, or count in larger steps."
            => "count-too-long"(numbers, most);
        CountTooShort { fewest: u32 } = Invalid,
            "a count needs at least {fewest} numbers",
            "Count further, as in count 1-10." => "count-too-short"(fewest);
        CountMissesEnd { first: u32, by: String, last: u32, landing: u32 } = Invalid,
            "counting from {first}{by} does not land on {last}",
            "End where it does land, as in count {first}-{landing}{by}." => "count-misses-end"(last, landing);
        SpellingTooLong { letters: usize, most: usize } = OverLimit,
            "that is {letters} letters, over the limit of {most} on a sheet",
            "Give shorter words, or have them spelt fewer times." => "spelling-too-long"(letters, most);
        SpellingTooShort { text: Quoted } = Invalid,
            "{text} is too short to spell",
            "Give a word with at least two different letters, as in spell cat. For one letter, use letter a."
            => "spelling-too-short";
        TooManyToLookFor { count: usize, most: usize } = OverLimit,
            "that is {count} things to look for, over the limit of {most}",
            "Give fewer, as in letters s a t p or words the and is." => "too-many-to-look-for"(count, most);
        UnknownLetter { text: Quoted } = Invalid,
            "{text} is not a letter of an alphabet that is known",
            "Give one such as letter b. For any other script, give items with Right and Wrong columns."
            => "not-a-letter";
        Prime { number: u32, next: u32 } = Invalid,
            "{number} is prime, so it has only two factors",
            "Give a number with more, as in factors {next}." => "prime-has-few-factors"(number);
        OddFraction { top: u32, bottom: u32 } = Invalid,
            "equals {top}/{bottom} cannot be made into a maze",
            "Give a top from 1 to 20 and a bottom from 2 to 20, as in equals 3/4." => "skill-numbers";
        NoSuchTable { least: u32, most: u32 } = Invalid,
            "there is no such table",
            "Give tables from {least} to {most}, as in times 6 7 8 or divide 7."
            => "skill-number"(least, most);
    }
}
