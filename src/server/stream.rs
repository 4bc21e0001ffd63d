//! Runs a request on a thread of its own, and carries what it writes to the client with back-pressure.

use std::any::Any;
use std::io::{self, Write};
use std::net::Shutdown;
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Extensions;
use actix_web::http::StatusCode;
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use futures_util::{StreamExt, stream};
use socket2::{SockRef, Socket};
use tokio::sync::mpsc::{self, error::TrySendError};
use tokio::time::timeout;

use super::problem::Problem;
use super::workers::{Admission, Turn};
use super::{Shared, State};
use crate::Settings;
use crate::error::Error;

/// Chunks that may wait between a job and its socket.
const BUFFERED: usize = 2;

/// A second handle on a connection, since actix has no way to drop a client that stops reading.
pub(super) fn keep_socket(connection: &dyn Any, data: &mut Extensions) {
    if let Some(socket) = connection
        .downcast_ref::<actix_web::rt::net::TcpStream>()
        .and_then(|stream| SockRef::from(stream).try_clone().ok())
    {
        data.insert(Arc::new(socket));
    }
}

/// Makes the close a reset, so that even an HTTP/1.0 client cannot take a cut file for a whole one.
fn reset_on_close(socket: Option<&Socket>) {
    _ = socket.map(|socket| socket.set_linger(Some(Duration::ZERO)));
}

pub(super) struct Head {
    pub(super) status: StatusCode,
    pub(super) headers: Vec<(HeaderName, HeaderValue)>,
}

impl Head {
    pub(super) fn ok(media_type: &'static str) -> Self {
        Self { status: StatusCode::OK, headers: Vec::new() }.with("content-type", media_type)
    }

    /// `value` is visible ASCII.
    pub(super) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.headers
            .extend(HeaderName::try_from(name).ok().zip(HeaderValue::try_from(value.to_string()).ok()));
        self
    }
}

enum Message {
    Whole(Head, Bytes),
    Refused(Problem),
    Start(Head, Bytes),
    More(Bytes),
    End,
}

/// A request's side of its connection, on its own thread.
pub(super) struct Client {
    pub(super) state: State,
    pub(super) turn: Arc<Turn>,
    sender: mpsc::Sender<Message>,
    socket: Option<Arc<Socket>>,
}

impl Client {
    /// Settings under which a job takes turns with others, and stops when its client leaves.
    pub(super) fn settings(&self) -> Settings {
        let (turn, sender) = (self.turn.clone(), self.sender.clone());
        let checkpoint = move || {
            turn.share();
            !sender.is_closed()
        };
        let today = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date();
        Settings {
            checkpoint: Some(Arc::new(checkpoint)),
            today: Some(today),
            ..self.state.config.settings.clone()
        }
    }

    /// Waits on the client, and hangs up on one that stalls.
    fn wait<T>(&self, until: impl Future<Output = T>) -> Option<T> {
        let outcome =
            self.turn.stand_aside(async { timeout(self.state.config.stall_timeout, until).await.ok() });
        if outcome.is_none() {
            self.state.metrics.count_cut("stalled");
            reset_on_close(self.socket.as_deref());
            _ = self.socket.as_ref().map(|socket| socket.shutdown(Shutdown::Both));
        }
        outcome
    }

    fn send(&self, message: Message) -> io::Result<()> {
        let sent = match self.sender.try_send(message) {
            Err(TrySendError::Full(message)) => {
                self.wait(self.sender.send(message)).is_some_and(|sent| sent.is_ok())
            }
            sent => sent.is_ok(),
        };
        if sent { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
    }

    pub(super) fn answer(&self, head: Head, body: impl Into<Bytes>) -> Result<(), Problem> {
        Ok(self.send(Message::Whole(head, body.into())).map_err(Error::from)?)
    }

    pub(super) fn answer_json(&self, value: &impl serde::Serialize) -> Result<(), Problem> {
        let body = serde_json::to_vec(value).map_err(|cause| Error::internal(cause.to_string()))?;
        self.answer(Head::ok("application/json").with("cache-control", "no-store"), body)
    }

    /// `head` is asked for just before the first byte goes. An answer of one chunk goes with its length.
    pub(super) fn stream(
        &self,
        head: &dyn Fn() -> Head,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Problem> {
        let mut pipe = Pipe { client: self, head: Some(head), first: None };
        write(&mut pipe)?;
        if let Some(head) = pipe.head {
            return self.answer(head(), pipe.first.unwrap_or_default());
        }
        self.send(Message::End).map_err(Error::from)?;
        self.wait(self.sender.closed());
        Ok(())
    }
}

struct Pipe<'a> {
    client: &'a Client,
    /// Until it has been sent.
    head: Option<&'a dyn Fn() -> Head>,
    first: Option<Bytes>,
}

impl Write for Pipe<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let chunk = Bytes::copy_from_slice(bytes);
        match (self.head, self.first.take()) {
            (Some(_), None) => self.first = Some(chunk),
            (Some(head), Some(first)) => {
                self.head = None;
                self.client.send(Message::Start(head(), first))?;
                self.client.send(Message::More(chunk))?;
            }
            (None, _) => self.client.send(Message::More(chunk))?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The rest of a body. Anything but a proper end is an error, which breaks the connection.
fn chunks(
    receiver: mpsc::Receiver<Message>,
    socket: Option<Arc<Socket>>,
) -> impl futures_util::Stream<Item = io::Result<Bytes>> {
    stream::unfold((receiver, socket), |(mut receiver, socket)| async move {
        let chunk = match receiver.recv().await {
            Some(Message::End) => return None,
            Some(Message::More(bytes)) => Ok(bytes),
            _ => {
                reset_on_close(socket.as_deref());
                Err(io::ErrorKind::Interrupted.into())
            }
        };
        Some((chunk, (receiver, socket)))
    })
}

fn note_failure(state: &Shared, problem: &Problem, client_left: bool) {
    match problem.0.code.as_str() {
        _ if client_left => state.metrics.count_cut("left"),
        "internal" | "font" => tracing::error!(code = problem.0.code, "a job failed"),
        _ => {}
    }
}

/// Runs `work` off the event loop, once it has a worker.
pub(super) async fn respond(
    request: &HttpRequest,
    state: State,
    admission: Admission,
    work: impl FnOnce(&Client) -> Result<(), Problem> + Send + 'static,
) -> Result<HttpResponse, Problem> {
    let (sender, mut receiver) = mpsc::channel(BUFFERED);
    let socket = request.conn_data::<Arc<Socket>>().cloned();
    let client = Client { state, turn: Arc::new(admission.queue().await?), sender, socket: socket.clone() };
    tokio::task::spawn_blocking(move || {
        if let Err(problem) = work(&client) {
            note_failure(&client.state, &problem, client.sender.is_closed());
            _ = client.sender.try_send(Message::Refused(problem));
        }
    });
    let start = |head: Head| {
        let mut response = HttpResponse::build(head.status);
        head.headers.into_iter().for_each(|header| _ = response.insert_header(header));
        response
    };
    match receiver.recv().await {
        Some(Message::Whole(head, body)) => Ok(start(head).body(body)),
        Some(Message::Start(head, first)) => {
            Ok(start(head).streaming(stream::iter([Ok(first)]).chain(chunks(receiver, socket))))
        }
        Some(Message::Refused(problem)) => Err(problem),
        _ => Err(Error::internal("the job ended with no answer").into()),
    }
}
