//! Logs and metrics. Both name the route's pattern, never its path, query or body, which may hold names.

use std::time::Instant;

use actix_web::HttpResponse;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::Next;
use mazepress_base::error::{Error, Result};
use mazepress_web::{Problem, Request};
use prometheus::{
    HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGaugeVec, Opts, Registry, TextEncoder,
};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::answer::{self, ProblemCode};
use super::{State, routes};

/// If nothing reads the log, lines past this many are dropped, and the server goes on.
const LOG_BACKLOG: usize = 4096;

pub(super) fn start_log() -> WorkerGuard {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(LOG_BACKLOG).finish(std::io::stderr());
    let lines =
        tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false).with_writer(writer);
    // A program that embeds the command line may have its own subscriber, which then stands.
    _ = tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("mazepress", tracing::Level::INFO))
        .try_init();
    guard
}

pub(super) struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    seconds: HistogramVec,
    pages: IntCounter,
    cut: IntCounterVec,
    jobs: IntGaugeVec,
    memory: IntGaugeVec,
}

fn failed(cause: prometheus::Error) -> Error {
    Error::internal(format!("metrics: {cause}"))
}

impl Metrics {
    pub(super) fn new() -> Result<Self> {
        let make = || {
            let buckets = vec![0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10.0];
            let metrics = Self {
                registry: Registry::new(),
                requests: IntCounterVec::new(
                    Opts::new("mazepress_requests_total", "Requests answered."),
                    &["route", "status"],
                )?,
                seconds: HistogramVec::new(
                    HistogramOpts::new("mazepress_first_byte_seconds", "Time to the start of an answer.")
                        .buckets(buckets),
                    &["route"],
                )?,
                pages: IntCounter::new("mazepress_pages_total", "Pages made for jobs that finished.")?,
                cut: IntCounterVec::new(
                    Opts::new(
                        "mazepress_jobs_cut_total",
                        "Jobs stopped because their clients left or stalled.",
                    ),
                    &["reason"],
                )?,
                jobs: IntGaugeVec::new(Opts::new("mazepress_jobs", "Jobs under way."), &["state"])?,
                memory: IntGaugeVec::new(
                    Opts::new("mazepress_memory_bytes", "The budget of memory, by estimate."),
                    &["state"],
                )?,
            };
            metrics.registry.register(Box::new(metrics.requests.clone()))?;
            metrics.registry.register(Box::new(metrics.seconds.clone()))?;
            metrics.registry.register(Box::new(metrics.pages.clone()))?;
            metrics.registry.register(Box::new(metrics.cut.clone()))?;
            metrics.registry.register(Box::new(metrics.jobs.clone()))?;
            metrics.registry.register(Box::new(metrics.memory.clone()))?;
            Ok(metrics)
        };
        make().map_err(failed)
    }

    pub(super) fn count_pages(&self, pages: u32) {
        self.pages.inc_by(pages.into());
    }

    pub(super) fn count_cut(&self, reason: &'static str) {
        self.cut.with_label_values(&[reason]).inc();
        tracing::info!(reason, "a job was cut short");
    }
}

pub(super) fn metrics(request: &Request, state: &State) -> Result<HttpResponse, Problem> {
    for (name, count) in ["working", "queued", "waiting_for_client"].into_iter().zip(state.workers.load()) {
        state.metrics.jobs.with_label_values(&[name]).set(count as i64);
    }
    let budget = &state.workers.budget;
    for (name, bytes) in [("reserved", budget.used()), ("peak", budget.peak()), ("limit", budget.bytes)] {
        state.metrics.memory.with_label_values(&[name]).set(bytes as i64);
    }
    let text = TextEncoder::new().encode_to_string(&state.metrics.registry.gather()).map_err(failed)?;
    Ok(answer::short_text(request, "text/plain; version=0.0.4; charset=utf-8", text))
}

pub(super) async fn record(
    state: State,
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let (started, route) = (Instant::now(), routes::route_pattern(request.path()));
    let known = [Method::GET, Method::HEAD, Method::POST, Method::OPTIONS]
        .into_iter()
        .find(|known| known == request.method());
    let response = next.call(request).await?;
    let (status, elapsed) = (response.status(), started.elapsed());
    state.metrics.requests.with_label_values(&[route, status.as_str()]).inc();
    state.metrics.seconds.with_label_values(&[route]).observe(elapsed.as_secs_f64());
    let code = response.response().extensions().get::<ProblemCode>().map(|code| code.0.clone());
    let (method, ms) = (known.as_ref().map_or("other", Method::as_str), elapsed.as_micros() as f64 / 1000.0);
    if route != "/healthz" {
        tracing::info!(method, route, status = status.as_u16(), ms, code, "request");
    }
    Ok(response)
}
