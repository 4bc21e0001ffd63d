//! `make` and `reprint`.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::ArgMatches;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mazepress_base::error::Result;

use super::console::{counted, say, warn};
use super::destination::Destination;
use super::flags::given;
use super::inputs::Inputs;
use super::system_paper;
use crate::Job;

/// A job that is done by now needs no progress bar.
const LONG_JOB: Duration = Duration::from_millis(300);

pub(super) fn run(matches: &ArgMatches) -> Result<()> {
    let mut inputs = Inputs::default();
    let path = given::<PathBuf>(matches, "job");
    let bytes = path.map(|path| inputs.read_file(path)).transpose()?;
    inputs.fill(path.map(PathBuf::as_path).zip(bytes.as_deref()), matches)?;
    inputs.use_default_paper()?;
    let destination = destination(&mut inputs, matches)?;
    let job = Job::with_settings(&inputs.spec, &inputs.settings)?;
    system_paper::warn_if_letter(&inputs.spec);
    save(&job, &destination)
}

/// Where `-o` says to write. Its ending sets the format, over a job file's.
pub(super) fn destination(inputs: &mut Inputs, matches: &ArgMatches) -> Result<Destination> {
    let destination = Destination::new(given(matches, "output"), &inputs.files)?;
    let format = &mut inputs.spec.options_mut().format;
    *format =
        destination.format(format.filter(|_| given::<String>(matches, "format").is_some()))?.or(*format);
    Ok(destination)
}

pub(super) fn save(job: &Job, destination: &Destination) -> Result<()> {
    let name = destination.write(job.format(), |out| write_showing_progress(job, out))?;
    warn(&job.warnings());
    say(format_args!("{name}: {}", summary(job)));
    Ok(())
}

pub(super) fn summary(job: &Job) -> String {
    let pages = if let Some(page) = job.image_page() {
        format!("page {} of {}", page, job.pages())
    } else {
        counted(job.pages(), "page", "pages")
    };
    job.seed().map_or(pages.clone(), |seed| format!("{pages}, seed {seed}"))
}

/// The bar draws only on a terminal.
pub(super) fn write_showing_progress(job: &Job, out: &mut dyn Write) -> Result<()> {
    let (started, mut bar) = (Instant::now(), None);
    job.write_with_progress(out, |progress| {
        if started.elapsed() > LONG_JOB {
            let style = || {
                ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
                    .unwrap_or_else(|_| ProgressStyle::default_bar())
            };
            bar.get_or_insert_with(|| {
                ProgressBar::new(progress.total).with_style(style()).with_finish(ProgressFinish::AndClear)
            })
            .set_position(progress.done);
        }
        ControlFlow::Continue(())
    })
}
