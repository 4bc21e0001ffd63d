//! How much a job may ask for.

/// The limits past which a job is refused, before it does any large piece of work.
///
/// A program that takes requests from strangers can lower them.
///
/// ```
/// use mazepress::{Job, Limits, Settings, Spec};
///
/// let mut limits = Limits::default();
/// limits.sheets = 30;
/// let mut settings = Settings::new();
/// settings.set_limits(limits)?;
///
/// let error = Job::with_settings(Spec::new().set_count(31)?, &settings).unwrap_err();
/// assert_eq!((error.code(), error.field()), ("over_limit", Some("count")));
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub struct Limits {
    /// The most cells in one maze.
    pub cells: u64,
    /// The most sheets in a job.
    pub sheets: u64,
    /// The most cells on all of a job's sheets.
    pub total_cells: u64,
    /// The most pixels in one image.
    pub pixels: u64,
    /// The most pixels in all of a job's images.
    pub total_pixels: u64,
    /// The most different sizes and shapes in a job. Each one is surveyed before any output.
    pub designs: u64,
}

impl Limits {
    /// The most bytes in any file that is read.
    pub const FILE_BYTES: usize = 32 << 20;
    /// The most characters in a name, a title, a word or a seed.
    pub const TEXT_CHARACTERS: usize = 200;
    /// The most parts in a job.
    pub const PARTS: usize = 100;
    /// The narrowest corridor that is printed, in millimetres.
    pub const CORRIDOR_MM: f64 = 1.5;
}

pub const MOST_SHEETS: u32 = 100_000;

impl Default for Limits {
    fn default() -> Self {
        Self {
            cells: 1_000_000,
            sheets: MOST_SHEETS.into(),
            total_cells: u64::MAX,
            pixels: 100_000_000,
            total_pixels: u64::MAX,
            designs: 5_000,
        }
    }
}
