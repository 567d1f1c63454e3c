//! Pushing each new view to a room's WebSockets. It only makes screens quicker: they all can poll.

pub(crate) mod api_gateway;

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::response::{IntoResponse, Response};
use futures_util::future::join_all;
use parlour_rules::{Code, Room};
use parlour_store::{StoreError, within_deadline};
use tokio::time::timeout;

use crate::edge::error::ApiResult;
use crate::edge::limit::Visitor;
use crate::{Address, ApiError, App, Delivery, ErrorCode, Gateway};

/// A Lambda is frozen once it has answered, so a move's reply waits for its push, but for no longer than this.
const PUSH_WITHIN: Duration = Duration::from_millis(140);

impl App {
    /// Answers the handshake of a connection that wants to follow a room. Anything but a success refuses it.
    pub async fn admit(&self, address: Option<Address>, code: &str, connection: &str) -> Response {
        let Some(code) = Code::parse(code) else {
            return ApiError::from(StoreError::RoomNotFound).into_response();
        };
        let work = async { within_deadline(self.add_socket(&code, connection)).await.into_response() };
        Visitor::at(address, self).trying(self, code.clone(), work).await.into_response()
    }

    async fn add_socket(&self, code: &Code, connection: &str) -> ApiResult<()> {
        self.rooms.read(code).await?;
        let add = || self.store.add_socket(code, connection);
        let is_added = self.allowance.is_left(&self.store).await?
            && (add().await? || (self.forget_closed(code).await? && add().await?));
        let refusal =
            ApiError::new(ErrorCode::RoomFull, "There is no socket left for this room. Poll instead.");
        is_added.then_some(()).ok_or(refusal)
    }

    /// Whether there were any. Nothing tells a room that a socket has closed, and a quiet one has no push to find out.
    async fn forget_closed(&self, code: &Code) -> Result<bool, StoreError> {
        let Some(gateway) = &self.gateway else { return Ok(false) };
        let sockets = self.store.sockets(code).await?;
        let have_closed = join_all(sockets.iter().map(|socket| gateway.has_closed(socket))).await;
        let closed =
            Vec::from_iter(sockets.into_iter().zip(have_closed).filter_map(|(it, has)| has.then_some(it)));
        if closed.is_empty() {
            return Ok(false);
        }
        self.store.forget_sockets(code, closed).await.map(|()| true)
    }

    /// It never fails, and goes on in the background if it is slow.
    pub(crate) async fn push(&self, room: &Room) {
        let Some(gateway) = self.gateway.clone().filter(|_| !self.allowance.is_spent()) else { return };
        let (app, room) = (self.clone(), room.clone());
        let task = tokio::spawn(async move {
            if let Err(error) = app.post_to_all(gateway, &room).await {
                tracing::warn!(%error, "a push failed");
            }
        });
        if timeout(PUSH_WITHIN, task).await.is_err() {
            tracing::warn!("a push was slow");
        }
    }

    async fn post_to_all(&self, gateway: Arc<dyn Gateway>, room: &Room) -> Result<(), StoreError> {
        let sockets = self.store.sockets(room.code()).await?;
        if sockets.is_empty() {
            return Ok(());
        }
        let message = Bytes::from(serde_json::to_vec(&room.view(self.config.patience))?);
        let posts = join_all(sockets.iter().map(|socket| gateway.post(socket.connection(), message.clone())));
        let (deliveries, counted) =
            tokio::join!(posts, self.allowance.spend(&self.store, sockets.len(), message.len()));
        let mut gone = vec![];
        for (socket, delivery) in sockets.into_iter().zip(deliveries) {
            match delivery {
                Delivery::Gone if !socket.may_be_connecting() => gone.push(socket),
                Delivery::Failed(error) => tracing::warn!(%error, "a socket missed a view"),
                _ => {}
            }
        }
        if !gone.is_empty() {
            self.store.forget_sockets(room.code(), gone).await?;
        }
        counted
    }
}
