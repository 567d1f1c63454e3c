//! Posting to the connections of API Gateway's WebSocket API.

use std::sync::OnceLock;
use std::time::Duration;

use aws_sdk_apigatewaymanagement::Client;
use aws_sdk_apigatewaymanagement::config::retry::RetryConfig;
use aws_sdk_apigatewaymanagement::config::{BehaviorVersion, Builder};
use aws_sdk_apigatewaymanagement::error::{DisplayErrorContext, SdkError};
use aws_sdk_apigatewaymanagement::primitives::Blob;
use axum::body::Bytes;
use futures_util::future::BoxFuture;
use parlour_store::Socket;

use crate::{Delivery, Gateway};

#[derive(Debug)]
pub(crate) struct ApiGateway {
    config: Builder,
    /// Made by the first push, since many functions never make one.
    client: OnceLock<Client>,
}

impl ApiGateway {
    /// `config` has the region, credentials, transport and address.
    pub(crate) fn new(config: Builder) -> Self {
        // The second attempt is for a kept connection that died while the function was frozen.
        let retries = RetryConfig::standard().with_max_attempts(2).with_initial_backoff(Duration::ZERO);
        let config = (config.behavior_version(BehaviorVersion::v2026_12_14()))
            .timeout_config(parlour_store::timeouts())
            .retry_config(retries);
        Self { config, client: OnceLock::new() }
    }

    fn client(&self) -> &Client {
        self.client.get_or_init(|| Client::from_conf(self.config.clone().build()))
    }
}

impl Gateway for ApiGateway {
    fn post<'a>(&'a self, connection: &'a str, message: Bytes) -> BoxFuture<'a, Delivery> {
        let post = self.client().post_to_connection().connection_id(connection).data(Blob::new(message));
        Box::pin(async {
            match post.send().await {
                Ok(_) => Delivery::Sent,
                Err(error) if is_gone(&error) => Delivery::Gone,
                Err(error) => Delivery::Failed(DisplayErrorContext(error.into_service_error()).to_string()),
            }
        })
    }

    fn has_closed<'a>(&'a self, socket: &'a Socket) -> BoxFuture<'a, bool> {
        let ask = self.client().get_connection().connection_id(socket.connection());
        Box::pin(async {
            !socket.may_be_connecting() && ask.send().await.is_err_and(|error| is_gone(&error))
        })
    }
}

fn is_gone<E>(error: &SdkError<E>) -> bool {
    error.raw_response().is_some_and(|reply| reply.status().as_u16() == 410)
}
