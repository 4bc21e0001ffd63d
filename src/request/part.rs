//! A part of a pack, or the whole of any other job.

use std::sync::Arc;

use super::defaults;
use crate::context::Settings;
use crate::figure::Theme;
use crate::frozen::Code;
use crate::kinds::{self, FileOrder, Habits, Order, ShapeChoice};
use crate::spec::value::{Codes, Whole};
use crate::spec::{OptionInfo, Options, Preset};

pub(crate) struct Part {
    pub(crate) subject: Subject,
    /// Each pupil gets this many sheets of it.
    pub(crate) count: u32,
    pub(crate) preset: Arc<Preset>,
    /// This heads its sheets. It is the part's own title, or for mazes the job's.
    pub(crate) title: Option<String>,
    /// Only a part's own title names it on the cover and among the bookmarks.
    pub(crate) own_title: Option<String>,
    /// Where this is `None`, each puzzle has the theme of its level.
    pub(crate) theme: Option<Theme>,
}

/// What a part's sheets hold.
pub(crate) enum Subject {
    New(Box<dyn Order>),
    Codes(Reprint),
}

/// Codes as they were typed, with the mask or the word that they may need.
pub(crate) struct Reprint {
    pub(crate) codes: Vec<String>,
    pub(crate) shape: ShapeChoice,
}

impl Subject {
    fn resolve(options: &Options, settings: &Settings) -> Self {
        match &options.codes {
            Some(Codes(codes)) => {
                Self::Codes(Reprint { codes: codes.clone(), shape: ShapeChoice::new(options) })
            }
            None => Self::New(kinds::order(options, settings)),
        }
    }

    pub(crate) fn habits(&self) -> Habits {
        match self {
            Self::New(order) => order.habits(),
            Self::Codes(_) => Habits {
                option: "codes",
                uses_seed: false,
                follows_levels: false,
                is_themed: true,
                is_translated: |_| true,
            },
        }
    }

    pub(super) fn ignores(&self, option: &OptionInfo, options: &Options) -> Option<String> {
        let codes = match self {
            Self::New(order) => return order.ignores(option, options),
            Self::Codes(Reprint { codes, .. }) => codes,
        };
        let needs_shape = |text: &String| text.parse::<Code>().is_ok_and(|code| code.needs().is_some());
        match option.name {
            "mask" | "word" => (!codes.iter().any(needs_shape)).then(|| "no code needs it".into()),
            "count" | "same" => Some("each code gives one sheet".into()),
            _ => self.habits().ignores_maze_options(option),
        }
    }
}

impl Part {
    /// `options` are the part's own over those of the `job`.
    fn new(subject: Subject, options: &Options, job: &Options) -> Self {
        // A class set takes the job's theme, so that no child's page shows their level.
        let themed_by = defaults::preset(if job.pupils.is_some() { job } else { options });
        let usual_theme = if subject.habits().is_themed { themed_by.theme } else { defaults::THEME };
        Self {
            count: match &subject {
                Subject::New(_) => options.count.map_or(defaults::COUNT, |Whole(count)| count),
                Subject::Codes(reprint) => reprint.codes.len() as u32,
            },
            subject,
            preset: defaults::preset(options).clone(),
            title: defaults::text(&options.title),
            own_title: None,
            theme: Some(options.theme.unwrap_or(usual_theme)),
        }
    }

    pub(super) fn whole_job(job: &Options, settings: &Settings) -> Self {
        let part = Self::new(Subject::resolve(job, settings), job, job);
        if job.codes.is_none() {
            return part;
        }
        // A reprint looks as its level did, unless that would show the levels of a class.
        let is_class = job.pupils.as_ref().is_some_and(|pupils| pupils.0.len() > 1);
        Self { theme: job.theme.or(is_class.then(|| Preset::default_preset().theme)), ..part }
    }

    pub(super) fn of_pack(own: &Options, job: &Options, settings: &Settings) -> Self {
        let mut options = own.over(job);
        // A part's own shape replaces the job's, whichever of the three options each uses.
        if own.outline.is_some() || own.mask.is_some() || own.word.is_some() {
            (options.outline, options.mask, options.word) = (own.outline, own.mask.clone(), own.word.clone());
        }
        // A lesson or a daily is known by its heading, so the title of the whole pack does not replace that.
        if own.given().any(|given| kinds::options().any(|option| option == given.name)) {
            options.title = own.title.clone();
        }
        Self {
            own_title: defaults::text(&own.title),
            ..Self::new(Subject::resolve(&options, settings), &options, job)
        }
    }

    pub(super) fn of_file(file: FileOrder, job: &Options) -> Self {
        Self { count: 1, ..Self::new(Subject::New(Box::new(file)), job, job) }
    }
}
