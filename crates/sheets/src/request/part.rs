//! A part of a pack, or the whole of any other job.

use std::sync::Arc;

use mazepress_base::message::Message;
use mazepress_mazes::frozen::skill::letters_of;
use mazepress_mazes::frozen::{Code, Recipe};

use super::defaults;
use super::defaults::hides;
use super::look::look;
use crate::context::Settings;
use crate::figure::{Casting, KeyStyle, Theme};
use crate::kinds::{self, CodeOptions, FileOrder, Order, ShapeChoice, Treatment};
use crate::messages::RequestPhrase;
use crate::page::{OwnLook, Placeholders};
use crate::spec::value::{Codes, MaskSource, OrMixed, Whole};
use crate::spec::{Level, OptionId, Options, Piece, Preset, SchoolDay};

pub struct Part {
    pub(crate) subject: Subject,
    /// Each pupil gets this many sheets of it.
    pub count: u32,
    pub preset: Arc<Preset>,
    pub(crate) rise_to: Option<Arc<Preset>>,
    /// This heads its sheets. It is the part's own title, or for mazes the job's.
    pub title: Option<String>,
    /// Only a part's own title names it on the cover and among the bookmarks.
    pub(crate) own_title: Option<String>,
    pub(crate) casting: Casting,
    pub(crate) look: OwnLook,
    /// Its keys are rows of a list, where their kind allows that.
    pub(crate) lists_keys: bool,
    pub(crate) weekday: Option<SchoolDay>,
    /// A pupil's own level shifts the part's no higher than this.
    pub(crate) highest_level: Level,
    /// A part that can have fewer pictures has the first choice of them.
    pub(crate) choice_of_pictures: usize,
    /// Whether most of its sheets are in the shape of words.
    pub(super) is_of_words: bool,
}

/// What a part's sheets hold.
pub(crate) enum Subject {
    New(Box<dyn Order>),
    Codes(Reprint),
}

/// Codes as they were typed, with the options that they may need.
pub(crate) struct Reprint {
    pub codes: Vec<String>,
    pub options: CodeOptions,
}

impl Subject {
    fn resolve(options: &Options, settings: &Settings) -> Self {
        match &options.codes {
            Some(Codes(codes)) => {
                Self::Codes(Reprint { codes: codes.clone(), options: CodeOptions::new(options) })
            }
            None => Self::New(kinds::order(options, settings)),
        }
    }

    pub(crate) fn treatment(&self) -> Treatment {
        match self {
            Self::New(order) => order.treatment(),
            Self::Codes(_) => Treatment {
                uses_seed: false,
                follows_levels: false,
                takes_skills: true,
                ..Treatment::of(OptionId::Codes)
            },
        }
    }

    /// A lesson's own pages are upright, so its words do not count.
    fn is_of_words(&self, options: &Options) -> bool {
        let pupils = options.pupils.as_ref().map_or(&[][..], |pupils| &pupils.0);
        let is_wide = |word: &str| letters_of(word).count() > 1;
        let is_most = |some: usize, all: usize| some * 2 > all;
        match self {
            Self::New(order)
                if options.scene()
                    || options.reveal()
                    || kinds::options().any(|option| options.has(option)) =>
            {
                order.treatment().is_wide
            }
            Self::New(order) => {
                let own_words = pupils.iter().filter(|pupil| pupil.word.is_some()).count();
                order.treatment().follows_levels
                    && !order.treatment().takes_skills
                    && (options.word.as_ref().is_some_and(|word| is_wide(&word.0))
                        || options
                            .word_list
                            .as_ref()
                            .is_some_and(|words| words.0.iter().any(|word| is_wide(word)))
                        || (is_most(own_words, pupils.len())
                            && ShapeChoice::new(options).takes_pupils_words()))
            }
            Self::Codes(Reprint { codes, .. }) => {
                let needs_word = |text: &&String| {
                    text.parse::<Code>().is_ok_and(|code| {
                        matches!(code.needs(), Some("word" | "write"))
                            && !matches!(code.recipe(), Recipe::Reveal { .. })
                    })
                };
                is_most(codes.iter().filter(needs_word).count(), codes.len())
                    && options.word.as_ref().is_none_or(|word| is_wide(&word.0))
            }
        }
    }

    pub(super) fn ignores(&self, option: OptionId, options: &Options) -> Option<Message> {
        let codes = match self {
            Self::New(order) => return order.ignores(option, options),
            Self::Codes(Reprint { codes, .. }) => codes,
        };
        let unless_a_code = |needs_it: fn(&Code) -> bool| {
            let is_needed = codes.iter().any(|text| text.parse::<Code>().is_ok_and(|code| needs_it(&code)));
            (!is_needed).then(|| RequestPhrase::NoCodeNeedsIt.into())
        };
        match option {
            OptionId::Mask | OptionId::Trace => unless_a_code(|code| code.needs() == Some("mask")),
            OptionId::Word | OptionId::WordList => unless_a_code(|code| code.needs() == Some("word")),
            OptionId::Secret => unless_a_code(Code::has_secret),
            // They are refused unless a code needs them.
            OptionId::Skill | OptionId::Items | OptionId::Write => None,
            OptionId::Count | OptionId::Same => Some(RequestPhrase::OneSheetForEachCode.into()),
            _ => self.treatment().ignores_maze_options(option),
        }
    }
}

fn choice_of_pictures(options: &Options) -> usize {
    match (options.outline, options.theme, options.topic) {
        (Some(OrMixed::One(_)), ..) => 1,
        (_, Some(theme), _) if options.scene() && theme.story().is_some() => 1,
        (.., Some(topic)) => topic.outlines().count(),
        _ if options.reveal() => usize::MAX - 1,
        _ => usize::MAX,
    }
}

impl Part {
    /// `options` are the part's own over those of the `job`.
    fn new(subject: Subject, options: &Options, job: &Options) -> Self {
        // A class set takes the job's theme, so that no child's page shows their level.
        let themed_by = if job.pupils.is_some() { job.preset() } else { options.preset() };
        // No story of ours belongs to a teacher's own picture.
        let is_own_picture = matches!(options.mask, Some(MaskSource::Picture(_))) && options.topic.is_none();
        let (is_plain, has_pictures) =
            (is_own_picture || defaults::is_classic(options), !hides(job, Piece::Pictures));
        let casting = Casting {
            theme: options
                .theme
                .filter(|_| has_pictures)
                .or((is_plain || !has_pictures).then_some(Theme::Plain)),
            usual: Some(if subject.treatment().is_themed { themed_by.theme } else { Theme::Plain }),
            // The theme in a user's own preset was chosen, so it stays.
            varies: themed_by.is_built_in() && matches!(subject, Subject::New(_)),
            is_for_teenagers: job.pupils.is_some()
                && subject.treatment().takes_skills
                && themed_by.level >= kinds::TEENAGE,
            topic: options.topic.filter(|_| subject.ignores(OptionId::Topic, options).is_none()),
            pictures: [&options.start_picture, &options.finish_picture]
                .map(|given| given.as_ref().filter(|_| has_pictures).map(|picture| picture.0)),
        };
        Self {
            is_of_words: subject.is_of_words(options),
            count: match &subject {
                Subject::New(order) => {
                    let given = options.count.map(|Whole(count)| count);
                    given.or(order.usual_count()).unwrap_or_else(|| defaults::count(options))
                }
                Subject::Codes(reprint) => reprint.codes.len() as u32,
            },
            rise_to: options.rise_to.clone().filter(|_| subject.treatment().follows_levels),
            subject,
            preset: options.preset(),
            // A book's title and its parts' titles have pages of their own, so only a numbered one heads a maze.
            title: defaults::text(&options.title)
                .filter(|title| job.book.is_none() || Placeholders::has_round(title)),
            own_title: None,
            casting,
            look: look(options),
            lists_keys: options.key_style() == KeyStyle::List,
            weekday: None,
            highest_level: options.highest_level(),
            choice_of_pictures: choice_of_pictures(options),
        }
    }

    pub(super) fn whole_job(job: &Options, settings: &Settings) -> Self {
        let part = Self::new(Subject::resolve(job, settings), job, job);
        if job.codes.is_none() {
            return part;
        }
        // A reprint looks as its level did, unless that would show the levels of a class.
        let is_class = job.pupils.as_ref().is_some_and(|pupils| pupils.0.len() > 1);
        Self {
            casting: Casting { usual: is_class.then(|| Preset::default_preset().theme), ..part.casting },
            ..part
        }
    }

    pub(super) fn of_pack(own: &Options, job: &Options, settings: &Settings) -> Self {
        let mut options = own.within(job);
        // A lesson or a daily is known by its heading, so the title of the whole pack does not replace that.
        if kinds::options().any(|option| own.has(option)) {
            options.title = own.title.clone();
        }
        Self {
            weekday: own.weekday.filter(|_| job.book.is_none()),
            own_title: defaults::text(&own.title)
                .map(|title| Placeholders::left_out_of(&title, None))
                .filter(|title| !title.is_empty()),
            ..Self::new(Subject::resolve(&options, settings), &options, job)
        }
    }

    pub(super) fn of_file(file: FileOrder, job: &Options) -> Self {
        Self { count: 1, ..Self::new(Subject::New(Box::new(file)), job, job) }
    }
}
