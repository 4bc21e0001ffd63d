//! The HTTP service. It stores nothing, so any replica can answer any request.

mod answer;
mod body;
mod delivery;
mod dispatch;
mod docs;
mod fixed;
mod memory;
mod messages;
mod observe;
mod openapi;
mod rota;
mod routes;
mod stream;
mod workers;

use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use actix_cors::Cors;
use actix_web::http::{Method, header};
use actix_web::middleware::{Condition, DefaultHeaders, from_fn};
use actix_web::{App, HttpServer, web};
use mazepress_base::error::{Error, Result};
use mazepress_base::message::Quoted;
use mazepress_web::{Host, Site, sheets};
use socket2::{Domain, Socket, Type};

use crate::Settings;
use crate::server::messages::{ServerError, ServerPhrase};

/// Blobs are the previews and the PDFs that the page fetched for itself.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; \
     img-src 'self' blob:; frame-src blob:; object-src blob:; form-action 'self'; base-uri 'none'; frame-ancestors 'self'";
/// How long SIGTERM waits for what is in flight.
const SHUTDOWN_SECONDS: u64 = 120;
const BACKLOG: i32 = 1024;

pub(crate) struct Config {
    pub(crate) workers: usize,
    pub(crate) queue: usize,
    pub(crate) origins: Vec<String>,
    pub(crate) stall_timeout: Duration,
    pub(crate) max_body: usize,
    pub(crate) max_memory: usize,
    pub(crate) settings: Settings,
}

struct Shared {
    config: Config,
    workers: Arc<workers::Workers>,
    metrics: observe::Metrics,
    site: Arc<Site>,
}

type State = web::Data<Shared>;

fn listen(address: &str) -> Result<TcpListener> {
    let wrong = || ServerError::NotAnAddress { text: Quoted::new(address) }.at("bind");
    let socket_address = address.to_socket_addrs().ok().and_then(|found| found.min()).ok_or_else(wrong)?;
    // The standard library's listener holds only 128 waiting connections.
    let open = || {
        let socket = Socket::new(Domain::for_address(socket_address), Type::STREAM, None)?;
        socket.set_reuse_address(cfg!(unix))?;
        socket.bind(&socket_address.into())?;
        socket.listen(BACKLOG).map(|()| socket.into())
    };
    open().map_err(|cause| {
        Error::from(cause)
            .within(format!("cannot listen on {socket_address}"))
            .with_hint(ServerPhrase::ChooseAnotherAddress)
    })
}

fn cors(origins: &[String]) -> Condition<Cors> {
    let exposed = [header::ETAG.as_str(), header::CONTENT_DISPOSITION.as_str(), header::RETRY_AFTER.as_str()];
    let cors = Cors::default()
        .allowed_methods([Method::GET, Method::HEAD, Method::POST])
        .allowed_headers([header::CONTENT_TYPE, header::IF_NONE_MATCH, header::AUTHORIZATION])
        .expose_headers(exposed.into_iter().chain(sheets::HEADERS.map(|(name, _)| name)))
        .max_age(3600);
    let cors = if origins.iter().any(|origin| origin == "*") {
        cors.allow_any_origin().send_wildcard()
    } else {
        origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
    };
    Condition::new(!origins.is_empty(), cors)
}

/// Serves until SIGTERM or SIGINT.
pub(crate) fn run(address: &str, mut config: Config, ready: impl FnOnce(SocketAddr)) -> Result<()> {
    let listener = listen(address)?;
    let address = listener.local_addr()?;
    config.settings.use_one_thread();
    let workers = workers::Workers::new(&config);
    let (threads, event_loops, stall_timeout) =
        (workers.most_requests(), config.workers.div_ceil(4), config.stall_timeout);
    let site = Site::new(config.settings.clone(), Host::Server);
    let state = State::new(Shared { workers, metrics: observe::Metrics::new()?, site, config });
    let _log = observe::start_log();
    let app = move || {
        let safety = DefaultHeaders::new()
            .add((header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY))
            .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
            .add((header::REFERRER_POLICY, "no-referrer"));
        App::new()
            .app_data(state.clone())
            .default_service(web::to(dispatch::dispatch))
            .wrap(safety)
            .wrap(cors(&state.config.origins))
            .wrap(from_fn(observe::record))
            .wrap(from_fn(delivery::deliver))
    };
    actix_web::rt::System::new().block_on(async {
        let server = HttpServer::new(app)
            .workers(event_loops)
            .worker_max_blocking_threads(threads)
            .on_connect(delivery::Connection::keep)
            // Otherwise a client that has left is not noticed until something is written to it.
            .h1_allow_half_closed(false)
            .tcp_nodelay(true)
            .client_request_timeout(stall_timeout)
            .shutdown_timeout(SHUTDOWN_SECONDS)
            .listen(listener)?
            .run();
        let mut server = std::pin::pin!(server);
        // The first poll starts the workers and takes over the signals.
        if let std::task::Poll::Ready(outcome) =
            futures_util::future::poll_fn(|context| std::task::Poll::Ready(server.as_mut().poll(context)))
                .await
        {
            return Ok(outcome?);
        }
        ready(address);
        Ok(server.await?)
    })
}
