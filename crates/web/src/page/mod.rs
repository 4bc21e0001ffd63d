//! The teacher's page. The server lays out the form and says what it means; the script keeps the preview in step.

mod curriculum;
mod gallery;
mod ideas;
pub(super) mod job_file;
mod maker;
mod menus;
mod order;
pub(super) mod output;
pub(super) mod pictures;
mod rows;
pub(super) mod samples;
mod week;

use mazepress_base::error::ErrorCode;
use mazepress_base::meter;
use mazepress_sheets::job::Job;
use mazepress_sheets::spec::Spec;

use self::ideas::{Idea, Visit};
use self::maker::Preview;
use self::order::Purpose;
pub(super) use self::order::is_given;
use super::fields::{self, Fields};
use super::html;
use super::problem::Problem;
use super::sheets::{self, Caching};
use crate::client::{Client, Reply};
use crate::request::Request;

/// A page holds this many copies of its preview while it is put together.
const PREVIEW_COPIES: usize = 4;
/// More sheets than these, for a class, are shown as a total before they are made.
const MANY_SHEETS: usize = 200;

fn refusal(problem: &Problem, form: &Fields, visit: Visit) -> Preview {
    Preview::Refused(visit.words.of_error(&problem.error, |option| is_given(form, option)))
}

pub(super) fn page(request: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    let visit = Visit::of(request);
    if request.is_posted() {
        return Ok(Reply::work(move |client| submit(client, visit)));
    }
    let mut form = Fields::of(request)?;
    if !Idea::is_asked_for(&form) {
        return Ok(Reply::Page(gallery::page(request)?));
    }
    form.forget_names();
    order::put_in_rows(&mut form);
    let preview = match order::settings(&form) {
        // A field that is no option of ours has no control, so it never reaches the preview.
        Err(error) if !error.is(ErrorCode::UnknownOption) => {
            refusal(&Problem::from(error).within(request.site.settings.limits()), &form, visit)
        }
        _ => Preview::Linked,
    };
    Ok(Reply::Page(maker::page(request, &form, &preview)?))
}

fn send_preview(client: &Client, form: &Fields, visit: Visit) -> Result<(), Problem> {
    let mut spec = order::spec(form, &Spec::new(), Purpose::Preview)?;
    let job = Job::for_pages(spec.set("format", "svg")?.set("page", "1")?, 1, &client.settings())?;
    let (mut memory, mut svg) = (meter::reserve(job.memory()), Vec::new());
    job.write(&mut svg)?;
    memory.grow_by(svg.len() * PREVIEW_COPIES);
    let notes = visit.words.of_warnings(&job.warnings());
    let preview = Preview::Drawn {
        svg: String::from_utf8_lossy(&svg).into(),
        notes,
        pages: job.pages(),
        sheets: job.sheets().len(),
    };
    client.answer_text(html::MEDIA_TYPE, maker::page(client.request, form, &preview)?.as_bytes())
}

fn send_pdf(client: &Client, form: &Fields, visit: Visit) -> Result<(), Problem> {
    let spec = order::spec(form, &Spec::new(), Purpose::Paper)?;
    let job = Job::with_settings(&spec, &client.settings())?;
    // A count is for each pupil, and with no script nothing has said what that comes to.
    let (sheets, pupils) = (job.sheets().len(), job.pupil_count());
    if sheets > MANY_SHEETS.max(pupils) && pupils > 1 && form.get("total") != Some(&sheets.to_string()) {
        return send_preview(client, form, visit);
    }
    sheets::send_job(client, &job, "attachment", &Caching::NEVER)
}

/// Answers the form itself, which is sent only where no script runs. A form that is refused comes back as it was.
fn submit(client: &Client, visit: Visit) -> Result<(), Problem> {
    let body = client.posted().unwrap_or_default();
    let _memory = fields::reserve_for_options(body);
    let form = Fields::parse(body)?;
    let send = if form.has("preview") { send_preview } else { send_pdf };
    let Err(problem) = send(client, &form, visit) else { return Ok(()) };
    let problem = problem.within(client.settings().limits());
    if !problem.is_of_the_request() {
        return Err(problem);
    }
    client.refuse_with_page(&maker::page(client.request, &form, &refusal(&problem, &form, visit))?)
}
