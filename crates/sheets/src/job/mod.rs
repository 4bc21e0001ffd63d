//! A job: a request that has been checked and planned, and the stream of its output.

mod advice;
mod facts;
mod maze;
mod preview;
mod sheets;

use std::io::Write;
use std::ops::ControlFlow;

pub use facts::Particulars;
pub use maze::{Door, Maze};
use mazepress_base::error::Error;
use mazepress_base::keyword::Keyword;
use mazepress_base::warning::Warning;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_mazes::solve::Method;
pub use sheets::{Sheet, Sheets};

use crate::context::{Context, Settings};
use crate::document::Document;
use crate::export;
use crate::kinds::FileOrder;
use crate::plan::Plan;
use crate::read::MazeFile;
use crate::request::{Output, Request};
use crate::spec::{Options, Spec};

const BUFFER_BYTES: usize = 1 << 16;

/// A request that is ready to write. Making one finds every fault in the request, so writing can then
/// fail only if the output does. Each write gives the same bytes.
pub struct Job {
    document: Document,
    output: Output,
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

    /// Like [`new`](Self::new), with fonts, limits or threads of your own choosing.
    pub fn with_settings(spec: &Spec, settings: &Settings) -> Result<Self, Error> {
        Self::resolved_by(&Request::resolve, &spec.options, settings)
    }

    /// A maze from a file as a worksheet, with its key in a method's marks. Of `spec`, only the page and
    /// output options count.
    pub fn for_maze_file(
        file: &MazeFile,
        method: &str,
        spec: &Spec,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let method = Method::parse(method).map_err(|error| error.at("method"))?;
        let resolve = |options: &Options, context: &Context| {
            Request::resolve_for_file(FileOrder { file: file.clone(), method }, options, context)
        };
        Self::resolved_by(&resolve, &spec.options, settings)
    }

    fn resolved_by(
        resolve: &dyn Fn(&Options, &Context) -> Result<Request, Error>,
        options: &Options,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let lay_out = |options: &Options| {
            let context = Context::new(settings);
            let request = resolve(options, &context)?;
            let plan = Plan::new(&request, &context)?;
            Ok((Document::new(&request, plan, context)?, request))
        };
        let (document, request) = lay_out(options)
            .map_err(|error| advice::advised(error, options, &|options| lay_out(options).map(drop)))?;
        export::check(&document, request.output)?;
        // An outline's design may come from an earlier job, with no board cut for this one.
        let needs = document.plan.designs.iter().map(|planned| planned.design.needs);
        let outlines =
            needs.filter(|needs| needs.outline.is_some_and(|outline| outline != Outline::Rectangle));
        document
            .context
            .boards
            .expect(&outlines.filter_map(|needs| needs.card?.tiling()).collect::<Vec<_>>());
        // This may search for a long time, so it comes after every quicker check.
        let puzzles: Vec<_> = document.plan.puzzles.indices().collect();
        document.plan.settle(&puzzles, &request, &document.context)?;
        Ok(Self { document, output: request.output })
    }

    /// The seed that gives these puzzles, whether it was given or drawn. Codes and dailies have none.
    pub fn seed(&self) -> Option<&str> {
        self.document.seed.as_deref()
    }

    /// The pages of the PDF, whatever the format.
    pub fn pages(&self) -> u32 {
        self.document.pagination.pages()
    }

    /// The output's media type, such as `application/pdf`.
    pub fn media_type(&self) -> &str {
        self.output.format.media_type()
    }

    /// The job's sheets in order, each with its puzzle. A puzzle is made when its sheet is reached, and is the
    /// one that [`write`](Self::write) prints.
    ///
    /// ```
    /// use mazepress::{Job, Spec};
    ///
    /// let job = Job::new(Spec::new().add_pupils([("Ada", Some("easy")), ("Sam", None)])?)?;
    /// for sheet in job.sheets() {
    ///     let sheet = sheet?;
    ///     println!("{:?} has {:?} on page {:?}", sheet.name(), sheet.code(), sheet.page());
    /// }
    /// assert_eq!(job.sheets().len(), 2);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn sheets(&self) -> Sheets<'_> {
        Sheets::new(&self.document)
    }

    /// The warnings so far. Writing can add one, when a search falls short.
    pub fn warnings(&self) -> Vec<Warning> {
        self.document.context.warnings()
    }

    /// Writes the output as it is made. It needs no buffer round `out`, and flushes it at the end.
    pub fn write(&self, out: impl Write) -> Result<(), Error> {
        self.write_with_progress(out, |_| ControlFlow::Continue(()))
    }

    /// Like [`write`](Self::write), calling `report` after each step. If that breaks, writing stops with
    /// [`ErrorKind::Cancelled`](mazepress_base::error::ErrorKind::Cancelled).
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
        let mut progress = Progress { done: 0, total: export::steps(&self.document, self.output) as u64 };
        let step = &mut || {
            progress.done += 1;
            if report(progress).is_break() { Err(Error::cancelled()) } else { Ok(()) }
        };
        let mut buffered = std::io::BufWriter::with_capacity(BUFFER_BYTES, out);
        let written = export::write(&self.document, self.output, &mut buffered, step);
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
            .field("format", &self.output.format.name())
            .field("pages", &self.pages())
            .finish_non_exhaustive()
    }
}
