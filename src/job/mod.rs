//! A job: a request that has been checked and planned, and the stream of its output.

mod context;
mod corridors;
mod design;
mod export;
mod layout;
mod lesson;
mod manifest;
mod pagination;
mod pipeline;
mod plan;
mod planner;
mod prepare;
#[cfg(feature = "server")]
mod preview;
mod puzzles;
mod review;
mod search;
mod settings;
mod shapes;

use std::io::Write;
use std::ops::ControlFlow;

pub use settings::Settings;
#[cfg(feature = "server")]
pub(crate) use {manifest::Manifest, prepare::random_seed, settings::Limits};

use crate::error::{Error, Warning};
use crate::geom::Size;
use crate::keyword::Keyword;
use crate::read::MazeFile;
use crate::solve::Method;
use crate::spec::{Format, Spec, ZipFormat};

/// The edge that paper is turned about, when both its sides are printed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flip {
    LongEdge,
    ShortEdge,
}

impl Flip {
    /// So that pages of this shape turn as a book's do.
    pub(crate) fn for_paper(paper: Size) -> Self {
        if paper.width > paper.height { Self::ShortEdge } else { Self::LongEdge }
    }
}

/// A request that is ready to write. Making one finds every fault in the request, so writing can then
/// fail only if the output does. Each write gives the same bytes.
pub struct Job {
    context: context::Context,
    plan: plan::Plan,
    layout: layout::Layout,
    seed: Option<String>,
    pub(crate) format: Format,
    /// A page of the output, in points.
    pub(crate) paper: Size,
    pub(crate) flip: Option<Flip>,
    /// The page of an image, from 1.
    pub(crate) page: u32,
    dpi: u32,
    zip_format: ZipFormat,
}

/// How far a write has come, in steps of about one page each.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps done.
    pub done: u64,
    /// The steps in all.
    pub total: u64,
}

impl Job {
    /// Checks and plans a request.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        Self::with_settings(spec, &Settings::default())
    }

    /// Like [`new`](Self::new), with fonts or threads of your own choosing.
    pub fn with_settings(spec: &Spec, settings: &Settings) -> Result<Self, Error> {
        prepare::prepare(&spec.options, settings, None)
    }

    /// A maze from a file as a worksheet, with its key in a method's marks. Of `spec`, only the page and
    /// output options count.
    pub fn for_maze_file(
        file: &MazeFile,
        method: &str,
        spec: &Spec,
        settings: &Settings,
    ) -> Result<Self, Error> {
        prepare::prepare(
            &spec.options,
            settings,
            Some((file, Method::parse(method).map_err(|error| error.at("method"))?)),
        )
    }

    /// The seed that gives these puzzles, whether it was given or drawn. Codes and dailies have none.
    pub fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    /// The pages of the PDF, whatever the format.
    pub fn pages(&self) -> u32 {
        self.layout.pagination.pages()
    }

    /// The output's media type, such as `application/pdf`.
    pub fn media_type(&self) -> &str {
        self.format.media_type()
    }

    /// The warnings so far. Writing can add one, when a search falls short.
    pub fn warnings(&self) -> Vec<Warning> {
        self.context.warnings()
    }

    /// Writes the output as it is made. It needs no buffer round `out`, and flushes it at the end.
    pub fn write(&self, out: impl Write) -> Result<(), Error> {
        self.write_with_progress(out, |_| ControlFlow::Continue(()))
    }

    /// Like [`write`](Self::write), calling `report` after each step. If that breaks, writing stops with
    /// [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled).
    pub fn write_with_progress(
        &self,
        mut out: impl Write,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.write_dyn(&mut out, &mut report)
    }

    fn write_dyn(
        &self,
        out: &mut dyn Write,
        report: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let total = match self.format {
            Format::Pdf => self.layout.pagination.leaves.len(),
            Format::Svg | Format::Png => 1,
            Format::Json => self.plan.sheets.len(),
            Format::Zip => self.zip_files().len() + self.plan.sheets.len(),
        };
        let mut progress = Progress { done: 0, total: total as u64 };
        let step = &mut || {
            progress.done += 1;
            if report(progress).is_break() { Err(Error::cancelled()) } else { Ok(()) }
        };
        let mut buffered = std::io::BufWriter::with_capacity(1 << 16, out);
        let written = match self.format {
            Format::Pdf => self.write_pdf(&mut buffered, step),
            Format::Svg | Format::Png => self.write_image(&mut buffered, step),
            Format::Json => self.write_manifest(&mut buffered, |_| None, step),
            Format::Zip => self.write_zip(&mut buffered, step),
        };
        if written.is_err() {
            // What is still in the buffer is dropped, so a job that fails early has written nothing.
            drop(buffered.into_parts());
            return written;
        }
        Ok(buffered.flush()?)
    }
}

impl std::fmt::Debug for Job {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Job")
            .field("format", &self.format.name())
            .field("pages", &self.pages())
            .finish_non_exhaustive()
    }
}
