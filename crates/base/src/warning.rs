//! Warnings: what a job did differently from what was asked, or could not do.

use std::fmt;

use crate::message::{Entrance, Message, OptionName};
use crate::statement::{Cure, Statement};

macro_rules! warning_kinds {
    ($(#[$meta:meta] $variant:ident = $code:literal,)+) => {
        /// What a [`Warning`] is about.
        ///
        /// ```
        /// use mazepress::{Job, Spec, WarningKind};
        ///
        /// let job = Job::new(Spec::new().set_dpi(150)?)?;
        /// assert_eq!(job.warnings()[0].kind(), WarningKind::NoEffect);
        /// assert_eq!(WarningKind::NoEffect.code(), "no_effect");
        /// # Ok::<(), mazepress::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
        #[non_exhaustive]
        pub enum WarningKind { $(#[$meta] $variant),+ }

        impl WarningKind {
            /// Every kind that this release knows.
            pub fn all() -> &'static [Self] {
                &[$(Self::$variant),+]
            }

            /// The stable word that stands for it in JSON.
            pub fn code(self) -> &'static str {
                match self { $(Self::$variant => $code),+ }
            }
        }
    };
}

warning_kinds! {
    /// An option does nothing in this job.
    NoEffect = "no_effect",
    /// A preset is printed with narrower corridors than it asks for.
    SmallCorridor = "small_corridor",
    /// A lesson's sheet has no room for its questions.
    QuestionsLeftOut = "questions_left_out",
    /// Keys go fewer to a page, to stay legible.
    KeysReduced = "keys_reduced",
    /// No maze kept all of the level's promises, so the closest was taken.
    BandMissed = "band_missed",
    /// This shape or algorithm cannot be as hard, or as easy, as the level.
    EffortOutOfReach = "effort_out_of_reach",
    /// A shape is too small to recognise.
    SmallShape = "small_shape",
    /// A mask's specks were dropped, or its islands were joined.
    MaskMended = "mask_mended",
    /// A name could not be made into a maze, so its pupil has a rectangle.
    NameNotShaped = "name_not_shaped",
    /// A row of a class list was left out.
    RowSkipped = "row_skipped",
    /// A class list was read by a guess that a person should check.
    RosterGuess = "roster_guess",
    /// A file's encoding had to be guessed, so its accents should be checked.
    EncodingGuess = "encoding_guess",
    /// A maze file's ends or walls had to be guessed.
    MazeGuess = "maze_guess",
    /// An image holds the first of several pages.
    OnePage = "one_page",
    /// Another order of the sheets would take less paper.
    SparePaper = "spare_paper",
    /// A text asks for a name or a date that the job does not have, so it has a blank in its place.
    BlankLeft = "blank_left",
    /// The ink is hard to see on the background.
    LowContrast = "low_contrast",
    /// A book or a later round has no seed, so another run would not match it.
    NoSeed = "no_seed",
    /// A book breaks a rule of printing on demand.
    PrintRule = "print_rule",
    /// The letters of a route line up into a rude word, and a code cannot be given another route.
    RudeWord = "rude_word",
}

impl serde::Serialize for WarningKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

/// Something that a job did differently from what was asked, or could not do.
#[derive(Clone, Debug, serde::Serialize, utoipa::ToSchema)]
pub struct Warning {
    /// A stable word for programs, such as `no_effect`.
    #[serde(rename = "code")]
    #[schema(value_type = String)]
    kind: WarningKind,
    /// What happened, for people.
    message: String,
    /// The option that it concerns.
    #[schema(required)]
    field: Option<String>,
    #[serde(skip)]
    statement: Statement,
}

impl PartialEq for Warning {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, &self.message, &self.field) == (other.kind, &other.message, &other.field)
    }
}

impl Eq for Warning {}

crate::warnings! {
    enum Unused {
        Option { option: OptionName, reason: Message } = NoEffect, "{option} has no effect: {reason}" => "no-effect"(option, reason);
    }
}

crate::phrases! {
    enum Withheld {
        MayNameAPupil, "the message is left out, because it may hold a pupil's name";
    }
}

impl Warning {
    #[doc(hidden)]
    pub fn new(kind: WarningKind, field: impl Into<String>, message: impl Into<Message>) -> Self {
        let statement = Statement::new(message.into());
        Self { kind, message: String::new(), field: Some(field.into()), statement }.restated(|_| ())
    }

    #[doc(hidden)]
    pub fn restated(mut self, change: impl FnOnce(&mut Statement)) -> Self {
        change(&mut self.statement);
        self.message = self.prose(Entrance::Program);
        self
    }

    #[doc(hidden)]
    pub fn statement(&self) -> &Statement {
        &self.statement
    }

    #[doc(hidden)]
    pub fn prose(&self, entrance: Entrance) -> String {
        let cures = self.statement.listed_cures(entrance).map(|cures| format!("; use {cures}"));
        let advice = self.statement.advice.as_ref().map(|advice| format!(". {}", advice.prose(entrance)));
        [Some(self.statement.prose(entrance)), cures, advice].into_iter().flatten().collect()
    }

    #[doc(hidden)]
    pub fn cured_by(self, cures: impl IntoIterator<Item = Cure>) -> Self {
        self.restated(|statement| statement.cures = cures.into_iter().collect())
    }

    #[doc(hidden)]
    pub fn without_message(self) -> Self {
        self.restated(|statement| *statement = Statement::new(Withheld::MayNameAPupil.into()))
    }

    #[doc(hidden)]
    pub fn no_effect(field: &str, reason: impl Into<Message>) -> Self {
        Unused::Option { option: OptionName(field.into()), reason: reason.into() }.at(field)
    }

    /// What it is about.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// A stable word for programs, such as `no_effect`.
    pub fn code(&self) -> &str {
        self.kind.code()
    }

    /// What happened, for people.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The option that it concerns.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
