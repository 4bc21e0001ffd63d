//! Skill mazes in Hindi.

use super::{Alphabet, SkillWords, Work};

pub(in crate::locale) static WORDS: SkillWords = SkillWords {
    alphabet: Alphabet::Devanagari,
    work,
    by_sides: "ऊपर, नीचे, दाएँ या बाएँ चलो।",
    boxes: "रास्ते में {} खाने हैं।",
    answers: "क्रम से: {}",
    collect: "रास्ते में मिले अक्षर खाली जगहों में लिखो।",
};

const QUIZ: &str = "सही उत्तर वाले रास्ते पर चलो। अंत में × मिले तो लौट जाओ।";

fn work(work: Work) -> [&'static str; 2] {
    match work {
        Work::Count => ["{} से {} तक गिनती", "{} से {} तक गिनते हुए चलो।"],
        Work::CountInSteps => ["{} की छलाँग से गिनती", "{} की छलाँग लगाते हुए {} से {} तक गिनो।"],
        Work::Alphabet => ["वर्णमाला", "वर्णमाला के क्रम में ‘{}’ से ‘{}’ तक चलो।"],
        Work::Spell => ["वर्तनी", "अक्षरों पर चलते हुए बनाओ: {}।"],
        Work::Letter => ["अक्षर ‘{}’", "केवल अक्षर ‘{}’ पर चलो।"],
        Work::Number => ["संख्या {}", "केवल संख्या {} पर चलो।"],
        Work::Multiples => ["{} के गुणज", "केवल {} के गुणजों पर चलो।"],
        Work::Factors => ["{} के गुणनखंड", "केवल {} के गुणनखंडों पर चलो।"],
        Work::Equals => ["{} बनाने के तरीके", "केवल उन सवालों पर चलो जिनका उत्तर {} है।"],
        Work::Fraction => ["{} के बराबर", "केवल {} के बराबर भिन्नों पर चलो।"],
        Work::Even => ["सम संख्याएँ", "केवल सम संख्याओं पर चलो।"],
        Work::Odd => ["विषम संख्याएँ", "केवल विषम संख्याओं पर चलो।"],
        Work::Primes => ["अभाज्य संख्याएँ", "केवल अभाज्य संख्याओं पर चलो।"],
        Work::Sort => ["एक जैसे कौन-से हैं?", "केवल इन खानों पर चलो: {}।"],
        Work::Add => ["{} तक का जोड़", QUIZ],
        Work::Subtract => ["{} तक का घटाव", QUIZ],
        Work::Times => ["पहाड़े: {}", QUIZ],
        Work::Divide => ["{} से भाग", QUIZ],
        Work::Questions => ["सवालों की राह", QUIZ],
    }
}
