//! What a job takes from its surroundings rather than from its request. Nothing else in the engine asks the system for
//! fonts, the date, chance or threads.

use std::fmt;

use jiff::civil::Date;
use mazepress_base::error::{Error, Result};
use mazepress_base::limits::Limits;
use mazepress_render::draw::Fonts;

use crate::messages::JobError;

/// Fonts, limits and threads for a [`Job`](crate::job::Job). Threads never change the bytes that it writes.
#[derive(Clone, Default)]
pub struct Settings {
    pub(crate) fonts: Fonts,
    pub(crate) limits: Limits,
    pub(crate) one_thread: bool,
    /// Where this is `None`, today is the local date.
    pub(crate) today: Option<Date>,
}

impl Settings {
    /// The bundled fonts, and every core.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a TrueType or OpenType font, which is preferred to the bundled ones and to any added later.
    pub fn add_font(&mut self, bytes: Vec<u8>) -> Result<&mut Self, Error> {
        self.fonts.add(bytes)?;
        Ok(self)
    }

    /// Keeps all of a job's work on the calling thread, for a program that runs many at once.
    pub fn use_one_thread(&mut self) -> &mut Self {
        self.one_thread = true;
        self
    }

    /// The limits that jobs are held to.
    ///
    /// ```
    /// assert_eq!(mazepress::Settings::new().limits().cells, 1_000_000);
    /// ```
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Holds jobs to lower limits, as the example of [`Limits`] does. One above its default is an error.
    pub fn set_limits(&mut self, limits: Limits) -> Result<&mut Self, Error> {
        let most = Limits::default();
        for (name, wanted, most) in [
            ("cells", limits.cells, most.cells),
            ("sheets", limits.sheets, most.sheets),
            ("pixels", limits.pixels, most.pixels),
            ("designs", limits.designs, most.designs),
        ] {
            if wanted > most {
                return Err(JobError::LimitTooHigh { wanted, most }.at(name).at("limits"));
            }
        }
        self.limits = limits;
        Ok(self)
    }

    #[doc(hidden)]
    pub fn today(&self) -> Date {
        self.today.unwrap_or_else(|| jiff::ZonedDateTime::now().date())
    }

    /// A caller that is itself one of rayon's threads works alone, since waiting could hold up the pool.
    pub(crate) fn threads(&self) -> usize {
        if self.one_thread || rayon::current_thread_index().is_some() {
            1
        } else {
            rayon::current_num_threads()
        }
    }

    /// Does `work` for each item, in parallel where that is allowed and of use, and keeps their order.
    #[doc(hidden)]
    pub fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        use rayon::prelude::*;
        if self.one_thread || items.len() < 2 {
            return items.iter().map(work).collect();
        }
        // Every result is gathered first, so that of several errors the same one is always reported.
        items.par_iter().map(&work).collect::<Vec<_>>().into_iter().collect()
    }
}

#[doc(hidden)]
impl Settings {
    pub fn fonts(&self) -> &Fonts {
        &self.fonts
    }

    pub fn fonts_mut(&mut self) -> &mut Fonts {
        &mut self.fonts
    }

    /// A seed that is drawn has at most twelve digits, so that it can be read out or typed.
    pub fn draw_seed(&self) -> Result<String> {
        let number =
            getrandom::u64().map_err(|cause| JobError::NoRandomNumber { cause: cause.to_string() })?;
        Ok((number % 1_000_000_000_000).to_string())
    }

    /// Takes this for today's date, in place of the local one.
    pub fn on_day(&self, today: Date) -> Self {
        Self { today: Some(today), ..self.clone() }
    }
}

impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Settings").field("one_thread", &self.one_thread).finish_non_exhaustive()
    }
}
