//! The cards of the skills that are quizzes, each with one of its questions.

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::skill::Form;
use mazepress_render::output::svg;
use mazepress_sheets::kinds::{sample_question, title_of_skill};
use mazepress_sheets::locale::Language;
use mazepress_sheets::spec::{ListedSkill, SkillList};
use serde::Serialize;

use super::order::SPELLINGS;

#[derive(Serialize)]
pub(super) struct SkillCard {
    value: &'static str,
    /// Only the card of the teacher's own spellings has these, as an example.
    words: &'static str,
    picture: String,
    caption: String,
    subject: &'static str,
    ages: [u8; 2],
    /// A search finds it by these too.
    other_names: String,
}

fn value_of(listed: &ListedSkill) -> &'static str {
    if listed.phrase.starts_with(SPELLINGS) { SPELLINGS } else { listed.phrase }
}

fn file_name(listed: &ListedSkill) -> String {
    value_of(listed).replace([' ', '.'], "_")
}

pub(super) fn cards(language: Language) -> Result<Vec<SkillCard>> {
    let mut cards = Vec::new();
    for listed in SkillList::built_in().skills {
        let (skill, value) = (listed.skill()?, value_of(&listed));
        if skill.form() == Form::Quiz {
            cards.push(SkillCard {
                value,
                words: listed.phrase[value.len()..].trim_start(),
                picture: format!("question-{language}/{}", file_name(&listed)),
                caption: title_of_skill(&listed, language)?,
                subject: listed.subject,
                ages: listed.ages,
                other_names: listed.search_words(),
            });
        }
    }
    Ok(cards)
}

pub(super) fn picture(tag: &str, name: &str) -> Option<Vec<u8>> {
    let language = *Language::ALL.iter().find(|language| language.name() == tag)?;
    let listed = SkillList::built_in().skills.into_iter().find(|listed| file_name(listed) == name)?;
    Some(svg::encode(&sample_question(&listed, language).ok()??, value_of(&listed)))
}
