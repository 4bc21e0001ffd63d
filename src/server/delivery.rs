//! Hands every large answer to its connection a slice at a time, and hangs up on a client that stops taking them.

use std::any::Any;
use std::cell::Cell;
use std::net::Shutdown;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{Extensions, ServiceRequest, ServiceResponse};
use actix_web::http::{ConnectionType, Version};
use actix_web::middleware::Next;
use actix_web::web::Bytes;
use socket2::{SockRef, Socket};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

use super::State;

/// actix copies whatever it is handed into the connection's buffer, where nothing counts it.
pub(super) const SLICE_BYTES: usize = 32 << 10;

/// A second handle on a connection, since actix has no way to drop a client that stops reading.
pub(super) struct Connection {
    socket: Socket,
    has_stalled: AtomicBool,
}

impl Connection {
    pub(super) fn keep(connection: &dyn Any, data: &mut Extensions) {
        let stream = connection.downcast_ref::<actix_web::rt::net::TcpStream>();
        if let Some(socket) = stream.and_then(|stream| SockRef::from(stream).try_clone().ok()) {
            data.insert(Arc::new(Self { socket, has_stalled: AtomicBool::new(false) }));
        }
    }

    pub(super) fn has_stalled(&self) -> bool {
        self.has_stalled.load(Relaxed)
    }

    /// Makes the close a reset, so that even an HTTP/1.0 client cannot take a cut file for a whole one.
    fn reset_on_close(&self) {
        _ = self.socket.set_linger(Some(Duration::ZERO));
    }
}

/// This is when the connection was last handed a slice. It is `None` while the connection waits for the job.
type HandedAt = Rc<Cell<Option<Instant>>>;

struct Sliced {
    body: BoxBody,
    rest: Bytes,
    handed_at: HandedAt,
    connection: Arc<Connection>,
    watchdog: JoinHandle<()>,
}

impl MessageBody for Sliced {
    type Error = Box<dyn std::error::Error>;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Self::Error>>> {
        self.handed_at.set(None);
        while self.rest.is_empty() {
            match ready!(Pin::new(&mut self.body).poll_next(context)) {
                Some(Ok(bytes)) => self.rest = bytes,
                Some(Err(cause)) => {
                    self.connection.reset_on_close();
                    return Poll::Ready(Some(Err(cause)));
                }
                None => return Poll::Ready(None),
            }
        }
        self.handed_at.set(Some(Instant::now()));
        let length = self.rest.len().min(SLICE_BYTES);
        Poll::Ready(Some(Ok(self.rest.split_to(length))))
    }
}

impl Drop for Sliced {
    fn drop(&mut self) {
        self.watchdog.abort();
    }
}

async fn watch(state: State, connection: Arc<Connection>, handed_at: HandedAt) {
    let deadline = || handed_at.get().unwrap_or_else(Instant::now) + state.config.stall_timeout;
    while deadline() > Instant::now() {
        sleep_until(deadline()).await;
    }
    connection.has_stalled.store(true, Relaxed);
    state.metrics.count_cut("stalled");
    connection.reset_on_close();
    _ = connection.socket.shutdown(Shutdown::Both);
}

pub(super) async fn deliver(
    state: State,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let (connection, version) = (request.conn_data::<Arc<Connection>>().cloned(), request.version());
    let response = next.call(request).await?.map_into_boxed_body();
    Ok(response.map_body(|head, body| {
        let size = body.size();
        // HTTP/1.0 has no chunks, so there the end of the connection marks the end of the answer.
        if size == BodySize::Stream && version < Version::HTTP_11 {
            head.no_chunking(true);
            head.set_connection_type(ConnectionType::Close);
        }
        let is_large =
            size == BodySize::Stream || matches!(size, BodySize::Sized(bytes) if bytes > SLICE_BYTES as u64);
        let Some(connection) = connection.filter(|_| is_large) else { return body };
        let handed_at = Rc::new(Cell::new(Some(Instant::now())));
        let watchdog = actix_web::rt::spawn(watch(state, connection.clone(), handed_at.clone()));
        BoxBody::new(Sliced { body, rest: Bytes::new(), handed_at, connection, watchdog })
    }))
}
