//! Takes each request from actix to whatever answers it: one of the service's own routes, or the web crate.

use actix_web::{HttpRequest, HttpResponse, web};
use mazepress_web::{Body, Fixed, Problem, Reply, Request, Work, html};

use super::routes::own_route;
use super::{State, answer, body, docs, fixed, observe, openapi, stream};

fn plain_request(http: &HttpRequest, state: &State) -> Request {
    let lines = |name: &'static str| {
        http.headers().get_all(name).filter_map(move |line| Some((name, line.to_str().ok()?.to_owned())))
    };
    Request {
        site: state.site.clone(),
        today: jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date(),
        method: http.method().to_string(),
        path: http.path().into(),
        query: http.query_string().into(),
        headers: Request::HEADERS.into_iter().flat_map(lines).collect(),
    }
}

async fn answer_own_route(
    route: &str,
    http: &HttpRequest,
    request: &Request,
    state: &State,
) -> Result<HttpResponse, Problem> {
    match route {
        _ if !["GET", "HEAD"].contains(&request.method.as_str()) => {
            Err(Problem::method_not_allowed("GET, HEAD"))
        }
        "/openapi.json" => {
            let make = || Ok(openapi::DOCUMENT.to_string().into_bytes());
            fixed::answer(request, Fixed::new("openapi", "application/json", make)).await
        }
        "/docs" => Ok(answer::short_text(request, html::MEDIA_TYPE, docs::page(http, request)?)),
        "/metrics" => observe::metrics(request, state),
        _ => Ok(HttpResponse::Ok().content_type("text/plain; charset=utf-8").body("ok\n")),
    }
}

async fn do_work(
    work: Work,
    http: &HttpRequest,
    request: &Request,
    payload: web::Payload,
    state: State,
) -> Result<HttpResponse, Problem> {
    let (mut admission, mut posted) = (state.workers.admit()?, Body::default());
    if request.method == "POST" {
        posted.bytes = body::read(http, payload, &state.config, &mut admission).await?;
    }
    if work.takes_file {
        posted = body::file(http, posted.bytes).await?;
    }
    let request = request.clone();
    stream::respond(http, request, state, admission, move |request, outlet| {
        work.run(request, &posted, outlet)
    })
    .await
}

pub(super) async fn dispatch(http: HttpRequest, payload: web::Payload, state: State) -> HttpResponse {
    let request = plain_request(&http, &state);
    let answer = async {
        if let Some(route) = own_route(&request.path) {
            return answer_own_route(route, &http, &request, &state).await;
        }
        match mazepress_web::reply(&request)? {
            Reply::Page(page) => Ok(answer::short_text(&request, html::MEDIA_TYPE, page)),
            Reply::Fixed(fixed) => fixed::answer(&request, fixed).await,
            Reply::Work(work) => do_work(work, &http, &request, payload, state).await,
        }
    };
    answer.await.unwrap_or_else(|problem| answer::refusal(&request, &problem))
}
