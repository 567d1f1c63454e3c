//! The way to a room's WebSockets.

use std::fmt::Debug;

use axum::body::Bytes;
use futures_util::future::BoxFuture;
use parlour_store::Socket;

/// What holds the sockets: API Gateway on AWS, and the process itself on a laptop.
pub trait Gateway: Debug + Send + Sync {
    fn post<'a>(&'a self, connection: &'a str, message: Bytes) -> BoxFuture<'a, Delivery>;
    /// Whether that socket is known to have closed. It sends nothing to one that is open.
    fn has_closed<'a>(&'a self, socket: &'a Socket) -> BoxFuture<'a, bool>;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Delivery {
    Sent,
    /// There is no such connection.
    Gone,
    Failed(String),
}
