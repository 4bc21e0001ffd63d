//! Every language has each text that English has, with the same arguments, and English has each that the code names.

use std::collections::BTreeSet;
use std::path::Path;

use fluent_bundle::FluentResource;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_mazes::frozen::skill::Alphabet;

use super::catalogue::{Catalogue, argument_names, ids_of};
use super::language::File;
use super::{Caption, Language, Phrase, Story, Tale};

/// Leaves out the texts that a language keeps for its own grammar.
fn ids(source: &str) -> BTreeSet<String> {
    let all = ids_of(&FluentResource::try_new(source.into()).unwrap());
    all.into_iter().filter(|id| !id.starts_with("counted-")).collect()
}

/// Gives the arguments that a text shows and the number of its lines, or `None` if it cannot be written.
fn outline_of<'a>(
    catalogue: &Catalogue,
    id: &str,
    names: &BTreeSet<&'a str>,
) -> Option<(Vec<&'a str>, usize)> {
    let numbered = || names.iter().copied().zip(7010_u32..);
    let text = catalogue.format(id, numbered().map(|(name, number)| (name, number.into())))?;
    let shown = numbered().filter(|(_, number)| text.contains(&number.to_string()));
    Some((
        shown.map(|(name, _)| name).collect(),
        if id == "other-names" { 0 } else { text.split('\n').count() },
    ))
}

/// Lists the ids that only one of two files has, and those whose arguments or lines differ.
fn differences(english: &'static str, tag: &str, other: &'static str) -> Vec<String> {
    let names = argument_names(english);
    let catalogues = [Catalogue::new("en", english), Catalogue::new(tag, other)];
    let differs = |id: &String| {
        let [wanted, found] = catalogues.each_ref().map(|catalogue| outline_of(catalogue, id, &names));
        wanted.is_none() || wanted != found
    };
    (&ids(english) | &ids(other)).into_iter().filter(differs).collect()
}

#[test]
fn a_missing_id_argument_or_line_is_found() {
    let english = "a = One\nb = { $count } cats\nc =\n    x\n    y\nd = { $count }\ne = Same\n";
    let other = "b = Katzen\nc = x\nd = { $cuont }\ne = Gleich\nf = Mehr\n";
    assert_eq!(differences(english, "de", other), ["a", "b", "c", "d", "f"]);
}

#[test]
fn every_language_has_the_texts_of_english_in_words_of_its_own() {
    for (&language, &file) in
        Language::ALL.iter().flat_map(|language| File::ALL.iter().map(move |file| (language, file)))
    {
        let (english, source) = (Language::English.source(file), language.source(file));
        assert_eq!(differences(english, language.name(), source), [""; 0], "{language} {file:?}");
        let all = ids(english);
        let is_copied = |id: &&String| {
            let [text, english] =
                [language, Language::English].map(|language| language.catalogue(file).find(id));
            text.is_some() && text == english
        };
        let copied = all.iter().filter(is_copied).count();
        assert!(
            language == Language::English || copied * 4 < all.len(),
            "{language} {file:?} has {copied} in English"
        );
    }
}

fn sources(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn english_has_every_id_that_the_code_names() {
    let known: BTreeSet<String> =
        File::ALL.iter().flat_map(|&file| ids(Language::English.source(file))).collect();
    let code: String =
        sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).split_whitespace().collect();
    let calls = ["text", "list", "filled"].into_iter().flat_map(|method| {
        ["words", "words()", "descriptions()"].map(|catalogue| format!("{catalogue}.{method}(\""))
    });
    let calls: Vec<String> = calls.collect();
    let named: BTreeSet<&str> = calls
        .iter()
        .flat_map(|call| code.split(call).skip(1))
        .filter_map(|rest| rest.split('"').next())
        .collect();
    assert!(named.len() > 80, "{}", named.len());
    assert_eq!(Vec::from_iter(named.into_iter().filter(|&id| !known.contains(id))), [""; 0]);
}

#[test]
fn every_phrase_story_and_shape_has_its_words() {
    let outlines = || Outline::ALL.iter().copied();
    let tales = outlines().skip(1).map(Tale::Outline).chain(Story::ALL.iter().copied().map(Tale::Theme));
    for tale in tales {
        assert!(tale.title(Language::English).and(tale.story(Language::English)).is_some(), "{tale:?}");
    }
    assert!(
        outlines()
            .all(|outline| Language::English.descriptions().find(&format!("shape-{outline}")).is_some())
    );
    assert!(Phrase::ALL.iter().all(|phrase| Language::English.sheet_words().find(phrase.name()).is_some()));
    for &language in Language::ALL {
        assert!(
            [Phrase::Par, Phrase::SolutionOnPage].iter().all(|&phrase| language
                .say(phrase)
                .matches('#')
                .count()
                == 1)
        );
        assert!(Alphabet::named(language.sheet_words().text("alphabet")).is_some(), "{language}");
    }
}

#[test]
fn a_count_takes_its_languages_plural() {
    let steps = |language: Language| {
        [1, 3, 5, 22].map(|count| Caption::Steps(count).told_in(language.lesson_words()))
    };
    assert_eq!(steps(Language::English), ["1 step", "3 steps", "5 steps", "22 steps"]);
    assert_eq!(steps(Language::Polish), ["1 krok", "3 kroki", "5 kroków", "22 kroki"]);
}
