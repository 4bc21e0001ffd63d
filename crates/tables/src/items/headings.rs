//! Finds the header of a list of items, and what each of its headings says.

use mazepress_base::error::{Error, Result};
use mazepress_base::text::in_ascii_figures;

use super::clutter::is_clutter;
use crate::messages::{ItemError, ItemWarning};
use crate::roster::table::{Row, follows_gap, place_of_header};
use crate::roster::words;

/// Each list has words without a last s, and in Latin letters without their accents. They are model-written.
const QUESTION: &str = "question q prompt problem clue stem pregunta frage fragen pergunta domanda pytanie soru vraag \
    запитання питання سؤال السؤال सवाल प्रश्न 问题 题目";
const ANSWER: &str = "answer an solution key respuesta antwort antworten losung reponse resposta risposta odpowiedz cevap antwoord \
    відповідь جواب الجواب إجابة الإجابة उत्तर जवाब 答案 正确答案";
const RIGHT: &str = "right correct correcta correcte richtig richtige bonne certa correta corretta poprawna dogru \
    правильна правильно الصحيحة الصحيح صحيح सही 正确";
const WRONG: &str = "wrong incorrect distractor distracter decoy incorrecta falsch falsche mauvaise fausse errada incorreta sbagliata \
    bledna niepoprawna yanlis хибна неправильна الخاطئة خطأ गलत ग़लत 错误 错误答案";
const CHOICE: &str = "option choice alternative opcion choix alternativa opcao opzione \
    opcja secenek варіант خيار الخيار विकल्प 选项";
const IDLE: &str = "text word the your possible other list";
/// Beside a word for the answer, these say that it is given by its place.
const PLACE: &str = "number no # letter index";
/// A first row of these is taken for headings.
const TOPICS: &str = "term definition word meaning translation front back vocabulary vocab phrase sentence description \
    english french spanish german italian portuguese welsh irish latin polish turkish arabic hindi chinese mandarin japanese \
    russian ukrainian greek dutch korean anglai francai espanol ingle deutsch englisch franzosisch italiano portugue \
    mot wort palabra palavra termino terme begriff traduction traduccion ubersetzung significado definicion bedeutung \
    country capital city state continent river currency language animal baby element symbol formula name shape colour color \
    singular plural verb noun adjective past present tense infinitive opposite synonym antonym \
    sum calculation equation expression result value fraction decimal percentage date year event note example category topic \
    polski angielski niemiecki slowo tlumaczenie turkce ingilizce kelime anlam inglese parola traduzione \
    українська англійська слово переклад العربية الإنجليزية الكلمة المعنى हिंदी हिन्दी अंग्रेज़ी शब्द अर्थ 中文 汉语 英文 英语 单词 词语 意思 翻译 拼音";
/// Columns with these headings say something about an item, and are neither its question nor its answer.
const ASIDES: &str = "unit lesson chapter week topic category subject type tag level difficulty id part of speech po gender \
    article note comment example hint image picture audio pronunciation";
/// More rows of items than this cannot stand above the header.
const MOST_TITLES: usize = 2;
const SAMPLE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Question,
    Answer,
    Right,
    Wrong,
    /// This is one of the answers of a multiple choice.
    Choice,
}

/// A template explains a heading in brackets or after a dash.
fn stems(cell: &str) -> Vec<String> {
    let bare =
        [" - ", " – ", "("].into_iter().fold(cell, |cell, mark| cell.split(mark).next().unwrap_or_default());
    words(&in_ascii_figures(bare))
        .into_iter()
        .map(|word| word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(&word).into())
        .collect()
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ')
        .any(|listed| listed == word || (!word.is_ascii() && !listed.is_ascii() && words(listed) == [word]))
}

/// A heading may be plural or numbered, as in "Wrong answer 2" or "Option B".
pub(super) fn heading(cell: &str) -> Option<Heading> {
    let mut stems = stems(cell);
    let is_a_label = |word: &mut String| {
        word.parse::<u8>().is_ok() || (word.len() == 1 && ("a"..="j").contains(&word.as_str()))
    };
    let label = stems
        .pop_if(is_a_label)
        .or_else(|| stems.pop_if(|word| word.len() == 1 && word != "q" && word != "#"));
    let has = |list: &str| stems.iter().any(|word| is_in(list, word));
    let names_answer = has(ANSWER) || has(CHOICE);
    let is_known = |word: &String| {
        [QUESTION, ANSWER, RIGHT, WRONG, CHOICE, IDLE].iter().any(|list| is_in(list, word))
            || (is_in(PLACE, word) && (has(RIGHT) || has(ANSWER)))
    };
    let meanings = [
        (has(WRONG), Heading::Wrong),
        (has(RIGHT) && (names_answer || has(PLACE)), Heading::Answer),
        (has(RIGHT), Heading::Right),
        (has(CHOICE) || (has(ANSWER) && label.is_some()), Heading::Choice),
        (has(ANSWER), Heading::Answer),
        (has(QUESTION), Heading::Question),
        (
            stems.is_empty() && cell.len() == 1 && label.is_some_and(|label| label.parse::<u8>().is_err()),
            Heading::Choice,
        ),
    ];
    meanings.into_iter().find(|meaning| meaning.0 && stems.iter().all(is_known)).map(|meaning| meaning.1)
}

pub(super) fn columns(header: &Row, wanted: &[Heading]) -> Vec<usize> {
    let is_wanted =
        |cell: &&(usize, String)| heading(&cell.1).is_some_and(|meaning| wanted.contains(&meaning));
    header.cells.iter().filter(is_wanted).map(|cell| cell.0).collect()
}

/// Whether a row's headings are sure signs of a list.
pub(super) fn is_header(row: &Row) -> bool {
    let found: Vec<Heading> = row.cells.iter().filter_map(|cell| heading(&cell.1)).collect();
    let has = |wanted: &[Heading]| found.iter().any(|meaning| wanted.contains(meaning));
    let asks = row.cells.iter().take(2).any(|(_, cell)| cell.contains('?') && heading(cell).is_none());
    if asks {
        return false;
    }
    let has_answer = has(&[Heading::Answer, Heading::Right]);
    (has(&[Heading::Question]) && (has_answer || has(&[Heading::Choice])))
        || (has_answer && has(&[Heading::Wrong]))
        || (has(&[Heading::Answer]) && found.len() > 2)
}

pub(super) fn is_an_aside(cell: &str) -> bool {
    let stems = stems(cell);
    !stems.is_empty() && stems.iter().all(|word| is_in(ASIDES, word))
}

fn is_a_topic(cell: &str) -> bool {
    let mut stems = stems(cell);
    stems.pop_if(|word| word.parse::<u8>().is_ok());
    let is_known = |word: &String| [TOPICS, QUESTION, ANSWER, IDLE].iter().any(|list| is_in(list, word));
    !stems.is_empty() && !cell.contains('?') && stems.iter().all(is_known)
}

/// Whether a row of unknown headings is known by its words, or by being unlike the rows under it.
fn seems_a_header(row: &Row, below: &[Row]) -> bool {
    let below: Vec<&Row> =
        below.iter().take(SAMPLE).filter(|row| !row.is_lone() && !is_clutter(row, None)).collect();
    let is_a_label = |cell: &str| {
        !cell.contains(|mark: char| mark.is_numeric() || mark == '?') && cell.split(' ').count() <= 3
    };
    let is_capitalised = |cell: &str| !cell.starts_with(char::is_lowercase);
    let nearly_all = |column: usize, test: &dyn Fn(&str) -> bool| {
        below.iter().filter(|row| !row.cell(column).is_empty() && test(row.cell(column))).count() * 10
            >= below.len() * 9
    };
    let topics = row
        .cells
        .iter()
        .filter(|(column, cell)| is_a_topic(cell) && !nearly_all(*column, &is_a_topic))
        .count();
    let stands_out = |(column, title): &(usize, String)| {
        nearly_all(*column, &|cell| cell.contains(|mark: char| mark.is_numeric() || mark == '?'))
            || (!title.contains(' ') && nearly_all(*column, &|cell| !is_a_label(cell)))
    };
    let are_all = |test: &dyn Fn(&str) -> bool| row.cells.iter().all(|cell| test(&cell.1));
    let is_over_small_letters =
        || row.cells.iter().all(|cell| nearly_all(cell.0, &|cell| !is_capitalised(cell)));
    let is_a_title = |(column, cell): &(usize, String)| {
        is_a_label(cell) || (is_a_topic(cell) && !nearly_all(*column, &is_a_topic))
    };
    row.cells.iter().all(is_a_title)
        && (topics > 1
            || row.cells.iter().any(stands_out)
            || (are_all(&is_capitalised) && (topics > 0 || is_over_small_letters())))
}

/// How a list begins.
pub(super) struct Top {
    pub(super) header: Option<usize>,
    pub(super) first_item: usize,
    /// This says how the first row was taken, where that is a guess.
    pub(super) guess: Option<ItemWarning>,
}

impl Top {
    pub(super) fn find(rows: &[Row], told: Option<usize>) -> Result<Self> {
        let sure = |header: Option<usize>| Self {
            header,
            first_item: header.map_or(0, |index| index + 1),
            guess: None,
        };

        let first = rows.first().ok_or_else(|| Error::from(ItemError::Empty))?;
        if first.number == 0 {
            return Ok(sure(Some(0)));
        }
        if let Some(number) = told {
            return place_of_header(rows, number).map(sure);
        }
        let mut wide = (0..rows.len()).filter(|&index| !rows[index].is_lone() && !rows[index].is_hidden);
        // Further down, "right, wrong" is one of a list of opposites.
        let is_at_the_head = |&(above, index): &(usize, usize)| {
            let names_question = !columns(&rows[index], &[Heading::Question]).is_empty();
            let is_near = above <= MOST_TITLES && (names_question || follows_gap(rows, index));
            above == 0 || is_near || (names_question && rows[index].cells.len() > 2)
        };
        if let Some((_, index)) = wide
            .clone()
            .enumerate()
            .filter(is_at_the_head)
            .take(SAMPLE)
            .find(|entry| is_header(&rows[entry.1]))
        {
            return Ok(sure(Some(index)));
        }
        let is_a_title = |index: usize| {
            index + 2 < rows.len() && follows_gap(rows, index + 1) && !follows_gap(rows, index + 2)
        };
        let lone = || Error::from(ItemError::OneColumn);
        let index = wide.next().ok_or_else(lone)?;
        let index = if is_a_title(index) && !seems_a_header(&rows[index], &rows[index + 1..]) {
            index + 1
        } else {
            index
        };
        let (number, titles) =
            (rows[index].number, if index > 0 { ", and what is above it for a title" } else { "" });
        Ok(if seems_a_header(&rows[index], &rows[index + 1..]) {
            let guess = ItemWarning::TakenForHeadings { row: number, titles: titles.into() };
            Self { guess: Some(guess), ..sure(Some(index)) }
        } else {
            let guess = ItemWarning::TakenForAQuestion { row: number, titles: titles.into() };
            Self { header: None, first_item: index, guess: Some(guess) }
        })
    }
}
