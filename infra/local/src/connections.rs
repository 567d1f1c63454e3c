//! Taking connections from anybody: how many, for how long, and how to stop.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream, lookup_host};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};

/// For a request's headers, counted from the last reply. So it is the limit on an idle connection too.
const HEADERS_WITHIN: Duration = Duration::from_secs(25);
/// After this a connection finishes its request and closes, which also ends one that never reads its reply.
const LIFETIME: Duration = Duration::from_secs(10 * 60);
const TO_FINISH: Duration = Duration::from_secs(60);
/// Open files that no connection may take: the database needs some, and so does a refresh.
const SPARE_FILES: u64 = 64;
const MOST_FILES: u64 = 1 << 20;
/// Connections that wait to be accepted. With the usual 128, some of a wedding's phones would wait a second.
const BACKLOG: u32 = 4096;

/// On the first of the host's addresses that can be had.
pub(crate) async fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let on = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // So that a restart need not wait for the old connections. On Windows it would let two servers share a port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let none = Err(io::ErrorKind::AddrNotAvailable.into());
    lookup_host((host, port)).await?.fold(none, |earlier, address| earlier.or_else(|_| on(address)))
}

/// The other end of a connection. A WebSocket keeps it, and with it the connection's place.
#[derive(Clone)]
pub(crate) struct Peer {
    pub(crate) address: SocketAddr,
    _place: Arc<OwnedSemaphorePermit>,
}

pub(crate) struct Connections {
    places: Arc<Semaphore>,
    /// Each connection holds a receiver.
    stopping: watch::Sender<()>,
}

impl Connections {
    /// Raises the process's limit on open files as far as it may.
    pub(crate) fn new() -> io::Result<Self> {
        let files = rlimit::increase_nofile_limit(MOST_FILES)?.min(MOST_FILES);
        let places = files.saturating_sub(SPARE_FILES).max(1) as usize;
        Ok(Self { places: Arc::new(Semaphore::new(places)), stopping: watch::Sender::default() })
    }

    /// Until it is dropped. With no place left it closes new connections at once, and serves the old ones on.
    pub(crate) async fn accept(&self, listener: TcpListener, router: Router) {
        loop {
            match listener.accept().await {
                Ok((stream, address)) => {
                    let Ok(place) = self.places.clone().try_acquire_owned() else { continue };
                    let peer = Peer { address, _place: Arc::new(place) };
                    tokio::spawn(serve(stream, peer, router.clone(), self.stopping.subscribe()));
                }
                Err(_) => sleep(Duration::from_millis(50)).await,
            }
        }
    }

    /// Closes each connection once its request is answered, and waits for that.
    pub(crate) async fn drain(&self) {
        self.stopping.send_replace(());
        self.stopping.closed().await;
    }
}

async fn serve(stream: TcpStream, peer: Peer, router: Router, mut stopping: watch::Receiver<()>) {
    // Without this a small reply can wait 40 ms for the acknowledgement of the one before.
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<_>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_WITHIN);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(LIFETIME, stopping.changed()) => connection.as_mut().graceful_shutdown(),
    }
    _ = timeout(TO_FINISH, connection).await;
}
