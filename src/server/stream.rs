//! Runs a request on a thread of its own, and carries what it writes to the client with back-pressure.

use std::cell::Cell;
use std::io::{self, Write};
use std::sync::Arc;

use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use flate2::write::GzEncoder;
use futures_util::{StreamExt, stream};
use mazepress_base::error::Error;
use mazepress_base::meter;
use mazepress_base::meter::Stop;
use mazepress_web::{Head, Outlet, Problem, Request};
use tokio::runtime::Handle;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::mpsc::{self};

use super::State;
use super::answer::{Coding, QUICKLY, response};
use super::delivery::{Connection, SLICE_BYTES};
use super::workers::{Admission, Turn};

/// Chunks that may wait between a job and its socket, and the size of each.
const BUFFERED: usize = 2;
const CHUNK_BYTES: usize = 2 * SLICE_BYTES;
const COMPRESSOR_BYTES: usize = 500_000;

enum Message {
    Whole(Head, Bytes),
    Refused(Problem),
    Start(Head, Bytes),
    More(Bytes),
    End,
}

/// A request's side of its connection, on its own thread.
struct Client {
    state: State,
    turn: Arc<Turn>,
    request: Request,
    sender: mpsc::Sender<Message>,
    has_streamed: Cell<bool>,
}

impl Client {
    /// The wait ends if the client stalls, since its connection is then closed.
    fn send(&self, message: Message) -> io::Result<()> {
        let sent = match self.sender.try_send(message) {
            Err(TrySendError::Full(message)) => {
                self.turn.stand_aside(|| Handle::current().block_on(self.sender.send(message))).is_ok()
            }
            sent => sent.is_ok(),
        };
        if sent { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
    }
}

impl Outlet for Client {
    fn confirm(&self, media_type: &str, head: Head) -> Result<(), Problem> {
        let head = Coding::choose(media_type, &self.request).mark(head);
        Ok(self.send(Message::Whole(head, Bytes::new())).map_err(Error::from)?)
    }

    fn admit_batch(&self) -> Result<(), Problem> {
        self.turn.admit_batch()
    }

    fn count_pages(&self, pages: u32) {
        self.state.metrics.count_pages(pages);
    }

    /// An answer of one write goes with its length.
    fn stream(
        &self,
        media_type: &str,
        head: &dyn Fn() -> Head,
        write: &mut dyn FnMut(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Problem> {
        let coding = Coding::choose(media_type, &self.request);
        let head = &|| coding.mark(head());
        let mut pipe = Pipe { client: self, head: Some(head), first: None };
        if coding == Coding::Gzip {
            let _memory = meter::reserve(COMPRESSOR_BYTES);
            let mut compressor = Compressor { encoder: GzEncoder::new(Vec::new(), QUICKLY), out: &mut pipe };
            write(&mut compressor)?;
            compressor.finish().map_err(Error::from)?;
        } else {
            write(&mut pipe)?;
        }
        let last = match pipe.head {
            Some(head) => Message::Whole(head(), pipe.first.unwrap_or_default()),
            None => Message::End,
        };
        Ok(self.send(last).map_err(Error::from)?)
    }
}

/// It does not finish its stream when it is dropped, as a bare encoder would, making a failed job look whole.
struct Compressor<'a> {
    encoder: GzEncoder<Vec<u8>>,
    out: &'a mut dyn Write,
}

impl Compressor<'_> {
    fn finish(self) -> io::Result<()> {
        self.out.write_all(&self.encoder.finish()?)
    }
}

impl Write for Compressor<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        meter::check_in();
        let taken = self.encoder.write(&bytes[..bytes.len().min(CHUNK_BYTES)])?;
        if self.encoder.get_ref().len() >= CHUNK_BYTES {
            self.out.write_all(&std::mem::take(self.encoder.get_mut()))?;
        }
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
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
        // What a stopped job flushes as it is dropped must not begin an answer.
        if std::thread::panicking() {
            return Ok(bytes.len());
        }
        if self.head.is_some() && self.first.is_none() {
            self.first = Some(self.client.turn.copy(bytes));
            return Ok(bytes.len());
        }
        let bytes = &bytes[..bytes.len().min(CHUNK_BYTES)];
        if let Some((head, first)) = self.head.take().zip(self.first.take()) {
            self.client.has_streamed.set(true);
            self.client.send(Message::Start(head(), first))?;
        }
        self.client.send(Message::More(Bytes::copy_from_slice(bytes)))?;
        meter::check_in();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The rest of a body. Anything but a proper end is an error, which breaks the connection.
fn chunks(receiver: mpsc::Receiver<Message>) -> impl futures_util::Stream<Item = io::Result<Bytes>> {
    stream::unfold(receiver, |mut receiver| async move {
        let chunk = match receiver.recv().await {
            Some(Message::End) => return None,
            Some(Message::More(bytes)) => Ok(bytes),
            _ => Err(io::ErrorKind::Interrupted.into()),
        };
        Some((chunk, receiver))
    })
}

fn note_failure(client: &Client, problem: &Problem, connection: Option<&Connection>) {
    match problem.code() {
        _ if connection.is_some_and(Connection::has_stalled) => {}
        _ if client.sender.is_closed() => client.state.metrics.count_cut("left"),
        "internal" | "font" => tracing::error!(code = problem.code(), "a job failed"),
        _ => {}
    }
}

/// Runs `work` off the event loop, taking turns with other requests, until it ends or its client leaves. It begins
/// again if it must give up its memory before any of its answer has gone.
pub(super) async fn respond(
    http: &HttpRequest,
    request: Request,
    state: State,
    admission: Admission,
    work: impl Fn(&Request, &dyn Outlet) -> Result<(), Problem> + Send + 'static,
) -> Result<HttpResponse, Problem> {
    let (sender, mut receiver) = mpsc::channel(BUFFERED);
    let (connection, watcher) = (http.conn_data::<Arc<Connection>>().cloned(), sender.clone());
    let turn = Arc::new(admission.queue(move || watcher.is_closed())?);
    let client = Client { state, turn, request, sender, has_streamed: Cell::new(false) };
    tokio::task::spawn_blocking(move || {
        let attempt = || {
            meter::run_for(client.turn.clone(), || {
                meter::check_in();
                work(&client.request, &client)
            })
        };
        let mut outcome = attempt();
        while matches!(outcome, Err(Stop::Busy))
            && !client.has_streamed.get()
            && client.turn.may_begin_again()
        {
            outcome = attempt();
        }
        if let Err(problem) = outcome.unwrap_or_else(|stop| Err(stop.into())) {
            note_failure(&client, &problem, connection.as_deref());
            _ = client.send(Message::Refused(problem.within(client.state.site.settings.limits())));
        }
        // The request's share covers its last chunks, so it is kept until they have gone. A whole answer has
        // a share of its own.
        if client.has_streamed.get() {
            client.turn.stand_aside(|| Handle::current().block_on(client.sender.closed()));
        }
    });
    match receiver.recv().await {
        Some(Message::Whole(head, body)) => Ok(response(head).body(body)),
        Some(Message::Start(head, first)) => {
            Ok(response(head).streaming(stream::iter([Ok(first)]).chain(chunks(receiver))))
        }
        Some(Message::Refused(problem)) => Err(problem),
        _ => Err(Error::internal("the job ended with no answer").into()),
    }
}
