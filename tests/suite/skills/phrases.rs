//! Phrases as people type them, and those that must be refused.

use super::sheets;
use crate::support::{make, pdf, refusal, warnings};

#[test]
fn a_phrase_is_read_forgivingly() {
    let spellings = [
        ("count 3 to 36 in 3s", "count 3-36 by 3"),
        ("Count from 3 – 36 in steps of 3.", "count 3-36 by 3"),
        ("count back from 20", "count 20-1"),
        ("count in 5s to 50", "count 5-50 by 5"),
        ("count 100 to 1,000 by 100", "count 100-1000 by 100"),
        ("count", "count 1-30"),
        ("multiples of 7", "multiples 7"),
        ("times 6,7, and 8", "times 6 7 8"),
        ("7 times table", "times 7"),
        ("times tables 2-4", "times 2 3 4"),
        ("divide by 7", "divide 7"),
        ("number bonds to 10", "bonds 10"),
        ("times tables up to 4", "times 2 3 4"),
        ("skip counting in twos to ten", "count 2-10 by 2"),
        ("count in 10s from 3", "count 3-113 by 10"),
        ("numbers 1-10", "count 1-10"),
        ("fractions equal to ¾", "equals 3/4"),
        ("the letter S", "letter S"),
        ("spelling words: cat dog x2", "spell cat dog cat dog"),
        ("prime numbers up to 100", "primes to 100"),
        ("EVEN", "even to 50"),
        ("Spell: Because, friend", "spell Because friend"),
        ("spell cat 2 times", "spell cat cat"),
        ("letter 'B'", "letter B"),
        ("alphabet upper case", "alphabet capitals"),
    ];
    for (typed, meant) in spellings {
        assert_eq!(sheets(&format!("skill={typed}"))[0].skill, meant);
    }
}

#[test]
fn a_bad_phrase_is_refused_with_one_that_works() {
    #[rustfmt::skip]
    let phrases = [
        "count 1-5000", "count 1-2", "count 1-20 by 3", "count 1-20 by 0", "count -5 to 5", "count 10 to -10", "count 0.5 to 5", "count 1-99999999999",
        "multiples 0", "multiples 1", "multiples", "divide 0", "times 21", "factors 1", "factors 13", "spell a", "spell", "spell aaa",
        "letter sh", "letter 7", "equals 1/0", "add 2", "add 10 20", "timse 7", "times divide 7", "add 1/2", "spell {Name}", "7",
    ];
    for phrase in phrases {
        let error = refusal(&format!("skill={phrase}"));
        assert_eq!(error.field(), Some("skill"), "{phrase}");
        let offer = error
            .hint()
            .unwrap()
            .split_once("as in ")
            .and_then(|(_, rest)| rest.split([',', '.']).next()?.split(" or ").next());
        offer.into_iter().for_each(|offer| _ = make(&format!("skill={offer}")));
    }
    assert!(refusal("skill=timse 7").hint().unwrap().starts_with("Did you mean times 7?"));
    assert_eq!(refusal(&format!("skill=spell {}", "word".repeat(11))).code(), "over_limit");
}

#[test]
fn a_skill_excludes_the_other_kinds_and_says_what_it_passes_over() {
    for other in [
        "daily=today",
        "lesson=bfs",
        "tile_puzzle=small",
        "codes=4C8N-X2HB-402R-T6XG",
        "link=https://example.org",
    ] {
        assert_eq!(refusal(&format!("skill=even&{other}")).code(), "conflict", "{other}");
    }
    assert_eq!(refusal("skill=spell {name}").code(), "conflict");
    assert_eq!(warnings("skill=even&outline=cat"), ["no_effect"]);
    assert_eq!(warnings("skill=spell cat"), ["effort_out_of_reach"]);
    assert!(warnings("skill=even&topic=sea&preset=easy&key_style=hint").is_empty());
}

#[test]
fn the_alphabet_and_the_words_follow_the_language() {
    let spanish = &sheets("skill=alphabet&language=es")[0];
    assert_eq!((spanish.route.len(), spanish.labels[spanish.route[14]].as_deref()), (27, Some("ñ")));
    for language in mazepress::Language::all() {
        for phrase in crate::support::skill::PHRASES.iter().step_by(2) {
            let text = pdf::pages(&make(&format!("skill={phrase}&language={language}&keys=none")))[0].text();
            let last = phrase.rsplit([' ', '-']).next().filter(|word| word.len() < 3).unwrap_or_default();
            assert!(!text.contains("{}") && text.contains(last), "{language} {phrase}");
        }
    }
}
